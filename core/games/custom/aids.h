#pragma once

#include "games/custom/combat.h"

namespace hexmuster::custom {
Aid combatAid(const Charts &charts);
} // namespace hexmuster::custom
