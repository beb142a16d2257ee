#include "check/checks.h"
#include "ruleset/movement.h"

namespace hexmuster {
namespace {
/// Takes out of `goals` every hex that units of this type can walk to from `open`, however long it takes.
void walk(const Board &board, const UnitType &type, QList<Hex> open, QSet<Hex> &goals)
{
    const Map &map = board.map();

    std::vector<bool> seen(size_t(map.size().columns) * map.size().rows);
    const auto isSeen = [&](Hex hex) { return seen[size_t(hex.row - 1) * map.size().columns + hex.column - 1]; };
    while (!open.isEmpty() && !goals.isEmpty()) {
        const Hex hex = open.takeFirst();
        goals.remove(hex);
        for (const Direction side : map.grid.hexsides()) {
            const Hex next = map.grid.neighbour(hex, side);
            if (map.size().contains(next) && !isSeen(next) && stepCost(board, type, {hex, side})) {
                isSeen(next) = true;
                open.append(next);
            }
        }
    }
}

/// With no side, anyone's units count.
void strikeReached(const Board &board, const QString &side, QSet<Hex> &goals)
{
    const Ruleset &rules = board.rules();
    // Types that pay the same costs walk together.
    QMap<int, std::pair<const UnitType *, QList<Hex>>> walkers;
    for (const Unit &unit : board.scenario().units) {
        const UnitType *type = rules.type(unit.type);
        if (!type || type->isLeader || !unit.hex || !board.map().size().contains(*unit.hex) ||
            !(side.isEmpty() || sameName(unit.side, side)))
            continue;
        goals.remove(*unit.hex);
        Unit rallied = unit;
        rallied.status.clear();
        if (rules.movementOf(rallied) > 0) {
            auto &[example, starts] = walkers[type->costClass];
            example = type;
            starts.append(*unit.hex);
        }
    }
    for (const auto &[type, starts] : std::as_const(walkers))
        walk(board, *type, starts, goals);
}
} // namespace

QList<Problem> checkReach(const Board &board)
{
    const bool hasUnits = !board.occupiedHexes().isEmpty();
    QHash<QString, QSet<Hex>> goals;
    for (const Objective &objective : board.scenario().objectives) {
        // Anything else is another rule's problem.
        if (board.map().size().contains(objective.hex) &&
            (objective.side.isEmpty() ? hasUnits : bool(board.side(objective.side))))
            goals[folded(objective.side)].insert(objective.hex);
    }
    for (auto [side, hexes] : goals.asKeyValueRange())
        strikeReached(board, side, hexes);

    QList<Problem> problems;
    for (const Objective &objective : board.scenario().objectives) {
        if (!goals[folded(objective.side)].remove(objective.hex))
            continue;
        const QString label = board.label(objective.hex);
        problems.append(
            {&checks::unreachable,
             objective.side.isEmpty()
                 ? fill(Tr::tr(
                            "No unit can walk to the objective at %1; it needs a way that no terrain prohibits."),
                        label)
                 : fill(Tr::tr("No unit of %1 can walk to its objective at %2; it needs a way that no terrain "
                               "prohibits."),
                        objective.side, label),
             {objective.hex}});
    }
    return problems;
}
} // namespace hexmuster
