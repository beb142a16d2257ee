#pragma once
#include "model/fields.h"

#include <QSet>

namespace hexmuster {
// A list of records as its differences from another, and back.

/// What a TablePatch calls each record: its key and, after an equal one, its count.
template <class Record>
QStringList patchKeys(const QList<Record> &records, const RecordTable<Record> &table)
{
    QList<int> columns;
    for (const QString &key : table.schema.keyColumns)
        columns.append(table.schema.column(key));
    QStringList keys;
    QHash<QString, int> seen;
    for (const Record &record : records) {
        QStringList parts;
        for (const int column : std::as_const(columns))
            parts.append(folded(plainText(table.fields.at(column).get(record), {})));
        const QString key = parts.join('/');
        // No folded name has two spaces in a row.
        const int count = ++seen[key];
        keys.append(count == 1 ? key : key + "  " + asText(count));
    }
    return keys;
}

inline QString withoutCount(const QString &patchKey)
{
    return patchKey.left(patchKey.indexOf("  "));
}

template <class Record>
Cells differingCells(const Record &base, const Record &now, const RecordTable<Record> &table, bool isAdded = false)
{
    Cells cells;
    for (const Field<Record> &field : table.fields) {
        if (const Cell cell = field.get(now);
            field.column.kind != ColumnKind::Source && cell != (isAdded ? Cell() : field.get(base)))
            cells.insert(field.column.key, cell);
    }
    return cells;
}

/// `added` takes the records of `now` that the base lacks.
template <class Record>
TablePatch patchBetween(const QList<Record> &base, const QList<Record> &now, const RecordTable<Record> &table,
                        QList<Record> &added)
{
    if (base == now)
        return {};
    const QStringList baseKeys = patchKeys(base, table);
    const QStringList keys = patchKeys(now, table);
    QHash<QString, qsizetype> unmatched;
    for (qsizetype row = 0; row < base.size(); ++row)
        unmatched.insert(baseKeys.at(row), row);
    QSet<QString> addedKeys;
    for (const QString &key : keys) {
        if (!unmatched.contains(key))
            addedKeys.insert(withoutCount(key));
    }

    TablePatch patch;
    QList<qsizetype> places;
    for (qsizetype row = 0; row < now.size(); ++row) {
        const QString &key = keys.at(row);
        const Record &record = now.at(row);
        if (addedKeys.contains(withoutCount(key))) {
            places.append(base.size());
            added.append(record);
            patch.added.append(differingCells(record, record, table, true));
            continue;
        }
        places.append(unmatched.take(key));
        if (const Cells cells =
                record == base.at(places.last()) ? Cells() : differingCells(base.at(places.last()), record, table);
            !cells.isEmpty())
            patch.changed.insert(key, cells);
    }
    for (const QString &key : baseKeys) {
        if (unmatched.contains(key) && !addedKeys.contains(withoutCount(key)))
            patch.removed.append(key);
    }
    if (!std::ranges::is_sorted(places))
        patch.order = keys;
    return patch;
}

/// A cell for which the table no longer has a column, or no longer one of its kind, is left out.
template <class Record>
void layOver(Record &record, const Cells &cells, const RecordTable<Record> &table)
{
    for (const auto &[key, cell] : cells.asKeyValueRange()) {
        const int index = table.schema.column(key);
        if (index < 0)
            continue;
        const Column &column = table.schema.columns.at(index);
        if (const Result<Cell> read =
                column.isNumeric() && !cell.number() ? parseCell(cell.text(), column, {}) : cell)
            table.fields.at(index).set(record, *read);
    }
}

/// `blanks` has a record to fill for each row that the patch adds.
template <class Record>
QList<Record> patched(const QList<Record> &base, const TablePatch &patch, const RecordTable<Record> &table,
                      QList<Record> blanks)
{
    for (qsizetype i = 0; i < blanks.size(); ++i)
        layOver(blanks[i], patch.added.at(i), table);
    const QStringList addedKeys = patchKeys(blanks, table);
    const QSet<QString> replaced(addedKeys.begin(), addedKeys.end());
    const QSet<QString> removed(patch.removed.begin(), patch.removed.end());
    QHash<QString, qsizetype> places;
    for (const QString &key : patch.order)
        places.insert(key, places.size());

    // A row that has come to the base since stays behind the one that it follows there.
    QList<std::pair<qsizetype, Record>> rows;
    const auto take = [&](const QString &key, const Record &record) {
        rows.append({places.value(key, rows.isEmpty() ? -1 : rows.last().first), record});
    };
    const QStringList keys = patchKeys(base, table);
    for (qsizetype row = 0; row < base.size(); ++row) {
        if (removed.contains(keys.at(row)) || replaced.contains(withoutCount(keys.at(row))))
            continue;
        take(keys.at(row), base.at(row));
        layOver(rows.last().second, patch.changed.value(keys.at(row)), table);
    }
    for (qsizetype i = 0; i < blanks.size(); ++i)
        take(addedKeys.at(i), blanks.at(i));
    if (!places.isEmpty())
        std::ranges::stable_sort(rows, {}, &std::pair<qsizetype, Record>::first);

    QList<Record> records;
    for (const auto &row : std::as_const(rows))
        records.append(row.second);
    return records;
}
} // namespace hexmuster
