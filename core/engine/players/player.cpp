#include "engine/players/player.h"

#include "engine/players/lookahead.h"

namespace hexmuster {
Player::Player(Skill skill, const ScenarioGoals &goals, const State &example, std::uint64_t seed)
{
    if (skill != Skill::Random)
        mAdviser = example.adviser(goals);
    if (skill == Skill::Strong)
        mLookAhead = std::make_unique<LookAhead>(*mAdviser, example);
    begin(seed);
}

Player::Player(Player &&) noexcept = default;
Player &Player::operator=(Player &&) noexcept = default;
Player::~Player() = default;

void Player::begin(std::uint64_t seed)
{
    mRandom = RandomPlayer(seed);
    if (mAdviser)
        mAdviser->begin(seed * 0xaf251af3b0f025b5 + 2);
    if (mLookAhead)
        mLookAhead->begin(seed * 0xf1357aea2e62a9c5 + 3);
}

Choice Player::choose(const State &now)
{
    const Decision &decision = now.decision();
    if (decision.purpose)
        return mRandom.roll(decision, now.field().dice().faceCount());
    if (!mAdviser)
        return mRandom.choose(decision);
    mAdviser->prepare(now, decision.side);
    return decision.choices[mLookAhead ? mLookAhead->best(now) : bestRated(mAdviser->rate(now))];
}
} // namespace hexmuster
