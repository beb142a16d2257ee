#include "check/checks.h"

namespace hexmuster {
namespace {
QList<Problem> checkRanges(const SourcedTable &table)
{
    QList<Problem> problems;
    const TableSchema &schema = table.schema();
    for (const SourcedRow &row : table.rows()) {
        for (const Column &column : schema.columns) {
            const std::optional<int> value = row.cell(column.key).number();
            if (!value || !column.range || column.range->contains(*value))
                continue;
            const QString subject = fill(Tr::tr("Row %1 (%2) of %3"), row.index() + 1,
                                         row.text(schema.keyColumns.first()), schema.name);
            problems.append({.check = &checks::valueRange,
                             .message = outOfRangeMessage(subject, column, *value),
                             .cell = CellAddress{schema.name, row.index(), column.key}});
        }
    }
    return problems;
}

QString describeTotals(Range run)
{
    if (run.lowest == INT_MIN)
        return run.highest == INT_MAX ? Tr::tr("every total") : fill(Tr::tr("totals of %1 or less"), run.highest);
    if (run.highest == INT_MAX)
        return fill(Tr::tr("totals of %1 or more"), run.lowest);
    return run.lowest == run.highest ? fill(Tr::tr("a total of %1"), run.lowest)
                                     : fill(Tr::tr("totals of %1 to %2"), run.lowest, run.highest);
}

QList<Problem> checkBands(const SourcedTable &table, Range totals)
{
    // The number of results changes only where a band begins or has just ended.
    struct Boundary {
        int opened = 0;
        int row = -1;
    };
    QMap<qint64, Boundary> boundaries{{totals.lowest, {}}, {totals.highest + qint64(1), {}}};
    for (const SourcedRow &row : table.rows()) {
        const qint64 from = qMax(totals.lowest, row.cell("from").number().value_or(INT_MIN));
        const qint64 to = qMin(totals.highest, row.cell("to").number().value_or(INT_MAX));
        if (from > to)
            continue;
        boundaries[from] = {boundaries[from].opened + 1, row.index()};
        boundaries[to + 1] = {boundaries[to + 1].opened - 1, row.index()};
    }

    QList<Problem> problems;
    int results = 0;
    for (auto boundary = boundaries.cbegin(); std::next(boundary) != boundaries.cend(); ++boundary) {
        results += boundary->opened;
        if (results == 1)
            continue;
        const QString run = describeTotals({int(boundary.key()), int(std::next(boundary).key() - 1)});
        const QString text = results == 0
                                 ? Tr::tr("%1 has no result for %2; every total needs exactly one.")
                                 : Tr::tr("%1 has more than one result for %2; every total needs exactly one.");
        problems.append(
            {.check = &checks::tableGap,
             .message = fill(text, table.schema().name, run),
             .cell = CellAddress{table.schema().name, qMax(0, boundary->row), results == 0 ? "to" : "from"}});
    }
    return problems;
}
} // namespace

QList<Problem> checkRuleTables(const Ruleset &rules)
{
    QList<Problem> problems = rules.checkTables();
    for (const SourcedTable &table : rules.tables()) {
        problems += checkRanges(table);
        if (table.schema().totals)
            problems += checkBands(table, *table.schema().totals);
    }
    return problems;
}
} // namespace hexmuster
