#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question fireQuestion{
    {"fire", QT_TRANSLATE_NOOP("Tr", "Which battery fires, and at what?")}, "artillery", true};
constexpr Question aimQuestion{{"join", QT_TRANSLATE_NOOP("Tr", "Does another battery join the shot at %2?")},
                               "artillery"};
constexpr Question answerQuestion{{"counter-battery", QT_TRANSLATE_NOOP("Tr", "Does %1 answer the guns in %2?")},
                                  "answering-fire"};
constexpr Question reactionQuestion{{"reaction-fire", QT_TRANSLATE_NOOP("Tr", "At which attackers does %1 fire?")},
                                    "answering-fire"};
constexpr Phrase shootVerb{"done", QT_TRANSLATE_NOOP("Tr", "Open fire")};
constexpr Phrase fireRoll{"artillery", QT_TRANSLATE_NOOP("Tr", "Artillery fire")};
constexpr int friendlyFireFaces = 3;
constexpr int friendlyFireModifier = -2;
} // namespace

bool Play::isLoaded(int unit) const
{
    return arm(unit) == Arm::Artillery && has(unit, Active) && !has(unit, Fired | RallyOnly) &&
           piece(unit).isOnMap() && !isShaken(unit);
}

int Play::aimAt(int battery, int hex, bool mayTurn) const
{
    const int from = hexOf(battery);
    const int range = field.distance(from, hex);
    if (range > values(battery).maxRange ||
        (range == 1 ? setup.step(from, field.sideTowards(from, hex)).barsFire : !field.sees(from, hex)))
        return none;
    const auto isPressed = [&](int facing) {
        for (int way = 0; way < 6 && range > 1; ++way) {
            if (aspectAt(field.hoursOff(facing, way)) == Aspect::Front &&
                hasEnemy(sideOf(battery), field.next(from, way)) && !setup.step(from, way).barsFire)
                return true;
        }
        return false;
    };
    const int present = piece(battery).facing;
    if (isPressed(present))
        return none;
    if (field.isInWedge(from, present, arcOfFire, hex))
        return present;
    // It turns to have the target as nearly ahead as can be.
    for (const int degrees : {arcOfFire / 2, arcOfFire}) {
        for (const int facing : field.facings()) {
            if (mayTurn && field.isInWedge(from, facing, degrees, hex) && !isPressed(facing))
                return facing;
        }
    }
    return none;
}

void Play::lay(int battery, int hex)
{
    turnStack(battery, aimAt(battery, hex, true));
    piece(battery).flags |= Aiming | Fired;
}

void Play::fires(const Frame &frame)
{
    const int side = activeSide();
    const std::optional<Choice> choice = ask(side, fireQuestion, none, none, [&] {
        for (const int battery : unitsThat(side, [&](int unit) { return isLoaded(unit); })) {
            for (const int enemy : targetsWithin(side, hexOf(battery), values(battery).maxRange)) {
                if (aimAt(battery, hexOf(enemy), true) != none)
                    decision.offer(verbs::fire, battery, hexOf(enemy));
            }
        }
        decision.offer(verbs::done);
    });
    if (!choice || choice->is(verbs::done))
        return;
    lay(choice->unit, choice->hex);
    then({{Aim, choice->hex}, frame});
}

Party Play::supportFor(int hex) const
{
    const Party aiming = flagged(activeSide(), Aiming);
    const bool isBarrage = activation() == Activation::Barrage;
    return unitsThat(activeSide(), [&](int unit) {
        const auto isNear = [&](int other) {
            return field.distance(hexOf(unit), hexOf(other)) <= (isBarrage ? 1 : 0);
        };
        return isLoaded(unit) && (isBarrage || aiming.size() == 1) && std::ranges::any_of(aiming, isNear) &&
               aimAt(unit, hex, true) != none;
    });
}

void Play::aim(const Frame &frame)
{
    const std::optional<Choice> choice = ask(activeSide(), aimQuestion, none, frame.a, [&] {
        for (const int battery : supportFor(frame.a))
            decision.offer(verbs::join, battery);
        decision.offer(shootVerb);
    });
    if (!choice)
        return;
    if (choice->is(shootVerb))
        return then({{Shoot, activeSide(), frame.a, Aimed}});
    lay(choice->unit, frame.a);
    then({frame});
}

std::pair<Fire, int> Play::shotAt(int side, int hex) const
{
    const Party batteries = flagged(side, Aiming);
    const auto targets = int(unitsIn(hex).size());
    const int guns = targets - int(troopsIn(hex).size());
    const bool isBarrage = activation() == Activation::Barrage;
    const auto shotOf = [&](int battery) {
        return Fire{strength(battery),
                    field.distance(hexOf(battery), hex),
                    values(battery).effectiveRange,
                    values(battery).maxRange,
                    isBarrage ? int(batteries.size()) : 1,
                    !isBarrage && batteries.size() > 1,
                    targets,
                    guns,
                    guns == targets,
                    order(facedIn(hex)),
                    field.terrainMet(hexOf(battery), hex)};
    };
    const int lead =
        bestOf(batteries, [&](int battery) { return resolve(setup.charts, shotOf(battery), 0).modifiers.total; });
    return {shotOf(lead), lead};
}

void Play::shoot(const Frame &frame)
{
    const int side = frame.a;
    const int hex = frame.b;
    const auto [fire, lead] = shotAt(side, hex);
    const std::optional<int> die = roll(side, fireRoll, lead);
    if (!die)
        return;
    const ResultBand *band = resolve(setup.charts, fire, *die).band;
    const FireResult result = band ? FireResult(band->result) : FireResult::None;
    const Party batteries = flagged(side, Aiming);
    Party struck = unitsIn(hex);
    if (const Party troops = troopsIn(hex);
        frame.c == Reaction && !troops.isEmpty() && arm(troops.first()) == Arm::Infantry)
        struck = {troops.first()};
    witnessFight(batteries, struck, hex);
    if (run.log)
        recordCombat({{}, "artillery", valuesOf(setup.charts, fire)}, batteries, struck, hex, die,
                     band ? SourcedRow(field.rules().table("artillery-results"), band->row).text("result")
                          : "none");
    clearFlags(Aiming | Retreated);

    if (frame.c == Aimed) {
        thenEach(
            Check, batteries, [&](int) { return activation() == Activation::Reserve; }, 0, InReserve);
        thenEach(
            CounterBattery, unitsIn(hex), [&](int unit) { return arm(unit) == Arm::Artillery; }, lead);
    }
    if (result == FireResult::None && *die < setup.charts.die.lowest + friendlyFireFaces && fire.range > 1) {
        const QList<Hex> line = field.board().map().grid.line(field.hexAt(hexOf(lead)), field.hexAt(hex));
        if (const int shortOf = field.indexOf(line.at(line.size() - 2)); hasEnemy(1 - side, shortOf))
            thenEach(
                Check, unitsIn(shortOf), [](int) { return true; }, friendlyFireModifier, FriendlyFire);
    }
    QVarLengthArray<Frame, 4> next;
    for (const int unit : struck) {
        const Effect effect = effectOn(setup.charts, result, order(unit), fire.terrain);
        if (effect.isDisordered)
            disorder(unit);
        if (effect.isDisordered && effect.order == Order::Routed && piece(unit).isOnMap())
            withdraw(unit);
        if (effect.retreats)
            next.append({Retreat, unit, hexOf(lead)});
        else if (effect.check)
            next.append({Check, unit, effect.check->modifier, UnderFire});
    }
    then(next);
}

void Play::counterBattery(const Frame &frame)
{
    const int battery = frame.a;
    const int hex = hexOf(frame.b);
    if (!piece(battery).isOnMap() || !piece(frame.b).isOnMap() || isShaken(battery) ||
        has(battery, CounterFired) || aimAt(battery, hex, false) == none)
        return;
    if (!askWhether(sideOf(battery), answerQuestion, battery, hex).value_or(false))
        return;
    piece(battery).flags |= CounterFired | Aiming;
    then({{Shoot, sideOf(battery), hex, Answer}});
}

void Play::reactionFire(const Frame &frame)
{
    const int battery = frame.a;
    if (!piece(battery).isOnMap() || isShaken(battery) || has(battery, ReactionFired))
        return;
    const std::optional<Choice> choice = ask(sideOf(battery), reactionQuestion, battery, hexOf(battery), [&] {
        for (const int unit : attackersOf(hexOf(battery))) {
            if (field.distance(hexOf(unit), hexOf(battery)) == 1 && aimAt(battery, hexOf(unit), false) != none &&
                std::ranges::count(decision.choices, hexOf(unit), &Choice::hex) == 0)
                decision.offer(verbs::fire, battery, hexOf(unit));
        }
    });
    if (!choice || choice->hex == none)
        return;
    piece(battery).flags |= ReactionFired | Aiming;
    then({{Shoot, sideOf(battery), choice->hex, Reaction}});
}

std::optional<AidLink> Play::previewFire(const Choice &choice)
{
    if (!choice.is(verbs::fire) && !choice.is(verbs::join) && !choice.is(shootVerb))
        return std::nullopt;
    const int hex = choice.is(verbs::fire) ? choice.hex : at.agenda.back().a;
    if (choice.unit != none)
        piece(choice.unit).flags |= Aiming;
    AidValues values = valuesOf(setup.charts, shotAt(1 - at.plots[hex].occupier, hex).first);
    values.insert("cohesion", asText(cohesion(facedIn(hex))));
    return AidLink{{}, "artillery", values};
}

} // namespace hexmuster::triumph
