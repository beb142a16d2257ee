#include "ruleset/aidparts.h"

namespace hexmuster {
Terrains terrainIn(const Ruleset &rules, const AidCall &call)
{
    Terrains terrain;
    for (const QString &name : call.text("terrain").split('\n', Qt::SkipEmptyParts)) {
        if (const std::optional<SourcedRow> row = rules.table("terrain").find(name))
            terrain.append(TerrainId(row->index()));
    }
    return terrain;
}

QString terrainValue(const Ruleset &rules, const Terrains &terrain)
{
    QStringList names;
    for (const TerrainId each : terrain)
        names.append(rules.terrain(each).key());
    names.removeDuplicates();
    return joinNames(names);
}

ResultBands bandsOf(const SourcedTable &table)
{
    const QStringList &words = table.schema().columns.at(table.schema().column("result")).words;
    ResultBands results;
    for (const SourcedRow &row : table.rows()) {
        const Range totals{row.cell("from").number().value_or(INT_MIN), row.cell("to").number().value_or(INT_MAX)};
        if (const qsizetype result = words.indexOf(row.text("result")); result >= 0)
            results.bands.push_back({totals, int(result), row.index()});
    }
    return results;
}

QList<AidChoice> typeChoices(const Ruleset &rules, const std::function<bool(const UnitType &)> &isOffered)
{
    QList<AidChoice> choices;
    for (const UnitType &type : rules.types())
        choices.append({type.code, type.name, false, !type.isLeader && (!isOffered || isOffered(type))});
    return choices;
}

AidInput statusInput(const Ruleset &rules, const QString &key, const QString &label)
{
    QList<AidChoice> choices;
    for (const UnitStatus &status : rules.statuses())
        choices.append({status.id, status.label});
    return choiceInput(key, label, choices);
}

QList<AidStep> stepsOf(const Ruleset &rules, const Modifiers &modifiers)
{
    QList<AidStep> steps;
    for (const Modifier &term : modifiers.terms) {
        const QString name =
            term.terrain ? readable(rules.terrain(term.terrain).key()) : rules.term(term.table, term.id).name;
        steps.append({term.times > 1 ? fill("%1 × %2", name, term.times) : name,
                      {term.each.value * term.times, term.each.source},
                      QString(term.table).remove("-modifiers"),
                      term.terrain ? QString("terrain") : fill("%1/%2", QString(term.table), QString(term.id))});
    }
    return steps;
}

Status showDieTable(const Ruleset &rules, const QString &tableName, Range die, const AidCall &call,
                    AidAnswer &answer, const std::function<const ResultBand *(int roll)> &bandFor)
{
    const QList<SourcedRow> rows = rules.table(tableName).rows();
    const int faces = die.highest - die.lowest + 1;
    if (faces < 1)
        return Error{Tr::tr("The die has no faces. Mend the settings table."), ErrorKind::BrokenTable};
    QMap<QString, int> ways;
    for (int face = die.lowest; face <= die.highest; ++face) {
        const ResultBand *band = bandFor(face);
        if (!band)
            return Error{fill(Tr::tr("%1 has no result for a total of %2. Mend that table."), tableName,
                              face + answer.sum()),
                         ErrorKind::BrokenTable};
        ++ways[rows.at(band->row).text("result")];
    }

    if (call.has("roll"))
        answer.roll = call.number("roll");
    const int total = answer.sum() + answer.roll.value_or(0);
    const std::optional<SourcedRow> rolled =
        answer.roll ? std::optional(rows.at(bandFor(*answer.roll)->row)) : std::nullopt;
    for (const SourcedRow &row : rows) {
        const QString result = row.text("result");
        const QString label = rules.term(tableName, result).name;
        if (std::ranges::find(answer.odds, result, &Chance::id) == answer.odds.end())
            answer.odds.append({result, label, ways.value(result), faces});
        answer.table.append({bandText(row), label, qMax(row.source("from"), row.source("to")),
                             rolled && rolled->index() == row.index()});
    }
    if (!rolled) {
        answer.instruction = Tr::tr("Roll the die.");
        return Done{};
    }
    const Term result = rules.term(tableName, rolled->text("result"));
    answer.headline = fill("%1: %2", total, result.name);
    answer.instruction = result.meaning;
    answer.facts.insert("total", total);
    answer.facts.insert("result", rolled->text("result"));
    return Done{};
}
void relabel(const Ruleset &rules, const QString &tableName, const QStringList &results, const QString &name,
             AidAnswer &answer)
{
    for (Chance &chance : answer.odds)
        chance.label = results.contains(chance.id) ? name : chance.label;
    for (const SourcedRow &row : rules.table(tableName).rows()) {
        if (results.contains(row.text("result")))
            answer.table[row.index()].what = name;
    }
    if (results.contains(answer.facts.value("result").toString()))
        answer.headline = fill("%1: %2", answer.facts.value("total").toInt(), name);
}

} // namespace hexmuster
