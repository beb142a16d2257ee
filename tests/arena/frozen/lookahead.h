#pragma once
#include "arena/frozen/adviser.h"

namespace hexmuster::frozen {
/// Tries the adviser's best few choices out: it plays on from each with imagined dice, with the adviser on both
/// sides, until the enemy has answered.
class LookAhead {
public:
    /// `example` is any state of the game.
    LookAhead(Adviser &adviser, const State &example, int budget)
        : mAdviser(adviser), mBudget(budget), mGuess(example.clone()), mTrial(example.clone())
    {
    }

    void begin(std::uint64_t seed) { mStream = seed; }
    /// Among the decision's choices.
    std::size_t best(const State &now);

private:
    struct Candidate {
        std::size_t choice = 0;
        Rating rating;
        float total = 0; ///< Of its trials.
    };

    std::vector<Candidate> candidates(const State &now);
    /// How well the side that decides stands afterwards.
    float tryOut(const Candidate &candidate);

    Adviser &mAdviser;
    int mBudget; ///< The positions that it looks at for one choice.
    std::uint64_t mStream = 0;
    int mPositionsSeen = 0;
    std::unique_ptr<State> mGuess; ///< The real state, with guesses for what the player cannot see.
    std::unique_ptr<State> mTrial;
};
} // namespace hexmuster::frozen
