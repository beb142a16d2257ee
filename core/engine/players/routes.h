#pragma once
#include "engine/field/field.h"

namespace hexmuster {
/// The movement points from each hex to somewhere, with no regard to units.
using Distances = ByHex<std::uint16_t>;
constexpr int noWay = 30'000;

/// The ways across a field, which is how the players find bridges and fords.
class Routes {
public:
    explicit Routes(const Field &field);

    /// To the nearest of the hexes, for any unit that pays as this one does.
    void measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const;
    /// What the unit pays for the commonest step.
    int stride(UnitId unit) const { return mClasses[mField.profile(unit).costClass].stride; }

private:
    struct ClassCosts {
        ByHex<std::array<std::uint8_t, 6>> comingIn; ///< Through each side.
        int stride = 1;
    };

    const Field &mField;
    ById<CostClass, ClassCosts> mClasses;
};
} // namespace hexmuster
