#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question firstQuestion{
    {"first", QT_TRANSLATE_NOOP("Tr", "Who goes first in the reserve and commanders phases?")}, "reserve"};
constexpr Question reserveQuestion{
    {"reserve", QT_TRANSLATE_NOOP("Tr", "Which command acts as your reserve?")}, "reserve", true};
constexpr Question returnQuestion{{"return", QT_TRANSLATE_NOOP("Tr", "Where does %1 return?")}, "recovery"};
constexpr Phrase firstRoll{"first", QT_TRANSLATE_NOOP("Tr", "Who goes first")};
constexpr Phrase recoveryRoll{"recovery", QT_TRANSLATE_NOOP("Tr", "Recovery")};
constexpr Phrase collapseNote{"collapse", QT_TRANSLATE_NOOP("Tr", "%3 (%2) collapses.")};
constexpr int returnDistance = 3;
} // namespace

void Play::whoFirst(const Frame &)
{
    if (initiative() == none)
        return then({{RollForFirst, 0}});
    const std::optional<Choice> choice = ask(initiative(), firstQuestion, none, none, [&] {
        // It matters only if both sides have a commander.
        for (const int side : {initiative(), 1 - initiative()}) {
            if (side == initiative() || (commander(0).unit != none && commander(1).unit != none))
                decision.offer(verbs::side, none, none, side + 1);
        }
    });
    if (choice)
        firstToAct() = choice->number.value_or(1) - 1;
}

void Play::rollForFirst(const Frame &frame)
{
    const std::optional<int> die = roll(frame.a, firstRoll);
    if (!die)
        return;
    recordRoll(frame.a, firstRoll, *die);
    if (frame.a == 0)
        then({{RollForFirst, 1, *die}});
    else if (*die == frame.b && setup.charts.die.lowest < setup.charts.die.highest)
        then({{RollForFirst, 0}});
    else
        firstToAct() = *die > frame.b ? 1 : 0;
}

void Play::reserve(const Frame &frame)
{
    const int side = frame.a == 0 ? firstToAct() : 1 - firstToAct();
    const auto freeUnits = [&](int lead) {
        Party units = membersOf(lead);
        units.removeIf([&](int unit) { return !piece(unit).isOnMap() || isBesideEnemy(side, hexOf(unit)); });
        return units;
    };
    at.phase = ReservePhase;
    const std::optional<Choice> choice = ask(side, reserveQuestion, none, none, [&] {
        for (const int lead : commandsOf(side)) {
            if (hadChits(values(lead).group) > 0 && isCommandInRange(lead) && !freeUnits(lead).isEmpty())
                decision.offer(commandVerb, lead);
        }
        decision.offer(verbs::done);
    });
    if (choice && choice->is(commandVerb))
        activate(side, Activation::Reserve, freeUnits(choice->unit));
}

bool Play::isLost(int unit) const
{
    const Where where = piece(unit).where;
    return where == Where::Withdrawn || where == Where::Recovering || where == Where::Eliminated;
}

void Play::collapse(int group)
{
    const Setup::Group &broken = setup.groups[group];
    hasCollapsed(group) = 1;
    if (run.log)
        recordNote(broken.side, collapseNote, none, broken.label());
    for (const int unit : broken.units) {
        if (piece(unit).where == Where::Withdrawn)
            remove(unit, Where::Eliminated);
        else if (piece(unit).isOnMap())
            disorder(unit);
        else if (piece(unit).where == Where::Waiting || piece(unit).where == Where::Due)
            setStatus(unit, int(Order::Disordered));
    }
}

void Play::morale(const Frame &)
{
    for (int group = 0; group < int(setup.groups.size()); ++group) {
        Party units;
        std::ranges::copy_if(setup.groups[group].units, std::back_inserter(units), [&](int unit) {
            return profile(unit).isPlaced || piece(unit).where != Where::Waiting;
        });
        const auto troops = std::ranges::count_if(units, [&](int unit) { return isTroops(unit); });
        const auto lost = std::ranges::count_if(units, [&](int unit) { return isTroops(unit) && isLost(unit); });
        if (hasCollapsed(group) == 0 && troops > 0 && 3 * lost >= 2 * troops)
            collapse(group);
        if (!std::ranges::all_of(units, [&](int unit) { return isLost(unit); }))
            continue;
        for (const int unit : units) {
            if (piece(unit).where != Where::Eliminated)
                remove(unit, Where::Eliminated);
        }
    }
    for (const int side : {1 - firstToAct(), firstToAct()})
        thenEach(Recover, field.unitsOf(side), [&](int unit) { return piece(unit).where == Where::Recovering; });
}

void Play::recover(const Frame &frame)
{
    const int unit = frame.a;
    const std::optional<bool> passes =
        has(unit, Recovered) ? true : check(sideOf(unit), recoveryRoll, unit, values(unit).cohesion[1]);
    if (passes == false)
        remove(unit, Where::Eliminated);
    if (passes != true)
        return;
    piece(unit).flags |= Recovered;
    then({{Return, unit}});
}

void Play::comeBack(const Frame &frame)
{
    const int unit = frame.a;
    const int side = sideOf(unit);
    const std::optional<Choice> choice = ask(side, returnQuestion, unit, none, [&] {
        const bool isIndependent = setup.groups[values(unit).group].name.isEmpty();
        const Party friends = unitsThat(side, [&](int other) {
            return piece(other).isOnMap() && !profile(other).isLeader &&
                   (isIndependent || values(other).group == values(unit).group);
        });
        const auto canEnter = [&](int hex) {
            return std::ranges::any_of(field.around(hex), [&](int from) {
                return from != none &&
                       field.cost(unit, from, field.sideTowards(from, hex), Roads::Ignored) != none;
            });
        };
        const std::span<quint8> isOpen = scratch();
        for (const int other : friends)
            field.forEachWithin(hexOf(other), returnDistance, [&](int hex) { isOpen[hex] = 1; });
        for (const int enemy : enemiesWithin(side, 0, INT_MAX))
            field.forEachWithin(hexOf(enemy), returnDistance - 1, [&](int hex) { isOpen[hex] = 0; });
        for (int hex = 0; hex < field.hexCount(); ++hex) {
            if (isOpen[hex] != 0 && procedure.fits(at, unit, hex) && canEnter(hex))
                decision.offer(verbs::to, none, hex);
        }
    });
    if (!choice || choice->hex == none)
        return;
    piece(unit).flags &= ~Recovered;
    shift(unit, MoveKind::Place, choice->hex);
    // The log last had it as withdrawn.
    piece(unit).status = qint8(Order::Good);
    setStatus(unit, int(Order::Disordered));
    if (troopsIn(choice->hex).size() > 1)
        joinStack(unit);
    else
        then({{Face, unit}});
}

void Play::emptyBox(const Frame &)
{
    clearFlags(~(Ordered | Recovered));
    for (Piece &each : at.pieces) {
        if (each.where == Where::Withdrawn)
            each.where = Where::Recovering;
    }
}

void Play::commanders(const Frame &frame)
{
    const int side = frame.a == 0 ? firstToAct() : 1 - firstToAct();
    clearFlags(~(Ordered | Recovered));
    activeSide() = side;
    const Party leaders = unitsThat(side, [&](int unit) { return profile(unit).isLeader && isFreeToMove(unit); });
    if (leaders.isEmpty())
        return;
    for (const int leader : leaders)
        piece(leader).flags |= Active | Commanded;
    recordActivation(side, [&](int unit) { return has(unit, Active); });
    then({{Movers}, {EndActivation}});
}

} // namespace hexmuster::triumph
