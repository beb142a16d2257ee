#pragma once
#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>

namespace hexmuster {
/// Works something out on another thread once requests have paused, and drops an answer that is out of date.
template <class Answer>
class BackgroundJob {
public:
    using Work = std::function<Answer()>;

    /// `prepare` runs on this thread, and returns work that owns copies of all that it reads.
    BackgroundJob(const std::function<Work()> &prepare, const std::function<void(const Answer &)> &deliver)
    {
        mPause.setSingleShot(true);
        mPause.setInterval(120);
        QObject::connect(&mPause, &QTimer::timeout, [this, prepare] {
            if (mWatcher.isRunning())
                mPause.start();
            else
                mWatcher.setFuture(QtConcurrent::run(prepare()));
        });
        QObject::connect(&mWatcher, &QFutureWatcherBase::finished, [this, deliver] {
            if (!mPause.isActive())
                deliver(mWatcher.result());
        });
    }
    ~BackgroundJob() { mWatcher.waitForFinished(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void request() { mPause.start(); }

private:
    QTimer mPause;
    QFutureWatcher<Answer> mWatcher;
};
} // namespace hexmuster
