#pragma once
#include "output/pages/pages.h"
#include "query/entries.h"
#include "ruleset/board.h"

namespace hexmuster {
struct MapJob {
    std::optional<Length> hexSize; ///< Across the flats; by default fittingHexSize().
    bool withUnits = true;
    bool isBare = false;               ///< Without the title, legend, compass and turn track.
    std::optional<Length> counterSize; ///< By default the scenario's.
    double panelBeside = 0;    ///< The width in hexes of the title and the rest on the right; 0 puts them below.
    double printedHexSize = 0; ///< In millimetres, for a map that will be reduced. Its numbers stay legible.
    QList<EntryArea> entriesOfBase; ///< For a variant, whose letters must agree with those.
};

/// The frame round the map, in hexes.
constexpr double mapFrameWidth = 0.4;

/// In a hex narrower than this many counters, those of neighbours overlap.
constexpr double leastHexForCounter = 1.155;

/// The whole millimetres that hold a counter.
Length fittingHexSize(Length counterSize);
/// The whole map on one page of its own size.
Result<Pages> mapPage(const Board &board, const MapJob &job);
/// The title and the rest alone, on a page of that size. Nothing if they do not fit.
std::optional<Pages> panelPage(const Board &board, Length hexSize, QSizeF page, Length margin);
/// A resolution for a PNG of that page: the default, or less where the picture would be too large to open.
int fittingDpi(const Pages &pages);
} // namespace hexmuster
