#include "sheet/findbar.h"

#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace hexmuster {
FindBar::FindBar(TableCommands table)
    : mTable(table), mFind(named(new QLineEdit, Tr::tr("Find"))),
      mReplacement(named(new QLineEdit, Tr::tr("Replace with"))), mWholeCell(new QCheckBox(Tr::tr("Whole cells")))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    for (QLineEdit *line : {mFind, mReplacement}) {
        line->setPlaceholderText(line->accessibleName());
        layout->addWidget(line, 1);
    }
    mWholeCell->setToolTip(Tr::tr("Match only cells that hold nothing else"));
    layout->addWidget(mWholeCell);
    const auto add = [&](const QString &text, const std::function<void()> &run) {
        auto *button = named(new QPushButton(text), text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        layout->addWidget(button);
    };
    const auto close = [this] {
        mTable.grid.setFocus();
        hide();
    };
    add(Tr::tr("Find Next"), [this] { findNext(); });
    add(Tr::tr("Replace"), [this] {
        replace(mTable.grid.selectedCells());
        findNext();
    });
    add(Tr::tr("Replace All"), [this] { replace(mTable.grid.shownCells()); });
    add(Tr::tr("Close"), close);
    makeAction(this, Tr::tr("Close"), {}, Qt::Key_Escape, close);
    connect(mFind, &QLineEdit::returnPressed, this, &FindBar::findNext);
    hide();
}

void FindBar::open()
{
    show();
    mFind->setFocus();
    mFind->selectAll();
}

TextSearch FindBar::search() const
{
    return {mFind->text(), mWholeCell->isChecked()};
}

void FindBar::findNext()
{
    const QList<int> rows = mTable.grid.shownRows();
    const int columns = mTable.view().columnCount();
    const QModelIndex current = mTable.grid.currentIndex();
    const qsizetype start = current.isValid() ? qsizetype(current.row()) * columns + current.column() + 1 : 0;
    const qsizetype cells = rows.size() * columns;
    const TextSearch wanted = search();
    for (qsizetype step = 0; step < cells; ++step) {
        const int row = rows.at((start + step) % cells / columns);
        const int column = int((start + step) % columns);
        if (wanted.matches(plainText(mTable.view().cell(row, column), mTable.document.board().map().numbering))) {
            mTable.banner.hide();
            mTable.grid.showCell(row, column);
            return;
        }
    }
    mTable.banner.showMessage(fill(Tr::tr("No cell has %1."), inQuotes(wanted.text)), Tone::Warning);
}

void FindBar::replace(const CellRange &cells)
{
    mTable.apply(Tr::tr("Replace"), replaceText(mTable.view(), cells, search(), mReplacement->text()));
}
} // namespace hexmuster
