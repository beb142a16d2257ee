// What several steps do to a unit: disorder and withdrawal [9.6], and moves that join or turn a stack [6.1].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
/// [9.61] The counter is flipped. [9.66] A unit that is disordered again leaves the map, and so does one that has
/// no back.
void Play::disorder(UnitId unit)
{
    // [8.6, 9.24] Its whole stack calls off a shock. A charge goes on, without its bonus.
    if (activity(unit).isCharging) {
        mActivities[unit].wasDisorderedByFire = true;
    } else if (activity(unit).hasDeclared) {
        for (const UnitId other : stack(hexOf(unit)))
            mActivities[other].hasDeclared = false;
    }

    if (isDisorderedOrRouted(unit) || !hasBack(unit))
        return withdraw(unit);
    setOrder(unit, Order::Disordered);
    // [9.85] Disorder ends a square.
    if (isTroops(unit) && isOnMap(unit))
        breakSquare(hexOf(unit));
}

void Play::disorderIfSound(UnitId unit)
{
    if (isOnMap(unit) && !isDisorderedOrRouted(unit))
        disorder(unit);
}

/// [9.66] Troops go to the withdrawn box. Guns are eliminated for good. Assumed: so are militia, whom Borodino
/// "removes".
void Play::withdraw(UnitId unit)
{
    mActivities[unit].callOffAttack();
    mStandings[unit].isOrdered = false;
    remove(unit, isGuns(unit) || is(Special::Militia, unit) ? Where::Eliminated : Where::Withdrawn);
}

void Play::impose(UnitId unit, StatusId status)
{
    const auto wanted = Order(status.index());
    if (wanted == order(unit))
        return;
    if (!isOnMap(unit)) {
        if (wanted == Order::Good || (wanted == Order::Disordered && hasBack(unit)))
            setOrder(unit, mGroups[counter(unit).group].hasCollapsed ? order(unit) : wanted);
    } else if (wanted == Order::Disordered) {
        disorderIfSound(unit);
    } else if (wanted == Order::Routed) {
        // Assumed: a unit that routs leaves the map, as a withdrawn one does.
        setOrder(unit, wanted);
        withdraw(unit);
    } else if (wanted == Order::Square) {
        // [9.85] All the infantry of a hex, or none.
        const UnitList troops = troopsIn(hexOf(unit));
        if (!allOf(troops, [&](UnitId each) { return arm(each) == Arm::Infantry && !isDisorderedOrRouted(each); }))
            return;
        for (const UnitId each : troops)
            setOrder(each, wanted);
    } else if (!mGroups[counter(unit).group].hasCollapsed) {
        breakSquare(hexOf(unit));
        setOrder(unit, wanted);
    }
}

StatusId Play::lastStepOf(UnitId unit) const
{
    return statusFor(hasBack(unit) && !isLeader(unit) ? Order::Disordered : Order::Good);
}

void Play::settle(UnitId unit, MoveKind kind)
{
    mActivities[unit].callOffAttack();
    mActivities[unit].combat = 0;
    mStandings[unit].hasRecovered = false;
    if (order(unit) == Order::Square)
        setOrder(unit, Order::Good);
    joinStack(unit);
    if (kind != MoveKind::Place || isLeader(unit))
        return;
    // Until the next orders phase it is a command by itself.
    if (!standing(unit).command)
        mStandings[unit].command = unit;
    if (!isTroops(unit) || troopsIn(hexOf(unit)).size() == 1)
        then(steps::Face{unit});
}

void Play::breakSquare(HexId hex)
{
    for (const UnitId unit : stack(hex)) {
        if (order(unit) == Order::Square)
            setOrder(unit, Order::Good);
    }
}

void Play::displace(UnitId unit, MoveKind kind, const HexList &path)
{
    mActivities[unit].hasMoved = true;
    travelPastLeaders(unit, kind, path);
    joinStack(unit);
}

/// [9.71] Ground that disorders does so even in an advance.
void Play::advanceInto(UnitId unit, HexId hex)
{
    const bool isHarmed = disorders(unit, hexOf(unit), field().hexsideTowards(hexOf(unit), hex));
    displace(unit, MoveKind::Advance, {hex});
    if (isHarmed)
        disorderIfSound(unit);
}

/// [6.14, 9.64] Troops that join others take their facing. A square that they join is one no more.
void Play::joinStack(UnitId unit)
{
    if (!isTroops(unit))
        return;
    if (const UnitId top = troopsIn(hexOf(unit)).first(); top && top != unit)
        turnTo(unit, facingOf(top));
    if (order(unit) != Order::Square)
        breakSquare(hexOf(unit));
}

/// [6.14] The troops of a hex share one facing. Guns may differ.
void Play::turnStack(UnitId unit, Direction facing)
{
    const UnitList turning = isTroops(unit) ? troopsIn(hexOf(unit)) : UnitList{unit};
    for (const UnitId each : turning) {
        if (facingOf(each) == facing)
            continue;
        mActivities[each].hasTurned = true;
        turnTo(each, facing);
    }
}
} // namespace hexmuster::triumph
