#pragma once
#include "map/maptool.h"

namespace hexmuster {
/// Paints terrain.
class GroundTool : public MapTool {
public:
    using MapTool::MapTool;

    QString terrain;

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStroke.clear(); }
    void paint(QPainter &painter) override;

private:
    QSet<Hex> mStroke;
    Hex mLast;
};
} // namespace hexmuster
