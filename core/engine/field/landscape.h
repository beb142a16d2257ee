#pragma once
#include "engine/base/smalllist.h"
#include "engine/field/hexlayout.h"
#include "engine/field/specialrules.h"
#include "engine/field/terrainchart.h"

namespace hexmuster {
enum class Roads { Used, Ignored };

/// The ground of a map, or of a window of one, and what it does to a step from hex to hex. What lies outside the
/// window is off the map.
class Landscape {
public:
    /// A stream or a wall along one side of a hex, or a road across it.
    struct Feature {
        Direction side;
        TerrainId terrain;

        bool operator==(const Feature &) const = default;
    };

    /// The chart must outlive it.
    Landscape(const TerrainChart &chart, const HexLayout &layout, const HexRange &window);

    /// For each hex of the window, row by row. A feature is given for both of its hexes.
    void addHex(TerrainId terrain, int elevation, std::span<const Feature> features);

    /// A crossing is laid over what is on the hexside. Any other hexside terrain takes the place of that, and cuts
    /// a road; that of a hex clears the hexside.
    void change(const GroundChange &change);
    bool hasAlready(const GroundChange &change) const;

    const TerrainChart &chart() const { return *mChart; }
    const HexLayout &layout() const { return mLayout; }
    const HexRange &window() const { return mWindow; }
    int hexCount() const { return mWindow.columns() * mWindow.rows(); }
    /// None outside the window.
    HexId idOf(Hex hex) const
    {
        if (!mWindow.contains(hex))
            return none;
        return HexId((hex.row - mWindow.first.row) * mWindow.columns() + hex.column - mWindow.first.column);
    }
    Hex hexAt(HexId hex) const { return mSites[hex].hex; }
    /// None off the map.
    HexId next(HexId hex, Direction side) const { return mNeighbours[hex][side.hexsideIndex()]; }
    const std::array<HexId, 6> &around(HexId hex) const { return mNeighbours[hex]; }

    /// None for a terrain that the table lacks.
    TerrainId terrainAt(HexId hex) const { return mSites[hex].terrain; }
    int elevation(HexId hex) const { return mSites[hex].elevation; }
    std::span<const Feature> featuresOf(HexId hex) const;
    bool hasRoad(HexId hex, Direction side) const;

    /// The rows of the terrain table that apply to leaving a hex by that side: its features, and the slope.
    Terrains terrainAcross(HexId hex, Direction side) const;
    /// Those that an attack meets: the target's own, and those of the side of its hex by which the attack comes
    /// in.
    Terrains terrainThrough(HexId target, Direction side) const;
    /// Whether a zone of control reaches across that side, as far as its features go.
    bool passesZone(HexId hex, Direction side) const;

    /// For leaving the hex by that side; none if that is prohibited or leads off the map.
    std::optional<int> stepCost(CostClass payer, HexId hex, Direction side, Roads roads = Roads::Used) const;
    /// Whether the ground ends a move with that step. A road with a cost of its own leads on through such a hex.
    bool endsMove(CostClass payer, HexId hex, Direction side) const;
    /// The cost of coming onto the map, by a road if the hex has one.
    std::optional<int> entryCost(CostClass payer, HexId hex) const;

private:
    struct Site {
        Hex hex;
        TerrainId terrain;
        int elevation = 0;
        int firstFeature = 0;
        int featureCount = 0;
    };

    std::vector<Feature> featuresAfter(Border border, TerrainId terrain) const;

    std::optional<int> priceOf(CostClass payer, TerrainId terrain, std::optional<int> ifUnset) const;
    template <class Test>
    std::optional<int> hexCost(CostClass payer, HexId hex, Test comesAlong) const;

    const TerrainChart *mChart;
    HexLayout mLayout;
    HexRange mWindow;
    ByHex<Site> mSites;
    ByHex<std::array<HexId, 6>> mNeighbours;
    std::vector<Feature> mFeatures;
};
} // namespace hexmuster
