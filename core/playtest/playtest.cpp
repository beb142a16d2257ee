#include "playtest/playtest.h"

#include <QThreadPool>

#include <condition_variable>

namespace hexmuster {

namespace {
/// The two players of a playtest.
class Opponents {
public:
    Opponents(const Procedure &procedure, const State &example, const PlaytestSettings &settings)
        : mPlayers{procedure.player(settings.skillOf(sideOne), example, 0, settings.plans),
                   procedure.player(settings.skillOf(sideTwo), example, 0, settings.plans)}
    {
    }

    void begin(quint64 seed)
    {
        for (const SideId side : bothSides)
            mPlayers.at(side.index()).begin(2 * seed + quint64(side.index()));
    }

    Choice choose(const State &now) { return mPlayers.at(now.decision().side.index()).choose(now); }

private:
    std::array<Player, 2> mPlayers;
};

/// Deals games out to threads, and adds their records up in the order of the games.
class Tournament {
public:
    Tournament(const SharedProcedure &procedure, const PlaytestSettings &settings, const PlaytestWatch &watch,
               int threads)
        : mForecast(procedure, settings), mWatch(watch), mLongestLead(8 * threads)
    {
    }

    void work()
    {
        const PlaytestSettings &settings = mForecast.settings();
        const Procedure &procedure = mForecast.procedure();
        // It plays on the bare state, since a battle's record and log would take longer than the play.
        const std::unique_ptr<const State> setUp = procedure.newState();
        const std::unique_ptr<State> state = setUp->clone();
        Opponents opponents(procedure, *setUp, settings);
        Recorder recorder(procedure.field(), *state);
        Events events;
        LogWriter log(procedure, *state, events);
        const Observers observers = mWatch.writeLog ? Observers{&recorder, &log} : Observers{&recorder};
        for (int game = ++mDealt; game <= settings.games && !mWatch.isStopped(); game = ++mDealt) {
            const quint64 seed = settings.seed + game - 1;
            state->assign(*setUp);
            state->cup().stream = streamOf(seed);
            opponents.begin(seed);
            recorder.begin(game, seed);
            state->proceed({}, observers);
            while (!state->isOver() && !mWatch.isStopped())
                state->proceed(opponents.choose(*state), observers);
            if (!state->isOver())
                break;
            GameRecord record = recorder.take();
            if (mWatch.writeLog)
                record.log = mWatch.writeLog(game, std::exchange(events, {}));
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

PlaytestWatch TaskWatch::during(double from, double length) const
{
    PlaytestWatch watch{.stop = stop};
    if (progress)
        watch.gameEnded = [=, tell = progress](const GameRecord &record, const Forecast &sofar) {
            tell(from + length * record.game / sofar.settings().games);
        };
    return watch;
}

Forecast runPlaytest(const SharedProcedure &procedure, const PlaytestSettings &settings,
                     const PlaytestWatch &watch)
{
    const int threads =
        qBound(1, settings.threads > 0 ? settings.threads : QThread::idealThreadCount(), qMax(1, settings.games));
    Tournament tournament(procedure, settings, watch, threads);
    // Its own, since the caller may be on one of the global pool's threads.
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (int helper = 1; helper < threads; ++helper)
        pool.start([&] { tournament.work(); });
    tournament.work();
    pool.waitForDone();
    return tournament.take();
}

Battle playGame(const SharedProcedure &procedure, const PlaytestSettings &settings, int game,
                const std::function<bool(const Battle &)> &goesOn)
{
    const quint64 seed = settings.seed + game - 1;
    Battle battle(procedure, seed);
    Opponents opponents(*procedure, battle.state(), settings);
    opponents.begin(seed);
    while (!battle.isOver() && (!goesOn || goesOn(battle)))
        battle.apply(opponents.choose(battle.state()));
    return battle;
}

} // namespace hexmuster
