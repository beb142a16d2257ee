#pragma once
#include "engine/base/dice.h"
#include "engine/field/specialrules.h"

// A game that its tables define. A comment names the table or the column of `game` that holds a rule.
namespace hexmuster::custom {
using ModifierId = Id<struct ModifierTag>; ///< A row of combat-modifiers.
using EffectId = Id<struct EffectTag>;     ///< A row of combat-effects.

using ResultsId = Id<struct ResultsTag>; ///< One of the tables of combat-results.
using OddsId = Id<struct OddsTag>;       ///< A column of combat-results, from the worst.

/// When a modifier applies. The first is left to the players.
enum class Circumstance {
    Asked,
    Flank,
    Rear,
    Leader,
    DefendingLeader,
    OppositeSides,
    SeveralHexes,
    Ranged,
    Always,
    Never,
    Overrun
};

/// Who acts in a step of the sequence of play, and what it allows. Where a table is silent, the players are asked.
enum class Actor { Asked, First, Second, Both };
enum class Allows { Asked, Nothing, Move, Attack, MoveAndAttack, SetUp, Overrun };

// The values of columns of `game`, in the order of their words.
enum class ZoneMoves { Free, NotSameEnemy, NotZoneToZone, Locked };
enum class MustAttack { No, Yes, IfAttacking };
enum class WorseOdds { FirstColumn, Forbidden, NoEffect };
enum class RetreatZones { Closed, Friends, Step };
enum class Overstack { No, Yes, Displace, Further };
enum class Advance { Any, One, Path };

/// More steps than any party has.
inline constexpr int allSteps = 4'000;
inline constexpr int longestRetreat = 99;
inline constexpr int largestFactor = 999;

/// The tables as plain values.
struct Charts {
    /// The least odds for a column, as a fraction, or the least difference over 1.
    struct Heading {
        std::int64_t attack = 0;
        std::int64_t defense = 1;
    };

    /// Of a terrain or a row of combat-modifiers.
    struct Influence {
        int shift = 0;
        SourcedValue modifier;
        int defenseFactor = 1;
        bool barsAttack = false;
        Circumstance when = Circumstance::Asked;
    };

    /// What a result does to the attackers, or to the defenders.
    struct PartyEffect {
        int losses = 0;
        int retreat = 0;
        bool advances = false;
        bool matches = false; ///< It loses at least the printed strength that the other party has lost.
        MarkId mark;

        bool harms() const { return losses > 0 || retreat > 0 || matches || mark; }
    };

    struct Effect {
        PartyEffect attackers;
        PartyEffect defenders;
        bool isAsked = true; ///< It is only in words.

        /// Attackers at a distance lose nothing, which leaves the defenders nothing to match.
        bool harmsFromAfar() const { return defenders.losses > 0 || defenders.retreat > 0 || defenders.mark; }
    };

    struct Phase {
        Actor actor = Actor::Asked;
        Allows allows = Allows::Asked;

        bool isFor(bool isFirstSide) const
        {
            return actor == Actor::Both || actor == (isFirstSide ? Actor::First : Actor::Second);
        }
        bool isAsked() const
        {
            return allows == Allows::Asked || (allows != Allows::Nothing && actor == Actor::Asked);
        }
    };

    struct Results {
        std::vector<OddsId> columns;               ///< Those that it has.
        std::map<int, std::vector<EffectId>> rows; ///< By roll, and then as `columns`.

        /// A roll past the first or the last row is read on that row.
        int rowFor(int total) const { return std::clamp(total, rows.begin()->first, rows.rbegin()->first); }
        EffectId effectOf(int total, int column) const { return rows.at(rowFor(total)).at(column); }
    };

    enum class Zones { None, Front, All };

    Dice dice;
    std::vector<Phase> phases;

    bool isByOdds = true;
    WorseOdds worseOdds = WorseOdds::FirstColumn;
    ById<OddsId, Heading> headings;
    ById<ResultsId, Results> tables;
    ById<EffectId, Effect> effects;
    ByTerrain<Influence> terrain;
    ById<ModifierId, Influence> modifiers;

    Zones zones = Zones::All;
    std::optional<int> zoneEntryCost; ///< Without one, a zone ends the move.
    ZoneMoves zoneMoves = ZoneMoves::Free;
    bool arrivesInZones = true;
    int mostUnits = 1;
    bool hasMinimumMove = true;
    int overrunCost = 0;
    bool losesLoneLeaders = true;

    MustAttack mustAttack = MustAttack::No;
    bool defendsOnce = false;
    bool attacksSeveralHexes = false;
    bool declaresFirst = false;
    bool lowersOdds = false;
    bool choosesTable = false;

    bool ownerChoosesLosses = true;
    bool ownerChoosesRetreats = true;
    bool retreatsAway = true;
    RetreatZones retreatZones = RetreatZones::Closed;
    Overstack overstack = Overstack::No;
    Advance advance = Advance::Any;
};

struct Combat {
    int attack = 1;
    int defense = 1;
    Terrains terrain;
    SmallList<ModifierId, 16> modifiers;
    int shift = 0;
    int extra = 0;
    bool isMultiplied = false; ///< The defense is of several hexes, each of which has had its own factor.
    ResultsId table{0};
    OddsId atMost;    ///< The column to which the attacker lowers the odds.
    int multiple = 1; ///< See WholeStrengths.
};

struct Outcome {
    TerrainId barredBy;
    // Worse than the first column, and what the game makes of that.
    bool isTooWeak = false;
    bool hasNoEffect = false;
    int defenseFactor = 1;
    int shift = 0;
    int modifier = 0;
    int column = 0; ///< Among those of its table.
    int row = 0;    ///< The roll that names it.
    EffectId effect;
};

/// `reached` is how many of all the headings the strengths reach. It sets the column, and whether the attack is
/// off the table.
void findColumn(const Charts &charts, const Combat &combat, int reached, Outcome &outcome);
/// The results table must have no faults.
Outcome resolve(const Charts &charts, const Combat &combat, int roll);
} // namespace hexmuster::custom
