#include "play/rulesinplay.h"

#include "query/ruletext.h"
#include "widgets/theme.h"

namespace hexmuster {
namespace {
/// Empty for one that has yet to come up.
QString standingOf(const Battle &battle, RuleId rule)
{
    const RuleRecord &record = battle.position().rules;
    bool isOver = true;
    bool isInForce = false;
    for (const RuleRow &row : battle.field().specialRules().rows) {
        for (int group = 0; row.rule == rule && group < int(row.groups.size()); ++group) {
            const RuleProgress &progress = record.of(row, group);
            isOver = isOver && progress.isOver;
            isInForce =
                isInForce ||
                (anyOf(row.effects, [](const RuleClause &effect) { return isStandingEffect(effect.word); }) &&
                 battle.state().special().isInForce(row, group));
        }
    }
    if (isOver)
        return Tr::tr("over", "of a rule");
    if (isInForce)
        return Tr::tr("in force");
    return record.rules.at(rule.index()).hasHappened ? Tr::tr("has happened") : QString();
}
} // namespace

QString rulesInPlay(const Battle &battle)
{
    const Battlefield &field = battle.field();
    const RuleBook &book = field.ruleBook();
    QString html;
    const auto add = [&](const QString &text) { html += fill("<p style='margin: 4px 0'>%1</p>", text); };
    for (const RuleId rule : IdRange<RuleId>(int(book.rules.size()))) {
        const QString standing = standingOf(battle, rule);
        add(fill("<b>%1</b> <font color='%2'>%3</font><br>%4", field.ruleName(rule).toHtmlEscaped(),
                 toneColor(Tone::Good).name(), standing.toHtmlEscaped(),
                 sentencesOf(field.board(), book, rule).toHtmlEscaped()));
    }
    for (const TallyId tally : field.specialRules().tallies.ids()) {
        if (field.tally(tally).kind == RuleTally::Kind::Own)
            add(fill(Tr::tr("%1: %2"), "<b>" + field.tally(tally).name.toHtmlEscaped() + "</b>",
                     battle.position().rules.tallies.at(tally.index())));
    }
    const QStringList written = rulesInWords(field.board());
    if (!written.isEmpty())
        add("<b>" + Tr::tr("In words only, for the players or the umpire to apply:").toHtmlEscaped() + "</b>");
    for (const QString &line : written)
        add(line.toHtmlEscaped());
    return html.isEmpty() ? Tr::tr("This scenario has no special rules.").toHtmlEscaped() : html;
}
} // namespace hexmuster
