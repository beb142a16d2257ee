#include "engine/field/field.h"

#include "engine/field/sight.h"

#include <cmath>

namespace hexmuster {
Field::Field(Landscape land, FieldPlan plan, const Progress &progress)
    : mLand(std::move(land)), mPlan(std::move(plan)), mHexsides(mLand.layout().hexsides()), mPlaces(hexCount()),
      mAxials(hexCount()), mCosts(mLand.chart().costs.size())
{
    for (const StatusId status : mPlan.backs)
        mBacks |= 1U << status.index();

    std::vector<CostClass> payers;
    for (const UnitId unit : units()) {
        if (profile(unit).side)
            mArmies[profile(unit).side].push_back(unit);
        if (std::ranges::count(payers, profile(unit).costClass) == 0)
            payers.push_back(profile(unit).costClass);
    }
    // The blank profile of no unit pays as the first does, so that no question has to be guarded.
    mPlan.units[none].costClass = payers.empty() ? none : payers.front();
    StepCosts nowhere;
    nowhere.fill(prohibited);
    for (const CostClass payer : payers)
        mCosts[payer] = ByHex<StepCosts>(hexCount(), nowhere);

    constexpr int hexesBetweenReports = 4096;
    for (const HexId hex : hexes()) {
        if (progress && hex.index() % hexesBetweenReports == 0 && !progress(hex.index(), hexCount()))
            return;
        compileHex(hex, payers);
    }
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

Field::~Field() = default;

void Field::compileHex(HexId hex, const std::vector<CostClass> &payers)
{
    const HexLayout &layout = mLand.layout();
    Place &place = mPlaces[hex];
    place.middle = layout.middleOf(hexAt(hex));

    const Point offset = place.middle - layout.middleOf({1, 1});
    const Point flat = layout.tops == Tops::Flat ? offset : Point{offset.y, offset.x};
    const auto q = int(std::lround(flat.x / HexLayout::lineSpacing));
    mAxials[hex] = {q, int(std::lround(flat.y - q / 2.0))};

    for (const Direction side : mHexsides) {
        const int index = side.hexsideIndex();
        place.encounters.at(index) = encounterWith(mLand.terrainThrough(hex, side));
        place.zones |= int(mLand.passesZone(hex, side)) << index;
        place.roads |= int(mLand.hasRoad(hex, side)) << index;
        for (const CostClass payer : payers) {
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

Direction Field::hexsideTowards(HexId from, HexId to) const
{
    if (const std::optional<Direction> side = hexsideBetween(from, to))
        return *side;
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
