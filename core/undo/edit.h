#pragma once
#include "model/scenario.h"

#include <memory>
#include <variant>

namespace hexmuster {
/// Replaces `removed` records from `at` on with `inserted`: an insertion, a removal or a change.
template <class Record>
struct Splice {
    QList<Record> Scenario::*list = nullptr;
    qsizetype at = 0;
    qsizetype removed = 0;
    QList<Record> inserted;
};

template <class Value>
struct SetValue {
    Value Scenario::*member = nullptr;
    Value value;
};

struct PatchHexes {
    QList<std::pair<Hex, Ground>> hexes;
};

using StepKind =
    std::variant<Splice<Unit>, Splice<Side>, Splice<Formation>, Splice<Feature>, Splice<Objective>,
                 Splice<MixEntry>, SetValue<Map>, SetValue<RuleTables>, SetValue<UserColumns>,
                 SetValue<CounterSet>, SetValue<PrintSettings>, PatchHexes, Splice<ZoneHex>, Splice<Waiver>,
                 SetValue<Briefing>, SetValue<Backdrop>, Splice<VictoryRow>, Splice<Variant>, SetValue<QString>,
                 SetValue<QList<StoredImport>>, Splice<Label>, Splice<Marker>, Splice<Swatch>,
                 SetValue<BookletPlan>, SetValue<RowId>, Splice<Area>, Splice<SpecialRow>, Splice<FormationPlan>>;

/// Holds one of them. Its constructors are compiled once, in edit.cpp, since the variant is slow to compile.
class Step {
public:
    template <class Record>
    Step(Splice<Record> splice);
    template <class Value>
    Step(SetValue<Value> value);
    Step(PatchHexes patch);

    const StepKind &kind() const { return *mKind; }

private:
    std::shared_ptr<const StepKind> mKind;
};

/// The one way to change a scenario: steps that are applied in order, and undone together.
using Edit = QList<Step>;

/// Returns its inverse. The rows that it adds get their ids.
Step applyStep(Scenario &scenario, const Step &step);
/// The edit that turns one scenario into another of the same game; empty if they are equal.
Edit editBetween(const Scenario &from, const Scenario &to);

template <class Value>
Step setValue(Value Scenario::*member, std::type_identity_t<Value> value)
{
    return SetValue<Value>{member, std::move(value)};
}

template <class Record>
Step replaceRecord(QList<Record> Scenario::*list, qsizetype row, const Record &record)
{
    return Splice<Record>{list, row, 1, {record}};
}

template <class Record>
Step appendRecords(const Scenario &scenario, QList<Record> Scenario::*list,
                   const std::type_identity_t<QList<Record>> &records)
{
    return Splice<Record>{list, (scenario.*list).size(), 0, records};
}

/// One step that turns the scenario's list into `records` and leaves their common ends alone; none if they are
/// equal.
template <class Record>
Edit replaceRecords(const Scenario &scenario, QList<Record> Scenario::*list, const QList<Record> &records);
} // namespace hexmuster
