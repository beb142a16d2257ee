#include "forces/forcesworkspace.h"

#include "widgets/controls.h"
#include "widgets/tableeditor.h"

#include <QScopedValueRollback>

namespace hexmuster {
ForcesWorkspace::ForcesWorkspace(Document &document)
    : mDocument(document), mEditor(new TableEditor(document, "units")), mTotals(hintLabel())
{
    mTotals->setMargin(6);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mEditor, 1);
    layout->addWidget(mTotals);
    setFocusProxy(mEditor);

    connect(mEditor, &TableEditor::selectionChanged, this, &ForcesWorkspace::shareSelection);
    connect(&document, &Document::selectionChanged, this, &ForcesWorkspace::showSelection);
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.touches(Part::Roster | Part::Columns))
            showSelection();
        if (change.touches(Part::Roster))
            showTotals();
    });
    showSelection();
    showTotals();
}

void ForcesWorkspace::reveal(const Place &place)
{
    if (!mDocument.selection().isEmpty())
        mEditor->showCell(mDocument.board().rowOf(mDocument.selection().first()), place.cell->column);
}

void ForcesWorkspace::showSelection()
{
    QList<int> rows;
    for (const UnitKey key : mDocument.selection())
        rows.append(mDocument.board().rowOf(key));
    std::ranges::sort(rows);
    if (mIsSyncing || rows == mEditor->selectedRows())
        return;
    const QScopedValueRollback syncing(mIsSyncing, true);
    mEditor->selectRows(rows);
}

void ForcesWorkspace::shareSelection()
{
    if (mIsSyncing)
        return;
    const QScopedValueRollback syncing(mIsSyncing, true);
    QList<UnitKey> keys;
    for (const int row : mEditor->selectedRows()) {
        if (row >= 0 && row < mDocument.scenario().units.size())
            keys.append(mDocument.scenario().units.at(row).key);
    }
    mDocument.select(keys);
}

void ForcesWorkspace::showTotals()
{
    QMap<QString, int> counts;
    for (const Unit &unit : mDocument.scenario().units)
        ++counts[unit.side];
    QStringList parts;
    for (const auto &[side, count] : counts.asKeyValueRange())
        parts.append(side + ": " + counted(count, Tr::tr("%1 counter"), Tr::tr("%1 counters")));
    mTotals->setText((parts.mid(0, 6) << Tr::tr("Values in italics are the type's defaults.")).join("   ·   "));
}
} // namespace hexmuster
