#pragma once
#include "ruleset/rulebook.h"

namespace hexmuster {
/// "Attack".
QString labelOf(Posture posture);
/// What a computer player does under it, in a sentence.
QString meaningOf(Posture posture);
/// "Attack 1303 if it is turn 3 or later.", without the formation's name.
QString sentenceOf(const Board &board, const RuleBook &book, const ReadPlan &plan);
} // namespace hexmuster
