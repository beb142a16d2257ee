// What only a charge has: its path, square, counter-charge, recall and pursuit [9.8]. rules/reach.cpp says who may
// charge.
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question pathQuestion{{"charge-path", translatable("Tr", "From which hex does %1 strike?")}, "charge"};
constexpr Question squareQuestion = routinely(
    Routine::Square,
    {{"square", translatable("Tr", "Does %1 try to form square? A failure disorders all in the hex.")}, "square"});
constexpr Question counterChargeQuestion =
    routinely(Routine::CounterCharge,
              {{"counter-charge",
                translatable("Tr", "Does %1 try to counter-charge? If it does so, it is disordered afterwards.")},
               "square"});
constexpr Question recallQuestion{{"recall", translatable("Tr", "Is %1 recalled from its charge?")}, "charge"};
constexpr Question pursuitQuestion = routinely(
    Routine::Advance,
    {{"pursuit", translatable("Tr", "%1 has a second enemy in its front. Does it charge both?")}, "follow-up"});
constexpr Phrase squareRoll{"square", translatable("Tr", "Forming square")};
constexpr Phrase counterChargeRoll{"counter-charge", translatable("Tr", "Counter-charge")};
constexpr Phrase recallRoll{"recall", translatable("Tr", "Recall")};

constexpr int lightAgainstHeavyModifier = 2; ///< [9.86] On the die for a counter-charge.
} // namespace

/// [9.81] The path is named with the target.
void Play::perform(const steps::ChooseChargePath &step)
{
    const HexId target = activity(step.unit).target;
    const std::optional<Choice> choice = ask(mTurn.activeSide, pathQuestion, step.unit, target, [&] {
        for (const ChargeWay &way : chargeWays(step.unit, target))
            offers().offer(verbs::to, way.end);
    });
    if (!choice)
        return;
    for (const UnitId unit : declaredIn(hexOf(step.unit)))
        mActivities[unit].chargeEnd = choice->hex;
}

/// [9.81] Troops in good order that are charged may try once to form square or to counter-charge.
void Play::perform(const steps::MeetCharge &step)
{
    const UnitList chargers =
        unitsAmong(attackersOf(step.hex), [&](UnitId unit) { return activity(unit).isCharging; });
    const UnitId top = troopsIn(step.hex).first();
    if (chargers.isEmpty() || !top || activity(top).hasMetCharge || order(top) != Order::Good)
        return;
    if (arm(top) == Arm::Infantry)
        offerSquare(step.hex, chargers);
    else
        offerCounterCharge(step.hex, chargers);
}

/// [9.85] The top infantry. Jaegers only follow it, and so form no square by themselves (assumed).
UnitId Play::unitToFormSquare(HexId hex) const
{
    return firstIn(hex, [&](UnitId unit) { return isTroops(unit) && !is(Special::Jaeger, unit); });
}

/// [9.85] Not in an enemy's zone, and not with disordered infantry in the stack. Assumed: the chargers' own zones
/// do not count.
void Play::offerSquare(HexId hex, const UnitList &chargers)
{
    const UnitList troops = troopsIn(hex);
    const UnitId top = unitToFormSquare(hex);
    const auto pins = [&](UnitId enemy, Direction towards) {
        return !activity(enemy).isCharging && controls(enemy, towards);
    };
    if (!top || anyEnemyBeside(sideOf(top), hex, pins) || anyOf(troops, [&](UnitId unit) {
            return isDisorderedOrRouted(unit) || !may(unit, Deed::FormSquare, chargers);
        }))
        return;

    const std::optional<bool> tries =
        askWhether(sideOf(top), squareQuestion, top, hex, field().dice().chanceOfAtMost(cohesion(top)));
    if (!tries)
        return;
    mActivities[troops.first()].hasMetCharge = true;
    if (*tries)
        then(steps::RollForSquare{hex});
}

/// [9.85] The top infantry checks its cohesion. A failure disorders all in the hex.
void Play::perform(const steps::RollForSquare &step)
{
    const UnitId top = unitToFormSquare(step.hex);
    const std::optional<bool> forms = top ? check(sideOf(top), squareRoll, top, cohesion(top)) : std::nullopt;
    if (!forms)
        return;
    for (const UnitId unit : combatUnitsIn(step.hex)) {
        if (!*forms)
            disorderIfSound(unit);
        else if (isTroops(unit))
            setOrder(unit, Order::Square);
    }
}

/// [9.86] For cavalry that is charged through its front, is in no other enemy's front zone, and is not being
/// pursued.
void Play::offerCounterCharge(HexId hex, UnitList chargers)
{
    const UnitId top = troopsIn(hex).first();
    const auto pins = [&](UnitId enemy, Direction towards) {
        return !activity(enemy).isCharging && controls(enemy, towards) && isInFront(enemy, towards);
    };
    chargers.removeIf([&](UnitId unit) { return !isInFront(top, field().hexsideTowards(hex, hexOf(unit))); });
    if (anyEnemyBeside(sideOf(top), hex, pins) || chargers.isEmpty() || activity(chargers.first()).pursuits > 0 ||
        !may(top, Deed::CounterCharge, chargers))
        return;

    // It need meet only one hex of them, and takes the easiest.
    const auto ridesWithHeavy = [&](UnitId charger) {
        return anyOf(declaredIn(hexOf(charger)),
                     [&](UnitId unit) { return counter(unit).weight == Weight::Heavy; });
    };
    const int modifier =
        counter(top).weight == Weight::Light && allOf(chargers, ridesWithHeavy) ? lightAgainstHeavyModifier : 0;
    const std::optional<bool> tries = askWhether(sideOf(top), counterChargeQuestion, top, hex,
                                                 field().dice().chanceOfAtMost(cohesion(top) - modifier));
    if (!tries)
        return;
    mActivities[top].hasMetCharge = true;
    if (*tries)
        then(steps::RollForCounterCharge{hex, modifier});
}

/// [9.86] The top unit checks its cohesion. A failure costs nothing.
void Play::perform(const steps::RollForCounterCharge &step)
{
    const UnitList troops = troopsIn(step.hex);
    const UnitId top = troops.first();
    if (!top || check(sideOf(top), counterChargeRoll, top, cohesion(top), step.modifier) != true)
        return;
    for (const UnitId unit : troops) {
        if (!isDisorderedOrRouted(unit))
            mActivities[unit].isCounterCharging = true;
    }
}

/// [9.82] Chargers may be recalled when they face a square, and again when reaction fire has disordered them, but
/// not in pursuit. Assumed: the top unit rolls for the stack.
void Play::perform(const steps::Recalls &step)
{
    const auto isSquare = [&](HexId hex) { return order(facedAmong(combatUnitsIn(hex))) == Order::Square; };
    const auto wasHit = [&](UnitId unit) { return activity(unit).wasDisorderedByFire; };
    for (const UnitId top : declaredStacks()) {
        if (!activity(top).isCharging || !may(top, Deed::BeRecalled))
            continue;
        if (step.isAfterFire ? anyOf(declaredIn(hexOf(top)), wasHit) : anyOf(targetsOf(top), isSquare))
            then(steps::OfferRecall{top});
    }
}

void Play::perform(const steps::OfferRecall &step)
{
    const double chance = field().dice().chanceOfAtMost(cohesion(step.unit));
    if (askWhether(sideOf(step.unit), recallQuestion, step.unit, hexOf(step.unit), chance) == true)
        then(steps::RollForRecall{step.unit});
}

/// [9.82] If it passes a cohesion check there is no combat and no disorder; it stays where it is, and may turn.
void Play::perform(const steps::RollForRecall &step)
{
    if (check(sideOf(step.unit), recallRoll, step.unit, cohesion(step.unit)) != true)
        return;
    for (const UnitId unit : declaredIn(hexOf(step.unit)))
        mActivities[unit].callOffAttack();
    then(steps::Face{step.unit});
}

/// [9.87] Chargers that have advanced after a retreating defender face it, and charge it again at once. With
/// another enemy in their front they attack both or stop.
void Play::perform(const steps::Pursue &step)
{
    const UnitId top = step.unit;
    const HexId from = hexOf(top);
    const std::optional<Direction> side =
        isOnMap(step.enemy) ? field().hexsideBetween(from, hexOf(step.enemy)) : std::nullopt;
    const UnitList pursuers = combatUnitsIn(from, [&](UnitId unit) {
        return activity(unit).isCharging && !isDisorderedOrRouted(unit) && may(unit, Deed::Pursue) &&
               !barToCombat(Deed::Charge, unit, hexOf(step.enemy));
    });
    if (!side || pursuers.isEmpty() || going(from, *side).barsCharge)
        return then(steps::Face{top});

    if (aspectOf(facingOf(top), *side) != Aspect::Front) {
        // Of the two facings that will do, it takes the nearer.
        turnStack(top, bestOf(field().facings(), [&](Direction facing) {
                      return std::pair(-facing.hoursTo(*side), -facing.hoursTo(facingOf(top)));
                  }));
    }
    if (enemiesInFront(pursuers.first()).size() > 1 && askWhether(sideOf(top), pursuitQuestion, top, from) != true)
        return;
    for (const UnitId unit : pursuers)
        ++mActivities[unit].pursuits;
    attackAgain(pursuers, hexOf(step.enemy));
}

/// [9.84] Every unit that charged, counter-charged or pursued ends disordered. This never withdraws one.
void Play::disorderChargers()
{
    for (const UnitId unit : field().units()) {
        Activity &done = mActivities[unit];
        if (!done.owesDisorder)
            continue;
        done.owesDisorder = done.isCharging = done.isCounterCharging = false;
        disorderIfSound(unit);
    }
}
} // namespace hexmuster::triumph
