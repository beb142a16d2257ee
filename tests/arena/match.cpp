#include "arena/match.h"

#include <cmath>

namespace hexmuster::test {
void MatchScore::add(const PairResult &pair)
{
    ++mPairs;
    mSum += pair.score;
    mSquares += pair.score * pair.score;
    mMargins += pair.margin;
    for (const int contestant : {0, 1})
        mSeconds.at(contestant) += pair.seconds.at(contestant);
}

double MatchScore::variance() const
{
    // A few like results are no proof that all will be.
    constexpr double ofOnePair = 0.125;
    return (mSquares - mSum * score() + ofOnePair) / mPairs;
}

double MatchScore::error() const
{
    return 1.96 * std::sqrt(variance() / mPairs);
}

std::optional<bool> MatchScore::favours(double base, double better) const
{
    const double evidence = mPairs * (better - base) * (2 * score() - base - better) / (2 * variance());
    const double bound = std::log(0.95 / 0.05);
    return qAbs(evidence) < bound ? std::nullopt : std::optional(evidence > 0);
}

MatchScore playMatch(const Battles &battles, const Contestant &first, const Contestant &second,
                     const MatchSettings &settings)
{
    MatchScore total;
    const int together = settings.claim ? 1 : settings.rounds;
    for (int round = 0; round < settings.rounds; round += together) {
        std::vector<PairResult> results(battles.size() * together);
        inParallel(int(battles.size()), [&](int index) {
            Pairings pairings(*battles[index], first, second, settings.timing);
            for (int each = 0; each < together; ++each)
                results[index * together + each] =
                    pairings.play(settings.seed + (round + each) * battles.size() + index);
        });
        for (const PairResult &result : results)
            total.add(result);
        if (settings.claim && total.favours(0.5, *settings.claim))
            break;
    }
    return total;
}
} // namespace hexmuster::test
