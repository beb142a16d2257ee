#include "playtest/suggestions.h"

namespace hexmuster {

namespace {
constexpr int mostConfirmed = 5;
constexpr int mostOffered = 3;
/// If no single change comes this near, a second is tried on top of the best.
constexpr double nearEnough = 0.08;

class Search {
public:
    Search(const Forecast &forecast, double target, const Levers &levers, const TaskWatch &watch)
        : mForecast(forecast), mTarget(target), mLevers(levers), mWatch(watch)
    {
    }

    Suggestions run()
    {
        const std::optional<Trial> best = screen(mForecast, {}, 0, 0.35);
        if (best && best->miss > nearEnough)
            screen(best->forecast, best->tweak, 0.35, 0.6);
        Suggestions found{.target = mTarget, .tried = int(mTried.size()) + mHollow};
        std::ranges::stable_sort(mTried, {}, &std::pair<double, Tweak>::first);
        // The best of many trials is partly the luckiest, so each round has seeds of its own.
        QList<Tweak> finalists;
        for (const auto &[miss, tweak] : mTried.mid(0, mostConfirmed))
            finalists.append(tweak);
        const QList<Suggestion> chosen = confirm(finalists, 1, 0.6, 0.85).mid(0, mostOffered);
        finalists.clear();
        for (const Suggestion &each : chosen)
            finalists.append(each.tweak);
        found.best = confirm(finalists, 2, 0.85, 1);
        found.hollow = mHollow;
        return found;
    }

private:
    struct Trial {
        Tweak tweak;
        Forecast forecast;
        double miss = 0;
    };

    double missOf(const Share &balance) const { return qAbs(balance.rate() - mTarget); }

    /// None if it cannot be played, or if it would buy its balance with hollow wins.
    std::optional<Forecast> play(const Tweak &tweak, const PlaytestSettings &settings, double from, double length)
    {
        if (mWatch.isStopped())
            return std::nullopt;
        Board board = mForecast.field().board();
        board.apply(tweak.edit);
        const Result<SharedProcedure> procedure = prepareBattle(board);
        if (!procedure)
            return std::nullopt;
        Forecast forecast = runPlaytest(*procedure, settings, mWatch.during(from, length));
        const SideId helped = mForecast.balance().rate() < mTarget ? sideOne : sideTwo;
        const bool isHollow = forecast.winsHollowly(helped);
        mHollow += int(isHollow);
        return mWatch.isStopped() || isHollow ? std::nullopt : std::optional(std::move(forecast));
    }

    /// Those that come nearer than the scenario as it is, the nearest first.
    QList<Suggestion> confirm(const QList<Tweak> &tweaks, int round, double from, double to)
    {
        PlaytestSettings fresh = mForecast.settings();
        fresh.games = mForecast.games();
        fresh.seed += quint64(round) * quint64(fresh.games);
        const double length = (to - from) / double(qMax(1, int(tweaks.size())));
        QList<Suggestion> nearer;
        for (const Tweak &tweak : tweaks) {
            const std::optional<Forecast> forecast =
                play(tweak, fresh, std::exchange(from, from + length), length);
            if (forecast && missOf(forecast->balance()) < missOf(mForecast.balance()))
                nearer.append({tweak, {forecast->wins(sideOne), forecast->wins(sideTwo)}, forecast->balance()});
        }
        std::ranges::stable_sort(nearer, {}, [&](const Suggestion &each) { return missOf(each.balance); });
        return nearer;
    }

    /// Tries each change to `base`, which is the scenario with `before`, in a few games. Returns the best.
    std::optional<Trial> screen(const Forecast &base, const Tweak &before, double from, double to)
    {
        PlaytestSettings few = mForecast.settings();
        few.games = qMin(mForecast.games(), qMax(50, mForecast.games() / 4));
        QList<Tweak> tweaks = tweaksTowards(base, mTarget, mLevers);
        tweaks.removeIf([&](const Tweak &tweak) {
            return std::ranges::any_of(tweak.subjects,
                                       [&](const QString &subject) { return before.subjects.contains(subject); });
        });
        const double length = (to - from) / double(qMax(1, int(tweaks.size())));
        std::optional<Trial> best;
        for (const Tweak &each : tweaks) {
            const Tweak tweak =
                before.edit.isEmpty()
                    ? each
                    : Tweak{before.description + ' ' + each.description, before.name + ", " + each.name,
                            before.edit + each.edit, before.subjects + each.subjects};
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
    const Levers &mLevers;
    const TaskWatch &mWatch;
    int mHollow = 0;
    QList<std::pair<double, Tweak>> mTried;
};
} // namespace

Suggestions suggestChanges(const Forecast &forecast, double target, const Levers &levers, const TaskWatch &watch)
{
    const auto [low, high] = Share{forecast.balance().count / 2, forecast.games()}.interval();
    return low <= target && target <= high ? Suggestions{target, true}
                                           : Search(forecast, target, levers, watch).run();
}

} // namespace hexmuster
