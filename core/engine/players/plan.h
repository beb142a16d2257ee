#pragma once
#include "engine/players/orders.h"
#include "engine/players/traits.h"
#include "engine/players/weights.h"

namespace hexmuster {
struct Task {
    enum class Role {
        Seek,  ///< The enemy.
        Stand, ///< Where it is, once it is near the enemy.
        Take,  ///< The goal, through whatever is in the way.
        Run,   ///< For the goal, and stay there.
        Guard, ///< Keep between the enemy and the goal.
        Hold,  ///< Keep to the goal or, without one, to its station.
        Flee,
        Sit ///< It does not move at all.
    };

    Role role = Role::Seek;
    GoalId goal;
    HexId station;
    float haste = 1;
    float care = 1;
    bool goesStraight = false; ///< For the goal, and not for the enemy on either hand.
    bool leavesMap = false;
    bool avoidsBattle = false;

    /// One that has a place to keep does not leave it for their sake.
    bool keepsWithComrades() const { return role != Role::Run && role != Role::Guard && role != Role::Hold; }
    /// Whether it may move in order to attack.
    bool maySally() const { return !avoidsBattle && role != Role::Sit && role != Role::Flee; }
};

/// One side's intentions for a while: whether it must attack, and what each unit is for.
class Plan {
public:
    /// `moves` is how often a unit moves in a turn.
    Plan(const ScenarioGoals &goals, const ByUnit<UnitTraits> &traits, const PlanWeights &weights, SideId side,
         int moves);

    /// For a new battle.
    void forget();
    /// `boldness`, about 1, is the player's temper.
    void draw(const Situation &now, float boldness);
    bool isDrawn() const { return mIsDrawn; }

    // Each of these counts from the next time that it is drawn.
    void playCrudely(std::optional<CrudePlan> crude) { mCrude = crude; }
    void followDesigner(bool follows) { mFollowsDesigner = follows; }
    /// It stands in place of the designer's plans.
    void assign(BodyId body, FormationOrder order) { mAssigned[body] = order; }
    /// Gives each formation the first of the designer's plans that applies. Returns whether any has a new one.
    bool readOrders(const Situation &now);
    FormationOrder orderOf(BodyId body) const { return mOrders[body]; }
    /// Until it is next drawn. `Free` gives the units back the tasks that it had for them.
    void tryPosture(const Situation &now, BodyId body, Posture posture);

    const Task &task(UnitId unit) const { return mTasks[unit]; }
    const Distances &toEnemy(UnitId unit) const { return mToEnemy[mClasses[unit]]; }
    /// What its own losses weigh against the enemy's.
    float careOf(UnitId unit) const { return mCare * mTasks[unit].care; }
    /// What a whole move towards its task is worth.
    float drive() const { return mDrive; }
    float driveOf(UnitId unit) const { return mDrive * mTasks[unit].haste; }
    /// What speaks against a move into contact.
    float restraint() const { return mIsAhead ? mWeights.restraint : 0; }
    /// To be taken; if not, it is to be kept.
    bool isWanted(GoalId goal) const { return mFronts[goal].isWanted; }
    /// How near the enemy is to the goal: 1 if he can be there at once, and 0 if never.
    float peril(GoalId goal) const { return mFronts[goal].peril; }

    /// How far the unit would be from doing its task there, in movement points.
    class Course;

private:
    /// How things stand at a goal.
    struct Front {
        bool isWanted = false; ///< To be taken; if not, to be kept.
        float peril = 0;
        float enemies = 0; ///< The power of those for whom it is the nearest.
        float friends = 0; ///< Of those sent so far.
    };

    /// In turns.
    struct Journey {
        GoalId goal;
        float time = 0;
    };
    /// To the nearest goals that a unit can reach, the nearest first.
    using Journeys = SmallList<Journey, 8>;

    // plan.cpp
    /// Large if it never gets there.
    float timeTo(GoalId goal, UnitId unit) const;
    float timeToNearest(UnitId unit) const;
    /// Before the battle ends.
    bool isInReach(GoalId goal, float time) const;
    /// Of its front, as the special rules have it now.
    float speedOf(UnitId unit) const
    {
        return mWeights.pace * float(std::max(1, mMovements[unit]) * mMoves * mGoals.routes().partsOfPoint());
    }
    void setTemper(const Situation &now, float boldness);
    void measureTimes(const Situation &now);
    bool counts(GoalId goal, UnitId unit) const;
    void findEnemy(const Situation &now);
    void readFronts(const Situation &now);
    int runnersWanted(const Situation &now, GoalId goal, int freeUnits) const;
    void sendRunners(const Situation &now, std::vector<UnitId> &free);
    Task taskFor(const Situation &now, UnitId unit);
    Task runningTo(GoalId goal, UnitId unit) const;

    // orders.cpp
    bool applies(const Situation &now, int row);
    FormationOrder orderFor(const Situation &now, BodyId body);
    Task taskUnder(const Situation &now, UnitId unit, FormationOrder order) const;
    Task taskUnder(UnitId unit, CrudePlan crude);

    const ScenarioGoals &mGoals;
    const Field &mField;
    const ByUnit<UnitTraits> &mTraits;
    const PlanWeights &mWeights;
    SideId mSide;
    int mMoves = 1;
    std::optional<CrudePlan> mCrude;
    bool mFollowsDesigner = false;
    std::vector<bool> mHasEnded; ///< For each of his plans.
    ById<BodyId, FormationOrder> mOrders;
    std::map<BodyId, FormationOrder> mAssigned;
    ByUnit<HexId> mStations; ///< Where each stood when its order was given.

    bool mIsDrawn = false;

    bool mIsAhead = false;
    float mTurnsLeft = 0;
    float mCare = 1;
    float mDrive = 1;
    ByUnit<Task> mTasks;
    ByUnit<Task> mDrawnTasks;
    ByUnit<int> mMovements;
    ById<GoalId, Front> mFronts;
    ByUnit<Journeys> mJourneys;
    ById<BodyId, GoalId> mAims; ///< Of the last of its units to be given one.
    ById<CostClass, Distances> mToEnemy;
    ByUnit<CostClass> mClasses; ///< A leader only has to keep near his troops, and so goes by their ways.
    int mTurnMeasured = 0;
    std::optional<std::vector<HexId>> mEnemyHexes; ///< That those were measured from.
};

class Plan::Course {
public:
    Course(const Plan &plan, UnitId unit);

    float from(HexId hex) const
    {
        const float toEnemy = mToEnemy[hex];
        const float toGoal = mToGoal[hex];
        switch (mRole) {
        case Task::Role::Seek:
            return toEnemy;
        case Task::Role::Stand:
            return mWeights.standPull * std::max(0.0F, toEnemy - mPost);
        case Task::Role::Take:
            // While the enemy is in the way, a line closes with him and does not crowd towards one hex.
            return toGoal + mSpread * std::min(0.0F, toEnemy - toGoal);
        case Task::Role::Run:
            return toGoal > 0 ? toGoal + mPost : 0;
        case Task::Role::Guard:
            return std::max(0.0F, toGoal - mPost) +
                   mWeights.guardAside * std::max(0.0F, toGoal + toEnemy - mWidth) + mWeights.guardPull * toEnemy;
        case Task::Role::Flee:
            return std::max(0.0F, mPost - toEnemy);
        case Task::Role::Hold:
        case Task::Role::Sit:
            break;
        }
        return mStation ? mPost * float(mField.distance(hex, mStation)) : toGoal;
    }

private:
    const Field &mField;
    const PlanWeights &mWeights;
    Task::Role mRole;
    HexId mStation;
    const Distances &mToEnemy;
    const Distances &mToGoal;
    /// The furthest that it should be from the goal or, without one, how far from the enemy. With a station, a
    /// step. For a runner, what a near miss costs.
    float mPost = 0;
    float mWidth = 0; ///< The longest way from the enemy to the goal that is worth barring.
    float mSpread = 0;
};
} // namespace hexmuster
