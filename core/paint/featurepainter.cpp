#include "paint/featurepainter.h"

#include "paint/colors.h"
#include "paint/contour.h"
#include "paint/curves.h"
#include "paint/groundpainter.h"
#include "paint/roadcourse.h"

#include <QPainter>
#include <QtMath>

namespace hexmuster {
namespace {
struct FeatureLook {
    TerrainSymbol symbol;
    QRgb color;

    auto operator<=>(const FeatureLook &) const = default;
};

FeatureLook lookOf(const Board &board, const Feature &feature, TerrainKind kind)
{
    const Terrain *terrain = board.rules().terrain(feature.terrain, kind);
    const TerrainSymbol plain = kind == TerrainKind::Path ? TerrainSymbol::Road : TerrainSymbol::Wall;
    if (!terrain)
        return {plain, unknownTerrainColor.darker().rgb()};
    return {fromName<TerrainSymbol>(terrain->symbol).value_or(plain), terrain->color.rgb()};
}

bool isWaterway(TerrainSymbol symbol)
{
    return symbol >= TerrainSymbol::Stream && symbol <= TerrainSymbol::Bridge;
}

QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

std::optional<FeatureLook> waterOn(const Board &board, Hexside side)
{
    std::optional<FeatureLook> found;
    for (const Feature &feature : board.hexsidesAt(side.hex)) {
        const FeatureLook look = lookOf(board, feature, TerrainKind::Hexside);
        if (feature.direction == side.direction && isWaterway(look.symbol) && (!found || look < *found))
            found = look;
    }
    return found;
}

/// Adds the water from the middle of a hexside to its clockwise end, bending into what flows on from there.
void addWater(const Board &board, Hexside side, FeatureLook look, std::map<FeatureLook, QPainterPath> &lines)
{
    const Grid &grid = board.map().grid;
    const QLineF edge = roughEdge(grid, side);
    const Hex ahead = grid.neighbour(side.hex, side.direction.turned(2));
    QList<std::pair<QPointF, FeatureLook>> onwards;
    for (const Hexside next :
         {Hexside{side.hex, side.direction.turned(2)}, Hexside{ahead, side.direction.turned(-2)}}) {
        if (const std::optional<FeatureLook> water = waterOn(board, next))
            onwards.append({roughEdge(grid, next).center(), *water});
    }
    // A ford or a bridge is as wide as the water that it crosses.
    if (look.symbol > TerrainSymbol::River)
        look = !onwards.isEmpty() && onwards.first().second.symbol == TerrainSymbol::Stream
                   ? onwards.first().second
                   : FeatureLook{TerrainSymbol::River, look.color};
    // A river passes its tributaries by.
    const auto isStream = [](const auto &next) { return next.second.symbol == TerrainSymbol::Stream; };
    if (look.symbol == TerrainSymbol::River && !std::ranges::all_of(onwards, isStream))
        onwards.removeIf(isStream);

    QPainterPath &line = lines[look];
    line.moveTo(edge.center());
    if (onwards.isEmpty()) {
        // At the rim of the grid there are no more hexsides, but the water flows on off the map.
        const MapSize size = board.map().size();
        if (size.contains(ahead) && size.contains(side.hex) &&
            size.contains(grid.neighbour(side.hex, side.direction)))
            return line.lineTo(edge.p2());
        const QRectF bounds = grid.bounds(size);
        const QPointF end = edge.p2();
        const QList<QPointF> exits{
            {end.x(), -0.2}, {end.x(), bounds.bottom() + 0.2}, {-0.2, end.y()}, {bounds.right() + 0.2, end.y()}};
        return line.quadTo(end,
                           std::ranges::min(exits, {}, [&](QPointF exit) { return QLineF(end, exit).length(); }));
    }
    for (const auto &next : std::as_const(onwards)) {
        const Bend bend{edge.center(), edge.p2(), next.first};
        line.moveTo(bend.from);
        line.quadTo((bend.from + bend.corner) / 2, bend.at(0.5));
        if (look.symbol == TerrainSymbol::Stream && !isStream(next))
            line.lineTo(bend.to);
    }
}

void paintBarrier(QPainter &painter, const Board &board, Hexside side, FeatureLook look)
{
    const Map &map = board.map();
    const QLineF edge = map.grid.edge(side);
    const QColor color(look.color);
    if (look.symbol == TerrainSymbol::Slope || look.symbol == TerrainSymbol::Cliff) {
        const bool fallsAway =
            map.elevation(side.hex) >= map.elevation(map.grid.neighbour(side.hex, side.direction));
        const QPointF down = unitVector(side.direction) * (fallsAway ? 1 : -1) *
                             (look.symbol == TerrainSymbol::Cliff ? 0.19 : 0.12);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (int tooth = 0; tooth < 5; ++tooth)
            painter.drawPolygon(QPolygonF({edge.pointAt(tooth / 5.0 + 0.03), edge.pointAt(tooth / 5.0 + 0.17),
                                           edge.pointAt(tooth / 5.0 + 0.1) + down}));
        painter.setPen(roundPen(color, look.symbol == TerrainSymbol::Cliff ? 0.05 : 0.025));
        painter.drawLine(edge);
        return;
    }
    painter.setPen(roundPen(color.darker(130), 0.075));
    painter.drawLine(edge);
    painter.setPen(QPen(color.lighter(140), 0.04, Qt::SolidLine,
                        look.symbol == TerrainSymbol::Hedge ? Qt::RoundCap : Qt::FlatCap));
    for (int stone = 0; stone < 5; ++stone)
        painter.drawLine(edge.pointAt(stone / 5.0 + 0.04), edge.pointAt(stone / 5.0 + 0.16));
}

template <class Visit>
void forEachHexside(const Board &board, HexRange range, Visit visit)
{
    if (board.scenario().hexsides.isEmpty())
        return;
    HexRange{{range.first.column - 1, range.first.row - 1}, {range.last.column + 1, range.last.row + 1}}.forEach(
        [&](Hex hex) {
            for (const Feature &feature : board.hexsidesAt(hex))
                visit(feature.hexside(), lookOf(board, feature, TerrainKind::Hexside));
        });
}
} // namespace

void paintHexsides(QPainter &painter, const Board &board, HexRange range)
{
    std::map<FeatureLook, QPainterPath> waters;
    forEachHexside(board, range, [&](Hexside side, FeatureLook look) {
        if (isWaterway(look.symbol)) {
            if (waterOn(board, side) == look)
                addWater(board, side, look, waters);
        } else if (board.map().grid.canonical(side) == side) {
            paintBarrier(painter, board, side, look);
        }
    });
    for (const bool banks : {true, false}) {
        for (const auto &[look, line] : waters) {
            const double width = look.symbol == TerrainSymbol::River ? 0.19 : 0.055;
            strokeCurves(painter, line,
                         banks ? roundPen(QColor(look.color).darker(130), width + 0.03)
                               : roundPen(look.color, width));
        }
    }
}

void paintPaths(QPainter &painter, const Board &board, HexRange range)
{
    if (board.scenario().paths.isEmpty())
        return;
    std::map<FeatureLook, QPainterPath> lines;
    HexRange{{range.first.column - 1, range.first.row - 1}, {range.last.column + 1, range.last.row + 1}}.forEach(
        [&](Hex hex) {
            for (const Feature &exit : board.pathsAt(hex))
                addRoadCourse(lines[lookOf(board, exit, TerrainKind::Path)], board, {hex, exit.direction});
        });
    for (auto entry = lines.rbegin(); entry != lines.rend(); ++entry) {
        const auto &[look, line] = *entry;
        if (look.symbol == TerrainSymbol::Track) {
            QPen dashes(QColor(look.color), 0.032, Qt::CustomDashLine, Qt::FlatCap);
            dashes.setDashPattern({2.4, 1.5});
            strokeCurves(painter, line, dashes);
        } else {
            strokeCurves(painter, line, roundPen(QColor(look.color).darker(125), 0.095));
            strokeCurves(painter, line, roundPen(mixed(look.color, paperWhite, 0.6), 0.062));
        }
    }
}

void paintCrossings(QPainter &painter, const Board &board, HexRange range)
{
    const Grid &grid = board.map().grid;
    forEachHexside(board, range, [&](Hexside side, FeatureLook look) {
        if (grid.canonical(side) != side ||
            (look.symbol != TerrainSymbol::Ford && look.symbol != TerrainSymbol::Bridge))
            return;
        painter.save();
        painter.translate(grid.edge(side).center());
        const QPointF heading = roadHeading(board, side);
        painter.rotate(qRadiansToDegrees(std::atan2(heading.x(), -heading.y())));
        if (look.symbol == TerrainSymbol::Bridge) {
            painter.fillRect(QRectF(-0.07, -0.16, 0.14, 0.32), QColor(0xdd, 0xd0, 0xb4));
            painter.setPen(roundPen(QColor(0x4d, 0x43, 0x36), 0.026));
            for (const double x : {-0.075, 0.075})
                painter.drawPolyline(QPolygonF({{x * 1.7, -0.21}, {x, -0.15}, {x, 0.15}, {x * 1.7, 0.21}}));
        } else {
            painter.setPen(roundPen(QColor(0x6b, 0x5a, 0x3c), 0.01));
            painter.setBrush(QColor(0xec, 0xe0, 0xbc));
            for (int stone = -2; stone <= 2; ++stone)
                painter.drawEllipse(QPointF(0, stone * 0.068), 0.06, 0.024);
        }
        painter.restore();
    });
}
} // namespace hexmuster
