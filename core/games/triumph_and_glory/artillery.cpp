#include "game/dietable.h"
#include "game/tactics.h"
#include "games/schemaparts.h"
#include "games/triumph_and_glory/aids.h"

namespace hexmuster::triumph {
namespace {
void addFireModifiers(const Ruleset &rules, const AidCall &call, bool atSquare, AidAnswer &answer)
{
    const auto add = [&](const QString &id, int times) {
        addModifier(rules, answer, "artillery-modifiers", id, times);
    };
    const bool atGuns = call.flag("target-artillery");
    const bool countsGuns = rules.table("settings").setting("massed-target-counts-artillery").value != 0;
    const int gunsLeftOut = countsGuns ? 0 : call.number("target-guns", atGuns ? 1 : 0);
    answer.steps = {{Tr::tr("Fire strength"), {call.number("strength"), Source::Rulebook}, "artillery"}};
    const AidStep terrain = terrainStep(terrainRows(rules, call), "artillery_drm");
    answer.add(terrain.label, terrain.term, terrain.topic);
    add("square", atSquare ? 1 : 0);
    add("stacked", call.flag("stacked") ? 1 : 0);
    add("barrage", call.number("barrage") - 1);
    add("massed-target", call.number("targets") - gunsLeftOut - 1);
    add("point-blank",
        call.number("range") <= rules.table("limits").setting("point-blank-range").value && !atGuns ? 1 : 0);
    add("long-range", call.number("range") - call.number("effective-range"));
    answer.add(Tr::tr("Other modifier"), {call.number("extra"), Source::Edited}, "artillery");
}

Result<AidAnswer> resolveFire(const Ruleset &rules, const AidCall &call)
{
    const Result<QString> status = statusIn(call, "target-status");
    if (!status)
        return status.error();
    if (call.number("effective-range") > call.number("max-range"))
        return Error{Tr::tr("The effective range cannot be above the maximum range.")};
    if (call.number("range") > call.number("max-range"))
        return Error{fill(Tr::tr("A range of %1 is past the maximum range of %2."), call.text("range"),
                          call.text("max-range"))};

    AidAnswer answer{.sumLabel = Tr::tr("Modifier")};
    addFireModifiers(rules, call, *status == "square", answer);
    answer.headline = fill(Tr::tr("Die %1"), (answer.sum() == 0 ? "+" : "") + signedText(answer.sum()));
    answer.facts.insert("modifier", answer.sum());
    const Result<QString> result = readDieTable(rules, "artillery-results", dieOf(rules), call, answer);
    if (!result)
        return result.error();

    const bool isShaken = *status == "disordered" || *status == "routed";
    const int checkModifier = terrainStep(terrainRows(rules, call), "cohesion_check_drm").term.value;
    if (*result == "disorder" && isShaken)
        answer.instruction = Tr::tr("The target was disordered already, so it routs.");
    if (*result == "check") {
        if (isShaken)
            answer.instruction =
                Tr::tr("Each unit in the hex checks cohesion. One that was disordered already routs if it fails.");
        answer.next = {Tr::tr("Check Cohesion"),
                       "cohesion",
                       {{"cohesion", call.text("cohesion")},
                        {"extra", asText(checkModifier)},
                        {"failure", isShaken ? "rout" : "disorder"}}};
    }
    if (call.has("cohesion")) {
        const qint64 faces = answer.odds.first().outOf;
        const qint64 all = faces * faces;
        const qint64 disorders = waysOf(answer, "disorder") * faces +
                                 waysOf(answer, "check") * failures(rules, call.number("cohesion"), checkModifier);
        const qint64 routed =
            *status == "routed" ? all : waysOf(answer, "rout") * faces + (isShaken ? disorders : 0);
        answer.outlook = outlookOf(
            {{}, Tr::tr("Guns: the chance to disorder or rout"), waysOf(answer, "rout") * faces + disorders, all});
        answer.consequences = {
            {"disordered", Tr::tr("Target ends disordered"), isShaken ? all - routed : disorders, all},
            {"routed", Tr::tr("Target ends routed"), routed, all}};
    }
    return answer;
}
} // namespace

Aid artilleryAid(const Ruleset &rules)
{
    return {"artillery",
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
             rare(flagInput("square", Tr::tr("Target in square"))), rare(extraInput()), rollInput(dieOf(rules))},
            [&rules](const AidCall &call) { return resolveFire(rules, call); },
            readFire};
}
} // namespace hexmuster::triumph
