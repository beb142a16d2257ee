#pragma once

#include "battle/procedure.h"
#include "players/routes.h"

#include <deque>
#include <mutex>

namespace hexmuster {

/// A place that the victory conditions are about. Worth is counted in average units, here and in all the players.
struct Goal {
    enum class Kind { Hold, Occupy, Exit };

    Kind kind = Kind::Hold;
    std::vector<int> hexes;                   ///< One, if it is to be held.
    std::array<float, 2> worth{};             ///< To the side that achieves it; for the other kinds, by each unit.
    const VictoryJudge::Test *test = nullptr; ///< Says who counts, for the other kinds.
    bool endsBattle = false;

    /// What it means to either side, since what one gains the other loses.
    float stake() const { return worth[0] + worth[1]; }
};

/// What a scenario asks of its players, read from its victory conditions. All its battles share it, on any thread.
class Aims {
public:
    explicit Aims(std::shared_ptr<const Procedure> procedure);

    const std::shared_ptr<const Procedure> &procedure() const { return mProcedure; }
    const Battlefield &field() const { return mProcedure->field(); }
    const Routes &routes() const { return mRoutes; }
    const std::vector<Goal> &goals() const { return mGoals; }
    /// The goal to hold there, or none.
    int goalAt(int hex) const { return mGoalsByHex[hex]; }
    const Distances &toGoal(int goal, int unit) const;
    /// What the loss of the unit would mean beyond its use in the fight, as that of a king does.
    float bounty(int unit) const { return mBounties[unit]; }
    /// What destroying the enemy is worth to the side as a way to win; 0 if losses do not count.
    float hunt(int side) const { return mHunts.at(side); }

private:
    struct Way {
        std::once_flag once;
        Distances distances;
    };

    float worthOfPoint() const;
    void readRow(const VictoryJudge::Test &test, float worthOfEach, bool endsBattle);
    void addHex(int hex, int side, float worth, bool endsBattle);

    std::shared_ptr<const Procedure> mProcedure;
    Routes mRoutes;
    float mArmy = 1; ///< The combat units of an average side.
    std::vector<Goal> mGoals;
    std::vector<int> mGoalsByHex;
    std::vector<float> mBounties;
    std::array<float, 2> mHunts{};
    mutable std::deque<Way> mWays; ///< By goal and cost class, each found when it is first asked for.
};

} // namespace hexmuster
