#include "games/dawn_of_battle/combat.h"
#include "ruleset/aidparts.h"

namespace hexmuster::dawn {
Rung rungOf(const QString &text)
{
    return text.isEmpty() ? Rung() : Rung{text.front().toLatin1(), parseWholeNumber(text.mid(1))};
}

Charts::Charts(const Ruleset &bound) : rules(bound)
{
    const SourcedTable &matrix = rules.table("clash-of-shields");
    const QStringList attackers = matrix.schema().columnKeys().mid(1);
    for (const SourcedRow &row : matrix.rows()) {
        clashes.emplaceBack();
        for (const QString &attacker : attackers)
            clashes.last().append({row.value(attacker), row.text(attacker) == "E"});
    }
    for (const UnitType &type : rules.types()) {
        const std::optional<SourcedRow> row = matrix.find(type.code);
        rows.append(row ? row->index() : -1);
        const auto column = std::ranges::find(attackers, folded(type.code), folded);
        columns.append(column == attackers.end() ? -1 : int(column - attackers.begin()));
    }
    for (const SourcedRow &row : rules.table("terrain").rows())
        terrain.append({row.value("melee_shift"), isProhibited(row.cell("melee_shift"))});
    for (const char *id : vectorIds)
        vectors.append({"vectors", id, rules.table("vectors").modifier(id, "shift")});
    for (const SourcedRow &card : rules.table("action-cards").rows()) {
        Ladder &ladder = cards.emplaceBack();
        for (int row = -ladderEnd; row <= ladderEnd; ++row)
            ladder.at(row + ladderEnd) = rungOf(card.text(signedText(row)));
    }
}

const Charts::Shift *Charts::clash(const UnitType &attacker, const UnitType &defender) const
{
    const int column = columns.at(attacker.row.index());
    const int row = rows.at(defender.row.index());
    return column < 0 || row < 0 ? nullptr : &clashes.at(row).at(column);
}

Effect effectOf(char letter, bool isDisrupted)
{
    if (letter == 'm')
        return Effect::MoraleCheck;
    if (letter == 'E' || (letter == 'D' && isDisrupted))
        return Effect::Eliminated;
    return letter == 0 || isDisrupted ? Effect::None : Effect::Disrupted;
}

int rowFor(const Charts &charts, int sum)
{
    // The cards have no rows past their ends, whatever the limits say.
    return qBound(-ladderEnd, qMax(charts.bottom.value, qMin(sum, charts.top.value)), ladderEnd);
}

Outcome resolve(const Charts &charts, const Melee &melee, const Ladder &card)
{
    Outcome outcome;
    outcome.clash = charts.clash(melee.attacker, melee.defender);
    for (const Terrain *terrain : melee.terrain) {
        if (!outcome.barredBy && charts.terrain.at(terrain->row.index()).isWord)
            outcome.barredBy = terrain;
    }
    if (!outcome.clash || outcome.barredBy)
        return outcome;
    outcome.rung = {'E'};
    if (!outcome.clash->isWord) {
        Modifiers &sum = outcome.modifiers;
        sum.begin({"clash-of-shields", "shift", *outcome.clash});
        sum.begin({"melee", "attack", {melee.attack, Source::Assumed}});
        sum.begin({"melee", "defense", {-melee.defense, Source::Assumed}});
        sum.add(charts.vectors.at(int(melee.vector)));
        for (const Terrain *terrain : melee.terrain)
            sum.add({"terrain", "", charts.terrain.at(terrain->row.index()), 1, terrain});
        sum.add({"melee", "shift", {melee.shift, Source::Assumed}});
        outcome.sum = sum.total;
        const int row = rowFor(charts, sum.total);
        sum.add({"melee", "held", {row - sum.total, qMax(charts.top.source, charts.bottom.source)}});
        outcome.rung = card.at(row + ladderEnd);
    }
    outcome.effect = effectOf(outcome.rung.letter, melee.isDisrupted);
    return outcome;
}
AidValues valuesOf(const Melee &melee)
{
    return {{"attacker", melee.attacker.code},
            {"defender", melee.defender.code},
            {"attacker-strength", asText(melee.attack)},
            {"defender-strength", asText(melee.defense)},
            {"defender-status", melee.isDisrupted ? "disrupted" : "good"},
            {"vector", vectorIds.at(int(melee.vector))},
            {"terrain", terrainValue(melee.terrain)}};
}

Withdrawal withdrawalOf(const UnitType &unit, const UnitType &enemy)
{
    const auto isMounted = [](const UnitType &type) { return type.arm == "cavalry" || type.arm == "elephant"; };
    return unit.row.text("size") != "light"    ? Withdrawal::NotLight
           : enemy.row.text("size") == "light" ? Withdrawal::FromLight
           : !isMounted(enemy)                 ? Withdrawal::FromInfantry
           : isMounted(unit)                   ? Withdrawal::CavalryFromCavalry
                                               : Withdrawal::InfantryFromCavalry;
}

Elephant after(Temper temper, Elephant elephant)
{
    if (temper == Temper::Balks)
        elephant.marker = elephant.marker == Marker::None ? Marker::Yellow : Marker::Red;
    else if (temper == Temper::Frightened)
        elephant = {Marker::Red, elephant.isDisrupted || elephant.marker == Marker::Red};
    return elephant;
}

} // namespace hexmuster::dawn
