// Why something is not among a decision's choices.
#include "battle/wording.h"

#include "query/attack.h"
#include "query/ruletext.h"

namespace hexmuster {
namespace {
/// Empty if no special rule is in the way. One that bars the hex comes before one that slows the unit.
QString whyRuledOut(const Battle &battle, UnitId unit, HexId hex, Audience audience)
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
    return field.errorOf(refusal(reasons::byRule, rule, unit), audience).message + ' ' +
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

/// The engine's reason, where it has one for the unit alone.
QString whyNoAttack(const Battle &battle, UnitId unit, HexId hex, Audience audience)
{
    const Battlefield &field = battle.field();
    const Aid &aid = *std::ranges::find(field.aids(), field.rules().attackAid(field.unit(unit)), &Aid::id);
    const bool isCharge = field.ruleWords().deeds.contains(Deed::Charge) &&
                          field.distance(battle.state().hexOf(unit), hex) > 1 &&
                          aid.attackKind == AttackKind::Close;
    if (const std::optional<Refusal> bar =
            isCharge ? battle.state().barToCombat(Deed::Charge, unit, hex) : allowed)
        return field.errorOf(*bar, audience).message;
    if (battle.state().isOnMap(unit)) {
        if (const Result<AttackForm> form = readUnits(battle.procedure(), battle.state(), aid, {unit}, hex); !form)
            return form.error().message;
    }
    return fill(Tr::tr("%1 cannot attack %2 in this step."), field.nameOf(unit, audience), field.label(hex));
}

QString whyNotThere(const Battle &battle, UnitId unit, HexId hex, Audience audience)
{
    const Battlefield &field = battle.field();
    const State &state = battle.state();
    const QString name = field.nameOf(unit, audience);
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
        return field.errorOf(refusal(reasons::byRule, rule, unit), audience).message;
    if (!question->is(questions::destination) && !question->is(questions::retreat))
        return whyNoAttack(battle, unit, hex, audience);
    if (QString ruled =
            question->is(questions::destination) ? whyRuledOut(battle, unit, hex, audience) : QString();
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

QString whyNot(const Battle &battle, UnitId unit, HexId hex, Audience audience)
{
    const Battlefield &field = battle.field();
    const Decision &decision = battle.decision();
    if (battle.isOver())
        return Tr::tr("The battle is over.");
    if (unit != none && unit != decision.unit && std::ranges::none_of(decision.choices, [&](const Choice &choice) {
            return battle.state().concerns(choice, unit);
        })) {
        const Piece &piece = battle.position().pieces[unit];
        const QString name = field.nameOf(unit, audience);
        if (field.profile(unit).side != decision.side)
            return fill(Tr::tr("%1 belongs to the other side; it is for %2 to decide."), name,
                        field.sideName(decision.side));
        if (!piece.isPresent())
            return fill(Tr::tr("%1 is not on the map."), name);
        if (field.profile(unit).released > battle.position().turn)
            return fill(Tr::tr("%1 may not move before turn %2."), name, field.profile(unit).released);
        if (const std::optional<Refusal> bar = battle.state().barToMoving(unit))
            return field.errorOf(*bar, audience).message;
        if (QString ruled =
                decision.question->is(questions::mover) ? whyRuledOut(battle, unit, none, audience) : QString();
            !ruled.isEmpty())
            return ruled;
        for (const Deed deed : {Deed::Attack, Deed::Charge, Deed::Fire, Deed::Rally, Deed::Advance}) {
            if (const RuleId rule = battle.state().ruleOn(unit, deed); rule && !hex)
                return fill(Tr::tr("%1 %2, by the special rule %3."), name, wordsFor(deed),
                            inQuotes(field.ruleName(rule)));
        }
        if (hex && (battle.state().hasEnemy(decision.side, hex) ||
                    (decision.question->is(questions::advance) && !field.specialRules().isEmpty())))
            return whyNotThere(battle, unit, hex, audience);
        return fill(Tr::tr("%1 cannot do that in this step: it is not active, has acted, or has no target."),
                    name);
    }
    const UnitId subject = unit == none ? decision.unit : unit;
    const bool isAboutHexes =
        std::ranges::any_of(decision.choices, [](const Choice &choice) { return choice.hex != none; }) ||
        decision.question->is(questions::destination);
    if (const AttackGroup duties = battle.state().dutiesLeft(); !subject && !hex && duties != AttackGroup())
        return fill(Tr::tr("There are attacks that must still be made: %1"), questionText(battle, audience));
    return subject != none && hex != none && isAboutHexes
               ? whyNotThere(battle, subject, hex, audience)
               : fill(Tr::tr("That does not answer the question: %1"), questionText(battle, audience));
}

} // namespace hexmuster
