#pragma once
#include <version> // First, since Qt 6.4's moc fails on <compare> when nothing precedes it.

#include <compare>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

namespace hexmuster {
/// No unit, no hex or no side.
struct None {};
inline constexpr None none;

/// The number of one kind of thing, counted from 0. One kind cannot be passed for another.
template <class Kind, class Number = std::int32_t>
class Id {
public:
    constexpr Id() = default;
    constexpr Id(None) {}
    constexpr explicit Id(std::integral auto index) : mIndex(Number(index)) {}

    /// -1 for none.
    constexpr int index() const { return mIndex; }
    constexpr explicit operator bool() const { return mIndex >= 0; }
    constexpr auto operator<=>(const Id &) const = default;

private:
    Number mIndex = -1;
};

using UnitId = Id<struct UnitTag>;                   ///< In the order of their table.
using HexId = Id<struct HexTag>;                     ///< Row by row.
using SideId = Id<struct SideTag, std::int16_t>;     ///< One of the two armies, and never the side of a hex.
using StatusId = Id<struct StatusTag, std::int16_t>; ///< Among the game's.
using TerrainId = Id<struct TerrainTag>;             ///< A row of the terrain table.

/// Every game's first two statuses: a counter on its front, and on its back.
inline constexpr StatusId faceUp(0);
inline constexpr StatusId faceDown(1);
inline constexpr int mostStatuses = 8;

constexpr SideId enemyOf(SideId side)
{
    return side ? SideId(1 - side.index()) : none;
}

/// The first so many ids, to loop over.
template <class AnyId>
class IdRange {
public:
    struct Iterator {
        int index = 0;
        constexpr AnyId operator*() const { return AnyId(index); }
        constexpr void operator++() { ++index; }
        constexpr bool operator==(const Iterator &) const = default;
    };

    constexpr explicit IdRange(int count) : mCount(count) {}
    constexpr int size() const { return mCount; }
    constexpr Iterator begin() const { return {0}; }
    constexpr Iterator end() const { return {mCount}; }

private:
    int mCount;
};

inline constexpr IdRange<SideId> bothSides(2);
/// In the order of their table, which need not be the order of play.
inline constexpr SideId sideOne(0);
inline constexpr SideId sideTwo(1);

/// A value for each id. It has a blank one for `none` too, so that the hex beyond the map's edge is simply empty,
/// and no saved position can lead a rule outside the list.
template <class AnyId, class Value>
class ById {
public:
    ById() : mValues(1) {}
    explicit ById(int count, const Value &value = {}) : mValues(std::size_t(count) + 1, value) {}

    Value &operator[](AnyId id) { return mValues.data()[id.index() + 1]; }
    const Value &operator[](AnyId id) const { return mValues.data()[id.index() + 1]; }

    int size() const { return int(mValues.size()) - 1; }
    IdRange<AnyId> ids() const { return IdRange<AnyId>(size()); }
    void assign(int count, const Value &value) { mValues.assign(std::size_t(count) + 1, value); }
    AnyId append(Value value)
    {
        mValues.push_back(std::move(value));
        return AnyId(size() - 1);
    }

    auto begin() { return mValues.begin() + 1; }
    auto end() { return mValues.end(); }
    auto begin() const { return mValues.begin() + 1; }
    auto end() const { return mValues.end(); }
    bool operator==(const ById &) const = default;

private:
    std::vector<Value> mValues;
};

template <class Value>
using ByUnit = ById<UnitId, Value>;
template <class Value>
using ByHex = ById<HexId, Value>;
template <class Value>
using ByTerrain = ById<TerrainId, Value>;

/// The same for the two sides.
template <class Value>
struct BySide : ById<SideId, Value> {
    BySide() : ById<SideId, Value>(2) {}
};
} // namespace hexmuster
