#pragma once

#include "hex/grid.h"
#include "paint/map/maptheme.h"

#include <functional>

class QPainter;

namespace hexmuster {

/// Lays fields over the ground, wherever one of them would touch a hex that `isField`. They ignore the hexes'
/// edges, so the caller paints over what juts out.
void paintPatchwork(QPainter &painter, const MapInks &theme, const Grid &grid, HexRange range,
                    const std::function<bool(Hex)> &isField);

/// For a legend: three fields that fill the outline.
void paintPatchworkSample(QPainter &painter, const MapInks &theme, const QPolygonF &hex);

} // namespace hexmuster
