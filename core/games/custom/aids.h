#pragma once

#include "games/custom/combat.h"

namespace hexmuster::custom {
Aid combatAid(const Charts &charts);
/// The column for two strengths.
QList<Reply> columnReplies(const Charts &charts, const Inquiry &question);
/// Whether it has a reduced side, and so two steps.
bool hasBack(const Ruleset &rules, const Unit &unit);

} // namespace hexmuster::custom
