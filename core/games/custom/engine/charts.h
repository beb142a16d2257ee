#pragma once
#include "engine/base/dice.h"
#include "engine/base/smalllist.h"

// A game that its tables define. A comment names the table or the column of `game` that holds a rule.
namespace hexmuster::custom {
using ModifierId = Id<struct ModifierTag>; ///< A row of combat-modifiers.
using EffectId = Id<struct EffectTag>;     ///< A row of combat-effects.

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
    Never
};

/// Who acts in a step of the sequence of play, and what it allows. Where a table is silent, the players are asked.
enum class Actor { Asked, First, Second, Both };
enum class Allows { Asked, Nothing, Move, Attack, MoveAndAttack };

/// More steps than any party has.
inline constexpr int allSteps = 4'000;
inline constexpr int longestRetreat = 99;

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

        bool harms() const { return losses > 0 || retreat > 0; }
    };

    struct Effect {
        PartyEffect attackers;
        PartyEffect defenders;
        bool isAsked = true; ///< It is only in words.
    };

    struct Phase {
        Actor actor = Actor::Asked;
        Allows allows = Allows::Asked;

        bool isAsked() const
        {
            return allows == Allows::Asked || (allows != Allows::Nothing && actor == Actor::Asked);
        }
    };

    enum class Zones { None, Front, All };

    Dice dice;
    std::vector<Phase> phases;

    bool isByOdds = true;
    bool forbidsWorseOdds = false;
    std::vector<Heading> columns;                 ///< From the worst.
    std::map<int, std::vector<EffectId>> results; ///< By roll and column.
    ById<EffectId, Effect> effects;
    ByTerrain<Influence> terrain;
    ById<ModifierId, Influence> modifiers;

    Zones zones = Zones::All;
    int mostUnits = 1;
    bool retreatsAway = true;
    bool mayOverstack = false;
    bool ownerChooses = true;
    bool hasMinimumMove = true;
    bool losesLoneLeaders = true;
};

struct Combat {
    int attack = 1;
    int defense = 1;
    Terrains terrain;
    SmallList<ModifierId, 16> modifiers;
    int shift = 0;
    int extra = 0;
};

struct Outcome {
    TerrainId barredBy;
    bool isTooWeak = false; ///< Worse than the first column, where the game forbids that.
    int defenseFactor = 1;
    int shift = 0;
    int modifier = 0;
    int column = 0;
    int row = 0; ///< The roll that names it.
    EffectId effect;
};

/// The row of the results that a modified roll reads.
int rowFor(const Charts &charts, int total);
/// `reached` is how many columns the strengths reach. It sets the column, and whether the attack is too weak.
void findColumn(const Charts &charts, int reached, Outcome &outcome);
/// The results table must have no faults.
Outcome resolve(const Charts &charts, const Combat &combat, int roll);
} // namespace hexmuster::custom
