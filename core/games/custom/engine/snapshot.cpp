// The names under which a saved battle holds the game's fields, and the values that each can have.
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
namespace {
template <class Step>
void describeStep(SnapshotCodec &snapshot, const Field &field, const Charts &charts, Step &step)
{
    describeCommonFields(snapshot, step);
    if constexpr (requires { step.row; })
        snapshot.number("row", step.row, {0, int(charts.phases.size())});
    if constexpr (requires { step.losses; })
        snapshot.number("losses", step.losses, {0, allSteps});
    if constexpr (requires { step.effect; })
        snapshot.id("effect", step.effect, charts.effects.size());
    if constexpr (requires { step.table; }) {
        snapshot.id("table", step.table, charts.tables.size(), SnapshotCodec::Need::Optional);
        snapshot.id("at_most", step.atMost, charts.headings.size(), SnapshotCodec::Need::Optional);
    }
    if constexpr (requires { step.withTerrain; })
        snapshot.flag("with_terrain", step.withTerrain);
    if constexpr (requires { step.mark; })
        snapshot.id("mark", step.mark, field.specialRules().markCount);
    if constexpr (requires { step.isDisplaced; })
        snapshot.flag("displaced", step.isDisplaced);
}

void describeActivity(SnapshotCodec &snapshot, const Field &field, Activity &done)
{
    using Need = SnapshotCodec::Need;
    snapshot.flag("acted", done.hasActed);
    snapshot.flag("called_off", done.wasCalledOff);
    snapshot.flag("defended", done.hasDefended);
    snapshot.flag("must_attack", done.mustAttack);
    snapshot.flag("must_be_attacked", done.mustBeAttacked);
    snapshot.number("declared_in", done.declaredIn, {0, field.unitCount()});
    snapshot.number("spent", done.spent, {0, allPoints});

    Role &role = done.role;
    snapshot.flag("attacking", role.isAttacking);
    snapshot.flag("defending", role.isDefending);
    snapshot.flag("afar", role.isAfar);
    snapshot.flag("pushing", role.isPushing);
    snapshot.hex("post", role.post, role.isFighting() ? Need::Required : Need::Optional);
    int stepsLost = role.status.index();
    snapshot.number("steps_lost", stepsLost, {0, field.statusCount() - 1});
    role.status = StatusId(stepsLost);
    int extraFactor = role.defenseFactor - 1;
    snapshot.number("extra_factor", extraFactor, {0, largestFactor - 1});
    role.defenseFactor = extraFactor + 1;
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
    snapshot.rows("units", mActivities, [&](Activity &done) { describeActivity(snapshot, field(), done); });
    mFighters = unitsAmong(field().units(), [&](UnitId unit) { return role(unit) != Role(); });
    mTargets.resize(snapshot.rowCount("targets", mTargets.size()));
    snapshot.rows("targets", mTargets, [&](Target &target) {
        snapshot.number("attack", target.attack, {0, field().unitCount()});
        snapshot.hex("hex", target.hex);
    });
    mTrail.resize(snapshot.rowCount("trail", mTrail.size()));
    snapshot.rows("trail", mTrail, [&](Footprint &print) {
        snapshot.side("side", print.side);
        snapshot.hex("from", print.from);
        snapshot.hex("to", print.to);
    });

    using namespace steps;
    static const auto names = std::to_array<NamedStep>({{"play-from", PlayFrom{}},
                                                        {"ask-what-it-allows", AskWhatItAllows{}},
                                                        {"ask-who-acts", AskWhoActs{}},
                                                        {"begin-set-up", BeginSetUp{}},
                                                        {"choose-to-set-up", ChooseToSetUp{}},
                                                        {"set-up", SetUp{}},
                                                        {"begin-moves", BeginMoves{}},
                                                        {"choose-mover", ChooseMover{}},
                                                        {"move", Move{}},
                                                        {"face", Face{}},
                                                        {"end-overrun", EndOverrun{}},
                                                        {"begin-attacks", BeginAttacks{}},
                                                        {"choose-attack", ChooseAttack{}},
                                                        {"join-attack", JoinAttack{}},
                                                        {"choose-declared", ChooseDeclared{}},
                                                        {"choose-table", ChooseTable{}},
                                                        {"choose-odds", ChooseOdds{}},
                                                        {"roll-combat", RollCombat{}},
                                                        {"ask-effect", AskEffect{}},
                                                        {"take-losses", TakeLosses{}},
                                                        {"match-losses", MatchLosses{}},
                                                        {"mark-all", MarkAll{}},
                                                        {"retreat-all", RetreatAll{}},
                                                        {"retreat", Retreat{}},
                                                        {"displace", Displace{}},
                                                        {"offer-advance", OfferAdvance{}}});
    describeAgenda(snapshot, names, [&](auto &step) { describeStep(snapshot, field(), charts(), step); });
    // Without a sequence of play there is nothing to ask about.
    snapshot.require("agenda", !mAnswers.empty() || isOver());
}
} // namespace hexmuster::custom
