#include "battle/wording.h"

#include "query/attack.h"
#include "query/ruletext.h"
#include "query/victorytext.h"

#include <QLocale>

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

QString ruleText(const Battlefield &field, const Event &event)
{
    const QString rule = event.units.isEmpty() ? fill(Tr::tr("Special rule %1"), inQuotes(event.what))
                                               : fill(Tr::tr("Special rule %1, for %2"), inQuotes(event.what),
                                                      namesOfUnits(field, event.units));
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

/// Empty if no special rule is in the way. One that bars the hex comes before one that slows the unit.
QString whyRuledOut(const Battle &battle, UnitId unit, HexId hex)
{
    const State &state = battle.state();
    RuleId rule = state.ruleOn(unit, Deed::Move);
    if (!rule && hex)
        rule = state.barToStep(unit, state.isOnMap(unit) ? state.hexOf(unit) : none, hex);
    if (!rule && hex && state.isOccupied(hex) && !state.fits(unit, hex)) {
        for (const UnitId each : UnitList{unit, state.topCombatUnit(hex)})
            rule = std::max({rule, state.ruleOn(each, Deed::Stack), state.ruleOn(each, Word::Stacking)});
    }
    if (!rule)
        return {};
    const Battlefield &field = battle.field();
    return field.errorOf(refusal(reasons::byRule, rule, unit)).message + ' ' +
           sentencesOf(field.board(), field.ruleBook(), rule);
}

/// The rules that may be why a hex is out of reach.
QString rulesOnTheWay(const Battle &battle, UnitId unit, bool isRetreat)
{
    const RuleReader reader = battle.state().special();
    QStringList names;
    for (const RuleTopics topic :
         isRetreat ? QList{bitOf(Word::RetreatsToward)}
                   : QList{bitOf(CounterValue::Movement), bitOf(Word::MayNotEnter), bitOf(Word::MayNotLeave),
                           bitOf(Deed::March), bitOf(Deed::EnterZones)}) {
        if (const RuleId rule = reader.ruleOn(unit, topic))
            names.append(inQuotes(battle.field().ruleName(rule)));
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString() : ' ' + fill(Tr::tr("It is under the special rule %1."), names.join(", "));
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

/// The engine's reason, where it has one for the unit alone.
QString whyNoAttack(const Battle &battle, UnitId unit, HexId hex)
{
    const Battlefield &field = battle.field();
    const Aid &aid = *std::ranges::find(field.aids(), field.rules().attackAid(field.unit(unit)), &Aid::id);
    const bool isCharge = field.ruleWords().deeds.contains(Deed::Charge) &&
                          field.distance(battle.state().hexOf(unit), hex) > 1 &&
                          aid.attackKind == AttackKind::Close;
    if (const std::optional<Refusal> bar =
            isCharge ? battle.state().barToCombat(Deed::Charge, unit, hex) : allowed)
        return field.errorOf(*bar).message;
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
    if (question->is(questions::setUp) || question->is(questions::arrival) ||
        (question->is(questions::destination) && battle.decision().legs.empty() &&
         battle.decision().choices.size() > 1))
        return fill(Tr::tr("%1 cannot be placed in %2: that is outside its area, or has no room."), name, label);
    if (const RuleId rule =
            question->is(questions::advance)
                ? std::max(state.ruleOn(unit, Deed::Advance), state.barToStep(unit, state.hexOf(unit), hex))
                : none)
        return field.errorOf(refusal(reasons::byRule, rule, unit)).message;
    if (!question->is(questions::destination) && !question->is(questions::retreat))
        return whyNoAttack(battle, unit, hex);
    if (QString ruled = question->is(questions::destination) ? whyRuledOut(battle, unit, hex) : QString();
        !ruled.isEmpty())
        return ruled;
    if (state.hasEnemy(state.sideOf(unit), hex))
        return fill(Tr::tr("%1 is held by the enemy."), label);
    if (!state.field().land().entryCost(field.profile(unit).costClass, hex))
        return fill(Tr::tr("The terrain in %1 is prohibited to %2."), label, name);
    if (!state.fits(unit, hex))
        return fill(Tr::tr("%1 cannot stack with the units in %2."), name, label);
    return fill(question->is(questions::retreat)
                    ? Tr::tr("%1 cannot retreat to %2: it must go away from the enemy, by the safest way.")
                    : Tr::tr("%1 cannot reach %2: its movement points run out, or the enemy or the ground bars "
                             "the way."),
                name, label) +
           rulesOnTheWay(battle, unit, question->is(questions::retreat));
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
    if (choice.is(verbs::pickFormation))
        return field.wordsFor(FormationOf{choice.unit}).first();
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
    if (decision.ruleRow) {
        const ReadRow &row = battle.field().ruleRow(decision.ruleRow);
        parts.append(fill(Tr::tr("%1: %2"), row.typed.rule,
                          sentenceOf(battle.field().board(), battle.field().ruleBook(), row)));
    }
    if (decision.question == &questions::rulePick)
        parts.append(Tr::tr("%n picks left.", nullptr, decision.figure));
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
        if (const std::optional<Refusal> bar = battle.state().barToMoving(unit))
            return field.errorOf(*bar).message;
        if (QString ruled = decision.question->is(questions::mover) ? whyRuledOut(battle, unit, none) : QString();
            !ruled.isEmpty())
            return ruled;
        for (const Deed deed : {Deed::Attack, Deed::Charge, Deed::Fire, Deed::Rally, Deed::Advance}) {
            if (const RuleId rule = battle.state().ruleOn(unit, deed); rule && !hex)
                return fill(Tr::tr("%1 %2, by the special rule %3."), name, wordsFor(deed),
                            inQuotes(field.ruleName(rule)));
        }
        if (hex && (battle.state().hasEnemy(decision.side, hex) ||
                    (decision.question->is(questions::advance) && !field.specialRules().isEmpty())))
            return whyNotThere(battle, unit, hex);
        return fill(Tr::tr("%1 cannot do that in this step: it is not active, has acted, or has no target."),
                    name);
    }
    const UnitId subject = unit == none ? decision.unit : unit;
    const bool isAboutHexes =
        std::ranges::any_of(decision.choices, [](const Choice &choice) { return choice.hex != none; }) ||
        decision.question->is(questions::destination);
    if (const AttackGroup duties = battle.state().dutiesLeft(); !subject && !hex && duties != AttackGroup())
        return fill(Tr::tr("There are attacks that must still be made: %1"), questionText(battle));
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
    const std::optional<CombatForm> form = battle.preview(choice);
    return form ? outlookOf(battle.field(), *form) : std::nullopt;
}

std::optional<AidAnswer> outlookOf(const Battlefield &field, const CombatForm &form)
{
    const Result<AidAnswer> answer =
        AttackForm{form}.answer(*std::ranges::find(field.aids(), form.link.aid, &Aid::id), form.link.values);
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
    case EventKind::Rule:
        text = ruleText(field, event);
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
