#pragma once
#include "engine/field/hex.h"

#include <array>
#include <vector>

namespace hexmuster {
/// In map units: a hex is 1 across its flats, and the map starts at (0, 0).
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    Point operator/(double divisor) const { return {x / divisor, y / divisor}; }
    double dot(Point other) const { return x * other.x + y * other.y; }
    double length() const;
};

/// A step of length 1.
Point stepTowards(Direction direction);

/// Whether `way` lies in the wedge centred on a facing, edges included.
bool isInWedge(Point way, Direction facing, int degrees);

enum class Tops { Flat, Pointy };
/// Which columns sit half a hex lower or, with pointy tops, which rows sit half a hex to the right.
enum class Stagger { Even, Odd };

/// Hex geometry, as far as the rules need it.
struct HexLayout {
    Tops tops = Tops::Flat;
    Stagger stagger = Stagger::Even;

    /// From a hex's centre to a corner, which is also the length of a hexside.
    static constexpr double radius = 0.5773502691896258;
    /// From one column to the next or, with pointy tops, from one row.
    static constexpr double lineSpacing = 1.5 * radius;

    bool isHexside(Direction direction) const;
    /// Clockwise from the top.
    std::array<Direction, 6> hexsides() const;
    /// The first that points most nearly that way.
    Direction hexsideNearest(Point way) const;
    /// The side of `from` that looks most nearly at `to`.
    Direction hexsideTowards(Hex from, Hex to) const { return hexsideNearest(middleOf(to) - middleOf(from)); }

    /// `direction` must be a hexside.
    Hex neighbour(Hex hex, Direction direction) const;
    int distance(Hex a, Hex b) const;
    /// An unbroken chain of hexes, with both ends.
    std::vector<Hex> line(Hex from, Hex to) const;

    Point middleOf(Hex hex) const;
    Hex hexUnder(Point point) const;

    bool operator==(const HexLayout &) const = default;
};
} // namespace hexmuster
