#pragma once
#include "engine/play/state.h"
#include "games/custom/engine/charts.h"

namespace hexmuster::custom {
/// What the game needs to know of a field's units, beyond what every game knows.
struct Setup {
    /// The values that have those roles in counter-values.
    struct Counter {
        StatusValues attack;
        StatusValues defense;
        StatusValues range;
        int steps = 1;
    };

    /// To what a row of sequence-of-play is limited.
    struct Limits {
        std::vector<Range> turns;                 ///< Empty for all.
        std::optional<std::vector<UnitId>> units; ///< Sorted.
        TerrainId along;

        bool includes(int turn) const
        {
            return turns.empty() || anyOf(turns, [turn](Range range) { return range.contains(turn); });
        }
        bool includes(UnitId unit) const { return !units || std::ranges::binary_search(*units, unit); }
    };

    const Charts &charts;
    ByUnit<Counter> counters;
    std::vector<Limits> limits;            ///< One for each row, and never none.
    BySide<std::vector<HexId>> setUpZones; ///< Sorted.
};

/// A unit's part in the present combat.
struct Role {
    bool isAttacking = false;
    bool isDefending = false;
    bool isAfar = false;
    bool isPushing = false; ///< It is in a chain of units that displace each other.
    // As it was when it fought.
    HexId post;
    StatusId status = faceUp;
    int defenseFactor = 1;

    bool isFighting() const { return isAttacking || isDefending; }
    bool operator==(const Role &) const = default;
};

/// What a unit has done in this step of the sequence, and has to do.
struct Activity {
    bool hasActed = false;
    /// It began an attack that was called off, which a computer player does not try again.
    bool wasCalledOff = false;
    bool hasDefended = false;
    bool mustAttack = false;
    bool mustBeAttacked = false;
    int declaredIn = 0; ///< The number of the attack that it waits to make, from 1.
    int spent = 0;      ///< In a step with overruns, in parts of a movement point.
    Role role;
};

struct CombatEngagement : Engagement {
    Combat combat;

    bool hasRuledTable() const
    {
        return anyOf(ruleTerms, [](const RuleTerm &term) { return term.kind == RuleTerm::Kind::Table; });
    }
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
        return valueOf(unit, CounterValue::Strength, counter(unit).attack.in(piece(unit).status));
    }
    const Role &role(UnitId unit) const { return mActivities[unit].role; }
    /// That it has left.
    int stepsOf(UnitId unit) const { return std::max(1, counter(unit).steps - piece(unit).status.index()); }

    /// Of the present step of the sequence.
    const Setup::Limits &limits() const { return mSetup->limits[position().phase]; }
    const Setup::Limits &limitsOf(int row) const { return mSetup->limits[row]; }
    bool isOverrunStep() const
    {
        return !isImagined() && !charts().phases.empty() &&
               charts().phases[position().phase].allows == Allows::Overrun;
    }
    /// In parts.
    int pointsLeftOf(UnitId unit) const
    {
        return std::max(0, movementOf(unit) * field().partsOfPoint() - activity(unit).spent);
    }
    /// In parts; none where it cannot go.
    std::optional<int> costOfOverrun(UnitId unit, HexId target) const;

    /// stacking
    bool fits(UnitId unit, HexId hex) const final { return hasRoomFor(unit, hex, charts().mostUnits); }
    bool controls(UnitId unit, Direction side) const final;
    /// Whether the unit's zone takes in the hex.
    bool holdsInZone(UnitId unit, HexId hex) const;
    /// Those of the side's enemies whose zones take in the hex.
    UnitList enemiesControlling(SideId side, HexId hex) const;
    bool isInEnemyZone(SideId side, HexId hex) const
    {
        return isBesideEnemy(side, hex) && anyEnemyBeside(side, hex, [&](UnitId enemy, Direction towards) {
                   return controls(enemy, towards);
               });
    }
    Aspect aspect(UnitId unit, Direction side) const final;
    int rangeOf(UnitId unit) const final
    {
        return valueOf(unit, CounterValue::Range, counter(unit).range.in(piece(unit).status));
    }
    /// No unit attacks from further off.
    int longestRange() const { return mLongestRange; }
    Aim aimOf(UnitId unit, HexId hex) const final;

    std::optional<Refusal> barToAttacking(UnitId unit) const;
    /// It can still attack in this step.
    bool isReady(UnitId unit) const;
    /// defends
    std::optional<Refusal> barToTarget(HexId target) const;
    std::optional<Refusal> barToReaching(UnitId unit, HexId target) const;
    /// By an attack that has been fought or declared in this step.
    bool wasAttacked(HexId target) const;
    /// The hexes that it may attack, as far as it alone is concerned.
    HexList targetsOf(UnitId unit) const;
    /// A unit that attacks from a distance suffers nothing, whatever the result.
    bool isAfar(UnitId unit, HexId target) const { return field().distance(hexOf(unit), target) > 1; }
    /// The side's units in the present combat that pass the test, in their order.
    template <class Test>
    UnitList fightersThat(SideId side, Test test) const
    {
        return unitsAmong(mFighters, [&](UnitId unit) { return sideOf(unit) == side && test(role(unit)); });
    }
    UnitList attackersOf(SideId side) const
    {
        return fightersThat(side, [](const Role &role) { return role.isAttacking; });
    }
    /// The attack that is being put together or fought. `target` is the hex that it began with.
    AttackGroup attackInHand(SideId side, HexId target) const;
    bool declaresAttacks() const final { return charts().declaresFirst; }
    HexId declaredTarget(UnitId unit) const final;
    UnitList defendersOf(const HexList &hexes) const;

    /// A combat is read off the units here, and nowhere else. They may be only thought of as in their hexes, and
    /// those whose places are not known have none. The first defender's facing counts.
    Combat readCombat(const Stances &attackers, const Stances &defenders) const;
    bool isRanged(const Stances &attackers, const Stances &defenders) const;

    /// With the modifiers that the players have ticked.
    CombatEngagement combatOf(const UnitList &attackers, const UnitList &defenders) const;
    CombatEngagement combatOf(const AttackGroup &attack) const
    {
        return combatOf(attack.attackers, defendersOf(attack.hexes));
    }
    /// worse_odds, on every table that it could use.

    bool isTooWeak(const AttackGroup &attack) const;
    AttackReading attackOffMap(AttackKind kind, const OffMapAttack &attack) const final;

protected:
    /// A row of combat-modifiers that the players say applies.
    struct Tick {
        bool isSet = false;
    };

    /// A hex that is attacked. Attack 0 is the one in hand, whose first hex its step has.
    struct Target {
        int attack = 0;
        HexId hex;
    };

    void impose(UnitId unit, StatusId status) final { setStatus(unit, std::min(status, lastStepOf(unit))); }
    StatusId lastStepOf(UnitId unit) const final { return StatusId(counter(unit).steps - 1); }
    bool setsUpInPhase(UnitId unit) const final;
    /// Goes to the first step of the turn in which the unit does that, if there is one.
    void imaginePhase(UnitId unit, Allows wanted);
    /// The terrain of one hex that counts against all those attackers.
    Terrains terrainAgainst(const Stances &attackers, HexId target) const;
    int defenseFactorOf(const Terrains &terrain) const;
    void giveRole(UnitId unit, const Role &role);
    /// must_attack: notes who has to fight, as an attack step begins.
    void imposeDuties(SideId side);
    bool losesLoneLeaders() const final { return charts().losesLoneLeaders; }
    AttackReading imagineAttack(AttackKind kind, const UnitList &attackers, HexId target) final;

    const Setup *mSetup;
    ByUnit<Activity> mActivities;
    UnitList mFighters;                  ///< Those that have a role, in their order.
    std::vector<Charts::Phase> mAnswers; ///< What the players have said of each step of the sequence.
    ById<ModifierId, Tick> mTicks;
    std::vector<Target> mTargets;

private:
    int mLongestRange = 1;
};
} // namespace hexmuster::custom
