// The game on one field: its counters compiled for the engine, and the engine's melees as the aid takes them.
#include "compile/procedure.h"

#include "games/dawn_of_battle/charts.h"
#include "games/dawn_of_battle/dawnofbattle.h"
#include "games/dawn_of_battle/engine/play.h"
#include "ruleset/aidparts.h"

namespace hexmuster::dawn {
namespace {
Setup setupOf(const Battlefield &field)
{
    Setup setup{chartsOf(field.rules())};
    for (const UnitId unit : field.units()) {
        const UnitType *type = field.typeOf(unit);
        setup.counters.append({.type = type ? idOf(*type) : none,
                               .strength = field.faces(unit, "strength"),
                               .missileDefense = field.faces(unit, "missile_defense"),
                               .missileAttack = field.rules().value(field.unit(unit), "missile_attack").number(),
                               .missileRange = field.faces(unit, "missile_range").front});
    }
    return setup;
}

QString wordOfLetter(char letter, const QString &blank)
{
    return letter == 0 ? blank : QString(QChar(letter));
}

class DawnProcedure : public Procedure {
public:
    using Procedure::Procedure;

    std::unique_ptr<State> newState() const override { return std::make_unique<Play>(field(), mSetup); }

    CombatForm ownFormOf(const Engagement &engagement) const override
    {
        const auto &combat = static_cast<const MeleeEngagement &>(engagement);
        const Melee &melee = combat.melee;
        const auto status = [](bool isDisrupted) { return isDisrupted ? "disrupted" : "good"; };
        CombatForm form{.link = {{}, "melee"}, .result = wordOfLetter(combat.letter, "none")};
        AidValues &values = form.link.values;
        values = {{"attacker", mCharts.typeAt(melee.attacker).code}, {"attacker-strength", asText(melee.attack)}};
        if (melee.defender)
            values.insert({{"defender", mCharts.typeAt(melee.defender).code},
                           {"defender-strength", asText(melee.defense)},
                           {"defender-status", status(melee.isDisrupted)}});
        const int ruled =
            combat.ruleTerms.total(RuleTerm::Kind::Die) + combat.ruleTerms.total(RuleTerm::Kind::Shift);
        if (ruled != 0)
            values.insert("shift", asText(ruled));
        if (!combat.hex) {
            values.insert("attacker-status", status(combat.isAttackerDisrupted));
            return form;
        }

        values.insert({{"vector", vectorIds.at(size_t(melee.vector))},
                       {"terrain", terrainValue(field().rules(), melee.terrain)},
                       {"shift", asText(melee.shift)}});
        if (combat.card)
            values.insert("card", SourcedRow(field().rules().table("action-cards"), *combat.card).text("card"));
        if (combat.isReadByOwner)
            values.insert("result", form.result);
        if (const Charts::Shift *clash = mCharts.clash(melee.attacker, melee.defender);
            combat.leaderShift != 0 && clash && !clash->isWord)
            form.extras.append({translatable("Tr", "Leader"), combat.leaderShift});
        if (const int rolled = melee.shift - combat.leaderShift - ruled; rolled != 0)
            form.extras.append({rowRoll.text, rolled});
        return form;
    }

    QString wordFor(const State &, const Choice &choice) const override
    {
        return choice.is(resultVerb) ? wordOfLetter(cardLetters.at(choice.number.value_or(0)), Tr::tr("blank"))
                                     : QString();
    }

    QString prefaceOf(const Decision &decision) const override
    {
        if (decision.question == &actionQuestion)
            return Tr::tr("%n action points left.", nullptr, decision.figure);
        return decision.question == &cardQuestion ? fill(Tr::tr("Read row %1."), signedText(decision.figure))
                                                  : QString();
    }

    Approach approach(const State &state, UnitId unit, Direction side) const override
    {
        const Modifier &shift = mCharts.vectors.at(size_t(vectorOf(state.facingOf(unit), side)));
        return {field().rules().term(shift.table, shift.id).name, shift.each};
    }

    /// The player aid has no zones of control; that a move ends next to an enemy is a stand-in rule.
    QString zoneLabel() const override { return Tr::tr("Stop", "a move ends here") + sourceMark(Source::Assumed); }

    bool isStandIn() const override { return true; }

    QList<Routine> routines() const override { return {Routine::Advance, Routine::FallingBack, Routine::Retreat}; }

    QString readings() const override
    {
        return Tr::tr(
            "The order of actions, leaders, shots, rallies, morale, the row of a melee, facing and sight");
    }

    QStringList questionsInProse() const override
    {
        QStringList all;
        const SourcedTable &table = field().rules().table("stand-in-rules");
        for (const QString &id : table.schema().switches) {
            if (table.setting(id).value != 0)
                all.append(fill(Tr::tr("The setting %1 asks the game's owner, so the stand-in was played."), id));
        }
        return all;
    }

    QString caveat() const override
    {
        if (mCharts.askedSteps.isEmpty())
            return Tr::tr("Played with stand-in rules, which are Hexmuster's and not the publisher's.");
        return Tr::tr("%n steps are asked of the game's owner. The others are played with stand-in rules, "
                      "which are Hexmuster's and not the publisher's.",
                      nullptr, mCharts.askedSteps.size());
    }

private:
    const BoundCharts &mCharts = chartsOf(field().rules());
    Setup mSetup = setupOf(field());
};
} // namespace

std::shared_ptr<const Procedure> DawnOfBattle::procedure(const std::shared_ptr<const Battlefield> &field) const
{
    return std::make_shared<DawnProcedure>(field);
}
} // namespace hexmuster::dawn
