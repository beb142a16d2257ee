#include "arena/frozen/lookahead.h"

#include <climits>

namespace hexmuster::frozen {
namespace {
constexpr std::size_t mostCandidates = 9;
/// A choice that the adviser rates so much below its best is not worth a trial.
constexpr float widestMargin = 0.7F;
/// How far the adviser's own rating counts beside the trials.
constexpr float trust = 0.28F;
/// How far the attacks of a trial count as they were expected to go, and not as its dice fell.
constexpr float expectedShare = 0.4F;
constexpr float worthOfWinning = 3;
constexpr float groundShare = 0.4F;
constexpr int longestTrial = 300;
/// A few trials are mostly luck, so they count as if there had been so many more that showed nothing.
constexpr float doubt = 2;
} // namespace

std::vector<LookAhead::Candidate> LookAhead::candidates(const State &now)
{
    const std::vector<Rating> &ratings = mAdviser.rate(now);
    const std::size_t favourite = bestRated(ratings);
    if (!mAdviser.isWorthTrying(now, now.decision().choices[favourite]))
        return {{favourite}};

    std::vector<Candidate> all;
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        if (ratings[i].score >= ratings[favourite].score - widestMargin)
            all.push_back({i, ratings[i]});
    }
    std::ranges::stable_sort(all, std::greater(), [](const Candidate &each) { return each.rating.score; });
    all.resize(std::min(all.size(), mostCandidates));
    return all;
}

float LookAhead::tryOut(const Candidate &candidate)
{
    const SideId side = mGuess->decision().side;
    State &trial = *mTrial;
    trial.assign(*mGuess);

    // The dice go with the choice that calls for them, so an attack that two trials share has the same luck in
    // both.
    const auto play = [&](Choice choice) {
        const Decision &decision = trial.decision();
        std::uint64_t stream = mGuess->cup().stream;
        for (const int part :
             {trial.turn(), trial.position().phase, mAdviser.stageOf(trial), decision.side.index(),
              decision.unit.index(), decision.hex.index(), choice.unit.index(), choice.hex.index()})
            stream = stream * 0x9e3779b97f4a7c15 + std::uint64_t(part);
        trial.cup().stream = stream;
        trial.proceed(choice);
    };
    play(mGuess->decision().choices[candidate.choice]);

    // In a large battle the budget ends a trial before the enemy's answer does.
    float expected = candidate.rating.gain;
    int length = 1;
    for (; !trial.isOver() && !mAdviser.hasSeenEnough(*mGuess, trial) && length < longestTrial; ++length) {
        const std::vector<Rating> &ratings = mAdviser.rate(trial);
        const std::size_t choice = bestRated(ratings);
        expected += trial.decision().side == side ? ratings[choice].gain : -ratings[choice].gain;
        play(trial.decision().choices[choice]);
    }
    mPositionsSeen += length;

    const Position &end = trial.position();
    const float lateness = float(end.turn) / float(trial.field().turns());
    float score = expectedShare * expected + (1 - expectedShare) * mAdviser.balance(end, side) +
                  groundShare * lateness * mAdviser.ground(end, side);
    if (end.winner)
        score += end.winner == side ? worthOfWinning : -worthOfWinning;
    return score;
}

std::size_t LookAhead::best(const State &now)
{
    const SideId side = now.decision().side;
    std::vector<Candidate> rivals = candidates(now);
    mAdviser.prepare(now, enemyOf(side));
    mPositionsSeen = 0;

    constexpr int mostRounds = 40;
    for (int round = 1; rivals.size() > 1; ++round) {
        // All candidates of a round meet the same dice and the same guess.
        mGuess->assign(now);
        const std::uint64_t dice = std::uint64_t(drawBelow(mStream, INT_MAX)) << 20;
        mGuess->cup() = {.stream = dice, .draws = ~dice};
        mGuess->guessSecrets(side, mStream);

        for (Candidate &rival : rivals)
            rival.total += tryOut(rival);
        std::ranges::stable_sort(rivals, std::greater(), [&](const Candidate &each) {
            return each.total / (float(round) + doubt) + trust * each.rating.score;
        });
        if (mPositionsSeen >= mBudget || round == mostRounds)
            break;
        if (3 * mPositionsSeen >= mBudget)
            rivals.resize(std::max<std::size_t>(2, (rivals.size() + 1) / 2));
    }
    return rivals.front().choice;
}
} // namespace hexmuster::frozen
