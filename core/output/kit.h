#pragma once
#include "output/countersheets.h"

namespace hexmuster {
/// The booklet, the player aid, the counters and the playing map, to print two-sided on the long edge.
/// Each part starts on a sheet of its own, and the map's sheets have blank backs.
Result<Pages> playingKit(const Board &board, CounterJob counters, std::optional<Length> hexSize = {});
} // namespace hexmuster
