#include "games/custom/combat.h"
#include "ruleset/aidparts.h"

namespace hexmuster::custom {
void findColumn(const Charts &charts, int reached, Outcome &outcome)
{
    outcome.isTooWeak = charts.forbidsWorseOdds && reached + qMax(outcome.shift, 0) <= 0;
    outcome.column = qBound(0, reached - 1 + outcome.shift, int(charts.columns.size()) - 1);
}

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
    findColumn(charts, int(std::ranges::count_if(charts.columns, isReached)), outcome);
    outcome.row = rowFor(charts, roll + outcome.modifier);
    outcome.effect = charts.effects.find(outcome.row)->at(outcome.column);
    return outcome;
}
void readContacts(const Charts &charts, std::span<const Contact> contacts, const Defenders &defenders,
                  Combat &combat)
{
    combat.terrain = contacts.front().terrain;
    Aspect aspect = Aspect::Front;
    bool isBetween = false;
    for (const Contact &contact : contacts) {
        combat.terrain.removeIf([&](const Terrain *each) {
            return each->kind == TerrainKind::Hexside && !(contact.side && contact.terrain.contains(each));
        });
        if (contact.side && defenders.facing)
            aspect = qMax(aspect, aspectAt(defenders.facing->hoursTo(*contact.side)));
        isBetween = isBetween ||
                    (contact.side && std::ranges::count(contacts, contact.side->opposite(), &Contact::side) > 0);
    }
    const auto adjacent =
        std::ranges::count_if(contacts, [](const Contact &contact) { return contact.side.has_value(); });
    // In the order of Circumstance.
    const std::array holds{aspect == Aspect::Flank,
                           aspect == Aspect::Rear,
                           std::ranges::any_of(contacts, &Contact::hasLeader),
                           defenders.hasLeader,
                           isBetween,
                           adjacent > 1,
                           adjacent == 0,
                           true,
                           false};
    for (int tick = 0; tick < charts.ticks.size(); ++tick) {
        if (const Circumstance when = charts.ticks.at(tick).when;
            when != Circumstance::Asked && holds.at(size_t(when)))
            combat.ticks.append(tick);
    }
}

AidValues valuesOf(const Charts &charts, const Combat &combat)
{
    AidValues values{{"attack", asText(combat.attack)},
                     {"defense", asText(combat.defense)},
                     {"terrain", terrainValue(combat.terrain)}};
    const QStringList keys = tickKeys(charts.rules);
    for (const int tick : combat.ticks)
        values.insert(keys.at(tick), "yes");
    return values;
}

} // namespace hexmuster::custom
