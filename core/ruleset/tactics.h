#pragma once
#include "ruleset/board.h"

// What the games have in common about ground, sight and arcs.
namespace hexmuster {
/// The rows of the terrain table that apply to leaving a hex by that side: its features, and the slope.
Terrains terrainAcross(const Board &board, Hexside side);
/// Those that an attack from one hex meets: the target's own, and those of the side by which it comes in.
Terrains terrainMet(const Board &board, Hex from, Hex target);
/// Whether a zone of control reaches across that side, as far as its features go.
bool passesZone(const Board &board, Hexside side);

/// The place among `sides` of the first that points most nearly that way.
int nearestSide(const std::array<Direction, 6> &sides, QPointF way);
/// The hexside of `from` that looks most nearly at `to`.
Direction sideTowards(const Grid &grid, Hex from, Hex to);
/// Whether a hex lies in the wedge centred on a facing, edges included.
bool isInWedge(const Grid &grid, Hex from, Direction facing, int degrees, Hex to);
bool isInWedge(QPointF way, Direction facing, int degrees);
/// The map's hexes within range and a wedge centred on the facing, edges included.
QList<Hex> wedge(const Board &board, const Unit &unit, int degrees, int range);

struct Obstacle {
    Hex hex;
    QString what;
};
/// What blocks the line of sight, nearest first; the same hexes from either end.
QList<Obstacle> obstacles(const Board &board, Hex from, Hex to);

/// The units that start in the hex, less leaders.
Units combatUnitsAt(const Board &board, Hex hex);
/// Those among them that are not on the unit's side.
Units enemiesAt(const Board &board, const Unit &unit, Hex hex);
/// The error says why the unit cannot fight for that hex hand to hand.
Status checkContact(const Board &board, const Unit &attacker, Hex target);
} // namespace hexmuster
