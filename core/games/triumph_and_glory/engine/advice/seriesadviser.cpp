#include "games/triumph_and_glory/engine/advice/seriesadviser.h"

namespace hexmuster::triumph {
namespace {
/// In hexes: a unit so near the enemy can strike him with any activation.
constexpr int closeAtHand = 3;
/// So many activations follow the player's own in a trial.
constexpr int chitsForeseen = 2;
} // namespace

std::unique_ptr<Adviser> Play::adviser(const ScenarioGoals &goals, const WeightSource &weights) const
{
    return std::make_unique<SeriesAdviser>(goals, *this, weights);
}

SeriesAdviser::SeriesAdviser(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source)
    : Adviser(std::make_unique<SeriesAppraisal>(scenarioGoals, play, source)),
      mJudge(static_cast<SeriesAppraisal &>(appraisal())), mWeights(mJudge.series)
{
}

/// Twice a turn, as each group acts twice.
int SeriesAdviser::epochOf(const State &now) const
{
    const auto &battle = static_cast<const Play &>(now);
    int chits = 0;
    int left = 0;
    for (const GroupId group : battle.setup().groups.ids()) {
        chits += battle.groupState(group).chitsThisTurn;
        left += battle.groupState(group).chitsInCup;
    }
    // While the orders are given, the cup has yet to be filled.
    const bool isGivingOrders = std::holds_alternative<steps::AssignOrders>(battle.askingStep()) ||
                                std::holds_alternative<steps::KeepOrderedPart>(battle.askingStep());
    return 2 * now.turn() + int(!isGivingOrders && 2 * left < chits);
}

/// Each group acts twice, and a trial has three activations.
Adviser::Effort SeriesAdviser::effortAt(const State &now) const
{
    const auto &battle = static_cast<const Play &>(now);
    if (battle.phase() == Phase::Move && std::holds_alternative<steps::ChooseMover>(battle.askingStep()))
        return {battle.turnState().activation == Activation::Reserve ? 0.15F : 0.5F};
    return {std::holds_alternative<steps::Declare>(battle.askingStep()) ? 0.15F : 0, true};
}

/// The next chits are those of groups nearby, since what a distant one does says nothing about this one's choices.
void SeriesAdviser::prepareTrial(State &trial, std::uint64_t &stream)
{
    auto &battle = static_cast<Play &>(trial);
    if (battle.turn() == field.turns() || battle.charts().isSimple)
        return;
    // A group is the likelier, the more of its units are at hand.
    SmallList<GroupId, 64> lots;
    for (const UnitId unit : battle.unitsWith(battle.turnState().activeSide, &Activity::isActive)) {
        for (const SideId side : bothSides) {
            const int range = side == battle.sideOf(unit) ? 1 : 2 * closeAtHand;
            for (const UnitId other : battle.enemiesWithin(enemyOf(side), battle.hexOf(unit), range)) {
                if (field.distance(battle.hexOf(unit), battle.hexOf(other)) <= closeAtHand ||
                    drawBelow(stream, 2) == 0)
                    lots.append(battle.counter(other).group);
            }
        }
    }
    Play::Chits chits;
    while (!lots.isEmpty() && chits.size() < chitsForeseen) {
        const GroupId group = lots[drawBelow(stream, lots.size())];
        const int left = battle.groupState(group).chitsInCup - int(std::ranges::count(chits, group));
        // And the more chits it has left. One with none still comes in the next turn.
        if (drawBelow(stream, chitsOfAGroup + 1) <= std::max(0, left))
            chits.append(group);
    }
    battle.imagineChits(chits.reversed());
}

bool SeriesAdviser::isSameTurn(const State &start, const State &now) const
{
    return now.activations() == start.activations();
}

bool SeriesAdviser::hasSeenEnough(const State &start, const State &now) const
{
    const auto &battle = static_cast<const Play &>(now);
    // The last activations are played to the verdict.
    if (start.turn() == field.turns())
        return now.activations() > start.activations() + 3 && battle.phase() < Phase::Reserve;
    if (battle.charts().isSimple)
        return now.turn() > start.turn() && battle.phase() >= Phase::Fire && battle.phase() <= Phase::Rally &&
               battle.turnState().activeSide == start.decision().side;
    const int chits = static_cast<const Play &>(start).imaginedChits().size();
    return now.activations() > start.activations() + std::max(1, chits) ||
           (battle.phase() >= Phase::Reserve && now.activations() > start.activations());
}

Adviser::Movers SeriesAdviser::moversInAnswer(const State &start, const State &now) const
{
    // In the last turn any move may decide the battle.
    if (now.turn() == field.turns() || static_cast<const Play &>(now).charts().isSimple)
        return Movers::All;
    return now.activations() > start.activations() + 1 ? Movers::Threatening : Movers::Threatened;
}

void SeriesAdviser::rateChoices()
{
    std::visit([this](const auto &step) { rate(step); }, play().askingStep());
}

float SeriesAdviser::useOf(const Choice &choice) const
{
    float total = 0;
    const auto addGroup = [&](const Setup::Group &group) {
        for (const UnitId unit : group.units) {
            if (!play().piece(unit).isPresent() || !play().concerns(choice, unit) ||
                field.profile(unit).released > play().turn() || !play().may(unit, Deed::Move))
                continue;
            const float nearness = 2 / float(std::max(2, mJudge.hexesToEnemy(unit)));
            if (choice.is(orderVerb))
                total += mJudge.power(unit) *
                         (mWeights.orderNear * nearness + std::min(mWeights.orderMoves, mJudge.movesToTask(unit)));
            else
                total += (play().isFlipped(unit) ? mWeights.chitShaken : mJudge.power(unit)) * nearness * nearness;
        }
    };
    addGroup(play().groupOf(choice.unit));
    if (choice.is(combineVerb) || choice.is(combinedChitVerb))
        addGroup(play().setup().groups[play().groupOf(choice.unit).partner]);
    return total;
}

float SeriesAdviser::useOfBarrage() const
{
    const int batteries = countOf(field.unitsOf(decision().side), [&](UnitId unit) {
        return play().isOnMap(unit) && !play().barToFiring(unit) &&
               mJudge.hexesToEnemy(unit) <= mJudge.traits(unit).range;
    });
    return mWeights.barrage * float(batteries);
}

void SeriesAdviser::rateCommands()
{
    rateEach([&](const Choice &choice) {
        if (choice.is(barrageVerb))
            return useOfBarrage();
        return choice.unit ? useOf(choice) + whimFor(choice.unit, none) : mWeights.leastUse;
    });
}

/// It is kept for a turn in which both groups can strike.
void SeriesAdviser::rate(const steps::OfferCombinedChit &)
{
    const auto canStrikeSoon = [&](const Setup::Group &group) {
        return anyOf(group.units, [&](UnitId unit) {
            return play().isOnMap(unit) && !play().barToAttacking(unit) &&
                   mJudge.hexesToEnemy(unit) <= closeAtHand;
        });
    };
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return 0.0F;
        const Setup::Group &group = play().groupOf(choice.unit);
        return canStrikeSoon(group) && canStrikeSoon(play().setup().groups[group.partner]) ? useOf(choice)
                                                                                           : ruledOut;
    });
}

/// A failure costs the shots, the shocks and the half move that are certain without the roll.
void SeriesAdviser::rate(const steps::OfferOrdersRoll &step)
{
    constexpr float halfMove = 0.5F;
    float certain = 0;
    float extra = 0;
    for (const UnitId unit : play().membersOf(step.command)) {
        if (play().isFlipped(unit))
            continue;
        const float moves = mJudge.movesToTask(unit);
        const int hexes = mJudge.hexesToEnemy(unit);
        certain += std::min(moves, halfMove) +
                   (hexes <= std::max(closeAtHand, mJudge.traits(unit).range) ? mWeights.rollFight : 0);
        extra += std::clamp(moves - halfMove, 0.0F,
                            hexes > 2 * extendedMoveDistance ? mWeights.rollFar : mWeights.rollNear) +
                 (hexes <= closeAtHand + 2 ? mWeights.rollClose : 0);
    }
    const auto chance = float(decision().chance.value_or(0));
    rateYes(chance * extra - (1 - chance) * certain - whimFor(step.command, none));
}

void SeriesAdviser::rateShots(bool costsCheck)
{
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return Rating{mWeights.leastShock};
        const float gain = mJudge.harmOfShot(choice.unit, play().hexOf(choice.unit), choice.hex) -
                           (costsCheck ? mJudge.costOfCheck(choice.unit) : 0);
        return Rating{gain, gain};
    });
}

/// Two shots do more than one with a bonus, but a barrage gets its strength from numbers.
void SeriesAdviser::rate(const steps::JoinShot &step)
{
    rateEach([&](const Choice &choice) {
        return choice.unit
                   ? mWeights.joinShot - mJudge.harmOfShot(choice.unit, play().hexOf(choice.unit), step.hex)
                   : 0;
    });
}

void SeriesAdviser::rate(const steps::ChooseMover &)
{
    // A stack attacks only if its top unit is in good order.
    const auto freesStack = [&](const Choice &choice) {
        return choice.is(topVerb) && !play().isFlipped(choice.unit) &&
               play().isFlipped(play().topCombatUnit(play().hexOf(choice.unit)));
    };
    if (!take(freesStack) && !rateMovers())
        take([](const Choice &choice) { return choice.is(verbs::done); });
}

bool SeriesAdviser::fearsCavalry(UnitId unit) const
{
    return anyOf(play().enemiesWithin(play().sideOf(unit), play().hexOf(unit), longestCharge),
                 [&](UnitId enemy) { return play().arm(enemy) == Arm::Cavalry && !play().isFlipped(enemy); });
}

bool SeriesAdviser::wantsToMarch(UnitId unit) const
{
    const auto hexes = float(field.profile(unit).movement.in(faceUp)) / float(goals.routes().stride(unit));
    const float roomNeeded =
        extendedMoveDistance + mWeights.marchRoom * (play().activity(unit).actsUnderOrders ? hexes : hexes / 2);
    return !assaults.postOf(unit) && float(mJudge.hexesToEnemy(unit)) > roomNeeded &&
           mJudge.movesToTask(unit) > mWeights.march;
}

void SeriesAdviser::rate(const steps::Move &step)
{
    const UnitId unit = step.unit;
    // These two come last but for staying.
    const auto isOffered = [&](const Phrase &verb) { return decision().choices.end()[-2].is(verb); };
    if ((isOffered(verbs::march) && wantsToMarch(unit)) || (isOffered(leaveSquareVerb) && !fearsCavalry(unit)))
        return add(int(decision().choices.size()) - 2, 0);

    rateMove();
}

float SeriesAdviser::worthOfStaying(UnitId unit) const
{
    if (play().isTroops(unit) && isInReserve())
        return mJudge.costOfCheck(unit) + mWeights.reserveMove;
    if (!play().isFlipped(unit) || !play().isOnMap(unit) ||
        play().isBesideEnemy(play().sideOf(unit), play().hexOf(unit)))
        return 0;
    // Only a unit that stands still rallies.
    const bool mayRally = !play().groupState(play().counter(unit).group).hasCollapsed;
    return (mayRally ? mWeights.rally : mWeights.collapsed) * mJudge.chanceOf(play().cohesion(unit)) *
           mJudge.traits(unit).worth;
}

void SeriesAdviser::rate(const steps::Face &step)
{
    // A turn would cost it its rally.
    if (play().phase() == Phase::Move && play().isFlipped(step.unit) && !play().activity(step.unit).hasMoved &&
        !play().isBesideEnemy(play().sideOf(step.unit), play().hexOf(step.unit)))
        return add(0, 0);
    if (play().phase() != Phase::Move)
        placement.survey(decision().side);
    const UnitId unit = step.unit;
    const bool mayRide = play().phase() == Phase::Move && play().arm(unit) == Arm::Cavalry &&
                         !play().isFlipped(unit) && !play().activity(unit).hasMoved;
    const HexId hex = play().hexOf(unit);
    rateFacings(1, mayRide
                       ? mJudge.quarryOf(unit, hex, play().enemiesWithin(decision().side, hex, longestCharge)).hex
                       : none);
}

/// Where another arm has declared on the hex too, the one may disorder the defenders and the other rout them.
float SeriesAdviser::worthOfSecondBlow(const Choice &choice, const UnitList &declared,
                                       const ShockParties &parties) const
{
    float rise = 0;
    float first = 0;
    for (const Stance &defender : parties.defenders) {
        first += mJudge.lossIfDisordered(defender.unit);
        rise += mJudge.lossIfWithdrawn(defender.unit) - mJudge.lossIfDisordered(defender.unit);
    }
    for (const UnitId unit : declared) {
        if (play().declaredTarget(unit) != choice.hex || play().arm(unit) == play().arm(choice.unit) || first <= 0)
            continue;
        ShockParties others = mJudge.partiesAt(choice.hex);
        mJudge.addStack(others, unit, play().activity(unit).isCharging);
        const float both =
            mJudge.expectationOf(others).harm * mJudge.expectationOf(parties).harm / (first * first);
        // A defender that is disordered already can be routed only once.
        return both * (rise > 0 ? mWeights.secondBlow * (rise + first / 2) : -first);
    }
    return 0;
}

void SeriesAdviser::rate(const steps::Declare &)
{
    if (decision().choices.back().is(verbs::done))
        placement.survey(decision().side);
    const UnitList declared = play().declaredStacks();
    const auto ratingOf = [&](const ShockParties &parties) {
        const Expectation expected = mJudge.expectationOf(parties);
        return Rating{mJudge.scoreOf(expected, parties), expected.gain()};
    };
    rateEach([&](const Choice &choice) {
        if (!choice.unit)
            return Rating{mWeights.leastShock};
        const bool charges = choice.is(chargeVerb);
        const Arm arm = play().arm(choice.unit);

        // Only those of one arm fight together.
        ShockParties parties = mJudge.partiesAt(choice.hex);
        for (const UnitId unit : declared) {
            if (play().declaredTarget(unit) == choice.hex && play().arm(unit) == arm &&
                play().activity(unit).isCharging == charges)
                mJudge.addStack(parties, unit, charges);
        }
        const Rating before = ratingOf(parties);
        mJudge.addStack(parties, choice.unit, charges);
        const Rating with = ratingOf(parties);
        Rating added{with.score - before.score, with.gain - before.gain};
        if (parties.attackers.first().hex == parties.attackers.last().hex)
            added.score += worthOfSecondBlow(choice, declared, parties);

        // It may be worth going in only because others will follow.
        int stacks = 1;
        for (const Choice &other : decision().choices) {
            if (other.verb != choice.verb || other.hex != choice.hex || other.unit == choice.unit ||
                play().arm(other.unit) != arm)
                continue;
            mJudge.addStack(parties, other.unit, charges);
            ++stacks;
        }
        if (stacks > 1)
            added.score = std::max(added.score, (ratingOf(parties).score - before.score) / float(stacks));
        return added;
    });
}

void SeriesAdviser::rate(const steps::OfferFallBack &step)
{
    rateWays(mWeights.stand - mWeights.fallBack * mJudge.threatTo(play().hexOf(step.unit)).gain());
}

void SeriesAdviser::rate(const steps::ChooseChargePath &)
{
    const HexId target = decision().hex;
    const Direction facing = play().facingOf(play().topCombatUnit(target));
    rateEach([&](const Choice &choice) {
        const int enemies =
            countOf(field.around(choice.hex), [&](HexId next) { return play().hasEnemy(decision().side, next); });
        return mWeights.pathRear * float(facing.hoursTo(field.hexsideTowards(target, choice.hex))) -
               mWeights.pathEnemies * float(enemies);
    });
}

/// A square turns the charge, and a failure disorders; a counter-charge disorders whatever comes of it.
void SeriesAdviser::rate(const steps::MeetCharge &step)
{
    const UnitId unit = decision().unit;
    const auto chance = float(decision().chance.value_or(1));
    const float harm = mJudge.threatTo(step.hex).harm;
    const float loss = mJudge.lossIfDisordered(unit);
    rateYes(play().arm(unit) == Arm::Infantry
                ? chance * mWeights.squareSaves * (harm + mWeights.squareFollows * loss) - (1 - chance) * loss
                : mWeights.counterCharge * harm - loss);
}

void SeriesAdviser::rate(const steps::OfferBreakthrough &step)
{
    ShockParties parties = mJudge.partiesAt(decision().hex);
    mJudge.addStack(parties, step.unit, false);
    const Expectation expected = mJudge.onceCommitted(parties);
    rateEach([&](const Choice &choice) {
        return choice.is(verbs::yes) ? Rating{mJudge.scoreOf(expected, parties), expected.gain()}
                                     : Rating{mWeights.leastShock};
    });
}

void SeriesAdviser::rate(const steps::OfferCounterShock &step)
{
    const UnitId unit = decision().unit;
    float shock = 0;
    for (const Direction side : field.hexsides()) {
        const HexId target = field.next(step.enemyHex, side);
        if (aspectOf(play().facingOf(unit), side) != Aspect::Front || !play().hasEnemy(decision().side, target))
            continue;
        ShockParties parties = mJudge.partiesAt(target);
        for (const UnitId each : play().troopsIn(step.hex))
            parties.attackers.append({each, step.enemyHex});
        shock += mJudge.scoreOf(mJudge.onceCommitted(parties), parties);
    }
    placement.survey(decision().side);
    rateYes(mWeights.counterShock * shock + placement.scoreAt(unit, step.enemyHex) -
            placement.scoreAt(unit, step.hex));
}

/// It is better to see what the enemy does first.
void SeriesAdviser::rate(const steps::ChooseWhoIsFirst &)
{
    take([&](const Choice &choice) { return choice.side() != decision().side; });
}
} // namespace hexmuster::triumph
