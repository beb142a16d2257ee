#pragma once
#include "paint/counterpainter.h"

namespace hexmuster {
/// What is printed with a playing map: title, turn track, legend, scale and compass. Lengths are in hexes.
class MapPanel {
public:
    static constexpr double leastWidth = 7;

    /// The board must outlive the panel.
    MapPanel(const Board &board, double width);
    double height() const { return mHeight; }
    /// With its top left corner at the origin.
    void paint(QPainter &painter, const QRectF &area);

private:
    /// The next place for something of that size, from left to right and then down.
    QRectF take(QSizeF size);

    const Board &mBoard;
    CounterPainter mCounters;
    double mWidth;
    double mHeight = 0;
    QPointF mNext;
    QRectF mTitle;
    QList<QRectF> mTurns;
    QList<std::pair<QRectF, const Terrain *>> mLegend;
    QList<std::pair<QRectF, int>> mLevels;
    QRectF mObjective; ///< Null if there is none, like the scale.
    QRectF mScale;
};
} // namespace hexmuster
