// The game on one field: its counters compiled for the engine, and the engine's combats as the aid takes them.
#include "compile/procedure.h"

#include "games/custom/aids.h"
#include "games/custom/engine/play.h"
#include "games/custom/owngame.h"

namespace hexmuster::custom {
namespace {
Setup setupOf(const Battlefield &field)
{
    const Ruleset &rules = field.rules();
    const auto columnOf = [&](const QString &role) { return valueWithRole(rules.table("counter-values"), role); };
    const QString attack = columnOf("attack");
    const QString defense = columnOf("defense");
    const QString range = columnOf("range");

    Setup setup{chartsOf(rules)};
    for (const UnitId unit : field.units()) {
        const auto valueIn = [&](const QString &column) {
            const auto [front, back] = field.faces(unit, column);
            return Faces{qBound(0, front, valueRange.highest), qBound(0, back, valueRange.highest)};
        };
        setup.counters.append(
            {valueIn(attack), valueIn(defense), valueIn(range), hasBack(rules, field.unit(unit))});
    }
    return setup;
}

Afar afarIn(const Engagement &combat)
{
    if (combat.outOfHarmsWay.isEmpty())
        return Afar::None;
    return combat.outOfHarmsWay.size() == combat.attackers.size() ? Afar::All : Afar::Some;
}

QString meaningOf(const SourcedRow &effect)
{
    return effect.label(effect.cell("meaning").isEmpty() ? "name" : "meaning");
}

class OwnProcedure : public Procedure {
public:
    using Procedure::Procedure;

    std::unique_ptr<State> newState() const override { return std::make_unique<Play>(field(), mSetup); }

    CombatForm ownFormOf(const Engagement &engagement) const override
    {
        const Combat &combat = static_cast<const CombatEngagement &>(engagement).combat;
        CombatForm form{{{}, "combat", valuesOf(mCharts, combat)}};
        AidValues &values = form.link.values;
        if (!engagement.ruleTerms.isEmpty())
            values.insert({{"shift", asText(qBound(-20, combat.shift, 20))},
                           {"extra", asText(qBound(-99, combat.extra, 99))}});
        if (engagement.defenders.isEmpty())
            values.remove("defense");
        if (!engagement.hex) {
            values.remove("terrain");
        } else if (engagement.roll) {
            const EffectId effect = resolve(mCharts, combat, *engagement.roll).effect;
            form.result = SourcedRow(table("combat-effects"), effect.index()).text("code");
            form.text = textForAfar(mCharts.effects[effect], afarIn(engagement));
        } else if (afarIn(engagement) != Afar::None) {
            values.insert(afarKey, nameOf(afarIn(engagement)));
        }
        return form;
    }

    QString wordFor(const State &, const Choice &choice) const override
    {
        if (!choice.is(tickVerb) && !choice.is(untickVerb))
            return {};
        return SourcedRow(table("combat-modifiers"), choice.number.value_or(1) - 1).label("name");
    }

    QString prefaceOf(const Decision &decision) const override
    {
        if (decision.question == &allowsQuestion || decision.question == &actorQuestion)
            return phases().at(decision.figure).name + ':';
        if (decision.question != &effectQuestion)
            return {};
        const SourcedRow effect(table("combat-effects"), decision.figure);
        return fill("%1: %2", effect.text("code"), meaningOf(effect));
    }

    QString caveat() const override
    {
        const bool asks = anyOf(mCharts.effects, std::mem_fn(&Charts::Effect::isAsked)) ||
                          anyOf(mCharts.phases, std::mem_fn(&Charts::Phase::isAsked));
        return asks ? Tr::tr("Some rows of combat-effects or sequence-of-play say what they do only in words. The "
                             "players are asked, and a computer player answers no.")
                    : QString();
    }

    QStringList questionsInProse() const override
    {
        QStringList all;
        for (const SourcedRow &row : table("combat-modifiers").rows()) {
            if (const Circumstance when = mCharts.modifiers[ModifierId(row.index())].when;
                when == Circumstance::Asked || when == Circumstance::Never)
                all.append(fill(Tr::tr("The modifier %1 does not say when it applies, so it never did."),
                                inQuotes(row.label("name"))));
        }
        for (const SourcedRow &row : table("combat-effects").rows()) {
            const EffectId effect(row.index());
            const auto comesUpIn = [&](const auto &results) {
                return std::ranges::count(results.second, effect) > 0;
            };
            if (mCharts.effects[effect].isAsked && anyOf(mCharts.results, comesUpIn))
                all.append(fill(Tr::tr("The result %1 is only in words, so it had no effect: %2"),
                                row.text("code"), meaningOf(row)));
        }
        for (const SourcedRow &row : table("sequence-of-play").rows()) {
            if (const Charts::Phase &phase = mCharts.phases.at(row.index()); phase.isAsked())
                all.append(fill(phase.allows == Allows::Asked
                                    ? Tr::tr("The step %1 does not say what it allows, so nothing happened in it.")
                                    : Tr::tr("The step %1 does not say who acts, so the first player did."),
                                inQuotes(row.label("step"))));
        }
        return all;
    }

private:
    const SourcedTable &table(const QString &name) const { return field().rules().table(name); }

    const BoundCharts &mCharts = chartsOf(field().rules());
    Setup mSetup = setupOf(field());
};
} // namespace

std::shared_ptr<const Procedure> OwnGame::procedure(const std::shared_ptr<const Battlefield> &field) const
{
    return std::make_shared<OwnProcedure>(field);
}
} // namespace hexmuster::custom
