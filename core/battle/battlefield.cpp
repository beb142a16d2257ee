#include "battle/battlefield.h"

#include "check/checker.h"
#include "ruleset/tactics.h"

#include <cmath>

namespace hexmuster {

QStringList sidesWithUnits(const Board &board)
{
    QSet<const Side *> used;
    for (const Unit &unit : board.scenario().units) {
        if (unit.hex)
            used.insert(board.side(unit.side));
    }
    QStringList names;
    for (const Side &side : board.scenario().sides) {
        if (used.contains(&side))
            names.append(side.name);
    }
    return names;
}

QList<Problem> obstaclesToPlay(const Board &board)
{
    QList<Problem> problems;
    const auto lack = [&](const QString &message, const CellAddress &cell) {
        problems.append({.check = &checks::noVictory, .message = message, .cell = cell});
    };
    if (board.scenario().units.size() > limits::unitsInBattle) {
        lack(fill(Tr::tr("A battle can have at most %1 units."), limits::unitsInBattle),
             {unitsTableName, -1, "id"});
        return problems;
    }
    if (board.scenario().briefing.turns == 0)
        lack(Tr::tr("The scenario needs a number of turns."), {"briefing", -1, "turns"});
    if (const qsizetype sides = sidesWithUnits(board).size(); sides != 2)
        lack(fill(Tr::tr("A battle needs two sides with units on the map, and this scenario has %1."), sides),
             {"sides", 0, "name"});
    for (const Problem &problem : Checker(board, Checker::Slow::LeftToCaller).problems()) {
        // A waiver accepts a set-up, but cannot make an unknown thing playable.
        const bool canBeWaived = problem.check == &checks::stacking ||
                                 problem.check == &checks::prohibitedTerrain ||
                                 problem.check == &checks::valueRange || problem.check == &checks::facing;
        if (problem.severity() == Severity::Error && !(problem.waived && canBeWaived))
            problems.append(problem);
    }
    return problems;
}

Battlefield::Battlefield(Board board) : mBoard(std::move(board)), mDirections(mBoard.map().grid.hexsides())
{
    const QStringList sides = sidesWithUnits(mBoard);
    mSides = {sides.value(0), sides.value(1)};
    mFirstSide = qMax(0, sideNamed(mBoard.scenario().briefing.firstPlayer));
    for (int hour = 1; hour <= 12 && rules().facingRule() != FacingRule::None; ++hour) {
        if (rules().allowsFacing(Direction(hour), mBoard.map().grid))
            mFacings.append(hour);
    }
    for (int status = 0; status < rules().statuses().size(); ++status)
        mFlipped |= quint32(rules().statuses().at(status).flipped) << status;
    compileGround();
    compileUnits();
}

void Battlefield::compileGround()
{
    const Map &map = mBoard.map();
    HexRange{{1, 1}, {map.size().columns, map.size().rows}}.forEach([&](Hex hex) {
        Place &place = mPlaces.emplace_back(Place{hex});
        place.centre = map.grid.centre(hex);
        const QPointF offset = place.centre - map.grid.centre({1, 1});
        const QPointF flat = map.grid.tops == Tops::Flat ? offset : offset.transposed();
        const int q = qRound(flat.x() / (1.5 * Grid::radius));
        mAxials.emplace_back(q, qRound(flat.y() - q / 2.0));
        mNext.emplace_back();
        for (int side = 0; side < 6; ++side) {
            mNext.back().at(side) = indexOf(map.grid.neighbour(hex, direction(side)));
            const Terrains met = hexmuster::terrainMet(mBoard, map.grid.neighbour(hex, direction(side)), hex);
            place.meetings.at(side) = int(std::ranges::find(mMeetings, met) - mMeetings.begin());
            if (place.meetings.at(side) == int(mMeetings.size()))
                mMeetings.push_back(met);
            place.zones |= int(hexmuster::passesZone(mBoard, {hex, direction(side)})) << side;
            place.roads |= int(std::ranges::count(mBoard.pathsAt(hex), direction(side), &Feature::direction) > 0)
                           << side;
        }
    });
    for (const VictoryRow &row : mBoard.scenario().victory) {
        for (const Hex hex :
             row.test == VictoryTest::Exits && sideNamed(row.side) != none ? row.hexes : QList<Hex>()) {
            if (indexOf(hex) != none)
                mPlaces[indexOf(hex)].exits |= 1 << sideNamed(row.side);
        }
    }
    constexpr double mostRemembered = 8e6;
    mSightKept = qBound(0, int(std::sqrt(mostRemembered / hexCount() / 2)) - 1, 12);
    mSight = std::vector<std::atomic<quint8>>(mPlaces.size() * (mSightKept + 1) * (2 * mSightKept + 1));
}

size_t Battlefield::compileCosts(const UnitType &type)
{
    std::vector<qint16> &costs = mCosts.emplace_back();
    for (const Place &place : mPlaces) {
        for (const Direction side : mDirections) {
            for (const Roads roads : {Roads::Used, Roads::Ignored})
                costs.push_back(
                    qint16(qMin(9999, stepCost(mBoard, type, {place.hex, side}, roads).value_or(none))));
        }
    }
    if (std::ranges::count(costs, 0) > 0)
        mLeastCost = 0;
    return mCosts.size() - 1;
}

void Battlefield::compileUnits()
{
    QHash<int, size_t> classes;
    for (const Unit &unit : mBoard.scenario().units) {
        const int index = unitCount();
        Profile &profile = mProfiles.emplace_back(
            Profile{&unit, rules().type(unit.type), qMax(0, sideNamed(unit.side)), rules().isLeader(unit)});
        profile.movement = faces(index, rules().movementKey());
        profile.isPlaced = unit.hex.has_value();
        profile.entry = unit.hex ? indexOf(*unit.hex) : 0;
        profile.arrivesOn = rules().extraValue(unit, "arrives_on");
        profile.leaves = rules().extraValue(unit, "leaves");
        profile.released = mBoard.releaseOf(unit);
        if (sideNamed(unit.side) != none)
            mBySide.at(profile.side).push_back(index);
        mIds.insert(folded(unit.id), index);
        const UnitType &payer = rules().paysLike(*profile.type);
        if (!classes.contains(payer.costClass))
            classes.insert(payer.costClass, compileCosts(payer));
        mCostClasses.push_back(classes.value(payer.costClass));
        mEntryCosts.push_back(unit.hex ? entryCost(mBoard, payer, *unit.hex).value_or(1) : none);
    }
}

std::array<int, 2> Battlefield::faces(int unit, const QString &column) const
{
    Unit counter = *profile(unit).unit;
    counter.status.clear();
    const int front = rules().currentValue(counter, column);
    counter.status = rules().statuses().value(1).id;
    return {front, rules().currentValue(counter, column)};
}

bool Battlefield::sees(int from, int to) const
{
    const auto isClear = [&] { return obstacles(mBoard, hexAt(from), hexAt(to)).isEmpty(); };
    const Hex first = hexAt(qMin(from, to));
    const Hex second = hexAt(qMax(from, to));
    const int down = second.row - first.row;
    const int across = second.column - first.column;
    if (down > mSightKept || qAbs(across) > mSightKept)
        return isClear();
    std::atomic<quint8> &known =
        mSight[(size_t(qMin(from, to)) * (mSightKept + 1) + down) * (2 * mSightKept + 1) + mSightKept + across];
    if (known.load(std::memory_order_relaxed) == 0)
        known.store(isClear() ? 1 : 2, std::memory_order_relaxed);
    return known.load(std::memory_order_relaxed) == 1;
}

bool Battlefield::isInWedge(int from, int facing, int degrees, int to) const
{
    return hexmuster::isInWedge(centre(to) - centre(from), Direction(facing), degrees);
}

const Terrains &Battlefield::terrainMet(int from, int target) const
{
    const int side = sideTowards(target, from);
    return terrainThrough(target, side != none ? side : sideNearest(centre(from) - centre(target)));
}
} // namespace hexmuster
