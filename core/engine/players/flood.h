#pragma once
#include "engine/players/routes.h"

namespace hexmuster {
/// A player's guess at how far units get, on a part of the map. It takes a step from all hexes at once, which is
/// several times as quick as a search, but finds no ways. Costs are in the measure of the routes.
class Flood {
public:
    /// A toll that nobody can pay.
    static constexpr int barred = Routes::barredCell;
    static constexpr int largestAllowance = barred - 1;

    /// The routes must outlive it.
    explicit Flood(const Routes &routes);

    /// Begins anew, on the hexes about those.
    void cover(std::span<const HexId> hexes);
    bool covers(HexId hex) const { return placeOf(hex) != 0; }
    void start(HexId hex, int spent)
    {
        std::uint8_t &known = mSpent[placeOf(hex)];
        known = std::uint8_t(std::min<int>(known, spent));
    }
    void barEntry(HexId hex) { mEntering[placeOf(hex)] = barred; }
    struct Tolls {
        int entering = 0;
        int leaving = 0;
    };
    /// For the hexes across those sides of one that is covered. The tolls are the same throughout a flood.
    void chargeAround(HexId hex, SideSet sides, Tolls tolls);
    /// At the costs of that unit.
    void spread(UnitId walker, int allowance);

    bool reaches(HexId hex) const { return mSpent[placeOf(hex)] != barred; }
    /// The sides of one that is covered, across which it reaches a hex that has not been claimed before.
    SideSet claimAround(HexId hex);

private:
    using Bytes = std::vector<std::uint8_t>;
    using Run = std::array<std::uint8_t, CellGrid::run>;

    /// Among the bytes. The first is for all that is not covered.
    std::size_t placeOf(HexId hex) const
    {
        const auto [q, r] = mField.axial(hex);
        const bool isCovered =
            hex && unsigned(q - mCorner.q) < unsigned(mWidth - 1) && unsigned(r - mCorner.r) < unsigned(mRows);
        return isCovered ? rowStart(r - mCorner.r) + q - mCorner.q : 0;
    }
    /// A blank row and a little more lie before the first.
    std::size_t rowStart(int row) const { return std::size_t(row + 1) * mWidth + CellGrid::run; }
    /// Returns whether any hex has become cheaper.
    bool takeStep(const Routes::StepLayers &costs, std::uint8_t allowance);

    const Routes &mRoutes;
    const Field &mField;
    Field::Axial mCorner;
    int mWidth = CellGrid::run; ///< With one barred cell, which parts a row from the next.
    int mRows = 0;
    std::array<int, 6> mSteps{}; ///< Among the bytes, through each side of a hex.
    Bytes mSpent;
    Bytes mEntering;
    Bytes mLeaving;
    Bytes mSpentToLeave;
};
} // namespace hexmuster
