#pragma once
#include "engine/base/phrase.h"
#include "engine/play/victory.h"

namespace hexmuster {
enum class MoveKind { Enter, Move, Extended, Charge, Advance, Retreat, Place, Exit };

/// A combat as it is read off the units. Each game derives its own, with the situation that it resolves.
struct Engagement {
    Engagement() = default;
    Engagement(const Engagement &) = default;
    Engagement &operator=(const Engagement &) = default;
    virtual ~Engagement() = default;

    UnitList attackers;
    UnitList defenders;
    HexId hex;              ///< None for units that are not on the map, of which only the counters are known.
    HexList alsoAttacked;   ///< Other hexes that the attackers must take on with the same roll.
    UnitList alsoAttacking; ///< Attackers who were not asked about, but have to join.
    UnitList outOfHarmsWay; ///< Attackers whom no result can harm, though it names the attackers.
    bool isRanged = false;
    RuleTerms ruleTerms;
    std::optional<int> roll;
};

/// A roll that is no combat's.
struct Roll {
    SideId side;
    const Phrase *purpose = nullptr;
    int total = 0;
    int modifier = 0;
    UnitId unit;
    std::optional<int> need; ///< Of a check.

    bool passes() const { return total + modifier <= need; }
};

/// In its text, %1 is the unit, %2 the side and %3 the detail or else the other units.
struct Note {
    const Phrase *phrase = nullptr;
    SideId side;
    UnitId unit;
    Mention detail;
    UnitList others;
};

/// The event of a special rule has happened, or its roll has failed.
struct RuleNews {
    RuleId rule;
    SideId side;
    UnitList units;
    std::optional<int> roll;
    int modifier = 0;
    bool hasHappened = false;
};

/// One die, or one chit or card.
struct ChanceOutcome {
    enum class Kind { Rolled, Typed, Drawn };

    Kind kind = Kind::Rolled;
    int value = 0;

    bool operator==(const ChanceOutcome &) const = default;
};

/// Is told what happens in a battle, for a log, a record or statistics.
class BattleObserver {
public:
    BattleObserver() = default;
    BattleObserver(const BattleObserver &) = delete;
    BattleObserver &operator=(const BattleObserver &) = delete;
    virtual ~BattleObserver() = default;

    virtual void turnBegan() {}
    virtual void activated(SideId, std::span<const UnitId>) {}
    virtual void moved(UnitId, MoveKind, std::span<const HexId> /*path*/) {}
    /// It has chosen a facing, which may be the one that it had.
    virtual void faced(UnitId, Direction /*before*/) {}
    /// It has another status, or has left the map.
    virtual void changed(UnitId, const Piece & /*before*/) {}
    virtual void chanceFell(ChanceOutcome) {}
    virtual void rolled(const Roll &) {}
    /// Before any harm that comes of it.
    virtual void fought(std::span<const UnitId> /*attackers*/, std::span<const UnitId> /*defenders*/, HexId) {}
    /// The same, where an aid can work the combat out.
    virtual void resolved(const Engagement &) {}
    virtual void noted(const Note &) {}
    /// It was due, and the enemy held the hex by which it enters.
    virtual void keptOut(UnitId) {}
    /// Before anything that comes of it.
    virtual void ruleTested(const RuleNews &) {}
    virtual void tallied(TallyId, int /*amount*/) {}
    /// The result of the last combat counts as another.
    virtual void resultChanged(const RuleTerm &) {}
    virtual void groundChanged(const GroundChange &) {}
    virtual void turnEnded() {}
    virtual void finished(const Verdict &) {}
};

using Observers = SmallList<BattleObserver *, 3>;
} // namespace hexmuster
