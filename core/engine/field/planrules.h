#pragma once
#include "engine/field/specialrules.h"

namespace hexmuster {
using FormationId = Id<struct FormationTag>; ///< A row of the formations table.

enum class Posture { Hold, Attack, Screen, Reserve, Withdraw, Free };

/// A row of the table plans, compiled. It binds only computer players, so no rule reads it.
struct PlanRow {
    Posture posture = Posture::Free;
    RegionId where;
    /// Its `if` and `until`, for one group: the formation's units, with those of its parts.
    RuleRow test;

    const std::vector<UnitId> &units() const { return test.groups.front(); }
};
} // namespace hexmuster
