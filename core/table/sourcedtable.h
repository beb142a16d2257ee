#pragma once
#include "base/text.h"
#include "table/table.h"

#include <QHash>

namespace hexmuster {

class SourcedTable;

/// One row of a SourcedTable, valid for as long as the table.
class SourcedRow {
public:
    SourcedRow(const SourcedTable &table, int row) : mTable(&table), mRow(row) {}

    int index() const { return mRow; }
    Cell cell(const QString &column) const;
    QString text(const QString &column) const { return cell(column).text(); }
    /// The text as a player reads it, in their language.
    QString label(const QString &column) const { return spoken(text(column)); }
    bool flag(const QString &column) const { return text(column) == "yes"; }
    Source source(const QString &column) const;
    /// 0 where the cell holds no number.
    SourcedValue value(const QString &column) const { return {cell(column).number().value_or(0), source(column)}; }

private:
    const SourcedTable *mTable;
    int mRow;
};

/// A rules table beside its built-in original, from which each value gets its source.
class SourcedTable {
public:
    SourcedTable() = default;
    SourcedTable(Table current, Table builtIn);

    const Table &table() const { return mCurrent; }
    const Table &builtIn() const { return mBuiltIn; }
    const TableSchema &schema() const { return mCurrent.schema; }
    QList<SourcedRow> rows() const;
    /// The first row with this key, in any letter case.
    std::optional<SourcedRow> find(const QString &key) const;

    /// The built-in row with the same key, or -1 for an added row.
    int builtInRow(int row) const { return mBuiltInRows.at(row); }
    Cell builtInCell(int row, int column) const;
    Source source(int row, int column) const;
    bool isEdited(int row) const;
    /// The cell, or in a source column the row's source.
    Cell shownCell(int row, int column) const;

    /// The value in a table of settings; the built-in one if it was removed or emptied.
    SourcedValue setting(const QString &id) const;
    /// A value in a table of modifiers; 0 if its row was removed.
    SourcedValue modifier(const QString &id, const QString &column = "value") const;

private:
    Table mCurrent;
    Table mBuiltIn;
    QList<int> mBuiltInRows;
    QHash<QString, int> mRowsByKey;
};
} // namespace hexmuster
