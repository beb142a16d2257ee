#pragma once
#include "paint/art/typesetter.h"
#include "query/overlays.h"

#include <QImage>

namespace hexmuster {
/// In map units. Hexes that hold units get only a rim and a small tag, so that the counters still show.
void paintMarks(QPainter &painter, Typesetter &typesetter, const Board &board, const QList<HexMark> &marks);

/// A picture for a reference page, on paper and `width` pixels wide. `name` is an overlay or "counter", for a
/// unit of that type, or else one of the game's scenes or own diagrams. Null if the type is gone.
QImage drawDiagram(const Board &board, const QString &name, const QString &type, int width);
} // namespace hexmuster
