#pragma once
#include "engine/field/planrules.h"
#include "engine/players/randomplayer.h"
#include "engine/players/tuning.h"

#include <memory>

namespace hexmuster {
class Adviser;
class Field;
class PlanReader;
class ScenarioGoals;
class LookAhead;
class State;

/// From `Sit` on they are the crude plans, in their order.
enum class Skill { Random, Quick, Strong, Sit, Rush, Flee, Raid, Snatch };
inline constexpr std::array crudeSkills{Skill::Sit, Skill::Rush, Skill::Flee, Skill::Raid, Skill::Snatch};

/// Whether a player keeps to the designer's plans.
enum class Plans { Follow, Free };

/// What a person has told the computer to do with some of his units.
struct Assignment {
    std::vector<UnitId> units;
    Posture posture = Posture::Free;
    HexId place; ///< May be none.

    bool operator==(const Assignment &) const = default;
};

/// A computer player. One can play any number of battles on its field, one after another, on one thread.
class Player {
public:
    /// `example` is any state of a battle on that field. The goals and the tuning must outlive it.
    Player(Skill skill, const ScenarioGoals &goals, const Tuning &tuning, const State &example, std::uint64_t seed,
           Plans plans = Plans::Follow);
    Player(Player &&) noexcept;
    Player &operator=(Player &&) noexcept;
    ~Player();

    /// Its play then depends only on the seed and the battle.
    void begin(std::uint64_t seed);
    /// They stand in place of the designer's plans for those units.
    void assign(const std::vector<Assignment> &assignments, const State &now);
    /// What a table leaves in prose it answers with no. Asked for a die, it rolls one.
    Choice choose(const State &now);

private:
    /// A special rule may change the ground, and with it all the ways to the goals.
    void learnGround(const State &now);
    void seedAdvice();

    Skill mSkill;
    Plans mPlans;
    std::uint64_t mSeed = 0;
    const ScenarioGoals *mGoals;
    const Tuning *mTuning;
    std::vector<GroundChange> mGround; ///< The changes that it knows.
    std::vector<Assignment> mAssignments;
    std::shared_ptr<const Field> mChangedField;
    std::unique_ptr<ScenarioGoals> mChangedGoals;
    std::unique_ptr<Adviser> mAdviser;     ///< Null for random play.
    std::unique_ptr<LookAhead> mLookAhead; ///< Only for strong play.
    RandomPlayer mRandom{0};
};
} // namespace hexmuster
