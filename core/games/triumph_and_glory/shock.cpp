#include "games/triumph_and_glory/aids.h"
#include "games/triumph_and_glory/maprules.h"

namespace hexmuster::triumph {
namespace {

Error explain(const Charts &charts, const Outcome &outcome, const UnitType *attacker, const UnitType *defender)
{
    switch (outcome.refusal) {
    case Refusal::CannotAttack:
        return againstRules(fill(Tr::tr("%1 cannot attack."), attacker->name));
    case Refusal::CannotDefend:
        return againstRules(fill(Tr::tr("%1 has no strength to defend with."), defender->name));
    case Refusal::CannotCharge:
        return againstRules(Tr::tr("Only cavalry can charge."));
    case Refusal::CannotCounterCharge:
        return againstRules(Tr::tr("Only cavalry can counter-charge."));
    case Refusal::CannotFormSquare:
        return againstRules(Tr::tr("Only infantry in good order forms square."));
    case Refusal::TerrainBarsShock:
        return againstRules(fill(Tr::tr("Shock is prohibited by %1."), outcome.barredBy->row.label("terrain")));
    case Refusal::TerrainBarsCharge:
        return againstRules(fill(Tr::tr("A charge is prohibited by %1."), outcome.barredBy->row.label("terrain")));
    case Refusal::ChargeCostsTooMuch:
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

void followThrough(const Charts &charts, const Shock &shock, const AidCall &call, AidAnswer &answer)
{
    const int attackerBack = call.number("attack-back-cohesion", shock.attackCohesion);
    const int defenderBack = call.number("defense-back-cohesion", shock.defenseCohesion);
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
            answer.next =
                checkLink(Tr::tr("Check Attacker's Cohesion"), *outcome.attacker.check, asText(attackerBack));
        else if (defender.check)
            answer.next = checkLink(Tr::tr("Check Defender's Cohesion"), *defender.check, asText(defenderBack));
        else if (defender.order == Order::Routed)
            answer.instruction =
                Tr::tr("The defender was disordered already, so it routs, and makes a rout move in place of any "
                       "retreat.") +
                (answer.facts["result"] == "defender-retreats"
                     ? ' ' + Tr::tr("Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.")
                     : QString());
    }
    answer.outlook = outlookOf({{}, successLabel(), lost.outOf - lost.ways, lost.outOf});
    answer.consequences = {lost, repulsed, disordered, retreats, routs};
}

Result<AidAnswer> presentShock(const Charts &charts, const AidCall &call)
{
    const Ruleset &rules = charts.rules;
    const Result<Order> order = orderIn(rules, call, "defender-status");
    if (!order)
        return order.error();
    const UnitType *attacker = rules.type(call.text("attacker-type"));
    const UnitType *defender = rules.type(call.text("defender-type"));
    const Shock shock{call.number("attack"),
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
                      terrainIn(rules, call),
                      call.number("extra"),
                      call.number("pursuit")};
    const Outcome outcome = resolve(charts, shock, call.number("roll"));
    if (outcome.refusal != Refusal::None)
        return explain(charts, outcome, attacker, defender);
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
    if (shock.from != From::Front && outcome.isAllFront)
        answer.aside = Tr::tr("This defender is all front, so it has no rear to attack.");
    if (const Status shown = showDieTable(rules, "shock-results", charts.die, call, answer,
                                          [&](int roll) { return resolve(charts, shock, roll).band; });
        !shown)
        return shown.error();
    followThrough(charts, shock, call, answer);
    return answer;
}
} // namespace

Aid shockAid(const Charts &charts)
{
    const Ruleset &rules = charts.rules;
    constexpr Range cohesion{0, 9};
    const QList<AidChoice> types = QList<AidChoice>{{{}, Tr::tr("Any")}} + typeChoices(rules);
    const QList<AidChoice> charges{
        {"none", Tr::tr("None")}, {"light", Tr::tr("Light")}, {"heavy", Tr::tr("Heavy")}};
    return {"shock",
            Tr::tr("Shock"),
            "shock",
            {needed(numberInput("attack", Tr::tr("Attack strength"), {1, 999}, "5")),
             needed(numberInput("defense", Tr::tr("Defense strength"), {0, 999}, "5")),
             needed(numberInput("attack-cohesion", Tr::tr("Attacker's cohesion"), cohesion, "5")),
             needed(numberInput("defense-cohesion", Tr::tr("Defender's cohesion"), cohesion, "5")),
             choiceInput("direction", Tr::tr("From the"),
                         {{"front", Tr::tr("Front")}, {"rear", Tr::tr("Rear")}, {"enveloped", Tr::tr("Both")}}),
             choiceInput("charge", Tr::tr("Charge"), charges),
             statusInput(rules, "defender-status", Tr::tr("Defender is")), terrainInput(rules.table("terrain")),
             flagInput("open-flank", Tr::tr("Defender has an open flank")),
             rare(choiceInput("counter-charge", Tr::tr("Counter-charge"), charges)),
             rare(choiceInput("attacker-type", Tr::tr("Attacker's type"), types)),
             rare(choiceInput("defender-type", Tr::tr("Defender's type"), types)),
             rare(numberInput("attack-back-cohesion", Tr::tr("Attacker's, flipped"), cohesion)),
             rare(numberInput("defense-back-cohesion", Tr::tr("Defender's, flipped"), cohesion)),
             rare(flagInput("square", Tr::tr("Defender in square"))),
             rare(numberInput("pursuit", Tr::tr("Pursuits so far"), {0, 99}, "0")), rare(extraInput()),
             rollInput(charts.die)},
            [&charts](const AidCall &call) { return presentShock(charts, call); },
            readShock};
}
} // namespace hexmuster::triumph
