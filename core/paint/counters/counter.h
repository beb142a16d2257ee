#pragma once
#include "query/markers.h"
#include "query/unitfields.h"
#include "ruleset/board.h"

namespace hexmuster {
/// A piece of cardboard: a unit with the template that draws it, or a marker, which is only a template.
/// It is valid until the board's next edit.
struct Counter {
    const Unit *unit = nullptr;
    const CounterTemplate *design = nullptr;
    std::shared_ptr<const Board> variant; ///< Holds the unit, where only a variant has this counter.

    MarkerDesign marker;                ///< Holds the design of a marker, or of a later step.
    std::shared_ptr<const Unit> onStep; ///< Holds the unit, where it is printed on another step than it starts on.

    bool hasBack() const { return !design->back.isEmpty(); }
    /// For a third or later step, for which the unit's own counter has no face.
    bool isLaterStep() const { return onStep && !hasBack(); }
};

inline Counter counterFor(const MarkerDesign &marker)
{
    return {.design = marker.get(), .marker = marker};
}
/// With the narrowest template that applies.
Counter counterFor(const Board &board, const Unit &unit);
/// Every unit, grouped by side and formation, then one for each third or later step, and then the markers.
QList<Counter> allCounters(const Board &board);
/// Those and, before the markers, what else it takes to play every variant. A counter that looks like one of the
/// base's, or of an earlier variant's, and is not needed as that one, is not made twice.
QList<Counter> boxedCounters(const Board &board);
/// The unit's id, or the marker's.
QString idOf(const Counter &counter);
/// Changes exactly when what is printed on the counter does.
QString fingerprint(const Board &board, const Counter &counter);
/// The face that is up on the map.
Face faceShown(const Board &board, const Counter &counter);

/// Whether the text shows a line of values, such as {back_values}, of which the unit has none.
bool lacksItsValues(const Element &element, const Board &board, const Unit *unit);
bool isShown(const Element &element, const Board &board, const Unit *unit);
/// Invalid for no ink.
QColor colorOf(const Ink &ink, const Board &board, const Unit *unit);
} // namespace hexmuster
