#pragma once

#include "players/adviser.h"

namespace hexmuster {

/// Tries the adviser's best few choices out: it plays on from each with imagined dice, with the adviser on both
/// sides, until the enemy has answered.
class LookAhead {
public:
    /// The positions that it looks at for one choice. It counts these and not the time, so that it is repeatable.
    static constexpr int budget = 1200;

    explicit LookAhead(Adviser &adviser) : mAdviser(adviser) {}

    void begin(quint64 seed) { mStream = seed; }
    /// Among the decision's choices.
    size_t best(const Battle &battle);

private:
    struct Candidate {
        size_t choice = 0;
        Rating rating;
        float total = 0; ///< Of its trials.
    };

    std::vector<Candidate> candidates(const Battle &battle);
    /// How well the side that decides stands afterwards.
    float tryOut(const Battle &battle, const Candidate &candidate);

    Adviser &mAdviser;
    quint64 mStream = 0;
    int mPositionsSeen = 0;
    Position mGuess;
    std::optional<Battle> mTrial;
};

} // namespace hexmuster
