#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// The scenario's special rules, for a battle that begins at that position: turns are counted from there, what has
/// ended or been used up is left out, and a first row restores the marks, the tallies and the ground.
QList<SpecialRow> rulesFrom(const Board &board, const Battlefield &field, const Position &position);
/// The same for its plans.
QList<FormationPlan> plansFrom(const Board &board, const Battlefield &field, const Position &position);
} // namespace hexmuster
