#include "engine/players/player.h"

#include "engine/players/lookahead.h"

namespace hexmuster {
Player::Player(Skill skill, const ScenarioGoals &goals, const State &example, std::uint64_t seed)
    : mSkill(skill), mSeed(seed), mGoals(&goals), mRandom(seed)
{
    if (skill != Skill::Random)
        learnGround(example);
}

void Player::learnGround(const State &now)
{
    mLookAhead.reset();
    mAdviser.reset();
    mChangedGoals = now.changedField() ? std::make_unique<ScenarioGoals>(now.field()) : nullptr;
    mGround = now.position().rules.ground;
    mChangedField = now.changedField();
    mAdviser = now.adviser(mChangedGoals ? *mChangedGoals : *mGoals);
    if (mSkill == Skill::Strong)
        mLookAhead = std::make_unique<LookAhead>(*mAdviser, now);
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
    if (mAdviser)
        mAdviser->begin(mSeed * 0xaf251af3b0f025b5 + 2);
    if (mLookAhead)
        mLookAhead->begin(mSeed * 0xf1357aea2e62a9c5 + 3);
}

Choice Player::choose(const State &now)
{
    const Decision &decision = now.decision();
    if (decision.purpose)
        return mRandom.roll(decision, now.field().dice().faceCount());
    if (!mAdviser)
        return mRandom.choose(decision);
    if (now.position().rules.ground != mGround)
        learnGround(now);
    mAdviser->prepare(now, decision.side);
    return decision.choices[mLookAhead ? mLookAhead->best(now) : bestRated(mAdviser->rate(now))];
}
} // namespace hexmuster
