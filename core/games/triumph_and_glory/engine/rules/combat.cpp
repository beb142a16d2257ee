#include "games/triumph_and_glory/engine/rules/combat.h"

namespace hexmuster::triumph {
namespace {
/// [9.61, 9.66] A unit that is disordered again routs.
Effect disorderOf(Order order)
{
    return {.order = isDisorderedOrRouted(order) ? Order::Routed : Order::Disordered, .isDisordered = true};
}

/// [9.53] Of several terrains one modifier counts: the lowest if any is negative, and otherwise the highest.
Modifier terrainModifier(const Charts &charts, const Terrains &terrain, SourcedValue Charts::Ground::*column,
                         bool hasOpenFlank = true)
{
    Modifier counts{"terrain"};
    for (const TerrainId each : terrain) {
        const SourcedValue value = charts.ground[each].*column;
        const int soFar = counts.each.value;
        const bool applies = hasOpenFlank || !charts.ground[each].needsOpenFlank;
        const bool isWorse = value.value < std::min(soFar, 0);
        const bool isBetter = soFar >= 0 && value.value >= soFar;
        if (applies && (isWorse || isBetter))
            counts = {"terrain", "", value, 1, each};
    }
    return counts;
}

int coverOf(const Charts &charts, const Terrains &terrain)
{
    return terrainModifier(charts, terrain, &Charts::Ground::cover).each.value;
}

Bar barOfArms(const Shock &shock)
{
    const auto isNot = [](Arm arm, Arm wanted) { return arm != Arm::Unknown && arm != wanted; };
    if (shock.attacker == Arm::Artillery || shock.attacker == Arm::None)
        return Bar::CannotAttack;
    if (shock.defender == Arm::None)
        return Bar::CannotDefend;
    if (shock.charge != Weight::None && isNot(shock.attacker, Arm::Cavalry))
        return Bar::CannotCharge;
    if (shock.counterCharge != Weight::None &&
        (shock.order == Order::Square || isNot(shock.defender, Arm::Cavalry)))
        return Bar::CannotCounterCharge;
    if (shock.order == Order::Square && isNot(shock.defender, Arm::Infantry))
        return Bar::CannotFormSquare;
    return Bar::None;
}

/// [9.5] The modifiers of a shock.
void addUp(const Charts &charts, const Shock &shock, Outcome &outcome)
{
    const bool charges = shock.charge != Weight::None;
    const bool atSquare = shock.order == Order::Square;
    Modifiers &sum = outcome.modifiers;

    // [9.51] The odds, rounded for the defender.
    outcome.odds = &*std::find_if(charts.odds.begin(), charts.odds.end() - 1, [&](const Charts::Odds &column) {
        return column.isReached(shock.attack, shock.defense);
    });
    sum.begin({"odds", "odds", outcome.odds->modifier});

    // [9.52] The best cohesion of each side.
    sum.begin({"shock", "cohesion", {shock.attackCohesion - shock.defenseCohesion}});

    // [9.53] The terrain. Clear ground counts only from the front, and never for infantry against cavalry.
    const bool hasOpenFlank = shock.hasOpenFlank && shock.from == From::Front &&
                              !(shock.attacker == Arm::Infantry && shock.defender == Arm::Cavalry);
    sum.add(terrainModifier(charts, shock.terrain, &Charts::Ground::shock, hasOpenFlank));

    // Of the player aid alone.
    if (shock.order == Order::Routed)
        sum.add(charts.routed);

    // [9.54] The rear, or front and rear. [6.11] A square has no rear, nor has infantry in a village.
    const bool isInStronghold =
        anyOf(shock.terrain, [&](TerrainId terrain) { return charts.ground[terrain].isAllFront; });
    outcome.isAllFront = atSquare || (shock.defender == Arm::Infantry && isInStronghold);
    if (shock.from != From::Front && !outcome.isAllFront)
        sum.add(shock.from == From::Rear ? charts.rear : charts.enveloped);

    // [9.83] The charge bonus, which by version 2.2 a square or a counter-charge cancels.
    const bool isCancelled = charts.cancelsChargeBonus && (atSquare || shock.counterCharge != Weight::None);
    if (charges && !isCancelled)
        sum.add(shock.charge == Weight::Heavy ? charts.heavyCharge : charts.lightCharge);

    // [9.86] Light cavalry that is met by heavy.
    if (shock.counterCharge == Weight::Heavy && (charges ? shock.charge : shock.weight) == Weight::Light)
        sum.add(charts.counterCharge);

    // [9.85] A charge on a square.
    if (charges && atSquare)
        sum.add(charts.chargeAtSquare);

    // [9.87] Each pursuit so far.
    sum.add(charts.pursuit, shock.pursuits);
    sum.add({"shock", "extra", {shock.extra, Source::Edited}});
}

/// [8.5] The fire strength and the modifiers of a shot.
void addUp(const Charts &charts, const Fire &fire, Modifiers &sum)
{
    sum.begin({"artillery", "strength", {fire.strength, Source::Rulebook}});
    sum.add(terrainModifier(charts, fire.terrain, &Charts::Ground::fire));

    // [9.85] A square is an easy target.
    if (fire.order == Order::Square)
        sum.add(charts.fireAtSquare);

    // [8.2] Two batteries of one hex, or each battery of a barrage after the first.
    if (fire.isStacked)
        sum.add(charts.stacked);
    sum.add(charts.barrage, fire.barrage - 1);

    // [8.9] Each unit in the hex after the first.
    sum.add(charts.massedTarget, fire.targets - (charts.massCountsGuns ? 0 : fire.targetGuns) - 1);

    // [8.3] Point blank, and each hex past effective range.
    if (fire.range <= charts.pointBlankRange && !fire.isAtGuns)
        sum.add(charts.pointBlank);
    sum.add(charts.longRange, fire.range - fire.effectiveRange);
    sum.add({"artillery", "extra", {fire.extra, Source::Edited}});
}
} // namespace

Bar barOfGround(const Charts &charts, const Terrains &terrain, bool charges, TerrainId &barredBy)
{
    int hexCost = 0;
    int hexsideCost = 0;
    for (const TerrainId each : terrain) {
        const Charts::Ground &ground = charts.ground[each];
        if (ground.barsShock || (charges && ground.barsCharge)) {
            barredBy = each;
            return ground.barsShock ? Bar::TerrainBarsShock : Bar::TerrainBarsCharge;
        }
        if (ground.kind == TerrainKind::Hexside)
            hexsideCost += ground.chargeCost;
        else if (ground.kind == TerrainKind::Hex)
            hexCost += ground.chargeCost;
    }
    // [9.81] No step of a charge may be dear.
    if (charges && hexsideCost > 0 && hexCost + hexsideCost > charts.chargeCostLimit)
        return Bar::ChargeCostsTooMuch;
    return Bar::None;
}

Outcome resolve(const Charts &charts, const Shock &shock, int roll)
{
    Outcome outcome;
    outcome.bar = barOfArms(shock);
    if (outcome.bar == Bar::None)
        outcome.bar = barOfGround(charts, shock.terrain, shock.charge != Weight::None, outcome.barredBy);
    if (outcome.bar == Bar::None && charts.odds.empty() && shock.defender != Arm::Artillery)
        outcome.bar = Bar::NoOdds;
    if (outcome.bar != Bar::None)
        return outcome;

    // [9.25] Guns that are alone are eliminated without a roll.
    outcome.defender = {.order = shock.order, .isEliminated = shock.defender == Arm::Artillery};
    if (outcome.defender.isEliminated)
        return outcome;

    addUp(charts, shock, outcome);
    outcome.band = charts.shockResults.find(roll + outcome.modifiers.total);
    if (outcome.band)
        applyResult(charts, shock, ShockResult(outcome.band->result), outcome);
    return outcome;
}

/// [9.61] The loser is disordered, and checks its cohesion or retreats.
void applyResult(const Charts &charts, const Shock &shock, ShockResult result, Outcome &outcome)
{
    outcome.result = result;
    outcome.attacker = {};
    outcome.defender = {.order = shock.order};
    if (result == ShockResult::AttackerRepulsed || result == ShockResult::AttackerDisordered) {
        outcome.attacker = disorderOf(Order::Good);
        outcome.attacker.check = {0, Failure::Retreat};
    } else {
        outcome.defender = effectOn(charts, result, shock.order, shock.terrain);
    }
}

Effect effectOn(const Charts &charts, ShockResult result, Order order, const Terrains &terrain)
{
    Effect effect = disorderOf(order);
    // [9.66] A rout takes the place of any retreat.
    if (effect.order == Order::Routed)
        return effect;
    if (result == ShockResult::DefenderRetreats)
        effect.retreats = true;
    else
        effect.check = {coverOf(charts, terrain), Failure::Retreat};
    return effect;
}

Outcome resolve(const Charts &charts, const Fire &fire, int roll)
{
    Outcome outcome;
    if (fire.effectiveRange > fire.maxRange)
        outcome.bar = Bar::RangesOutOfOrder;
    else if (fire.range > fire.maxRange)
        outcome.bar = Bar::OutOfRange;
    if (outcome.bar != Bar::None)
        return outcome;

    addUp(charts, fire, outcome.modifiers);
    outcome.band = charts.fireResults.find(roll + outcome.modifiers.total);
    const FireResult result = outcome.band ? FireResult(outcome.band->result) : FireResult::None;
    outcome.defender = effectOn(charts, result, fire.order, fire.terrain);
    return outcome;
}

/// [8.5] The results of fire.
Effect effectOn(const Charts &charts, FireResult result, Order order, const Terrains &terrain)
{
    switch (result) {
    case FireResult::None:
        return {.order = order};
    case FireResult::Check:
        return {.order = order,
                .check = CohesionCheck{coverOf(charts, terrain),
                                       isDisorderedOrRouted(order) ? Failure::Rout : Failure::Disorder}};
    case FireResult::Disorder:
        return disorderOf(order);
    case FireResult::Rout:
        break;
    }
    if (!charts.fireRetreats)
        return {.order = Order::Routed, .isDisordered = true};

    // Version 2.2 has a disorder and a retreat in place of the aid's rout, but no retreat out of a village.
    Effect effect = disorderOf(order);
    const bool isHeld = anyOf(terrain, [&](TerrainId each) { return charts.ground[each].holdsRetreat; });
    effect.retreats = effect.order != Order::Routed && !isHeld;
    return effect;
}
} // namespace hexmuster::triumph
