#pragma once
#include "engine/field/landscape.h"

namespace hexmuster {
struct Obstacle {
    Hex hex;
    TerrainId terrain; ///< None for higher ground.
};

/// What blocks the line of sight, nearest first; the same hexes from either end.
std::vector<Obstacle> obstaclesBetween(const Landscape &land, Hex from, Hex to);
} // namespace hexmuster
