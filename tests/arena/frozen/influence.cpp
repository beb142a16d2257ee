#include "arena/frozen/influence.h"

#include <utility>

namespace hexmuster::frozen {
namespace {
constexpr int closeReach = 2;
constexpr int stampWidth = 16;
using StampRow = std::array<std::uint16_t, stampWidth>;

/// By reach and row. A stamp fades towards its rim.
constexpr auto stamps = [] {
    constexpr int middle = Influence::longestReach;
    std::array<std::array<StampRow, 2 * middle + 1>, middle + 1> all{};
    for (int reach = 1; reach <= middle; ++reach) {
        for (int r = -middle; r <= middle; ++r) {
            for (int q = -middle; q <= middle; ++q) {
                const int distance = std::max({q, -q, r, -r, q + r, -q - r});
                const int faded = Influence::peak - (Influence::peak - 1) * std::max(0, distance - 1) / reach -
                                  int(distance == reach);
                all.at(reach).at(middle + r).at(middle + q) = std::uint16_t(distance > reach ? 0 : faded);
            }
        }
    }
    return all;
}();
} // namespace

Influence::Influence(const Field &field, ByUnit<Mark> marks)
    : mField(field), mCells(field.hexCount()), mMarks(std::move(marks)), mPlaces(field.unitCount())
{
    Field::Axial least = field.axial(HexId(0));
    Field::Axial most = least;
    for (const HexId hex : field.hexes()) {
        const auto [q, r] = field.axial(hex);
        least = {std::min(least.q, q), std::min(least.r, r)};
        most = {std::max(most.q, q), std::max(most.r, r)};
    }
    mStride = most.q - least.q + 1 + stampWidth;
    for (const HexId hex : field.hexes())
        mCells[hex] =
            (field.axial(hex).r - least.r + longestReach) * mStride + field.axial(hex).q - least.q + longestReach;

    const Layer blank(std::size_t(mStride) * (most.r - least.r + 1 + 2 * longestReach));
    const UnitSet nobody(field.unitCount() / 64 + 1);
    mSides.assign(2, {nobody, blank, blank});
    mRows.assign(field.land().window().last.row / bandWidth + 1, nobody);
    mColumns.assign(field.land().window().last.column / bandWidth + 1, nobody);
    for (const UnitId unit : field.units())
        mSides[field.profile(unit).side].units[unit.index() / 64] |= std::uint64_t(!field.profile(unit).isLeader)
                                                                     << unit.index() % 64;
}

void Influence::follow(const Position &position, UnitId without)
{
    for (const UnitId unit : mField.units()) {
        const Piece &piece = position.pieces[unit];
        const Place place =
            piece.isOnMap() && unit != without ? Place{piece.hex, mField.isFlipped(piece.status)} : Place();
        if (place != mPlaces[unit]) {
            toggle(unit, std::exchange(mPlaces[unit], place), -1);
            toggle(unit, place, 1);
        }
    }
}

void Influence::toggle(UnitId unit, Place place, int sign)
{
    const Profile &profile = mField.profile(unit);
    if (!place.hex || profile.isLeader)
        return;
    const int weight = sign * mMarks[unit].weight.showing(place.isFlipped);
    stamp(mSides[profile.side].reach, place.hex, reachOf(unit, place.isFlipped), weight);
    stamp(mSides[profile.side].close, place.hex, closeReach, weight);

    const std::uint64_t bit = std::uint64_t(1) << unit.index() % 64;
    mRows[mField.hexAt(place.hex).row / bandWidth][unit.index() / 64] ^= bit;
    mColumns[mField.hexAt(place.hex).column / bandWidth][unit.index() / 64] ^= bit;
}

void Influence::stamp(Layer &layer, HexId hex, int reach, int weight) const
{
    for (int r = -reach; r <= reach; ++r) {
        // A copy, and of one width, so that the compiler adds a row at once.
        const StampRow row = stamps[reach][longestReach + r];
        std::uint16_t *cells = &layer[mCells[hex] + r * mStride - longestReach];
        for (int q = 0; q < stampWidth; ++q)
            cells[q] = std::uint16_t(cells[q] + row[q] * std::uint16_t(weight));
    }
}
} // namespace hexmuster::frozen
