#pragma once
#include "ruleset/board.h"

class QPainter;

namespace hexmuster {
class MapView;

/// Draws units where they are about to be put. A hex that could not hold them is crossed out, with the reason.
void paintPreview(QPainter &painter, MapView &view, const Board &board, const QList<Unit> &units);
QList<RowId> keysOf(const QList<Unit> &units);
} // namespace hexmuster
