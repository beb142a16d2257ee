#include "engine/players/flood.h"

#include <bit>
#include <cstring>

namespace hexmuster {
namespace {
/// In hexes: room for a way round.
constexpr int detour = 2;

/// A copy, so that the compiler knows that nothing overlaps.
std::array<std::uint8_t, CellGrid::run> runAt(const std::uint8_t *bytes)
{
    std::array<std::uint8_t, CellGrid::run> run{};
    std::memcpy(run.data(), bytes, run.size());
    return run;
}

std::uint8_t lower(std::uint8_t one, int other)
{
    return std::min(one, std::uint8_t(other));
}
} // namespace

Flood::Flood(const Routes &routes) : mRoutes(routes), mField(routes.field()), mSpent(1, barred) {}

void Flood::cover(std::span<const HexId> hexes)
{
    Field::Axial least = mField.axial(hexes.front());
    Field::Axial most = least;
    for (const HexId hex : hexes) {
        const auto [q, r] = mField.axial(hex);
        least = {std::min(least.q, q), std::min(least.r, r)};
        most = {std::max(most.q, q), std::max(most.r, r)};
    }
    const CellGrid &grid = mRoutes.grid();
    mCorner = {std::max(least.q - detour, grid.least().q), std::max(least.r - detour, grid.least().r)};
    mRows = std::min(most.r + detour, grid.most().r) - mCorner.r + 1;
    mWidth = ((std::min(most.q + detour, grid.most().q) - mCorner.q + 1) / CellGrid::run + 1) * CellGrid::run;

    for (int side = 0; side < 6; ++side)
        mSteps[side] = grid.axialSteps()[side].r * mWidth + grid.axialSteps()[side].q;

    const std::size_t size = rowStart(mRows + 2);
    mSpent.assign(size, barred);
    mSpentToLeave.assign(size, barred);
    mEntering.assign(size, 0);
    mLeaving.assign(size, 0);
    for (int row = 0; row < mRows; ++row)
        mEntering[rowStart(row + 1) - 1] = barred;
}

void Flood::chargeAround(HexId hex, SideSet sides, Tolls tolls)
{
    static_assert(std::has_single_bit(barred + 1U), "a toll leaves a hex barred");
    const std::size_t place = placeOf(hex);
    std::uint8_t *entering = &mEntering[place];
    std::uint8_t *leaving = &mLeaving[place];
    const auto in = std::uint8_t(std::min(tolls.entering, barred));
    const auto out = std::uint8_t(std::min(tolls.leaving, barred));
    for (const int side : sides) {
        const int step = mSteps[side];
        entering[step] |= in;
        leaving[step] = out;
    }
}

SideSet Flood::claimAround(HexId hex)
{
    std::uint8_t *spent = &mSpent[placeOf(hex)];
    const std::array steps = mSteps;
    return sidesWhere([&](int side) { return std::exchange(spent[steps[side]], barred) != barred; });
}

bool Flood::takeStep(const Routes::StepLayers &costs, std::uint8_t allowance)
{
    const std::uint8_t *entering = mEntering.data();
    const std::uint8_t *leaving = mLeaving.data();
    std::uint8_t *spent = mSpent.data();
    std::uint8_t *toLeave = mSpentToLeave.data();
    const int width = mWidth;
    const std::size_t end = rowStart(mRows);
    for (std::size_t at = rowStart(0); at < end; at += CellGrid::run) {
        Run total = runAt(spent + at);
        const Run toll = runAt(leaving + at);
        for (int q = 0; q < CellGrid::run; ++q)
            total[q] = lower(barred, total[q] + toll[q]);
        std::memcpy(toLeave + at, total.data(), total.size());
    }

    Run changes{};
    const std::uint8_t *rowOfCosts = costs.data() + mRoutes.grid().cellAt(mCorner);
    const std::size_t layer = costs.size() / mSteps.size();
    const std::array steps = mSteps;
    const int stride = mRoutes.grid().stride();
    for (std::size_t row = rowStart(0); row < end; row += width, rowOfCosts += stride) {
        for (int column = 0; column < width; column += CellGrid::run) {
            const std::size_t at = row + column;
            Run best{};
            best.fill(barred);
#pragma GCC unroll 6
            for (std::size_t way = 0; way < steps.size(); ++way) {
                const Run before = runAt(toLeave + at + steps[way]);
                const Run cost = runAt(rowOfCosts + way * layer + column);
                for (int q = 0; q < CellGrid::run; ++q)
                    best[q] = lower(best[q], before[q] + cost[q]);
            }
            const Run toll = runAt(entering + at);
            const Run known = runAt(spent + at);
            for (int q = 0; q < CellGrid::run; ++q) {
                const auto total = std::uint8_t(best[q] + toll[q]);
                best[q] = lower(known[q], total | -std::uint8_t(total > allowance));
                changes[q] |= best[q] ^ known[q];
            }
            std::memcpy(spent + at, best.data(), best.size());
        }
    }
    return std::bit_cast<std::array<std::uint64_t, 2>>(changes) != std::array<std::uint64_t, 2>{};
}

void Flood::spread(UnitId walker, int allowance)
{
    mSpent.front() = barred;
    allowance = std::min(allowance, largestAllowance);
    int steps = allowance / mRoutes.cheapestStep(walker);
    while (steps > 0 && takeStep(mRoutes.stepsInto(walker), std::uint8_t(allowance)))
        --steps;
}
} // namespace hexmuster
