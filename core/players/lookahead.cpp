#include "players/lookahead.h"

namespace hexmuster {

namespace {
constexpr size_t mostCandidates = 9;
/// A choice that the adviser rates so much below its best is not worth a trial.
constexpr float widestMargin = 0.7F;
/// How far the adviser's own rating counts beside the trials.
constexpr float trust = 0.28F;
/// How far the attacks of a trial count as they were expected to go, and not as its dice fell.
constexpr float expectation = 0.4F;
constexpr float worthOfWinning = 3;
constexpr float groundShare = 0.4F;
constexpr int longestTrial = 300;
/// A few trials are mostly luck, so they count as if there had been so many more that showed nothing.
constexpr float doubt = 2;
} // namespace

std::vector<LookAhead::Candidate> LookAhead::candidates(const Battle &battle)
{
    const std::vector<Rating> &ratings = mAdviser.rate(battle);
    const size_t favourite = bestRated(ratings);
    if (!mAdviser.isWorthTrying(battle, battle.decision().choices[favourite]))
        return {{favourite}};
    std::vector<Candidate> all;
    for (size_t i = 0; i < ratings.size(); ++i) {
        if (ratings[i].score >= ratings[favourite].score - widestMargin)
            all.push_back({i, ratings[i]});
    }
    std::ranges::stable_sort(all, std::greater(), [](const Candidate &each) { return each.rating.score; });
    all.resize(qMin(all.size(), mostCandidates));
    return all;
}

float LookAhead::tryOut(const Battle &battle, const Candidate &candidate)
{
    const int side = battle.decision().side;
    Battle &trial = mTrial ? *mTrial : mTrial.emplace(battle);
    trial.imagine(battle, mGuess);
    // The dice go with the choice that calls for them, so an attack that two trials share has the same luck in
    // both.
    const auto play = [&](Choice choice) {
        const Decision &decision = trial.decision();
        quint64 stream = mGuess.dice;
        for (const int part : {trial.position().turn, trial.position().phase, mAdviser.stageOf(trial.position()),
                               decision.side, decision.unit, decision.hex, choice.unit, choice.hex})
            stream = stream * 0x9e3779b97f4a7c15 + quint64(part);
        trial.imagineDice(stream);
        trial.apply(choice);
    };
    play(battle.decision().choices[candidate.choice]);
    float expected = candidate.rating.gain;
    // In a large battle the budget ends a trial before the enemy's answer does.
    int length = 1;
    for (; !trial.isOver() && !mAdviser.hasSeenEnough(mGuess, trial.position()) && length < longestTrial;
         ++length) {
        const std::vector<Rating> &ratings = mAdviser.rate(trial);
        const size_t choice = bestRated(ratings);
        expected += trial.decision().side == side ? ratings[choice].gain : -ratings[choice].gain;
        play(trial.decision().choices[choice]);
    }
    mPositionsSeen += length;
    const Position &end = trial.position();
    const float lateness = float(end.turn) / float(battle.field().turns());
    const float verdict = end.winner == none ? 0 : end.winner == side ? worthOfWinning : -worthOfWinning;
    return expectation * expected + (1 - expectation) * mAdviser.balance(end, side) +
           groundShare * lateness * mAdviser.ground(end, side) + verdict;
}

size_t LookAhead::best(const Battle &battle)
{
    const int side = battle.decision().side;
    std::vector<Candidate> rivals = candidates(battle);
    mAdviser.prepare(battle.position(), 1 - side);
    mPositionsSeen = 0;
    constexpr int mostRounds = 40;
    for (int round = 1; rivals.size() > 1; ++round) {
        // All candidates of a round meet the same dice and the same guess.
        mGuess = battle.position();
        mGuess.dice = quint64(drawBelow(mStream, INT_MAX)) << 20;
        mAdviser.disguise(mGuess, side, mStream);
        for (Candidate &rival : rivals)
            rival.total += tryOut(battle, rival);
        std::ranges::stable_sort(rivals, std::greater(), [&](const Candidate &each) {
            return each.total / (float(round) + doubt) + trust * each.rating.score;
        });
        if (mPositionsSeen >= budget || round == mostRounds)
            break;
        if (3 * mPositionsSeen >= budget)
            rivals.resize(qMax<size_t>(2, (rivals.size() + 1) / 2));
    }
    return rivals.front().choice;
}

} // namespace hexmuster
