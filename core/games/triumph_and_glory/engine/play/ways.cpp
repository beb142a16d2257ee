// Where a unit can go, and what each hex costs it [6.3, 7].
#include "engine/play/ways.h"

#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
/// What the enemy makes of a hex, as bits.
enum Danger : std::uint8_t { BesideEnemy = 1, InZone = 2, InFrontZone = 4, NearEnemyEntry = 8 };

constexpr int passingFriendsCost = 1;  ///< [7.38]
constexpr int disorderedZoneCost = 1;  ///< [6.33] For a disordered unit to enter an enemy's zone.
constexpr int leavingSquareCost = 1;   ///< [9.85]
constexpr int dearestHexForSquare = 2; ///< [9.85]
constexpr int extendedFactor = 2;      ///< [7.13]
constexpr int distanceFromEntries = 3; ///< [7.44]

int halved(int points)
{
    return (points + 1) / 2;
}
} // namespace

/// [7.12] Half without orders, rounded up. [7.36] Half for guns that have fired.
int Play::allowance(UnitId unit) const
{
    const int ordered = activity(unit).actsUnderOrders ? movementOf(unit) : halved(movementOf(unit));
    return activity(unit).hasFired ? halved(ordered) : ordered;
}

/// [7.43] Reinforcements enter as a column: the nth pays n times the cost of the entry hex.
int Play::costOfEntering(UnitId unit, HexId hex) const
{
    const int ahead = countOf(involved(), [&](UnitId other) {
        const Activity &done = activity(other);
        return done.hasEntered && (done.entryHex ? done.entryHex : profile(other).entry) == hex;
    });
    return (ahead + 1) * field().costToEnter(unit, hex);
}

/// [7.44] The enemy keeps away from a hex by which a unit is still to arrive.
HexList Play::entriesToAvoid(UnitId unit) const
{
    HexList entries;
    if (!charts().keepsClearOfEntries || isLeader(unit))
        return entries;
    for (const UnitId enemy : field().unitsOf(enemyOf(sideOf(unit)))) {
        if (!piece(enemy).isYetToArrive())
            continue;
        for (const HexId entry : entriesOf(enemy))
            entries.appendIfNew(entry);
    }
    return entries;
}

int Play::dangersAt(SideId side, HexId hex, const HexList &entries) const
{
    const auto isNear = [&](HexId entry) { return field().distance(hex, entry) < distanceFromEntries; };
    int dangers = anyOf(entries, isNear) ? NearEnemyEntry : 0;
    anyEnemyBeside(side, hex, [&](UnitId enemy, Direction towards) {
        dangers |= BesideEnemy;
        if (controls(enemy, towards))
            dangers |= isInFront(enemy, towards) ? InZone | InFrontZone : InZone;
        return false;
    });
    return dangers;
}

/// An ordinary move. A commander takes no notice of the enemy's zones.
void Play::offerWalks(UnitId unit)
{
    const int points = allowance(unit);
    const bool isSquare = order(unit) == Order::Square;
    const bool isShaken = isDisorderedOrRouted(unit);
    const SideId side = isLeader(unit) ? none : sideOf(unit);
    const HexList entries = entriesToAvoid(unit);
    const auto dangersOf = [&](HexId hex) {
        return entries.isEmpty() && !isBesideEnemy(side, hex) ? 0 : dangersAt(side, hex, entries);
    };
    const int dangersAtStart = isOnMap(unit) ? dangersOf(hexOf(unit)) : 0;
    const bool startsInZone = (dangersAtStart & InZone) != 0;

    // [9.85] A square moves one cheap hex, neither from nor into a zone.
    if (isSquare && startsInZone)
        return;
    int closed = isSquare ? InZone : 0;
    // [6.34] A unit that leaves a zone pays for it, and may then enter no hex that is in an enemy's zone and
    // front.
    int firstCost = activity(unit).hasLeftSquare ? leavingSquareCost : 0;
    if (startsInZone) {
        firstCost += std::max(0, field().land().chart().rules.leaveZoneCost);
        closed |= InFrontZone;
    }
    // [7.36] Guns that have fired do not go next to an enemy.
    if (activity(unit).hasFired)
        closed |= BesideEnemy;
    if ((dangersAtStart & NearEnemyEntry) == 0)
        closed |= NearEnemyEntry;

    bool mayDisorder = false;
    bool meetsDisorder = false;
    const auto passage = [&](const Leg &leg, Direction way, HexId next) -> Passage {
        const int dangers = dangersOf(next);
        // [7.37] A road does not count for a step that ends beside an enemy.
        const Roads roads = (dangers & BesideEnemy) != 0 ? Roads::Ignored : Roads::Used;
        const Cost ground = field().cost(unit, leg.hex, way, roads);
        if (!ground || (dangers & closed) != 0 || points == 0)
            return {};

        const bool isFirst = !leg.before;
        const bool entersZone = (dangers & InZone) != 0;
        int cost = *ground;
        if (isFirst)
            cost += firstCost;
        else if (side && hasFriend(side, leg.hex))
            cost += passingFriendsCost;
        if (entersZone && isShaken)
            cost += disorderedZoneCost;
        if (!isFirst && leg.spent + cost > points)
            return {};

        // [7.35] The minimum move: one hex is always allowed, but not into a zone, and not for a square.
        const bool isMinimum = isFirst && cost > points && !entersZone && !isSquare;
        const bool harms = !isShaken && disorders(unit, leg.hex, way, roads);
        meetsDisorder = meetsDisorder || (harms && (isMinimum || leg.spent + cost <= points));
        if (harms && !mayDisorder)
            return {};
        // [6.33] Entering a zone ends the move.
        return {.cost = isMinimum ? points : cost, .stops = entersZone || isMinimum || isSquare, .harms = harms};
    };

    const auto entry = [&](HexId hex) -> Passage {
        // The head of a column can always enter.
        const int cost = costOfEntering(unit, hex);
        return {.cost = cost == field().costToEnter(unit, hex) ? std::min(cost, points) : cost,
                .stops = (dangersOf(hex) & InZone) != 0};
    };
    // A way that disorders is offered only where no other leads.
    const int mostToSpend = isSquare ? dearestHexForSquare : points;
    explore(unit, mostToSpend, WayKind::Move, passage, entry);
    mayDisorder = meetsDisorder;
    if (mayDisorder)
        explore(unit, mostToSpend, WayKind::Move, passage, entry);

    // Infantry in square and infantry that is not do not stack.
    offerWays(unit, points, [&](const Leg &leg) {
        return !isOccupied(leg.hex) || arm(unit) != Arm::Infantry ||
               allOf(troopsIn(leg.hex), [&](UnitId other) { return (order(other) == Order::Square) == isSquare; });
    });
}

/// [7.13] Extended movement: twice the allowance, never near the enemy, and not through friends. Troops may not
/// end stacked, and guns only with guns. [7.42] Without orders it keeps to the road. Assumed: it enters no ground
/// that disorders.
void Play::offerExtendedMoves(UnitId unit)
{
    const int points = extendedFactor * movementOf(unit);
    const SideId side = sideOf(unit);
    HexList entries = entriesToAvoid(unit);
    if (isOnMap(unit) && (dangersAt(side, hexOf(unit), entries) & NearEnemyEntry) != 0)
        entries.clear();

    const auto passage = [&](const Leg &leg, Direction way, HexId next) -> Passage {
        const Cost cost = field().cost(unit, leg.hex, way);
        const bool leavesItsRoad = !activity(unit).actsUnderOrders && !field().hasRoad(leg.hex, way);
        if (!cost || leg.spent + *cost > points || leavesItsRoad || disorders(unit, leg.hex, way, Roads::Used) ||
            dangersAt(side, next, entries) != 0 || hasEnemyWithin(side, next, extendedMoveDistance - 1))
            return {};
        return {.cost = cost, .stops = isOccupied(next)};
    };
    explore(unit, points, WayKind::Extended, passage, [&](HexId hex) -> Passage {
        if (hasEnemyWithin(sideOf(unit), hex, extendedMoveDistance - 1) ||
            !(activity(unit).actsUnderOrders || field().hasRoad(hex)))
            return {};
        return {.cost = costOfEntering(unit, hex), .stops = isOccupied(hex)};
    });
    offerWays(unit, points, [&](const Leg &leg) {
        return !isOccupied(leg.hex) || (!isTroops(unit) && troopsIn(leg.hex).isEmpty());
    });
}

/// [9.31] A unit that falls back counts hexes and not points, and enters no enemy's zone.
void Play::offerWaysBack(UnitId unit, int hexes)
{
    explore(unit, hexes, WayKind::Retreat, [&](const Leg &leg, Direction side, HexId next) -> Passage {
        if (!field().canCross(unit, leg.hex, side) || isInEnemyZone(sideOf(unit), next))
            return {};
        return {.cost = 1, .harms = disorders(unit, leg.hex, side, Roads::Used)};
    });
    offerWays(unit, 0);
    keepRetreatsInLine(unit);
}
} // namespace hexmuster::triumph
