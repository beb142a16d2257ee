#pragma once
#include "engine/play/state.h"
#include "games/custom/engine/charts.h"

namespace hexmuster::custom {
/// What the game needs to know of a field's units, beyond what every game knows.
struct Setup {
    /// The values that have those roles in counter-values.
    struct Counter {
        Faces attack;
        Faces defense;
        Faces range;
        bool hasBack = false;
    };

    const Charts &charts;
    ByUnit<Counter> counters;
};

/// What a unit has done in this step of the sequence.
struct Activity {
    bool hasActed = false;
    bool wasCalledOff =
        false; ///< It began an attack that was called off, which a computer player does not try again.
    // In the present combat.
    bool isAttacking = false;
    bool isDefending = false;
    bool isAfar = false;
    HexId post; ///< Where it stood when it fought.

    bool isFighting() const { return isAttacking || isDefending; }
};

struct CombatEngagement : Engagement {
    Combat combat;
};

/// All that the game notes about a battle, and all that its tables say of a position.
class OwnState : public State {
public:
    /// Both must outlive it.
    OwnState(const Field &field, const Setup &setup);

    const Charts &charts() const { return mSetup->charts; }
    const Setup::Counter &counter(UnitId unit) const { return mSetup->counters[unit]; }
    const Activity &activity(UnitId unit) const { return mActivities[unit]; }
    int attackOf(UnitId unit) const
    {
        return valueOf(unit, CounterValue::Strength, counter(unit).attack.showing(isFlipped(unit)));
    }
    int stepsOf(UnitId unit) const { return counter(unit).hasBack && !isFlipped(unit) ? 2 : 1; }

    /// stacking
    bool fits(UnitId unit, HexId hex) const final { return hasRoomFor(unit, hex, charts().mostUnits); }
    bool controls(UnitId unit, Direction side) const final;
    Aspect aspect(UnitId unit, Direction side) const final;
    int rangeOf(UnitId unit) const final
    {
        return valueOf(unit, CounterValue::Range, counter(unit).range.showing(isFlipped(unit)));
    }
    Aim aimOf(UnitId unit, HexId hex) const final;

    std::optional<Refusal> barToAttacking(UnitId unit) const;
    /// It can still attack in this step.
    bool isReady(UnitId unit) const { return isOnMap(unit) && !activity(unit).hasActed && !barToAttacking(unit); }
    std::optional<Refusal> barToReaching(UnitId unit, HexId target) const;
    /// A unit that attacks from a distance suffers nothing, whatever the result.
    bool isAfar(UnitId unit, HexId target) const { return field().distance(hexOf(unit), target) > 1; }
    /// Those that could join an attack on the hex.
    UnitList reservesFor(SideId side, HexId target) const;
    UnitList attackersOf(SideId side) const
    {
        return unitsThat(side, [&](UnitId unit) { return activity(unit).isAttacking; });
    }

    /// A combat is read off the units here, and nowhere else. They may be only thought of as in their hexes, and
    /// those whose places are not known have none. The first defender's facing counts.
    Combat readCombat(const Stances &attackers, const Stances &defenders) const;
    bool isRanged(const Stances &attackers, const Stances &defenders) const;

    /// With the modifiers that the players have ticked.
    CombatEngagement combatOf(const UnitList &attackers, const UnitList &defenders) const;
    CombatEngagement combatAt(SideId side, HexId target) const
    {
        return combatOf(attackersOf(side), combatUnitsIn(target));
    }
    AttackReading attackOffMap(AttackKind kind, const OffMapAttack &attack) const final;

protected:
    /// A row of combat-modifiers that the players say applies.
    struct Tick {
        bool isSet = false;
    };

    void impose(UnitId unit, StatusId status) final { setStatus(unit, counter(unit).hasBack ? status : faceUp); }
    StatusId lastStepOf(UnitId unit) const final { return counter(unit).hasBack ? faceDown : faceUp; }
    /// Goes to a step in which that side does that, unless it is in one.
    void imaginePhase(SideId side, Allows wanted);
    bool losesLoneLeaders() const final { return charts().losesLoneLeaders; }
    AttackReading imagineAttack(AttackKind kind, const UnitList &attackers, HexId target) final;

    const Setup *mSetup;
    ByUnit<Activity> mActivities;
    std::vector<Charts::Phase> mAnswers; ///< What the players have said of each step of the sequence.
    ById<ModifierId, Tick> mTicks;
};
} // namespace hexmuster::custom
