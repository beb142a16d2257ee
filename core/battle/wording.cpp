#include "battle/wording.h"

#include "query/attack.h"
#include "query/ruletext.h"

namespace hexmuster {
QString tokenOf(const Battlefield &field, const Choice &choice)
{
    QStringList parts{choice.verb->id, choice.unit == none ? QString() : field.unit(choice.unit).id,
                      field.label(choice.hex), choice.number ? asText(*choice.number) : QString()};
    parts.removeAll({});
    return parts.join(':');
}

QString labelOf(const Battle &battle, const Choice &choice, Audience audience)
{
    const Battlefield &field = battle.field();
    if (choice.is(verbs::pickFormation))
        return field.wordsFor(FormationOf{choice.unit}).first();
    const QString word = choice.is(verbs::side) ? field.sideName(choice.side())
                                                : battle.procedure().wordFor(battle.state(), choice);
    return inWords(choice.verb->text, {field.nameOf(choice.unit, audience), field.label(choice.hex),
                                       word.isEmpty() ? asText(choice.number.value_or(0)) : word});
}

QString questionText(const Battle &battle, Audience audience)
{
    const Decision &decision = battle.decision();
    if (battle.isOver())
        return battle.events().isEmpty() ? QString() : eventText(battle.field(), battle.events().last());
    QStringList parts{battle.procedure().prefaceOf(decision)};
    if (decision.ruleRow) {
        const ReadRow &row = battle.field().ruleRow(decision.ruleRow);
        parts.append(fill(Tr::tr("%1: %2"), row.typed.rule,
                          sentenceOf(battle.field().board(), battle.field().ruleBook(), row)));
    }
    if (decision.question == &questions::rulePick)
        parts.append(Tr::tr("%n picks left.", nullptr, decision.figure));
    if (decision.purpose)
        parts.append(
            (inWords(decision.purpose->text) + ' ' + battle.field().nameOf(decision.unit, audience)).trimmed() +
            ':');
    parts.append(inWords(decision.question->text,
                         {battle.field().nameOf(decision.unit, audience), battle.field().label(decision.hex)}));
    if (decision.question->caution && audience == Audience::CommandLine)
        parts.append(inWords(decision.question->caution));
    if (decision.chance)
        parts.append(fill(Tr::tr("The chance is %1%."), qRound(100 * *decision.chance)));
    return parts.join(' ').simplified();
}

Result<Choice> findChoice(const Battle &battle, const QString &token)
{
    const Battlefield &field = battle.field();
    QStringList tokens;
    for (const Choice &choice : battle.decision().choices) {
        tokens.append(tokenOf(field, choice));
        if (sameName(tokens.last(), token))
            return choice;
    }
    UnitId unit;
    HexId hex;
    for (const QString &part : token.split(':').mid(1)) {
        if (const std::optional<Hex> named = field.board().map().numbering.parse(part);
            field.unitWithId(part) != none && unit == none)
            unit = field.unitWithId(part);
        else if (named)
            hex = field.idOf(*named);
    }
    const QString reason = fill("%1: %2", inQuotes(token), whyNot(battle, unit, hex));
    return againstRules(
        battle.isOver() ? reason : reason + '\n' + fill(Tr::tr("The choices are: %1"), shortList(tokens, 30)));
}

std::optional<AidAnswer> outlookOf(const Battle &battle, const Choice &choice)
{
    const std::optional<CombatForm> form = battle.preview(choice);
    return form ? outlookOf(battle.field(), *form) : std::nullopt;
}

std::optional<AidAnswer> outlookOf(const Battlefield &field, const CombatForm &form)
{
    const Result<AidAnswer> answer =
        AttackForm{form}.answer(*std::ranges::find(field.aids(), form.link.aid, &Aid::id), form.link.values);
    return answer ? std::optional(*answer) : std::nullopt;
}

} // namespace hexmuster
