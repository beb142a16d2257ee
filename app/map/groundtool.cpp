#include "map/groundtool.h"

#include "map/mapview.h"
#include "paint/colors.h"

namespace hexmuster {
void GroundTool::press(const Pointer &pointer)
{
    mLast = pointer.hex;
    drag(pointer);
}

void GroundTool::drag(const Pointer &pointer)
{
    // A fast drag skips hexes, so the way from the last one is painted too.
    for (const Hex hex : grid().line(std::exchange(mLast, pointer.hex), pointer.hex)) {
        if (board().map().size().contains(hex))
            mStroke.insert(hex);
    }
}

void GroundTool::release(const Pointer &)
{
    PatchHexes patch;
    for (const Hex hex : std::exchange(mStroke, {})) {
        Ground ground = board().map().ground(hex);
        if (std::exchange(ground.terrain, terrain) != terrain)
            patch.hexes.append({hex, ground});
    }
    if (!patch.hexes.isEmpty())
        document().apply(Tr::tr("Paint Terrain"), {patch});
}

void GroundTool::paint(QPainter &painter)
{
    const Terrain *chosen = board().rules().terrain(terrain, TerrainKind::Hex);
    for (const Hex hex : std::as_const(mStroke))
        outlineHex(painter, grid(), hex, withAlpha(mapHighlight, 90), 1,
                   withAlpha(chosen ? chosen->color : paperWhite, 210));
}
} // namespace hexmuster
