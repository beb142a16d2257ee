// The aid's sequence of play, with the steps before and after the fighting.
#include "engine/play/ways.h"
#include "games/dawn_of_battle/engine/play.h"

#include <climits>

namespace hexmuster::dawn {
namespace {
constexpr Question pointsQuestion{{"action-points", translatable("Tr", "How many action points do you receive?")},
                                  standInPage};
constexpr Question initiativeQuestion{{"initiative", translatable("Tr", "Who acts first?")}, standInPage};
constexpr Question leaderQuestion{{"destination", translatable("Tr", "Where is %1 placed?")}, standInPage};
constexpr Question defeatQuestion{{"defeat", translatable("Tr", "Has an army lost the battle?")}, standInPage};
constexpr Phrase sideVerb{"side", "%3", true};
constexpr Phrase pointsVerb{"points", "%3", true};
constexpr Phrase initiativeRoll{"initiative", translatable("Tr", "Initiative")};
constexpr Phrase pointsNote{"action-points", translatable("Tr", "%2 receives action points: %3.")};

constexpr int mostAskedPoints = 30;
} // namespace

std::optional<Choice> Play::askOwner(const Question &question, UnitId unit)
{
    return ask(sideOf(unit), question, unit, hexOf(unit), [&] {
        offers().offer(verbs::agree);
        offers().offer(denyVerb);
        offers().offer(standInVerb);
    });
}

/// The sequence of play. Stand-in: leaders are not lifted off the map in its first step, but ride in the fourth.
void Play::perform(const steps::Turn &)
{
    thenBeginPhase(int(Phase::RemoveLeaders));
    thenPhase(Phase::ActionPoints, steps::ActionPointsPhase{});
    thenPhase(Phase::Initiative, steps::InitiativePhase{});
    thenPhase(Phase::PlaceLeaders, steps::LeadersPhase{});
    thenPhase(Phase::ActionCycle, steps::ActionPhase{});
    thenPhase(Phase::Melee, steps::MeleePhase{});
    thenPhase(Phase::EndOfTurn, steps::EndPhase{});
}

/// Step 2: receive action points.
void Play::perform(const steps::ActionPointsPhase &)
{
    enter(Phase::ActionPoints);
    then(steps::ReceivePoints{field().firstSide()}, steps::ReceivePoints{enemyOf(field().firstSide())});
}

void Play::perform(const steps::ReceivePoints &step)
{
    const std::optional<Choice> choice = ask(step.side, pointsQuestion, [&] {
        if (charts().asks(Asks::ActionPoints)) {
            for (int points = 0; points <= mostAskedPoints; ++points)
                offers().offer(pointsVerb, points);
        }
        offers().offer(standInVerb);
    });
    if (choice && !choice->number && !charts().cards.empty())
        then(steps::DrawPoints{step.side});
    else if (choice)
        receivePoints(step.side, choice->number.value_or(0));
}

/// Stand-in: the command value of a card, and its modifier for each leader on the map.
void Play::perform(const steps::DrawPoints &step)
{
    const std::optional<int> drawn = charts().cards.empty() ? std::nullopt : draw(int(charts().cards.size()));
    if (!drawn)
        return;
    const Charts::Card &card = charts().cards[*drawn];
    const int leaders = countOf(field().unitsOf(step.side), [&](UnitId unit) {
        return isLeader(unit) && isOnMap(unit) && may(unit, Deed::Command);
    });
    receivePoints(step.side, card.commandValue + std::int64_t(card.commandModifier) * leaders);
}

void Play::receivePoints(SideId side, std::int64_t points)
{
    mActionPoints[side] = int(std::clamp<std::int64_t>(points, 0, mostActionPoints));
    note(pointsNote, side, none, mActionPoints[side]);
}

/// Step 3: determine the initiative.
void Play::perform(const steps::InitiativePhase &)
{
    enter(Phase::Initiative);
    if (const SideId side = sideWithInitiative())
        mFirstToAct = side;
    else
        then(steps::ChooseInitiative{});
}

void Play::perform(const steps::ChooseInitiative &)
{
    const std::optional<Choice> choice = ask(field().firstSide(), initiativeQuestion, [&] {
        if (charts().asks(Asks::Initiative)) {
            for (const SideId side : bothSides)
                offers().offer(sideVerb, side);
        }
        offers().offer(standInVerb);
    });
    if (choice && choice->is(sideVerb))
        mFirstToAct = choice->side();
    else if (choice)
        then(steps::RollInitiative{field().firstSide()});
}

/// Stand-in: the higher die acts first, and on a tie the first player.
void Play::perform(const steps::RollInitiative &step)
{
    const std::optional<int> die = roll(step.side, initiativeRoll);
    if (!die)
        return;
    report(Roll{step.side, &initiativeRoll, *die});
    if (step.side == field().firstSide())
        then(steps::RollInitiative{enemyOf(step.side), *die});
    else
        mFirstToAct = *die > step.rivalTotal ? step.side : enemyOf(step.side);
}

/// Step 4: place the leaders.
void Play::perform(const steps::LeadersPhase &)
{
    enter(Phase::PlaceLeaders);
    for (const SideId side : {mFirstToAct, enemyOf(mFirstToAct)}) {
        for (const UnitId leader : unitsThat(side, [&](UnitId unit) { return isLeader(unit); }))
            then(steps::PlaceLeader{leader});
    }
}

/// Stand-in: with a friendly unit within his movement. With none in reach, he rides towards them.
void Play::offerPlaces(UnitId leader)
{
    const SideId side = sideOf(leader);
    const int allowance =
        charts().asks(Asks::Leaders)
            ? INT_MAX / 2
            : std::max(0, valueOf(leader, CounterValue::Movement, profile(leader).movement.in(faceUp)));
    explore(
        leader, allowance, WayKind::Move,
        [&](const Leg &leg, Direction way, HexId) { return Passage{field().cost(leader, leg.hex, way)}; },
        [&](HexId hex) { return Passage{std::min(allowance, field().costToEnter(leader, hex))}; });
    offerWays(leader, 0, [&](const Leg &leg) { return hasFriend(side, leg.hex); });

    const bool isAlone = !isOnMap(leader) || !hasFriend(side, hexOf(leader));
    const bool isStranded = isAlone && decision().choices.empty();
    if (isStranded)
        offerWays(leader, 0);
    if (!isAlone || isStranded)
        offers().offer(verbs::stay);
}

void Play::perform(const steps::PlaceLeader &step)
{
    const UnitId leader = step.unit;
    if (!isFreeToMove(leader))
        return;
    const std::optional<Choice> choice =
        ask(sideOf(leader), leaderQuestion, leader, none, [&] { offerPlaces(leader); });
    if (!choice || !choice->route)
        return;
    travelPastLeaders(leader, isOnMap(leader) ? MoveKind::Place : MoveKind::Enter, decision().path(choice->route));
    thenAfterMove();
}

/// Step 7: the end of the turn.
void Play::perform(const steps::EndPhase &)
{
    enter(Phase::EndOfTurn);
    then(steps::CheckForDefeat{});
}

/// Stand-in: markers come off, and an army that has lost as many units as its panic level is defeated.
void Play::perform(const steps::CheckForDefeat &)
{
    const std::optional<Choice> choice = ask(field().firstSide(), defeatQuestion, [&] {
        if (charts().asks(Asks::TurnEnd)) {
            for (const SideId side : bothSides)
                offers().offer(sideVerb, side);
            offers().offer(denyVerb);
        }
        offers().offer(standInVerb);
    });
    if (!choice)
        return;
    std::fill(mActivities.begin(), mActivities.end(), Activity());

    const VictoryJudge judge(*this, VictoryJudge::Time::MidGame);
    const auto panics = [&](SideId side) {
        if (!choice->is(standInVerb))
            return choice->side() == side;
        const std::optional<int> level = field().victory().panicLevels[side];
        return level && judge.losses(side) >= *level;
    };
    SmallList<SideId, 2> standing;
    for (const SideId side : bothSides) {
        if (!panics(side))
            standing.append(side);
    }
    // A condition that wins at once says more, such as the level of the victory.
    if (standing.size() < 2 && !(choice->is(standInVerb) && judge.verdict()))
        finish({standing.first(), Verdict::Reason::Panic});
}
} // namespace hexmuster::dawn
