#pragma once
#include "engine/field/field.h"

namespace hexmuster {
/// The movement points from each hex to somewhere, with no regard to units.
using Distances = ByHex<std::uint16_t>;
constexpr int noWay = 30'000;

/// A byte for each hex near one, by its axial coordinates from there.
struct Surroundings {
    static constexpr int radius = 7;
    static constexpr int width = 16;
    static constexpr int beyond = 255;
    using Row = std::array<std::uint8_t, width>;

    constexpr std::uint8_t &at(int q, int r) { return rows[radius + r][radius + q]; }

    std::array<Row, 2 * radius + 1> rows{};
};

/// The ways across a field, which is how the players find bridges and fords.
class Routes {
public:
    explicit Routes(const Field &field);
    Routes(const Routes &) = delete;
    Routes &operator=(const Routes &) = delete;
    ~Routes();

    const Field &field() const { return mField; }

    /// To the nearest of the hexes, for any unit that pays as this one does.
    void measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const;
    /// What the unit pays to get from that hex to where it could attack each other one. On any thread.
    const Surroundings &costsToClose(UnitId unit, HexId from) const
    {
        const Surroundings *known = closingAt(unit, from).load(std::memory_order_acquire);
        return known ? *known : measureClosing(unit, from);
    }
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

    std::atomic<const Surroundings *> &closingAt(UnitId unit, HexId from) const
    {
        return mClosings[std::size_t(classOf(unit).index() + 1) * mField.hexCount() + from.index()];
    }
    const Surroundings &measureClosing(UnitId unit, HexId from) const;

    const Field &mField;
    ById<CostClass, ClassCosts> mClasses;
    mutable std::vector<std::atomic<const Surroundings *>> mClosings; ///< Each found when it is first asked for.
};
} // namespace hexmuster
