#pragma once
#include "table/column.h"

namespace hexmuster {
/// What a table is, apart from its rows.
struct TableSchema {
    QString name;
    QString title;
    QString description;
    QList<Column> columns;
    QStringList keyColumns;      ///< Together they tell the rows apart.
    bool fixedRows = false;      ///< The rules look its rows up by key, so adding one would do nothing.
    bool isMatrix = false;       ///< Every further column is another one like its last.
    std::optional<Range> totals; ///< For a results table: the totals that its from and to columns must cover.

    QString columnsFrom;             ///< The rules table for each of whose rows this one has a column.
    std::optional<Column> addedLike; ///< What an added column is like, if not text.
    bool isOwn = false;              ///< Of a game of the user's own, so its values have no source to mark.

    /// All of its columns but the first are the user's to name, add and remove.
    bool hasFreeColumns() const { return isMatrix && columnsFrom.isEmpty(); }
    QStringList columnKeys() const;
    int column(const QString &key) const { return indexOfColumn(columns, key); }
    /// The column that this table makes of a header that it does not know.
    Column addedColumn(const QString &header) const;
    /// The key cells in the form in which they are compared.
    QString keyOf(const Row &row) const;

    bool operator==(const TableSchema &) const = default;
};

struct Table {
    TableSchema schema;
    QList<Row> rows; ///< Each has one cell for every column.

    /// Empty if the table has no such column.
    Cell cell(int row, const QString &key) const { return rows.at(row).value(schema.column(key)); }
    int rowCount() const { return int(rows.size()); }
    /// Gives it exactly these columns, which are defined as in `builtIn` or else are the user's own.
    void setColumns(const QStringList &keys, const TableSchema &builtIn);
    /// Removes the column if the name is empty.
    void renameColumn(int column, const QString &name, const TableSchema &builtIn);

    bool operator==(const Table &) const = default;
};
} // namespace hexmuster
