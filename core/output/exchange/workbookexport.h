#pragma once

#include "game/board.h"
#include "output/pages.h"

namespace hexmuster {

/// Every table as a sheet of one .xlsx, which importAllTables() reads back.
Result<QStringList> writeWorkbook(const Board &board, const QString &path, const Progress &progress = {});

} // namespace hexmuster
