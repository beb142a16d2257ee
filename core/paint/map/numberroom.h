#pragma once

#include "model/map.h"

#include <QLineF>

namespace hexmuster {

/// The em of a hex's number.
constexpr double usualNumberSize = 0.115;

/// Where a hex's number is, from its centre.
inline QPointF numberOffset(const Grid &grid, double size = usualNumberSize)
{
    return {0, (grid.tops == Tops::Flat ? -0.415 : -0.38) + (size - usualNumberSize) * 0.45};
}

/// The room that the hexes' numbers take. Outlines and contours are broken there, as on a survey map.
class NumberRoom {
public:
    NumberRoom() = default;
    NumberRoom(const Map &map, double numberSize);

    bool covers(QPointF point) const;
    /// What is left of the lines.
    QList<QLineF> clearOf(const QList<QLineF> &lines) const;

private:
    Grid mGrid;
    MapSize mSize;
    QRectF mBox; ///< From a hex's centre.
};

} // namespace hexmuster
