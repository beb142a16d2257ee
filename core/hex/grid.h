#pragma once
#include "base/names.h"
#include "engine/field/hexlayout.h"
#include "hex/hex.h"

#include <QPolygonF>
#include <QRectF>

#include <array>

namespace hexmuster {
template <>
inline QStringList namesOf<Tops>()
{
    return {"flat", "pointy"};
}

template <>
inline QStringList namesOf<Stagger>()
{
    return {"even", "odd"};
}

/// Hex geometry for drawing. Points are in map units, as the engine's are.
struct Grid : HexLayout {
    /// Every hex at most `range` away, with `centre` itself.
    QList<Hex> within(Hex centre, int range) const;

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
