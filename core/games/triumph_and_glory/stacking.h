#pragma once

#include "games/triumph_and_glory/charts.h"
#include "games/triumph_and_glory/engine/rules/stacking.h"

#include <span>

namespace hexmuster::triumph {

/// Numbers the names of formations and brigades.
class Stackers {
public:
    Stacker of(const Ruleset &rules, const Unit &unit);

private:
    BodyId numberOf(const QString &name);

    QHash<QString, BodyId> mNumbers;
};

/// The engine's finding, in words.
std::optional<QString> stackingFault(const BoundCharts &charts, const Units &units, const QString &hexLabel);

} // namespace hexmuster::triumph
