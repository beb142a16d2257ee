#pragma once
#include "games/dawn_of_battle/engine/combat.h"
#include "ruleset/ruleset.h"

namespace hexmuster::dawn {
/// In the order of Vector.
inline constexpr std::array vectorIds{"front", "front-flank", "rear-flank", "rear"};

/// The engine's charts, read from the tables that they keep at hand for the words.
struct BoundCharts : Charts {
    explicit BoundCharts(const Ruleset &bound);

    const UnitType &typeAt(TypeId type) const { return rules.types().at(type.index()); }

    const Ruleset &rules;
};

/// `rules` must be this game's.
const BoundCharts &chartsOf(const Ruleset &rules);

inline TypeId idOf(const UnitType &type)
{
    return TypeId(type.row.index());
}
/// `text` is empty, or comes from readLadderResult().
Rung rungOf(const QString &text);
} // namespace hexmuster::dawn
