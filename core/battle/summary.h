#pragma once

#include "battle/battle.h"
#include "edit/edit.h"

namespace hexmuster {

/// How one side stands.
struct SideSummary {
    int score = 0;
    QList<int> lost;
    QList<int> withdrawn;
    QList<int> due;       ///< Yet to arrive, the earliest first.
    QMap<int, int> rolls; ///< How often each total came up.

    int rollCount() const;
    double meanRoll() const;
};

SideSummary summaryOf(const Battle &battle, int side);
/// What the game's dice come to on average.
double expectedRoll(const Procedure &procedure);

/// The edit of `base` that adds a variant in which the battle starts as `position` has it, with the turns that are
/// left. Units are matched by their ids.
Result<Edit> addSetUp(const Board &base, const QString &like, const QString &name, const Battlefield &field,
                      const Position &position);

} // namespace hexmuster
