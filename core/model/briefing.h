#pragma once
#include "base/clock.h"
#include "table/cell.h"

#include <QString>

namespace hexmuster {
/// What a scenario tells its players in words, and its scale.
struct Briefing {
    QString title;
    QString author;
    QString revision;
    QString date;
    QString firstPlayer; ///< A side's name.
    QString history;
    QString specialRules;
    QString victory;
    int turns = 0; ///< 0 for no limit.
    Clock clock;
    int metres = 0; ///< Across a hex; 0 if it is not given.
    Cells cells;    ///< The user's own columns of the scale table.

    bool operator==(const Briefing &) const = default;
};
} // namespace hexmuster
