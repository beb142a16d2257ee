#pragma once
#include "engine/base/numbers.h"

#include <cstdint>
#include <map>

namespace hexmuster {
/// A game's dice, which are added up.
struct Dice {
    Range faces{1, 6};
    int count = 1;

    int faceCount() const { return faces.highest - faces.lowest + 1; }
    /// That one die shows at most that.
    double chanceOfAtMost(int need) const;
    /// In how many ways each total comes up.
    std::map<int, std::int64_t> waysToRoll() const;
};

/// The next number below `count` from a stream. It is our own, so that a seed gives one battle with every
/// compiler.
inline int drawBelow(std::uint64_t &stream, int count)
{
    // SplitMix64.
    std::uint64_t bits = stream += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return int((((bits ^ (bits >> 31)) >> 32) * std::uint64_t(count)) >> 32);
}

/// Neighbouring seeds give streams that do not overlap.
std::uint64_t streamOf(std::uint64_t seed);
} // namespace hexmuster
