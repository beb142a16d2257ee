// What a row of combat-effects does: losses, retreats and advances.
#include "engine/play/ways.h"
#include "games/custom/engine/play.h"

#include <climits>

namespace hexmuster::custom {
namespace {
constexpr Question lossQuestion{{"loss", translatable("Tr", "Which unit loses a step?")}, "combat"};
constexpr Question retreatQuestion{questions::retreat, "attacks-and-retreats"};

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
    return unitsThat(
        side, [&](UnitId unit) { return activity(unit).isFighting() && !activity(unit).isAfar && isOnMap(unit); });
}

/// Losses come first, then retreats, and last advances.
void Play::thenCarryOut(SideId attacking, const Charts::Effect &effect)
{
    const SideId defending = enemyOf(attacking);
    then(steps::TakeLosses{defending, effect.defenders.losses},
         steps::TakeLosses{attacking, effect.attackers.losses});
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

/// attacker_losses, defender_losses: a step flips a counter that has a back, and eliminates any other.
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

    const std::optional<Choice> choice = ask(chooserFor(step.side), lossQuestion, [&] {
        for (const UnitId unit : units)
            offers().offer(verbs::select, unit);
    });
    if (!choice)
        return;
    if (stepsOf(choice->unit) > 1)
        setStatus(choice->unit, faceDown);
    else
        remove(choice->unit, Where::Eliminated);
    then(steps::TakeLosses{step.side, step.losses - 1});
}

void Play::perform(const steps::RetreatAll &step)
{
    if (step.hexes <= 0)
        return;
    for (const UnitId unit : exposed(step.side))
        then(steps::Retreat{unit, step.hexes});
}

/// attacker_retreat, defender_retreat: so many hexes, through no enemy's zone and, as `retreats` says, away from
/// those that it fought. A unit that cannot is eliminated.
void Play::perform(const steps::Retreat &step)
{
    const UnitId unit = step.unit;
    const std::optional<Choice> choice = ask(chooserFor(sideOf(unit)), retreatQuestion, unit, none, [&] {
        const ByHex<std::uint8_t> &zones = enemyZones(unit, step.hexes);
        const UnitList enemies =
            unitsThat(enemyOf(sideOf(unit)), [&](UnitId enemy) { return activity(enemy).isFighting(); });
        const auto distanceAt = [&](HexId hex) {
            int least = INT_MAX;
            for (const UnitId enemy : enemies)
                least = std::min(least, field().distance(hex, activity(enemy).post));
            return least;
        };
        explore(unit, step.hexes, WayKind::Retreat, [&](const Leg &leg, Direction side, HexId next) {
            const bool isAway = !charts().retreatsAway || distanceAt(next) > distanceAt(leg.hex);
            return field().canCross(unit, leg.hex, side) && zones[next] == 0 && isAway ? Passage{.cost = 1}
                                                                                       : Passage();
        });
        for (const LegId route : decision().routes()) {
            if (const Leg &leg = decision().leg(route);
                leg.isBest && leg.spent == step.hexes && hasRoomAfterCombat(unit, leg.hex))
                offers().offer(verbs::to, route);
        }
        keepRetreatsInLine(unit);
    });
    if (!choice)
        return;
    if (!choice->route)
        return remove(unit, Where::Eliminated);

    const HexId from = hexOf(unit);
    const HexList path = decision().path(choice->route);
    travelPastLeaders(unit, MoveKind::Retreat, path);
    escort(unit, from, MoveKind::Retreat, path);
}

/// attacker_advance, defender_advance: units that still stand where they fought may enter a hex that the enemy has
/// left.
void Play::perform(const steps::OfferAdvance &step)
{
    const std::optional<Choice> choice = ask(step.side, questions::advance, [&] {
        HexList emptied;
        for (const UnitId enemy : field().unitsOf(enemyOf(step.side))) {
            if (activity(enemy).isFighting() && !hasEnemy(step.side, activity(enemy).post))
                emptied.appendIfNew(activity(enemy).post);
        }
        for (const UnitId unit : exposed(step.side)) {
            if (hexOf(unit) != activity(unit).post || movementOf(unit) == 0)
                continue;
            for (const HexId hex : emptied) {
                const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), hex);
                if (side && field().canCross(unit, hexOf(unit), *side) && hasRoomAfterCombat(unit, hex) &&
                    mayAdvance(unit, hex))
                    offers().offer(verbs::advance, unit, hex);
            }
        }
        offerNoAdvance(verbs::done);
    });
    if (!choice || !choice->is(verbs::advance))
        return;
    const HexId from = hexOf(choice->unit);
    travelPastLeaders(choice->unit, MoveKind::Advance, {choice->hex});
    escort(choice->unit, from, MoveKind::Advance, {choice->hex});
    then(steps::Face{choice->unit}, step);
}
} // namespace hexmuster::custom
