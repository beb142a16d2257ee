#include "games/triumph_and_glory/advice/staff.h"

namespace hexmuster::triumph {

float Staff::chanceOf(int need) const
{
    const Range die = mSetup.charts.die;
    return qBound(0.0F, float(need - die.lowest + 1) / float(die.highest - die.lowest + 1), 1.0F);
}

float Staff::lossIfDisordered(int unit) const
{
    // Troops that are withdrawn may come back, but there is no time for that at the end.
    const bool mayReturn = arm(unit) != Arm::Artillery && at().turn < field.turns();
    return isFlipped(unit) ? lossIfRemoved(unit) * (mayReturn ? 0.85F : 1.3F) : lossIfFlipped(unit);
}

bool Staff::canStrike(int unit, int target) const
{
    return order(unit) == Order::Good &&
           (arm(unit) == Arm::Infantry ||
            (arm(unit) == Arm::Cavalry && !piece(unit).has(Moved) && field.distance(placeOf(unit), target) == 1));
}

void Staff::join(Assault &assault, int unit, int defender, int target, int way, int hoursOff, bool charges) const
{
    Shock &shock = assault.shock;
    const Weight weight = mSetup.units[unit].weight;
    if (shock.attack == 0 || cohesion(unit) > shock.attackCohesion) {
        shock.attackCohesion = cohesion(unit);
        shock.attacker = arm(unit);
        shock.terrain = field.terrainThrough(target, way);
        assault.commits = chanceOf(cohesion(unit));
    }
    shock.attack += qMax(1, strength(unit));
    shock.weight = qMax(shock.weight, weight);
    shock.charge = charges ? shock.weight : Weight::None;
    assault.stake += lossIfDisordered(unit);
    (isMetAsFront(mSetup.aspect(defender, order(defender), target, hoursOff), arm(defender), order(defender))
         ? assault.isInFront
         : assault.isBehind) = true;
}

Exchange Staff::exchangeOf(Assault assault, int defender, int target) const
{
    Shock &shock = assault.shock;
    shock.defense = 0;
    shock.defender = Arm::Artillery;
    shock.from = !assault.isBehind || !assault.alsoFaced.isEmpty() ? From::Front
                 : assault.isInFront                               ? From::Enveloped
                                                                   : From::Rear;
    float flipped = 0;
    float removed = 0;
    const auto include = [&](int unit) {
        flipped += lossIfDisordered(unit);
        removed += lossIfRemoved(unit);
        if (arm(unit) == Arm::Artillery)
            return;
        shock.defense += strength(unit);
        if (shock.defender == Arm::Artillery || cohesion(unit) > shock.defenseCohesion) {
            shock.defenseCohesion = cohesion(unit);
            shock.defender = arm(unit);
            shock.order = order(unit);
        }
    };
    include(defender);
    forCombatUnits(target, [&](int unit) { unit == defender ? void() : include(unit); });

    for (const int hex : std::as_const(assault.alsoFaced))
        forCombatUnits(hex, include);

    const Charts &charts = mSetup.charts;
    const Outcome outcome = resolve(charts, shock, 0);
    if (outcome.refusal != Refusal::None)
        return {};
    const bool charges = shock.charge != Weight::None;
    // Guns alone are lost, but they fire first.
    if (outcome.defender.isEliminated)
        return {0.7F * assault.commits * removed, assault.commits * assault.stake * (charges ? 1 : 0.4F),
                0.7F * assault.commits};
    float wins = 0;
    float drives = 0;
    float repulses = 0;
    const float each = chanceOf(charts.die.lowest);
    for (int roll = charts.die.lowest; roll <= charts.die.highest; ++roll) {
        const ResultBand *band = charts.shockResults.find(roll + outcome.modifiers.total);
        wins += band && ShockResult(band->result) >= ShockResult::DefenderDisordered ? each : 0;
        repulses += band && ShockResult(band->result) == ShockResult::AttackerRepulsed ? each : 0;
        drives += band && ShockResult(band->result) == ShockResult::DefenderRetreats ? each : 0;
    }
    // Chargers are disordered whatever the result, but pursue one that they drive off. A failure leaves the
    // attackers open to the enemy's answer.
    const float harm = (wins + (charges ? 0.9F : 0.2F) * drives) * flipped;
    const float cost = assault.stake * (charges ? 0.9F + 0.4F * (1 - wins) : 1.25F * (1 - wins) + repulses);
    return {assault.commits * harm, assault.commits * cost,
            assault.commits * (isFlipped(defender) ? wins : (wins + drives) / 2)};
}

Exchange Staff::exchangeOf(const Blow &blow)
{
    if (isFlipped(blow.attacker))
        return {};
    if (arm(blow.attacker) == Arm::Artillery)
        return {0.5F * lossIfDisordered(blow.defender)};
    Assault assault;
    join(assault, blow.attacker, blow.defender, blow.target, blow.way, blow.hoursOff, false);
    assault.shock.attack += qRound(blow.help * averagePower() * assault.commits);
    assault.stake *= 1 + assault.commits * blow.help / qMax(0.5F, power(blow.attacker));
    return exchangeOf(assault, blow.defender, blow.target);
}

void Staff::joinStack(Assault &assault, int unit, int target, bool charges) const
{
    const int defender = topCombatUnit(field, at(), target);
    const int from = piece(unit).hex;
    const int way = field.sideNearest(field.centre(from) - field.centre(target));
    if (const int other = charges ? none : alsoFaced(unit, target);
        other != none && !assault.alsoFaced.contains(other))
        assault.alsoFaced.append(other);
    forCombatUnits(from, [&](int each) {
        if (arm(each) == arm(unit) && order(each) == Order::Good)
            join(assault, each, defender, target, way, field.hoursOff(piece(defender).facing, way), charges);
    });
}

int Staff::alsoFaced(int unit, int target) const
{
    const int from = piece(unit).hex;
    for (int way = 0; way < 6; ++way) {
        const int hex = field.next(from, way);
        if (hex == target || !hasEnemy(sideOf(unit), hex) ||
            aspectAt(field.hoursOff(piece(unit).facing, way)) != Aspect::Front)
            continue;
        const auto takesItOn = [&](int next) {
            return hasEnemy(1 - sideOf(unit), next) &&
                   aims.procedure()->targetOf(at(), topCombatUnit(field, at(), next)) == hex;
        };
        if (std::ranges::none_of(field.around(hex), takesItOn))
            return hex;
    }
    return none;
}

Exchange Staff::attackBy(int unit, int target, bool charges) const
{
    Assault assault;
    joinStack(assault, unit, target, charges);
    return exchangeOf(assault, topCombatUnit(field, at(), target), target);
}

Exchange Staff::threatTo(int hex) const
{
    Assault assault;
    const int defender = topCombatUnit(field, at(), hex);
    for (const int enemy : field.unitsOf(1 - sideOf(defender))) {
        if (!piece(enemy).isOnMap() || aims.procedure()->targetOf(at(), enemy) != hex)
            continue;
        const int way = field.sideNearest(field.centre(piece(enemy).hex) - field.centre(hex));
        join(assault, enemy, defender, hex, way, field.hoursOff(piece(defender).facing, way),
             piece(enemy).has(Charging));
    }
    assault.commits = 1;
    return assault.shock.attack == 0 ? Exchange() : exchangeOf(assault, defender, hex);
}

void Staff::rateDeclarations()
{
    const std::vector<Choice> &choices = decision().choices;
    Party declared;
    std::ranges::copy_if(field.unitsOf(decision().side), std::back_inserter(declared), [&](int unit) {
        return piece(unit).has(Declared) && piece(unit).isOnMap() &&
               topCombatUnit(field, at(), piece(unit).hex) == unit;
    });
    rateEach([&](const Choice &choice) {
        if (choice.unit == none)
            return Rating();
        const bool charges = choice.is(chargeVerb);
        const int defender = topCombatUnit(field, at(), choice.hex);

        const auto rated = [&](const Assault &assault) {
            return assault.shock.attack == 0 ? Rating()
                                             : ratingOf(exchangeOf(assault, defender, choice.hex), choice.hex);
        };
        // Only those of one arm fight together.
        Assault assault;
        for (const int unit : declared) {
            if (aims.procedure()->targetOf(at(), unit) == choice.hex && arm(unit) == arm(choice.unit) &&
                piece(unit).has(Charging) == charges)
                joinStack(assault, unit, choice.hex, charges);
        }
        const Rating before = rated(assault);
        joinStack(assault, choice.unit, choice.hex, charges);
        const Rating with = rated(assault);
        // It may be worth going in only because others will follow.
        int stacks = 1;
        for (const Choice &other : choices) {
            if (other.verb != choice.verb || other.hex != choice.hex || other.unit == choice.unit ||
                arm(other.unit) != arm(choice.unit))
                continue;
            joinStack(assault, other.unit, choice.hex, charges);
            ++stacks;
        }
        const float shared = stacks == 1 ? ruledOut
                                         : (rated(assault).score - before.score) / float(stacks) +
                                               (1 - assault.commits) * qMin(0.0F, with.score - before.score);
        return Rating{qMax(with.score - before.score, shared), with.gain - before.gain};
    });
}

float Staff::harmOfShot(int battery, int from, int target) const
{
    const Setup::Values &guns = mSetup.units[battery];
    const int defender = topCombatUnit(field, at(), target);
    Fire fire{.strength = strength(battery),
              .range = field.distance(from, target),
              .effectiveRange = guns.effectiveRange,
              .maxRange = guns.maxRange,
              .targets = 0,
              .order = order(defender),
              .terrain = field.terrainMet(from, target)};
    float stake = 0;
    forCombatUnits(target, [&](int unit) {
        ++fire.targets;
        fire.targetGuns += int(arm(unit) == Arm::Artillery);
        stake += lossIfDisordered(unit);
    });
    fire.isAtGuns = fire.targetGuns == fire.targets;
    const Charts &charts = mSetup.charts;
    const Outcome outcome = resolve(charts, fire, 0);
    float hits = 0;
    for (int roll = charts.die.lowest; roll <= charts.die.highest && outcome.refusal == Refusal::None; ++roll) {
        const ResultBand *band = charts.fireResults.find(roll + outcome.modifiers.total);
        const FireResult result = band ? FireResult(band->result) : FireResult::None;
        hits += result == FireResult::None    ? 0
                : result == FireResult::Check ? 1 - chanceOf(cohesion(defender))
                                              : 1;
    }
    return hits * chanceOf(charts.die.lowest) * stake;
}

float Staff::coverOf(int hex, int way)
{
    const Outcome outcome = resolve(
        mSetup.charts,
        Shock{.attacker = Arm::Infantry, .defender = Arm::Infantry, .terrain = field.terrainThrough(hex, way)}, 0);
    return outcome.refusal != Refusal::None
               ? 1
               : qBound(-1.0F, -0.25F * float(outcome.modifiers.total) + (outcome.isAllFront ? 0.15F : 0), 1.0F);
}

float Staff::prospectsAt(int unit, int hex)
{
    const bool isGuns = arm(unit) == Arm::Artillery;
    if (arm(unit) == Arm::Infantry || (!isGuns && isBesideEnemy(sideOf(unit), hex)))
        return 0;
    float best = 0;
    int looks = 3;
    for (const int enemy : enemiesNear()) {
        const int target = piece(enemy).hex;
        const int distance = field.distance(hex, target);
        if (distance > (isGuns ? traits(unit).range : longestCharge) || looks == 0 || !field.sees(hex, target))
            continue;
        if (isGuns) {
            best = qMax(best, harmOfShot(unit, hex, target));
            --looks;
            continue;
        }
        Assault assault;
        const int way = field.sideNearest(field.centre(hex) - field.centre(target));
        join(assault, unit, enemy, target, way, field.hoursOff(piece(enemy).facing, way), true);
        best = qMax(best, ratingOf(exchangeOf(assault, enemy, target), target).score);
    }
    // Cavalry charges only from where it began, so a charge from elsewhere has to wait.
    return isGuns ? best
                  : best * (hex == piece(unit).hex ? 1.5F : 0.5F) +
                        (hex == piece(unit).hex && best > 0.05F ? 0.15F : 0);
}

} // namespace hexmuster::triumph
