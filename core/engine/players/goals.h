#pragma once
#include "engine/players/routes.h"

#include <deque>
#include <mutex>

namespace hexmuster {
using GoalId = Id<struct GoalTag>;
using BodyId = Id<struct TroopBodyTag>;

/// A place that the victory conditions are about. Worth is counted in average units, here and in all the players.
struct Goal {
    /// A place that is only named by a plan is worth nothing.
    enum class Kind { Hold, Occupy, Exit, Place };

    Kind kind = Kind::Hold;
    std::vector<HexId> hexes;               ///< One, if it is to be held.
    const VictoryRules::Row *row = nullptr; ///< Says who counts, for the other kinds.
    bool endsBattle = false;
    BySide<float> worth; ///< To the side that achieves it; for the other kinds, by each unit.
    std::vector<const VictoryRules::Row *> comesAfter; ///< The rows of its condition that have to be fought for.

    /// What it means to either side, since what one gains the other loses.
    float stake() const { return worth[sideOne] + worth[sideTwo]; }
};

/// Combat units that keep together and take one order: a formation, or a part of a large one.
struct Body {
    SideId side;
    std::vector<UnitId> units;
    std::vector<int> plans; ///< The rows of the field's plans that are about it.
};

/// What a scenario asks of its players, read from its victory conditions. All its battles share it, on any thread.
class ScenarioGoals {
public:
    /// The field must outlive it. `places` are any further hexes that an order may name.
    explicit ScenarioGoals(const Field &field, const std::vector<HexId> &places = {});

    const Field &field() const { return mField; }
    const Routes &routes() const { return mRoutes; }
    const ById<GoalId, Goal> &all() const { return mGoals; }
    const Goal &operator[](GoalId goal) const { return mGoals[goal]; }
    /// The goal to hold there, or none.
    GoalId goalAt(HexId hex) const { return mGoalsByHex[hex]; }
    const Distances &toGoal(GoalId goal, UnitId unit) const;
    struct Reach {
        GoalId goal;
        int distance = 0;
    };
    /// The few that a unit in that hex could reach soonest, in that order.
    SmallList<Reach, 8> goalsNear(UnitId unit, HexId hex) const;
    /// The place of a row of the field's plans, or none.
    GoalId placeOfPlan(std::size_t row) const { return mPlanPlaces[row]; }
    /// None if those hexes are no goal.
    GoalId placeOf(const std::vector<HexId> &hexes) const;

    const ById<BodyId, Body> &bodies() const { return mBodies; }
    /// None for a leader.
    BodyId bodyIdOf(UnitId unit) const { return mBodyIds[unit]; }
    const Body &bodyOf(UnitId unit) const { return mBodies[mBodyIds[unit]]; }

    /// What the loss of the unit would mean beyond its use in the fight, as that of a king does.
    float bounty(UnitId unit) const { return mBounties[unit]; }
    /// What destroying the enemy is worth to the side as a way to win; 0 if losses do not count.
    float hunt(SideId side) const { return mHunts[side]; }

    /// What each unit that the side loses costs it by the victory conditions.
    float priceOfLoss(SideId side) const { return mLossPrices[side]; }
    float worthOfPoint() const { return mPoint; }

private:
    struct Way {
        std::once_flag once;
        std::atomic<bool> isKnown = false; ///< Quicker to ask than the flag.
        Distances distances;
    };

    float rateOfExchange() const;
    void readSpecialRules();
    void orderRows(const VictoryRules::Condition &condition);
    void readRow(const VictoryRules::Row &row, float worthOfEach, bool endsBattle);
    void addHex(HexId hex, SideId side, float worth, bool endsBattle);
    void keepTheMostValuable();
    void priceLosses(SideId side, float price);
    void readPlans();
    GoalId addPlace(std::vector<HexId> hexes);
    void findBodies();
    SmallList<Reach, 8> findGoalsNear(UnitId unit, HexId hex) const;

    const Field &mField;
    Routes mRoutes;
    float mArmy = 1; ///< The combat units of an average side.
    float mPoint = 0;
    ById<GoalId, Goal> mGoals;
    ByHex<GoalId> mGoalsByHex;
    ByUnit<float> mBounties;
    int mPlayedFor = 0; ///< The first so many goals.
    std::vector<GoalId> mPlanPlaces;
    ById<BodyId, Body> mBodies;
    ByUnit<BodyId> mBodyIds;
    BySide<float> mHunts;
    BySide<float> mLossPrices;
    mutable std::deque<Way> mWays; ///< By goal and cost class, each found when it is first asked for.
    /// The same by cost class and hex, where the goals are many: a byte for each of the nearest, counted from 1.
    mutable std::vector<std::atomic<std::uint64_t>> mNearestGoals;
};
} // namespace hexmuster
