#pragma once

#include "output/exchange/xml.h"
#include "ruleset/board.h"

namespace hexmuster {

// The parts of a module that hold no pieces.

/// What lets pieces be dragged, zoomed and looked at in any window.
void addMapHandlers(Xml &xml, bool isMainMap);
/// The line of sight and the overview.
void addMapTools(Xml &xml, const Map &map);
/// The turn counter, the dice, the inventory and the notes.
void addTableTools(Xml &xml, const Board &board, int turns);

} // namespace hexmuster
