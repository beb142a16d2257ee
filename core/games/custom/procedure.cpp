// The game on one field: its counters compiled for the engine, and the engine's combats as the aid takes them.
#include "compile/procedure.h"

#include "games/custom/aids.h"
#include "games/custom/engine/play.h"
#include "games/custom/owngame.h"
#include "games/custom/playchecks.h"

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
            StatusValues values = field.values(unit, column);
            for (int &value : values.values)
                value = qBound(0, value, valueRange.highest);
            return values;
        };
        setup.counters.append(
            {valueIn(attack), valueIn(defense), valueIn(range), rules.stepsOf(field.unit(unit))});
    }
    for (const SourcedRow &row : rules.table("sequence-of-play").rows()) {
        const StepLimits read = limitsOf(field.board(), row);
        Setup::Limits &limits = setup.limits.emplace_back(
            Setup::Limits{.turns = {read.turns.begin(), read.turns.end()}, .along = read.along});
        if (!read.units)
            continue;
        const UnitList named =
            unitsAmong(field.units(), [&](UnitId unit) { return read.units->contains(field.unit(unit).rowId); });
        limits.units.emplace(named.begin(), named.end());
    }
    setup.limits.resize(std::max<size_t>(1, setup.limits.size()));
    for (const ZoneHex &zone : field.board().scenario().zones) {
        if (const HexId hex = field.idOf(zone.hex))
            setup.setUpZones[field.sideNamed(zone.side)].push_back(hex);
    }
    for (std::vector<HexId> &hexes : setup.setUpZones) {
        std::ranges::sort(hexes);
        hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
    }
    return setup;
}

Afar afarIn(const Engagement &combat)
{
    if (combat.outOfHarmsWay.isEmpty())
        return Afar::None;
    return combat.outOfHarmsWay.size() == combat.attackers.size() ? Afar::All : Afar::Some;
}

QString wordsOf(const SourcedRow &effect)
{
    return effect.label(effect.cell("meaning").isEmpty() ? "name" : "meaning");
}

class OwnProcedure : public Procedure {
public:
    using Procedure::Procedure;

    std::unique_ptr<State> newState() const override { return std::make_unique<Play>(field(), mSetup); }

    QList<Routine> routines() const override
    {
        QList<Routine> asked{Routine::Advance, Routine::Retreat};
        if (mCharts.declaresFirst)
            asked.append(Routine::OrderOfAttacks);
        if (mCharts.lowersOdds)
            asked.append(Routine::LowerOdds);
        return asked;
    }

    QString weightsFile() const override
    {
        return mCharts.mustAttack == MustAttack::Yes ? "weights-compulsory.csv" : "weights.csv";
    }

    CombatForm ownFormOf(const Engagement &engagement) const override
    {
        const Combat &combat = static_cast<const CombatEngagement &>(engagement).combat;
        CombatForm form{{{}, "combat", valuesOf(mCharts, combat)}};
        form.noteMultiple(combat.multiple);
        AidValues &values = form.link.values;

        if (!engagement.ruleTerms.isEmpty())
            values.insert({{"shift", asText(qBound(-20, combat.shift, 20))},
                           {"extra", asText(qBound(-99, combat.extra, 99))}});
        if (engagement.defenders.isEmpty())
            values.remove("defense");
        if (!engagement.hex) {
            values.remove("terrain");
        } else if (mCharts.faults.isEmpty() && resolve(mCharts, combat, 0).hasNoEffect) {
            form.result = noEffectResult;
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
        if (choice.is(tableVerb) || choice.is(lowerVerb))
            return spoken((choice.is(tableVerb) ? mCharts.tableNames : mCharts.columnNames)
                              .value(choice.number.value_or(1) - 1));
        if (!choice.is(tickVerb) && !choice.is(untickVerb))
            return {};
        return SourcedRow(table("combat-modifiers"), choice.number.value_or(1) - 1).label("name");
    }

    QString prefaceOf(const Decision &decision) const override
    {
        if (decision.question == &allowsQuestion || decision.question == &actorQuestion)
            return phases().at(decision.figure).name + ':';
        if (decision.question == &matchQuestion)
            return fill(Tr::tr("Strength still to be lost: %1."), decision.figure);
        if (decision.question != &effectQuestion)
            return {};
        const SourcedRow effect(table("combat-effects"), decision.figure);
        return fill("%1: %2", effect.text("code"), wordsOf(effect));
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
            const auto comesUpIn = [&](const Charts::Results &results) {
                return anyOf(results.rows,
                             [&](const auto &entries) { return std::ranges::count(entries.second, effect) > 0; });
            };
            if (mCharts.effects[effect].isAsked && anyOf(mCharts.tables, comesUpIn))
                all.append(fill(Tr::tr("The result %1 is only in words, so it had no effect: %2"),
                                row.text("code"), wordsOf(row)));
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
