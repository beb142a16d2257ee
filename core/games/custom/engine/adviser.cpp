// The game's judgement for a computer player.
#include "engine/players/adviser.h"

#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
ByUnit<UnitTraits> traitsOf(const Play &play)
{
    ByUnit<UnitTraits> all;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        const auto powerOf = [&](bool isFlipped) {
            return float(2 * counter.attack.showing(isFlipped) + counter.defense.showing(isFlipped)) / 3;
        };
        const int range = counter.range.front > 1 && counter.attack.front > 0 ? counter.range.front : 0;
        all.append({.power = {powerOf(false), powerOf(true)},
                    .range = range,
                    .closesIn = range == 0 || counter.defense.front >= counter.attack.front});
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

class OwnAdviser final : public Adviser {
public:
    OwnAdviser(const ScenarioGoals &scenarioGoals, const Play &play);

    bool hasSeenEnough(const State &start, const State &now) const override;

private:
    /// Of one party to a combat.
    struct ExpectedHarm {
        float steps = 0; ///< Lost, where not all are.
        float destroyed = 0;
        float retreats = 0;

        void add(const Charts::PartyEffect &effect, float chance);
    };

    struct CombatChances {
        ExpectedHarm attackers;
        ExpectedHarm defenders;
    };

    /// What a party has to lose.
    struct Stake {
        float step = 0; ///< The cheapest.
        float all = 0;
        bool isCutOff = false;
    };

    const Play &play() const { return static_cast<const Play &>(state()); }

    void rateChoices() override
    {
        std::visit([this](const auto &step) { rate(step); }, play().askingStep());
    }
    template <class Step>
    void rate(const Step &)
    {
    }
    void rate(const steps::ChooseMover &)
    {
        rateEach([&](const Choice &choice) { return choice.unit ? turnToMove(choice.unit) : 0; });
    }
    void rate(const steps::Move &) { rateWays(true); }
    void rate(const steps::Face &) { rateFacings(true); }
    void rate(const steps::ChooseAttack &step);
    void rate(const steps::JoinAttack &step);
    void rate(const steps::TakeLosses &step);
    void rate(const steps::Retreat &step);
    void rate(const steps::OfferAdvance &) { rateAdvances(); }

    Expectation expectationOf(const ImaginedAttack &attack) override;
    float coverOf(HexId hex, Direction side) override;
    bool canStrike(UnitId unit, HexId) const override { return play().attackOf(unit) > 0; }
    bool hasYetToMove(UnitId unit) const override { return !play().activity(unit).hasActed; }
    float prospectsAt(UnitId unit, HexId hex) override;

    float lossOfStep(UnitId unit) const
    {
        return play().stepsOf(unit) > 1 ? lossIfFlipped(unit) : lossIfRemoved(unit);
    }
    void include(Stake &stake, UnitId unit) const
    {
        stake.step = stake.all == 0 ? lossOfStep(unit) : std::min(stake.step, lossOfStep(unit));
        stake.all += lossIfRemoved(unit);
    }
    bool isCutOff(UnitId defender, HexId hex, HexId from) const;
    const CombatChances &chancesOf(const Outcome &outcome);
    Expectation expectationOf(const Combat &combat, const Stake &attackers, const Stake &defenders);
    Rating attackBy(const UnitList &attackers, HexId target);
    /// The best that the first `fixed` can do, with any of the others, who are then left in `party` after them.
    Rating bestAttack(UnitList &party, int fixed, HexId target);

    const Charts &mCharts;
    std::vector<float> mRollChances{1};                    ///< Of each total of the dice, from the lowest.
    std::map<std::pair<int, int>, CombatChances> mChances; ///< By column and modifier.
};

OwnAdviser::OwnAdviser(const ScenarioGoals &scenarioGoals, const Play &play)
    : Adviser(scenarioGoals, traitsOf(play), {.flipped = 0.55F, .stacking = -0.03F}), mCharts(play.charts())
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

void OwnAdviser::ExpectedHarm::add(const Charts::PartyEffect &effect, float chance)
{
    constexpr int crippling = 4;
    if (effect.losses >= crippling) {
        destroyed += chance;
    } else {
        steps += chance * float(effect.losses);
        retreats += effect.retreat > 0 ? chance : 0;
    }
}

const OwnAdviser::CombatChances &OwnAdviser::chancesOf(const Outcome &outcome)
{
    const auto [entry, isNew] = mChances.try_emplace({outcome.column, outcome.modifier});
    CombatChances &chances = entry->second;
    for (int total = 0; isNew && total < int(mRollChances.size()); ++total) {
        const int row = rowFor(mCharts, mCharts.dice.count * mCharts.dice.faces.lowest + total + outcome.modifier);
        const Charts::Effect &effect = mCharts.effects[mCharts.results.at(row).at(outcome.column)];
        if (effect.isAsked)
            continue;
        chances.attackers.add(effect.attackers, mRollChances[total]);
        chances.defenders.add(effect.defenders, mRollChances[total]);
    }
    return chances;
}

bool OwnAdviser::isCutOff(UnitId defender, HexId hex, HexId from) const
{
    const SideId side = state().sideOf(defender);
    return !anyOf(field.hexsides(), [&](Direction way) {
        const HexId next = field.next(hex, way);
        if (!field.canCross(defender, hex, way) || state().hasEnemy(side, next) || next == from)
            return false;
        return mCharts.zones == Charts::Zones::None ||
               (field.distance(next, from) != 1 && !state().isBesideEnemy(side, next));
    });
}

Expectation OwnAdviser::expectationOf(const Combat &combat, const Stake &attackers, const Stake &defenders)
{
    const Outcome outcome = resolve(mCharts, combat, 0);
    if (outcome.barredBy || outcome.isTooWeak || combat.attack <= 0)
        return {.cost = 0.1F};
    const auto lossOf = [](const ExpectedHarm &harm, const Stake &stake) {
        constexpr float lostGround = 0.05F;
        return std::min(stake.all, harm.steps * stake.step + harm.destroyed * stake.all +
                                       harm.retreats * (stake.isCutOff ? 0.8F * stake.all : lostGround));
    };
    const CombatChances &chances = chancesOf(outcome);
    return {lossOf(chances.defenders, defenders), lossOf(chances.attackers, attackers),
            chances.defenders.retreats + chances.defenders.destroyed};
}

Expectation OwnAdviser::expectationOf(const ImaginedAttack &attack)
{
    Stake ours;
    include(ours, attack.attacker.unit);
    ours.all += attack.help;

    const Stances defenders = stackWith(attack.defender);
    Stake theirs{.isCutOff = isCutOff(attack.defender.unit, attack.defender.hex, attack.attacker.hex)};
    for (const Stance &defender : defenders)
        include(theirs, defender.unit);

    Combat combat = play().readCombat({attack.attacker}, defenders);
    combat.attack += int(std::lround(attack.help * averagePower()));
    return expectationOf(combat, ours, theirs);
}

float OwnAdviser::coverOf(HexId hex, Direction side)
{
    const int strength = std::max(1, int(std::lround(averagePower())));
    const auto gainIn = [&](const Terrains &terrain) {
        const Expectation expected = expectationOf({2 * strength, strength, terrain}, {0.5F, 2}, {0.5F, 1});
        return expected.harm - expected.cost;
    };
    return std::clamp(2 * (gainIn({}) - gainIn(field.terrainThrough(hex, side))), -1.0F, 1.0F);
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

Rating OwnAdviser::attackBy(const UnitList &attackers, HexId target)
{
    Stake ours;
    for (const UnitId unit : attackers) {
        if (play().isAfar(unit, target))
            continue;
        include(ours, unit);
        ours.isCutOff = ours.isCutOff || isCutOff(unit, state().hexOf(unit), target);
    }
    const UnitList defenders = state().combatUnitsIn(target);
    Stake theirs{.isCutOff = isCutOff(defenders.first(), target, state().hexOf(attackers.first()))};
    for (const UnitId unit : defenders)
        include(theirs, unit);
    return ratingOf(
        expectationOf(play().readCombat(play().stancesOf(attackers), play().stancesOf(defenders)), ours, theirs),
        target);
}

Rating OwnAdviser::bestAttack(UnitList &party, int fixed, HexId target)
{
    Rating best = attackBy(party, target);
    // Those that add nothing are kept for another attack, the weakest first.
    std::sort(party.begin() + fixed, party.end(), [&](UnitId one, UnitId other) {
        return std::pair(play().attackOf(one), one) > std::pair(play().attackOf(other), other);
    });
    for (int index = party.size() - 1; index >= fixed && party.size() > 1; --index) {
        const UnitList fewer = unitsAmong(party, [&](UnitId unit) { return unit != party[index]; });
        if (const Rating rating = attackBy(fewer, target); rating.score >= best.score) {
            best = rating;
            party = fewer;
        }
    }
    return best;
}

/// Each target is attacked by the first of the best party for it.
void OwnAdviser::rate(const steps::ChooseAttack &)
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
        if (choice.is(thinkAgainVerb))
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

void OwnAdviser::rate(const steps::TakeLosses &step)
{
    // In some games the enemy chooses.
    const float sign = step.side == decision().side ? -1 : 1;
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
} // namespace

std::unique_ptr<Adviser> Play::adviser(const ScenarioGoals &goals) const
{
    return std::make_unique<OwnAdviser>(goals, *this);
}
} // namespace hexmuster::custom
