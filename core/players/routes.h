#pragma once

#include "battle/battlefield.h"

#include <span>

namespace hexmuster {

/// By hex, the movement points from there to somewhere, with no regard to units.
using Distances = std::vector<quint16>;
constexpr int noWay = 30'000;

/// The ways across a field, which is how the players find bridges and fords.
class Routes {
public:
    explicit Routes(const Battlefield &field);

    /// To the nearest of the hexes, for any unit that pays as this one does.
    void measure(int unit, std::span<const int> hexes, Distances &distances) const;
    /// What the unit pays for the commonest step.
    int stride(int unit) const { return mStrides[mField.costClass(unit)]; }

private:
    const Battlefield &mField;
    /// By class and hex, the cost of coming in through each side.
    std::vector<std::vector<std::array<quint8, 6>>> mCosts;
    std::vector<int> mStrides;
};

} // namespace hexmuster
