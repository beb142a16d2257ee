// Step 6, melee combat. dawnstate.cpp reads a melee off the units, and combat.cpp adds it up.
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::dawn {
namespace {
constexpr Question meleeQuestion{{"attack", translatable("Tr", "Which unit attacks, and where?")}, "melee", true};
constexpr Question withdrawQuestion = routinely(
    Routine::FallingBack, {{"retreat", translatable("Tr", "Does %1 withdraw before the melee?")}, "withdrawal"});
constexpr Question moraleQuestion{{"morale", translatable("Tr", "Does %1 pass its morale check?")}, "morale"};
constexpr Phrase moraleRoll{"morale", translatable("Tr", "Morale")};
} // namespace

void Play::perform(const steps::MeleePhase &)
{
    enter(Phase::Melee);
    then(steps::ChooseMelee{mFirstToAct});
}

/// Stand-in: the sides take turns to attack with one unit, until both pass in a row. A unit attacks once, and not
/// if it has shot or has a red marker.
void Play::perform(const steps::ChooseMelee &step)
{
    const SideId side = step.side;
    const std::optional<Choice> choice = ask(side, meleeQuestion, [&] {
        for (const UnitId unit : field().unitsOf(side)) {
            const Activity &done = activity(unit);
            if (!isOnMap(unit) || isLeader(unit) || done.hasShot || done.hasAttacked || done.marker == Marker::Red)
                continue;
            for (const int across : sidesWith(enemyOf(side), hexOf(unit))) {
                const Direction way = field().hexsides()[across];
                const HexId hex = field().next(hexOf(unit), way);
                if (faces(unit, way) && canFight(unit, way) && !barToCombat(Deed::Attack, unit, hex))
                    offers().offer(verbs::attack, unit, hex);
            }
        }
        offers().offer(passVerb);
    });
    if (!choice)
        return;

    if (choice->is(verbs::attack)) {
        const UnitId unit = choice->unit;
        mActivities[unit].hasAttacked = true;
        reportActivation(side, UnitList{unit});
        then(steps::OfferWithdrawal{unit, topCombatUnit(choice->hex)}, steps::OfferAdvance{unit, choice->hex});
        thenAfterCombat();
        then(steps::ChooseMelee{enemyOf(side)});
    } else if (!step.followsPass) {
        then(steps::ChooseMelee{.side = enemyOf(side), .followsPass = true});
    }
}

void Play::stepInto(UnitId unit, MoveKind kind, HexId hex)
{
    const HexId from = hexOf(unit);
    travelPastLeaders(unit, kind, {hex});
    escort(unit, from, kind, {hex});
}

/// Withdrawal before combat. Stand-in: one hex, to an empty one that is not next to the attacker.
void Play::perform(const steps::OfferWithdrawal &step)
{
    const UnitId defender = step.enemy;
    const HexId from = hexOf(defender);
    const std::optional<Choice> choice = ask(sideOf(defender), withdrawQuestion, defender, from, [&] {
        if (isAllowed(withdrawalOf(typeOf(defender), typeOf(step.unit))) &&
            may(defender, Deed::FallBack, {step.unit})) {
            for (const Direction way : field().hexsides()) {
                const HexId hex = field().next(from, way);
                if (field().canCross(defender, from, way) && !isOccupied(hex) &&
                    field().distance(hex, hexOf(step.unit)) > 1)
                    offers().offer(verbs::to, hex);
            }
            keepRetreatsInLine(defender);
        }
        offers().offer(verbs::stay);
    });
    if (choice && choice->is(verbs::to)) {
        reportEvasion(defender, {step.unit});
        stepInto(defender, MoveKind::Retreat, choice->hex);
    } else if (choice) {
        then(steps::ReadCard{step.unit, defender});
    }
}

/// The result is read on an action card, unless Clash of Shields eliminates outright. Against a friend, the
/// opponent runs the elephant.
void Play::perform(const steps::ReadCard &step)
{
    MeleeEngagement combat = meleeBetween(step.unit, step.enemy);
    const Outcome outlook = resolve(charts(), combat.melee, {});
    if (!outlook.isAllowed())
        return;
    if (outlook.clash->isWord)
        return conclude(combat, {}, step.isPanic);

    const std::optional<Choice> choice =
        ask(enemyOf(sideOf(step.enemy)), cardQuestion, step.unit, combat.hex, [&] {
            offers().figure = outlook.modifiers.total;
            if (charts().asks(Asks::Melee) || charts().cards.empty()) {
                for (int letter = 0; letter < int(cardLetters.size()); ++letter)
                    offers().offer(resultVerb, letter);
            }
            offers().offer(standInVerb);
        });
    if (!choice)
        return;
    if (!choice->number && !charts().cards.empty())
        return then(steps::DrawCard{step.unit, step.enemy, step.isPanic});

    Ladder card;
    card.fill({cardLetters.at(choice->number.value_or(0))});
    combat.isReadByOwner = true;
    conclude(combat, card, step.isPanic);
}

/// Stand-in: where the deck has only the aid's one card, a die shifts its row in place of a draw.
void Play::perform(const steps::DrawCard &step)
{
    MeleeEngagement combat = meleeBetween(step.unit, step.enemy);
    const auto cards = int(charts().cards.size());
    if (cards == 0 || !resolve(charts(), combat.melee, {}).isAllowed())
        return;
    if (cards == 1) {
        const SideId side = enemyOf(sideOf(step.enemy));
        const std::optional<int> die = roll(side, rowRoll);
        if (!die)
            return;
        report(Roll{side, &rowRoll, *die});
        combat.melee.shift += charts().rowShifts.at(*die - 1);
    }
    combat.card = cards == 1 ? 0 : draw(cards);
    if (combat.card)
        conclude(combat, charts().cards[*combat.card].ladder, step.isPanic);
}

/// The melee results. Stand-in: an elephant that takes any result rolls for its effects, but not in another's
/// panic.
void Play::conclude(MeleeEngagement combat, const Ladder &card, bool isPanic)
{
    const UnitId defender = combat.defenders.first();
    Outcome outcome = resolve(charts(), combat.melee, card);
    combat.letter = outcome.rung.letter;
    report(combat);
    outcome.rung.letter = cardLetters.at(
        resultFor(combat.ruleTerms, int(std::ranges::find(cardLetters, combat.letter) - cardLetters.begin())));
    outcome.effect = effectOf(outcome.rung.letter, combat.melee.isDisrupted);

    if (outcome.effect == Effect::Eliminated)
        eliminate(defender);
    else if (outcome.effect == Effect::Disrupted)
        disrupt(defender);
    else if (outcome.effect == Effect::MoraleCheck && !combat.melee.isDisrupted)
        then(steps::CheckMorale{defender, outcome.rung.modifier.value_or(0)});
    if (outcome.rung.letter != 0 && !isPanic)
        then(steps::OfferElephantRoll{defender});
}

/// Stand-in: a leader falls with the last unit of his hex.
void Play::eliminate(UnitId unit)
{
    const HexId hex = hexOf(unit);
    remove(unit, Where::Eliminated);
    if (isOccupied(hex))
        return;
    for (const UnitId leader : stack(hex))
        remove(leader, Where::Eliminated);
}

/// Stand-in: one die against the unit's strength. A failure disrupts it.
void Play::perform(const steps::CheckMorale &step)
{
    bool fails = false;
    if (charts().asks(Asks::Morale) && !step.usesStandIn) {
        const std::optional<Choice> choice = askOwner(moraleQuestion, step.unit);
        if (choice && choice->is(standInVerb))
            then(steps::CheckMorale{.unit = step.unit, .modifier = step.modifier, .usesStandIn = true});
        fails = choice && choice->is(denyVerb);
    } else {
        fails =
            check(sideOf(step.unit), moraleRoll, step.unit, needToPassMorale(step.unit), step.modifier) == false;
    }
    if (fails)
        disrupt(step.unit);
}

/// Stand-in: the attacker may advance into a hex that its enemy has left.
void Play::perform(const steps::OfferAdvance &step)
{
    const UnitId unit = step.unit;
    const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), step.hex);
    if (!isOnMap(unit) || !side || isOccupied(step.hex) || !field().canCross(unit, hexOf(unit), *side) ||
        movementOf(unit) == 0 || !mayAdvance(unit, step.hex))
        return;
    const std::optional<Choice> choice = ask(sideOf(unit), questions::advance, unit, step.hex, [&] {
        offers().offer(verbs::advance, unit, step.hex);
        offerNoAdvance(verbs::stay);
    });
    if (choice && choice->is(verbs::advance))
        stepInto(unit, MoveKind::Advance, step.hex);
}
} // namespace hexmuster::dawn
