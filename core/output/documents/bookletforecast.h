#pragma once

#include "ruleset/board.h"

namespace hexmuster {

class Forecast;

// A forecast in the booklet holds only for the scenario that was played.

/// Adds it to the booklet of `base`, in place of one that is of the same scenario or is out of date.
Result<Edit> storeForecast(const Board &base, const Forecast &forecast);
/// False for a forecast of anything but this board.
bool isPrinted(const BookletSection &section, const Board &board);
/// For each forecast that is left out, unless it is printed for one of the variants.
QStringList forecastWarnings(const Board &board);

} // namespace hexmuster
