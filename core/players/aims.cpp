#include "players/aims.h"

namespace hexmuster {

namespace {
/// Only the most valuable are played for, which bounds the time and the memory.
constexpr size_t mostGoals = 64;
/// Of an army: what a player would give to win.
constexpr float priceOfVictory = 0.6F;
constexpr float largestBounty = 6;
} // namespace

Aims::Aims(std::shared_ptr<const Procedure> procedure)
    : mProcedure(std::move(procedure)), mRoutes(field()), mGoalsByHex(field().hexCount(), none),
      mBounties(field().unitCount())
{
    for (int unit = 0; unit < field().unitCount(); ++unit)
        mArmy += field().profile(unit).isPlaced && !field().profile(unit).isLeader ? 0.5F : 0;
    const VictoryJudge &judge = mProcedure->judge();
    const float point = worthOfPoint();
    for (const Objective &objective : field().board().scenario().objectives) {
        for (const int side : {0, 1}) {
            if (objective.side.isEmpty() || field().sideNamed(objective.side) == side)
                addHex(field().indexOf(objective.hex), side, point * float(worthOf(objective)), false);
        }
    }
    for (const Condition &condition : judge.conditions()) {
        const bool scores = condition.result == VictoryResult::Points;
        const float prize = priceOfVictory * mArmy / float(condition.rows.size()) /
                            (condition.result == VictoryResult::Draw ? 2.0F : 1.0F);
        for (const int row : condition.rows) {
            const VictoryJudge::Test &test = judge.tests()[row];
            if (test.side != none)
                readRow(test,
                        scores ? point * float(test.row->points.value_or(1))
                               : prize / float(qMax(1, test.row->countNeeded())),
                        !scores && condition.when == VictoryTime::AnyTurn && condition.rows.size() == 1);
        }
    }
    for (const int side : {0, 1}) {
        const bool mayPanic =
            field().rules().panicLevel(*field().board().side(field().sideName(1 - side))).has_value();
        if (mGoals.empty())
            mHunts.at(side) = priceOfVictory * mArmy;
        else if (mayPanic)
            mHunts.at(side) = qMax(mHunts.at(side), priceOfVictory * mArmy);
    }

    std::ranges::stable_sort(mGoals, std::greater(), &Goal::stake);
    mGoals.resize(qMin(mGoals.size(), mostGoals));
    std::ranges::fill(mGoalsByHex, none);
    for (int goal = 0; goal < int(mGoals.size()); ++goal) {
        if (mGoals[goal].kind == Goal::Kind::Hold)
            mGoalsByHex[mGoals[goal].hexes.front()] = goal;
    }
    mWays.resize(mGoals.size() * field().costClassCount());
}

float Aims::worthOfPoint() const
{
    const VictoryJudge &judge = mProcedure->judge();
    bool isRead = true;
    for (const Condition &condition : judge.conditions()) {
        if (condition.result != VictoryResult::Points && condition.rows.size() == 1 &&
            judge.tests()[condition.rows.first()].row->test == VictoryTest::Always)
            isRead = false;
    }
    float forArmies = 0;
    float forGround = 0;
    for (const VictoryJudge::Test &test : judge.tests()) {
        isRead = isRead || test.row->testsScore();
        if (test.row->result == VictoryResult::Points)
            (test.row->test == VictoryTest::Eliminates ? forArmies : forGround) +=
                qAbs(float(test.row->points.value_or(0))) *
                float(test.row->takesUnits() ? test.units.size() : test.hexes.size());
    }
    for (const Objective &objective : field().board().scenario().objectives)
        forGround += qAbs(float(worthOf(objective)));
    // Where losses score, they give the rate of exchange; otherwise all the points are the price of victory.
    return isRead ? 1 / std::max({forArmies / (2 * mArmy), forGround / (1.5F * priceOfVictory * mArmy), 1e-3F})
                  : 0;
}

void Aims::readRow(const VictoryJudge::Test &test, float worthOfEach, bool endsBattle)
{
    const VictoryTest kind = test.row->test;
    if (kind == VictoryTest::Holds) {
        for (const int hex : test.hexes)
            addHex(hex, test.side, worthOfEach, endsBattle && test.row->countNeeded() == 1);
    } else if (test.row->takesHexes() && !test.hexes.empty() && worthOfEach > 0) {
        mGoals.push_back({kind == VictoryTest::Exits ? Goal::Kind::Exit : Goal::Kind::Occupy,
                          test.hexes,
                          {},
                          &test,
                          endsBattle});
        mGoals.back().worth.at(test.side) = worthOfEach;
    } else if (kind == VictoryTest::LosesFewer) {
        mHunts.fill(priceOfVictory * mArmy);
    } else if (kind == VictoryTest::Eliminates && worthOfEach > 0) {
        const float heads = test.row->result == VictoryResult::Points ? 0.3F * float(test.units.size())
                                                                      : float(test.row->countNeeded());
        mHunts.at(test.side) = qMax(mHunts.at(test.side), worthOfEach * heads);
        // A price on every head says only that losses matter.
        for (const int unit :
             2 * test.units.size() <= field().unitsOf(1 - test.side).size() ? test.units : std::vector<int>())
            mBounties[unit] = qMin(largestBounty, mBounties[unit] + worthOfEach);
    }
}

void Aims::addHex(int hex, int side, float worth, bool endsBattle)
{
    if (hex == none || worth <= 0)
        return;
    if (mGoalsByHex[hex] == none) {
        mGoalsByHex[hex] = int(mGoals.size());
        mGoals.push_back({Goal::Kind::Hold, {hex}});
    }
    Goal &goal = mGoals[mGoalsByHex[hex]];
    goal.worth.at(side) += worth;
    goal.endsBattle = goal.endsBattle || endsBattle;
}

const Distances &Aims::toGoal(int goal, int unit) const
{
    Way &way = mWays[size_t(goal) * field().costClassCount() + field().costClass(unit)];
    std::call_once(way.once, [&] { mRoutes.measure(unit, mGoals[goal].hexes, way.distances); });
    return way.distances;
}

} // namespace hexmuster
