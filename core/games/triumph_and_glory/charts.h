#pragma once
#include "games/triumph_and_glory/engine/rules/combat.h"
#include "ruleset/ruleset.h"

namespace hexmuster::triumph {
/// The engine's charts, read from the tables that they keep at hand for the words.
struct BoundCharts : Charts {
    explicit BoundCharts(const Ruleset &bound);

    const Ruleset &rules;
};

/// `rules` must be this game's.
const BoundCharts &chartsOf(const Ruleset &rules);

Weight weightOf(const QString &word);
/// Only infantry can be jaegers or militia, and only cavalry cossacks.
Special specialOf(const UnitType *type);
Arm armOf(const UnitType *type);
inline Arm armOf(const Ruleset &rules, const Unit &unit)
{
    return armOf(rules.type(unit.type));
}
Order orderOf(const Ruleset &rules, const QString &status);
} // namespace hexmuster::triumph
