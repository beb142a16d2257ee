#pragma once

#include "paint/ground/contour.h"

namespace hexmuster {

/// A contour line: a smooth, closed curve that follows a loop of hexsides, but not their zigzag. Every hex keeps
/// its centre, and most of its area, on its own side of it.
class LevelLine {
public:
    /// What the ground does at one hexside of the loop.
    struct Side {
        Hexside hexside;
        double steepness = 0; ///< 0 for a gentle slope, and 1 for a cliff. A steep side is followed more closely.
        int linesBelow = 0;   ///< Of lower levels along the same hexside, inside which this one runs.
    };
    struct Point {
        QPointF at;
        QPointF outwards; ///< Of length 1.
    };

    /// No hex further off than this has a say in where the line runs.
    static constexpr int reach = 5;

    LevelLine(const Grid &grid, QList<Side> sides);

    const QList<Side> &sides() const { return mSides; }
    /// `share` of the way along the stretch that stands for one side.
    Point pointAt(qsizetype side, double share) const;
    void addTo(QPainterPath &path) const;

private:
    /// The corners of the curve's control polygon that bear on one side.
    std::array<QPointF, 4> controlsOf(qsizetype side) const;

    QList<Side> mSides;
    QList<QPointF> mCorners; ///< Each at the end of its side.
};

} // namespace hexmuster
