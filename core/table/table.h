#pragma once
#include "base/sizelimits.h"
#include "table/column.h"
#include "table/rowid.h"

#include <QHash>
#include <functional>

namespace hexmuster {
enum class TableTrait {
    OfCounters = 1 << 0,     ///< Each row is a unit: it has a counter, and takes defaults from its type.
    OfGround = 1 << 1,       ///< Each row is a hex, listed once and in the map's order.
    MakesKeys = 1 << 2,      ///< A row without a key is given one.
    TakesCopies = 1 << 3,    ///< An imported row can stand for several.
    HasSetUp = 1 << 4,       ///< Its rows are placed on the map, which an import can leave alone.
    NamedElsewhere = 1 << 5, ///< Other tables follow when a row is renamed.
    OneRow = 1 << 6,         ///< It always has one row, and no key.
    Shared = 1 << 7,         ///< It is the same in every variant.
    OfParagraphs = 1 << 8,   ///< Each row is a paragraph of a text.
};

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
    /// A matrix that is given this column holds several tables, and that is then part of a row's key.
    std::optional<Column> partColumn;
    bool isOwn = false; ///< Of a game of the user's own, so its values have no source to mark.

    QFlags<TableTrait> traits;
    qint64 mostRows = limits::jsonValues;
    QStringList rareRows; ///< The keys of those that even the game's own player aid leaves out.
    QStringList switches; ///< In a table of settings, the keys of those that are either on or off.

    bool is(TableTrait trait) const { return traits.testFlag(trait); }
    /// All of its columns but the first are the user's to name, add and remove.
    bool hasFreeColumns() const { return isMatrix && columnsFrom.isEmpty(); }
    QStringList columnKeys() const;
    /// Those that count towards the limit.
    qsizetype usersColumnCount() const;
    int column(const QString &key) const { return indexOfColumn(columns, key); }
    /// The column that this table makes of a header that it does not know.
    Column addedColumn(const QString &header) const;
    /// With the part's, if it has that column.
    QStringList allKeyColumns() const;
    /// The key cells in the form in which they are compared.
    QString keyOf(const Row &row) const;

    bool operator==(const TableSchema &) const = default;
};

/// The column with that key, or with that title in the editor; -1 if there is none.
int columnNamed(const TableSchema &schema, const QString &header);
/// Every spelling by which columnNamed() finds a column.
QHash<QString, int> columnsByHeader(const TableSchema &schema);
/// Refuses a name that a further column could not have.
Status checkColumnName(const TableSchema &schema, const QString &name);
Error tooManyColumns();
/// "Row 4, column strength: " and the fault.
QString cellFault(int rowNumber, const QString &column, const QString &fault);

struct Table {
    TableSchema schema;
    QList<Row> rows;     ///< Each has one cell for every column.
    QList<RowId> rowIds; ///< Of a rules table, one for each row.

    /// Empty if the table has no such column.
    Cell cell(int row, const QString &key) const { return rows.at(row).value(schema.column(key)); }
    int rowCount() const { return int(rows.size()); }
    void removeRowsIf(const std::function<bool(const Row &)> &goes);
    /// Gives it exactly these columns, which are defined as in `builtIn` or else are the user's own.
    void setColumns(const QStringList &keys, const TableSchema &builtIn);
    /// Removes the column if the name is empty.
    void renameColumn(int column, const QString &name, const TableSchema &builtIn);

    bool operator==(const Table &) const = default;
};
/// One of them must have that name.
const Table &tableNamed(const QList<Table> &tables, const QString &name);
} // namespace hexmuster
