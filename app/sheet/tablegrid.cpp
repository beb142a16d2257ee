#include "sheet/tablegrid.h"

#include "sheet/celldelegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

#include <QScrollBar>
#include <QTimer>
#include <set>

namespace hexmuster {
namespace {
constexpr int widestColumn = 340;
} // namespace

class TableGrid::Filter : public QSortFilterProxyModel {
public:
    explicit Filter(TableModel *table) : QSortFilterProxyModel(table), mTable(table)
    {
        setSourceModel(table);
        setSortRole(TableModel::sortRole);
        setSortLocaleAware(true);
        // A row that jumped away as it was edited would lose the user's place.
        setDynamicSortFilter(false);
    }

    QString text;
    std::function<bool(int)> passes;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        if (passes && !passes(row))
            return false;
        for (int column = 0; column < mTable->columnCount(); ++column) {
            if (text.isEmpty() || mTable->shownText(row, column).contains(text, Qt::CaseInsensitive))
                return true;
        }
        return false;
    }

private:
    TableModel *mTable;
};

TableGrid::TableGrid(Document &document, const QString &name)
    : mModel(new TableModel(document, name, this)), mShown(new Filter(mModel))
{
    setModel(mShown);
    setAccessibleName(mModel->view().schema().title);
    setItemDelegate(new CellDelegate(document, mModel));
    setAlternatingRowColors(true);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(
        qMax(fontMetrics().height() + 9,
             mModel->view().schema().is(TableTrait::OfCounters) ? TableModel::thumbnailSide + 3 : 0));
    horizontalHeader()->setResizeContentsPrecision(60);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);

    setSortingEnabled(true);
    connect(mShown, &QAbstractItemModel::modelReset, this, &TableGrid::fitColumns);
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    connect(pause, &QTimer::timeout, this, &TableGrid::widenColumns);
    connect(&document, &Document::changed, pause, [pause] { pause->start(100); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, pause, [pause] { pause->start(250); });
    connect(mModel, &TableModel::refused, this, [this] { mWasRefused = true; });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableGrid::selectedCellsChanged);
    fitColumns();
}

void TableGrid::fitColumns()
{
    // The room for a sort arrow would double the width of a column of digits.
    horizontalHeader()->setSortIndicatorShown(false);
    mFittedWidths.clear();
    for (int column = 0; column < mModel->columnCount(); ++column) {
        resizeColumnToContents(column);
        const int least = mModel->column(column).kind != ColumnKind::Text ? 36 : mModel->rowCount() < 3 ? 90 : 48;
        setColumnWidth(column, qBound(least, columnWidth(column) + 6, widestColumn));
        mFittedWidths.append(columnWidth(column));
    }
    horizontalHeader()->setSortIndicatorShown(true);
}

void TableGrid::widenColumns()
{
    for (int column = 0; isVisible() && column < mFittedWidths.size(); ++column) {
        const int needed = qMin(widestColumn, sizeHintForColumn(column) + 6);
        if (columnWidth(column) == mFittedWidths.at(column) && needed > columnWidth(column))
            setColumnWidth(column, mFittedWidths[column] = needed);
    }
}

bool TableGrid::isInOwnOrder() const
{
    return mShown->sortColumn() < 0 && mShown->rowCount() == mModel->rowCount();
}

void TableGrid::setTextFilter(const QString &text)
{
    mShown->text = text.trimmed();
    mShown->invalidate();
}

void TableGrid::setRowFilter(const std::function<bool(int)> &passes)
{
    mShown->passes = passes;
    mShown->invalidate();
}

int TableGrid::ownRow(int shownRow) const
{
    return mShown->mapToSource(mShown->index(shownRow, 0)).row();
}

QList<int> TableGrid::shownRows() const
{
    QList<int> rows;
    for (int row = 0; row < mShown->rowCount(); ++row)
        rows.append(ownRow(row));
    return rows;
}

CellRange TableGrid::shownCells() const
{
    QList<int> columns(mModel->columnCount());
    std::iota(columns.begin(), columns.end(), 0);
    CellRange cells;
    for (const int row : shownRows())
        cells.append({row, columns});
    return cells;
}

QList<int> TableGrid::selectedRows() const
{
    std::set<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            rows.insert(ownRow(row));
    }
    return {rows.begin(), rows.end()};
}

CellRange TableGrid::selectedCells() const
{
    QMap<int, QList<int>> byShownRow;
    for (const QModelIndex &index : selectedIndexes())
        byShownRow[index.row()].append(index.column());
    CellRange cells;
    for (auto [row, columns] : byShownRow.asKeyValueRange()) {
        std::ranges::sort(columns);
        cells.append({ownRow(row), columns});
    }
    return cells;
}

void TableGrid::selectRows(const QList<int> &rows)
{
    QList<int> shown;
    for (const int row : rows)
        shown.append(mShown->mapFromSource(mModel->index(row, 0)).row());
    shown.removeAll(-1);
    std::ranges::sort(shown);
    QItemSelection selection;
    for (qsizetype first = 0, last = 0; last < shown.size(); ++last) {
        if (shown.value(last + 1, -1) != shown.at(last) + 1)
            selection.select(mShown->index(shown.at(std::exchange(first, last + 1)), 0),
                             mShown->index(shown.at(last), mShown->columnCount() - 1));
    }
    if (!shown.isEmpty())
        selectionModel()->setCurrentIndex(mShown->index(shown.first(), qMax(0, currentIndex().column())),
                                          QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

bool TableGrid::showCell(int row, int column)
{
    const QModelIndex index = mShown->mapFromSource(mModel->index(row, qMax(0, column)));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
    return index.isValid();
}

void TableGrid::moveOn(CursorAction action)
{
    selectionModel()->setCurrentIndex(moveCursor(action, Qt::NoModifier), QItemSelectionModel::ClearAndSelect);
}

void TableGrid::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QTableView::keyPressEvent(event);
    // An editor passes its Enter on, and closeEditor() moves for it.
    if (state() != EditingState)
        moveOn(event->modifiers().testFlag(Qt::ShiftModifier) ? MoveUp : MoveDown);
}

void TableGrid::commitData(QWidget *editor)
{
    mWasRefused = false;
    const QPoint place(currentIndex().column(), currentIndex().row());
    QTableView::commitData(editor);
    // A new column or row in what was typed resets the model, which forgets the place.
    if (!currentIndex().isValid())
        setCurrentIndex(mShown->index(place.y(), place.x()));
}

void TableGrid::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (mWasRefused)
        return;
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        moveOn(MoveDown);
    else if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem)
        moveOn(hint == QAbstractItemDelegate::EditNextItem ? MoveNext : MovePrevious);
}
} // namespace hexmuster
