#include "engine/players/cellgrid.h"

namespace hexmuster {
CellGrid::CellGrid(const Field &field) : mLeast(field.axial(HexId(0))), mMost(mLeast), mCells(field.hexCount())
{
    for (const HexId hex : field.hexes()) {
        const auto [q, r] = field.axial(hex);
        mLeast = {std::min(mLeast.q, q), std::min(mLeast.r, r)};
        mMost = {std::max(mMost.q, q), std::max(mMost.r, r)};
    }
    mStride = mMost.q - mLeast.q + 1 + run;
    for (const HexId hex : field.hexes())
        mCells[hex] = cellAt(field.axial(hex));
    mCells[none] = 2 * mStride + 2;
    for (const Direction side : field.hexsides()) {
        const Field::Axial step = field.axialStep(side);
        mAxialSteps.at(side.hexsideIndex()) = step;
        mSteps.at(side.hexsideIndex()) = step.r * mStride + step.q;
    }
}
} // namespace hexmuster
