#include "engine/players/influence.h"

#include <utility>

namespace hexmuster {
namespace {
constexpr int margin = Surroundings::radius;
constexpr int nearRadius = 4;
constexpr float largestStampedPower = 6;

/// The distance of each hex from the middle one.
constexpr Surroundings asTheCrowFlies = [] {
    Surroundings hexes;
    for (int r = -margin; r <= margin; ++r) {
        for (int q = -margin; q <= margin + 1; ++q)
            hexes.at(q, r) = std::uint8_t(std::max({q, -q, r, -r, q + r, -q - r}));
    }
    return hexes;
}();

using StampRow = std::array<std::uint16_t, Surroundings::width>;
constexpr auto nearStamp = [] {
    constexpr std::array<std::uint16_t, nearRadius + 1> byDistance{9, 8, 5, 2, 1};
    std::array<StampRow, 2 * nearRadius + 1> rows{};
    for (int r = -nearRadius; r <= nearRadius; ++r) {
        for (int q = -nearRadius; q <= nearRadius; ++q) {
            if (const int distance = asTheCrowFlies.rows.at(margin + r).at(margin + q); distance <= nearRadius)
                rows.at(nearRadius + r).at(margin + q) = byDistance.at(distance);
        }
    }
    return rows;
}();
} // namespace

Influence::Influence(const Routes &routes, const ByUnit<UnitTraits> &traits, const PlaceWeights &weights)
    : mRoutes(routes), mField(routes.field()), mTraits(traits), mWeights(weights), mGrid(routes.grid()),
      mPieces(mField.unitCount()), mStamped(mField.unitCount())
{
    const UnitSet nobody(mField.unitCount() / 64 + 1);
    for (Layers &layers : mSides) {
        layers.mReach.resize(mGrid.cellCount());
        layers.mNear = layers.mTouch = layers.mReach;
        layers.mUnits = nobody;
    }
    mRows.assign(mField.land().window().last.row / bandWidth + 1, nobody);
    mColumns.assign(mField.land().window().last.column / bandWidth + 1, nobody);
    for (const UnitId unit : mField.units()) {
        if (const Profile &profile = mField.profile(unit); profile.side && !profile.isLeader)
            mSides[profile.side].mUnits[unit.index() / 64] |= std::uint64_t(1) << unit.index() % 64;
    }
}

Influence::Place Influence::placeOf(const Piece &piece)
{
    return piece.isOnMap() ? Place{piece.hex, piece.status} : Place();
}

void Influence::follow(const Situation &now, SideId viewer)
{
    leaveOut(now, none);
    forEachDifference(mPieces, now.position().pieces, [&](UnitId unit) { takeIn(now, unit); });
    std::erase_if(mStale[enemyOf(viewer)], [&](UnitId unit) {
        setThreatening(now, unit);
        // A special rule can take a zone away from a unit that has not changed.
        mStamped[unit].isStale = (now.profile(unit).ruleTopics & bitOf(Word::NoZone)) != 0;
        return !mStamped[unit].isStale;
    });
}

void Influence::takeIn(const Situation &now, UnitId unit)
{
    mPieces[unit] = now.piece(unit);
    if (now.isLeader(unit) || !now.sideOf(unit))
        return;
    setPresent(unit, placeOf(now.piece(unit)));
    if (!std::exchange(mStamped[unit].isStale, true))
        mStale[now.sideOf(unit)].push_back(unit);
}

void Influence::setThreatening(const Situation &now, UnitId unit)
{
    Stamped &stamped = mStamped[unit];
    const Place place = placeOf(now.piece(unit));
    std::uint8_t zone = 0;
    for (const Direction side : mField.hexsides())
        zone |= place.hex && now.controls(unit, side) ? 1 << side.hexsideIndex() : 0;
    if (place == stamped.threatening && zone == stamped.zone)
        return;
    stampThreat(unit, -1);
    stamped.threatening = place;
    stamped.zone = zone;
    stampThreat(unit, 1);
}

void Influence::leaveOut(const Situation &now, UnitId unit)
{
    if (const UnitId before = std::exchange(mLeftOut, now.isLeader(unit) ? none : unit); before && before != unit)
        takeIn(now, before);
    if (mLeftOut)
        setPresent(unit, {});
}

void Influence::setPresent(UnitId unit, Place place)
{
    Place &present = mStamped[unit].present;
    if (place == present)
        return;
    stampPresence(unit, -1);
    present = place;
    stampPresence(unit, 1);
}

void Influence::stampPresence(UnitId unit, int sign)
{
    const Place &place = mStamped[unit].present;
    if (!place.hex)
        return;
    const float power = std::min(mTraits[unit].in(place.status).power(), largestStampedPower);
    const auto weight = std::uint16_t(sign * (1 + int(power * unitWeight)));
    std::uint16_t *cells =
        &mSides[mField.profile(unit).side].mNear[cellOf(place.hex) - nearRadius * mGrid.stride() - margin];
    for (const StampRow &stamp : nearStamp) {
        // A copy, and of one width, so that the compiler adds a row at once.
        const StampRow row = stamp;
        for (int q = 0; q < Surroundings::width; ++q)
            cells[q] = std::uint16_t(cells[q] + row[q] * weight);
        cells += mGrid.stride();
    }

    const std::uint64_t bit = std::uint64_t(1) << unit.index() % 64;
    mRows[mField.hexAt(place.hex).row / bandWidth][unit.index() / 64] ^= bit;
    mColumns[mField.hexAt(place.hex).column / bandWidth][unit.index() / 64] ^= bit;
}

void Influence::stampThreat(UnitId unit, int sign)
{
    const Stamped &stamped = mStamped[unit];
    const Place &place = stamped.threatening;
    if (!place.hex)
        return;
    Layers &layers = mSides[mField.profile(unit).side];
    const Cell middle = cellOf(place.hex);
    for (int side = 0; side < 6; ++side) {
        std::uint16_t &touch = layers.mTouch[middle + steps()[side]];
        touch = std::uint16_t(touch + sign * (1 + inZone * (stamped.zone >> side & 1)));
    }

    const UnitTraits &traits = mTraits[unit];
    const UnitTraits::Face &face = traits.in(place.status);
    const TroopKind kind = traits.closesIn() && mField.isFlipped(place.status) ? TroopKind::Shaken : traits.kind;
    const float whole =
        std::min(face.attack * mWeights.gaits[int(kind)].threat, largestStampedPower) * unitWeight * fullStamp;
    const int possibly = int(whole * std::min(1.0F, mWeights.farThreat));
    const auto farWeight = std::int16_t(sign * possibly);
    const auto sureWeight = std::int16_t(sign * (int(whole) - possibly));
    if (int(whole) == 0)
        return;

    const int parts = traits.closesIn() ? mRoutes.partsOfPoint() : 1;
    const auto limitOf = [&](int points) {
        return std::int16_t(std::min(traits.closesIn() ? points * parts : traits.range, Surroundings::beyond - 1));
    };
    const std::int16_t sure = limitOf(face.sureReach);
    const std::int16_t longest = limitOf(face.longReach);
    const Surroundings &costs = traits.closesIn() ? mRoutes.costsToClose(unit, place.hex) : asTheCrowFlies;
    const int rows = std::min<int>(margin, longest + 1);
    for (int r = -rows; r <= rows; ++r) {
        const Surroundings::Row row = costs.rows[margin + r];
        std::uint16_t *cells = &layers.mReach[middle + r * mGrid.stride() - margin];
        for (int q = 0; q < Surroundings::width; ++q) {
            const std::int16_t cost = row[q];
            cells[q] = std::uint16_t(cells[q] + (-std::int16_t(cost <= sure) & sureWeight) +
                                     (-std::int16_t(cost <= longest) & farWeight));
        }
    }
}
} // namespace hexmuster
