#include "games/dawn_of_battle/aids.h"

namespace hexmuster::dawn {
namespace {
QString sizeOf(const Ruleset &rules, const QString &sizeOrType)
{
    const UnitType *type = rules.type(sizeOrType);
    return type ? type->row.text("size") : sizeOrType;
}

/// Says so when an answer rests on a size that the player aid does not give.
QString assumedSizes(const Ruleset &rules, const QStringList &names)
{
    QStringList notes;
    for (const QString &name : names) {
        if (const UnitType *type = rules.type(name); type && type->row.source("size") != Source::Printed)
            notes.append(fill(Tr::tr("%1: %2 (%3)."), type->name, type->row.label("size"),
                              sourceLabel(type->row.source("size"))));
    }
    notes.removeDuplicates();
    return notes.join(' ');
}

Result<AidAnswer> resolvePassThrough(const Ruleset &rules, const AidCall &call)
{
    const QString through = sizeOf(rules, call.text("through"));
    const std::optional<SourcedRow> row = rules.table("pass-through").find(sizeOf(rules, call.text("mover")));
    if (!row || row->text(through).isEmpty())
        return Error{Tr::tr("The pass-through table has no entry for these two; a leader has no size.")};
    const QString effect = row->text(through);
    const bool pays = effect == "pay" && call.flag("pay");
    const bool disrupts = effect != "free" && !pays;
    AidAnswer answer{.aside = assumedSizes(rules, {call.text("mover"), call.text("through")}),
                     .sumLabel = Tr::tr("Extra movement points")};
    if (pays)
        answer.add(Tr::tr("Passing a friend"), rules.table("settings").setting("pass-through-cost"),
                   "pass-through");
    answer.headline = disrupts ? Tr::tr("Both are disrupted")
                      : pays   ? fill(Tr::tr("Costs %1 MP"), answer.sum())
                               : Tr::tr("Free");
    answer.instruction =
        disrupts
            ? Tr::tr(
                  "Flip both units to their disrupted sides. One that is disrupted already comes to no more harm.")
            : Tr::tr("Move through; neither unit is disrupted.");
    for (const QString size : {"light", "medium", "heavy"})
        answer.table.append({fill(Tr::tr("Through %1"), size), rules.term("pass-through", row->text(size)).name,
                             row->source(size), size == through});
    answer.facts = {{"cost", answer.sum()}, {"disrupts", disrupts}};
    return answer;
}

Result<AidAnswer> resolveWithdrawal(const Ruleset &rules, const AidCall &call)
{
    const UnitType &unit = *rules.type(call.text("unit"));
    const UnitType &enemy = *rules.type(call.text("enemy"));
    if (unit.row.cell("size").isEmpty() || enemy.row.cell("size").isEmpty())
        return Error{Tr::tr("Withdrawal compares sizes, and a leader has none.")};

    const QString yes = Tr::tr("May withdraw");
    const QString no = Tr::tr("May not withdraw");
    AidAnswer answer{.aside = assumedSizes(rules, {unit.code, enemy.code})};
    answer.table = {{Tr::tr("Not light"), no, Source::Assumed},
                    {Tr::tr("Light, from light"), no},
                    {Tr::tr("Light, from larger infantry"), yes},
                    {Tr::tr("Light cavalry, from larger cavalry"), yes},
                    {Tr::tr("Light infantry, from larger cavalry"), no}};
    const Withdrawal withdrawal = withdrawalOf(unit, enemy);
    answer.table[int(withdrawal)].applies = true;
    const bool allowed = isAllowed(withdrawal);
    answer.headline = allowed ? yes : no;
    answer.instruction =
        allowed ? Tr::tr("The unit may pull back before the combat.") : Tr::tr("The unit stays where it is.");
    if (enemy.arm == "elephant" || enemy.arm == "engine")
        answer.aside += ' ' + Tr::tr("Elephants count as cavalry, and engines as infantry (assumed).");
    answer.facts = {{"allowed", allowed}};
    return answer;
}

Result<AidAnswer> resolveElephant(const Charts &charts, const AidCall &call)
{
    AidAnswer answer{.headline = Tr::tr("Elephant effects")};
    if (const Status shown = showDieTable(charts.rules, "elephant-effects", {1, 6}, call, answer,
                                          [&](int roll) { return charts.elephants.find(roll); });
        !shown)
        return shown.error();
    const QString result = answer.facts.value("result").toString();
    const QString marker = call.text("marker");
    const QString status = call.text("status");
    if (result == "balks") {
        answer.instruction = marker == "none"     ? Tr::tr("Give the elephant a yellow activation marker.")
                             : marker == "yellow" ? Tr::tr("Turn its yellow activation marker to red.")
                                                  : Tr::tr("Its red marker stays (assumed).");

    } else if (result == "frightened" && marker != "red") {
        answer.instruction =
            marker == "none" ? Tr::tr("Give the elephant a red activation marker.")
                             : Tr::tr("Give it a red activation marker, in place of the yellow one (assumed).");
    } else if (result == "frightened") {
        answer.instruction =
            status == "good" ? Tr::tr("It has a red marker already: flip it to its disrupted side.")
                             : Tr::tr("It has a red marker and is disrupted already, so nothing more happens.");
    }
    const QStringList markers{"none", "yellow", "red"};
    const ResultBand *band = answer.roll ? charts.elephants.find(*answer.roll) : nullptr;
    const Elephant elephant = after(band ? Temper(band->result) : Temper::Steady,
                                    {Marker(markers.indexOf(marker)), status == "disrupted"});
    answer.facts.insert("marker", markers.at(int(elephant.marker)));
    answer.facts.insert("status", elephant.isDisrupted ? "disrupted" : "good");
    answer.facts.insert("panics", result == "panics");
    return answer;
}
} // namespace

Aid passThroughAid(const Ruleset &rules)
{
    const QList<AidChoice> movers = QList<AidChoice>{{"light", Tr::tr("Any light unit")},
                                                     {"medium", Tr::tr("Any medium unit")},
                                                     {"heavy", Tr::tr("Any heavy unit")}} +
                                    typeChoices(rules);
    return {"pass-through",
            Tr::tr("Pass through"),
            "pass-through",
            {needed(choiceInput("mover", Tr::tr("Moving unit"), movers)),
             needed(choiceInput("through", Tr::tr("Through"), movers)),
             flagInput("pay", Tr::tr("Pays to pass, if it may"), true)},
            [&rules](const AidCall &call) { return resolvePassThrough(rules, call); }};
}

Aid withdrawAid(const Ruleset &rules)
{
    return {"withdraw",
            Tr::tr("Withdraw"),
            "withdrawal",
            {needed(choiceInput("unit", Tr::tr("Unit"), typeChoices(rules))),
             needed(choiceInput("enemy", Tr::tr("Enemy"), typeChoices(rules)))},
            [&rules](const AidCall &call) { return resolveWithdrawal(rules, call); }};
}

Aid elephantAid(const Charts &charts)
{
    return {"elephant",
            Tr::tr("Elephant"),
            "elephants",
            {choiceInput("marker", Tr::tr("Marker"),
                         {{"none", Tr::tr("None")}, {"yellow", Tr::tr("Yellow")}, {"red", Tr::tr("Red")}}),
             statusInput(charts.rules, "status", Tr::tr("Status")), needed(rollInput({1, 6}))},
            [&charts](const AidCall &call) { return resolveElephant(charts, call); }};
}
} // namespace hexmuster::dawn
