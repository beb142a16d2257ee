#include "compile/procedure.h"

#include "engine/players/goals.h"

namespace hexmuster {
Procedure::Procedure(std::shared_ptr<const Battlefield> field) : mField(std::move(field)) {}

Procedure::~Procedure() = default;

const ScenarioGoals &Procedure::goals() const
{
    std::call_once(mGoalsRead, [this] { mGoals = std::make_unique<ScenarioGoals>(*mField); });
    return *mGoals;
}

Approach Procedure::approach(const State &state, UnitId unit, Direction side) const
{
    return {QStringList{Tr::tr("Front"), Tr::tr("Flank"), Tr::tr("Rear")}.at(int(state.aspect(unit, side)))};
}
} // namespace hexmuster
