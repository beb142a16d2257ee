// The game's choices for a computer player.
#include "engine/players/adviser.h"

#include "engine/base/mixing.h"
#include "engine/base/shortlist.h"
#include "games/dawn_of_battle/engine/advice/dawnappraisal.h"

namespace hexmuster::dawn {
namespace {
/// A change of the enemy's presence by so much is a unit that has come or gone within two hexes.
constexpr float noticeableChange = 0.3F;
constexpr int longMove = 4;
/// Of the hexes beside the enemy that a unit could reach, so many count for its wish.
constexpr int postsWeighed = 3;

class DawnAdviser final : public Adviser {
public:
    DawnAdviser(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source)
        : Adviser(std::make_unique<DawnAppraisal>(scenarioGoals, play, source)),
          mJudge(static_cast<DawnAppraisal &>(appraisal())), mWeights(mJudge.dawn), mWishes(field.unitCount()),
          mFights(field.unitCount())
    {
    }

    /// A turn's trials are spread over its actions, so that each is chosen knowing the enemy's last.
    Effort effortAt(const State &now) const override
    {
        const auto &battle = static_cast<const Play &>(now);
        if (!std::holds_alternative<steps::Act>(battle.askingStep()))
            return {};
        const int acted = countOf(field.unitsOf(now.decision().side),
                                  [&](UnitId unit) { return battle.activity(unit).hasActed; });
        return {2 / float(acted + now.decision().figure), true};
    }
    bool isSameTurn(const State &start, const State &now) const override { return now.turn() == start.turn(); }
    bool hasSeenEnough(const State &start, const State &now) const override { return now.turn() > start.turn(); }

private:
    /// What a move would be worth to a unit, as things stood when that was last worked out.
    struct Wish {
        float gain = 0;
        bool closes = false;
        bool isKnown = false;
        int clock = 0;
        float enemies = 0;
        int contacts = 0;
    };

    /// The melees that one unit could be the defender of.
    struct Fight {
        std::uint64_t parties = 0; ///< Stands for all who could take part, as they are.
        std::array<std::pair<std::uint64_t, Rating>, 6>
            bySide; ///< With the parties and the attacker that it is for.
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
    void rate(const steps::PlaceLeader &) { rateWays(); }
    void rate(const steps::Act &step);
    void rate(const steps::Move &) { rateWays(); }
    void rate(const steps::Face &step);
    void rate(const steps::ChooseMelee &step);
    void rate(const steps::OfferWithdrawal &step)
    {
        rateWays(-mWeights.withdraw * mJudge.expectationOf({state().stanceOf(step.unit)}, {decision().hex}).harm);
    }
    void rate(const steps::OfferAdvance &) { rateAdvances(); }

    bool heedsOrders(const State &now) const override { return Phase(now.position().phase) != Phase::Melee; }
    void forgetTurn() override
    {
        std::fill(mWishes.begin(), mWishes.end(), Wish());
        std::fill(mFights.begin(), mFights.end(), Fight());
    }
    /// There are too few action points for all, so this guesses what a move would be worth.
    Wish wishToMove(UnitId unit);
    bool isOutdated(UnitId unit) const;
    Rating ratingOfAction(const Choice &choice);
    void putOffClosing(int points);
    Rating ratingOfMelee(const Choice &choice);

    DawnAppraisal &mJudge;
    const DawnWeights &mWeights;
    ByUnit<Wish> mWishes;
    ByUnit<Fight> mFights;
};

DawnAdviser::Wish DawnAdviser::wishToMove(UnitId unit)
{
    Wish wish{.isKnown = true, .clock = mJudge.clock()};
    if (!state().isOnMap(unit)) {
        wish.gain = mWeights.arrive;
        return wish;
    }
    const HexId here = state().hexOf(unit);
    const Placement::Mover mover = placement.glanceAt(unit);
    const Influence::Cell cell = placement.influence().cellOf(here);
    wish.enemies = mover.enemy.presence(cell);
    wish.contacts = mover.enemy.contacts(cell);
    if (plan().task(unit).role == Task::Role::Sit)
        return wish;

    const float progress = placement.progressAt(mover, here);
    const float safety = placement.safetyAt(mover, here);
    const float fighting =
        wish.contacts > 0 ? mover.gait.prospects * mJudge.contactScore(unit, here, state().facingOf(unit)) : 0;
    if (wish.contacts > 0)
        wish.gain = mover.gait.prospects * mJudge.contactScore(unit, here) - fighting;
    const int points = state().movementOf(unit);
    if (points == 0)
        return wish;

    if (wish.contacts == 0)
        wish.gain = mJudge.gateNear(unit);
    // The first hex stands for a whole move that touches no enemy. Those that lag go first, which keeps the line.
    for (const Direction side : field.hexsides()) {
        const HexId next = field.next(here, side);
        if (!field.canCross(unit, here, side) || state().isOccupied(next) ||
            mover.enemy.contacts(placement.influence().cellOf(next)) > 0)
            continue;
        const float step = placement.progressAt(mover, next) - progress;
        const float lag = step > 0 ? mWeights.laggard * mJudge.power(unit) *
                                         std::min(4.0F, mover.course.from(here) / mJudge.moveOf(unit))
                                   : 0;
        wish.gain = std::max(wish.gain, (step > 0 ? mWeights.stride * float(points) / 2 : 1) * step + lag +
                                            placement.safetyAt(mover, next) - safety - fighting);
    }
    // Foot gets neither from one fight to another nor to an enemy that is out of sight.
    if (!plan().task(unit).maySally() || (points < longMove && (wish.enemies == 0 || wish.contacts > 0)))
        return wish;

    struct Post {
        HexId hex;
        float score = 0;
    };
    Shortlist<Post, postsWeighed> likeliest;
    for (const HexId hex : assaults.postsOf(unit, points)) {
        if (!state().isOccupied(hex))
            likeliest.consider({hex, placement.progressAt(mover, hex) +
                                         mover.gait.prospects * mJudge.guessContact(mover.side, hex)});
    }
    for (const auto &[post, guess] : likeliest) {
        const float gain =
            mWeights.close * (placement.progressAt(mover, post) - progress + placement.safetyAt(mover, post) -
                              safety + mover.gait.prospects * mJudge.contactScore(unit, post) - fighting);
        if (gain > wish.gain) {
            wish.gain = gain;
            wish.closes = true;
        }
    }
    return wish;
}

bool DawnAdviser::isOutdated(UnitId unit) const
{
    const Wish &wish = mWishes[unit];
    if (!wish.isKnown)
        return true;
    const Influence::Layers &enemy = placement.influence().of(enemyOf(decision().side));
    const Influence::Cell cell = placement.influence().cellOf(state().hexOf(unit));
    return state().isOnMap(unit) && (enemy.contacts(cell) != wish.contacts ||
                                     std::abs(enemy.presence(cell) - wish.enemies) > noticeableChange);
}

Adviser::Rating DawnAdviser::ratingOfAction(const Choice &choice)
{
    const UnitId unit = choice.unit;
    if (choice.is(verbs::select)) {
        if (isOutdated(unit))
            mWishes[unit] = wishToMove(unit);
        return {mWishes[unit].gain};
    }
    if (choice.is(rallyVerb)) {
        const float gain = chanceOf(play().needToRally(unit)) * mJudge.worthOfStep(unit);
        return {mWeights.rallyAnyway + mWeights.rally * gain, gain};
    }
    if (!choice.is(verbs::fire))
        return {mWeights.pass};
    const float harm = mJudge.harmOfShot(unit, state().topCombatUnit(choice.hex));
    return {mWeights.shoot * harm, harm};
}

void DawnAdviser::putOffClosing(int points)
{
    std::vector<Option> &all = options();
    std::erase_if(all, [&](const Option &option) { return option.score < mWeights.pass; });
    if (int(all.size()) > points) {
        std::ranges::nth_element(all, all.begin() + points, std::greater(), &Option::score);
        all.resize(std::size_t(points));
    }
    for (Option &option : all) {
        if (const Choice &choice = decision().choices[option.choice];
            choice.is(verbs::select) && mWishes[choice.unit].closes)
            option.score = mWeights.pass + (option.score - mWeights.pass) / (1 + 4 * mWeights.waiting);
    }
}

void DawnAdviser::rate(const steps::Act &step)
{
    rateEach([&](const Choice &choice) { return ratingOfAction(choice); });
    if (play().actionPointsOf(enemyOf(step.side)) > 0)
        putOffClosing(decision().figure);
    // A friend may have taken the hex since.
    for (;;) {
        Option &best = *std::ranges::max_element(options(), {}, &Option::score);
        const Choice &choice = decision().choices[best.choice];
        Wish &wish = mWishes[choice.unit];
        if (!choice.is(verbs::select) || wish.clock == mJudge.clock())
            return;
        const float before = wish.gain;
        wish = wishToMove(choice.unit);
        if (wish.gain >= before)
            return;
        if (wish.gain < mWeights.pass && options().size() == 1)
            return rate(step);
        best.score = std::min(best.score, wish.gain);
    }
}

void DawnAdviser::rate(const steps::Face &step)
{
    const HexId hex = state().hexOf(step.unit);
    const Placement::Pulls pulls = placement.pullsAt(step.unit, hex);
    const bool isInContact = state().isBesideEnemy(decision().side, hex);
    constexpr float ofBearing = 0.1F;
    rateEach([&](const Choice &choice) {
        const float score = placement.facingScore(step.unit, pulls, choice.facing());
        return ofBearing * score + (isInContact && score > -0.5F
                                        ? mJudge.contactScore(step.unit, hex, choice.facing())
                                    : isInContact ? -1
                                                  : 0);
    });
}

/// One that cannot kill goes before one that then could.
Adviser::Rating DawnAdviser::ratingOfMelee(const Choice &choice)
{
    const Stances alone{state().stanceOf(choice.unit)};
    const Expectation expected = mJudge.expectationOf(alone, {choice.hex});
    float score = mJudge.scoreOf(expected, alone, choice.hex);
    for (const Choice &other : decision().choices) {
        if (other.hex != choice.hex || other.unit == choice.unit ||
            state().isFlipped(state().topCombatUnit(choice.hex)))
            continue;
        const Stances second{state().stanceOf(other.unit)};
        const float together = mJudge.expectationOf({alone.first(), second.first()}, {choice.hex}).harm;
        const float otherAlone = mJudge.expectationOf(second, {choice.hex}).harm;
        if (mJudge.killChanceOf(alone.first(), choice.hex) <= mJudge.killChanceOf(second.first(), choice.hex))
            score = std::max(score, std::max(together - otherAlone, otherAlone + 0.01F));
    }
    return {score, expected.harm};
}

/// A melee costs the attacker nothing, so each is fought. Most are not changed by the one before.
void DawnAdviser::rate(const steps::ChooseMelee &)
{
    for (const Choice &choice : decision().choices)
        mFights[state().topCombatUnit(choice.hex)].parties = 0;
    for (const Choice &choice : decision().choices) {
        const UnitId defender = state().topCombatUnit(choice.hex);
        std::uint64_t &parties = mFights[defender].parties;
        parties = mixed(parties, choice.unit.index(), state().isFlipped(choice.unit), choice.hex.index(),
                        state().isFlipped(defender));
    }
    rateEach([&](const Choice &choice) -> Rating {
        if (!choice.is(verbs::attack))
            return {-1};
        Fight &fight = mFights[state().topCombatUnit(choice.hex)];
        auto &[ratedFor, rating] = fight.bySide[*field.sidesTowards(choice.hex, state().hexOf(choice.unit))];
        if (const std::uint64_t key = mixed(fight.parties, choice.unit.index());
            std::exchange(ratedFor, key) != key)
            rating = ratingOfMelee(choice);
        return rating;
    });
}
} // namespace

std::unique_ptr<Adviser> Play::adviser(const ScenarioGoals &goals, const WeightSource &weights) const
{
    return std::make_unique<DawnAdviser>(goals, *this, weights);
}
} // namespace hexmuster::dawn
