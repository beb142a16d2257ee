#include "games/custom/resultstable.h"

#include <QRegularExpression>

namespace hexmuster::custom {
namespace {
std::optional<ResultsTable::Heading> readOdds(const QString &header)
{
    static const QRegularExpression form(
        "^([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?(?:[-–:/]|to) ?([0-9]{1,3}(?:[.,][0-9]{1,2})?)$");
    const QRegularExpressionMatch match = form.match(header);
    const auto hundredths = [&](int part) {
        return qRound64(match.captured(part).replace(',', '.').toDouble() * 100);
    };
    return hundredths(2) > 0 ? std::optional(ResultsTable::Heading{header, hundredths(1), hundredths(2)})
                             : std::nullopt;
}
} // namespace

ResultsTable::ResultsTable(const Ruleset &rules)
{
    const RuleTable &table = rules.table("combat-results");
    readHeadings(table.schema());
    for (const RuleRow &row : table.rows()) {
        const int roll = row.value("roll").value;
        if (rows.contains(roll))
            complain(
                fill(
                    Tr::tr("combat-results has more than one row for a roll of %1; every roll needs exactly one."),
                    roll),
                row.index(), "roll");
        rows.insert(roll, row);
        const auto unknown = std::ranges::find_if(columns, [&](const Heading &column) {
            return !rules.table("combat-effects").find(row.text(column.name));
        });
        if (unknown != columns.end())
            complain(fill(Tr::tr("combat-results has %1 for a roll of %2 in column %3; it needs a code from "
                                 "combat-effects."),
                          inQuotes(row.text(unknown->name)), roll, unknown->name),
                     row.index(), unknown->name,
                     row.cell(unknown->name).isEmpty() ? Rule::TableGap : Rule::UnknownReference);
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

void ResultsTable::readHeadings(const TableSchema &schema)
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

void ResultsTable::complain(const QString &message, int row, const QString &column, Rule rule)
{
    problems.append({.rule = rule, .message = message, .cell = CellAddress{"combat-results", row, column}});
}

int ResultsTable::columnFor(qint64 attack, qint64 defense) const
{
    return int(std::ranges::count_if(columns,
                                     [&](const Heading &column) {
                                         return isByOdds ? attack * column.defense >= column.attack * defense
                                                         : attack - defense >= column.attack;
                                     })) -
           1;
}
} // namespace hexmuster::custom
