#include "players/player.h"

#include "players/lookahead.h"

namespace hexmuster {

QString labelOf(Skill skill)
{
    return skill == Skill::Random ? Tr::tr("Random") : skill == Skill::Quick ? Tr::tr("Quick") : Tr::tr("Strong");
}

Player::Player(Skill skill, std::shared_ptr<const Aims> aims, quint64 seed) : mAims(std::move(aims))
{
    if (skill != Skill::Random)
        mAdviser = mAims->procedure()->adviser(*mAims);
    if (skill == Skill::Strong)
        mLookAhead = std::make_unique<LookAhead>(*mAdviser);
    begin(seed);
}

Player::Player(Skill skill, const Battle &battle, std::shared_ptr<const Aims> aims)
    : Player(skill, std::move(aims), RandomPlayer::seedOf(battle))
{
}

Player::Player(Player &&) noexcept = default;
Player &Player::operator=(Player &&) noexcept = default;
Player::~Player() = default;

void Player::begin(quint64 seed)
{
    mRandom = RandomPlayer(seed);
    if (mAdviser)
        mAdviser->begin(seed * 0xaf251af3b0f025b5 + 2);
    if (mLookAhead)
        mLookAhead->begin(seed * 0xf1357aea2e62a9c5 + 3);
}

Choice Player::choose(const Battle &battle)
{
    const Decision &decision = battle.decision();
    if (decision.purpose)
        return mRandom.roll(decision, {battle.procedure().dice().faces, decision.dice});
    if (!mAdviser)
        return mRandom.choose(decision);
    mAdviser->prepare(battle.position(), decision.side);
    return decision.choices[mLookAhead ? mLookAhead->best(battle) : bestRated(mAdviser->rate(battle))];
}

} // namespace hexmuster
