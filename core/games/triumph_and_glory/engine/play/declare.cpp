// A shock up to its resolution: declaring [9.2], retreat before shock [9.3] and commitment [9.4].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question declareQuestion{
    {"attack", translatable("Tr", "Declare every shock and charge.")}, "commitment", true};
constexpr Question fallBackQuestion =
    routinely(Routine::FallingBack, {{"retreat", translatable("Tr", "Does %1 fall back?")}, "retreat"});
constexpr Question followQuestion = routinely(
    Routine::Advance, {{"advance", translatable("Tr", "The enemy has left %2. Does anyone follow?")}, "retreat"});
constexpr Phrase fightVerb{"done", translatable("Tr", "Done: fight it out")};
constexpr Phrase commitmentRoll{"commitment", translatable("Tr", "Commitment")};
constexpr Phrase blockedNote{"blocked", translatable("Tr", "%1 no longer has a way to its target.")};

constexpr int horseArtilleryMovement = 8;     ///< [8.3] Guns with so many points are horse artillery.
constexpr int retreatBeforeShockHexes = 2;    ///< [9.31]
constexpr int jaegerRetreatHexes = 1;         ///< [9.32]
constexpr int noOrdersCommitmentModifier = 1; ///< [9.42]
} // namespace

void Play::perform(const steps::ShockPhase &)
{
    enter(Phase::Shock);
    then(steps::Declare{}, steps::EndShock{});
}

/// The shocks and the charges of a stack, if this is the unit that stands for it.
void Play::offerAttacks(UnitId top)
{
    const SideId side = sideOf(top);
    const HexId from = hexOf(top);
    if (arm(top) != Arm::Cavalry && !isBesideEnemy(side, from))
        return;
    const UnitList stack = attackersIn(from);
    if (stack.first() != top || !declaredIn(from).isEmpty())
        return;

    for (const Direction way : field().hexsides()) {
        if (anyOf(stack, [&](UnitId unit) { return canShock(unit, way); }))
            offers().offer(shockVerb, top, field().next(from, way));
    }

    // [9.81] A charge does not start in an enemy's zone, and its target is two or three hexes away and in sight.
    if (!anyOf(stack, [&](UnitId unit) { return mayCharge(unit); }) || isInEnemyZone(side, from))
        return;
    for (const HexId hex : targetsWithin(side, from, longestCharge)) {
        if (field().distance(from, hex) > 1 && field().sees(from, hex) &&
            anyOf(stack, [&](UnitId unit) { return mayCharge(unit, hex); }) && !chargeWays(top, hex).isEmpty())
            offers().offer(chargeVerb, top, hex);
    }
}

void Play::declare(HexId from, HexId target, bool charges)
{
    for (const UnitId unit : attackersIn(from)) {
        const bool isAble =
            charges ? mayCharge(unit, target) : canShock(unit, field().hexsideTowards(from, target));
        if (!isAble)
            continue;
        Activity &done = mActivities[unit];
        done.hasDeclared = true;
        done.isCharging = charges;
        done.target = target;
        done.chargeEnd = none;
    }
}

/// [9.44] Every shock and charge is declared before any roll. [9.1, 9.81] The steps of a shock then follow in
/// order.
void Play::perform(const steps::Declare &)
{
    const std::optional<Choice> choice = ask(mTurn.activeSide, declareQuestion, [&] {
        for (const UnitId unit : unitsWith(mTurn.activeSide, &Activity::isActive))
            offerAttacks(unit);
        offers().offer(declared().isEmpty() ? verbs::done : fightVerb);
    });
    if (!choice)
        return;

    if (choice->unit) {
        const HexId from = hexOf(choice->unit);
        declare(from, choice->hex, choice->is(chargeVerb));
        if (choice->is(chargeVerb))
            then(steps::ChooseChargePath{declaredIn(from).first()});
        return then(steps::Declare{});
    }

    // An umpire may have moved a unit since it declared.
    for (const UnitId unit : declared()) {
        if (!activity(unit).isCharging && field().distance(hexOf(unit), activity(unit).target) != 1)
            mActivities[unit].callOffAttack();
    }
    for (const HexId hex : targetsOf(declared()))
        then(steps::RetreatBeforeShock{hex});
    then(steps::RollCommitments{}, steps::Defend{}, steps::Recalls{.isAfterFire = false}, steps::ReactionFire{},
         steps::Recalls{.isAfterFire = true}, steps::ChooseCombat{});
}

/// [9.31] Cavalry and horse artillery may retreat before infantry. Light cavalry and horse artillery may also
/// retreat before heavy cavalry alone.
void Play::perform(const steps::RetreatBeforeShock &step)
{
    const UnitList attackers = attackersOf(step.hex);
    if (attackers.isEmpty())
        return;
    const bool byInfantry = allOf(attackers, [&](UnitId unit) { return arm(unit) == Arm::Infantry; });
    const bool byHeavyCavalry = allOf(attackers, [&](UnitId unit) {
        return arm(unit) == Arm::Cavalry && counter(unit).weight == Weight::Heavy;
    });
    const bool isCharge = anyOf(attackers, [&](UnitId unit) { return activity(unit).isCharging; });

    bool anyMayRetreat = false;
    for (const UnitId unit : combatUnitsIn(step.hex)) {
        if (std::exchange(mActivities[unit].wasOfferedRetreat, true))
            continue;
        const bool isCavalry = arm(unit) == Arm::Cavalry;
        const bool isHorseArtillery = isGuns(unit) && profile(unit).movement.in(faceUp) >= horseArtilleryMovement;
        const bool isNimble = isHorseArtillery || (isCavalry && counter(unit).weight == Weight::Light);
        // [9.32] So may jaegers in good order, before infantry.
        const bool isJaeger = is(Special::Jaeger, unit) && order(unit) == Order::Good;
        const bool mayRetreat =
            (byInfantry && (isCavalry || isNimble || isJaeger)) || (byHeavyCavalry && isNimble);
        if (!mayRetreat)
            continue;

        steps::Threat threat = isCharge ? steps::Threat::Charge : steps::Threat::Shock;
        const auto isAhead = [&](UnitId attacker) {
            return isInFront(unit, field().hexsideTowards(step.hex, hexOf(attacker)));
        };
        if (byInfantry && isCavalry && !isDisorderedOrRouted(unit) && allOf(attackers, isAhead))
            threat = steps::Threat::InfantryInFront;
        then(steps::OfferFallBack{unit, isJaeger ? jaegerRetreatHexes : retreatBeforeShockHexes, threat});
        anyMayRetreat = true;
    }
    if (anyMayRetreat)
        then(steps::OfferFollowUp{step.hex});
}

/// [7.39, 9.31] One unit falls back, or stands. [9.86] Cavalry that only infantry attacks, from its front, may
/// instead counter-charge without a roll.
void Play::perform(const steps::OfferFallBack &step)
{
    const UnitId unit = step.unit;
    const std::optional<Choice> choice = ask(sideOf(unit), fallBackQuestion, unit, hexOf(unit), [&] {
        const UnitList attackers = field().specialRules().isEmpty() ? UnitList() : attackersOf(hexOf(unit));
        if (may(unit, Deed::FallBack, attackers))
            offerWaysBack(unit, step.hexes);
        if (step.threat == steps::Threat::InfantryInFront && !activity(unit).isCounterCharging &&
            may(unit, Deed::CounterCharge, attackers))
            offers().offer(counterChargeVerb);
        offers().offer(verbs::stay);
    });
    if (choice && choice->is(counterChargeVerb))
        mActivities[unit].isCounterCharging = true;
    if (!choice || !choice->route)
        return;

    if (step.threat == steps::Threat::Zone) {
        const UnitList moved = unitsThat(enemyOf(sideOf(unit)),
                                         [&](UnitId enemy) { return activity(enemy).hasMoved && isOnMap(enemy); });
        reportEvasion(unit, unitsAmong(moved, [&](UnitId enemy) {
                          return field().distance(hexOf(enemy), hexOf(unit)) == 1;
                      }));
    } else {
        reportEvasion(unit, attackersOf(hexOf(unit)));
    }
    displace(unit, MoveKind::Retreat, decision().path(choice->route));
    if (decision().leg(choice->route).isHarmed)
        disorderIfSound(unit);

    // Before a charge it pays with a cohesion check. Out of a zone it may turn.
    if (step.threat == steps::Threat::Charge)
        then(steps::CheckOrDisorder{unit, 0, steps::Cause::FallingBack});
    else if (step.threat == steps::Threat::Zone)
        then(steps::Face{unit});
}

/// [9.72] The attacker may advance into a hex that was left before the shock. Assumed: he then attacks no more.
void Play::perform(const steps::OfferFollowUp &step)
{
    if (isOccupied(step.hex))
        return;
    const std::optional<Choice> choice = ask(mTurn.activeSide, followQuestion, none, step.hex, [&] {
        for (const UnitId unit : declaredStacks()) {
            const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), step.hex);
            if (activity(unit).target == step.hex && side && field().canCross(unit, hexOf(unit), *side) &&
                allOf(declaredIn(hexOf(unit)), [&](UnitId each) { return mayAdvance(each, step.hex); }))
                offers().offer(stackAdvanceVerb, unit, step.hex);
        }
        offerNoAdvance(verbs::stay);
    });
    if (!choice)
        return;

    const UnitList followers = declaredIn(hexOf(choice->unit));
    for (const UnitId unit : declared()) {
        if (activity(unit).target != step.hex)
            continue;
        // [9.22] One that stays still has its other front hex to fight.
        const HexId other = enemiesInFront(unit).first();
        if (other && !followers.contains(unit) && !activity(unit).isCharging)
            mActivities[unit].target = other;
        else
            mActivities[unit].callOffAttack();
    }
    for (const UnitId unit : followers)
        advanceInto(unit, step.hex);
}

/// [9.41] All commitment rolls come before any combat.
void Play::perform(const steps::RollCommitments &)
{
    // A charge that rides through the hex where another ends has to go first.
    const UnitList stacks = declaredStacks();
    const auto ridesThroughAnother = [&](UnitId top) {
        const std::optional<ChargeWay> way = activity(top).isCharging ? declaredWay(top) : std::nullopt;
        return way && way->via && anyOf(stacks, [&](UnitId other) {
                   return activity(other).isCharging && activity(other).chargeEnd == way->via;
               });
    };
    const UnitList urgent = unitsAmong(stacks, ridesThroughAnother);
    for (const UnitId top : urgent)
        then(steps::Commit{top});
    for (const UnitId top : stacks) {
        if (!urgent.contains(top))
            then(steps::Commit{top});
    }
}

/// [9.43] Assumed: [5.27] waives the modifier for having no orders in the commander's range.
int Play::commitmentOfOrders(UnitId unit) const
{
    if (activity(unit).actsUnderOrders)
        return commandModifier(standing(unit).command);
    return isInCommandRange(unit) ? 0 : noOrdersCommitmentModifier;
}

/// [9.42] That of the top infantry, if it is attacked through its front. Assumed: disordered infantry has it too.
int Play::defensiveFire(HexId hex, HexId attacker) const
{
    const UnitId infantry = firstIn(hex, [&](UnitId enemy) { return arm(enemy) == Arm::Infantry; });
    const int fire =
        infantry ? valueOf(infantry, CounterValue::DefensiveFire, counter(infantry).defensiveFire) : 0;
    return fire != 0 && isInFront(infantry, field().hexsideTowards(hex, attacker)) ? fire : 0;
}

/// [9.42, 9.43] What is added to the die for commitment. There is no defensive fire against a charge.
int Play::commitmentModifier(UnitId unit) const
{
    int modifier = commitmentOfOrders(unit);
    if (activity(unit).isCharging)
        return modifier;
    for (const HexId hex : targetsOf(unit))
        modifier += defensiveFire(hex, hexOf(unit));
    return modifier;
}

/// [9.41-9.46] The top unit checks its cohesion. A pass obliges the whole stack to attack, and a failure costs
/// nothing more. [9.81] Chargers that pass move up beside their target.
void Play::perform(const steps::Commit &step)
{
    const UnitId top = step.unit;
    const std::optional<ChargeWay> way = activity(top).isCharging ? declaredWay(top) : std::nullopt;
    const bool isBlocked = targetsOf(top).isEmpty() || (activity(top).isCharging && !way);
    if (isBlocked)
        note(blockedNote, sideOf(top), top);
    const std::optional<bool> passes =
        isBlocked ? false : check(sideOf(top), commitmentRoll, top, cohesion(top), commitmentModifier(top));
    if (!passes)
        return;

    for (const UnitId unit : declaredIn(hexOf(top))) {
        if (!*passes) {
            mActivities[unit].callOffAttack();
        } else if (way && activity(unit).isCharging) {
            position().pieces[unit].facing = way->facing;
            displace(unit, MoveKind::Charge, way->via ? HexList{way->via, way->end} : HexList{way->end});
        }
    }
}

/// [9.81] The defenders answer the attacks that are committed.
void Play::perform(const steps::Defend &)
{
    const HexList hexes = targetsOf(declared());
    // Only now is it known who stands in the chargers' other front hex.
    for (const HexId hex : hexes)
        then(steps::RetreatBeforeShock{hex});
    for (const HexId hex : hexes)
        then(steps::MeetCharge{hex});
}

/// [8.6] After commitment, each battery that is attacked may fire.
void Play::perform(const steps::ReactionFire &)
{
    for (const HexId hex : targetsOf(declared()).reversed()) {
        for (const UnitId battery : gunsIn(hex))
            then(steps::OfferReactionFire{battery});
    }
}

void Play::perform(const steps::EndShock &)
{
    for (Activity &each : mActivities) {
        each.callOffAttack();
        each.combat = 0;
    }
}
} // namespace hexmuster::triumph
