#pragma once
#include "engine/players/routes.h"
#include "engine/players/traits.h"
#include "engine/players/weights.h"

#include <bit>

namespace hexmuster {
/// How much force each side can bring to bear on each hex. It is kept up to date a unit at a time, in whole
/// numbers, so that it depends on the position alone.
class Influence {
public:
    using Cell = CellGrid::Cell;

    /// What one side's troops make of the hexes.
    class Layers {
    public:
        /// The power of those that could come to blows there with their next move.
        float threat(Cell cell) const { return float(mReach[cell]) * (1.0F / (unitWeight * fullStamp)); }
        bool isThreatened(Cell cell) const { return mReach[cell] != 0; }
        /// The power of those within four hexes, the nearer the more.
        float presence(Cell cell) const { return float(mNear[cell]) * (1.0F / (unitWeight * fullStamp)); }
        /// How many units are beside it.
        int contacts(Cell cell) const { return mTouch[cell] % inZone; }
        bool isInZone(Cell cell) const { return mTouch[cell] >= inZone; }

    private:
        friend Influence;
        std::vector<std::uint16_t> mReach;
        std::vector<std::uint16_t> mNear;
        std::vector<std::uint16_t> mTouch;
        std::vector<std::uint64_t> mUnits; ///< A bit for each combat unit.
    };

    /// All must outlive it.
    Influence(const Routes &routes, const ByUnit<UnitTraits> &traits, const PlaceWeights &weights);

    /// With all combat units on the map. Of the viewer's own, only their presence is then up to date.
    void follow(const Situation &now, SideId viewer);
    /// The same for the unit that was left out last, and then without this one.
    void leaveOut(const Situation &now, UnitId unit);

    const Layers &of(SideId side) const { return mSides[side]; }
    /// Of an enemy of the last viewer.
    SideSet zoneOf(UnitId unit) const { return {mStamped[unit].zone}; }
    Cell cellOf(HexId hex) const { return mGrid.cellOf(hex); }
    /// From a cell to its neighbours, clockwise from the top.
    const std::array<int, 6> &steps() const { return mGrid.steps(); }

    /// The side's combat units that may be so near to the hex, and a few more, in their order.
    template <class Visit>
    void forUnitsNear(SideId side, HexId hex, int range, Visit visit) const
    {
        const Hex middle = mField.hexAt(hex);
        const auto unitsNear = [&](const Bands &bands, int at, std::size_t word) {
            std::uint64_t units = 0;
            const std::size_t end = std::min(std::size_t(at + range) / bandWidth + 1, bands.size());
            for (std::size_t band = std::max(0, at - range) / bandWidth; band < end; ++band)
                units |= bands[band][word];
            return units;
        };
        const UnitSet &army = mSides[side].mUnits;
        for (std::size_t word = 0; word < army.size(); ++word) {
            std::uint64_t units = army[word] & unitsNear(mRows, middle.row, word);
            if (units != 0)
                units &= unitsNear(mColumns, middle.column, word);
            for (; units != 0; units &= units - 1)
                visit(UnitId(int(word) * 64 + std::countr_zero(units)));
        }
    }

private:
    using UnitSet = std::vector<std::uint64_t>;
    using Bands = std::vector<UnitSet>;
    static constexpr int bandWidth = 4;
    static constexpr int unitWeight = 8; ///< Of an average unit.
    static constexpr int fullStamp = 8;
    static constexpr int inZone = 256;

    struct Place {
        HexId hex; ///< None off the map.
        StatusId status;

        bool operator==(const Place &) const = default;
    };

    struct Stamped {
        Place present;
        Place threatening;
        std::uint8_t zone = 0; ///< A bit for each side.
        bool isStale = false;
    };

    static Place placeOf(const Piece &piece);
    void takeIn(const Situation &now, UnitId unit);
    void setPresent(UnitId unit, Place place);
    void setThreatening(const Situation &now, UnitId unit);
    void stampPresence(UnitId unit, int sign);
    void stampThreat(UnitId unit, int sign);

    const Routes &mRoutes;
    const Field &mField;
    const ByUnit<UnitTraits> &mTraits;
    const PlaceWeights &mWeights;
    const CellGrid &mGrid;
    BySide<Layers> mSides;
    ByUnit<Piece> mPieces;              ///< As they were last seen.
    BySide<std::vector<UnitId>> mStale; ///< Those whose threat may not be as it is stamped.
    ByUnit<Stamped> mStamped;
    UnitId mLeftOut;
    Bands mRows;
    Bands mColumns;
};
} // namespace hexmuster
