#include "games/schemaparts.h"
#include "games/triumph_and_glory/aids.h"

namespace hexmuster::triumph {
namespace {
void addConsequences(const BoundCharts &charts, const Fire &fire, int cohesion, AidAnswer &answer)
{
    const qint64 faces = answer.odds.first().outOf;
    Chance hit{{}, Tr::tr("Guns: the chance to disorder or rout"), 0, faces * faces};
    Chance disordered{"disordered", Tr::tr("Target ends disordered"), 0, hit.outOf};
    Chance routed{"routed", Tr::tr("Target ends routed"), 0, hit.outOf};
    for (int roll = charts.die.lowest; roll <= charts.die.highest; ++roll) {
        const Effect effect = resolve(charts, fire, roll).defender;
        const qint64 fails = failures(charts, effect.check, cohesion);
        hit.ways += effect.isDisordered ? faces : fails;
        if (effect.check)
            (effect.check->failure == Failure::Rout ? routed : disordered).ways += fails;
        if (effect.order == Order::Routed || effect.order == Order::Disordered)
            (effect.order == Order::Routed ? routed : disordered).ways += faces - fails;
    }
    answer.outlook = outlookOf(hit);
    answer.consequences = {disordered, routed};
}

Result<Fire> fireIn(const BoundCharts &charts, const AidCall &call)
{
    const Result<Order> order = orderIn(charts.rules, call, "target-status");
    if (!order)
        return order.error();
    const bool atGuns = call.flag("target-artillery");
    return Fire{call.number("strength"),
                call.number("range"),
                call.number("effective-range"),
                call.number("max-range"),
                call.number("barrage"),
                call.flag("stacked"),
                call.number("targets"),
                call.number("target-guns", atGuns ? 1 : 0),
                atGuns,
                *order,
                terrainIn(charts.rules, call),
                call.number("extra")};
}

/// All that comes before the die.
Result<AidAnswer> sumUpFire(const BoundCharts &charts, const AidCall &call)
{
    const Result<Fire> fire = fireIn(charts, call);
    if (!fire)
        return fire.error();
    const Outcome outcome = resolve(charts, *fire, 0);
    if (outcome.bar == Bar::RangesOutOfOrder)
        return Error{Tr::tr("The effective range cannot be above the maximum range.")};
    if (outcome.bar == Bar::OutOfRange)
        return againstRules(
            fill(Tr::tr("A range of %1 is past the maximum range of %2."), fire->range, fire->maxRange));

    const int sum = outcome.modifiers.total;
    return AidAnswer{.headline = fill(Tr::tr("Die %1"), (sum == 0 ? "+" : "") + signedText(sum)),
                     .steps = stepsOf(charts.rules, outcome.modifiers),
                     .sumLabel = Tr::tr("Modifier"),
                     .facts = {{"modifier", sum}}};
}

Result<AidAnswer> presentFire(const BoundCharts &charts, const AidCall &call)
{
    Result<AidAnswer> summed = sumUpFire(charts, call);
    if (!summed)
        return summed;
    AidAnswer answer = *summed;
    const Fire fire = *fireIn(charts, call);
    if (const Status shown = showDieTable(charts.rules, "artillery-results", charts.die, call, answer,
                                          [&](int roll) { return resolve(charts, fire, roll).band; });
        !shown)
        return shown.error();
    const Effect effect = resolve(charts, fire, call.number("roll")).defender;
    if (effectOn(charts, FireResult::Disorder, fire.order, {}).order == Order::Routed)
        relabel(charts.rules, "artillery-results", {"disorder", "rout"}, Tr::tr("Rout"), answer);
    const bool isDrivenBack = charts.fireRetreats && answer.facts.value("result") == "rout";
    if (isDrivenBack && !effect.retreats)
        answer.instruction = Tr::tr(
            "Flip each unit in the hex to its disordered side. The terrain holds them, so they do not retreat.");
    if ((isDrivenBack || answer.facts.value("result") == "disorder") && effect.order == Order::Routed)
        answer.instruction = Tr::tr("The target was disordered already, so it routs.");
    if (answer.roll && effect.check) {
        if (effect.check->failure == Failure::Rout)
            answer.instruction =
                Tr::tr("Each unit in the hex checks cohesion. One that was disordered already routs if it fails.");
        answer.next = checkLink(Tr::tr("Check Cohesion"), *effect.check, call.text("cohesion"));
    }
    if (call.has("cohesion"))
        addConsequences(charts, fire, call.number("cohesion"), answer);
    return answer;
}

void describeFire(const BoundCharts &charts, AidChart &chart)
{
    chart.sumUp = [&charts](const AidCall &call) { return sumUpFire(charts, call); };
    chart.addSteps({"strength"}, {"artillery/strength"});
    chart.addSteps({"terrain"}, {"terrain"});
    chart.addSteps({"target-status"}, {"artillery-modifiers/square"});
    chart.addSteps({"stacked", "barrage"}, {"artillery-modifiers/stacked", "artillery-modifiers/barrage"});
    chart.addSteps({"targets", "target-guns", "target-artillery"}, {"artillery-modifiers/massed-target"});
    chart.addSteps({"range", "effective-range", "max-range", "target-artillery"},
                   {"artillery-modifiers/point-blank", "artillery-modifiers/long-range"});
    chart.addSteps({"extra"}, {"artillery/extra"});
    chart.base.insert("cohesion", "=cohesion");
    chart.setResults(totalsOf(charts.rules.table("artillery-results")), "extra", {"target-status", "terrain"});
}
} // namespace

Aid artilleryAid(const BoundCharts &charts)
{
    const Ruleset &rules = charts.rules;
    Aid aid{"artillery",
            Tr::tr("Artillery fire"),
            "artillery",
            {needed(numberInput("strength", Tr::tr("Fire strength"), schema::strengthRange, "3")),
             needed(numberInput("range", Tr::tr("Range", "the distance to the target"), {1, 999}, "2")),
             needed(numberInput("effective-range", Tr::tr("Effective range"), schema::distanceRange, "3")),
             needed(numberInput("max-range", Tr::tr("Maximum range"), schema::distanceRange, "5")),
             numberInput("targets", Tr::tr("Units in the hex"), {1, 99}, "1"),
             numberInput("cohesion", Tr::tr("Target's cohesion"), {0, 9}),
             statusInput(rules, "target-status", Tr::tr("Target is")), terrainInput(rules.table("terrain")),
             rare(numberInput("barrage", Tr::tr("Units firing"), {1, 99}, "1")),
             rare(flagInput("stacked", Tr::tr("Two batteries fire as one"))),
             rare(flagInput("target-artillery", Tr::tr("Target is artillery"))),
             rare(numberInput("target-guns", Tr::tr("Batteries in the hex"), {0, 99})),
             rare(flagInput("square", Tr::tr("Target in square"))), rare(extraInput()), rollInput(charts.die)},
            [&charts](const AidCall &call) { return presentFire(charts, call); },
            AttackKind::Fire,
            Parties::Stacks};
    aid.changeOf = [&charts](const AidValues &values, const AidAnswer &, const Lineup &lineup, const Unit &unit) {
        const AidCall call{values};
        const Fire fire = *fireIn(charts, call);
        const auto result = FireResult(resolve(charts, fire, call.number("roll")).band->result);
        return lineup.first.contains(&unit)
                   ? UnitChange()
                   : changeFrom(charts, effectOn(charts, result, orderOf(charts.rules, unit.status), fire.terrain),
                                unit);
    };
    aid.describe = [&charts](AidChart &chart) { describeFire(charts, chart); };
    return aid;
}
} // namespace hexmuster::triumph
