#pragma once
#include "model/printsettings.h"
#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {
/// The scenario's rules and the core of the reference, without what the scenario lacks. No type is under 7 pt.
Result<Pages> playerAid(const Board &board, Paper paper = {});
/// Likewise, all that a combat needs: one sheet, unless the scenario's own rules or tables need more.
Result<Pages> combatCard(const Board &board, Paper paper = {});
} // namespace hexmuster
