// The movement step [7]: who moves, and what follows a move. ways.cpp says where a unit can go.
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question moverQuestion{questions::mover, "movement", true};
constexpr Question destinationQuestion{questions::destination, "extended-movement"};

constexpr int reactionRetreatHexes = 1; ///< [7.39]
} // namespace

void Play::perform(const steps::MovePhase &)
{
    enter(Phase::Move);
    then(steps::ChooseMover{});
}

/// [8.5] A battery that turned in order to fire may not move.
bool Play::canMove(UnitId unit) const
{
    const Activity &done = activity(unit);
    return done.isActive && !done.hasHadItsMove && !done.mayOnlyRally && !(done.hasFired && done.hasTurned) &&
           isFreeToMove(unit);
}

/// [6.24] The order of a stack changes only in the unit's own activation, and never in an enemy's zone.
bool Play::mayBePutOnTop(UnitId unit) const
{
    const Activity &done = activity(unit);
    if (!isOnMap(unit) || !isTroops(unit) || done.wasPutOnTop || done.mayOnlyRally)
        return false;
    const UnitId top = firstIn(hexOf(unit), [&](UnitId other) { return isTroops(other); });
    return top != unit && !isInEnemyZone(sideOf(unit), hexOf(unit));
}

/// [7.31] One unit at a time, which finishes before the next starts.
void Play::perform(const steps::ChooseMover &)
{
    const std::optional<Choice> choice = ask(mTurn.activeSide, moverQuestion, [&] {
        for (const UnitId unit : involved()) {
            if (!activity(unit).isActive)
                continue;
            if (canMove(unit))
                offers().offer(verbs::select, unit);
            if (mayBePutOnTop(unit))
                offers().offer(topVerb, unit);
        }
        offers().offer(verbs::done);
    });
    if (!choice || choice->is(verbs::done))
        return;

    if (choice->is(topVerb)) {
        mActivities[choice->unit].wasPutOnTop = true;
        putOnTop(choice->unit);
    } else {
        then(steps::Move{choice->unit});
        thenAfterMove();
    }
    then(steps::ChooseMover{});
}

/// [7.13] Extended movement is for an ordered command, all of its units or none, in good order and far from the
/// enemy. [7.36] None of them may have fired. [7.42] A reinforcement that enters by a road needs no orders for it.
bool Play::mayMoveExtended(UnitId unit) const
{
    const UnitId command = standing(unit).command;
    if (isLeader(unit) || order(unit) != Order::Good || activity(unit).hasLeftSquare || !command ||
        !may(unit, Deed::March))
        return false;
    const bool entersByRoad =
        !isOnMap(unit) && anyOf(entriesOf(unit), [&](HexId hex) { return field().hasRoad(hex); });
    if (!activity(unit).actsUnderOrders && !entersByRoad)
        return false;
    const auto isNearEnemy = [&](HexId hex) {
        return hasEnemyWithin(sideOf(unit), hex, extendedMoveDistance - 1);
    };
    if (isOnMap(unit) ? isNearEnemy(hexOf(unit)) : allOf(entriesOf(unit), isNearEnemy))
        return false;
    return !anyOf(membersOf(command), [&](UnitId other) {
        const Activity &done = activity(other);
        return done.hasFired || (done.actsUnderOrders && done.hasMoved && !done.hasMovedExtended);
    });
}

/// [7.13] Once one unit of an ordered command has used extended movement, the others have no ordinary move.
bool Play::mayWalk(UnitId unit) const
{
    const UnitId command = standing(unit).command;
    if (isLeader(unit) || !activity(unit).actsUnderOrders || !command || !may(unit, Deed::March))
        return true;
    return !anyOf(membersOf(command), [&](UnitId other) { return activity(other).hasMovedExtended; });
}

/// [7.3] One unit's move.
void Play::perform(const steps::Move &step)
{
    const UnitId unit = step.unit;
    const std::optional<Choice> choice = ask(sideOf(unit), destinationQuestion, unit, none, [&] {
        if (!step.isExtended && mayWalk(unit)) {
            offerWalks(unit);
            if (mayMoveExtended(unit))
                offers().offer(verbs::march);
        } else if (mayMoveExtended(unit)) {
            offerExtendedMoves(unit);
        }
        // [9.85] A square may not be left in an enemy's zone.
        if (order(unit) == Order::Square && isOnMap(unit) && !isInEnemyZone(sideOf(unit), hexOf(unit)) &&
            may(unit, Deed::LeaveSquare))
            offers().offer(leaveSquareVerb);
        offers().offer(verbs::stay);
    });
    if (!choice)
        return;
    if (choice->is(verbs::march))
        return then(steps::Move{.unit = unit, .isExtended = true});
    if (choice->is(leaveSquareVerb)) {
        for (const UnitId other : troopsIn(hexOf(unit))) {
            mActivities[other].hasLeftSquare = true;
            setOrder(other, Order::Good);
        }
        return then(step);
    }

    Activity &done = mActivities[unit];
    done.hasHadItsMove = true;
    if (!choice->route) {
        reportIfNoWayIn(unit);
        if (isOnMap(unit))
            then(steps::Face{unit});
        return;
    }

    const Leg end = decision().leg(choice->route);
    done.hasMoved = true;
    done.hasMovedExtended = end.isExtended;
    done.hasEntered = !isOnMap(unit);
    if (done.hasEntered && profile(unit).enters)
        done.entryHex = decision().path(choice->route).first();
    if (!follow(unit, *choice) || isLeader(unit))
        return;
    if (end.isHarmed)
        disorderIfSound(unit);
    if (isOnMap(unit))
        afterMove(unit);
}

void Play::afterMove(UnitId unit)
{
    joinStack(unit);
    then(steps::Face{unit});

    // [7.39] Cavalry whose zone infantry has entered may step back, and so may jaegers that are alone.
    if (arm(unit) == Arm::Infantry) {
        for (auto side = field().hexsides().rbegin(); side != field().hexsides().rend(); ++side) {
            const HexId next = field().next(hexOf(unit), *side);
            if (!hasEnemy(sideOf(unit), next))
                continue;
            for (const UnitId enemy : combatUnitsIn(next)) {
                const bool isLoneJaeger = is(Special::Jaeger, enemy) && combatUnitsIn(next).size() == 1;
                if ((arm(enemy) == Arm::Cavalry || isLoneJaeger) && controls(enemy, side->opposite()))
                    then(steps::OfferFallBack{enemy, reactionRetreatHexes, steps::Threat::Zone});
            }
        }
    }

    // [5.55] The troops of a reserve check their cohesion when they stop.
    if (mTurn.activation == Activation::Reserve && isTroops(unit))
        then(steps::CheckOrDisorder{unit, 0, steps::Cause::Reserve});
}

/// [6.12, 6.14] Turning is free. A stack shares one facing, so it turns only if all its troops are free to.
void Play::perform(const steps::Face &step)
{
    const UnitId unit = step.unit;
    if (!isOnMap(unit) || order(unit) == Order::Square)
        return;
    const auto isFree = [&](UnitId other) {
        const Activity &done = activity(other);
        return other == unit || ((done.isActive || done.hasMoved) && !done.mayOnlyRally);
    };
    if (isTroops(unit) && !allOf(troopsIn(hexOf(unit)), isFree))
        return;
    if (const std::optional<Direction> facing = askFacing(unit))
        turnStack(unit, *facing);
}
} // namespace hexmuster::triumph
