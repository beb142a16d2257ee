#include "paint/groundpainter.h"

#include "paint/colors.h"
#include "paint/contour.h"
#include "paint/curves.h"
#include "paint/patchwork.h"
#include "paint/roadcourse.h"

#include <QPaintEngine>
#include <QPainter>

#include <set>

namespace hexmuster {
namespace {

/// So that the contours' own ends lie out of sight.
HexRange padded(HexRange range)
{
    return {{range.first.column - 1, range.first.row - 1}, {range.last.column + 1, range.last.row + 1}};
}

bool hasFeature(const QList<SeenFeature> &features, Direction direction)
{
    return std::ranges::any_of(features, [&](const Feature &feature) { return feature.direction == direction; });
}

Hex nearestOnMap(const Map &map, Hex hex)
{
    return {qBound(1, hex.column, map.size().columns), qBound(1, hex.row, map.size().rows)};
}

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
} // namespace

void GroundPainter::paintTerrain(QPainter &painter, HexRange range, bool withFields) const
{
    const Map &map = mBoard.map();
    range = padded(range);
    std::set<int> present{0};
    range.forEach([&](Hex hex) { present.insert(map.terrainIndex(nearestOnMap(map, hex))); });
    // By name, since the indexes depend on the order in which hexes were painted.
    std::vector<int> order(present.begin(), present.end());
    std::sort(order.begin() + 1, order.end(),
              [&](int a, int b) { return map.terrainNames().at(a) < map.terrainNames().at(b); });

    const auto terrainOf = [&](int index) {
        return mBoard.rules().terrain(map.terrainNames().at(index), TerrainKind::Hex);
    };
    const auto colorOf = [&](int index) {
        return terrainOf(index) ? terrainOf(index)->color : unknownTerrainColor;
    };
    const auto has = [&](int index, TerrainSymbol symbol) {
        return terrainOf(index) && terrainOf(index)->symbol == nameOf(symbol);
    };
    const auto indexAt = [&](Hex hex) { return map.terrainIndex(nearestOnMap(map, hex)); };
    const auto paintRegion = [&](int index) {
        const QPainterPath region =
            traceContour(map.grid, range, [&](Hex hex) { return indexAt(hex) == index; }).path;
        const bool isWater = has(index, TerrainSymbol::Waves);
        fillCurves(painter, region, colorOf(index));
        if (isWater)
            strokeCurves(painter, region, QPen(withAlpha(paperWhite, 110), 0.13));
        strokeCurves(painter, region, QPen(colorOf(index).darker(isWater ? 135 : 106), 0.018));
    };
    const QRectF all = QRectF(map.grid.centre(range.first), map.grid.centre(range.last)).adjusted(-2, -2, 2, 2);
    painter.fillRect(all, colorOf(0));

    // Fields come first: SVG has no clipping, so the open ground is painted again round them.
    const auto others = std::stable_partition(order.begin() + 1, order.end(),
                                              [&](int index) { return has(index, TerrainSymbol::Furrows); });
    std::for_each(order.begin() + 1, others, paintRegion);
    if (withFields && others != order.begin() + 1) {
        const auto isField = [&](Hex hex) { return std::find(order.begin() + 1, others, indexAt(hex)) != others; };
        paintPatchwork(painter, map.grid, range, isField);
        const QPainterPath fields = traceContour(map.grid, range, isField).path;
        QPainterPath around = fields;
        around.addRect(all);
        fillCurves(painter, around, colorOf(0));
        strokeCurves(painter, fields, QPen(QColor(0x7c, 0x7a, 0x38, 120), 0.016));
    }
    std::for_each(others, order.end(), paintRegion);
}

void GroundPainter::paintRelief(QPainter &painter, HexRange range, bool withShading) const
{
    const Map &map = mBoard.map();
    range = padded(range);
    const auto levelOf = [&](Hex hex) {
        return qBound(shadedLevels.lowest, map.elevation(nearestOnMap(map, hex)), shadedLevels.highest);
    };
    Range levels;
    range.forEach([&](Hex hex) {
        levels = {qMin(levels.lowest, levelOf(hex)), qMax(levels.highest, levelOf(hex))};
    });

    const QColor earth(0x8a, 0x62, 0x2c);
    for (int level = levels.lowest; level <= levels.highest; ++level) {
        if (level == 0)
            continue;
        const Contour contour = traceContour(
            map.grid, range, [&](Hex hex) { return level > 0 ? levelOf(hex) >= level : levelOf(hex) <= level; });
        fillCurves(painter, contour.path, levelTint(level));
        // The light is from the north-west.
        if (const double downhill = level > 0 ? 1 : -1; withShading) {
            for (const double reach : {0.07, 0.16})
                paintSlopes(painter, contour, downhill, {reach, reach}, QColor(0x5c, 0x44, 0x28, 33));
            paintSlopes(painter, contour, downhill, {-0.06, -0.06}, withAlpha(paperWhite, 120));
        }
        strokeCurves(painter, contour.path, QPen(withAlpha(earth, 170), 0.018));
    }
}

void GroundPainter::paintSymbols(QPainter &painter, HexRange range)
{
    const Map &map = mBoard.map();
    QList<std::pair<std::optional<TerrainSymbol>, QColor>> looks;
    for (const QString &name : map.terrainNames()) {
        const Terrain *terrain = mBoard.rules().terrain(name, TerrainKind::Hex);
        looks.append({terrain ? fromName<TerrainSymbol>(terrain->symbol) : std::nullopt,
                      terrain ? terrain->color : QColor()});
    }
    // The trees between two hexes reach into both.
    padded(range).forEach([&](Hex hex) {
        if (!map.size().contains(hex))
            return;
        const int index = map.terrainIndex(hex);
        const std::optional<TerrainSymbol> symbol = looks.at(index).first;
        const QColor color = looks.at(index).second;
        if (!symbol || (symbol == TerrainSymbol::Furrows && index != 0))
            return;
        const int variant = int(scramble(hex) % symbolVariants);
        QList<Direction> exits;
        int roads = 0;
        for (const Direction direction : map.grid.hexsides()) {
            if (hasFeature(mBoard.pathsAt(hex), direction))
                exits.append(direction);
            roads = 2 * roads + int(exits.contains(direction));
        }
        const int key = ((int(*symbol) * symbolVariants + variant) * 64 + roads) * 2 + int(map.grid.tops);
        stamp(painter, map.grid.centre(hex), 0.56, {color.rgb(), key},
              [&, kind = *symbol](QPainter &on) { paintHexSymbol(on, kind, color, variant, roadChords(exits)); });
        if (symbol == TerrainSymbol::Trees)
            joinWoods(painter, hex, color);
    });
}

void GroundPainter::joinWoods(QPainter &painter, Hex hex, const QColor &color)
{
    const Map &map = mBoard.map();
    for (const Direction direction : map.grid.hexsides()) {
        const Hex other = map.grid.neighbour(hex, direction);
        if (direction.degrees() >= 180 || !map.size().contains(other) ||
            map.terrainIndex(other) != map.terrainIndex(hex) || hasFeature(mBoard.pathsAt(hex), direction) ||
            hasFeature(mBoard.hexsidesAt(hex), direction))
            continue;
        quint32 noise = scramble({hex.column + other.column, hex.row + other.row});
        for (const double share : {0.2, 0.62}) {
            const QPointF at = map.grid.edge({hex, direction}).pointAt(share + 0.18 * (noise & 0xff) / 255);
            const int variant = int((noise >> 8) % symbolVariants);
            noise >>= 16;
            const auto hidesNumber = [&](Hex of) {
                const QPointF gap = at - map.grid.centre(of) - numberOffset(map.grid);
                return qAbs(gap.x()) < 0.22 && qAbs(gap.y()) < 0.16;
            };
            if (!hidesNumber(hex) && !hidesNumber(other))
                stamp(painter, at, 0.15, {color.rgb(), -1 - variant},
                      [&](QPainter &on) { paintLoneTree(on, color, variant); });
        }
    }
}

void GroundPainter::stamp(QPainter &painter, QPointF centre, double reach, std::pair<QRgb, int> key,
                          const std::function<void(QPainter &)> &draw)
{
    const QTransform outer = painter.worldTransform();
    const double scale = outer.m11();
    const bool canStamp = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          outer.type() <= QTransform::TxScale && painter.device()->devicePixelRatio() == 1 &&
                          scale < 600;
    if (!canStamp) {
        painter.translate(centre);
        draw(painter);
        painter.setWorldTransform(outer);
        return;
    }
    constexpr int mostStamps = 200;
    if (std::exchange(mStampScale, scale) != scale || mStamps.size() > mostStamps)
        mStamps.clear();
    const int half = qCeil(reach * scale);
    QImage &picture = mStamps[key];
    if (picture.isNull()) {
        picture = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter onStamp(&picture);
        onStamp.setRenderHint(QPainter::Antialiasing);
        onStamp.setWorldTransform({scale, 0, 0, scale, double(half), double(half)});
        draw(onStamp);
    }
    const QPointF at = outer.map(centre);
    painter.resetTransform();
    painter.drawImage(qFloor(at.x() + 0.501) - half, qFloor(at.y() + 0.501) - half, picture);
    painter.setWorldTransform(outer);
}
} // namespace hexmuster
