#include "compile/battlefield.h"
#include "games/triumph_and_glory/aids.h"

namespace hexmuster::triumph {
namespace {

Error explain(const BoundCharts &charts, const Outcome &outcome, const UnitType *attacker,
              const UnitType *defender)
{
    switch (outcome.bar) {
    case Bar::CannotAttack:
        return againstRules(fill(Tr::tr("%1 cannot attack."), attacker->name));
    case Bar::CannotDefend:
        return againstRules(fill(Tr::tr("%1 has no strength to defend with."), defender->name));
    case Bar::CannotCharge:
        return againstRules(Tr::tr("Only cavalry can charge."));
    case Bar::CannotCounterCharge:
        return againstRules(Tr::tr("Only cavalry can counter-charge."));
    case Bar::CannotFormSquare:
        return againstRules(Tr::tr("Only infantry in good order forms square."));
    case Bar::TerrainBarsShock:
        return againstRules(fill(Tr::tr("Shock is prohibited by %1."),
                                 charts.rules.terrain(outcome.barredBy).row.label("terrain")));
    case Bar::TerrainBarsCharge:
        return againstRules(fill(Tr::tr("A charge is prohibited by %1."),
                                 charts.rules.terrain(outcome.barredBy).row.label("terrain")));
    case Bar::ChargeCostsTooMuch:
        return againstRules(fill(Tr::tr("A charge across that hexside needs the costs to add up to %1 or less."),
                                 charts.chargeCostLimit));
    default:
        return {Tr::tr("The odds table has no rows. Mend that table."), ErrorKind::BrokenTable};
    }
}

QString successLabel()
{
    return Tr::tr("Shock: the chance that the defender loses");
}

void followThrough(const BoundCharts &charts, const Shock &shock, const AidCall &call, AidAnswer &answer)
{
    const int attackerBack = call.number("attack-back-cohesion", shock.attackCohesion);
    const int defenderBack = call.number("defense-back-cohesion", shock.defenseCohesion);
    const auto back = [&](const QString &role) {
        return call.text(call.has(role + "-back-cohesion") ? role + "-back-cohesion" : role + "-cohesion");
    };
    const qint64 faces = answer.odds.first().outOf;
    Chance lost{"attacker_disordered", Tr::tr("Attacker is disordered"), 0, faces * faces};
    Chance repulsed{"attacker_retreats", Tr::tr("Attacker retreats"), 0, lost.outOf};
    Chance disordered{"defender_disordered", Tr::tr("Defender is disordered"), 0, lost.outOf};
    Chance retreats{"defender_retreats", Tr::tr("Defender retreats"), 0, lost.outOf};
    Chance routs{"defender_routs", Tr::tr("Defender routs"), 0, lost.outOf};
    for (int roll = charts.die.lowest; roll <= charts.die.highest; ++roll) {
        const Outcome outcome = resolve(charts, shock, roll);
        const Effect &defender = outcome.defender;
        Chance &happens = !defender.isDisordered ? lost : defender.order == Order::Routed ? routs : disordered;
        happens.ways += faces;
        repulsed.ways += failures(charts, outcome.attacker.check, attackerBack);
        retreats.ways += defender.retreats ? faces : failures(charts, defender.check, defenderBack);
        if (roll != answer.roll)
            continue;
        if (outcome.attacker.check)
            answer.next = checkLink(Tr::tr("Check Attacker's Cohesion"), *outcome.attacker.check, back("attack"));
        else if (defender.check)
            answer.next = checkLink(Tr::tr("Check Defender's Cohesion"), *defender.check, back("defense"));
        else if (defender.order == Order::Routed)
            answer.instruction =
                Tr::tr("The defender was disordered already, so it routs, and makes a rout move in place of any "
                       "retreat.") +
                (answer.facts["result"] == "defender-retreats"
                     ? ' ' + Tr::tr("Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.")
                     : QString());
    }
    answer.outlook = outlookOf({{}, successLabel(), lost.outOf - lost.ways, lost.outOf});
    if (shock.charge != Weight::None)
        lost.label = Tr::tr("Attacker loses");
    if (shock.charge != Weight::None || shock.counterCharge != Weight::None)
        answer.aside +=
            ' ' + Tr::tr("Cavalry that charged or counter-charged ends disordered, whatever the result (9.84).");
    for (const QString party : {"attacker-type", "defender-type"}) {
        if (const Special special = specialOf(charts.rules.type(call.text(party)));
            special == Special::Militia || special == Special::Cossack)
            answer.aside +=
                ' ' + (special == Special::Militia ? Tr::tr("Militia that are disordered are removed.")
                                                   : Tr::tr("Cossacks that are disordered are withdrawn."));
    }
    answer.consequences = {lost, repulsed, disordered, retreats, routs};
    if (routs.ways > 0)
        relabel(charts.rules, "shock-results", {"defender-disordered", "defender-retreats"}, routs.label, answer);
    if (shock.order != Order::Disordered && shock.order != Order::Routed &&
        (!call.has("attack-back-cohesion") || !call.has("defense-back-cohesion")))
        answer.aside += ' ' + Tr::tr("The check after a shock is made on the counter's back. Where that cohesion "
                                     "is not given, the front's stands in.");
}

/// An open flank in a hex whose terrain is not given is one in clear ground.
Terrains groundIn(const BoundCharts &charts, const AidCall &call)
{
    Terrains terrain = terrainIn(charts.rules, call);
    const auto isHex = [&](TerrainId each) { return charts.ground[each].kind == TerrainKind::Hex; };
    if (!call.flag("open-flank") || anyOf(terrain, isHex))
        return terrain;
    for (const Terrain *ground : charts.rules.terrains(TerrainKind::Hex)) {
        if (charts.ground[ground->id()].needsOpenFlank) {
            terrain.append(ground->id());
            break;
        }
    }
    return terrain;
}

/// [6.11] Those who hold a village are nearly always infantry, which has no rear there.
void assumeInfantry(const BoundCharts &charts, AidValues &values)
{
    const AidCall call{values};
    const bool isInStronghold =
        anyOf(terrainIn(charts.rules, call), [&](TerrainId each) { return charts.ground[each].isAllFront; });
    if (!isInStronghold || !call.text("defender-type").isEmpty() ||
        weightOf(call.text("counter-charge")) != Weight::None)
        return;
    const QList<UnitType> &types = charts.rules.types();
    const auto infantry =
        std::ranges::find_if(types, [](const UnitType &type) { return armOf(&type) == Arm::Infantry; });
    if (infantry != types.end())
        values.insert("defender-type", infantry->code);
}

Result<Shock> shockIn(const BoundCharts &charts, const AidCall &call)
{
    const Ruleset &rules = charts.rules;
    const Result<Order> order = orderIn(rules, call, "defender-status");
    if (!order)
        return order.error();
    const UnitType *attacker = rules.type(call.text("attacker-type"));
    const UnitType *defender = rules.type(call.text("defender-type"));
    return Shock{call.number("attack"),
                 call.number("defense"),
                 call.number("attack-cohesion"),
                 call.number("defense-cohesion"),
                 armOf(attacker),
                 armOf(defender),
                 attacker ? weightOf(attacker->row.text("weight")) : Weight::None,
                 weightOf(call.text("charge")),
                 weightOf(call.text("counter-charge")),
                 *order,
                 From(QStringList{"front", "rear", "enveloped"}.indexOf(call.text("direction"))),
                 call.flag("open-flank"),
                 groundIn(charts, call),
                 call.number("extra"),
                 call.number("pursuit")};
}

/// All that comes before the die.
Result<AidAnswer> sumUpShock(const BoundCharts &charts, const AidCall &call)
{
    const Ruleset &rules = charts.rules;
    const Result<Shock> shock = shockIn(charts, call);
    if (!shock)
        return shock.error();
    if (specialOf(rules.type(call.text("attacker-type"))) == Special::Militia)
        return againstRules(inWords(militiaCannotAttack));
    const Outcome outcome = resolve(charts, *shock, 0);
    if (outcome.bar != Bar::None)
        return explain(charts, outcome, rules.type(call.text("attacker-type")),
                       rules.type(call.text("defender-type")));
    if (outcome.defender.isEliminated)
        return AidAnswer{.headline = Tr::tr("Eliminated"),
                         .instruction = Tr::tr(
                             "Artillery that is attacked alone is eliminated (rulebook): take it off the map."),
                         .odds = {{"defender-eliminated", Tr::tr("Eliminated"), 1, 1}},
                         .outlook = outlookOf({{}, successLabel(), 1, 1}),
                         .facts = {{"result", "defender-eliminated"}}};

    const QString ratio = fill("%1-%2", outcome.odds->attack, outcome.odds->defense);
    const int sum = outcome.modifiers.total;
    AidAnswer answer{.headline = fill(Tr::tr("%1 · die %2"), ratio, (sum == 0 ? "+" : "") + signedText(sum)),
                     .steps = stepsOf(rules, outcome.modifiers),
                     .sumLabel = Tr::tr("Modifier"),
                     .facts = {{"ratio", ratio}, {"modifier", sum}}};
    answer.steps.first().label = fill(Tr::tr("Odds %1"), ratio);
    if (shock->from != From::Front && outcome.isAllFront)
        answer.aside = shock->order == Order::Square
                           ? Tr::tr("This defender is all front, so it has no rear to attack.")
                           : Tr::tr("Infantry is all front here, so it has no rear to attack. For cavalry, set "
                                    "the defender's type.");
    return answer;
}

Result<AidAnswer> presentShock(const BoundCharts &charts, const AidCall &call)
{
    Result<AidAnswer> answer = sumUpShock(charts, call);
    if (!answer || answer->steps.isEmpty())
        return answer;
    const Shock shock = *shockIn(charts, call);
    if (const Status shown = showDieTable(charts.rules, "shock-results", charts.die, call, *answer,
                                          [&](int roll) { return resolve(charts, shock, roll).band; });
        !shown)
        return shown.error();
    followThrough(charts, shock, call, *answer);
    return answer;
}

UnitChange changeInShock(const BoundCharts &charts, const AidCall &call, const Lineup &lineup, const Unit &unit)
{
    const Result<Shock> shock = shockIn(charts, call);
    const Outcome outcome = resolve(charts, *shock, call.number("roll"));
    // Chargers that must pursue are disordered only after that (9.84, 9.87).
    const bool isAttacker = lineup.first.contains(&unit);
    const bool pursues = isAttacker && outcome.defender.retreats && outcome.defender.order != Order::Routed;
    const bool isBlown = (isAttacker ? shock->charge : shock->counterCharge) != Weight::None && !pursues &&
                         armOf(charts.rules, unit) == Arm::Cavalry;
    const UnitChange unharmed = isBlown ? changeFrom(charts, {.order = Order::Disordered}, unit) : UnitChange();
    if (isAttacker)
        return outcome.attacker.isDisordered ? changeFrom(charts, outcome.attacker, unit) : unharmed;
    if (!outcome.defender.isDisordered)
        return outcome.defender.isEliminated ? UnitChange{eliminatedStatus} : unharmed;
    return changeFrom(
        charts,
        effectOn(charts, ShockResult(outcome.band->result), orderOf(charts.rules, unit.status), shock->terrain),
        unit);
}

/// The cohesion on the back of a counter that the player has not read: the front's, less what its type loses.
AidInput backInput(const Ruleset &rules, const QString &role, const QString &party, const QString &label)
{
    AidInput input = numberInput(role + "-back-cohesion", label, {0, 9});
    input.suggest = [&rules, role, party](const AidValues &values) {
        const UnitType *type = rules.type(values.value(party + "-type"));
        const Unit typical{.type = type                      ? type->code
                                   : rules.types().isEmpty() ? QString()
                                                             : rules.types().first().code};
        const int loss =
            rules.currentValue(typical, "cohesion") - rules.value(typical, "back_cohesion").number().value_or(0);
        const bool isFlipped = rules.status({.status = values.value(party + "-status")}).flipped;
        return values.value(role + "-cohesion").toInt() - (isFlipped ? 0 : loss);
    };
    return input;
}

void describeShock(const BoundCharts &charts, AidChart &chart)
{
    chart.sumUp = [&charts](const AidCall &call) { return sumUpShock(charts, call); };
    chart.addSuggestion("attack-back-cohesion", {"attacker-type", "attack-cohesion"});
    chart.addSuggestion("defense-back-cohesion", {"defender-type", "defender-status", "defense-cohesion"});
    chart.addSuggestion("defender-type", {"terrain", "counter-charge"});
    chart.addTable({"terrain", "direction", "defender-type"}, [&](const AidCall &call) {
        const Result<AidAnswer> answer = sumUpShock(charts, call);
        return Result<AidChart::Entry>(AidChart::Entry{.note = answer ? answer->aside : QString()});
    });
    QList<std::pair<qint64, qint64>> columns;
    for (const Charts::Odds &odds : charts.odds)
        columns.prepend({odds.attack, odds.defense});
    chart.addLadder(columns, true);
    chart.addTable({"reached"}, [&](AidCall call) -> Result<AidChart::Entry> {
        const auto [attack, defense] = columns.value(qMax(0, call.number("reached") - 1));
        call.values.insert({{"attack", asText(attack)}, {"defense", asText(defense)}});
        const Result<AidAnswer> answer = sumUpShock(charts, call);
        if (!answer)
            return answer.error();
        return AidChart::Entry{.steps = answer->steps.first(1),
                               .heading = answer->facts.value("ratio").toString()};
    });
    chart.addSteps({"attack-cohesion", "defense-cohesion"}, {"shock/cohesion"});
    chart.addSteps({"terrain", "open-flank", "direction", "attacker-type", "defender-type"}, {"terrain"});
    chart.addSteps({"terrain", "direction", "defender-type", "defender-status"},
                   {"shock-modifiers/rear", "shock-modifiers/enveloped"});
    chart.addSteps({"attacker-type", "defender-type", "charge", "counter-charge", "defender-status"},
                   {"shock-modifiers/routed", "shock-modifiers/heavy-charge", "shock-modifiers/light-charge",
                    "shock-modifiers/counter-charge", "shock-modifiers/square"});
    chart.addSteps({"terrain", "charge"}, {});
    chart.addSteps({"pursuit"}, {"shock-modifiers/pursuit"});
    chart.addSteps({"extra"}, {"shock/extra"});
    // They only pass through to the check, where the reader puts those inputs in their place.
    chart.base.insert(
        {{"attack-back-cohesion", "=attack-back-cohesion"}, {"defense-back-cohesion", "=defense-back-cohesion"}});
    chart.setResults(totalsOf(charts.rules.table("shock-results")), "extra", {"defender-status", "terrain"});
}
} // namespace

Aid shockAid(const BoundCharts &charts)
{
    const Ruleset &rules = charts.rules;
    constexpr Range cohesion{0, 9};
    const QList<AidChoice> any{{{}, Tr::tr("Any")}};
    const auto canAttack = [](const UnitType &type) {
        return armOf(&type) != Arm::Artillery && specialOf(&type) != Special::Militia;
    };
    const QList<AidChoice> charges{
        {"none", Tr::tr("None")}, {"light", Tr::tr("Light")}, {"heavy", Tr::tr("Heavy")}};
    Aid aid{"shock",
            Tr::tr("Shock"),
            "shock",
            {needed(numberInput("attack", Tr::tr("Attack strength"), {1, 999}, "5")),
             needed(numberInput("defense", Tr::tr("Defense strength"), {0, 999}, "5")),
             needed(numberInput("attack-cohesion", Tr::tr("Attacker's cohesion"), cohesion, "5")),
             needed(numberInput("defense-cohesion", Tr::tr("Defender's cohesion"), cohesion, "5")),
             backInput(rules, "attack", "attacker", Tr::tr("Attacker's, flipped")),
             backInput(rules, "defense", "defender", Tr::tr("Defender's, flipped")),
             choiceInput("direction", Tr::tr("From the"),
                         {{"front", Tr::tr("Front")}, {"rear", Tr::tr("Rear")}, {"enveloped", Tr::tr("Both")}}),
             choiceInput("charge", Tr::tr("Charge"), charges),
             statusInput(rules, "defender-status", Tr::tr("Defender is")), terrainInput(rules.table("terrain")),
             flagInput("open-flank", Tr::tr("Defender has an open flank")),
             rare(choiceInput("counter-charge", Tr::tr("Counter-charge"), charges)),
             rare(choiceInput("attacker-type", Tr::tr("Attacker's type"), any + typeChoices(rules, canAttack))),
             rare(choiceInput("defender-type", Tr::tr("Defender's type"), any + typeChoices(rules))),

             rare(flagInput("square", Tr::tr("Defender in square"))),
             rare(numberInput("pursuit", Tr::tr("Pursuits so far"), {0, 99}, "0")), rare(extraInput()),
             rollInput(charts.die)},
            [&charts](const AidCall &call) { return presentShock(charts, call); },
            AttackKind::Close,
            Parties::Stacks};
    aid.changeOf = [&charts](const AidValues &values, const AidAnswer &, const Lineup &lineup, const Unit &unit) {
        return changeInShock(charts, {values}, lineup, unit);
    };
    aid.assume = [&charts](AidValues &values) { assumeInfantry(charts, values); };
    aid.describe = [&charts](AidChart &chart) { describeShock(charts, chart); };
    return aid;
}
} // namespace hexmuster::triumph
