#include "games/custom/charts.h"

#include "games/custom/owngame.h"

#include <QRegularExpression>

namespace hexmuster::custom {
namespace {
std::optional<Charts::Heading> readOdds(const QString &header)
{
    static const QRegularExpression form(
        "^([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?(?:[-–:/]|to) ?([0-9]{1,3}(?:[.,][0-9]{1,2})?)$");
    const QRegularExpressionMatch match = form.match(header);
    const auto hundredths = [&](int part) {
        return qRound64(match.captured(part).replace(',', '.').toDouble() * 100);
    };
    return hundredths(2) > 0 ? std::optional(Charts::Heading{header, hundredths(1), hundredths(2)}) : std::nullopt;
}
} // namespace

Charts::Charts(const Ruleset &bound) : rules(bound)
{
    const SourcedTable &game = rules.table("game");
    const auto within = [&](const QString &column, Range range) {
        return qBound(range.lowest, option(game, column).number().value_or(0), range.highest);
    };
    dice = within("dice", diceRange);
    faces = {within("die_low", faceRange), qMax(within("die_low", faceRange), within("die_high", faceRange))};
    forbidsWorseOdds = option(game, "worse_odds").text() == "forbidden";
    for (const SourcedRow &row : rules.table("terrain").rows())
        terrain.append({row.value("shift").value, row.value("modifier"), row.value("defense_factor").value,
                        isProhibited(row.cell("shift"))});
    for (const SourcedRow &row : rules.table("combat-modifiers").rows())
        ticks.append({.shift = row.value("shift").value,
                      .modifier = row.value("modifier"),
                      .when = Circumstance(circumstanceWords().indexOf(row.text("when")))});
    readResults();
}

void Charts::readResults()
{
    QMap<int, SourcedRow> rows;
    const SourcedTable &table = rules.table("combat-results");
    readHeadings(table.schema());
    for (const SourcedRow &row : table.rows()) {
        const int roll = row.value("roll").value;
        if (rows.contains(roll))
            complain(
                fill(
                    Tr::tr("combat-results has more than one row for a roll of %1; every roll needs exactly one."),
                    roll),
                row.index(), "roll");
        rows.insert(roll, row);
        QList<int> &found = effects[roll] = {};
        const auto unknown = std::ranges::find_if(columns, [&](const Heading &column) {
            const std::optional<SourcedRow> effect = rules.table("combat-effects").find(row.text(column.name));
            found.append(effect ? effect->index() : -1);
            return !effect;
        });
        if (unknown != columns.end())
            complain(fill(Tr::tr("combat-results has %1 for a roll of %2 in column %3; it needs a code from "
                                 "combat-effects."),
                          inQuotes(row.text(unknown->name)), roll, unknown->name),
                     row.index(), unknown->name,
                     row.cell(unknown->name).isEmpty() ? &checks::tableGap : &checks::unknownReference);
    }
    for (const auto &[roll, row] : rows.asKeyValueRange()) {
        if (roll < rows.lastKey() && !rows.contains(roll + 1))
            complain(fill(Tr::tr("combat-results has no row for a roll of %1; every roll needs exactly one."),
                          roll + 1),
                     row.index(), "roll");
    }
    if (rows.isEmpty() || table.schema().columns.size() < 2)
        complain(Tr::tr("combat-results is empty; it needs a row and a column."), 0, "roll");
}

void Charts::readHeadings(const TableSchema &schema)
{
    isByOdds = !parseWholeNumber(schema.columns.value(1).key);
    for (const Column &column : schema.columns.mid(1)) {
        const std::optional<int> difference = parseWholeNumber(column.key);
        if (const std::optional<Heading> odds = readOdds(column.key);
            isByOdds ? odds.has_value() : difference.has_value())
            columns.append(isByOdds ? *odds : Heading{column.key, *difference});
        else
            complain(fill(Tr::tr("combat-results has a column %1; name all columns as odds, such as 3-2, or all "
                                 "as differences, such as +2."),
                          inQuotes(column.key)),
                     0, column.key);
    }
    std::ranges::stable_sort(
        columns, [](const Heading &a, const Heading &b) { return a.attack * b.defense < b.attack * a.defense; });
}

void Charts::complain(const QString &message, int row, const QString &column, const Check *check)
{
    faults.append({.check = check, .message = message, .cell = CellAddress{"combat-results", row, column}});
}

QList<Problem> checkCombatTable(const Charts &charts)
{

    QList<Problem> problems = charts.faults;
    const Range rolls{charts.dice * charts.faces.lowest, charts.dice * charts.faces.highest};
    if (problems.isEmpty() &&
        (rolls.lowest < charts.effects.firstKey() || rolls.highest > charts.effects.lastKey()))
        problems.append(
            {.check = &rollsCovered,
             .message = fill(Tr::tr("The dice give %1 to %2, but combat-results has rows for %3 to "
                                    "%4; the other rolls are read on its first or last row."),
                             rolls.lowest, rolls.highest, charts.effects.firstKey(), charts.effects.lastKey()),
             .cell = CellAddress{"game", 0, "dice"}});
    return problems;
}
QStringList tickKeys(const Ruleset &rules)
{
    const QStringList others{"attack", "defense", "terrain", "shift", "extra", "roll", "from", "to", ""};
    QStringList keys;
    for (const SourcedRow &row : rules.table("combat-modifiers").rows()) {
        const QString key = slugOf(row.text("name"));
        keys.append(others.contains(key) || keys.contains(key) ? fill("modifier-%1", row.index() + 1) : key);
    }
    return keys;
}

} // namespace hexmuster::custom
