#include "engine/players/routes.h"

#include <utility>

namespace hexmuster {
namespace {
constexpr int barredStep = 255;
}

Routes::Routes(const Field &field) : mField(field), mClasses(field.costClassCount())
{
    for (const UnitId unit : field.units()) {
        ClassCosts &costs = mClasses[field.profile(unit).costClass];
        if (costs.comingIn.size() > 0)
            continue;
        costs.comingIn = ByHex<std::array<std::uint8_t, 6>>(field.hexCount());
        std::array<int, barredStep + 1> stepsByCost{};
        for (const HexId hex : field.hexes()) {
            for (const Direction side : field.hexsides()) {
                const std::optional<int> cost = field.cost(unit, field.next(hex, side), side.opposite());
                const int price = cost ? std::clamp(*cost, 1, barredStep - 1) : barredStep;
                costs.comingIn[hex].at(side.hexsideIndex()) = std::uint8_t(price);
                ++stepsByCost.at(price);
            }
        }
        costs.stride = int(std::max_element(stepsByCost.begin() + 1, stepsByCost.end() - 1) - stepsByCost.begin());
    }
}

void Routes::measure(UnitId unit, std::span<const HexId> hexes, Distances &distances) const
{
    const ByHex<std::array<std::uint8_t, 6>> &costs = mClasses[mField.profile(unit).costClass].comingIn;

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
            // Without a branch, since none could be predicted: an entry that is no better is overwritten.
            for (int side = 0; side < 6; ++side) {
                const int total = distance + costs[hex][side];
                const HexId from = costs[hex][side] == barredStep ? hex : mField.around(hex)[side];
                const int known = distances[from];
                const int isBetter = int(total < known);
                int &first = ring[std::uint8_t(total)];
                waiting[count] = {from.index(), first};
                distances[from] = std::uint16_t(std::min(total, known));
                first += isBetter * (count - first);
                count += isBetter;
            }
        }
    }
}
} // namespace hexmuster
