#pragma once
#include "ruleset/board.h"

// What the owner of a game has corrected or entered once: assumed values, and their deck.
namespace hexmuster {
/// An empty scenario with the owner's tables, or with the built-in ones if there are none.
Result<Board> ownersBoard(const Game &game);
Status saveOwnersBoard(const Board &board);
} // namespace hexmuster
