#pragma once
#include "engine/field/field.h"

namespace hexmuster {
/// A field's hexes in rows along which the compiler can work on many at once. A step in one direction always adds
/// the same, and a margin all round saves clipping.
class CellGrid {
public:
    using Cell = int;
    static constexpr int margin = 7;
    /// So many cells of a row are worked on together.
    static constexpr int run = 16;

    explicit CellGrid(const Field &field);

    int cellCount() const { return mStride * (mMost.r - mLeast.r + 1 + 2 * margin); }
    /// From a cell to the one in the next row.
    int stride() const { return mStride; }
    /// That of `none` is in the margin.
    Cell cellOf(HexId hex) const { return mCells[hex]; }
    Cell cellAt(Field::Axial place) const
    {
        return (place.r - mLeast.r + margin) * mStride + place.q - mLeast.q + margin;
    }
    /// From a cell to its neighbours, clockwise from the top.
    const std::array<int, 6> &steps() const { return mSteps; }
    const std::array<Field::Axial, 6> &axialSteps() const { return mAxialSteps; }
    // The corners of the map.
    Field::Axial least() const { return mLeast; }
    Field::Axial most() const { return mMost; }

private:
    Field::Axial mLeast;
    Field::Axial mMost;
    int mStride = 0;
    std::array<int, 6> mSteps{};
    std::array<Field::Axial, 6> mAxialSteps;
    ByHex<Cell> mCells;
};
} // namespace hexmuster
