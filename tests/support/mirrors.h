#pragma once

#include "playtest/playtest.h"
#include "support/battles.h"

namespace hexmuster::test {

constexpr int mirrorLayouts = 3;

/// Red and Blue, alike and facing each other across a mirrored map; each loss scores a point. Layout 0 has open
/// ground and an objective, 1 mixed ground and three, and 2 mixed ground and none. `copies` of it lie side by
/// side.
Board mirroredScenario(const QString &gameId, int layout, const QString &firstPlayer = "Red", int copies = 1);

/// The wins of the first player and of the second. They change sides, and the sides the first move, in all
/// layouts. There are `gamesEach` for each of those twelve settings.
std::array<Share, 2> duel(const QString &gameId, Skill first, Skill second, int gamesEach);

} // namespace hexmuster::test
