#pragma once

#include "playtest/forecast.h"

#include <atomic>

namespace hexmuster {

/// How a caller follows a playtest. Each part may be left out.
struct PlaytestWatch {
    /// Told of each game in their order, one at a time, on any thread. The forecast has it by then.
    std::function<void(const GameRecord &, const Forecast &)> gameEnded;
    /// With this, each battle keeps its log, which is slower. What it returns is in the record.
    std::function<QByteArray(int game, const Events &)> writeLog;
    /// Once it is set, the games under way are dropped.
    const std::atomic<bool> *stop = nullptr;

    bool isStopped() const { return stop && stop->load(std::memory_order_relaxed); }
};

/// How a caller follows a job of many playtests. Each part may be left out.
struct TaskWatch {
    const std::atomic<bool> *stop = nullptr;
    std::function<void(double)> progress; ///< Is told the share of the work that is done.

    bool isStopped() const { return stop && stop->load(std::memory_order_relaxed); }
    /// For a playtest that is that stretch of the job.
    PlaytestWatch during(double from, double length) const;
};

Forecast runPlaytest(const SharedProcedure &procedure, const PlaytestSettings &settings,
                     const PlaytestWatch &watch = {});
/// One of a playtest's games, counted from 1, as a battle. `goesOn` is asked before each choice.
Battle playGame(const SharedProcedure &procedure, const PlaytestSettings &settings, int game,
                const std::function<bool(const Battle &)> &goesOn = {});

} // namespace hexmuster
