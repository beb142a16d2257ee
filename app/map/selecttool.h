#pragma once
#include "map/maptool.h"
#include "paint/mappainter.h"

namespace hexmuster {
/// Picks units, drags them, and turns them by the handle in front of the first.
class SelectTool : public MapTool {
public:
    using MapTool::MapTool;

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mGesture = Gesture::None; }
    void paint(QPainter &painter) override;

    /// In map units; none unless a unit that can turn is selected.
    std::optional<QPointF> turnHandle() const;

private:
    enum class Gesture { None, Move, Turn, Band };

    const Unit *turningUnit() const;
    /// What the gesture under way would make of a selected unit.
    void carryOut(Unit &unit) const;
    void pickFromStack();
    void selectBand();

    Gesture mGesture = Gesture::None;
    Pointer mFrom;
    Pointer mTo;
    bool mWasSelected = false; ///< The press found its unit selected already.
};

/// The topmost unit under the pointer or, beside the counters, in its hex.
const Unit *unitUnder(const Board &board, const Pointer &pointer);
} // namespace hexmuster
