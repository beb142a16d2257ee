#pragma once

#include "battle/moment.h"
#include "games/triumph_and_glory/play/setup.h"

namespace hexmuster::triumph {

/// What a battle notes on each unit. Files hold these bits, so new ones go at the end.
enum Flag : quint32 {
    Ordered = 1 << 0,   ///< For the turn.
    Recovered = 1 << 1, ///< It waits for a hex to return to.
    // The rest last for one activation.
    Active = 1 << 2,
    Commanded = 1 << 3, ///< Under orders, or as good as.
    RallyOnly = 1 << 4,
    Fired = 1 << 5,
    Turned = 1 << 6,
    Moved = 1 << 7,
    Handled = 1 << 8, ///< It has had its chance to move.
    Entered = 1 << 9,
    Extended = 1 << 10,
    Raised = 1 << 11,
    LeftSquare = 1 << 12,
    Aiming = 1 << 13,
    CounterFired = 1 << 14,
    ReactionFired = 1 << 15,
    Declared = 1 << 16,
    Charging = 1 << 17,
    Blown = 1 << 18,  ///< A charger that was disordered on the way in.
    Winded = 1 << 19, ///< It owes the disorder of a charge.
    CounterCharging = 1 << 20,
    Secondary = 1 << 21,
    Attacked = 1 << 22,
    Retreated = 1 << 23, ///< In this combat.
    Engaged = 1 << 24,   ///< An attacker in the combat that its notes name.
    Stood = 1 << 25,     ///< It has had its chance to form square or counter-charge.
    Warned = 1 << 26,    ///< It has had its chance to fall back before shock.
};

enum class Activation { Chit, Barrage, Reserve };

/// What the steps of a battle ask about the position, and the changes that several of them make.
class Situation : public Moment {
public:
    Situation(const Moment &now, const Setup &compiled) : Moment(now), setup(compiled) {}

    enum Register {
        Initiative,
        FirstToAct,
        ActiveSide,
        ActivationKind,
        CombatCount,
        DelayFailures,
        BarrageChits = DelayFailures + 2,
        Groups = BarrageChits + 2
    };

    static size_t chitsRegister(int group) { return Groups + 3 * size_t(group); }
    static size_t registerCount(const Setup &setup) { return Groups + 3 * setup.groups.size(); }

    const Setup &setup;

    const Setup::Values &values(int unit) const { return setup.units[unit]; }
    Arm arm(int unit) const { return values(unit).stacker.arm; }
    bool isTroops(int unit) const { return arm(unit) == Arm::Infantry || arm(unit) == Arm::Cavalry; }
    Order order(int unit) const { return Order(piece(unit).status); }
    bool isShaken(int unit) const { return order(unit) == Order::Disordered || order(unit) == Order::Routed; }
    int strength(int unit) const { return values(unit).strength.at(isShaken(unit) ? 1 : 0); }
    int cohesion(int unit) const { return values(unit).cohesion.at(isShaken(unit) ? 1 : 0); }
    int hexOf(int unit) const { return piece(unit).hex; }
    bool has(int unit, quint32 flags) const { return piece(unit).has(flags); }

    // A unit's notes.
    int &command(int unit) const { return piece(unit).notes[0]; } ///< The first of its units, or none.
    int &startHex(int unit) const { return piece(unit).notes[1]; }
    int &target(int unit) const { return piece(unit).notes[2]; }
    int &chargeEnd(int unit) const { return piece(unit).notes[3]; } ///< Until it gets there.
    int &combat(int unit) const { return piece(unit).notes[3]; }    ///< While it is engaged.
    int &pursuits(int unit) const { return piece(unit).notes[4]; }
    int &formerCommand(int unit) const { return piece(unit).notes[4]; } ///< In the orders phase.

    // The registers.
    int &initiative() const { return at.registers[Initiative]; } ///< The side that holds it, or none.
    int &firstToAct() const { return at.registers[FirstToAct]; } ///< In the reserve and commanders phases.
    int &activeSide() const { return at.registers[ActiveSide]; }
    Activation activation() const { return Activation(at.registers[ActivationKind]); }
    void setActivation(Activation kind) const { at.registers[ActivationKind] = int(kind); }
    int &combatCount() const { return at.registers[CombatCount]; }
    int &delayFailures(int side) const { return at.registers[DelayFailures + side]; }
    int &barrageChits(int side) const { return at.registers[BarrageChits + side]; }
    int &chits(int group) const { return at.registers[chitsRegister(group)]; } ///< In the cup.
    int &hadChits(int group) const { return at.registers[chitsRegister(group) + 1]; }
    int &hasCollapsed(int group) const { return at.registers[chitsRegister(group) + 2]; }

    template <class Test>
    Party unitsIn(int hex, Test test) const
    {
        Party units = Moment::unitsIn(hex);
        units.removeIf([&](int unit) { return !test(unit); });
        return units;
    }
    using Moment::unitsIn;
    Party troopsIn(int hex) const
    {
        return unitsIn(hex, [&](int unit) { return isTroops(unit); });
    }
    /// On the map, with any of the flags.
    Party flagged(int side, quint32 flags) const
    {
        return unitsThat(side, [&](int unit) { return has(unit, flags) && piece(unit).isOnMap(); });
    }
    Party membersOf(int lead) const;
    /// The one with the best cohesion.
    int steadiest(const Party &units) const
    {
        return bestOf(units, [&](int unit) { return cohesion(unit); });
    }
    /// The steadiest of a hex's troops or, without any, of its guns.
    int facedIn(int hex) const;

    const Setup::Commander &commander(int side) const;
    bool isInCommandRange(int unit) const;
    bool isCommandInRange(int lead) const
    {
        return std::ranges::any_of(membersOf(lead), [&](int unit) { return isInCommandRange(unit); });
    }

    Aspect aspect(int unit, int side) const
    {
        return setup.aspect(unit, order(unit), hexOf(unit), hoursOff(unit, side));
    }

    /// Whether a neighbour of the hex holds an enemy of that side that passes the test, which is told the side of
    /// its own hex that faces `hex`.
    template <class Test>
    bool anyEnemyBeside(int side, int hex, Test test) const
    {
        for (int way = 0; way < 6; ++way) {
            const int next = field.next(hex, way);
            for (int unit = hasEnemy(side, next) ? at.plots[next].top : none; unit != none;
                 unit = piece(unit).below) {
                if (!profile(unit).isLeader && test(unit, Battlefield::opposite(way)))
                    return true;
            }
        }
        return false;
    }
    bool controls(int unit, int side) const
    {
        return hasZone(arm(unit), order(unit)) && field.passesZone(hexOf(unit), side);
    }
    bool isInEnemyZone(int side, int hex) const
    {
        return anyEnemyBeside(side, hex, [&](int enemy, int way) { return controls(enemy, way); });
    }
    bool disorders(int unit, int hex, int side, Roads roads = Roads::Ignored) const
    {
        const Setup::Step &step = setup.step(hex, side);
        return ((step.disordersAcross |
                 (roads == Roads::Used && field.hasRoad(hex, side) ? 0 : step.disordersBeyond)) >>
                    int(arm(unit)) &
                1) != 0;
    }

    /// A second disorder withdraws troops and eliminates guns.
    void disorder(int unit);
    /// Only a unit in good order or in square is harmed.
    void unsettle(int unit)
    {
        if (piece(unit).isOnMap() && !isShaken(unit))
            disorder(unit);
    }
    void withdraw(int unit);
    /// Troops that join others take their facing. A square that a disordered unit joins is one no more.
    void shift(int unit, MoveKind kind, std::span<const int> path);
    void shift(int unit, MoveKind kind, int hex) { shift(unit, kind, std::span(&hex, 1)); }
    /// Into a neighbouring hex, whose ground may disorder it.
    void advanceInto(int unit, int hex);
    void joinStack(int unit);
    void turnStack(int unit, int facing);

private:
    void breakSquare(int hex);
};

} // namespace hexmuster::triumph
