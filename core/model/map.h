#pragma once
#include "base/result.h"
#include "hex/grid.h"
#include "hex/numbering.h"
#include "table/cell.h"

#include <QHash>

namespace hexmuster {
/// What is in one hex.
struct Ground {
    QString terrain; ///< Empty for the map's open terrain.
    int elevation = 0;
    QString label;
    Cells cells; ///< The user's own columns.

    bool operator==(const Ground &) const = default;
};

/// The ground of every hex. Ground off the map is kept, and reported as a problem.
class Map {
public:
    Map() : Map(MapSize()) {}
    explicit Map(MapSize size, const QString &openTerrain = {});

    Grid grid;
    Numbering numbering;

    MapSize size() const { return mSize; }
    /// What a hex has unless it is given another terrain.
    QString openTerrain() const { return mTerrainNames.first(); }

    /// The terrain is always named.
    Ground ground(Hex hex) const;
    void setGround(Hex hex, const Ground &ground);
    /// Sets every hex back to open terrain at level 0.
    void clearGround();
    void renameTerrain(const QString &from, const QString &to);
    /// Every hex that is not plain open ground, in order.
    QList<Hex> describedHexes() const;
    /// The hexes that have a label or cells of the user's own, or lie off the map.
    const QMap<Hex, Ground> &details() const { return mDetails; }

    /// For drawing and checking without a string per hex. Names no longer in use may remain.
    const QStringList &terrainNames() const { return mTerrainNames; }
    /// An index into terrainNames(); `hex` must be on the map.
    int terrainIndex(Hex hex) const { return mPlots.at(offset(hex)).terrain; }
    /// How many hexes of the map have each of terrainNames().
    QList<int> terrainCounts() const;
    int elevation(Hex hex) const
    {
        return mSize.contains(hex) ? mPlots.at(offset(hex)).elevation : mDetails.value(hex).elevation;
    }

    bool operator==(const Map &) const = default;

private:
    struct Plot {
        int terrain = 0;
        int elevation = 0;
        bool operator==(const Plot &) const = default;
    };
    qsizetype offset(Hex hex) const { return qsizetype(hex.row - 1) * mSize.columns + hex.column - 1; }

    MapSize mSize;
    QList<Plot> mPlots;
    QStringList mTerrainNames;
    QMap<Hex, Ground> mDetails;
};

/// Refuses a size with no hexes, or past the limit.
Status checkMapSize(MapSize size);
} // namespace hexmuster
