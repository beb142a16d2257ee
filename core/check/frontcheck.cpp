#include "check/checks.h"

#include <numeric>

namespace hexmuster {
namespace {
/// For every hex, where the nearest unit stands, and the nearest of any other side.
class NearestUnits {
public:
    NearestUnits(const Board &board, const Units &units)
        : mBoard(board), mSources(size_t(board.map().size().columns) * board.map().size().rows)
    {
        QList<std::pair<Hex, Source>> open;
        const auto reach = [&](Hex hex, const Source &source) {
            auto &[nearest, next] = mSources[offset(hex)];
            if (next.side || nearest.side == source.side)
                return;
            (nearest.side ? next : nearest) = source;
            open.append({hex, source});
        };
        for (const Unit *unit : units)
            reach(*unit->hex, {board.side(unit->side), *unit->hex});
        while (!open.isEmpty()) {
            const auto [hex, source] = open.takeFirst();
            for (const Direction side : board.map().grid.hexsides()) {
                if (const Hex next = board.map().grid.neighbour(hex, side); board.map().size().contains(next))
                    reach(next, source);
            }
        }
    }

    std::optional<Hex> enemyOf(const Unit &unit) const
    {
        const auto &[nearest, next] = mSources[offset(*unit.hex)];
        const Source &enemy = nearest.side == mBoard.side(unit.side) ? next : nearest;
        return enemy.side ? std::optional(enemy.hex) : std::nullopt;
    }

private:
    struct Source {
        const Side *side = nullptr;
        Hex hex;
    };

    size_t offset(Hex hex) const { return size_t(hex.row - 1) * mBoard.map().size().columns + hex.column - 1; }

    const Board &mBoard;
    std::vector<std::pair<Source, Source>> mSources;
};

/// A new side gets its edge before it has a set-up, and the booklet prints it.
QList<Problem> checkHomeEdges(const Board &board, const Units &deployed)
{
    constexpr qsizetype leastForAnArmy = 8;
    const QList<Side> &sides = board.scenario().sides;
    if (sides.size() != 2)
        return {};
    std::array<QList<QPointF>, 2> places;
    for (const Unit *unit : deployed)
        places.at(board.side(unit->side) == &sides.first() ? 0 : 1).append(board.map().grid.centre(*unit->hex));
    if (qMin(places.front().size(), places.back().size()) < leastForAnArmy)
        return {};
    const auto middleOf = [&](int row) {
        return std::reduce(places.at(row).begin(), places.at(row).end()) / double(places.at(row).size());
    };
    const QPointF apart = middleOf(0) - middleOf(1);
    QList<Problem> problems;
    for (const int row : {0, 1}) {
        const QPointF back = row == 0 ? apart : -apart;
        // In the order of Edge.
        const std::array towards{-back.y(), back.y(), -back.x(), back.x()};
        const auto *const behind = std::ranges::max_element(towards);
        const Side &side = sides.at(row);
        // Armies that stand among each other, or corner to corner, may have either edge.
        if (side.edge && *behind > 3 && towards.at(size_t(*side.edge)) < *behind / 3)
            problems.append(
                {.check = &checks::oddValue,
                 .message =
                     fill(Tr::tr("The home edge of %1 is %2, but the edge behind its army is %3."), side.name,
                          readable(nameOf(*side.edge)), readable(nameOf(Edge(behind - towards.begin())))),
                 .cell = CellAddress{"sides", row, "edge"}});
    }
    return problems;
}
} // namespace

QList<Problem> checkFronts(const Board &board)
{
    const Ruleset &rules = board.rules();
    if (board.scenario().sides.size() < 2)
        return {};
    Units deployed;
    for (const Unit &unit : board.scenario().units) {
        if (board.isDeployed(unit) && board.map().size().contains(*unit.hex) && board.side(unit.side) &&
            !rules.isLeader(unit))
            deployed.append(&unit);
    }
    QList<Problem> problems = checkHomeEdges(board, deployed);
    if (rules.facingRule() == FacingRule::None)
        return problems;
    const NearestUnits nearest(board, deployed);
    const Grid &grid = board.map().grid;
    QMap<const Side *, std::pair<int, Units>> bySide;
    for (const Unit *unit : std::as_const(deployed)) {
        auto &[count, turnedAway] = bySide[board.side(unit->side)];
        ++count;
        const std::optional<Hex> enemy = nearest.enemyOf(*unit);
        if (unit->facing && enemy &&
            QPointF::dotProduct(unitVector(*unit->facing), grid.centre(*enemy) - grid.centre(*unit->hex)) < -0.01)
            turnedAway.append(unit);
    }

    for (const auto &[side, tally] : bySide.asKeyValueRange()) {
        if (2 * tally.second.size() > tally.first)
            problems.append(problemWith(
                tally.second, &checks::facesAway,
                fill(Tr::tr("%1 has its back to the enemy: the nearest one is behind %2 of its %n units.", nullptr,
                            tally.first),
                     side->name, tally.second.size())));
    }
    return problems;
}
} // namespace hexmuster
