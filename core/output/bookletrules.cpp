#include "output/bookletrules.h"

#include "changes/ruleedits.h"
#include "query/differences.h"
#include "query/victorytext.h"
#include "reference/scenariopages.h"

namespace hexmuster {
namespace {

/// A whole preset is one line, in place of its values.
QStringList houseRuleLines(const Board &board)
{
    if (!board.rules().hasSources())
        return {};
    QStringList lines;
    Board standard(board.game(), board.game().newScenario({1, 1}));
    for (const Preset &preset : standard.rules().presets()) {
        if (!hasPreset(board, preset))
            continue;
        lines.append(fill("%1 – %2", preset.name, preset.summary));
        standard.apply(applyPreset(standard, preset));
    }
    for (const Differences &table : ruleDifferences(standard, board)) {
        for (const QString &line : table.lines)
            lines.append(fill("%1 – %2", table.heading, line));
    }
    return lines;
}
} // namespace

QList<RulesSection> rulesSections(const Board &board)
{
    const Briefing &briefing = board.scenario().briefing;
    QList<RulesSection> sections{{Tr::tr("Special rules"), briefing.specialRules.split('\n'), true},
                                 {Tr::tr("Victory conditions"), victoryText(board) + briefing.victory.split('\n')},
                                 {Tr::tr("Objectives"), objectiveLines(board)},
                                 {Tr::tr("House rules"), houseRuleLines(board), true}};
    for (RulesSection &section : sections)
        section.paragraphs.removeIf([](const QString &paragraph) { return paragraph.trimmed().isEmpty(); });
    sections.removeIf([](const RulesSection &section) { return section.paragraphs.isEmpty(); });
    return sections;
}

QList<std::pair<QString, QString>> scenarioFacts(const Board &board)
{
    const Briefing &briefing = board.scenario().briefing;
    const auto given = [](int number, const QString &pattern) {
        return number > 0 ? fill(pattern, number) : QString();
    };
    QStringList scale{given(briefing.clock.minutesATurn, Tr::tr("%1 min")),
                      given(briefing.metres, Tr::tr("%1 m"))};
    scale.removeAll({});
    const QString start = briefing.clock.start ? timeText(*briefing.clock.start) : QString();
    const QString end = briefing.turns > 0 ? briefing.clock.timeOf(briefing.turns + 1) : QString();
    QList<std::pair<QString, QString>> facts{
        {Tr::tr("Turns"), given(briefing.turns, "%1")},
        {Tr::tr("Time"), end.isEmpty() ? start : fill("%1–%2", start, end)},
        {Tr::tr("Scale"), scale.join(" · ")},
        {Tr::tr("First player"), briefing.firstPlayer},
        {Tr::tr("Counters"), asText(board.scenario().units.size())},
        {Tr::tr("Map"), fill("%1 × %2", board.map().size().columns, board.map().size().rows)},
        {Tr::tr("Design"), briefing.author}};
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    return facts;
}

} // namespace hexmuster
