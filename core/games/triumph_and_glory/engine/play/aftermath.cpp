// What follows a combat: cohesion checks, retreat [9.6], advance and secondary shock [9.7].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question retreatQuestion = routinely(Routine::Retreat, {questions::retreat, "retreat"});
constexpr Question advanceQuestion = routinely(Routine::Advance, {questions::advance, "follow-up"});
constexpr Question breakthroughQuestion{
    {"breakthrough", translatable("Tr", "Does %1 attack again, without turning?")}, "follow-up"};
constexpr Question counterShockQuestion =
    routinely(Routine::Advance,
              {{"counter-shock", translatable("Tr", "Does %1 advance into %2, to counter-shock?")}, "follow-up"});
constexpr Phrase holdRoll{"hold", translatable("Tr", "Cohesion after shock")};
/// In the order of steps::Cause.
constexpr std::array cohesionRolls{Phrase{"fire", translatable("Tr", "Cohesion under fire")},
                                   Phrase{"friendly-fire", translatable("Tr", "Friendly fire")},
                                   Phrase{"reserve", translatable("Tr", "Cohesion in reserve")},
                                   Phrase{"evasion", translatable("Tr", "Cohesion after falling back")},
                                   Phrase{"passed-through", translatable("Tr", "Cohesion when passed through")}};

/// What a retreat into a hex comes to, from the best.
enum class Refuge { Open, Friends, FullStack, EnemyFront, None };

/// [9.62-9.65] Assumed: "away" is further from the enemy, and the map's edge is no way out.
Refuge refugeOf(const SeriesState &state, const steps::Retreat &retreat, Direction side)
{
    const Field &field = state.field();
    const UnitId unit = retreat.unit;
    const HexId from = state.hexOf(unit);
    const HexId hex = field.next(from, side);
    const bool isAway = field.distance(hex, retreat.enemyHex) > field.distance(from, retreat.enemyHex);
    if (!field.canCross(unit, from, side) || state.hasEnemy(state.sideOf(unit), hex) || !isAway)
        return Refuge::None;

    if (!state.isOccupied(hex)) {
        const auto faces = [&](UnitId enemy, Direction towards) { return state.isInFront(enemy, towards); };
        return state.anyEnemyBeside(state.sideOf(unit), hex, faces) ? Refuge::EnemyFront : Refuge::Open;
    }
    if (!state.fits(unit, hex))
        return Refuge::FullStack;
    // A stack may keep together.
    return allOf(state.combatUnitsIn(hex), [&](UnitId other) { return state.activity(other).hasRetreated; })
               ? Refuge::Open
               : Refuge::Friends;
}
} // namespace

/// [2.3] A check passes when the die and its modifier come to at most the cohesion.
void Play::perform(const steps::CheckOrDisorder &step)
{
    const Phrase &purpose = cohesionRolls.at(std::size_t(step.cause));
    if (isOnMap(step.unit) &&
        check(sideOf(step.unit), purpose, step.unit, cohesion(step.unit), step.modifier) == false)
        disorder(step.unit);
}

/// [9.61] The loser of a shock checks on its disordered face, and retreats if it fails.
void Play::perform(const steps::CheckOrRetreat &step)
{
    if (isOnMap(step.unit) &&
        check(sideOf(step.unit), holdRoll, step.unit, cohesion(step.unit), step.modifier) == false)
        then(steps::Retreat{step.unit, step.enemyHex});
}

/// [9.62-9.65] One hex away from the enemy, by the least harmful way. With no way the unit is eliminated, and if
/// only an enemy's front is open it is withdrawn. Through a full stack it goes a hex further, and those it passes
/// check their cohesion.
void Play::perform(const steps::Retreat &step)
{
    const UnitId unit = step.unit;
    if (!isOnMap(unit))
        return;
    Refuge best = Refuge::None;
    for (const Direction side : field().hexsides())
        best = std::min(best, refugeOf(*this, step, side));
    if (best == Refuge::None)
        return remove(unit, Where::Eliminated);
    if (best == Refuge::EnemyFront)
        return withdraw(unit);

    const std::optional<Choice> choice = ask(sideOf(unit), retreatQuestion, unit, hexOf(unit), [&] {
        for (const Direction side : field().hexsides()) {
            if (refugeOf(*this, step, side) == best)
                offers().offer(verbs::to, field().next(hexOf(unit), side));
        }
        keepRetreatsInLine(unit);
    });
    if (!choice)
        return;

    Activity &done = mActivities[unit];
    done.callOffAttack();
    done.combat = 0;
    done.hasRetreated = done.hasMoved = true;
    if (best != Refuge::FullStack)
        return displace(unit, MoveKind::Retreat, {choice->hex});

    // [9.62-9.65] There is no room, so it retreats again from there.
    then(step);
    for (const UnitId passed : combatUnitsIn(choice->hex))
        then(steps::CheckOrDisorder{passed, 0, steps::Cause::PassedThrough});
    travelPastLeaders(unit, MoveKind::Retreat, {choice->hex});
}

/// [9.25] Guns retreat once the troops of their hex have gone.
void Play::perform(const steps::GunsFollowTroops &step)
{
    if (!troopsIn(step.hex).isEmpty())
        return;
    for (const UnitId battery : combatUnitsIn(step.hex))
        then(steps::Retreat{battery, step.enemyHex});
}

/// [9.71] The advance into a hex that a shock has emptied is compulsory, for the stack with the best cohesion.
/// [9.87] In a pursuit as many go as can stack, heavy cavalry first and then by cohesion.
void Play::perform(const steps::Advance &step)
{
    if (isOccupied(step.hex))
        return;
    UnitList able = unitsAmong(engagedIn(step.combat), [&](UnitId unit) {
        const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), step.hex);
        return side && field().canCross(unit, hexOf(unit), *side) && mayAdvance(unit, step.hex);
    });
    if (able.isEmpty())
        return;

    const bool pursues = step.drivenOff && activity(able.first()).isCharging;
    if (pursues) {
        std::stable_sort(able.begin(), able.end(), [&](UnitId one, UnitId other) {
            return std::pair(counter(one).weight, cohesion(one)) >
                   std::pair(counter(other).weight, cohesion(other));
        });
    } else {
        const std::optional<Choice> choice = ask(sideOf(able.first()), advanceQuestion, none, step.hex, [&] {
            HexList offered;
            for (const UnitId unit : able) {
                if (offered.contains(hexOf(unit)) || cohesion(unit) != cohesion(steadiest(able)))
                    continue;
                offered.append(hexOf(unit));
                offers().offer(stackAdvanceVerb, unit, step.hex);
            }
        });
        if (!choice)
            return;
        able.removeIf([&, post = hexOf(choice->unit)](UnitId unit) { return hexOf(unit) != post; });
    }

    for (const UnitId unit : able) {
        if (!fits(unit, step.hex))
            continue;
        mActivities[unit].combat = 0;
        advanceInto(unit, step.hex);
    }

    // [9.72] It may turn, unless it goes on to a secondary shock.
    const UnitId top = able.first();
    if (pursues)
        then(steps::Pursue{top, step.drivenOff});
    else if (step.drivenOff && arm(top) == Arm::Infantry && !activity(top).hasMadeSecondaryShock)
        then(steps::OfferBreakthrough{top});
    else
        then(steps::Face{top});
}

/// [9.73] Infantry that has driven its enemy off may attack all that is then in its front, once in a phase.
void Play::perform(const steps::OfferBreakthrough &step)
{
    if (!isOnMap(step.unit))
        return;
    const UnitList attackers = combatUnitsIn(hexOf(step.unit), [&](UnitId unit) {
        return isTroops(unit) && !isDisorderedOrRouted(unit) && !activity(unit).hasMadeSecondaryShock;
    });
    const HexId target = enemiesInFront(attackers.first()).first();
    const std::optional<bool> attacks =
        target ? askWhether(sideOf(step.unit), breakthroughQuestion, step.unit, target) : false;
    if (attacks == true)
        attackAgain(attackers, target);
    else if (attacks == false)
        then(steps::Face{step.unit});
}

/// [9.73] A defender that has repulsed an attack may move one hex, and attack what is then in its front. Assumed:
/// only in good order, and only into the hex that the attackers have left.
void Play::perform(const steps::OfferCounterShock &step)
{
    const std::optional<Direction> side = field().hexsideBetween(step.hex, step.enemyHex);
    if (!side || isOccupied(step.enemyHex))
        return;
    const UnitList units = combatUnitsIn(step.hex, [&](UnitId unit) {
        return !barToAttacking(unit) && !activity(unit).hasMadeSecondaryShock &&
               field().canCross(unit, step.hex, *side) && mayAdvance(unit, step.enemyHex);
    });
    const UnitId top = units.first();
    if (!top || askWhether(sideOf(top), counterShockQuestion, top, step.enemyHex) != true)
        return;

    for (const UnitId unit : units) {
        mActivities[unit].hasMadeSecondaryShock = true;
        advanceInto(unit, step.enemyHex);
    }
    if (const HexId target = enemiesInFront(top).first(); target && !isDisorderedOrRouted(top))
        attackAgain(units, target);
}
} // namespace hexmuster::triumph
