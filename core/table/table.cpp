#include "table/table.h"

namespace hexmuster {
Column TableSchema::addedColumn(const QString &header) const
{
    Column added = usersColumn(header);
    if (isMatrix) {
        added.kind = columns.last().kind;
        added.range = columns.last().range;
        added.words = columns.last().words;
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
void Table::addColumn(const QString &name)
{
    schema.columns.append(schema.addedColumn(name));
    for (Row &row : rows)
        row.append(Cell());
}
} // namespace hexmuster
