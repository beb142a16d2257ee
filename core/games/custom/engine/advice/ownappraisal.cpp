#include "games/custom/engine/advice/ownappraisal.h"

#include <cmath>

namespace hexmuster::custom {
namespace {
/// So many steps count as all.
constexpr int crippling = 4;

ByUnit<UnitTraits> traitsOf(const Play &play)
{
    const Field &field = play.field();
    std::vector<int> movements{0};
    for (const UnitId unit : field.units()) {
        if (!play.isLeader(unit))
            movements.push_back(play.profile(unit).movement.in(faceUp));
    }
    std::ranges::sort(movements);
    const int ofFoot = movements[movements.size() / 3];

    ByUnit<UnitTraits> all;
    for (const UnitId unit : field.units()) {
        const Setup::Counter &counter = play.counter(unit);
        UnitTraits traits;
        if (counter.range.in(faceUp) > 1 && counter.attack.in(faceUp) > 0)
            traits.range = counter.range.in(faceUp);
        if (traits.range > 0 && (counter.defense.in(faceUp) < counter.attack.in(faceUp) ||
                                 play.charts().mustAttack == MustAttack::Yes))
            traits.kind = TroopKind::Shooter;
        else if (3 * play.profile(unit).movement.in(faceUp) > 4 * ofFoot)
            traits.kind = TroopKind::Horse;
        for (const StatusId status : IdRange<StatusId>(field.statusCount())) {
            const int movement = std::max(0, play.profile(unit).movement.in(status));
            // Its last point or two go on the way round the enemy's friends.
            traits.faces.at(status.index()) = {float(counter.attack.in(status)), float(counter.defense.in(status)),
                                               movement * 2 / 3, movement};
        }
        all.append(traits);
    }
    return all;
}

GameStyle styleOf(const Charts &charts)
{
    return {.stack = charts.mostUnits,
            .mustAttack = charts.mustAttack == MustAttack::Yes,
            .slipsAlongZones = charts.zoneMoves == ZoneMoves::Free,
            .zoneCost = charts.zoneMoves == ZoneMoves::Locked ? std::nullopt : charts.zoneEntryCost};
}

bool allowsAttacks(Allows allows)
{
    return allows == Allows::Attack || allows == Allows::MoveAndAttack || allows == Allows::Overrun ||
           allows == Allows::Asked;
}
} // namespace

OwnAppraisal::OwnAppraisal(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source)
    : Appraisal(scenarioGoals, source, traitsOf(play), styleOf(play.charts())), own{source.within("own")},
      mCharts(play.charts())
{
    const int faces = mCharts.dice.faceCount();
    for (int die = 0; die < mCharts.dice.count; ++die) {
        const std::vector<float> before =
            std::exchange(mRollChances, std::vector<float>(mRollChances.size() + faces - 1));
        for (std::size_t total = 0; total < before.size(); ++total) {
            for (int face = 0; face < faces; ++face)
                mRollChances[total + face] += before[total] / float(faces);
        }
    }
}

float OwnAppraisal::chanceOfAnswer() const
{
    const bool isEnemyFirst = decider() != field.firstSide();
    // In a step of both, the second player comes after the first.
    for (int row = state().position().phase + int(isEnemyFirst); row < int(mCharts.phases.size()); ++row) {
        const Charts::Phase &phase = mCharts.phases[row];
        if ((phase.isFor(isEnemyFirst) || phase.actor == Actor::Asked) && phase.allows != Allows::Nothing)
            return 1;
    }
    return 0;
}

bool OwnAppraisal::attacksNext(UnitId unit) const
{
    const bool isFirst = state().sideOf(unit) == field.firstSide();
    const auto count = int(mCharts.phases.size());
    for (int row = state().position().phase; row < count; ++row) {
        const Charts::Phase &phase = mCharts.phases[row];
        if (allowsAttacks(phase.allows))
            return phase.actor != (isFirst ? Actor::Second : Actor::First) && play().limitsOf(row).includes(unit);
    }
    return false;
}

std::optional<int> OwnAppraisal::pointsToClose(UnitId unit) const
{
    if (play().barToAttacking(unit) || !attacksNext(unit))
        return std::nullopt;
    if (!play().isOverrunStep())
        return play().canMove(unit) && !play().limits().along ? play().movementOf(unit) : 0;
    // An overrun is paid for with what is left: its own cost, and that of the hex.
    const int points = play().pointsLeftOf(unit) / field.partsOfPoint() - mCharts.overrunCost - 1;
    return points >= 0 && play().canMove(unit) ? std::optional(points) : std::nullopt;
}

bool OwnAppraisal::bearsOn(UnitId unit, HexId target) const
{
    return field.distance(state().hexOf(unit), target) <= play().rangeOf(unit) &&
           !play().barToReaching(unit, target);
}

float OwnAppraisal::stakeOf(UnitId unit) const
{
    return lossIfRemoved(unit) * (play().stepsOf(unit) > 1 ? own.stake : 1);
}

float OwnAppraisal::prospectsAt(UnitId unit, HexId hex, const UnitList &enemies)
{
    const int range = play().rangeOf(unit);
    const auto isTarget = [&](UnitId enemy) {
        return Range{2, range}.contains(field.distance(hex, state().hexOf(enemy))) &&
               state().sees(unit, hex, state().hexOf(enemy));
    };
    return range > 1 && anyOf(enemies, isTarget) ? own.bombardment * attackOf(unit) : 0;
}

void OwnAppraisal::ExpectedHarm::add(const Charts::PartyEffect &effect, const Charts::PartyEffect &others,
                                     float chance)
{
    if (effect.losses >= crippling) {
        destroyed += chance;
        return;
    }
    steps += chance * float(effect.losses);
    retreats += effect.retreat > 0 ? chance : 0;
    marks += effect.mark ? chance : 0;
    if (effect.matches && (others.matches || others.losses >= crippling))
        matchesAll += chance;
    else if (effect.matches)
        matchesStep += chance * float(others.losses);
}

const OwnAppraisal::CombatChances &OwnAppraisal::chancesOf(ResultsId table, const Outcome &outcome)
{
    const auto [entry, isNew] = mChances.try_emplace({table, outcome.column, outcome.modifier});
    CombatChances &chances = entry->second;
    for (int total = 0; isNew && total < int(mRollChances.size()); ++total) {
        const int roll = mCharts.dice.count * mCharts.dice.faces.lowest + total + outcome.modifier;
        const Charts::Effect &effect = mCharts.effects[mCharts.tables[table].effectOf(roll, outcome.column)];
        if (effect.isAsked)
            continue;
        chances.attackers.add(effect.attackers, effect.defenders, mRollChances[total]);
        chances.defenders.add(effect.defenders, effect.attackers, mRollChances[total]);
    }
    return chances;
}

float OwnAppraisal::lossOfStep(UnitId unit) const
{
    const int steps = play().stepsOf(unit);
    if (steps == 1)
        return lossIfRemoved(unit);
    return state().isFlipped(unit) ? lossIfRemoved(unit) / float(steps) : lossIfFlipped(unit);
}

void OwnAppraisal::include(Stake &stake, UnitId unit, bool isCutOff) const
{
    stake.step = stake.all == 0 ? lossOfStep(unit) : std::min(stake.step, lossOfStep(unit));
    stake.all += lossIfRemoved(unit);
    if (isCutOff)
        stake.cutOff += mCharts.retreatZones == RetreatZones::Step ? lossOfStep(unit) : lossIfRemoved(unit);
}

/// By a glance at the six hexes around it, with those enemies thought of as in their hexes.
bool OwnAppraisal::isCutOff(const Stance &stance, const Stances &enemies) const
{
    const SideId side = state().sideOf(stance.unit);
    const std::array<HexId, 6> &around = field.around(stance.hex);
    unsigned taken = state().sidesWith(enemyOf(side), stance.hex).bits;
    unsigned touched = 0;
    for (const Stance &enemy : enemies) {
        if (const SideSet beside = field.sidesTowards(stance.hex, enemy.hex); !beside.isEmpty()) {
            taken |= beside.bits;
            touched |= beside.withNeighbours().bits;
        } else if (field.distance(stance.hex, enemy.hex) == 2) {
            touched |= sidesWhere([&](int way) { return field.distance(around[way], enemy.hex) == 1; }).bits;
        }
    }
    const bool hasZones = mCharts.zones != Charts::Zones::None;
    const SideSet friends = state().sidesWith(side, stance.hex);
    const unsigned closed = taken | (hasZones ? touched & ~friends.bits : 0);
    return !anyOf(SideSet{field.sidesToCross(stance.unit, stance.hex).bits & ~closed}, [&](int way) {
        if (friends.contains(way) && mCharts.overstack == Overstack::No && !state().fits(stance.unit, around[way]))
            return false;
        return !hasZones || (mCharts.retreatZones == RetreatZones::Friends && friends.contains(way)) ||
               (!SideSet{touched}.contains(way) && !state().isBesideEnemy(side, around[way]));
    });
}

Expectation OwnAppraisal::expectationOf(const Combat &combat, const Stake &attackers, const Stake &defenders)
{
    const Outcome outcome = resolve(mCharts, combat, 0);
    if (outcome.isTooWeak && mCharts.mustAttack != MustAttack::No)
        return {.cost = own.wasted + attackers.all};
    if (outcome.barredBy || outcome.isTooWeak || outcome.hasNoEffect || combat.attack <= 0)
        return {.cost = own.wasted};
    const auto lossOf = [&](const ExpectedHarm &harm, const Stake &stake, const Stake &others) {
        const auto toMatch = [&](float loss) {
            return loss > 0 ? std::min(stake.all, std::max(stake.step, own.excess * loss)) : 0;
        };
        return std::min(stake.all, harm.steps * stake.step + (harm.destroyed + harm.marks * own.mark) * stake.all +
                                       harm.retreats * std::max(own.cutOff * stake.cutOff, own.retreat) +
                                       harm.matchesAll * toMatch(others.all) +
                                       harm.matchesStep * toMatch(others.step));
    };
    const CombatChances &chances = chancesOf(combat.table, outcome);
    return {lossOf(chances.defenders, defenders, attackers), lossOf(chances.attackers, attackers, defenders),
            chances.defenders.retreats + chances.defenders.destroyed,
            chances.attackers.retreats + chances.attackers.destroyed};
}

Expectation OwnAppraisal::bestExpectationOf(Combat combat, const Stake &attackers, const Stake &defenders)
{
    Expectation best = expectationOf(combat, attackers, defenders);
    if (!mCharts.choosesTable)
        return best;
    for (const ResultsId table : mCharts.tables.ids()) {
        combat.table = table;
        if (const Expectation other = expectationOf(combat, attackers, defenders);
            other.harm - other.cost > best.harm - best.cost)
            best = other;
    }
    return best;
}

std::pair<OwnAppraisal::Stake, OwnAppraisal::Stake> OwnAppraisal::stakesOf(const Stances &attackers,
                                                                           const Stances &defenders) const
{
    std::pair<Stake, Stake> stakes;
    for (const Stance &attacker : attackers) {
        if (field.distance(attacker.hex, defenders.first().hex) <= 1)
            include(stakes.first, attacker.unit, isCutOff(attacker, defenders));
    }
    for (const Stance &defender : defenders)
        include(stakes.second, defender.unit, isCutOff(defender, attackers));
    return stakes;
}

Expectation OwnAppraisal::expectationOf(const Stances &attackers, const HexList &targets)
{
    const Stances defenders = play().stancesOf(play().defendersOf(targets));
    const auto [ours, theirs] = stakesOf(attackers, defenders);
    return bestExpectationOf(play().readCombat(attackers, defenders), ours, theirs);
}

Expectation OwnAppraisal::expectationOf(const AttackGroup &attack, const std::optional<Combat> &combat)
{
    const Stances attackers = play().stancesOf(attack.attackers);
    const Stances defenders = play().stancesOf(play().defendersOf(attack.hexes));
    const auto [ours, theirs] = stakesOf(attackers, defenders);
    if (combat)
        return expectationOf(*combat, ours, theirs);
    const Combat read = play().readCombat(attackers, defenders);
    const bool isFixed = mCharts.choosesTable && play().combatOf(attack).hasRuledTable();
    return isFixed ? expectationOf(read, ours, theirs) : bestExpectationOf(read, ours, theirs);
}

float OwnAppraisal::scoreOf(const Expectation &expected, const AttackGroup &attack) const
{
    return Appraisal::scoreOf(expected, play().stancesOf(attack.attackers), attack.hexes.first());
}

Expectation OwnAppraisal::expectationAt(float odds, const Terrains &terrain, bool isSurrounded)
{
    // A table of ratios reads the same on any scale, and a larger one keeps the fractions.
    const float strength = averagePower() * (mCharts.isByOdds ? 12.0F : 1.0F);
    const float step = field.statusCount() > 1 ? 0.5F : 1;
    const float trapped = mCharts.retreatZones == RetreatZones::Step ? step : 1;
    return bestExpectationOf(
        {std::max(1, int(std::lround(odds * strength))), std::max(1, int(std::lround(strength))), terrain},
        {step, std::max(1.0F, odds)},
        {step, 1, isSurrounded && mCharts.zones != Charts::Zones::None ? trapped : 0});
}
} // namespace hexmuster::custom
