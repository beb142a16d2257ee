#pragma once
#include "ruleset/board.h"

namespace hexmuster {
// What the map's painting tools do. Each edit is empty if nothing would change.

Edit changeGround(const Board &board, const QSet<Hex> &hexes, const std::function<void(Ground &)> &change);
/// The hexes of the map that pass the test and are joined to `start` by others that do.
QSet<Hex> connectedArea(const Map &map, Hex start, const std::function<bool(Hex)> &belongs);

/// Draws that terrain on the hexsides, in place of others of its sort; an empty name clears them.
Edit drawFeatures(const Board &board, TerrainKind kind, const QList<Hexside> &sides, const QString &terrain);
/// Adds the hexes to a side's set-up zone; an empty name takes them out of every zone.
Edit drawZone(const Board &board, const QSet<Hex> &hexes, const QString &side);

/// A new row of the terrain table, with the rules of `like`.
Result<Edit> addTerrain(const Board &board, const Terrain &like, const QString &name, const QColor &color,
                        const QString &symbol);

/// Scales and turns the picture about `pinned`, so that what lies at `from` comes to lie at `to`.
Backdrop fitted(Backdrop backdrop, QPointF pinned, QPointF from, QPointF to);
} // namespace hexmuster
