#include "games/custom/engine/ownstate.h"
#include "games/custom/engine/duties.h"

#include <climits>

namespace hexmuster::custom {
namespace {
constexpr int arcOfFire = 120;

} // namespace

OwnState::OwnState(const Field &field, const Setup &setup)
    : State(field), mSetup(&setup), mActivities(field.unitCount()), mAnswers(setup.charts.phases.size()),
      mTicks(setup.charts.modifiers.size())
{
    for (const UnitId unit : field.units()) {
        const bool isRuled = (field.profile(unit).ruleTopics & bitOf(CounterValue::Range)) != 0;
        mLongestRange =
            std::max(mLongestRange, isRuled ? field.hexCount() : std::ranges::max(counter(unit).range.values));
    }
}

/// zones, and the terrain's blocks_zoc for a hexside or for the hex beyond it.
bool OwnState::controls(UnitId unit, Direction side) const
{
    const Landscape &land = field().land();
    const bool isCovered = charts().zones == Charts::Zones::All ||
                           (charts().zones == Charts::Zones::Front && aspect(unit, side) == Aspect::Front);
    return isCovered && !isLeader(unit) && field().passesZone(hexOf(unit), side) &&
           !land.chart().terrain[land.terrainAt(field().next(hexOf(unit), side))].blocksZone &&
           !ruleOn(unit, Word::NoZone);
}

bool OwnState::holdsInZone(UnitId unit, HexId hex) const
{
    const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), hex);
    return side && controls(unit, *side);
}

UnitList OwnState::enemiesControlling(SideId side, HexId hex) const
{
    UnitList enemies;
    for (const Direction way : field().hexsides()) {
        if (const HexId next = field().next(hex, way); hasEnemy(side, next))
            enemies.append(combatUnitsIn(next, [&](UnitId enemy) { return controls(enemy, way.opposite()); }));
    }
    return enemies;
}

/// overrun_cost, on top of the hex's own.
std::optional<int> OwnState::costOfOverrun(UnitId unit, HexId target) const
{
    const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), target);
    const Cost cost = side ? field().cost(unit, hexOf(unit), *side) : Cost();
    if (!cost)
        return std::nullopt;
    return std::max(1, *cost + charts().overrunCost * field().partsOfPoint());
}

/// Each unit attacks once in a step. It overruns for as long as its points last.
bool OwnState::isReady(UnitId unit) const
{
    if (!isOnMap(unit) || !limits().includes(unit))
        return false;
    const bool isSpent = isOverrunStep() ? role(unit).isAttacking || pointsLeftOf(unit) == 0 || !isFreeToMove(unit)
                                         : activity(unit).hasActed;
    return !isSpent && !barToAttacking(unit);
}

bool OwnState::wasAttacked(HexId target) const
{
    return !firstIn(target, [&](UnitId unit) { return !isLeader(unit) && !activity(unit).hasDefended; }) ||
           anyOf(mTargets, [&](const Target &each) { return each.attack > 0 && each.hex == target; });
}

std::optional<Refusal> OwnState::barToTarget(HexId target) const
{
    if (charts().defendsOnce && wasAttacked(target))
        return refusal(translatable("Tr", "The units in %1 have been attacked in this step already."), target);
    return allowed;
}

HexList OwnState::targetsOf(UnitId unit) const
{
    const int range = std::max(1, rangeOf(unit));
    if (range == 1 && !isBesideEnemy(sideOf(unit), hexOf(unit)))
        return {};
    HexList hexes = targetsWithin(sideOf(unit), hexOf(unit), range);
    hexes.removeIf([&](HexId hex) { return barToTarget(hex) || barToReaching(unit, hex); });
    return hexes;
}

std::optional<Refusal> OwnState::barToAttacking(UnitId unit) const
{
    // A rule may give it strength, or leave it a fraction.
    const int printed = counter(unit).attack.in(piece(unit).status);
    if (isLeader(unit) || (printed <= 0 && attackOf(unit) <= 0))
        return refusal(translatable("Tr", "%1 has no strength to attack with."), unit);
    return allowed;
}

/// A unit attacks any neighbour. Further off it needs the range, its arc and a line of sight. A P in the terrain's
/// shift allows no attack into that hex or across that hexside. Where attacks are compulsory, a unit in an enemy's
/// zone has to fight its neighbours.
std::optional<Refusal> OwnState::barToReaching(UnitId unit, HexId target) const
{
    const HexId from = hexOf(unit);
    const int distance = field().distance(from, target);
    if (isOverrunStep() && distance > 1)
        return refusal(reasons::notAdjacent, target, from);
    if (isOverrunStep() && costOfOverrun(unit, target).value_or(INT_MAX) > pointsLeftOf(unit))
        return refusal(translatable("Tr", "%1 has too few movement points left to overrun %2."), unit, target);
    if (distance > 1) {
        if (rangeOf(unit) <= 1)
            return refusal(reasons::notAdjacent, target, from);
        if (distance > rangeOf(unit))
            return refusal(reasons::outOfRange, distance, rangeOf(unit));
        if (charts().mustAttack != MustAttack::No &&
            (activity(unit).mustAttack || isInEnemyZone(sideOf(unit), from)))
            return refusal(
                translatable("Tr", "%1 is in an enemy zone of control, so it attacks only its neighbours."), unit);
        if (field().hasFacing() && !field().isInWedge(from, facingOf(unit), arcOfFire, target))
            return refusal(reasons::outsideArc, target, unit);
        if (!field().sees(from, target))
            return refusal(reasons::hidden, Obstruction{from, target});
    }
    const TerrainId ground = field().land().terrainAt(target);
    for (const TerrainId terrain : distance > 1 ? std::span(&ground, 1) : field().terrainMet(from, target)) {
        if (charts().terrain[terrain].barsAttack)
            return refusal(translatable("Tr", "The terrain %1 allows no attack."), terrain);
    }
    if (field().specialRules().isEmpty())
        return allowed;
    if (const std::optional<Refusal> bar = barToCombat(Deed::Attack, unit, target); bar || distance <= 1)
        return bar;
    return barToCombat(Deed::Fire, unit, target);
}

Aim OwnState::aimOf(UnitId unit, HexId hex) const
{
    if (hex == hexOf(unit) || rangeOf(unit) <= 0 || barToAttacking(unit))
        return {};
    if (isOutOfSight(unit, hexOf(unit), hex))
        return {};
    if (const std::optional<Refusal> bar = barToReaching(unit, hex))
        return {bar->text == reasons::hidden ? Aim::Kind::Hidden : Aim::Kind::None};
    return {Aim::Kind::Ahead};
}

void OwnState::giveRole(UnitId unit, const Role &role)
{
    mActivities[unit].role = role;
    mFighters.appendIfNew(unit);
    std::sort(mFighters.begin(), mFighters.end());
}

AttackGroup OwnState::attackInHand(SideId side, HexId target) const
{
    AttackGroup attack{attackersOf(side), {target}};
    for (const Target &further : mTargets) {
        if (further.attack == 0)
            attack.hexes.appendIfNew(further.hex);
    }
    return attack;
}

HexId OwnState::declaredTarget(UnitId unit) const
{
    const auto first = std::ranges::find(mTargets, activity(unit).declaredIn, &Target::attack);
    return first == mTargets.end() || first->attack == 0 ? none : first->hex;
}

UnitList OwnState::defendersOf(const HexList &hexes) const
{
    UnitList defenders;
    for (const HexId hex : hexes)
        defenders.append(combatUnitsIn(hex));
    return defenders;
}

bool OwnState::isTooWeak(const AttackGroup &attack) const
{
    if (charts().worseOdds != WorseOdds::Forbidden)
        return false;
    CombatEngagement engagement = combatOf(attack);
    if (!charts().choosesTable || engagement.hasRuledTable())
        return resolve(charts(), engagement.combat, 0).isTooWeak;
    return allOf(charts().tables.ids(), [&](ResultsId table) {
        engagement.combat.table = table;
        return resolve(charts(), engagement.combat, 0).isTooWeak;
    });
}

/// Each unit in an enemy's zone has to attack, and each such enemy has to be attacked.
void OwnState::imposeDuties(SideId side)
{
    if (charts().mustAttack != MustAttack::Yes)
        return;
    for (const UnitId unit : unitsThat(side, [&](UnitId each) { return isReady(each); })) {
        for (const UnitId enemy : enemiesControlling(side, hexOf(unit))) {
            if (!barToReaching(unit, hexOf(enemy)))
                mActivities[unit].mustAttack = mActivities[enemy].mustBeAttacked = true;
        }
    }
}

bool OwnState::setsUpInPhase(UnitId unit) const
{
    for (std::size_t row = 0; row < charts().phases.size(); ++row) {
        const Charts::Phase &phase = charts().phases[row];
        const Setup::Limits &limited = mSetup->limits[row];
        if (phase.allows == Allows::SetUp && phase.isFor(sideOf(unit) == field().firstSide()) &&
            limited.includes(1) && limited.includes(unit))
            return true;
    }
    return false;
}

void OwnState::imaginePhase(UnitId unit, Allows wanted)
{
    // An ordinary move comes before one that keeps to a path.
    const auto suitability = [&](int row) {
        const Charts::Phase &phase = charts().phases[row];
        const Setup::Limits &limited = mSetup->limits[row];
        const bool allowsIt = phase.allows == wanted || phase.allows == Allows::MoveAndAttack ||
                              (phase.allows == Allows::Overrun && wanted == Allows::Move);
        if (!allowsIt || !phase.isFor(sideOf(unit) == field().firstSide()))
            return 0;
        return 1 + 4 * int(limited.includes(unit)) + 2 * int(limited.includes(turn())) + int(!limited.along);
    };
    for (int row = 0; row < int(charts().phases.size()); ++row) {
        if (suitability(row) > suitability(position().phase))
            position().phase = row;
    }
}

/// Odds that are too low are left to resolve(), whose outcome says so.
AttackReading OwnState::imagineAttack(AttackKind, const UnitList &attackers, HexId target)
{
    const SideId side = sideOf(attackers.first());
    if (!isOverrunStep())
        imaginePhase(attackers.first(), Allows::Attack);
    for (const UnitId unit : attackers) {
        if (const std::optional<Refusal> bar = barToAttacking(unit))
            return *bar;
        if (const std::optional<Refusal> bar = barToReaching(unit, target))
            return *bar;
        if (!limits().includes(unit))
            return refusal(translatable("Tr", "The sequence of play does not let %1 attack in this step."), unit);
    }
    if (const std::optional<Refusal> bar = barToTarget(target))
        return *bar;
    std::fill(mTicks.begin(), mTicks.end(), Tick());
    if (isImagined())
        imposeDuties(side);

    AttackGroup attack{attackers, {target}};
    const std::optional<AttackGroup> whole = AttackDuties(*this, side, attack).completed(attack);
    if (!whole)
        return refusal(translatable("Tr", "That would leave no way to make all the attacks that must be made."));
    auto combat = std::make_unique<CombatEngagement>(combatOf(*whole));
    combat->alsoAttacking = unitsAmong(whole->attackers, [&](UnitId unit) { return !attackers.contains(unit); });
    return combat;
}

AttackReading OwnState::attackOffMap(AttackKind, const OffMapAttack &attack) const
{
    for (const UnitId unit : attack.attackers) {
        if (const std::optional<Refusal> bar = barToAttacking(unit))
            return *bar;
    }
    if (const std::optional<Refusal> bar =
            barToCombat(Deed::Attack, stancesOf(attack.attackers), stancesOf(attack.defenders)))
        return *bar;
    return std::make_unique<CombatEngagement>(combatOf(attack.attackers, attack.defenders));
}
} // namespace hexmuster::custom
