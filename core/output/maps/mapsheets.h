#pragma once

#include "output/maps/mappages.h"
#include "output/maps/poster.h"

namespace hexmuster {

/// The map tiled, with its title, tracks and legend below it, beside it or on a sheet of their own: whichever
/// takes the fewest sheets.
Result<Pages> mapSheets(const Board &board, const MapJob &job, const Tiling &tiling);

} // namespace hexmuster
