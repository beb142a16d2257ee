#pragma once
#include "arena/frozen/adviser.h"
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::frozen::ancient {
std::unique_ptr<Adviser> adviserFor(const ScenarioGoals &goals, const dawn::Play &play);
} // namespace hexmuster::frozen::ancient
