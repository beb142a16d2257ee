#pragma once
#include "hex/grid.h"

#include <QPainterPath>

#include <functional>

// Natural outlines that follow hexsides: corners are nudged a little and rounded off.
namespace hexmuster {
/// A number that depends only on the hex, for variety that is the same in every tile and every export.
quint32 scramble(Hex hex);
/// From -1 to 1, and changing smoothly from place to place over about a hex.
double swellAt(QPointF place);

/// The hexside from one nudged corner to the next, clockwise round its hex.
QLineF roughEdge(const Grid &grid, Hexside side);

/// The curve round one corner, from the middle of a hexside to the middle of the next.
struct Bend {
    QPointF from;
    QPointF corner;
    QPointF to;

    QPointF at(double t) const { return from * (1 - t) * (1 - t) + corner * 2 * t * (1 - t) + to * t * t; }
};

/// So that a contour's own ends lie out of sight.
inline HexRange padded(HexRange range, int by = 2)
{
    return {{range.first.column - by, range.first.row - by}, {range.last.column + by, range.last.row + by}};
}

/// The ground runs on past the map's edge.
inline Hex nearestOnMap(MapSize size, Hex hex)
{
    return {qBound(1, hex.column, size.columns), qBound(1, hex.row, size.rows)};
}

/// The hexsides round those hexes of `range` that are `inside`, each loop with those hexes on its right.
QList<QList<Hexside>> traceLoops(const Grid &grid, HexRange range, const std::function<bool(Hex)> &inside);
/// Their outline.
QPainterPath traceContour(const Grid &grid, HexRange range, const std::function<bool(Hex)> &inside);
} // namespace hexmuster
