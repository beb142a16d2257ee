#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// As HTML: the score and the losses, the turn track with its arrivals, the chits in the cup, and the dice.
QString standingsOf(const Battle &battle);
/// As HTML, by turn.
QString remarksOf(const Battle &battle);
} // namespace hexmuster
