#include "engine/play/situation.h"

#include <climits>
#include <utility>

namespace hexmuster {
Situation::Situation(const Field &field)
    : mField(&field),
      mPosition{.pieces = ByUnit<Piece>(field.unitCount()), .hexes = ByHex<HexState>(field.hexCount())}
{
    if (const SpecialRules &rules = field.specialRules(); !rules.isEmpty()) {
        mPosition.rules.progress.resize(rules.progressCount);
        mPosition.rules.rules.resize(rules.ruleCount);
        mPosition.rules.tallies.resize(rules.tallies.size());
    }
    for (const VictoryRules::Objective &objective : field.victory().objectives) {
        if (objective.hex && objective.holder)
            mPosition.hexes[objective.hex].holder = objective.holder;
    }
    // The counter that is drawn on top of a stack is the last in the table.
    for (int index = field.unitCount() - 1; index >= 0; --index) {
        const UnitId unit(index);
        mPosition.pieces[unit].status = profile(unit).status;
        mPosition.pieces[unit].facing = profile(unit).facing;
        if (!profile(unit).turn && !profile(unit).setsUp)
            put(unit, profile(unit).entry);
    }
}

bool Situation::isFreeToMove(UnitId unit) const
{
    if (profile(unit).released > turn() || !piece(unit).isPresent() || !may(unit, Deed::Move))
        return false;
    return isOnMap(unit) || anyOf(entriesOf(unit), [&](HexId hex) { return !isBarred(unit, hex); });
}

HexList Situation::entriesOf(UnitId unit) const
{
    const Profile &own = profile(unit);
    if (!own.enters)
        return own.entry ? HexList{own.entry} : HexList();
    HexList hexes = special().hexesOf(own.enters, own.side, unit);
    hexes.removeIf([&](HexId hex) { return !mField->land().entryCost(own.costClass, hex); });
    return hexes;
}

bool Situation::may(UnitId unit, Deed deed, const UnitList &attackers) const
{
    const InCombat combat(*this, [&] { return CombatScene{stancesOf(attackers), {stanceOf(unit)}}; });
    return may(unit, deed);
}

std::optional<Refusal> Situation::barToCombat(Deed deed, const Stances &attackers, const Stances &defenders) const
{
    const bool isRanged = deed == Deed::Fire;
    const InCombat combat(*this, [&] { return CombatScene{attackers, defenders, isRanged}; });
    for (const Stance &attacker : attackers) {
        RuleId rule = ruleOn(attacker.unit, deed);
        if (!rule && deed == Deed::Charge)
            rule = ruleOn(attacker.unit, Deed::Attack);
        const HexId target = defenders.first().hex;
        if (!rule && deed != Deed::Attack && target && attacker.hex &&
            isOutOfSight(attacker.unit, attacker.hex, target))
            rule = ruleOn(attacker.unit, Word::Sight);
        if (rule)
            return refusal(reasons::byRule, rule, attacker.unit);
    }
    for (const Stance &defender : defenders) {
        if (const RuleId rule = ruleOn(defender.unit, isRanged ? Deed::BeFiredAt : Deed::BeAttacked))
            return refusal(translatable("Tr", "The special rule “%1” shields %2 from that."), rule, defender.unit);
    }
    return allowed;
}

SideId Situation::sideWithInitiative() const
{
    const auto hasIt = [&](SideId side) {
        return anyOf(mField->unitsOf(side),
                     [&](UnitId unit) { return ruleOn(unit, Word::HasInitiative) && piece(unit).isPresent(); });
    };
    if (mField->specialRules().isEmpty() || hasIt(sideOne) == hasIt(sideTwo))
        return none;
    return hasIt(sideOne) ? sideOne : sideTwo;
}

void Situation::followGround()
{
    mChangedField = mPosition.rules.ground.empty() ? nullptr : mFieldAtStart->changedBy(mPosition.rules.ground);
    mField = mChangedField ? mChangedField.get() : mFieldAtStart;
    noteChange();
}

Stances Situation::stancesOf(const UnitList &units) const
{
    Stances stances;
    for (const UnitId unit : units)
        stances.append(stanceOf(unit));
    return stances;
}

bool Situation::hasRoomFor(UnitId unit, HexId hex, int most) const
{
    if (isLeader(unit))
        return true;
    const UnitList others = combatUnitsIn(hex, [&](UnitId other) { return other != unit; });
    const auto hasRoom = [&](UnitId each) {
        return others.size() < numberOn(each, Word::Stacking).value_or(most) &&
               (others.isEmpty() || may(each, Deed::Stack));
    };
    return hasRoom(unit) && allOf(others, hasRoom);
}

bool Situation::hasEnemyWithin(SideId side, HexId hex, int range) const
{
    if (range == 1)
        return isBesideEnemy(side, hex);
    return anyOf(mField->unitsOf(enemyOf(side)), [&](UnitId enemy) {
        return mField->distance(hex, hexOf(enemy)) <= range && isOnMap(enemy) && !isLeader(enemy);
    });
}

UnitList Situation::enemiesWithin(SideId side, HexId hex, int range) const
{
    const double hexesToScan = (2.0 * range + 1) * (2.0 * range + 1);
    if (hexesToScan >= double(mField->unitsOf(enemyOf(side)).size())) {
        return unitsThat(enemyOf(side), [&](UnitId enemy) {
            return mField->distance(hex, hexOf(enemy)) <= range && isOnMap(enemy) && !isLeader(enemy);
        });
    }
    UnitList enemies;
    mField->forEachWithin(hex, range, [&](HexId other) {
        if (hasEnemy(side, other))
            enemies.append(combatUnitsIn(other));
    });
    std::sort(enemies.begin(), enemies.end());
    return enemies;
}

UnitList Situation::enemiesAround(UnitId unit, int points, int margin) const
{
    const bool hasChoiceOfEntry = !isOnMap(unit) && profile(unit).enters;
    const int range = mField->leastCost() == 0 || hasChoiceOfEntry ? INT_MAX : std::max(1, points) + margin;
    return enemiesWithin(sideOf(unit), placeOf(unit), range);
}

HexList Situation::targetsWithin(SideId side, HexId hex, int range) const
{
    HexList hexes;
    for (const UnitId enemy : enemiesWithin(side, hex, range)) {
        if (topCombatUnit(hexOf(enemy)) == enemy)
            hexes.append(hexOf(enemy));
    }
    return hexes;
}

void Situation::lift(UnitId unit)
{
    noteChange(sideOf(unit));
    if (!isOnMap(unit))
        return;
    HexState &hex = mPosition.hexes[hexOf(unit)];
    hex.occupier = none;
    for (UnitId *link = &hex.top; *link;) {
        if (*link == unit) {
            *link = std::exchange(mPosition.pieces[unit].below, none);
            continue;
        }
        if (!isLeader(*link))
            hex.occupier = sideOf(*link);
        link = &mPosition.pieces[*link].below;
    }
}

void Situation::put(UnitId unit, HexId hex)
{
    if (!unit || !hex)
        return;
    lift(unit);
    HexState &there = mPosition.hexes[hex];
    UnitId *link = &there.top;
    while (*link)
        link = &mPosition.pieces[*link].below;
    *link = unit;
    mPosition.pieces[unit].hex = hex;
    mPosition.pieces[unit].where = Where::Map;
    if (!isLeader(unit))
        there.occupier = there.holder = sideOf(unit);
}

void Situation::carry(UnitId unit, std::span<const HexId> path)
{
    for (const HexId hex : path) {
        if (!isLeader(unit))
            mPosition.hexes[hex].holder = sideOf(unit);
    }
    if (!path.empty())
        put(unit, path.back());
}

void Situation::takeOff(UnitId unit, Where where)
{
    lift(unit);
    mPosition.pieces[unit].where = where;
}
} // namespace hexmuster
