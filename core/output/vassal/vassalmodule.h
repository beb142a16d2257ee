#pragma once
#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {
/// A .vmod in which a new game starts with the scenario set up. Returns the file.
Result<QStringList> writeVassalModule(const Board &board, const QString &path, const Progress &progress = {});
/// About the board, and the size of the pieces.
QStringList vassalWarnings(const Board &board);
} // namespace hexmuster
