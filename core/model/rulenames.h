#pragma once
#include "model/scenario.h"

#include <functional>

namespace hexmuster {
/// What a name in a phrase may stand for, by where it stands.
struct RuleName {
    enum Kind {
        Place = 1 << 0,
        Troops = 1 << 1,
        Side = 1 << 2,
        Rule = 1 << 3,
        Mark = 1 << 4,
        Terrain = 1 << 5,
        Column = 1 << 6,
        Step = 1 << 7,
        Result = 1 << 8
    };

    QFlags<Kind> kinds;
    QString text;   ///< Without its quotes. For a place, it may be a list of labels.
    QString side;   ///< To which it is held, if to any.
    QString column; ///< Of "nation=Spanish".
};

/// Each name in the special rules, and in every other cell that takes a WHERE or UNITS. `rename` returns the name
/// to keep. A phrase in which none changes stays as it was typed.
void forEachRuleName(Scenario &scenario, const std::function<QString(const RuleName &)> &rename);
} // namespace hexmuster
