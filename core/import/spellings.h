#pragma once

#include "import/sheet.h"
#include "ruleset/board.h"

namespace hexmuster {

/// Gives one spelling to sides and formations that differ only in a full stop, a comma or the shape of an
/// apostrophe, and adds a warning for each that it changes.
void unifySpellings(Sheet &sheet, const Board &board);

} // namespace hexmuster
