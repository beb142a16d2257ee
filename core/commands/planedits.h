#pragma once
#include "ruleset/board.h"

// What the map's Plans tool does.
namespace hexmuster {
/// After the formation's other plans. Since the first that applies counts, the last of those, if it has no end,
/// is given one: for an attack or a withdrawal the arrival at its place, and otherwise the enemy's coming near.
Result<Edit> addPlan(const Board &board, const FormationPlan &plan);
/// Where addPlan() puts it.
int rowForPlan(const Board &board, const FormationPlan &plan);
} // namespace hexmuster
