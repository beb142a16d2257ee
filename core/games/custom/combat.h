#pragma once
#include "game/ruleset.h"

namespace hexmuster::custom {
Aid combatAid(const Ruleset &rules);
/// Columns that cannot be read, missing rows, and entries that name no effect.
QList<Problem> checkCombatTable(const Ruleset &rules);
} // namespace hexmuster::custom
