#pragma once

#include "paint/ground/terrainsymbol.h"
#include "paint/map/numberroom.h"
#include "ruleset/board.h"

namespace hexmuster {

/// A board with its theme applied to each terrain. It is valid until the board's next edit.
class MapLook {
public:
    explicit MapLook(const Board &board);

    const Board &board;
    const MapInks &theme;
    /// Grain and widening streams are left out of very large maps.
    const bool isFine;
    NumberRoom numbers;
    double leastLineWidth = 0;        ///< For a map that is printed small.
    bool hasSlopesOnContours = false; ///< The relief draws those steep hexsides that part two levels.

    /// Null is a terrain that the table lacks.
    const TerrainLook &of(const Terrain *terrain) const;
    /// By the map's terrain index.
    const TerrainLook &ofGround(int index) const { return mGround.at(index); }
    /// Of a hex on the map.
    std::optional<TerrainSymbol> symbolAt(Hex hex) const { return ofGround(board.map().terrainIndex(hex)).symbol; }

private:
    QList<TerrainLook> mTerrains;
    QList<TerrainLook> mGround;
};

/// Higher and lower levels look like these.
constexpr Range shadedLevels{-4, 12};
/// Where an objective's star is, from its hex's centre: in a corner, clear of a counter.
inline QPointF starOffset(const Grid &grid)
{
    return grid.tops == Tops::Flat ? QPointF(-0.52, -0.03) : QPointF(-0.49, -0.33);
}

} // namespace hexmuster
