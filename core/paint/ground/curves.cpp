#include "paint/ground/curves.h"

#include <QPainter>
#include <QPainterPath>

namespace hexmuster {
namespace {
constexpr double finerBy = 128;

template <class Draw>
void inFinerUnits(QPainter &painter, const QPainterPath &path, Draw draw)
{
    const QTransform outer = painter.worldTransform();
    painter.scale(1 / finerBy, 1 / finerBy);
    draw(QTransform::fromScale(finerBy, finerBy).map(path));
    painter.setWorldTransform(outer);
}
} // namespace

void fillCurves(QPainter &painter, const QPainterPath &path, const QColor &color)
{
    inFinerUnits(painter, path, [&](const QPainterPath &finer) { painter.fillPath(finer, color); });
}

void strokeCurves(QPainter &painter, const QPainterPath &path, QPen pen)
{
    pen.setWidthF(pen.widthF() * finerBy);
    inFinerUnits(painter, path, [&](const QPainterPath &finer) { painter.strokePath(finer, pen); });
}
} // namespace hexmuster
