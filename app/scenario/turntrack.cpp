#include "scenario/turntrack.h"

#include "paint/map/legend.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QToolBar>

namespace hexmuster {
TurnTrack::TurnTrack(Document &document)
    : mDocument(document), mBoxes(new QListWidget),
      mSelect(makeAction(this, Tr::tr("Select Its Units"), "select", Qt::CTRL | Qt::Key_U,
                         [this] { selectArrivals(); })),
      mSchedule(makeAction(this, Tr::tr("Selected Units Arrive Here"), "import", Qt::CTRL | Qt::Key_T,
                           [this] { schedule(); }))
{
    QToolBar *bar = makeToolBar();
    QLabel *heading = headingLabel(Tr::tr("Turn track"), 1);
    heading->setContentsMargins(6, 0, 12, 0);
    bar->addWidget(heading);
    for (QAction *action : {mSelect, mSchedule}) {
        action->setShortcutContext(Qt::WindowShortcut);
        addButton(bar, action);
    }
    mBoxes->setAccessibleName(Tr::tr("Turn track"));
    mBoxes->setViewMode(QListView::IconMode);
    mBoxes->setMovement(QListView::Static);
    mBoxes->setWrapping(false);
    mBoxes->setFrameShape(QFrame::NoFrame);
    mBoxes->setIconSize({92, 92});
    mBoxes->setGridSize({100, 100});
    mBoxes->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mBoxes->setFixedHeight(104 + mBoxes->horizontalScrollBar()->sizeHint().height());
    mBoxes->viewport()->setBackgroundRole(QPalette::AlternateBase);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(bar);
    layout->addWidget(mBoxes);
    connect(mBoxes, &QListWidget::currentRowChanged, this, &TurnTrack::enableActions);
    connect(mBoxes, &QListWidget::activated, this, &TurnTrack::selectArrivals);
    connect(&document, &Document::selectionChanged, this, &TurnTrack::enableActions);
    connect(&document, &Document::changed, this, &TurnTrack::refresh);
}

void TurnTrack::refresh()
{
    if (!isVisible())
        return;
    const Board &board = mDocument.board();
    QMap<int, Units> byTurn = arrivals(board);
    byTurn[0].clear();
    for (const Unit &unit : board.scenario().units) {
        if (!mDocument.board().turnOf(unit))
            byTurn[0].append(&unit);
    }
    // With no limit to the game, there is always a later turn to arrive in.
    const int last =
        qMin(turnRange.highest,
             board.scenario().briefing.turns > 0 ? turnsOnTrack(board) : qMax(10, turnsOnTrack(board) + 1));
    while (mBoxes->count() > last + 1)
        delete mBoxes->takeItem(last + 1);
    CounterPainter counters(board);
    for (int turn = 0; turn <= last; ++turn) {
        QPixmap picture(mBoxes->iconSize() * devicePixelRatio());
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintTurnBox(painter, picture.rect(), board, counters, turn, byTurn.value(turn));
        painter.end();
        QStringList names;
        for (const Unit *unit : byTurn.value(turn).mid(0, 30))
            names.append(describe(*unit));
        QListWidgetItem *item = turn < mBoxes->count() ? mBoxes->item(turn) : new QListWidgetItem(mBoxes);
        item->setIcon(untinted(picture));
        item->setToolTip(plainTip(names.join(", ")));
        item->setData(Qt::AccessibleTextRole, turn == 0 ? Tr::tr("Set-up") : turnText(board.clock(), turn));
    }
    enableActions();
}

void TurnTrack::enableActions()
{
    mSelect->setEnabled(mBoxes->currentRow() >= 0);
    mSchedule->setEnabled(mBoxes->currentRow() >= 0 && !mDocument.selection().isEmpty());
}

void TurnTrack::selectArrivals()
{
    QList<RowId> keys;
    for (const Unit &unit : mDocument.scenario().units) {
        if (mDocument.board().turnOf(unit).value_or(0) == mBoxes->currentRow())
            keys.append(unit.rowId);
    }
    mDocument.select(keys);
    emit mDocument.statusMessage(Tr::tr("%n units are selected.", nullptr, int(keys.size())));
}

void TurnTrack::schedule()
{
    const int turn = mBoxes->currentRow();
    mDocument.changeSelected(Tr::tr("Change Arrival"),
                             [&](Unit &unit) { unit.turn = turn == 0 ? std::nullopt : std::optional(turn); });
}
} // namespace hexmuster
