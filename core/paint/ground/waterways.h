#pragma once

#include "paint/map/maplook.h"

namespace hexmuster {

bool isWaterway(std::optional<TerrainSymbol> symbol);
/// Streams and rivers, in map units. Those that meet are joined into one line.
void paintWaterways(QPainter &painter, const MapLook &look, HexRange range);
/// A stream widens for this many hexsides from its spring, and again towards its mouth. So an edit changes its
/// look no further away.
constexpr int wideningSides = 10;

} // namespace hexmuster
