#include "engine/field/sight.h"

#include <set>

namespace hexmuster {
namespace {
/// A hex that a line passes through or, with `beside`, the two between which it runs along an edge.
struct Crossed {
    Hex hex;
    std::optional<Hex> beside;
};

std::vector<Crossed> hexesCrossed(const HexLayout &layout, Hex from, Hex to)
{
    constexpr double tolerance = 1e-9;
    const Point start = layout.middleOf(from);
    const Point along = layout.middleOf(to) - start;
    const Point normal = Point{along.y, -along.x} / along.length();

    std::vector<Crossed> crossed;
    std::set<Hex> seen{from, to};
    for (const Hex onLine : layout.line(from, to)) {
        HexRange{onLine, onLine}.grownBy(1).forEach([&](Hex hex) {
            const Point middle = layout.middleOf(hex);
            const double progress = (middle - start).dot(along) / along.dot(along);
            if (layout.distance(onLine, hex) > 1 || progress <= 0 || progress >= 1 || !seen.insert(hex).second)
                return;
            int cornersLeft = 0;
            int cornersRight = 0;
            for (const Direction side : layout.hexsides()) {
                const double offset =
                    (middle + stepTowards(side.turned(1)) * HexLayout::radius - start).dot(normal);
                cornersLeft += offset > tolerance ? 1 : 0;
                cornersRight += offset < -tolerance ? 1 : 0;
            }
            if (cornersLeft > 0 && cornersRight > 0)
                crossed.push_back({hex});
            else if (cornersLeft == 4)
                crossed.push_back({hex, layout.hexUnder(middle - normal)});
        });
    }
    return crossed;
}

class SightLine {
public:
    SightLine(const Landscape &land, Hex from, Hex to)
        : mLand(land), mLow(from), mHigh(to), mCrossed(hexesCrossed(land.layout(), from, to))
    {
        if (levelOf(mLow) > levelOf(mHigh))
            std::swap(mLow, mHigh);
    }

    /// Along an edge, the hexes on both sides must block.
    std::vector<Obstacle> obstacles() const
    {
        std::vector<Obstacle> found;
        for (const Crossed &crossed : mCrossed) {
            const std::optional<Obstacle> one = obstacleIn(crossed.hex);
            const std::optional<Obstacle> other = crossed.beside ? obstacleIn(*crossed.beside) : one;
            if (!one || !other)
                continue;
            found.push_back(*one);
            if (crossed.beside)
                found.push_back(*other);
        }
        return found;
    }

private:
    int levelOf(Hex hex) const { return mLand.elevation(mLand.idOf(hex)); }

    /// Whether something like a wood, standing in that hex, hides one end from the other.
    bool screens(Hex hex) const
    {
        if (levelOf(mLow) > levelOf(hex))
            return false;
        return levelOf(mHigh) <= levelOf(hex) ||
               mLand.layout().distance(hex, mLow) <= mLand.layout().distance(hex, mHigh);
    }

    bool passesThrough(Hex hex) const
    {
        return anyOf(mCrossed, [&](const Crossed &crossed) { return crossed.hex == hex && !crossed.beside; });
    }

    std::optional<Obstacle> obstacleIn(Hex hex) const
    {
        if (levelOf(hex) > levelOf(mHigh))
            return Obstacle{hex};
        if (!screens(hex))
            return std::nullopt;
        const ByTerrain<TerrainRules> &rules = mLand.chart().terrain;
        if (const TerrainId terrain = mLand.terrainAt(mLand.idOf(hex)); rules[terrain].blocksSight)
            return Obstacle{hex, terrain};
        // Assumed: a hexside that blocks sight acts like a wood, unless it borders on one of the two ends.
        for (const Landscape::Feature &feature : mLand.featuresOf(mLand.idOf(hex))) {
            if (rules[feature.terrain].kind == TerrainKind::Hexside && rules[feature.terrain].blocksSight &&
                passesThrough(hex) && passesThrough(mLand.layout().neighbour(hex, feature.side)))
                return Obstacle{hex, feature.terrain};
        }
        return std::nullopt;
    }

    const Landscape &mLand;
    Hex mLow;
    Hex mHigh;
    std::vector<Crossed> mCrossed;
};
} // namespace

std::vector<Obstacle> obstaclesBetween(const Landscape &land, Hex from, Hex to)
{
    const HexLayout &layout = land.layout();
    if (layout.distance(from, to) < std::max(2, land.chart().rules.sightFromRange))
        return {};
    std::vector<Obstacle> found = SightLine(land, from, to).obstacles();
    std::ranges::stable_sort(found, {},
                             [&](const Obstacle &obstacle) { return layout.distance(from, obstacle.hex); });
    return found;
}
} // namespace hexmuster
