#pragma once
#include "games/custom/engine/duties.h"

#include <functional>

namespace hexmuster::frozen::own {
using namespace custom;

struct PlannedAttack {
    AttackGroup attack;
    float score = 0;
};
using AttackPlan = std::vector<PlannedAttack>;

/// Attacks that meet all the duties, the best first. It starts from any such plan, and sends units against other
/// hexes for as long as that gains; a hex that is then left alone gets whoever is missed least, which is a
/// soak-off.
AttackPlan planAttacks(const OwnState &state, const AttackDuties &duties,
                       const std::function<float(const AttackGroup &)> &scoreOf);
} // namespace hexmuster::frozen::own
