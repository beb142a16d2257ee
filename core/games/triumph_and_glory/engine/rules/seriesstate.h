#pragma once
#include "engine/play/state.h"
#include "games/triumph_and_glory/engine/rules/combat.h"
#include "games/triumph_and_glory/engine/rules/setup.h"

namespace hexmuster::triumph {
/// What a unit keeps from one activation to the next.
struct Standing {
    UnitId command;       ///< [5.12] The first unit of its command, which stands for it.
    UnitId formerCommand; ///< That of the turn before.
    bool isOrdered = false;
    bool hasRecovered = false; ///< It waits for a hex to return to.
};

/// What a unit has done in the present activation. All of it is forgotten when that ends.
struct Activity {
    HexId startHex;
    HexId entryHex; ///< Of one that had the choice.
    bool isActive = false;
    bool actsUnderOrders = false; ///< Under orders, or as good as.
    bool mayOnlyRally = false;

    bool isAiming = false; ///< It takes part in the next shot.
    bool hasFired = false;
    bool hasCounterFired = false;
    bool hasReactionFired = false;

    bool hasHadItsMove = false; ///< Even if it stayed.
    bool hasMoved = false;
    bool hasTurned = false;
    bool hasEntered = false;
    bool hasMovedExtended = false; ///< By extended movement.
    bool hasLeftSquare = false;
    bool wasPutOnTop = false;

    // As an attacker.
    bool hasDeclared = false;
    bool isCharging = false;
    bool wasDisorderedByFire = false; ///< It was disordered on the way in.
    bool hasMadeSecondaryShock = false;
    bool owesDisorder = false; ///< For a charge or a counter-charge.
    HexId target;
    HexId chargeEnd; ///< Until it gets there.
    int combat = 0;  ///< The number of the one that it is fighting; 0 for none.
    int pursuits = 0;

    // As a defender.
    bool wasOfferedRetreat = false; ///< Before shock.
    bool hasMetCharge = false;      ///< It has had its chance to form square or counter-charge.
    bool isCounterCharging = false;
    bool wasAttacked = false;
    bool hasRetreated = false; ///< In this combat.

    void callOffAttack() { hasDeclared = isCharging = false; }
};

inline constexpr int chitsOfAGroup = 2; ///< [5.31]

struct GroupState {
    int chitsInCup = 0;
    int chitsThisTurn = 0;
    bool hasCollapsed = false;
};

struct ArmyState {
    int delayFailures = 0; ///< In a row.
    bool hasBarrageChit = false;
    GroupId combined; ///< While the combined chit is in the cup, one of its two groups.
    int combinedChitsUsed = 0;
};

enum class Activation { Chit, Barrage, Reserve };

struct TurnState {
    SideId initiative;           ///< None after a tie.
    SideId firstToAct = sideOne; ///< In the reserve and commanders phases.
    SideId activeSide = sideOne;
    Activation activation = Activation::Chit;
    int combats = 0; ///< So far, which numbers them.
};

/// Who takes part in a shock.
struct ShockParties {
    struct Attacker {
        UnitId unit;
        HexId hex;
        bool charges = false;
        bool strikesThisHex = true; ///< If not, it only adds its strength, from beside the other hex.
    };

    HexId hex; ///< Of those that are attacked, the one whose shock is read.
    SmallList<Attacker, 8> attackers;
    Stances defenders; ///< Of all the hexes that are attacked.
};

struct ShockEngagement : Engagement {
    Shock shock;
    UnitId steadiest; ///< Of the attackers.
    UnitId heaviest;
    UnitId faced; ///< Of the defenders.
};

struct FireEngagement : Engagement {
    Fire fire;
    UnitId leading; ///< Of the batteries.
    UnitId faced;
};

inline constexpr int arcOfFire = 120;          ///< Assumed: the angle that the two front hexsides span.
inline constexpr int longestCharge = 3;        ///< [9.81]
inline constexpr int extendedMoveDistance = 4; ///< [7.13] The least from the enemy for extended movement.

/// [6.11] A unit faces a corner: two hexes are its front, the two beside them its flanks, and the rest its rear.
inline Aspect aspectOf(Direction facing, Direction side)
{
    const int hours = facing.hoursTo(side);
    if (hours <= 1)
        return Aspect::Front;
    return hours <= 3 ? Aspect::Flank : Aspect::Rear;
}

/// All that the series notes about a battle, and all that its rules say of a position. Nothing here changes one:
/// the steps of Play do that.
class SeriesState : public State {
public:
    /// Both must outlive it.
    SeriesState(const Field &field, const Setup &setup);

    const Setup &setup() const { return *mSetup; }
    const Charts &charts() const { return mSetup->charts; }
    const Standing &standing(UnitId unit) const { return mStandings[unit]; }
    const Activity &activity(UnitId unit) const { return mActivities[unit]; }
    const GroupState &groupState(GroupId group) const { return mGroups[group]; }
    const TurnState &turnState() const { return mTurn; }

    // Units: seriesstate.cpp.
    const Setup::Counter &counter(UnitId unit) const { return mSetup->counters[unit]; }
    const Setup::Group &groupOf(UnitId unit) const { return mSetup->groups[counter(unit).group]; }
    Arm arm(UnitId unit) const { return counter(unit).stacker.arm; }
    /// [2.4] Infantry and cavalry.
    bool isTroops(UnitId unit) const { return arm(unit) == Arm::Infantry || arm(unit) == Arm::Cavalry; }
    bool isGuns(UnitId unit) const { return arm(unit) == Arm::Artillery; }
    bool is(Special special, UnitId unit) const { return counter(unit).stacker.special == special; }
    /// Borodino: militia and cossacks have no disordered side.
    bool hasBack(UnitId unit) const { return !is(Special::Militia, unit) && !is(Special::Cossack, unit); }
    Order order(UnitId unit) const { return Order(piece(unit).status.index()); }
    bool isDisorderedOrRouted(UnitId unit) const { return triumph::isDisorderedOrRouted(order(unit)); }
    std::int64_t partsOfStrength(UnitId unit) const
    {
        return partsOf(unit, CounterValue::Strength, counter(unit).strength.showing(isDisorderedOrRouted(unit)));
    }
    int strength(UnitId unit) const
    {
        return valueOf(unit, CounterValue::Strength, counter(unit).strength.showing(isDisorderedOrRouted(unit)));
    }
    int cohesion(UnitId unit) const
    {
        return valueOf(unit, CounterValue::Cohesion, counter(unit).cohesion.showing(isDisorderedOrRouted(unit)));
    }
    int maxRange(UnitId unit) const { return valueOf(unit, CounterValue::Range, counter(unit).maxRange); }

    UnitList troopsIn(HexId hex) const
    {
        return combatUnitsIn(hex, [&](UnitId unit) { return isTroops(unit); });
    }
    UnitList gunsIn(HexId hex) const
    {
        return combatUnitsIn(hex, [&](UnitId unit) { return isGuns(unit); });
    }
    /// Those that are active or have declared an attack, in their order. In a large battle they are few.
    const UnitList &involved() const { return mInvolved; }
    /// Of those, the ones on the map of whom that is true.
    UnitList unitsWith(SideId side, bool Activity::*flag) const
    {
        return unitsAmong(
            mInvolved, [&](UnitId unit) { return activity(unit).*flag && isOnMap(unit) && sideOf(unit) == side; });
    }
    UnitList aimingOf(SideId side) const
    {
        return unitsThat(side, [&](UnitId unit) { return activity(unit).isAiming && isOnMap(unit); });
    }
    /// The one with the best cohesion.
    UnitId steadiest(const UnitList &units) const
    {
        return bestOf(units, [&](UnitId unit) { return cohesion(unit); });
    }
    /// The steadiest of the troops or, without any, of the guns.
    UnitId facedAmong(const UnitList &units) const;

    // Command [5].
    UnitList membersOf(UnitId command) const;
    Setup::Commander commander(SideId side) const;
    /// By its command's orders, or by a special rule.
    bool isOrdered(UnitId unit) const { return standing(unit).isOrdered || ruleOn(unit, Word::HasOrders); }
    bool isInCommandRange(UnitId unit) const { return isInRangeOf(commander(sideOf(unit)), unit); }
    bool isCommandInRange(UnitId command) const;
    /// The commander's, if it has a unit in his range.
    int commandModifier(UnitId command) const;
    int commandRangeOf(UnitId unit) const override;

    // Facing, stacking and zones of control [6].
    Aspect aspect(const Stance &stance, Direction side) const
    {
        // [6.11, 9.85] All six hexes are front for a square, and for infantry in a village, a castle or a redoubt.
        const bool isInStronghold =
            arm(stance.unit) == Arm::Infantry && charts().ground[field().land().terrainAt(stance.hex)].isAllFront;
        return isInStronghold || order(stance.unit) == Order::Square ? Aspect::Front
                                                                     : aspectOf(stance.facing, side);
    }
    Aspect aspect(UnitId unit, Direction side) const final { return aspect(stanceOf(unit), side); }
    bool isInFront(UnitId unit, Direction side) const { return aspect(unit, side) == Aspect::Front; }
    bool fits(UnitId unit, HexId hex) const final;
    /// [6.31] Troops in good order control all six neighbours, unless the hexside stops that. Militia control
    /// none.
    bool controls(UnitId unit, Direction side) const final
    {
        return isTroops(unit) && order(unit) == Order::Good && !is(Special::Militia, unit) &&
               field().passesZone(hexOf(unit), side) && !ruleOn(unit, Word::NoZone);
    }
    bool isInEnemyZone(SideId side, HexId hex) const;

    // Ground [7.2].
    Setup::Going going(HexId hex, Direction side) const
    {
        const Encounter met = field().encounter(field().next(hex, side), side.opposite());
        // A special rule may have made ground that the field did not have.
        return met.index() < mSetup->goings.size() ? mSetup->goings[met]
                                                   : mSetup->goingOver(field().encounters()[met]);
    }
    /// [7.3] Some terrain disorders whoever enters it. Assumed: not along a road.
    bool disorders(UnitId unit, HexId hex, Direction side, Roads roads = Roads::Ignored) const
    {
        const Setup::Going ground = going(hex, side);
        const bool isOnRoad = roads == Roads::Used && field().hasRoad(hex, side);
        return ground.hexside.affects(arm(unit)) || (ground.hex.affects(arm(unit)) && !isOnRoad);
    }

    // Who may fire at or attack what: reach.cpp.
    enum class Turning { Allowed, Forbidden };
    std::optional<Refusal> barToFiring(UnitId unit) const;
    /// It can still fire in this activation.
    bool isLoaded(UnitId unit) const;
    /// The facing with which the battery could fire at the hex, turning only if it must.
    std::variant<Direction, Refusal> layingFor(UnitId battery, HexId hex, Turning turning) const;
    bool canFireAt(UnitId battery, HexId hex, Turning turning) const;
    /// Those that could join the batteries that are aiming at the hex.
    UnitList supportFor(HexId hex) const;
    int rangeOf(UnitId unit) const override;

    std::optional<Refusal> barToAttacking(UnitId unit) const;
    /// Those of the hex that can still declare an attack, from the top down.
    UnitList attackersIn(HexId hex) const;
    std::optional<Refusal> barToShock(UnitId unit, Direction side) const;
    bool canShock(UnitId unit, Direction side) const
    {
        return hasEnemy(sideOf(unit), field().next(hexOf(unit), side)) && !barToShock(unit, side);
    }
    /// Of the two hexes that it faces, those that it could shock.
    HexList enemiesInFront(UnitId unit) const;
    /// That one, and the unit's other front hex if it would have to take that on too.
    HexList hexesToAttack(UnitId unit, HexId target) const;

    struct ChargeWay {
        HexId via; ///< None for a charge of one hex.
        HexId end;
        Direction facing;
    };
    using ChargeWays = SmallList<ChargeWay, 8>;
    bool mayCharge(UnitId unit) const;
    bool mayCharge(UnitId unit, HexId target) const
    {
        return mayCharge(unit) && !barToCombat(Deed::Charge, unit, target);
    }
    /// One for each hex from which it could strike the target.
    ChargeWays chargeWays(UnitId unit, HexId target) const;
    /// The one that it has declared, if that is still open.
    std::optional<ChargeWay> declaredWay(UnitId unit) const;

    // The attacks that have been declared.
    UnitList declaredIn(HexId hex) const
    {
        return combatUnitsIn(hex, [&](UnitId unit) { return activity(unit).hasDeclared; });
    }
    UnitList declared() const { return unitsWith(mTurn.activeSide, &Activity::hasDeclared); }
    /// The first unit of each stack.
    UnitList declaredStacks() const;
    HexList targetsOf(UnitId unit) const { return hexesToAttack(unit, activity(unit).target); }
    HexList targetsOf(const UnitList &attackers) const;
    UnitList attackersOf(HexId hex) const;
    /// Those that fight the next combat against the hex.
    UnitList nextToFight(HexId hex) const;
    bool declaresAttacks() const override { return true; }
    HexId declaredTarget(UnitId unit) const override
    {
        return activity(unit).hasDeclared ? activity(unit).target : none;
    }

    // A combat is read off the units here, and nowhere else: reading.cpp.
    Fire readFire(UnitId battery, HexId from, const UnitList &targets, HexId hex) const;
    FireEngagement readFire(const UnitList &batteries, const UnitList &targets, HexId hex, bool isBarrage) const;
    /// Of the side's batteries that are aiming.
    FireEngagement shotAt(SideId side, HexId hex) const;
    Shock readShock(const ShockParties &parties) const;
    ShockEngagement engagementOf(const ShockParties &parties) const;
    /// Of units that have declared, on one of their targets.
    ShockEngagement shockAt(const UnitList &attackers, HexId hex) const;

protected:
    /// After units have become active, or one that is not has declared an attack.
    void findInvolved();

    const Setup *mSetup;
    ByUnit<Standing> mStandings;
    ByUnit<Activity> mActivities;
    ById<GroupId, GroupState> mGroups;
    BySide<ArmyState> mArmies;
    TurnState mTurn;
    UnitList mInvolved;

private:
    bool isInRangeOf(const Setup::Commander &chief, UnitId unit) const;
    Stance facedIn(const ShockParties &parties, HexId hex) const;
    From directionOf(const ShockParties &parties) const;
    CombatScene sceneOf(const ShockParties &parties) const;
    /// The series has no columns to shift, so a shift becomes the difference between two rows of the odds.
    RuleTerms withShiftsAsDice(RuleTerms terms, const Shock &shock) const;
    bool hasOpenFlank(const Stance &defender) const;
    void readCounterCharge(const ShockParties &parties, bool isCharged, Shock &shock) const;
};
} // namespace hexmuster::triumph
