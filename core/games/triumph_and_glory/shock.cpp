#include "game/dietable.h"
#include "game/tactics.h"
#include "games/triumph_and_glory/aids.h"

namespace hexmuster::triumph {
namespace {
class Shock {
public:
    Shock(const Ruleset &rules, const AidCall &call, QString status)
        : mRules(rules), mCall(call), mStatus(std::move(status)), mTerrain(terrainRows(rules, call)),
          mAttacker(rules.type(call.text("attacker-type"))), mDefender(rules.type(call.text("defender-type"))),
          mCharges(call.text("charge") != "none"), mCounters(call.text("counter-charge") != "none")
    {
    }

    Result<AidAnswer> resolve()
    {
        if (const QString reason = prohibition(); !reason.isEmpty())
            return Error{reason};
        if (is(mDefender, "artillery")) {
            return AidAnswer{
                .headline = Tr::tr("Eliminated"),
                .instruction =
                    Tr::tr("Artillery that is attacked alone is eliminated (rulebook): take it off the map."),
                .odds = {{"defender-eliminated", Tr::tr("Eliminated"), 1, 1}},
                .outlook = outlookOf({{}, successLabel(), 1, 1}),
                .facts = {{"result", "defender-eliminated"}}};
        }
        if (const Status odds = addOdds(); !odds)
            return odds.error();
        addModifiers();
        mAnswer.sumLabel = Tr::tr("Modifier");
        mAnswer.headline = fill(Tr::tr("%1 · die %2"), mAnswer.facts["ratio"].toString(),
                                (mAnswer.sum() == 0 ? "+" : "") + signedText(mAnswer.sum()));
        mAnswer.facts.insert("modifier", mAnswer.sum());
        const Result<QString> result = readDieTable(mRules, "shock-results", dieOf(mRules), mCall, mAnswer);
        if (!result)
            return result.error();
        followThrough(*result);
        return mAnswer;
    }

private:
    static bool is(const UnitType *type, const QString &arm) { return type && type->arm == arm; }
    static QString successLabel() { return Tr::tr("Shock: the chance that the defender loses"); }
    bool isSquare() const { return mStatus == "square"; }

    QString prohibition() const
    {
        if (mAttacker && !is(mAttacker, "infantry") && !is(mAttacker, "cavalry"))
            return fill(Tr::tr("%1 cannot attack."), mAttacker->name);
        if (mDefender && mDefender->isLeader)
            return fill(Tr::tr("%1 has no strength to defend with."), mDefender->name);
        if (mCharges && is(mAttacker, "infantry"))
            return Tr::tr("Only cavalry can charge.");
        if (mCounters && (isSquare() || (mDefender && !is(mDefender, "cavalry"))))
            return Tr::tr("Only cavalry can counter-charge.");
        if (isSquare() && mDefender && !is(mDefender, "infantry"))
            return Tr::tr("Only infantry in good order forms square.");
        int hexCost = 0;
        int hexsideCost = 0;
        for (const RuleRow &terrain : mTerrain) {
            if (isProhibited(terrain.cell("shock_drm")))
                return fill(Tr::tr("Shock is prohibited by %1."), terrain.label("terrain"));
            if (mCharges && terrain.text("charge") == "no")
                return fill(Tr::tr("A charge is prohibited by %1."), terrain.label("terrain"));
            if (terrain.text("kind") != "path")
                (terrain.text("kind") == "hexside" ? hexsideCost : hexCost) += terrain.value("mp_cavalry").value;
        }
        if (const int most = mRules.table("limits").setting("charge-cost-limit").value;
            mCharges && hexsideCost > 0 && hexCost + hexsideCost > most)
            return fill(Tr::tr("A charge across that hexside needs the costs to add up to %1 or less."), most);
        return {};
    }

    Status addOdds()
    {
        // Compared in whole numbers, from the best column down.
        const auto reaches = [](qint64 attack, qint64 defense, const RuleRow &column) {
            return attack * column.value("defense").value >= defense * column.value("attack").value;
        };
        QList<RuleRow> columns = mRules.table("odds").rows();
        columns.removeIf(
            [](const RuleRow &row) { return row.value("attack").value < 1 || row.value("defense").value < 1; });
        if (columns.isEmpty())
            return Error{Tr::tr("The odds table has no rows. Mend that table.")};
        std::ranges::stable_sort(columns, [&](const RuleRow &a, const RuleRow &b) {
            return !reaches(b.value("attack").value, b.value("defense").value, a);
        });
        const auto column = std::find_if(columns.begin(), columns.end() - 1, [&](const RuleRow &row) {
            return reaches(mCall.number("attack"), mCall.number("defense"), row);
        });
        const QString ratio = column->text("attack") + '-' + column->text("defense");
        mAnswer.facts.insert("ratio", ratio);
        mAnswer.steps.append({fill(Tr::tr("Odds %1"), ratio), column->value("modifier"), "odds"});
        return Done{};
    }

    void addModifiers()
    {
        const auto add = [&](const QString &id, bool applies) {
            addModifier(mRules, mAnswer, "shock-modifiers", id, applies ? 1 : 0);
        };
        mAnswer.steps.append(
            {Tr::tr("Cohesion difference"),
             {mCall.number("attack-cohesion") - mCall.number("defense-cohesion"), Source::Printed},
             "shock"});

        const QString direction = mCall.text("direction");
        const bool hasOpenFlank = mCall.flag("open-flank") && direction == "front" &&
                                  !(is(mAttacker, "infantry") && is(mDefender, "cavalry"));
        QList<RuleRow> counting = mTerrain;
        counting.removeIf([&](const RuleRow &row) { return row.flag("needs_open_flank") && !hasOpenFlank; });
        const AidStep terrain = terrainStep(counting, "shock_drm");
        mAnswer.add(terrain.label, terrain.term, terrain.topic);

        add("routed", mStatus == "routed");
        const bool isAllFront =
            isSquare() || (is(mDefender, "infantry") && std::ranges::any_of(mTerrain, [](const RuleRow &row) {
                               return row.flag("all_front");
                           }));
        add(direction, direction != "front" && !isAllFront);
        if (direction != "front" && isAllFront)
            mAnswer.aside = Tr::tr("This defender is all front, so it has no rear to attack.");

        const bool isCancelled =
            mRules.table("settings").setting("cancel-charge-bonus").value != 0 && (isSquare() || mCounters);
        add(mCall.text("charge") + "-charge", mCharges && !isCancelled);
        const QString weight = mCharges    ? mCall.text("charge")
                               : mAttacker ? mAttacker->row.text("weight")
                                           : QString();
        add("counter-charge", mCall.text("counter-charge") == "heavy" && weight == "light");
        add("square", mCharges && isSquare());
        mAnswer.add(Tr::tr("Other modifier"), {mCall.number("extra"), Source::Edited}, "shock");
    }

    void followThrough(const QString &result)
    {
        // The check is made after the flip, on the disordered side's cohesion.
        const int attackerBack = mCall.number("attack-back-cohesion", mCall.number("attack-cohesion"));
        const int defenderBack = mCall.number("defense-back-cohesion", mCall.number("defense-cohesion"));
        const int cover = terrainStep(mTerrain, "cohesion_check_drm").term.value;
        const bool isShaken = mStatus == "disordered" || mStatus == "routed";
        if (result.startsWith("attacker"))
            mAnswer.next = {Tr::tr("Check Attacker's Cohesion"),
                            "cohesion",
                            {{"cohesion", asText(attackerBack)}, {"failure", "retreat"}}};
        else if (result.startsWith("defender") && isShaken)
            mAnswer.instruction =
                Tr::tr("The defender was disordered already, so it routs, and makes a rout move in place of any "
                       "retreat.") +
                (result == "defender-retreats"
                     ? ' ' + Tr::tr("Infantry may then make a Breakthrough Shock, and charging cavalry a Pursuit.")
                     : QString());
        else if (result == "defender-disordered")
            mAnswer.next = {
                Tr::tr("Check Defender's Cohesion"),
                "cohesion",
                {{"cohesion", asText(defenderBack)}, {"extra", asText(cover)}, {"failure", "retreat"}}};

        const qint64 faces = mAnswer.odds.first().outOf;
        const qint64 all = faces * faces;
        const qint64 lost = waysOf(mAnswer, "attacker-repulsed") + waysOf(mAnswer, "attacker-disordered");
        const qint64 won = (faces - lost) * faces;
        const qint64 retreats = waysOf(mAnswer, "defender-disordered") * failures(mRules, defenderBack, cover) +
                                waysOf(mAnswer, "defender-retreats") * faces;
        mAnswer.outlook = outlookOf({{}, successLabel(), won, all});
        mAnswer.consequences = {
            {"attacker_disordered", Tr::tr("Attacker is disordered"), lost * faces, all},
            {"attacker_retreats", Tr::tr("Attacker retreats"), lost * failures(mRules, attackerBack, 0), all},
            {"defender_disordered", Tr::tr("Defender is disordered"), isShaken ? 0 : won, all},
            {"defender_retreats", Tr::tr("Defender retreats"), isShaken ? 0 : retreats, all},
            {"defender_routs", Tr::tr("Defender routs"), isShaken ? won : 0, all}};
    }

    const Ruleset &mRules;
    const AidCall &mCall;
    QString mStatus;
    QList<RuleRow> mTerrain;
    const UnitType *mAttacker;
    const UnitType *mDefender;
    bool mCharges;
    bool mCounters;
    AidAnswer mAnswer;
};
} // namespace

Aid shockAid(const Ruleset &rules)
{
    constexpr Range cohesion{0, 9};
    QList<AidChoice> types{{{}, Tr::tr("Any")}};
    for (const UnitType &type : rules.types())
        types.append({type.code, type.name});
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
             rare(flagInput("square", Tr::tr("Defender in square"))), rare(extraInput()), rollInput(dieOf(rules))},
            [&rules](const AidCall &call) {
                const Result<QString> status = statusIn(call, "defender-status");
                return status ? Shock(rules, call, *status).resolve() : status.error();
            },
            readShock};
}
} // namespace hexmuster::triumph
