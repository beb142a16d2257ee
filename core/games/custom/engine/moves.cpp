// Setting up, moving and overrunning.
#include "engine/play/ways.h"
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
constexpr Question moverQuestion{questions::mover, "movement", true};
constexpr Question overrunnerQuestion{
    {"mover", translatable("Tr", "Which unit moves, or overruns a neighbour?")}, "movement", true};
constexpr Question setUpMoverQuestion{
    {"mover", translatable("Tr", "Which unit sets up in another hex of its zone?")}, "sequence-of-play", true};
} // namespace

/// set-up: the units whose formations have an area are placed there, each side's leaders last.
void Play::perform(const steps::BeginSetUp &step)
{
    beginStep();
    for (const bool areLeaders : {false, true}) {
        for (const UnitId unit : field().unitsOf(step.side)) {
            if (profile(unit).setsUp && piece(unit).where == Where::Waiting && isLeader(unit) == areLeaders &&
                limits().includes(unit)) {
                mActivities[unit].hasActed = true;
                thenSpecial(special::SetUp{unit});
            }
        }
    }
    then(steps::ChooseToSetUp{step.side});
}

bool Play::maySetUp(UnitId unit) const
{
    return isOnMap(unit) && !activity(unit).hasActed && limits().includes(unit) &&
           std::ranges::binary_search(mSetup->setUpZones[sideOf(unit)], hexOf(unit));
}

/// Then each other unit in its side's set-up zone may be put in another hex of that, once.
void Play::perform(const steps::ChooseToSetUp &step)
{
    const std::optional<Choice> choice = ask(step.side, setUpMoverQuestion, [&] {
        for (const UnitId unit : unitsThat(step.side, [&](UnitId each) { return maySetUp(each); }))
            offers().offer(verbs::select, unit);
        offers().offer(verbs::done);
    });
    if (choice && choice->unit)
        then(steps::SetUp{choice->unit}, step);
}

/// In a hex that is full it changes places with a friend that has yet to be set up.
void Play::perform(const steps::SetUp &step)
{
    const UnitId unit = step.unit;
    const HexId from = hexOf(unit);
    const auto mayStandIn = [&](UnitId each, HexId hex) {
        return field().land().entryCost(profile(each).costClass, hex) && !barToStep(each, none, hex);
    };
    const auto partnerIn = [&](HexId hex) {
        return firstIn(hex, [&](UnitId other) {
            return !isLeader(other) && maySetUp(other) && mayStandIn(other, from) &&
                   !isRuled(other, stackingTopics) && !isRuled(unit, stackingTopics);
        });
    };
    const std::optional<Choice> choice = ask(sideOf(unit), setUpQuestion, unit, none, [&] {
        for (const HexId hex : mSetup->setUpZones[sideOf(unit)]) {
            const UnitId top = position().hexes[hex].top;
            if (hex != from && mayStandIn(unit, hex) && (!top || sideOf(top) == sideOf(unit)) &&
                (fits(unit, hex) || partnerIn(hex)))
                offers().offer(verbs::to, hex);
        }
        offers().offer(verbs::stay);
    });
    if (!choice)
        return;
    mActivities[unit].hasActed = true;
    if (choice->hex && !fits(unit, choice->hex))
        travel(partnerIn(choice->hex), MoveKind::Place, {from});
    if (choice->hex)
        travel(unit, MoveKind::Place, {choice->hex});
    then(steps::Face{unit});
}

bool Play::isOnPath(HexId hex, std::optional<Direction> side) const
{
    return anyOf(field().land().featuresOf(hex), [&](const Landscape::Feature &feature) {
        return feature.terrain == limits().along && feature.side == side.value_or(feature.side);
    });
}

/// along: only those that start on the path move in such a step.
bool Play::startsOffPath(UnitId unit) const
{
    return limits().along && !(isOnMap(unit) && isOnPath(hexOf(unit)));
}

/// zone_moves: a locked unit leaves an enemy's zone only by the result of a combat.
bool Play::isLocked(UnitId unit) const
{
    return charts().zoneMoves == ZoneMoves::Locked && isOnMap(unit) && isInEnemyZone(sideOf(unit), hexOf(unit));
}

std::optional<Refusal> Play::barToMoving(UnitId unit) const
{
    if (decision().question != &moverQuestion && decision().question != &overrunnerQuestion)
        return allowed;
    if (!limits().includes(unit))
        return refusal(translatable("Tr", "The sequence of play does not let %1 move in this step."), unit);
    if (startsOffPath(unit))
        return refusal(translatable("Tr", "In this step %1 would have to start on the path “%2”."), unit,
                       limits().along);
    if (isLocked(unit) && !activity(unit).hasActed)
        return refusal(translatable("Tr", "%1 is in an enemy zone of control, which it leaves only by combat."),
                       unit);
    return allowed;
}

void Play::perform(const steps::BeginMoves &step)
{
    beginStep();
    reportActivation(step.side, unitsThat(step.side, [&](UnitId unit) { return canMove(unit); }));
    for (const UnitId unit : field().unitsOf(step.side)) {
        if (limits().includes(unit) && !limits().along)
            reportIfHeldBack(unit);
    }
    then(steps::ChooseMover{step.side});
}

/// One unit at a time, each once. In a step with overruns, units may attack a neighbour with the points that they
/// have left.
void Play::perform(const steps::ChooseMover &step)
{
    const std::optional<Choice> choice = ask(step.side, isOverrunStep() ? overrunnerQuestion : moverQuestion, [&] {
        for (const UnitId unit : field().unitsOf(step.side)) {
            if (canMove(unit))
                offers().offer(verbs::select, unit);
        }
        if (isOverrunStep())
            offerAttacks(step.side);
        offers().offer(verbs::done);
    });
    if (choice && choice->is(verbs::attack)) {
        takeInHand({{choice->unit}, {choice->hex}});
        then(steps::JoinAttack{step.side, choice->hex}, steps::EndOverrun{step.side, choice->hex}, step);
    } else if (choice && choice->is(verbs::select)) {
        then(steps::Move{choice->unit});
        thenAfterMove();
        then(step);
    }
}

/// Those that have cleared the hex without being thrown back may move on. The others are done.
void Play::perform(const steps::EndOverrun &step)
{
    for (const UnitId unit : attackersOf(step.side)) {
        Activity &done = mActivities[unit];
        done.hasActed =
            hasEnemy(step.side, step.hex) || (hexOf(unit) != done.role.post && hexOf(unit) != step.hex);
        if (done.hasActed)
            done.spent = allPoints;
    }
    forgetCombat();
}

/// zone_moves, for a step that begins in an enemy's zone.
bool Play::mayLeaveZone(SideId side, HexId from, HexId to) const
{
    switch (charts().zoneMoves) {
    case ZoneMoves::Free:
        return true;
    case ZoneMoves::NotSameEnemy:
        return !anyOf(enemiesControlling(side, from), [&](UnitId enemy) { return holdsInZone(enemy, to); });
    case ZoneMoves::NotZoneToZone:
        return !isInEnemyZone(side, to);
    case ZoneMoves::Locked:
        break;
    }
    return false;
}

/// along: a hex of that path costs what the path does, or 1, whatever the ground.
Cost Play::costAlongPath(UnitId unit, HexId hex, Direction side) const
{
    const MoveCost &cost = field().land().chart().costs[profile(unit).costClass][limits().along];
    if (cost.isProhibited || !isOnPath(hex, side))
        return {};
    return std::max(0, cost.points.value_or(field().partsOfPoint()));
}

/// Each hex costs what terrain says for the unit's arm. An enemy's zone ends the move or costs zone_entry, and
/// leaving one costs leave_zone_cost. With minimum_move the first hex is always allowed, as it is for a
/// reinforcement.
void Play::offerMoves(UnitId unit)
{
    const int allowance = pointsLeftOf(unit);
    if ((allowance == 0 && isOnMap(unit)) || isLocked(unit))
        return offers().offer(verbs::stay);
    const Landscape &land = field().land();
    const SideId army = sideOf(unit);
    const int entering = charts().zoneEntryCost.value_or(0) * field().partsOfPoint();
    const int leaving = std::max(0, land.chart().rules.leaveZoneCost) * field().partsOfPoint();
    const bool stopsInZones = !charts().zoneEntryCost || charts().zoneMoves == ZoneMoves::Locked;
    const bool hasMinimum = (charts().hasMinimumMove && activity(unit).spent == 0) || !isOnMap(unit);
    const bool isAlongPath = bool(limits().along);
    const bool hasStops = land.chart().rules.hasStops && !isAlongPath;

    const auto enter = [&](int cost, HexId hex, bool isFirst) {
        const bool isZone = isInEnemyZone(army, hex);
        const int total = cost + (isZone ? entering : 0);
        const bool isMinimum = isFirst && total > allowance && hasMinimum;
        if (isZone && ((isFirst && !isOnMap(unit) && !charts().arrivesInZones) || !may(unit, Deed::EnterZones)))
            return Passage();
        return Passage{.cost = isMinimum ? allowance : total, .stops = isMinimum || (isZone && stopsInZones)};
    };
    const auto passage = [&](const Leg &leg, Direction side, HexId next) {
        const Cost cost = isAlongPath ? costAlongPath(unit, leg.hex, side) : field().cost(unit, leg.hex, side);
        const bool leavesZone = isInEnemyZone(army, leg.hex);
        if (!cost || (leavesZone && !mayLeaveZone(army, leg.hex, next)))
            return Passage();
        Passage way = enter(*cost + (leavesZone ? leaving : 0), next, !leg.before);
        way.stops = way.stops || (hasStops && land.endsMove(profile(unit).costClass, leg.hex, side));
        return way;
    };
    explore(unit, allowance, WayKind::Move, passage,
            [&](HexId hex) { return enter(field().costToEnter(unit, hex), hex, true); });
    offerWays(unit, allowance);
    offers().offer(verbs::stay);
}

void Play::perform(const steps::Move &step)
{
    const std::optional<Choice> choice =
        ask(sideOf(step.unit), questions::destination, step.unit, none, [&] { offerMoves(step.unit); });
    if (!choice)
        return;
    mActivities[step.unit].hasActed = true;
    if (isOverrunStep() && choice->route)
        mActivities[step.unit].spent += decision().leg(choice->route).spent;
    if (follow(step.unit, *choice))
        then(steps::Face{step.unit});
}

void Play::perform(const steps::Face &step)
{
    if (const std::optional<Direction> facing = askFacing(step.unit))
        turnTo(step.unit, *facing);
}
} // namespace hexmuster::custom
