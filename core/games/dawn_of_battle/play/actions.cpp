#include "games/dawn_of_battle/play/play.h"

namespace hexmuster::dawn {

namespace {
constexpr Question actionQuestion{
    {"mover", QT_TRANSLATE_NOOP("Tr", "Which unit moves, shoots or rallies?")}, standInPage, true};
constexpr Question dawnDestination{questions::destination, standInPage};
constexpr Question shotQuestion{{"shot", QT_TRANSLATE_NOOP("Tr", "Does the shot disrupt %1?")}, "missile-fire"};
constexpr Question rallyQuestion{{"rallies", QT_TRANSLATE_NOOP("Tr", "Does %1 rally?")}, standInPage};

constexpr Phrase shotRoll{"shot", QT_TRANSLATE_NOOP("Tr", "Shot")};
constexpr Phrase rallyRoll{"rally", QT_TRANSLATE_NOOP("Tr", "Rally")};
constexpr Phrase shotNote{"shoots", QT_TRANSLATE_NOOP("Tr", "%1 shoots at %3.")};
} // namespace

void Play::offerActions(int unit)
{
    const Piece &own = piece(unit);
    const Setup::Values &values = mSetup.units[unit];
    if (isFreeToMove(unit))
        decision.offer(verbs::select, unit);
    if (!own.isOnMap() || (own.status == 0 && !values.missileAttack) || isBesideEnemy(sideOf(unit), own.hex))
        return;
    if (own.status != 0)
        return decision.offer(rallyVerb, unit);
    for (const int enemy : targetsWithin(sideOf(unit), own.hex, values.missileRange)) {
        const int hex = piece(enemy).hex;
        if (field.isInWedge(own.hex, own.facing, mSetup.arcOfFire, hex) && field.sees(own.hex, hex))
            decision.offer(verbs::fire, unit, hex);
    }
}

void Play::act(const Frame &frame)
{
    const int side = frame.a;
    const std::optional<Choice> choice = ask(side, actionQuestion, none, none, [&] {
        if (run.log)
            decision.prose = Tr::tr("%n action points left.", nullptr, pointsOf(side));
        for (const int unit : field.unitsOf(side)) {
            if (pointsOf(side) > 0 && !profile(unit).isLeader && !piece(unit).has(Acted))
                offerActions(unit);
        }
        decision.offer(passVerb);
    });
    if (!choice)
        return;
    if (choice->is(passVerb)) {
        if (frame.b == 0)
            then({{Act, 1 - side, 1}});
        return;
    }
    const int unit = choice->unit;
    --pointsOf(side);
    piece(unit).flags |= Acted | (choice->is(verbs::fire) ? Shot : 0U);
    recordActivation(side, [&](int other) { return other == unit; });
    then({{Act, 1 - side}});
    if (!choice->is(verbs::fire))
        return then({{choice->is(rallyVerb) ? Rally : Destination, unit}});
    const int target = unitsIn(choice->hex).first();
    if (run.log)
        recordNote(side, shotNote, unit, describe(*profile(target).unit));
    witnessFight(std::span(&unit, 1), std::span(&target, 1), choice->hex);
    then({{Shoot, unit, target}});
}

Setup::Passing Play::passing(int unit, int hex) const
{
    Setup::Passing worst = Setup::Passing::Free;
    for (int other = at.plots[hex].top; other != none; other = piece(other).below) {
        if (other != unit && !profile(other).isLeader)
            worst = qMax(worst, mSetup.passing.at(mSetup.units[unit].size).at(mSetup.units[other].size));
    }
    return worst;
}

void Play::destination(const Frame &frame)
{
    const int unit = frame.a;
    const int side = sideOf(unit);
    const std::optional<Choice> choice = ask(side, dawnDestination, unit, none, [&] {
        const int allowance = qMax(0, profile(unit).movement.at(piece(unit).status));
        // A way that disrupts is offered only where no other leads.
        bool meetsFriends = false;
        for (const bool mayDisrupt : {false, true}) {
            if (mayDisrupt && !meetsFriends)
                break;
            explore(unit, allowance,
                    {qMin(allowance, field.costToEnter(unit)), isBesideEnemy(side, profile(unit).entry)},
                    [&](const Leg &leg, int way, int next) {
                        const int cost = field.cost(unit, leg.hex, way);
                        const Setup::Passing through =
                            leg.before == none ? Setup::Passing::Free : passing(unit, leg.hex);
                        const bool stops = isBesideEnemy(side, next);
                        meetsFriends = meetsFriends || through != Setup::Passing::Free;
                        if (cost == none || (stops && leg.before == none && isBesideEnemy(side, leg.hex)) ||
                            (through == Setup::Passing::Disrupt && !mayDisrupt))
                            return Passage();
                        return Passage{cost + (through == Setup::Passing::Pay && !mayDisrupt
                                                   ? qMax(0, mSetup.passingCost)
                                                   : 0),
                                       stops, mayDisrupt && through != Setup::Passing::Free};
                    });
        }
        offerWays(unit, allowance, [](const Leg &) { return true; });
        decision.offer(verbs::stay);
    });
    if (!choice)
        return;
    const int from = piece(unit).isOnMap() ? piece(unit).hex : none;
    const auto path = decision.path(choice->route);
    const bool isOnMap = follow(unit, *choice);
    escort(unit, from, MoveKind::Move, path);
    for (qsizetype i = 0; choice->route != none && decision.legs[choice->route].isHarmed && i < path.size() - 1;
         ++i) {
        for (const int other : unitsIn(path[i])) {
            if (mSetup.passing.at(mSetup.units[unit].size).at(mSetup.units[other].size) != Setup::Passing::Free)
                disrupt(other);
        }
        if (isOnMap)
            disrupt(unit);
    }
    if (isOnMap)
        then({{Face, unit}});
}

void Play::face(const Frame &frame)
{
    if (const std::optional<int> facing = askFacing(frame.a))
        turnTo(frame.a, *facing);
}

void Play::shoot(const Frame &frame)
{
    const int target = frame.b;
    bool hits = false;
    if (mSetup.asks(Asks::Shooting) && frame.c == 0) {
        const std::optional<Choice> choice = askOwner(shotQuestion, target);
        if (choice && choice->is(standInVerb))
            then({{Shoot, frame.a, target, 1}});
        hits = choice && choice->is(verbs::agree);
    } else {
        hits = check(sideOf(frame.a), shotRoll, frame.a, mSetup.needToHit(frame.a, target, piece(target).status))
                   .value_or(false);
    }
    if (!hits)
        return;
    disrupt(target);
    then({{ElephantResult, target}});
}

void Play::rally(const Frame &frame)
{
    const int unit = frame.a;
    if (mSetup.asks(Asks::Rally) && frame.c == 0) {
        const std::optional<Choice> choice = askOwner(rallyQuestion, unit);
        if (choice && choice->is(standInVerb))
            then({{Rally, unit, 0, 1}});
        else if (choice && choice->is(verbs::agree))
            setStatus(unit, 0);
    } else if (check(sideOf(unit), rallyRoll, unit,
                     hasLeader(piece(unit).hex) ? mSetup.rallyWithLeader : mSetup.rally)
                   .value_or(false)) {
        setStatus(unit, 0);
    }
}

} // namespace hexmuster::dawn
