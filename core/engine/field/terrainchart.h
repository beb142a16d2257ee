#pragma once
#include "engine/base/ids.h"

#include <optional>

namespace hexmuster {
enum class TerrainKind { Hex, Hexside, Path };
enum class Slope { None, Up, Down };

/// What every game knows of a row of its terrain table.
struct TerrainRules {
    TerrainKind kind = TerrainKind::Hex;
    Slope slope = Slope::None;
    bool followsFromLevels = false; ///< A slope that applies between any two levels, and so is not drawn.
    bool isCrossing = false;
    bool blocksSight = false;
    bool blocksZone = false;
    TerrainId drawnAs; ///< The first row with its name on the map: the two rows of a slope share one.
};

struct MoveCost {
    std::optional<int> points; ///< In parts. None if it is prohibited, or the table gives none.
    bool isProhibited = false;
    bool endsMove = false;
    bool needsPath = false; ///< It is entered, left and crossed only along one.
};

/// Types of unit that pay the same costs share one.
using CostClass = Id<struct CostClassTag>;

struct MapRules {
    int leaveZoneCost = 0;
    int pathDivisor = 1;     ///< Of the hex's cost, on a path that has no cost of its own.
    int sightFromRange = 0;  ///< Nothing is hidden nearer than this.
    bool roadsCross = false; ///< A road carries a unit over any hexside, for no more than the cost of a slope.
    int partsOfPoint = 1;    ///< As many as make every cost a whole number.
    bool hasStops = false;   ///< Some terrain ends a move.
};

/// The terrain table, as far as moving and seeing go.
struct TerrainChart {
    ByTerrain<TerrainRules> terrain;
    ById<CostClass, ByTerrain<MoveCost>> costs;
    MapRules rules;
};
} // namespace hexmuster
