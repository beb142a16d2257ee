#include "engine/players/adviser.h"

namespace hexmuster {
namespace {
/// Enough to vary the play among choices that are about as good.
constexpr float largestWhim = 0.02F;
constexpr float widestTemper = 0.1F;

float fractionFrom(std::uint64_t &stream)
{
    constexpr int steps = 1 << 16;
    return float(drawBelow(stream, steps)) / steps;
}
} // namespace

Adviser::Adviser(std::unique_ptr<Appraisal> appraisal)
    : goals(appraisal->goals), field(appraisal->field), placement(*appraisal), assaults(*appraisal, placement),
      mAppraisal(std::move(appraisal))
{
}

void Adviser::begin(std::uint64_t seed)
{
    mWhims = seed;
    mBoldness = 1 + widestTemper * (2 * fractionFrom(mWhims) - 1);
    mSeen = {};
    mEpochs = {};
    assaults.forgetUrges();
    for (const SideId side : bothSides)
        mAppraisal->plan(side).forget();
}

void Adviser::lookAt(const State &now)
{
    mAppraisal->lookAt(now);
    const SideId side = now.decision().side;
    const Moment before = std::exchange(mSeen, {now.turn(), now.activations(), side});
    if (before == mSeen)
        return;
    placement.survey(side);
    mAppraisal->readClock();
    placement.forgetInroads();
    if (before.turn != mSeen.turn || before.activation != mSeen.activation) {
        mHasPlannedMoves = false;
        assaults.clear();
        forgetActivation();
    }
    if (before.turn != mSeen.turn)
        forgetTurn();
    if (mIsSearching)
        return;
    const bool hasNewOrders = heedsOrders(now) && mAppraisal->plan(side).readOrders(now);
    if (const int epoch = epochOf(now); std::exchange(mEpochs[side], epoch) != epoch || hasNewOrders)
        mAppraisal->plan(side).draw(now, mBoldness);
}

Adviser::Prospects Adviser::beginSearch(const State &now)
{
    // In hexes, beyond a move.
    constexpr int nearWithin = 6;
    lookAt(now);
    const SideId side = decision().side;
    mAppraisal->plan(enemyOf(side)).readOrders(now);
    mAppraisal->plan(enemyOf(side)).draw(now, 1);
    mIsSearching = true;

    Prospects prospects;
    for (const Choice &choice : decision().choices) {
        const UnitId unit = choice.unit ? choice.unit : decision().unit;
        if (!unit || !now.isOnMap(unit) ||
            float(mAppraisal->hexesToEnemy(unit)) >
                nearWithin + mAppraisal->moveOf(unit) / float(goals.routes().stride(unit)))
            continue;
        prospects.isNearEnemy = true;
        const BodyId body = goals.bodyIdOf(unit);
        if (choice.is(verbs::select) && body && plan().orderOf(body).posture == Posture::Free &&
            std::ranges::count(prospects.bodies, body) == 0)
            prospects.bodies.push_back(body);
    }
    for (const BodyId body : goals.bodies().ids())
        mAppraisal->plan(side).tryPosture(now, body, Posture::Free);
    assaults.forgetUrges();
    advise(now);
    prospects.targets = assaults.targets();
    return prospects;
}

void Adviser::endSearch()
{
    mIsSearching = false;
    mMoving = Movers::All;
    restart();
}

const std::vector<Option> &Adviser::advise(const State &now)
{
    lookAt(now);
    mOptions.clear();
    if (!rateSpecialChoices())
        rateChoices();
    // Any answer will do.
    if (mOptions.empty())
        take([](const Choice &choice) { return !choice.verb->isProse; });
    return mOptions;
}

const Option &Adviser::choose(const State &now)
{
    return *std::ranges::max_element(advise(now), {}, &Option::score);
}

/// A whim depends only on what is chosen, so two lines of play that are compared have the same.
float Adviser::whimFor(UnitId unit, HexId hex) const
{
    std::uint64_t stream = mWhims + (std::uint64_t(state().turn()) << 48) +
                           (std::uint64_t(unit.index() + 1) << 32) + std::uint64_t(hex.index() + 1);
    return largestWhim * fractionFrom(stream);
}

bool Adviser::rateSpecialChoices()
{
    const Question *question = decision().question;
    if (question == &questions::setUp || question == &questions::arrival || question == &questions::ruleRetreat) {
        rateWays();
        return true;
    }
    if (!decision().ruleRow)
        return false;
    const RuleRow &row = field.specialRules().rows[decision().ruleRow];
    const RuleWorth worth(*mAppraisal);
    if (question == &questions::rulePick)
        rateEach([&](const Choice &choice) {
            return choice.unit ? worth.ofChoosing(row, row.groupOf[choice.unit]) : 0;
        });
    else
        rateYes(worth.ofChoosing(row, decision().ruleGroup));
    return true;
}
} // namespace hexmuster
