#include "battle/routine.h"

#include "battle/wording.h"

namespace hexmuster {
namespace {
bool hasJustRetreated(const Battle &battle, UnitId unit)
{
    const Events &events = battle.events();
    const auto last = std::find_if(events.rbegin(), events.rend(), [&](const Event &event) {
        return event.kind == EventKind::Activate || event.kind == EventKind::Turn ||
               (event.kind == EventKind::Move && event.unit == unit);
    });
    return last != events.rend() && last->kind == EventKind::Move && last->move == MoveKind::Retreat;
}

bool cannotHit(const Battle &battle, const State &state, const Choice &choice)
{
    const std::unique_ptr<Engagement> shot = state.preview(choice);
    if (!shot || !shot->isRanged)
        return false;
    const CombatForm form = battle.procedure().formOf(*shot);
    const std::optional<AidAnswer> answer = outlookOf(battle.field(), form);
    return form.swaps.isEmpty() && answer && answer->outlook && answer->outlook->favour <= -1;
}

/// Even with all the guns that could join it.
bool isFutileShot(const Battle &battle, const Choice &choice)
{
    if ((!choice.is(verbs::fire) && !choice.is(verbs::yes)) || !cannotHit(battle, battle.state(), choice))
        return false;
    const std::unique_ptr<State> trial = battle.state().clone();
    trial->cup().asksPlayers = true;
    trial->proceed(choice);
    while (!trial->decision().choices.empty() && trial->decision().choices.front().is(verbs::join)) {
        const Choice join = trial->decision().choices.front();
        if (!cannotHit(battle, *trial, join))
            return false;
        trial->proceed(join);
    }
    return true;
}

bool isStuck(const Battle &battle, const Choice &choice)
{
    if (!choice.is(verbs::select) || !battle.decision().question->is(questions::mover) ||
        battle.field().hasFacing())
        return false;
    const std::unique_ptr<State> trial = battle.state().clone();
    trial->cup().asksPlayers = true;
    trial->proceed(choice);
    const Decision &next = trial->decision();
    const bool hasWays = next.question && next.question->is(questions::destination) && next.unit == choice.unit;
    return !hasWays && trial->position().pieces == battle.position().pieces;
}
} // namespace

std::optional<Routine> routineOf(const Battle &battle)
{
    const Decision &decision = battle.decision();
    if (battle.isOver())
        return std::nullopt;
    if (decision.question->is(questions::facing) && hasJustRetreated(battle, decision.unit))
        return Routine::Retreat;
    return decision.question->routine;
}

std::optional<Choice> choiceUnder(const Battle &battle, StandingAnswer answer)
{
    if (answer == StandingAnswer::Ask)
        return std::nullopt;
    if (answer == StandingAnswer::Computer)
        return battle.computer(Skill::Quick).choose(battle.state());
    const std::vector<Choice> &choices = battle.decision().choices;
    const auto found = std::ranges::find(choices, answer == StandingAnswer::Never, &Choice::declines);
    return found == choices.end() ? choices.front() : *found;
}

std::optional<Choice> standingChoice(const Battle &battle)
{
    const std::optional<Routine> routine = routineOf(battle);
    return routine ? choiceUnder(battle, battle.instructionsOf(battle.decision().side).answers[*routine])
                   : std::nullopt;
}

std::optional<Choice> needlessChoice(const Battle &battle)
{
    const Decision &decision = battle.decision();
    const auto decline = std::ranges::find_if(decision.choices, &Choice::declines);
    if (decline == decision.choices.end())
        return std::nullopt;
    // A special rule may make something of any combat.
    const bool isWatched = battle.field().specialRules().has(RuleTime::AfterCombat);
    const auto isInVain = [&](const Choice &choice) {
        return &choice == &*decline || (choice.is(verbs::yes) && decision.chance == 0.0) ||
               isStuck(battle, choice) || (!isWatched && isFutileShot(battle, choice));
    };
    return allOf(decision.choices, isInVain) ? std::optional(*decline) : std::nullopt;
}
} // namespace hexmuster
