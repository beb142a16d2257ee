#include "check/checks.h"
#include "compile/ground.h"

namespace hexmuster {
namespace {
/// Takes out of `goals` every hex that units of this type can walk to from `open`, however long it takes.
void walk(const Landscape &land, CostClass payer, const QList<Hex> &starts, QSet<Hex> &goals)
{
    std::vector<bool> isSeen(land.hexCount());
    QList<HexId> open;
    for (const Hex hex : starts)
        open.append(land.idOf(hex));
    const std::array<Direction, 6> sides = land.layout().hexsides();
    while (!open.isEmpty() && !goals.isEmpty()) {
        const HexId hex = open.takeFirst();
        goals.remove(land.hexAt(hex));
        for (const Direction side : sides) {
            const HexId next = land.next(hex, side);
            if (next && !isSeen[next.index()] && land.stepCost(payer, hex, side)) {
                isSeen[next.index()] = true;
                open.append(next);
            }
        }
    }
}

/// With no side, anyone's units count.
void strikeReached(const Board &board, const Landscape &land, const QString &side, QSet<Hex> &goals)
{
    const Ruleset &rules = board.rules();
    // Types that pay the same costs walk together.
    QMap<CostClass, QList<Hex>> walkers;
    for (const Unit &unit : board.scenario().units) {
        const UnitType *type = rules.type(unit.type);
        if (!type || type->isLeader || !unit.hex || !board.map().size().contains(*unit.hex) ||
            !(side.isEmpty() || sameName(unit.side, side)))
            continue;
        goals.remove(*unit.hex);
        Unit rallied = unit;
        rallied.status.clear();
        if (rules.movementOf(rallied) > 0)
            walkers[type->costClass].append(*unit.hex);
    }
    for (const auto &[payer, starts] : walkers.asKeyValueRange())
        walk(land, payer, starts, goals);
}
} // namespace

QList<Problem> checkReach(const Board &board)
{
    // A rule may open a way, and an owner may put a unit down beyond the obstacle.
    const auto opensWay = [](const SpecialRow &row) {
        return row.effects.contains(" becomes ", Qt::CaseInsensitive) ||
               row.effects.contains("arrive in", Qt::CaseInsensitive);
    };
    const auto isPlacedFreely = [&](const Unit &unit) {
        return !board.entersOf(unit).isEmpty() || !board.setUpOf(unit).isEmpty();
    };
    if (std::ranges::any_of(board.scenario().specialRules, opensWay) ||
        std::ranges::any_of(board.scenario().units, isPlacedFreely))
        return {};
    const bool hasUnits = !board.occupiedHexes().isEmpty();
    QHash<QString, QSet<Hex>> goals;
    for (const Objective &objective : board.scenario().objectives) {
        // Anything else is another rule's problem.
        if (board.map().size().contains(objective.hex) &&
            (objective.side.isEmpty() ? hasUnits : bool(board.side(objective.side))))
            goals[folded(objective.side)].insert(objective.hex);
    }
    if (goals.isEmpty())
        return {};
    const Landscape land = compileGround(board, wholeMap(board));
    for (auto [side, hexes] : goals.asKeyValueRange())
        strikeReached(board, land, side, hexes);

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
