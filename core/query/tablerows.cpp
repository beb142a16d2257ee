#include "query/tablerows.h"

namespace hexmuster {
namespace {
TableSchema withCompass(TableSchema schema, const Board &board)
{
    for (Column &column : schema.columns) {
        if (column.kind == ColumnKind::Direction)
            column.northEast = Direction(allowsDirection(board, column, Direction(2)) ? 2 : 1);
    }
    return schema;
}
} // namespace

bool allowsDirection(const Board &board, const Column &column, Direction direction)
{
    const Grid &grid = board.map().grid;
    return column.key == "facing" ? board.rules().allowsFacing(direction, grid) : grid.isHexside(direction);
}

Cell TableRows::defaultCell(int row, int column) const
{
    if (!mSchema.is(TableTrait::OfCounters) || row >= mBoard->scenario().units.size())
        return mSchema.columns.at(column).standard;
    const QString &key = mSchema.columns.at(column).key;
    const Unit &unit = mBoard->scenario().units.at(row);
    if (mSchema.columns.at(column).isUsers)
        return {};
    return key == "status" ? mBoard->rules().status(unit).id : mBoard->rules().value(unit, key);
}

Cell TableRows::resolvedCell(int row, int column) const
{
    const Cell own = cell(row, column);
    return own.isEmpty() ? defaultCell(row, column) : own;
}

Row TableRows::row(int row, bool resolved) const
{
    Row cells(columnCount());
    for (int column = 0; column < columnCount(); ++column)
        cells[column] = resolved ? resolvedCell(row, column) : cell(row, column);
    return cells;
}

Table TableRows::toTable(bool resolved) const
{
    Table table{schema()};
    for (int index = 0; index < rowCount(); ++index)
        table.rows.append(row(index, resolved));
    return table;
}

bool TableRows::isOwnColumn(int column) const
{
    const Column &about = schema().columns.at(column);
    return about.isUsers || (schema().hasFreeColumns() && column > 0);
}

bool TableRows::isEditable(int column) const
{
    const Column &about = schema().columns.at(column);
    return about.kind != ColumnKind::Source && !(schema().fixedRows && schema().keyColumns.contains(about.key));
}

QList<TableSchema> tableSchemas(const Board &board)
{
    QList<TableSchema> schemas;
    forEachList(board.rules(), [&](auto, const auto &table) { schemas.append(table.schema); });
    // The ground stands between the armies and what else is on the map.
    schemas.insert(3, hexesTable().schema);
    schemas.append(scaleTable().schema);
    for (const SourcedTable &table : board.rules().tables())
        schemas.append(table.schema());
    return schemas;
}

Result<TableRows> tableRows(const Board &board, const QString &name)
{
    // Qt's views may ask for a cell after an edit, before they hear of it, so each lookup allows for a row that is
    // gone.
    const UserColumns &own = board.scenario().userColumns;
    const auto isWanted = [key = headerKey(name)](const TableSchema &schema) {
        return headerKey(schema.name) == key;
    };
    std::optional<TableRows> found;
    forEachList(board.rules(), [&](auto list, const auto &plain) {
        if (!isWanted(plain.schema))
            return;
        const auto table = plain.with(own);
        const auto &records = board.scenario().*list;
        found.emplace(board, withCompass(table.schema, board), records.size(),
                      [&records, fields = table.fields](int row, int column) {
                          return row < records.size() ? fields.at(column).get(records.at(row)) : Cell();
                      });
    });
    if (const RecordTable<HexRecord> table = hexesTable().with(own); isWanted(table.schema)) {
        const QList<Hex> hexes = board.map().describedHexes();
        found.emplace(board, table.schema, hexes.size(),
                      [&board, hexes, fields = table.fields](int row, int column) {
                          return fields.at(column).get({board.map().ground(hexes.at(row)), hexes.at(row)});
                      });
    }
    if (const RecordTable<Briefing> table = scaleTable().with(own); isWanted(table.schema))
        found.emplace(board, table.schema, 1, [&board, fields = table.fields](int, int column) {
            return fields.at(column).get(board.scenario().briefing);
        });
    for (const SourcedTable &table : board.rules().tables()) {
        if (isWanted(table.schema()))
            found.emplace(board, table.schema(), table.table().rowCount(),
                          std::bind_front(&SourcedTable::shownCell, table));
    }
    if (found)
        return *found;
    QStringList names;
    for (const TableSchema &schema : tableSchemas(board))
        names.append(schema.name);
    return Error{fill(Tr::tr("There is no table %1. The tables are: %2."), inQuotes(name), names.join(", "))};
}
} // namespace hexmuster
