#include "counters/faceeditor.h"

#include "paint/counters/counterchecks.h"

#include <QKeyEvent>
#include <QPainter>

namespace hexmuster {
namespace {
constexpr double smallestSide = 2;
constexpr QColor selectionColor(0x10, 0x62, 0xd8);

QList<double> linesOf(const QRectF &box, Qt::Orientation axis)
{
    return axis == Qt::Horizontal ? QList{box.left(), box.center().x(), box.right()}
                                  : QList{box.top(), box.center().y(), box.bottom()};
}
} // namespace

FaceEditor::FaceEditor(DesignSession &session, Face face)
    : mSession(session), mFace(face), mPainter(session.board())
{
    setAccessibleName(face == Face::Front ? Tr::tr("Front", "a face of a counter")
                                          : Tr::tr("Back", "a face of a counter"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(150, 150);
    connect(&session, &DesignSession::changed, this, [this] {
        mDrag.reset();
        update();
    });
}

QTransform FaceEditor::toScreen() const
{
    const QRectF square = fitInside({1, 1}, rect().adjusted(16, fontMetrics().height() + 16, -16, -16));
    return {square.width() / templateSide, 0, 0, square.width() / templateSide, square.left(), square.top()};
}

QList<std::pair<Qt::Edges, QPointF>> FaceEditor::handles(const CounterTemplate &design) const
{
    if (chosen().size() != 1)
        return {};
    const QRectF box = toScreen().mapRect(design.face(mFace).at(chosen().first()).box);
    const std::array<Qt::Edges, 3> across{Qt::LeftEdge, {}, Qt::RightEdge};
    const std::array<Qt::Edges, 3> down{Qt::TopEdge, {}, Qt::BottomEdge};
    QList<std::pair<Qt::Edges, QPointF>> all;
    for (const int place : {0, 1, 2, 3, 5, 6, 7, 8})
        all.append({across.at(place % 3) | down.at(place / 3),
                    {linesOf(box, Qt::Horizontal).at(place % 3), linesOf(box, Qt::Vertical).at(place / 3)}});
    return all;
}

Qt::Edges FaceEditor::handleAt(QPointF position) const
{
    for (const auto &[edges, point] : handles(*mSession.counter().design)) {
        if (QLineF(point, position).length() <= 6)
            return edges;
    }
    return {};
}

void FaceEditor::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Counter counter = mSession.counter();
    if (mDrag && mDrag->preview)
        counter.design = &*mDrag->preview;
    const QTransform screen = toScreen();
    const QRectF square = screen.mapRect(QRectF(0, 0, templateSide, templateSide));
    QFont caption = font();
    caption.setBold(mSession.face() == mFace);
    painter.setFont(caption);
    painter.drawText(QRectF(0, 0, width(), square.top() - 8), Qt::AlignHCenter | Qt::AlignBottom,
                     accessibleName());
    if (counter.design->face(mFace).isEmpty()) {
        painter.setFont(font());
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
        painter.drawRect(square);
        painter.drawText(square.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("This side is blank. Click here and add an element to use it."));
        return;
    }
    mPainter.paintPiece(painter, square, counter, mFace);
    painter.setBrush(Qt::NoBrush);
    if (!chosen().isEmpty()) {
        painter.setPen(QPen(QColor(128, 128, 128), 1, Qt::DotLine));
        painter.drawRect(screen.mapRect(safeZone(mPainter.printedSize())));
    }
    for (const QPen &pen : {QPen(Qt::white, 3), QPen(selectionColor, 1.5)}) {
        painter.setPen(pen);
        for (const int index : chosen())
            painter.drawRect(screen.mapRect(counter.design->face(mFace).at(index).box));
    }
    painter.setBrush(Qt::white);
    for (const auto &handle : handles(*counter.design))
        painter.drawRect(QRectF(handle.second - QPointF(3.5, 3.5), QSizeF(7, 7)));
    painter.setPen(QPen(Qt::magenta, 1));
    for (const QLineF &guide : mDrag ? mDrag->guides : QList<QLineF>())
        painter.drawLine(screen.map(guide));
}

void FaceEditor::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = toScreen().inverted().map(event->position());
    const Qt::Edges edges = handleAt(event->position());
    if (!edges) {
        const Counter counter = mSession.counter();
        const QList<Element> &elements = counter.design->face(mFace);
        int hit = int(elements.size()) - 1;
        while (hit >= 0 && !(elements.at(hit).box.contains(point) &&
                             isShown(elements.at(hit), mSession.board(), counter.unit)))
            --hit;
        QList<int> picked = chosen();
        if (!event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
            picked = picked.contains(hit) ? picked : QList{hit};
        else if (!picked.removeOne(hit))
            picked.append(hit);
        picked.removeAll(-1);
        mSession.choose(mFace, picked);
    }
    if (!chosen().isEmpty() && event->button() == Qt::LeftButton)
        mDrag = Drag{point, edges};
}

double FaceEditor::snapped(double move, const QList<double> &moving, Qt::Orientation axis)
{
    double best = std::round(move * 2) / 2;
    if (!snaps)
        return best;
    QList<double> targets =
        linesOf({0, 0, templateSide, templateSide}, axis) + linesOf(safeZone(mPainter.printedSize()), axis);
    for (int index = 0; const Element &other : mSession.elements()) {
        if (!chosen().contains(index++))
            targets += linesOf(other.box, axis);
    }
    double nearest = 4 / toScreen().m11();
    std::optional<double> met;
    for (const double target : std::as_const(targets)) {
        for (const double line : moving) {
            if (const double gap = qAbs(target - line - move); gap < nearest)
                std::tie(nearest, best, met) = std::tuple(gap, target - line, target);
        }
    }
    if (met)
        mDrag->guides.append(axis == Qt::Horizontal ? QLineF(*met, -4, *met, 104) : QLineF(-4, *met, 104, *met));
    return best;
}

void FaceEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (!mDrag)
        return setCursor(handleAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    QPointF move = toScreen().inverted().map(event->position()) - mDrag->from;
    if (!mDrag->preview && move.manhattanLength() * toScreen().m11() < 3)
        return;
    QList<Element> &elements = mDrag->preview.emplace(*mSession.counter().design).face(mFace);
    QRectF group;
    for (const int index : chosen())
        group |= elements.at(index).box;
    const Qt::Edges edges = mDrag->edges;
    const auto movingLines = [&](Qt::Orientation axis, Qt::Edge low, Qt::Edge high) {
        const QList<double> lines = linesOf(group, axis);
        return !edges                 ? lines
               : edges.testFlag(low)  ? lines.first(1)
               : edges.testFlag(high) ? lines.last(1)
                                      : QList<double>();
    };
    mDrag->guides.clear();
    move = {snapped(move.x(), movingLines(Qt::Horizontal, Qt::LeftEdge, Qt::RightEdge), Qt::Horizontal),
            snapped(move.y(), movingLines(Qt::Vertical, Qt::TopEdge, Qt::BottomEdge), Qt::Vertical)};
    for (const int index : chosen()) {
        QRectF &box = elements[index].box;
        if (!edges)
            box.translate(keptOnCounter(group, move));
        if (edges.testFlag(Qt::LeftEdge))
            box.setLeft(qMin(qMax(0.0, box.left() + move.x()), box.right() - smallestSide));
        if (edges.testFlag(Qt::RightEdge))
            box.setRight(qMax(qMin(templateSide, box.right() + move.x()), box.left() + smallestSide));
        if (edges.testFlag(Qt::TopEdge))
            box.setTop(qMin(qMax(0.0, box.top() + move.y()), box.bottom() - smallestSide));
        if (edges.testFlag(Qt::BottomEdge))
            box.setBottom(qMax(qMin(templateSide, box.bottom() + move.y()), box.top() + smallestSide));
    }
    update();
}

void FaceEditor::mouseReleaseEvent(QMouseEvent *)
{
    if (const std::optional<Drag> drag = std::exchange(mDrag, {}); drag && drag->preview)
        mSession.store(drag->edges ? Tr::tr("Resize Element") : Tr::tr("Move Element"), *drag->preview);
    update();
}

void FaceEditor::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPointF> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (steps.contains(event->key()))
        mSession.nudge(steps.value(event->key()) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1));
    else if (event->key() == Qt::Key_Escape)
        mSession.choose(mFace, mDrag ? chosen() : QList<int>());
    else
        QWidget::keyPressEvent(event);
}

void FaceEditor::focusInEvent(QFocusEvent *)
{
    if (mSession.face() != mFace)
        mSession.choose(mFace, {});
}
} // namespace hexmuster
