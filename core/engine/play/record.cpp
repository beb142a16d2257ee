#include "engine/play/record.h"

namespace hexmuster {
std::optional<Choice> Action::choiceIn(const Decision &decision) const
{
    for (const Choice &choice : decision.choices) {
        if (choice.unit == unit && choice.hex == hex && choice.number == number && verb == choice.verb->id)
            return choice;
    }
    return std::nullopt;
}

void fillCupFor(const Action &action, DiceCup &cup)
{
    cup.asksPlayers = action.asksForDice;
    cup.typed.clear();
    for (const ChanceOutcome &outcome : action.chance) {
        if (outcome.kind == ChanceOutcome::Kind::Typed)
            cup.typed.push_back(outcome.value);
    }
}
} // namespace hexmuster
