#include "engine/players/routes.h"

#include <utility>

namespace hexmuster {
namespace {
constexpr int barredStep = 255;
}

Routes::Routes(const Field &field)
    : mField(field), mGrid(field), mClasses(field.costClassCount()),
      mClosings(std::size_t(field.costClassCount() + 1) * field.hexCount())
{
    for (const UnitId unit : field.units()) {
        ClassCosts &costs = mClasses[field.profile(unit).costClass];
        if (costs.comingIn.size() > 0)
            continue;
        costs.comingIn = ByHex<Approaches>(field.hexCount());
        std::array<int, barredStep + 1> stepsByCost{};
        for (const HexId hex : field.hexes()) {
            for (const Direction side : field.hexsides()) {
                const HexId from = field.next(hex, side);
                const Cost cost = field.cost(unit, from, side.opposite());
                const int price =
                    cost ? std::clamp(*cost * partsOfPoint() / field.partsOfPoint(), 1, barredStep - 1)
                         : barredStep;
                costs.comingIn[hex].from.at(side.hexsideIndex()) = cost && from ? from : hex;
                costs.comingIn[hex].costs.at(side.hexsideIndex()) = std::uint8_t(price);
                ++stepsByCost.at(price);
            }
        }
        costs.stride = int(std::max_element(stepsByCost.begin() + 1, stepsByCost.end() - 1) - stepsByCost.begin());
        costs.cheapest = int(std::ranges::find_if(stepsByCost, std::identity()) - stepsByCost.begin());
        costs.layers = layersOf(costs.comingIn);
        findGates(unit, costs);
        const auto same = std::ranges::find_if(
            mClasses, [&](const ClassCosts &other) { return other.like && other.comingIn == costs.comingIn; });
        costs.like = same == mClasses.end() ? field.profile(unit).costClass : same->like;
    }
}

Routes::StepLayers Routes::layersOf(const ByHex<Approaches> &comingIn) const
{
    StepLayers layers(mField.hexsides().size() * mGrid.cellCount(), barredCell);
    for (const Direction side : mField.hexsides()) {
        const std::size_t layer = side.hexsideIndex();
        for (const HexId hex : mField.hexes())
            layers[layer * mGrid.cellCount() + mGrid.cellOf(hex)] =
                std::min<std::uint8_t>(comingIn[hex].costs.at(side.hexsideIndex()), barredCell);
    }
    return layers;
}

void Routes::findGates(UnitId unit, ClassCosts &costs) const
{
    costs.gates.assign(mField.hexCount(), 0);
    for (const HexId hex : mField.hexes()) {
        for (const int way : mField.sidesToCross(unit, hex)) {
            const Direction side = mField.hexsides()[way];
            const auto hasWayRound = [&](int hours) {
                return mField.canCross(unit, hex, side.turned(hours)) &&
                       mField.canCross(unit, mField.next(hex, side.turned(hours)), side.turned(-hours));
            };
            costs.gates[hex] |= hasWayRound(2) || hasWayRound(-2) ? 0 : 1 << way;
        }
        if (costs.gates[hex] != 0)
            costs.gateHexes.push_back(hex);
    }
}

Routes::~Routes()
{
    for (const std::atomic<const Surroundings *> &closing : mClosings)
        delete closing.load();
}

const Surroundings &Routes::measureClosing(UnitId unit, HexId from) const
{
    const ByHex<Approaches> &comingIn = costsOf(unit).comingIn;
    Surroundings spent;
    for (Surroundings::Row &row : spent.rows)
        row.fill(Surroundings::beyond);
    auto closing = std::make_unique<Surroundings>(spent);
    const auto at = [&](Surroundings &bytes, HexId hex) -> std::uint8_t & {
        return bytes.at(mField.axial(hex).q - mField.axial(from).q, mField.axial(hex).r - mField.axial(from).r);
    };

    at(spent, from) = at(*closing, from) = 0;
    std::vector<HexId> reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const HexId hex = reached[next];
        for (const Direction side : mField.hexsides()) {
            const HexId to = mField.next(hex, side);
            if (!to || mField.distance(from, to) > Surroundings::radius)
                continue;
            const int step = comingIn[to].costs.at(side.opposite().hexsideIndex());
            if (step == barredStep)
                continue;
            at(*closing, to) = std::min(at(*closing, to), at(spent, hex));
            if (at(spent, hex) + step < at(spent, to)) {
                at(spent, to) = std::uint8_t(at(spent, hex) + step);
                reached.push_back(to);
            }
        }
    }
    // Another thread may have been quicker.
    const Surroundings *known = nullptr;
    return closingAt(unit, from).compare_exchange_strong(known, closing.get()) ? *closing.release() : *known;
}

void Routes::measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const
{
    const ByHex<Approaches> &comingIn = costsOf(unit).comingIn;

    // A list of hexes for each distance. No step is dearer than the ring of lists is long, so they come up in
    // order. An entry has no defaults, since clearing them all would take as long as the search.
    struct Waiting {
        int hex;
        int next;
    };
    constexpr int endOfList = -1;
    const auto waiting =
        std::make_unique_for_overwrite<Waiting[]>(6 * std::size_t(mField.hexCount()) + hexes.size() + 1);
    std::array<int, barredStep + 1> ring{};
    ring.fill(endOfList);
    int count = 0;

    distances.assign(mField.hexCount(), noWay);
    for (const HexId hex : hexes) {
        distances[hex] = 0;
        waiting[count] = {hex.index(), std::exchange(ring[0], count)};
        ++count;
    }
    for (int distance = 0, done = 0; done < count; ++distance) {
        for (int entry = std::exchange(ring[std::uint8_t(distance)], endOfList); entry != endOfList;
             entry = waiting[entry].next) {
            ++done;
            const HexId hex(waiting[entry].hex);
            if (!hex || distances[hex] != distance)
                continue;
            const Approaches &steps = comingIn[hex];
            const auto isShorter = [&](int side) {
                return distance + steps.costs[side] < distances[steps.from[side]];
            };
            for (const int side : sidesWhere(isShorter)) {
                const int total = distance + steps.costs[side];
                distances[steps.from[side]] = std::uint16_t(total);
                waiting[count] = {steps.from[side].index(), std::exchange(ring[std::uint8_t(total)], count)};
                ++count;
            }
        }
    }
}
} // namespace hexmuster
