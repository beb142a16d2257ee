#include "sheet/tablecommands.h"

#include "base/sizelimits.h"
#include "commands/references.h"
#include "commands/tableedits.h"
#include "file/scenariofile.h"
#include "widgets/banner.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QStringDecoder>

namespace hexmuster {
namespace {
/// LibreOffice's plain text has no quotes round a cell of several lines, so its own form is taken if it is there.
QString clipboardCells()
{
    const QMimeData *data = QApplication::clipboard()->mimeData();
    const QByteArray quoted = data ? data->data("application/x-libreoffice-tsvc") : QByteArray();
    return quoted.isEmpty() ? QApplication::clipboard()->text() : QStringDecoder(QStringDecoder::Utf16)(quoted);
}

std::optional<Edit> askForColumnName(const TableCommands &table, const QString &title, QString name,
                                     const std::function<Edit(const QString &)> &makeEdit)
{
    FormDialog dialog(&table.grid, title, title);
    dialog.form().bindText(Tr::tr("Name"), name);
    if (table.view().schema().is(TableTrait::OfCounters))
        dialog.form().addWide(hintLabel(
            Tr::tr("To show it on counters, put its name in braces in a text of the Counters workspace.")));
    return dialog.ask([&]() -> Result<Edit> {
        const Status free = checkColumnName(table.view().schema(), name.simplified());
        return free ? Result<Edit>(makeEdit(name.simplified())) : free.error();
    });
}
} // namespace

bool TableCommands::apply(const QString &description, const Result<Edit> &edit) const
{
    if (!edit) {
        banner.showMessage(fill(Tr::tr("%1 Nothing was changed."), edit.error().message), Tone::Error);
        return false;
    }
    return document.apply(description, *edit);
}

void TableCommands::copy() const
{
    QApplication::clipboard()->setText(copyCells(view(), grid.selectedCells()));
}

void TableCommands::cut() const
{
    copy();
    apply(Tr::tr("Cut"), clearCells(view(), grid.selectedCells()));
}

void TableCommands::paste() const
{
    const QString text = clipboardCells();
    const Result<CsvRows> block = text.size() <= limits::csvBytes
                                      ? splitCsv(text, u'\t', OpenQuote::Text)
                                      : Error{fill(Tr::tr("The clipboard holds more than the limit of %1 MB."),
                                                   limits::csvBytes / limits::megabyte),
                                              ErrorKind::PastLimit};
    const CellRange cells = grid.selectedCells();
    const QList<int> shown = grid.shownRows();
    const QList<int> rows = cells.isEmpty() ? QList<int>() : shown.mid(shown.indexOf(cells.first().first));
    const int column = cells.isEmpty() ? 0 : cells.first().second.first();

    const bool isOneCell = block && block->size() == 1 && block->first().size() <= 1 && !cells.isEmpty();
    Result<Edit> edit = !block      ? block.error()
                        : isOneCell ? fillCells(view(), cells, block->first().value(0))
                                    : pasteCells(view(), rows, column, *block);
    // Only a large paste can make the scenario too large.
    if (edit && text.size() * qMax<qsizetype>(1, isOneCell ? cells.size() : 1) > limits::megabyte / 10) {
        if (const Status savable = checkSavable(document.board(), *edit); !savable)
            edit = savable.error();
    }
    const int first = rows.value(0, view().rowCount());
    if (apply(Tr::tr("Paste"), edit) && !grid.currentIndex().isValid())
        grid.showCell(first, column);
}

void TableCommands::clear() const
{
    apply(Tr::tr("Clear Cells"), clearCells(view(), grid.selectedCells()));
}

void TableCommands::fillDown() const
{
    CellRange cells = grid.selectedCells();
    // As in a spreadsheet, one row is filled from the row above.
    const QList<int> shown = grid.shownRows();
    if (const qsizetype place = shown.indexOf(cells.first().first); cells.size() == 1 && place > 0)
        cells.prepend({shown.at(place - 1), cells.first().second});
    apply(Tr::tr("Fill Down"), hexmuster::fillDown(view(), cells));
}

void TableCommands::setMany() const
{
    const QList<int> rows = grid.selectedRows();
    LiveForm::Choices columns;
    for (int column = 0; column < view().columnCount(); ++column) {
        if (view().isEditable(column))
            columns.append({asText(column), grid.table().column(column).title});
    }
    const int current = qMax(0, grid.currentIndex().column());
    QString column = view().isEditable(current) ? asText(current) : columns.first().first;
    QString value;
    FormDialog dialog(&grid, Tr::tr("Set %n Rows", nullptr, int(rows.size())), Tr::tr("Set"));
    dialog.form().bindChoice(Tr::tr("Column"), columns, column);
    dialog.form()
        .addChoice(
            Tr::tr("Value"), [&] { return choicesFor(grid.table().column(column.toInt()), document.board()); },
            [&] { return value; }, [&](const QString &typed) { value = typed; }, true)
        ->setFocus();
    const std::optional<Edit> edit = dialog.ask([&] {
        CellRange cells;
        for (const int row : rows)
            cells.append({row, {column.toInt()}});
        return fillCells(view(), cells, value);
    });
    apply(Tr::tr("Set Rows"), edit.value_or(Edit()));
}

void TableCommands::restore() const
{
    apply(Tr::tr("Restore Cells"), restoreCells(view(), grid.selectedCells()));
}

std::optional<int> TableCommands::addRow() const
{
    const QList<int> rows =
        grid.selectedRows() + (grid.selectionModel()->hasSelection() ? QList<int>() : grid.shownRows());
    const int at = rows.isEmpty() ? view().rowCount() : std::ranges::max(rows) + 1;
    const bool isAdded = apply(Tr::tr("Add Row"), insertRowsAt(view(), at, {{blankRow(view(), at - 1)}}));
    return isAdded ? std::optional(qMin(at, view().rowCount() - 1)) : std::nullopt;
}

std::optional<int> TableCommands::duplicateRows() const
{
    const QList<int> rows = grid.selectedRows();
    const bool isAdded =
        apply(Tr::tr("Duplicate Rows"), insertRowsAt(view(), rows.last() + 1, copiesOf(view(), rows)));
    return isAdded ? std::optional(qMin(rows.last() + 1, view().rowCount() - 1)) : std::nullopt;
}

void TableCommands::deleteRows() const
{
    const QList<int> rows = grid.selectedRows();
    const QModelIndex current = grid.currentIndex();
    const QStringList uses = usesOf(view(), rows);
    if (!uses.isEmpty() &&
        !confirm(&grid, fill(Tr::tr("This is still in use.\n\n%1\n\nDelete it anyway?"), uses.join('\n')),
                 Tr::tr("Delete")))
        return;
    apply(Tr::tr("Delete Rows"), removeRows(view(), rows));
    grid.showCell(qMin(rows.first(), view().rowCount() - 1), current.column());
}

void TableCommands::moveRows(int step) const
{
    QList<int> rows = grid.selectedRows();
    if (!grid.isInOwnOrder())
        return banner.showMessage(Tr::tr("Rows can be moved while the table is neither sorted nor filtered."),
                                  Tone::Warning);
    if (!apply(Tr::tr("Move Rows"), hexmuster::moveRows(view(), rows, step)))
        return;
    for (int &row : rows)
        row += step;
    grid.selectRows(rows);
}

void TableCommands::addColumn() const
{
    const auto edit = askForColumnName(*this, Tr::tr("Add Column"), {},
                                       [this](const QString &name) { return addColumns(view(), {name}); });
    if (apply(Tr::tr("Add Column"), edit.value_or(Edit())))
        grid.showCell(grid.shownRows().value(0), view().columnCount() - 1);
}

void TableCommands::renameColumn() const
{
    const int column = grid.currentIndex().column();
    const auto edit = askForColumnName(*this, Tr::tr("Rename Column"), grid.table().column(column).key,
                                       [&](const QString &name) { return renameOwnColumn(view(), column, name); });
    apply(Tr::tr("Rename Column"), edit.value_or(Edit()));
}

void TableCommands::deleteColumn() const
{
    const int column = grid.currentIndex().column();
    if (confirm(&grid,
                fill(Tr::tr("Delete the column %1 with its values?"), inQuotes(grid.table().column(column).title)),
                Tr::tr("Delete")))
        apply(Tr::tr("Delete Column"), renameOwnColumn(view(), column, {}));
}
} // namespace hexmuster
