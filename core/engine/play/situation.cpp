#include "engine/play/situation.h"

#include <climits>
#include <utility>

namespace hexmuster {
Situation::Situation(const Field &field)
    : mField(&field),
      mPosition{.pieces = ByUnit<Piece>(field.unitCount()), .hexes = ByHex<HexState>(field.hexCount())}
{
    for (const VictoryRules::Objective &objective : field.victory().objectives) {
        if (objective.hex && objective.holder)
            mPosition.hexes[objective.hex].holder = objective.holder;
    }
    // The counter that is drawn on top of a stack is the last in the table.
    for (int index = field.unitCount() - 1; index >= 0; --index) {
        const UnitId unit(index);
        mPosition.pieces[unit].status = profile(unit).status;
        mPosition.pieces[unit].facing = profile(unit).facing;
        if (!profile(unit).turn)
            put(unit, profile(unit).entry);
    }
}

bool Situation::isFreeToMove(UnitId unit) const
{
    if (profile(unit).released > turn())
        return false;
    return isOnMap(unit) || (piece(unit).where == Where::Due && !isBarred(unit, profile(unit).entry));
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
    return isLeader(unit) || combatUnitsIn(hex, [&](UnitId other) { return other != unit; }).size() < most;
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
    const int range = mField->leastCost() == 0 ? INT_MAX : std::max(1, points) + margin;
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
