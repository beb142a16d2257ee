#pragma once

#include "model/scenario.h"

namespace hexmuster {

// Giving rows their ids. Each function numbers those that have none from `last` on, and leaves `last` at the
// highest. An id has to be unique only within its table and that table's variants.

inline void noteRowId(RowId id, RowId &last)
{
    if (!isBuiltIn(id))
        last = std::max(last, id);
}

template <class Record>
void numberRecords(QList<Record> &records, RowId &last)
{
    for (const Record &record : std::as_const(records))
        noteRowId(record.rowId, last);
    for (qsizetype row = 0; row < records.size(); ++row) {
        if (records.at(row).rowId == noRow)
            records[row].rowId = last = nextRowId(last);
    }
}

void numberRules(RuleTables &tables, RowId &last);
/// A paragraph that was moved or reworded keeps its id.
void numberParagraphs(Briefing &briefing, RowId &last);
void numberRows(Scenario &scenario);

/// For each new paragraph, the old one that it continues, or -1.
QList<int> matchParagraphs(const QStringList &old, const QStringList &now);
/// The id of a row that a waiver can name; `noRow` in a table whose rows go by unit or hex.
RowId waivableRow(const Scenario &scenario, const QString &table, int row);

} // namespace hexmuster
