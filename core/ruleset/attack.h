#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// An attack as the map has it.
struct Attack {
    AidLink aid;
    AidAnswer answer;
};

/// The first of the units that can attack decides the aid, and all that can join it do. If none can, the error
/// says why the first cannot. There must be at least one.
Result<Attack> readAttack(const Board &board, const Units &units, Hex target);
/// The aid's values for an attack from every one of these hexes.
Result<AidValues> readHexes(const Board &board, const Aid &aid, const QList<Hex> &from, Hex to);
} // namespace hexmuster
