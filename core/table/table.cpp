#include "table/table.h"

namespace hexmuster {
Column TableSchema::addedColumn(const QString &header) const
{
    Column added = usersColumn(header);
    if (partColumn && headerKey(header) == headerKey(partColumn->key))
        return *partColumn;
    if (isMatrix || addedLike) {
        const Column &like = addedLike ? *addedLike : columns.last();
        added.kind = like.kind;
        added.range = like.range;
        added.words = like.words;
        added.keysOf = like.keysOf;
        added.takesFraction = like.takesFraction;
    }
    return added;
}

QString TableSchema::keyOf(const Row &row) const
{
    QStringList parts;
    for (const QString &key : keyColumns)
        parts.append(folded(plainText(row.value(column(key)), {})));
    if (const Cell part = partColumn ? row.value(column(partColumn->key)) : Cell(); !part.isEmpty())
        parts.append(folded(part.text()));
    return parts.join('/');
}

QStringList TableSchema::allKeyColumns() const
{
    return partColumn && column(partColumn->key) >= 0 ? keyColumns + QStringList{partColumn->key} : keyColumns;
}

QStringList TableSchema::columnKeys() const
{
    QStringList keys;
    for (const Column &column : columns)
        keys.append(column.key);
    return keys;
}

qsizetype TableSchema::usersColumnCount() const
{
    return std::ranges::count(columns, true, &Column::isUsers);
}

void Table::removeRowsIf(const std::function<bool(const Row &)> &goes)
{
    for (qsizetype row = rows.size() - 1; row >= 0; --row) {
        if (goes(rows.at(row))) {
            rows.removeAt(row);
            rowIds.removeAt(row);
        }
    }
}

void Table::setColumns(const QStringList &keys, const TableSchema &builtIn)
{
    QList<Column> columns;
    for (const QString &key : keys) {
        const int original = builtIn.column(key);
        columns.append(original < 0 ? builtIn.addedColumn(key) : builtIn.columns.at(original));
    }
    QList<int> origins;
    for (const Column &column : std::as_const(columns))
        origins.append(schema.column(column.key));
    schema.columns = columns;
    for (Row &row : rows) {
        const Row old = std::exchange(row, {});
        for (const int origin : std::as_const(origins))
            row.append(old.value(origin));
    }
}

void Table::renameColumn(int column, const QString &name, const TableSchema &builtIn)
{
    schema.columns[column].key = name;
    QStringList keys = schema.columnKeys();
    keys.removeAll({});
    setColumns(keys, builtIn);
}

QHash<QString, int> columnsByHeader(const TableSchema &schema)
{
    QHash<QString, int> columns;
    for (const auto name : {&Column::title, &Column::key}) {
        for (int i = 0; i < schema.columns.size(); ++i)
            columns.insert(headerKey(schema.columns.at(i).*name), i);
    }
    return columns;
}

int columnNamed(const TableSchema &schema, const QString &header)
{
    return columnsByHeader(schema).value(headerKey(header), -1);
}

Error tooManyColumns()
{
    return {fill(Tr::tr("The table would have more than the limit of %1 columns."), limits::columns),
            ErrorKind::PastLimit};
}

QString cellFault(int rowNumber, const QString &column, const QString &fault)
{
    return fill(Tr::tr("Row %1, column %2: %3."), rowNumber, column, fault);
}

Status checkColumnName(const TableSchema &schema, const QString &name)
{
    if (headerKey(name).isEmpty())
        return Error{Tr::tr("A column needs a name.")};
    if (columnNamed(schema, name) >= 0 || (schema.is(TableTrait::TakesCopies) && headerKey(name) == "copies"))
        return Error{fill(Tr::tr("There is a column called %1 already."), inQuotes(name))};
    return schema.usersColumnCount() < limits::columns ? Status(Done{}) : tooManyColumns();
}

const Table &tableNamed(const QList<Table> &tables, const QString &name)
{
    return *std::ranges::find(tables, name, [](const Table &table) { return table.schema.name; });
}
} // namespace hexmuster
