#include "games/dawn_of_battle/engine/dawnstate.h"

namespace hexmuster::dawn {
namespace {
/// A melee has no die of its own, so both words shift its row.
int shiftOf(const RuleTerms &terms)
{
    return terms.total(RuleTerm::Kind::Die) + terms.total(RuleTerm::Kind::Shift);
}

constexpr const char *oneAgainstOne = translatable("Tr", "A melee is one unit against another, so give one hex.");
} // namespace

Aspect DawnState::aspect(UnitId unit, Direction side) const
{
    const Vector vector = vectorOf(facingOf(unit), side);
    if (vector == Vector::Front)
        return Aspect::Front;
    return vector == Vector::Rear ? Aspect::Rear : Aspect::Flank;
}

/// The table for moving through friends, by their sizes.
Passing DawnState::passing(UnitId unit, UnitId other) const
{
    const auto sizeOf = [&](UnitId each) { return std::size_t(typeOf(each).size.value_or(Size::Light)); };
    return charts().passing.at(sizeOf(unit)).at(sizeOf(other));
}

/// The disrupted side of a counter has no missile values.
int DawnState::rangeOf(UnitId unit) const
{
    return counter(unit).missileAttack && !isFlipped(unit)
               ? valueOf(unit, CounterValue::Range, counter(unit).missileRange)
               : 0;
}

/// Stand-in: a unit shoots within its range and its arc, at what it can see, unless it is next to an enemy.
Aim DawnState::aimOf(UnitId unit, HexId hex) const
{
    const HexId from = hexOf(unit);
    if (hex == from || field().distance(from, hex) > rangeOf(unit) || isBesideEnemy(sideOf(unit), from) ||
        !field().isInWedge(from, facingOf(unit), charts().arcOfFire, hex) || isOutOfSight(unit, from, hex) ||
        barToCombat(Deed::Fire, unit, hex))
        return {};
    return {field().sees(from, hex) ? Aim::Kind::Ahead : Aim::Kind::Hidden};
}

/// Stand-in: the missile attack, less the target's missile defense.
int DawnState::needToHit(UnitId shooter, UnitId target) const
{
    const InCombat ruled(*this, [&] { return CombatScene{{stanceOf(shooter)}, {stanceOf(target)}, true}; });
    const RuleTerms terms = ruled.modifiers();
    return valueOf(shooter, CounterValue::MissileAttack, counter(shooter).missileAttack.value_or(0)) -
           valueOf(target, CounterValue::MissileDefense,
                   counter(target).missileDefense.showing(isFlipped(target))) +
           shiftOf(terms);
}

/// Stand-in: it is easier with a leader in the hex.
int DawnState::needToRally(UnitId unit) const
{
    return commanderIn(hexOf(unit)) ? charts().rallyWithLeader : charts().rally;
}

Melee DawnState::readMelee(const Stance &attacker, const Stance &defender) const
{
    const InCombat ruled(*this, [&] { return CombatScene{{attacker}, {defender}}; });
    const auto strengthOf = [&](UnitId unit) {
        return partsOf(unit, CounterValue::Strength, counter(unit).strength.showing(isFlipped(unit)));
    };
    const WholeStrengths strengths = wholeDifference(strengthOf(attacker.unit), strengthOf(defender.unit));
    const RuleTerms terms = ruled.modifiers();
    Melee melee{.attacker = counter(attacker.unit).type,
                .defender = counter(defender.unit).type,
                .attack = strengths.attack,
                .defense = strengths.defense,
                .isDisrupted = isFlipped(defender.unit),
                .shift = shiftOf(terms)};
    if (const std::optional<Direction> side = field().hexsideBetween(defender.hex, attacker.hex)) {
        melee.vector = vectorOf(defender.facing, *side);
        melee.terrain = field().terrainThrough(defender.hex, *side);
    }
    // Stand-in: a leader in the hex shifts the row his way.
    if (commanderIn(attacker.hex))
        melee.shift += charts().leaderShift;
    if (commanderIn(defender.hex))
        melee.shift -= charts().leaderShift;
    return melee;
}

MeleeEngagement DawnState::meleeBetween(UnitId attacker, UnitId defender) const
{
    MeleeEngagement combat;
    combat.attackers = {attacker};
    if (defender)
        combat.defenders = {defender};
    combat.hex = hexOf(defender);
    combat.melee = readMelee(stanceOf(attacker), stanceOf(defender));
    combat.ruleTerms = InCombat(*this, [&] {
                           return CombatScene{{stanceOf(attacker)}, {stanceOf(defender)}};
                       }).terms();
    combat.leaderShift = combat.melee.shift - shiftOf(combat.ruleTerms);
    combat.isAttackerDisrupted = isFlipped(attacker);
    return combat;
}

bool DawnState::canFight(UnitId attacker, Direction side) const
{
    const UnitId defender = topCombatUnit(field().next(hexOf(attacker), side));
    return charts().clash(counter(attacker).type, counter(defender).type) &&
           !barOfGround(charts(), field().terrainThrough(hexOf(defender), side.opposite()));
}

std::unique_ptr<Engagement> DawnState::imagineChoice(const Choice &choice)
{
    if (!choice.is(verbs::attack))
        return nullptr;
    return std::make_unique<MeleeEngagement>(meleeBetween(choice.unit, topCombatUnit(choice.hex)));
}

/// What the types or the ground forbid is left to resolve(), whose outcome says why.
AttackReading DawnState::imagineAttack(AttackKind, const UnitList &attackers, HexId target)
{
    position().phase = int(Phase::Melee);
    if (attackers.size() > 1)
        return refusal(oneAgainstOne);
    const UnitId unit = attackers.first();
    const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), target);
    if (isLeader(unit))
        return refusal(reasons::cannotAttack, unit);
    if (!side)
        return refusal(reasons::notAdjacent, target, hexOf(unit));
    if (!faces(unit, *side))
        return refusal(
            translatable("Tr",
                         "%1 does not face %2; a unit attacks through its front and its front flanks (assumed)."),
            unit, target);
    if (const std::optional<Refusal> bar = barToCombat(Deed::Attack, unit, target))
        return *bar;
    return imagineChoice({&verbs::attack, unit, target});
}

AttackReading DawnState::attackOffMap(AttackKind, const OffMapAttack &attack) const
{
    if (attack.attackers.size() > 1 || attack.defenders.size() > 1)
        return refusal(oneAgainstOne);
    if (const std::optional<Refusal> bar =
            barToCombat(Deed::Attack, stancesOf(attack.attackers), stancesOf(attack.defenders)))
        return *bar;
    return std::make_unique<MeleeEngagement>(meleeBetween(attack.attackers.first(), attack.defenders.first()));
}

const char *DawnState::markerOn(UnitId unit) const
{
    switch (activity(unit).marker) {
    case Marker::Yellow:
        return translatable("Tr", "Yellow marker");
    case Marker::Red:
        return translatable("Tr", "Red marker");
    case Marker::None:
        break;
    }
    return nullptr;
}
} // namespace hexmuster::dawn
