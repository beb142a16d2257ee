#include "output/documents/bookletrules.h"

#include "output/documents/bookletforecast.h"
#include "query/balance.h"
#include "query/houserules.h"
#include "query/landmarks.h"
#include "query/ruletext.h"
#include "query/variants.h"
#include "query/victorytext.h"

namespace hexmuster {
namespace {

/// A column that no objective fills is left out.
Prose objectivesTable(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QList<QStringList> rows{{Tr::tr("Hex"), Tr::tr("Place"), Tr::tr("Points"), Tr::tr("Scored by"),
                             Tr::tr("Held by"), Tr::tr("Notes")}};
    for (const Objective &objective : scenario.objectives) {
        const QString place = whereaboutsOf(board, objective.hex);
        rows.append({board.label(objective.hex), place,
                     objective.points || !scenario.victory.isEmpty() ? asText(worthOf(objective)) : QString(),
                     objective.side, objective.holder(),
                     scenario.booklet.printsNotes && objective.notes != place ? objective.notes : QString()});
    }
    constexpr int pointsColumn = 2;
    Paragraph table{.kind = Paragraph::Kind::Table, .rows = QList<QList<Spans>>(rows.size())};
    for (int column = 0; column < rows.first().size(); ++column) {
        if (allOf(rows.mid(1), [&](const QStringList &row) { return row.at(column).isEmpty(); }))
            continue;
        table.alignments.append(column == pointsColumn ? Qt::AlignHCenter : Qt::AlignLeft);
        for (qsizetype row = 0; row < rows.size(); ++row)
            table.rows[row].append(Spans{{rows.at(row).at(column).simplified()}});
    }
    return scenario.objectives.isEmpty() ? Prose() : Prose{table};
}
} // namespace

const char *RulesSection::englishTitle() const
{
    static constexpr std::array titles{
        QT_TRANSLATE_NOOP("Tr", "Special rules"), QT_TRANSLATE_NOOP("Tr", "Victory conditions"),
        QT_TRANSLATE_NOOP("Tr", "Objectives"), QT_TRANSLATE_NOOP("Tr", "House rules")};
    return titles.at(size_t(kind));
}

QList<RulesSection> rulesSections(const Board &board)
{
    using enum RulesSection::Kind;
    QList<RulesSection> sections{{SpecialRules, specialRulesProse(board)},
                                 {Victory, victoryProse(board) + briefingProse(board, &Briefing::victory)},
                                 {Objectives, objectivesTable(board)},
                                 {HouseRules, numbered(houseRulesProse(board))}};
    sections.removeIf([](const RulesSection &section) { return section.prose.isEmpty(); });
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

Prose proseOf(const BookletSection &section, const Board &board)
{
    return isPrinted(section, board) ? markdownProse(board, section.text) : Prose();
}

Prose historyOf(const Board &board)
{
    const Variant *variant = findVariant(board.scenario(), board.scenario().shownVariant);
    return briefingProse(board, &Briefing::history) +
           plainProse(variant ? variant->notes.split('\n') : QStringList());
}

QString sideFacts(const Board &board, const QString &name)
{
    const Tally total = musterOf(board, name).total;
    QStringList facts{Tr::tr("%n counters", nullptr, total.counters),
                      fill("%1 %2", board.rules().strengthColumn().title, total.strength)};
    const Side *side = board.side(name);
    for (const Column &column : board.rules().sideColumns()) {
        if (side && side->cells.contains(column.key))
            facts.append(column.title + ' ' + side->cells.value(column.key).text());
    }
    return facts.join(" · ");
}

QString sideGround(const Board &board, const QString &side)
{
    QStringList parts;
    if (const Side *found = board.side(side); found && found->edge)
        parts.append(fill(Tr::tr("Home edge: %1."), readable(nameOf(*found->edge))));
    QList<Hex> hexes;
    for (const ZoneHex &zone : board.scenario().zones) {
        if (sameName(zone.side, side))
            hexes.append(zone.hex);
    }
    std::ranges::sort(hexes, {}, [](Hex hex) { return std::pair(hex.column, hex.row); });
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < hexes.size(); first = ++last) {
        while (last + 1 < hexes.size() && hexes.at(last + 1).column == hexes.at(last).column &&
               hexes.at(last + 1).row <= hexes.at(last).row + 1)
            ++last;
        runs.append(board.label(hexes.at(first)) +
                    (hexes.at(last) == hexes.at(first) ? QString() : "–" + board.label(hexes.at(last))));
    }
    if (!runs.isEmpty())
        parts.append(fill(Tr::tr("Set-up zone, shaded on the map: %1."), shortList(runs, 60)));
    return parts.join(' ');
}

QStringList referenceWarnings(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QStringList texts{scenario.briefing.history, scenario.briefing.specialRules, scenario.briefing.victory};
    for (const BookletSection &section : scenario.booklet.sections)
        texts << section.text;
    QStringList warnings;
    for (const QString &reference : brokenReferences(board, texts.join('\n')))
        warnings.append(fill(Tr::tr("The text refers to %1, which is no unit's id, hex, rule or section."),
                             inQuotes(reference)));
    warnings.removeDuplicates();
    return warnings;
}

} // namespace hexmuster
