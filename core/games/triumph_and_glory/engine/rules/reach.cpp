// Who may fire at, shock or charge what [8.1-8.4, 9.2, 9.81].
#include "games/triumph_and_glory/engine/rules/seriesstate.h"

namespace hexmuster::triumph {
/// [8.1] Any battery in good order may fire, wherever it is in its stack.
std::optional<Refusal> SeriesState::barToFiring(UnitId unit) const
{
    if (!isGuns(unit))
        return refusal(translatable("Tr", "%1 is not artillery."), unit);
    if (isDisorderedOrRouted(unit))
        return refusal(translatable("Tr", "Disordered guns cannot fire."));
    return allowed;
}

bool SeriesState::isLoaded(UnitId unit) const
{
    const Activity &done = activity(unit);
    return done.isActive && !done.hasFired && !done.mayOnlyRally && isOnMap(unit) && !barToFiring(unit);
}

int SeriesState::rangeOf(UnitId unit) const
{
    return barToFiring(unit) ? 0 : maxRange(unit);
}

/// [8.4] A target is within maximum range, in sight and in the battery's front. [8.5] It may turn first.
std::variant<Direction, Refusal> SeriesState::layingFor(UnitId battery, HexId hex, Turning turning) const
{
    const HexId from = hexOf(battery);
    const int range = field().distance(from, hex);
    if (range > maxRange(battery))
        return refusal(reasons::outOfRange, range, maxRange(battery));
    if (range == 1) {
        if (const TerrainId barrier = going(from, field().hexsideTowards(from, hex)).barsFire)
            return refusal(translatable("Tr", "Fire is prohibited by %1."), barrier);
    } else if (!field().sees(from, hex)) {
        return refusal(reasons::hidden, Obstruction{from, hex});
    }

    if (const std::optional<Refusal> bar = barToCombat(Deed::Fire, battery, hex))
        return *bar;
    if (isOutOfSight(battery, from, hex))
        return refusal(reasons::byRule, ruleOn(battery, Word::Sight), battery);
    // With an enemy in a front hex it must fire at that one, and no further.
    const auto isPressed = [&](Direction facing) {
        return range > 1 && anyOf(field().hexsides(), [&](Direction side) {
                   return aspectOf(facing, side) == Aspect::Front &&
                          hasEnemy(sideOf(battery), field().next(from, side)) && !going(from, side).barsFire;
               });
    };
    const Refusal pressed = refusal(
        translatable("Tr", "%1 would have an enemy in a front hex, and so may fire no further (8.4)."), battery);
    if (isPressed(facingOf(battery)))
        return pressed;
    if (field().isInWedge(from, facingOf(battery), arcOfFire, hex))
        return facingOf(battery);
    if (turning == Turning::Forbidden || !may(battery, Deed::Turn))
        return refusal(reasons::outsideArc, hex, battery);

    // It turns to have the target as nearly ahead as can be.
    for (const int degrees : {arcOfFire / 2, arcOfFire}) {
        for (const Direction facing : field().facings()) {
            if (field().isInWedge(from, facing, degrees, hex) && !isPressed(facing))
                return facing;
        }
    }
    return pressed;
}

bool SeriesState::canFireAt(UnitId battery, HexId hex, Turning turning) const
{
    return std::holds_alternative<Direction>(layingFor(battery, hex, turning));
}

/// [8.2] Two batteries of one hex may fire as one. In a barrage any number may, if they are stacked or adjacent.
UnitList SeriesState::supportFor(HexId hex) const
{
    const UnitList aiming = aimingOf(mTurn.activeSide);
    const bool isBarrage = mTurn.activation == Activation::Barrage;
    if (!isBarrage && aiming.size() != 1)
        return {};
    return unitsAmong(involved(), [&](UnitId unit) {
        const auto isNear = [&](UnitId other) {
            return field().distance(hexOf(unit), hexOf(other)) <= (isBarrage ? 1 : 0);
        };
        return isLoaded(unit) && anyOf(aiming, isNear) && canFireAt(unit, hex, Turning::Allowed);
    });
}

/// [9.21, 9.85] Only troops in good order attack, and a square does not.
std::optional<Refusal> SeriesState::barToAttacking(UnitId unit) const
{
    if (!isTroops(unit))
        return refusal(reasons::cannotAttack, unit);
    if (order(unit) != Order::Good)
        return refusal(translatable("Tr", "Disordered units and squares cannot attack."));
    if (is(Special::Militia, unit))
        return refusal(militiaCannotAttack);
    return allowed;
}

/// [9.24] A unit beneath a disordered one cannot attack.
UnitList SeriesState::attackersIn(HexId hex) const
{
    UnitList units;
    for (const UnitId unit : troopsIn(hex)) {
        if (isDisorderedOrRouted(unit))
            break;
        const Activity &done = activity(unit);
        if (done.isActive && !done.mayOnlyRally && !done.hasDeclared && !barToAttacking(unit))
            units.append(unit);
    }
    return units;
}

/// [9.21] A shock goes through the front, and not across ground that forbids it. Cavalry shocks only an enemy that
/// it began the activation next to; any other it must charge.
std::optional<Refusal> SeriesState::barToShock(UnitId unit, Direction side) const
{
    const HexId hex = field().next(hexOf(unit), side);
    const Setup::Going ground = going(hexOf(unit), side);
    const Activity &done = activity(unit);
    if (!isInFront(unit, side))
        return refusal(
            translatable("Tr", "%1 is not in the front of %2; a shock goes only through the front (9.21)."), hex,
            unit);
    if (ground.barsShock)
        return refusal(translatable("Tr", "Shock is prohibited by %1."), ground.barsShock);
    if (done.isCharging && ground.barsCharge)
        return refusal(reasons::cannotAttack, unit);

    const bool beganBeside = done.startHex && field().distance(done.startHex, hex) == 1;
    if (arm(unit) == Arm::Cavalry && !done.isCharging && !done.hasMadeSecondaryShock && !beganBeside)
        return refusal(reasons::cannotAttack, unit);
    return barToCombat(Deed::Attack, unit, hex);
}

HexList SeriesState::enemiesInFront(UnitId unit) const
{
    HexList hexes;
    for (const int across : sidesWith(enemyOf(sideOf(unit)), hexOf(unit))) {
        if (const Direction side = field().hexsides()[across];
            aspectOf(facingOf(unit), side) == Aspect::Front && canShock(unit, side))
            hexes.append(field().next(hexOf(unit), side));
    }
    return hexes;
}

/// [9.22] An attacker takes on both occupied front hexes, unless a friend attacks the other. Even a unit that is
/// all front is bound only by the two hexes that it faces. [9.73] A secondary shock takes on all of them.
HexList SeriesState::hexesToAttack(UnitId unit, HexId target) const
{
    if (!hasEnemy(sideOf(unit), target))
        return {};
    HexList hexes{target};
    if (field().distance(hexOf(unit), target) != 1)
        return hexes;

    const auto isTakenOn = [&](HexId hex) {
        return activity(topCombatUnit(hex)).wasAttacked ||
               anyOf(involved(), [&](UnitId other) { return declaredTarget(other) == hex && isOnMap(other); });
    };
    for (const HexId hex : enemiesInFront(unit)) {
        if (hex != target && (activity(unit).hasMadeSecondaryShock || !isTakenOn(hex)))
            hexes.append(hex);
    }
    return hexes;
}

/// [9.81] Cavalry charges in place of moving.
bool SeriesState::mayCharge(UnitId unit) const
{
    return arm(unit) == Arm::Cavalry && !activity(unit).hasMoved && isFreeToMove(unit);
}

/// [9.81] The path is of one or two hexes, none of them dear, and does not pass through the front zone of enemy
/// cavalry. The unit may turn one corner for each hex entered. Assumed: each step is into an empty front hex.
SeriesState::ChargeWays SeriesState::chargeWays(UnitId unit, HexId target) const
{
    const SideId side = sideOf(unit);
    const auto canRide = [&](HexId from, Direction facing, Direction way) {
        if (aspectOf(facing, way) != Aspect::Front)
            return false;
        const Cost cost = field().cost(unit, from, way, Roads::Ignored);
        return cost && *cost <= charts().chargeCostLimit && !going(from, way).barsCharge;
    };
    const auto isWatched = [&](HexId via) {
        return anyEnemyBeside(side, via, [&](UnitId enemy, Direction towards) {
            return arm(enemy) == Arm::Cavalry && controls(enemy, towards) && isInFront(enemy, towards);
        });
    };
    const auto isTakenByAnother = [&](HexId end) {
        return anyOf(involved(), [&](UnitId other) {
            return activity(other).isCharging && hexOf(other) != hexOf(unit) && activity(other).chargeEnd == end;
        });
    };

    ChargeWays ways;
    const auto addIfItStrikes = [&](const ChargeWay &way) {
        const std::optional<Direction> last = field().hexsideBetween(way.end, target);
        const bool isKnown = anyOf(ways, [&](const ChargeWay &other) { return other.end == way.end; });
        if (last && !isKnown && canRide(way.end, way.facing, *last) && !isTakenByAnother(way.end))
            ways.append(way);
    };

    ChargeWays reached{{none, hexOf(unit), facingOf(unit)}};
    for (int length = 1; length < longestCharge; ++length) {
        const ChargeWays starts = reached;
        reached.clear();
        for (const ChargeWay &before : starts) {
            const HexId via = length > 1 ? before.end : none;
            for (const Direction way : field().hexsides()) {
                const HexId next = field().next(before.end, way);
                if (!canRide(before.end, before.facing, way) || isOccupied(next) || (via && isWatched(via)) ||
                    anyOf(combatUnitsIn(hexOf(unit)),
                          [&](UnitId rider) { return bool(barToStep(rider, before.end, next)); }))
                    continue;
                for (const int hours : {0, 2, -2}) {
                    reached.append({via, next, before.facing.turned(hours)});
                    addIfItStrikes(reached.last());
                }
            }
        }
    }
    return ways;
}

std::optional<SeriesState::ChargeWay> SeriesState::declaredWay(UnitId unit) const
{
    for (const ChargeWay &way : chargeWays(unit, activity(unit).target)) {
        if (way.end == activity(unit).chargeEnd)
            return way;
    }
    return std::nullopt;
}

UnitList SeriesState::declaredStacks() const
{
    return unitsAmong(declared(), [&](UnitId unit) { return declaredIn(hexOf(unit)).first() == unit; });
}

HexList SeriesState::targetsOf(const UnitList &attackers) const
{
    HexList hexes;
    for (const UnitId unit : attackers) {
        for (const HexId hex : targetsOf(unit))
            hexes.appendIfNew(hex);
    }
    return hexes;
}

UnitList SeriesState::attackersOf(HexId hex) const
{
    return unitsAmong(unitsWith(enemyOf(occupierOf(hex)), &Activity::hasDeclared),
                      [&](UnitId unit) { return targetsOf(unit).contains(hex); });
}

/// [9.23] Chargers, other cavalry and infantry never add up. They fight one hex in that order.
UnitList SeriesState::nextToFight(HexId hex) const
{
    const UnitList waiting = unitsAmong(declared(), [&](UnitId unit) { return activity(unit).target == hex; });
    const auto precedence = [&](UnitId unit) {
        return std::pair(activity(unit).isCharging, arm(unit) == Arm::Cavalry);
    };
    const UnitId first = bestOf(waiting, precedence);
    return unitsAmong(waiting, [&](UnitId unit) { return precedence(unit) == precedence(first); });
}
} // namespace hexmuster::triumph
