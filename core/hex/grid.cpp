#include "hex/grid.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>

namespace hexmuster {
namespace {

// A pointy grid is a flat one mirrored about the diagonal, so the arithmetic is written for flat tops.
Hex asFlat(const Grid &grid, Hex hex)
{
    return grid.tops == Tops::Flat ? hex : Hex{hex.row, hex.column};
}

QPointF asFlat(const Grid &grid, QPointF point)
{
    return grid.tops == Tops::Flat ? point : point.transposed();
}

QPointF asQt(Point point)
{
    return {point.x, point.y};
}
} // namespace

QPointF unitVector(Direction direction)
{
    return asQt(stepTowards(direction));
}

double bearing(QPointF from, QPointF to)
{
    return std::fmod(qRadiansToDegrees(std::atan2(to.x() - from.x(), from.y() - to.y())) + 360, 360);
}

QList<Hex> Grid::within(Hex centre, int range) const
{
    QList<Hex> hexes;
    HexRange{centre, centre}.grownBy(range).forEach([&](Hex hex) {
        if (distance(centre, hex) <= range)
            hexes.append(hex);
    });
    return hexes;
}

Hexside Grid::canonical(Hexside side) const
{
    if (!isHexside(side.direction))
        return side;
    return std::min(side, Hexside{neighbour(side.hex, side.direction), side.direction.opposite()});
}

QPointF Grid::centre(Hex hex) const
{
    return asQt(middleOf(hex));
}

Hex Grid::hexAt(QPointF point) const
{
    return hexUnder({point.x(), point.y()});
}

QPolygonF Grid::outline(Hex hex) const
{
    const QPointF middle = centre(hex);
    QPolygonF corners;
    corners.reserve(6);
    for (const Direction side : hexsides())
        corners.append(middle + unitVector(side.turned(1)) * radius);
    return corners;
}

QLineF Grid::edge(Hexside side) const
{
    const QPointF middle = centre(side.hex);
    return {middle + unitVector(side.direction.turned(-1)) * radius,
            middle + unitVector(side.direction.turned(1)) * radius};
}

QRectF Grid::bounds(MapSize size) const
{
    const Hex last = asFlat(*this, Hex{size.columns, size.rows});
    const bool anyShifted = last.column > 1 || stagger == Stagger::Odd;
    return {QPointF(), asFlat(*this, QPointF(2 * radius + (last.column - 1) * lineSpacing,
                                             last.row + (anyShifted ? 0.5 : 0)))};
}

HexRange Grid::hexesIn(const QRectF &area, MapSize size) const
{
    const Hex first = hexAt(area.topLeft());
    const Hex last = hexAt(area.bottomRight());
    return {{qMax(1, first.column - 1), qMax(1, first.row - 1)},
            {qMin(size.columns, last.column + 1), qMin(size.rows, last.row + 1)}};
}
} // namespace hexmuster
