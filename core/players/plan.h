#pragma once

#include "players/aims.h"

namespace hexmuster {

/// What the players need to know of a unit, whatever its game.
struct Traits {
    std::array<float, 2> power{}; ///< On its front and on its back; 1 is an average unit's.
    float worth = 1;
    int range = 0;        ///< At which it shoots well; 0 if it does not.
    bool closesIn = true; ///< Guns do not.
};

struct Task {
    enum class Role {
        Seek,  ///< The enemy.
        Stand, ///< Where it is, once it is near the enemy.
        Take,  ///< The goal, through whatever is in the way.
        Run,   ///< For the goal, and stay there.
        Guard  ///< Keep between the enemy and the goal.
    };

    Role role = Role::Seek;
    int goal = none;
};

/// One side's intentions for a while: whether it must attack, and what each unit is for.
class Plan {
public:
    /// `moves` is how often a unit moves in a turn.
    Plan(const Aims &aims, const std::vector<Traits> &traits, int side, int moves);

    /// `boldness`, about 1, is the player's temper.
    void draw(const Position &position, float boldness);

    const Task &task(int unit) const { return mTasks[unit]; }
    const Distances &toEnemy(int unit) const { return mToEnemy[mAims.field().costClass(unit)]; }
    /// What its own losses weigh against the enemy's.
    float care() const { return mCare; }
    /// What a whole move towards its task is worth.
    float drive() const { return mDrive; }
    /// How near the enemy is to the goal: 1 if he can be there at once, and 0 if never.
    float peril(int goal) const { return mFronts[goal].peril; }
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

    int hexOf(const Position &position, int unit) const;
    /// In turns; large if it never gets there.
    float timeTo(int goal, int unit) const { return mTimes[size_t(unit) * mFronts.size() + goal]; }
    float timeToNearest(int unit) const;
    void measureTimes(const Position &position);
    bool counts(int goal, int unit) const;
    void findEnemy(const Position &position);
    void readFronts(const Position &position, float turnsLeft);
    void sendRunners(const Position &position, float turnsLeft, std::vector<int> &free);
    Task taskFor(const Position &position, int unit, float turnsLeft, bool isAhead);

    const Aims &mAims;
    const std::vector<Traits> &mTraits;
    int mSide = 0;
    int mMoves = 1;
    float mCare = 1;
    float mDrive = 1;
    std::vector<Task> mTasks;
    std::vector<Front> mFronts;
    std::vector<float> mTimes;
    std::vector<const Distances *> mToGoals; ///< By cost class and goal.
    std::vector<Distances> mToEnemy;         ///< By cost class.
};

class Plan::Course {
public:
    Course(const Plan &plan, int unit);

    float from(int hex) const
    {
        const float toEnemy = mToEnemy[hex];
        const float toGoal = mToGoal[hex];
        switch (mRole) {
        case Task::Role::Seek:
            return toEnemy;
        case Task::Role::Stand:
            return qMax(0.0F, toEnemy - mPost) / 2;
        case Task::Role::Take:
            // While the enemy is in the way, a line closes with him and does not crowd towards one hex.
            return toGoal + 0.5F * qMin(0.0F, toEnemy - toGoal);
        case Task::Role::Run:
            return toGoal;
        case Task::Role::Guard:
            break;
        }
        return qMax(0.0F, toGoal - mPost) + qMax(0.0F, toGoal + toEnemy - mWidth) / 2 + 0.15F * toEnemy;
    }

private:
    Task::Role mRole;
    const Distances &mToEnemy;
    const Distances &mToGoal;
    float mPost = 0;  ///< The furthest that it should be from the goal or, without one, from the enemy.
    float mWidth = 0; ///< The longest way from the enemy to the goal that is worth barring.
};

} // namespace hexmuster
