// From an attack that is fixed to its result: reading.cpp reads the combat, and charts.cpp finds its column.
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
constexpr Question declaredQuestion =
    routinely(Routine::OrderOfAttacks,
              {{"declared", translatable("Tr", "Which attack is fought next?")}, "attacks-and-retreats"});
constexpr Question tableQuestion{{"table", translatable("Tr", "On which table is %2 attacked?")}, "combat"};
constexpr Question oddsQuestion =
    routinely(Routine::LowerOdds, {{"odds", translatable("Tr", "At which odds is %2 attacked?")}, "combat"});
constexpr Phrase fightVerb{"fight", translatable("Tr", "%1 attacks %2")};
constexpr Phrase fullOddsVerb{"done", translatable("Tr", "At the full odds")};
constexpr Phrase lapsedNote{
    "lapsed", translatable("Tr", "The attack on %3 lapses: nobody is left to make it, or to meet it.")};
constexpr Phrase combatRoll{"combat", translatable("Tr", "Combat")};
} // namespace

/// Less the units and the hexes that earlier combats have taken out of it.
AttackGroup Play::declaredAttack(SideId side, int number) const
{
    AttackGroup attack;
    for (const Target &target : mTargets) {
        if (target.attack == number && hasEnemy(side, target.hex))
            attack.hexes.append(target.hex);
    }
    attack.attackers = unitsThat(side, [&](UnitId unit) {
        return activity(unit).declaredIn == number && isOnMap(unit) && !barToAttacking(unit) &&
               anyOf(attack.hexes, [&](HexId hex) { return !barToReaching(unit, hex); });
    });
    return attack;
}

/// declare_first: the attacker picks the order. An attack that has lost its units or its target lapses.
void Play::perform(const steps::ChooseDeclared &step)
{
    const std::optional<Choice> choice = ask(step.side, declaredQuestion, [&] {
        for (int last = 0; const Target &target : mTargets) {
            if (target.attack == 0 || std::exchange(last, target.attack) == target.attack)
                continue;
            if (const AttackGroup attack = declaredAttack(step.side, target.attack); !attack.attackers.isEmpty())
                offers().offer(fightVerb, attack.attackers.first(), attack.hexes.first());
        }
    });
    if (!choice)
        return;
    if (!choice->unit) {
        for (const Target &target : mTargets) {
            if (target.attack > 0)
                note(lapsedNote, step.side, none, target.hex);
        }
        return beginStep();
    }
    const int number = activity(choice->unit).declaredIn;
    const AttackGroup attack = declaredAttack(step.side, number);
    forgetCombat();
    std::erase_if(mTargets, [&](const Target &target) { return target.attack == number; });
    for (Activity &done : mActivities)
        done.declaredIn = done.declaredIn == number ? 0 : done.declaredIn;
    takeInHand(attack);
    thenFight(step.side, choice->hex);
    then(step);
}

void Play::thenFight(SideId side, HexId target)
{
    const steps::Fight fight{side, target};
    if (charts().choosesTable)
        then(steps::ChooseTable{fight});
    else if (charts().lowersOdds || isDeclaring())
        then(steps::ChooseOdds{fight});
    else
        then(steps::RollCombat{fight});
}

CombatEngagement Play::combatOf(const steps::Fight &fight) const
{
    CombatEngagement engagement = combatOf(attackInHand(fight.side, fight.hex));
    if (fight.table)
        engagement.combat.table = fight.table;
    engagement.combat.atMost = fight.atMost;
    return engagement;
}

/// choose_table, unless a special rule names the table.
void Play::perform(const steps::ChooseTable &step)
{
    const std::optional<Choice> choice = ask(step.side, tableQuestion, none, step.hex, [&] {
        if (combatOf(step).hasRuledTable())
            return;
        for (const ResultsId table : charts().tables.ids()) {
            if (!resolve(charts(), combatOf(steps::Fight{step.side, step.hex, table}).combat, 0).isTooWeak)
                offers().offer(tableVerb, table.index() + 1);
        }
    });
    if (choice)
        then(steps::ChooseOdds{step.after(*choice)});
}

/// lower_odds. The modifiers of a declared attack are ticked here.
void Play::perform(const steps::ChooseOdds &step)
{
    const std::optional<Choice> choice = ask(step.side, oddsQuestion, none, step.hex, [&] {
        offers().offer(fullOddsVerb);
        const Combat combat = combatOf(step).combat;
        for (int column = charts().lowersOdds ? resolve(charts(), combat, 0).column : 0; column > 0; --column)
            offers().offer(lowerVerb, charts().tables[combat.table].columns.at(column - 1).index() + 1);
        if (isDeclaring())
            offerTicks();
    });
    if (!choice)
        return;
    if (!choice->is(tickVerb) && !choice->is(untickVerb))
        return then(steps::RollCombat{step.after(*choice)});
    mTicks[ModifierId(choice->number.value_or(1) - 1)].isSet = choice->is(tickVerb);
    then(step);
}

/// combat-results gives a row of combat-effects. Odds that have no effect are not rolled for.
void Play::perform(const steps::RollCombat &step)
{
    CombatEngagement engagement = combatOf(step);
    if (engagement.attackers.isEmpty() || engagement.defenders.isEmpty())
        return;
    const Outcome odds = resolve(charts(), engagement.combat, 0);
    if (odds.isTooWeak || odds.barredBy)
        return note(calledOffNote, step.side, none, step.hex);
    if (!odds.hasNoEffect) {
        engagement.roll = roll(step.side, combatRoll);
        if (!engagement.roll)
            return;
    }
    takePosts(engagement);
    report(engagement);
    if (engagement.roll) {
        const EffectId rolled = resolve(charts(), engagement.combat, *engagement.roll).effect;
        const EffectId effect(resultFor(engagement.ruleTerms, rolled.index()));
        if (charts().effects[effect].isAsked)
            then(steps::AskEffect{step.side, step.hex, effect});
        else
            thenCarryOut(step.side, charts().effects[effect]);
    }
    thenAfterCombat();
}

void Play::takePosts(const CombatEngagement &combat)
{
    for (const UnitId unit : combat.attackers) {
        mActivities[unit].role.status = piece(unit).status;
        if (isOverrunStep())
            mActivities[unit].spent += costOfOverrun(unit, combat.hex).value_or(0);
    }
    for (const UnitId unit : combat.defenders) {
        mActivities[unit].hasDefended = true;
        giveRole(unit,
                 {.isDefending = true,
                  .post = hexOf(unit),
                  .status = piece(unit).status,
                  .defenseFactor = defenseFactorOf(terrainAgainst(stancesOf(combat.attackers), hexOf(unit)))});
    }
}

std::unique_ptr<Engagement> Play::imagineFight(const Choice &choice) const
{
    if (choice.is(fightVerb))
        return std::make_unique<CombatEngagement>(
            combatOf(declaredAttack(decision().side, activity(choice.unit).declaredIn)));
    if (const auto *step = std::get_if<steps::ChooseTable>(&askingStep()))
        return std::make_unique<CombatEngagement>(combatOf(step->after(choice)));
    if (const auto *step = std::get_if<steps::ChooseOdds>(&askingStep()); step && !choice.verb->isProse)
        return std::make_unique<CombatEngagement>(combatOf(step->after(choice)));
    return nullptr;
}

steps::Fight steps::Fight::after(const Choice &choice) const
{
    Fight fight = *this;
    if (choice.is(tableVerb))
        fight.table = ResultsId(choice.number.value_or(1) - 1);
    if (choice.is(lowerVerb))
        fight.atMost = OddsId(choice.number.value_or(1) - 1);
    return fight;
}
} // namespace hexmuster::custom
