#pragma once

#include "battle/battlefield.h"

#include <bit>

namespace hexmuster {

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
        int weight = 0;
        int reach = 0;
    };

    /// `marks` are by unit and face.
    Influence(const Battlefield &field, std::vector<std::array<Mark, 2>> marks);

    /// With all combat units on the map but that one.
    void follow(const Position &position, int without);
    int reachOf(int unit, bool isFlipped) const { return mMarks[unit][isFlipped ? 1 : 0].reach; }
    /// Of those, the side's that may be so near to the hex, and a few more, in their order.
    template <class Visit>
    void forUnitsNear(int side, int hex, int range, Visit visit) const
    {
        const Hex middle = mField.hexAt(hex);
        const auto near = [&](const Bands &bands, int at, size_t word) {
            quint64 units = 0;
            for (size_t band = qMax(0, at - range) / bandWidth;
                 band <= size_t(at + range) / bandWidth && band < bands.size(); ++band)
                units |= bands[band][word];
            return units;
        };
        for (size_t word = 0; word < mSides[side].size(); ++word) {
            for (quint64 units =
                     mSides[side][word] & near(mRows, middle.row, word) & near(mColumns, middle.column, word);
                 units != 0; units &= units - 1)
                visit(int(word) * 64 + std::countr_zero(units));
        }
    }
    /// Of the units that could come to blows there with their next move.
    int reach(int side, int hex) const { return mReach[side][mCells[hex]]; }
    /// Of those within two hexes.
    int close(int side, int hex) const { return mClose[side][mCells[hex]]; }

private:
    using Layer = std::vector<quint16>;

    using UnitSet = std::vector<quint64>;
    using Bands = std::vector<UnitSet>;
    static constexpr int bandWidth = 4;

    /// `place` is twice the hex, and 1 more for a unit on its back.
    void toggle(int unit, int place, int sign);
    void stamp(Layer &layer, int hex, int reach, int weight) const;

    const Battlefield &mField;
    int mStride = 0;
    std::vector<int> mCells; ///< Each hex's place in a layer, which has a margin so that no stamp is clipped.
    std::array<Layer, 2> mReach;
    std::array<Layer, 2> mClose;
    std::vector<std::array<Mark, 2>> mMarks;
    std::vector<int> mPlaces;      ///< As of the last position; none off the map.
    std::array<UnitSet, 2> mSides; ///< Their combat units.
    Bands mRows;
    Bands mColumns;
};

} // namespace hexmuster
