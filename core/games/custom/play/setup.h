#pragma once

#include "battle/battlefield.h"
#include "games/custom/combat.h"

namespace hexmuster::custom {

/// What a battle needs of the game's tables and of a field's units, as plain values.
struct Setup {
    enum Party { Attackers, Defenders };
    enum class Actor { Asked, First, Second, Both };
    enum class Allows { Asked, Nothing, Move, Attack, MoveAndAttack };

    struct Phase {
        Actor actor = Actor::Asked;
        Allows allows = Allows::Asked;

        bool isAsked() const
        {
            return allows == Allows::Asked || (allows != Allows::Nothing && actor == Actor::Asked);
        }
    };

    struct Fate {
        int losses = 0;
        int retreat = 0;
        bool advances = false;
    };

    struct Result {
        std::array<Fate, 2> fates;
        bool isAsked = true;
    };

    /// On the front and on the back.
    struct Values {
        std::array<int, 2> attack{};
        std::array<int, 2> defense{};
        std::array<int, 2> range{};
        bool hasBack = false;
    };

    explicit Setup(const Battlefield &field);

    const Charts &charts;
    QList<Phase> phases;
    QList<Result> results; ///< By row of combat-effects.
    std::vector<Values> units;
    std::vector<bool> blocksZone;     ///< By hex.
    std::vector<bool> isOpenToAttack; ///< From every side, which saves looking at the ground.
    bool hasZones = true;
    bool hasRearZones = true;
    int mostUnits = 1;
    bool retreatsAway = true;
    bool mayOverstack = false;
    bool ownerChooses = true;
    bool hasMinimumMove = true;
    bool losesLoneLeaders = true;
};

/// For a row of combat-effects.
Setup::Result resultOf(const SourcedRow &row);
/// For a row of sequence-of-play.
Setup::Phase phaseOf(const SourcedRow &row);

inline Contact contactOf(const Battlefield &field, int from, int target, bool hasLeader)
{
    const int way = field.sideTowards(target, from);
    return {field.terrainMet(from, target), way == none ? std::nullopt : std::optional(field.direction(way)),
            hasLeader};
}

} // namespace hexmuster::custom
