// The sequence of play, and movement.
#include "engine/play/ways.h"
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
constexpr Question moverQuestion{questions::mover, "movement", true};
// In the order of Allows and of Actor.
constexpr std::array allowsVerbs{Phrase{"no", translatable("Tr", "Nothing")},
                                 Phrase{"move", translatable("Tr", "Moves"), true},
                                 Phrase{"attack", translatable("Tr", "Attacks"), true},
                                 Phrase{"move-attack", translatable("Tr", "Moves, then attacks"), true}};
constexpr std::array actorVerbs{Phrase{"first", translatable("Tr", "The first player")},
                                Phrase{"second", translatable("Tr", "The second player")},
                                Phrase{"both", translatable("Tr", "Both, in turn")}};
} // namespace

/// sequence-of-play: who acts in a step moves and then attacks, as far as it allows. What a row leaves empty the
/// players are asked, once in a battle.
void Play::perform(const steps::PlayFrom &step)
{
    if (step.row >= int(charts().phases.size()))
        return;
    position().phase = step.row;
    Charts::Phase phase = charts().phases[step.row];
    if (phase.allows == Allows::Asked)
        phase.allows = mAnswers[step.row].allows;
    if (phase.actor == Actor::Asked)
        phase.actor = mAnswers[step.row].actor;
    if (phase.allows == Allows::Asked)
        return then(steps::AskWhatItAllows{}, step);
    if (phase.isAsked())
        return then(steps::AskWhoActs{}, step);

    thenBeginPhase(step.row);
    for (const Actor actor : {Actor::First, Actor::Second}) {
        if (phase.actor != actor && phase.actor != Actor::Both)
            continue;
        const SideId side = actor == Actor::First ? field().firstSide() : enemyOf(field().firstSide());
        if (phase.allows == Allows::Move || phase.allows == Allows::MoveAndAttack)
            then(steps::BeginMoves{side});
        if (phase.allows == Allows::Attack || phase.allows == Allows::MoveAndAttack)
            then(steps::BeginAttacks{side});
    }
    then(steps::PlayFrom{step.row + 1});
}

int Play::askAboutPhase(const Question &question, std::span<const Phrase> answers)
{
    const std::optional<Choice> choice = ask(field().firstSide(), question, [&] {
        offers().figure = position().phase;
        for (const Phrase &verb : answers)
            offers().offer(verb);
    });
    return choice ? int(choice->verb - answers.data()) + 1 : 0;
}

void Play::perform(const steps::AskWhatItAllows &)
{
    if (const int answer = askAboutPhase(allowsQuestion, allowsVerbs))
        mAnswers[position().phase].allows = Allows(answer);
}

void Play::perform(const steps::AskWhoActs &)
{
    if (const int answer = askAboutPhase(actorQuestion, actorVerbs))
        mAnswers[position().phase].actor = Actor(answer);
}

bool Play::canMove(UnitId unit) const
{
    return !activity(unit).hasActed && isFreeToMove(unit) && (movementOf(unit) > 0 || !isOnMap(unit));
}

void Play::perform(const steps::BeginMoves &step)
{
    std::fill(mActivities.begin(), mActivities.end(), Activity());
    tell(&BattleObserver::activated, step.side, unitsThat(step.side, [&](UnitId unit) { return canMove(unit); }));
    for (const UnitId unit : field().unitsOf(step.side))
        reportIfHeldBack(unit);
    then(steps::ChooseMover{step.side});
}

/// One unit at a time, each once.
void Play::perform(const steps::ChooseMover &step)
{
    const std::optional<Choice> choice = ask(step.side, moverQuestion, [&] {
        for (const UnitId unit : field().unitsOf(step.side)) {
            if (canMove(unit))
                offers().offer(verbs::select, unit);
        }
        offers().offer(verbs::done);
    });
    if (!choice || !choice->is(verbs::select))
        return;
    then(steps::Move{choice->unit});
    thenAfterMove();
    then(step);
}

const ByHex<std::uint8_t> &Play::enemyZones(UnitId unit, int points)
{
    ByHex<std::uint8_t> &zones = clearedMarks();
    for (const UnitId enemy : enemiesAround(unit, points, 1)) {
        for (const Direction side : field().hexsides()) {
            if (controls(enemy, side))
                zones[field().next(hexOf(enemy), side)] = 1;
        }
    }
    return zones;
}

/// Each hex costs what terrain says for the unit's arm. An enemy's zone ends the move, and leaving one costs
/// leave_zone_cost. With minimum_move the first hex is always allowed, as it is for a reinforcement.
void Play::offerMoves(UnitId unit)
{
    const int allowance = movementOf(unit);
    if (allowance == 0 && isOnMap(unit))
        return offers().offer(verbs::stay);
    const ByHex<std::uint8_t> &zones = enemyZones(unit, allowance);
    const auto enter = [&](int cost, HexId hex, bool isFirst) {
        const bool isMinimum = isFirst && cost > allowance && (charts().hasMinimumMove || !isOnMap(unit));
        return Passage{.cost = isMinimum ? allowance : cost, .stops = isMinimum || zones[hex] != 0};
    };
    const int leaving = std::max(0, field().land().chart().rules.leaveZoneCost);
    const auto passage = [&](const Leg &leg, Direction side, HexId next) {
        const std::optional<int> cost = field().cost(unit, leg.hex, side);
        return cost ? enter(*cost + (zones[leg.hex] != 0 ? leaving : 0), next, !leg.before) : Passage();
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
    if (follow(step.unit, *choice))
        then(steps::Face{step.unit});
}

void Play::perform(const steps::Face &step)
{
    if (const std::optional<Direction> facing = askFacing(step.unit))
        turnTo(step.unit, *facing);
}
} // namespace hexmuster::custom
