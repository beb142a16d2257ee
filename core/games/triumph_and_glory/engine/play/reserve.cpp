// The reserve phase [5.5].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question firstQuestion{
    {"first", translatable("Tr", "Who goes first in the reserve and commanders phases?")}, "reserve"};
constexpr Question reserveQuestion{
    {"reserve", translatable("Tr", "Which command acts as your reserve?")}, "reserve", true};
constexpr Phrase firstRoll{"first", translatable("Tr", "Who goes first")};
} // namespace

/// [5.51] Each side may activate one command.
void Play::perform(const steps::ReservePhase &)
{
    enter(Phase::Reserve);
    then(steps::ChooseWhoIsFirst{}, steps::ChooseReserve{.isSecond = false},
         steps::ChooseReserve{.isSecond = true});
}

/// [4.0] The holder of the initiative says who goes first. It matters only if both sides have a commander.
void Play::perform(const steps::ChooseWhoIsFirst &)
{
    const SideId side = mTurn.initiative;
    if (!side)
        return then(steps::RollForFirst{sideOne});
    const std::optional<Choice> choice = ask(side, firstQuestion, [&] {
        offers().offer(verbs::side, side);
        if (commander(side).unit && commander(enemyOf(side)).unit)
            offers().offer(verbs::side, enemyOf(side));
    });
    if (choice)
        mTurn.firstToAct = choice->side();
}

/// [5.51] With no initiative the higher roll goes first, and a tie is rolled again.
void Play::perform(const steps::RollForFirst &step)
{
    const std::optional<int> die = roll(step.side, firstRoll);
    if (!die)
        return;
    report(Roll{step.side, &firstRoll, *die});

    if (step.side == sideOne)
        then(steps::RollForFirst{enemyOf(step.side), *die});
    else if (*die == step.rivalTotal && field().dice().faceCount() > 1)
        then(steps::RollForFirst{sideOne});
    else
        mTurn.firstToAct = *die > step.rivalTotal ? step.side : enemyOf(step.side);
}

/// [5.52] The command needs a unit in the commander's range, and its group a chit in this turn's cup. Only its
/// units that are not next to an enemy act, as with no orders.
void Play::perform(const steps::ChooseReserve &step)
{
    const SideId side = step.isSecond ? enemyOf(mTurn.firstToAct) : mTurn.firstToAct;
    const auto freeUnitsOf = [&](UnitId command) {
        return unitsAmong(membersOf(command), [&](UnitId unit) {
            return isOnMap(unit) && !isBesideEnemy(side, hexOf(unit)) && may(unit, Deed::ActAsReserve);
        });
    };
    enter(Phase::Reserve);
    const std::optional<Choice> choice = ask(side, reserveQuestion, [&] {
        for (const UnitId command : commandsOf(side)) {
            if (mGroups[counter(command).group].chitsThisTurn > 0 && isCommandInRange(command) &&
                !freeUnitsOf(command).isEmpty())
                offers().offer(commandVerb, command);
        }
        offers().offer(verbs::done);
    });
    if (!choice || !choice->is(commandVerb))
        return;
    activate(side, Activation::Reserve, freeUnitsOf(choice->unit));
    thenAct();
}
} // namespace hexmuster::triumph
