#include "output/documents/bookletrules.h"

#include "commands/ruleedits.h"
#include "output/documents/bookletforecast.h"
#include "query/balance.h"
#include "query/differences.h"
#include "query/ruletext.h"
#include "query/variants.h"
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

RulesSection specialRulesSection(const Board &board)
{
    return {Tr::tr("Special rules"), specialRulesProse(board)};
}

RulesSection houseRulesSection(const Board &board)
{
    return {Tr::tr("House rules"), numbered(plainProse(houseRuleLines(board)))};
}

QList<RulesSection> rulesSections(const Board &board)
{
    QList<RulesSection> sections{
        specialRulesSection(board),
        {Tr::tr("Victory conditions"), plainProse(victoryText(board)) + briefingProse(board, &Briefing::victory)},
        {Tr::tr("Objectives"), plainProse(objectiveLines(board))},
        houseRulesSection(board)};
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

VariantChapter variantChapter(const Board &base, const Variant &variant, const Board &shown)
{
    QStringList removed;
    QStringList others;
    bool movesUnits = variant.patches.contains("zones") || variant.patches.contains("objectives");
    for (const VariantDifference &difference : differencesOf(base, variant)) {
        // A new side or formation shows in its units.
        if (QStringList{"sides", "formations", "scale"}.contains(difference.table) &&
            difference.kind == VariantDifference::Kind::Changed)
            others.append(difference.table == "scale" ? difference.text
                                                      : fill("%1 – %2", difference.heading, difference.text));
    }
    for (const Unit &unit : base.scenario().units) {
        const Unit *now = shown.unit(unit.rowId);
        if (!now)
            removed.append(describe(unit));
        movesUnits |= now && shown.isDeployed(*now) && (now->hex != unit.hex || base.turnOf(unit));
    }
    Units differing;
    const VariantMarks marks(*tableRows(shown, unitsTableName));
    for (int row = 0; const Unit &unit : shown.scenario().units) {
        movesUnits |= marks.isAdded(row) && shown.isDeployed(unit);
        if (marks.differs(row++))
            differing.append(&unit);
    }

    QList<RulesSection> sections = rulesSections(shown);
    QStringList lines{variant.notes, Tr::tr("Play as the main scenario, but for what follows.")};
    if (!removed.isEmpty())
        lines.append(fill(Tr::tr("Leave out %1."), removed.join(", ")));
    for (const RulesSection &section : rulesSections(base)) {
        if (!sections.removeOne(section) && std::ranges::count(sections, section.title, &RulesSection::title) == 0)
            lines.append(fill(Tr::tr("%1: none."), section.title));
    }
    const bool retells = shown.scenario().briefing.history != base.scenario().briefing.history;
    return {(retells ? briefingProse(shown, &Briefing::history) : Prose()) +
                plainProse((lines + others).join('\n').split('\n')),
            movesUnits, chosenForces(shown, differing), sections};
}

QStringList referenceWarnings(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QStringList texts{scenario.briefing.history, scenario.briefing.specialRules, scenario.briefing.victory};
    for (const BookletSection &section : scenario.booklet.sections)
        texts << section.text;
    QStringList warnings;
    for (const QString &reference : brokenReferences(board, texts.join('\n')))
        warnings.append(fill(Tr::tr("The text refers to %1, which is neither a unit's id nor a hex of the map."),
                             inQuotes(reference)));
    warnings.removeDuplicates();
    return warnings;
}

} // namespace hexmuster
