#pragma once

#include "game/board.h"
#include "import/sheet.h"

namespace hexmuster {

/// Gives one spelling to sides and formations that differ only in a full stop, a comma or the shape of an
/// apostrophe, and adds a warning for each that it changes.
void unifySpellings(Sheet &sheet, const Board &board);

} // namespace hexmuster
