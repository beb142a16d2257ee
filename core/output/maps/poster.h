#pragma once
#include "model/printsettings.h"
#include "output/pages/pages.h"

namespace hexmuster {
struct Tiling {
    Paper paper;
    Length margin = Length::mm(10);
    Length overlap = Length::mm(10);
    int mostSheets = 0; ///< The hexes shrink until the map takes no more, not counting its key; 0 for no limit.
};

/// One large page at true size over as few sheets as will do, row by row, and then a key to their assembly.
Result<Pages> tiled(const Pages &poster, const Tiling &tiling);
} // namespace hexmuster
