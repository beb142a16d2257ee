#pragma once

#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {

/// Every table as a sheet of one .xlsx, which importAllTables() reads back.
Result<QStringList> writeWorkbook(const Board &board, const QString &path, const Progress &progress = {});

} // namespace hexmuster
