#include "engine/players/goals.h"

#include <bit>
#include <cmath>

namespace hexmuster {
namespace {
/// Only the most valuable are played for, which bounds the time and the memory.
constexpr int mostGoals = 64;
/// Of an army: what a player would give to win.
constexpr float priceOfVictory = 0.6F;
constexpr float largestBounty = 6;
constexpr float largestLossPrice = 3;
/// A unit weighs only so many of the nearest.
constexpr int goalsInView = 8;
constexpr std::size_t largestBody = 12;
} // namespace

ScenarioGoals::ScenarioGoals(const Field &field, const std::vector<HexId> &places)
    : mField(field), mRoutes(field), mGoalsByHex(field.hexCount()), mBounties(field.unitCount()),
      mBodyIds(field.unitCount())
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
        if (const std::optional<int> level = victory.panicLevels[side])
            priceLosses(side, priceOfVictory * mArmy / float(std::max(1, *level)));
    }
    keepTheMostValuable();
    readPlans();
    for (const HexId hex : places)
        addPlace({hex});
    findBodies();
    mWays.resize(std::size_t(mGoals.size()) * field.costClassCount());
    if (mPlayedFor > goalsInView / 2)
        mNearestGoals =
            std::vector<std::atomic<std::uint64_t>>(std::size_t(field.costClassCount()) * field.hexCount());
}

void ScenarioGoals::priceLosses(SideId side, float price)
{
    mLossPrices[side] = std::clamp(price, mLossPrices[side], largestLossPrice);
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
            if (worth > 0 && countsLosses && condition.word == Word::AtLeast && tally.side == enemyOf(row.side)) {
                mHunts[row.side] = priceOfVictory * mArmy;
                priceLosses(tally.side, 1);
            }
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

void ScenarioGoals::readPlans()
{
    mPlayedFor = mGoals.size();
    for (const PlanRow &row : mField.plans())
        mPlanPlaces.push_back(addPlace(mField.region(row.where).hexes));
}

GoalId ScenarioGoals::placeOf(const std::vector<HexId> &hexes) const
{
    const auto same = std::ranges::find(mGoals, hexes, &Goal::hexes);
    return same == mGoals.end() ? none : GoalId(same - mGoals.begin());
}

GoalId ScenarioGoals::addPlace(std::vector<HexId> hexes)
{
    std::erase(hexes, HexId());
    if (hexes.empty())
        return none;
    const GoalId known = placeOf(hexes);
    return known ? known : mGoals.append({Goal::Kind::Place, hexes});
}

/// A formation that is too large is halved across its longer side, as often as it takes.
void ScenarioGoals::findBodies()
{
    std::map<std::tuple<SideId, FormationId, std::vector<int>>, std::vector<UnitId>> formations;
    const auto plansOf = [&](UnitId unit) {
        std::vector<int> rows;
        for (int row = 0; row < int(mField.plans().size()); ++row) {
            if (mField.plans()[row].test.groupOf[unit] == 0)
                rows.push_back(row);
        }
        return rows;
    };
    for (const UnitId unit : mField.units()) {
        if (const Profile &profile = mField.profile(unit); profile.side && !profile.isLeader)
            formations[{profile.side, profile.formation, plansOf(unit)}].push_back(unit);
    }
    std::vector<std::vector<UnitId>> parts;
    parts.reserve(formations.size());
    for (const auto &[key, units] : formations)
        parts.push_back(units);
    while (!parts.empty()) {
        std::vector<UnitId> units = std::move(parts.back());
        parts.pop_back();
        if (units.size() <= largestBody) {
            const BodyId body =
                mBodies.append({mField.profile(units.front()).side, units, plansOf(units.front())});
            for (const UnitId unit : units)
                mBodyIds[unit] = body;
            continue;
        }
        const auto startOf = [&](UnitId unit) { return mField.middleOf(mField.profile(unit).entry); };
        const auto extentOf = [&](double Point::*axis) {
            const auto [least, most] =
                std::ranges::minmax(units, {}, [&](UnitId unit) { return startOf(unit).*axis; });
            return startOf(most).*axis - startOf(least).*axis;
        };
        const auto axis = extentOf(&Point::x) > extentOf(&Point::y) ? &Point::x : &Point::y;
        std::ranges::stable_sort(units, {}, [&](UnitId unit) { return startOf(unit).*axis; });
        const auto middle = units.begin() + std::ptrdiff_t(units.size() / 2);
        parts.emplace_back(units.begin(), middle);
        parts.emplace_back(middle, units.end());
    }
    // A leader goes with his formation.
    for (const UnitId unit : mField.units()) {
        const Profile &leader = mField.profile(unit);
        if (!leader.isLeader || !leader.formation)
            continue;
        for (const BodyId body : mBodies.ids()) {
            if (mField.profile(mBodies[body].units.front()).formation == leader.formation)
                mBodyIds[unit] = body;
        }
    }
}

SmallList<ScenarioGoals::Reach, 8> ScenarioGoals::goalsNear(UnitId unit, HexId hex) const
{
    if (mNearestGoals.empty() || !hex)
        return findGoalsNear(unit, hex);
    using GoalNumbers = std::array<std::uint8_t, goalsInView>;
    std::atomic<std::uint64_t> &known =
        mNearestGoals[std::size_t(mRoutes.classOf(unit).index()) * mField.hexCount() + hex.index()];
    auto numbers = std::bit_cast<GoalNumbers>(known.load(std::memory_order_relaxed));
    if (numbers.front() == 0) {
        std::ranges::transform(findGoalsNear(unit, hex), numbers.begin(),
                               [](const Reach &reach) { return std::uint8_t(reach.goal.index() + 1); });
        known.store(std::bit_cast<std::uint64_t>(numbers), std::memory_order_relaxed);
    }
    SmallList<Reach, 8> nearest;
    for (const int number : numbers) {
        if (const GoalId goal(number - 1); goal)
            nearest.append({goal, toGoal(goal, unit)[hex]});
    }
    return nearest;
}

SmallList<ScenarioGoals::Reach, 8> ScenarioGoals::findGoalsNear(UnitId unit, HexId hex) const
{
    SmallList<Reach, 8> nearest;
    for (const GoalId goal : IdRange<GoalId>(mPlayedFor)) {
        // A hex costs at least a point, which rules most goals of a large map out at a glance.
        const std::vector<HexId> &hexes = mGoals[goal].hexes;
        const bool isFull = nearest.size() == goalsInView;
        if (isFull && hexes.size() == 1 && mField.distance(hex, hexes.front()) >= nearest.last().distance)
            continue;
        const int distance = toGoal(goal, unit)[hex];
        if (distance == noWay || (isFull && distance >= nearest.last().distance))
            continue;
        if (isFull)
            nearest.takeLast();
        nearest.append({goal, distance});
        for (int index = nearest.size() - 1; index > 0 && nearest[index - 1].distance > distance; --index)
            std::swap(nearest[index - 1], nearest[index]);
    }
    return nearest;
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
        for (const SideId side : bothSides)
            priceLosses(side, 1);
    } else if (row.test == VictoryTest::Eliminates && worthOfEach > 0) {
        const float heads = row.scores ? 0.3F * float(row.units.size()) : float(row.needed);
        mHunts[row.side] = std::max(mHunts[row.side], worthOfEach * heads);
        // A price on every head says only that losses matter.
        if (2 * row.units.size() > mField.unitsOf(enemyOf(row.side)).size())
            return priceLosses(enemyOf(row.side), worthOfEach);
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
    Way &way = mWays[std::size_t(goal.index()) * mField.costClassCount() + mRoutes.classOf(unit).index()];
    if (!way.isKnown.load(std::memory_order_acquire)) {
        std::call_once(way.once, [&] { mRoutes.measure(unit, mGoals[goal].hexes, way.distances); });
        way.isKnown.store(true, std::memory_order_release);
    }
    return way.distances;
}
} // namespace hexmuster
