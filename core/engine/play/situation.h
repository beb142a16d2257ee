#pragma once
#include "engine/field/field.h"
#include "engine/play/position.h"

namespace hexmuster {
/// A unit as it goes into a combat: where it is, or where a player only thinks of it. One whose place is not known
/// has no hex.
struct Stance {
    UnitId unit;
    HexId hex;
    Direction facing;
};
using Stances = SmallList<Stance, 8>;

/// A position on its field, and what can be asked of it in any game.
class Situation {
public:
    /// The set-up, before the first turn. The field must outlive it.
    explicit Situation(const Field &field);

    const Field &field() const { return *mField; }
    const Position &position() const { return mPosition; }
    int turn() const { return mPosition.turn; }

    // Of a unit.
    const Piece &piece(UnitId unit) const { return mPosition.pieces[unit]; }
    const Profile &profile(UnitId unit) const { return mField->profile(unit); }
    SideId sideOf(UnitId unit) const { return profile(unit).side; }
    bool isLeader(UnitId unit) const { return profile(unit).isLeader; }
    bool isOnMap(UnitId unit) const { return piece(unit).isOnMap(); }
    bool isFlipped(UnitId unit) const { return mField->isFlipped(piece(unit).status); }
    HexId hexOf(UnitId unit) const { return piece(unit).hex; }
    /// Its hex, or the one where it enters.
    HexId placeOf(UnitId unit) const { return isOnMap(unit) ? hexOf(unit) : profile(unit).entry; }
    Direction facingOf(UnitId unit) const { return piece(unit).facing; }
    Stance stanceOf(UnitId unit) const { return {unit, hexOf(unit), facingOf(unit)}; }
    Stances stancesOf(const UnitList &units) const;
    /// On the face that is up.
    int movementOf(UnitId unit) const { return std::max(0, profile(unit).movement.showing(isFlipped(unit))); }
    /// On the map or due, and not held back.
    bool isFreeToMove(UnitId unit) const;

    // Of a hex.
    SideId occupierOf(HexId hex) const { return mPosition.hexes[hex].occupier; }
    bool isOccupied(HexId hex) const { return bool(occupierOf(hex)); }
    bool hasEnemy(SideId side, HexId hex) const { return isOccupied(hex) && occupierOf(hex) != side; }
    bool hasFriend(SideId side, HexId hex) const { return occupierOf(hex) == side; }
    bool isBesideEnemy(SideId side, HexId hex) const
    {
        return anyOf(mField->around(hex), [&](HexId next) { return hasEnemy(side, next); });
    }
    /// Enemy combat units bar the way, and a leader cannot drive off even an enemy leader.
    bool isBarred(UnitId unit, HexId hex) const
    {
        const UnitId top = mPosition.hexes[hex].top;
        return top && sideOf(top) != sideOf(unit) && (isOccupied(hex) || isLeader(unit));
    }
    /// From the top down, with the leaders.
    UnitList stack(HexId hex) const { return mPosition.stack(hex); }
    /// The highest that passes the test, or none.
    template <class Test>
    UnitId firstIn(HexId hex, Test test) const
    {
        UnitId unit = mPosition.hexes[hex].top;
        while (unit && !test(unit))
            unit = piece(unit).below;
        return unit;
    }
    /// A commander, in a game that calls them so. All the units of a hex are of one side.
    UnitId leaderIn(HexId hex) const
    {
        return firstIn(hex, [&](UnitId unit) { return isLeader(unit); });
    }
    /// The one that an attack on the hex names.
    UnitId topCombatUnit(HexId hex) const
    {
        return firstIn(hex, [&](UnitId unit) { return !isLeader(unit); });
    }
    /// The combat units that pass the test, from the top down.
    template <class Test>
    UnitList combatUnitsIn(HexId hex, Test test) const
    {
        UnitList units;
        for (UnitId unit = mPosition.hexes[hex].top; unit; unit = piece(unit).below) {
            if (!isLeader(unit) && test(unit))
                units.append(unit);
        }
        return units;
    }
    UnitList combatUnitsIn(HexId hex) const
    {
        return combatUnitsIn(hex, [](UnitId) { return true; });
    }
    /// For a game whose only rule of stacking is a number of combat units.
    bool hasRoomFor(UnitId unit, HexId hex, int most) const;

    // Of an army.
    template <class Test>
    UnitList unitsThat(SideId side, Test test) const
    {
        return unitsAmong(mField->unitsOf(side), test);
    }
    /// The side's enemies on the map, less leaders, that are no further from the hex, in their order.
    UnitList enemiesWithin(SideId side, HexId hex, int range) const;
    /// Those that may be within `margin` of a hex that the unit can reach with so many points.
    UnitList enemiesAround(UnitId unit, int points, int margin) const;
    /// The hexes of enemiesWithin(), in the order of their top units.
    HexList targetsWithin(SideId side, HexId hex, int range) const;

    // Changes with no rule to them, as a hand makes them.
    Position &position() { return mPosition; }
    /// To the bottom of the stack.
    void put(UnitId unit, HexId hex);
    /// To the end of the path. It comes to hold each hex on the way.
    void carry(UnitId unit, std::span<const HexId> path);
    void takeOff(UnitId unit, Where where);

private:
    void lift(UnitId unit);

    const Field *mField;
    Position mPosition;
};
} // namespace hexmuster
