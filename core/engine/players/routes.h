#pragma once
#include "engine/players/cellgrid.h"

namespace hexmuster {
/// The movement points from each hex to somewhere, with no regard to units.
using Distances = ByHex<std::uint16_t>;
constexpr int noWay = 30'000;

/// A byte for each hex near one, by its axial coordinates from there.
struct Surroundings {
    static constexpr int radius = CellGrid::margin;
    static constexpr int width = CellGrid::run;
    static constexpr int beyond = 255;
    using Row = std::array<std::uint8_t, width>;

    constexpr std::uint8_t &at(int q, int r) { return rows[radius + r][radius + q]; }
    constexpr int at(int q, int r) const { return rows[radius + r][radius + q]; }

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
    const CellGrid &grid() const { return mGrid; }

    /// To the nearest of the hexes, for any unit that pays as this one does.
    void measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const;
    /// What the unit pays to get from that hex to where it could attack each other one. On any thread.
    const Surroundings &costsToClose(UnitId unit, HexId from) const
    {
        const Surroundings *known = closingAt(unit, from).load(std::memory_order_acquire);
        return known ? *known : measureClosing(unit, from);
    }
    /// For leaving the hex by that side; more than any unit has, where that is barred.
    int costOfStep(UnitId unit, HexId hex, Direction side) const
    {
        const HexId to = mField.next(hex, side);
        return to ? costsOf(unit).comingIn[to].costs[side.opposite().hexsideIndex()] : noWay;
    }
    /// The sides of the hex that are bridges, fords or defiles to the unit: it can cross them, but not beside
    /// them.
    SideSet gatesOf(UnitId unit, HexId hex) const { return {costsOf(unit).gates[hex]}; }
    /// All hexes that have such a side, in their order.
    const std::vector<HexId> &gatesOf(UnitId unit) const { return costsOf(unit).gateHexes; }
    /// The first class that pays the same as the unit for every step on this field.
    CostClass classOf(UnitId unit) const { return costsOf(unit).like; }
    /// Distances are counted in so many parts of a movement point.
    int partsOfPoint() const { return std::min(mField.partsOfPoint(), 4); }
    /// What the unit pays for the commonest step.
    int stride(UnitId unit) const { return costsOf(unit).stride; }
    int cheapestStep(UnitId unit) const { return costsOf(unit).cheapest; }

    /// Two of these still fit a byte.
    static constexpr int barredCell = 127;
    /// For each side of a hex in turn, what it costs to come into each cell of the grid through it.
    using StepLayers = std::vector<std::uint8_t>;
    const StepLayers &stepsInto(UnitId unit) const { return costsOf(unit).layers; }

private:
    /// The steps into a hex, through each of its sides. Where there is none, the hex itself stands in.
    struct Approaches {
        std::array<HexId, 6> from;
        std::array<std::uint8_t, 6> costs{};

        bool operator==(const Approaches &) const = default;
    };

    struct ClassCosts {
        ByHex<Approaches> comingIn;
        StepLayers layers;
        ByHex<std::uint8_t> gates;
        std::vector<HexId> gateHexes;
        int stride = 1;
        int cheapest = 1;
        CostClass like;
    };

    const ClassCosts &costsOf(UnitId unit) const { return mClasses[mField.profile(unit).costClass]; }
    std::atomic<const Surroundings *> &closingAt(UnitId unit, HexId from) const
    {
        return mClosings[std::size_t(classOf(unit).index() + 1) * mField.hexCount() + from.index()];
    }
    const Surroundings &measureClosing(UnitId unit, HexId from) const;
    void findGates(UnitId unit, ClassCosts &costs) const;
    StepLayers layersOf(const ByHex<Approaches> &comingIn) const;

    const Field &mField;
    CellGrid mGrid;
    ById<CostClass, ClassCosts> mClasses;
    mutable std::vector<std::atomic<const Surroundings *>> mClosings; ///< Each found when it is first asked for.
};
} // namespace hexmuster
