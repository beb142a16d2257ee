#include "playtest/playtest.h"

#include <QThreadPool>

#include <condition_variable>

namespace hexmuster {

namespace {
/// The two players of a playtest.
class Opponents {
public:
    Opponents(const std::shared_ptr<const Aims> &aims, const PlaytestSettings &settings)
        : mPlayers{Player(settings.players[0], aims, 0), Player(settings.players[1], aims, 0)}
    {
    }

    template <class Test>
    void play(Battle &battle, quint64 seed, Test goesOn)
    {
        for (const int side : {0, 1})
            mPlayers.at(side).begin(2 * seed + side);
        while (!battle.isOver() && goesOn(battle))
            battle.apply(mPlayers.at(battle.decision().side).choose(battle));
    }

private:
    std::array<Player, 2> mPlayers;
};

/// Deals games out to threads, and adds their records up in the order of the games.
class Tournament {
public:
    Tournament(const std::shared_ptr<const Aims> &aims, const PlaytestSettings &settings,
               const PlaytestWatch &watch, int threads)
        : mForecast(aims, settings), mWatch(watch), mLongestLead(8 * threads)
    {
    }

    void work()
    {
        const PlaytestSettings &settings = mForecast.settings();
        Opponents opponents(mForecast.aims(), settings);
        Recorder recorder(mForecast.procedure());
        for (int game = ++mDealt; game <= settings.games && !mWatch.isStopped(); game = ++mDealt) {
            const quint64 seed = settings.seed + game - 1;
            recorder.begin(game, seed);
            Battle battle(mForecast.aims()->procedure(), seed,
                          mWatch.writeLog ? Battle::Log::Kept : Battle::Log::Dropped, {}, &recorder);
            opponents.play(battle, seed, [&](const Battle &) { return !mWatch.isStopped(); });
            if (!battle.isOver())
                break;
            GameRecord record = recorder.take();
            if (mWatch.writeLog)
                record.log = mWatch.writeLog(game, battle.events());
            handIn(std::move(record));
        }
        const std::scoped_lock lock(mMutex);
        mProgress.notify_all();
    }

    Forecast take() { return std::move(mForecast); }

private:
    void handIn(GameRecord record)
    {
        std::unique_lock lock(mMutex);
        const int game = record.game;
        mWaiting.emplace(game, std::move(record));
        while (const auto next = mWaiting.extract(mForecast.games() + 1)) {
            mForecast.add(next.mapped());
            if (mWatch.gameEnded)
                mWatch.gameEnded(next.mapped(), mForecast);
        }
        mProgress.notify_all();
        // So that one slow game does not let the others pile up.
        mProgress.wait(lock, [&] { return game - mForecast.games() < mLongestLead || mWatch.isStopped(); });
    }

    Forecast mForecast;
    const PlaytestWatch &mWatch;
    int mLongestLead;
    std::atomic<int> mDealt = 0;
    std::mutex mMutex;
    std::condition_variable mProgress;
    std::map<int, GameRecord> mWaiting;
};
} // namespace

Result<std::shared_ptr<const Aims>> prepareAims(const Board &board)
{
    const Result<std::shared_ptr<const Procedure>> procedure = prepareBattle(board);
    if (!procedure)
        return procedure.error();
    return std::make_shared<const Aims>(*procedure);
}

Forecast runPlaytest(const std::shared_ptr<const Aims> &aims, const PlaytestSettings &settings,
                     const PlaytestWatch &watch)
{
    const int threads =
        qBound(1, settings.threads > 0 ? settings.threads : QThread::idealThreadCount(), qMax(1, settings.games));
    Tournament tournament(aims, settings, watch, threads);
    // Its own, since the caller may be on one of the global pool's threads.
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (int helper = 1; helper < threads; ++helper)
        pool.start([&] { tournament.work(); });
    tournament.work();
    pool.waitForDone();
    return tournament.take();
}

Battle replay(const Forecast &forecast, int game, const std::function<bool(const Battle &)> &goesOn)
{
    const quint64 seed = forecast.settings().seed + game - 1;
    Battle battle(forecast.aims()->procedure(), seed);
    Opponents(forecast.aims(), forecast.settings()).play(battle, seed, [&](const Battle &now) {
        return !goesOn || goesOn(now);
    });
    return battle;
}

} // namespace hexmuster
