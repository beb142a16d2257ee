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

Walker::Walker(const Board &board, const UnitType &type) : mBoard(board), mType(type)
{
    for (const QString &name : board.map().terrainNames()) {
        const Terrain *terrain = board.rules().terrain(name, TerrainKind::Hex);
        mTerrainCosts.append(terrain && !board.rules().cost(type, terrain->row).isEmpty() ? priceOf(terrain->row)
                                                                                          : 1);
    }
    for (const RuleRow &row : board.rules().table("terrain").rows()) {
        std::optional<int> &slope = row.text("slope") == "up" ? mUp : mDown;
        if (!row.cell("slope").isEmpty() && row.cell("drawn_as").isEmpty())
            slope = sum(slope, priceOf(row));
    }
}

std::optional<int> Walker::priceOf(const RuleRow &terrain) const
{
    const Cell cell = mBoard.rules().cost(mType, terrain);
    return isProhibited(cell) ? std::nullopt : std::optional(qMax(0, cell.number().value_or(0)));
}

std::optional<int> Walker::hexCost(Hexside step, Hex to) const
{
    const std::optional<int> ground = mTerrainCosts.at(mBoard.map().terrainIndex(to));
    std::optional<int> cheapest = ground;
    for (const Feature &path : mBoard.pathsAt(step.hex)) {
        const Terrain *road =
            path.direction == step.direction ? mBoard.rules().terrain(path.terrain, TerrainKind::Path) : nullptr;
        if (!road)
            continue;
        std::optional<int> along = priceOf(road->row);
        if (mBoard.rules().cost(mType, road->row).isEmpty()) {
            const int divisor = qMax(1, mBoard.rules().moveRules().pathDivisor);
            along = ground ? std::optional((*ground + divisor - 1) / divisor) : std::nullopt;
        }
        if (along && (!cheapest || along < cheapest))
            cheapest = along;
    }
    return cheapest;
}

std::optional<int> Walker::cost(Hexside step) const
{
    const Map &map = mBoard.map();
    const Hex to = map.grid.neighbour(step.hex, step.direction);
    if (!map.size().contains(to))
        return std::nullopt;
    std::optional<int> total = hexCost(step, to);
    if (mBoard.hexsidesAt(step.hex).isEmpty()) {
        const int rise = map.elevation(to) - map.elevation(step.hex);
        return rise == 0 ? total : sum(total, rise > 0 ? mUp : mDown);
    }
    for (const RuleRow &row : terrainAcross(mBoard, step))
        total = sum(total, priceOf(row));
    return total;
}

QMap<Hex, int> withinAMove(const Board &board, const Unit &unit)
{
    const UnitType *type = board.rules().type(unit.type);
    const int points = board.rules().movementOf(unit);
    if (!type || points <= 0)
        return {};
    const Walker walker(board, *type);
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
                sum(spent + (isPinned ? qMax(0, board.rules().moveRules().leaveZoneCost) : 0),
                    walker.cost({hex, side}));
            if (total && *total <= points && enemiesAt(board, unit, next).isEmpty())
                open.insert({*total, next});
        }
    }
    reached.remove(*unit.hex);
    return reached;
}
} // namespace hexmuster
