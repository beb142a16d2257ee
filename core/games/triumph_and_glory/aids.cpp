#include "games/triumph_and_glory/aids.h"

namespace hexmuster::triumph {
namespace {
Result<AidAnswer> resolveCohesion(const BoundCharts &charts, const AidCall &call)
{
    const CohesionCheck check{call.number("extra")};
    const int cohesion = call.number("cohesion");
    const qint64 faces = charts.die.highest - charts.die.lowest + 1;
    if (faces < 1)
        return Error{Tr::tr("The die has no faces. Mend the settings table."), ErrorKind::BrokenTable};
    const qint64 fails = failures(charts, check, cohesion);
    AidAnswer answer{.headline = fill(Tr::tr("Passes on a roll of %1 or less"), cohesion - call.number("extra")),
                     .instruction = Tr::tr("Roll the die."),
                     .sumLabel = Tr::tr("Modifier")};
    answer.add(Tr::tr("Other modifier"), {call.number("extra"), Source::Edited}, "cohesion", "extra");
    answer.odds = {{"pass", Tr::tr("Passes"), faces - fails, faces}, {"fail", Tr::tr("Fails"), fails, faces}};
    answer.table = {{fill(Tr::tr("%1 or less"), cohesion), Tr::tr("Passes")},
                    {fill(Tr::tr("%1 or more"), cohesion + 1), Tr::tr("Fails")}};
    if (!call.has("roll"))
        return answer;

    answer.roll = call.number("roll");
    const int total = *answer.roll + answer.sum();
    const int row = check.fails(cohesion, *answer.roll) ? 1 : 0;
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

qint64 failures(const BoundCharts &charts, const std::optional<CohesionCheck> &check, int cohesion)
{
    qint64 faces = 0;
    for (int roll = charts.die.lowest; check && roll <= charts.die.highest; ++roll)
        faces += check->fails(cohesion, roll) ? 1 : 0;
    return faces;
}

AidLink checkLink(const QString &label, const CohesionCheck &check, const QString &cohesion)
{
    return {label,
            "cohesion",
            {{"cohesion", cohesion},
             {"extra", asText(check.modifier)},
             {"failure", QStringList{"disorder", "retreat", "rout"}.at(int(check.failure))}}};
}

Result<Order> orderIn(const Ruleset &rules, const AidCall &call, const QString &key)
{
    const Order order = orderOf(rules, call.text(key));
    if (call.flag("square") && order != Order::Good && order != Order::Square)
        return againstRules(Tr::tr("Only infantry in good order forms square."));
    return call.flag("square") ? Order::Square : order;
}

UnitChange changeFrom(const BoundCharts &charts, const Effect &effect, const Unit &unit)
{
    const Special special = specialOf(charts.rules.type(unit.type));
    const bool isFlipped = isDisorderedOrRouted(effect.order);
    if (effect.isEliminated || (effect.order == Order::Routed && armOf(charts.rules, unit) == Arm::Artillery) ||
        (isFlipped && special == Special::Militia))
        return {eliminatedStatus};
    // On cardboard, "routed" stands for the withdrawn box.
    if (isFlipped && special == Special::Cossack)
        return {charts.rules.statuses().at(int(Order::Routed)).id};
    Unit after = unit;
    after.status = charts.rules.statuses().at(int(effect.order)).id;
    UnitChange change{after.status};
    if (const std::optional<CohesionCheck> &check = effect.check)
        change.next =
            checkLink(Tr::tr("Check Cohesion"), *check, asText(charts.rules.currentValue(after, "cohesion")));
    return change;
}

QList<Reply> oddsReplies(const BoundCharts &charts, const Inquiry &question)
{
    if (question.numbers.size() != 2 || question.numbers.first() < 1 || question.numbers.last() < 1)
        return {};
    const Shock shock{question.numbers.first(), question.numbers.last()};
    const Charts::Odds *odds = resolve(charts, shock, 0).odds;
    if (!odds)
        return {};
    const QString modifier = signedText(odds->modifier.value) + sourceMark(odds->modifier.source);
    QString text = fill(Tr::tr("%1 against %2 counts as %3-%4, so the modifier in a shock is %5."), shock.attack,
                        shock.defense, odds->attack, odds->defense, modifier);
    AidLink link{{}, "shock", {{"attack", asText(shock.attack)}, {"defense", asText(shock.defense)}}};
    if (!question.terrain.isEmpty()) {
        Terrains terrain;
        QStringList names;
        for (const Terrain *named : question.terrain) {
            terrain.append(named->id());
            names.append(readable(named->key()));
        }
        link.values.insert("terrain", terrainValue(charts.rules, terrain));
        AidValues values = link.values;
        // Equal cohesions add nothing.
        values.insert({{"attack-cohesion", "5"}, {"defense-cohesion", "5"}});
        const Result<AidAnswer> answer = shockAid(charts).resolve(values);
        text += ' ' + (answer ? fill(Tr::tr("With the terrain (%1) it is %2."), names.join(", "),
                                     signedText(answer->sum()))
                              : answer.error().message);
    }
    return {{fill(Tr::tr("Odds: %1 to %2 is %3-%4"), shock.attack, shock.defense, odds->attack, odds->defense),
             text, "odds", attackNotions() + QStringList{"round", "unit"}, link}};
}

AidInput extraInput()
{
    return numberInput("extra", Tr::tr("Other modifier"), {-99, 99}, "0");
}

Term termFor(const QString &table, const QString &word)
{
    static const QMap<QString, Term> terms{
        {"artillery/strength", {Tr::tr("Fire strength")}},
        {"artillery/extra", {Tr::tr("Other modifier")}},
        {"shock/cohesion", {Tr::tr("Cohesion difference")}},
        {"shock/extra", {Tr::tr("Other modifier")}},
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
        {"artillery-modifiers/point-blank",
         {Tr::tr("Point blank"), Tr::tr("Not against guns that are alone in their hex.")}},
        {"artillery-modifiers/long-range", {Tr::tr("Long range"), Tr::tr("For each hex past effective range.")}},
        {"shock-results/attacker-repulsed",
         {Tr::tr("Attacker repulsed"), Tr::tr("Flip the attackers to disordered; each checks cohesion, and "
                                              "retreats a hex if it fails. The defender "
                                              "may advance into an emptied hex, and make a Counter-Shock.")}},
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
        {"shock-modifiers/pursuit", {Tr::tr("Pursuit"), Tr::tr("For each so far, this one included.")}},
        {"artillery-results/retreat",
         {Tr::tr("Disorder and retreat"), Tr::tr("Flip each unit in the hex to its disordered side; it retreats a "
                                                 "hex, unless the terrain holds it.")}},
        {"settings/die-low", {Tr::tr("Lowest face of the die")}},
        {"settings/die-high", {Tr::tr("Highest face of the die")}},
        {"settings/stack-units", {Tr::tr("Combat units in a hex")}},
        {"settings/stack-mixed-formations", {Tr::tr("Troop units of different formations in a hex")}},
        {"settings/stack-batteries", {Tr::tr("Batteries in a hex with no troops")}},
        {"settings/stack-battery-strength", {Tr::tr("Strength of the batteries in a hex")}},
        {"settings/stack-batteries-with-troops", {Tr::tr("Batteries in a hex with troops")}},
        {"settings/cancel-charge-bonus", {Tr::tr("A square or a counter-charge cancels the charge bonus")}},
        {"settings/massed-target-counts-artillery", {Tr::tr("Guns count towards a massed target")}},
        {"settings/stack-by-brigade", {Tr::tr("Troops stack by brigade")}},
        {"settings/fire-retreats", {Tr::tr("The best fire result is disorder and a retreat")}},
        {"settings/keep-clear-of-entries", {Tr::tr("The enemy keeps clear of entry hexes")}},
        {"settings/combined-chit", {Tr::tr("Uses of the combined chit")}},
        {"settings/simple-sequence",
         {Tr::tr("Each side acts with all its units in turn, without chits or orders")}},
        {"settings/barrage-chit", {Tr::tr("A side may buy a barrage chit for an orders point")}},
        {"settings/first-initiative", {Tr::tr("The first player has the initiative on turn 1")}},
        {"shock-modifiers/square", {Tr::tr("Charging a square")}},
    };
    return terms.value(table + '/' + word, {readable(word)});
}

Aid cohesionAid(const BoundCharts &charts)
{
    Aid aid{
        "cohesion",
        Tr::tr("Cohesion check"),
        "cohesion",
        {needed(numberInput("cohesion", Tr::tr("Cohesion"), {0, 9}, "5")), extraInput(),
         choiceInput("failure", Tr::tr("A failure means"),
                     {{"disorder", Tr::tr("Disorder")}, {"retreat", Tr::tr("Retreat")}, {"rout", Tr::tr("Rout")}}),
         rollInput(charts.die)},
        [&charts](const AidCall &call) { return resolveCohesion(charts, call); }};
    aid.parties = Parties::One;
    aid.readUnits = [&charts](const Lineup &lineup) {
        return AidValues{{"cohesion", asText(charts.rules.currentValue(*lineup.first.first(), "cohesion"))}};
    };
    aid.changeOf = [&charts](const AidValues &values, const AidAnswer &answer, const Lineup &, const Unit &unit) {
        if (answer.facts.value("result") != "fail" || values.value("failure") == "retreat")
            return UnitChange();
        return changeFrom(charts, effectOn(charts, FireResult::Disorder, orderOf(charts.rules, unit.status), {}),
                          unit);
    };
    aid.describe = [](AidChart &chart) {
        chart.addSteps({"extra"}, {"extra"});
        chart.setResults({-1, 10}, "extra", {"cohesion", "failure"});
    };
    return aid;
}
} // namespace hexmuster::triumph
