#pragma once
#include "engine/field/hex.h"
#include <QHashFunctions>

#include <compare>

namespace hexmuster {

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

/// The edge between a hex and one of its neighbours.
struct Hexside {
    Hex hex;
    Direction direction;

    auto operator<=>(const Hexside &) const = default;
};
} // namespace hexmuster
