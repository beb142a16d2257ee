#pragma once
#include "file/json.h"
#include "model/fields.h"
#include "query/rowstore.h"

// Cells, rows and records as JSON. A row is an object without its empty cells; a hex is [column, row].
namespace hexmuster {
QJsonValue toJson(const Cell &cell);
Cell cellFromJson(const JsonValue &json, const Column &column);
Hex hexFromJson(const JsonValue &json);

/// Lays the object's cells over `row`.
Row rowFromJson(const JsonValue &json, const TableSchema &schema, Row row = {});

/// Holds a row's id. No column can have this name.
constexpr QLatin1String rowIdKey("_");

/// A number or, for a row of `builtIn`, its key there.
QJsonValue toJson(RowId id, const Table *builtIn = nullptr);
RowId rowIdFromJson(const JsonValue &json);
/// How a variant or a waiver names a row: "#12 F07", or a built-in row's key. What follows the number is only for
/// people who read the file.
QString rowReference(RowId id, const QString &name, const Table *builtIn = nullptr);
RowId referencedRow(const QString &reference);
/// The highest of all the rows anywhere in it.
RowId highestRowIdIn(const QJsonValue &json);

QJsonArray rowsToJson(const RowStore &store, const Scenario &scenario);
/// Adds them to the scenario. A row without an id, or with that of another, as after a merge in git, gets a new
/// one.
void readRows(const JsonValue &json, const RowStore &store, Scenario &scenario);

/// Reads the names of a table's added columns, which must differ from those that it has.
QStringList addedColumnsFromJson(const JsonValue &json, const TableSchema &schema);
} // namespace hexmuster
