#pragma once

#include "ruleset/board.h"

#include <QPainterPath>

namespace hexmuster {

// A road crosses each hexside in its middle, and heads for the crossings before and after it. Those of a zigzag
// of hexes lie on one line, so the road is straight.

/// Of length 1: the way in which the road leaves the hex there.
QPointF roadHeading(const Board &board, Hexside exit);
/// Adds the road from that hexside to the middle of its way through the hex.
void addRoadCourse(QPainterPath &line, const Board &board, Hexside exit);
/// Roughly where roads with these exits run, in a hex whose centre is the origin.
QList<QLineF> roadChords(const QList<Direction> &exits);

} // namespace hexmuster
