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
        else
            json.fail(fill(Tr::tr("the key %1 is not a column of %2"), inQuotes(key), schema.name));
    }
    for (qsizetype i = 0; i < row.size(); ++i) {
        if (schema.columns.at(i).required && row.at(i).isEmpty())
            json.fail(fill(Tr::tr("the key %1 is missing"), inQuotes(schema.columns.at(i).key)));
    }
    return row;
}

QStringList addedColumnsFromJson(const JsonValue &json, const TableSchema &schema)
{
    QStringList names;
    for (const JsonValue &item : json.items(limits::columns)) {
        const QString name = item.text();
        // Only what cannot be told apart is refused: a name that checkColumnName() took may be a title in another
        // language.
        if (name.isEmpty() || schema.earlyColumnKeys().contains(name) || names.contains(name))
            item.fail(fill(Tr::tr("%1 cannot be the name of another column of %2"), inQuotes(name), schema.name));
        names.append(name);
    }
    return names;
}
} // namespace hexmuster
