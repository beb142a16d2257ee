#include "paint/map/battlemarks.h"

#include "base/colors.h"

#include <QPainter>
#include <QPainterPath>

namespace hexmuster {

QList<QPointF> centresOf(const Battlefield &field, std::span<const HexId> hexes)
{
    QList<QPointF> points;
    for (const HexId hex : hexes) {
        if (hex != none)
            points.append(field.centre(hex));
    }
    return points;
}

void paintArrow(QPainter &painter, const QList<QPointF> &points, const QColor &color, double width,
                Qt::PenStyle style)
{
    if (points.size() < 2 || points.last() == points.at(points.size() - 2))
        return;
    const QLineF back = QLineF(points.last(), points.at(points.size() - 2)).unitVector();
    const QPointF way(back.dx(), back.dy());
    const QPointF tip = points.last() + way * 0.3;
    const QPointF neck = tip + way * (0.14 + 1.2 * width);
    const QPointF across = QPointF(-way.y(), way.x()) * (0.07 + width);
    QPainterPath shaft(points.first());
    for (qsizetype i = 1; i < points.size() - 1; ++i) {
        shaft.lineTo((points.at(i - 1) + points.at(i)) / 2);
        shaft.quadTo(points.at(i), i + 2 == points.size() && QLineF(neck, points.last()).length() > 0.5
                                       ? neck
                                       : (points.at(i) + points.at(i + 1)) / 2);
    }
    shaft.lineTo(neck);
    const QColor rim = withAlpha(paperWhite, color.alpha() * 3 / 4);
    painter.strokePath(shaft, QPen(rim, width + 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(rim, 0.02));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, neck + across, neck - across}));
    painter.strokePath(shaft, QPen(color, width, style, Qt::RoundCap, Qt::RoundJoin));
}

void paintEvents(QPainter &painter, const Battlefield &field, ByUnit<Piece> pieces, std::span<const Event> events)
{
    QSet<std::pair<HexId, HexId>> attacks;
    for (const Event &event : events) {
        if (event.kind == EventKind::Move && !event.path.isEmpty()) {
            Piece &piece = pieces[event.unit];
            const HexId from = event.move == MoveKind::Enter ? none : piece.hex;
            if (event.move != MoveKind::Place && !field.profile(event.unit).isLeader)
                paintArrow(painter, centresOf(field, QList{from} + event.path),
                           withAlpha(field.board().sideColor(field.sideName(event.side)), 200), 0.06,
                           event.move == MoveKind::Retreat ? Qt::DotLine : Qt::SolidLine);
            piece.hex = event.path.last();
        }
        if (event.kind != EventKind::Combat)
            continue;
        for (const UnitId unit : event.units)
            attacks.insert({pieces[unit].hex, event.path.value(0)});
    }
    QList<std::pair<HexId, HexId>> ordered = attacks.values();
    std::ranges::sort(ordered);
    for (const auto &[from, to] : std::as_const(ordered)) {
        QList<QPointF> line = centresOf(field, QList{from, to});
        if (line.size() < 2 || from == to)
            continue;
        line.first() = QLineF(line.first(), line.last()).pointAt(0.3 / QLineF(line.first(), line.last()).length());
        paintArrow(painter, line, printInk, field.distance(from, to) == 1 ? 0.1 : 0.045);
    }
}

} // namespace hexmuster
