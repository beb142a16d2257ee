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

RowId groundRowId(Hex hex)
{
    constexpr int mask = 0x3fff;
    return RowId(1 + ((hex.column & mask) << 14 | (hex.row & mask)));
}

// Qt's views may ask for a cell after an edit, before they hear of it, so each lookup allows for a row that is
// gone.
TableRows::TableRows(const Board &board, SharedStore store)
    : mBoard(&board), mSchema(withCompass(store->schema(), board)), mStore(std::move(store)),
      mRowCount(mStore->rowCount(board.scenario()))
{
    if (const SourcedTable *rules = ruleTable())
        mCell = std::bind_front(&SourcedTable::shownCell, *rules);
    else
        mCell = [&scenario = board.scenario(), rows = mStore](int row, int column) {
            return row < rows->rowCount(scenario) ? rows->cell(scenario, row, column) : Cell();
        };
}

TableRows::TableRows(const Board &board) : mBoard(&board)
{
    const RecordTable<HexRecord> table = hexesTable().with(board.scenario().userColumns);
    const QList<Hex> hexes = board.map().describedHexes();
    mSchema = table.schema;
    mRowCount = int(hexes.size());
    mCell = [&board, hexes, fields = table.fields](int row, int column) {
        return fields.at(column).get({board.map().ground(hexes.at(row)), hexes.at(row)});
    };
}

RowId TableRows::rowId(int row) const
{
    return mStore ? mStore->rowId(mBoard->scenario(), row) : groundRowId(*cell(row, 0).hex());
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
    for (const SharedStore &store : listStores(board.rules(), {}))
        schemas.append(store->schema());
    // The ground stands between the armies and what else is on the map.
    schemas.insert(3, hexesTable().schema);
    schemas.append(scaleTable().schema);
    for (const SourcedTable &table : board.rules().tables())
        schemas.append(table.schema());
    return schemas;
}

Result<TableRows> tableRows(const Board &board, const QString &name)
{
    const Scenario &scenario = board.scenario();
    const auto isWanted = [key = headerKey(name)](const TableSchema &schema) {
        return headerKey(schema.name) == key;
    };
    for (qsizetype index = 0; index < scenario.rules.size(); ++index) {
        if (isWanted(scenario.rules.at(index).schema))
            return TableRows(board, rulesStore(scenario.rules, index));
    }
    QList<SharedStore> stores = listStores(board.rules(), scenario.userColumns);
    stores.append(scaleStore(scenario.userColumns));
    for (const SharedStore &store : std::as_const(stores)) {
        if (isWanted(store->schema()))
            return TableRows(board, store);
    }
    if (isWanted(hexesTable().schema))
        return TableRows(board);
    QStringList names;
    for (const TableSchema &schema : tableSchemas(board))
        names.append(schema.name);
    return Error{fill(Tr::tr("There is no table %1. The tables are: %2."), inQuotes(name), names.join(", "))};
}
} // namespace hexmuster
