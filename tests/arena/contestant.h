#pragma once
#include "battle/prepare.h"
#include "engine/players/player.h"
#include "support/arenabattles.h"

#include <mutex>

namespace hexmuster::frozen {
class ScenarioGoals;
}

namespace hexmuster::test {
/// A battle that is ready to be played, by the players of today and by the frozen ones.
class Lists {
public:
    explicit Lists(const Board &board);
    ~Lists();
    Q_DISABLE_COPY_MOVE(Lists)

    const Procedure &procedure() const { return *mProcedure; }
    const frozen::ScenarioGoals &frozenGoals() const { return *mFrozenGoals; }

private:
    SharedProcedure mProcedure;
    std::unique_ptr<frozen::ScenarioGoals> mFrozenGoals;
};
using Battles = std::vector<std::unique_ptr<Lists>>;

/// So many generated battles from that seed on. One that is decided by points is first evened out, as a designer
/// would: the side that the frozen `quick` loses with gets its usual deficit. Any other is drawn again, a few
/// times, if one side always wins it.
Battles generateBattles(Family family, quint32 firstSeed, int count, Range units);

/// One who plays in the arena.
struct Contestant {
    Skill skill = Skill::Quick;
    Tuning changes;                  ///< To the game's weights.
    std::optional<int> frozenBudget; ///< Set for a frozen player.

    /// `quick`, `strong` or a crude plan, with `:FILE` or `:NAME=VALUE` for other weights; `old-quick`; or
    /// `old-strong`, with
    /// `:N` for another budget.
    static Result<Contestant> named(const QString &text);
};

/// Two games on one seed, in which the contestants change sides.
struct PairResult {
    double score = 0;                ///< The first's, from 0 to 1, with a draw as half.
    double margin = 0;               ///< The first's lead in points and in losses, from -1 to 1.
    std::array<double, 2> seconds{}; ///< That each has thought, if that was asked for.
};

enum class Timing { Off, On };

/// Two contestants on one battle, on one thread.
class Pairings {
public:
    /// All must outlive it.
    Pairings(const Lists &lists, const Contestant &first, const Contestant &second, Timing timing = Timing::Off);
    ~Pairings();
    Q_DISABLE_COPY_MOVE(Pairings)

    PairResult play(quint64 seed);
    /// Returns its end, which lasts until the next game.
    const State &playOne(quint64 seed, SideId sideOfFirst);

private:
    class Seat;

    Timing mTiming;
    std::unique_ptr<const State> mSetUp;
    std::unique_ptr<State> mState;
    std::array<std::unique_ptr<Seat>, 2> mSeats;
    std::array<double, 2> mSeconds{};
};

/// Calls `work` with each number below the count, on all cores.
void inParallel(int count, const std::function<void(int)> &work);
} // namespace hexmuster::test
