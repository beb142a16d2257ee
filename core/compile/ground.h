#pragma once
#include "engine/field/field.h"
#include "ruleset/board.h"

namespace hexmuster {
HexRange wholeMap(const Board &board);

/// The ground of a part of the map, which must lie on it. It is valid for as long as the board's rules. A terrain
/// that the table lacks has no effect.
Landscape compileGround(const Board &board, const HexRange &window);

struct SightObstacle {
    Hex hex;
    QString what;
};

/// What blocks the line of sight between two hexes of the map, nearest first.
QList<SightObstacle> obstacles(const Board &board, Hex from, Hex to);
} // namespace hexmuster
