#pragma once

#include "playtest/study.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace hexmuster {

/// Plays games on other threads, and tells the window's thread how they stand.
class PlaytestRun : public QObject {
    Q_OBJECT

public:
    PlaytestRun();
    ~PlaytestRun() override;

    /// What is played after the forecast, on the same seeds.
    struct Extras {
        SharedProcedure rival;
        std::optional<Board> base; ///< To compare all its variants.
        bool reviews = false;
    };
    void forecast(const SharedProcedure &procedure, const PlaytestSettings &settings, const Extras &extras);
    void suggest(const Study &study, double target, const Levers &levers);
    /// The games that have ended still count.
    void cancel();
    bool isRunning() const { return mJob != nullptr; }

signals:
    /// `done` is from 0 to 1. There is a study if it has grown since the last time.
    void progressed(double done, const std::optional<hexmuster::Study> &study);
    void finished(const hexmuster::Study &study);

private:
    /// What the threads share.
    struct Job {
        std::atomic<bool> stop = false;
        std::atomic<double> done = 0;
        std::mutex mutex;
        bool wantsStudy =
            true; ///< The window has taken the last, so copies are made only as fast as it shows them.
        std::optional<Study> study;

        /// For that stretch of the work.
        TaskWatch watch(double from, double length)
        {
            return {&stop, [=, this](double part) { done = from + length * part; }};
        }
    };

    void start(const std::function<Study(Job &)> &work);
    void poll();

    std::unique_ptr<Job> mJob;
    QThreadPool mPool;
    QFutureWatcher<void> mWatcher;
    QTimer mPolling;
};

} // namespace hexmuster
