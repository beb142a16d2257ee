#pragma once
#include "arena/frozen/routes.h"

#include <deque>
#include <mutex>

namespace hexmuster::frozen {
using GoalId = Id<struct GoalTag>;

/// A place that the victory conditions are about. Worth is counted in average units, here and in all the players.
struct Goal {
    enum class Kind { Hold, Occupy, Exit };

    Kind kind = Kind::Hold;
    std::vector<HexId> hexes;               ///< One, if it is to be held.
    const VictoryRules::Row *row = nullptr; ///< Says who counts, for the other kinds.
    bool endsBattle = false;
    BySide<float> worth; ///< To the side that achieves it; for the other kinds, by each unit.
    std::vector<const VictoryRules::Row *> comesAfter; ///< The rows of its condition that have to be fought for.

    /// What it means to either side, since what one gains the other loses.
    float stake() const { return worth[sideOne] + worth[sideTwo]; }
};

/// What a scenario asks of its players, read from its victory conditions. All its battles share it, on any thread.
class ScenarioGoals {
public:
    /// The field must outlive it.
    explicit ScenarioGoals(const Field &field);

    const Field &field() const { return mField; }
    const Routes &routes() const { return mRoutes; }
    const ById<GoalId, Goal> &all() const { return mGoals; }
    const Goal &operator[](GoalId goal) const { return mGoals[goal]; }
    /// The goal to hold there, or none.
    GoalId goalAt(HexId hex) const { return mGoalsByHex[hex]; }
    const Distances &toGoal(GoalId goal, UnitId unit) const;
    /// What the loss of the unit would mean beyond its use in the fight, as that of a king does.
    float bounty(UnitId unit) const { return mBounties[unit]; }
    /// What destroying the enemy is worth to the side as a way to win; 0 if losses do not count.
    float hunt(SideId side) const { return mHunts[side]; }

    float worthOfPoint() const { return mPoint; }

private:
    struct Way {
        std::once_flag once;
        Distances distances;
    };

    float rateOfExchange() const;
    void readSpecialRules();
    void orderRows(const VictoryRules::Condition &condition);
    void readRow(const VictoryRules::Row &row, float worthOfEach, bool endsBattle);
    void addHex(HexId hex, SideId side, float worth, bool endsBattle);
    void keepTheMostValuable();

    const Field &mField;
    Routes mRoutes;
    float mArmy = 1; ///< The combat units of an average side.
    float mPoint = 0;
    ById<GoalId, Goal> mGoals;
    ByHex<GoalId> mGoalsByHex;
    ByUnit<float> mBounties;
    BySide<float> mHunts;
    mutable std::deque<Way> mWays; ///< By goal and cost class, each found when it is first asked for.
};
} // namespace hexmuster::frozen
