#include "paint/victorymarks.h"

#include "paint/colors.h"

#include <QPainter>

namespace hexmuster {
namespace {
void paintFlag(QPainter &painter, QPointF foot, const QColor &color)
{
    painter.setPen(QPen(paperWhite, 0.012));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{0, -0.27}, {0.2, -0.2}, {0, -0.12}}).translated(foot));
    painter.setPen(QPen(printInk, 0.02, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(foot, foot - QPointF(0, 0.28));
}

void paintExitArrow(QPainter &painter, const Map &map, Hex hex, const QColor &color)
{
    const std::array<int, 4> toEdge{hex.row - 1, map.size().columns - hex.column, map.size().rows - hex.row,
                                    hex.column - 1};
    const QPointF centre = map.grid.centre(hex);
    const QTransform outwards = QTransform::fromTranslate(centre.x(), centre.y())
                                    .rotate(90 * double(std::ranges::min_element(toEdge) - toEdge.begin()));
    painter.setPen(QPen(paperWhite, 0.018));
    painter.setBrush(color);
    painter.drawPolygon(outwards.map(QPolygonF(
        {{0, -0.3}, {0.2, -0.04}, {0.08, -0.04}, {0.08, 0.22}, {-0.08, 0.22}, {-0.08, -0.04}, {-0.2, -0.04}})));
}
} // namespace

void paintVictoryHexes(QPainter &painter, const Board &board, const QRectF &area)
{
    const Map &map = board.map();
    const QRectF near = area.adjusted(-1, -1, 1, 1);
    // By hex, the sides that have marked it, so that a second one's mark stands inside the first's.
    QHash<Hex, QStringList> marked;
    for (const VictoryRow &row : board.scenario().victory) {
        const QColor color = board.sideColor(row.side);
        for (const Hex hex : row.takesHexes() ? row.hexes : QList<Hex>()) {
            const QPointF centre = map.grid.centre(hex);
            if (!near.contains(centre) || !map.size().contains(hex) || marked[hex].contains(row.side))
                continue;
            const double earlier = qMin(3.0, double(marked[hex].size()));
            marked[hex].append(row.side);
            QPolygonF rim = map.grid.outline(hex);
            for (QPointF &corner : rim)
                corner = centre + (corner - centre) * (0.88 - 0.09 * earlier);
            painter.setPen(QPen(color, 0.028, Qt::DashLine, Qt::FlatCap));
            painter.setBrush(withAlpha(color, 26));
            painter.drawPolygon(rim);
            if (row.test == VictoryTest::Exits)
                paintExitArrow(painter, map, hex, color);
            else if (std::ranges::count(board.scenario().objectives, hex, &Objective::hex) == 0)
                paintFlag(painter, centre + QPointF(-0.06 + 0.14 * earlier, 0.15), color);
        }
    }
}
QPolygonF starAt(QPointF centre, double radius)
{
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star.append(centre + QLineF::fromPolar(point % 2 == 0 ? radius : 0.54 * radius, 90 + 36 * point).p2());
    return star;
}

} // namespace hexmuster
