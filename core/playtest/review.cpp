#include "playtest/review.h"

#include "battle/prepare.h"

namespace hexmuster {
namespace {
/// Strong players take so much longer that they play a part of the games, but never fewer than these.
constexpr int strongPart = 4;
constexpr int fewestStrongGames = 100;
/// For the progress: a strong game beside a quick one.
constexpr double costOfStrongGame = 250;
/// A plan that wins less often breaks nothing, even where `quick` does still worse.
constexpr double leastThreat = 0.1;

/// It wins most games with no thought, or more than thought does.
bool breaks(const Forecast &crude, const Forecast &quick, SideId side)
{
    const Pairing pairing = Pairing::of(quick.winners(), crude.winners());
    const bool doesBetter = pairing.better[side] > pairing.better[enemyOf(side)] && pairing.isMoreThanChance();
    return crude.wins(side).interval().first > 0.5 || (doesBetter && crude.wins(side).rate() >= leastThreat);
}

class ScenarioReviewer {
public:
    ScenarioReviewer(const Forecast &forecast, const TaskWatch &watch)
        : mForecast(forecast), mWatch(watch), mSettings(forecast.settings())
    {
        mSettings.games = forecast.games();
        mSettings.players = {Skill::Quick, Skill::Quick};
        const auto runs = double(1 + 2 * crudeSkills.size() + forecast.rulesMattered().size());
        mTotal = runs * mSettings.games + costOfStrongGame * strongGames();
    }

    std::optional<Review> run()
    {
        const SharedProcedure &procedure = mForecast.sharedProcedure();
        PlaytestSettings strong = mSettings;
        strong.games = strongGames();
        strong.players = {Skill::Strong, Skill::Strong};
        const Forecast quick = playOrRecall(mSettings, 1);
        Review review{quick, playOrRecall(strong, costOfStrongGame)};
        for (const SideId side : bothSides) {
            for (const Skill plan : crudeSkills)
                review.crude.append(tryPlan(quick, side, plan));
        }
        for (const RuleId rule : IdRange<RuleId>(int(quick.rulesMattered().size()))) {
            const Result<SharedProcedure> without =
                mWatch.isStopped()
                    ? cancelled()
                    : prepareBattle(withoutRule(procedure->field().board(), procedure->field().ruleName(rule)));
            // The set-up may depend on it, as on a rule of stacking.
            if (!without)
                continue;
            const Forecast other = play(*without, mSettings, 1);
            review.rules.append({rule, quick.balance().rate() - other.balance().rate(),
                                 Pairing::of(other.winners(), quick.winners()).isMoreThanChance()});
        }
        return mWatch.isStopped() ? std::nullopt : std::optional(review);
    }

private:
    int strongGames() const
    {
        return qMin(mSettings.games, qMax(fewestStrongGames, mSettings.games / strongPart));
    }

    Forecast play(const SharedProcedure &procedure, const PlaytestSettings &settings, double costOfGame)
    {
        const double length = costOfGame * settings.games / mTotal;
        return runPlaytest(procedure, settings, mWatch.during(std::exchange(mDone, mDone + length), length));
    }

    Forecast playOrRecall(const PlaytestSettings &settings, double costOfGame)
    {
        if (settings.players != mForecast.settings().players)
            return play(mForecast.sharedProcedure(), settings, costOfGame);
        mDone += costOfGame * settings.games / mTotal;
        return mForecast;
    }

    CrudeTrial tryPlan(const Forecast &quick, SideId side, Skill plan)
    {
        const SharedProcedure &procedure = mForecast.sharedProcedure();
        PlaytestSettings settings = mSettings;
        settings.players.at(side.index()) = plan;
        const Forecast crude = play(procedure, settings, 1);
        CrudeTrial trial{side, plan, crude.wins(side)};
        if (!breaks(crude, quick, side))
            return trial;

        // One of ten plans may look good by luck.
        settings.seed += quint64(settings.games);
        if (!mFreshQuick) {
            PlaytestSettings fresh = mSettings;
            fresh.seed = settings.seed;
            mFreshQuick = play(procedure, fresh, 0);
        }
        const Forecast again = play(procedure, settings, 0);
        if (mWatch.isStopped() || !breaks(again, *mFreshQuick, side))
            return trial;
        const auto merit = [&](int game) {
            return int(again.winnerOf(game) == side) * (1 + int(mFreshQuick->winnerOf(game) != side));
        };
        int best = 1;
        for (int game = 2; game <= again.games(); ++game)
            best = merit(game) > merit(best) ? game : best;
        trial.proof = {again.wins(side), mFreshQuick->wins(side), settings, best};
        return trial;
    }

    const Forecast &mForecast;
    const TaskWatch &mWatch;
    PlaytestSettings mSettings;
    std::optional<Forecast> mFreshQuick;
    double mTotal = 1;
    double mDone = 0;
};
} // namespace

bool Review::skillDecides() const
{
    const double one = quick.balance().rate();
    const double other = strong.balance().rate();
    const double pooled = (one * quick.games() + other * strong.games()) / (quick.games() + strong.games());
    const double error = std::sqrt(pooled * (1 - pooled) * (1.0 / quick.games() + 1.0 / strong.games()));
    return (one - 0.5) * (other - 0.5) < 0 && qAbs(one - other) > 1.96 * error;
}

std::optional<Review> reviewScenario(const Forecast &forecast, const TaskWatch &watch)
{
    return ScenarioReviewer(forecast, watch).run();
}

Board withoutRule(const Board &board, const QString &rule)
{
    Scenario scenario = board.scenario();
    for (SpecialRow &row : scenario.specialRules) {
        if (sameName(row.rule, rule))
            row.conditions += row.conditions.isEmpty() ? "not turn 1+" : "; not turn 1+";
    }
    return {board.game(), scenario};
}
} // namespace hexmuster
