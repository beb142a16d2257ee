#include "engine/field/hexlayout.h"

#include <cmath>
#include <numbers>

namespace hexmuster {
namespace {
// A pointy grid is a flat one mirrored about the diagonal, so the arithmetic is written for flat tops.
Hex asFlat(const HexLayout &layout, Hex hex)
{
    return layout.tops == Tops::Flat ? hex : Hex{hex.row, hex.column};
}

Point asFlat(const HexLayout &layout, Point point)
{
    return layout.tops == Tops::Flat ? point : Point{point.y, point.x};
}

int halfStepsDown(const HexLayout &layout, int column)
{
    return (column % 2 == 0) == (layout.stagger == Stagger::Even) ? 1 : 0;
}
} // namespace

double Point::length() const
{
    return std::hypot(x, y);
}

Point stepTowards(Direction direction)
{
    constexpr double high = HexLayout::lineSpacing;
    static constexpr std::array<double, 12> sines{0, 0.5, high, 1, high, 0.5, 0, -0.5, -high, -1, -high, -0.5};
    return {sines[direction.hour() % 12], -sines[(direction.hour() + 3) % 12]};
}

bool isInWedge(Point way, Direction facing, int degrees)
{
    const double cosine = degrees == 120 ? 0.5 : std::cos(std::min(360, degrees) * std::numbers::pi / 360);
    return degrees >= 0 && way.dot(stepTowards(facing)) >= cosine * std::sqrt(way.dot(way)) - 1e-7;
}

bool HexLayout::isHexside(Direction direction) const
{
    return (direction.hour() % 2 == 0) == (tops == Tops::Flat);
}

std::array<Direction, 6> HexLayout::hexsides() const
{
    std::array<Direction, 6> sides;
    for (int i = 0; i < 6; ++i)
        sides[i] = Direction(2 * i + (tops == Tops::Flat ? 0 : 1));
    return sides;
}

Direction HexLayout::hexsideNearest(Point way) const
{
    // A way through a corner is as near to two sides, whatever the last digits say.
    constexpr double tolerance = 1e-7;
    Direction nearest;
    double best = -1;
    for (const Direction side : hexsides()) {
        if (const double nearness = stepTowards(side).dot(way); nearness > best + tolerance) {
            nearest = side;
            best = nearness;
        }
    }
    return nearest;
}

Hex HexLayout::neighbour(Hex hex, Direction direction) const
{
    const auto sign = [](double number) { return int(number > 0) - int(number < 0); };
    const Point step = asFlat(*this, stepTowards(direction));
    const Hex flat = asFlat(*this, hex);
    const int column = flat.column + sign(step.x);
    const int halfRows = 2 * flat.row + halfStepsDown(*this, flat.column) + int(2 * step.y);
    return asFlat(*this, Hex{column, (halfRows - halfStepsDown(*this, column)) / 2});
}

int HexLayout::distance(Hex a, Hex b) const
{
    a = asFlat(*this, a);
    b = asFlat(*this, b);
    const int columns = std::abs(a.column - b.column);
    const int halfRows =
        std::abs(2 * (a.row - b.row) + halfStepsDown(*this, a.column) - halfStepsDown(*this, b.column));
    return columns + std::max(0, (halfRows - columns) / 2);
}

std::vector<Hex> HexLayout::line(Hex from, Hex to) const
{
    const int steps = distance(from, to);
    const Point offEdges{1e-6, 2e-6};
    std::vector<Hex> hexes{from};
    for (int i = 1; i <= steps; ++i)
        hexes.push_back(hexUnder(middleOf(from) + (middleOf(to) - middleOf(from)) * i / steps + offEdges));
    return hexes;
}

Point HexLayout::middleOf(Hex hex) const
{
    const Hex flat = asFlat(*this, hex);
    return asFlat(*this, Point{radius + (flat.column - 1) * lineSpacing,
                               flat.row - 0.5 + 0.5 * halfStepsDown(*this, flat.column)});
}

Hex HexLayout::hexUnder(Point point) const
{
    const Point flat = asFlat(*this, point);
    const auto nearestIn = [&](int column) {
        return asFlat(*this, Hex{column, int(std::floor(flat.y - 0.5 * halfStepsDown(*this, column))) + 1});
    };
    const int leftColumn = int(std::floor((flat.x - radius) / lineSpacing)) + 1;
    const Hex left = nearestIn(leftColumn);
    const Hex right = nearestIn(leftColumn + 1);
    return (point - middleOf(left)).length() <= (point - middleOf(right)).length() ? left : right;
}
} // namespace hexmuster
