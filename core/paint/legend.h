#pragma once
#include "operations/balance.h"
#include "paint/counterpainter.h"

namespace hexmuster {
// What is printed beside a map.

/// One hex of that terrain, or with that feature, as large as fits the square.
void paintTerrainSample(QPainter &painter, const QRectF &square, const Board &board, const Terrain &terrain);
/// A box of the turn track, with as many of the arriving counters as fit. Turn 0 is the set-up.
void paintTurnBox(QPainter &painter, const QRectF &box, const Board &board, CounterPainter &counters, int turn,
                  const Units &arriving);
} // namespace hexmuster
