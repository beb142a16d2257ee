// What a row of combat-effects does, and its losses.
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
constexpr Question lossQuestion =
    routinely(Routine::Retreat, {{"loss", translatable("Tr", "Which unit loses a step?")}, "combat"});

bool isInMelee(const Role &role)
{
    return role.isFighting() && !role.isAfar;
}

/// One thing that a result in words may be said to do.
struct AskedEffect {
    Phrase verb;
    Charts::Effect effect;
};

constexpr std::array askedEffects{
    AskedEffect{{"defender-loss", translatable("Tr", "The defender loses a step"), true},
                {.defenders = {.losses = 1}}},
    AskedEffect{{"defender-eliminated", translatable("Tr", "The defenders are eliminated"), true},
                {.defenders = {.losses = allSteps}}},
    AskedEffect{{"defender-retreat", translatable("Tr", "The defenders retreat a hex"), true},
                {.defenders = {.retreat = 1}}},
    AskedEffect{{"defender-advance", translatable("Tr", "The defenders may advance"), true},
                {.defenders = {.advances = true}}},
    AskedEffect{{"attacker-loss", translatable("Tr", "The attacker loses a step"), true},
                {.attackers = {.losses = 1}}},
    AskedEffect{{"attacker-eliminated", translatable("Tr", "The attackers are eliminated"), true},
                {.attackers = {.losses = allSteps}}},
    AskedEffect{{"attacker-retreat", translatable("Tr", "The attackers retreat a hex"), true},
                {.attackers = {.retreat = 1}}},
    AskedEffect{{"attacker-advance", translatable("Tr", "The attackers may advance"), true},
                {.attackers = {.advances = true}}}};
} // namespace

UnitList Play::exposed(SideId side) const
{
    return unitsAmong(fightersThat(side, isInMelee), [&](UnitId unit) { return isOnMap(unit); });
}

/// Losses come first, then marks, then retreats, and last advances.
void Play::thenCarryOut(SideId attacking, const Charts::Effect &effect)
{
    const SideId defending = enemyOf(attacking);
    then(steps::TakeLosses{defending, effect.defenders.losses},
         steps::TakeLosses{attacking, effect.attackers.losses});
    if (effect.attackers.matches && effect.defenders.matches)
        thenExchange(attacking);
    for (const auto &[side, party] : {std::pair(defending, effect.defenders), {attacking, effect.attackers}}) {
        if (party.matches && effect.attackers.matches != effect.defenders.matches)
            then(steps::MatchLosses{side});
        if (party.mark)
            then(steps::MarkAll{side, party.mark});
    }
    then(steps::RetreatAll{defending, effect.defenders.retreat},
         steps::RetreatAll{attacking, effect.attackers.retreat});
    if (effect.attackers.advances)
        then(steps::OfferAdvance{attacking});
    if (effect.defenders.advances)
        then(steps::OfferAdvance{defending});
}

/// For a result that is only in words, the players say what it does, one thing at a time.
void Play::perform(const steps::AskEffect &step)
{
    const std::optional<Choice> choice = ask(step.side, effectQuestion, none, step.hex, [&] {
        offers().figure = step.effect.index();
        for (const AskedEffect &asked : askedEffects)
            offers().offer(asked.verb);
        offers().offer(verbs::done);
    });
    for (const AskedEffect &asked : askedEffects) {
        if (!choice || !choice->is(asked.verb))
            continue;
        thenCarryOut(step.side, asked.effect);
        then(step);
    }
}

void Play::loseStep(UnitId unit)
{
    if (stepsOf(unit) > 1)
        setStatus(unit, StatusId(piece(unit).status.index() + 1));
    else
        remove(unit, Where::Eliminated);
}

std::optional<UnitId> Play::askForLoss(SideId side, const Question &question, int figure)
{
    const std::optional<Choice> choice = ask(lossChooserFor(side), question, [&] {
        offers().figure = figure;
        for (const UnitId unit : exposed(side))
            offers().offer(verbs::select, unit);
    });
    return choice ? std::optional(choice->unit) : std::nullopt;
}

/// attacker_losses, defender_losses: a unit that loses its last step is eliminated.
void Play::perform(const steps::TakeLosses &step)
{
    if (step.losses <= 0)
        return;
    const UnitList units = exposed(step.side);
    int stepsLeft = 0;
    for (const UnitId unit : units)
        stepsLeft += stepsOf(unit);
    if (stepsLeft <= step.losses) {
        for (const UnitId unit : units)
            remove(unit, Where::Eliminated);
        return;
    }

    if (const std::optional<UnitId> unit = askForLoss(step.side, lossQuestion, 0)) {
        loseStep(*unit);
        then(steps::TakeLosses{step.side, step.losses - 1});
    }
}

int Play::printedStrength(UnitId unit, StatusId status, bool withTerrain) const
{
    const Setup::Counter &values = counter(unit);
    return (role(unit).isAttacking ? values.attack : values.defense).in(status) *
           (withTerrain ? role(unit).defenseFactor : 1);
}

int Play::strengthLeft(SideId side, bool withTerrain) const
{
    int total = 0;
    for (const UnitId unit : exposed(side))
        total += printedStrength(unit, piece(unit).status, withTerrain);
    return total;
}

int Play::strengthLost(SideId side, bool withTerrain) const
{
    int total = 0;
    for (const UnitId unit : fightersThat(side, isInMelee))
        total += printedStrength(unit, role(unit).status, withTerrain);
    return total - strengthLeft(side, withTerrain);
}

/// `match` for both: the weaker party is lost and the other matches it, with the defender's terrain counted.
void Play::thenExchange(SideId attacking)
{
    const SideId defending = enemyOf(attacking);
    const bool isDefenderWeaker = strengthLeft(defending, true) <= strengthLeft(attacking, true);
    const SideId weaker = isDefenderWeaker ? defending : attacking;
    then(steps::TakeLosses{weaker, allSteps}, steps::MatchLosses{enemyOf(weaker), true});
}

/// `match`: steps are lost until they are worth the printed strength that the other party has lost. A step is
/// worth what the counter's strength falls by.
void Play::perform(const steps::MatchLosses &step)
{
    const int owed =
        strengthLost(enemyOf(step.side), step.withTerrain) - strengthLost(step.side, step.withTerrain);
    if (owed <= 0)
        return;
    if (strengthLeft(step.side, step.withTerrain) <= owed)
        return then(steps::TakeLosses{step.side, allSteps});
    if (const std::optional<UnitId> unit = askForLoss(step.side, matchQuestion, owed)) {
        loseStep(*unit);
        then(step);
    }
}

/// attacker_mark, defender_mark
void Play::perform(const steps::MarkAll &step)
{
    for (const UnitId unit : exposed(step.side))
        setMark(unit, step.mark, true);
}
} // namespace hexmuster::custom
