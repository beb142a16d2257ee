#pragma once
#include "map/maptool.h"

namespace hexmuster {
class Palette;

/// Makes new units of a type: one in each hex that is clicked or dragged over.
class StampTool : public MapTool {
public:
    StampTool(Document &document, MapView &view) : MapTool(document, view, Layer::Units) {}

    QWidget *makePanel() override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStroke.clear(); }
    void paint(QPainter &painter) override;

private:
    void listTypes();
    QList<Unit> unitsAt(const QList<Hex> &hexes) const;

    Palette *mPalette = nullptr;
    QString mSide;
    QString mFormation;
    QList<Hex> mStroke;
    Hex mLast;
};
} // namespace hexmuster
