#include "playtest/playtestrun.h"
#include "playtest/studytext.h"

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
                           const Extras &extras)
{
    start([=](Job &job) {
        // Each part's length, in forecasts.
        constexpr double lengthOfReview = 25;
        const double comparing =
            extras.base ? double(extras.base->scenario().variants.size()) : int(bool(extras.rival));
        const double total = 1 + comparing + (extras.reviews ? lengthOfReview : 0);
        PlaytestWatch watch{.stop = &job.stop};
        watch.gameEnded = [&](const GameRecord &record, const Forecast &sofar) {
            job.done = record.game / (settings.games * total);
            const std::scoped_lock lock(job.mutex);
            if (std::exchange(job.wantsStudy, false) || record.game == settings.games)
                job.study = Study{sofar};
        };
        Study study{runPlaytest(procedure, settings, watch)};
        const TaskWatch ofComparing = job.watch(1 / total, comparing / total);
        if (extras.base)
            study.variants =
                compareVariants(*extras.base, study.forecast, ofComparing).value_or(QList<VariantResult>());
        if (extras.rival) {
            if (const Forecast other = runPlaytest(extras.rival, settings, ofComparing.during(0, 1));
                other.games() > 0) {
                study.other = other;
                study.otherName = variantLabel(other.field().board().scenario().shownVariant);
            }
        }
        if (extras.reviews && !job.stop)
            study.review =
                reviewScenario(study.forecast, job.watch((1 + comparing) / total, lengthOfReview / total));
        return study;
    });
}

void PlaytestRun::suggest(const Study &study, double target, const Levers &levers)
{
    start([=](Job &job) {
        Study result = study;
        const Suggestions found = suggestChanges(study.forecast, target, levers, job.watch(0, 1));
        if (!job.stop)
            result.suggestions = found;
        return result;
    });
}

} // namespace hexmuster
