#pragma once
#include "game/board.h"

namespace hexmuster {
/// What each step costs one type of unit. It is valid until the board's next edit.
class Walker {
public:
    Walker(const Board &board, const UnitType &type);

    /// To leave the hex by that side; none if that is prohibited or leads off the map.
    std::optional<int> cost(Hexside step) const;

private:
    std::optional<int> priceOf(const RuleRow &terrain) const;
    std::optional<int> hexCost(Hexside step, Hex to) const;

    const Board &mBoard;
    const UnitType &mType;
    QList<std::optional<int>> mTerrainCosts; ///< By the map's terrain index.
    std::optional<int> mUp = 0;
    std::optional<int> mDown = 0;
};

/// The hexes that the unit can reach in one move, with the fewest points that each takes.
/// Enemies bar the way, and their zones of control end the move. Friends are passed freely.
QMap<Hex, int> withinAMove(const Board &board, const Unit &unit);
} // namespace hexmuster
