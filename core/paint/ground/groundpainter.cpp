#include "paint/ground/groundpainter.h"

#include "base/colors.h"
#include "paint/ground/contour.h"
#include "paint/ground/curves.h"
#include "paint/ground/patchwork.h"
#include "paint/ground/roadcourse.h"

#include <QPainter>

namespace hexmuster {

namespace {
/// What a stamp shows, apart from a hex's symbol.
enum class Detail { Lone = 1, Grain, Wash };

int stampKey(Detail detail, int variant)
{
    return -(int(detail) + 4 * variant);
}

bool hasFeature(const QList<SeenFeature> &features, Direction direction)
{
    return std::ranges::any_of(features, [&](const Feature &feature) { return feature.direction == direction; });
}

QRectF areaAround(const Grid &grid, HexRange range)
{
    return QRectF(grid.centre(range.first), grid.centre(range.last)).adjusted(-4, -4, 4, 4);
}
} // namespace

int GroundPainter::indexAt(Hex hex) const
{
    return mMap.terrainIndex(nearestOnMap(mMap.size(), hex));
}

QList<int> GroundPainter::terrainsInSight() const
{
    QList<int> indexes;
    padded(mRange, 1).forEach([&](Hex hex) {
        if (const int index = indexAt(hex); index != 0 && !indexes.contains(index))
            indexes.append(index);
    });
    // By name, since the indexes depend on the order in which hexes were painted.
    std::ranges::sort(indexes, {}, [this](int index) { return mMap.terrainNames().at(index); });
    return indexes;
}

void GroundPainter::paintTerrain(bool withDetail)
{
    mPainter.fillRect(areaAround(mMap.grid, mRange), mLook.ofGround(0).color);
    QList<int> fields;
    QList<int> others;
    for (const int index : terrainsInSight())
        (withDetail && mLook.ofGround(index).symbol == TerrainSymbol::Furrows ? fields : others).append(index);
    if (!fields.isEmpty())
        paintFields(fields);
    if (withDetail && mLook.isFine && mLook.theme.wash.alpha() > 0)
        paintWash();
    for (const int index : std::as_const(others))
        paintRegion(index);
}

void GroundPainter::paintRegion(int index)
{
    const TerrainLook &look = mLook.ofGround(index);
    const QPainterPath region =
        traceContour(mMap.grid, padded(mRange), [&](Hex hex) { return indexAt(hex) == index; });
    const bool isWater = look.symbol == TerrainSymbol::Waves;
    fillCurves(mPainter, region, look.color);
    if (isWater)
        strokeCurves(mPainter, region, QPen(withAlpha(mLook.theme.paper, 110), 0.13));
    if (mLook.theme.isEngraved)
        strokeCurves(mPainter, region, QPen(withAlpha(mLook.theme.ink, isWater ? 220 : 90), 0.014));
    else if (isWater || mLook.isFine)
        strokeCurves(mPainter, region, QPen(look.color.darker(isWater ? 135 : 106), 0.018));
}

/// SVG has no clipping, so the open ground is painted again round them.
void GroundPainter::paintFields(const QList<int> &indexes)
{
    for (const int index : indexes)
        paintRegion(index);
    const auto isField = [&](Hex hex) { return indexes.contains(indexAt(hex)); };
    paintPatchwork(mPainter, mLook.theme, mMap.grid, padded(mRange, 1), isField);
    const QPainterPath fields = traceContour(mMap.grid, padded(mRange), isField);
    QPainterPath around = fields;
    around.addRect(areaAround(mMap.grid, mRange));
    fillCurves(mPainter, around, mLook.ofGround(0).color);
    strokeCurves(mPainter, fields, QPen(withAlpha(mLook.theme.leaves, 110), 0.016));
}

/// Faint clouds of colour, which ignore the hexes.
void GroundPainter::paintWash()
{
    padded(mRange).forEach([this](Hex hex) {
        const quint32 noise = scramble({hex.row, hex.column});
        if (noise % 5 != 0)
            return;
        const int variant = int(noise >> 8) % symbolVariants;
        mStamps.stamp(mPainter, mMap.grid.centre(hex), 1.6, {0, stampKey(Detail::Wash, variant)},
                      [&](QPainter &on) {
                          // The rings are too faint for their edges to show.
                          on.setRenderHint(QPainter::Antialiasing, false);
                          on.rotate(31 * variant);
                          on.setPen(Qt::NoPen);
                          on.setBrush(mLook.theme.wash);
                          for (int ring = 0; ring < 5; ++ring) {
                              on.drawEllipse(QPointF(), 1.55 - 0.22 * ring, 1.1 - 0.17 * ring);
                              on.rotate(9);
                          }
                      });
    });
}

void GroundPainter::paintSymbols()
{
    const MapInks &theme = mLook.theme;
    // What stands between two hexes reaches into both.
    padded(mRange, 1).forEach([&](Hex hex) {
        if (!mMap.size().contains(hex))
            return;
        const int index = mMap.terrainIndex(hex);
        TerrainLook look = mLook.ofGround(index);
        if (look.symbol == TerrainSymbol::Furrows && index != 0)
            look.symbol.reset();
        if (index == 0 && mLook.isFine && theme.grain.alpha() > 0) {
            const int variant = int(scramble(hex) % (3 * symbolVariants));
            mStamps.stamp(mPainter, mMap.grid.centre(hex), 0.56, {0, stampKey(Detail::Grain, variant)},
                          [&](QPainter &on) { paintGrain(on, theme, variant); });
        }
        if (!look.symbol && look.hatching == 0)
            return;
        const int variant = int(scramble(hex) % symbolVariants);
        QList<Direction> exits;
        int roads = 0;
        const QList<SeenFeature> paths = mLook.board.pathsAt(hex);
        for (const Direction direction : mMap.grid.hexsides()) {
            if (hasFeature(paths, direction))
                exits.append(direction);
            roads = 2 * roads + int(exits.contains(direction));
        }
        const int key = (index * symbolVariants + variant) * 64 + roads;
        mStamps.stamp(mPainter, mMap.grid.centre(hex), 0.56, {look.color.rgb(), key},
                      [&](QPainter &on) { paintHexSymbol(on, theme, look, variant, roadChords(exits)); });
        if (look.symbol && look.symbol <= TerrainSymbol::Waves && look.symbol != TerrainSymbol::Orchard)
            joinNeighbours(hex, look);
    });
}

void GroundPainter::joinNeighbours(Hex hex, const TerrainLook &look)
{
    const int index = mMap.terrainIndex(hex);
    const QList<double> shares = look.symbol == TerrainSymbol::Trees ? QList{0.2, 0.62} : QList{0.41};
    for (const Direction direction : mMap.grid.hexsides()) {
        const Hex other = mMap.grid.neighbour(hex, direction);
        if (direction.degrees() >= 180 || !mMap.size().contains(other) || mMap.terrainIndex(other) != index ||
            hasFeature(mLook.board.pathsAt(hex), direction) || hasFeature(mLook.board.hexsidesAt(hex), direction))
            continue;
        quint32 noise = scramble({hex.column + other.column, hex.row + other.row});
        for (const double share : shares) {
            const QPointF at = mMap.grid.edge({hex, direction}).pointAt(share + 0.18 * (noise & 0xff) / 255);
            const int variant = int((noise >> 8) % symbolVariants);
            noise >>= 16;
            const auto hidesNumber = [&](Hex of) {
                const QPointF gap = at - mMap.grid.centre(of) - numberOffset(mMap.grid);
                return qAbs(gap.x()) < 0.22 && qAbs(gap.y()) < 0.16;
            };
            if (!hidesNumber(hex) && !hidesNumber(other))
                mStamps.stamp(mPainter, at, 0.16,
                              {look.color.rgb(), stampKey(Detail::Lone, index * symbolVariants + variant)},
                              [&](QPainter &on) { paintLoneSymbol(on, mLook.theme, look, variant); });
        }
    }
}

} // namespace hexmuster
