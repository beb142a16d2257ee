#include "widgets/tableeditor.h"

#include "base/files.h"
#include "operations/import.h"
#include "operations/rowedits.h"
#include "table/csv.h"
#include "widgets/banner.h"
#include "widgets/celleditor.h"
#include "widgets/controls.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QToolBar>

namespace hexmuster {
namespace {
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Document &document, TableModel *model)
        : QStyledItemDelegate(model), mDocument(document), mModel(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return makeCellEditor(mModel->column(index.column()), mDocument.board(), parent);
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        setEditorText(editor, index.data(Qt::EditRole).toString());
        QLineEdit *line = qobject_cast<QLineEdit *>(editor);
        (line ? line : editor->findChild<QLineEdit *>())->selectAll();
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        model->setData(index, editorText(editor));
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect.adjusted(
            0, 0, qobject_cast<QLineEdit *>(editor) ? 0 : qMax(0, 150 - option.rect.width()), 0));
    }

private:
    const Document &mDocument;
    TableModel *mModel;
};
} // namespace

TableEditor::TableEditor(Document &document, const QString &name)
    : mDocument(document), mModel(new TableModel(document, name, this)), mSorted(new QSortFilterProxyModel(this)),
      mTable(new QTableView), mFilter(new QLineEdit), mBanner(new Banner),
      mEmptyHint(hintLabel(Tr::tr("Nothing here yet. Add a row, or import a CSV file from your spreadsheet.")))
{
    mSorted->setSourceModel(mModel);
    mSorted->setSortRole(TableModel::sortRole);
    mSorted->setSortLocaleAware(true);
    mSorted->setFilterKeyColumn(-1);
    mSorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    // A row that jumped away as it was edited would lose the user's place.
    mSorted->setDynamicSortFilter(false);

    mTable->setModel(mSorted);
    mTable->setAccessibleName(mModel->view().schema().title);
    mTable->setItemDelegate(new CellDelegate(document, mModel));
    mTable->setAlternatingRowColors(true);
    mTable->setWordWrap(false);
    mTable->setFrameShape(QFrame::NoFrame);
    mTable->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    mTable->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    mTable->horizontalHeader()->setResizeContentsPrecision(200);
    mTable->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    mTable->horizontalHeader()->setSortIndicatorClearable(true);
    mTable->horizontalHeader()->setHighlightSections(false);
    mTable->setSortingEnabled(true);
    mTable->horizontalHeader()->setStretchLastSection(name == "units");
    mEmptyHint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(mTable->viewport()))->addWidget(mEmptyHint);
    setFocusProxy(mTable);

    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(buildToolBar());
    layout->addWidget(mBanner);
    layout->addWidget(mTable, 1);

    connect(mModel, &TableModel::refused, mBanner,
            [this](const QString &reason) { mBanner->showMessage(reason, Tone::Error); });
    connect(&document, &Document::changed, mBanner, &QWidget::hide);
    connect(mSorted, &QAbstractItemModel::modelReset, this, &TableEditor::fitColumns);
    connect(mTable->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        updateActions();
        emit selectionChanged();
    });
    connect(mFilter, &QLineEdit::textChanged, mSorted, &QSortFilterProxyModel::setFilterFixedString);
    fitColumns();
}

QToolBar *TableEditor::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    if (!mModel->view().schema().fixedRows) {
        addButton(bar,
                  makeAction(this, Tr::tr("Add Row"), "add", Qt::CTRL | Qt::Key_Return, [this] { addRow(); }));
        mRowActions = {
            makeAction(this, Tr::tr("Duplicate"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                       [this] { duplicateRows(); }),
            makeAction(this, Tr::tr("Delete"), "delete", Qt::CTRL | Qt::Key_Delete, [this] { deleteRows(); })};
        for (QAction *action : std::as_const(mRowActions))
            addButton(bar, action);
        bar->addSeparator();
    }
    mRowActions.append(
        makeAction(mTable, Tr::tr("Clear Cells"), {}, QKeySequence::Delete, [this] { clearCells(); }));
    addButton(bar,
              makeAction(this, Tr::tr("Import CSV…"), "import", Qt::CTRL | Qt::Key_I, [this] { importCsv(); }));
    addButton(bar, makeAction(this, Tr::tr("Export CSV…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                              [this] { exportCsv(); }));
    addStretch(bar);
    mFilter->setPlaceholderText(Tr::tr("Filter rows"));
    mFilter->setToolTip(Tr::tr("Show only the rows with this text (Ctrl+F)"));
    mFilter->setClearButtonEnabled(true);
    mFilter->setMaximumWidth(200);
    bar->addWidget(named(mFilter, Tr::tr("Filter rows")));
    makeAction(this, Tr::tr("Filter rows"), {}, QKeySequence::Find,
               [this] { mFilter->setFocus(Qt::ShortcutFocusReason); });
    return bar;
}

void TableEditor::fitColumns()
{
    // The room for a sort arrow would double the width of a column of digits.
    mTable->horizontalHeader()->setSortIndicatorShown(false);
    for (int column = 0; column < mModel->columnCount(); ++column) {
        mTable->resizeColumnToContents(column);
        const ColumnKind kind = mModel->column(column).kind;
        mTable->setColumnWidth(column,
                               qBound(kind == ColumnKind::Text ? 48 : 36, mTable->columnWidth(column) + 6, 340));
    }
    mTable->horizontalHeader()->setSortIndicatorShown(true);
    updateActions();
}

void TableEditor::updateActions()
{
    mEmptyHint->setVisible(mModel->rowCount() == 0);
    for (QAction *action : std::as_const(mRowActions))
        action->setEnabled(mTable->selectionModel()->hasSelection());
}

QList<int> TableEditor::selectedRows() const
{
    QSet<int> rows;
    for (const QItemSelectionRange &range : mTable->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(mSorted->mapToSource(mSorted->index(row, 0)).row());
    }
    QList<int> sorted = rows.values();
    std::ranges::sort(sorted);
    return sorted;
}

void TableEditor::selectRows(const QList<int> &rows)
{
    QList<int> shown;
    for (const int row : rows)
        shown.append(mSorted->mapFromSource(mModel->index(row, 0)).row());
    shown.removeAll(-1);
    std::ranges::sort(shown);
    QItemSelection selection;
    for (qsizetype first = 0, last = 0; last < shown.size(); ++last) {
        if (shown.value(last + 1, -1) != shown.at(last) + 1)
            selection.select(mSorted->index(shown.at(std::exchange(first, last + 1)), 0),
                             mSorted->index(shown.at(last), mSorted->columnCount() - 1));
    }
    if (!shown.isEmpty())
        mTable->selectionModel()->setCurrentIndex(
            mSorted->index(shown.first(), qMax(0, mTable->currentIndex().column())),
            QItemSelectionModel::NoUpdate);
    mTable->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void TableEditor::showCell(int row, const QString &column)
{
    mFilter->clear();
    const QModelIndex index =
        mSorted->mapFromSource(mModel->index(row, qMax(0, mModel->view().schema().column(column))));
    mTable->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    mTable->scrollTo(index);
    mTable->setFocus();
}

void TableEditor::insertRows(const QString &description, int at, const QList<TableView::NewRow> &rows)
{
    const Result<Edit> edit = insertRowsAt(mModel->view(), at, rows);
    if (!edit)
        return mBanner->showMessage(edit.error().message, Tone::Error);
    mDocument.apply(description, *edit);
    showCell(qMin(at, mModel->rowCount() - 1), "name");
}

void TableEditor::addRow()
{
    const QList<int> rows = selectedRows();
    const int at = rows.isEmpty() ? mModel->rowCount() : rows.last() + 1;
    insertRows(Tr::tr("Add Row"), at, {{blankRow(mDocument.board(), mModel->view(), at - 1)}});
}

void TableEditor::duplicateRows()
{
    const QList<int> rows = selectedRows();
    insertRows(Tr::tr("Duplicate Rows"), rows.last() + 1, copiesOf(mDocument.board(), mModel->view(), rows));
}

void TableEditor::deleteRows()
{
    const QList<int> rows = selectedRows();
    mDocument.apply(Tr::tr("Delete Rows"), removeRows(mModel->view(), rows));
    showCell(qMin(rows.first(), mModel->rowCount() - 1), {});
}

void TableEditor::clearCells()
{
    CellChanges changes;
    for (const QModelIndex &shown : mTable->selectionModel()->selectedIndexes()) {
        const QModelIndex index = mSorted->mapToSource(shown);
        if (index.flags().testFlag(Qt::ItemIsEditable) && !mModel->column(index.column()).required)
            changes[index.row()][index.column()] = {};
    }
    mDocument.apply(Tr::tr("Clear Cells"), setCells(mModel->view(), changes));
}

void TableEditor::importCsv()
{
    const QString path = askToOpen(this, Tr::tr("Import CSV"), Tr::tr("CSV files (*.csv *.tsv *.txt)"));
    if (path.isEmpty())
        return;
    const Result<Imported> imported =
        importCsvFile(mDocument.board(), mModel->view().schema().name, path, ImportMode::Replace);
    if (!imported)
        return showError(this, Tr::tr("Nothing was imported."), imported.error());
    mDocument.apply(Tr::tr("Import CSV"), imported->edit);
    const QStringList news =
        QStringList{counted(imported->rows, Tr::tr("Imported %1 row."), Tr::tr("Imported %1 rows."))} +
        imported->warnings;
    mBanner->showMessage(news.mid(0, 5).join(' '), imported->warnings.isEmpty() ? Tone::Good : Tone::Warning);
}

void TableEditor::exportCsv()
{
    const QString path =
        askToSave(this, Tr::tr("Export CSV"), mDocument.name() + '-' + mModel->view().schema().name,
                  {Tr::tr("CSV files (*.csv)")});
    if (path.isEmpty())
        return;
    // Without the byte-order mark, Excel misreads accents.
    const QString text =
        QChar(QChar::ByteOrderMark) + toCsv(mModel->view().toTable(), mDocument.board().map().numbering);
    const Status written = QFileInfo(path) == QFileInfo(mDocument.path())
                               ? Error{Tr::tr("That file is the scenario itself.")}
                               : writeFile(path, text.toUtf8());
    if (!written)
        showError(this, Tr::tr("Nothing was written."), written.error());
}
} // namespace hexmuster
