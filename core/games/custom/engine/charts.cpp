#include "games/custom/engine/charts.h"

namespace hexmuster::custom {
/// combat-results: a roll past the first or the last row is read on that row.
int rowFor(const Charts &charts, int total)
{
    return std::clamp(total, charts.results.begin()->first, charts.results.rbegin()->first);
}

/// worse_odds: an attack below the first column is read on it, or is forbidden unless a shift lifts it there.
void findColumn(const Charts &charts, int reached, Outcome &outcome)
{
    outcome.isTooWeak = charts.forbidsWorseOdds && reached + std::max(outcome.shift, 0) <= 0;
    outcome.column = std::clamp(reached - 1 + outcome.shift, 0, int(charts.columns.size()) - 1);
}

/// The shifts and the modifiers of terrain and of combat-modifiers add up. Of the factors, the best one counts.
Outcome resolve(const Charts &charts, const Combat &combat, int roll)
{
    Outcome outcome{.shift = combat.shift, .modifier = combat.extra};
    const auto apply = [&](const Charts::Influence &influence) {
        outcome.shift += influence.shift;
        outcome.modifier += influence.modifier.value;
        outcome.defenseFactor = std::max(outcome.defenseFactor, influence.defenseFactor);
    };
    for (const TerrainId terrain : combat.terrain) {
        if (charts.terrain[terrain].barsAttack)
            return {.barredBy = terrain};
        apply(charts.terrain[terrain]);
    }
    for (const ModifierId modifier : combat.modifiers)
        apply(charts.modifiers[modifier]);

    const std::int64_t defense = std::int64_t(combat.defense) * outcome.defenseFactor;
    const auto isReached = [&](const Charts::Heading &column) {
        return charts.isByOdds ? combat.attack * column.defense >= column.attack * defense
                               : combat.attack - defense >= column.attack;
    };
    findColumn(charts, countOf(charts.columns, isReached), outcome);
    outcome.row = rowFor(charts, roll + outcome.modifier);
    outcome.effect = charts.results.at(outcome.row).at(outcome.column);
    return outcome;
}
} // namespace hexmuster::custom
