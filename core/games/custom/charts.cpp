#include "games/custom/charts.h"

#include "games/custom/owngame.h"
#include "games/schemaparts.h"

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

} // namespace

Charts::Effect BoundCharts::effectOf(const SourcedRow &row)
{
    bool isSaid = false;
    bool isRead = true;
    const auto amount = [&](const QString &column) {
        const Cell cell = row.cell(column);
        const QString word = folded(cell.text());
        isSaid = isSaid || !cell.isEmpty();
        isRead = isRead && (cell.number() || QStringList{"", "all", "match", "yes", "no"}.contains(word));
        if (word == "all")
            return allSteps;
        return word == "yes" ? 1 : qBound(0, cell.number().value_or(0), longestRetreat);
    };
    const auto markIn = [&](const QString &column) {
        const QString name = row.text(column).simplified();
        if (name.isEmpty())
            return MarkId();
        isSaid = true;
        const qsizetype index = std::ranges::find(marks, folded(name), folded) - marks.begin();
        if (index == marks.size())
            marks.append(name);
        return index < mostMarks ? MarkId(index) : none;
    };
    const auto effectOn = [&](const QString &party) {
        return Charts::PartyEffect{amount(party + "_losses"), qMin(longestRetreat, amount(party + "_retreat")),
                                   amount(party + "_advance") > 0, row.text(party + "_losses") == "match",
                                   markIn(party + "_mark")};
    };
    Charts::Effect effect{effectOn("attacker"), effectOn("defender")};
    effect.isAsked = !isSaid || !isRead;
    return effect;
}

Charts::Phase phaseOf(const SourcedRow &row)
{
    const auto word = [&](const QString &column, const QStringList &words) {
        return words.indexOf(folded(row.cell(column).text())) + 1;
    };
    return {Actor(word("side", {"first", "second", "both"})), Allows(word("allows", allowsWords()))};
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
    const auto choice = [&](const QString &column) {
        const TableSchema &schema = game.builtIn().schema;
        return int(qMax(0, schema.columns.at(schema.column(column)).words.indexOf(word(column))));
    };
    worseOdds = WorseOdds(choice("worse_odds"));
    zones = Zones(choice("zones"));
    if (option(game, "zone_entry").number())
        zoneEntryCost = within("zone_entry", schema::distanceRange);
    zoneMoves = ZoneMoves(choice("zone_moves"));
    arrivesInZones = word("arrive_in_zones") != "no";
    mostUnits = option(game, "stacking").number().value_or(0);
    hasMinimumMove = word("minimum_move") != "no";
    overrunCost = within("overrun_cost", schema::distanceRange);
    losesLoneLeaders = word("lone_leader") != "escapes";

    mustAttack = MustAttack(choice("must_attack"));
    defendsOnce = word("defends") == "once";
    // A unit that has to take on all its neighbours must be able to.
    attacksSeveralHexes = word("several_hexes") == "yes" || mustAttack == MustAttack::IfAttacking;
    declaresFirst = word("declare_first") == "yes";
    lowersOdds = word("lower_odds") == "yes";
    choosesTable = word("choose_table") == "yes";

    ownerChoosesLosses = word("chooser") != "opponent";
    ownerChoosesRetreats =
        word("retreat_chooser").isEmpty() ? ownerChoosesLosses : word("retreat_chooser") == "owner";
    retreatsAway = word("retreats") != "anywhere";
    retreatZones = RetreatZones(choice("retreat_zones"));
    overstack = Overstack(choice("overstack"));
    advance = Advance(choice("advance"));
}

void BoundCharts::readResults()
{
    const SourcedTable &table = rules.table("combat-results");
    readHeadings(table.schema());
    QList<QList<SourcedRow>> parts;
    for (const SourcedRow &row : table.rows()) {
        const QString name = row.text("table").simplified();
        const qsizetype part = std::ranges::find(tableNames, folded(name), folded) - tableNames.begin();
        if (part == tableNames.size()) {
            tableNames.append(name);
            parts.emplaceBack();
        }
        parts[part].append(row);
    }
    if (const qsizetype nameless = tableNames.indexOf(QString()); nameless >= 0 && parts.size() > 1)
        complain(Tr::tr("combat-results has several tables, so each row needs the name of its table."),
                 parts.at(nameless).first().index(), "table");
    for (const QList<SourcedRow> &rows : std::as_const(parts))
        readTable(rows, parts.size() > 1);
    if (parts.isEmpty() || anyOf(tables, [](const Results &each) { return each.columns.empty(); }))
        complain(Tr::tr("combat-results is empty; it needs a row and a column."), 0, "roll");
}

/// One of several has only the columns in which it has entries.
void BoundCharts::readTable(const QList<SourcedRow> &rows, bool isOneOfSeveral)
{
    Results &results = tables[tables.append({})];
    for (const OddsId odds : headings.ids()) {
        if (!isOneOfSeveral ||
            anyOf(rows, [&](const SourcedRow &row) { return !row.cell(columnNames.at(odds.index())).isEmpty(); }))
            results.columns.push_back(odds);
    }
    QMap<int, SourcedRow> byRoll;
    for (const SourcedRow &row : rows) {
        const int roll = row.value("roll").value;
        if (byRoll.contains(roll))
            complain(
                fill(
                    Tr::tr("combat-results has more than one row for a roll of %1; every roll needs exactly one."),
                    roll),
                row.index(), "roll");
        byRoll.insert(roll, row);
        std::vector<EffectId> &found = results.rows[roll] = {};
        QString unknown;
        for (const OddsId odds : results.columns) {
            const QString &column = columnNames.at(odds.index());
            const std::optional<SourcedRow> effect = rules.table("combat-effects").find(row.text(column));
            found.push_back(effect ? EffectId(effect->index()) : none);
            if (!effect && unknown.isEmpty())
                unknown = column;
        }
        if (!unknown.isEmpty())
            complain(fill(Tr::tr("combat-results has %1 for a roll of %2 in column %3; it needs a code from "
                                 "combat-effects."),
                          inQuotes(row.text(unknown)), roll, unknown),
                     row.index(), unknown,
                     row.cell(unknown).isEmpty() ? &checks::tableGap : &checks::unknownReference);
    }
    for (const auto &[roll, row] : byRoll.asKeyValueRange()) {
        if (roll < byRoll.lastKey() && !byRoll.contains(roll + 1))
            complain(fill(Tr::tr("combat-results has no row for a roll of %1; every roll needs exactly one."),
                          roll + 1),
                     row.index(), "roll");
    }
}

void BoundCharts::readHeadings(const TableSchema &schema)
{
    QList<Column> all = schema.columns.mid(1);
    all.removeIf([](const Column &column) { return column.key == "table"; });
    isByOdds = !parseWholeNumber(all.value(0).key);
    QList<std::pair<Heading, QString>> named;
    for (const Column &column : std::as_const(all)) {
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
        headings.append(heading);
        columnNames.append(name);
    }
}

void BoundCharts::complain(const QString &message, int row, const QString &column, const Check *check)
{
    faults.append({.check = check, .message = message, .cell = CellAddress{"combat-results", row, column}});
}

QList<Problem> checkCombatTable(const BoundCharts &charts)
{

    if (!charts.faults.isEmpty())
        return charts.faults;
    const Range rolls{charts.dice.count * charts.dice.faces.lowest, charts.dice.count * charts.dice.faces.highest};
    for (const Charts::Results &table : charts.tables) {
        const Range rows = rowsOf(table);
        if (!rows.contains(rolls.lowest) || !rows.contains(rolls.highest))
            return {{.check = &rollsCovered,
                     .message = fill(Tr::tr("The dice give %1 to %2, but combat-results has rows for %3 to "
                                            "%4; the other rolls are read on its first or last row."),
                                     rolls.lowest, rolls.highest, rows.lowest, rows.highest),
                     .cell = CellAddress{"game", 0, "dice"}}};
    }
    return {};
}

QStringList tickKeys(const Ruleset &rules)
{
    const QStringList others{"attack", "defense", "terrain", "shift",   "extra",      "roll", "from",
                             "to",     afarKey,   "table",   "at-most", "multiplied", ""};
    QStringList keys;
    for (const SourcedRow &row : rules.table("combat-modifiers").rows()) {
        const QString key = slugOf(row.text("name"));
        keys.append(others.contains(key) || keys.contains(key) ? fill("modifier-%1", row.index() + 1) : key);
    }
    return keys;
}

} // namespace hexmuster::custom
