#pragma once
#include "ruleset/game.h"

namespace hexmuster {
/// Every game, in the order in which they are offered.
const Games &allGames();
} // namespace hexmuster
