#pragma once
#include "game/board.h"

// What the games have in common about ground, sight and arcs.
namespace hexmuster {
/// None for a terrain that the table lacks.
std::optional<RuleRow> terrainAt(const Board &board, Hex hex);
/// The rows of the terrain table that apply to leaving a hex by that side: its features, and the slope.
QList<RuleRow> terrainAcross(const Board &board, Hexside side);
/// The terrain of an attack that comes into `target` through `side` of it, as an aid takes it.
QString attackTerrain(const Board &board, Hex target, std::optional<Direction> side);
/// The rows that an aid's terrain value names.
QList<RuleRow> terrainRows(const Ruleset &rules, const AidCall &call);

/// The hexside of `from` that looks most nearly at `to`.
Direction sideTowards(const Grid &grid, Hex from, Hex to);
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
