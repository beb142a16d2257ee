#include "play/loupe.h"

#include "boardview/boardview.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr int counterSide = 104;
constexpr int gap = 8;
constexpr int mostShown = 4;
} // namespace

Loupe::Loupe(BoardView &view) : QFrame(&view), mView(view)
{
    setAccessibleName(Tr::tr("Counters under the pointer"));
    setFrameShape(Box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

QRect Loupe::noteBox() const
{
    const int top = gap + (mCounters.isEmpty() ? 0 : counterSide + fontMetrics().lineSpacing() + gap / 2);
    const int width = qMax(mNote.isEmpty() ? 1 : 2, int(mCounters.size())) * (counterSide + gap) - gap;
    return {gap, top, width,
            mNote.isEmpty() ? 0
                            : fontMetrics().boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, mNote).height()};
}

void Loupe::present(Hex hex, const QString &note)
{
    const Board &board = mView.board();
    const QList<Placement> pile = placementsAt(board, hex);
    CounterPainter painter(board);
    mCounters.clear();
    for (auto each = pile.rbegin(); each != pile.rend() && mCounters.size() < mostShown; ++each) {
        const Counter counter = counterFor(board, *each->unit);
        const UnitStatus &status = board.rules().status(*each->unit);
        mCounters.append(
            {painter.picture(counter, faceShown(board, counter), qRound(counterSide * devicePixelRatio())),
             &status == board.rules().statuses().constData() ? each->unit->id : status.label});
    }
    QStringList notes{note};
    if (pile.size() > mostShown)
        notes.prepend(Tr::tr("%n more are beneath.", nullptr, int(pile.size()) - mostShown));
    mNote = notes.join(' ').trimmed();
    if (mCounters.isEmpty() && mNote.isEmpty())
        return hide();

    const QSize size(noteBox().right() + gap, noteBox().bottom() + gap);
    const QRect room = mView.rect().adjusted(gap, gap, -gap - size.width(), -gap - size.height());
    const int clearance = qRound(2 * mView.scale());
    const auto harm = [&](QPoint corner) {
        const QRect box(corner, size);
        return std::pair(
            box.adjusted(-clearance, -clearance, clearance, clearance).contains(mView.positionOf(hex)),
            countersUnder(mView, box));
    };
    setGeometry(
        {std::ranges::min({room.topLeft(), room.bottomLeft(), room.topRight(), room.bottomRight()}, {}, harm),
         size});
    show();
    update();
}

void Loupe::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    QRect square(gap, gap, counterSide, counterSide);
    for (const Shown &counter : std::as_const(mCounters)) {
        painter.drawImage(square, counter.picture);
        painter.drawText(
            QRect(square.bottomLeft() + QPoint(0, 2), QSize(counterSide, fontMetrics().lineSpacing())),
            Qt::AlignCenter, fontMetrics().elidedText(counter.caption, Qt::ElideRight, counterSide));
        square.translate(counterSide + gap, 0);
    }
    painter.drawText(noteBox(), Qt::TextWordWrap, mNote);
}

int countersUnder(const BoardView &view, const QRect &box)
{
    const int reach = qRound(0.5 * view.scale());
    const QRect area = box.adjusted(-reach, -reach, reach, reach);
    return int(std::ranges::count_if(view.board().scenario().units, [&](const Unit &unit) {
        return unit.hex && area.contains(view.positionOf(*unit.hex));
    }));
}
} // namespace hexmuster
