#include "commands/rowedits.h"

#include "base/sizelimits.h"
#include "commands/tableedits.h"

namespace hexmuster {
namespace {
QSet<QString> keysIn(const TableRows &view)
{
    QSet<QString> keys;
    for (int row = 0; row < view.rowCount(); ++row)
        keys.insert(view.schema().keyOf(view.row(row)));
    return keys;
}

/// Changes the row's first key cell until no other row has its key.
void makeDistinct(const Board &board, const TableSchema &schema, Row &row, QSet<QString> &keys)
{
    const int column = schema.column(schema.keyColumns.first());
    const Column &about = schema.columns.at(column);
    const Cell original = row.at(column);
    const bool isOwnName = about.kind == ColumnKind::Text && about.refersTo == Reference::None;
    for (int number = 2;
         keys.contains(schema.keyOf(row)) && (isOwnName || about.kind == ColumnKind::Hex || about.isNumeric());
         ++number) {
        if (const std::optional<Hex> hex = row.at(column).hex())
            row[column] =
                hex->row < board.map().size().rows ? Hex{hex->column, hex->row + 1} : Hex{hex->column + 1, 1};
        else
            row[column] = isOwnName ? Cell(fill("%1 %2", original.text(), number))
                                    : Cell(row.at(column).number().value_or(0) + 1);
    }
    keys.insert(schema.keyOf(row));
}

Cell firstValue(const Board &board, const Column &column)
{
    const auto terrain = [&](TerrainKind kind, int index) {
        const Terrain *found = board.rules().terrains(kind).value(index);
        return found ? found->name : Tr::tr("new");
    };
    switch (column.refersTo) {
    case Reference::UnitType:
        return board.rules().types().isEmpty() ? Tr::tr("new") : board.rules().types().first().code;
    case Reference::Side:
        return board.scenario().sides.isEmpty() ? Tr::tr("Red") : board.scenario().sides.first().name;
    case Reference::HexTerrain:
        return terrain(TerrainKind::Hex, 1);
    case Reference::HexsideTerrain:
        return terrain(TerrainKind::Hexside, 0);
    case Reference::PathTerrain:
        return terrain(TerrainKind::Path, 0);
    case Reference::Formation:
    case Reference::None:
        break;
    }
    if (column.kind == ColumnKind::Hex)
        return Hex{1, 1};
    if (column.kind == ColumnKind::Direction)
        return board.map().grid.hexsides().at(2).hour();
    return column.isNumeric() ? Cell(1) : Cell(column.words.value(0, Tr::tr("new")));
}
} // namespace

Edit setCells(const TableRows &view, const CellChanges &changes)
{
    if (changes.isEmpty())
        return {};
    QList<NewRow> rows;
    bool differs = false;
    for (int row = changes.firstKey(); row <= changes.lastKey(); ++row) {
        rows.append({view.row(row), row});
        const QMap<int, Cell> cells = changes.value(row);
        for (const auto &[column, cell] : cells.asKeyValueRange())
            differs |= std::exchange(rows.last().cells[column], cell) != cell;
    }
    return differs ? spliceRows(view, {changes.firstKey(), rows.size()}, rows) : Edit();
}

Status checkRowCount(const TableRows &view, qsizetype rows)
{
    const qint64 most = view.schema().mostRows;
    if (rows > most)
        return Error{
            fill(Tr::tr("The %1 table would have more than the limit of %2 rows."), view.schema().name, most),
            ErrorKind::PastLimit};
    return Done{};
}

Result<Edit> insertRowsAt(const TableRows &view, int at, const QList<NewRow> &rows)
{
    const Status fits = checkRowCount(view, view.rowCount() + rows.size());
    return fits ? Result<Edit>(spliceRows(view, {at, 0}, rows)) : fits.error();
}

Edit removeRows(const TableRows &view, const QList<int> &rows)
{
    QList<NewRow> kept;
    for (int row = rows.first(); row <= rows.last(); ++row) {
        if (!std::ranges::binary_search(rows, row))
            kept.append({view.row(row), row});
    }
    return spliceRows(view, {rows.first(), rows.last() - rows.first() + 1}, kept);
}

Edit moveRows(const TableRows &view, const QList<int> &rows, int step)
{
    const int first = rows.first() + qMin(0, step);
    const int last = rows.last() + qMax(0, step);
    if (first < 0 || last >= view.rowCount())
        return {};
    QList<NewRow> moved;
    for (int row = first; row <= last; ++row)
        moved.append({view.row(row), row});
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const int at = rows.at(step < 0 ? i : rows.size() - 1 - i) - first;
        moved.swapItemsAt(at, at + step);
    }
    return spliceRows(view, {first, moved.size()}, moved);
}

Row blankRow(const TableRows &view, int like)
{
    Row row(view.columnCount());
    for (int column = 0; column < view.columnCount(); ++column) {
        const Column &about = view.schema().columns.at(column);
        // A hex of open ground would not be listed.
        const bool isNeeded = about.required || about.refersTo == Reference::HexTerrain;
        if (like >= 0 &&
            (about.refersTo == Reference::Formation || (about.required && about.refersTo != Reference::None)))
            row[column] = view.cell(like, column);
        else if (isNeeded)
            row[column] = firstValue(view.board(), about);
    }
    if (!view.schema().is(TableTrait::MakesKeys)) {
        QSet<QString> keys = keysIn(view);
        makeDistinct(view.board(), view.schema(), row, keys);
    }
    return row;
}

QList<NewRow> copiesOf(const TableRows &view, const QList<int> &rows)
{
    const TableSchema &schema = view.schema();
    QSet<QString> keys = keysIn(view);
    QList<NewRow> copies;
    for (const int row : rows) {
        Row &cells = copies.emplaceBack(NewRow{view.row(row)}).cells;
        if (schema.is(TableTrait::MakesKeys))
            cells[schema.column("id")] = cells[schema.column("hex")] = {};
        else
            makeDistinct(view.board(), schema, cells, keys);
    }
    return copies;
}
} // namespace hexmuster
