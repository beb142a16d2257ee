#include "file/rowjson.h"

#include "base/sizelimits.h"

namespace hexmuster {
QJsonValue toJson(const Cell &cell)
{
    if (const std::optional<Hex> hex = cell.hex())
        return QJsonArray{hex->column, hex->row};
    if (const std::optional<int> number = cell.number())
        return *number;
    QJsonArray hexes;
    for (const Hex hex : cell.hexes())
        hexes.append(toJson(Cell(hex)));
    if (!hexes.isEmpty())
        return hexes;
    return cell.isEmpty() ? QJsonValue() : cell.text();
}

Hex hexFromJson(const JsonValue &json)
{
    const QList<JsonValue> pair = json.items();
    if (pair.size() == 2)
        return {pair.first().integer(), pair.last().integer()};
    json.fail(Tr::tr("expected a hex as [column, row]"));
    return {};
}

Cell cellFromJson(const JsonValue &json, const Column &column)
{
    if (json.raw().isNull())
        return {};
    if (column.kind == ColumnKind::Hex)
        return hexFromJson(json);
    if (column.takesPlace && json.raw().isString())
        return json.text();
    if (column.kind == ColumnKind::Hexes) {
        QList<Hex> hexes;
        for (const JsonValue &item : json.items())
            hexes.append(hexFromJson(item));
        return Cell(hexes);
    }
    if (column.isBounded)
        return json.integer(0, column.range->lowest, column.range->highest);
    // A game may give a column that the user added a meaning, and with it numbers.
    if ((column.isNumeric() || column.isUsers) && json.raw().isDouble())
        return json.integer();
    if (column.kind == ColumnKind::Text)
        return json.text();
    const Result<Cell> cell = parseCell(json.raw().isDouble() ? asText(json.integer()) : json.text(), column, {});
    if (!cell)
        json.fail(cell.error().message);
    return cell ? *cell : Cell();
}

Row rowFromJson(const JsonValue &json, const TableSchema &schema, Row row)
{
    row.resize(schema.columns.size());
    for (const auto &[key, value] : json.members()) {
        if (const int column = schema.column(key); column >= 0)
            row[column] = cellFromJson(value, schema.columns.at(column));
        else if (key != rowIdKey)
            json.fail(fill(Tr::tr("the key %1 is not a column of %2"), inQuotes(key), schema.name));
    }
    for (qsizetype i = 0; i < row.size(); ++i) {
        if (schema.columns.at(i).required && row.at(i).isEmpty())
            json.fail(fill(Tr::tr("the key %1 is missing"), inQuotes(schema.columns.at(i).key)));
    }
    return row;
}

QJsonValue toJson(RowId id, const Table *builtIn)
{
    return isBuiltIn(id) ? QJsonValue(rowReference(id, {}, builtIn)) : qint64(id);
}

RowId rowIdFromJson(const JsonValue &json)
{
    return json.raw().isString() ? referencedRow(json.text()) : RowId(json.integer(0, 1, limits::rowIds));
}

QString rowReference(RowId id, const QString &name, const Table *builtIn)
{
    if (const qsizetype row = builtIn ? builtIn->rowIds.indexOf(id) : -1; row >= 0)
        return builtIn->schema.keyOf(builtIn->rows.at(row));
    if (id == builtInRowId({}))
        return {};
    constexpr int longestName = 40;
    return ('#' + QString::number(quint32(id)) + ' ' + name.left(longestName)).trimmed();
}

RowId referencedRow(const QString &reference)
{
    return reference.startsWith('#') ? RowId(reference.section(' ', 0, 0).mid(1).toUInt())
                                     : builtInRowId(reference);
}

RowId highestRowIdIn(const QJsonValue &json)
{
    const QJsonObject object = json.toObject();
    if (const QJsonValue own = object.value(rowIdKey); own.isDouble())
        return RowId(qBound(0, own.toInt(), limits::rowIds));
    RowId highest = noRow;
    for (const QJsonValueConstRef member : object)
        highest = std::max(highest, highestRowIdIn(member));
    const QJsonArray array = json.toArray();
    for (const QJsonValueConstRef item : array)
        highest = std::max(highest, highestRowIdIn(item));
    return highest;
}

QJsonArray rowsToJson(const RowStore &store, const Scenario &scenario)
{
    const QList<Column> &columns = store.schema().columns;
    // An object takes its keys quickest in their own order.
    QMap<QString, int> byKey{{rowIdKey, -1}};
    for (int column = 0; column < columns.size(); ++column)
        byKey.insert(columns.at(column).key, column);
    QJsonArray array;
    for (int row = 0; row < store.rowCount(scenario); ++row) {
        QJsonObject object;
        for (const auto &[key, column] : std::as_const(byKey).asKeyValueRange()) {
            if (column < 0)
                object.insert(key, toJson(store.rowId(scenario, row)));
            else if (const Cell cell = store.cell(scenario, row, column); !cell.isEmpty())
                object.insert(key, toJson(cell));
        }
        array.append(object);
    }
    return array;
}

void readRows(const JsonValue &json, const RowStore &store, Scenario &scenario)
{
    // A few at a time, since a row of cells is much larger than its record.
    constexpr qsizetype batch = 256;
    const QList<JsonValue> items = json.items(store.schema().mostRows);
    QSet<RowId> seen;
    seen.reserve(items.size());
    QList<NewRow> rows;
    for (const JsonValue &item : items) {
        RowId id = RowId(item[rowIdKey].integer(0, 1, limits::rowIds));
        if (id == noRow || seen.contains(id))
            id = scenario.lastRowId = nextRowId(scenario.lastRowId);
        seen.insert(id);
        rows.append({rowFromJson(item, store.schema()), -1, id});
        if (item.failed())
            return;
        const bool isLast = &item == &items.last();
        if (isLast || (rows.size() == batch && !store.schema().is(TableTrait::OfParagraphs)))
            applyStep(scenario, store.splice(scenario, {store.rowCount(scenario), 0}, std::exchange(rows, {})));
    }
}

QStringList addedColumnsFromJson(const JsonValue &json, const TableSchema &schema)
{
    QStringList names;
    for (const JsonValue &item : json.items(limits::columns + schema.columns.size())) {
        const QString name = item.text();
        // Only what cannot be told apart is refused: a name that checkColumnName() took may be a title in another
        // language.
        if (name.isEmpty() || name == rowIdKey || schema.column(name) >= 0 || names.contains(name))
            item.fail(fill(Tr::tr("%1 cannot be the name of another column of %2"), inQuotes(name), schema.name));
        names.append(name);
    }
    return names;
}
} // namespace hexmuster
