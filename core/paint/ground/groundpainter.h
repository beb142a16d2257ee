#pragma once

#include "paint/ground/stamps.h"
#include "paint/map/maplook.h"

namespace hexmuster {

/// Draws terrain, in map units. The ground runs on past the map's edge, so the caller clips or frames it.
class GroundPainter {
public:
    GroundPainter(QPainter &painter, const MapLook &look, Stamps &stamps, HexRange range)
        : mPainter(painter), mLook(look), mMap(look.board.map()), mStamps(stamps), mRange(range)
    {
    }

    void paintTerrain(bool withDetail);
    void paintSymbols();

private:
    int indexAt(Hex hex) const;
    /// The terrain indexes in sight, but for the open ground's.
    QList<int> terrainsInSight() const;
    void paintRegion(int index);
    void paintFields(const QList<int> &indexes);
    void paintWash();
    void joinNeighbours(Hex hex, const TerrainLook &look);

    QPainter &mPainter;
    const MapLook &mLook;
    const Map &mMap;
    Stamps &mStamps;
    HexRange mRange;
};

} // namespace hexmuster
