#include "arena/frozen/seriesadviser.h"

namespace hexmuster::frozen::series {
using namespace triumph;

namespace {
ByUnit<UnitTraits> traitsOf(const Play &play)
{
    ByUnit<UnitTraits> all;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        const bool isGuns = play.isGuns(unit);
        all.append({.power = {float(std::max(0, counter.strength.front)) * (isGuns ? 0.7F : 1),
                              float(std::max(0, counter.strength.back)) * 0.4F},
                    .range = isGuns ? std::max(2, counter.effectiveRange) : 0,
                    .closesIn = !isGuns});
    }
    return all;
}

int chitsOfTurn(const Play &play)
{
    int count = 0;
    for (const GroupId group : play.setup().groups.ids())
        count += play.groupState(group).chitsThisTurn;
    return count;
}

template <class... Steps>
bool asksInOneOf(const Play &play)
{
    return (std::holds_alternative<Steps>(play.askingStep()) || ...);
}
} // namespace

SeriesAdviser::SeriesAdviser(const ScenarioGoals &scenarioGoals, const Play &play)
    : Adviser(scenarioGoals, traitsOf(play),
              {.moves = play.charts().isSimple ? 1 : 2,
               .frontHours = 1,
               .flipped = 0.68F,
               .stacking = -0.05F,
               .rallies = true,
               .hasLeadersInFront = false}),
      mCharts(play.charts())
{
}

int SeriesAdviser::stageOf(const State &now) const
{
    const auto &battle = static_cast<const Play &>(now);
    // The cup has yet to be filled.
    if (asksInOneOf<steps::AssignOrders, steps::KeepOrderedPart>(battle))
        return 0;
    int played = chitsOfTurn(battle);
    for (const GroupId group : battle.setup().groups.ids())
        played -= battle.groupState(group).chitsInCup;
    return played;
}

int SeriesAdviser::epochOf(const State &now) const
{
    const bool isLateInTurn = 2 * stageOf(now) > chitsOfTurn(static_cast<const Play &>(now));
    return 2 * now.turn() + int(isLateInTurn);
}

/// What orders are good for shows too late, and so does a commander's place.
bool SeriesAdviser::isWorthTrying(const State &now, const Choice &favourite) const
{
    using namespace steps;
    const auto &battle = static_cast<const Play &>(now);
    if (asksInOneOf<PickFirstChit, ChooseReserve>(battle))
        return true;
    if (asksInOneOf<KeepOrderedPart, AssignOrders, OfferOrdersRoll, ChooseMover, ChooseWhoIsFirst, Return>(battle))
        return false;
    return battle.phase() != Phase::Commanders && !favourite.is(verbs::march) &&
           Adviser::isWorthTrying(now, favourite);
}

bool SeriesAdviser::hasSeenEnough(const State &start, const State &now) const
{
    const auto &before = static_cast<const Play &>(start);
    const auto &after = static_cast<const Play &>(now);
    // The last activations are played to the verdict.
    if ((before.turn() == field.turns() && stageOf(before) + 1 >= chitsOfTurn(before)) ||
        after.phase() > Phase::Move)
        return false;
    const int turnsOn = after.turn() - before.turn();
    if (turnsOn > 1)
        return true;
    if (mCharts.isSimple)
        return turnsOn == 1 && after.turnState().activeSide == before.turnState().activeSide;
    // One activation is enough: longer trials add more luck than foresight.
    return turnsOn * chitsOfTurn(before) + stageOf(after) - stageOf(before) >
           int(before.phase() == Phase::Initiative);
}

void SeriesAdviser::rateChoices()
{
    std::visit([this](const auto &step) { rate(step); }, play().askingStep());
}

float SeriesAdviser::useOf(const Choice &choice) const
{
    float total = 0;
    for (const UnitId unit : field.unitsOf(decision().side)) {
        if (!play().piece(unit).isPresent() || !play().concerns(choice, unit) ||
            field.profile(unit).released > play().turn() || !play().may(unit, Deed::Move))
            continue;
        const float nearness = 2 / float(std::max(2, hexesToEnemy(unit)));
        total += power(unit) * (choice.is(orderVerb) ? 0.4F * nearness + std::min(1.5F, movesToTask(unit))
                                                     : nearness * nearness);
    }
    return 0.2F * total;
}

float SeriesAdviser::useOfBarrage() const
{
    const int batteries = countOf(field.unitsOf(decision().side), [&](UnitId unit) {
        return play().isOnMap(unit) && !play().barToFiring(unit) && hexesToEnemy(unit) <= traits(unit).range;
    });
    return 0.15F * float(batteries);
}

void SeriesAdviser::rateCommands()
{
    rateEach([&](const Choice &choice) {
        if (choice.is(barrageVerb))
            return useOfBarrage();
        return choice.unit ? useOf(choice) : 0.05F;
    });
}

/// It is kept for a turn in which both groups can strike.
void SeriesAdviser::rate(const steps::OfferCombinedChit &)
{
    const auto canStrikeSoon = [&](const Setup::Group &group) {
        return anyOf(group.units, [&](UnitId unit) {
            return play().isOnMap(unit) && !play().barToAttacking(unit) && hexesToEnemy(unit) <= 3;
        });
    };
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return 0.05F;
        const Setup::Group &group = play().groupOf(choice.unit);
        return canStrikeSoon(group) && canStrikeSoon(play().setup().groups[group.partner]) ? 0.1F + useOf(choice)
                                                                                           : 0;
    });
}

/// A failure costs the shots, the shocks and the half move that are certain without the roll.
void SeriesAdviser::rate(const steps::OfferOrdersRoll &step)
{
    float certain = 0;
    float extra = 0;
    for (const UnitId unit : play().membersOf(step.command)) {
        if (play().isFlipped(unit))
            continue;
        const float moves = movesToTask(unit);
        const int hexes = hexesToEnemy(unit);
        certain += std::min(moves, 0.5F) + (hexes <= std::max(3, traits(unit).range) ? 0.5F : 0);
        extra += std::clamp(moves - 0.5F, 0.0F, hexes > 2 * extendedMoveDistance ? 1.2F : 0.5F) +
                 (hexes <= 4 ? 0.15F : 0);
    }
    const auto chance = float(decision().chance.value_or(0));
    rateYes(0.15F * (chance * extra - (1 - chance) * certain));
}

void SeriesAdviser::rateShots(bool costsCheck)
{
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return Rating{0.03F};
        const float gain = harmOfShot(choice.unit, play().hexOf(choice.unit), choice.hex) -
                           (costsCheck ? costOfCheck(choice.unit) : 0);
        return Rating{gain, gain};
    });
}

/// Two shots do more than one with a bonus, but a barrage gets its strength from numbers.
void SeriesAdviser::rate(const steps::JoinShot &step)
{
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return 0.0F;
        return harmOfShot(choice.unit, play().hexOf(choice.unit), step.hex) < 0.1F ? 0.1F : -0.1F;
    });
}

void SeriesAdviser::rate(const steps::ChooseMover &)
{
    rateEach([&](const Choice &choice) {
        if (!choice.is(topVerb))
            return choice.unit ? turnToMove(choice.unit) : 0;
        // A stack attacks only if its top unit is in good order.
        const bool freesStack =
            !play().isFlipped(choice.unit) && play().isFlipped(play().topCombatUnit(play().hexOf(choice.unit)));
        return freesStack ? 5 : ruledOut;
    });
}

bool SeriesAdviser::fearsCavalry(UnitId unit) const
{
    return anyOf(enemiesNear(), [&](UnitId enemy) {
        return play().arm(enemy) == Arm::Cavalry && !play().isFlipped(enemy) &&
               field.distance(play().hexOf(enemy), play().hexOf(unit)) <= longestCharge;
    });
}

void SeriesAdviser::rate(const steps::Move &step)
{
    const UnitId unit = step.unit;
    const bool isFlipped = play().isFlipped(unit);
    float forStaying = 0;
    if (play().isTroops(unit) && isInReserve())
        forStaying = costOfCheck(unit) + 0.1F;
    // Only a unit that stands still rallies.
    else if (isFlipped && play().isOnMap(unit) && !play().isBesideEnemy(play().sideOf(unit), play().hexOf(unit)))
        forStaying = chanceOf(play().cohesion(unit)) * 0.6F * traits(unit).worth;
    rateWays(!isFlipped, forStaying);

    const float best = ratings()[bestRated(ratings())].score;
    const int hexes = field.profile(unit).movement.in(faceUp) / goals.routes().stride(unit);
    for (std::size_t i = 0; i < ratings().size(); ++i) {
        const Choice &choice = decision().choices[i];
        if (choice.is(verbs::march)) {
            const int roomNeeded =
                extendedMoveDistance + (play().activity(unit).actsUnderOrders ? hexes : hexes / 2);
            ratings()[i].score = movesToTask(unit) > 1 && hexesToEnemy(unit) > roomNeeded ? best + 1 : ruledOut;
        } else if (choice.is(leaveSquareVerb)) {
            ratings()[i].score = fearsCavalry(unit) ? ruledOut : best + 1;
        }
    }
}

void SeriesAdviser::rate(const steps::Face &step)
{
    const bool isMoving = play().phase() == Phase::Move;
    rateFacings(isMoving);
    // A turn would cost it its rally.
    if (isMoving && play().isFlipped(step.unit) && !play().activity(step.unit).hasMoved &&
        !play().isBesideEnemy(play().sideOf(step.unit), play().hexOf(step.unit)))
        ratings().front().score += 1;
}

void SeriesAdviser::rate(const steps::OfferFallBack &step)
{
    const Expectation threat = threatTo(play().hexOf(step.unit));
    rateWays(false, threat.cost - threat.harm + (isActive(step.unit) ? 0 : 0.05F));
}

void SeriesAdviser::rate(const steps::ChooseChargePath &)
{
    const HexId target = decision().hex;
    const Direction facing = play().facingOf(play().topCombatUnit(target));
    rateEach([&](const Choice &choice) {
        const int enemies =
            countOf(field.around(choice.hex), [&](HexId next) { return play().hasEnemy(decision().side, next); });
        return 0.05F * float(facing.hoursTo(field.hexsideTowards(target, choice.hex))) - 0.15F * float(enemies);
    });
}

/// A square turns the charge, and a failure disorders; a counter-charge disorders whatever comes of it.
void SeriesAdviser::rate(const steps::MeetCharge &step)
{
    const UnitId unit = decision().unit;
    const auto chance = float(decision().chance.value_or(1));
    const float harm = threatTo(step.hex).harm;
    const float loss = lossIfDisordered(unit);
    rateYes(play().arm(unit) == Arm::Infantry ? chance * 0.6F * (harm + 0.3F * loss) - (1 - chance) * loss
                                              : 0.5F * harm - 0.5F * loss);
}

void SeriesAdviser::rate(const steps::OfferBreakthrough &step)
{
    ShockParties parties = partiesAt(decision().hex);
    addStack(parties, step.unit, false);
    rateEach([&](const Choice &choice) { return choice.is(verbs::yes) ? ratingOfShock(parties) : Rating(); });
}

void SeriesAdviser::rate(const steps::OfferCounterShock &step)
{
    rateYes(scoreAt(decision().unit, step.enemyHex, true) - scoreAt(decision().unit, step.hex, false));
}

/// It is better to see what the enemy does first.
void SeriesAdviser::rate(const steps::ChooseWhoIsFirst &)
{
    rateEach([&](const Choice &choice) { return choice.side() == decision().side ? 0.0F : 1.0F; });
}
} // namespace hexmuster::frozen::series
