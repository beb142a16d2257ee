#include "engine/base/dice.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace hexmuster {
double Dice::chanceOfAtMost(int need) const
{
    return std::clamp(double(need - faces.lowest + 1) / faceCount(), 0.0, 1.0);
}

std::map<int, std::int64_t> Dice::waysToRoll() const
{
    std::map<int, std::int64_t> ways{{0, 1}};
    for (int die = 0; die < count; ++die) {
        for (const auto &[total, soFar] : std::exchange(ways, {})) {
            for (int face = faces.lowest; face <= faces.highest; ++face)
                ways[total + face] += soFar;
        }
    }
    return ways;
}

std::uint64_t streamOf(std::uint64_t seed)
{
    const auto upper = std::uint64_t(drawBelow(seed, INT_MAX));
    return (upper << 32) + std::uint64_t(drawBelow(seed, INT_MAX));
}
} // namespace hexmuster
