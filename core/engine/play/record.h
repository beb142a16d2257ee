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

    enum class Maker {
        Player,
        Helper, ///< The program, for a person: the answer could not matter, or he had left it to the program.
        Seal    ///< In a battle by file, it was settled beforehand, so the dice that have been agreed go on.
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
    Maker maker = Maker::Player;
    std::optional<std::uint64_t> stream; ///< In a battle by file, what the dry cup was filled with.

    static Action of(const Choice &choice, Maker maker = Maker::Player)
    {
        return {.kind = Kind::Choice,
                .verb = choice.verb->id,
                .unit = choice.unit,
                .hex = choice.hex,
                .number = choice.number,
                .maker = maker};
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
