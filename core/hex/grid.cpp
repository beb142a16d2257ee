#include "hex/grid.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>

namespace hexmuster {
namespace {
constexpr double lineSpacing = 1.5 * Grid::radius;

// A pointy grid is a flat one mirrored about the diagonal, so the arithmetic is written for flat tops.
Hex asFlat(const Grid &grid, Hex hex)
{
    return grid.tops == Tops::Flat ? hex : Hex{hex.row, hex.column};
}

QPointF asFlat(const Grid &grid, QPointF point)
{
    return grid.tops == Tops::Flat ? point : point.transposed();
}

int halfStepsDown(const Grid &grid, int column)
{
    return (column % 2 == 0) == (grid.stagger == Stagger::Even) ? 1 : 0;
}
} // namespace

QPointF unitVector(Direction direction)
{
    static constexpr std::array<double, 12> sines{0, 0.5,  lineSpacing,  1,  lineSpacing,  0.5,
                                                  0, -0.5, -lineSpacing, -1, -lineSpacing, -0.5};
    return {sines[direction.hour() % 12], -sines[(direction.hour() + 3) % 12]};
}

double bearing(QPointF from, QPointF to)
{
    return std::fmod(qRadiansToDegrees(std::atan2(to.x() - from.x(), from.y() - to.y())) + 360, 360);
}

bool Grid::isHexside(Direction direction) const
{
    return (direction.hour() % 2 == 0) == (tops == Tops::Flat);
}

std::array<Direction, 6> Grid::hexsides() const
{
    std::array<Direction, 6> sides;
    for (int i = 0; i < 6; ++i)
        sides[i] = Direction(2 * i + (tops == Tops::Flat ? 0 : 1));
    return sides;
}

Hex Grid::neighbour(Hex hex, Direction direction) const
{
    const QPointF step = asFlat(*this, unitVector(direction));
    const Hex flat = asFlat(*this, hex);
    const int column = flat.column + qRound(step.x() / lineSpacing);
    const int halfRows = 2 * flat.row + halfStepsDown(*this, flat.column) + qRound(2 * step.y());
    return asFlat(*this, Hex{column, (halfRows - halfStepsDown(*this, column)) / 2});
}

int Grid::distance(Hex a, Hex b) const
{
    a = asFlat(*this, a);
    b = asFlat(*this, b);
    const int columns = qAbs(a.column - b.column);
    const int halfRows =
        qAbs(2 * (a.row - b.row) + halfStepsDown(*this, a.column) - halfStepsDown(*this, b.column));
    return columns + qMax(0, (halfRows - columns) / 2);
}

QList<Hex> Grid::within(Hex centre, int range) const
{
    QList<Hex> hexes;
    const HexRange box{{centre.column - range, centre.row - range}, {centre.column + range, centre.row + range}};
    box.forEach([&](Hex hex) {
        if (distance(centre, hex) <= range)
            hexes.append(hex);
    });
    return hexes;
}

QList<Hex> Grid::line(Hex from, Hex to) const
{
    const int steps = distance(from, to);
    const QPointF offEdges(1e-6, 2e-6);
    QList<Hex> hexes{from};
    for (int i = 1; i <= steps; ++i)
        hexes.append(hexAt(centre(from) + (centre(to) - centre(from)) * i / steps + offEdges));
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
    const Hex flat = asFlat(*this, hex);
    return asFlat(*this, QPointF(radius + (flat.column - 1) * lineSpacing,
                                 flat.row - 0.5 + 0.5 * halfStepsDown(*this, flat.column)));
}

Hex Grid::hexAt(QPointF point) const
{
    const QPointF flat = asFlat(*this, point);
    const auto nearestIn = [&](int column) {
        return asFlat(*this, Hex{column, qFloor(flat.y() - 0.5 * halfStepsDown(*this, column)) + 1});
    };
    const int leftColumn = qFloor((flat.x() - radius) / lineSpacing) + 1;
    const Hex left = nearestIn(leftColumn);
    const Hex right = nearestIn(leftColumn + 1);
    return QLineF(point, centre(left)).length() <= QLineF(point, centre(right)).length() ? left : right;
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
