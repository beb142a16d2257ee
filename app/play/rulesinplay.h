#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// The special rules of a battle as HTML: those that are played, each with how it stands, and those in words.
QString rulesInPlay(const Battle &battle);
} // namespace hexmuster
