// The game's judgement for a computer player.
#include "arena/frozen/dawnadviser.h"

namespace hexmuster::frozen::ancient {
using namespace dawn;

namespace {
ByUnit<UnitTraits> traitsOf(const Play &play)
{
    ByUnit<UnitTraits> all;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        const int range = counter.missileAttack ? counter.missileRange : 0;
        all.append(
            {.power = {float(std::max(0, counter.strength.front)), float(std::max(0, counter.strength.back)) / 2},
             .range = range,
             .closesIn = range < 2 || play.typeOf(unit).size > Size::Light});
    }
    return all;
}

class DawnAdviser final : public Adviser {
public:
    DawnAdviser(const ScenarioGoals &scenarioGoals, const Play &play)
        : Adviser(scenarioGoals, traitsOf(play),
                  {.frontHours = 2, .flipped = 0.7F, .stacking = -0.1F, .combines = false, .rallies = true}),
          mCharts(play.charts())
    {
        for (int sum = -widestSum; sum <= widestSum; ++sum)
            mChances.push_back(chancesAt(sum));
    }

    bool hasSeenEnough(const State &start, const State &now) const override
    {
        return now.turn() > start.turn() + 1;
    }

private:
    static constexpr int widestSum = 30;

    /// Of a melee with one sum.
    struct MeleeChances {
        float eliminatesSound = 0;
        float eliminatesDisrupted = 0;
        float disrupts = 0;
        float checks = 0;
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
    void rate(const steps::PlaceLeader &) { rateWays(true); }
    void rate(const steps::Act &)
    {
        rateEach([&](const Choice &choice) { return actionRating(choice); });
    }
    void rate(const steps::Move &) { rateWays(true); }
    void rate(const steps::Face &) { rateFacings(true); }
    void rate(const steps::ChooseMelee &step);
    void rate(const steps::OfferWithdrawal &step)
    {
        rateWays(false, -expectationOf(attackAsItStands(step.unit, decision().hex)).harm);
    }
    void rate(const steps::OfferAdvance &step)
    {
        rateEach([&](const Choice &choice) {
            return scoreAt(step.unit, choice.hex ? choice.hex : state().hexOf(step.unit), false);
        });
    }

    Expectation expectationOf(const ImaginedAttack &attack) override;
    float coverOf(HexId hex, Direction side) override;
    bool canStrike(UnitId unit, HexId) const override
    {
        return !play().activity(unit).hasShot && play().activity(unit).marker != Marker::Red;
    }
    float prospectsAt(UnitId unit, HexId hex) override;

    MeleeChances chancesAt(int sum) const;
    static float chanceOf(int need) { return float(std::clamp(need, 0, 6)) / 6; }
    float harmOfShot(UnitId unit, UnitId target) const
    {
        return chanceOf(play().needToHit(unit, target)) * lossIfFlipped(target);
    }
    ImaginedAttack attackAsItStands(UnitId attacker, HexId target) const
    {
        return {state().stanceOf(attacker), state().stanceOf(state().topCombatUnit(target))};
    }
    float needToMove(UnitId unit);
    Rating actionRating(const Choice &choice);

    const Charts &mCharts;
    std::vector<MeleeChances> mChances; ///< From the lowest sum.
};

DawnAdviser::MeleeChances DawnAdviser::chancesAt(int sum) const
{
    const std::array<int, 6> shifts = mCharts.cards.size() == 1 ? mCharts.rowShifts : std::array<int, 6>{};
    MeleeChances chances;
    for (const Charts::Card &card : mCharts.cards) {
        for (const int shift : shifts) {
            const float chance = 1 / float(mCharts.cards.size() * shifts.size());
            const char letter = card.ladder.at(rowFor(mCharts, sum + shift) + ladderEnd).letter;
            const Effect onSound = effectOf(letter, false);
            chances.eliminatesSound += onSound == Effect::Eliminated ? chance : 0;
            chances.eliminatesDisrupted += effectOf(letter, true) == Effect::Eliminated ? chance : 0;
            chances.disrupts += onSound == Effect::Disrupted ? chance : 0;
            chances.checks += onSound == Effect::MoraleCheck ? chance : 0;
        }
    }
    return chances;
}

Expectation DawnAdviser::expectationOf(const ImaginedAttack &attack)
{
    const UnitId defender = attack.defender.unit;
    const Outcome outcome = resolve(mCharts, play().readMelee(attack.attacker, attack.defender), {});
    if (!outcome.isAllowed())
        return {};

    const MeleeChances chances = outcome.clash->isWord
                                     ? MeleeChances{1, 1}
                                     : mChances[std::clamp(outcome.sum, -widestSum, widestSum) + widestSum];
    const float disrupts = chances.disrupts + chances.checks * (1 - chanceOf(play().needToPassMorale(defender)));
    float eliminates = state().isFlipped(defender) ? chances.eliminatesDisrupted : chances.eliminatesSound;
    // A second attacker may finish what the first begins.
    if (attack.help > 0 && !state().isFlipped(defender))
        eliminates += 0.5F * disrupts * chances.eliminatesDisrupted;

    const UnitId leader = state().leaderIn(attack.defender.hex);
    const float stake = lossIfRemoved(defender) + (leader ? lossIfRemoved(leader) : 0);
    return {.harm = eliminates * stake + disrupts * lossIfFlipped(defender), .dislodges = eliminates};
}

float DawnAdviser::coverOf(HexId hex, Direction side)
{
    float cover = 0;
    for (const TerrainId terrain : field.terrainThrough(hex, side)) {
        const Charts::Shift &shift = mCharts.terrain[terrain];
        cover += shift.isWord ? 1 : -0.35F * float(shift.value);
    }
    return std::clamp(cover, -1.0F, 1.0F);
}

float DawnAdviser::prospectsAt(UnitId unit, HexId hex)
{
    float best = 0;
    const int range = play().rangeOf(unit);
    if (range == 0 || state().isBesideEnemy(state().sideOf(unit), hex))
        return best;
    for (const UnitId enemy : enemiesNear()) {
        const HexId target = state().hexOf(enemy);
        if (field.distance(hex, target) <= range && harmOfShot(unit, enemy) > best &&
            state().sees(unit, hex, target))
            best = harmOfShot(unit, enemy);
    }
    return best;
}

/// There are too few action points for all, so this guesses what a move would be worth.
float DawnAdviser::needToMove(UnitId unit)
{
    if (!state().isOnMap(unit))
        return 0.3F;
    bool hasEnemyInFront = false;
    bool hasEnemyBehind = false;
    for (const Direction side : field.hexsides()) {
        if (!state().hasEnemy(state().sideOf(unit), field.next(state().hexOf(unit), side)))
            continue;
        if (play().faces(unit, side))
            hasEnemyInFront = true;
        else
            hasEnemyBehind = true;
    }
    if (hasEnemyBehind && !hasEnemyInFront)
        return 0.5F;
    if (hasEnemyInFront && (state().isFlipped(unit) || !traits(unit).closesIn))
        return 0.28F;
    if (hasEnemyInFront)
        return hasEnemyBehind ? 0.2F : 0.03F;
    if (state().isFlipped(unit))
        return 0.04F;

    const float moves = movesToTask(unit);
    const bool runs = plan().task(unit).role == Task::Role::Run;
    const int reach = field.profile(unit).movement.in(faceUp) / goals.routes().stride(unit) + 1;
    // Those that lag go first, which keeps the line.
    const float advance =
        plan().drive() * (std::min(moves, 1.0F) * (runs ? 0.9F : 0.25F) + 0.02F * std::min(moves, 4.0F));
    return 0.03F + advance + (traits(unit).closesIn && hexesToEnemy(unit) <= reach ? 0.15F : 0) +
           (moves > 0.3F ? 0.1F * power(unit) : 0);
}

Rating DawnAdviser::actionRating(const Choice &choice)
{
    const UnitId unit = choice.unit;
    if (choice.is(verbs::select))
        return {needToMove(unit)};
    if (choice.is(rallyVerb)) {
        const float gain =
            chanceOf(play().needToRally(unit)) * (traits(unit).worth + goals.bounty(unit) - lossIfRemoved(unit));
        return {0.17F + gain, gain};
    }
    if (!choice.is(verbs::fire))
        return {};
    const float harm = harmOfShot(unit, state().topCombatUnit(choice.hex));
    return {harm > 0 ? 0.15F + 1.5F * harm : ruledOut, harm};
}

/// A melee costs the attacker nothing, so each is fought.
void DawnAdviser::rate(const steps::ChooseMelee &)
{
    rateEach([&](const Choice &choice) {
        return choice.is(verbs::attack)
                   ? ratingOf(expectationOf(attackAsItStands(choice.unit, choice.hex)), choice.hex)
                   : Rating{-1};
    });
}
} // namespace

std::unique_ptr<Adviser> adviserFor(const ScenarioGoals &goals, const Play &play)
{
    return std::make_unique<DawnAdviser>(goals, play);
}
} // namespace hexmuster::frozen::ancient
