#pragma once
#include "model/art.h"

#include <QTransform>

namespace hexmuster {
/// A picture over the terrain, to trace.
struct Backdrop {
    Art art;            ///< Without bytes if there is none.
    QPointF corner;     ///< Where its top left corner lies, in map units.
    double width = 1;   ///< In map units.
    double degrees = 0; ///< Clockwise about that corner.
    int opacity = 50;   ///< Per cent.
    bool isPrinted = false;

    bool exists() const { return !art.bytes.isEmpty(); }
    /// From a picture that is 1 wide to the map.
    QTransform transform() const
    {
        return QTransform::fromTranslate(corner.x(), corner.y()).rotate(degrees).scale(width, width);
    }
    bool operator==(const Backdrop &) const = default;

    static constexpr double farthest = 100'000;
    static constexpr double narrowest = 0.01;
};
} // namespace hexmuster
