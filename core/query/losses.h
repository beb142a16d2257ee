#pragma once

#include "ruleset/board.h"

namespace hexmuster {
/// What an edit takes away of the order of battle and the set-up.
struct Losses {
    int units = 0;
    int placedUnits = 0;   ///< Among those.
    int unplacedUnits = 0; ///< Those that stay, and lose their hex.
    QStringList
        variantChanges;   ///< A sentence for each variant whose changes go with the rows that they were made to.
    QStringList variants; ///< The names of those that go, with all their differences.

    /// "Removes 3 units.", and so on. Empty if there are none.
    QStringList sentences() const;
};

Losses lossesOf(const Board &before, const Edit &edit);
} // namespace hexmuster
