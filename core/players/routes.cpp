#include "players/routes.h"

namespace hexmuster {

namespace {
constexpr int barredStep = 255;
}

Routes::Routes(const Battlefield &field) : mField(field), mCosts(field.costClassCount()), mStrides(mCosts.size())
{
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        std::vector<std::array<quint8, 6>> &costs = mCosts[field.costClass(unit)];
        if (!costs.empty())
            continue;
        costs.resize(field.hexCount());
        std::array<int, barredStep + 1> counts{};
        for (int hex = 0; hex < field.hexCount(); ++hex) {
            for (int side = 0; side < 6; ++side) {
                const int from = field.next(hex, side);
                const int cost = from == none ? none : field.cost(unit, from, Battlefield::opposite(side));
                costs[hex].at(side) = quint8(cost == none ? barredStep : qBound(1, cost, barredStep - 1));
                ++counts.at(costs[hex].at(side));
            }
        }
        mStrides[field.costClass(unit)] =
            int(std::max_element(counts.begin() + 1, counts.end() - 1) - counts.begin());
    }
}

void Routes::measure(int unit, std::span<const int> hexes, Distances &distances) const
{
    const std::vector<std::array<quint8, 6>> &costs = mCosts[mField.costClass(unit)];
    // A list of hexes for each distance. No step is dearer than the ring of lists is long, so they come up in
    // order.
    struct Waiting {
        int hex = none;
        int next = none;
    };
    thread_local std::vector<Waiting> storage;
    storage.resize(6 * size_t(mField.hexCount()) + hexes.size() + 1);
    const std::span<Waiting> waiting(storage);
    std::array<int, barredStep + 1> ring{};
    ring.fill(none);
    int count = 0;
    distances.assign(mField.hexCount(), noWay);
    for (const int hex : hexes) {
        distances[hex] = 0;
        waiting[count] = {hex, std::exchange(ring[0], count)};
        ++count;
    }
    for (int distance = 0, done = 0; done < count; ++distance) {
        for (int entry = std::exchange(ring[quint8(distance)], none); entry != none; entry = waiting[entry].next) {
            ++done;
            const int hex = waiting[entry].hex;
            if (distances[hex] != distance)
                continue;
            // Without a branch, since none could be predicted: an entry that is no better is overwritten.
            for (int side = 0; side < 6; ++side) {
                const int total = distance + costs[hex][side];
                const int from = costs[hex][side] == barredStep ? hex : mField.next(hex, side);
                const int known = distances[from];
                const int isBetter = int(total < known);
                int &first = ring[quint8(total)];
                waiting[count] = {from, first};
                distances[from] = quint16(qMin(total, known));
                first += isBetter * (count - first);
                count += isBetter;
            }
        }
    }
}

} // namespace hexmuster
