// What a shot or a shock is worth. The rules read each one off the units; here it only gets a price.
#include "arena/frozen/seriesadviser.h"

#include <cmath>

namespace hexmuster::frozen::series {
using namespace triumph;

float SeriesAdviser::lossIfDisordered(UnitId unit) const
{
    if (!play().isFlipped(unit) && play().hasBack(unit))
        return lossIfFlipped(unit);
    // Troops that are withdrawn may come back, but there is no time for that at the end.
    const bool mayReturn =
        !play().isGuns(unit) && !play().is(Special::Militia, unit) && play().turn() < field.turns();
    return lossIfRemoved(unit) * (mayReturn ? 0.85F : 1.3F);
}

bool SeriesAdviser::canStrike(UnitId unit, HexId target) const
{
    if (play().barToAttacking(unit))
        return false;
    return play().arm(unit) == Arm::Infantry ||
           (!play().activity(unit).hasMoved && field.distance(play().placeOf(unit), target) == 1);
}

ShockParties::Attacker SeriesAdviser::approaching(UnitId unit, HexId from, HexId target, bool charges) const
{
    return {unit, field.next(target, field.hexsideTowards(target, from)), charges};
}

ShockParties SeriesAdviser::partiesAt(HexId hex) const
{
    return {.hex = hex, .defenders = play().stancesOf(play().combatUnitsIn(hex))};
}

void SeriesAdviser::addStack(ShockParties &parties, UnitId unit, bool charges) const
{
    const HexId from = play().hexOf(unit);
    for (const UnitId each : play().combatUnitsIn(from)) {
        if (play().arm(each) == play().arm(unit) && !play().barToAttacking(each))
            parties.attackers.append(approaching(each, from, parties.hex, charges));
    }
    for (const HexId hex : play().hexesToAttack(unit, parties.hex)) {
        if (!anyOf(parties.defenders, [&](const Stance &defender) { return defender.hex == hex; }))
            parties.defenders.append(play().stancesOf(play().combatUnitsIn(hex)));
    }
}

float SeriesAdviser::chanceToCommit(const ShockParties &parties) const
{
    int best = 0;
    for (const ShockParties::Attacker &attacker : parties.attackers)
        best = std::max(best, play().cohesion(attacker.unit));
    return chanceOf(best);
}

Expectation SeriesAdviser::expectationOf(const ShockParties &parties, float commits, float help) const
{
    if (parties.attackers.isEmpty())
        return {};
    Shock shock = play().readShock(parties);
    shock.attack += int(std::lround(help * averagePower() * commits));
    const Outcome outcome = resolve(mCharts, shock, 0);
    if (outcome.bar != Bar::None)
        return {};

    float stake = 0; // What a disorder costs the attackers.
    for (const ShockParties::Attacker &attacker : parties.attackers)
        stake += lossIfDisordered(attacker.unit);
    stake *= 1 + commits * help / std::max(0.5F, power(parties.attackers.first().unit));
    float flipped = 0;
    float removed = 0;
    for (const Stance &defender : parties.defenders) {
        flipped += lossIfDisordered(defender.unit);
        removed += lossIfRemoved(defender.unit);
    }

    // Guns alone are lost, but they fire first.
    const bool charges = shock.charge != Weight::None;
    if (outcome.defender.isEliminated)
        return {0.7F * commits * removed, commits * stake * (charges ? 1 : 0.4F), 0.7F * commits};

    const auto chanceOfResult = [&](ShockResult result) {
        return float(mCharts.shockResults.facesFor(int(result), mCharts.die, outcome.modifiers.total)) /
               float(field.dice().faceCount());
    };
    const float drives = chanceOfResult(ShockResult::DefenderRetreats);
    const float wins = chanceOfResult(ShockResult::DefenderDisordered) + drives;
    const float repulses = chanceOfResult(ShockResult::AttackerRepulsed);

    // Chargers are disordered whatever the result, but pursue one that they drive off. A failure leaves the
    // attackers open to the enemy's answer.
    const float harm = (wins + (charges ? 0.9F : 0.2F) * drives) * flipped;
    const float cost = stake * (charges ? 0.9F + 0.4F * (1 - wins) : 1.25F * (1 - wins) + repulses);
    const float dislodges = play().isFlipped(parties.defenders.first().unit) ? wins : (wins + drives) / 2;
    return {commits * harm, commits * cost, commits * dislodges};
}

Rating SeriesAdviser::ratingOfShock(const ShockParties &parties) const
{
    return ratingOf(expectationOf(parties, chanceToCommit(parties)), parties.hex);
}

Expectation SeriesAdviser::expectationOf(const ImaginedAttack &attack)
{
    const UnitId attacker = attack.attacker.unit;
    if (play().isFlipped(attacker))
        return {};
    if (play().isGuns(attacker))
        return {.harm = 0.5F * lossIfDisordered(attack.defender.unit)};
    const ShockParties parties{attack.defender.hex, {{attacker, attack.attacker.hex}}, stackWith(attack.defender)};
    return expectationOf(parties, chanceToCommit(parties), attack.help);
}

Expectation SeriesAdviser::threatTo(HexId hex) const
{
    ShockParties parties = partiesAt(hex);
    for (const UnitId enemy : field.unitsOf(enemyOf(play().occupierOf(hex)))) {
        if (play().isOnMap(enemy) && play().declaredTarget(enemy) == hex)
            parties.attackers.append(
                approaching(enemy, play().hexOf(enemy), hex, play().activity(enemy).isCharging));
    }
    return expectationOf(parties, 1);
}

void SeriesAdviser::rate(const steps::Declare &)
{
    const UnitList declared = play().declaredStacks();
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return Rating();
        const bool charges = choice.is(chargeVerb);
        const Arm arm = play().arm(choice.unit);

        // Only those of one arm fight together.
        ShockParties parties = partiesAt(choice.hex);
        for (const UnitId unit : declared) {
            if (play().declaredTarget(unit) == choice.hex && play().arm(unit) == arm &&
                play().activity(unit).isCharging == charges)
                addStack(parties, unit, charges);
        }
        const Rating before = ratingOfShock(parties);
        addStack(parties, choice.unit, charges);
        const Rating with = ratingOfShock(parties);
        Rating added{with.score - before.score, with.gain - before.gain};

        // It may be worth going in only because others will follow.
        int stacks = 1;
        for (const Choice &other : decision().choices) {
            if (other.verb != choice.verb || other.hex != choice.hex || other.unit == choice.unit ||
                play().arm(other.unit) != arm)
                continue;
            addStack(parties, other.unit, charges);
            ++stacks;
        }
        if (stacks > 1) {
            const float share = (ratingOfShock(parties).score - before.score) / float(stacks);
            added.score =
                std::max(added.score, share + (1 - chanceToCommit(parties)) * std::min(0.0F, added.score));
        }
        return added;
    });
}

float SeriesAdviser::harmOfShot(UnitId battery, HexId from, HexId target) const
{
    const UnitList targets = play().combatUnitsIn(target);
    const Outcome outcome = resolve(mCharts, play().readFire(battery, from, targets, target), 0);
    if (outcome.bar != Bar::None)
        return 0;
    float stake = 0;
    for (const UnitId unit : targets)
        stake += lossIfDisordered(unit);

    const auto facesFor = [&](FireResult result) {
        return float(mCharts.fireResults.facesFor(int(result), mCharts.die, outcome.modifiers.total));
    };
    const float hits = facesFor(FireResult::Check) * (1 - chanceOf(play().cohesion(targets.first()))) +
                       facesFor(FireResult::Disorder) + facesFor(FireResult::Rout);
    return hits / float(field.dice().faceCount()) * stake;
}

float SeriesAdviser::coverOf(HexId hex, Direction side)
{
    const Outcome outcome = resolve(
        mCharts,
        Shock{.attacker = Arm::Infantry, .defender = Arm::Infantry, .terrain = field.terrainThrough(hex, side)},
        0);
    if (outcome.bar != Bar::None)
        return 1;
    return std::clamp(-0.25F * float(outcome.modifiers.total) + (outcome.isAllFront ? 0.15F : 0), -1.0F, 1.0F);
}

float SeriesAdviser::prospectsAt(UnitId unit, HexId hex)
{
    const bool isGuns = play().isGuns(unit);
    if (play().arm(unit) == Arm::Infantry || (!isGuns && play().isBesideEnemy(play().sideOf(unit), hex)))
        return 0;

    float best = 0;
    int shotsToWeigh = 3;
    for (const UnitId enemy : enemiesNear()) {
        const HexId target = play().hexOf(enemy);
        if (field.distance(hex, target) > (isGuns ? traits(unit).range : longestCharge) || shotsToWeigh == 0 ||
            !play().sees(unit, hex, target) ||
            play().barToCombat(isGuns ? Deed::Fire : Deed::Charge, {{unit, hex}}, {play().stanceOf(enemy)}))
            continue;
        if (isGuns) {
            best = std::max(best, harmOfShot(unit, hex, target));
            --shotsToWeigh;
        } else {
            ShockParties parties = partiesAt(target);
            parties.attackers.append(approaching(unit, hex, target, true));
            best = std::max(best, ratingOfShock(parties).score);
        }
    }
    if (isGuns)
        return best;
    // Cavalry charges only from where it began, so a charge from elsewhere has to wait.
    if (hex != play().hexOf(unit))
        return 0.5F * best;
    return 1.5F * best + (best > 0.05F ? 0.15F : 0);
}
} // namespace hexmuster::frozen::series
