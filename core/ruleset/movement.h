#pragma once
#include "ruleset/board.h"

namespace hexmuster {
enum class Roads { Used, Ignored };

/// What it costs the type to leave the hex by that side; none if that is prohibited or leads off the map.
std::optional<int> stepCost(const Board &board, const UnitType &type, Hexside step, Roads roads = Roads::Used);
/// The same for coming onto the map, by a road if the hex has one.
std::optional<int> entryCost(const Board &board, const UnitType &type, Hex hex);

/// The hexes that the unit can reach in one move, with the fewest points that each takes.
/// Enemies bar the way, and their zones of control end the move. Friends are passed freely.
QMap<Hex, int> withinAMove(const Board &board, const Unit &unit);
} // namespace hexmuster
