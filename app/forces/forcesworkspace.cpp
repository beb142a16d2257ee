#include "forces/forcesworkspace.h"

#include "forces/forcestree.h"
#include "sheet/tableeditor.h"
#include "widgets/controls.h"

#include <QScopedValueRollback>
#include <QToolBar>

namespace hexmuster {
ForcesWorkspace::ForcesWorkspace(Document &document)
    : mDocument(document), mEditor(new TableEditor(document, unitsTableName))
{
    auto *tree = new ForcesTree(document);
    tree->picked = [this, tree] {
        mEditor->grid().setRowFilter([this, tree](int row) {
            return row < mDocument.scenario().units.size() && tree->includes(mDocument.scenario().units.at(row));
        });
    };
    QLabel *legend = hintLabel(Tr::tr("Values in italics are the type's defaults."));
    legend->setMargin(6);
    QToolBar *bar = makeToolBar();
    addButton(bar, makeAction(this, Tr::tr("Formation…"), "add", Qt::CTRL | Qt::Key_G,
                              [tree] { tree->addFormation(); }));
    addButton(bar, makeAction(this, Tr::tr("Part Of…"), "forces", Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                              [tree] { tree->nestPicked(); }));
    bar->setFixedWidth(tree->width());
    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(tree, 0, 0);
    layout->addWidget(bar, 1, 0);
    layout->addWidget(mEditor, 0, 1);
    layout->addWidget(legend, 1, 1);
    layout->setRowStretch(0, 1);
    setFocusProxy(mEditor);
    connect(mEditor, &TableEditor::rowFilterDropped, tree, &ForcesTree::pickAll);

    connect(&mEditor->grid(), &TableGrid::selectedCellsChanged, this, &ForcesWorkspace::shareSelection);
    connect(&document, &Document::selectionChanged, this, &ForcesWorkspace::showSelection);
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.touches(Part::Roster | Part::Columns))
            showSelection();
    });
    showSelection();
}

void ForcesWorkspace::reveal(const Place &place)
{
    if (!place.fileToImport.isEmpty())
        mEditor->importFile(place.fileToImport);
    else if (!mDocument.selection().isEmpty())
        mEditor->showCell(mDocument.board().rowOf(mDocument.selection().first()), place.cell->column);
}

void ForcesWorkspace::showSelection()
{
    QList<int> rows;
    for (const RowId key : mDocument.selection())
        rows.append(mDocument.board().rowOf(key));
    std::ranges::sort(rows);
    if (mIsSyncing || rows == mEditor->grid().selectedRows())
        return;
    const QScopedValueRollback syncing(mIsSyncing, true);
    mEditor->grid().selectRows(rows);
}

void ForcesWorkspace::shareSelection()
{
    if (mIsSyncing)
        return;
    const QScopedValueRollback syncing(mIsSyncing, true);
    QList<RowId> keys;
    for (const int row : mEditor->grid().selectedRows()) {
        if (row >= 0 && row < mDocument.scenario().units.size())
            keys.append(mDocument.scenario().units.at(row).rowId);
    }
    mDocument.select(keys);
}

} // namespace hexmuster
