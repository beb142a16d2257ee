#include "playtest/tweaks.h"

#include "query/ruletext.h"

namespace hexmuster {
namespace {
constexpr int mostRulesTried = 4;

/// Both of its ends move, as far as the battle has such turns. None if the cell names no turn.
std::optional<QString> withTurnsShifted(const Board &board, const QString &cell, int shift)
{
    QStringList phrases = splitOutsideQuotes(cell);
    for (QString &text : phrases) {
        std::optional<RulePhrase> phrase = readPhrase(text, PhraseKind::Condition);
        const Result<Range> turns =
            phrase && phrase->word == Word::Turn ? readTurns(board, phrase->values.first()) : Error{};
        if (!turns)
            continue;
        const int last = board.scenario().briefing.turns;
        // A span that begins or ends with the battle keeps that end.
        const bool isFromStart = turns->lowest == 1 && turns->highest > 1;
        const Range moved{isFromStart ? 1 : turns->lowest + shift,
                          turns->highest == openEnd ? openEnd : turns->highest + shift};
        if (moved.lowest < 1 || moved.lowest > last || moved == *turns)
            return std::nullopt;
        phrase->values = {moved.highest == openEnd        ? fill("%1+", moved.lowest)
                          : moved.highest == moved.lowest ? asText(moved.lowest)
                                                          : fill("%1-%2", moved.lowest, moved.highest)};
        text = phrase->text();
        return phrases.join("; ");
    }
    return std::nullopt;
}

/// The end that is not the die's own moves.
std::optional<QString> withRollWidened(const Dice &dice, Range roll, int faces)
{
    const Range all{dice.count * dice.faces.lowest, dice.count * dice.faces.highest};
    roll = {qMax(roll.lowest, all.lowest), qMin(roll.highest, all.highest)};
    (roll.highest == all.highest ? roll.lowest : roll.highest) += roll.highest == all.highest ? -faces : faces;
    if (roll.lowest > roll.highest || !all.contains(roll.lowest) || !all.contains(roll.highest))
        return std::nullopt;
    return roll.lowest == roll.highest ? asText(roll.lowest) : fill("%1-%2", roll.lowest, roll.highest);
}

/// All the rows of a rule change together, or they would no longer fit each other.
void addTweak(QList<Tweak> &tweaks, const Battlefield &field, RuleId rule, const QString &name,
              const std::function<void(SpecialRow &, const ReadRow &)> &alter)
{
    const Scenario &scenario = field.board().scenario();
    QList<SpecialRow> rows = scenario.specialRules;
    for (const ReadRow &row : field.ruleBook().rows) {
        if (row.rule == rule && row.when != RuleTime::Umpire)
            alter(rows[row.index], row);
    }
    if (rows == scenario.specialRules)
        return;
    const Edit edit = replaceRecords(scenario, &Scenario::specialRules, rows);
    Board board = field.board();
    board.apply(edit);
    tweaks.append({fill(Tr::tr("Let the special rule %1 read: %2"), inQuotes(field.ruleName(rule)),
                        sentencesOf(board, RuleBook(board), rule)),
                   fill(name, field.ruleName(rule)),
                   edit,
                   {"rule " + field.ruleName(rule)}});
}
} // namespace

QList<Tweak> tweaksOfRules(const Forecast &forecast)
{
    const Battlefield &field = forecast.field();
    QList<RuleId> rules;
    for (const RuleId rule : IdRange<RuleId>(int(forecast.rulesMattered().size())))
        rules.append(rule);
    std::ranges::stable_sort(rules, std::greater(),
                             [&](RuleId rule) { return forecast.rulesMattered()[rule.index()]; });

    QList<Tweak> tweaks;
    int tried = 0;
    for (const RuleId rule : std::as_const(rules)) {
        const qsizetype before = tweaks.size();
        for (const int step : {-1, 1}) {
            addTweak(tweaks, field, rule, step < 0 ? Tr::tr("%1, earlier") : Tr::tr("%1, later"),
                     [&](SpecialRow &row, const ReadRow &) {
                         for (QString *cell : {&row.conditions, &row.until})
                             *cell = withTurnsShifted(field.board(), *cell, step).value_or(*cell);
                     });
            addTweak(tweaks, field, rule, step < 0 ? Tr::tr("%1, rarer") : Tr::tr("%1, likelier"),
                     [&](SpecialRow &row, const ReadRow &read) {
                         if (read.roll)
                             row.roll = withRollWidened(field.dice(), *read.roll, step).value_or(row.roll);
                     });
        }
        if (tweaks.size() > before && ++tried == mostRulesTried)
            break;
    }
    return tweaks;
}
} // namespace hexmuster
