#include "ruleset/tactics.h"

#include <QLineF>
#include <QtMath>

namespace hexmuster {
namespace {
constexpr double tolerance = 1e-9;

/// A hex that a line passes through or, with `beside`, the two between which it runs along an edge.
struct Crossed {
    Hex hex;
    std::optional<Hex> beside;
};

QList<Crossed> hexesCrossed(const Grid &grid, Hex from, Hex to)
{
    const QPointF start = grid.centre(from);
    const QPointF along = grid.centre(to) - start;
    const QPointF normal = QPointF(along.y(), -along.x()) / std::hypot(along.x(), along.y());
    QList<Crossed> crossed;
    QSet<Hex> seen{from, to};
    for (const Hex step : grid.line(from, to)) {
        for (const Hex hex : grid.within(step, 1)) {
            const double progress =
                QPointF::dotProduct(grid.centre(hex) - start, along) / QPointF::dotProduct(along, along);
            if (seen.contains(hex) || progress <= 0 || progress >= 1)
                continue;
            seen.insert(hex);
            int left = 0;
            int right = 0;
            for (const QPointF corner : grid.outline(hex)) {
                const double offset = QPointF::dotProduct(corner - start, normal);
                left += offset > tolerance ? 1 : 0;
                right += offset < -tolerance ? 1 : 0;
            }
            if (left > 0 && right > 0)
                crossed.append({hex});
            else if (left == 4)
                crossed.append({hex, grid.hexAt(grid.centre(hex) - normal)});
        }
    }
    return crossed;
}

class SightLine {
public:
    SightLine(const Board &board, Hex from, Hex to)
        : mBoard(board), mMap(board.map()), mLow(from), mHigh(to), mCrossed(hexesCrossed(mMap.grid, from, to))
    {
        if (mMap.elevation(mLow) > mMap.elevation(mHigh))
            std::swap(mLow, mHigh);
    }

    QList<Obstacle> obstacles() const
    {
        QList<Obstacle> found;
        for (const Crossed &crossed : mCrossed) {
            const QString what = blocker(crossed.hex);
            const QString other = crossed.beside ? blocker(*crossed.beside) : what;
            if (what.isEmpty() || other.isEmpty())
                continue;
            found.append({crossed.hex, what});
            if (crossed.beside)
                found.append({*crossed.beside, other});
        }
        return found;
    }

private:
    /// Whether something like a wood, standing in that hex, hides one end from the other.
    bool screens(Hex hex) const
    {
        if (mMap.elevation(mLow) > mMap.elevation(hex))
            return false;
        return mMap.elevation(mHigh) <= mMap.elevation(hex) ||
               mMap.grid.distance(hex, mLow) <= mMap.grid.distance(hex, mHigh);
    }

    bool passesThrough(Hex hex) const
    {
        return std::ranges::any_of(mCrossed,
                                   [&](const Crossed &crossed) { return crossed.hex == hex && !crossed.beside; });
    }

    QString blocker(Hex hex) const
    {
        if (mMap.elevation(hex) > mMap.elevation(mHigh))
            return Tr::tr("higher ground");
        if (!screens(hex))
            return {};
        if (const Terrain *terrain = mBoard.terrainAt(hex); terrain && terrain->blocksSight)
            return terrain->row.label("terrain");
        // Assumed: a hexside that blocks sight acts like a wood, unless it borders on one of the two ends.
        for (const SeenFeature &feature : mBoard.hexsidesAt(hex)) {
            if (feature.rules && feature.rules->blocksSight && passesThrough(hex) &&
                passesThrough(mMap.grid.neighbour(hex, feature.direction)))
                return spoken(feature.rules->name);
        }
        return {};
    }

    const Board &mBoard;
    const Map &mMap;
    Hex mLow;
    Hex mHigh;
    QList<Crossed> mCrossed;
};
} // namespace

Terrains terrainAcross(const Board &board, Hexside side)
{
    const Map &map = board.map();
    const int rise = map.elevation(map.grid.neighbour(side.hex, side.direction)) - map.elevation(side.hex);
    Terrains across;
    const Terrain *drawnSlope = nullptr;
    for (const SeenFeature &feature : board.hexsidesAt(side.hex)) {
        if (!feature.rules || feature.direction != side.direction)
            continue;
        if (feature.rules->slope == Slope::None)
            across.append(feature.rules);
        else
            drawnSlope = feature.rules->followsFromLevels ? nullptr : feature.rules;
    }
    // A ford or a bridge takes the place of the water under it.
    if (std::ranges::any_of(across, &Terrain::isCrossing))
        across.removeIf(std::not_fn(&Terrain::isCrossing));
    if (rise == 0)
        return across;
    for (const Terrain &terrain : board.rules().allTerrains()) {
        if (terrain.slope == (rise > 0 ? Slope::Up : Slope::Down) &&
            (terrain.followsFromLevels ? !drawnSlope : drawnSlope && terrain.name == drawnSlope->name))
            across.append(&terrain);
    }
    return across;
}

Terrains terrainMet(const Board &board, Hex from, Hex target)
{
    const Direction side = sideTowards(board.map().grid, target, from);
    Terrains met = terrainAcross(board, {board.map().grid.neighbour(target, side), side.opposite()});
    if (const Terrain *ground = board.terrainAt(target))
        met.insert(met.cbegin(), ground);
    return met;
}

bool passesZone(const Board &board, Hexside side)
{
    return board.map().size().contains(board.map().grid.neighbour(side.hex, side.direction)) &&
           std::ranges::none_of(terrainAcross(board, side), &Terrain::blocksZone);
}

int nearestSide(const std::array<Direction, 6> &sides, QPointF way)
{
    std::array<qint64, 6> nearness{};
    std::ranges::transform(sides, nearness.begin(), [&](Direction side) {
        return qRound64(QPointF::dotProduct(unitVector(side), way) * 1e6);
    });
    return int(std::ranges::max_element(nearness) - nearness.begin());
}

Direction sideTowards(const Grid &grid, Hex from, Hex to)
{
    return grid.hexsides().at(nearestSide(grid.hexsides(), grid.centre(to) - grid.centre(from)));
}

bool isInWedge(const Grid &grid, Hex from, Direction facing, int degrees, Hex to)
{
    return isInWedge(grid.centre(to) - grid.centre(from), facing, degrees);
}

bool isInWedge(QPointF way, Direction facing, int degrees)
{
    const double cosine = degrees == 120 ? 0.5 : std::cos(qDegreesToRadians(qMin(360, degrees) / 2.0));
    return degrees >= 0 && QPointF::dotProduct(way, unitVector(facing)) >=
                               cosine * std::sqrt(QPointF::dotProduct(way, way)) - 1e-7;
}

QList<Hex> wedge(const Board &board, const Unit &unit, int degrees, int range)
{
    const Map &map = board.map();
    QList<Hex> hexes = map.grid.within(*unit.hex, qBound(0, range, 50));
    hexes.removeIf([&](Hex hex) {
        return hex == unit.hex || !map.size().contains(hex) ||
               !isInWedge(map.grid, *unit.hex, *unit.facing, degrees, hex);
    });
    return hexes;
}

QList<Obstacle> obstacles(const Board &board, Hex from, Hex to)
{
    const Grid &grid = board.map().grid;
    if (grid.distance(from, to) < qMax(2, board.rules().mapRules().sightFromRange))
        return {};
    QList<Obstacle> found = SightLine(board, from, to).obstacles();
    std::ranges::stable_sort(found, {},
                             [&](const Obstacle &obstacle) { return grid.distance(from, obstacle.hex); });
    return found;
}

Units combatUnitsAt(const Board &board, Hex hex)
{
    Units units = board.stackAt(hex);
    units.removeIf([&](const Unit *unit) { return board.rules().isLeader(*unit); });
    return units;
}

Units enemiesAt(const Board &board, const Unit &unit, Hex hex)
{
    Units units = combatUnitsAt(board, hex);
    units.removeIf([&](const Unit *other) { return sameName(other->side, unit.side); });
    return units;
}

Status checkContact(const Board &board, const Unit &attacker, Hex target)
{
    if (enemiesAt(board, attacker, target).isEmpty())
        return againstRules(fill(Tr::tr("%1 holds no enemy unit."), board.label(target)));
    if (board.map().grid.distance(*attacker.hex, target) != 1)
        return againstRules(
            fill(Tr::tr("%1 is not next to %2."), board.label(target), board.label(*attacker.hex)));
    return Done{};
}
} // namespace hexmuster
