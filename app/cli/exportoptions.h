#pragma once

#include "cli/command.h"
#include "output/exports.h"

namespace hexmuster::cli {
/// The scenario's print settings, with the call's options laid over them.
Result<ExportSettings> readExportSettings(const Export &kind, const Board &board, const QCommandLineParser &call);
} // namespace hexmuster::cli
