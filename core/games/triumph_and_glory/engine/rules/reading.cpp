// How a shot or a shock is read off the units. combat.cpp adds up what is read here.
#include "games/triumph_and_glory/engine/rules/seriesstate.h"

namespace hexmuster::triumph {
Fire SeriesState::readFire(UnitId battery, HexId from, const UnitList &targets, HexId hex) const
{
    const InCombat ruled(*this, [&] { return CombatScene{{{battery, from}}, stancesOf(targets), true}; });
    Fire fire{.strength = strength(battery),
              .effectiveRange = std::min(maxRange(battery), valueOf(battery, CounterValue::EffectiveRange,
                                                                    counter(battery).effectiveRange)),
              .maxRange = maxRange(battery),
              .extra = ruled.modifiers().total(RuleTerm::Kind::Die)};
    if (from && hex) {
        fire.range = field().distance(from, hex);
        fire.terrain = field().terrainMet(from, hex);
    }
    if (!targets.isEmpty()) {
        // [8.9] Jaegers are no massed target.
        fire.targets = std::max(1, countOf(targets, [&](UnitId unit) { return !is(Special::Jaeger, unit); }));
        fire.targetGuns = countOf(targets, [&](UnitId unit) { return isGuns(unit); });
        fire.isAtGuns = fire.targetGuns == targets.size();
        fire.order = order(facedAmong(targets));
    }
    return fire;
}

/// [8.2] Batteries that fire together use the best strength. Assumed: the best after range and ground.
FireEngagement SeriesState::readFire(const UnitList &batteries, const UnitList &targets, HexId hex,
                                     bool isBarrage) const
{
    RuleTerms terms = InCombat(*this, [&] {
                          return CombatScene{stancesOf(batteries), stancesOf(targets), true};
                      }).terms();
    terms.removeIf([](const RuleTerm &term) { return term.kind == RuleTerm::Kind::Shift; });
    const auto shotOf = [&](UnitId battery) {
        Fire fire = readFire(battery, hexOf(battery), targets, hex);
        fire.extra = terms.total(RuleTerm::Kind::Die);
        fire.barrage = isBarrage ? batteries.size() : 1;
        fire.isStacked = !isBarrage && batteries.size() > 1;
        return fire;
    };
    FireEngagement shot;
    shot.attackers = batteries;
    shot.defenders = targets;
    shot.hex = hex;
    shot.isRanged = true;
    shot.ruleTerms = terms;
    shot.leading =
        bestOf(batteries, [&](UnitId battery) { return resolve(charts(), shotOf(battery), 0).modifiers.total; });
    shot.faced = facedAmong(targets);
    shot.fire = shotOf(shot.leading);
    return shot;
}

FireEngagement SeriesState::shotAt(SideId side, HexId hex) const
{
    return readFire(aimingOf(side), combatUnitsIn(hex), hex, mTurn.activation == Activation::Barrage);
}

/// [6.14] The troops' facing is the one that counts.
Stance SeriesState::facedIn(const ShockParties &parties, HexId hex) const
{
    return bestOf(parties.defenders, [&](const Stance &each) {
        return std::tuple(each.hex == hex, isTroops(each.unit), cohesion(each.unit));
    });
}

/// [9.54] Rear, and front and rear, need an attacker behind the defender who is in no other enemy's front. Every
/// hex that is attacked must qualify. Only those who attack count, and not friends who stand by.
From SeriesState::directionOf(const ShockParties &parties) const
{
    const auto threatens = [&](UnitId enemy, Direction towards) {
        const bool isAttacked = anyOf(parties.defenders, [&](const Stance &each) { return each.unit == enemy; });
        return !isAttacked && isInFront(enemy, towards);
    };

    From weakest = From::Enveloped;
    for (const Stance &defender : parties.defenders) {
        if (parties.defenders.size() > 1 && facedIn(parties, defender.hex).unit != defender.unit)
            continue;
        // [6.11] Cavalry in good order meets a flank attack as one in front.
        const bool hasWideFront = arm(defender.unit) == Arm::Cavalry && order(defender.unit) == Order::Good;
        bool isFromFront = false;
        bool isFromRear = false;
        for (const ShockParties::Attacker &attacker : parties.attackers) {
            const SideSet beside = field().sidesTowards(defender.hex, attacker.hex);
            if (beside.isEmpty())
                continue;
            const Aspect met = aspect(defender, field().hexsides()[*beside]);
            if (met == Aspect::Front || (met == Aspect::Flank && hasWideFront))
                isFromFront = true;
            else if (!anyEnemyBeside(sideOf(attacker.unit), attacker.hex, threatens))
                isFromRear = true;
        }
        if (!isFromRear)
            return From::Front;
        if (!isFromFront)
            weakest = From::Rear;
    }
    return parties.defenders.isEmpty() ? From::Front : weakest;
}

/// [9.53] A flank hex is empty, and outside the zones of the defender's friends in other hexes.
bool SeriesState::hasOpenFlank(const Stance &defender) const
{
    const auto covers = [&](UnitId other, Direction towards) {
        return other != defender.unit && hexOf(other) != defender.hex && controls(other, towards);
    };
    return anyOf(field().hexsides(), [&](Direction side) {
        const HexId flank = field().next(defender.hex, side);
        return aspectOf(defender.facing, side) == Aspect::Flank && flank && !isOccupied(flank) &&
               !anyEnemyBeside(enemyOf(sideOf(defender.unit)), flank, covers);
    });
}

/// [9.86] A counter-charge. Assumed: against infantry, its bonus comes off the attacker's die.
void SeriesState::readCounterCharge(const ShockParties &parties, bool isCharged, Shock &shock) const
{
    Weight met = Weight::None;
    for (const Stance &defender : parties.defenders) {
        if (defender.hex == parties.hex && activity(defender.unit).isCounterCharging &&
            !isDisorderedOrRouted(defender.unit))
            met = std::max(met, counter(defender.unit).weight);
    }
    if (met != Weight::None && shock.attacker == Arm::Infantry)
        shock.extra = -(met == Weight::Heavy ? charts().heavyCharge : charts().lightCharge).each.value;
    else if (isCharged)
        shock.counterCharge = met;
}

CombatScene SeriesState::sceneOf(const ShockParties &parties) const
{
    CombatScene scene{.defenders = parties.defenders};
    for (const ShockParties::Attacker &attacker : parties.attackers)
        scene.attackers.append({attacker.unit, attacker.hex});
    return scene;
}

RuleTerms SeriesState::withShiftsAsDice(RuleTerms terms, const Shock &shock) const
{
    const std::vector<Charts::Odds> &odds = charts().odds;
    if (terms.isEmpty() || odds.empty())
        return terms;
    int row =
        int(std::find_if(odds.begin(), odds.end() - 1,
                         [&](const Charts::Odds &each) { return each.isReached(shock.attack, shock.defense); }) -
            odds.begin());
    for (RuleTerm &term : terms) {
        if (term.kind != RuleTerm::Kind::Shift)
            continue;
        const int before = std::exchange(row, std::clamp(row - term.value, 0, int(odds.size()) - 1));
        term = {term.rule, RuleTerm::Kind::Die, odds[row].modifier.value - odds[before].modifier.value};
    }
    return terms;
}

Shock SeriesState::readShock(const ShockParties &parties) const
{
    const InCombat ruled(*this, [&] { return sceneOf(parties); });
    const ShockParties::Attacker lead =
        bestOf(parties.attackers, [&](const ShockParties::Attacker &each) { return cohesion(each.unit); });
    const Stance faced = facedIn(parties, parties.hex);
    std::int64_t attack = 0;
    std::int64_t defense = 0;
    Shock shock{.attackCohesion = cohesion(lead.unit),
                .attacker = arm(lead.unit),
                .defender = arm(faced.unit),
                .order = order(faced.unit),
                .from = directionOf(parties),
                .pursuits = activity(lead.unit).pursuits};

    // [9.25] Guns add nothing. Assumed: two hexes are added up for the odds and the cohesion.
    for (const Stance &defender : parties.defenders) {
        if (isTroops(defender.unit)) {
            defense += partsOfStrength(defender.unit);
            shock.defenseCohesion = std::max(shock.defenseCohesion, cohesion(defender.unit));
        }
    }

    bool isFromFrontHex = false;
    for (const ShockParties::Attacker &attacker : parties.attackers) {
        const Weight weight = counter(attacker.unit).weight;
        attack += partsOfStrength(attacker.unit);
        shock.weight = std::max(shock.weight, weight);
        // [9.24] Chargers that fire has disordered have no bonus.
        if (attacker.charges && !activity(attacker.unit).wasDisorderedByFire)
            shock.charge = std::max(shock.charge, weight);

        const SideSet beside = field().sidesTowards(parties.hex, attacker.hex);
        if (beside.isEmpty() || !attacker.strikesThisHex)
            continue;
        const Direction side = field().hexsides()[*beside];
        isFromFrontHex = isFromFrontHex || aspect(faced, side) == Aspect::Front;
        for (const TerrainId terrain : field().terrainThrough(parties.hex, side))
            shock.terrain.appendIfNew(terrain);
    }
    const WholeStrengths strengths = wholeRatio(attack, defense);
    shock.attack = std::max(1, strengths.attack);
    shock.defense = strengths.defense;
    shock.multiple = strengths.multiple;
    shock.hasOpenFlank = isFromFrontHex && hasOpenFlank(faced);

    // [9.85] A square is no softer because the chargers have lost their bonus.
    if (lead.charges && shock.charge == Weight::None && shock.order == Order::Square)
        shock.extra = charts().chargeAtSquare.each.value;
    readCounterCharge(parties, lead.charges, shock);
    shock.extra += withShiftsAsDice(ruled.modifiers(), shock).total(RuleTerm::Kind::Die);
    return shock;
}

ShockEngagement SeriesState::engagementOf(const ShockParties &parties) const
{
    ShockEngagement combat;
    combat.hex = parties.hex;
    for (const ShockParties::Attacker &attacker : parties.attackers)
        combat.attackers.append(attacker.unit);
    for (const Stance &defender : parties.defenders) {
        if (defender.hex == parties.hex)
            combat.defenders.append(defender.unit);
        else
            combat.alsoAttacked.appendIfNew(defender.hex);
    }
    combat.shock = readShock(parties);
    const InCombat ruled(*this, [&] { return sceneOf(parties); });
    combat.ruleTerms = withShiftsAsDice(ruled.terms(), combat.shock);
    combat.steadiest = steadiest(combat.attackers);
    combat.heaviest = bestOf(combat.attackers, [&](UnitId unit) { return counter(unit).weight; });
    combat.faced = facedAmong(combat.defenders);
    return combat;
}

ShockEngagement SeriesState::shockAt(const UnitList &attackers, HexId hex) const
{
    ShockParties parties{hex};
    for (const UnitId unit : attackers)
        parties.attackers.append({unit, hexOf(unit), activity(unit).isCharging, targetsOf(unit).contains(hex)});
    for (const HexId attacked : targetsOf(attackers))
        parties.defenders.append(stancesOf(combatUnitsIn(attacked)));
    return engagementOf(parties);
}
} // namespace hexmuster::triumph
