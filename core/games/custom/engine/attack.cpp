// Making an attack. ownstate.cpp says who may attack what and reads the combat, and charts.cpp finds its result.
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
constexpr Question attackQuestion{
    {"attack", translatable("Tr", "Which unit attacks, and where?")}, "attacks-and-retreats", true};
constexpr Question joinQuestion{{"join", translatable("Tr", "Who joins the attack on %2?")}, "combat"};
constexpr Phrase combatRoll{"combat", translatable("Tr", "Combat")};
constexpr Phrase calledOffNote{"called-off", translatable("Tr", "The attack on %3 is called off.")};
} // namespace

void Play::perform(const steps::BeginAttacks &step)
{
    std::fill(mActivities.begin(), mActivities.end(), Activity());
    tell(&BattleObserver::activated, step.side, unitsThat(step.side, [&](UnitId unit) { return isReady(unit); }));
    then(steps::ChooseAttack{step.side});
}

void Play::forgetCombat()
{
    for (Activity &done : mActivities)
        done = {.hasActed = done.hasActed, .wasCalledOff = done.wasCalledOff};
    std::fill(mTicks.begin(), mTicks.end(), Tick());
}

void Play::enlist(const UnitList &units, HexId target)
{
    for (const UnitId unit : units) {
        Activity &done = mActivities[unit];
        done.hasActed = done.isAttacking = true;
        done.isAfar = isAfar(unit, target);
        done.post = hexOf(unit);
    }
}

/// Attacking is voluntary, and each unit attacks once in a step.
void Play::perform(const steps::ChooseAttack &step)
{
    const SideId side = step.side;
    const std::optional<Choice> choice = ask(side, attackQuestion, [&] {
        for (const UnitId unit : unitsThat(side, [&](UnitId each) { return isReady(each); })) {
            const int range = std::max(1, rangeOf(unit));
            if (range == 1 && !isBesideEnemy(side, hexOf(unit)))
                continue;
            for (const HexId hex : targetsWithin(side, hexOf(unit), range)) {
                if (!barToReaching(unit, hex))
                    offers().offer(verbs::attack, unit, hex);
            }
        }
        offers().offer(verbs::done);
    });
    if (!choice || !choice->is(verbs::attack))
        return;
    forgetCombat();
    enlist({choice->unit}, choice->hex);
    then(steps::JoinAttack{side, choice->hex}, step);
}

bool Play::isTooWeak(SideId side, HexId target) const
{
    return charts().forbidsWorseOdds && resolve(charts(), combatAt(side, target).combat, 0).isTooWeak;
}

/// Any others that reach the hex may join in. The players tick the modifiers that do not say when they apply.
void Play::perform(const steps::JoinAttack &step)
{
    const std::optional<Choice> choice = ask(step.side, joinQuestion, none, step.hex, [&] {
        const UnitList reserves = reservesFor(step.side, step.hex);
        const bool mayGo = !isTooWeak(step.side, step.hex);
        if (!reserves.isEmpty())
            offers().offer(allVerb);
        offers().offer(mayGo ? goVerb : callOffVerb);
        for (const UnitId unit : reserves)
            offers().offer(verbs::join, unit);
        for (const ModifierId modifier : mTicks.ids()) {
            if (charts().modifiers[modifier].when == Circumstance::Asked)
                offers().offer(mTicks[modifier].isSet ? untickVerb : tickVerb, modifier.index() + 1);
        }
        if (mayGo)
            offers().offer(thinkAgainVerb);
    });
    if (!choice)
        return;

    if (choice->is(callOffVerb) || choice->is(thinkAgainVerb)) {
        for (const UnitId unit : attackersOf(step.side))
            mActivities[unit] = {.wasCalledOff = true};
        return note(calledOffNote, step.side, none, step.hex);
    }
    if (choice->number)
        mTicks[ModifierId(*choice->number - 1)].isSet = choice->is(tickVerb);
    else if (choice->is(verbs::join))
        enlist({choice->unit}, step.hex);
    else if (choice->is(allVerb))
        enlist(reservesFor(step.side, step.hex), step.hex);

    if (choice->is(goVerb) || (choice->is(allVerb) && !isTooWeak(step.side, step.hex)))
        then(steps::RollCombat{step.side, step.hex});
    else
        then(step);
}

/// combat-results gives a row of combat-effects.
void Play::perform(const steps::RollCombat &step)
{
    CombatEngagement engagement = combatAt(step.side, step.hex);
    if (engagement.attackers.isEmpty() || engagement.defenders.isEmpty())
        return;
    engagement.roll = roll(step.side, combatRoll);
    if (!engagement.roll)
        return;
    for (const UnitId unit : engagement.defenders) {
        mActivities[unit].isDefending = true;
        mActivities[unit].post = step.hex;
    }
    const EffectId rolled = resolve(charts(), engagement.combat, *engagement.roll).effect;
    if (!rolled)
        return;
    report(engagement);
    const EffectId effect(resultFor(engagement.ruleTerms, rolled.index()));

    if (charts().effects[effect].isAsked)
        then(steps::AskEffect{step.side, step.hex, effect});
    else
        thenCarryOut(step.side, charts().effects[effect]);
    thenAfterCombat();
}

/// The choice that begins an attack stands for all who could join it.
std::unique_ptr<Engagement> Play::imagineChoice(const Choice &choice)
{
    const SideId side = decision().side;
    const HexId target = choice.is(verbs::attack) ? choice.hex : decision().hex;
    if (choice.is(verbs::attack))
        forgetCombat();

    if (choice.is(verbs::attack) || choice.is(allVerb))
        enlist(reservesFor(side, target), target);
    else if (choice.is(verbs::join))
        enlist({choice.unit}, target);
    else if (!choice.is(goVerb))
        return nullptr;
    return std::make_unique<CombatEngagement>(combatAt(side, target));
}
} // namespace hexmuster::custom
