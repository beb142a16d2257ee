#include "arena/contestant.h"

#include "arena/frozen/goals.h"
#include "arena/frozen/player.h"
#include "battle/seats.h"
#include "compile/tuningfile.h"
#include "engine/play/victory.h"
#include "support/battles.h"
#include "support/scenarios.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <cmath>

namespace hexmuster::test {
namespace {
constexpr int oldStrongBudget = 1200;

/// The first side's leads in a few games of the frozen `quick`, from the least, and its wins in them.
std::pair<std::array<int, 5>, int> trialOf(const Board &board)
{
    const Lists lists(board);
    const Contestant old{.frozenBudget = 0};
    Pairings games(lists, old, old);
    std::array<int, 5> leads{};
    int wins = 0;
    for (quint64 seed = 0; int &lead : leads) {
        const State &end = games.playOne(++seed, sideOne);
        lead = VictoryJudge(end).score(sideOne) - VictoryJudge(end).score(sideTwo);
        wins += int(end.position().winner == sideOne);
    }
    std::ranges::sort(leads);
    return {leads, wins};
}

Board evenBattle(Family family, quint32 seed, Range units)
{
    // Far from the seeds of all other battles.
    constexpr quint32 toNextTry = 30'000'000;
    constexpr int mostTries = 4;
    for (int tries = 1;; ++tries, seed += toNextTry) {
        Board board = arenaBattle(family, seed, units);
        const auto [leads, wins] = trialOf(board);
        int usual = leads.at(leads.size() / 2);
        // The side that gives the handicap must be able to win, and that may be the most that there is to score.
        if (usual != 0 && usual == (usual > 0 ? leads.back() : leads.front()))
            usual += usual > 0 ? -1 : 1;
        if (std::ranges::all_of(board.scenario().victory,
                                [](const VictoryRow &row) { return row.result == VictoryResult::Points; })) {
            if (usual != 0)
                load(board, "victory",
                     fill("side,test,result,points|%1,always,points,%2", usual > 0 ? "Red" : "Blue", qAbs(usual)),
                     ImportMode::Append);
            return board;
        }
        if ((wins > 0 && wins < int(leads.size())) || tries == mostTries)
            return board;
    }
}
} // namespace

Lists::Lists(const Board &board)
    : mProcedure(prepared(board)), mFrozenGoals(std::make_unique<frozen::ScenarioGoals>(mProcedure->field()))
{
}

Lists::~Lists() = default;

Battles generateBattles(Family family, quint32 firstSeed, int count, Range units)
{
    Battles battles(count);
    inParallel(count, [&](int index) {
        battles[index] = std::make_unique<Lists>(evenBattle(family, firstSeed + quint32(index), units));
    });
    return battles;
}

Result<Contestant> Contestant::named(const QString &text)
{
    const QString name = text.section(':', 0, 0);
    const QString detail = text.section(':', 1);
    if (name == "old-quick")
        return Contestant{.frozenBudget = 0};
    if (name == "old-strong")
        return Contestant{.frozenBudget = detail.isEmpty() ? oldStrongBudget : detail.toInt()};
    const std::optional<Skill> skill = fromName<Skill>(name);
    if (!skill)
        return Error{"There is no player called " + name};
    Contestant contestant{*skill};
    for (const QString &change : text.split(':').mid(1)) {
        if (change.contains('='))
            contestant.changes[change.section('=', 0, 0).toStdString()] = change.section('=', 1).toFloat();
        else
            contestant.changes.merge(readTuning(change));
    }
    return contestant;
}

class Pairings::Seat {
public:
    Seat(const Lists &lists, const Contestant &contestant, const State &example) : mTuning(contestant.changes)
    {
        const Procedure &procedure = lists.procedure();
        mTuning.insert(procedure.tuning().begin(), procedure.tuning().end());
        if (contestant.frozenBudget)
            mOld.emplace(*contestant.frozenBudget, lists.frozenGoals(), example, 0);
        else
            mNew.emplace(contestant.skill, procedure.goals(), mTuning, example, 0, Plans::Free);
    }

    void begin(quint64 seed) { mOld ? mOld->begin(seed) : mNew->begin(seed); }
    Choice choose(const State &now) { return mOld ? mOld->choose(now) : mNew->choose(now); }

private:
    Tuning mTuning;
    std::optional<frozen::Player> mOld;
    std::optional<Player> mNew;
};

Pairings::Pairings(const Lists &lists, const Contestant &first, const Contestant &second, Timing timing)
    : mTiming(timing), mSetUp(lists.procedure().newState()), mState(mSetUp->clone()),
      mSeats{std::make_unique<Seat>(lists, first, *mSetUp), std::make_unique<Seat>(lists, second, *mSetUp)}
{
}

Pairings::~Pairings() = default;

const State &Pairings::playOne(quint64 seed, SideId sideOfFirst)
{
    mState->assign(*mSetUp);
    mState->cup().stream = streamOf(seed);
    for (const int seat : {0, 1})
        mSeats.at(seat)->begin(2 * seed + quint64(seat ^ sideOfFirst.index()));
    QElapsedTimer clock;
    for (mState->proceed(); !mState->isOver();) {
        const int seat = mState->decision().side == sideOfFirst ? 0 : 1;
        if (mTiming == Timing::On)
            clock.start();
        const Choice choice = mSeats.at(seat)->choose(*mState);
        if (mTiming == Timing::On)
            mSeconds.at(seat) += double(clock.nsecsElapsed()) / 1e9;
        mState->proceed(choice);
    }
    return *mState;
}

PairResult Pairings::play(quint64 seed)
{
    PairResult result;
    for (const SideId sideOfFirst : bothSides) {
        playOne(seed, sideOfFirst);
        const SideId winner = mState->position().winner;
        const VictoryJudge judge(*mState);
        const SideId other = enemyOf(sideOfFirst);

        const double lead = judge.score(sideOfFirst) - judge.score(other) +
                            (judge.losses(other) - judge.losses(sideOfFirst)) / 2.0;
        result.score += !winner ? 0.25 : winner == sideOfFirst ? 0.5 : 0;
        result.margin += std::tanh(lead / (2.5 * std::sqrt(mState->field().unitCount()))) / 2;
    }
    result.seconds = std::exchange(mSeconds, {});
    return result;
}

void inParallel(int count, const std::function<void(int)> &work)
{
    std::atomic<int> next = 0;
    const auto worker = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    QThreadPool pool;
    for (int helper = 1; helper < pool.maxThreadCount(); ++helper)
        pool.start(worker);
    worker();
    pool.waitForDone();
}
} // namespace hexmuster::test
