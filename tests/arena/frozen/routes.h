#pragma once
#include "engine/field/field.h"

namespace hexmuster::frozen {
/// The movement points from each hex to somewhere, with no regard to units.
using Distances = ByHex<std::uint16_t>;
constexpr int noWay = 30'000;

/// The ways across a field, which is how the players find bridges and fords.
class Routes {
public:
    explicit Routes(const Field &field);

    /// To the nearest of the hexes, for any unit that pays as this one does.
    void measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const;
    /// The first class that pays the same as the unit for every step on this field.
    CostClass classOf(UnitId unit) const { return mClasses[mField.profile(unit).costClass].like; }
    /// Distances are counted in so many parts of a movement point.
    int partsOfPoint() const { return std::min(mField.partsOfPoint(), 4); }
    /// What the unit pays for the commonest step.
    int stride(UnitId unit) const { return mClasses[mField.profile(unit).costClass].stride; }

private:
    /// The steps into a hex, through each of its sides. Where there is none, the hex itself stands in.
    struct Approaches {
        std::array<HexId, 6> from;
        std::array<std::uint8_t, 6> costs{};

        bool operator==(const Approaches &) const = default;
    };

    struct ClassCosts {
        ByHex<Approaches> comingIn;
        int stride = 1;
        CostClass like;
    };

    const Field &mField;
    ById<CostClass, ClassCosts> mClasses;
};
} // namespace hexmuster::frozen
