#pragma once
#include "paint/counters/counterpainter.h"
#include "paint/map/maplook.h"
#include "query/balance.h"

namespace hexmuster {
// What is printed beside a map.

/// One hex of that terrain, or with that feature, as large as fits the square.
void paintTerrainSample(QPainter &painter, const QRectF &square, const Board &board, const Terrain &terrain);
/// The terrains that the map shows, hexes first, in the order of their table.
QList<const Terrain *> terrainsOnMap(const Board &board);
/// A sample as high as the box, and the terrain's name beside it.
void paintLegendEntry(QPainter &painter, const QRectF &box, const Board &board, Typesetter &typesetter,
                      const Terrain &terrain);
/// Those that the map shows apart from 0, lowest first.
QList<int> levelsOnMap(const Board &board);
void paintLevelSample(QPainter &painter, const QRectF &square, const MapLook &look, int level);
/// As "2 / 3 / P"; empty if it has none.
QString costsOf(const Ruleset &rules, const Terrain &terrain);
/// Says whose costs those are.
QString costKeyOf(const Ruleset &rules);
/// What else its row of the table does, in the words of the columns.
QStringList effectsOf(const Ruleset &rules, const Terrain &terrain);
/// In map units, of a round length.
void paintScaleBar(QPainter &painter, const QRectF &box, int metresAHex, Typesetter &typesetter);
/// North is up the map.
void paintCompassRose(QPainter &painter, const QRectF &square, Typesetter &typesetter);
/// A box of the turn track, with as many of the arriving counters as fit. Turn 0 is the set-up.
void paintTurnBox(QPainter &painter, const QRectF &box, const Board &board, CounterPainter &counters, int turn,
                  const Units &arriving);
} // namespace hexmuster
