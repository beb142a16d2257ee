#pragma once
#include "game/board.h"

namespace hexmuster {
/// An attack as the map has it.
struct Attack {
    AidLink aid;
    AidAnswer answer;
};

/// With the aid that suits the unit. The error says why it cannot attack that hex.
Result<Attack> readAttack(const Board &board, const Unit &attacker, Hex target);
/// The aid's values for the first unit in `from` that can attack `to` with it.
Result<AidValues> readHexes(const Board &board, const Aid &aid, Hex from, Hex to);
} // namespace hexmuster
