// Which hexes a WHERE stands for just now, and the paths that lead there.
#include "engine/play/situation.h"

#include <utility>

namespace hexmuster {
namespace {
constexpr std::uint16_t unreached = 0xffff;
}

bool RuleReader::contains(RegionId id, HexId hex, SideId side, UnitId unit) const
{
    const Region &region = mField.region(id);
    // A unit that has just been lost is still the one whose hex is meant.
    if (!region.lists(hex) || (region.isHere && hex != mNow.hexOf(unit)))
        return false;
    const HexState &there = mNow.position().hexes[hex];
    if ((region.filter == Region::Filter::Empty && there.top) ||
        (region.filter == Region::Filter::Held && there.holder != side))
        return false;
    return !region.tracingTo || pathLength(region.tracingTo, Through::NoZones, side, unit, hex);
}

HexList RuleReader::hexesOf(RegionId id, SideId side, UnitId unit) const
{
    HexList hexes;
    for (const HexId hex : mField.region(id).hexes) {
        if (contains(id, hex, side, unit))
            hexes.append(hex);
    }
    return hexes;
}

SmallList<Border, 8> RuleReader::bordersOf(RegionId id, UnitId unit) const
{
    const Region &region = mField.region(id);
    SmallList<Border, 8> borders;
    for (const Border border : region.borders) {
        if (!region.isHere || border.hex == mNow.hexOf(unit) ||
            mField.next(border.hex, border.side) == mNow.hexOf(unit))
            borders.append(border);
    }
    return borders;
}

/// The hex that it starts from is never in the way.
std::optional<int> RuleReader::pathLength(RegionId region, Through through, SideId side, UnitId unit,
                                          HexId from) const
{
    if (mMemory.isLookingOut || !side)
        return std::nullopt;
    const UnitId walker =
        unit ? unit : mNow.unitsThat(side, [&](UnitId each) { return !mNow.isLeader(each); }).first();
    const CostClass payer = mNow.profile(walker).costClass;
    auto trace = std::ranges::find_if(mMemory.traces, [&](const ReaderMemory::Trace &known) {
        return known.region == region && known.through == through && known.side == side && known.payer == payer;
    });
    if (trace == mMemory.traces.end())
        trace = mMemory.traces.insert(trace, {region, through, side, payer, {-1}});

    // The side's own moves seldom bear on it, so it is measured about once in a step.
    std::array<int, 3> now = mMemory.changes;
    now.front() += mNow.turn() * 1000 + mNow.position().phase * 100'000;
    if (through != Through::Friends && mField.region(region).filter == Region::Filter::Any)
        now.at(side.index() + 1) = 0;
    if (std::exchange(trace->asOf, now) != now)
        measure(*trace, walker);

    if (contains(region, from, side, none))
        return 0;
    int nearest = unreached;
    for (const Direction way : mField.hexsides()) {
        if (mField.canCross(walker, from, way))
            nearest = std::min<int>(nearest, trace->distances[mField.next(from, way)]);
    }
    return nearest == unreached ? std::nullopt : std::optional(nearest + 1);
}

void RuleReader::measure(ReaderMemory::Trace &trace, UnitId walker) const
{
    const SideId side = trace.side;
    ByHex<std::uint8_t> isClosed(mField.hexCount());
    isClosed[none] = 1;
    mMemory.isLookingOut = true;
    const CombatScene *scene = std::exchange(mMemory.scene, nullptr);
    for (const UnitId enemy : mField.unitsOf(enemyOf(side))) {
        if (!mNow.isOnMap(enemy) || mNow.isLeader(enemy))
            continue;
        isClosed[mNow.hexOf(enemy)] = 1;
        for (const Direction way : mField.hexsides()) {
            const HexId hex = mField.next(mNow.hexOf(enemy), way);
            const bool isOpen = trace.through == Through::Zones ||
                                (trace.through == Through::Friends && mNow.hasFriend(side, hex));
            if (!isOpen && mNow.controls(enemy, way))
                isClosed[hex] = 1;
        }
    }
    mMemory.scene = scene;
    mMemory.isLookingOut = false;

    trace.distances.assign(mField.hexCount(), unreached);
    std::vector<HexId> queue;
    const auto reach = [&](HexId hex, int distance) {
        if (std::exchange(isClosed[hex], 1) != 0)
            return;
        trace.distances[hex] = std::uint16_t(std::min(distance, unreached - 1));
        queue.push_back(hex);
    };
    for (const HexId hex : hexesOf(trace.region, side, none))
        reach(hex, 0);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows on the way.
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const HexId hex = queue[index];
        for (const Direction way : mField.hexsides()) {
            if (const HexId next = mField.next(hex, way);
                isClosed[next] == 0 && mField.canCross(walker, next, way.opposite()))
                reach(next, trace.distances[hex] + 1);
        }
    }
}
} // namespace hexmuster
