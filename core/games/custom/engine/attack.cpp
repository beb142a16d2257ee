// Putting attacks together. ownstate.cpp says who may attack what, and duties.cpp who has to.
#include "games/custom/engine/duties.h"
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
constexpr Question attackQuestion{
    {"attack", translatable("Tr", "Which unit attacks, and where?")}, "attacks-and-retreats", true};
constexpr Question joinQuestion{{"join", translatable("Tr", "Who joins the attack on %2?")}, "combat"};
constexpr Phrase declareVerb{"done", translatable("Tr", "Declare the attack")};
constexpr Phrase forfeitVerb{"forfeit", translatable("Tr", "Give the attack up: the odds are too low")};
constexpr Phrase declaredNote{"declared", translatable("Tr", "%1 leads an attack on %3.")};
constexpr Phrase forfeitNote{
    "forfeit",
    translatable("Tr", "The attack on %3 is too weak to be made, so those who had to make it are lost.")};

AttackGroup with(AttackGroup attack, UnitId unit)
{
    attack.attackers.append(unit);
    return attack;
}

AttackGroup with(AttackGroup attack, HexId hex)
{
    attack.hexes.append(hex);
    return attack;
}

/// Those that could join it.
UnitList reservesFor(const AttackDuties &duties, const AttackGroup &attack)
{
    UnitList reserves;
    for (const HexId hex : attack.hexes) {
        for (const UnitId unit : duties.attackersOf(hex)) {
            if (!attack.attackers.contains(unit) && !reserves.contains(unit) &&
                duties.completed(with(attack, unit)))
                reserves.append(unit);
        }
    }
    return reserves;
}

/// With all who can be spared for it, and with the hexes that it then has to take on.
AttackGroup withAll(const AttackDuties &duties, AttackGroup attack)
{
    for (const UnitId unit : reservesFor(duties, attack)) {
        if (duties.completed(with(attack, unit)))
            attack.attackers.append(unit);
    }
    return duties.completed(attack).value_or(attack);
}
} // namespace

void Play::perform(const steps::BeginAttacks &step)
{
    beginStep();
    imposeDuties(step.side);
    reportActivation(step.side, unitsThat(step.side, [&](UnitId unit) { return isReady(unit); }));
    then(steps::ChooseAttack{step.side});
    if (charts().declaresFirst)
        then(steps::ChooseDeclared{step.side});
}

void Play::forgetCombat()
{
    for (const UnitId unit : mFighters)
        mActivities[unit].role = {};
    mFighters.clear();
    std::fill(mTicks.begin(), mTicks.end(), Tick());
    std::erase_if(mTargets, [](const Target &target) { return target.attack == 0; });
    mTrail.clear();
}

void Play::takeInHand(const AttackGroup &attack)
{
    for (const UnitId unit : attack.attackers) {
        mActivities[unit].hasActed |= !isOverrunStep();
        giveRole(unit, {.isAttacking = true, .isAfar = isAfar(unit, attack.hexes.first()), .post = hexOf(unit)});
    }
    std::erase_if(mTargets, [](const Target &target) { return target.attack == 0; });
    for (int index = 1; index < attack.hexes.size(); ++index)
        mTargets.push_back({0, attack.hexes[index]});
}

bool Play::offerAttacks(SideId side)
{
    std::optional<AttackDuties> duties;
    if (charts().mustAttack != MustAttack::No)
        duties.emplace(*this, side);
    for (const UnitId unit : unitsThat(side, [&](UnitId each) { return isReady(each); })) {
        for (const HexId hex : targetsOf(unit)) {
            if (!duties || duties->completed({{unit}, {hex}}))
                offers().offer(verbs::attack, unit, hex);
        }
    }
    return duties && duties->left() != AttackGroup();
}

/// must_attack: the step goes on until all attacks that have to be made are.
void Play::perform(const steps::ChooseAttack &step)
{
    const std::optional<Choice> choice = ask(step.side, attackQuestion, [&] {
        if (const bool hasDuties = offerAttacks(step.side); !hasDuties)
            offers().offer(verbs::done);
    });
    if (!choice || !choice->is(verbs::attack))
        return;
    forgetCombat();
    takeInHand({{choice->unit}, {choice->hex}});
    then(steps::JoinAttack{step.side, choice->hex}, step);
}

void Play::offerTicks()
{
    for (const ModifierId modifier : mTicks.ids()) {
        if (charts().modifiers[modifier].when == Circumstance::Asked)
            offers().offer(mTicks[modifier].isSet ? untickVerb : tickVerb, modifier.index() + 1);
    }
}

void Play::offerJoins(const AttackDuties &duties, const AttackGroup &attack)
{
    const bool isWhole = duties.allows(attack);
    const bool isWeak = isWhole && isTooWeak(attack);
    const bool isOwed = anyOf(attack.attackers, [&](UnitId unit) { return activity(unit).mustAttack; }) ||
                        anyOf(attack.hexes, [&](HexId hex) { return duties.isDue(hex); });
    const UnitList reserves = reservesFor(duties, attack);
    if (!reserves.isEmpty())
        offers().offer(allVerb);
    if (isWeak)
        offers().offer(isOwed ? forfeitVerb : callOffVerb);
    else if (isWhole)
        offers().offer(isDeclaring() ? declareVerb : goVerb);
    for (const UnitId unit : reserves)
        offers().offer(verbs::join, unit);
    for (const HexId hex : duties.hexesBeside(attack)) {
        if (duties.completed(with(attack, hex)))
            offers().offer(alsoVerb, hex);
    }
    if (!isDeclaring())
        offerTicks();
    if (!isWeak || isOwed)
        offers().offer(thinkAgainVerb);
}

/// Any others that reach the hex may join in, and several_hexes lets them take on further hexes. The players tick
/// the modifiers that do not say when they apply.
void Play::perform(const steps::JoinAttack &step)
{
    AttackGroup attack = attackInHand(step.side, step.hex);
    const auto duties = [&] { return AttackDuties(*this, step.side, attack); };
    const std::optional<Choice> choice =
        ask(step.side, joinQuestion, none, step.hex, [&] { offerJoins(duties(), attack); });
    if (!choice)
        return;

    if (choice->is(callOffVerb) || choice->is(thinkAgainVerb)) {
        for (const UnitId unit : attack.attackers) {
            mActivities[unit].hasActed &= isOverrunStep();
            mActivities[unit].wasCalledOff = true;
        }
        forgetCombat();
        return note(calledOffNote, step.side, none, step.hex);
    }
    if (choice->is(forfeitVerb))
        return forfeit(attack);
    if (choice->number)
        mTicks[ModifierId(*choice->number - 1)].isSet = choice->is(tickVerb);
    else if (choice->is(verbs::join))
        attack.attackers.append(choice->unit);
    else if (choice->is(alsoVerb))
        attack.hexes.append(choice->hex);
    else if (choice->is(allVerb))
        attack = withAll(duties(), attack);
    takeInHand(attack);

    if (choice->is(goVerb) || choice->is(declareVerb) || (choice->is(allVerb) && !isTooWeak(attack)))
        commit(step.side, attack);
    else
        then(step);
}

/// worse_odds: where an attack is both compulsory and forbidden, those who had to make it are lost without a roll.
/// That meets the duty against those hexes, as a soak-off would, whichever attack comes first.
void Play::forfeit(const AttackGroup &attack)
{
    note(forfeitNote, sideOf(attack.attackers.first()), none, attack.hexes.first());
    const UnitList lost = unitsAmong(attack.attackers, [&](UnitId unit) {
        return charts().mustAttack == MustAttack::IfAttacking ? !role(unit).isAfar : activity(unit).mustAttack;
    });
    for (const UnitId unit : lost) {
        mActivities[unit].mustAttack = false;
        remove(unit, Where::Eliminated);
    }
    for (const UnitId enemy : defendersOf(attack.hexes))
        mActivities[enemy].mustBeAttacked &= lost.isEmpty();
    forgetCombat();
    thenOccasion(RuleTime::AtOnce);
}

/// declare_first: no die is rolled until all the attacks of the step are fixed.
void Play::commit(SideId side, const AttackGroup &attack)
{
    if (charts().mustAttack == MustAttack::IfAttacking) {
        for (const UnitId enemy : defendersOf(AttackDuties(*this, side, attack).provokedBy(attack.attackers)))
            mActivities[enemy].mustBeAttacked = true;
    }
    for (const UnitId unit : attack.attackers)
        mActivities[unit].mustAttack = false;
    for (const UnitId enemy : defendersOf(attack.hexes))
        mActivities[enemy].mustBeAttacked = false;
    if (!isDeclaring())
        return thenFight(side, attack.hexes.first());

    forgetCombat();
    const int number = mTargets.empty() ? 1 : mTargets.back().attack + 1;
    for (const UnitId unit : attack.attackers)
        mActivities[unit].declaredIn = number;
    for (const HexId hex : attack.hexes) {
        mTargets.push_back({number, hex});
        note(declaredNote, side, attack.attackers.first(), hex);
    }
}

AttackGroup Play::dutiesLeft() const
{
    if (charts().mustAttack == MustAttack::No || isOver())
        return {};
    if (const auto *joining = std::get_if<steps::JoinAttack>(&askingStep()))
        return AttackDuties(*this, joining->side, attackInHand(joining->side, joining->hex)).left();
    const auto *choosing = std::get_if<steps::ChooseAttack>(&askingStep());
    return choosing ? AttackDuties(*this, choosing->side).left() : AttackGroup();
}

HexList Play::hexesUnderAttack() const
{
    return decision().question == &joinQuestion ? attackInHand(decision().side, decision().hex).hexes : HexList();
}

/// A neighbour leads, since only then can further hexes be added.
std::optional<Choice> Play::choiceTowards(const AttackGroup &attack) const
{
    if (decision().question != &attackQuestion && decision().question != &joinQuestion)
        return std::nullopt;
    const auto rank = [&](const Choice &choice) {
        const bool isPart = attack.attackers.contains(choice.unit);
        if (choice.is(verbs::attack))
            return isPart && attack.hexes.contains(choice.hex) ? 2 - int(isAfar(choice.unit, choice.hex)) : 0;
        if (choice.is(alsoVerb))
            return attack.hexes.contains(choice.hex) ? 3 : 0;
        if (choice.is(verbs::join))
            return isPart ? 2 : 0;
        return int(choice.is(goVerb) || choice.is(declareVerb) || choice.is(forfeitVerb) ||
                   choice.is(callOffVerb));
    };
    const Choice best = bestOf(decision().choices, rank);
    return rank(best) > 0 ? std::optional(best) : std::nullopt;
}

/// The choice that begins an attack stands for all who could join it.
std::unique_ptr<Engagement> Play::imagineChoice(const Choice &choice)
{
    const SideId side = decision().side;
    if (decision().question != &joinQuestion && !choice.is(verbs::attack))
        return imagineFight(choice);
    AttackGroup attack = attackInHand(side, decision().hex);
    if (choice.is(verbs::attack)) {
        forgetCombat();
        attack = {{choice.unit}, {choice.hex}};
    }
    const AttackDuties duties(*this, side, attack);
    if (choice.is(verbs::attack) || choice.is(allVerb))
        attack = withAll(duties, attack);
    else if (choice.is(verbs::join))
        attack.attackers.append(choice.unit);
    else if (choice.is(alsoVerb))
        attack.hexes.append(choice.hex);
    else if (!choice.is(goVerb) && !choice.is(declareVerb))
        return nullptr;
    takeInHand(duties.completed(attack).value_or(attack));
    return std::make_unique<CombatEngagement>(combatOf(attackInHand(side, attack.hexes.first())));
}
} // namespace hexmuster::custom
