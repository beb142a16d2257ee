// The names under which a saved battle holds the game's fields, and the values that each can have.
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
template <class Step>
void describeStep(SnapshotCodec &snapshot, const Charts &charts, Step &step)
{
    describeCommonFields(snapshot, step);
    if constexpr (requires { step.row; })
        snapshot.number("row", step.row, {0, int(charts.phases.size())});
    if constexpr (requires { step.losses; })
        snapshot.number("losses", step.losses, {0, allSteps});
    if constexpr (requires { step.effect; })
        snapshot.id("effect", step.effect, charts.effects.size());
}
} // namespace

void Play::describe(SnapshotCodec &snapshot)
{
    snapshot.row("turn", [&] {
        snapshot.number("phase", position().phase, {0, std::max(0, int(mAnswers.size()) - 1)});
    });
    snapshot.rows("phases", mAnswers, [&](Charts::Phase &said) {
        snapshot.word("allows", said.allows, {"", "nothing", "move", "attack", "move-attack"});
        snapshot.word("actor", said.actor, {"", "first", "second", "both"});
    });
    snapshot.rows("modifiers", mTicks, [&](Tick &tick) { snapshot.flag("ticked", tick.isSet); });
    snapshot.rows("units", mActivities, [&](Activity &done) {
        snapshot.flag("acted", done.hasActed);
        snapshot.flag("called_off", done.wasCalledOff);
        snapshot.flag("attacking", done.isAttacking);
        snapshot.flag("defending", done.isDefending);
        snapshot.flag("afar", done.isAfar);
        snapshot.hex("post", done.post,
                     done.isFighting() ? SnapshotCodec::Need::Required : SnapshotCodec::Need::Optional);
    });

    using namespace steps;
    static const auto names = std::to_array<NamedStep>({{"play-from", PlayFrom{}},
                                                        {"ask-what-it-allows", AskWhatItAllows{}},
                                                        {"ask-who-acts", AskWhoActs{}},
                                                        {"begin-moves", BeginMoves{}},
                                                        {"choose-mover", ChooseMover{}},
                                                        {"move", Move{}},
                                                        {"face", Face{}},
                                                        {"begin-attacks", BeginAttacks{}},
                                                        {"choose-attack", ChooseAttack{}},
                                                        {"join-attack", JoinAttack{}},
                                                        {"roll-combat", RollCombat{}},
                                                        {"ask-effect", AskEffect{}},
                                                        {"take-losses", TakeLosses{}},
                                                        {"retreat-all", RetreatAll{}},
                                                        {"retreat", Retreat{}},
                                                        {"offer-advance", OfferAdvance{}}});
    describeAgenda(snapshot, names, [&](auto &step) { describeStep(snapshot, charts(), step); });
    // Without a sequence of play there is nothing to ask about.
    snapshot.require("agenda", !mAnswers.empty() || isOver());
}
} // namespace hexmuster::custom
