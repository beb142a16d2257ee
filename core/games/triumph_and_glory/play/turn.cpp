#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question ordersQuestion{
    {"orders", QT_TRANSLATE_NOOP("Tr", "Which command gets orders? Your opponent should look away.")}, "orders"};
constexpr Question partQuestion{
    {"part", QT_TRANSLATE_NOOP("Tr", "An ordered command has split. Which part keeps its orders?")}, "orders"};
constexpr Question chitQuestion{
    {"chit", QT_TRANSLATE_NOOP("Tr", "You have the initiative. Which chit do you play first?")}, "initiative"};
constexpr Question ordersRollQuestion{
    {"orders-roll", QT_TRANSLATE_NOOP("Tr", "Does the command of %1 roll for orders? If it fails, it may only "
                                            "rally; if it does not roll, it moves at half speed.")},
    "orders"};
constexpr Phrase delayRoll{"delay", QT_TRANSLATE_NOOP("Tr", "Delay")};
constexpr Phrase initiativeRoll{"initiative", QT_TRANSLATE_NOOP("Tr", "Initiative")};
constexpr Phrase ordersCheck{"orders", QT_TRANSLATE_NOOP("Tr", "Orders")};
constexpr Phrase rallyRoll{"rally", QT_TRANSLATE_NOOP("Tr", "Rally")};
constexpr Phrase chitNote{"chit", QT_TRANSLATE_NOOP("Tr", "The chit of %3 (%2) is played.")};
constexpr Phrase barrageNote{"barrage", QT_TRANSLATE_NOOP("Tr", "The barrage chit of %2 is played.")};
constexpr int commandLink = 2;
} // namespace

void Play::turn(const Frame &)
{
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        if (piece(unit).isOnMap() && order(unit) == Order::Routed)
            withdraw(unit);
    }
    then({{Phase, MoralePhase}, {Phase, CommandersPhase}});
    if (!setup.isSimple)
        then({{Phase, InitiativePhase}, {Phase, ReservePhase}});
    else
        then({{ActivateAll, field.firstSide()}, {ActivateAll, 1 - field.firstSide()}});
    then({{Phase, OrdersPhase}});
}

void Play::phase(const Frame &frame)
{
    at.phase = frame.a;
    switch (TurnPhase(frame.a)) {
    case OrdersPhase:
        firstToAct() = field.firstSide();
        for (const int side : {1 - field.firstSide(), field.firstSide()}) {
            findCommands(side);
            if (!setup.isSimple)
                then({{Delay, side}});
        }
        return;
    case InitiativePhase:
        fillCup();
        initiative() = at.turn == 1 && setup.hasFirstInitiative ? field.firstSide() : none;
        then({{PickChit}, {DrawChit}});
        return initiative() == none ? then({{RollInitiative, 0}}) : void();
    case FirePhase:
        return then({{Fires}});
    case MovePhase:
        return then({{Movers}});
    case ShockPhase:
        return then({{Declare}, {EndShock}});
    case RallyPhase:
        return thenEach(Rally, field.unitsOf(activeSide()), [&](int unit) {
            return has(unit, Active) && isShaken(unit) && !has(unit, Moved | Turned | Fired);
        });
    case ReservePhase:
        return then({{WhoFirst}, {Reserve, 0}, {Reserve, 1}});
    case MoralePhase:
        return then({{Morale}, {EmptyBox}});
    case CommandersPhase:
        return then({{Commanders, 0}, {Commanders, 1}});
    }
}

bool Play::areLinked(int unit, int other) const
{
    if (!piece(unit).isOnMap() || !piece(other).isOnMap())
        return piece(unit).where == piece(other).where && profile(unit).entry == profile(other).entry;
    const int distance = field.distance(hexOf(unit), hexOf(other));
    return distance < commandLink ||
           (distance == commandLink && std::ranges::any_of(field.around(hexOf(unit)), [&](int middle) {
                return middle != none && field.distance(middle, hexOf(other)) == 1 &&
                       !hasEnemy(sideOf(unit), middle);
            }));
}

void Play::findCommands(int side)
{
    for (const int unit : field.unitsOf(side))
        formerCommand(unit) = std::exchange(command(unit), none);
    const auto isLoose = [&](int unit) { return command(unit) == none && piece(unit).isPresent(); };
    for (const int lead : field.unitsOf(side)) {
        if (profile(lead).isLeader || !isLoose(lead))
            continue;
        command(lead) = lead;
        for (Party open{lead}; !open.isEmpty();) {
            const int unit = open.last();
            open.removeLast();
            for (const int other : setup.groups[values(lead).group].units) {
                if (!isLoose(other) || !areLinked(unit, other))
                    continue;
                command(other) = lead;
                open.append(other);
            }
        }
    }
}

Party Play::commandsOf(int side) const
{
    return unitsThat(side, [&](int unit) { return command(unit) == unit && !membersOf(unit).isEmpty(); });
}

void Play::delay(const Frame &frame)
{
    const int side = frame.a;
    const Setup::Commander &chief = commander(side);
    const std::optional<bool> passes = at.turn == 1 || chief.delay >= setup.charts.die.highest
                                           ? true
                                           : check(side, delayRoll, chief.unit, chief.delay, -delayFailures(side));
    if (!passes)
        return;
    delayFailures(side) = *passes ? 0 : delayFailures(side) + 1;
    for (const int unit : field.unitsOf(side)) {
        if (*passes || command(unit) == none)
            piece(unit).flags &= ~Ordered;
    }
    if (*passes)
        return then({{Assign, side, chief.orders}});
    then({{SpreadOrders, side}});
    thenEach(KeepPart, field.unitsOf(side), [&](int lead) { return formerCommand(lead) == lead; });
}

void Play::keepPart(const Frame &frame)
{
    const int side = sideOf(frame.a);
    const Party ordered =
        unitsThat(side, [&](int unit) { return formerCommand(unit) == frame.a && has(unit, Ordered); });
    const std::optional<Choice> choice = ask(side, partQuestion, none, none, [&] {
        for (const int unit : ordered) {
            if (std::ranges::count(decision.choices, command(unit), &Choice::unit) == 0)
                decision.offer(commandVerb, command(unit));
        }
    });
    for (const int unit : ordered) {
        if (choice && command(unit) != choice->unit)
            piece(unit).flags &= ~Ordered;
    }
}

void Play::spreadOrders(const Frame &frame)
{
    for (const int unit : unitsThat(frame.a, [&](int each) { return has(each, Ordered); })) {
        for (const int member : membersOf(command(unit)))
            piece(member).flags |= Ordered;
    }
}

void Play::assign(const Frame &frame)
{
    const int side = frame.a;
    if (frame.b <= 0)
        return;
    const std::optional<Choice> choice = ask(side, ordersQuestion, none, none, [&] {
        for (const int lead : commandsOf(side)) {
            if (!has(lead, Ordered))
                decision.offer(orderVerb, lead);
        }
        if (setup.hasBarrage && barrageChits(side) == 0 && !unitsThat(side, [&](int unit) {
                                                                return arm(unit) == Arm::Artillery &&
                                                                       piece(unit).isOnMap();
                                                            }).isEmpty())
            decision.offer(barrageVerb);
        // With points for all, there is nothing to choose.
        if (!decision.choices.empty() && int(decision.choices.size()) <= frame.b)
            decision.choices.resize(1);
    });
    if (!choice || choice->is(verbs::done))
        return;
    if (choice->is(barrageVerb))
        barrageChits(side) = 1;
    for (const int unit : choice->is(orderVerb) ? membersOf(choice->unit) : Party())
        piece(unit).flags |= Ordered;
    then({{Assign, side, frame.b - 1}});
}

void Play::fillCup()
{
    for (int group = 0; group < int(setup.groups.size()); ++group) {
        const auto anyIs = [&](Where where) {
            return std::ranges::any_of(setup.groups[group].units,
                                       [&](int unit) { return piece(unit).where == where; });
        };
        chits(group) = hadChits(group) = anyIs(Where::Map)   ? 2
                                         : anyIs(Where::Due) ? setup.groups[group].arrivalChits
                                                             : 0;
    }
}

void Play::rollInitiative(const Frame &frame)
{
    const std::optional<int> die = roll(frame.a, initiativeRoll);
    if (!die)
        return;
    recordRoll(frame.a, initiativeRoll, *die, commander(frame.a).orders);
    const int total = *die + commander(frame.a).orders;
    if (frame.a == 0)
        then({{RollInitiative, 1, total}});
    else
        initiative() = total == frame.b ? none : total > frame.b ? 1 : 0;
}

void Play::pickChit(const Frame &)
{
    const int side = initiative();
    if (side == none)
        return;
    const std::optional<Choice> choice = ask(side, chitQuestion, none, none, [&] {
        for (int group = 0; group < int(setup.groups.size()); ++group) {
            if (setup.groups[group].side == side && chits(group) > 0)
                decision.offer(chitVerb, setup.groups[group].units.front());
        }
        if (barrageChits(side) > 0)
            decision.offer(barrageVerb);
    });
    if (choice && choice->is(chitVerb))
        playChit(values(choice->unit).group);
    else if (choice && choice->is(barrageVerb))
        playBarrage(side);
}

void Play::drawChit(const Frame &frame)
{
    int count = barrageChits(0) + barrageChits(1);
    for (int group = 0; group < int(setup.groups.size()); ++group)
        count += chits(group);
    if (count == 0)
        return;
    then({frame});
    int drawn = draw(count);
    for (int group = 0; group < int(setup.groups.size()); ++group) {
        drawn -= chits(group);
        if (drawn < 0)
            return playChit(group);
    }
    playBarrage(drawn < barrageChits(0) ? 0 : 1);
}

void Play::playChit(int group)
{
    const Setup::Group &chit = setup.groups[group];
    --chits(group);
    if (run.log)
        recordNote(chit.side, chitNote, none, chit.label());
    activate(chit.side, Activation::Chit, chit.units);
    thenEach(OrdersRoll, chit.units, [&](int lead) {
        return command(lead) == lead &&
               std::ranges::any_of(membersOf(lead), [&](int unit) { return !has(unit, Ordered); });
    });
}

void Play::playBarrage(int side)
{
    barrageChits(side) = 0;
    recordNote(side, barrageNote);
    activate(side, Activation::Barrage,
             unitsThat(side, [&](int unit) { return arm(unit) == Arm::Artillery && piece(unit).isOnMap(); }));
}

void Play::activateAll(const Frame &frame)
{
    activate(frame.a, Activation::Chit, field.unitsOf(frame.a));
}

void Play::activate(int side, Activation kind, std::span<const int> units)
{
    activeSide() = side;
    setActivation(kind);
    at.phase = OrdersPhase;
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        startHex(unit) = piece(unit).isOnMap() ? hexOf(unit) : none;
        pursuits(unit) = 0;
    }
    for (const int unit : units) {
        if (!profile(unit).isLeader && piece(unit).isPresent())
            piece(unit).flags |=
                Active | (kind == Activation::Chit && (setup.isSimple || has(unit, Ordered)) ? Commanded : 0U);
    }
    recordActivation(side, [&](int unit) { return has(unit, Active); });
    if (kind == Activation::Chit)
        recordWaiting(side, [&](int unit) { return has(unit, Active); });
    then({{EndActivation}});
    if (kind == Activation::Chit)
        then({{Phase, RallyPhase}});
    if (kind != Activation::Barrage)
        then({{Phase, MovePhase}, {Phase, ShockPhase}});
    then({{Phase, FirePhase}});
}

void Play::endActivation(const Frame &)
{
    clearFlags(~(Ordered | Recovered));
}

void Play::ordersRoll(const Frame &frame)
{
    const int lead = frame.a;
    const int need =
        setup.groups[values(lead).group].rating - (isCommandInRange(lead) ? commander(sideOf(lead)).modifier : 0);
    const int unit = membersOf(lead).first();
    if (askWhether(sideOf(lead), ordersRollQuestion, unit,
                   piece(unit).isOnMap() ? hexOf(unit) : profile(unit).entry, chanceOf(need))
            .value_or(false))
        then({{RollOrders, lead}});
}

void Play::rollOrders(const Frame &frame)
{
    const int lead = frame.a;
    const std::optional<bool> passes =
        check(sideOf(lead), ordersCheck, membersOf(lead).first(), setup.groups[values(lead).group].rating,
              isCommandInRange(lead) ? commander(sideOf(lead)).modifier : 0);
    for (const int unit : passes ? membersOf(lead) : Party())
        piece(unit).flags |= passes == true ? Commanded : RallyOnly;
}

void Play::rally(const Frame &frame)
{
    const int unit = frame.a;
    if (!piece(unit).isOnMap() || hasCollapsed(values(unit).group) != 0 ||
        isBesideEnemy(sideOf(unit), hexOf(unit)))
        return;
    if (!check(sideOf(unit), rallyRoll, unit, cohesion(unit)).value_or(false))
        return;
    setStatus(unit, int(Order::Good));
    then({{Face, unit}});
}

} // namespace hexmuster::triumph
