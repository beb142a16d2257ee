#pragma once
#include <QHashFunctions>

#include <compare>

namespace hexmuster {
/// One map cell. The top left hex of the map is (1, 1); any other pair may lie off the map.
struct Hex {
    int column = 0; ///< Grows to the right.
    int row = 0;    ///< Grows downwards.

    /// Sorts by column, then row, so files and reports keep a stable order.
    auto operator<=>(const Hex &) const = default;
};

inline size_t qHash(Hex hex, size_t seed = 0)
{
    return qHashMulti(seed, hex.column, hex.row);
}

struct MapSize {
    int columns = 18;
    int rows = 12;

    bool contains(Hex hex) const
    {
        return hex.column >= 1 && hex.column <= columns && hex.row >= 1 && hex.row <= rows;
    }
    bool operator==(const MapSize &) const = default;
};

/// A clock position: 12 is up the map, 3 is to the right.
class Direction {
public:
    constexpr Direction() = default;
    /// Wraps round the clock, so that 13 is 1 and 0 is 12.
    constexpr explicit Direction(int hour) : mHour((hour % 12 + 11) % 12 + 1) {}

    constexpr int hour() const { return mHour; }
    /// Clockwise from the top, 0 to 330.
    constexpr int degrees() const { return mHour % 12 * 30; }
    constexpr Direction turned(int hours) const { return Direction(mHour + hours); }
    constexpr Direction opposite() const { return turned(6); }
    /// The shorter way round, 0 to 6.
    constexpr int hoursTo(Direction other) const
    {
        const int apart = qAbs(mHour - other.mHour);
        return qMin(apart, 12 - apart);
    }

    auto operator<=>(const Direction &) const = default;

private:
    int mHour = 12;
};

/// The edge between a hex and one of its neighbours.
struct Hexside {
    Hex hex;
    Direction direction;

    auto operator<=>(const Hexside &) const = default;
};
} // namespace hexmuster
