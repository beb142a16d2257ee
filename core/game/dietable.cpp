#include "game/dietable.h"

namespace hexmuster {
Result<QString> readDieTable(const Ruleset &rules, const QString &tableName, Range die, const AidCall &call,
                             AidAnswer &answer)
{
    const RuleTable &table = rules.table(tableName);
    const int faces = die.highest - die.lowest + 1;
    if (faces < 1)
        return Error{Tr::tr("The die has no faces. Mend the settings table.")};
    QMap<QString, int> ways;
    for (int face = die.lowest; face <= die.highest; ++face) {
        const std::optional<RuleRow> row = table.band(face + answer.sum());
        if (!row)
            return Error{fill(Tr::tr("%1 has no result for a total of %2. Mend that table."), tableName,
                              face + answer.sum())};
        ++ways[row->text("result")];
    }

    if (call.has("roll"))
        answer.roll = call.number("roll");
    const int total = answer.sum() + answer.roll.value_or(0);
    const std::optional<RuleRow> rolled = answer.roll ? table.band(total) : std::nullopt;
    for (const RuleRow &row : table.rows()) {
        const QString result = row.text("result");
        const QString label = rules.term(tableName, result).name;
        if (std::ranges::find(answer.odds, result, &Chance::id) == answer.odds.end())
            answer.odds.append({result, label, ways.value(result), faces});
        answer.table.append({bandText(row), label, qMax(row.source("from"), row.source("to")),
                             rolled && rolled->index() == row.index()});
    }
    if (!rolled) {
        answer.instruction = Tr::tr("Roll the die.");
        return QString();
    }
    const Term result = rules.term(tableName, rolled->text("result"));
    answer.headline = fill("%1: %2", total, result.name);
    answer.instruction = result.meaning;
    answer.facts.insert("total", total);
    answer.facts.insert("result", rolled->text("result"));
    return rolled->text("result");
}

qint64 waysOf(const AidAnswer &answer, const QString &result)
{
    const auto found = std::ranges::find(answer.odds, result, &Chance::id);
    return found == answer.odds.end() ? 0 : found->ways;
}
} // namespace hexmuster
