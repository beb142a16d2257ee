// The sequence of play.
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {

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
    if (!mSetup->limits[step.row].includes(turn()))
        return then(steps::PlayFrom{step.row + 1});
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
        if (phase.allows == Allows::SetUp)
            then(steps::BeginSetUp{side});
        if (phase.allows == Allows::Move || phase.allows == Allows::MoveAndAttack ||
            phase.allows == Allows::Overrun)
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

void Play::beginStep()
{
    std::fill(mActivities.begin(), mActivities.end(), Activity());
    mFighters.clear();
    mTargets.clear();
}
} // namespace hexmuster::custom
