#pragma once

#include "games/triumph_and_glory/charts.h"

#include <span>

namespace hexmuster::triumph {

/// What stacking needs to know of a combat unit.
struct Stacker {
    Arm arm = Arm::Unknown;
    int formation = -1; ///< Assumed: none matches nothing.
    int brigade = -1;
    int strength = 0;
};

/// Numbers the names of formations and brigades.
class Stackers {
public:
    Stacker of(const Ruleset &rules, const Unit &unit);

private:
    int numberOf(const QString &name);

    QHash<QString, int> mNumbers;
};

bool mayStack(const Charts &charts, std::span<const Stacker> units);
std::optional<QString> stackingFault(const Charts &charts, const Units &units, const QString &hexLabel);

} // namespace hexmuster::triumph
