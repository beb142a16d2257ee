#pragma once
#include "engine/play/state.h"
#include "games/dawn_of_battle/engine/combat.h"

namespace hexmuster::dawn {
/// The steps of the aid's sequence of play.
enum class Phase { RemoveLeaders, ActionPoints, Initiative, PlaceLeaders, ActionCycle, Melee, EndOfTurn };

/// What the game needs to know of a field's units, beyond what every game knows.
struct Setup {
    struct Counter {
        TypeId type;
        Faces strength;
        Faces missileDefense;
        std::optional<int> missileAttack;
        int missileRange = 0;
    };

    const Charts &charts;
    ByUnit<Counter> counters;
};

/// What has happened to a unit in this turn.
struct Activity {
    bool hasActed = false;
    bool hasShot = false;
    bool hasAttacked = false;
    Marker marker = Marker::None; ///< Of an elephant.
};

struct MeleeEngagement : Engagement {
    Melee melee;
    int leaderShift = 0; ///< The part of its shift that is neither from the die nor from a special rule.
    bool isAttackerDisrupted = false;
    // Once it is settled.
    std::optional<int> card; ///< The one that was drawn.
    bool isReadByOwner = false;
    char letter = 0;
};

/// All that the game notes about a battle, and all that its rules say of a position.
class DawnState : public State {
public:
    /// Both must outlive it.
    DawnState(const Field &field, const Setup &setup)
        : State(field), mSetup(&setup), mActivities(field.unitCount())
    {
    }

    const Charts &charts() const { return mSetup->charts; }
    const Setup::Counter &counter(UnitId unit) const { return mSetup->counters[unit]; }
    const Charts::Type &typeOf(UnitId unit) const { return charts().types[counter(unit).type]; }
    const Activity &activity(UnitId unit) const { return mActivities[unit]; }
    int actionPointsOf(SideId side) const { return mActionPoints[side]; }

    bool fits(UnitId unit, HexId hex) const final { return hasRoomFor(unit, hex, charts().mostUnits.value); }
    /// Stand-in: a move ends next to any enemy.
    bool controls(UnitId unit, Direction) const final { return !isLeader(unit) && !ruleOn(unit, Word::NoZone); }
    Aspect aspect(UnitId unit, Direction side) const final;
    /// What it costs the unit to pass through that friend.
    Passing passing(UnitId unit, UnitId other) const;

    int rangeOf(UnitId unit) const final;
    Aim aimOf(UnitId unit, HexId hex) const final;
    /// The most that the die may show.
    int needToHit(UnitId shooter, UnitId target) const;
    int needToRally(UnitId unit) const;
    int needToPassMorale(UnitId unit) const
    {
        return valueOf(unit, CounterValue::Strength, counter(unit).strength.front);
    }

    /// Whether the unit may attack through that side of its hex.
    bool faces(UnitId unit, Direction side) const { return vectorOf(facingOf(unit), side) <= Vector::FrontFlank; }
    /// A melee is read off the units here, and nowhere else. Either may be only thought of as in its hex, and one
    /// whose place is not known has none.
    Melee readMelee(const Stance &attacker, const Stance &defender) const;
    MeleeEngagement meleeBetween(UnitId attacker, UnitId defender) const;
    /// With the enemy across that side, as far as their types and the ground go.
    bool canFight(UnitId attacker, Direction side) const;

    AttackReading attackOffMap(AttackKind kind, const OffMapAttack &attack) const final;
    const char *markerOn(UnitId unit) const final;

protected:
    std::unique_ptr<Engagement> imagineChoice(const Choice &choice) final;
    AttackReading imagineAttack(AttackKind kind, const UnitList &attackers, HexId target) final;

    StatusId lastStepOf(UnitId unit) const final { return isLeader(unit) ? faceUp : faceDown; }

    const Setup *mSetup;
    ByUnit<Activity> mActivities;
    BySide<int> mActionPoints;
    SideId mFirstToAct = sideOne;
};
} // namespace hexmuster::dawn
