#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// What players would call a hex: its own name, that of a painted area that it is in, or that of the village, hill
/// or other ground which it shares with a named neighbour. Empty if there is none.
QString landmarkOf(const Board &board, Hex hex);
/// Failing that, "near" the nearest named place.
QString whereaboutsOf(const Board &board, Hex hex);

} // namespace hexmuster
