#pragma once
#include "commands/tableedits.h"

// What a spreadsheet does to rows and cells, for any table.
namespace hexmuster {
/// New cells by row, then by column.
using CellChanges = QMap<int, QMap<int, Cell>>;

/// Empty if no cell would change.
Edit setCells(const TableRows &view, const CellChanges &changes);
/// Refused past the table's limit.
Result<Edit> insertRowsAt(const TableRows &view, int at, const QList<NewRow> &rows);
/// `rows` are in ascending order.
Edit removeRows(const TableRows &view, const QList<int> &rows);

/// Moves each row one place up for -1, or down for 1. Empty if one of them is at that end.
Edit moveRows(const TableRows &view, const QList<int> &rows, int step);

/// A row with something in each cell that needs a value, taken from the row `like` where that makes sense.
Row blankRow(const TableRows &view, int like);
/// Copies that can stand beside their originals: with keys of their own, and units off the map.
QList<NewRow> copiesOf(const TableRows &view, const QList<int> &rows);
/// Refuses a table that would have this many rows, if that is past its limit.
Status checkRowCount(const TableRows &view, qsizetype rows);
} // namespace hexmuster
