#include "undo/edit.h"

#include "model/rowids.h"

namespace hexmuster {
namespace {
template <class Record>
Step perform(Scenario &scenario, const Splice<Record> &step)
{
    QList<Record> &list = scenario.*step.list;
    Splice<Record> inverse{step.list, step.at, step.inserted.size(), list.mid(step.at, step.removed)};
    QList<Record> inserted = step.inserted;
    if constexpr (!std::is_same_v<Record, Waiver>)
        numberRecords(inserted, scenario.lastRowId);
    if (step.removed == inserted.size()) {
        std::ranges::copy(std::as_const(inserted), list.begin() + step.at);
    } else {
        const QList<Record> rest = list.mid(step.at + step.removed);
        list.resize(step.at);
        list.append(inserted);
        list.append(rest);
    }
    return inverse;
}

template <class Value>
Step perform(Scenario &scenario, const SetValue<Value> &step)
{
    SetValue<Value> inverse{step.member, std::exchange(scenario.*step.member, step.value)};
    if constexpr (std::is_same_v<Value, RuleTables>)
        numberRules(scenario.rules, scenario.lastRowId);
    else if constexpr (std::is_same_v<Value, Briefing>)
        numberParagraphs(scenario.briefing, scenario.lastRowId);
    return inverse;
}

Step perform(Scenario &scenario, const PatchHexes &step)
{
    PatchHexes inverse;
    for (const auto &[hex, ground] : step.hexes) {
        inverse.hexes.prepend({hex, scenario.map.ground(hex)});
        scenario.map.setGround(hex, ground);
    }
    return inverse;
}
} // namespace

template <class Record>
Step::Step(Splice<Record> splice) : mKind(std::make_shared<const StepKind>(std::move(splice)))
{
}

template <class Value>
Step::Step(SetValue<Value> value) : mKind(std::make_shared<const StepKind>(std::move(value)))
{
}

Step::Step(PatchHexes patch) : mKind(std::make_shared<const StepKind>(std::move(patch))) {}

template <class Record>
Edit replaceRecords(const Scenario &scenario, QList<Record> Scenario::*list, const QList<Record> &records)
{
    const QList<Record> &old = scenario.*list;
    const qsizetype head = std::ranges::mismatch(old, records).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, records.rbegin(), records.rend() - head).first -
        old.rbegin();
    if (head == old.size() && head == records.size())
        return {};
    return {Splice<Record>{list, head, old.size() - head - tail, records.mid(head, records.size() - head - tail)}};
}

template Step::Step(Splice<Unit>);
template Step::Step(Splice<Side>);
template Step::Step(Splice<Formation>);
template Step::Step(Splice<Feature>);
template Step::Step(Splice<Objective>);
template Step::Step(Splice<MixEntry>);
template Step::Step(Splice<ZoneHex>);
template Step::Step(Splice<Waiver>);
template Step::Step(Splice<VictoryRow>);
template Step::Step(Splice<Variant>);
template Step::Step(Splice<Label>);
template Step::Step(Splice<Marker>);
template Step::Step(Splice<Swatch>);
template Step::Step(Splice<Area>);
template Step::Step(Splice<SpecialRow>);
template Step::Step(Splice<FormationPlan>);
template Step::Step(SetValue<Map>);
template Step::Step(SetValue<RuleTables>);
template Step::Step(SetValue<UserColumns>);
template Step::Step(SetValue<CounterSet>);
template Step::Step(SetValue<PrintSettings>);
template Step::Step(SetValue<Briefing>);
template Step::Step(SetValue<Backdrop>);
template Step::Step(SetValue<QString>);
template Step::Step(SetValue<QList<StoredImport>>);
template Step::Step(SetValue<BookletPlan>);
template Step::Step(SetValue<RowId>);

template Edit replaceRecords(const Scenario &, QList<Unit> Scenario::*, const QList<Unit> &);
template Edit replaceRecords(const Scenario &, QList<Side> Scenario::*, const QList<Side> &);
template Edit replaceRecords(const Scenario &, QList<Formation> Scenario::*, const QList<Formation> &);
template Edit replaceRecords(const Scenario &, QList<Feature> Scenario::*, const QList<Feature> &);
template Edit replaceRecords(const Scenario &, QList<Objective> Scenario::*, const QList<Objective> &);
template Edit replaceRecords(const Scenario &, QList<MixEntry> Scenario::*, const QList<MixEntry> &);
template Edit replaceRecords(const Scenario &, QList<ZoneHex> Scenario::*, const QList<ZoneHex> &);
template Edit replaceRecords(const Scenario &, QList<Waiver> Scenario::*, const QList<Waiver> &);
template Edit replaceRecords(const Scenario &, QList<VictoryRow> Scenario::*, const QList<VictoryRow> &);
template Edit replaceRecords(const Scenario &, QList<Variant> Scenario::*, const QList<Variant> &);
template Edit replaceRecords(const Scenario &, QList<Label> Scenario::*, const QList<Label> &);
template Edit replaceRecords(const Scenario &, QList<Marker> Scenario::*, const QList<Marker> &);
template Edit replaceRecords(const Scenario &, QList<Swatch> Scenario::*, const QList<Swatch> &);
template Edit replaceRecords(const Scenario &, QList<Area> Scenario::*, const QList<Area> &);
template Edit replaceRecords(const Scenario &, QList<SpecialRow> Scenario::*, const QList<SpecialRow> &);

Step applyStep(Scenario &scenario, const Step &step)
{
    return std::visit([&](const auto &which) { return perform(scenario, which); }, step.kind());
}

Edit editBetween(const Scenario &from, const Scenario &to)
{
    Edit edit;
    const auto values = [&](auto... members) {
        ((from.*members == to.*members ? void() : edit.append(setValue(members, to.*members))), ...);
    };
    const auto lists = [&](auto... members) { ((edit += replaceRecords(from, members, to.*members)), ...); };
    values(&Scenario::lastRowId, &Scenario::rules, &Scenario::userColumns, &Scenario::map, &Scenario::counters,
           &Scenario::print, &Scenario::briefing, &Scenario::backdrop, &Scenario::shownVariant, &Scenario::imports,
           &Scenario::mergedWorkbooks, &Scenario::booklet);
    lists(&Scenario::sides, &Scenario::formations, &Scenario::units, &Scenario::hexsides, &Scenario::paths,
          &Scenario::objectives, &Scenario::zones, &Scenario::counterMix, &Scenario::waivers, &Scenario::victory,
          &Scenario::variants, &Scenario::labels, &Scenario::markers, &Scenario::palette, &Scenario::areas,
          &Scenario::specialRules, &Scenario::plans);
    return edit;
}

} // namespace hexmuster
