#include "playtest/playtestrun.h"

#include <QtConcurrentRun>

namespace hexmuster {

PlaytestRun::PlaytestRun()
{
    mPolling.setInterval(250);
    connect(&mPolling, &QTimer::timeout, this, &PlaytestRun::poll);
    connect(&mWatcher, &QFutureWatcherBase::finished, this, [this] {
        mPolling.stop();
        if (const std::unique_ptr<Job> job = std::move(mJob); job->study)
            emit finished(*job->study);
    });
}

PlaytestRun::~PlaytestRun()
{
    cancel();
    mWatcher.waitForFinished();
}

void PlaytestRun::cancel()
{
    if (mJob)
        mJob->stop = true;
}

void PlaytestRun::start(const std::function<Study(Job &)> &work)
{
    mJob = std::make_unique<Job>();
    mWatcher.setFuture(QtConcurrent::run(&mPool, [work, &job = *mJob] {
        Study study = work(job);
        const std::scoped_lock lock(job.mutex);
        job.study = std::move(study);
    }));
    mPolling.start();
}

void PlaytestRun::poll()
{
    std::unique_lock lock(mJob->mutex);
    const std::optional<Study> study = mJob->wantsStudy ? std::nullopt : mJob->study;
    mJob->wantsStudy = true;
    lock.unlock();
    emit progressed(mJob->done, study);
}

void PlaytestRun::forecast(const SharedProcedure &procedure, const PlaytestSettings &settings,
                           const SharedProcedure &rival)
{
    start([=](Job &job) {
        const double total = settings.games * (rival ? 2.0 : 1.0);
        PlaytestWatch watch{.stop = &job.stop};
        watch.gameEnded = [&](const GameRecord &record, const Forecast &sofar) {
            job.done = record.game / total;
            const std::scoped_lock lock(job.mutex);
            if (std::exchange(job.wantsStudy, false))
                job.study = Study{sofar};
        };
        Study study{runPlaytest(procedure, settings, watch)};
        if (!rival)
            return study;
        watch.gameEnded = [&](const GameRecord &record, const Forecast &) {
            job.done = (settings.games + record.game) / total;
        };
        if (const Forecast other = runPlaytest(rival, settings, watch); other.games() > 0) {
            study.other = other;
            study.otherName = variantLabel(other);
        }
        return study;
    });
}

void PlaytestRun::suggest(const Study &study, double target)
{
    start([=](Job &job) {
        Study result = study;
        const Suggestions found =
            suggestChanges(study.forecast, target, &job.stop, [&](double done) { job.done = done; });
        if (!job.stop)
            result.suggestions = found;
        return result;
    });
}

} // namespace hexmuster
