#include "boardview/tilecache.h"

#include "paint/ground/waterways.h"

#include <QPainter>
#include <QSemaphore>
#include <QThreadPool>
#include <QtMath>

namespace hexmuster {
namespace {
constexpr int tileSide = 256;

/// The tiles, by column and row, that a rectangle of pixels touches.
QRect tilesUnder(const QRectF &pixels)
{
    return {QPoint(qFloor(pixels.left() / tileSide), qFloor(pixels.top() / tileSide)),
            QPoint(qFloor(pixels.right() / tileSide), qFloor(pixels.bottom() / tileSide))};
}

/// Outside the pool, Qt shares even a small fill out among the pool's threads, which costs more than it saves.
void paintInPool(const std::function<void()> &paint)
{
    QSemaphore done;
    const auto task = [&] {
        paint();
        done.release();
    };
    if (!QThreadPool::globalInstance()->tryStart(task))
        task();
    done.acquire();
}
} // namespace

void TileCache::follow(const Change &change)
{
    const Parts local = Part::Units | Part::Roster | Part::Ground | Part::Features | Part::Objectives |
                        Part::Columns | Part::Zones | Part::Waivers | Part::Briefing | Part::Variants |
                        Part::Imports | Part::Labels | Part::Booklet;
    QList<QRectF> areas = mPainter.follow(change);
    if (change.touches(~local) || change.hexes.size() + areas.size() > 2000)
        return clear();
    // A road bends in the next hex too, and a stream's width follows from its spring or the water that it ends in.
    const double reach =
        change.touches(Part::Ground) || !change.hexsides.isEmpty() ? 2.5 + wideningSides / 2.0 : 3;
    for (const Hex hex : change.hexes)
        areas.append({mBoard.map().grid.centre(hex) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)});
    for (const QRectF &area : std::as_const(areas)) {
        const QRect tiles = tilesUnder({area.topLeft() * mScale, area.bottomRight() * mScale});
        for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
            for (int column = tiles.left(); column <= tiles.right(); ++column)
                mTiles.remove({column, row});
        }
    }
}

const QImage &TileCache::tile(int column, int row)
{
    if (const QImage *known = mTiles.object({column, row}))
        return *known;
    auto *image = new QImage(tileSide, tileSide, QImage::Format_ARGB32_Premultiplied);
    image->fill(Qt::transparent);
    QPainter painter(image);
    painter.setWorldTransform({mScale, 0, 0, mScale, double(-column) * tileSide, double(-row) * tileSide});
    mPainter.paint(painter, painter.worldTransform().inverted().mapRect(QRectF(image->rect())));
    painter.end();
    mTiles.insert({column, row}, image);
    return *mTiles.object({column, row});
}

void TileCache::paint(QPainter &painter, const QRect &visible, double pixelsPerHex)
{
    if (std::exchange(mScale, pixelsPerHex) != pixelsPerHex)
        clear();
    const QRect tiles = tilesUnder(visible);
    QList<QPoint> places;
    for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
        for (int column = tiles.left(); column <= tiles.right(); ++column)
            places.append({column, row});
    }
    if (!std::ranges::all_of(places, [this](QPoint place) { return mTiles.contains({place.x(), place.y()}); })) {
        paintInPool([&] {
            for (const QPoint place : std::as_const(places))
                tile(place.x(), place.y());
        });
    }
    for (const QPoint place : std::as_const(places))
        painter.drawImage(place * tileSide - visible.topLeft(), tile(place.x(), place.y()));
}
} // namespace hexmuster
