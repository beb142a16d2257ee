#pragma once
#include "boardview/boardtool.h"
#include "boardview/tilecache.h"

#include <QWidget>

namespace hexmuster {
/// Shows any position, pans and zooms it, and hands the left button to a tool.
/// The arrow keys move a cursor, and Space presses and releases it like the button.
class BoardView : public QWidget {
    Q_OBJECT
public:
    /// The board must outlive the view, which has to be told of each change.
    explicit BoardView(const Board &board);

    const Board &board() const { return mBoard; }
    void follow(const Change &change);
    /// The same, but a drag goes on.
    void redraw(const Change &change);
    void setTool(BoardTool *tool);
    MapPainter &mapPainter() { return mTiles.mapPainter(); }

    /// Draws over the map and under the tool, in map units.
    void setOverlay(const std::function<void(QPainter &)> &paint) { mPaintOverlay = paint; }
    /// For an overlay or a tool: a line of text along the bottom.
    void paintCaption(QPainter &painter, const QString &text) const;

    Layers layers() { return mapPainter().layers; }
    void setLayerShown(Layer layer, bool isShown);
    Lie lie() { return mapPainter().lie; }
    /// It is remembered, and other views follow when they are next shown.
    void setLie(Lie lie);

    /// Logical pixels across a hex.
    double scale() const { return mScale; }
    QPointF toScreen(QPointF point) const { return point * mScale - mOrigin; }
    QPointF toMap(QPointF position) const { return (position + mOrigin) / mScale; }
    QPoint positionOf(Hex hex) const { return toScreen(mBoard.map().grid.centre(hex)).toPoint(); }
    QRectF visibleArea() const { return {toMap({0, 0}), toMap(QPointF(width(), height()))}; }
    const std::optional<Pointer> &pointer() const { return mPointer; }

    bool isPressed() const { return mIsPressed; }
    /// Where the pointer was last, or else the middle of the view.
    Hex cursorHex() const;

    void zoom(double factor, std::optional<QPointF> about = {});
    void fit();
    void centreOn(QPointF point);
    /// Brings the hex into view and puts the cursor on it.
    void showHex(Hex hex);

signals:
    void pointerMoved();
    void viewChanged();
    void boardChanged();
    /// Escape, with no drag to drop.
    void escaped();

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void pointAt(QPointF point, Qt::KeyboardModifiers modifiers, bool isKeyboard = false);
    void press();
    void release();
    void cancel();
    void setOrigin(QPointF origin);
    double fittingScale() const;

    const Board &mBoard;
    TileCache mTiles;
    BoardTool *mTool = nullptr;
    std::function<void(QPainter &)> mPaintOverlay;

    std::optional<Hex> mLastHex;
    double mScale = 60;
    QPointF mOrigin;       ///< The pixel of the map that is at the widget's top left.
    bool mKeepsFit = true; ///< Until the user pans or zooms, the map follows the window's size.
    bool mIsPressed = false;
    std::optional<QSize> mWindowAtPress;
    std::optional<Pointer> mPointer;
    std::optional<QPointF> mPanFrom;
    bool mHasPanned = false;
};

/// The colour of the cursor and the selection, which stands out on every terrain.
constexpr QColor mapHighlight(0x10, 0x62, 0xd8);
constexpr QColor mapAlarm(0xd0, 0x21, 0x18);
/// Where a key takes the cursor: the arrows, and Home, End, Page Up and Page Down for the diagonals.
std::optional<Hex> stepByKey(const Grid &grid, Hex from, int key);
void outlineHex(QPainter &painter, const Grid &grid, Hex hex, const QColor &color, double pixels,
                const QBrush &fill = Qt::NoBrush);
QPen screenPen(const QColor &color, double pixels, Qt::PenStyle style = Qt::SolidLine);
} // namespace hexmuster
