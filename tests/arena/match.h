#pragma once
#include "arena/contestant.h"

namespace hexmuster::test {
/// What a number of paired games have shown about the first of two contestants.
class MatchScore {
public:
    void add(const PairResult &pair);

    int pairs() const { return mPairs; }
    double score() const { return mSum / mPairs; }
    /// Half the width of the 95% interval.
    double error() const;
    double margin() const { return mMargins / mPairs; }
    /// For a game.
    double seconds(int contestant) const { return mSeconds.at(contestant) / (2 * mPairs); }
    /// Wald's sequential test, with 5% for either error: true if the score is surely nearer `better` than `base`,
    /// false if surely not, and none while that is open.
    std::optional<bool> favours(double base, double better) const;

private:
    double variance() const;

    int mPairs = 0;
    double mSum = 0;
    double mSquares = 0;
    double mMargins = 0;
    std::array<double, 2> mSeconds{};
};

struct MatchSettings {
    int rounds = 1; ///< In each, every battle is played once from each side.
    quint64 seed = 1;
    Timing timing = Timing::Off;
    /// With this it stops after the first round that tells an even score from that one.
    std::optional<double> claim;
};

MatchScore playMatch(const Battles &battles, const Contestant &first, const Contestant &second,
                     const MatchSettings &settings);
} // namespace hexmuster::test
