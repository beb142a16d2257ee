#include "games/custom/engine/ownstate.h"

namespace hexmuster::custom {
namespace {
constexpr int arcOfFire = 120;

/// facing: the three hexsides ahead, or the two beside a corner, are the front.
Aspect aspectOf(Direction facing, Direction side)
{
    const int hours = facing.hoursTo(side);
    if (hours <= 2)
        return Aspect::Front;
    return hours <= 4 ? Aspect::Flank : Aspect::Rear;
}

/// How the attackers stand to the defender.
struct Bearings {
    SmallList<Direction, 6> sides; ///< Of its hex, that an attack comes through.
    Aspect worst = Aspect::Front;
    bool hasAttackingLeader = false;
    bool hasDefendingLeader = false;

    /// combat-modifiers, when
    bool holds(Circumstance when) const
    {
        switch (when) {
        case Circumstance::Flank:
            return worst == Aspect::Flank;
        case Circumstance::Rear:
            return worst == Aspect::Rear;
        case Circumstance::Leader:
            return hasAttackingLeader;
        case Circumstance::DefendingLeader:
            return hasDefendingLeader;
        case Circumstance::OppositeSides:
            return anyOf(sides, [&](Direction side) { return sides.contains(side.opposite()); });
        case Circumstance::SeveralHexes:
            return sides.size() > 1;
        case Circumstance::Ranged:
            return sides.isEmpty();
        case Circumstance::Always:
            return true;
        case Circumstance::Asked:
        case Circumstance::Never:
            break;
        }
        return false;
    }
};
} // namespace

OwnState::OwnState(const Field &field, const Setup &setup)
    : State(field), mSetup(&setup), mActivities(field.unitCount()), mAnswers(setup.charts.phases.size()),
      mTicks(setup.charts.modifiers.size())
{
}

Aspect OwnState::aspect(UnitId unit, Direction side) const
{
    return field().hasFacing() ? aspectOf(facingOf(unit), side) : Aspect::Front;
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

std::optional<Refusal> OwnState::barToAttacking(UnitId unit) const
{
    // A rule may give it strength, or leave it a fraction.
    const int printed = counter(unit).attack.showing(isFlipped(unit));
    if (isLeader(unit) || (printed <= 0 && attackOf(unit) <= 0))
        return refusal(translatable("Tr", "%1 has no strength to attack with."), unit);
    return allowed;
}

/// A unit attacks any neighbour. Further off it needs the range, its arc and a line of sight. A P in the terrain's
/// shift allows no attack into that hex or across that hexside.
std::optional<Refusal> OwnState::barToReaching(UnitId unit, HexId target) const
{
    const HexId from = hexOf(unit);
    const int distance = field().distance(from, target);
    Terrains met;
    if (distance <= 1) {
        met = field().terrainMet(from, target);
    } else {
        if (rangeOf(unit) <= 1)
            return refusal(reasons::notAdjacent, target, from);
        if (distance > rangeOf(unit))
            return refusal(reasons::outOfRange, distance, rangeOf(unit));
        if (field().hasFacing() && !field().isInWedge(from, facingOf(unit), arcOfFire, target))
            return refusal(reasons::outsideArc, target, unit);
        if (!field().sees(from, target))
            return refusal(reasons::hidden, Obstruction{from, target});
        met = {field().land().terrainAt(target)};
    }
    for (const TerrainId terrain : met) {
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

UnitList OwnState::reservesFor(SideId side, HexId target) const
{
    return unitsThat(side, [&](UnitId unit) { return isReady(unit) && !barToReaching(unit, target); });
}

bool OwnState::isRanged(const Stances &attackers, const Stances &defenders) const
{
    const HexId target = defenders.first().hex;
    return target &&
           allOf(attackers, [&](const Stance &attacker) { return field().distance(attacker.hex, target) > 1; });
}

Combat OwnState::readCombat(const Stances &attackers, const Stances &defenders) const
{
    const InCombat ruled(*this, [&] { return CombatScene{attackers, defenders, isRanged(attackers, defenders)}; });
    std::int64_t attack = 0;
    std::int64_t defense = 0;
    for (const Stance &attacker : attackers)
        attack += partsOf(attacker.unit, CounterValue::Strength,
                          counter(attacker.unit).attack.showing(isFlipped(attacker.unit)));
    for (const Stance &defender : defenders)
        defense += partsOf(defender.unit, CounterValue::Defense,
                           counter(defender.unit).defense.showing(isFlipped(defender.unit)));
    Combat combat;
    std::tie(combat.attack, combat.defense) =
        charts().isByOdds ? wholeRatio(attack, defense) : wholeDifference(attack, defense);
    if (combat.attack == 0 && !field().specialRules().isEmpty()) {
        // The aid takes no attack of 0. This is as hopeless.
        combat.attack = 1;
        combat.defense = charts().isByOdds ? 99 * std::max(1, combat.defense) : combat.defense + 1;
    }
    const RuleTerms terms = ruled.modifiers();
    combat.shift = terms.total(RuleTerm::Kind::Shift);
    combat.extra = terms.total(RuleTerm::Kind::Die);
    const Stance faced = defenders.first();
    if (!faced.hex)
        return combat;

    // A hexside counts if every attack crosses one like it, and the defender is taken from its worst side.
    const ByTerrain<TerrainRules> &ground = field().land().chart().terrain;
    combat.terrain = field().terrainMet(attackers.first().hex, faced.hex);
    Bearings bearings{.hasDefendingLeader = bool(commanderIn(faced.hex))};
    for (const Stance &attacker : attackers) {
        const std::optional<Direction> side = field().hexsideBetween(faced.hex, attacker.hex);
        combat.terrain.removeIf([&](TerrainId terrain) {
            return ground[terrain].kind == TerrainKind::Hexside &&
                   !(side && field().terrainThrough(faced.hex, *side).contains(terrain));
        });
        bearings.hasAttackingLeader = bearings.hasAttackingLeader || commanderIn(attacker.hex);
        if (side)
            bearings.sides.appendIfNew(*side);
        if (side && field().hasFacing())
            bearings.worst = std::max(bearings.worst, aspectOf(faced.facing, *side));
    }
    for (const ModifierId modifier : charts().modifiers.ids()) {
        if (bearings.holds(charts().modifiers[modifier].when))
            combat.modifiers.append(modifier);
    }
    return combat;
}

CombatEngagement OwnState::combatOf(const UnitList &attackers, const UnitList &defenders) const
{
    CombatEngagement engagement;
    engagement.attackers = attackers;
    engagement.defenders = defenders;
    engagement.hex = hexOf(defenders.first());
    engagement.outOfHarmsWay = unitsAmong(attackers, [&](UnitId unit) { return isAfar(unit, engagement.hex); });
    engagement.combat = readCombat(stancesOf(attackers), stancesOf(defenders));
    engagement.isRanged = isRanged(stancesOf(attackers), stancesOf(defenders));
    engagement.ruleTerms = InCombat(*this, [&] {
                               return CombatScene{stancesOf(attackers), stancesOf(defenders), engagement.isRanged};
                           }).terms();
    for (const ModifierId modifier : mTicks.ids()) {
        if (mTicks[modifier].isSet)
            engagement.combat.modifiers.append(modifier);
    }
    return engagement;
}

void OwnState::imaginePhase(SideId side, Allows wanted)
{
    const Actor actor = side == field().firstSide() ? Actor::First : Actor::Second;
    const auto suits = [&](const Charts::Phase &phase) {
        return (phase.allows == wanted || phase.allows == Allows::MoveAndAttack) &&
               (phase.actor == actor || phase.actor == Actor::Both);
    };
    const std::vector<Charts::Phase> &phases = charts().phases;
    if (const auto first = std::ranges::find_if(phases, suits);
        first != phases.end() && !suits(phases[position().phase]))
        position().phase = int(first - phases.begin());
}

/// Odds that are too low are left to resolve(), whose outcome says so.
AttackReading OwnState::imagineAttack(AttackKind, const UnitList &attackers, HexId target)
{
    imaginePhase(sideOf(attackers.first()), Allows::Attack);
    for (const UnitId unit : attackers) {
        if (const std::optional<Refusal> bar = barToAttacking(unit))
            return *bar;
        if (const std::optional<Refusal> bar = barToReaching(unit, target))
            return *bar;
    }
    std::fill(mTicks.begin(), mTicks.end(), Tick());
    return std::make_unique<CombatEngagement>(combatOf(attackers, combatUnitsIn(target)));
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
