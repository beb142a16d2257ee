// The log in words.
#include "battle/wording.h"

#include "query/victorytext.h"

#include <QLocale>

namespace hexmuster {
namespace {
QString namesOfUnits(const Battlefield &field, const QList<UnitId> &units, Audience audience)
{
    QStringList names;
    for (const UnitId unit : units)
        names.append(field.nameOf(unit, audience));
    return shortList(names, 4);
}

QString moveText(const Battlefield &field, const Event &event, Audience audience)
{
    const QString name = field.nameOf(event.unit, audience);
    if (event.move == MoveKind::Exit)
        return fill(Tr::tr("%1 leaves the map."), name);
    if (event.path.isEmpty())
        return fill(Tr::tr("%1 turns to face %2 o'clock."), name, event.facing.hour());
    const QStringList patterns{Tr::tr("%1 enters, and goes to %2."), Tr::tr("%1 moves to %2."),
                               Tr::tr("%1 marches to %2."),          Tr::tr("%1 charges to %2."),
                               Tr::tr("%1 advances to %2."),         Tr::tr("%1 retreats to %2."),
                               Tr::tr("%1 is placed in %2.")};
    return fill(patterns.at(int(event.move)), name, field.label(event.path.last()));
}

Result<AidAnswer> answerOf(const Battlefield &field, const Event &combat)
{
    const auto aid = std::ranges::find(field.aids(), combat.what, &Aid::id);
    AidValues values = combat.inputs;
    if (combat.roll)
        values.insert("roll", asText(*combat.roll));
    return aid == field.aids().end() ? Error{} : aid->resolve(values);
}

QString translated(const QString &text, const QStringList &values = {})
{
    return inWords(text.toUtf8().constData(), values);
}

QString resultWords(const Event &combat, const Result<AidAnswer> &answer)
{
    // A rule may have been corrected since the battle was played.
    if (!answer || answer->facts.value("result") != combat.result)
        return combat.result;
    const auto row = std::ranges::find(answer->table, true, &ResultRow::applies);
    const QString words =
        combat.roll || row == answer->table.end() ? answer->headline : fill("%1: %2", row->when, row->what);
    return combat.text.isEmpty() ? words : translated(combat.text, {words, combat.result});
}

QString dieText(const Event &event)
{
    const QString number = asText(event.roll.value_or(0));
    return event.isTyped ? fill(Tr::tr("%1 (typed)"), number) : number;
}

/// As the units have it, with its fraction.
QString strengthText(const Event &combat, const QString &key)
{
    const auto multiple = std::ranges::find(combat.extras, ExtraTerm::Kind::Multiple, &ExtraTerm::kind);
    return multiple == combat.extras.end()
               ? combat.inputs.value(key)
               : QLocale().toString(combat.inputs.value(key).toDouble() / qMax(1, multiple->value), 'g', 4);
}

QStringList combatTerms(const Event &event, const Result<AidAnswer> &answer)
{
    QStringList terms;
    // Guns that are overrun fall without a roll, whatever the strengths.
    if (event.inputs.contains("attack") && (event.roll || event.result == noEffectResult))
        terms.append(fill(Tr::tr("%1 to %2"), strengthText(event, "attack"), strengthText(event, "defense")));
    if (answer)
        terms += answer->columnTerms;
    for (const AidStep &step : answer ? answer->steps : QList<AidStep>()) {
        if (!isOtherTerm(event.what, step) || event.extras.isEmpty())
            terms.append(step.label + ' ' + signedText(step.term.value));
    }
    for (const ExtraTerm &extra : event.extras) {
        if (extra.kind == ExtraTerm::Kind::RuleValue)
            terms.append(fill(Tr::tr("values by %1"), extra.label()));
        else if (extra.kind == ExtraTerm::Kind::RuleTable)
            terms.append(fill(Tr::tr("table by %1"), extra.label()));
        else if (extra.kind != ExtraTerm::Kind::Multiple)
            terms.append(fill(extra.kind == ExtraTerm::Kind::RuleShift ? Tr::tr("%1 shift %2") : "%1 %2",
                              extra.label(), signedText(extra.value)));
    }
    if (event.roll)
        terms.append(fill(Tr::tr("die %1"), dieText(event)));
    return terms;
}

QString combatText(const Battlefield &field, const Event &event, Audience audience)
{
    const auto aid = std::ranges::find(field.aids(), event.what, &Aid::id);
    const Result<AidAnswer> answer = answerOf(field, event);
    return fill(Tr::tr("%1: %2 against %3. %4 → %5"), aid == field.aids().end() ? event.what : aid->title,
                namesOfUnits(field, event.units, audience), namesOfUnits(field, event.defenders, audience),
                combatTerms(event, answer).join(", "), resultWords(event, answer))
        .simplified();
}

QString checkText(const Battlefield &field, const Event &event, Audience audience)
{
    const QString who = event.unit ? field.nameOf(event.unit, audience) : field.sideName(event.side);
    const QString die = dieText(event) + (event.modifier == 0 ? QString() : ' ' + signedText(event.modifier));
    const QString what = translated(event.text);
    if (!event.need)
        return fill(Tr::tr("%1: %2 rolls %3."), what, who, die);
    return fill(event.passed ? Tr::tr("%1: %2 rolls %3 against %4, and passes.")
                             : Tr::tr("%1: %2 rolls %3 against %4, and fails."),
                what, who, die, *event.need);
}

QString ruleText(const Battlefield &field, const Event &event, Audience audience)
{
    const QString rule = event.units.isEmpty() ? fill(Tr::tr("Special rule %1"), inQuotes(event.what))
                                               : fill(Tr::tr("Special rule %1, for %2"), inQuotes(event.what),
                                                      namesOfUnits(field, event.units, audience));
    if (!event.roll)
        return rule + '.';
    const QString die = dieText(event) + (event.modifier == 0 ? QString() : ' ' + signedText(event.modifier));
    return fill(event.passed ? Tr::tr("%1: the roll is %2, and it happens.")
                             : Tr::tr("%1: the roll is %2, and nothing happens."),
                rule, die);
}

QString groundText(const Battlefield &field, const Event &event)
{
    const HexId hex = event.path.value(0);
    const QString place = event.need ? fill(Tr::tr("The hexside %1/%2"), field.label(hex),
                                            field.label(field.next(hex, Direction(*event.need))))
                                     : field.label(hex);
    return fill(Tr::tr("%1 becomes %2"), place, spoken(event.what)) + '.';
}

QString statusText(const Battlefield &field, const Event &event, Audience audience)
{
    const QString name = field.nameOf(event.unit, audience);
    const QList<UnitStatus> &statuses = field.rules().statuses();
    if (const auto status = std::ranges::find(statuses, event.what, &UnitStatus::id); status != statuses.end())
        return fill("%1: %2.", name, status->label);
    if (event.what == "withdrawn")
        return fill(Tr::tr("%1 is withdrawn."), name);
    return fill(event.what == "left" ? Tr::tr("%1 has left the battle.") : Tr::tr("%1 is eliminated."), name);
}

QString endText(const Battlefield &field, const Event &event)
{
    const QString outcome = event.side == none
                                ? Tr::tr("The battle is a draw.")
                                : fill(Tr::tr("Victory: %1."),
                                       field.sideName(event.side) +
                                           (event.result.isEmpty() || event.what == nameOf(Verdict::Reason::Rule)
                                                ? QString()
                                                : fill(" (%1)", event.result)));
    const QList<Condition> &conditions = field.conditions();
    QString reason;
    if (event.need && *event.need >= 0 && *event.need < conditions.size())
        reason = sentenceOf(field.board(), conditions.at(*event.need));
    else if (event.what == nameOf(Verdict::Reason::Rule))
        reason = fill(Tr::tr("The special rule %1."), inQuotes(event.result));
    else if (event.what != nameOf(Verdict::Reason::Score))
        reason = Tr::tr("An army has panicked.");
    return fill(Tr::tr("%1 %2 The score is %3 to %4."), outcome, reason, event.points.value(0),
                event.points.value(1))
        .simplified();
}

QString detailOf(const Battlefield &field, const Event &note, Audience audience)
{
    return note.defenders.isEmpty() ? note.result : namesOfUnits(field, note.defenders, audience);
}
} // namespace

QString resultText(const Battlefield &field, const Event &combat)
{
    return resultWords(combat, answerOf(field, combat));
}

QString eventText(const Battlefield &field, const Event &event, Audience audience)
{
    QString text;
    switch (event.kind) {
    case EventKind::Turn:
        return turnText(field.board().clock(), event.turn);
    case EventKind::Activate:
        text = event.units.isEmpty() ? fill(Tr::tr("%1: no unit can act."), field.sideName(event.side))
                                     : fill(Tr::tr("%1 to act, with %2."), field.sideName(event.side),
                                            namesOfUnits(field, event.units, audience));
        break;
    case EventKind::Move:
        text = moveText(field, event, audience);
        break;
    case EventKind::Combat:
        text = combatText(field, event, audience);
        break;
    case EventKind::Check:
        text = checkText(field, event, audience);
        break;
    case EventKind::Status:
        text = statusText(field, event, audience);
        break;
    case EventKind::Note:
        text = translated(event.text, {field.nameOf(event.unit, audience), field.sideName(event.side),
                                       detailOf(field, event, audience)});
        break;
    case EventKind::Rule:
        text = ruleText(field, event, audience);
        break;
    case EventKind::Ground:
        text = groundText(field, event);
        break;
    case EventKind::End:
        return endText(field, event);
    }
    return event.isUmpires ? fill(Tr::tr("Umpire: %1"), text) : text;
}
} // namespace hexmuster
