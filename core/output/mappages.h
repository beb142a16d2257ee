#pragma once
#include "game/board.h"
#include "output/pages.h"

namespace hexmuster {
struct MapJob {
    std::optional<Length> hexSize; ///< Across the flats; by default fittingHexSize().
    bool withUnits = true;
    bool isBare = false;               ///< Without the title, legend, compass and turn track.
    std::optional<Length> counterSize; ///< By default the scenario's.
    bool hasPanelBeside = false;       ///< The title and the rest are on the right, and not below.
};

/// The frame round the map, in hexes.
constexpr double mapFrameWidth = 0.4;

/// The whole millimetres that hold a counter.
Length fittingHexSize(Length counterSize);
/// The whole map on one page of its own size.
Result<Pages> mapPage(const Board &board, const MapJob &job);
/// A resolution for a PNG of that page: the default, or less where the picture would be too large to open.
int fittingDpi(const Pages &pages);
} // namespace hexmuster
