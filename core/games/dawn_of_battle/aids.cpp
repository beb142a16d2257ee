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

Result<AidAnswer> resolveWithdrawal(const BoundCharts &charts, const AidCall &call)
{
    const Ruleset &rules = charts.rules;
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
    const Withdrawal withdrawal = withdrawalOf(charts.types[idOf(unit)], charts.types[idOf(enemy)]);
    answer.table[int(withdrawal)].applies = true;
    const bool may = isAllowed(withdrawal);
    answer.headline = may ? yes : no;
    answer.instruction =
        may ? Tr::tr("The unit may pull back before the combat.") : Tr::tr("The unit stays where it is.");
    if (enemy.arm == "elephant" || enemy.arm == "engine")
        answer.aside += ' ' + Tr::tr("Elephants count as cavalry, and engines as infantry (assumed).");
    answer.facts = {{"allowed", may}};
    return answer;
}

Result<AidAnswer> resolveElephant(const BoundCharts &charts, const AidCall &call)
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
    if (result == "panics")
        answer.next = {Tr::tr("Roll Its Direction"), "panic"};
    return answer;
}

Result<AidAnswer> resolvePanic(const Ruleset &rules, const AidCall &call)
{
    AidAnswer answer{.headline = Tr::tr("Which way does it run?"),
                     .instruction = Tr::tr("Roll the die."),
                     .aside = Tr::tr("The compass is taken to run clockwise from the top of the map (assumed).")};
    for (int face = 1; face <= 6; ++face) {
        const QString way = fill(Tr::tr("%1 o'clock"), face == 1 ? 12 : 2 * (face - 1));
        answer.table.append({asText(face), way, Source::Assumed, call.number("roll") == face});
    }
    if (!call.has("roll"))
        return answer;
    const int roll = answer.roll.emplace(call.number("roll"));
    answer.headline = fill("%1: %2", roll, answer.table.at(roll - 1).what);
    answer.instruction =
        Tr::tr("Turn the elephant that way, and move it one hex. It attacks any unit there, friend or foe.");
    answer.facts = {{"direction", roll}};
    const auto elephant = std::ranges::find(rules.types(), "elephant", &UnitType::arm);
    answer.next = {Tr::tr("Melee with the Unit There"),
                   "melee",
                   {{"attacker", elephant == rules.types().end() ? QString() : elephant->code}}};
    return answer;
}

/// For an aid whose first two inputs are types.
Aid ofTwoTypes(Aid aid, Parties parties)
{
    aid.parties = parties;
    aid.readUnits = [first = aid.inputs.at(0).key, second = aid.inputs.at(1).key](const Lineup &lineup) {
        AidValues values{{first, lineup.first.first()->type}};
        if (!lineup.second.isEmpty())
            values.insert(second, lineup.second.first()->type);
        return values;
    };
    return aid;
}
} // namespace

Aid passThroughAid(const Ruleset &rules)
{
    const QList<AidChoice> movers = QList<AidChoice>{{"light", Tr::tr("Any light unit")},
                                                     {"medium", Tr::tr("Any medium unit")},
                                                     {"heavy", Tr::tr("Any heavy unit")}} +
                                    typeChoices(rules);
    return ofTwoTypes({"pass-through",
                       Tr::tr("Pass through"),
                       "pass-through",
                       {needed(choiceInput("mover", Tr::tr("Moving unit"), movers)),
                        needed(choiceInput("through", Tr::tr("Through"), movers)),
                        flagInput("pay", Tr::tr("Pays to pass, if it may"), true)},
                       [&rules](const AidCall &call) { return resolvePassThrough(rules, call); }},
                      Parties::Friends);
}

Aid withdrawAid(const BoundCharts &charts)
{
    const Ruleset &rules = charts.rules;
    return ofTwoTypes({"withdraw",
                       Tr::tr("Withdraw"),
                       "withdrawal",
                       {needed(choiceInput("unit", Tr::tr("Unit"), typeChoices(rules))),
                        needed(choiceInput("enemy", Tr::tr("Enemy"), typeChoices(rules)))},
                       [&charts](const AidCall &call) { return resolveWithdrawal(charts, call); }},
                      Parties::Duel);
}

Aid elephantAid(const BoundCharts &charts)
{
    Aid aid{"elephant",
            Tr::tr("Elephant"),
            "elephants",
            {choiceInput("marker", Tr::tr("Marker"),
                         {{"none", Tr::tr("None")}, {"yellow", Tr::tr("Yellow")}, {"red", Tr::tr("Red")}}),
             statusInput(charts.rules, "status", Tr::tr("Status")), needed(rollInput({1, 6}))},
            [&charts](const AidCall &call) { return resolveElephant(charts, call); }};
    aid.parties = Parties::One;
    aid.readUnits = [&charts](const Lineup &lineup) {
        return AidValues{{"status", charts.rules.status(*lineup.first.first()).id}};
    };
    aid.changeOf = [](const AidValues &, const AidAnswer &answer, const Lineup &, const Unit &) {
        return UnitChange{answer.facts.value("status").toString(),
                          answer.next,
                          {{"marker", answer.facts.value("marker").toString()}}};
    };
    return aid;
}

Aid panicAid(const Ruleset &rules)
{
    Aid aid{"panic",
            Tr::tr("Elephant panic"),
            "elephants",
            {needed(rollInput({1, 6}))},
            [&rules](const AidCall &call) { return resolvePanic(rules, call); }};
    aid.parties = Parties::One;
    aid.readUnits = [](const Lineup &) { return AidValues(); };
    aid.changeOf = [](const AidValues &, const AidAnswer &answer, const Lineup &, const Unit &) {
        return UnitChange{{}, answer.next};
    };
    aid.isSequel = true;
    return aid;
}
QList<Reply> valueReplies(const Ruleset &rules, const Inquiry &question)
{
    const QString key = question.has("move")       ? "movement"
                        : question.has("range")    ? "missile_range"
                        : question.has("strength") ? "strength"
                                                   : QString();
    if (question.units.size() != 1 || !question.terrain.isEmpty() || key.isEmpty())
        return {};
    QStringList values;
    for (const UnitType *type : question.units.first().mid(0, 12)) {
        if (!type->row.cell(key).isEmpty())
            values.append(fill("%1 %2%3", type->name, type->row.text(key), sourceMark(type->row.source(key))));
    }
    const QString title = rules.valueColumns().at(indexOfColumn(rules.valueColumns(), key)).title;

    return {{title,
             fill(Tr::tr("%1: %2"), title, values.isEmpty() ? Tr::tr("none") : values.join(", ")) + '.',
             "unit-types",
             {"move", "range", "strength", "fire", "maximum", "hex", "number", "unit"},
             {},
             question.units.first().first()->code}};
}

} // namespace hexmuster::dawn
