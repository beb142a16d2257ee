#include "table/table.h"

namespace hexmuster {
Column TableSchema::addedColumn(const QString &header) const
{
    Column added = usersColumn(header);
    if (isMatrix || addedLike) {
        const Column &like = addedLike ? *addedLike : columns.last();
        added.kind = like.kind;
        added.range = like.range;
        added.words = like.words;
        added.keysOf = like.keysOf;
    }
    return added;
}

QString TableSchema::keyOf(const Row &row) const
{
    QStringList parts;
    for (const QString &key : keyColumns)
        parts.append(folded(plainText(row.value(column(key)), {})));
    return parts.join('/');
}
QStringList TableSchema::columnKeys() const
{
    QStringList keys;
    for (const Column &column : columns)
        keys.append(column.key);
    return keys;
}

void Table::setColumns(const QStringList &keys, const TableSchema &builtIn)
{
    QList<Column> columns;
    QList<int> origins;
    for (const QString &key : keys) {
        const int original = builtIn.column(key);
        columns.append(original < 0 ? builtIn.addedColumn(key) : builtIn.columns.at(original));
        origins.append(schema.column(key));
    }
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
} // namespace hexmuster
