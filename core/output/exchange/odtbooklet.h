#pragma once

#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {

/// The booklet as an OpenDocument text in one column, for an editor to work on. Returns its warnings.
Result<QStringList> writeOdtBooklet(const Board &board, Paper paper, const QString &path,
                                    const Progress &progress);

} // namespace hexmuster
