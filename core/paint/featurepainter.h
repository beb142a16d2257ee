#pragma once
#include "game/board.h"

class QPainter;

// In map units. Streams and roads that meet are joined into smooth lines.
namespace hexmuster {
void paintHexsides(QPainter &painter, const Board &board, HexRange range);
/// With the bridges and fords that they cross.
void paintPaths(QPainter &painter, const Board &board, HexRange range);
void paintCrossings(QPainter &painter, const Board &board, HexRange range);
} // namespace hexmuster
