#include "sheet/tableeditor.h"

#include "commands/variantedits.h"
#include "sheet/csvexchange.h"
#include "sheet/findbar.h"
#include "widgets/backsdialog.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>

namespace hexmuster {
TableEditor::TableEditor(Document &document, const QString &name)
    : mTable{document, *new TableGrid(document, name), *new Banner}, mFindBar(new FindBar(mTable)),
      mFilter(new QLineEdit),
      mEmptyHint(
          hintLabel(Tr::tr("Nothing here yet. Add a row, paste rows from your spreadsheet, or import its file.")))
{
    mEmptyHint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(grid().viewport()))->addWidget(mEmptyHint);
    setFocusProxy(&grid());
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(buildToolBar());
    layout->addWidget(mFindBar);
    layout->addWidget(&mTable.banner);
    layout->addWidget(&grid(), 1);

    connect(&grid().table(), &TableModel::refused, this,
            [this](const QString &reason) { mTable.banner.showMessage(reason, Tone::Error); });
    connect(&document, &Document::changed, &mTable.banner, &QWidget::hide);
    connect(&document, &Document::changed, this, &TableEditor::updateActions);
    connect(&grid(), &TableGrid::selectedCellsChanged, this, &TableEditor::updateActions);
    connect(grid().selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            &TableEditor::updateActions);
    connect(grid().model(), &QAbstractItemModel::layoutChanged, this, &TableEditor::updateActions);
    connect(mFilter, &QLineEdit::textChanged, &grid(), &TableGrid::setTextFilter);
    updateActions();
}

QAction *TableEditor::addCommand(Need need, const QString &text, const QString &iconName,
                                 const QKeySequence &shortcut, const std::function<void()> &run)
{
    QAction *action = makeAction(this, text, iconName, shortcut, [=, this] {
        // A filter can take the selection away without a signal.
        if (isMet(need))
            run();
        updateActions();
    });
    mActions.append({action, need});
    return action;
}

QMenu *TableEditor::buildEditMenu()
{
    auto *menu = new QMenu(this);
    const auto add = [&](Need need, const QString &text, const QKeySequence &shortcut,
                         const std::function<void()> &run) {
        menu->addAction(addCommand(need, text, {}, shortcut, run));
    };
    add(Need::Selection, Tr::tr("Cut"), QKeySequence::Cut, [this] { mTable.cut(); });
    add(Need::Selection, Tr::tr("Copy"), QKeySequence::Copy, [this] { mTable.copy(); });
    add(Need::Nothing, Tr::tr("Paste"), QKeySequence::Paste, [this] { mTable.paste(); });
    add(Need::Selection, Tr::tr("Clear Cells"), QKeySequence::Delete, [this] { mTable.clear(); });
    menu->addSeparator();
    add(Need::Selection, Tr::tr("Fill Down"), Qt::CTRL | Qt::Key_D, [this] { mTable.fillDown(); });
    add(Need::Selection, Tr::tr("Set the Selected Rows…"), Qt::ALT | Qt::Key_Return, [this] { mTable.setMany(); });
    add(Need::Nothing, Tr::tr("Find and Replace…"), Qt::CTRL | Qt::Key_H, [this] { mFindBar->open(); });
    if (mTable.view().ruleTable())
        add(Need::Selection, Tr::tr("Restore Built-in Values"), Qt::CTRL | Qt::Key_R,
            [this] { mTable.restore(); });
    if (!mTable.view().schema().is(TableTrait::Shared))
        add(Need::CellsOfVariant, Tr::tr("Reset to the Base"), Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace, [this] {
            mTable.document.applyToBase(Tr::tr("Reset to the Base"),
                                        resetCells(mTable.document.base(), mTable.view(), grid().selectedCells()));
        });
    if (mTable.view().schema().is(TableTrait::OfCounters))
        add(Need::Selection, Tr::tr("Derive Backs…"), Qt::CTRL | Qt::Key_B,
            [this] { askToDeriveBacks(this, mTable.document, mTable.document.selection()); });
    menu->addSeparator();
    // Hexes are always listed in their own order.
    if (!mTable.view().schema().is(TableTrait::OfGround) && !mTable.view().schema().is(TableTrait::OneRow)) {
        add(Need::Selection, Tr::tr("Move Rows Up"), Qt::ALT | Qt::SHIFT | Qt::Key_Up,
            [this] { mTable.moveRows(-1); });
        add(Need::Selection, Tr::tr("Move Rows Down"), Qt::ALT | Qt::SHIFT | Qt::Key_Down,
            [this] { mTable.moveRows(1); });
        menu->addSeparator();
    }
    add(Need::Nothing, Tr::tr("Add Column…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
        [this] { mTable.addColumn(); });
    add(Need::OwnColumn, Tr::tr("Rename Column…"), {}, [this] { mTable.renameColumn(); });
    add(Need::OwnColumn, Tr::tr("Delete Column…"), {}, [this] { mTable.deleteColumn(); });
    grid().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&grid(), &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(grid().viewport()->mapToGlobal(at)); });
    return menu;
}

QToolBar *TableEditor::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    const auto showNew = [this](std::optional<int> row) {
        // A rule's row is known by its key; a unit's id is made for it.
        const TableSchema &schema = mTable.view().schema();
        if (row)
            showCell(*row, mTable.view().ruleTable() ? schema.keyColumns.first() : "name");
    };
    if (!mTable.view().schema().fixedRows) {
        addButton(bar, addCommand(Need::Nothing, Tr::tr("Add Row"), "add", Qt::CTRL | Qt::Key_Return,
                                  [=, this] { showNew(mTable.addRow()); }));
        addButton(bar,
                  addCommand(Need::Selection, Tr::tr("Duplicate"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                             [=, this] { showNew(mTable.duplicateRows()); }));
        addButton(bar, addCommand(Need::Selection, Tr::tr("Delete"), "delete", Qt::CTRL | Qt::Key_Delete,
                                  [this] { mTable.deleteRows(); }));
    }
    addPopup(bar, Tr::tr("Edit"), "brush", Qt::CTRL | Qt::Key_U, buildEditMenu());
    bar->addSeparator();
    addButton(bar, addCommand(Need::Nothing, Tr::tr("Import…"), "import", Qt::CTRL | Qt::Key_I,
                              [this] { importSpreadsheet(mTable); }));
    addButton(bar, addCommand(Need::LastImport, Tr::tr("Reload"), "turn-right", Qt::Key_F5,
                              [this] { reloadSpreadsheet(mTable); }));
    addButton(bar, addCommand(Need::Nothing, Tr::tr("Export CSV…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                              [this] { exportSpreadsheet(mTable); }));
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

bool TableEditor::isMet(Need need) const
{
    const TableRows &view = mTable.view();
    const int column = grid().currentIndex().column();
    switch (need) {
    case Need::Nothing:
        return true;
    case Need::Selection:
        return std::ranges::any_of(grid().selectionModel()->selection(), &QItemSelectionRange::isValid);
    case Need::OwnColumn:
        return column >= 0 && column < view.columnCount() && view.isOwnColumn(column) && view.columnCount() > 2;
    case Need::CellsOfVariant:
        return !mTable.document.shownVariant().isEmpty() && isMet(Need::Selection);
    case Need::LastImport:
        return !mTable.document.lastImport(view.schema().name).path.isEmpty();
    }
    Q_UNREACHABLE();
}

void TableEditor::updateActions()
{
    for (const auto &[action, need] : std::as_const(mActions))
        action->setEnabled(isMet(need));
    mEmptyHint->setVisible(mTable.view().rowCount() == 0);
}

void TableEditor::showCell(int row, const QString &column)
{
    const int index = mTable.view().schema().column(column);
    if (!grid().showCell(row, index)) {
        mFilter->clear();
        emit rowFilterDropped();
        grid().showCell(row, index);
    }
    grid().setFocus();
}

void TableEditor::importFile(const QString &path)
{
    importSpreadsheet(mTable, path);
    updateActions();
}
} // namespace hexmuster
