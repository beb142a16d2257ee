#pragma once
#include "ruleset/board.h"

namespace hexmuster {
// Placing, copying, wheeling and mirroring groups of units.

/// Replaces the board's units that have these keys, and adds the others. Refused past the limit.
Result<Edit> putUnits(const Board &board, QList<Unit> units);
/// Gives the new ones the ids that they will have, so that they can be selected once they are added.
QList<Unit> withRowIds(const Board &board, QList<Unit> units);
Edit removeUnits(const Board &board, const QList<RowId> &keys);

/// Why each hex could not hold these units, if they stood where they say. Legal hexes are left out.
QMap<Hex, QString> placementFaults(const Board &board, const QList<Unit> &units);
/// Whether the hex is empty, and its terrain open to the unit.
bool isFreeFor(const Board &board, const Unit &unit, Hex hex);
/// The nearest hex, not among `taken`, that is empty and open to the unit.
std::optional<Hex> nearestFreeHex(const Board &board, const Unit &unit, Hex from, const QSet<Hex> &taken = {});
/// The first goes to the hex, and the others to the free hexes beside it: a line across their front, with further
/// ranks behind it.
QList<Unit> placedInLine(const Board &board, const Units &units, Hex hex);
/// The units turned as one body about the middle one, by so many sixths of a circle clockwise. Refused if that
/// would take one off the map.
Result<QList<Unit>> wheeled(const Board &board, const Units &units, int sixths);

/// The units across the map's middle, in the same formation: Qt::Horizontal swaps left and right.
QList<Unit> mirrored(const Board &board, const Units &units, Qt::Orientation way);
/// Mirrored copies that face the originals, for the next side or, if there is none, a new one.
QList<Unit> mirroredForOpponent(const Board &board, const Units &units);

/// A scenario with nothing but these units and what they name, for the clipboard.
Board excerpt(const Board &board, const Units &units);
struct Pasted {
    Edit edit;
    QList<RowId> units;
};
/// The excerpt's first placed unit lands on `at`. Ids that are in use are replaced.
Result<Pasted> pasteUnits(const Board &board, const Board &excerpt, Hex at);
} // namespace hexmuster
