#pragma once

#include "battle/battle.h"

class QPainter;

namespace hexmuster {

/// From centre to centre, in map units. It stops short of the last, so as not to hide a counter there.
void paintArrow(QPainter &painter, const QList<QPointF> &points, const QColor &color, double width,
                Qt::PenStyle style = Qt::SolidLine);
/// An arrow for each move and attack among the events, before which the units stood as `pieces` has them.
void paintEvents(QPainter &painter, const Battlefield &field, ByUnit<Piece> pieces, std::span<const Event> events);
/// The centres of those hexes.
QList<QPointF> centresOf(const Battlefield &field, std::span<const HexId> hexes);

constexpr QColor attackInk(0xc8, 0x1e, 0x14);

} // namespace hexmuster
