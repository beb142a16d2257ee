#include "engine/field/field.h"

#include "engine/field/sight.h"

#include <cmath>

namespace hexmuster {
namespace {
Field::Axial axialOf(const HexLayout &layout, Point offset)
{
    const Point flat = layout.tops == Tops::Flat ? offset : Point{offset.y, offset.x};
    const auto q = int(std::lround(flat.x / HexLayout::lineSpacing));
    return {q, int(std::lround(flat.y - q / 2.0))};
}
} // namespace

Field::Field(Landscape land, FieldPlan plan, const Progress &progress)
    : mLand(std::move(land)), mPlan(std::move(plan)), mHexsides(mLand.layout().hexsides()), mPlaces(hexCount()),
      mAxials(hexCount()), mCosts(mLand.chart().costs.size())
{
    for (const StatusId status : mPlan.backs)
        mBacks |= 1U << status.index();

    for (const UnitId unit : units()) {
        if (profile(unit).side)
            mArmies[profile(unit).side].push_back(unit);
        if (std::ranges::count(mPayers, profile(unit).costClass) == 0)
            mPayers.push_back(profile(unit).costClass);
    }
    // The blank profile of no unit pays as the first does, so that no question has to be guarded.
    mPlan.units[none].costClass = mPayers.empty() ? none : mPayers.front();
    StepCosts nowhere;
    nowhere.fill(prohibited);
    for (const CostClass payer : mPayers)
        mCosts[payer] = ByHex<StepCosts>(hexCount(), nowhere);

    constexpr int hexesBetweenReports = 4096;
    for (const HexId hex : hexes()) {
        if (progress && hex.index() % hexesBetweenReports == 0 && !progress(hex.index(), hexCount()))
            return;
        compileHex(hex);
    }
    for (Region &region : mPlan.regions)
        compileRegion(region);
    findBarredPlaces();
    for (const VictoryRules::Row &row : victory().rows) {
        if (row.test != VictoryTest::Exits || !row.side)
            continue;
        for (const HexId hex : row.hexes)
            mPlaces[hex].exits |= 1 << row.side.index();
    }

    constexpr double mostRemembered = 8e6;
    mSightKept = std::clamp(int(std::sqrt(mostRemembered / hexCount() / 2)) - 1, 0, 12);
    mSight =
        std::vector<std::atomic<std::uint8_t>>(std::size_t(hexCount()) * (mSightKept + 1) * (2 * mSightKept + 1));
}

Field::Field(const Field &original, const std::vector<GroundChange> &changes)
    : mLand(original.mLand), mPlan(original.mPlan), mHexsides(original.mHexsides), mBacks(original.mBacks),
      mLeastCost(original.mLeastCost), mPayers(original.mPayers), mArmies(original.mArmies),
      mPlaces(original.mPlaces), mAxials(original.mAxials), mEncounters(original.mEncounters),
      mCosts(original.mCosts), mSightKept(original.mSightKept), mSight(original.mSight.size())
{
    for (const GroundChange &change : changes)
        mLand.change(change);
    for (const GroundChange &change : changes) {
        forEachWithin(change.hex, 1, [this](HexId hex) { compileHex(hex); });
    }
    for (Region &region : mPlan.regions) {
        if (region.terrain)
            compileRegion(region);
    }
    findBarredPlaces();
}

Field::~Field() = default;

std::shared_ptr<const Field> Field::changedBy(const std::vector<GroundChange> &changes) const
{
    const std::scoped_lock lock(mChangedMutex);
    for (const auto &[known, field] : mChanged) {
        if (known == changes)
            return field;
    }
    constexpr int hexesKept = 20'000;
    if (int(mChanged.size()) * hexCount() > hexesKept)
        mChanged.pop_back();
    return mChanged.emplace_back(changes, std::make_shared<const Field>(*this, changes)).second;
}

void Field::compileRegion(Region &region) const
{
    region.mask.assign(hexCount(), false);
    if (region.terrain || region.isHere) {
        region.hexes.clear();
        region.borders.clear();
        const bool isHexside = mLand.chart().terrain[region.terrain].kind == TerrainKind::Hexside;
        for (const HexId hex : hexes()) {
            if (!region.terrain || mLand.terrainAt(hex) == region.terrain)
                region.hexes.push_back(hex);
            for (const Landscape::Feature &feature : mLand.featuresOf(hex)) {
                if (feature.terrain != region.terrain)
                    continue;
                region.hexes.push_back(hex);
                if (isHexside && hex > next(hex, feature.side))
                    region.borders.push_back({hex, feature.side});
            }
        }
    }
    for (const Border border : region.borders)
        region.hexes.insert(region.hexes.end(), {border.hex, next(border.hex, border.side)});
    std::erase(region.hexes, HexId());
    std::ranges::sort(region.hexes);
    region.hexes.erase(std::unique(region.hexes.begin(), region.hexes.end()), region.hexes.end());
    for (const HexId hex : region.hexes)
        region.mask[hex.index()] = true;
}

void Field::findBarredPlaces()
{
    mBarredPlaces.assign(specialRules().isEmpty() ? 0 : hexCount(), 0);
    for (const RuleRow &row : specialRules().rows) {
        for (const RuleClause &effect : row.effects) {
            if (effect.word != Word::MayNotEnter && effect.word != Word::MayNotLeave)
                continue;
            for (const HexId hex : region(effect.region).hexes)
                mBarredPlaces[hex] = 1;
        }
    }
}

void Field::compileHex(HexId hex)
{
    const HexLayout &layout = mLand.layout();
    Place &place = mPlaces[hex];
    place = {.middle = layout.middleOf(hexAt(hex)), .exits = place.exits};

    const Point offset = place.middle - layout.middleOf({1, 1});
    mAxials[hex] = axialOf(layout, offset);

    for (const Direction side : mHexsides) {
        const int index = side.hexsideIndex();
        place.encounters.at(index) = encounterWith(mLand.terrainThrough(hex, side));
        place.zones |= int(mLand.passesZone(hex, side)) << index;
        place.roads |= int(mLand.hasRoad(hex, side)) << index;
        for (const CostClass payer : mPayers) {
            for (const Roads roads : {Roads::Used, Roads::Ignored}) {
                const int points = std::min(9999, mLand.stepCost(payer, hex, side, roads).value_or(prohibited));
                mCosts[payer][hex].at(2 * index + int(roads)) = std::int16_t(points);
                if (points == 0)
                    mLeastCost = 0;
            }
        }
    }
}

Encounter Field::encounterWith(const Terrains &terrain)
{
    const auto known = std::find(mEncounters.begin(), mEncounters.end(), terrain);
    return known == mEncounters.end() ? mEncounters.append(terrain) : Encounter(known - mEncounters.begin());
}

Field::Axial Field::axialStep(Direction side) const
{
    return axialOf(mLand.layout(), stepTowards(side));
}

Direction Field::hexsideTowards(HexId from, HexId to) const
{
    if (const SideSet sides = sidesTowards(from, to); !sides.isEmpty())
        return mHexsides[*sides];
    return mLand.layout().hexsideNearest(middleOf(to) - middleOf(from));
}

bool Field::sees(HexId from, HexId to) const
{
    if (!from || !to)
        return false;
    const auto isClear = [&] { return obstaclesBetween(mLand, hexAt(from), hexAt(to)).empty(); };
    const HexId first = std::min(from, to);
    const HexId second = std::max(from, to);
    const int down = hexAt(second).row - hexAt(first).row;
    const int across = hexAt(second).column - hexAt(first).column;
    if (down > mSightKept || std::abs(across) > mSightKept)
        return isClear();

    enum Answer : std::uint8_t { Unknown, Clear, Blocked };
    std::atomic<std::uint8_t> &known =
        mSight[(std::size_t(first.index()) * (mSightKept + 1) + down) * (2 * mSightKept + 1) + mSightKept +
               across];
    if (known.load(std::memory_order_relaxed) == Unknown)
        known.store(isClear() ? Clear : Blocked, std::memory_order_relaxed);
    return known.load(std::memory_order_relaxed) == Clear;
}

bool Field::isInWedge(HexId from, Direction facing, int degrees, HexId to) const
{
    return hexmuster::isInWedge(middleOf(to) - middleOf(from), facing, degrees);
}
} // namespace hexmuster
