#pragma once
#include "game/board.h"

namespace hexmuster {
/// A piece of cardboard: a unit with the template that draws it, or a marker, which is only a template.
/// It is valid until the board's next edit.
struct Counter {
    const Unit *unit = nullptr;
    const CounterTemplate *design = nullptr;

    bool hasBack() const { return !design->back.isEmpty(); }
};

/// With the narrowest template that applies.
Counter counterFor(const Board &board, const Unit &unit);
/// The face that is up on the map.
Face faceUp(const Board &board, const Counter &counter);

/// Replaces each {column} with the unit's value, and {+column} with its signed value. Values are never expanded
/// again.
QString expand(const QString &pattern, const Board &board, const Unit *unit);
bool isShown(const Element &element, const Board &board, const Unit *unit);
/// Invalid for no ink.
QColor colorOf(const Ink &ink, const Board &board, const Unit *unit);
} // namespace hexmuster
