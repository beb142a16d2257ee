#pragma once
#include "engine/base/smalllist.h"
#include "engine/field/hex.h"
#include "engine/field/hexbits.h"
#include "engine/play/rulerecord.h"

#include <cstring>

namespace hexmuster {
/// Where a unit is. From `Withdrawn` on it is out of the battle.
enum class Where : std::uint8_t { Map, Waiting, Due, Withdrawn, Recovering, Eliminated, Left, Exited };

/// In the combat whose results are being carried out. Only special rules ask.
enum class CombatPart : std::uint32_t { None, Attacker, Defender };

struct Piece {
    HexId hex;    ///< Off the map, the last that it was in.
    UnitId below; ///< The next unit of its stack.
    StatusId status = faceUp;
    Where where = Where::Waiting;
    Direction facing;
    CombatPart part = CombatPart::None;
    std::uint32_t marks = 0; ///< A bit for each of the special rules'.

    bool has(MarkId mark) const { return (marks >> mark.index() & 1) != 0; }
    void toggle(MarkId mark) { marks ^= 1U << mark.index(); }
    bool isOnMap() const { return where == Where::Map; }
    /// On the map, or free to come onto it.
    bool isPresent() const { return where == Where::Map || where == Where::Due; }
    bool isYetToArrive() const { return where == Where::Waiting || where == Where::Due; }
    /// In one of the boxes from which a unit may come back.
    bool isWithdrawn() const { return where == Where::Withdrawn || where == Where::Recovering; }
    bool isLost() const { return where == Where::Eliminated || isWithdrawn(); }
    bool operator==(const Piece &) const = default;
};

/// Visits the units whose pieces differ. Most do not, so it compares a run of them at a time.
template <class Visit>
void forEachDifference(const ByUnit<Piece> &one, const ByUnit<Piece> &other, Visit visit)
{
    static_assert(std::has_unique_object_representations_v<Piece>, "pieces are compared as bytes");
    const auto differ = [&](int first, int count) {
        return std::memcmp(&one[UnitId(first)], &other[UnitId(first)], count * sizeof(Piece)) != 0;
    };
    constexpr int run = 16;
    for (int first = 0; first < one.size(); first += run) {
        const int count = std::min(run, one.size() - first);
        if (!differ(first, count))
            continue;
        for (int index = first; index < first + count; ++index) {
            if (differ(index, 1))
                visit(UnitId(index));
        }
    }
}

/// A unit as it goes into a combat: where it is, or where a player only thinks of it. One whose place is not known
/// has no hex.
struct Stance {
    UnitId unit;
    HexId hex;
    Direction facing;
};
using Stances = SmallList<Stance, 8>;

struct HexState {
    UnitId top;
    SideId occupier; ///< The side that has a combat unit here.
    SideId holder;   ///< The side that last had one.
    /// For each army, a bit for each side of the hex across which it has a combat unit.
    std::array<std::uint8_t, 2> neighbours{};

    bool operator==(const HexState &) const = default;
};

/// What anyone at the table can see of a battle, in any game. It is flat, so that a copy is quick.
struct Position {
    int turn = 0;
    int phase = 0; ///< Among the steps of the game's turn.
    bool isOver = false;
    SideId winner;
    ByUnit<Piece> pieces;
    ByHex<HexState> hexes;
    std::array<HexBits, 2> occupied; ///< By each army, for searching an area.
    RuleRecord rules;

    /// From the top down, with the leaders.
    UnitList stack(HexId hex) const
    {
        UnitList units;
        for (UnitId unit = hexes[hex].top; unit; unit = pieces[unit].below)
            units.append(unit);
        return units;
    }
    bool operator==(const Position &) const = default;
};
} // namespace hexmuster
