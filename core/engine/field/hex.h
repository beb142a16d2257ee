#pragma once
#include <algorithm>
#include <compare>
#include <cstdint>

namespace hexmuster {
/// One map cell. The top left hex of the map is (1, 1); any other pair may lie off the map.
struct Hex {
    int column = 0; ///< Grows to the right.
    int row = 0;    ///< Grows downwards.

    /// Sorts by column, then row, so files and reports keep a stable order.
    auto operator<=>(const Hex &) const = default;
};

/// A rectangle of hexes; both corners belong to it.
struct HexRange {
    Hex first;
    Hex last;

    int columns() const { return last.column - first.column + 1; }
    int rows() const { return last.row - first.row + 1; }
    bool contains(Hex hex) const
    {
        return hex.column >= first.column && hex.column <= last.column && hex.row >= first.row &&
               hex.row <= last.row;
    }
    /// With so many more hexes on every side.
    HexRange grownBy(int margin) const
    {
        return {{first.column - margin, first.row - margin}, {last.column + margin, last.row + margin}};
    }
    HexRange including(Hex hex) const
    {
        return {{std::min(first.column, hex.column), std::min(first.row, hex.row)},
                {std::max(last.column, hex.column), std::max(last.row, hex.row)}};
    }
    HexRange clippedTo(const HexRange &other) const
    {
        return {{std::max(first.column, other.first.column), std::max(first.row, other.first.row)},
                {std::min(last.column, other.last.column), std::min(last.row, other.last.row)}};
    }

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column)
                visit(Hex{column, row});
        }
    }
    bool operator==(const HexRange &) const = default;
};

/// A clock position: 12 is up the map, 3 is to the right. It names a facing, and a side of a hex.
class Direction {
public:
    constexpr Direction() = default;
    /// Wraps round the clock, so that 13 is 1 and 0 is 12.
    constexpr explicit Direction(int hour) : mPastTwelve(std::uint8_t((hour % 12 + 12) % 12)) {}

    constexpr int hour() const { return mPastTwelve == 0 ? 12 : mPastTwelve; }
    /// Clockwise from the top, 0 to 330.
    constexpr int degrees() const { return mPastTwelve * 30; }
    /// As a side of a hex: 0 to 5, clockwise from the top.
    constexpr int hexsideIndex() const { return mPastTwelve / 2; }
    constexpr Direction turned(int hours) const { return Direction(mPastTwelve + hours); }
    constexpr Direction opposite() const
    {
        Direction other;
        other.mPastTwelve = std::uint8_t(mPastTwelve < 6 ? mPastTwelve + 6 : mPastTwelve - 6);
        return other;
    }
    /// The shorter way round, 0 to 6.
    constexpr int hoursTo(Direction other) const
    {
        const int apart = std::max(mPastTwelve - other.mPastTwelve, other.mPastTwelve - mPastTwelve);
        return std::min(apart, 12 - apart);
    }

    constexpr bool operator==(const Direction &) const = default;
    constexpr std::strong_ordering operator<=>(const Direction &other) const { return hour() <=> other.hour(); }

private:
    std::uint8_t mPastTwelve = 0;
};

/// How a unit meets what comes through one side of its hex.
enum class Aspect { Front, Flank, Rear };
} // namespace hexmuster
