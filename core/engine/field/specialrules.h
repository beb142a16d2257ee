#pragma once
#include "engine/base/numbers.h"
#include "engine/base/smalllist.h"
#include "engine/field/hex.h"

#include <climits>
#include <optional>
#include <vector>

// The table special-rules, compiled. docs/special-rules.md says what each word means.
namespace hexmuster {
using RuleId = Id<struct RuleTag>; ///< The rows that share a name.
using RuleRowId = Id<struct RuleRowTag>;
using RegionId = Id<struct RegionTag>;
using MarkId = Id<struct MarkTag>;
using TallyId = Id<struct TallyTag>;

inline constexpr int mostMarks = 32;
inline constexpr int mostChits = 4;
/// Rules that set each other off are stopped after so many rounds.
inline constexpr int mostRuleRounds = 20;
/// A value is reckoned in so many parts, which keeps every usual fraction exact.
inline constexpr std::int64_t partsOfValue = 5040;

enum class RuleTime { Always, Start, TurnStart, TurnEnd, Step, AfterCombat, AtOnce, Umpire };
enum class RuleScope { Each, Together, Formation };

/// What a number on a counter is used for. `Defense` is only for a game that has it apart from the strength.
enum class CounterValue {
    Movement,
    Strength,
    Defense,
    Cohesion,
    Range,
    EffectiveRange,
    MissileAttack,
    MissileDefense,
    DefensiveFire,
    Orders,
    Delay,
    CommandRange,
    CommandModifier
};

/// What "may not" can forbid.
enum class Deed {
    Move,
    Attack,
    Fire,
    Charge,
    FormSquare,
    BeFiredAt,
    BeAttacked,
    Command,
    RollForOrders,
    ReceiveOrders,
    March,
    Advance,
    FallBack,
    CounterCharge,
    Pursue,
    Rally,
    Recover,
    Turn,
    Stack,
    ActAsReserve,
    LeaveSquare,
    BeRecalled,
    Exit,
    EnterZones

};

/// The kinds of phrase.
enum class Word {
    // Conditions on the battle.
    Turn,
    Step,
    Holds,
    AtLeast,
    AtMost,
    After,
    // Conditions on a unit.
    Is,
    Attacking,
    Defending,
    Against,
    Ranged,
    In,
    EnemyWithin,
    Within,
    Seen,
    Traces,
    // Standing effects.
    Die,
    Shift,
    Stacking,
    Sight,
    Chits,
    MayNotEnter,
    MayNotLeave,
    MustAdvance,
    NoZone,
    RetreatsToward,
    CountsAs,
    HasOrders,
    HasInitiative,
    Table,
    MayNot,
    ValueIs,
    ValueTimes,
    ValuePlus,
    // An event's effects on a unit.
    Mark,
    Unmark,
    Remove,
    Arrive,
    Becomes,
    Retreat,
    Restore,
    Eliminate,
    // An event's effects on the battle.
    GroundBecomes,
    Add,
    Score,
    Win,
    Draw,
    End
};

constexpr bool isCondition(Word word)
{
    return word < Word::Die;
}
constexpr bool isUnitCondition(Word word)
{
    return word >= Word::Is && isCondition(word);
}
constexpr bool isCombatCondition(Word word)
{
    return word >= Word::Attacking && word <= Word::Ranged;
}
constexpr bool isPlaceCondition(Word word)
{
    return word >= Word::In && isCondition(word);
}
constexpr bool isStandingEffect(Word word)
{
    return word >= Word::Die && word < Word::Mark;
}
constexpr bool isUnitEffect(Word word)
{
    return word >= Word::Die && word < Word::GroundBecomes;
}

/// A bit for each thing that a standing effect can bear on, so that a question about any other costs one test.
using RuleTopics = std::uint64_t;
constexpr RuleTopics bitOf(CounterValue value)
{
    return RuleTopics(1) << int(value);
}
constexpr RuleTopics bitOf(Deed deed)
{
    return RuleTopics(1) << (16 + int(deed));
}
constexpr RuleTopics bitOf(Word word)
{
    return RuleTopics(1) << (44 + int(word) - int(Word::Die));
}
inline constexpr RuleTopics valueTopics = 0xffff;
inline constexpr RuleTopics stackingTopics = bitOf(Word::Stacking) | bitOf(Deed::Stack);
inline constexpr RuleTopics confiningTopics = bitOf(Word::MayNotEnter) | bitOf(Word::MayNotLeave);

/// One side of a hex.
struct Border {
    HexId hex;
    Direction side;

    bool operator==(const Border &) const = default;
};

/// A WHERE.
struct Region {
    enum class Filter { Any, Empty, Held };

    std::vector<HexId> hexes; ///< With both hexes of each of its borders.
    std::vector<Border> borders;
    TerrainId terrain;   ///< If it is named, the field finds the two above.
    bool isHere = false; ///< Only at the hex of the unit in question.
    Filter filter = Filter::Any;
    RegionId tracingTo;
    std::vector<bool> mask; ///< By hex. The field fills it in.

    bool lists(HexId hex) const { return hex && mask[hex.index()]; }
};

/// A hex or, with a side, a hexside that has become another terrain.
struct GroundChange {
    HexId hex;
    std::optional<Direction> side;
    TerrainId terrain;

    bool operator==(const GroundChange &) const = default;
};

/// What `is` asks.
enum class UnitTest { Status, Mark, Lost, Waiting, Left };
/// Which enemy zones a path may cross.
enum class Through { NoZones, Friends, Zones };

/// A condition or an effect. Its word says which of the fields count.
struct RuleClause {
    Word word = Word::Turn;
    bool isNegated = false;
    RuleTopics topics = 0;
    Range turns;
    int number = 0;
    int divisor = 1;
    bool isRolled = false; ///< In place of the number.
    RegionId region;
    std::vector<UnitId> units; ///< Sorted.
    SideId side;
    UnitTest test = UnitTest::Status;
    StatusId status;
    MarkId mark;
    TallyId tally;
    RuleId rule;
    TerrainId terrain;
    Through through = Through::NoZones;
    int result = 0; ///< Among the game's, and `number` is the one that it counts as.
};

struct RuleTally {
    enum class Kind { Own, Score, UnitsLost, StrengthLost, UnitsExited };

    Kind kind = Kind::Own;
    SideId side;               ///< If it is of a whole side, or is a score.
    std::vector<UnitId> units; ///< Empty for those whom the row is tested for.
};

struct RuleRow {
    RuleId rule;
    RuleTime when = RuleTime::Always;
    int phase = 0; ///< Of a step.
    SideId side;
    /// Those that are tested, rolled for and ended together. A row about the battle has one group, of nobody.
    std::vector<std::vector<UnitId>> groups;
    ByUnit<int> groupOf;                ///< -1 for a unit that it is not about.
    int firstProgress = 0;              ///< In a position's list, which has an entry for each group.
    std::vector<RuleClause> conditions; ///< The cheapest first.
    std::vector<RuleClause> until;
    std::vector<RuleClause> effects;
    std::optional<Range> roll;
    int rise = 0;
    TallyId plus;
    bool asks = false;
    int picks = 0;
    std::optional<int> times;
    /// Besides those on the map, it concerns units that are:
    bool concernsWaiting = false;
    bool concernsLost = false;
    bool concernsLeft = false;
    bool isOnlyInCombat = false; ///< It is about single units, and only while they fight.
    /// How far off an enemy can bear on whether it ends or happens at once; none if anything can.
    std::optional<int> reach;

    bool has(Word word) const
    {
        return anyOf(effects, [word](const RuleClause &effect) { return effect.word == word; });
    }
    /// Whether its standing effects last only until it is next tested.
    bool lapses() const
    {
        return !times && (when == RuleTime::TurnStart || when == RuleTime::TurnEnd || when == RuleTime::Step);
    }
};

/// A row with a standing effect on some unit, with what tells at a glance that it has no bearing.
struct StandingRow {
    RuleRowId id;
    RuleTopics topics = 0;
    Range turns{0, INT_MAX};
    std::uint32_t marks = 0; ///< That the unit must have.
    bool isPlain = false;    ///< It is no event, and those two are all that it asks before a combat.
};

struct TurnTopics {
    RuleTopics anyTime = 0;
    RuleTopics inCombat = 0;
};

struct SpecialRules {
    ById<RuleRowId, RuleRow> rows;
    ById<TallyId, RuleTally> tallies;
    int ruleCount = 0; ///< With those that are only in words, and so have no row.
    int markCount = 0;
    int progressCount = 0;
    ByUnit<std::vector<StandingRow>> standingRows;
    /// By turn, what the standing rows of that turn bear on. The last is for all later ones.
    std::vector<TurnTopics> topicsOfTurn{{}};
    std::vector<RuleRowId> watched; ///< Those that can end, or happen at once.
    std::vector<RuleRowId> tracing; ///< Those with a condition on a path.
    RuleTopics topics = 0;          ///< Of all turns.
    std::uint32_t times = 0;        ///< A bit for each that a row has.
    bool hasUntil = false;

    bool isEmpty() const { return rows.size() == 0; }
    bool has(RuleTime time) const { return (times >> int(time) & 1) != 0; }
};
} // namespace hexmuster
