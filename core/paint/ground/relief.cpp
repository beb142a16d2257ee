#include "paint/ground/relief.h"

#include "base/colors.h"
#include "paint/ground/contour.h"
#include "paint/ground/curves.h"

#include <QPainter>

namespace hexmuster {

namespace {
/// A band that reaches `towards` from the slopes that face that way.
void paintSlopes(QPainter &painter, const Contour &contour, double downhill, QPointF towards, const QColor &color)
{
    constexpr int steps = 3;
    const QRectF near = painter.clipBoundingRect().adjusted(-0.8, -0.8, 0.8, 0.8);
    QPainterPath bands;
    bands.setFillRule(Qt::WindingFill);
    for (const Bend &bend : contour.bends) {
        if (!near.contains(bend.corner))
            continue;
        for (int step = 0; step < steps; ++step) {
            const QPointF from = bend.at(double(step) / steps);
            const QPointF to = bend.at(double(step + 1) / steps);
            if (QPointF::dotProduct(QPointF(to.y() - from.y(), from.x() - to.x()) * downhill, towards) > 0)
                bands.addPolygon(QPolygonF({from, to, to + towards, from + towards}));
        }
    }
    painter.fillPath(bands, color);
}

/// Strokes down the slope, which are heavier where it faces away from the light.
void paintHachures(QPainter &painter, const Contour &contour, double downhill, const QColor &color)
{
    constexpr int strokes = 10;
    const QRectF near = painter.clipBoundingRect().adjusted(-0.8, -0.8, 0.8, 0.8);
    QPainterPath wedges;
    for (const Bend &bend : contour.bends) {
        for (int stroke = 0; near.contains(bend.corner) && stroke < strokes; ++stroke) {
            const double along = (stroke + 0.5) / strokes;
            const QPointF down = bend.outwards(along) * downhill;
            const double shade = (down.x() + down.y()) / M_SQRT2;
            const QPointF half = QPointF(down.y(), -down.x()) * (0.0095 + 0.004 * shade);
            const double length = (stroke % 2 == 0 ? 0.2 : 0.12) + 0.03 * shade;
            wedges.addPolygon(
                QPolygonF({bend.at(along) - half, bend.at(along) + half, bend.at(along) + down * length}));
        }
    }
    fillCurves(painter, wedges, color);
}
} // namespace

void paintRelief(QPainter &painter, const MapLook &look, HexRange range, bool withSlopes)
{
    const Map &map = look.board.map();
    range = padded(range);
    const auto levelOf = [&](Hex hex) {
        return qBound(shadedLevels.lowest, map.elevation(nearestOnMap(map.size(), hex)), shadedLevels.highest);
    };
    Range levels;
    range.forEach([&](Hex hex) {
        levels = {qMin(levels.lowest, levelOf(hex)), qMax(levels.highest, levelOf(hex))};
    });

    for (int level = levels.lowest; level <= levels.highest; ++level) {
        if (level == 0)
            continue;
        const Contour contour = traceContour(
            map.grid, range, [&](Hex hex) { return level > 0 ? levelOf(hex) >= level : levelOf(hex) <= level; });
        const double downhill = level > 0 ? 1 : -1;
        fillCurves(painter, contour.path, look.theme.tintOf(level));
        if (withSlopes && look.theme.hasHachures) {
            paintHachures(painter, contour, downhill, look.theme.contour);
        } else if (withSlopes) {
            // The light is from the north-west.
            for (const double reach : look.isFine ? QList{0.04, 0.08, 0.13, 0.18, 0.24} : QList{0.12})
                paintSlopes(painter, contour, downhill, {reach, reach},
                            QColor(0x5c, 0x44, 0x28, look.isFine ? 15 : 46));
            for (const double reach : look.isFine ? QList{-0.05, -0.11} : QList<double>())
                paintSlopes(painter, contour, downhill, {reach, reach}, withAlpha(look.theme.paper, 70));
        }
        strokeCurves(painter, contour.path, QPen(look.theme.contour, look.theme.hasHachures ? 0.011 : 0.018));
    }
}

} // namespace hexmuster
