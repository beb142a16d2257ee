#pragma once
#include "cli/command.h"
#include "output/countersheets.h"

namespace hexmuster::cli {
/// The scenario's print settings, with the call's options laid over them.
Result<CounterJob> readCounterJob(const Board &board, const QCommandLineParser &call);
/// What would print badly.
QStringList counterWarnings(const Board &board, const CounterJob &job);
} // namespace hexmuster::cli
