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
    return hundredths(2) > 0 ? std::optional(Charts::Heading{hundredths(1), hundredths(2)}) : std::nullopt;
}

Charts::Effect effectOf(const SourcedRow &row)
{
    bool isSaid = false;
    bool isRead = true;
    const auto amount = [&](const QString &column) {
        const Cell cell = row.cell(column);
        const QString word = folded(cell.text());
        isSaid = isSaid || !cell.isEmpty();
        isRead = isRead && (cell.number() || QStringList{"", "all", "yes", "no"}.contains(word));
        if (word == "all")
            return allSteps;
        return word == "yes" ? 1 : qBound(0, cell.number().value_or(0), longestRetreat);
    };
    const auto effectOn = [&](const QString &party) {
        return Charts::PartyEffect{amount(party + "_losses"), qMin(longestRetreat, amount(party + "_retreat")),
                                   amount(party + "_advance") > 0};
    };
    Charts::Effect effect{effectOn("attacker"), effectOn("defender")};
    effect.isAsked = !isSaid || !isRead;
    return effect;
}
} // namespace

Charts::Phase phaseOf(const SourcedRow &row)
{
    const auto word = [&](const QString &column, const QStringList &words) {
        return words.indexOf(folded(row.cell(column).text())) + 1;
    };
    return {Actor(word("side", {"first", "second", "both"})),
            Allows(word("allows", {"nothing", "move", "attack", "move-attack"}))};
}

BoundCharts::BoundCharts(const Ruleset &bound) : rules(bound)
{
    readOptions();
    for (const SourcedRow &row : rules.table("sequence-of-play").rows())
        phases.push_back(phaseOf(row));
    for (const SourcedRow &row : rules.table("combat-effects").rows())
        effects.append(effectOf(row));
    for (const SourcedRow &row : rules.table("terrain").rows())
        terrain.append({row.value("shift").value, row.value("modifier"), row.value("defense_factor").value,
                        isProhibited(row.cell("shift"))});
    for (const SourcedRow &row : rules.table("combat-modifiers").rows())
        modifiers.append({.shift = row.value("shift").value,
                          .modifier = row.value("modifier"),
                          .when = Circumstance(circumstanceWords().indexOf(row.text("when")) + 1)});
    readResults();
}

void BoundCharts::readOptions()
{
    const SourcedTable &game = rules.table("game");
    const auto word = [&](const QString &column) { return folded(option(game, column).text()); };
    const auto within = [&](const QString &column, Range range) {
        return qBound(range.lowest, option(game, column).number().value_or(0), range.highest);
    };
    const int lowest = within("die_low", faceRange);
    dice = {{lowest, qMax(lowest, within("die_high", faceRange))}, within("dice", diceRange)};
    forbidsWorseOdds = word("worse_odds") == "forbidden";
    zones = Zones(qMax(0, QStringList{"none", "front", "all"}.indexOf(word("zones"))));
    mostUnits = option(game, "stacking").number().value_or(0);
    retreatsAway = word("retreats") != "anywhere";
    mayOverstack = word("overstack") == "yes";
    ownerChooses = word("chooser") != "opponent";
    hasMinimumMove = word("minimum_move") != "no";
    losesLoneLeaders = word("lone_leader") != "escapes";
}

void BoundCharts::readResults()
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
        std::vector<EffectId> &found = results[roll] = {};
        for (const QString &column : std::as_const(columnNames)) {
            const std::optional<SourcedRow> effect = rules.table("combat-effects").find(row.text(column));
            found.push_back(effect ? EffectId(effect->index()) : none);
        }
        const QString unknown = columnNames.value(std::ranges::find(found, EffectId()) - found.begin());
        if (!unknown.isEmpty())
            complain(fill(Tr::tr("combat-results has %1 for a roll of %2 in column %3; it needs a code from "
                                 "combat-effects."),
                          inQuotes(row.text(unknown)), roll, unknown),
                     row.index(), unknown,
                     row.cell(unknown).isEmpty() ? &checks::tableGap : &checks::unknownReference);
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

void BoundCharts::readHeadings(const TableSchema &schema)
{
    isByOdds = !parseWholeNumber(schema.columns.value(1).key);
    QList<std::pair<Heading, QString>> named;
    for (const Column &column : schema.columns.mid(1)) {
        const std::optional<int> difference = parseWholeNumber(column.key);
        const std::optional<Heading> odds = readOdds(column.key);
        if (isByOdds && odds)
            named.append({*odds, column.key});
        else if (!isByOdds && difference)
            named.append({{*difference}, column.key});
        else
            complain(fill(Tr::tr("combat-results has a column %1; name all columns as odds, such as 3-2, or all "
                                 "as differences, such as +2."),
                          inQuotes(column.key)),
                     0, column.key);
    }
    const auto isWorse = [](const Heading &a, const Heading &b) {
        return a.attack * b.defense < b.attack * a.defense;
    };
    std::ranges::stable_sort(named, isWorse, &std::pair<Heading, QString>::first);
    for (const auto &[heading, name] : std::as_const(named)) {
        columns.push_back(heading);
        columnNames.append(name);
    }
}

void BoundCharts::complain(const QString &message, int row, const QString &column, const Check *check)
{
    faults.append({.check = check, .message = message, .cell = CellAddress{"combat-results", row, column}});
}

QList<Problem> checkCombatTable(const BoundCharts &charts)
{

    QList<Problem> problems = charts.faults;
    if (!problems.isEmpty())
        return problems;
    const Range rolls{charts.dice.count * charts.dice.faces.lowest, charts.dice.count * charts.dice.faces.highest};
    const Range rows = rowsOf(charts);
    if (!rows.contains(rolls.lowest) || !rows.contains(rolls.highest))
        problems.append({.check = &rollsCovered,
                         .message = fill(Tr::tr("The dice give %1 to %2, but combat-results has rows for %3 to "
                                                "%4; the other rolls are read on its first or last row."),
                                         rolls.lowest, rolls.highest, rows.lowest, rows.highest),
                         .cell = CellAddress{"game", 0, "dice"}});
    return problems;
}
QStringList tickKeys(const Ruleset &rules)
{
    const QStringList others{"attack", "defense", "terrain", "shift", "extra", "roll", "from", "to", afarKey, ""};
    QStringList keys;
    for (const SourcedRow &row : rules.table("combat-modifiers").rows()) {
        const QString key = slugOf(row.text("name"));
        keys.append(others.contains(key) || keys.contains(key) ? fill("modifier-%1", row.index() + 1) : key);
    }
    return keys;
}

} // namespace hexmuster::custom
