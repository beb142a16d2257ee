#include "engine/players/lookahead.h"

#include "engine/base/mixing.h"

#include <climits>
#include <cmath>

namespace hexmuster {
namespace {
constexpr int blockWidth = 3;
constexpr float usualUnits = 60;
constexpr int longestTrial = 20'000;
constexpr std::array posturesTried{Posture::Free, Posture::Attack, Posture::Hold, Posture::Screen};

/// What may be done about the assault on a hex.
enum class Change { None, Drop, Urge, OtherPosts, YetOtherPosts };
constexpr int changeCount = 5;

enum class Topic { Order = 1, Assault, Choice };

/// About normal, with a standard deviation of 1.
float noiseFrom(std::uint64_t &stream)
{
    constexpr int part = 1 << 10;
    const int bits = drawBelow(stream, part * part * part);
    const int sum = bits % part + bits / part % part + bits / part / part;
    return 2 * (float(sum) / part - 1.5F);
}

/// Where a decision tells.
HexId placeOf(const State &now, const Choice &choice)
{
    const Decision &decision = now.decision();
    if (decision.unit)
        return now.placeOf(decision.unit);
    return decision.hex ? decision.hex : choice.unit ? now.placeOf(choice.unit) : choice.hex;
}
} // namespace

LookAhead::LookAhead(Adviser &adviser, const State &example, const WeightSource &weights)
    : mAdviser(adviser), mField(adviser.appraisal().field), mWeights{weights.within("search")},
      mGuess(example.clone()), mTrial(example.clone()),
      mBlockColumns(mField.land().window().last.column / blockWidth + 1),
      mGains(std::size_t(mBlockColumns) * (mField.land().window().last.row / blockWidth + 1)),
      mHasFought(mField.unitCount())
{
}

void LookAhead::begin(std::uint64_t seed)
{
    mStream = seed;
    mLastSearch = {};
    mTrialsDue = 0;
    mRecords.clear();
}

std::size_t LookAhead::blockOf(HexId hex) const
{
    const Hex place = hex ? mField.hexAt(hex) : Hex();
    return std::size_t(place.row / blockWidth) * mBlockColumns + place.column / blockWidth;
}

template <class KeyOf, class PriorOf>
int LookAhead::pick(int count, HexId hex, Mood mood, KeyOf keyOf, PriorOf priorOf)
{
    int best = -1;
    float bestScore = 0;
    Record *bestRecord = nullptr;
    int rivals = 0;
    for (int index = 0; index < count; ++index) {
        const float prior = priorOf(index);
        if (prior < -mWeights.window)
            continue;
        ++rivals;
        Record &record = mRecords[keyOf(index)];
        float score = mWeights.trust * prior + record.total / (record.trials + mWeights.doubt);
        if (mood == Mood::Curious)
            score += mWeights.curiosity * noiseFrom(mStream) / std::sqrt(1 + record.trials / mWeights.doubt);
        if (best < 0 || score > bestScore) {
            best = index;
            bestScore = score;
            bestRecord = &record;
        }
    }
    if (mood == Mood::Curious && rivals > 1)
        mIdeas->push_back({bestRecord, hex});
    return best;
}

const Option &LookAhead::pickOption(const State &now, Mood mood)
{
    const std::vector<Option> &options = mAdviser.advise(now);
    const Option &favourite = *std::ranges::max_element(options, {}, &Option::score);
    if (options.size() == 1 || now.decision().side != mSide)
        return favourite;
    const Decision &decision = now.decision();
    const auto keyOf = [&](int index) {
        const Choice &choice = decision.choices[options[index].choice];
        return mixed(Topic::Choice, std::hash<std::string_view>()(choice.verb->id), decision.unit.index(),
                     decision.hex.index(), choice.unit.index(), choice.hex.index(), choice.number.value_or(0));
    };
    HexId hex = placeOf(now, decision.choices[favourite.choice]);
    for (const Option &option : options)
        hex = hex ? hex : placeOf(now, decision.choices[option.choice]);
    return options[pick(int(options.size()), hex, mood, keyOf,
                        [&](int index) { return options[index].score - favourite.score; })];
}

void LookAhead::direct(const State &now, Mood mood)
{
    Appraisal &judge = mAdviser.appraisal();
    for (const BodyId body : mBodies) {
        const UnitId leading = bestOf(judge.goals.bodies()[body].units, [&](UnitId unit) {
            return now.isOnMap(unit) ? -judge.plan(mSide).toEnemy(unit)[now.hexOf(unit)] : INT_MIN;
        });
        const int index = pick(
            int(posturesTried.size()), now.hexOf(leading), mood,
            [&](int each) { return mixed(Topic::Order, body.index(), each); },
            [&](int each) { return each == 0 ? 0 : -mWeights.orderCost; });
        judge.plan(mSide).tryPosture(now, body, posturesTried.at(index));
    }
    AssaultPlanner &assaults = mAdviser.assaultPlanner();
    assaults.forgetUrges();
    for (const HexId target : mTargets) {
        const auto change = Change(pick(
            changeCount, target, mood, [&](int each) { return mixed(Topic::Assault, target.index(), each); },
            [&](int each) { return each == 0 ? 0 : -mWeights.assaultCost; }));
        if (change == Change::Drop || change == Change::Urge)
            assaults.urge(target, {.bonus = change == Change::Urge ? mWeights.urge : -3 * mWeights.urge});
        else if (change != Change::None)
            assaults.urge(target, {.shuffle = int(change)});
    }
}

void LookAhead::fought(std::span<const UnitId> attackers, std::span<const UnitId> defenders, HexId)
{
    for (const std::span<const UnitId> party : {attackers, defenders}) {
        for (const UnitId unit : party)
            mHasFought[unit] = 1;
    }
}

/// Credits what has become of the units and the goals, and how far the side's own have got with their tasks.
void LookAhead::takeStock()
{
    Appraisal &judge = mAdviser.appraisal();
    const State &start = *mGuess;
    const State &end = *mTrial;
    judge.lookAt(start);
    judge.readClock();
    Plan &plan = judge.plan(mSide);
    for (const BodyId body : mBodies)
        plan.tryPosture(start, body, Posture::Free);
    forEachDifference(start.position().pieces, end.position().pieces, [&](UnitId unit) {
        const Piece &before = start.piece(unit);
        const Piece &after = end.piece(unit);
        if (!before.isOnMap())
            return;
        const bool isOwn = start.sideOf(unit) == mSide;
        // The combats have been counted as they were expected to go.
        const float change = (judge.worthOf(after, unit) - judge.worthOf(before, unit)) *
                             (mHasFought[unit] != 0 ? mWeights.luck : 1);
        credit(after.hex, isOwn ? change : -change);
        if (isOwn && !start.isLeader(unit)) {
            const Plan::Course course(plan, unit);
            credit(before.hex, mWeights.progress * plan.driveOf(unit) *
                                   (course.from(before.hex) - course.from(after.hex)) / judge.moveOf(unit));
        }
    });
    for (const Goal &goal : judge.goals.all()) {
        const HexId hex = goal.hexes.front();
        const SideId before = start.position().hexes[hex].holder;
        const SideId after = end.position().hexes[hex].holder;
        if (goal.kind == Goal::Kind::Hold && before != after)
            credit(hex, mWeights.ground * judge.prizeAt(after, hex) * (after == mSide ? 1.0F : -1.0F));
    }
}

/// Each block gets its own gains and, more and more faintly, those around it.
void LookAhead::spread(std::vector<float> &nearby) const
{
    const int reach = int(mWeights.reach);
    const int rows = int(mGains.size()) / mBlockColumns;
    nearby.assign(mGains.size(), 0);
    for (int block = 0; block < int(mGains.size()); ++block) {
        if (mGains[block] == 0)
            continue;
        const int row = block / mBlockColumns;
        const int column = block % mBlockColumns;
        for (int down = std::max(0, row - reach); down <= std::min(rows - 1, row + reach); ++down) {
            for (int across = std::max(0, column - reach); across <= std::min(mBlockColumns - 1, column + reach);
                 ++across) {
                const bool isRim = std::max(std::abs(down - row), std::abs(across - column)) == reach;
                nearby[down * mBlockColumns + across] += mGains[block] * (isRim ? 0.5F : 1);
            }
        }
    }
}

void LookAhead::tryOut(Outcome &outcome)
{
    State &trial = *mTrial;
    trial.assign(*mGuess);
    outcome.ideas.clear();
    mIdeas = &outcome.ideas;
    std::ranges::fill(mGains, 0.0F);
    std::fill(mHasFought.begin(), mHasFought.end(), 0);
    mAdviser.restart();
    direct(trial, Mood::Curious);

    const Observers observers{this};
    bool isOwnTurn = true;
    for (int length = 0; !trial.isOver() && length < longestTrial && !mAdviser.hasSeenEnough(*mGuess, trial);
         ++length) {
        const Decision &decision = trial.decision();
        isOwnTurn = isOwnTurn && mAdviser.isSameTurn(*mGuess, trial);
        mAdviser.moveOnly(isOwnTurn ? Adviser::Movers::All : mAdviser.moversInAnswer(*mGuess, trial));
        const Option &option = isOwnTurn ? pickOption(trial, Mood::Curious) : mAdviser.choose(trial);
        const Choice choice = decision.choices[option.choice];
        if (option.gain != 0)
            credit(choice.hex ? choice.hex : placeOf(trial, choice),
                   (decision.side == mSide ? 1 - mWeights.luck : mWeights.luck - 1) * option.gain);
        // The dice go with the choice that calls for them, so an attack that two trials share has the same luck in
        // both.
        trial.cup().stream =
            mixed(mGuess->cup().stream, trial.turn(), trial.position().phase, decision.side.index(),
                  decision.unit.index(), decision.hex.index(), choice.unit.index(), choice.hex.index());
        trial.proceed(choice, observers);
    }
    takeStock();
    spread(outcome.nearby);
    const SideId winner = trial.position().winner;
    outcome.everywhere = !winner ? 0 : winner == mSide ? mWeights.winning : -mWeights.winning;
}

void LookAhead::search(const State &now, int groups)
{
    const int groupSize = int(mWeights.group);
    std::vector<Outcome> outcomes(groupSize);
    for (int group = 0; group < groups; ++group) {
        // The trials of a group meet the same dice and the same guess.
        mGuess->assign(now);
        const std::uint64_t dice = std::uint64_t(drawBelow(mStream, INT_MAX)) << 20;
        mGuess->cup() = {.stream = dice, .draws = ~dice, .fate = dice};
        mGuess->guessSecrets(mSide, mStream);
        mAdviser.prepareTrial(*mGuess, mStream);
        for (Outcome &outcome : outcomes)
            tryOut(outcome);

        for (const Outcome &outcome : outcomes) {
            for (const Idea &idea : outcome.ideas) {
                const std::size_t block = blockOf(idea.hex);
                float lead = 0;
                for (const Outcome &other : outcomes)
                    lead += outcome.nearby[block] + outcome.everywhere - other.nearby[block] - other.everywhere;
                idea.record->total += lead / float(groupSize - 1);
                ++idea.record->trials;
            }
        }
    }
}

int LookAhead::choose(const State &now)
{
    const Occasion occasion{now.turn(), now.activations(), now.decision().question};
    const Adviser::Effort effort = occasion == mLastSearch ? Adviser::Effort() : mAdviser.effortAt(now);
    if (effort.share > 0) {
        const bool isNewTurn = std::exchange(mLastSearch, occasion).turn != now.turn();
        if (std::exchange(mSide, now.decision().side) != mSide || isNewTurn || !effort.keepsIdeas)
            mRecords.clear();
        const float ofSize =
            std::pow(usualUnits / std::max(usualUnits / 4, float(mField.unitCount())), mWeights.thinning);
        mTrialsDue += effort.share * mWeights.trials * ofSize;
        const int groups = int(mTrialsDue / mWeights.group);
        mTrialsDue -= float(groups) * mWeights.group;

        const Adviser::Prospects prospects = mAdviser.beginSearch(now);
        mBodies = prospects.bodies;
        mTargets = prospects.targets;
        // Far from the enemy there is nothing to find.
        if (prospects.isNearEnemy)
            search(now, groups);
        mAdviser.endSearch();
        direct(now, Mood::Earnest);
    }
    return pickOption(now, Mood::Earnest).choice;
}
} // namespace hexmuster
