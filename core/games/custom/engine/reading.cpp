// How a combat is read off the units.
#include "games/custom/engine/ownstate.h"

namespace hexmuster::custom {
namespace {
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
    bool isOverrun = false;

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
        case Circumstance::Overrun:
            return isOverrun;
        case Circumstance::Always:
            return true;
        case Circumstance::Asked:
        case Circumstance::Never:
            break;
        }
        return false;
    }
};

/// Lower is better for the defender: by the shift, and then by the die.
std::pair<int, int> favourOf(const Charts &charts, const Terrains &terrain)
{
    std::pair<int, int> sum;
    for (const TerrainId each : terrain) {
        sum.first += charts.terrain[each].shift;
        sum.second += charts.terrain[each].modifier.value;
    }
    return sum;
}
} // namespace

Aspect OwnState::aspect(UnitId unit, Direction side) const
{
    return field().hasFacing() ? aspectOf(facingOf(unit), side) : Aspect::Front;
}

bool OwnState::isRanged(const Stances &attackers, const Stances &defenders) const
{
    const HexId target = defenders.first().hex;
    return target &&
           allOf(attackers, [&](const Stance &attacker) { return field().distance(attacker.hex, target) > 1; });
}

/// A hexside counts if every attack crosses one like it.
Terrains OwnState::terrainAgainst(const Stances &attackers, HexId target) const
{
    const ByTerrain<TerrainRules> &ground = field().land().chart().terrain;
    Terrains met = field().terrainMet(attackers.first().hex, target);
    met.removeIf([&](TerrainId terrain) {
        return ground[terrain].kind == TerrainKind::Hexside && !allOf(attackers, [&](const Stance &attacker) {
                   const std::optional<Direction> side = field().hexsideBetween(target, attacker.hex);
                   return side && field().terrainThrough(target, *side).contains(terrain);
               });
    });
    return met;
}

int OwnState::defenseFactorOf(const Terrains &terrain) const
{
    int factor = 1;
    for (const TerrainId each : terrain)
        factor = std::max(factor, charts().terrain[each].defenseFactor);
    return std::min(factor, largestFactor);
}

/// several_hexes: each hex has its own factor, and of their shifts and modifiers the defender's best count.
/// defends: a unit that has been attacked once adds no strength to the hex that it has retreated into.
Combat OwnState::readCombat(const Stances &attackers, const Stances &defenders) const
{
    const InCombat ruled(*this, [&] { return CombatScene{attackers, defenders, isRanged(attackers, defenders)}; });
    Stance faced = defenders.first();
    Combat combat;
    combat.isMultiplied = anyOf(defenders, [&](const Stance &defender) { return defender.hex != faced.hex; });
    if (faced.hex)
        combat.terrain = terrainAgainst(attackers, faced.hex);

    std::int64_t attack = 0;
    std::int64_t defense = 0;
    for (const Stance &attacker : attackers)
        attack += partsOf(attacker.unit, CounterValue::Strength,
                          counter(attacker.unit).attack.in(piece(attacker.unit).status));
    for (const Stance &defender : defenders) {
        if (charts().defendsOnce && activity(defender.unit).hasDefended)
            continue;
        std::int64_t own = partsOf(defender.unit, CounterValue::Defense,
                                   counter(defender.unit).defense.in(piece(defender.unit).status));
        if (combat.isMultiplied) {
            const Terrains terrain = terrainAgainst(attackers, defender.hex);
            own *= defenseFactorOf(terrain);
            if (favourOf(charts(), terrain) < favourOf(charts(), combat.terrain)) {
                combat.terrain = terrain;
                faced = defender;
            }
        }
        defense += own;
    }
    const WholeStrengths strengths =
        charts().isByOdds ? wholeRatio(attack, defense) : wholeDifference(attack, defense);
    combat.attack = strengths.attack;
    combat.defense = strengths.defense;
    combat.multiple = strengths.multiple;
    if (combat.attack == 0 && !field().specialRules().isEmpty()) {
        // The aid takes no attack of 0. This is as hopeless.
        combat.attack = 1;
        combat.defense = charts().isByOdds ? 99 * std::max(1, combat.defense) : combat.defense + 1;
    }
    const RuleTerms terms = ruled.modifiers();
    combat.shift = terms.total(RuleTerm::Kind::Shift);
    combat.extra = terms.total(RuleTerm::Kind::Die);
    for (const RuleTerm &term : terms) {
        if (term.kind == RuleTerm::Kind::Table)
            combat.table = ResultsId(term.value);
    }
    if (!faced.hex)
        return combat;

    // The defender is taken from its worst side.
    Bearings bearings{.hasDefendingLeader =
                          anyOf(defenders, [&](const Stance &defender) { return commanderIn(defender.hex); }),
                      .isOverrun = isOverrunStep()};
    for (const Stance &attacker : attackers) {
        const std::optional<Direction> side = field().hexsideBetween(faced.hex, attacker.hex);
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
    for (const UnitId unit : defenders) {
        if (hexOf(unit) != engagement.hex)
            engagement.alsoAttacked.appendIfNew(hexOf(unit));
    }
    engagement.outOfHarmsWay = unitsAmong(attackers, [&](UnitId unit) { return isAfar(unit, engagement.hex); });
    const Stances attacking = stancesOf(attackers);
    const Stances defending = stancesOf(defenders);
    engagement.combat = readCombat(attacking, defending);
    engagement.isRanged = isRanged(attacking, defending);
    engagement.ruleTerms = InCombat(*this, [&] {
                               return CombatScene{attacking, defending, engagement.isRanged};
                           }).terms();
    for (const ModifierId modifier : mTicks.ids()) {
        if (mTicks[modifier].isSet)
            engagement.combat.modifiers.append(modifier);
    }
    return engagement;
}
} // namespace hexmuster::custom
