#pragma once
#include "engine/play/state.h"

#include <string>

namespace hexmuster {
/// It rises whenever a rule is corrected or a built-in table changed, so that the same choices and chance may give
/// another battle. A record that was made under an earlier one cannot be held to today's rules.
inline constexpr int rulesRevision = 1;

/// One thing that the players did, with the chance that followed it. A battle is its start and a list of these.
struct Action {
    enum class Kind {
        GoOn, ///< The battle begins, or the program rolls a die that was being asked for.
        Choice,
        Ruling,
        TakenBack ///< It changes nothing: a die or a draw was seen, and then undone.
    };

    Kind kind = Kind::GoOn;
    // Of a choice.
    std::string verb;
    UnitId unit;
    HexId hex;
    std::optional<int> number;

    Ruling ruling;
    bool asksForDice = false; ///< While it ran.
    std::vector<ChanceOutcome> chance;

    static Action of(const Choice &choice)
    {
        return {Kind::Choice, choice.verb->id, choice.unit, choice.hex, choice.number};
    }
    /// The decision's choice that it names, if there is one.
    std::optional<Choice> choiceIn(const Decision &decision) const;
    bool operator==(const Action &) const = default;
};

/// Keeps the chance that falls in an action.
class ChanceKeeper : public BattleObserver {
public:
    void chanceFell(ChanceOutcome outcome) override { outcomes.push_back(outcome); }

    std::vector<ChanceOutcome> outcomes;
};

/// Sets the cup as it was for the action, with its typed dice.
void fillCupFor(const Action &action, DiceCup &cup);
} // namespace hexmuster
