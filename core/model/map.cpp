#include "model/map.h"

#include "base/sizelimits.h"

namespace hexmuster {
Map::Map(MapSize size, const QString &openTerrain)
    : mSize(size), mPlots(qsizetype(size.columns) * size.rows), mTerrainNames{openTerrain}
{
    numbering.digits = qMax(size.columns, size.rows) > 99 ? 3 : 2;
    numbering.size = size;
}

Ground Map::ground(Hex hex) const
{
    Ground found = mDetails.value(hex);
    if (mSize.contains(hex)) {
        found.terrain = mTerrainNames.at(terrainIndex(hex));
        found.elevation = elevation(hex);
    } else if (found.terrain.isEmpty()) {
        found.terrain = openTerrain();
    }
    return found;
}

void Map::setGround(Hex hex, const Ground &ground)
{
    Ground rest = ground;
    if (rest.terrain == openTerrain())
        rest.terrain.clear();
    if (!rest.terrain.isEmpty() && !mTerrainNames.contains(rest.terrain))
        mTerrainNames.append(rest.terrain);
    if (mSize.contains(hex)) {
        const int terrain = rest.terrain.isEmpty() ? 0 : int(mTerrainNames.indexOf(rest.terrain));
        mPlots[offset(hex)] = {terrain, std::exchange(rest.elevation, 0)};
        rest.terrain.clear();
    }
    if (rest == Ground())
        mDetails.remove(hex);
    else
        mDetails.insert(hex, rest);
}

void Map::clearGround()
{
    mPlots.fill({});
    mTerrainNames.resize(1);
    mDetails.clear();
}

void Map::renameTerrain(const QString &from, const QString &to)
{
    const Map before = *this;
    clearGround();
    if (sameName(openTerrain(), from))
        mTerrainNames.first() = to;
    for (const Hex hex : before.describedHexes()) {
        Ground renamed = before.ground(hex);
        if (sameName(renamed.terrain, from))
            renamed.terrain = to;
        setGround(hex, renamed);
    }
}

QList<Hex> Map::describedHexes() const
{
    QList<Hex> hexes = mDetails.keys();
    HexRange{{1, 1}, {mSize.columns, mSize.rows}}.forEach([&](Hex hex) {
        if ((terrainIndex(hex) != 0 || elevation(hex) != 0) && !mDetails.contains(hex))
            hexes.append(hex);
    });
    std::ranges::sort(hexes);
    return hexes;
}

Status checkMapSize(MapSize size)
{
    if (qMin(size.columns, size.rows) >= 1 && qMax(size.columns, size.rows) <= limits::mapSide)
        return Done{};
    return Error{fill(Tr::tr("A map of %1 x %2 hexes is not possible; each side takes 1 to the limit of %3."),
                      size.columns, size.rows, limits::mapSide),
                 ErrorKind::PastLimit};
}

QList<int> Map::terrainCounts() const
{
    QList<int> counts(mTerrainNames.size());
    for (const Plot &plot : mPlots)
        ++counts[plot.terrain];
    return counts;
}
} // namespace hexmuster
