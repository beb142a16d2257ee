#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// What a battle's file holds of its scenario, which goes to the opponent too: all that is played or shown, and
/// none of the designer's working material.
Board forPlayers(const Board &designed);
} // namespace hexmuster
