#include "games/triumph_and_glory/aids.h"

namespace hexmuster::triumph {
namespace {
Result<AidAnswer> resolveCohesion(const Ruleset &rules, const AidCall &call)
{
    const Range die = dieOf(rules);
    const int cohesion = call.number("cohesion");
    const qint64 faces = die.highest - die.lowest + 1;
    if (faces < 1)
        return Error{Tr::tr("The die has no faces. Mend the settings table.")};
    const qint64 fails = failures(rules, cohesion, call.number("extra"));
    AidAnswer answer{.headline = fill(Tr::tr("Passes on a roll of %1 or less"), cohesion - call.number("extra")),
                     .instruction = Tr::tr("Roll the die."),
                     .sumLabel = Tr::tr("Modifier")};
    answer.add(Tr::tr("Other modifier"), {call.number("extra"), Source::Edited}, "cohesion");
    answer.odds = {{"pass", Tr::tr("Passes"), faces - fails, faces}, {"fail", Tr::tr("Fails"), fails, faces}};
    answer.table = {{fill(Tr::tr("%1 or less"), cohesion), Tr::tr("Passes")},
                    {fill(Tr::tr("%1 or more"), cohesion + 1), Tr::tr("Fails")}};
    if (!call.has("roll"))
        return answer;

    answer.roll = call.number("roll");
    const int total = *answer.roll + answer.sum();
    const int row = total > cohesion ? 1 : 0;
    answer.table[row].applies = true;
    answer.headline = fill("%1: %2", total, answer.odds.at(row).label);
    const QMap<QString, QString> onFailure{{"disorder", Tr::tr("Flip the unit to its disordered side.")},
                                           {"retreat", Tr::tr("The unit retreats one hex.")},
                                           {"rout", Tr::tr("This is its second disorder, so the unit routs.")}};
    answer.instruction =
        row == 0 ? Tr::tr("The unit holds; leave it as it is.") : onFailure.value(call.text("failure"));
    answer.facts = {{"total", total}, {"result", answer.odds.at(row).id}};
    return answer;
}
} // namespace

Range dieOf(const Ruleset &rules)
{
    const RuleTable &settings = rules.table("settings");
    return {qBound(-360, settings.setting("die-low").value, 360),
            qBound(-360, settings.setting("die-high").value, 360)};
}

qint64 failures(const Ruleset &rules, int cohesion, int modifier)
{
    const Range die = dieOf(rules);
    return qMax(0, die.highest - qMax(die.lowest - 1, cohesion - modifier));
}

AidStep terrainStep(const QList<RuleRow> &rows, const QString &column)
{
    if (rows.isEmpty())
        return {};
    const auto [lowest, highest] =
        std::ranges::minmax(rows, {}, [&](const RuleRow &row) { return row.value(column).value; });
    const RuleRow &counts = lowest.value(column).value < 0 ? lowest : highest;
    return {readable(counts.text("terrain")), counts.value(column), "terrain"};
}

Result<QString> statusIn(const AidCall &call, const QString &key)
{
    if (!call.flag("square"))
        return call.text(key);
    if (call.text(key) != "good" && call.text(key) != "square")
        return Error{Tr::tr("Only infantry in good order forms square.")};
    return QString("square");
}

AidInput statusInput(const Ruleset &rules, const QString &key, const QString &label)
{
    QList<AidChoice> choices;
    for (const UnitStatus &status : rules.statuses())
        choices.append({status.id, status.label});
    return choiceInput(key, label, choices);
}

AidInput extraInput()
{
    return numberInput("extra", Tr::tr("Other modifier"), {-99, 99}, "0");
}

void addModifier(const Ruleset &rules, AidAnswer &answer, const QString &table, const QString &id, int times)
{
    const RuleValue each = rules.table(table).modifier(id);
    const QString name = termFor(table, id).name;
    answer.add(times > 1 ? fill("%1 × %2", name, times) : name, {each.value * qMax(0, times), each.source},
               table.section('-', 0, 0));
}

Term termFor(const QString &table, const QString &word)
{
    static const QMap<QString, Term> terms{
        {"artillery-results/none", {Tr::tr("No effect"), Tr::tr("Nothing happens.")}},
        {"artillery-results/check",
         {Tr::tr("Cohesion check"),
          Tr::tr("Each unit in the hex checks cohesion, and is disordered if it fails.")}},
        {"artillery-results/disorder",
         {Tr::tr("Disorder"), Tr::tr("Flip each unit in the hex to its disordered side.")}},
        {"artillery-results/rout", {Tr::tr("Rout"), Tr::tr("Each unit in the hex routs.")}},
        {"artillery-modifiers/square", {Tr::tr("Target in square")}},
        {"artillery-modifiers/stacked",
         {Tr::tr("Stacked batteries"), Tr::tr("Two fire as one, with the higher strength.")}},
        {"artillery-modifiers/barrage", {Tr::tr("Barrage"), Tr::tr("For each firing unit after the first.")}},
        {"artillery-modifiers/massed-target",
         {Tr::tr("Massed target"), Tr::tr("For each unit in the hex after the first.")}},
        {"artillery-modifiers/point-blank", {Tr::tr("Point blank"), Tr::tr("Not against artillery.")}},
        {"artillery-modifiers/long-range", {Tr::tr("Long range"), Tr::tr("For each hex past effective range.")}},
        {"shock-results/attacker-repulsed",
         {Tr::tr("Attacker repulsed"),
          Tr::tr("Flip the attackers to disordered; each checks cohesion. One that fails retreats a hex, and the "
                 "defender may then follow up with a Counter-Shock.")}},
        {"shock-results/attacker-disordered",
         {Tr::tr("Attacker disordered"),
          Tr::tr("Flip the attackers to disordered; each checks cohesion, and retreats a hex if it fails.")}},
        {"shock-results/defender-disordered",
         {Tr::tr("Defender disordered"),
          Tr::tr("Flip the defenders to disordered; each checks cohesion, and retreats a hex if it fails.")}},
        {"shock-results/defender-retreats",
         {Tr::tr("Defender retreats"), Tr::tr("Flip the defenders to disordered; they must retreat. Infantry may "
                                              "then make a Breakthrough Shock, and charging cavalry a Pursuit.")}},
        {"shock-modifiers/routed", {Tr::tr("Defender is routed")}},
        {"shock-modifiers/rear", {Tr::tr("From the rear"), Tr::tr("Through a rear hexside.")}},
        {"shock-modifiers/enveloped",
         {Tr::tr("Front and rear"),
          Tr::tr("A front and a rear hex are each in an enemy's front. In place of the rear modifier.")}},
        {"shock-modifiers/heavy-charge", {Tr::tr("Heavy cavalry charge"), Tr::tr("Of a mix, the better counts.")}},
        {"shock-modifiers/light-charge", {Tr::tr("Light cavalry charge")}},
        {"shock-modifiers/counter-charge", {Tr::tr("Counter-charge"), Tr::tr("By heavy cavalry against light.")}},
        {"shock-modifiers/square", {Tr::tr("Charging a square")}},
    };
    return terms.value(table + '/' + word, {readable(word)});
}

Aid cohesionAid(const Ruleset &rules)
{
    return {
        "cohesion",
        Tr::tr("Cohesion check"),
        "cohesion",
        {needed(numberInput("cohesion", Tr::tr("Cohesion"), {0, 9}, "5")), extraInput(),
         choiceInput("failure", Tr::tr("A failure means"),
                     {{"disorder", Tr::tr("Disorder")}, {"retreat", Tr::tr("Retreat")}, {"rout", Tr::tr("Rout")}}),
         rollInput(dieOf(rules))},
        [&rules](const AidCall &call) { return resolveCohesion(rules, call); }};
}
} // namespace hexmuster::triumph
