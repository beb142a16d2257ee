#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question resolveQuestion{{"resolve", QT_TRANSLATE_NOOP("Tr", "Which attack comes next?")}, "shock"};
constexpr Phrase shockRoll{"shock", QT_TRANSLATE_NOOP("Tr", "Shock")};
} // namespace

Party Play::targetsOf(const Party &attackers) const
{
    Party hexes;
    for (const int unit : attackers) {
        for (const int hex : targetsOf(unit)) {
            if (!hexes.contains(hex))
                hexes.append(hex);
        }
    }
    return hexes;
}

Party Play::engagedIn(int side, int id) const
{
    return unitsThat(side,
                     [&](int unit) { return has(unit, Engaged) && combat(unit) == id && piece(unit).isOnMap(); });
}

Party Play::nextOn(int hex) const
{
    Party units = flagged(activeSide(), Declared);
    units.removeIf([&](int unit) { return target(unit) != hex; });
    const auto rank = [&](int unit) { return has(unit, Charging) ? 0 : arm(unit) == Arm::Cavalry ? 1 : 2; };
    const int first = rank(bestOf(units, [&](int unit) { return -rank(unit); }));
    units.removeIf([&](int unit) { return rank(unit) != first; });
    return units;
}

void Play::resolveNext(const Frame &frame)
{
    // The last combat is over, with any pursuit.
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        if (!has(unit, Winded))
            continue;
        piece(unit).flags &= ~(Winded | Charging | CounterCharging);
        unsettle(unit);
    }
    for (const int unit : flagged(activeSide(), Declared)) {
        if (targetsOf(unit).isEmpty() || field.distance(hexOf(unit), target(unit)) != 1)
            piece(unit).flags &= ~(Declared | Charging);
    }
    const std::optional<Choice> choice = ask(activeSide(), resolveQuestion, none, none, [&] {
        for (const int unit : flagged(activeSide(), Declared)) {
            if (std::ranges::count(decision.choices, target(unit), &Choice::hex) == 0)
                decision.offer(resolveVerb, none, target(unit));
        }
    });
    if (!choice || choice->hex == none)
        return;
    then({frame});
    engage(nextOn(choice->hex), false);
}

void Play::engage(const Party &attackers, bool isSecondary)
{
    ++combatCount();
    for (const int unit : attackers) {
        piece(unit).flags |= Engaged;
        combat(unit) = combatCount();
    }
    then({{Fight, sideOf(attackers.first()), combatCount()}});
    for (const int hex : isSecondary ? targetsOf(attackers) : Party()) {
        thenEach(ReactionFire, unitsIn(hex), [&](int unit) { return arm(unit) == Arm::Artillery; });
        then({{MeetCharge, hex}});
    }
}

From Play::directionOf(const Party &attackers, const Party &hexes) const
{
    From weakest = From::Enveloped;
    for (const int hex : hexes) {
        const int defender = facedIn(hex);
        bool isInFront = false;
        bool isInRear = false;
        for (const int unit : attackers) {
            const int way = field.sideTowards(hex, hexOf(unit));
            if (way == none)
                continue;
            const auto threatens = [&](int enemy, int towards) {
                return !hexes.contains(hexOf(enemy)) && aspect(enemy, towards) == Aspect::Front;
            };
            if (isMetAsFront(aspect(defender, way), arm(defender), order(defender)))
                isInFront = true;
            else
                isInRear = isInRear || !anyEnemyBeside(sideOf(unit), hexOf(unit), threatens);
        }
        weakest = qMin(weakest, !isInRear ? From::Front : isInFront ? From::Enveloped : From::Rear);
    }
    return weakest;
}

bool Play::hasOpenFlank(int defender) const
{
    for (int way = 0; way < 6; ++way) {
        const int flank = field.next(hexOf(defender), way);
        const auto covers = [&](int other, int towards) {
            return hexOf(other) != hexOf(defender) && controls(other, towards);
        };
        if (aspectAt(hoursOff(defender, way)) == Aspect::Flank && flank != none &&
            at.plots[flank].occupier == none && !anyEnemyBeside(1 - sideOf(defender), flank, covers))
            return true;
    }
    return false;
}

Shock Play::shockAt(const Party &attackers, const Party &hexes, int hex) const
{
    const int lead = steadiest(attackers);
    const int defender = facedIn(hex);
    Shock shock{.attack = 0,
                .defense = 0,
                .attackCohesion = cohesion(lead),
                .attacker = arm(lead),
                .defender = arm(defender),
                .order = order(defender),
                .from = directionOf(attackers, hexes),
                .pursuits = pursuits(lead)};
    for (const int each : hexes) {
        for (const int unit : troopsIn(each)) {
            shock.defense += strength(unit);
            shock.defenseCohesion = qMax(shock.defenseCohesion, cohesion(unit));
        }
    }
    for (const int unit : attackers) {
        shock.attack += strength(unit);
        shock.weight = qMax(shock.weight, values(unit).weight);
        if (has(unit, Charging) && !has(unit, Blown))
            shock.charge = qMax(shock.charge, values(unit).weight);
        const int way = field.sideTowards(hex, hexOf(unit));
        if (way == none || !targetsOf(unit).contains(hex))
            continue;
        shock.hasOpenFlank =
            shock.hasOpenFlank || (aspect(defender, way) == Aspect::Front && hasOpenFlank(defender));
        for (const Terrain *terrain : field.terrainMet(hexOf(unit), hex)) {
            if (!shock.terrain.contains(terrain))
                shock.terrain.append(terrain);
        }
    }
    shock.attack = qMax(1, shock.attack);
    // Chargers that fire has disordered lose their bonus, but a square is no softer for it.
    if (has(lead, Charging) && shock.charge == Weight::None && shock.order == Order::Square)
        shock.extra = setup.charts.chargeAtSquare.each.value;
    Weight met = Weight::None;
    for (const int unit : unitsIn(hex, [&](int each) { return has(each, CounterCharging) && !isShaken(each); }))
        met = qMax(met, values(unit).weight);
    // Assumed: against infantry, the bonus of a counter-charge comes off the attacker's die.
    if (met != Weight::None && shock.attacker == Arm::Infantry)
        shock.extra = -(met == Weight::Heavy ? setup.charts.heavyCharge : setup.charts.lightCharge).each.value;
    else if (has(lead, Charging))
        shock.counterCharge = met;
    return shock;
}

AidLink Play::shockLink(const Party &attackers, int hex, const Shock &shock) const
{
    const int lead = steadiest(attackers);
    const int typical = bestOf(attackers, [&](int unit) { return values(unit).weight; });
    AidValues inputs = valuesOf(setup.charts, shock);
    inputs.insert({{"attacker-type", profile(typical).type->code},
                   {"defender-type", profile(facedIn(hex)).type->code},
                   {"attack-back-cohesion", asText(values(lead).cohesion[1])},
                   {"defense-back-cohesion", asText(values(facedIn(hex)).cohesion[1])}});
    return {{}, "shock", inputs};
}

int Play::quarryIn(int hex) const
{
    return bestOf(troopsIn(hex), [&](int unit) { return std::pair(!isShaken(unit), cohesion(unit)); });
}

void Play::fight(const Frame &frame)
{
    const int side = frame.a;
    Party attackers = engagedIn(side, frame.b);
    attackers.removeIf(
        [&](int unit) { return !has(unit, Declared) || field.distance(hexOf(unit), target(unit)) != 1; });
    const Party hexes = targetsOf(attackers);
    const bool needsDie = std::ranges::any_of(hexes, [&](int hex) { return !troopsIn(hex).isEmpty(); });
    const std::optional<int> die = needsDie ? roll(side, shockRoll, attackers.first()) : 0;
    if (!die)
        return;

    // All hexes are worked out before any result changes the map.
    QVarLengthArray<std::pair<Shock, Outcome>, 3> fights;
    for (const int hex : hexes) {
        const Shock shock = shockAt(attackers, hexes, hex);
        const Outcome &outcome = fights.emplace_back(shock, resolve(setup.charts, shock, *die)).second;
        witnessFight(attackers, unitsIn(hex), hex);
        if (!run.log)
            continue;
        Event &event = *recordCombat(
            shockLink(attackers, hex, shock), attackers, unitsIn(hex), hex, outcome.band ? die : std::nullopt,
            outcome.band ? SourcedRow(field.rules().table("shock-results"), outcome.band->row).text("result")
                         : "defender-eliminated");
        if (shock.extra != 0 && outcome.band)
            event.extras.append({shock.attacker == Arm::Infantry ? QT_TRANSLATE_NOOP("Tr", "Counter-charge")
                                                                 : QT_TRANSLATE_NOOP("Tr", "Square"),
                                 shock.extra});
    }
    clearFlags(Retreated);
    for (const int unit : engagedIn(side, frame.b)) {
        piece(unit).flags &= attackers.contains(unit) ? ~Declared : ~(Declared | Engaged);
        if (attackers.contains(unit) && has(unit, Charging))
            piece(unit).flags |= Winded;
    }

    std::optional<std::pair<ShockResult, int>> setback;
    QVarLengthArray<Frame, 3> advances;
    for (qsizetype i = 0; i < hexes.size(); ++i) {
        const auto &[shock, outcome] = fights[i];
        for (const int unit : unitsIn(hexes[i]))
            piece(unit).flags |= Attacked | (has(unit, CounterCharging) ? Winded : 0U);
        if (outcome.attacker.isDisordered)
            setback = qMin(setback.value_or(std::pair(ShockResult::DefenderRetreats, none)),
                           std::pair(ShockResult(outcome.band->result), hexes[i]));
        else if (outcome.band || outcome.defender.isEliminated)
            advances.append({Advance, frame.b, hexes[i],
                             outcome.band && ShockResult(outcome.band->result) == ShockResult::DefenderRetreats
                                 ? quarryIn(hexes[i])
                                 : none});
    }
    // A stack goes where it can break through, or else into the hex that it named.
    std::ranges::stable_partition(advances, [](const Frame &advance) { return advance.c != none; });
    then(advances);
    if (setback)
        strikeAttackers(attackers, setback->second, setback->first);
    for (qsizetype i = 0; i < hexes.size(); ++i) {
        const auto &[shock, outcome] = fights[i];
        const int hex = hexes[i];
        const int from = hexOf(bestOf(
            attackers, [&](int unit) { return std::pair(-field.distance(hexOf(unit), hex), strength(unit)); }));
        if (outcome.defender.isDisordered)
            strikeDefenders(hex, from, shock, ShockResult(outcome.band->result));
        for (const int unit : outcome.defender.isEliminated ? unitsIn(hex) : Party())
            remove(unit, Where::Eliminated);
    }
}

void Play::strikeAttackers(const Party &attackers, int hex, ShockResult result)
{
    Party posts;
    for (const int unit : attackers) {
        if (!posts.contains(hexOf(unit)))
            posts.append(hexOf(unit));
        disorder(unit);
    }
    for (const int post : result == ShockResult::AttackerRepulsed ? posts : Party())
        then({{CounterShock, hex, post}});
    thenEach(
        Hold, attackers, [](int) { return true; }, hex, 0);
}

void Play::strikeDefenders(int hex, int from, const Shock &shock, ShockResult result)
{
    QVarLengthArray<Frame, 4> next;
    for (const int unit : unitsIn(hex)) {
        const Effect effect = effectOn(setup.charts, result, order(unit), shock.terrain);
        disorder(unit);
        if (isTroops(unit) && effect.retreats)
            next.append({Retreat, unit, from});
        else if (isTroops(unit) && effect.check)
            next.append({Hold, unit, from, effect.check->modifier});
    }
    next.append({GunsFollow, hex, from});
    then(next);
}

void Play::endShock(const Frame &)
{
    clearFlags(Declared | Charging | Engaged);
}

std::optional<AidLink> Play::previewShock(const Choice &choice)
{
    const bool charges = choice.is(chargeVerb);
    const int from = choice.unit == none ? none : hexOf(choice.unit);
    for (const int unit : attackersIn(from)) {
        if (charges ? has(unit, Moved) : !canShock(unit, field.sideTowards(from, choice.hex)))
            continue;
        piece(unit).flags |= Declared | (charges ? Charging : 0U);
        target(unit) = choice.hex;
        chargeEnd(unit) = none;
    }
    // As if all that have declared were committed.
    for (const int lead : declaredStacks()) {
        if (!has(lead, Charging) || field.distance(hexOf(lead), target(lead)) == 1)
            continue;
        const auto ways = chargeWays(lead, target(lead));
        const auto *way =
            chargeEnd(lead) == none ? ways.begin() : std::ranges::find(ways, chargeEnd(lead), &ChargeWay::end);
        for (const int unit : way == ways.end() ? Party() : declaredIn(hexOf(lead))) {
            piece(unit).facing = quint8(way->facing);
            march(unit, MoveKind::Charge, way->end);
        }
    }
    Party attackers = flagged(activeSide(), Declared);
    attackers.removeIf([&](int unit) {
        return target(unit) != choice.hex ||
               (from != none && (arm(unit) != arm(choice.unit) || has(unit, Charging) != charges));
    });
    if (from == none)
        attackers = nextOn(choice.hex);
    return shockLink(attackers, choice.hex, shockAt(attackers, targetsOf(attackers), choice.hex));
}

} // namespace hexmuster::triumph
