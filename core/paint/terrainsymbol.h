#pragma once
#include "base/names.h"

#include <QColor>
#include <QLineF>

class QPainter;

namespace hexmuster {
/// How a terrain is drawn: first those for a hex, then for a hexside, then for a path.
enum class TerrainSymbol {
    Trees,
    Orchard,
    Rocks,
    Reeds,
    Waves,
    Furrows,
    Houses,
    Castle,
    Earthwork,
    Stream,
    River,
    Ford,
    Bridge,
    Wall,
    Hedge,
    Slope,
    Cliff,
    Road,
    Track
};
template <>
inline QStringList namesOf<TerrainSymbol>()
{
    return {"trees", "orchard", "rocks",  "reeds", "waves", "furrows", "houses", "castle", "earthwork", "stream",
            "river", "ford",    "bridge", "wall",  "hedge", "slope",   "cliff",  "road",   "track"};
}

/// Each symbol comes in this many arrangements, so that a wood is not a wallpaper.
constexpr int symbolVariants = 6;

/// Draws the symbol of a hex whose centre is the origin, in map units, in shades that suit its colour. It keeps
/// clear of the roads.
void paintHexSymbol(QPainter &painter, TerrainSymbol symbol, const QColor &ground, int variant,
                    const QList<QLineF> &roads = {});
/// One tree at the origin, for where two hexes of a wood meet.
void paintLoneTree(QPainter &painter, const QColor &ground, int variant);
} // namespace hexmuster
