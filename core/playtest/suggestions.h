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
    int tried = 0;          ///< None if the forecast is within chance of the target already.
    QList<Suggestion> best; ///< The nearest first. Each is nearer than the scenario as it is.
};

/// Tries small changes on the forecast's seeds, and confirms the best on fresh ones. `target` is for
/// Forecast::balance(). `progress` is told the share of the work that is done.
Suggestions suggestChanges(const Forecast &forecast, double target, const std::atomic<bool> *stop = nullptr,
                           const std::function<void(double)> &progress = {});

} // namespace hexmuster
