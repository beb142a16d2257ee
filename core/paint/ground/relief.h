#pragma once

#include "paint/map/maplook.h"

namespace hexmuster {

/// Tints, contours and, `withSlopes`, their shading or hachures. In map units; it runs on past the map's edge.
void paintRelief(QPainter &painter, const MapLook &look, HexRange range, bool withSlopes);

} // namespace hexmuster
