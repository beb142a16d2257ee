#include "games/dawn_of_battle/play/play.h"

namespace hexmuster::dawn {

namespace {
enum PrintedStep {
    RemoveLeaders,
    ActionPoints,
    DetermineInitiative,
    PlaceLeaders,
    ActionCycle,
    MeleeCombat,
    EndOfTurn
};

constexpr Question pointsQuestion{
    {"action-points", QT_TRANSLATE_NOOP("Tr", "How many action points do you receive?")}, standInPage};
constexpr Question initiativeQuestion{{"initiative", QT_TRANSLATE_NOOP("Tr", "Who acts first?")}, standInPage};
constexpr Question leaderQuestion{{"destination", QT_TRANSLATE_NOOP("Tr", "Where is %1 placed?")}, standInPage};
constexpr Question defeatQuestion{{"defeat", QT_TRANSLATE_NOOP("Tr", "Has an army lost the battle?")},
                                  standInPage};
constexpr Phrase sideVerb{"side", "%3", true};
constexpr Phrase pointsVerb{"points", "%3", true};
constexpr Phrase initiativeRoll{"initiative", QT_TRANSLATE_NOOP("Tr", "Initiative")};
constexpr Phrase pointsNote{"action-points", QT_TRANSLATE_NOOP("Tr", "%2 receives action points: %3.")};
constexpr int mostAskedPoints = 30;
} // namespace

std::optional<Choice> Play::askOwner(const Question &question, int unit)
{
    return ask(sideOf(unit), question, unit, piece(unit).hex, [&] {
        decision.offer(verbs::agree);
        decision.offer(denyVerb);
        decision.offer(standInVerb);
    });
}

void Play::turn(const Frame &)
{
    then({{Phase, ActionPoints},
          {Phase, DetermineInitiative},
          {Phase, PlaceLeaders},
          {Phase, ActionCycle},
          {Phase, MeleeCombat},
          {Phase, EndOfTurn}});
}

void Play::phase(const Frame &frame)
{
    at.phase = frame.a;
    if (frame.a == ActionPoints)
        then({{Points, field.firstSide()}, {Points, 1 - field.firstSide()}});
    else if (frame.a == DetermineInitiative)
        then({{Initiative}});
    else if (frame.a == EndOfTurn)
        then({{TurnEnd}});
    else if (frame.a != PlaceLeaders)
        then({{frame.a == ActionCycle ? Act : Melees, firstToAct()}});
    for (const int side : {1 - firstToAct(), firstToAct()}) {
        if (frame.a == ActionCycle)
            recordWaiting(side, [](int) { return true; });
        if (frame.a == PlaceLeaders)
            thenEach(PlaceLeader, field.unitsOf(side), [&](int unit) { return profile(unit).isLeader; });
    }
}

void Play::points(const Frame &frame)
{
    const int side = frame.a;
    const std::optional<Choice> choice = ask(side, pointsQuestion, none, none, [&] {
        for (int count = 0; count <= mostAskedPoints && mSetup.asks(Asks::ActionPoints); ++count)
            decision.offer(pointsVerb, none, none, count);
        decision.offer(standInVerb);
    });
    if (!choice)
        return;
    const qsizetype leaders =
        unitsThat(side, [&](int unit) { return profile(unit).isLeader && piece(unit).isOnMap(); }).size();
    const Setup::Card card = choice->number || mSetup.cards.isEmpty()
                                 ? Setup::Card{choice->number.value_or(0)}
                                 : mSetup.cards.at(draw(int(mSetup.cards.size())));
    pointsOf(side) = int(std::clamp<qint64>(card.value + card.modifier * leaders, 0, limits::unitsInBattle));
    if (run.log)
        recordNote(side, pointsNote, none, asText(pointsOf(side)));
}

void Play::initiative(const Frame &)
{
    const std::optional<Choice> choice = ask(field.firstSide(), initiativeQuestion, none, none, [&] {
        for (const int side : {1, 2}) {
            if (mSetup.asks(Asks::Initiative))
                decision.offer(sideVerb, none, none, side);
        }
        decision.offer(standInVerb);
    });
    if (choice && choice->number)
        firstToAct() = *choice->number - 1;
    else if (choice)
        then({{RollInitiative, field.firstSide()}});
}

void Play::rollInitiative(const Frame &frame)
{
    const std::optional<int> die = roll(frame.a, initiativeRoll);
    if (!die)
        return;
    recordRoll(frame.a, initiativeRoll, *die);
    if (frame.a == field.firstSide())
        then({{RollInitiative, 1 - frame.a, *die}});
    else
        firstToAct() = *die > frame.b ? frame.a : 1 - frame.a;
}

void Play::placeLeader(const Frame &frame)
{
    const int leader = frame.a;
    const int side = sideOf(leader);
    if (!isFreeToMove(leader))
        return;
    const std::optional<Choice> choice = ask(side, leaderQuestion, leader, none, [&] {
        const int allowance = mSetup.asks(Asks::Leaders) ? INT_MAX / 2 : qMax(0, profile(leader).movement[0]);
        explore(leader, allowance, {qMin(allowance, field.costToEnter(leader))},
                [&](const Leg &leg, int way, int) { return Passage{field.cost(leader, leg.hex, way)}; });
        offerWays(leader, 0, [&](const Leg &leg) { return at.plots[leg.hex].occupier == side; });
        // With no unit in reach, it rides towards them.
        const bool isAlone = !piece(leader).isOnMap() || at.plots[piece(leader).hex].occupier != side;
        const bool isStranded = isAlone && decision.choices.empty();
        if (isStranded)
            offerWays(leader, 0, [](const Leg &) { return true; });
        if (!isAlone || isStranded)
            decision.offer(verbs::stay);
    });
    if (choice && choice->route != none)
        march(leader, piece(leader).isOnMap() ? MoveKind::Place : MoveKind::Enter, decision.path(choice->route));
}

void Play::turnEnd(const Frame &)
{
    const std::optional<Choice> choice = ask(field.firstSide(), defeatQuestion, none, none, [&] {
        for (const int side : {1, 2}) {
            if (mSetup.asks(Asks::TurnEnd))
                decision.offer(sideVerb, none, none, side);
        }
        if (mSetup.asks(Asks::TurnEnd))
            decision.offer(denyVerb);
        decision.offer(standInVerb);
    });
    if (!choice)
        return;
    clearFlags(~0U);
    const auto panics = [&](int side) {
        const std::optional<int> level = mSetup.panicLevels.at(side);
        return choice->is(standInVerb) ? level && procedure.judge().losses(at, side, false) >= *level
                                       : choice->number == side + 1;
    };
    // A condition that wins at once says more, such as the level of the victory.
    const auto isDecided = [&] { return choice->is(standInVerb) && procedure.judge().verdict(at, false); };
    if ((panics(0) || panics(1)) && !isDecided())
        finish({panics(0) && panics(1) ? none : panics(0) ? 1 : 0, "panic"});
}

} // namespace hexmuster::dawn
