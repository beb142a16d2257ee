#pragma once
#include "paint/art/typesetter.h"
#include "paint/map/numberroom.h"
#include "ruleset/board.h"

class QPainter;

namespace hexmuster {
/// An area as it is drawn: its outline, and a name for each of its separate parts.
struct AreaMark {
    QString name;
    QColor color;
    QList<QLineF> outline; ///< A little inside its hexes, in map units.
    QList<QPointF> names;
};
AreaMark markOf(const Board &board, const Area &area);
void paintArea(QPainter &painter, Typesetter &typesetter, const AreaMark &mark, const QRectF &shown,
               const NumberRoom &numbers = {});
} // namespace hexmuster
