#include "paint/ground/featurepainter.h"

#include "base/colors.h"
#include "paint/ground/contour.h"
#include "paint/ground/curves.h"
#include "paint/ground/relief.h"
#include "paint/ground/roadcourse.h"
#include "paint/ground/waterways.h"

#include <QPainter>
#include <QtMath>

namespace hexmuster {
namespace {
struct FeatureLook {
    TerrainSymbol symbol;
    QRgb color;

    auto operator<=>(const FeatureLook &) const = default;
};

FeatureLook lookOf(const MapLook &map, const SeenFeature &feature, TerrainSymbol plain)
{
    const TerrainLook &look = map.of(feature.rules);
    return {look.symbol.value_or(plain), (feature.rules ? look.color : look.color.darker()).rgb()};
}

QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintHedge(QPainter &painter, const QLineF &edge, const QColor &color, quint32 noise)
{
    constexpr int bushes = 9;
    painter.setPen(QPen(color.darker(135), 0.011));
    for (int bush = 0; bush < bushes; ++bush) {
        const double chance = (noise >> (3 * bush) & 7) / 7.0;
        painter.setBrush(color.lighter(105 + int(30 * chance)));
        painter.drawEllipse(edge.pointAt((bush + 0.5) / bushes), 0.036 + 0.018 * chance, 0.036 + 0.018 * chance);
    }
}

/// A pale bed between two banks, whose strokes point down into it.
void paintSunkenRoad(QPainter &painter, const QLineF &edge, QPointF across, const QColor &color,
                     const QColor &paper)
{
    painter.setPen(roundPen(mixed(color, paper, 0.65), 0.15));
    painter.drawLine(edge);
    painter.setPen(roundPen(color.darker(135), 0.016));
    for (const double side : {-1, 1}) {
        const QLineF bank = QLineF(edge.pointAt(0.08), edge.pointAt(0.92)).translated(across * side * 0.078);
        painter.drawLine(bank);
        for (int stroke = 0; stroke < 7; ++stroke)
            painter.drawLine(bank.pointAt((stroke + 0.5) / 7),
                             bank.pointAt((stroke + 0.5) / 7) - across * side * 0.04);
    }
}

void paintBarrier(QPainter &painter, const MapLook &drawn, Hexside side, FeatureLook look)
{
    const Map &map = drawn.board.map();
    const QLineF edge = map.grid.edge(side);
    const QColor color(look.color);
    if (look.symbol == TerrainSymbol::Hedge)
        return paintHedge(painter, edge, color, scramble({side.hex.column, side.hex.row + side.direction.hour()}));
    if (look.symbol == TerrainSymbol::Sunken)
        return paintSunkenRoad(painter, edge, unitVector(side.direction), color, drawn.theme.paper);
    if (look.symbol == TerrainSymbol::Slope || look.symbol == TerrainSymbol::Cliff) {
        const bool fallsAway =
            map.elevation(side.hex) >= map.elevation(map.grid.neighbour(side.hex, side.direction));
        if (!drawn.hasSlopesOnContours || !isOnContour(map, side))
            paintLoneSlope(painter, drawn, edge, unitVector(side.direction) * (fallsAway ? 1 : -1), look.symbol);
        return;
    }
    painter.setPen(roundPen(color.darker(130), 0.075));
    painter.drawLine(edge);
    painter.setPen(QPen(color.lighter(170), 0.04, Qt::SolidLine, Qt::FlatCap));
    for (int stone = 0; stone < 5; ++stone)
        painter.drawLine(edge.pointAt(stone / 5.0 + 0.04), edge.pointAt(stone / 5.0 + 0.16));
}

/// Whether a road that comes in by that hexside, and ends in the hex, is to run on under the frame. One that ends
/// at a village or a farm on the edge has arrived.
bool leadsOffTheMap(const MapLook &look, Hexside entry)
{
    const Map &map = look.board.map();
    if (!map.size().contains(entry.hex))
        return true;
    const std::optional<TerrainSymbol> symbol = look.symbolAt(entry.hex);
    return look.board.pathsAt(entry.hex).size() == 1 &&
           !map.size().contains(map.grid.neighbour(entry.hex, entry.direction.opposite())) &&
           symbol != TerrainSymbol::Houses && symbol != TerrainSymbol::Farm && symbol != TerrainSymbol::Castle;
}

template <class Visit>
void forEachHexside(const MapLook &map, HexRange range, Visit visit)
{
    if (map.board.scenario().hexsides.isEmpty())
        return;
    padded(range, 1).forEach([&](Hex hex) {
        for (const SeenFeature &feature : map.board.hexsidesAt(hex)) {
            if (map.board.map().grid.canonical(feature.hexside()) == feature.hexside())
                visit(feature.hexside(), lookOf(map, feature, TerrainSymbol::Wall));
        }
    });
}
} // namespace

void paintHexsides(QPainter &painter, const MapLook &map, HexRange range)
{
    forEachHexside(map, range, [&](Hexside side, FeatureLook look) {
        if (!isWaterway(look.symbol))
            paintBarrier(painter, map, side, look);
    });
    if (!map.board.scenario().hexsides.isEmpty())
        paintWaterways(painter, map, range);
}

void paintPaths(QPainter &painter, const MapLook &map, HexRange range)
{
    const Board &board = map.board;
    if (board.scenario().paths.isEmpty())
        return;
    std::map<FeatureLook, QPainterPath> lines;
    padded(range, 1).forEach([&](Hex hex) {
        for (const SeenFeature &exit : board.pathsAt(hex)) {
            QPainterPath &line = lines[lookOf(map, exit, TerrainSymbol::Road)];
            addRoadCourse(line, board, {hex, exit.direction});
            if (leadsOffTheMap(map, {hex, exit.direction}))
                line.lineTo(line.currentPosition() - unitVector(exit.direction) * 1.5);
        }
    });
    for (auto entry = lines.rbegin(); entry != lines.rend(); ++entry) {
        const auto &[look, line] = *entry;
        if (look.symbol == TerrainSymbol::Track) {
            QPen dashes(QColor(look.color), 0.032, Qt::CustomDashLine, Qt::FlatCap);
            dashes.setDashPattern({2.4, 1.5});
            strokeCurves(painter, line, dashes);
        } else if (look.symbol == TerrainSymbol::Rail) {
            QPen sleepers(QColor(look.color), 0.1, Qt::CustomDashLine, Qt::FlatCap);
            sleepers.setDashPattern({0.2, 1.3});
            strokeCurves(painter, line, sleepers);
            strokeCurves(painter, line, roundPen(QColor(look.color), 0.03));
        } else {
            strokeCurves(painter, line, roundPen(QColor(look.color).darker(125), 0.095));
            strokeCurves(painter, line,
                         roundPen(mixed(look.color, map.theme.paper, map.theme.isEngraved ? 1 : 0.6), 0.062));
        }
    }
}

void paintCrossings(QPainter &painter, const MapLook &map, HexRange range)
{
    const Board &board = map.board;
    const Grid &grid = board.map().grid;
    forEachHexside(map, range, [&](Hexside side, FeatureLook look) {
        if (look.symbol != TerrainSymbol::Ford && look.symbol != TerrainSymbol::Bridge)
            return;
        painter.save();
        painter.translate(grid.edge(side).center());
        const QPointF heading = roadHeading(board, side);
        painter.rotate(qRadiansToDegrees(std::atan2(heading.x(), -heading.y())));
        if (look.symbol == TerrainSymbol::Bridge) {
            painter.fillRect(QRectF(-0.07, -0.16, 0.14, 0.32), map.theme.heading);
            painter.setPen(roundPen(map.theme.areaNames, 0.026));
            for (const double x : {-0.075, 0.075})
                painter.drawPolyline(QPolygonF({{x * 1.7, -0.21}, {x, -0.15}, {x, 0.15}, {x * 1.7, 0.21}}));
        } else {
            painter.setPen(roundPen(map.theme.grid, 0.01));
            painter.setBrush(map.theme.heading);
            for (int stone = -2; stone <= 2; ++stone)
                painter.drawEllipse(QPointF(0, stone * 0.068), 0.06, 0.024);
        }
        painter.restore();
    });
}
} // namespace hexmuster
