#include "games/custom/play/play.h"

namespace hexmuster::custom {

namespace {
constexpr Question allowsQuestion{{"allows", QT_TRANSLATE_NOOP("Tr", "What does this step allow?")},
                                  "sequence-of-play"};
constexpr Question actorQuestion{{"actor", QT_TRANSLATE_NOOP("Tr", "Who acts in this step?")}, "sequence-of-play"};
constexpr Question ownMover{questions::mover, "movement", true};
// In the order of Allows and of Actor.
constexpr std::array allowsVerbs{Phrase{"no", QT_TRANSLATE_NOOP("Tr", "Nothing")},
                                 Phrase{"move", QT_TRANSLATE_NOOP("Tr", "Moves"), true},
                                 Phrase{"attack", QT_TRANSLATE_NOOP("Tr", "Attacks"), true},
                                 Phrase{"move-attack", QT_TRANSLATE_NOOP("Tr", "Moves, then attacks"), true}};
constexpr std::array actorVerbs{Phrase{"first", QT_TRANSLATE_NOOP("Tr", "The first player")},
                                Phrase{"second", QT_TRANSLATE_NOOP("Tr", "The second player")},
                                Phrase{"both", QT_TRANSLATE_NOOP("Tr", "Both, in turn")}};

/// The answer's place among the verbs, from 1; 0 while there is none.
int askAboutStep(Moment &now, const Question &question, std::span<const Phrase> answers)
{
    const std::optional<Choice> choice = now.ask(now.field.firstSide(), question, none, none, [&] {
        now.decision.prose = now.procedure.phases().at(now.at.phase).second + ':';
        for (const Phrase &verb : answers)
            now.decision.offer(verb);
    });
    return choice ? int(choice->verb - answers.data()) + 1 : 0;
}
} // namespace

void Play::phase(const Frame &frame)
{
    using enum Setup::Allows;
    if (frame.a >= mSetup.phases.size())
        return;
    at.phase = frame.a;
    const Setup::Phase &row = mSetup.phases.at(frame.a);
    const Setup::Allows allows = row.allows == Asked ? Setup::Allows(saidAllows(frame.a)) : row.allows;
    const Setup::Actor actor = row.actor == Setup::Actor::Asked ? Setup::Actor(saidActor(frame.a)) : row.actor;
    if (allows == Asked || (allows != Nothing && actor == Setup::Actor::Asked))
        return then({{allows == Asked ? AskAllows : AskActor}, frame});
    then({{Phase, frame.a + 1}});
    for (const Setup::Actor each : {Setup::Actor::Second, Setup::Actor::First}) {
        const int side = each == Setup::Actor::First ? field.firstSide() : 1 - field.firstSide();
        if (actor != each && actor != Setup::Actor::Both)
            continue;
        if (allows == Attack || allows == MoveAndAttack)
            then({{Open, side, Attacks}});
        if (allows == Move || allows == MoveAndAttack)
            then({{Open, side, Movers}});
    }
}

void Play::askAllows(const Frame &)
{
    saidAllows(at.phase) = askAboutStep(*this, allowsQuestion, allowsVerbs);
}

void Play::askActor(const Frame &)
{
    saidActor(at.phase) = askAboutStep(*this, actorQuestion, actorVerbs);
}

void Play::open(const Frame &frame)
{
    clearFlags(~0U);
    recordActivation(frame.a, [&](int unit) { return frame.b == Movers ? canMove(unit) : isReady(unit); });
    if (frame.b == Movers)
        recordWaiting(frame.a, [](int) { return true; });
    then({{frame.b, frame.a}});
}

bool Play::canMove(int unit) const
{
    return !piece(unit).has(Acted) && isFreeToMove(unit) &&
           (profile(unit).movement.at(piece(unit).status) > 0 || !piece(unit).isOnMap());
}

void Play::movers(const Frame &frame)
{
    const std::optional<Choice> choice = ask(frame.a, ownMover, none, none, [&] {
        for (const int unit : field.unitsOf(frame.a)) {
            if (canMove(unit))
                decision.offer(verbs::select, unit);
        }
        decision.offer(verbs::done);
    });
    if (choice && choice->is(verbs::select))
        then({{Destination, choice->unit}, frame});
}

std::span<const quint8> Play::enemyZones(int unit, int points) const
{
    const std::span<quint8> zones = scratch();
    for (const int enemy : mSetup.hasZones ? enemiesAround(unit, points, 1) : Party()) {
        for (int way = 0; way < 6; ++way) {
            const int next = field.next(piece(enemy).hex, way);
            if (field.passesZone(piece(enemy).hex, way) && !mSetup.blocksZone[next] &&
                (mSetup.hasRearZones || aspectAt(hoursOff(enemy, way)) == Aspect::Front))
                zones[next] = 1;
        }
    }
    return zones;
}

void Play::destination(const Frame &frame)
{
    const int unit = frame.a;
    const std::optional<Choice> choice = ask(sideOf(unit), questions::destination, unit, none, [&] {
        const int allowance = qMax(0, profile(unit).movement.at(piece(unit).status));
        const std::span<const quint8> zones = enemyZones(unit, allowance);
        const auto enter = [&](int cost, int hex, bool isFirst) {
            const bool isMinimum =
                isFirst && cost > allowance && (mSetup.hasMinimumMove || !piece(unit).isOnMap());
            return Passage{isMinimum ? allowance : cost, isMinimum || zones[hex] != 0};
        };
        explore(unit, allowance, enter(field.costToEnter(unit), profile(unit).entry, true),
                [&](const Leg &leg, int side, int next) {
                    const int cost = field.cost(unit, leg.hex, side);
                    return cost == none
                               ? Passage()
                               : enter(cost +
                                           (zones[leg.hex] ? qMax(0, field.rules().mapRules().leaveZoneCost) : 0),
                                       next, leg.before == none);
                });
        offerWays(unit, allowance, [](const Leg &) { return true; });
        decision.offer(verbs::stay);
    });
    if (!choice)
        return;
    piece(unit).flags |= Acted;
    if (follow(unit, *choice))
        then({{Face, unit}});
}

void Play::face(const Frame &frame)
{
    if (const std::optional<int> facing = askFacing(frame.a))
        turnTo(frame.a, *facing);
}

} // namespace hexmuster::custom
