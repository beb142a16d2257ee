#pragma once

#include "ruleset/board.h"

#include <QPalette>

namespace hexmuster {

/// Each side's forces added up, and how its types fare against the enemy's, as HTML.
QString forcesReport(const Board &board, const QPalette &palette);

} // namespace hexmuster
