#include "games/dawn_of_battle/play/play.h"

namespace hexmuster::dawn {

namespace {
constexpr Question meleeQuestion{
    {"attack", QT_TRANSLATE_NOOP("Tr", "Which unit attacks, and where?")}, "melee", true};
constexpr Question withdrawQuestion{{"retreat", QT_TRANSLATE_NOOP("Tr", "Does %1 withdraw before the melee?")},
                                    "withdrawal"};
constexpr Question cardQuestion{{"card", QT_TRANSLATE_NOOP("Tr", "What does your card say in that row?")},
                                "melee"};
constexpr Question moraleQuestion{{"morale", QT_TRANSLATE_NOOP("Tr", "Does %1 pass its morale check?")}, "morale"};
constexpr Question elephantQuestion{{"elephant", QT_TRANSLATE_NOOP("Tr", "Does %1 roll for elephant effects?")},
                                    "elephant-rolls"};
constexpr Phrase rowRoll{"row", QT_TRANSLATE_NOOP("Tr", "Row of the melee")};
constexpr Phrase moraleRoll{"morale", QT_TRANSLATE_NOOP("Tr", "Morale")};
constexpr Phrase elephantRoll{"elephant", QT_TRANSLATE_NOOP("Tr", "Elephant effects")};
constexpr Phrase directionRoll{"direction", QT_TRANSLATE_NOOP("Tr", "Direction of the panic")};
// In the order of Temper.
constexpr std::array temperNotes{Phrase{"steady", QT_TRANSLATE_NOOP("Tr", "%1 is steady.")},
                                 Phrase{"balks", QT_TRANSLATE_NOOP("Tr", "%1 balks.")},
                                 Phrase{"frightened", QT_TRANSLATE_NOOP("Tr", "%1 is frightened.")},
                                 Phrase{"panics", QT_TRANSLATE_NOOP("Tr", "%1 panics.")}};
} // namespace

Melee Play::meleeOf(int attacker, int defender) const
{
    const int from = piece(attacker).hex;
    const int target = piece(defender).hex;
    return mSetup.meleeOf(field, at, attacker, defender, hoursOff(defender, field.sideTowards(target, from)),
                          field.terrainMet(from, target), int(hasLeader(from)) - int(hasLeader(target)));
}

bool Play::canFight(int attacker, int defender) const
{
    const Outcome outcome = resolve(mSetup.charts, meleeOf(attacker, defender), {});
    return outcome.clash && !outcome.barredBy;
}

std::optional<AidLink> Play::preview(const Choice &choice) const
{
    if (!choice.is(verbs::attack))
        return std::nullopt;
    const Melee melee = meleeOf(choice.unit, unitsIn(choice.hex).first());
    AidValues values = valuesOf(melee);
    values.insert("shift", asText(melee.shift));
    return AidLink{{}, "melee", values};
}

void Play::melees(const Frame &frame)
{
    const int side = frame.a;
    const std::optional<Choice> choice = ask(side, meleeQuestion, none, none, [&] {
        for (const int unit : field.unitsOf(side)) {
            if (!piece(unit).isOnMap() || profile(unit).isLeader || piece(unit).has(Shot | Attacked | Red))
                continue;
            for (int way = 0; way < 6; ++way) {
                const int hex = field.next(piece(unit).hex, way);
                if (hasEnemy(side, hex) && vectorAt(hoursOff(unit, way)) <= Vector::FrontFlank &&
                    canFight(unit, unitsIn(hex).first()))
                    decision.offer(verbs::attack, unit, hex);
            }
        }
        decision.offer(passVerb);
    });
    if (!choice)
        return;
    if (choice->is(verbs::attack)) {
        piece(choice->unit).flags |= Attacked;
        recordActivation(side, [&](int unit) { return unit == choice->unit; });
        then({{Withdraw, choice->unit, unitsIn(choice->hex).first()},
              {Advance, choice->unit, choice->hex},
              {Melees, 1 - side}});
    } else if (frame.b == 0) {
        then({{Melees, 1 - side, 1}});
    }
}

void Play::shift(int unit, MoveKind kind, int hex)
{
    const int from = piece(unit).hex;
    march(unit, kind, hex);
    escort(unit, from, kind, std::span(&hex, 1));
}

void Play::withdraw(const Frame &frame)
{
    const int defender = frame.b;
    const int from = piece(defender).hex;
    const std::optional<Choice> choice = ask(sideOf(defender), withdrawQuestion, defender, from, [&] {
        const bool may = mSetup.units[defender].size == 0 &&
                         isAllowed(withdrawalOf(*profile(defender).type, *profile(frame.a).type));
        for (int way = 0; way < 6 && may; ++way) {
            const int hex = field.next(from, way);
            if (field.cost(defender, from, way) != none && at.plots[hex].occupier == none &&
                field.distance(hex, piece(frame.a).hex) > 1)
                decision.offer(verbs::to, none, hex);
        }
        decision.offer(verbs::stay);
    });
    if (choice && choice->is(verbs::to)) {
        recordEvasion(defender, std::span(&frame.a, 1));
        shift(defender, MoveKind::Retreat, choice->hex);
    } else if (choice) {
        then({{ReadCard, frame.a, defender}});
    }
}

void Play::readCard(const Frame &frame)
{
    const Melee melee = meleeOf(frame.a, frame.b);
    const Outcome outlook = resolve(mSetup.charts, melee, {});
    if (outlook.clash->isWord)
        return settle(frame, melee, {}, {});
    // Against a friend, the opponent runs the elephant.
    const std::optional<Choice> choice = ask(1 - sideOf(frame.b), cardQuestion, frame.a, piece(frame.b).hex, [&] {
        if (mSetup.asks(Asks::Melee) || mSetup.cards.isEmpty()) {
            decision.prose = fill(Tr::tr("Read row %1."), signedText(outlook.modifiers.total));
            for (int letter = 0; letter < int(cardLetters.size()); ++letter)
                decision.offer(resultVerb, none, none, letter);
        }
        decision.offer(standInVerb);
    });
    if (!choice)
        return;
    if (!choice->number && !mSetup.cards.isEmpty())
        return then({{DrawCard, frame.a, frame.b, frame.c}});
    Ladder card;
    card.fill({cardLetters.at(choice->number.value_or(0))});
    settle(frame, melee, card,
           {{"result", card.front().letter == 0 ? "none" : QString(QChar(card.front().letter))}});
}

void Play::drawCard(const Frame &frame)
{
    Melee melee = meleeOf(frame.a, frame.b);
    if (mSetup.cards.size() == 1) {
        const std::optional<int> die = roll(1 - sideOf(frame.b), rowRoll);
        if (!die)
            return;
        recordRoll(1 - sideOf(frame.b), rowRoll, *die);
        melee.shift += mSetup.rowShifts.at(*die - 1);
    }
    const int card = mSetup.cards.size() == 1 ? 0 : draw(int(mSetup.cards.size()));
    settle(frame, melee, mSetup.charts.cards.at(card),
           run.log ? AidValues{{"card", SourcedRow(field.rules().table("action-cards"), card).text("card")}}
                   : AidValues());
}

void Play::settle(const Frame &frame, const Melee &melee, const Ladder &card, const AidValues &source)
{
    const int defender = frame.b;
    const Outcome outcome = resolve(mSetup.charts, melee, card);
    witnessFight(std::span(&frame.a, 1), std::span(&defender, 1), piece(defender).hex);
    if (run.log) {
        AidValues values = valuesOf(melee);
        values.insert("shift", asText(melee.shift));
        values.insert(source);
        Event &event = *recordCombat({{}, "melee", values}, std::span(&frame.a, 1), std::span(&defender, 1),
                                     piece(defender).hex, {},
                                     outcome.rung.letter == 0 ? "none" : QString(QChar(outcome.rung.letter)));
        const int byLeaders = meleeOf(frame.a, defender).shift;
        if (byLeaders != 0 && !outcome.clash->isWord)
            event.extras.append({QT_TRANSLATE_NOOP("Tr", "Leader"), byLeaders});
        if (melee.shift != byLeaders)
            event.extras.append({rowRoll.text, melee.shift - byLeaders});
    }
    if (outcome.rung.letter != 0 && frame.c == 0)
        then({{ElephantResult, defender}});
    if (outcome.effect == Effect::Eliminated)
        eliminate(defender);
    else if (outcome.effect == Effect::Disrupted)
        disrupt(defender);
    else if (outcome.effect == Effect::MoraleCheck && !melee.isDisrupted)
        then({{Morale, defender, outcome.rung.modifier.value_or(0)}});
}

void Play::eliminate(int unit)
{
    const int hex = piece(unit).hex;
    remove(unit, Where::Eliminated);
    for (const int leader : stack(at.plots[hex].occupier == none ? hex : none))
        remove(leader, Where::Eliminated);
}

void Play::morale(const Frame &frame)
{
    const int unit = frame.a;
    if (mSetup.asks(Asks::Morale) && frame.c == 0) {
        const std::optional<Choice> choice = askOwner(moraleQuestion, unit);
        if (choice && choice->is(standInVerb))
            then({{Morale, unit, frame.b, 1}});
        else if (choice && choice->is(denyVerb))
            disrupt(unit);
    } else if (!check(sideOf(unit), moraleRoll, unit, mSetup.units[unit].strength[0], frame.b).value_or(true)) {
        disrupt(unit);
    }
}

void Play::elephantResult(const Frame &frame)
{
    if (!mSetup.units[frame.a].isElephant || !piece(frame.a).isOnMap())
        return;
    const std::optional<Choice> choice =
        mSetup.asks(Asks::Elephants) ? askOwner(elephantQuestion, frame.a) : Choice();
    if (choice && !choice->is(denyVerb))
        then({{RollElephant, frame.a}});
}

void Play::rollElephant(const Frame &frame)
{
    const int unit = frame.a;
    const std::optional<int> die = roll(sideOf(unit), elephantRoll, unit);
    if (!die)
        return;
    const ResultBand *band = mSetup.charts.elephants.find(*die);
    const Temper temper = band ? Temper(band->result) : Temper::Steady;
    recordRoll(sideOf(unit), elephantRoll, *die);
    recordNote(sideOf(unit), temperNotes.at(size_t(temper)), unit);
    Piece &own = piece(unit);
    const Elephant elephant = after(temper, {own.has(Red)      ? Marker::Red
                                             : own.has(Yellow) ? Marker::Yellow
                                                               : Marker::None,
                                             own.status != 0});
    own.flags = (own.flags & ~(Red | Yellow)) | (elephant.marker == Marker::Red      ? Red
                                                 : elephant.marker == Marker::Yellow ? Yellow
                                                                                     : 0U);
    if (elephant.isDisrupted)
        disrupt(unit);
    if (temper == Temper::Panics)
        then({{Stampede, unit}});
}

void Play::stampede(const Frame &frame)
{
    const int unit = frame.a;
    const std::optional<int> die = roll(sideOf(unit), directionRoll, unit);
    if (!die)
        return;
    recordRoll(sideOf(unit), directionRoll, *die);
    const int way = *die - 1;
    const int hex = field.next(piece(unit).hex, way);
    turnTo(unit, field.direction(way).hour());
    if (hex == none)
        return eliminate(unit);
    if (field.cost(unit, piece(unit).hex, way) == none)
        return;
    then({{Trample, unit, hex}});
    if (const Party victims = unitsIn(hex); !victims.isEmpty() && canFight(unit, victims.first()))
        then({{ReadCard, unit, victims.first(), 1}});
}

void Play::trample(const Frame &frame)
{
    if (at.plots[frame.b].occupier == none)
        shift(frame.a, MoveKind::Advance, frame.b);
}

void Play::advance(const Frame &frame)
{
    const int unit = frame.a;
    const int way = piece(unit).isOnMap() ? field.sideTowards(piece(unit).hex, frame.b) : none;
    if (way == none || at.plots[frame.b].occupier != none || field.cost(unit, piece(unit).hex, way) == none ||
        profile(unit).movement.at(piece(unit).status) <= 0)
        return;
    const std::optional<Choice> choice = ask(sideOf(unit), questions::advance, unit, frame.b, [&] {
        decision.offer(verbs::advance, unit, frame.b);
        decision.offer(verbs::stay);
    });
    if (choice && choice->is(verbs::advance))
        shift(unit, MoveKind::Advance, frame.b);
}

} // namespace hexmuster::dawn
