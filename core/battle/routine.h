#pragma once
#include "battle/battle.h"

// The decisions with which a person need not be troubled.
namespace hexmuster {
/// None unless a standing answer could settle the decision.
std::optional<Routine> routineOf(const Battle &battle);
/// What the answer comes to in the present decision; none for Ask. Always and Never give the same on every
/// machine: the first choice that accepts or declines or, if the rules allow none such, the first of all.
std::optional<Choice> choiceUnder(const Battle &battle, StandingAnswer answer);
/// By the standing answer of the side that decides.
std::optional<Choice> standingChoice(const Battle &battle);
/// The way to decline a decision whose other choices can change nothing.
std::optional<Choice> needlessChoice(const Battle &battle);
} // namespace hexmuster
