#pragma once

#include "games/custom/charts.h"

namespace hexmuster::custom {
struct Combat {
    int attack = 1;
    int defense = 1;
    Terrains terrain;
    QVarLengthArray<int, 16> ticks; ///< Rows of combat-modifiers.
    int shift = 0;
    int extra = 0;
};

struct Outcome {
    const Terrain *barredBy = nullptr;
    bool isTooWeak = false; ///< Worse than the first column, where the game forbids that.
    int defenseFactor = 1;
    int shift = 0;
    int modifier = 0;
    int column = 0;
    int row = 0;    ///< The roll that names it.
    int effect = 0; ///< A row of combat-effects.
};
/// The charts must have no faults.
Outcome resolve(const Charts &charts, const Combat &combat, int roll);
} // namespace hexmuster::custom
