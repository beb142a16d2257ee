#pragma once

#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {

/// One HTML file for a phone with no network: the reference, its search, the aids, and the scenario. Beside it
/// goes the script by which a browser keeps the page, if that is put at a web address.
Result<QStringList> writeWebPage(const Board &board, const QString &path, const Progress &progress = {});

} // namespace hexmuster
