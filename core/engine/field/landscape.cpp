#include "engine/field/landscape.h"

namespace hexmuster {
Landscape::Landscape(const TerrainChart &chart, const HexLayout &layout, const HexRange &window)
    : mChart(&chart), mLayout(layout), mWindow(window), mNeighbours(hexCount())
{
    const std::array<Direction, 6> sides = layout.hexsides();
    window.forEach([&](Hex hex) {
        for (const Direction side : sides)
            mNeighbours[idOf(hex)][side.hexsideIndex()] = idOf(layout.neighbour(hex, side));
    });
}

void Landscape::addHex(TerrainId terrain, int elevation, std::span<const Feature> features)
{
    const Hex hex{mWindow.first.column + mSites.size() % mWindow.columns(),
                  mWindow.first.row + mSites.size() / mWindow.columns()};
    mSites.append({hex, terrain, elevation, int(mFeatures.size()), int(features.size())});
    mFeatures.insert(mFeatures.end(), features.begin(), features.end());
}

std::span<const Landscape::Feature> Landscape::featuresOf(HexId hex) const
{
    return std::span(mFeatures).subspan(mSites[hex].firstFeature, mSites[hex].featureCount);
}

std::vector<Landscape::Feature> Landscape::featuresAfter(Border border, TerrainId terrain) const
{
    const TerrainRules &laid = mChart->terrain[terrain];
    std::vector<Feature> features;
    for (const Feature &feature : featuresOf(border.hex)) {
        const TerrainRules &old = mChart->terrain[feature.terrain];
        bool stays = old.slope != Slope::None || (laid.isCrossing && !old.isCrossing);
        if (old.kind == TerrainKind::Path)
            stays = laid.isCrossing || laid.kind == TerrainKind::Hex;
        if (feature.side != border.side || (stays && feature.terrain != terrain))
            features.push_back(feature);
    }
    if (laid.kind == TerrainKind::Hexside)
        features.push_back({border.side, terrain});
    return features;
}

void Landscape::change(const GroundChange &change)
{
    if (!change.side) {
        mSites[change.hex].terrain = change.terrain;
        return;
    }
    for (const Border border :
         {Border{change.hex, *change.side}, {next(change.hex, *change.side), change.side->opposite()}}) {
        if (!border.hex)
            continue;
        const std::vector<Feature> features = featuresAfter(border, change.terrain);
        mSites[border.hex].firstFeature = int(mFeatures.size());
        mSites[border.hex].featureCount = int(features.size());
        mFeatures.insert(mFeatures.end(), features.begin(), features.end());
    }
}

bool Landscape::hasAlready(const GroundChange &change) const
{
    if (!change.side)
        return terrainAt(change.hex) == change.terrain;
    return std::ranges::is_permutation(featuresAfter({change.hex, *change.side}, change.terrain),
                                       featuresOf(change.hex));
}

bool Landscape::hasRoad(HexId hex, Direction side) const
{
    return anyOf(featuresOf(hex), [&](const Feature &feature) {
        return feature.side == side && mChart->terrain[feature.terrain].kind == TerrainKind::Path;
    });
}

Terrains Landscape::terrainAcross(HexId hex, Direction side) const
{
    Terrains across;
    TerrainId drawnSlope;
    for (const Feature &feature : featuresOf(hex)) {
        const TerrainRules &rules = mChart->terrain[feature.terrain];
        if (feature.side != side || rules.kind != TerrainKind::Hexside)
            continue;
        if (rules.slope == Slope::None)
            across.append(feature.terrain);
        else
            drawnSlope = rules.followsFromLevels ? none : rules.drawnAs;
    }

    // A ford or a bridge takes the place of the water under it.
    const auto isCrossing = [&](TerrainId terrain) { return mChart->terrain[terrain].isCrossing; };
    if (anyOf(across, isCrossing))
        across.removeIf([&](TerrainId terrain) { return !isCrossing(terrain); });

    // A slope that is drawn takes the place of the one that follows from the levels.
    const int rise = elevation(next(hex, side)) - elevation(hex);
    if (rise == 0)
        return across;
    for (const TerrainId terrain : mChart->terrain.ids()) {
        const TerrainRules &rules = mChart->terrain[terrain];
        const bool isThere = rules.followsFromLevels ? !drawnSlope : rules.drawnAs == drawnSlope;
        if (isThere && rules.slope == (rise > 0 ? Slope::Up : Slope::Down))
            across.append(terrain);
    }
    return across;
}

Terrains Landscape::terrainThrough(HexId target, Direction side) const
{
    Terrains met;
    if (terrainAt(target))
        met.append(terrainAt(target));
    if (const HexId from = next(target, side))
        met.append(terrainAcross(from, side.opposite()));
    return met;
}

bool Landscape::passesZone(HexId hex, Direction side) const
{
    return next(hex, side) && !anyOf(terrainAcross(hex, side),
                                     [&](TerrainId terrain) { return mChart->terrain[terrain].blocksZone; });
}

std::optional<int> Landscape::priceOf(CostClass payer, TerrainId terrain, std::optional<int> ifUnset) const
{
    const MoveCost &cost = mChart->costs[payer][terrain];
    if (cost.isProhibited)
        return std::nullopt;
    return cost.points ? std::max(0, *cost.points) : ifUnset;
}

/// `comesAlong` says whether the unit comes along the hex's road through that side.
template <class Test>
std::optional<int> Landscape::hexCost(CostClass payer, HexId hex, Test comesAlong) const
{
    if (!payer || !hex)
        return std::nullopt;
    const std::optional<int> ground = priceOf(payer, terrainAt(hex), mChart->rules.partsOfPoint);
    std::optional<int> least = mChart->costs[payer][terrainAt(hex)].needsPath ? std::nullopt : ground;
    for (const Feature &road : featuresOf(hex)) {
        if (mChart->terrain[road.terrain].kind != TerrainKind::Path || !comesAlong(road.side))
            continue;
        const int divisor = std::max(1, mChart->rules.pathDivisor);
        const std::optional<int> share = ground ? std::optional((*ground + divisor - 1) / divisor) : std::nullopt;
        if (const std::optional<int> along = priceOf(payer, road.terrain, share);
            along && (!least || along < least))
            least = along;
    }
    return least;
}

std::optional<int> Landscape::stepCost(CostClass payer, HexId hex, Direction side, Roads roads) const
{
    std::optional<int> total = hexCost(
        payer, next(hex, side), [&](Direction road) { return roads == Roads::Used && road == side.opposite(); });
    const auto bars = [&](TerrainId terrain) {
        return mChart->costs[payer][terrain].needsPath && !(roads == Roads::Used && hasRoad(hex, side));
    };
    if (!total || bars(terrainAt(hex)))
        return std::nullopt;

    const bool isCarried = roads == Roads::Used && mChart->rules.roadsCross && hasRoad(hex, side);
    for (const TerrainId across : terrainAcross(hex, side)) {
        const std::optional<int> price = priceOf(payer, across, 0);
        if ((!isCarried && !price) || bars(across))
            return std::nullopt;
        if (!isCarried || mChart->terrain[across].slope != Slope::None)
            *total += price.value_or(0);
    }
    return total;
}

bool Landscape::endsMove(CostClass payer, HexId hex, Direction side) const
{
    const ByTerrain<MoveCost> &costs = mChart->costs[payer];
    const bool isOnRoad = anyOf(featuresOf(hex), [&](const Feature &feature) {
        return feature.side == side && mChart->terrain[feature.terrain].kind == TerrainKind::Path &&
               costs[feature.terrain].points;
    });
    return (costs[terrainAt(next(hex, side))].endsMove && !isOnRoad) ||
           anyOf(terrainAcross(hex, side), [&](TerrainId terrain) { return costs[terrain].endsMove; });
}

std::optional<int> Landscape::entryCost(CostClass payer, HexId hex) const
{
    return hexCost(payer, hex, [](Direction) { return true; });
}
} // namespace hexmuster
