#include "ruleset/movement.h"

#include "ruleset/tactics.h"

#include <set>

namespace hexmuster {
namespace {
std::optional<int> sum(std::optional<int> a, std::optional<int> b)
{
    return a && b ? std::optional(*a + *b) : std::nullopt;
}

std::optional<int> priceOf(const Ruleset &rules, const UnitType &type, const Terrain *terrain,
                           std::optional<int> ifUnset)
{
    const MoveCost cost = terrain ? rules.cost(type, *terrain) : MoveCost();
    return cost.isProhibited ? std::nullopt : cost.points ? qMax(0, *cost.points) : ifUnset;
}

/// `comesBy` says whether the unit comes along the hex's road in that direction.
template <class Test>
std::optional<int> hexCost(const Board &board, const UnitType &type, Hex hex, Test comesBy)
{
    const Ruleset &rules = board.rules();
    const std::optional<int> ground = priceOf(rules, type, board.terrainAt(hex), 1);
    const int divisor = qMax(1, rules.mapRules().pathDivisor);
    std::optional<int> least = ground;
    for (const SeenFeature &path : board.pathsAt(hex)) {
        const std::optional<int> along = priceOf(
            rules, type, path.rules, ground ? std::optional((*ground + divisor - 1) / divisor) : std::nullopt);
        if (path.rules && comesBy(path.direction) && along && (!least || along < least))
            least = along;
    }
    return least;
}

bool isInEnemyZone(const Board &board, const Unit &unit, Hex hex)
{
    const Grid &grid = board.map().grid;
    return std::ranges::any_of(grid.hexsides(), [&](Direction side) {
        return std::ranges::any_of(enemiesAt(board, unit, grid.neighbour(hex, side)), [&](const Unit *enemy) {
            return board.map().size().contains(*enemy->hex) &&
                   board.rules().zoneOfControl(board, *enemy).contains(hex);
        });
    });
}
} // namespace

std::optional<int> stepCost(const Board &board, const UnitType &type, Hexside step, Roads roads)
{
    const Hex to = board.map().grid.neighbour(step.hex, step.direction);
    if (!board.map().size().contains(to))
        return std::nullopt;
    std::optional<int> total = hexCost(
        board, type, to, [&](Direction way) { return roads == Roads::Used && way == step.direction.opposite(); });
    const bool isCarried = roads == Roads::Used && board.rules().mapRules().roadsCross &&
                           std::ranges::any_of(board.pathsAt(step.hex), [&](const SeenFeature &path) {
                               return path.rules && path.direction == step.direction;
                           });
    for (const Terrain *across : terrainAcross(board, step)) {
        const std::optional<int> price = priceOf(board.rules(), type, across, 0);
        total = sum(total, !isCarried ? price : across->slope == Slope::None ? 0 : price.value_or(0));
    }
    return total;
}

std::optional<int> entryCost(const Board &board, const UnitType &type, Hex hex)
{
    return hexCost(board, type, hex, [](Direction) { return true; });
}

QMap<Hex, int> withinAMove(const Board &board, const Unit &unit)
{
    const UnitType *type = board.rules().type(unit.type);
    const int points = board.rules().movementOf(unit);
    if (!type || points <= 0)
        return {};

    const Grid &grid = board.map().grid;
    QMap<Hex, int> reached;
    std::set<std::pair<int, Hex>> open{{0, *unit.hex}};
    while (!open.empty()) {
        const auto [spent, hex] = open.extract(open.begin()).value();
        if (reached.contains(hex))
            continue;
        reached.insert(hex, spent);
        const bool isPinned = isInEnemyZone(board, unit, hex);
        if (isPinned && hex != unit.hex)
            continue;
        for (const Direction side : grid.hexsides()) {
            const Hex next = grid.neighbour(hex, side);
            const std::optional<int> total =
                sum(spent + (isPinned ? qMax(0, board.rules().mapRules().leaveZoneCost) : 0),
                    stepCost(board, *type, {hex, side}));
            if (total && *total <= points && enemiesAt(board, unit, next).isEmpty())
                open.insert({*total, next});
        }
    }
    reached.remove(*unit.hex);
    return reached;
}
} // namespace hexmuster
