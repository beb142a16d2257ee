#include "arena/frozen/ownadviser.h"

namespace hexmuster::frozen::own {
using namespace custom;

namespace {
ByUnit<UnitTraits> traitsOf(const Play &play)
{
    ByUnit<UnitTraits> all;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        const auto powerOf = [&](StatusId status) {
            return float(2 * counter.attack.in(status) + counter.defense.in(status)) / 3;
        };
        const int range =
            counter.range.in(faceUp) > 1 && counter.attack.in(faceUp) > 0 ? counter.range.in(faceUp) : 0;
        all.append({.power = {powerOf(faceUp), powerOf(faceDown)},
                    .range = range,
                    .closesIn = range == 0 || (counter.defense.in(faceUp) >= counter.attack.in(faceUp) &&
                                               play.charts().mustAttack != MustAttack::Yes)});
    }
    return all;
}

/// The side whose moves or attacks a step chooses among; none for any other step.
SideId phasingSideOf(const steps::Any &step)
{
    if (const auto *moves = std::get_if<steps::ChooseMover>(&step))
        return moves->side;
    const auto *attacks = std::get_if<steps::ChooseAttack>(&step);
    return attacks ? attacks->side : none;
}

} // namespace

OwnAdviser::OwnAdviser(const ScenarioGoals &scenarioGoals, const Play &play)
    : Adviser(scenarioGoals, traitsOf(play),
              {.flipped = 0.55F, .stacking = -0.03F, .mustAttack = play.charts().mustAttack == MustAttack::Yes}),
      mCharts(play.charts())
{
    const int faces = mCharts.dice.faceCount();
    for (int die = 0; die < mCharts.dice.count; ++die) {
        const std::vector<float> before =
            std::exchange(mRollChances, std::vector<float>(mRollChances.size() + faces - 1));
        for (std::size_t total = 0; total < before.size(); ++total) {
            for (int face = 0; face < faces; ++face)
                mRollChances[total + face] += before[total] / float(faces);
        }
    }
}

/// Up to the same side's next move.
bool OwnAdviser::hasSeenEnough(const State &start, const State &now) const
{
    if (now.turn() != start.turn() + 1)
        return now.turn() > start.turn();
    const auto *moves = std::get_if<steps::ChooseMover>(&static_cast<const Play &>(now).askingStep());
    if (!moves)
        return false;
    for (const steps::Any &step : static_cast<const Play &>(start).agenda()) {
        if (const SideId side = phasingSideOf(step))
            return side == moves->side;
    }
    return true;
}

float OwnAdviser::prospectsAt(UnitId unit, HexId hex)
{
    const int range = play().rangeOf(unit);
    const auto isTarget = [&](UnitId enemy) {
        return Range{2, range}.contains(field.distance(hex, state().hexOf(enemy))) &&
               state().sees(unit, hex, state().hexOf(enemy));
    };
    return range > 1 && anyOf(enemiesNear(), isTarget) ? 0.2F * power(unit) : 0;
}

/// The strongest pick their hexes first.
void OwnAdviser::rate(const steps::ChooseToSetUp &)
{
    rateEach([&](const Choice &choice) { return choice.unit ? 1 + power(choice.unit) : 0; });
}

/// The designer's hex is given up only for a better one.
void OwnAdviser::rate(const steps::SetUp &)
{
    rateWays(true, 0.1F);
}

/// An overrun waits until all who could join it have moved.
void OwnAdviser::rate(const steps::ChooseMover &)
{
    constexpr float belowAnyMove = 0.4F;
    rateVoluntaryAttacks();
    for (std::size_t i = 0; i < ratings().size(); ++i) {
        const Choice &choice = decision().choices[i];
        ratings()[i].score =
            choice.is(verbs::select) ? turnToMove(choice.unit) : std::min(belowAnyMove, ratings()[i].score);
    }
}

void OwnAdviser::rate(const steps::Move &)
{
    mAttackPlan.clear();
    rateWays(true);
}

void OwnAdviser::renewAttackPlan(const AttackDuties &duties)
{
    std::erase_if(mAttackPlan, [&](const PlannedAttack &each) { return !duties.isOneCombat(each.attack); });
    if (anyOf(mAttackPlan, [&](const PlannedAttack &each) {
            return play().activity(each.attack.attackers.first()).wasCalledOff;
        }))
        mAttackPlan.clear();
    const std::pair now(state().turn(), state().position().phase);
    if (std::exchange(mPlannedIn, now) == now && !mAttackPlan.empty() && duties.allows(mAttackPlan.front().attack))
        return;
    mAttackPlan = planAttacks(play(), duties, [&](const AttackGroup &attack) {
        return ratingOf(expectationOf(attack), attack.hexes.first()).score;
    });
}

std::vector<AttackGroup> OwnAdviser::proposeAttacks(const State &now)
{
    lookAt(now);
    std::vector<AttackGroup> attacks;
    if (!std::holds_alternative<steps::ChooseAttack>(play().askingStep()))
        return attacks;
    mAttackPlan.clear();
    renewAttackPlan(AttackDuties(play(), decision().side));
    for (const PlannedAttack &each : mAttackPlan)
        attacks.push_back(each.attack);
    return attacks;
}

void OwnAdviser::rateTowards(const AttackGroup &attack)
{
    const std::optional<Choice> next = play().choiceTowards(attack);
    rateEach([&](const Choice &choice) -> Rating {
        if (choice != next)
            return {ruledOut};
        const Expectation expected = choice.is(goVerb) ? expectationOf(attack) : Expectation();
        return {1, expected.harm - expected.cost};
    });
}

void OwnAdviser::rate(const steps::ChooseAttack &step)
{
    if (!hasDuties())
        return rateVoluntaryAttacks();
    renewAttackPlan(AttackDuties(play(), step.side));
    if (mAttackPlan.empty())
        return rateEach([](const Choice &choice) { return choice.unit ? ruledOut : 0; });
    rateTowards(mAttackPlan.front().attack);
}

/// Each target is attacked by the first of the best party for it.
void OwnAdviser::rateVoluntaryAttacks()
{
    const std::vector<Choice> &choices = decision().choices;
    HexList targets;
    for (const Choice &choice : choices) {
        if (choice.is(verbs::attack))
            targets.appendIfNew(choice.hex);
    }
    for (const HexId target : targets) {
        UnitList party;
        for (const Choice &choice : choices) {
            if (choice.hex == target)
                party.append(choice.unit);
        }
        const float score = bestAttack(party, 0, target).score;
        const UnitId leading = play().activity(party.first()).wasCalledOff ? none : party.first();
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (choices[i].hex == target)
                ratings()[i].score = choices[i].unit == leading ? score : ruledOut;
        }
    }
}

void OwnAdviser::rate(const steps::JoinAttack &step)
{
    const UnitList engaged = play().attackersOf(step.side);
    if (hasDuties()) {
        const AttackGroup begun = play().attackInHand(step.side, step.hex);
        const AttackDuties duties(play(), step.side, begun);
        renewAttackPlan(duties);
        const auto continuesIt = [&](const PlannedAttack &each) {
            return allOf(begun.attackers, [&](UnitId unit) { return each.attack.attackers.contains(unit); }) &&
                   allOf(begun.hexes, [&](HexId hex) { return each.attack.hexes.contains(hex); }) &&
                   duties.allows(each.attack);
        };
        const auto planned = std::ranges::find_if(mAttackPlan, continuesIt);
        return rateTowards(planned == mAttackPlan.end() ? duties.completed(begun).value_or(begun)
                                                        : planned->attack);
    }

    UnitList all = engaged;
    for (const Choice &choice : decision().choices) {
        if (choice.is(verbs::join))
            all.append(choice.unit);
    }
    UnitList wanted = all;
    const Rating best = bestAttack(wanted, engaged.size(), step.hex);
    const bool needsMore = wanted.size() > engaged.size();
    const bool needsSome = needsMore && wanted.size() < all.size();

    constexpr float thrift = 0.05F;
    rateEach([&](const Choice &choice) -> Rating {
        if (choice.is(thinkAgainVerb) || choice.is(alsoVerb))
            return {ruledOut};
        if (choice.is(verbs::join))
            return {needsSome && choice.unit == wanted[engaged.size()] ? best.score + thrift : ruledOut};
        if (choice.is(allVerb))
            return attackBy(all, step.hex);
        Rating rating = attackBy(engaged, step.hex);
        rating.score += needsMore ? -thrift : thrift;
        return rating;
    });
}

/// The best odds first, whose advance may cut off the others' retreat.
void OwnAdviser::rate(const steps::ChooseDeclared &step)
{
    rateEach([&](const Choice &choice) {
        return expectationOf(play().declaredAttack(step.side, play().activity(choice.unit).declaredIn)).dislodges;
    });
}

void OwnAdviser::rateFights(const steps::Fight &fight)
{
    constexpr float beyondWhims = 0.03F;
    const AttackGroup attack = play().attackInHand(fight.side, fight.hex);
    rateEach([&](const Choice &choice) {
        const Expectation expected = expectationOf(attack, play().combatOf(fight.after(choice)).combat);
        if (expected.harm == 0 && choice.is(lowerVerb))
            return ruledOut;
        return ratingOf(expected, fight.hex).score - (choice.is(lowerVerb) ? beyondWhims : 0);
    });
}

/// In some games the enemy chooses.
float OwnAdviser::signOfHarmTo(SideId side) const
{
    return side == decision().side ? -1 : 1;
}

/// A step that pays only part of what is owed is reckoned at its price for the whole.
void OwnAdviser::rate(const steps::MatchLosses &step)
{
    const float sign = signOfHarmTo(step.side);
    rateEach([&](const Choice &choice) {
        const StatusId status = state().piece(choice.unit).status;
        int paid = play().printedStrength(choice.unit, status, step.withTerrain);
        if (play().stepsOf(choice.unit) > 1)
            paid -= play().printedStrength(choice.unit, StatusId(status.index() + 1), step.withTerrain);
        const int times = (decision().figure + std::max(1, paid) - 1) / std::max(1, paid);
        return sign * lossOfStep(choice.unit) * float(times);
    });
}

void OwnAdviser::rate(const steps::Displace &step)
{
    const float sign = signOfHarmTo(state().sideOf(step.unit));
    rateEach([&](const Choice &choice) { return sign * power(choice.unit); });
}

void OwnAdviser::rate(const steps::TakeLosses &step)
{
    const float sign = signOfHarmTo(step.side);
    rateEach([&](const Choice &choice) { return sign * lossOfStep(choice.unit); });
}

void OwnAdviser::rate(const steps::Retreat &step)
{
    rateWays(false);
    if (state().sideOf(step.unit) == decision().side)
        return;
    for (Rating &rating : ratings())
        rating.score = -rating.score;
}

} // namespace hexmuster::frozen::own
