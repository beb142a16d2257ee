#include "playtest/suggestions.h"

namespace hexmuster {

namespace {
constexpr int mostConfirmed = 4;
constexpr int mostOffered = 3;
/// If no single change comes this near, a second is tried on top of the best.
constexpr double nearEnough = 0.08;

class Search {
public:
    Search(const Forecast &forecast, double target, const std::atomic<bool> *stop,
           const std::function<void(double)> &progress)
        : mForecast(forecast), mTarget(target), mWatch{.stop = stop}, mProgress(progress)
    {
    }

    Suggestions run()
    {
        const std::optional<Trial> best = screen(mForecast, {}, 0, 0.4);
        if (best && best->miss > nearEnough)
            screen(best->forecast, best->tweak, 0.4, 0.7);
        Suggestions found{mTarget, int(mTried.size())};
        std::ranges::stable_sort(mTried, {}, &std::pair<double, Tweak>::first);
        // The best of many trials is partly the luckiest, which fresh seeds take out.
        PlaytestSettings fresh = mForecast.settings();
        fresh.games = mForecast.games();
        fresh.seed += quint64(fresh.games);
        for (int done = 0; const auto &[miss, tweak] : mTried.mid(0, mostConfirmed)) {
            const std::optional<Forecast> forecast =
                play(tweak, fresh, 0.7 + 0.3 * done / mostConfirmed, 0.3 / mostConfirmed);
            ++done;
            if (forecast && missOf(forecast->balance()) < missOf(mForecast.balance()))
                found.best.append(
                    {tweak, {forecast->wins(sideOne), forecast->wins(sideTwo)}, forecast->balance()});
        }
        std::ranges::stable_sort(found.best, {}, [&](const Suggestion &each) { return missOf(each.balance); });
        found.best = found.best.mid(0, mostOffered);
        return found;
    }

private:
    struct Trial {
        Tweak tweak;
        Forecast forecast;
        double miss = 0;
    };

    double missOf(const Share &balance) const { return qAbs(balance.rate() - mTarget); }

    std::optional<Forecast> play(const Tweak &tweak, const PlaytestSettings &settings, double from, double length)
    {
        if (mWatch.isStopped())
            return std::nullopt;
        Board board = mForecast.field().board();
        board.apply(tweak.edit);
        const Result<SharedProcedure> procedure = prepareBattle(board);
        if (!procedure)
            return std::nullopt;
        mWatch.gameEnded = [&](const GameRecord &record, const Forecast &) {
            if (mProgress)
                mProgress(from + length * record.game / settings.games);
        };
        Forecast forecast = runPlaytest(*procedure, settings, mWatch);
        return mWatch.isStopped() ? std::nullopt : std::optional(std::move(forecast));
    }

    /// Tries each change to `base`, which is the scenario with `before`, in a few games. Returns the best.
    std::optional<Trial> screen(const Forecast &base, const Tweak &before, double from, double to)
    {
        PlaytestSettings few = mForecast.settings();
        few.games = qMin(mForecast.games(), qMax(50, mForecast.games() / 4));
        const QList<Tweak> tweaks = tweaksTowards(base, mTarget);
        const double length = (to - from) / double(qMax(1, int(tweaks.size())));
        std::optional<Trial> best;
        for (const Tweak &each : tweaks) {
            const Tweak tweak = before.edit.isEmpty()
                                    ? each
                                    : Tweak{before.description + ' ' + each.description,
                                            before.name + ", " + each.name, before.edit + each.edit};
            const std::optional<Forecast> forecast = play(tweak, few, std::exchange(from, from + length), length);
            if (!forecast)
                continue;
            // Of two that are as good, the smaller change is better.
            const double miss = missOf(forecast->balance()) + (before.edit.isEmpty() ? 0 : 0.02);
            mTried.append({miss, tweak});
            if (!best || miss < best->miss)
                best = {tweak, *forecast, miss};
        }
        return best;
    }

    const Forecast &mForecast;
    double mTarget;
    PlaytestWatch mWatch;
    const std::function<void(double)> &mProgress;
    QList<std::pair<double, Tweak>> mTried;
};
} // namespace

Suggestions suggestChanges(const Forecast &forecast, double target, const std::atomic<bool> *stop,
                           const std::function<void(double)> &progress)
{
    const auto [low, high] = Share{forecast.balance().count / 2, forecast.games()}.interval();
    return low <= target && target <= high ? Suggestions{target} : Search(forecast, target, stop, progress).run();
}

} // namespace hexmuster
