#include "games/triumph_and_glory/combat.h"
#include "ruleset/aidparts.h"

namespace hexmuster::triumph {
namespace {

bool isShaken(Order order)
{
    return order == Order::Disordered || order == Order::Routed;
}

Effect disorder(Order order)
{
    return {isShaken(order) ? Order::Routed : Order::Disordered, true};
}

/// Of several terrains one modifier counts: the lowest if any is negative, and otherwise the highest.
Modifier terrainModifier(const Charts &charts, const Terrains &terrain, SourcedValue Charts::Ground::*column,
                         bool hasOpenFlank = true)
{
    Modifier counts{"terrain"};
    for (const Terrain *each : terrain) {
        const SourcedValue value = charts.of(each).*column;
        const int sofar = counts.each.value;
        if ((hasOpenFlank || !charts.of(each).needsOpenFlank) &&
            (value.value < qMin(sofar, 0) || (sofar >= 0 && value.value >= sofar)))
            counts = {"terrain", "", value, 1, each};
    }
    return counts;
}

int coverOf(const Charts &charts, const Terrains &terrain)
{
    return terrainModifier(charts, terrain, &Charts::Ground::cover).each.value;
}

Refusal refusalOf(const Charts &charts, const Shock &shock, const Terrain *&barredBy)
{
    const auto isNot = [](Arm arm, Arm wanted) { return arm != Arm::Unknown && arm != wanted; };
    const bool charges = shock.charge != Weight::None;
    if (shock.attacker == Arm::Artillery || shock.attacker == Arm::None)
        return Refusal::CannotAttack;
    if (shock.defender == Arm::None)
        return Refusal::CannotDefend;
    if (charges && isNot(shock.attacker, Arm::Cavalry))
        return Refusal::CannotCharge;
    if (shock.counterCharge != Weight::None &&
        (shock.order == Order::Square || isNot(shock.defender, Arm::Cavalry)))
        return Refusal::CannotCounterCharge;
    if (shock.order == Order::Square && isNot(shock.defender, Arm::Infantry))
        return Refusal::CannotFormSquare;
    int hexCost = 0;
    int hexsideCost = 0;
    for (const Terrain *terrain : shock.terrain) {
        const Charts::Ground &ground = charts.of(terrain);
        if (ground.barsShock || (charges && ground.barsCharge)) {
            barredBy = terrain;
            return ground.barsShock ? Refusal::TerrainBarsShock : Refusal::TerrainBarsCharge;
        }
        if (terrain->kind != TerrainKind::Path)
            (terrain->kind == TerrainKind::Hexside ? hexsideCost : hexCost) += ground.chargeCost;
    }
    if (charges && hexsideCost > 0 && hexCost + hexsideCost > charts.chargeCostLimit)
        return Refusal::ChargeCostsTooMuch;
    return charts.odds.isEmpty() && shock.defender != Arm::Artillery ? Refusal::NoOdds : Refusal::None;
}

void addUp(const Charts &charts, const Shock &shock, Outcome &outcome)
{
    const bool charges = shock.charge != Weight::None;
    const bool atSquare = shock.order == Order::Square;
    const bool hasOpenFlank = shock.hasOpenFlank && shock.from == From::Front &&
                              !(shock.attacker == Arm::Infantry && shock.defender == Arm::Cavalry);
    outcome.odds = &*std::find_if(charts.odds.begin(), charts.odds.end() - 1, [&](const Charts::Odds &column) {
        return column.isReached(shock.attack, shock.defense);
    });
    outcome.isAllFront = atSquare || (shock.defender == Arm::Infantry &&
                                      std::ranges::any_of(shock.terrain, [&](const Terrain *terrain) {
                                          return charts.of(terrain).isAllFront;
                                      }));

    Modifiers &sum = outcome.modifiers;
    sum.begin({"odds", "odds", outcome.odds->modifier});
    sum.begin({"shock", "cohesion", {shock.attackCohesion - shock.defenseCohesion}});
    sum.add(terrainModifier(charts, shock.terrain, &Charts::Ground::shock, hasOpenFlank));
    if (shock.order == Order::Routed)
        sum.add(charts.routed);
    if (shock.from != From::Front && !outcome.isAllFront)
        sum.add(shock.from == From::Rear ? charts.rear : charts.enveloped);
    if (charges && !(charts.cancelsChargeBonus && (atSquare || shock.counterCharge != Weight::None)))
        sum.add(shock.charge == Weight::Heavy ? charts.heavyCharge : charts.lightCharge);
    if (shock.counterCharge == Weight::Heavy && (charges ? shock.charge : shock.weight) == Weight::Light)
        sum.add(charts.counterCharge);
    if (charges && atSquare)
        sum.add(charts.chargeAtSquare);
    sum.add(charts.pursuit, shock.pursuits);
    sum.add({"shock", "extra", {shock.extra, Source::Edited}});
}
} // namespace

Outcome resolve(const Charts &charts, const Shock &shock, int roll)
{
    Outcome outcome;
    outcome.refusal = refusalOf(charts, shock, outcome.barredBy);
    if (outcome.refusal != Refusal::None)
        return outcome;
    outcome.defender = {.order = shock.order, .isEliminated = shock.defender == Arm::Artillery};
    if (outcome.defender.isEliminated)
        return outcome;
    addUp(charts, shock, outcome);
    outcome.band = charts.shockResults.find(roll + outcome.modifiers.total);
    if (!outcome.band)
        return outcome;

    const auto result = ShockResult(outcome.band->result);
    if (result == ShockResult::AttackerRepulsed || result == ShockResult::AttackerDisordered) {
        outcome.attacker = disorder(Order::Good);
        outcome.attacker.check = {0, Failure::Retreat};
        return outcome;
    }
    outcome.defender = effectOn(charts, result, shock.order, shock.terrain);
    return outcome;
}

Effect effectOn(const Charts &charts, ShockResult result, Order order, const Terrains &terrain)
{
    // A rout move takes the place of any retreat.
    Effect effect = disorder(order);
    if (effect.order != Order::Routed && result == ShockResult::DefenderRetreats)
        effect.retreats = true;
    else if (effect.order != Order::Routed)
        effect.check = {coverOf(charts, terrain), Failure::Retreat};
    return effect;
}

Outcome resolve(const Charts &charts, const Fire &fire, int roll)
{
    Outcome outcome;
    outcome.refusal = fire.effectiveRange > fire.maxRange ? Refusal::RangesOutOfOrder
                      : fire.range > fire.maxRange        ? Refusal::OutOfRange
                                                          : Refusal::None;
    if (outcome.refusal != Refusal::None)
        return outcome;
    Modifiers &sum = outcome.modifiers;
    sum.begin({"artillery", "strength", {fire.strength, Source::Rulebook}});
    sum.add(terrainModifier(charts, fire.terrain, &Charts::Ground::fire));
    if (fire.order == Order::Square)
        sum.add(charts.fireAtSquare);
    if (fire.isStacked)
        sum.add(charts.stacked);
    sum.add(charts.barrage, fire.barrage - 1);
    sum.add(charts.massedTarget, fire.targets - (charts.massCountsGuns ? 0 : fire.targetGuns) - 1);
    if (fire.range <= charts.pointBlankRange && !fire.isAtGuns)
        sum.add(charts.pointBlank);
    sum.add(charts.longRange, fire.range - fire.effectiveRange);
    sum.add({"artillery", "extra", {fire.extra, Source::Edited}});

    outcome.band = charts.fireResults.find(roll + sum.total);
    outcome.defender = effectOn(charts, outcome.band ? FireResult(outcome.band->result) : FireResult::None,
                                fire.order, fire.terrain);
    return outcome;
}

Effect effectOn(const Charts &charts, FireResult result, Order order, const Terrains &terrain)
{
    Effect effect = result == FireResult::Disorder ? disorder(order)
                    : result == FireResult::Rout   ? Effect{Order::Routed, true}
                                                   : Effect{order};
    if (result == FireResult::Rout && charts.fireRetreats) {
        effect = disorder(order);
        effect.retreats = effect.order != Order::Routed && std::ranges::none_of(terrain, [&](const Terrain *each) {
                              return charts.of(each).holdsRetreat;
                          });
    }
    if (result == FireResult::Check)
        effect.check = {coverOf(charts, terrain), isShaken(order) ? Failure::Rout : Failure::Disorder};
    return effect;
}

AidValues valuesOf(const Charts &charts, const Shock &shock)
{
    const QStringList weights{"none", "light", "heavy"};
    return {{"attack", asText(shock.attack)},
            {"defense", asText(shock.defense)},
            {"attack-cohesion", asText(shock.attackCohesion)},
            {"defense-cohesion", asText(shock.defenseCohesion)},
            {"defender-status", charts.rules.statuses().at(int(shock.order)).id},
            {"direction", QStringList{"front", "rear", "enveloped"}.at(int(shock.from))},
            {"terrain", terrainValue(shock.terrain)},
            {"open-flank", shock.hasOpenFlank ? "yes" : "no"},
            {"charge", weights.at(int(shock.charge))},
            {"counter-charge", weights.at(int(shock.counterCharge))},
            {"pursuit", asText(shock.pursuits)},
            {"extra", asText(shock.extra)}};
}

AidValues valuesOf(const Charts &charts, const Fire &fire)
{
    return {{"strength", asText(fire.strength)},
            {"stacked", fire.isStacked ? "yes" : "no"},
            {"barrage", asText(fire.barrage)},
            {"range", asText(fire.range)},
            {"effective-range", asText(fire.effectiveRange)},
            {"max-range", asText(fire.maxRange)},
            {"terrain", terrainValue(fire.terrain)},
            {"targets", asText(fire.targets)},
            {"target-guns", asText(fire.targetGuns)},
            {"target-artillery", fire.isAtGuns ? "yes" : "no"},
            {"target-status", charts.rules.statuses().at(int(fire.order)).id}};
}
} // namespace hexmuster::triumph
