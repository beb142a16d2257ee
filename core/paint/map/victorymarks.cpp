#include "paint/map/victorymarks.h"

#include "base/colors.h"
#include "ruleset/victory.h"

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

/// From a frame at the hex whose top points to the nearest edge of the map.
QTransform outwardsAt(const Map &map, Hex hex)
{
    const std::array<int, 4> toEdge{hex.row - 1, map.size().columns - hex.column, map.size().rows - hex.row,
                                    hex.column - 1};
    const QPointF centre = map.grid.centre(hex);
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(90 * double(std::ranges::min_element(toEdge) - toEdge.begin()));
}

void paintExitArrow(QPainter &painter, const Map &map, Hex hex, const QColor &color)
{
    painter.setPen(QPen(paperWhite, 0.018));
    painter.setBrush(color);
    painter.drawPolygon(outwardsAt(map, hex).map(QPolygonF(
        {{0, -0.3}, {0.2, -0.04}, {0.08, -0.04}, {0.08, 0.22}, {-0.08, 0.22}, {-0.08, -0.04}, {-0.2, -0.04}})));
}
} // namespace

void paintVictoryHexes(QPainter &painter, const Board &board, const QRectF &area, const NumberRoom &numbers)
{
    const Map &map = board.map();
    const QRectF around = area.adjusted(-1, -1, 1, 1);
    // By hex, the sides that have marked it, so that a second one's mark stands inside the first's.
    QHash<Hex, QStringList> marked;
    for (const VictoryRow &row : board.scenario().victory) {
        const QColor color = board.sideColor(row.side);
        for (const Hex hex : row.takesHexes() ? hexesOf(board, row) : QList<Hex>()) {
            const QPointF centre = map.grid.centre(hex);
            if (!around.contains(centre) || !map.size().contains(hex) || marked[hex].contains(row.side))
                continue;
            const double earlier = qMin(3.0, double(marked[hex].size()));
            marked[hex].append(row.side);
            QPolygonF rim = map.grid.outline(hex);
            for (QPointF &corner : rim)
                corner = centre + (corner - centre) * (0.88 - 0.09 * earlier);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, 26));
            painter.drawPolygon(rim);
            QList<QLineF> dashes;
            for (qsizetype corner = 0; corner < 6; ++corner) {
                const QLineF edge(rim.at(corner), rim.at((corner + 1) % 6));
                for (const double start : {0.04, 0.37, 0.7})
                    dashes.append({edge.pointAt(start), edge.pointAt(start + 0.26)});
            }
            painter.setPen(QPen(color, 0.028, Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(numbers.clearOf(dashes));
            if (row.test == VictoryTest::Exits)
                paintExitArrow(painter, map, hex, color);
            else if (std::ranges::count(board.scenario().objectives, hex, &Objective::hex) == 0)
                paintFlag(painter, centre + QPointF(-0.06 + 0.14 * earlier, 0.15), color);
        }
    }
}
void paintEntry(QPainter &painter, const Board &board, Typesetter &typesetter, const EntryArea &entry,
                const QRectF &area)
{
    const QColor color = board.sideColor(entry.side);
    const Hex middle = entry.hexes.at(entry.hexes.size() / 2);
    for (const Hex hex : entry.hexes) {
        if (!area.adjusted(-1, -1, 1, 1).contains(board.map().grid.centre(hex)))
            continue;
        const QTransform outwards = outwardsAt(board.map(), hex);
        painter.setPen(QPen(paperWhite, 0.018));
        painter.setBrush(withAlpha(color, hex == middle ? 255 : 190));
        painter.drawPolygon(outwards.map(
            hex == middle
                ? QPolygonF({{0, 0.42},
                             {0.32, 0.1},
                             {0.18, 0.1},
                             {0.18, -0.28},
                             {-0.18, -0.28},
                             {-0.18, 0.1},
                             {-0.32, 0.1}})
                : QPolygonF(
                      {{0, 0.16}, {0.17, -0.02}, {0.17, -0.14}, {0, 0.03}, {-0.17, -0.14}, {-0.17, -0.02}})));
        if (hex == middle)
            typesetter.draw(painter,
                            QRectF(outwards.map(QPointF(0, -0.01)) - QPointF(0.16, 0.15), QSizeF(0.32, 0.3)),
                            entry.letter, {0.34, inkOn(color), true});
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
