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
    // No step is dearer than the ring is long, so its buckets come up in the order of their distance.
    thread_local std::array<std::vector<int>, barredStep + 1> buckets;
    auto &ring = buckets;
    distances.assign(mField.hexCount(), noWay);
    for (const int hex : hexes)
        distances[hex] = 0;
    ring[0].assign(hexes.begin(), hexes.end());
    for (size_t distance = 0, waiting = hexes.size(); waiting > 0; ++distance) {
        std::vector<int> &bucket = ring[distance % ring.size()];
        for (const int hex : bucket) {
            for (int side = 0; side < 6 && distances[hex] == distance; ++side) {
                const size_t total = distance + costs[hex][side];
                const int from = mField.next(hex, side);
                if (costs[hex][side] == barredStep || total >= distances[from])
                    continue;
                distances[from] = quint16(total);
                ring[total % ring.size()].push_back(from);
                ++waiting;
            }
        }
        waiting -= bucket.size();
        bucket.clear();
    }
}

} // namespace hexmuster
