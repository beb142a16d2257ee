#pragma once
#include "model/printsettings.h"
#include "output/pages/pages.h"

#include <QMarginsF>
#include <QRectF>

namespace hexmuster {
/// How a sheet is turned over, as seen with its front upright.
enum class Flip { None, Sideways, HeadOverHeels };

/// Where one face of a counter is printed.
struct Slot {
    QRectF square;
    QMarginsF bleed; ///< As the face itself has them, before it is turned.
    bool upsideDown = false;
};

/// Where everything lies on a sheet of counters, in millimetres. No drawing is done here.
struct SheetGeometry {
    QSizeF page;
    double side = 0;
    double bleed = 0;
    QList<double> lefts; ///< Of each column of fronts.
    QList<double> tops;
    QRectF footer;
    Flip flip = Flip::None;
    bool isFolded = false; ///< Backs are on the same page, across a fold down its middle.
    bool hasRoomForMarks = true;
    QStringList warnings;

    /// The error says which setting to change.
    static Result<SheetGeometry> plan(const PrintSettings &settings);

    Duplex duplex() const;
    int capacity() const { return int(lefts.size() * tops.size()); }
    /// `filled` is how many counters the sheet holds: bleed runs further where there is no neighbour.
    Slot front(int index, int filled) const;
    Slot back(int index, int filled) const;
    /// Where a point of the front lies on the back.
    QPointF behind(QPointF point) const;
};

/// Cut marks start this far beyond the bleed, and are this long.
constexpr double cutMarkGap = 1;
constexpr double cutMarkLength = 3;
} // namespace hexmuster
