#include "players/adviser.h"

namespace hexmuster {

namespace {
/// Enough to vary the play among choices that are about as good.
constexpr float largestWhim = 0.02F;
constexpr float withdrawnShare = 0.25F;

float fractionFrom(quint64 &stream)
{
    constexpr int steps = 1 << 16;
    return float(drawBelow(stream, steps)) / steps;
}

float averagePowerOf(const Battlefield &field, const std::vector<Traits> &traits)
{
    float total = 0;
    int count = 0;
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        if (field.profile(unit).isPlaced && !field.profile(unit).isLeader) {
            total += traits[unit].power[0];
            ++count;
        }
    }
    return total > 0 ? total / float(count) : 1;
}

constexpr float largestPower = 6;

std::vector<Traits> scaled(const Battlefield &field, std::vector<Traits> traits, float average)
{
    for (int unit = 0; Traits & each : traits) {
        each.power = {each.power[0] / average, each.power[1] / average};
        each.worth =
            field.profile(unit++).isLeader ? 0.7F : 0.6F + 0.4F * qBound(0.0F, each.power[0], largestPower);
    }
    return traits;
}

std::vector<std::array<Influence::Mark, 2>> marksOf(const Aims &aims, const std::vector<Traits> &traits)
{
    std::vector<std::array<Influence::Mark, 2>> marks(traits.size());
    for (int unit = 0; unit < int(traits.size()); ++unit) {
        for (const int face : {0, 1}) {
            const int hexes = qMax(0, aims.field().profile(unit).movement.at(face)) / aims.routes().stride(unit);
            marks[unit].at(face) = {
                qRound(qBound(0.0F, traits[unit].power.at(face), largestPower) * Influence::unitWeight),
                qBound(2, traits[unit].closesIn ? hexes + 1 : traits[unit].range, Influence::longestReach)};
        }
    }
    return marks;
}
} // namespace

Adviser::Adviser(const Aims &scenarioAims, std::vector<Traits> traits, const Style &style)
    : aims(scenarioAims), field(scenarioAims.field()), mStyle(style), mAveragePower(averagePowerOf(field, traits)),
      mTraits(scaled(field, std::move(traits), mAveragePower)), mInfluence(field, marksOf(aims, mTraits)),
      mShelters(size_t(field.hexCount()) * 6)
{
    for (const int side : {0, 1})
        mPlans.emplace_back(aims, mTraits, side, style.moves);
}

void Adviser::begin(quint64 seed)
{
    mWhims = seed;
    mBoldness = 0.9F + 0.2F * fractionFrom(mWhims);
    mEpochs = {none, none};
}

void Adviser::prepare(const Position &position, int side)
{
    if (const int epoch = epochOf(position); std::exchange(mEpochs.at(side), epoch) != epoch)
        mPlans[side].draw(position, mBoldness);
    // A player who chooses the enemy's retreats needs some idea of its plan before that side has moved.
    if (constexpr int stale = none - 1; mEpochs.at(1 - side) == none) {
        mPlans[1 - side].draw(position, mBoldness);
        mEpochs.at(1 - side) = stale;
    }
}

const std::vector<Rating> &Adviser::rate(const Battle &battle)
{
    mBattle = &battle;
    const std::vector<Choice> &choices = decision().choices;
    mRatings.assign(choices.size(), {});
    rateChoices();
    // A whim depends only on what is chosen, so two lines of play that are compared have the same.
    const quint64 occasion = mWhims + (quint64(at().turn) << 48) + (quint64(decision().unit + 1) << 32);
    for (size_t i = 0; i < choices.size(); ++i) {
        const Choice &choice = choices[i];
        quint64 stream =
            occasion + (quint64(choice.unit + 1) << 18) + quint64(choice.hex + 1 + choice.number.value_or(0));
        mRatings[i].score = choice.verb->isProse
                                ? 2 * ruledOut
                                : qMax(ruledOut, mRatings[i].score) + largestWhim * fractionFrom(stream);
    }
    return mRatings;
}

bool Adviser::isWorthTrying(const Battle &battle, const Choice &favourite) const
{
    const Decision &asked = battle.decision();
    const auto isEnemy = [&](int hex) {
        return hex != none && battle.position().plots[hex].occupier == 1 - asked.side;
    };
    // The order in which units move matters little, and so does a facing with no enemy at hand.
    return favourite.is(verbs::face) ? std::ranges::any_of(field.around(asked.hex), isEnemy)
                                     : !favourite.is(verbs::select);
}

int Adviser::leaderIn(int hex) const
{
    int unit = at().plots[hex].top;
    while (unit != none && !field.profile(unit).isLeader)
        unit = piece(unit).below;
    return unit;
}

float Adviser::prizeAt(int side, int hex) const
{
    const int index = aims.goalAt(hex);
    if (index == none)
        return 0;
    const Goal &goal = aims.goals()[index];
    const auto holder = at().plots[hex].holder;
    const bool isGained = holder == 1 - side || (holder == none && goal.worth.at(side) > 0);
    // Until the end, what is taken can be taken back.
    const bool isDecisive = at().turn >= field.turns() || goal.endsBattle;
    const float peril = plan(side).peril(index);
    return qMin(goal.stake(), 5.0F) * (isDecisive ? 0.8F : 0.25F) * (isGained ? 1 : peril * peril * 0.6F);
}

Rating Adviser::ratingOf(const Exchange &exchange, int target) const
{
    return {exchange.harm - plan().care() * exchange.cost +
                exchange.dislodges * (prizeAt(decision().side, target) + 0.1F * plan().drive()),
            exchange.harm - exchange.cost};
}

float Adviser::balance(const Position &position, int side) const
{
    float total = 0;
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        const Piece &each = position.pieces[unit];
        const float worth = traits(unit).worth;
        const float left = each.where == Where::Eliminated ? -aims.bounty(unit)
                           : each.where == Where::Withdrawn || each.where == Where::Recovering
                               ? worth * withdrawnShare
                           : field.isFlipped(each.status) ? worth * mStyle.flipped
                                                          : worth;
        total += sideOf(unit) == side ? left : -left;
    }
    return total;
}

float Adviser::ground(const Position &position, int side) const
{
    float total = 0;
    for (const Goal &goal : aims.goals()) {
        const int holder = goal.test ? goal.test->side : position.plots[goal.hexes.front()].holder;
        const int count = goal.test ? aims.procedure()->judge().count(position, *goal.test, false) : 1;
        if (holder != none)
            total += goal.worth.at(holder) * float(holder == side ? count : -count);
    }
    return total;
}

} // namespace hexmuster
