#pragma once

#include "games/triumph_and_glory/combat.h"
#include "ruleset/board.h"

namespace hexmuster::triumph {
Aspect aspectOf(const Board &board, const Unit &unit, Direction side);
QList<Hex> zoneOfControl(const Board &board, const Unit &unit);
QList<Hex> fieldOfFire(const Board &board, const Unit &unit);
/// For any hex of the field of fire, with or without a target.
Fire fireAt(const Board &board, const Unit &battery, Hex target);
/// What the counters give, wherever they are.
Result<AidValues> readFiring(const Ruleset &rules, const Lineup &lineup);
Result<AidValues> readShocking(const Ruleset &rules, const Lineup &lineup);
Result<AidValues> readFire(const Board &board, const Units &batteries, Hex target);
Result<AidValues> readShock(const Board &board, const Units &stacks, Hex target);
} // namespace hexmuster::triumph
