#pragma once
#include "arena/contestant.h"

namespace hexmuster::test {
struct TunerSettings {
    int games = 200'000;
    quint64 seed = 1;
    double pace = 1; ///< Above 1 it learns faster and ends less exactly.
};

/// Simultaneous perturbation: all weights are nudged at random, the player with the nudge meets the one with its
/// opposite, and the weights move towards the winner. `report` is given the best so far, ten times.
Tuning tune(const Battles &battles, const Tuning &start, const TunerSettings &settings,
            const std::function<void(int games, const Tuning &)> &report);
} // namespace hexmuster::test
