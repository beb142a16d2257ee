#include "commands/celledits.h"

#include "commands/series.h"
#include "commands/tableedits.h"

namespace hexmuster {
namespace {
Error refusedCell(const TableRows &view, int row, int column, const Error &error)
{
    return {cellFault(row + 1, view.schema().columns.at(column).title, error.message)};
}

/// `newCell` takes a row and a column.
template <class NewCell>
Result<Edit> changeEach(const TableRows &view, const CellRange &cells, NewCell newCell)
{
    CellChanges changes;
    for (const auto &[row, columns] : cells) {
        for (const int column : columns) {
            if (!view.isEditable(column))
                continue;
            const Result<Cell> cell = newCell(row, column);
            if (!cell)
                return refusedCell(view, row, column, cell.error());
            if (*cell != view.cell(row, column))
                changes[row][column] = *cell;
        }
    }
    return setCells(view, changes);
}

/// The column of each field of a block. A header is taken off the block.
QList<int> takeTargets(const TableRows &view, int column, CsvRows &block)
{
    QList<int> targets;
    for (const QString &field : block.first().mid(0, view.columnCount() + 1))
        targets.append(parseWholeNumber(field) ? -1 : columnNamed(view.schema(), field));
    if (targets.size() > 1 && block.size() > 1 && !targets.contains(-1)) {
        block.removeFirst();
        return targets;
    }
    targets.resize(view.columnCount() - column);
    std::iota(targets.begin(), targets.end(), column);
    return targets;
}
} // namespace

Result<Cell> readTyped(const Board &board, const Column &column, const QString &text)
{
    Result<Cell> cell = parseCell(text, column, board.map().numbering, board.clock());
    return cell && cell->isEmpty() && column.required ? Error{Tr::tr("every row needs a value here")} : cell;
}

QString copyCells(const TableRows &view, const CellRange &cells)
{
    QString text;
    for (const auto &[row, columns] : cells) {
        Row line;
        for (const int column : columns)
            line.append(view.resolvedCell(row, column));
        text += csvLine(line, view.board().map().numbering, u'\t');
    }
    return text;
}

Result<Edit> pasteCells(const TableRows &view, const QList<int> &rows, int column, CsvRows block)
{
    if (block.isEmpty())
        return Edit();
    const QList<int> targets = takeTargets(view, column, block);
    const int added = int(qMax<qsizetype>(0, block.size() - rows.size()));
    if (added > 0 && view.schema().fixedRows)
        return Error{Tr::tr("There are more rows than fit, and this table takes no new ones.")};
    if (const Status fits = checkRowCount(view, view.rowCount() + added); !fits)
        return fits.error();

    const QList<int> covered = rows.mid(0, block.size());
    const int first = covered.isEmpty() ? view.rowCount() : std::ranges::min(covered);
    const int end = added > 0 ? view.rowCount() : std::ranges::max(covered) + 1;
    QList<NewRow> result;
    for (int row = first; row < end; ++row)
        result.append({view.row(row), row});
    if (added > 0)
        result += QList<NewRow>(added, {blankRow(view, rows.value(rows.size() - 1, -1))});

    for (int line = 0; line < block.size(); ++line) {
        const int row = rows.value(line, end + line - int(rows.size()));
        // An empty line is one empty cell.
        for (qsizetype field = 0; field < qMax<qsizetype>(1, block.at(line).size()); ++field) {
            const QString text = block.at(line).value(field);
            if (field >= targets.size() && !text.trimmed().isEmpty())
                return Error{
                    Tr::tr("There are more columns than fit. Paste further left, or copy the headers too.")};
            if (field >= targets.size() || !view.isEditable(targets.at(field)))
                continue;
            const int target = targets.at(field);
            const Result<Cell> cell = readTyped(view.board(), view.schema().columns.at(target), text);
            if (!cell)
                return refusedCell(view, row, target, cell.error());
            Cell &old = result[row - first].cells[target];
            if (!old.isEmpty() || row >= end || *cell != view.defaultCell(row, target))
                old = *cell;
        }
    }
    return spliceRows(view, {first, end - first}, result);
}

Result<Edit> fillCells(const TableRows &view, const CellRange &cells, const QString &text)
{
    return changeEach(view, cells, [&](int, int column) {
        return readTyped(view.board(), view.schema().columns.at(column), text);
    });
}

Edit fillDown(const TableRows &view, const CellRange &cells)
{
    struct Run {
        Cell last;
        int length = 0;
        bool isSeries = false;
    };
    QHash<int, Run> runs;
    return *changeEach(view, cells, [&](int row, int column) {
        Run &run = runs[column];
        const Column &about = view.schema().columns.at(column);
        const std::optional<QString> next =
            about.kind == ColumnKind::Text ? nextInSeries(run.last.text()) : std::nullopt;
        // A number in a formation's name or in a note is meant to be repeated, unless the second cell counts on.
        if (++run.length == 2)
            run.isSeries =
                next && (about.key == "name" || about.key == "id" || view.cell(row, column) == Cell(*next));
        run.last = run.length == 1 ? view.cell(row, column) : run.isSeries && next ? Cell(*next) : run.last;
        return run.last;
    });
}

Edit clearCells(const TableRows &view, const CellRange &cells)
{
    return *changeEach(view, cells, [&](int row, int column) {
        return view.schema().columns.at(column).required ? view.cell(row, column) : Cell();
    });
}

Edit restoreCells(const TableRows &view, const CellRange &cells)
{
    const SourcedTable &table = *view.ruleTable();
    return *changeEach(view, cells, [&](int row, int column) {
        const bool isBuiltIn = table.builtInRow(row) >= 0 && !view.schema().columns.at(column).isUsers;
        return isBuiltIn ? table.builtInCell(row, column) : view.cell(row, column);
    });
}

bool TextSearch::matches(const QString &cell) const
{
    return !text.isEmpty() && (isWholeCell ? sameName(cell, text) : cell.contains(text, Qt::CaseInsensitive));
}

Result<Edit> replaceText(const TableRows &view, const CellRange &cells, const TextSearch &search,
                         const QString &replacement)
{
    return changeEach(view, cells, [&](int row, int column) -> Result<Cell> {
        QString text = plainText(view.cell(row, column), view.board().map().numbering);
        if (!search.matches(text))
            return view.cell(row, column);
        return readTyped(view.board(), view.schema().columns.at(column),
                         search.isWholeCell ? replacement
                                            : text.replace(search.text, replacement, Qt::CaseInsensitive));
    });
}
} // namespace hexmuster
