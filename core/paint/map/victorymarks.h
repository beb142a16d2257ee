#pragma once
#include "paint/art/typesetter.h"
#include "paint/map/numberroom.h"
#include "query/entries.h"
#include "ruleset/board.h"

class QPainter;

namespace hexmuster {
/// Marks each hex that a victory condition names, in the colour of its side: with a flag, or with an arrow where
/// units leave the map. In map units.
void paintVictoryHexes(QPainter &painter, const Board &board, const QRectF &area, const NumberRoom &numbers);
/// An arrow into the map in each of its hexes, and the letter on the middle one.
void paintEntry(QPainter &painter, const Board &board, Typesetter &typesetter, const EntryArea &entry,
                const QRectF &area);
constexpr QColor sharedObjectiveColor(0xb8, 0x86, 0x0b);
/// The mark of an objective.
QPolygonF starAt(QPointF centre, double radius);

} // namespace hexmuster
