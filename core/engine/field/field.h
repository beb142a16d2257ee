#pragma once
#include "engine/base/dice.h"
#include "engine/base/progress.h"
#include "engine/field/cost.h"
#include "engine/field/landscape.h"
#include "engine/field/planrules.h"
#include "engine/field/sideset.h"
#include "engine/field/victoryrules.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

namespace hexmuster {
/// A value of a counter in each of its game's statuses.
struct StatusValues {
    std::array<int, mostStatuses> values{};

    int in(StatusId status) const { return values[status.index()]; }
    Faces faces() const { return {in(faceUp), in(faceDown)}; }
};

/// What never changes about a unit, in any game.
struct Profile {
    SideId side; ///< None for a spare counter of neither side.
    bool isLeader = false;
    CostClass costClass;
    FormationId formation;
    StatusValues movement;
    int strength = 0; ///< On its front.
    /// The hex where it starts or enters, or one of those where it may. Without one, only a rule or an umpire
    /// brings it on.
    HexId entry;
    RegionId enters; ///< Where its owner has the choice.
    RegionId setsUp;
    RuleTopics ruleTopics = 0;
    StatusId status = faceUp;
    Direction facing;
    std::optional<int> turn;      ///< Set for a reinforcement.
    std::optional<int> arrivesOn; ///< The most that its arrival roll may be.
    UnitId arrivesWith;           ///< The first of those that share its roll.
    std::optional<int> leaves;
    int released = 1; ///< The first turn in which it may move.
};

/// All that a Field is made from, beyond its ground.
struct FieldPlan {
    ByUnit<Profile> units;
    SideId firstSide = sideOne;
    int turns = 0;
    Dice dice;
    std::vector<Direction> facings; ///< The legal ones; none in a game without facing.
    std::vector<StatusId> backs;    ///< The statuses in which a counter shows its back.
    int statusCount = 1;
    bool areStatusesSteps = false; ///< Each is one step less than the one before.
    int phaseCount = 0;
    VictoryRules victory;
    ById<RegionId, Region> regions;
    std::shared_ptr<const SpecialRules> specialRules = std::make_shared<SpecialRules>();
    std::vector<PlanRow> plans;
};

/// One of the different lists of terrain that an attack can meet on a field.
using Encounter = Id<struct EncounterTag>;

/// A scenario's ground and units, compiled once and shared by all its battles, on any thread.
class Field {
public:
    /// If `progress` cancels it, the field is only fit to be dropped.
    Field(Landscape land, FieldPlan plan, const Progress &progress = {});
    /// The same field after those changes.
    Field(const Field &original, const std::vector<GroundChange> &changes);
    Field(const Field &) = delete;
    Field &operator=(const Field &) = delete;
    ~Field();

    int unitCount() const { return mPlan.units.size(); }
    IdRange<UnitId> units() const { return mPlan.units.ids(); }
    const std::vector<UnitId> &unitsOf(SideId side) const { return mArmies[side]; }
    const Profile &profile(UnitId unit) const { return mPlan.units[unit]; }
    SideId firstSide() const { return mPlan.firstSide; }
    int turns() const { return mPlan.turns; }
    const Dice &dice() const { return mPlan.dice; }
    const VictoryRules &victory() const { return mPlan.victory; }
    const SpecialRules &specialRules() const { return *mPlan.specialRules; }
    const std::vector<PlanRow> &plans() const { return mPlan.plans; }
    const Region &region(RegionId region) const { return mPlan.regions[region]; }
    int regionCount() const { return mPlan.regions.size(); }
    /// Whether it is in a place that some rule forbids to enter or to leave. There must be such a rule.
    bool mayBeBarred(HexId hex) const { return mBarredPlaces[hex] != 0; }
    int phaseCount() const { return mPlan.phaseCount; }
    /// Battles that have made the same changes share the result.
    std::shared_ptr<const Field> changedBy(const std::vector<GroundChange> &changes) const;
    const std::vector<Direction> &facings() const { return mPlan.facings; }
    bool hasFacing() const { return !facings().empty(); }
    int statusCount() const { return mPlan.statusCount; }
    bool areStatusesSteps() const { return mPlan.areStatusesSteps; }
    bool isFlipped(StatusId status) const { return (mBacks >> status.index() & 1) != 0; }

    const Landscape &land() const { return mLand; }
    int hexCount() const { return mLand.hexCount(); }
    IdRange<HexId> hexes() const { return IdRange<HexId>(hexCount()); }
    Hex hexAt(HexId hex) const { return mLand.hexAt(hex); }
    /// None off the map.
    HexId idOf(Hex hex) const { return mLand.idOf(hex); }
    /// Clockwise from the top.
    const std::array<Direction, 6> &hexsides() const { return mHexsides; }
    /// None off the map.
    HexId next(HexId hex, Direction side) const { return mLand.next(hex, side); }
    const std::array<HexId, 6> &around(HexId hex) const { return mLand.around(hex); }
    /// The side of `from` that `to` lies across; none unless they touch.
    std::optional<Direction> hexsideBetween(HexId from, HexId to) const
    {
        const SideSet sides = sidesTowards(from, to);
        return sides.isEmpty() ? std::nullopt : std::optional(mHexsides[*sides]);
    }
    /// The same as a set.
    SideSet sidesTowards(HexId from, HexId to) const
    {
        return to ? sidesWhere([&](int side) { return around(from)[side] == to; }) : SideSet();
    }
    /// The side of `from` that looks most nearly at `to`, at any distance.
    Direction hexsideTowards(HexId from, HexId to) const;
    int distance(HexId from, HexId to) const
    {
        const int q = mAxials[from].q - mAxials[to].q;
        const int r = mAxials[from].r - mAxials[to].r;
        return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
    }
    /// Coordinates in which a step in one direction always adds the same.
    struct Axial {
        int q = 0;
        int r = 0;
    };
    Axial axial(HexId hex) const { return mAxials[hex]; }
    /// What a step through that side adds.
    Axial axialStep(Direction side) const;
    Point middleOf(HexId hex) const { return mPlaces[hex].middle; }

    /// Those no further from the hex, and itself.
    template <class Visit>
    void forEachWithin(HexId hex, int range, Visit visit) const
    {
        HexRange{hexAt(hex), hexAt(hex)}.grownBy(range).clippedTo(mLand.window()).forEach([&](Hex other) {
            if (const HexId id = idOf(other); distance(hex, id) <= range)
                visit(id);
        });
    }

    /// Costs are counted in so many parts of a movement point.
    int partsOfPoint() const { return mLand.chart().rules.partsOfPoint; }
    /// For leaving the hex by that side; none where it is prohibited.
    Cost cost(UnitId unit, HexId hex, Direction side, Roads roads = Roads::Used) const
    {
        return mCosts[profile(unit).costClass][hex][2 * side.hexsideIndex() + int(roads)];
    }
    bool canCross(UnitId unit, HexId hex, Direction side) const { return bool(cost(unit, hex, side)); }
    SideSet sidesToCross(UnitId unit, HexId hex) const
    {
        const StepCosts &costs = mCosts[profile(unit).costClass][hex];
        return sidesWhere([&](int side) { return costs[2 * side + int(Roads::Used)] != prohibited; });
    }
    int costClassCount() const { return mCosts.size(); }
    /// 1, unless some step is free. It cuts searches short.
    int leastCost() const { return mLeastCost; }
    /// For the hex by which it comes onto the map.
    int costToEnter(UnitId unit, HexId hex) const
    {
        return mLand.entryCost(profile(unit).costClass, hex).value_or(partsOfPoint());
    }
    bool hasRoad(HexId hex, Direction side) const { return (mPlaces[hex].roads >> side.hexsideIndex() & 1) != 0; }
    bool hasRoad(HexId hex) const { return mPlaces[hex].roads != 0; }
    bool passesZone(HexId hex, Direction side) const
    {
        return (mPlaces[hex].zones >> side.hexsideIndex() & 1) != 0;
    }
    bool isExit(SideId side, HexId hex) const { return side && (mPlaces[hex].exits >> side.index() & 1) != 0; }

    bool sees(HexId from, HexId to) const;
    bool isInWedge(HexId from, Direction facing, int degrees, HexId to) const;

    /// What an attack meets that comes in through that side of the target's hex.
    Encounter encounter(HexId target, Direction side) const
    {
        return mPlaces[target].encounters[side.hexsideIndex()];
    }
    /// With these a game works out what ground does once for each kind, and not for each hex.
    const ById<Encounter, Terrains> &encounters() const { return mEncounters; }
    const Terrains &terrainThrough(HexId target, Direction side) const
    {
        return mEncounters[encounter(target, side)];
    }
    const Terrains &terrainMet(HexId from, HexId target) const
    {
        return terrainThrough(target, hexsideTowards(target, from));
    }

private:
    static constexpr std::int16_t prohibited = Cost::barred;
    /// By hexside, with roads and without.
    using StepCosts = std::array<std::int16_t, 12>;

    struct Place {
        Point middle;
        std::array<Encounter, 6> encounters{};
        // A bit for each side of the hex, or of the battle.
        std::uint8_t roads = 0;
        std::uint8_t zones = 0;
        std::uint8_t exits = 0;
    };

    void compileHex(HexId hex);
    void compileRegion(Region &region) const;
    void findBarredPlaces();
    Encounter encounterWith(const Terrains &terrain);

    Landscape mLand;
    FieldPlan mPlan;
    std::array<Direction, 6> mHexsides;
    std::uint32_t mBacks = 0; ///< A bit for each status.
    int mLeastCost = 1;
    std::vector<CostClass> mPayers;
    BySide<std::vector<UnitId>> mArmies;
    ByHex<Place> mPlaces;
    ByHex<Axial> mAxials;
    ByHex<std::uint8_t> mBarredPlaces;
    ById<Encounter, Terrains> mEncounters;
    ById<CostClass, ByHex<StepCosts>> mCosts; ///< Only of the classes that have units.

    int mSightKept = 0; ///< How many rows and columns around each hex are remembered.
    mutable std::vector<std::atomic<std::uint8_t>> mSight; ///< 0 until it is asked for.

    mutable std::mutex mChangedMutex;
    mutable std::vector<std::pair<std::vector<GroundChange>, std::shared_ptr<const Field>>> mChanged;
};
} // namespace hexmuster
