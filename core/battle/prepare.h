#pragma once
#include "compile/procedure.h"
#include "ruleset/problem.h"

namespace hexmuster {
/// What keeps a scenario from being played, each with the place where it is mended.
QList<Problem> obstaclesToPlay(const Board &board);

/// A battle that was saved goes on as it began, even with tables that a new one would be refused for.
enum class Occasion { NewBattle, SavedBattle };

/// Compiles a scenario for play. The error lists what keeps it from being played, or says that it was cancelled.
Result<SharedProcedure> prepareBattle(const Board &board, Occasion occasion = Occasion::NewBattle,
                                      const Progress &progress = {});
} // namespace hexmuster
