#include "games/custom/engine/charts.h"

namespace hexmuster::custom {
/// worse_odds: odds above the last column count as that before any shift, and odds below the first as one column
/// short of it. These are read on the first, or are forbidden unless a shift lifts them there, or have no effect
/// if they end below it. lower_odds: the attacker may then take a lower column.
void findColumn(const Charts &charts, const Combat &combat, int reached, Outcome &outcome)
{
    const std::vector<OddsId> &columns = charts.tables[combat.table].columns;
    const int column = countOf(columns, [&](OddsId odds) { return odds.index() < reached; }) - 1;
    const int last = countOf(columns, [&](OddsId odds) { return !combat.atMost || odds <= combat.atMost; }) - 1;
    outcome.isTooWeak = charts.worseOdds == WorseOdds::Forbidden && column + std::max(outcome.shift, 0) < 0;
    outcome.hasNoEffect = charts.worseOdds == WorseOdds::NoEffect && column + outcome.shift < 0;
    outcome.column = std::max(0, std::min(column + outcome.shift, last));
}

/// The shifts and the modifiers of terrain and of combat-modifiers add up. Of the factors, the best one counts.
Outcome resolve(const Charts &charts, const Combat &combat, int roll)
{
    Outcome outcome{.shift = combat.shift, .modifier = combat.extra};
    const auto apply = [&](const Charts::Influence &influence) {
        outcome.shift += influence.shift;
        outcome.modifier += influence.modifier.value;
        if (!combat.isMultiplied)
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
    findColumn(charts, combat, countOf(charts.headings, isReached), outcome);
    if (outcome.hasNoEffect)
        return outcome;
    const Charts::Results &table = charts.tables[combat.table];
    outcome.row = table.rowFor(roll + outcome.modifier);
    outcome.effect = table.effectOf(outcome.row, outcome.column);
    return outcome;
}
} // namespace hexmuster::custom
