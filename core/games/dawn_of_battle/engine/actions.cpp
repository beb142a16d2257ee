// Step 5, the action cycle: moving, shooting and rallying.
#include "engine/play/ways.h"
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::dawn {
namespace {
constexpr Question destinationQuestion{questions::destination, standInPage};
constexpr Question shotQuestion{{"shot", translatable("Tr", "Does the shot disrupt %1?")}, "missile-fire"};
constexpr Question rallyQuestion{{"rallies", translatable("Tr", "Does %1 rally?")}, standInPage};
constexpr Phrase shotRoll{"shot", translatable("Tr", "Shot")};
constexpr Phrase rallyRoll{"rally", translatable("Tr", "Rally")};
constexpr Phrase ruledShotNote{"shot-rule", translatable("Tr", "The special rule “%3” counts in that shot.")};
constexpr Phrase shotNote{"shoots", translatable("Tr", "%1 shoots at %3.")};
} // namespace

void Play::perform(const steps::ActionPhase &)
{
    enter(Phase::ActionCycle);
    for (const SideId side : {enemyOf(mFirstToAct), mFirstToAct}) {
        for (const UnitId unit : field().unitsOf(side))
            reportIfHeldBack(unit);
    }
    then(steps::Act{mFirstToAct});
}

/// Stand-in: a unit moves or, away from the enemy, shoots or rallies.
void Play::offerActions(UnitId unit)
{
    if (isFreeToMove(unit))
        offers().offer(verbs::select, unit);
    if (!isOnMap(unit) || (!isFlipped(unit) && rangeOf(unit) == 0) || isBesideEnemy(sideOf(unit), hexOf(unit)))
        return;
    if (isFlipped(unit) && may(unit, Deed::Rally))
        return offers().offer(rallyVerb, unit);
    for (const HexId hex : targetsWithin(sideOf(unit), hexOf(unit), rangeOf(unit))) {
        if (aimOf(unit, hex).kind == Aim::Kind::Ahead)
            offers().offer(verbs::fire, unit, hex);
    }
}

/// Stand-in: the sides take turns to spend a point on one unit, each unit once, until both pass in a row.
void Play::perform(const steps::Act &step)
{
    const SideId side = step.side;
    const std::optional<Choice> choice = ask(side, actionQuestion, [&] {
        offers().figure = mActionPoints[side];
        for (const UnitId unit : field().unitsOf(side)) {
            if (mActionPoints[side] > 0 && !isLeader(unit) && !activity(unit).hasActed)
                offerActions(unit);
        }
        offers().offer(passVerb);
    });
    if (!choice)
        return;
    if (choice->is(passVerb)) {
        if (!step.followsPass)
            then(steps::Act{.side = enemyOf(side), .followsPass = true});
        return;
    }

    const UnitId unit = choice->unit;
    --mActionPoints[side];
    mActivities[unit].hasActed = true;
    reportActivation(side, UnitList{unit});
    if (choice->is(verbs::fire)) {
        const UnitId target = topCombatUnit(choice->hex);
        mActivities[unit].hasShot = true;
        note(shotNote, side, unit, target);
        reportCombat({unit}, {target}, choice->hex, true);
        for (const RuleTerm &term : InCombat(*this, [&] {
                                        return CombatScene{{stanceOf(unit)}, {stanceOf(target)}, true};
                                    }).terms()) {
            if (term.kind != RuleTerm::Kind::CountsAs)
                note(ruledShotNote, side, unit, term.rule);
        }
        then(steps::Shoot{unit, target});
        thenAfterCombat();
    } else if (choice->is(rallyVerb)) {
        then(steps::Rally{unit});
    } else {
        then(steps::Move{unit});
        thenAfterMove();
    }
    then(steps::Act{enemyOf(side)});
}

/// Stand-in: a move ends next to an enemy, and does not go straight from beside one enemy to beside another. The
/// table for moving through friends says what passing them costs.
void Play::offerMoves(UnitId unit)
{
    const auto passingIn = [&](HexId hex) {
        Passing worst = Passing::Free;

        for (const UnitId other : combatUnitsIn(hex, [&](UnitId each) { return each != unit; }))
            worst = std::max(worst, passing(unit, other));
        return worst;
    };

    const SideId side = sideOf(unit);
    const auto stopsIn = [&](HexId hex) {
        return anyEnemyBeside(side, hex,
                              [&](UnitId enemy, Direction towards) { return controls(enemy, towards); });
    };

    bool mayDisrupt = false;
    bool meetsFriends = false;
    const auto passage = [&](const Leg &leg, Direction way, HexId next) -> Passage {
        const Cost cost = field().cost(unit, leg.hex, way);
        const Passing through = leg.before && isOccupied(leg.hex) ? passingIn(leg.hex) : Passing::Free;
        const bool stops = stopsIn(next);
        meetsFriends = meetsFriends || through != Passing::Free;
        if (!cost || (stops && !leg.before && stopsIn(leg.hex)))
            return {};
        if (through == Passing::Free || mayDisrupt)
            return {.cost = cost, .stops = stops, .harms = through != Passing::Free};
        if (through == Passing::Pay)
            return {.cost = *cost + std::max(0, charts().passingCost), .stops = stops};
        return {};
    };

    const auto entry = [&](HexId hex) {
        return Passage{std::min(movementOf(unit), field().costToEnter(unit, hex)), stopsIn(hex)};
    };
    // A way that disrupts is offered only where no other leads.
    explore(unit, movementOf(unit), WayKind::Move, passage, entry);
    mayDisrupt = meetsFriends;
    if (mayDisrupt)
        explore(unit, movementOf(unit), WayKind::Move, passage, entry);
    offerWays(unit, movementOf(unit));
    offers().offer(verbs::stay);
}

/// The unit's leaders go with it. If it has passed friends without paying, it and they are disrupted.
void Play::perform(const steps::Move &step)
{
    const UnitId unit = step.unit;
    const std::optional<Choice> choice =
        ask(sideOf(unit), destinationQuestion, unit, none, [&] { offerMoves(unit); });
    if (!choice)
        return;

    const HexId from = isOnMap(unit) ? hexOf(unit) : none;
    const HexList path = decision().path(choice->route);
    const bool isStillOnMap = follow(unit, *choice);
    escort(unit, from, MoveKind::Move, path);
    if (choice->route && decision().leg(choice->route).isHarmed) {
        for (const HexId passed : std::span(path.begin(), path.end() - 1)) {
            for (const UnitId other :
                 combatUnitsIn(passed, [&](UnitId each) { return passing(unit, each) != Passing::Free; }))
                disrupt(other);
            if (isStillOnMap)
                disrupt(unit);
        }
    }
    if (isStillOnMap)
        then(steps::Face{unit});
}

void Play::perform(const steps::Face &step)
{
    if (const std::optional<Direction> facing = askFacing(step.unit))
        turnTo(step.unit, *facing);
}

/// Stand-in: a hit disrupts.
void Play::perform(const steps::Shoot &step)
{
    bool hits = false;
    if (charts().asks(Asks::Shooting) && !step.usesStandIn) {
        const std::optional<Choice> choice = askOwner(shotQuestion, step.enemy);
        if (choice && choice->is(standInVerb))
            then(steps::Shoot{.unit = step.unit, .enemy = step.enemy, .usesStandIn = true});
        hits = choice && choice->is(verbs::agree);
    } else {
        hits = check(sideOf(step.unit), shotRoll, step.unit, needToHit(step.unit, step.enemy)) == true;
    }
    if (!hits)
        return;
    disrupt(step.enemy);
    then(steps::OfferElephantRoll{step.enemy});
}

/// Stand-in: one die.
void Play::perform(const steps::Rally &step)
{
    bool rallies = false;
    if (charts().asks(Asks::Rally) && !step.usesStandIn) {
        const std::optional<Choice> choice = askOwner(rallyQuestion, step.unit);
        if (choice && choice->is(standInVerb))
            then(steps::Rally{.unit = step.unit, .usesStandIn = true});
        rallies = choice && choice->is(verbs::agree);
    } else {
        rallies = check(sideOf(step.unit), rallyRoll, step.unit, needToRally(step.unit)) == true;
    }
    if (rallies)
        setStatus(step.unit, faceUp);
}
} // namespace hexmuster::dawn
