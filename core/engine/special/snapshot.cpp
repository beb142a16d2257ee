#include "engine/special/snapshot.h"

namespace hexmuster {
namespace {
constexpr Range anyAmount{-100'000'000, 100'000'000};
constexpr Range anyTimes{0, 100'000'000};

void describeProgress(SnapshotCodec &snapshot, const Field &field, RuleProgress &progress)
{
    snapshot.number("times", progress.times, anyTimes);
    snapshot.number("failures", progress.failures, {0, 9'999});
    snapshot.number("rolled", progress.rolled, {2 * anyAmount.lowest, 2 * anyAmount.highest});
    snapshot.number("declined_on", progress.declinedOn, {0, field.turns()});
    snapshot.flag("over", progress.isOver);
    snapshot.flag("on", progress.isOn);
    snapshot.flag("spent", progress.isSpent);
}

void describeChange(SnapshotCodec &snapshot, const Field &field, GroundChange &change)
{
    const ByTerrain<TerrainRules> &terrain = field.land().chart().terrain;
    snapshot.hex("hex", change.hex);
    int hour = change.side ? change.side->hour() : 0;
    snapshot.number("side", hour, {0, 12});
    change.side = hour == 0 ? std::nullopt : std::optional(Direction(hour));
    snapshot.id("terrain", change.terrain, terrain.size());
    snapshot.require("side", change.side ? field.land().layout().isHexside(*change.side)
                                         : terrain[change.terrain].kind == TerrainKind::Hex);
}

template <class Step>
void describeFieldsOf(SnapshotCodec &snapshot, const Field &field, Step &step)
{
    const SpecialRules &rules = field.specialRules();
    describeCommonFields(snapshot, step);
    if constexpr (requires { step.phase; })
        snapshot.number("phase", step.phase, {0, field.phaseCount() - 1});
    if constexpr (requires { step.time; })
        snapshot.word("time", step.time,
                      {"always", "start", "turn-start", "turn-end", "step", "after-combat", "at-once", "umpire"});
    if constexpr (requires { step.round; })
        snapshot.number("round", step.round, {0, mostRuleRounds});
    if constexpr (requires { step.row; })
        snapshot.id("row", step.row, rules.rows.size());
    if constexpr (requires { step.group; })
        snapshot.number("group", step.group,
                        {0, int(rules.rows[step.row].groups.size()) - int(!requires { step.round; })});
    if constexpr (std::is_same_v<Step, special::Pick>)
        snapshot.require("row", rules.rows[step.row].picks > 0 && !rules.rows[step.row].groups.empty());
    if constexpr (requires { step.effect; })
        snapshot.number("effect", step.effect, {0, int(rules.rows[step.row].effects.size())});
    if constexpr (requires { step.isCertain; })
        snapshot.flag("certain", step.isCertain);
    if constexpr (requires { step.region; })
        snapshot.id("region", step.region, field.regionCount());
}
} // namespace

void describeRules(SnapshotCodec &snapshot, State &state)
{
    const Field &field = state.field();
    const SpecialRules &rules = field.specialRules();
    if (rules.isEmpty() && rules.markCount == 0)
        return;
    RuleRecord &record = state.position().rules;
    snapshot.row("special", [&] {
        snapshot.id("latest", record.latest, rules.ruleCount, SnapshotCodec::Need::Optional);
        snapshot.flag("ranged", record.isCombatRanged);
    });
    snapshot.rows("rule_progress", record.progress,
                  [&](RuleProgress &progress) { describeProgress(snapshot, field, progress); });
    snapshot.rows("rules", record.rules, [&](RuleHistory &history) {
        snapshot.flag("happened", history.hasHappened);
        snapshot.flag("set_off", history.isSetOff);
        snapshot.number("picks", history.picks, anyTimes);
    });
    record.isAnySetOff = anyOf(record.rules, [](const RuleHistory &history) { return history.isSetOff; });
    snapshot.rows("tallies", record.tallies, [&](int &added) { snapshot.number("added", added, anyAmount); });
    snapshot.rows("rule_sides", bothSides, [&](SideId side) {
        snapshot.number("points", record.points.at(side.index()), anyAmount);
        snapshot.number("losses", record.losses.at(side.index()), anyAmount);
    });
    snapshot.rows("rule_units", state.position().pieces, [&](Piece &piece) {
        snapshot.word("part", piece.part, {"", "attacker", "defender"});
        for (const MarkId mark : IdRange<MarkId>(rules.markCount)) {
            bool isMarked = piece.has(mark);
            snapshot.flag("mark_" + std::to_string(mark.index()), isMarked);
            if (isMarked != piece.has(mark))
                piece.toggle(mark);
        }
    });
    record.ground.resize(snapshot.rowCount("ground", record.ground.size()));
    snapshot.rows("ground", record.ground, [&](GroundChange &change) { describeChange(snapshot, field, change); });
}

void describeSpecialStep(SnapshotCodec &snapshot, const Field &field, SpecialStep &step)
{
    using namespace special;
    static constexpr std::array<SpecialStep, std::variant_size_v<SpecialStep>> blanks{
        BeginPhase{},  OpenOccasion{}, TestFrom{}, AskWhether{}, Pick{}, RollFor{},
        CloseCombat{}, CarryOut{},     Retreat{},  Arrive{},     SetUp{}};
    std::size_t kind = step.index();
    snapshot.word("kind", kind,
                  {"begin-phase", "open-occasion", "test-from", "ask-whether", "pick", "roll-for", "close-combat",
                   "carry-out", "retreat", "arrive", "set-up"});
    if (kind != step.index())
        step = blanks.at(kind);
    std::visit([&](auto &which) { describeFieldsOf(snapshot, field, which); }, step);
}
} // namespace hexmuster
