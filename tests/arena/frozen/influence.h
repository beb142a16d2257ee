#pragma once
#include "engine/play/situation.h"

#include <bit>

namespace hexmuster::frozen {
/// How much force each side can bring to bear on each hex. It is kept up to date a unit at a time, in whole
/// numbers, so that it depends on the position alone.
class Influence {
public:
    /// The weight of an average unit.
    static constexpr int unitWeight = 8;
    /// What a unit of weight 1 adds to the hexes around it.
    static constexpr int peak = 4;
    static constexpr int longestReach = 7;

    struct Mark {
        Faces weight;
        Faces reach;
    };

    Influence(const Field &field, ByUnit<Mark> marks);

    /// With all combat units on the map but that one.
    void follow(const Position &position, UnitId without);
    int reachOf(UnitId unit, bool isFlipped) const { return mMarks[unit].reach.showing(isFlipped); }

    /// Of those, the side's that may be so near to the hex, and a few more, in their order.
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
        const UnitSet &army = mSides[side].units;
        for (std::size_t word = 0; word < army.size(); ++word) {
            std::uint64_t units =
                army[word] & unitsNear(mRows, middle.row, word) & unitsNear(mColumns, middle.column, word);
            for (; units != 0; units &= units - 1)
                visit(UnitId(int(word) * 64 + std::countr_zero(units)));
        }
    }

    /// Of the units that could come to blows there with their next move.
    int reach(SideId side, HexId hex) const { return mSides[side].reach[mCells[hex]]; }
    /// Of those within two hexes.
    int close(SideId side, HexId hex) const { return mSides[side].close[mCells[hex]]; }

private:
    using Layer = std::vector<std::uint16_t>;
    using UnitSet = std::vector<std::uint64_t>;
    using Bands = std::vector<UnitSet>;
    static constexpr int bandWidth = 4;

    struct Army {
        UnitSet units; ///< Its combat units.
        Layer reach;
        Layer close;
    };

    struct Place {
        HexId hex; ///< None off the map.
        bool isFlipped = false;

        bool operator==(const Place &) const = default;
    };

    void toggle(UnitId unit, Place place, int sign);
    void stamp(Layer &layer, HexId hex, int reach, int weight) const;

    const Field &mField;
    int mStride = 0;
    ByHex<int> mCells; ///< Each hex's place in a layer, which has a margin so that no stamp is clipped.
    BySide<Army> mSides;
    ByUnit<Mark> mMarks;
    ByUnit<Place> mPlaces; ///< As of the last position.
    Bands mRows;
    Bands mColumns;
};
} // namespace hexmuster::frozen
