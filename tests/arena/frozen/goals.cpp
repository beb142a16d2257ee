#include "arena/frozen/goals.h"

#include <cmath>

namespace hexmuster::frozen {
namespace {
/// Only the most valuable are played for, which bounds the time and the memory.
constexpr int mostGoals = 64;
/// Of an army: what a player would give to win.
constexpr float priceOfVictory = 0.6F;
constexpr float largestBounty = 6;
} // namespace

ScenarioGoals::ScenarioGoals(const Field &field)
    : mField(field), mRoutes(field), mGoalsByHex(field.hexCount()), mBounties(field.unitCount())
{
    for (const UnitId unit : field.units())
        mArmy += field.profile(unit).entry && !field.profile(unit).isLeader ? 0.5F : 0;

    const VictoryRules &victory = field.victory();
    mPoint = rateOfExchange();
    for (const VictoryRules::Objective &objective : victory.objectives) {
        for (const SideId side : bothSides) {
            if (objective.scoresFor(side))
                addHex(objective.hex, side, mPoint * float(objective.points), false);
        }
    }
    for (const VictoryRules::Condition &condition : victory.conditions) {
        const bool scores = condition.result == VictoryResult::Points;
        const bool endsBattle = !scores && condition.when == VictoryTime::AnyTurn && condition.rows.size() == 1;
        const float prize = priceOfVictory * mArmy / float(condition.rows.size()) /
                            (condition.result == VictoryResult::Draw ? 2.0F : 1.0F);
        for (const int index : condition.rows) {
            if (const VictoryRules::Row &row = victory.rows[index]; row.side)
                readRow(row,
                        scores ? mPoint * float(row.points.value_or(1)) : prize / float(std::max(1, row.needed)),
                        endsBattle);
        }
        orderRows(condition);
    }
    readSpecialRules();
    for (const SideId side : bothSides) {
        if (mGoals.size() == 0)
            mHunts[side] = priceOfVictory * mArmy;
        else if (victory.panicLevels[enemyOf(side)])
            mHunts[side] = std::max(mHunts[side], priceOfVictory * mArmy);
    }
    keepTheMostValuable();
    mWays.resize(std::size_t(mGoals.size()) * field.costClassCount());
}

void ScenarioGoals::orderRows(const VictoryRules::Condition &condition)
{
    const std::vector<VictoryRules::Row> &rows = mField.victory().rows;
    for (Goal &goal : mGoals) {
        if (!anyOf(condition.rows, [&](int index) { return &rows[index] == goal.row; }))
            continue;
        for (const int index : condition.rows) {
            if (rows[index].test == VictoryTest::Scores || rows[index].test == VictoryTest::Eliminates)
                goal.comesAfter.push_back(&rows[index]);
        }
    }
}

/// A place where a rule scores or wins is worth holding, and an army whose losses set one off is worth fighting.
void ScenarioGoals::readSpecialRules()
{
    for (const RuleRow &row : mField.specialRules().rows) {
        float worth = row.has(Word::Win) ? priceOfVictory * mArmy : 0;
        for (const RuleClause &effect : row.effects)
            worth += effect.word == Word::Score ? mPoint * float(effect.number) : 0;
        for (const RuleClause &condition : row.conditions) {
            const RuleTally &tally = mField.specialRules().tallies[condition.tally];
            const bool countsLosses =
                tally.kind == RuleTally::Kind::UnitsLost || tally.kind == RuleTally::Kind::StrengthLost;
            if (worth > 0 && countsLosses && condition.word == Word::AtLeast && tally.side == enemyOf(row.side))
                mHunts[row.side] = priceOfVictory * mArmy;
            const Region &region = mField.region(condition.region);

            if (!row.side || condition.isNegated || region.isHere ||
                (condition.word != Word::In && condition.word != Word::Holds))
                continue;
            for (const HexId hex : region.hexes)
                addHex(hex, row.side, worth / float(region.hexes.size()), false);
        }
    }
}

void ScenarioGoals::keepTheMostValuable()
{
    std::vector<Goal> sorted(mGoals.begin(), mGoals.end());
    std::ranges::stable_sort(sorted, std::greater(), &Goal::stake);
    sorted.resize(std::min<std::size_t>(sorted.size(), mostGoals));

    mGoals = {};
    mGoalsByHex.assign(mField.hexCount(), none);
    for (const Goal &goal : sorted) {
        const GoalId id = mGoals.append(goal);
        if (goal.kind == Goal::Kind::Hold)
            mGoalsByHex[goal.hexes.front()] = id;
    }
}

float ScenarioGoals::rateOfExchange() const
{
    const VictoryRules &victory = mField.victory();
    const auto alwaysDecides = [&](const VictoryRules::Condition &condition) {
        return condition.result != VictoryResult::Points && condition.rows.size() == 1 &&
               victory.rows[condition.rows.front()].test == VictoryTest::Always;
    };
    if (anyOf(victory.conditions, alwaysDecides) &&
        !anyOf(victory.rows, [](const VictoryRules::Row &row) { return testsScore(row.test); }))
        return 0;

    float forArmies = 0;
    float forGround = 0;
    for (const VictoryRules::Row &row : victory.rows) {
        if (!row.scores)
            continue;
        const float points = std::abs(float(row.points.value_or(0))) *
                             float(takesUnits(row.test) ? row.units.size() : row.hexes.size());
        if (row.test == VictoryTest::Eliminates)
            forArmies += points;
        else
            forGround += points;
    }
    for (const VictoryRules::Objective &objective : victory.objectives)
        forGround += std::abs(float(objective.points));
    for (const RuleRow &row : mField.specialRules().rows) {
        for (const RuleClause &effect : row.effects)
            forGround += effect.word == Word::Score ? std::abs(float(effect.number)) : 0;
    }
    // Where losses score, they give the rate of exchange; otherwise all the points are the price of victory.
    return 1 / std::max({forArmies / (2 * mArmy), forGround / (1.5F * priceOfVictory * mArmy), 1e-3F});
}

void ScenarioGoals::readRow(const VictoryRules::Row &row, float worthOfEach, bool endsBattle)
{
    if (row.test == VictoryTest::Holds) {
        for (const HexId hex : row.hexes)
            addHex(hex, row.side, worthOfEach, endsBattle && row.needed == 1);
    } else if (takesHexes(row.test) && !row.hexes.empty() && worthOfEach > 0) {
        const GoalId goal = mGoals.append(
            {row.test == VictoryTest::Exits ? Goal::Kind::Exit : Goal::Kind::Occupy, row.hexes, &row, endsBattle});
        mGoals[goal].worth[row.side] = worthOfEach;
    } else if (row.test == VictoryTest::LosesFewer) {
        std::fill(mHunts.begin(), mHunts.end(), priceOfVictory * mArmy);
    } else if (row.test == VictoryTest::Eliminates && worthOfEach > 0) {
        const float heads = row.scores ? 0.3F * float(row.units.size()) : float(row.needed);
        mHunts[row.side] = std::max(mHunts[row.side], worthOfEach * heads);
        // A price on every head says only that losses matter.
        if (2 * row.units.size() > mField.unitsOf(enemyOf(row.side)).size())
            return;
        for (const UnitId unit : row.units)
            mBounties[unit] = std::min(largestBounty, mBounties[unit] + worthOfEach);
    }
}

void ScenarioGoals::addHex(HexId hex, SideId side, float worth, bool endsBattle)
{
    if (!hex || worth <= 0)
        return;
    if (!mGoalsByHex[hex])
        mGoalsByHex[hex] = mGoals.append({Goal::Kind::Hold, {hex}});
    Goal &goal = mGoals[mGoalsByHex[hex]];
    goal.worth[side] += worth;
    goal.endsBattle = goal.endsBattle || endsBattle;
}

const Distances &ScenarioGoals::toGoal(GoalId goal, UnitId unit) const
{
    Way &way = mWays[std::size_t(goal.index()) * mField.costClassCount() + mField.profile(unit).costClass.index()];
    std::call_once(way.once, [&] { mRoutes.measure(unit, mGoals[goal].hexes, way.distances); });
    return way.distances;
}
} // namespace hexmuster::frozen
