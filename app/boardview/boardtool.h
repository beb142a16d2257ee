#pragma once

#include "paint/map/mappainter.h"
#include "ruleset/board.h"

class QPainter;

namespace hexmuster {
/// Where the pointer is on the map. The keyboard's cursor makes these too.
struct Pointer {
    QPointF point; ///< In map units.
    Hex hex;
    Qt::KeyboardModifiers modifiers;
    bool isKeyboard = false;
    Lie lie = Lie::Turned; ///< Of the counters under it.
};

/// The topmost unit under the pointer or, beside the counters, in its hex.
const Unit *unitUnder(const Board &board, const Pointer &pointer);

/// What the left button does on a BoardView.
class BoardTool {
public:
    BoardTool() = default;
    virtual ~BoardTool() = default;
    Q_DISABLE_COPY_MOVE(BoardTool)

    virtual void press(const Pointer &) {}
    virtual void drag(const Pointer &) {}
    virtual void release(const Pointer &) {}
    /// Forgets a drag under way.
    virtual void cancel() {}
    /// Draws over the map, in map units.
    virtual void paint(QPainter &) {}
};
} // namespace hexmuster
