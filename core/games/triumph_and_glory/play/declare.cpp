#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question declareQuestion{
    {"attack", QT_TRANSLATE_NOOP("Tr", "Declare every shock and charge.")}, "commitment", true};
constexpr Question pathQuestion{{"charge-path", QT_TRANSLATE_NOOP("Tr", "From which hex does %1 strike?")},
                                "charge"};
constexpr Question followQuestion{
    {"advance", QT_TRANSLATE_NOOP("Tr", "The enemy has left %2. Does anyone follow?")}, "retreat"};
constexpr Question squareQuestion{
    {"square", QT_TRANSLATE_NOOP("Tr", "Does %1 try to form square? A failure disorders all in the hex.")},
    "square"};
constexpr Question counterChargeQuestion{
    {"counter-charge",
     QT_TRANSLATE_NOOP("Tr", "Does %1 try to counter-charge? If it does so, it is disordered afterwards.")},
    "square"};
constexpr Question recallQuestion{{"recall", QT_TRANSLATE_NOOP("Tr", "Is %1 recalled from its charge?")},
                                  "charge"};
constexpr Phrase fightVerb{"done", QT_TRANSLATE_NOOP("Tr", "Done: fight it out")};
constexpr Phrase commitmentRoll{"commitment", QT_TRANSLATE_NOOP("Tr", "Commitment")};
constexpr Phrase squareRoll{"square", QT_TRANSLATE_NOOP("Tr", "Forming square")};
constexpr Phrase counterChargeRoll{"counter-charge", QT_TRANSLATE_NOOP("Tr", "Counter-charge")};
constexpr Phrase recallRoll{"recall", QT_TRANSLATE_NOOP("Tr", "Recall")};
constexpr Phrase blockedNote{"blocked", QT_TRANSLATE_NOOP("Tr", "%1 no longer has a way to its target.")};

constexpr int evasionHexes = 2;
constexpr int lightAgainstHeavy = 2;
} // namespace

Party Play::attackersIn(int hex) const
{
    Party units;
    for (const int unit : troopsIn(hex)) {
        if (isShaken(unit))
            break;
        if (order(unit) == Order::Good && has(unit, Active) && !has(unit, RallyOnly | Declared))
            units.append(unit);
    }
    return units;
}

bool Play::canShock(int unit, int side) const
{
    const int hex = field.next(hexOf(unit), side);
    if (!hasEnemy(sideOf(unit), hex) || aspect(unit, side) != Aspect::Front)
        return false;
    if (has(unit, Charging))
        return !setup.step(hexOf(unit), side).barsCharge;
    const bool beganBeside = startHex(unit) != none && field.distance(startHex(unit), hex) == 1;
    return !setup.step(hexOf(unit), side).barsShock &&
           (arm(unit) != Arm::Cavalry || beganBeside || has(unit, Secondary));
}

QVarLengthArray<Play::ChargeWay, 8> Play::chargeWays(int unit, int hex) const
{
    const int side = sideOf(unit);
    const auto canRide = [&](int from, int way) {
        const int cost = field.cost(unit, from, way, Roads::Ignored);
        return cost != none && cost <= setup.charts.chargeCostLimit && !setup.step(from, way).barsCharge;
    };
    const auto isTaken = [&](int end) {
        return std::ranges::any_of(field.unitsOf(side), [&](int other) {
            return has(other, Charging) && hexOf(other) != hexOf(unit) && chargeEnd(other) == end;
        });
    };
    const auto isWatched = [&](int via) {
        return anyEnemyBeside(side, via, [&](int enemy, int way) {
            return arm(enemy) == Arm::Cavalry && controls(enemy, way) && aspect(enemy, way) == Aspect::Front;
        });
    };
    QVarLengthArray<ChargeWay, 8> ways;
    QVarLengthArray<ChargeWay, 8> reached{{none, hexOf(unit), piece(unit).facing}};
    for (int length = 1; length < longestCharge; ++length) {
        for (const ChargeWay &before : std::exchange(reached, {})) {
            for (int way = 0; way < 6; ++way) {
                const int next = field.next(before.end, way);
                if (field.hoursOff(before.facing, way) > 1 || !canRide(before.end, way) ||
                    at.plots[next].occupier != none || (length > 1 && isWatched(before.end)))
                    continue;
                // One corner for each hex entered.
                for (const int hours : {0, 2, 10}) {
                    const ChargeWay step{length > 1 ? before.end : none, next,
                                         (before.facing + hours - 1) % 12 + 1};
                    reached.append(step);
                    const int last = field.sideTowards(next, hex);
                    if (last != none && field.hoursOff(step.facing, last) <= 1 && canRide(next, last) &&
                        !isTaken(next) && std::ranges::count(ways, next, &ChargeWay::end) == 0)
                        ways.append(step);
                }
            }
        }
    }
    return ways;
}

void Play::declare(const Frame &frame)
{
    const int side = activeSide();
    const auto mayCharge = [&](int unit) {
        return arm(unit) == Arm::Cavalry && !has(unit, Moved) && isFreeToMove(unit);
    };
    const std::optional<Choice> choice = ask(side, declareQuestion, none, none, [&] {
        for (const int unit : flagged(side, Active)) {
            const int from = hexOf(unit);
            if (arm(unit) != Arm::Cavalry && !isBesideEnemy(side, from))
                continue;
            const Party stack = attackersIn(from);
            if (stack.isEmpty() || stack.first() != unit || !declaredIn(from).isEmpty())
                continue;
            for (int way = 0; way < 6; ++way) {
                if (std::ranges::any_of(stack, [&](int each) { return canShock(each, way); }))
                    decision.offer(shockVerb, unit, field.next(from, way));
            }
            if (std::ranges::none_of(stack, mayCharge) || isInEnemyZone(side, from))
                continue;
            for (const int enemy : targetsWithin(side, from, longestCharge)) {
                if (field.distance(from, hexOf(enemy)) > 1 && field.sees(from, hexOf(enemy)) &&
                    !chargeWays(unit, hexOf(enemy)).isEmpty())
                    decision.offer(chargeVerb, unit, hexOf(enemy));
            }
        }
        decision.offer(flagged(side, Declared).isEmpty() ? verbs::done : fightVerb);
    });
    if (!choice)
        return;
    if (choice->unit == none) {
        // An umpire may have moved it since.
        for (const int unit : flagged(side, Declared)) {
            if (!has(unit, Charging) && field.distance(hexOf(unit), target(unit)) != 1)
                piece(unit).flags &= ~Declared;
        }
        then({{Commitments}, {Defences}, {Recalls, 0}, {Reactions}, {Recalls, 1}, {Resolve}});
        return thenEach(BeforeShock, attackedHexes(), [](int) { return true; });
    }
    const bool charges = choice->is(chargeVerb);
    const int from = hexOf(choice->unit);
    for (const int unit : attackersIn(from)) {
        if (charges ? !mayCharge(unit) : !canShock(unit, field.sideTowards(from, choice->hex)))
            continue;
        piece(unit).flags |= Declared | (charges ? Charging : 0U);
        target(unit) = choice->hex;
        chargeEnd(unit) = none;
    }
    then({frame});
    if (charges)
        then({{ChargePath, declaredIn(from).first()}});
}

void Play::chargePath(const Frame &frame)
{
    const std::optional<Choice> choice = ask(activeSide(), pathQuestion, frame.a, target(frame.a), [&] {
        for (const ChargeWay &way : chargeWays(frame.a, target(frame.a)))
            decision.offer(verbs::to, none, way.end);
    });
    for (const int unit : declaredIn(hexOf(frame.a)))
        chargeEnd(unit) = choice ? choice->hex : none;
}

Party Play::declaredStacks() const
{
    Party units = flagged(activeSide(), Declared);
    units.removeIf([&](int unit) { return declaredIn(hexOf(unit)).first() != unit; });
    return units;
}

Party Play::targetsOf(int unit) const
{
    const int side = sideOf(unit);
    Party hexes;
    if (hasEnemy(side, target(unit)))
        hexes.append(target(unit));
    if (field.distance(hexOf(unit), target(unit)) != 1 || hexes.isEmpty())
        return hexes;
    for (int way = 0; way < 6; ++way) {
        const int hex = field.next(hexOf(unit), way);
        // Even a unit that is all front is bound to attack only the two hexes that it faces.
        if (hex == target(unit) || aspectAt(hoursOff(unit, way)) != Aspect::Front || !canShock(unit, way))
            continue;
        const bool isTakenOn =
            std::ranges::any_of(flagged(side, Declared), [&](int other) { return target(other) == hex; }) ||
            has(unitsIn(hex).first(), Attacked);
        if (has(unit, Secondary) || !isTakenOn)
            hexes.append(hex);
    }
    return hexes;
}

Party Play::attackedHexes() const
{
    return targetsOf(flagged(activeSide(), Declared));
}

Party Play::attackersOf(int hex) const
{
    if (at.plots[hex].occupier == none)
        return {};
    Party units = flagged(1 - at.plots[hex].occupier, Declared);
    units.removeIf([&](int unit) { return !targetsOf(unit).contains(hex); });
    return units;
}

void Play::beforeShock(const Frame &frame)
{
    const int hex = frame.a;
    const Party attackers = attackersOf(hex);
    if (attackers.isEmpty())
        return;
    const bool isInfantry = std::ranges::all_of(attackers, [&](int unit) { return arm(unit) == Arm::Infantry; });
    const bool isHeavy = std::ranges::all_of(
        attackers, [&](int unit) { return arm(unit) == Arm::Cavalry && values(unit).weight == Weight::Heavy; });
    const bool isCharge = std::ranges::any_of(attackers, [&](int unit) { return has(unit, Charging); });
    QVarLengthArray<Frame, 4> next;
    for (const int unit : unitsIn(hex)) {
        if (has(unit, Warned))
            continue;
        piece(unit).flags |= Warned;
        const bool isCavalry = arm(unit) == Arm::Cavalry;
        const bool isNimble = values(unit).isHorseArtillery || (isCavalry && values(unit).weight == Weight::Light);
        const auto isInFront = [&](int attacker) {
            return aspect(unit, field.sideTowards(hex, hexOf(attacker))) == Aspect::Front;
        };
        if (isInfantry && isCavalry && !isShaken(unit) && std::ranges::all_of(attackers, isInFront))
            next.append({Evade, unit, evasionHexes, FromInfantryInFront});
        else if ((isInfantry && (isCavalry || isNimble)) || (isHeavy && isNimble))
            next.append({Evade, unit, evasionHexes, isCharge ? FromCharge : FromShock});
    }
    if (!next.isEmpty())
        next.append({FollowEvasion, hex});
    then(next);
}

void Play::followEvasion(const Frame &frame)
{
    const int hex = frame.a;
    if (at.plots[hex].occupier != none)
        return;
    const std::optional<Choice> choice = ask(activeSide(), followQuestion, none, hex, [&] {
        for (const int unit : declaredStacks()) {
            const int way = field.sideTowards(hexOf(unit), hex);
            if (target(unit) == hex && way != none && field.cost(unit, hexOf(unit), way) != none)
                decision.offer(stackAdvanceVerb, unit, hex);
        }
        decision.offer(verbs::stay);
    });
    if (!choice)
        return;
    const Party followers = choice->unit == none ? Party() : declaredIn(hexOf(choice->unit));
    for (const int unit : flagged(activeSide(), Declared)) {
        if (target(unit) != hex)
            continue;
        // One that stays still has its other front hex to fight.
        const Party others = followers.contains(unit) || has(unit, Charging) ? Party() : enemiesInFront(unit);
        if (others.isEmpty())
            piece(unit).flags &= ~(Declared | Charging);
        else
            target(unit) = others.first();
    }
    for (const int unit : followers)
        advanceInto(unit, hex);
}

int Play::commitmentModifier(int unit) const
{
    int modifier = !has(unit, Commanded)                                      ? (isInCommandRange(unit) ? 0 : 1)
                   : command(unit) != none && isCommandInRange(command(unit)) ? commander(sideOf(unit)).modifier
                                                                              : 0;
    for (const int hex : has(unit, Charging) ? Party() : targetsOf(unit)) {
        const Party infantry = unitsIn(hex, [&](int enemy) { return arm(enemy) == Arm::Infantry; });
        if (!infantry.isEmpty() && aspect(infantry.first(), field.sideTowards(hex, hexOf(unit))) == Aspect::Front)
            modifier += values(infantry.first()).defensiveFire;
    }
    return modifier;
}

void Play::commitments(const Frame &)
{
    // A charge that rides through the hex where another ends has to go first.
    const Party stacks = declaredStacks();
    const auto crossesAnother = [&](int lead) {
        const auto crosses = [&](const ChargeWay &way) {
            return way.end == chargeEnd(lead) && way.via != none && std::ranges::any_of(stacks, [&](int other) {
                       return has(other, Charging) && chargeEnd(other) == way.via;
                   });
        };
        return has(lead, Charging) && std::ranges::any_of(chargeWays(lead, target(lead)), crosses);
    };
    thenEach(Commit, stacks, std::not_fn(crossesAnother));
    thenEach(Commit, stacks, crossesAnother);
}

void Play::commit(const Frame &frame)
{
    const int lead = frame.a;
    const Party stack = declaredIn(hexOf(lead));
    const auto ways = has(lead, Charging) ? chargeWays(lead, target(lead)) : QVarLengthArray<ChargeWay, 8>();
    const auto *way = std::ranges::find(ways, chargeEnd(lead), &ChargeWay::end);
    const bool isOpen = !targetsOf(lead).isEmpty() && (!has(lead, Charging) || way != ways.end());
    if (!isOpen)
        recordNote(sideOf(lead), blockedNote, lead);
    const std::optional<bool> passes =
        isOpen ? check(sideOf(lead), commitmentRoll, lead, cohesion(lead), commitmentModifier(lead)) : false;
    for (const int unit : passes ? stack : Party()) {
        if (passes == false)
            piece(unit).flags &= ~(Declared | Charging);
        if (!has(unit, Charging))
            continue;
        piece(unit).facing = quint8(way->facing);
        shift(unit, MoveKind::Charge, way->via == none ? Party{way->end} : Party{way->via, way->end});
    }
}

void Play::defences(const Frame &)
{
    const Party hexes = attackedHexes();
    thenEach(MeetCharge, hexes, [](int) { return true; });
    // Only now is it known who stands in the chargers' other front hex.
    thenEach(BeforeShock, hexes, [](int) { return true; });
}

void Play::meetCharge(const Frame &frame)
{
    const int hex = frame.a;
    Party chargers = attackersOf(hex);
    chargers.removeIf([&](int unit) { return !has(unit, Charging); });
    const Party troops = troopsIn(hex);
    if (chargers.isEmpty() || troops.isEmpty())
        return;
    const int top = troops.first();
    const int side = sideOf(top);
    if (has(top, Stood) || order(top) != Order::Good)
        return;
    const bool isInfantry = arm(top) == Arm::Infantry;
    if (anyEnemyBeside(side, hex, [&](int enemy, int way) {
            return !has(enemy, Charging) && controls(enemy, way) &&
                   (isInfantry || aspect(enemy, way) == Aspect::Front);
        }))
        return;
    int modifier = 0;
    if (isInfantry) {
        if (std::ranges::any_of(troops, [&](int unit) { return isShaken(unit); }))
            return;
    } else {
        chargers.removeIf(
            [&](int unit) { return aspect(top, field.sideTowards(hex, hexOf(unit))) != Aspect::Front; });
        if (chargers.isEmpty() || pursuits(chargers.first()) > 0)
            return;
        // It need meet only one hex of them, and takes the easiest.
        const auto isHeavyHex = [&](int unit) {
            return std::ranges::any_of(declaredIn(hexOf(unit)),
                                       [&](int each) { return values(each).weight == Weight::Heavy; });
        };
        modifier = values(top).weight == Weight::Light && std::ranges::all_of(chargers, isHeavyHex)
                       ? lightAgainstHeavy
                       : 0;
    }
    const std::optional<bool> tries = askWhether(side, isInfantry ? squareQuestion : counterChargeQuestion, top,
                                                 hex, chanceOf(cohesion(top) - modifier));
    if (tries)
        piece(top).flags |= Stood;
    if (tries == true)
        then({{isInfantry ? RollSquare : RollCounterCharge, hex, modifier}});
}

void Play::rollSquare(const Frame &frame)
{
    const int top = troopsIn(frame.a).first();
    const std::optional<bool> forms = check(sideOf(top), squareRoll, top, cohesion(top));
    for (const int unit : forms ? unitsIn(frame.a) : Party()) {
        if (forms == false)
            unsettle(unit);
        else if (isTroops(unit))
            setStatus(unit, int(Order::Square));
    }
}

void Play::rollCounterCharge(const Frame &frame)
{
    const Party troops = troopsIn(frame.a);
    if (!check(sideOf(troops.first()), counterChargeRoll, troops.first(), cohesion(troops.first()), frame.b)
             .value_or(false))
        return;
    for (const int unit : troops) {
        if (!isShaken(unit))
            piece(unit).flags |= CounterCharging;
    }
}

void Play::recalls(const Frame &frame)
{
    thenEach(Recall, declaredStacks(), [&](int lead) {
        const auto isSquare = [&](int hex) { return order(facedIn(hex)) == Order::Square; };
        return has(lead, Charging) &&
               (frame.a == 0
                    ? std::ranges::any_of(targetsOf(lead), isSquare)
                    : std::ranges::any_of(declaredIn(hexOf(lead)), [&](int unit) { return has(unit, Blown); }));
    });
}

void Play::recall(const Frame &frame)
{
    if (askWhether(sideOf(frame.a), recallQuestion, frame.a, hexOf(frame.a), chanceOf(cohesion(frame.a)))
            .value_or(false))
        then({{RollRecall, frame.a}});
}

void Play::rollRecall(const Frame &frame)
{
    if (!check(sideOf(frame.a), recallRoll, frame.a, cohesion(frame.a)).value_or(false))
        return;
    for (const int unit : declaredIn(hexOf(frame.a)))
        piece(unit).flags &= ~(Declared | Charging);
    then({{Face, frame.a}});
}

void Play::reactions(const Frame &)
{
    for (const int hex : attackedHexes())
        thenEach(ReactionFire, unitsIn(hex), [&](int unit) { return arm(unit) == Arm::Artillery; });
}

} // namespace hexmuster::triumph
