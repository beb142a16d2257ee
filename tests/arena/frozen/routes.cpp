#include "arena/frozen/routes.h"
#include "engine/field/sideset.h"

#include <utility>

namespace hexmuster::frozen {
namespace {
constexpr int barredStep = 255;
}

Routes::Routes(const Field &field) : mField(field), mClasses(field.costClassCount())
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
        const auto same = std::ranges::find_if(
            mClasses, [&](const ClassCosts &other) { return other.like && other.comingIn == costs.comingIn; });
        costs.like = same == mClasses.end() ? field.profile(unit).costClass : same->like;
    }
}

void Routes::measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const
{
    const ByHex<Approaches> &comingIn = mClasses[mField.profile(unit).costClass].comingIn;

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
} // namespace hexmuster::frozen
