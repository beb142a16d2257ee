#include "games/triumph_and_glory/engine/advice/seriesappraisal.h"

#include "engine/base/mixing.h"

#include <cmath>

namespace hexmuster::triumph {
namespace {
constexpr int usualCohesion = 5;
/// More stacks than this are thought of as committing together with the last.
constexpr int mostStacks = 3;
constexpr int shotsToWeigh = 3;
constexpr int bitsOfShocksKept = 8;

ByUnit<UnitTraits> traitsOf(const Play &play, const SeriesWeights &weights)
{
    ByUnit<UnitTraits> all;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        UnitTraits traits;
        if (play.isGuns(unit)) {
            traits.kind = TroopKind::Shooter;
            traits.range = std::max(2, counter.effectiveRange);
        } else if (play.arm(unit) == Arm::Cavalry) {
            traits.kind = TroopKind::Horse;
        }
        for (const Order order : {Order::Good, Order::Disordered, Order::Routed, Order::Square}) {
            const bool isBack = isDisorderedOrRouted(order);
            const int steadiness = std::clamp(counter.cohesion.showing(isBack) - usualCohesion, -5, 5);
            const float power =
                float(counter.strength.showing(isBack)) * std::pow(1 + weights.cohesion, float(steadiness));
            const int movement = std::max(0, play.profile(unit).movement.in(statusFor(order)));
            // Cavalry charges only from where it began, and infantry without orders moves at half speed.
            const int sure = traits.kind == TroopKind::Horse ? longestCharge - 1
                             : play.charts().isSimple        ? movement
                                                             : (movement + 1) / 2;
            traits.faces.at(std::size_t(order)) =
                play.isGuns(unit)
                    ? UnitTraits::Face{isBack ? 0 : 2 * weights.guns * float(counter.strength.front)}
                    : UnitTraits::Face{power, power, sure, std::max(sure, std::min(movement, 2 * sure))};
        }
        all.append(traits);
    }
    return all;
}
} // namespace

SeriesAppraisal::SeriesAppraisal(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source)
    : Appraisal(scenarioGoals, source, traitsOf(play, {source.within("series")}),
                {.moves = play.charts().isSimple ? 1 : 2,
                 .stack = play.charts().stacking.units,
                 .hasLeadersInFront = false,
                 .mustAdvance = true,
                 .attacksWhenFlipped = false,
                 .slipsAlongZones = false}),
      series{source.within("series")}, mCharts(play.charts()), mChanceOfFace(1 / float(field.dice().faceCount())),
      mOrderModifiers(field.unitCount()), mStrains(play.setup().groups.size()), mShocks(1 << bitsOfShocksKept)
{
}

float SeriesAppraisal::chanceOfAnswer() const
{
    if (mCharts.isSimple)
        return decider() == field.firstSide() ? 1 : 0;
    int chits = 0;
    for (const GroupId group : play().setup().groups.ids())
        chits += play().setup().groups[group].side == decider() ? 0 : play().groupState(group).chitsInCup;
    return chits > 0 || play().phase() < Phase::Fire ? 1 : series.reserveAnswer;
}

/// By the chits that are left of the group that acts, and of the enemies near it.
float SeriesAppraisal::tempo() const
{
    if (mCharts.isSimple || decider() != play().turnState().activeSide)
        return 0;
    float total = 0;
    float weight = 0;
    for (const GroupId id : play().setup().groups.ids()) {
        const std::vector<UnitId> &units = play().setup().groups[id].units;
        const auto active = std::ranges::find_if(units, [&](UnitId unit) { return play().isOnMap(unit); });
        if (active == units.end() || !play().activity(*active).isActive)
            continue;
        const int own = play().groupState(id).chitsInCup;
        const HexId hex = play().hexOf(*active);
        influence().forUnitsNear(enemyOf(decider()), hex, Surroundings::radius, [&](UnitId enemy) {
            const int theirs = play().groupState(play().counter(enemy).group).chitsInCup;
            const float nearness = 1 / float(2 + field.distance(hex, play().hexOf(enemy)));
            weight += nearness * nearness;
            total += own + theirs == 0 ? 0 : nearness * nearness * float(own - theirs) / float(own + theirs);
        });
    }
    return weight > 0 ? total / weight : 0;
}

float SeriesAppraisal::strainOn(GroupId group) const
{
    auto &[asOf, strain] = mStrains[group];
    if (std::exchange(asOf, clock()) == clock())
        return strain;
    const auto [lost, troops] = play().lossesOf(group);
    int more = 1;
    while (lost + more < troops && !isEnoughToCollapse(lost + more, troops))
        ++more;
    const bool isPast = play().groupState(group).hasCollapsed || isEnoughToCollapse(lost, troops);
    return strain = isPast ? 0 : series.collapse * float(troops - lost - more) / float(more * more);
}

float SeriesAppraisal::lossIfWithdrawn(UnitId unit) const
{
    const float left = traits(unit).worth - (play().hasBack(unit) ? worthOfStep(unit) : 0) + bountyOn(unit);
    if (play().isGuns(unit) || play().is(Special::Militia, unit))
        return left * series.lastWithdrawal;
    // Troops that are withdrawn may come back, but there is no time for that at the end.
    return left * (play().turn() < field.turns() ? series.withdrawal : series.lastWithdrawal) +
           strainOn(play().counter(unit).group);
}

float SeriesAppraisal::stakeOf(UnitId unit) const
{
    return play().isGuns(unit) ? series.loneGuns * lossIfRemoved(unit) : lossIfDisordered(unit);
}

std::optional<int> SeriesAppraisal::pointsToClose(UnitId unit) const
{
    const Activity &done = play().activity(unit);
    if (!done.isActive || done.mayOnlyRally || play().arm(unit) != Arm::Infantry || play().barToAttacking(unit))
        return std::nullopt;
    return play().canMove(unit) ? play().allowance(unit) : 0;
}

/// It goes to the bottom of the stack, and can turn and attack only with those above it.
bool SeriesAppraisal::mayJoin(UnitId unit, HexId post) const
{
    const auto hinders = [&](UnitId other) {
        return play().isTroops(other) && (!play().activity(other).isActive || play().barToAttacking(other));
    };
    return !play().firstIn(post, hinders) && play().fits(unit, post);
}

ShockParties::Attacker SeriesAppraisal::approaching(UnitId unit, HexId from, HexId target, bool charges) const
{
    return {unit, field.next(target, field.hexsideTowards(target, from)), charges};
}

ShockParties SeriesAppraisal::partiesAt(HexId hex) const
{
    return {.hex = hex, .defenders = play().stancesOf(play().combatUnitsIn(hex))};
}

void SeriesAppraisal::addStack(ShockParties &parties, UnitId unit, bool charges) const
{
    const HexId from = play().hexOf(unit);
    for (const UnitId each : play().combatUnitsIn(from)) {
        if (play().arm(each) == play().arm(unit) && !play().barToAttacking(each))
            parties.attackers.append(approaching(each, from, parties.hex, charges));
    }
    for (const HexId hex : play().hexesToAttack(unit, parties.hex)) {
        if (!anyOf(parties.defenders, [&](const Stance &defender) { return defender.hex == hex; }))
            parties.defenders.append(play().stancesOf(play().combatUnitsIn(hex)));
    }
}

float SeriesAppraisal::chanceToCommit(const ShockParties::Attacker &top, HexId target) const
{
    auto &[asOf, ofOrders] = mOrderModifiers[top.unit];
    if (std::exchange(asOf, clock()) != clock())
        ofOrders = play().commitmentOfOrders(top.unit);
    return chanceOf(play().cohesion(top.unit) - ofOrders -
                    (top.charges ? 0 : play().defensiveFire(target, top.hex)));
}

SeriesAppraisal::ShockChances SeriesAppraisal::chancesAt(int modifier) const
{
    const auto chanceOfResult = [&](ShockResult result) {
        return float(mCharts.shockResults.facesFor(int(result), mCharts.die, modifier)) * mChanceOfFace;
    };
    const float drives = chanceOfResult(ShockResult::DefenderRetreats);
    return {chanceOfResult(ShockResult::DefenderDisordered) + drives, drives,
            chanceOfResult(ShockResult::AttackerRepulsed)};
}

Expectation SeriesAppraisal::onceCommitted(const ShockParties &parties) const
{
    if (parties.attackers.isEmpty())
        return {};
    std::uint64_t key =
        mixed(looks(), parties.hex.index(), parties.defenders.size(), parties.defenders.last().unit.index());
    for (const ShockParties::Attacker &attacker : parties.attackers)
        key = mixed(key, attacker.unit.index(), attacker.hex.index(), attacker.charges);
    KnownShock &known = mShocks[key >> (64 - bitsOfShocksKept)];
    if (known.key != key)
        known = {key, priceOf(parties)};
    return known.expected;
}

Expectation SeriesAppraisal::priceOf(const ShockParties &parties) const
{
    const Shock shock = play().readShock(parties);
    const Outcome outcome = resolve(mCharts, shock, 0);
    if (outcome.bar != Bar::None)
        return {};

    float stake = 0; // What a disorder costs the attackers.
    for (const ShockParties::Attacker &attacker : parties.attackers)
        stake += lossIfDisordered(attacker.unit);
    float flipped = 0;
    float removed = 0;
    for (const Stance &defender : parties.defenders) {
        flipped += lossIfDisordered(defender.unit);
        removed += lossIfRemoved(defender.unit);
    }

    // Guns alone are lost, but they fire first.
    const bool charges = shock.charge != Weight::None;
    if (outcome.defender.isEliminated) {
        const float arrives = std::min(1.0F, series.overrun);
        return {arrives * removed, stake * (charges ? 1 : series.canister), arrives, 1 - arrives};
    }

    // Chargers are disordered whatever the result, but pursue one that they drive off. A failure leaves the
    // attackers open to the enemy's answer.
    const auto [wins, drives, repulses] = chancesAt(outcome.modifiers.total);
    const bool isShaken = isDisorderedOrRouted(shock.order);
    float harm = (wins + (isShaken ? 0 : charges ? series.pursuit : series.drive) * drives) * flipped;
    if (charges && shock.defender == Arm::Infantry && shock.order == Order::Good)
        harm /= 1 + series.square;
    else if (shock.attacker == Arm::Infantry && shock.defender == Arm::Cavalry)
        harm /= 1 + series.evasion;
    const float cost = stake * (charges ? series.chargeCost + series.failedCharge * (1 - wins)
                                        : series.failure * (1 - wins) + series.repulse * repulses);
    return {harm, cost, isShaken ? wins : (wins + drives) / 2, charges ? 1 : 1 - wins};
}

Expectation SeriesAppraisal::expectationOf(const ShockParties &parties) const
{
    HexList posts;
    SmallList<float, mostStacks> commits;
    for (const ShockParties::Attacker &attacker : parties.attackers) {
        if (posts.size() < mostStacks && !posts.contains(attacker.hex)) {
            posts.append(attacker.hex);
            commits.append(chanceToCommit(attacker, parties.hex));
        }
    }
    Expectation total;
    ShockParties committed = parties;
    for (unsigned going = 1; going < 1U << posts.size(); ++going) {
        float chance = 1;
        for (int stack = 0; stack < posts.size(); ++stack)
            chance *= (going >> stack & 1) != 0 ? commits[stack] : 1 - commits[stack];
        if (chance == 0)
            continue;
        committed.attackers = parties.attackers;
        committed.attackers.removeIf([&](const ShockParties::Attacker &attacker) {
            return (going >> (std::find(posts.begin(), posts.end() - 1, attacker.hex) - posts.begin()) & 1) == 0;
        });
        total.add(onceCommitted(committed), chance);
    }
    return total;
}

Expectation SeriesAppraisal::expectationOf(const Stances &attackers, const HexList &targets)
{
    ShockParties parties = partiesAt(targets.first());
    for (const Stance &attacker : attackers)
        parties.attackers.append({attacker.unit, attacker.hex});
    return expectationOf(parties);
}

float SeriesAppraisal::scoreOf(const Expectation &expected, const ShockParties &parties) const
{
    Stances attackers;
    for (const ShockParties::Attacker &attacker : parties.attackers)
        attackers.append(play().stanceOf(attacker.unit));
    return attackers.isEmpty() ? 0 : Appraisal::scoreOf(expected, attackers, parties.hex);
}

Expectation SeriesAppraisal::expectationAt(float odds, const Terrains &terrain, bool isSurrounded)
{
    constexpr int defense = 24;
    const Outcome outcome = resolve(mCharts,
                                    Shock{.attack = std::max(1, int(odds * defense)),
                                          .defense = defense,
                                          .attacker = Arm::Infantry,
                                          .defender = Arm::Infantry,
                                          .from = isSurrounded ? From::Enveloped : From::Front,
                                          .terrain = terrain},
                                    0);
    if (outcome.bar != Bar::None)
        return {};
    const float wins = chancesAt(outcome.modifiers.total).wins;
    return {wins, 1 - wins};
}

Expectation SeriesAppraisal::threatTo(HexId hex) const
{
    ShockParties parties = partiesAt(hex);
    for (const UnitId enemy : play().involved()) {
        if (play().isOnMap(enemy) && play().declaredTarget(enemy) == hex)
            parties.attackers.append(
                approaching(enemy, play().hexOf(enemy), hex, play().activity(enemy).isCharging));
    }
    return onceCommitted(parties);
}

float SeriesAppraisal::harmOfShot(UnitId battery, HexId from, HexId target) const
{
    const UnitList targets = play().combatUnitsIn(target);
    const Outcome outcome = resolve(mCharts, play().readFire(battery, from, targets, target), 0);
    if (outcome.bar != Bar::None)
        return 0;
    float stake = 0;
    for (const UnitId unit : targets)
        stake += lossIfDisordered(unit);

    const auto facesFor = [&](FireResult result) {
        return float(mCharts.fireResults.facesFor(int(result), mCharts.die, outcome.modifiers.total));
    };
    const float hits = facesFor(FireResult::Check) * (1 - chanceOf(play().cohesion(targets.first()))) +
                       facesFor(FireResult::Disorder) + facesFor(FireResult::Rout);
    return hits * mChanceOfFace * stake;
}

SeriesAppraisal::Quarry SeriesAppraisal::quarryOf(UnitId unit, HexId hex, const UnitList &enemies) const
{
    const bool charges = !play().isBesideEnemy(play().sideOf(unit), hex);
    Quarry best;
    for (const UnitId enemy : enemies) {
        const HexId target = play().hexOf(enemy);
        const int distance = field.distance(hex, target);
        // A charge needs an empty hex to strike from.
        const auto isOnWay = [&](HexId end) {
            return end && !play().isOccupied(end) && field.distance(hex, end) < distance;
        };
        if (distance > (charges ? longestCharge : 1) || play().topCombatUnit(target) != enemy)
            continue;
        const auto end = std::ranges::find_if(field.around(target), isOnWay);
        if ((charges && (end == field.around(target).end() || !play().sees(unit, hex, target))) ||
            play().barToCombat(charges ? Deed::Charge : Deed::Attack, {{unit, hex}}, {play().stanceOf(enemy)}))
            continue;
        ShockParties parties = partiesAt(target);
        parties.attackers.append({unit, charges ? *end : hex, charges});
        if (const float score = scoreOf(expectationOf(parties), parties); score > best.score)
            best = {target, score};
    }
    return best;
}

/// Cavalry attacks only from where it began, so an attack from elsewhere has to wait.
float SeriesAppraisal::prospectsOfHorse(UnitId unit, HexId hex, const UnitList &enemies) const
{
    const float score = quarryOf(unit, hex, enemies).score;
    if (hex != play().hexOf(unit) || !play().activity(unit).isActive)
        return series.chargeLater * score;
    return series.chargeNow * score + (score > series.leastShock ? series.chargeReady : 0);
}

float SeriesAppraisal::prospectsAt(UnitId unit, HexId hex, const UnitList &enemies)
{
    if (!play().isGuns(unit)) {
        float score = play().isOccupied(hex) && play().troopsIn(hex).size() == int(hex == play().hexOf(unit)) &&
                              !play().gunsIn(hex).isEmpty()
                          ? series.coverGuns
                          : 0;
        for (const int side : play().sidesWith(enemyOf(play().sideOf(unit)), hex)) {
            if (play().isFlipped(play().topCombatUnit(field.around(hex)[side])))
                score += series.pin;
        }
        return enemies.isEmpty() || play().isFlipped(unit) ? score : score + prospectsOfHorse(unit, hex, enemies);
    }
    if (play().isFlipped(unit))
        return 0;
    float best = 0;
    int weighed = 0;
    for (const UnitId enemy : enemies) {
        const HexId target = play().hexOf(enemy);
        if (field.distance(hex, target) > traits(unit).range || play().topCombatUnit(target) != enemy ||
            !play().sees(unit, hex, target) ||
            play().barToCombat(Deed::Fire, {{unit, hex}}, {play().stanceOf(enemy)}))
            continue;
        best = std::max(best, harmOfShot(unit, hex, target));
        if (++weighed == shotsToWeigh)
            break;
    }
    return series.shot * best;
}
} // namespace hexmuster::triumph
