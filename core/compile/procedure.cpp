#include "compile/procedure.h"

#include "compile/tuningfile.h"
#include "engine/players/goals.h"

namespace hexmuster {
Procedure::Procedure(std::shared_ptr<const Battlefield> field) : mField(std::move(field)) {}

Procedure::~Procedure() = default;

const ScenarioGoals &Procedure::goals() const
{
    std::call_once(mGoalsRead, [this] {
        mGoals = std::make_unique<ScenarioGoals>(*mField);
        mTuning = readTuning(":/games/" + mField->board().game().id() + '/' + weightsFile());
    });
    return *mGoals;
}

const Tuning &Procedure::tuning() const
{
    goals();
    return mTuning;
}

Player Procedure::player(Skill skill, const State &example, quint64 seed, Plans plans) const
{
    return {skill, goals(), tuning(), example, seed, plans};
}

CombatForm Procedure::formOf(const Engagement &combat) const
{
    CombatForm form = ownFormOf(combat);
    const QList<RuleWords::Named> &results = field().ruleWords().results;
    // Only a game with both has columns to shift.
    const bool hasColumns = form.link.values.contains("shift") && form.link.values.contains("extra");
    for (const RuleTerm &term : combat.ruleTerms) {
        const QString name = field().ruleName(term.rule);
        if (term.kind == RuleTerm::Kind::CountsAs)
            form.swaps.append({name, results.at(term.result), results.at(term.value)});
        else if (term.kind == RuleTerm::Kind::Value)
            form.extras.append({name, 0, ExtraTerm::Kind::RuleValue});
        else if (term.kind == RuleTerm::Kind::Table)
            form.extras.append({name, 0, ExtraTerm::Kind::RuleTable});

        else
            form.extras.append({name, term.value,
                                term.kind == RuleTerm::Kind::Shift && hasColumns ? ExtraTerm::Kind::RuleShift
                                                                                 : ExtraTerm::Kind::Rule});
    }
    return form;
}

QString nameExtraTerms(AidAnswer &answer, const QString &aidId, const CombatForm &form)
{
    QList<AidStep> named;
    QStringList notes;
    int total = 0;
    const auto other =
        std::ranges::find_if(answer.steps, [&](const AidStep &step) { return isOtherTerm(aidId, step); });
    const AidStep lump = other == answer.steps.end() ? AidStep{.term = {0, Source::Edited}} : *other;
    for (const ExtraTerm &extra : form.extras) {
        if (extra.kind == ExtraTerm::Kind::RuleShift)
            notes.append(fill(Tr::tr("%1: column shift %2."), extra.label(), signedText(extra.value)));
        else if (extra.kind == ExtraTerm::Kind::RuleValue)
            notes.append(fill(Tr::tr("The values are as the special rule %1 has them."), inQuotes(extra.label())));
        else if (extra.kind == ExtraTerm::Kind::RuleTable)
            notes.append(fill(Tr::tr("The special rule %1 names the table."), inQuotes(extra.label())));
        else if (extra.kind == ExtraTerm::Kind::Multiple)
            notes.append(fill(Tr::tr("To keep the fractions, both strengths are multiplied by %1."), extra.value));
        else if (extra.kind == ExtraTerm::Kind::Rule)

            named.append({extra.label(), {extra.value, Source::Own}, questions::rulesPage});
        else
            named.append({extra.label(), {extra.value, lump.term.source}, lump.topic, lump.id});
        total += extra.kind <= ExtraTerm::Kind::Rule ? extra.value : 0;
    }
    // The player may have put another number in its place.
    if (const qsizetype place = other - answer.steps.begin(); !named.isEmpty() && lump.term.value == total)
        answer.steps = answer.steps.first(place) + named + answer.steps.mid(place + 1);

    const QList<Chance> rolled = answer.odds;
    QStringList swapped;
    for (const CombatForm::Swap &swap : form.swaps) {
        const auto from = std::ranges::find(rolled, swap.result.id, &Chance::id);
        const auto to = std::ranges::find(answer.odds, swap.countsAs.id, &Chance::id);
        if (swapped.contains(swap.result.id) || (!swap.result.table.isEmpty() && from == rolled.end()))
            continue;
        swapped.append(swap.result.id);
        notes.append(
            fill(Tr::tr("%1: %2"), swap.rule,
                 fill(Tr::tr("%1 counts as %2."), inQuotes(swap.result.name), inQuotes(swap.countsAs.name))));
        if (from == rolled.end() || to == answer.odds.end())
            continue;
        to->ways += from->ways;
        answer.odds[from - rolled.begin()].ways -= from->ways;
        // They were followed through from the results as they are rolled.
        answer.consequences.clear();
    }
    answer.aside = (notes.join(' ') + ' ' + answer.aside).trimmed();
    return notes.join(' ');
}

Approach Procedure::approach(const State &state, UnitId unit, Direction side) const
{
    return {QStringList{Tr::tr("Front"), Tr::tr("Flank"), Tr::tr("Rear")}.at(int(state.aspect(unit, side)))};
}
} // namespace hexmuster
