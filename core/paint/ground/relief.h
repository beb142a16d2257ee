#pragma once

#include "paint/map/maplook.h"

class QPainterPath;

namespace hexmuster {

/// Tints, contours and, `withSlopes`, their shading and hachures. In map units; it runs on past the map's edge.
void paintRelief(QPainter &painter, const MapLook &look, HexRange range, bool withSlopes);
/// Whether a slope on that hexside lies on a contour, along which it is then drawn.
bool isOnContour(const Map &map, Hexside side);
/// A slope that lies on none.
void paintLoneSlope(QPainter &painter, const MapLook &look, const QLineF &edge, QPointF down,
                    TerrainSymbol symbol);

/// Beyond this, a level is written as a number.
constexpr int mostLevelMarks = 4;
/// A small triangle for each level, pointing up for a hill and down for a hollow.
void addLevelMarks(QPainterPath &marks, QPointF centre, int level, double size);

} // namespace hexmuster
