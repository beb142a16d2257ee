#pragma once
#include "game/board.h"

namespace hexmuster {
/// What it costs the type to leave the hex by that side; none if that is prohibited or leads off the map.
std::optional<int> stepCost(const Board &board, const UnitType &type, Hexside step);

/// The hexes that the unit can reach in one move, with the fewest points that each takes.
/// Enemies bar the way, and their zones of control end the move. Friends are passed freely.
QMap<Hex, int> withinAMove(const Board &board, const Unit &unit);
} // namespace hexmuster
