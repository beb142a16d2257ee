#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// Changes the units, and fills in what they then lack, such as a facing. Empty if nothing comes of it.
Edit changeUnits(const Board &board, const QList<RowId> &keys, const std::function<void(Unit &)> &change);

/// To the next legal facing; `steps` is 1 for clockwise, or -1.
void turnUnit(const Board &board, Unit &unit, int steps);
/// Between good order and the status on the counter's back.
void flipUnit(const Board &board, Unit &unit);
/// Where `hex` goes when a group moves so that `from` lands on `to`. The group keeps its shape.
Hex carried(const Grid &grid, Hex hex, Hex from, Hex to);
} // namespace hexmuster
