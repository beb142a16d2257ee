#pragma once
#include "model/printsettings.h"
#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {
/// The whole reference, on at most four pages for a published game, with the board's house rules marked.
Result<Pages> playerAid(const Board &board, Paper paper = {});
/// All that a combat needs, on one side of a sheet.
Result<Pages> combatCard(const Board &board, Paper paper = {});
} // namespace hexmuster
