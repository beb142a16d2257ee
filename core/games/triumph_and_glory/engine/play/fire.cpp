// Artillery fire [8]. rules/reach.cpp says who may fire at what, and rules/combat.cpp has the modifiers.
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question fireQuestion{
    {"fire", translatable("Tr", "Which battery fires, and at what?")}, "artillery", true};
constexpr Question joinQuestion{{"join", translatable("Tr", "Does another battery join the shot at %2?")},
                                "artillery"};
constexpr Question counterBatteryQuestion =
    routinely(Routine::ReactionFire,
              {{"counter-battery", translatable("Tr", "Does %1 answer the guns in %2?")}, "answering-fire"});
constexpr Question reactionQuestion =
    routinely(Routine::ReactionFire,
              {{"reaction-fire", translatable("Tr", "At which attackers does %1 fire?")}, "answering-fire"});
constexpr Phrase fireRoll{"artillery", translatable("Tr", "Artillery fire")};

// [8.8]
constexpr int friendlyFireFaces = 3; ///< The lowest of the die.
constexpr int friendlyFireModifier = -2;
} // namespace

/// [8.1] All fire comes before all movement.
void Play::perform(const steps::FirePhase &)
{
    enter(Phase::Fire);
    then(steps::ChooseShot{});
}

/// [8.2] One shot at a time, each applied before the next. A hex may be shot at again.
void Play::perform(const steps::ChooseShot &)
{
    const SideId side = mTurn.activeSide;
    const std::optional<Choice> choice = ask(side, fireQuestion, [&] {
        for (const UnitId battery : unitsAmong(involved(), [&](UnitId unit) { return isLoaded(unit); })) {
            for (const HexId hex : targetsWithin(side, hexOf(battery), maxRange(battery))) {
                if (canFireAt(battery, hex, Turning::Allowed))
                    offers().offer(verbs::fire, battery, hex);
            }
        }
        offers().offer(verbs::done);
    });
    if (!choice || choice->is(verbs::done))
        return;
    aim(choice->unit, choice->hex);
    then(steps::JoinShot{choice->hex}, steps::ChooseShot{});
}

/// [8.5] A battery turns if it must.
void Play::aim(UnitId battery, HexId hex)
{
    const std::variant<Direction, Refusal> laying = layingFor(battery, hex, Turning::Allowed);
    if (const Direction *facing = std::get_if<Direction>(&laying))
        turnStack(battery, *facing);
    mActivities[battery].isAiming = mActivities[battery].hasFired = true;
}

/// [8.2] Other batteries may join the shot.
void Play::perform(const steps::JoinShot &step)
{
    const std::optional<Choice> choice = ask(mTurn.activeSide, joinQuestion, none, step.hex, [&] {
        for (const UnitId battery : supportFor(step.hex))
            offers().offer(verbs::join, battery);
        offers().offer(shootVerb);
    });
    if (!choice)
        return;
    if (choice->is(shootVerb))
        return then(steps::Shoot{mTurn.activeSide, step.hex, steps::Shot::Aimed});
    aim(choice->unit, step.hex);
    then(step);
}

/// [8.5] The die, the fire strength and the modifiers give the result.
void Play::perform(const steps::Shoot &step)
{
    FireEngagement shot = shotAt(step.side, step.hex);
    if (shot.attackers.isEmpty() || shot.defenders.isEmpty())
        return;
    shot.roll = roll(step.side, fireRoll, shot.leading);
    if (!shot.roll)
        return;

    // [8.6] Of infantry, reaction fire hits only the top unit.
    if (const UnitId top = troopsIn(step.hex).first();
        step.shot == steps::Shot::Reaction && arm(top) == Arm::Infantry)
        shot.defenders = {top};
    report(shot);
    for (Activity &each : mActivities)
        each.isAiming = each.hasRetreated = false;

    const ResultBand *band = resolve(charts(), shot.fire, *shot.roll).band;
    const auto result =
        FireResult(resultFor(shot.ruleTerms, firstFireResult + (band ? band->result : 0)) - firstFireResult);
    strikeWithFire(shot, result);
    if (result == FireResult::None)
        riskFriendlyFire(shot, *shot.roll);
    thenAfterCombat();
    if (step.shot != steps::Shot::Aimed)
        return;

    for (const UnitId battery : gunsIn(step.hex))
        then(steps::OfferCounterBattery{battery, shot.leading});
    // [5.55] The guns of a reserve check their cohesion when they have fired.
    if (mTurn.activation == Activation::Reserve) {
        for (const UnitId battery : shot.attackers)
            then(steps::CheckOrDisorder{battery, 0, steps::Cause::Reserve});
    }
}

void Play::strikeWithFire(const FireEngagement &shot, FireResult result)
{
    for (const UnitId unit : shot.defenders) {
        const Effect effect = effectOn(charts(), result, order(unit), shot.fire.terrain);
        if (effect.isDisordered)
            disorder(unit);
        // Assumed: a unit that routs leaves the map, as a withdrawn one does.
        if (effect.isDisordered && effect.order == Order::Routed && isOnMap(unit))
            withdraw(unit);

        if (effect.retreats)
            then(steps::Retreat{unit, hexOf(shot.leading)});
        else if (effect.check)
            then(steps::CheckOrDisorder{unit, effect.check->modifier, steps::Cause::Fire});
    }
}

/// [8.8] On a low die, friends on the line of fire and next to the target check their cohesion. Assumed: only if
/// the shot has no effect.
void Play::riskFriendlyFire(const FireEngagement &shot, int die)
{
    if (die >= charts().die.lowest + friendlyFireFaces || shot.fire.range <= 1)
        return;
    const std::vector<Hex> line =
        field().land().layout().line(field().hexAt(hexOf(shot.leading)), field().hexAt(shot.hex));
    const HexId justShort = field().idOf(line[line.size() - 2]);
    if (!hasFriend(sideOf(shot.leading), justShort))
        return;
    for (const UnitId unit : combatUnitsIn(justShort))
        then(steps::CheckOrDisorder{unit, friendlyFireModifier, steps::Cause::FriendlyFire});
}

/// [8.7] A battery in good order may answer one that shot at it, once in an activation. Assumed: without turning.
void Play::perform(const steps::OfferCounterBattery &step)
{
    const UnitId battery = step.unit;
    const HexId hex = hexOf(step.enemy);
    if (!isOnMap(battery) || !isOnMap(step.enemy) || barToFiring(battery) || activity(battery).hasCounterFired ||
        !canFireAt(battery, hex, Turning::Forbidden))
        return;
    if (askWhether(sideOf(battery), counterBatteryQuestion, battery, hex) != true)
        return;
    mActivities[battery].hasCounterFired = mActivities[battery].isAiming = true;
    then(steps::Shoot{sideOf(battery), hex, steps::Shot::CounterBattery});
}

/// [8.6] A battery in good order that is attacked gets one free shot at an attacking hex in its front, without
/// turning.
void Play::perform(const steps::OfferReactionFire &step)
{
    const UnitId battery = step.unit;
    if (!isOnMap(battery) || barToFiring(battery) || activity(battery).hasReactionFired)
        return;
    const std::optional<Choice> choice = ask(sideOf(battery), reactionQuestion, battery, hexOf(battery), [&] {
        HexList attacking;
        for (const UnitId unit : attackersOf(hexOf(battery)))
            attacking.appendIfNew(hexOf(unit));
        for (const HexId hex : attacking) {
            if (field().distance(hex, hexOf(battery)) == 1 && canFireAt(battery, hex, Turning::Forbidden))
                offers().offer(verbs::fire, battery, hex);
        }
    });
    if (!choice || !choice->hex)
        return;
    mActivities[battery].hasReactionFired = mActivities[battery].isAiming = true;
    then(steps::Shoot{sideOf(battery), choice->hex, steps::Shot::Reaction});
}
} // namespace hexmuster::triumph
