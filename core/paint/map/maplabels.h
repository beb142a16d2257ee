#pragma once

#include "paint/art/typesetter.h"
#include "paint/map/maplook.h"

#include <QTransform>

namespace hexmuster {

/// A name where it is drawn, in map units.
struct PlacedLabel {
    Label label;
    int row = -1; ///< In the labels table; -1 for a hex's own label.
    QString text; ///< As it is set.
    QPointF centre;
    double degrees = 0;
    double size = 0;
    double width = 0;

    QTransform transform() const { return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees); }
    QRectF box() const { return {-width / 2, -size * 0.5, width, size * 1.05}; }
    QRectF bounds() const { return transform().mapRect(box() + (QMarginsF() + 0.3 * size)); }
    bool operator==(const PlacedLabel &) const = default;
};

/// All the map's names. Those without a place of their own keep clear of hex numbers, counters, houses, objectives
/// and each other, unless there are more than 300. None is smaller than `leastSize`.
QList<PlacedLabel> placeLabels(const Board &board, Typesetter &typesetter, double leastSize = 0);
/// Whether placing them anew could give anything else after that change.
bool mayMoveLabels(const Board &board, const QList<PlacedLabel> &placed, const Change &change);
void paintLabel(QPainter &painter, const MapInks &theme, Typesetter &typesetter, const PlacedLabel &placed);

} // namespace hexmuster
