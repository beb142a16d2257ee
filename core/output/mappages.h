#pragma once
#include "base/length.h"
#include "game/board.h"
#include "output/pages.h"

namespace hexmuster {
struct MapJob {
    Length hexSize = Length::mm(22); ///< Across the flats. This holds a 5/8 in counter at any facing.
    bool withUnits = true;
};

/// The whole map on one page of its own size, in a frame.
Result<Pages> mapPage(const Board &board, const MapJob &job);

/// A resolution for a PNG of that page: the default, or less where the picture would be too large to open.
int fittingDpi(const Pages &pages);
} // namespace hexmuster
