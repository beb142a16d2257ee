#pragma once
#include "map/maptool.h"

namespace hexmuster {
class Palette;

/// Draws streams and walls along hexsides, or roads from hex to hex.
class FeatureTool : public MapTool {
public:
    FeatureTool(Document &document, MapView &view, TerrainKind kind);

    QWidget *makePanel() override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStroke.clear(); }
    void paint(QPainter &painter) override;

private:
    /// Going back over the last hexside takes it off the stroke.
    void add(Hexside side);
    void followEdges(QPointF point);
    Hexside sideNearest(QPointF point) const;

    TerrainKind mKind;
    Palette *mPalette = nullptr;
    QList<Hexside> mStroke;
    Pointer mPressed;
    Hex mLastHex;
    QPointF mLastCorner;
};
} // namespace hexmuster
