#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// A legal facing away from a side's home edge.
Direction facingAwayFrom(Edge edge, const Board &board);

/// Where the armies stand, and so which way a unit should look.
class Fronts {
public:
    /// `placed` count in place of the board's units with their keys.
    Fronts(const Board &board, const QList<Unit> &placed);

    /// Across the line in which it is placed, or the way that its army looks, unless that would turn a unit in
    /// this hex from the enemy. Without an enemy, towards the map's middle; none for a unit that stands there.
    std::optional<Direction> facingFor(const QString &side, Hex hex) const;

private:
    struct Mass {
        QPointF sum;
        int count = 0;
    };

    const Board &mBoard;
    QHash<QString, Mass> mSides;
    Mass mAll;
    QLineF mLine; ///< From the first of the placed units to the last.
};

/// The side's units on the map that have a front.
QList<RowId> facingUnitsOf(const Board &board, const QString &side);
} // namespace hexmuster
