#include "commands/facing.h"

namespace hexmuster {
Direction facingAwayFrom(Edge edge, const Board &board)
{
    static constexpr std::array<double, 4> away{180, 0, 90, 270};
    return board.rules().nearestFacing(away.at(size_t(edge)), board.map().grid);
}

Fronts::Fronts(const Board &board, const QList<Unit> &placed) : mBoard(board)
{
    if (placed.size() > 1 && placed.first().hex && placed.last().hex && placed.first().side == placed.last().side)
        mLine = {board.map().grid.centre(*placed.first().hex), board.map().grid.centre(*placed.last().hex)};
    QSet<RowId> moved;
    QHash<QString, Mass> bySpelling;
    const auto weigh = [&](const Unit &unit) {
        if (!unit.hex)
            return;
        for (Mass *mass : {&bySpelling[unit.side], &mAll}) {
            mass->sum += board.map().grid.centre(*unit.hex);
            ++mass->count;
        }
    };
    for (const Unit &unit : placed) {
        moved.insert(unit.rowId);
        weigh(unit);
    }
    for (const Unit &unit : board.scenario().units) {
        if (board.isDeployed(unit) && !moved.contains(unit.rowId))
            weigh(unit);
    }
    for (const auto &[side, mass] : bySpelling.asKeyValueRange()) {
        mSides[folded(side)].sum += mass.sum;
        mSides[folded(side)].count += mass.count;
    }
}

std::optional<Direction> Fronts::facingFor(const QString &side, Hex hex) const
{
    const Grid &grid = mBoard.map().grid;
    const Mass own = mSides.value(folded(side));
    const QPointF here = grid.centre(hex);
    const QPointF enemy = mAll.count > own.count ? (mAll.sum - own.sum) / (mAll.count - own.count)
                                                 : grid.bounds(mBoard.map().size()).center();
    const QPointF army = own.count > 0 ? own.sum / own.count : here;
    if (QLineF(here, enemy).length() < 0.9)
        return std::nullopt;
    constexpr double widestTurn = 75;
    for (const double turn : {-90, 90}) {
        const double across = bearing(mLine.p1(), mLine.p2()) + turn;
        if (mLine.length() > 1.5 &&
            qAbs(std::remainder(across - bearing(mLine.center(), enemy), 360)) <= widestTurn)
            return mBoard.rules().nearestFacing(across, grid);
    }
    const bool looksWithArmy =
        QLineF(army, enemy).length() >= 0.9 &&
        qAbs(std::remainder(bearing(army, enemy) - bearing(here, enemy), 360)) <= widestTurn;
    return mBoard.rules().nearestFacing(bearing(looksWithArmy ? army : here, enemy), grid);
}

QList<RowId> facingUnitsOf(const Board &board, const QString &side)
{
    QList<RowId> keys;
    for (const Unit &unit : board.scenario().units) {
        if (board.isDeployed(unit) && board.rules().isFacing(unit) && sameName(unit.side, side))
            keys.append(unit.rowId);
    }
    return keys;
}
} // namespace hexmuster
