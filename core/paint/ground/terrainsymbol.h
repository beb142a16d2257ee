#pragma once
#include "base/names.h"
#include "paint/map/maptheme.h"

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
    Farm,
    Stream,
    River,
    Ford,
    Bridge,
    Wall,
    Hedge,
    Sunken,
    Slope,
    Cliff,
    Road,
    Track,
    Rail
};
template <>
inline QStringList namesOf<TerrainSymbol>()
{
    return {"trees",     "orchard", "rocks",  "reeds", "waves", "furrows", "houses", "castle",
            "earthwork", "farm",    "stream", "river", "ford",  "bridge",  "wall",   "hedge",
            "sunken",    "slope",   "cliff",  "road",  "track", "rail"};
}

/// How a terrain is drawn in one theme.
struct TerrainLook {
    std::optional<TerrainSymbol> symbol;
    QColor color;
    int hatching = 0; ///< Tells it from earlier ones of its symbol, where the theme has no colours to do that.
};

/// Each symbol comes in this many arrangements, so that a wood is not a wallpaper.
constexpr int symbolVariants = 6;

/// Draws the symbol of a hex whose centre is the origin, in map units, in shades that suit its colour. It keeps
/// clear of the roads.
void paintHexSymbol(QPainter &painter, const MapInks &theme, const TerrainLook &look, int variant,
                    const QList<QLineF> &roads = {});
/// One tree, tuft or stone at the origin, for where two hexes of a terrain meet. Only scattered symbols have one.
void paintLoneSymbol(QPainter &painter, const MapInks &theme, const TerrainLook &look, int variant);
/// A few blades and specks on the open ground of such a hex.
void paintGrain(QPainter &painter, const MapInks &theme, int variant);
} // namespace hexmuster
