// Resolving a shock [9.5]. rules/reading.cpp reads it off the units, and rules/combat.cpp has the modifiers.
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question resolveQuestion =
    routinely(Routine::OrderOfAttacks, {{"resolve", translatable("Tr", "Which attack comes next?")}, "shock"});
constexpr Phrase shockRoll{"shock", translatable("Tr", "Shock")};

/// The shock against one of the hexes that share a die.
struct HexResult {
    ShockEngagement combat;
    Outcome outcome;

    bool is(ShockResult result) const { return outcome.band && outcome.result == result; }
};
} // namespace

/// [9.5] The attacker resolves his shocks in the order that he likes.
void Play::perform(const steps::ChooseCombat &)
{
    // The last combat is over, with any pursuit.
    disorderChargers();
    for (const UnitId unit : declared()) {
        if (targetsOf(unit).isEmpty() || field().distance(hexOf(unit), activity(unit).target) != 1)
            mActivities[unit].callOffAttack();
    }

    const std::optional<Choice> choice = ask(mTurn.activeSide, resolveQuestion, [&] {
        HexList hexes;
        for (const UnitId unit : declared())
            hexes.appendIfNew(activity(unit).target);
        for (const HexId hex : hexes)
            offers().offer(resolveVerb, hex);
    });
    if (choice && choice->hex)
        then(engage(nextToFight(choice->hex)), steps::ChooseCombat{});
}

steps::Fight Play::engage(const UnitList &attackers)
{
    ++mTurn.combats;
    for (const UnitId unit : attackers)
        mActivities[unit].combat = mTurn.combats;
    return {sideOf(attackers.first()), mTurn.combats};
}

UnitList Play::engagedIn(int combat) const
{
    return unitsAmong(field().units(),
                      [&](UnitId unit) { return activity(unit).combat == combat && isOnMap(unit); });
}

/// [9.73] A secondary shock needs no commitment, but its defenders may answer it.
void Play::attackAgain(const UnitList &attackers, HexId hex)
{
    for (const UnitId unit : attackers) {
        mActivities[unit].hasDeclared = mActivities[unit].hasMadeSecondaryShock = true;
        mActivities[unit].target = hex;
    }
    findInvolved();
    for (const HexId attacked : targetsOf(attackers).reversed()) {
        then(steps::MeetCharge{attacked});
        for (const UnitId battery : gunsIn(attacked))
            then(steps::OfferReactionFire{battery});
    }
    then(engage(attackers));
}

/// [9.22] Two target hexes share one die, each with its own modifiers. Assumed: the attackers suffer their worst
/// result once.
void Play::perform(const steps::Fight &step)
{
    const UnitList engaged = engagedIn(step.combat);
    const UnitList attackers = unitsAmong(engaged, [&](UnitId unit) {
        return activity(unit).hasDeclared && field().distance(hexOf(unit), activity(unit).target) == 1;
    });
    const HexList hexes = targetsOf(attackers);
    const bool needsDie = anyOf(hexes, [&](HexId hex) { return !troopsIn(hex).isEmpty(); });
    const std::optional<int> die = needsDie ? roll(step.side, shockRoll, attackers.first()) : 0;
    if (!die)
        return;

    // All hexes are worked out before any result changes the map.
    std::vector<HexResult> results;
    for (const HexId hex : hexes) {
        HexResult &result = results.emplace_back(HexResult{shockAt(attackers, hex)});
        result.outcome = resolve(charts(), result.combat.shock, *die);
        result.combat.roll = result.outcome.band ? die : std::nullopt;
        report(result.combat);
        if (result.outcome.band)
            applyResult(charts(), result.combat.shock,
                        ShockResult(resultFor(result.combat.ruleTerms, int(result.outcome.result))),
                        result.outcome);
    }

    for (Activity &each : mActivities)
        each.hasRetreated = false;
    for (const UnitId unit : engaged) {
        Activity &done = mActivities[unit];
        done.hasDeclared = false;
        if (!attackers.contains(unit))
            done.combat = 0;
        else if (done.isCharging)
            done.owesDisorder = true;
    }

    // [9.71] A stack advances where it can break through or pursue, or else into the hex that it named.
    Steps breakthroughs;
    Steps advances;
    std::optional<std::pair<ShockResult, HexId>> worstSetback;
    for (const HexResult &result : results) {
        const HexId hex = result.combat.hex;
        for (const UnitId unit : combatUnitsIn(hex)) {
            mActivities[unit].wasAttacked = true;
            mActivities[unit].owesDisorder |= activity(unit).isCounterCharging;
        }
        if (result.outcome.attacker.isDisordered) {
            const std::pair setback(result.outcome.result, hex);
            worstSetback = std::min(worstSetback.value_or(setback), setback);
        } else if (result.is(ShockResult::DefenderRetreats)) {
            // A pursuit follows a defender that will retreat and not be withdrawn, if there is one.
            const UnitId quarry = bestOf(troopsIn(hex), [&](UnitId unit) {
                return std::pair(!isDisorderedOrRouted(unit), cohesion(unit));
            });
            breakthroughs.append(steps::Advance{step.combat, hex, quarry});
        } else if (result.outcome.band || result.outcome.defender.isEliminated) {
            advances.append(steps::Advance{step.combat, hex});
        }
    }

    // [9.61] The losers are flipped first. Then the defenders check and retreat, then the attackers, and last
    // comes the advance.
    Steps ofAttackers;
    if (worstSetback)
        ofAttackers = strikeAttackers(attackers, worstSetback->second, worstSetback->first);
    std::vector<Steps> ofDefenders;
    for (const HexResult &result : results)
        ofDefenders.insert(ofDefenders.begin(), strikeDefenders(result.combat, result.outcome));

    for (const Steps &ofOneHex : ofDefenders)
        thenAll(ofOneHex);
    thenAll(ofAttackers);
    thenAll(breakthroughs);
    thenAll(advances);
    if (!results.empty())
        thenAfterCombat();
}

/// [9.61] The attackers are disordered, and check or retreat. [9.73] After the worst result the defender may
/// counter-shock.
Play::Steps Play::strikeAttackers(const UnitList &attackers, HexId hex, ShockResult result)
{
    Steps next;
    HexList posts;
    for (const UnitId unit : attackers) {
        posts.appendIfNew(hexOf(unit));
        disorder(unit);
        next.append(steps::CheckOrRetreat{unit, hex});
    }
    if (result == ShockResult::AttackerRepulsed) {
        for (const HexId post : posts.reversed())
            next.append(steps::OfferCounterShock{hex, post});
    }
    return next;
}

/// [9.61] The defenders are disordered, and retreat or check. [9.25] Guns alone are eliminated; with troops they
/// share the result and the retreat.
Play::Steps Play::strikeDefenders(const ShockEngagement &combat, const Outcome &outcome)
{
    if (outcome.defender.isEliminated) {
        for (const UnitId unit : combatUnitsIn(combat.hex))
            remove(unit, Where::Eliminated);
    }
    if (!outcome.defender.isDisordered)
        return {};

    // They retreat from the strongest of the attackers beside them.
    const HexId enemyHex = hexOf(bestOf(combat.attackers, [&](UnitId unit) {
        return std::pair(-field().distance(hexOf(unit), combat.hex), strength(unit));
    }));
    Steps next;
    for (const UnitId unit : combatUnitsIn(combat.hex)) {
        const Effect effect = effectOn(charts(), outcome.result, order(unit), combat.shock.terrain);
        disorder(unit);
        if (isTroops(unit) && effect.retreats)
            next.append(steps::Retreat{unit, enemyHex});
        else if (isTroops(unit) && effect.check)
            next.append(steps::CheckOrRetreat{unit, enemyHex, effect.check->modifier});
    }
    next.append(steps::GunsFollowTroops{combat.hex, enemyHex});
    return next;
}
} // namespace hexmuster::triumph
