#include "boardview/boardview.h"

#include "base/colors.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QSettings>

namespace hexmuster {
namespace {
constexpr double largestScale = 400;
constexpr double smallestPlayingScale = 40;

Lie savedLie()
{
    return QSettings().value("map/upright").toBool() ? Lie::Upright : Lie::Turned;
}
} // namespace

QPen screenPen(const QColor &color, double pixels, Qt::PenStyle style)
{
    QPen pen(color, pixels * qApp->devicePixelRatio(), style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void outlineHex(QPainter &painter, const Grid &grid, Hex hex, const QColor &color, double pixels,
                const QBrush &fill)
{
    painter.setPen(pixels > 0 ? screenPen(color, pixels) : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(grid.outline(hex));
}

std::optional<Hex> stepByKey(const Grid &grid, Hex from, int key)
{
    static const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    static const QHash<int, QPointF> diagonals{{Qt::Key_Home, {-0.7, -0.7}},
                                               {Qt::Key_End, {-0.7, 0.7}},
                                               {Qt::Key_PageUp, {0.7, -0.7}},
                                               {Qt::Key_PageDown, {0.7, 0.7}}};
    if (arrows.contains(key))
        return Hex{from.column + arrows[key].x(), from.row + arrows[key].y()};
    return diagonals.contains(key) ? std::optional(grid.hexAt(grid.centre(from) + diagonals[key])) : std::nullopt;
}

BoardView::BoardView(const Board &board) : mBoard(board), mTiles(board)
{
    setAccessibleName(Tr::tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    mapPainter().lie = savedLie();
    // The right button pans, so the menu is asked for on a release that did not.
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void BoardView::follow(const Change &change)
{
    // An undo in mid-drag may have taken away what is being dragged.
    cancel();
    redraw(change);
}

void BoardView::redraw(const Change &change)
{
    update();
    mTiles.follow(change);
    if (change.touches(Part::WholeMap) && mKeepsFit)
        fit();
    emit boardChanged();
}

void BoardView::setTool(BoardTool *tool)
{
    cancel();
    mTool = tool;
}

void BoardView::setLayerShown(Layer layer, bool isShown)
{
    mapPainter().layers.setFlag(layer, isShown);
    mTiles.clear();
    update();
}

void BoardView::setLie(Lie lie)
{
    mapPainter().lie = lie;
    QSettings().setValue("map/upright", lie == Lie::Upright);
    mTiles.clear();
    update();
}

void BoardView::showEvent(QShowEvent *)
{
    if (lie() != savedLie())
        setLie(savedLie());
}

Hex BoardView::cursorHex() const
{
    const Map &map = mBoard.map();
    const Hex hex = mLastHex.value_or(map.grid.hexAt(visibleArea().center()));
    return {qBound(1, hex.column, map.size().columns), qBound(1, hex.row, map.size().rows)};
}

void BoardView::paintCaption(QPainter &painter, const QString &text) const
{
    painter.save();
    painter.resetTransform();
    painter.setFont(font());
    const QRect room = rect().adjusted(20, 20, -20, -16);
    const int flags = Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(printInk, 225));
    painter.drawRoundedRect(fontMetrics().boundingRect(room, flags, text) + QMargins(10, 5, 10, 5), 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(room, flags, text);
    painter.restore();
}

double BoardView::fittingScale() const
{
    const Map &map = mBoard.map();
    const QSizeF size = map.grid.bounds(map.size()).size();
    return qBound(0.2, qMin((width() - 16) / size.width(), (height() - 16) / size.height()), 140.0);
}

void BoardView::setOrigin(QPointF origin)
{
    // Whole device pixels, so that tiles are copied and never resampled.
    mOrigin = QPointF((origin * devicePixelRatio()).toPoint()) / devicePixelRatio();
    mKeepsFit = false;
    update();
    emit viewChanged();
}

void BoardView::centreOn(QPointF point)
{
    setOrigin(point * mScale - QRectF(rect()).center());
}

void BoardView::fit()
{
    const Map &map = mBoard.map();
    mScale = fittingScale();
    centreOn(map.grid.bounds(map.size()).center());
    mKeepsFit = true;
}

void BoardView::zoom(double factor, std::optional<QPointF> about)
{
    const QPointF anchor = about.value_or(QRectF(rect()).center());
    const QPointF fixed = toMap(anchor);
    mScale = qBound(qMin(mScale, fittingScale() / 1.5), mScale * factor, largestScale);
    setOrigin(fixed * mScale - anchor);
}

void BoardView::showHex(Hex hex)
{
    const QPointF centre = mBoard.map().grid.centre(hex);
    if (mScale < smallestPlayingScale / 2 || !visibleArea().adjusted(0.4, 0.4, -0.4, -0.4).contains(centre)) {
        mScale = qMax(mScale, smallestPlayingScale);
        centreOn(centre);
    }
    pointAt(centre, {}, true);
}

void BoardView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), mixed(palette().color(QPalette::Window), Qt::black, 0.14));
    const double ratio = devicePixelRatio();
    painter.scale(1 / ratio, 1 / ratio);
    mTiles.paint(painter, {(mOrigin * ratio).toPoint(), size() * ratio}, mScale * ratio);

    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setWorldTransform({mScale, 0, 0, mScale, -mOrigin.x(), -mOrigin.y()});
    const Board &board = mBoard;
    painter.setPen(screenPen(withAlpha(printInk, 170), 1));
    painter.drawRect(board.map().grid.bounds(board.map().size()));
    if (mPaintOverlay)
        mPaintOverlay(painter);
    if (mPointer)
        outlineHex(painter, board.map().grid, mPointer->hex, withAlpha(mapHighlight, 170), 2);
    if (mTool)
        mTool->paint(painter);
}

void BoardView::resizeEvent(QResizeEvent *)
{
    // A list or a banner that an edit brings up must not move the map from under the hand.
    if (mKeepsFit && mWindowAtPress != window()->size())
        fit();
    else
        emit viewChanged();
}

void BoardView::pointAt(QPointF point, Qt::KeyboardModifiers modifiers, bool isKeyboard)
{
    mPointer = Pointer{point, mBoard.map().grid.hexAt(point), modifiers, isKeyboard, lie()};
    mLastHex = mPointer->hex;
    if (mIsPressed)
        mTool->drag(*mPointer);
    update();
    emit pointerMoved();
}

void BoardView::press()
{
    mIsPressed = mTool != nullptr;
    mWindowAtPress = window()->size();
    if (mTool)
        mTool->press(*mPointer);
    update();
}

void BoardView::release()
{
    if (std::exchange(mIsPressed, false))
        mTool->release(*mPointer);
    update();
}

void BoardView::cancel()
{
    if (std::exchange(mIsPressed, false))
        mTool->cancel();
    update();
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton) {
        cancel();
        pointAt(toMap(event->position()), event->modifiers());
        press();
    } else {
        mPanFrom = event->position();
        mHasPanned = false;
    }
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    if (mPanFrom && (mHasPanned || (event->position() - *mPanFrom).manhattanLength() > 3)) {
        mHasPanned = true;
        setCursor(Qt::ClosedHandCursor);
        setOrigin(mOrigin + *std::exchange(mPanFrom, event->position()) - event->position());
    }
    pointAt(toMap(event->position()), event->modifiers());
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    pointAt(toMap(event->position()), event->modifiers());
    if (event->button() == Qt::LeftButton)
        return release();
    mPanFrom.reset();
    unsetCursor();
    if (event->button() == Qt::RightButton && !mHasPanned)
        emit customContextMenuRequested(event->position().toPoint());
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    // Two fingers on a touchpad pan; a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        setOrigin(mOrigin - event->pixelDelta());
    else
        zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    const Map &map = mBoard.map();
    const Hex here = cursorHex();
    if (const std::optional<Hex> next = stepByKey(map.grid, here, event->key())) {
        showHex(map.size().contains(*next) ? *next : here);
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pointAt(map.grid.centre(here), event->modifiers(), true);
        const bool startsDrag = !mIsPressed && event->key() == Qt::Key_Space;
        if (!mIsPressed)
            press();
        if (!startsDrag)
            release();
    } else if (event->key() == Qt::Key_Escape) {
        mIsPressed ? cancel() : emit escaped();
    } else if (event->key() == Qt::Key_Menu) {
        showHex(here);
        emit customContextMenuRequested(positionOf(here));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::leaveEvent(QEvent *)
{
    if (mIsPressed)
        return;
    mPointer.reset();
    update();
    emit pointerMoved();
}
} // namespace hexmuster
