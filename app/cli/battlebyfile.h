#pragma once
#include "battle/battle.h"
#include "cli/command.h"

// The verbs of `battle` that only a battle by file has. The call's second argument is the battle's path.
namespace hexmuster::cli {
/// For `battle new --by-file`.
Result<Battle> hostByFile(const Board &board, const QCommandLineParser &call);
Outcome sendTurn(const QCommandLineParser &call);
Outcome receiveTurn(const QCommandLineParser &call);
Outcome setStandingAnswers(const QCommandLineParser &call);
} // namespace hexmuster::cli
