#pragma once

#include "battle/battle.h"

namespace hexmuster {

/// How one side stands.
struct SideSummary {
    int score = 0;
    QList<UnitId> lost;
    QList<UnitId> withdrawn;
    QList<UnitId> due;    ///< Yet to arrive, the earliest first.
    QMap<int, int> rolls; ///< How often each total came up.

    int rollCount() const;
    double meanRoll() const;
};

SideSummary summaryOf(const Battle &battle, SideId side);
/// What the game's dice come to on average.
double expectedRoll(const Procedure &procedure);

} // namespace hexmuster
