#include "games/dawn_of_battle/engine/dawnstate.h"

namespace hexmuster::dawn {
namespace {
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
    return counter(unit).missileAttack && !isFlipped(unit) ? counter(unit).missileRange : 0;
}

/// Stand-in: a unit shoots within its range and its arc, at what it can see, unless it is next to an enemy.
Aim DawnState::aimOf(UnitId unit, HexId hex) const
{
    const HexId from = hexOf(unit);
    if (hex == from || field().distance(from, hex) > rangeOf(unit) || isBesideEnemy(sideOf(unit), from) ||
        !field().isInWedge(from, facingOf(unit), charts().arcOfFire, hex))
        return {};
    return {field().sees(from, hex) ? Aim::Kind::Ahead : Aim::Kind::Hidden};
}

/// Stand-in: the missile attack, less the target's missile defense.
int DawnState::needToHit(UnitId shooter, UnitId target) const
{
    return counter(shooter).missileAttack.value_or(0) - counter(target).missileDefense.showing(isFlipped(target));
}

/// Stand-in: it is easier with a leader in the hex.
int DawnState::needToRally(UnitId unit) const
{
    return leaderIn(hexOf(unit)) ? charts().rallyWithLeader : charts().rally;
}

Melee DawnState::readMelee(const Stance &attacker, const Stance &defender) const
{
    Melee melee{.attacker = counter(attacker.unit).type,
                .defender = counter(defender.unit).type,
                .attack = counter(attacker.unit).strength.showing(isFlipped(attacker.unit)),
                .defense = counter(defender.unit).strength.showing(isFlipped(defender.unit)),
                .isDisrupted = isFlipped(defender.unit)};
    if (const std::optional<Direction> side = field().hexsideBetween(defender.hex, attacker.hex)) {
        melee.vector = vectorOf(defender.facing, *side);
        melee.terrain = field().terrainThrough(defender.hex, *side);
    }
    // Stand-in: a leader in the hex shifts the row his way.
    if (leaderIn(attacker.hex))
        melee.shift += charts().leaderShift;
    if (leaderIn(defender.hex))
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
    combat.leaderShift = combat.melee.shift;
    combat.isAttackerDisrupted = isFlipped(attacker);
    return combat;
}

bool DawnState::canFight(UnitId attacker, UnitId defender) const
{
    return resolve(charts(), readMelee(stanceOf(attacker), stanceOf(defender)), {}).isAllowed();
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
    return imagineChoice({&verbs::attack, unit, target});
}

AttackReading DawnState::attackOffMap(AttackKind, const OffMapAttack &attack) const
{
    if (attack.attackers.size() > 1 || attack.defenders.size() > 1)
        return refusal(oneAgainstOne);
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
