#pragma once
#include "support/battles.h"

// Positions as they arise in battles, set up again as scenarios.
namespace hexmuster::test {
/// A combat that a battle fought, with nothing to it that the map cannot know, such as a charge.
struct FoughtCombat {
    Board before; ///< With the units where they stood.
    QList<RowId> attackers;
    QList<RowId> defenders;
    QList<Hex> from;
    Hex to;
    AidLink form; ///< As the battle filled it in, less the dice.
    int turn = 1;
};

/// Of one battle of random play on a generated scenario.
QList<FoughtCombat> combatsOf(const QString &gameId, quint32 seed);
/// The position at each turn's start in such a battle, with each side in turn to move first.
QList<Board> positionsOf(const QString &gameId, quint32 seed);

/// What an aid makes of those values, as far as it decides the combat: the terms and the odds of each result.
QString oddsOf(const Board &board, const AidLink &form);
} // namespace hexmuster::test
