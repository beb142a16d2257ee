#pragma once
#include "operations/tableview.h"

// What a spreadsheet does to rows and cells, for any table.
namespace hexmuster {
/// New cells by row, then by column.
using CellChanges = QMap<int, QMap<int, Cell>>;

/// Empty if no cell would change.
Edit setCells(const TableView &view, const CellChanges &changes);
/// Refused past the table's limit.
Result<Edit> insertRowsAt(const TableView &view, int at, const QList<TableView::NewRow> &rows);
/// `rows` are in ascending order.
Edit removeRows(const TableView &view, const QList<int> &rows);

/// Moves each row one place up for -1, or down for 1. Empty if one of them is at that end.
Edit moveRows(const TableView &view, const QList<int> &rows, int step);
/// Refuses a name that a further column could not have.
Status checkColumnName(const TableView &view, const QString &name);

/// A row with something in each cell that needs a value, taken from the row `like` where that makes sense.
Row blankRow(const Board &board, const TableView &view, int like);
/// Copies that can stand beside their originals: with keys of their own, and units off the map.
QList<TableView::NewRow> copiesOf(const Board &board, const TableView &view, const QList<int> &rows);
/// Refuses a table that would have this many rows, if that is past its limit.
Status checkRowCount(const TableView &view, qsizetype rows);
} // namespace hexmuster
