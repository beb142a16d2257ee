#include "paint/groundpainter.h"

#include "paint/colors.h"
#include "paint/contour.h"
#include "paint/curves.h"

#include <QPaintEngine>
#include <QPainter>

#include <set>

namespace hexmuster {
namespace {
/// Higher and lower levels look like these.
constexpr Range shadedLevels{-4, 12};

/// So that the contours' own ends lie out of sight.
HexRange padded(HexRange range)
{
    return {{range.first.column - 1, range.first.row - 1}, {range.last.column + 1, range.last.row + 1}};
}

Hex nearestOnMap(const Map &map, Hex hex)
{
    return {qBound(1, hex.column, map.size().columns), qBound(1, hex.row, map.size().rows)};
}

void paintHachures(QPainter &painter, const Contour &contour, double downhill, const QColor &color)
{
    const QRectF near = painter.clipBoundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
    QPainterPath strokes;
    strokes.setFillRule(Qt::WindingFill);
    for (const Bend &bend : contour.bends) {
        if (!near.contains(bend.corner))
            continue;

        for (int i = 0; i < 6; ++i) {
            const double t = (i + 0.5) / 6;
            const QPointF down = bend.outwards(t) * downhill;
            const QPointF across = QPointF(down.y(), -down.x()) * 0.013;
            strokes.moveTo(bend.at(t) - across);
            strokes.lineTo(bend.at(t) + across);
            strokes.lineTo(bend.at(t) + down * (i % 2 == 0 ? 0.15 : 0.1));
        }
    }
    painter.fillPath(strokes, color);
}
} // namespace

void GroundPainter::paintTerrain(QPainter &painter, HexRange range) const
{
    const Map &map = mBoard.map();
    range = padded(range);
    std::set<int> present{0};
    range.forEach([&](Hex hex) { present.insert(map.terrainIndex(nearestOnMap(map, hex))); });
    // By name, since the indexes depend on the order in which hexes were painted.
    std::vector<int> order(present.begin(), present.end());
    std::sort(order.begin() + 1, order.end(),
              [&](int a, int b) { return map.terrainNames().at(a) < map.terrainNames().at(b); });

    for (const int index : order) {
        const Terrain *terrain = mBoard.rules().terrain(map.terrainNames().at(index), TerrainKind::Hex);
        const QColor color = terrain ? terrain->color : unknownTerrainColor;
        if (index == 0) {
            painter.fillRect(
                QRectF(map.grid.centre(range.first), map.grid.centre(range.last)).adjusted(-1, -1, 1, 1), color);
            continue;
        }
        const QPainterPath region = traceContour(map.grid, range, [&](Hex hex) {
                                        return map.terrainIndex(nearestOnMap(map, hex)) == index;
                                    }).path;
        const bool isWater = terrain && terrain->symbol == nameOf(TerrainSymbol::Waves);
        fillCurves(painter, region, color);
        if (isWater)
            strokeCurves(painter, region, QPen(withAlpha(paperWhite, 110), 0.13));
        strokeCurves(painter, region, QPen(color.darker(isWater ? 135 : 106), 0.018));
    }
}

void GroundPainter::paintRelief(QPainter &painter, HexRange range, bool withHachures) const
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
        fillCurves(painter, contour.path, level > 0 ? QColor(0xb0, 0x84, 0x38, 46) : QColor(0x50, 0x78, 0x60, 36));
        strokeCurves(painter, contour.path, QPen(withAlpha(earth, 120), 0.014));
        if (withHachures)
            paintHachures(painter, contour, level > 0 ? 1 : -1, withAlpha(earth, 135));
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
    range.forEach([&](Hex hex) {
        if (const auto &[symbol, color] = looks.at(map.terrainIndex(hex)); symbol)
            paintSymbol(painter, map.grid.centre(hex), *symbol, color, int(scramble(hex) % symbolVariants));
    });
}

void GroundPainter::paintSymbol(QPainter &painter, QPointF centre, TerrainSymbol symbol, const QColor &color,
                                int variant)
{
    const QTransform outer = painter.worldTransform();
    const double scale = outer.m11();
    const bool canStamp = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          outer.type() <= QTransform::TxScale && painter.device()->devicePixelRatio() == 1 &&
                          scale < 600;
    if (!canStamp) {
        painter.translate(centre);
        paintHexSymbol(painter, symbol, color, variant);
        painter.setWorldTransform(outer);
        return;
    }
    if (std::exchange(mStampScale, scale) != scale)
        mStamps.clear();
    const int half = qCeil(0.56 * scale);
    QImage &stamp = mStamps[{color.rgb(), int(symbol) * symbolVariants + variant}];
    if (stamp.isNull()) {
        stamp = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter onStamp(&stamp);
        onStamp.setRenderHint(QPainter::Antialiasing);
        onStamp.setWorldTransform({scale, 0, 0, scale, double(half), double(half)});
        paintHexSymbol(onStamp, symbol, color, variant);
    }
    const QPointF at = outer.map(centre);
    painter.resetTransform();
    painter.drawImage(qFloor(at.x() + 0.501) - half, qFloor(at.y() + 0.501) - half, stamp);
    painter.setWorldTransform(outer);
}
} // namespace hexmuster
