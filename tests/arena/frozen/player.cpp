#include "arena/frozen/player.h"

#include "arena/frozen/dawnadviser.h"
#include "arena/frozen/lookahead.h"
#include "arena/frozen/ownadviser.h"
#include "arena/frozen/seriesadviser.h"

namespace hexmuster::frozen {
namespace {
std::unique_ptr<Adviser> adviserFor(const ScenarioGoals &goals, const State &example)
{
    if (const auto *play = dynamic_cast<const triumph::Play *>(&example))
        return std::make_unique<series::SeriesAdviser>(goals, *play);
    if (const auto *play = dynamic_cast<const custom::Play *>(&example))
        return std::make_unique<own::OwnAdviser>(goals, *play);
    return ancient::adviserFor(goals, static_cast<const dawn::Play &>(example));
}
} // namespace

Player::Player(int budget, const ScenarioGoals &goals, const State &example, std::uint64_t seed)
    : mBudget(budget), mSeed(seed), mGoals(&goals), mRandom(seed)
{

    learnGround(example);
}

void Player::learnGround(const State &now)
{
    mLookAhead.reset();
    mAdviser.reset();
    mChangedGoals = now.changedField() ? std::make_unique<ScenarioGoals>(now.field()) : nullptr;
    mGround = now.position().rules.ground;
    mChangedField = now.changedField();
    mAdviser = adviserFor(mChangedGoals ? *mChangedGoals : *mGoals, now);
    if (mBudget > 0)
        mLookAhead = std::make_unique<LookAhead>(*mAdviser, now, mBudget);
    seedAdvice();
}

Player::Player(Player &&) noexcept = default;
Player &Player::operator=(Player &&) noexcept = default;
Player::~Player() = default;

void Player::begin(std::uint64_t seed)
{
    mSeed = seed;
    mRandom = RandomPlayer(seed);
    seedAdvice();
}

void Player::seedAdvice()
{
    mAdviser->begin(mSeed * 0xaf251af3b0f025b5 + 2);
    if (mLookAhead)
        mLookAhead->begin(mSeed * 0xf1357aea2e62a9c5 + 3);
}

Choice Player::choose(const State &now)
{
    const Decision &decision = now.decision();
    if (decision.purpose)
        return mRandom.roll(decision, now.field().dice().faceCount());

    if (now.position().rules.ground != mGround)
        learnGround(now);
    mAdviser->prepare(now, decision.side);
    return decision.choices[mLookAhead ? mLookAhead->best(now) : bestRated(mAdviser->rate(now))];
}
} // namespace hexmuster::frozen
