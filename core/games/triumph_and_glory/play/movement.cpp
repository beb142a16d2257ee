#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question moverQuestion{questions::mover, "movement", true};
constexpr Question destinationQuestion{questions::destination, "extended-movement"};
constexpr Question evadeQuestion{{"retreat", QT_TRANSLATE_NOOP("Tr", "Does %1 fall back?")}, "retreat"};
// In the order of Trial.
constexpr std::array trials{Phrase{"fire", QT_TRANSLATE_NOOP("Tr", "Cohesion under fire")},
                            Phrase{"friendly-fire", QT_TRANSLATE_NOOP("Tr", "Friendly fire")},
                            Phrase{"reserve", QT_TRANSLATE_NOOP("Tr", "Cohesion in reserve")},
                            Phrase{"evasion", QT_TRANSLATE_NOOP("Tr", "Cohesion after falling back")},
                            Phrase{"passed-through", QT_TRANSLATE_NOOP("Tr", "Cohesion when passed through")}};

/// What the enemy makes of a hex.
enum Threat : quint8 { Beside = 1, Zone = 2, FrontZone = 4, KeptClear = 8, Measured = 16, TooNear = 32 };

constexpr int entryDistance = 3;
constexpr int squareCostLimit = 2;

int halved(int points)
{
    return (points + 1) / 2;
}
} // namespace

bool Play::canMove(int unit) const
{
    return has(unit, Active) && !has(unit, Handled | RallyOnly) && !(has(unit, Fired) && has(unit, Turned)) &&
           isFreeToMove(unit);
}

int Play::allowance(int unit) const
{
    const int printed = qMax(0, profile(unit).movement.at(isShaken(unit) ? 1 : 0));
    const int ordered = has(unit, Commanded) ? printed : halved(printed);
    return has(unit, Fired) ? halved(ordered) : ordered;
}

bool Play::mayMarch(int unit) const
{
    if (profile(unit).isLeader || order(unit) != Order::Good || has(unit, LeftSquare) || command(unit) == none)
        return false;
    const int from = piece(unit).isOnMap() ? hexOf(unit) : profile(unit).entry;
    const auto hasRoad = [&](int side) { return field.hasRoad(from, side); };
    const bool isColumn = !piece(unit).isOnMap() && std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5}, hasRoad);
    return (has(unit, Commanded) || isColumn) && enemiesWithin(sideOf(unit), from, marchDistance - 1).isEmpty() &&
           std::ranges::none_of(membersOf(command(unit)), [&](int other) {
               return has(other, Fired) || (has(other, Commanded) && has(other, Moved) && !has(other, Extended));
           });
}

bool Play::mayWalk(int unit) const
{
    return profile(unit).isLeader || !has(unit, Commanded) || command(unit) == none ||
           std::ranges::none_of(membersOf(command(unit)), [&](int other) { return has(other, Extended); });
}

void Play::movers(const Frame &frame)
{
    const int side = activeSide();
    const std::optional<Choice> choice = ask(side, moverQuestion, none, none, [&] {
        for (const int unit : field.unitsOf(side)) {
            if (!has(unit, Active))
                continue;
            if (canMove(unit))
                decision.offer(verbs::select, unit);
            if (piece(unit).isOnMap() && at.plots[hexOf(unit)].top != unit && isTroops(unit) &&
                !has(unit, Raised | RallyOnly) && troopsIn(hexOf(unit)).first() != unit &&
                !isInEnemyZone(side, hexOf(unit)))
                decision.offer(topVerb, unit);
        }
        decision.offer(verbs::done);
    });
    if (!choice || choice->is(verbs::done))
        return;
    then({frame});
    if (choice->is(verbs::select))
        return then({{Destination, choice->unit}});
    piece(choice->unit).flags |= Raised;
    raise(choice->unit);
}

std::span<quint8> Play::threats(int unit, int points) const
{
    const std::span<quint8> marks = scratch();
    for (const int enemy :
         setup.keepsClearOfEntries ? std::span(field.unitsOf(1 - sideOf(unit))) : std::span<const int>()) {
        const Where where = piece(enemy).where;
        if (profile(enemy).isPlaced && (where == Where::Waiting || where == Where::Due))
            field.forEachWithin(profile(enemy).entry, entryDistance - 1,
                                [&](int hex) { marks[hex] |= KeptClear; });
    }
    for (const int enemy : enemiesAround(unit, points, 1)) {
        for (int way = 0; way < 6; ++way) {
            if (const int next = field.next(hexOf(enemy), way); next != none)
                marks[next] |= !controls(enemy, way)                 ? Beside
                               : aspect(enemy, way) == Aspect::Front ? Beside | Zone | FrontZone
                                                                     : Beside | Zone;
        }
    }
    return marks;
}

int Play::columnCost(int unit) const
{
    if (piece(unit).isOnMap())
        return 0;
    const qsizetype ahead = unitsThat(sideOf(unit), [&](int other) {
                                return has(other, Entered) && profile(other).entry == profile(unit).entry;
                            }).size();
    return int(ahead + 1) * field.costToEnter(unit);
}

void Play::offerWalks(int unit)
{
    const int side = sideOf(unit);
    const int points = allowance(unit);
    const bool isLeader = profile(unit).isLeader;
    const bool isSquare = order(unit) == Order::Square;
    const std::span<const quint8> marks = isLeader ? scratch() : threats(unit, qMax(points, squareCostLimit));
    const quint8 start = piece(unit).isOnMap() ? marks[hexOf(unit)] : 0;
    const int barred = ((start & Zone) != 0 ? FrontZone : 0) | (has(unit, Fired) ? Beside : 0) |
                       (isSquare ? Zone : 0) | (~start & KeptClear);
    const bool isSound = !isShaken(unit);
    const int zoneCost = isSound ? 0 : 1;
    const int firstCost = ((start & Zone) != 0 ? qMax(0, field.rules().mapRules().leaveZoneCost) : 0) +
                          (has(unit, LeftSquare) ? 1 : 0);
    const int entryCost = columnCost(unit);
    const bool leadsColumn = entryCost == field.costToEnter(unit);
    const Passage entry{leadsColumn ? qMin(entryCost, points) : entryCost,
                        !piece(unit).isOnMap() && (marks[profile(unit).entry] & Zone) != 0};
    if (isSquare && (start & Zone) != 0)
        return;

    // A way that disorders is offered only where no other leads.
    bool meetsDisorder = false;
    for (const bool mayDisorder : {false, true}) {
        if (mayDisorder && !meetsDisorder)
            break;
        explore(unit, isSquare ? squareCostLimit : points, entry, [&](const Leg &leg, int way, int next) {
            const Roads roads = (marks[next] & Beside) != 0 ? Roads::Ignored : Roads::Used;
            const int ground = field.cost(unit, leg.hex, way, roads);
            if (ground == none || (marks[next] & barred) != 0 || points == 0)
                return Passage();
            const bool harms = isSound && disorders(unit, leg.hex, way, roads);

            const bool isFirst = leg.before == none;
            const bool isZone = (marks[next] & Zone) != 0;
            const int cost = ground + (isZone ? zoneCost : 0) +
                             (isFirst                                           ? firstCost
                              : !isLeader && at.plots[leg.hex].occupier == side ? 1
                                                                                : 0);
            const bool isMinimum = isFirst && cost > points && !isZone && !isSquare;
            meetsDisorder = meetsDisorder || (harms && (isMinimum || leg.spent + cost <= points));
            return harms && !mayDisorder
                       ? Passage()
                       : Passage{isMinimum ? points : cost, isZone || isMinimum || isSquare, harms};
        });
    }
    offerWays(unit, points, [&](const Leg &leg) {
        return at.plots[leg.hex].occupier == none || arm(unit) != Arm::Infantry ||
               std::ranges::all_of(troopsIn(leg.hex),
                                   [&](int other) { return (order(other) == Order::Square) == isSquare; });
    });
}

void Play::offerMarches(int unit)
{
    const int points = 2 * qMax(0, profile(unit).movement[0]);
    const std::span<quint8> marks = threats(unit, points);
    const Party enemies = enemiesAround(unit, points, marchDistance);
    const int barred = TooNear | (piece(unit).isOnMap() ? ~marks[hexOf(unit)] & KeptClear : KeptClear);
    explore(
        unit, points, {columnCost(unit), at.plots[profile(unit).entry].occupier != none},
        [&](const Leg &leg, int way, int next) {
            const auto isNear = [&](int enemy) { return field.distance(next, hexOf(enemy)) < marchDistance; };
            if ((marks[next] & Measured) == 0)
                marks[next] |= std::ranges::any_of(enemies, isNear) ? Measured | TooNear : Measured;
            if ((marks[next] & barred) != 0 || disorders(unit, leg.hex, way, Roads::Used) ||
                (!has(unit, Commanded) && !field.hasRoad(leg.hex, way)))
                return Passage();
            return Passage{field.cost(unit, leg.hex, way), at.plots[next].occupier != none};
        },
        true);
    offerWays(unit, points, [&](const Leg &leg) {
        return at.plots[leg.hex].occupier == none || (!isTroops(unit) && troopsIn(leg.hex).isEmpty());
    });
}

void Play::destination(const Frame &frame)
{
    const int unit = frame.a;
    const std::optional<Choice> choice = ask(sideOf(unit), destinationQuestion, unit, none, [&] {
        const bool walks = frame.b == 0 && mayWalk(unit);
        if (walks)
            offerWalks(unit);
        if (mayMarch(unit))
            walks ? decision.offer(marchVerb) : offerMarches(unit);
        if (order(unit) == Order::Square && piece(unit).isOnMap() && !isInEnemyZone(sideOf(unit), hexOf(unit)))
            decision.offer(leaveSquareVerb);
        decision.offer(verbs::stay);
    });
    if (!choice)
        return;
    if (choice->is(marchVerb))
        return then({{Destination, unit, 1}});
    if (choice->is(leaveSquareVerb)) {
        for (const int other : troopsIn(hexOf(unit))) {
            piece(other).flags |= LeftSquare;
            setStatus(other, int(Order::Good));
        }
        return then({frame});
    }
    piece(unit).flags |= Handled;
    if (choice->route == none)
        return piece(unit).isOnMap() ? then({{Face, unit}}) : recordIfNoWayIn(unit);
    const Leg &end = decision.legs[choice->route];
    piece(unit).flags |= Moved | (end.isExtended ? Extended : 0U) | (piece(unit).isOnMap() ? 0U : Entered);
    if (!follow(unit, *choice) || profile(unit).isLeader)
        return;
    if (end.isHarmed)
        unsettle(unit);
    afterMove(unit);
}

void Play::afterMove(int unit)
{
    const int hex = hexOf(unit);
    joinStack(unit);
    if (activation() == Activation::Reserve && isTroops(unit))
        then({{Check, unit, 0, InReserve}});
    for (int way = 0; way < 6 && arm(unit) == Arm::Infantry; ++way) {
        if (const int next = field.next(hex, way); hasEnemy(sideOf(unit), next))
            thenEach(
                Evade, unitsIn(next),
                [&](int enemy) {
                    return arm(enemy) == Arm::Cavalry && controls(enemy, Battlefield::opposite(way));
                },
                1, FromZone);
    }
    then({{Face, unit}});
}

void Play::face(const Frame &frame)
{
    const int unit = frame.a;
    if (!piece(unit).isOnMap() || order(unit) == Order::Square)
        return;
    // A stack turns only if all its troops are free to.
    const auto isFree = [&](int other) {
        return other == unit || (has(other, Active | Moved) && !has(other, RallyOnly));
    };
    if (isTroops(unit) && !std::ranges::all_of(troopsIn(hexOf(unit)), isFree))
        return;
    if (const std::optional<int> facing = askFacing(unit))
        turnStack(unit, *facing);
}

void Play::evade(const Frame &frame)
{
    const int unit = frame.a;
    const int side = sideOf(unit);
    const std::optional<Choice> choice = ask(side, evadeQuestion, unit, hexOf(unit), [&] {
        const std::span<const quint8> marks = threats(unit, frame.b);
        explore(unit, frame.b, {}, [&](const Leg &leg, int way, int next) {
            const bool isOpen = field.cost(unit, leg.hex, way) != none && (marks[next] & Zone) == 0;
            return isOpen ? Passage{1, false, disorders(unit, leg.hex, way, Roads::Used)} : Passage();
        });
        offerWays(unit, 0, [](const Leg &) { return true; });
        if (frame.c == FromInfantryInFront && !has(unit, CounterCharging))
            decision.offer(counterChargeVerb);
        decision.offer(verbs::stay);
    });
    if (choice && choice->is(counterChargeVerb))
        piece(unit).flags |= CounterCharging;
    if (!choice || choice->route == none)
        return;
    if (run.log && frame.c == FromZone)
        recordEvasion(unit, unitsThat(1 - side, [&](int enemy) {
                          return has(enemy, Moved) && piece(enemy).isOnMap() &&
                                 field.distance(hexOf(enemy), hexOf(unit)) == 1;
                      }));
    else if (run.log)
        recordEvasion(unit, attackersOf(hexOf(unit)));
    const bool isHarmed = decision.legs[choice->route].isHarmed;
    shift(unit, MoveKind::Retreat, decision.path(choice->route));
    if (isHarmed)
        unsettle(unit);
    if (frame.c == FromCharge)
        then({{Check, unit, 0, Evading}});
    else if (frame.c == FromZone)
        then({{Face, unit}});
}

void Play::trial(const Frame &frame)
{
    const int unit = frame.a;
    if (piece(unit).isOnMap() &&
        !check(sideOf(unit), trials.at(frame.c), unit, cohesion(unit), frame.b).value_or(true))
        disorder(unit);
}

} // namespace hexmuster::triumph
