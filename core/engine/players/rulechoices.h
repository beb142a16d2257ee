#pragma once
#include "engine/players/appraisal.h"

namespace hexmuster {
/// A path that a special rule asks of a unit, such as a line of supply.
struct Lifeline {
    const RuleClause *path = nullptr;
    float worth = 0;
};
using Lifelines = SmallList<Lifeline, 4>;

/// What special rules are worth to the side that decides, read from their own effects.
class RuleWorth {
public:
    explicit RuleWorth(const Appraisal &appraisal)
        : mJudge(appraisal), mField(appraisal.field), mGoals(appraisal.goals)
    {
    }

    /// Of letting the row happen to that group.
    float ofChoosing(const RuleRow &row, int group) const;
    Lifelines lifelinesOf(UnitId unit) const;

private:
    const State &state() const { return mJudge.state(); }
    /// `links` is how many rules that it sets off in a row are counted.
    float worthOfRow(const RuleRow &row, int group, int links) const;
    float worthToUnit(const RuleRow &row, const RuleClause &effect, UnitId unit, int links) const;
    float worthToBattle(const RuleRow &row, const RuleClause &effect, int group, int links) const;
    float worthOfGround(const RuleClause &effect, UnitId witness) const;
    template <class Test>
    float worthOfSequels(UnitId unit, int links, Test test) const;

    const Appraisal &mJudge;
    const Field &mField;
    const ScenarioGoals &mGoals;
};
} // namespace hexmuster
