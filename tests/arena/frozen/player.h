#pragma once
#include "engine/play/state.h"
#include "engine/players/randomplayer.h"

#include <memory>

namespace hexmuster::frozen {
class Adviser;
class LookAhead;
class ScenarioGoals;

/// The computer player of Hexmuster 1.1, which later ones are measured against. Nothing in this folder changes,
/// unless the engine's interface does.
class Player {
public:
    /// `example` is any state of a battle on that field. The goals must outlive it. `budget` is the positions
    /// that it looks at for a choice: 0 for `quick`, and 1,200 for `strong`.
    Player(int budget, const ScenarioGoals &goals, const State &example, std::uint64_t seed);
    Player(Player &&) noexcept;
    Player &operator=(Player &&) noexcept;
    ~Player();

    /// Its play then depends only on the seed and the battle.
    void begin(std::uint64_t seed);
    /// What a table leaves in prose it answers with no. Asked for a die, it rolls one.
    Choice choose(const State &now);

private:
    /// A special rule may change the ground, and with it all the ways to the goals.
    void learnGround(const State &now);
    void seedAdvice();

    int mBudget;
    std::uint64_t mSeed = 0;
    const ScenarioGoals *mGoals;
    std::vector<GroundChange> mGround; ///< The changes that it knows.
    std::shared_ptr<const Field> mChangedField;
    std::unique_ptr<ScenarioGoals> mChangedGoals;
    std::unique_ptr<Adviser> mAdviser;
    std::unique_ptr<LookAhead> mLookAhead; ///< Only for strong play.
    RandomPlayer mRandom{0};
};
} // namespace hexmuster::frozen
