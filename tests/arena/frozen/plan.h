#pragma once
#include "arena/frozen/goals.h"
#include "engine/play/situation.h"

namespace hexmuster::frozen {
/// What the players need to know of a unit, whatever its game.
struct UnitTraits {
    /// 1 is an average unit's.
    struct Power {
        float front = 0;
        float back = 0;
    };

    Power power;
    float worth = 1;
    int range = 0;        ///< At which it shoots well; 0 if it does not.
    bool closesIn = true; ///< Guns do not.
};

/// What the special rules leave of the unit's strength, or make of it.
inline float shareOfStrength(const Situation &now, UnitId unit)
{
    const int printed = std::max(1, now.profile(unit).strength);
    return float(now.partsOf(unit, CounterValue::Strength, printed)) / float(printed * partsOfValue);
}

struct Task {
    enum class Role {
        Seek,  ///< The enemy.
        Stand, ///< Where it is, once it is near the enemy.
        Take,  ///< The goal, through whatever is in the way.
        Run,   ///< For the goal, and stay there.
        Guard  ///< Keep between the enemy and the goal.
    };

    Role role = Role::Seek;
    GoalId goal;
};

/// One side's intentions for a while: whether it must attack, and what each unit is for.
class Plan {
public:
    /// `moves` is how often a unit moves in a turn.
    Plan(const ScenarioGoals &goals, const ByUnit<UnitTraits> &traits, SideId side, int moves);

    /// `boldness`, about 1, is the player's temper.
    void draw(const Situation &now, float boldness);

    const Task &task(UnitId unit) const { return mTasks[unit]; }
    const Distances &toEnemy(UnitId unit) const { return mToEnemy[mGoals.routes().classOf(unit)]; }
    /// What its own losses weigh against the enemy's.
    float care() const { return mCare; }
    /// What a whole move towards its task is worth.
    float drive() const { return mDrive; }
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

    /// In turns; large if it never gets there.
    float timeTo(GoalId goal, UnitId unit) const
    {
        return mTimes[std::size_t(unit.index()) * mFronts.size() + goal.index()];
    }
    float timeToNearest(UnitId unit) const;
    /// Of its front, as the special rules have it now; 0 if they hold it back.
    int movementOf(UnitId unit) const { return mMovements[unit]; }
    float speedOf(UnitId unit) const
    {
        return float(std::max(1, movementOf(unit)) * mMoves * mGoals.routes().partsOfPoint());
    }
    void measureTimes(const Situation &now);
    bool counts(GoalId goal, UnitId unit) const;
    void findEnemy(const Situation &now);
    void readFronts(const Situation &now, float turnsLeft);
    int runnersWanted(const Situation &now, GoalId goal, int freeUnits) const;
    void sendRunners(const Situation &now, float turnsLeft, std::vector<UnitId> &free);
    Task taskFor(const Situation &now, UnitId unit, float turnsLeft, bool isAhead);

    const ScenarioGoals &mGoals;
    const Field &mField;
    const ByUnit<UnitTraits> &mTraits;
    SideId mSide;
    int mMoves = 1;
    float mCare = 1;
    float mDrive = 1;
    ByUnit<Task> mTasks;
    ByUnit<int> mMovements;
    ById<GoalId, Front> mFronts;
    std::vector<float> mTimes;
    ById<CostClass, ById<GoalId, const Distances *>> mToGoals; ///< Null until it is needed.
    ById<CostClass, Distances> mToEnemy;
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
            return std::max(0.0F, toEnemy - mPost) / 2;
        case Task::Role::Take:
            // While the enemy is in the way, a line closes with him and does not crowd towards one hex.
            return toGoal + 0.5F * std::min(0.0F, toEnemy - toGoal);
        case Task::Role::Run:
            return toGoal;
        case Task::Role::Guard:
            break;
        }
        return std::max(0.0F, toGoal - mPost) + std::max(0.0F, toGoal + toEnemy - mWidth) / 2 + 0.15F * toEnemy;
    }

private:
    Task::Role mRole;
    const Distances &mToEnemy;
    const Distances &mToGoal;
    float mPost = 0;  ///< The furthest that it should be from the goal or, without one, from the enemy.
    float mWidth = 0; ///< The longest way from the enemy to the goal that is worth barring.
};
} // namespace hexmuster::frozen
