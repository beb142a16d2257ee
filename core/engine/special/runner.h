#pragma once
#include "engine/play/state.h"

namespace hexmuster {
/// Plays the steps of steps.h in a battle of any game.
class RuleRunner {
public:
    explicit RuleRunner(State &state)
        : mState(state), mRules(state.field().specialRules()), mRecord(state.position().rules)
    {
    }

    void run(const SpecialStep &step)
    {
        std::visit([this](const auto &which) { perform(which); }, step);
    }
    /// Ends the rows whose `until` holds.
    void testEndings();
    /// For an umpire: for that unit or, with none, for all that meet the rule's conditions on units.
    std::optional<Refusal> setOff(RuleId rule, UnitId unit);
    void end(RuleId rule, UnitId unit);
    /// Of the rows for the start, what needs no die, no choice and no move.
    void imagineStart();

private:
    // runner.cpp
    void perform(const special::BeginPhase &step);
    void perform(const special::OpenOccasion &step);
    void perform(const special::TestFrom &step);
    void perform(const special::AskWhether &step);
    void perform(const special::Pick &step);
    void perform(const special::RollFor &step);
    void perform(const special::CloseCombat &step);
    bool isOfOccasion(const RuleRow &row, RuleTime time) const;
    bool concerns(const RuleRow &row, UnitId unit) const;
    bool concernsAny(const RuleRow &row, int group) const;
    bool hasUsesLeft(const RuleRow &row, int group) const;
    bool holds(const RuleRow &row, int group) const;
    /// Whether it may happen now, if its side chooses and its roll allows.
    bool isDue(const RuleRow &row, int group);
    bool wasPicked(RuleId rule, UnitId unit) const;
    void closeRound(RuleTime time, int round);
    Range rollsFor(const RuleRow &row, int group) const;
    SideId deciderOf(const RuleRow &row, int group) const;
    void tell(const RuleRow &row, int group, RuleNews news) const;

    // watch.cpp
    /// Whether any row would end, or happen at once.
    bool isAnythingStirring();
    bool stirs(const RuleRow &row, int group) const;
    /// For the groups that a unit's change bears on.
    bool stirsNear(const RuleRow &row, UnitId changed, const Piece &before) const;

    // effects.cpp
    void perform(const special::CarryOut &step);
    void perform(const special::Retreat &step);
    void perform(const special::Arrive &step);
    void perform(const special::SetUp &step);
    void affect(const RuleRow &row, const RuleClause &effect, UnitId unit);
    void affectBattle(const RuleRow &row, const RuleClause &effect, int group);
    void add(TallyId tally, SideId side, int amount);
    void changeGround(const RuleRow &row, const RuleClause &effect, int group);
    /// Those of the region in which the unit can be put down.
    HexList roomFor(UnitId unit, RegionId region) const;

    void place(UnitId unit, RegionId region, const Question &question);

    State &mState;
    const SpecialRules &mRules;
    RuleRecord &mRecord;
};
} // namespace hexmuster
