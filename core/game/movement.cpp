#include "game/movement.h"

#include "game/tactics.h"

#include <set>

namespace hexmuster {
namespace {
std::optional<int> sum(std::optional<int> a, std::optional<int> b)
{
    return a && b ? std::optional(*a + *b) : std::nullopt;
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

std::optional<int> stepCost(const Board &board, const UnitType &type, Hexside step)
{
    const Ruleset &rules = board.rules();
    const auto price = [&](const Terrain *terrain, std::optional<int> ifUnset) -> std::optional<int> {
        const MoveCost cost = terrain ? rules.cost(type, *terrain) : MoveCost();
        return cost.isProhibited ? std::nullopt : cost.points ? qMax(0, *cost.points) : ifUnset;
    };
    const Hex to = board.map().grid.neighbour(step.hex, step.direction);
    if (!board.map().size().contains(to))
        return std::nullopt;
    const std::optional<int> ground = price(board.terrainAt(to), 1);
    const int divisor = qMax(1, rules.mapRules().pathDivisor);
    std::optional<int> total = ground;
    for (const SeenFeature &path : board.pathsAt(step.hex)) {
        const std::optional<int> along =
            price(path.rules, ground ? std::optional((*ground + divisor - 1) / divisor) : std::nullopt);
        if (path.rules && path.direction == step.direction && along && (!total || along < total))
            total = along;
    }
    for (const Terrain *across : terrainAcross(board, step))
        total = sum(total, price(across, 0));
    return total;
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
