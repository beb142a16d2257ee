#pragma once
#include "file/json.h"
#include "model/fields.h"

// Cells, rows and records as JSON. A row is an object without its empty cells; a hex is [column, row].
namespace hexmuster {
QJsonValue toJson(const Cell &cell);
Cell cellFromJson(const JsonValue &json, const Column &column);
Hex hexFromJson(const JsonValue &json);

/// Lays the object's cells over `row`.
Row rowFromJson(const JsonValue &json, const TableSchema &schema, Row row = {});

template <class Record>
QJsonArray recordsToJson(const QList<Record> &records, const RecordTable<Record> &table)
{
    QJsonArray array;
    for (const Record &record : records) {
        QJsonObject object;
        for (const Field<Record> &field : table.fields) {
            if (const Cell cell = field.get(record); !cell.isEmpty())
                object.insert(field.column.key, toJson(cell));
        }
        array.append(object);
    }
    return array;
}

template <class Record>
QList<Record> recordsFromJson(const QList<JsonValue> &items, const RecordTable<Record> &table)
{
    QList<Record> records;
    for (const JsonValue &item : items) {
        if (item.failed())
            break;
        table.assign(records.emplaceBack(), rowFromJson(item, table.schema));
    }
    return records;
}

/// Reads the names of a table's added columns, which must differ from those that it has.
QStringList addedColumnsFromJson(const JsonValue &json, const TableSchema &schema);
} // namespace hexmuster
