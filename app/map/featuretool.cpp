#include "map/featuretool.h"

#include "base/colors.h"
#include "commands/groundedits.h"
#include "map/mapview.h"
#include "map/palette.h"

#include <QPainter>

namespace hexmuster {
namespace {
QPointF nearestOf(const QList<QPointF> &points, QPointF target)
{
    return std::ranges::min(points, {}, [&](QPointF point) { return QLineF(point, target).length(); });
}

QPointF cornerNearest(const Grid &grid, QPointF point)
{
    return nearestOf(grid.outline(grid.hexAt(point)), point);
}
} // namespace

FeatureTool::FeatureTool(Document &document, MapView &view, TerrainKind kind)
    : MapTool(document, view, kind == TerrainKind::Path ? Layer::Paths : Layer::Hexsides), mKind(kind)
{
}

QWidget *FeatureTool::makePanel()
{
    mPalette = new Palette(Tr::tr("Palette"));
    follow(Part::Rules | Part::WholeMap, mPalette,
           [this] { mPalette->setEntries(terrainEntries(board(), mKind) << eraser()); });
    return panelOf({mPalette, newTerrainButton(document(), mPalette, mKind)});
}

Hexside FeatureTool::sideNearest(QPointF point) const
{
    const Hex hex = grid().hexAt(point);
    return {hex, std::ranges::max(grid().hexsides(), {}, [&](Direction side) {
                return QPointF::dotProduct(unitVector(side), point - grid().centre(hex));
            })};
}

void FeatureTool::add(Hexside side)
{
    if (!mStroke.isEmpty() && grid().canonical(mStroke.last()) == grid().canonical(side))
        mStroke.removeLast();
    else
        mStroke.append(side);
}

void FeatureTool::press(const Pointer &pointer)
{
    mPressed = pointer;
    mLastHex = pointer.hex;
    mLastCorner = cornerNearest(grid(), pointer.point);
}

void FeatureTool::followEdges(QPointF point)
{
    const QPointF goal = cornerNearest(grid(), point);
    while (QLineF(mLastCorner, goal).length() > 0.01) {
        // Of the six points a hexside's length away, three are corners and three are centres.
        QList<QPointF> onwards;
        for (const Direction side : grid().hexsides()) {
            const QPointF next = mLastCorner + unitVector(side.turned(1)) * Grid::radius;
            if (QLineF(next, cornerNearest(grid(), next)).length() < 0.01)
                onwards.append(cornerNearest(grid(), next));
        }
        const QPointF next = nearestOf(onwards, goal);
        add(sideNearest((std::exchange(mLastCorner, next) + next) / 2));
    }
}

void FeatureTool::drag(const Pointer &pointer)
{
    // The keyboard's cursor goes from centre to centre, and marks the hexsides that it crosses.
    if (mKind == TerrainKind::Hexside && !pointer.isKeyboard)
        return followEdges(pointer.point);
    const std::vector<Hex> line = grid().line(mLastHex, pointer.hex);
    for (const Hex hex : std::span(line).subspan(1)) {
        add({mLastHex, grid().hexsideTowards(mLastHex, hex)});
        mLastHex = hex;
    }
}

void FeatureTool::release(const Pointer &pointer)
{
    if (!pointer.isKeyboard && QLineF(mPressed.point, pointer.point).length() < 0.15)
        mStroke = mStroke.size() > 1 ? mStroke : QList<Hexside>{sideNearest(pointer.point)};
    submit(mKind == TerrainKind::Path ? Tr::tr("Draw Road") : Tr::tr("Draw Hexsides"),
           drawFeatures(board(), mKind, std::exchange(mStroke, {}), mPalette->chosen()));
}

void FeatureTool::paint(QPainter &painter)
{
    const auto lineOf = [&](Hexside side) {
        return mKind == TerrainKind::Hexside
                   ? grid().edge(side)
                   : QLineF(grid().centre(side.hex), grid().centre(grid().neighbour(side.hex, side.direction)));
    };
    painter.setPen(screenPen(mPalette->chosen().isEmpty() ? QColor(0xc0, 0x39, 0x2b) : mapHighlight, 5));
    for (const Hexside side : std::as_const(mStroke))
        painter.drawLine(lineOf(side));
    if (view().pointer() && !view().pointer()->isKeyboard && mStroke.isEmpty() && mKind == TerrainKind::Hexside)
        painter.drawLine(lineOf(sideNearest(view().pointer()->point)));
}
} // namespace hexmuster
