// Qt cuts a curve that is shorter than one unit into steps of a quarter pixel, however straight it is. On a map,
// whose unit is a hex, that is every curve, so these draw in smaller units: several times as fast.
#pragma once

class QColor;
class QPainter;
class QPainterPath;
class QPen;

namespace hexmuster {
void fillCurves(QPainter &painter, const QPainterPath &path, const QColor &color);
void strokeCurves(QPainter &painter, const QPainterPath &path, QPen pen);
} // namespace hexmuster
