#pragma once
#include "base/prose.h"
#include "ruleset/victory.h"

namespace hexmuster {
/// "Rome wins at once if it has 3 units in 1010."
QString sentenceOf(const Board &board, const Condition &condition);
/// How points are scored, then each win and draw in the order in which they are read, and what holds otherwise.
/// Empty if the table is.
QStringList victoryText(const Board &board);
/// The same as cases, by side and level.
Prose victoryProse(const Board &board);
} // namespace hexmuster
