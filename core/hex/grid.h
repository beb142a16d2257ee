#pragma once
#include "base/names.h"
#include "hex/hex.h"

#include <QPolygonF>
#include <QRectF>

#include <array>

namespace hexmuster {
enum class Tops { Flat, Pointy };
template <>
inline QStringList namesOf<Tops>()
{
    return {"flat", "pointy"};
}

/// Which columns sit half a hex lower or, with pointy tops, which rows sit half a hex to the right.
enum class Stagger { Even, Odd };
template <>
inline QStringList namesOf<Stagger>()
{
    return {"even", "odd"};
}

/// A rectangle of hexes; both corners belong to it.
struct HexRange {
    Hex first;
    Hex last;

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column)
                visit(Hex{column, row});
        }
    }
};

/// Hex geometry. Points are in map units: a hex is 1 across its flats, and the map starts at (0, 0).
struct Grid {
    Tops tops = Tops::Flat;
    Stagger stagger = Stagger::Even;

    /// From a hex's centre to a corner, which is also the length of a hexside.
    static constexpr double radius = 0.5773502691896258;

    bool isHexside(Direction direction) const;
    /// Clockwise from the top.
    std::array<Direction, 6> hexsides() const;
    /// `direction` must be a hexside.
    Hex neighbour(Hex hex, Direction direction) const;
    int distance(Hex a, Hex b) const;
    /// Every hex at most `range` away, with `centre` itself.
    QList<Hex> within(Hex centre, int range) const;
    /// An unbroken chain of hexes, with both ends.
    QList<Hex> line(Hex from, Hex to) const;
    /// The one name of a hexside, whichever of its two hexes it is seen from.
    Hexside canonical(Hexside side) const;

    QPointF centre(Hex hex) const;
    Hex hexAt(QPointF point) const;
    QPolygonF outline(Hex hex) const;
    QLineF edge(Hexside side) const;
    QRectF bounds(MapSize size) const;
    /// The map's hexes that may show in `area`.
    HexRange hexesIn(const QRectF &area, MapSize size) const;

    bool operator==(const Grid &) const = default;
};

/// A step of length 1.
QPointF unitVector(Direction direction);
/// Clockwise from the top, 0 to 360.
double bearing(QPointF from, QPointF to);
} // namespace hexmuster
