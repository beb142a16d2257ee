#pragma once
#include "paint/map/mappainter.h"

#include <QCache>

namespace hexmuster {
/// The map as square pictures at one scale, so that panning and overlays cost no painting of hexes.
class TileCache {
public:
    explicit TileCache(const Board &board) : mBoard(board), mPainter(board) {}

    MapPainter &mapPainter() { return mPainter; }
    void clear() { mTiles.clear(); }
    /// Drops the tiles that an edit may have changed.
    void follow(const Change &change);

    /// `visible` is in device pixels from the map's corner, and the painter's origin is at its top left.
    void paint(QPainter &painter, const QRect &visible, double pixelsPerHex);

private:
    const QImage &tile(int column, int row);

    const Board &mBoard;
    MapPainter mPainter;
    double mScale = 0;
    QCache<std::pair<int, int>, QImage> mTiles{400};
};
} // namespace hexmuster
