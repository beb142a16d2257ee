#pragma once
#include "paint/map/maplook.h"

class QPainter;

// In map units. Streams and roads that meet are joined into smooth lines.
namespace hexmuster {
void paintHexsides(QPainter &painter, const MapLook &map, HexRange range);
/// With the bridges and fords that they cross.
void paintPaths(QPainter &painter, const MapLook &map, HexRange range);
void paintCrossings(QPainter &painter, const MapLook &map, HexRange range);
} // namespace hexmuster
