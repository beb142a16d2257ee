#include "battle/wording.h"

#include "query/attack.h"
#include "query/victorytext.h"

namespace hexmuster {
namespace {

QString namesOfUnits(const Battlefield &field, const QList<UnitId> &units)
{
    QStringList names;
    for (const UnitId unit : units)
        names.append(field.nameOf(unit));
    return shortList(names, 4);
}

QString moveText(const Battlefield &field, const Event &event)
{
    const QString name = field.nameOf(event.unit);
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

QStringList combatTerms(const Event &event, const Result<AidAnswer> &answer)
{
    QStringList terms;
    // Guns that are overrun fall without a roll, whatever the strengths.
    if (event.inputs.contains("attack") && event.roll)
        terms.append(fill(Tr::tr("%1 to %2"), event.inputs.value("attack"), event.inputs.value("defense")));
    for (const AidStep &step : answer ? answer->steps : QList<AidStep>()) {
        if (!isOtherTerm(event.what, step) || event.extras.isEmpty())
            terms.append(step.label + ' ' + signedText(step.term.value));
    }
    for (const ExtraTerm &extra : event.extras)
        terms.append(translated(extra.text) + ' ' + signedText(extra.value));
    if (event.roll)
        terms.append(fill(Tr::tr("die %1"), dieText(event)));
    return terms;
}

QString combatText(const Battlefield &field, const Event &event)
{
    const auto aid = std::ranges::find(field.aids(), event.what, &Aid::id);
    const Result<AidAnswer> answer = answerOf(field, event);
    return fill(Tr::tr("%1: %2 against %3. %4 → %5"), aid == field.aids().end() ? event.what : aid->title,
                namesOfUnits(field, event.units), namesOfUnits(field, event.defenders),
                combatTerms(event, answer).join(", "), resultWords(event, answer))
        .simplified();
}

QString checkText(const Battlefield &field, const Event &event)
{
    const QString who = event.unit ? field.nameOf(event.unit) : field.sideName(event.side);
    const QString die = dieText(event) + (event.modifier == 0 ? QString() : ' ' + signedText(event.modifier));
    const QString what = translated(event.text);
    if (!event.need)
        return fill(Tr::tr("%1: %2 rolls %3."), what, who, die);
    return fill(event.passed ? Tr::tr("%1: %2 rolls %3 against %4, and passes.")
                             : Tr::tr("%1: %2 rolls %3 against %4, and fails."),
                what, who, die, *event.need);
}

QString statusText(const Battlefield &field, const Event &event)
{
    const QString name = field.nameOf(event.unit);
    const QList<UnitStatus> &statuses = field.rules().statuses();
    if (const auto status = std::ranges::find(statuses, event.what, &UnitStatus::id); status != statuses.end())
        return fill("%1: %2.", name, status->label);
    if (event.what == "withdrawn")
        return fill(Tr::tr("%1 is withdrawn."), name);
    return fill(event.what == "left" ? Tr::tr("%1 has left the battle.") : Tr::tr("%1 is eliminated."), name);
}

QString endText(const Battlefield &field, const Event &event)
{
    const QString outcome =
        event.side == none
            ? Tr::tr("The battle is a draw.")
            : fill(Tr::tr("Victory: %1."), field.sideName(event.side) +
                                               (event.result.isEmpty() ? QString() : fill(" (%1)", event.result)));
    const QList<Condition> &conditions = field.conditions();
    QString reason;
    if (event.need && *event.need >= 0 && *event.need < conditions.size())
        reason = sentenceOf(field.board(), conditions.at(*event.need));
    else if (event.what != nameOf(Verdict::Reason::Score))
        reason = Tr::tr("An army has panicked.");
    return fill(Tr::tr("%1 %2 The score is %3 to %4."), outcome, reason, event.points.value(0),
                event.points.value(1))
        .simplified();
}

/// The engine's reason, where it has one for the unit alone.
QString whyNoAttack(const Battle &battle, UnitId unit, HexId hex)
{
    const Battlefield &field = battle.field();
    const Aid &aid = *std::ranges::find(field.aids(), field.rules().attackAid(field.unit(unit)), &Aid::id);
    if (battle.state().isOnMap(unit)) {
        if (const Result<AttackForm> form = readUnits(battle.procedure(), battle.state(), aid, {unit}, hex); !form)
            return form.error().message;
    }
    return fill(Tr::tr("%1 cannot attack %2 in this step."), field.nameOf(unit), field.label(hex));
}

QString whyNotThere(const Battle &battle, UnitId unit, HexId hex)
{
    const Battlefield &field = battle.field();
    const State &state = battle.state();
    const QString name = field.nameOf(unit);
    const QString label = field.label(hex);
    const Question *question = battle.decision().question;
    if (!question->is(questions::destination) && !question->is(questions::retreat))
        return whyNoAttack(battle, unit, hex);
    if (state.hasEnemy(state.sideOf(unit), hex))
        return fill(Tr::tr("%1 is held by the enemy."), label);
    if (!field.land().entryCost(field.profile(unit).costClass, hex))
        return fill(Tr::tr("The terrain in %1 is prohibited to %2."), label, name);
    if (!state.fits(unit, hex))
        return fill(Tr::tr("%1 cannot stack with the units in %2."), name, label);
    return fill(
        question->is(questions::retreat)
            ? Tr::tr("%1 cannot retreat to %2: it must go away from the enemy, by the safest way.")
            : Tr::tr("%1 cannot reach %2: its movement points run out, or the enemy or the ground bars the way."),
        name, label);
}
} // namespace

QString tokenOf(const Battlefield &field, const Choice &choice)
{
    QStringList parts{choice.verb->id, choice.unit == none ? QString() : field.unit(choice.unit).id,
                      field.label(choice.hex), choice.number ? asText(*choice.number) : QString()};
    parts.removeAll({});
    return parts.join(':');
}

QString labelOf(const Battle &battle, const Choice &choice)
{
    const Battlefield &field = battle.field();
    const QString word = choice.is(verbs::side) ? field.sideName(choice.side())
                                                : battle.procedure().wordFor(battle.state(), choice);
    return inWords(choice.verb->text, {field.nameOf(choice.unit), field.label(choice.hex),
                                       word.isEmpty() ? asText(choice.number.value_or(0)) : word});
}

QString questionText(const Battle &battle)
{
    const Decision &decision = battle.decision();
    if (battle.isOver())
        return battle.events().isEmpty() ? QString() : eventText(battle.field(), battle.events().last());
    QStringList parts{battle.procedure().prefaceOf(decision)};
    if (decision.purpose)
        parts.append((inWords(decision.purpose->text) + ' ' + battle.field().nameOf(decision.unit)).trimmed() +
                     ':');
    parts.append(inWords(decision.question->text,
                         {battle.field().nameOf(decision.unit), battle.field().label(decision.hex)}));
    if (decision.chance)
        parts.append(fill(Tr::tr("The chance is %1%."), qRound(100 * *decision.chance)));
    return parts.join(' ').simplified();
}

QString whyNot(const Battle &battle, UnitId unit, HexId hex)
{
    const Battlefield &field = battle.field();
    const Decision &decision = battle.decision();
    if (battle.isOver())
        return Tr::tr("The battle is over.");
    if (unit != none && unit != decision.unit && std::ranges::none_of(decision.choices, [&](const Choice &choice) {
            return battle.state().concerns(choice, unit);
        })) {
        const Piece &piece = battle.position().pieces[unit];
        const QString name = field.nameOf(unit);
        if (field.profile(unit).side != decision.side)
            return fill(Tr::tr("%1 belongs to the other side; it is for %2 to decide."), name,
                        field.sideName(decision.side));
        if (!piece.isPresent())
            return fill(Tr::tr("%1 is not on the map."), name);
        if (field.profile(unit).released > battle.position().turn)
            return fill(Tr::tr("%1 may not move before turn %2."), name, field.profile(unit).released);
        return fill(Tr::tr("%1 cannot do that in this step: it is not active, has acted, or has no target."),
                    name);
    }
    const UnitId subject = unit == none ? decision.unit : unit;
    const bool isAboutHexes =
        std::ranges::any_of(decision.choices, [](const Choice &choice) { return choice.hex != none; }) ||
        decision.question->is(questions::destination);
    return subject != none && hex != none && isAboutHexes
               ? whyNotThere(battle, subject, hex)
               : fill(Tr::tr("That does not answer the question: %1"), questionText(battle));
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

QString resultText(const Battlefield &field, const Event &combat)
{
    return resultWords(combat, answerOf(field, combat));
}

std::optional<AidAnswer> outlookOf(const Battle &battle, const Choice &choice)
{
    const std::optional<AidLink> link = battle.preview(choice);
    const Result<AidAnswer> answer =
        link ? std::ranges::find(battle.field().aids(), link->aid, &Aid::id)->resolve(link->values) : Error{};
    return answer ? std::optional(*answer) : std::nullopt;
}

QString eventText(const Battlefield &field, const Event &event)
{
    QString text;
    switch (event.kind) {
    case EventKind::Turn:
        return turnText(field.board().clock(), event.turn);
    case EventKind::Activate:
        text = event.units.isEmpty() ? fill(Tr::tr("%1: no unit can act."), field.sideName(event.side))
                                     : fill(Tr::tr("%1 to act, with %2."), field.sideName(event.side),
                                            namesOfUnits(field, event.units));
        break;
    case EventKind::Move:
        text = moveText(field, event);
        break;
    case EventKind::Combat:
        text = combatText(field, event);
        break;
    case EventKind::Check:
        text = checkText(field, event);
        break;
    case EventKind::Status:
        text = statusText(field, event);
        break;
    case EventKind::Note:
        text = translated(event.text, {field.nameOf(event.unit), field.sideName(event.side), event.result});
        break;
    case EventKind::End:
        return endText(field, event);
    }
    return event.isUmpires ? fill(Tr::tr("Umpire: %1"), text) : text;
}
} // namespace hexmuster
