#include "engine/players/player.h"

#include "engine/players/lookahead.h"

namespace hexmuster {
Player::Player(Skill skill, const ScenarioGoals &goals, const Tuning &tuning, const State &example,
               std::uint64_t seed, Plans plans)
    : mSkill(skill), mPlans(plans), mSeed(seed), mGoals(&goals), mTuning(&tuning), mRandom(seed)
{
    if (skill != Skill::Random)
        learnGround(example);
}

void Player::learnGround(const State &now)
{
    mLookAhead.reset();
    mAdviser.reset();
    std::vector<HexId> places;
    places.reserve(mAssignments.size());
    for (const Assignment &assignment : mAssignments)
        places.push_back(assignment.place);
    mChangedGoals =
        now.changedField() || !places.empty() ? std::make_unique<ScenarioGoals>(now.field(), places) : nullptr;
    mGround = now.position().rules.ground;
    mChangedField = now.changedField();
    mAdviser = now.adviser(mChangedGoals ? *mChangedGoals : *mGoals, WeightSource(*mTuning));
    if (mSkill == Skill::Strong)
        mLookAhead = std::make_unique<LookAhead>(*mAdviser, now, WeightSource(*mTuning));
    for (const SideId side : bothSides) {
        Plan &plan = mAdviser->appraisal().plan(side);
        plan.followDesigner(mPlans == Plans::Follow);
        if (mSkill >= Skill::Sit)
            plan.playCrudely(CrudePlan(int(mSkill) - int(Skill::Sit)));
    }
    for (const Assignment &assignment : mAssignments) {
        const FormationOrder order{assignment.posture, mChangedGoals->placeOf({assignment.place})};
        for (const UnitId unit : assignment.units) {
            if (!now.isLeader(unit))
                mAdviser->appraisal().plan(now.sideOf(unit)).assign(mChangedGoals->bodyIdOf(unit), order);
        }
    }
    seedAdvice();
}

void Player::assign(const std::vector<Assignment> &assignments, const State &now)
{
    if (std::exchange(mAssignments, assignments) != assignments && mAdviser)
        learnGround(now);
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
    return decision.choices[mLookAhead ? mLookAhead->choose(now) : mAdviser->choose(now).choice];
}
} // namespace hexmuster
