#pragma once
#include "support/battles.h"

namespace hexmuster::test {
/// Red against Blue in an own game of one-step counters, one to a hex. `units` has id, side, strength and hex, and
/// then type, back and status. `game` is "column=value ...". On every column from 1-6 to 6-1, a roll of 1 is AR, 2
/// is DR, 3 is EX, 4 is DE, 5 is D2 (two hexes) and 6 is NE. `tables` are as for skirmish().
Board classic(const QString &units, const QString &game = {}, const QStringList &tables = {});

/// The own game with every column of procedure chosen at random. Each choice is counted in `chosen`.
Board withGeneratedProcedure(Board board, quint32 seed, Coverage &chosen);

/// Two lines that touch, with so many units in each.
Board linesInContact(int units, const QString &game);
} // namespace hexmuster::test
