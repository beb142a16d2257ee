#pragma once

#include "game/board.h"
#include "output/pages.h"

namespace hexmuster {

/// One HTML file for a phone with no network: the reference, its search, the aids, and the scenario.
Result<QStringList> writeWebPage(const Board &board, const QString &path, const Progress &progress = {});

} // namespace hexmuster
