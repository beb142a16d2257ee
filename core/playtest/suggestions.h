#pragma once

#include "playtest/playtest.h"
#include "playtest/tweaks.h"

namespace hexmuster {

struct Suggestion {
    Tweak tweak;
    /// In games on seeds that played no part in choosing it.
    std::array<Share, 2> wins;
    Share balance;
};

struct Suggestions {
    double target = 0.5;
    bool isNearEnough = false; ///< The forecast is within chance of the target already.
    int tried = 0;
    int hollow = 0;         ///< Of those, the ones with which a side would win wrecked.
    QList<Suggestion> best; ///< The nearest first. Each is nearer than the scenario as it is.
};

/// Tries small changes on the forecast's seeds, picks among the best on others, and measures what it offers on yet
/// others. `target` is for Forecast::balance().
Suggestions suggestChanges(const Forecast &forecast, double target, const Levers &levers = usualLevers,
                           const TaskWatch &watch = {});

} // namespace hexmuster
