#pragma once

#include "commands/rowedits.h"
#include "table/csv.h"

// What a spreadsheet does to a selection of cells. Each function gives one edit, or none if a cell refuses.
namespace hexmuster {
/// Rows in the order in which they are shown, each with its chosen columns.
using CellRange = QList<std::pair<int, QList<int>>>;

/// As parseCell(), but refuses to empty a column that needs a value.
Result<Cell> readTyped(const Board &board, const Column &column, const QString &text);

/// As spreadsheets put it on the clipboard, with the defaults filled in.
QString copyCells(const TableRows &view, const CellRange &cells);
/// Lays the block over `rows` from `column` on, and adds rows for what is left. If its first line names columns,
/// each goes to its own.
Result<Edit> pasteCells(const TableRows &view, const QList<int> &rows, int column, CsvRows block);

Result<Edit> fillCells(const TableRows &view, const CellRange &cells, const QString &text);
/// Repeats each column's first cell, or counts on from a numbered name.
Edit fillDown(const TableRows &view, const CellRange &cells);
/// Leaves those that need a value.
Edit clearCells(const TableRows &view, const CellRange &cells);
/// Back to the built-in values.
Edit restoreCells(const TableRows &view, const CellRange &cells);

/// It ignores letter case.
struct TextSearch {
    QString text;
    bool isWholeCell = false;

    bool matches(const QString &cell) const;
};
Result<Edit> replaceText(const TableRows &view, const CellRange &cells, const TextSearch &search,
                         const QString &replacement);
} // namespace hexmuster
