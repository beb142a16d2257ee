#include "arena/frozen/adviser.h"

namespace hexmuster::frozen {
namespace {
/// Enough to vary the play among choices that are about as good.
constexpr float largestWhim = 0.02F;
constexpr float withdrawnShare = 0.25F;
constexpr float largestPower = 6;

float fractionFrom(std::uint64_t &stream)
{
    constexpr int steps = 1 << 16;
    return float(drawBelow(stream, steps)) / steps;
}

float averagePowerOf(const Field &field, const ByUnit<UnitTraits> &traits)
{
    float total = 0;
    int count = 0;
    for (const UnitId unit : field.units()) {
        if (field.profile(unit).entry && !field.profile(unit).isLeader) {
            total += traits[unit].power.front;
            ++count;
        }
    }
    return total > 0 ? total / float(count) : 1;
}

ByUnit<UnitTraits> scaled(const Field &field, ByUnit<UnitTraits> traits, float average)
{
    for (const UnitId unit : field.units()) {
        UnitTraits &each = traits[unit];
        each.power = {each.power.front / average, each.power.back / average};
        each.worth =
            field.profile(unit).isLeader ? 0.7F : 0.6F + 0.4F * std::clamp(each.power.front, 0.0F, largestPower);
    }
    return traits;
}

ByUnit<Influence::Mark> marksOf(const ScenarioGoals &goals, const ByUnit<UnitTraits> &traits)
{
    ByUnit<Influence::Mark> marks;
    for (const UnitId unit : traits.ids()) {
        const auto weightOf = [](float power) {
            return int(std::lround(std::clamp(power, 0.0F, largestPower) * Influence::unitWeight));
        };
        const auto reachOf = [&](int movement) {
            const int hexes = std::max(0, movement) * goals.routes().partsOfPoint() / goals.routes().stride(unit);
            return std::clamp(traits[unit].closesIn ? hexes + 1 : traits[unit].range, 2, Influence::longestReach);
        };
        const Faces movement = goals.field().profile(unit).movement.faces();
        marks.append({{weightOf(traits[unit].power.front), weightOf(traits[unit].power.back)},
                      {reachOf(movement.front), reachOf(movement.back)}});
    }
    return marks;
}
} // namespace

Adviser::Adviser(const ScenarioGoals &scenarioGoals, ByUnit<UnitTraits> traits, const Style &style)
    : goals(scenarioGoals), field(scenarioGoals.field()), mStyle(style),
      mAveragePower(averagePowerOf(field, traits)), mTraits(scaled(field, std::move(traits), mAveragePower)),
      mInfluence(field, marksOf(goals, mTraits)), mShelters(field.hexCount())
{
    for (const SideId side : bothSides)
        mPlans.emplace_back(goals, mTraits, side, style.moves);
}

void Adviser::begin(std::uint64_t seed)
{
    mWhims = seed;
    mBoldness = 0.9F + 0.2F * fractionFrom(mWhims);
    mAges = {};
    forgetBattle();
}

void Adviser::prepare(const State &now, SideId side)
{
    if (const int epoch = epochOf(now); mAges[side].epoch != epoch) {
        mPlans[side.index()].draw(now, mBoldness);
        mAges[side] = {true, epoch};
    }
    // A player who chooses the enemy's retreats needs some idea of its plan before that side has moved.
    if (!std::exchange(mAges[enemyOf(side)].isDrawn, true))
        mPlans[enemyOf(side).index()].draw(now, mBoldness);
}

const std::vector<Rating> &Adviser::rate(const State &now)
{
    lookAt(now);
    const std::vector<Choice> &choices = decision().choices;
    mRatings.assign(choices.size(), {});
    if (!rateSpecialChoices())
        rateChoices();

    // A whim depends only on what is chosen, so two lines of play that are compared have the same.
    const std::uint64_t occasion =
        mWhims + (std::uint64_t(now.turn()) << 48) + (std::uint64_t(decision().unit.index() + 1) << 32);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Choice &choice = choices[i];
        std::uint64_t stream = occasion + (std::uint64_t(choice.unit.index() + 1) << 18) +
                               std::uint64_t(choice.hex.index() + 1 + choice.number.value_or(0));
        mRatings[i].score = choice.verb->isProse
                                ? 2 * ruledOut
                                : std::max(ruledOut, mRatings[i].score) + largestWhim * fractionFrom(stream);
    }
    return mRatings;
}

/// The order in which units move matters little, and so does a facing with no enemy at hand.
bool Adviser::isWorthTrying(const State &now, const Choice &favourite) const
{
    return favourite.is(verbs::face) ? now.isBesideEnemy(now.decision().side, now.decision().hex)
                                     : !favourite.is(verbs::select);
}

Stances Adviser::stackWith(const Stance &stance) const
{
    Stances stances{stance};
    for (const UnitId unit : state().combatUnitsIn(stance.hex)) {
        if (unit != stance.unit)
            stances.append(state().stanceOf(unit));
    }
    return stances;
}

float Adviser::prizeAt(SideId side, HexId hex) const
{
    const GoalId id = goals.goalAt(hex);
    if (!id)
        return 0;
    const Goal &goal = goals[id];
    const SideId holder = state().position().hexes[hex].holder;
    const bool isGained = holder == enemyOf(side) || (!holder && goal.worth[side] > 0);
    // Until the end, what is taken can be taken back.
    const bool isDecisive = state().turn() >= field.turns() || goal.endsBattle;
    const float peril = plan(side).peril(id);
    return std::min(goal.stake(), 5.0F) * (isDecisive ? 0.8F : 0.25F) * (isGained ? 1 : peril * peril * 0.6F);
}

Rating Adviser::ratingOf(const Expectation &expected, HexId target) const
{
    return {expected.harm - plan().care() * expected.cost +
                expected.dislodges * (prizeAt(decision().side, target) + 0.1F * plan().drive()),
            expected.harm - expected.cost};
}

float Adviser::balance(const Position &position, SideId side) const
{
    float total = 0;
    for (const UnitId unit : field.units()) {
        const Piece &piece = position.pieces[unit];
        float left = traits(unit).worth;
        if (piece.where == Where::Eliminated)
            left = -goals.bounty(unit);
        else if (piece.isWithdrawn())
            left *= withdrawnShare;
        else if (field.isFlipped(piece.status))
            left *= mStyle.flipped;
        total += field.profile(unit).side == side ? left : -left;
    }
    return total;
}

float Adviser::ground(const Position &position, SideId side) const
{
    float total = 0;
    for (const Goal &goal : goals.all()) {
        const SideId holder = goal.row ? goal.row->side : position.hexes[goal.hexes.front()].holder;
        const int count = goal.row ? VictoryJudge(field, position).count(*goal.row) : 1;
        total += goal.worth[holder] * float(holder == side ? count : -count);
    }
    return total;
}
} // namespace hexmuster::frozen
