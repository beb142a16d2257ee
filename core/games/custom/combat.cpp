#include "games/custom/combat.h"

namespace hexmuster::custom {
Outcome resolve(const Charts &charts, const Combat &combat, int roll)
{
    Outcome outcome{.shift = combat.shift, .modifier = combat.extra};
    const auto apply = [&](const Charts::Influence &influence) {
        outcome.shift += influence.shift;
        outcome.modifier += influence.modifier.value;
        // Factors do not multiply each other: the best one counts.
        outcome.defenseFactor = qMax(outcome.defenseFactor, influence.defenseFactor);
    };
    for (const Terrain *terrain : combat.terrain) {
        if (charts.terrain.at(terrain->row.index()).barsAttack)
            return {terrain};
        apply(charts.terrain.at(terrain->row.index()));
    }
    for (const int tick : combat.ticks)
        apply(charts.ticks.at(tick));

    const qint64 defense = qint64(combat.defense) * outcome.defenseFactor;
    const auto isReached = [&](const Charts::Heading &column) {
        return charts.isByOdds ? combat.attack * column.defense >= column.attack * defense
                               : combat.attack - defense >= column.attack;
    };
    const int reached = int(std::ranges::count_if(charts.columns, isReached)) - 1;
    outcome.isTooWeak = charts.forbidsWorseOdds && reached + qMax(outcome.shift, 0) < 0;
    outcome.column = qBound(0, reached + outcome.shift, int(charts.columns.size()) - 1);
    outcome.row = qBound(charts.effects.firstKey(), roll + outcome.modifier, charts.effects.lastKey());
    outcome.effect = charts.effects.find(outcome.row)->at(outcome.column);
    return outcome;
}
} // namespace hexmuster::custom
