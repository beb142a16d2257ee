#include "engine/players/plan.h"

#include "engine/play/victory.h"

#include <cmath>

namespace hexmuster {
namespace {
constexpr float never = 1000;
// In hexes: far enough for one that flees, and what it costs a runner to be beside its goal and not on it.
constexpr float safeDistance = 25;
constexpr float nearMiss = 3;
constexpr float widestSpread = 0.9F;
} // namespace

Plan::Plan(const ScenarioGoals &goals, const ByUnit<UnitTraits> &traits, const PlanWeights &weights, SideId side,
           int moves)
    : mGoals(goals), mField(goals.field()), mTraits(traits), mWeights(weights), mSide(side), mMoves(moves),
      mOrders(goals.bodies().size()), mStations(mField.unitCount()), mTasks(mField.unitCount()),
      mMovements(mField.unitCount()), mFronts(goals.all().size()), mJourneys(mField.unitCount()),
      mToEnemy(mField.costClassCount()), mClasses(mField.unitCount())
{
    const std::vector<UnitId> &army = mField.unitsOf(side);
    const auto troops = std::ranges::find_if(army, [&](UnitId unit) { return !mField.profile(unit).isLeader; });
    for (const UnitId unit : army)
        mClasses[unit] =
            goals.routes().classOf(mField.profile(unit).isLeader && troops != army.end() ? *troops : unit);
}

void Plan::forget()
{
    mIsDrawn = false;
    mTurnMeasured = 0;
    mHasEnded.assign(mField.plans().size(), false);
    std::fill(mOrders.begin(), mOrders.end(), FormationOrder());
}

Plan::Course::Course(const Plan &plan, UnitId unit)
    : mField(plan.mField), mWeights(plan.mWeights), mRole(plan.task(unit).role), mStation(plan.task(unit).station),
      mToEnemy(plan.toEnemy(unit)),
      mToGoal(plan.task(unit).goal ? plan.mGoals.toGoal(plan.task(unit).goal, unit) : mToEnemy),
      mSpread(plan.task(unit).goesStraight ? 0 : std::min(widestSpread, mWeights.takeSpread))
{
    const auto stride = float(plan.mGoals.routes().stride(unit));
    if (mRole != Task::Role::Guard) {
        const float hexes = mRole == Task::Role::Flee  ? safeDistance
                            : mRole == Task::Role::Run ? nearMiss
                                                       : mWeights.standOff;
        mPost = mStation ? stride : stride * hexes;
        return;
    }
    float enemyToGoal = noWay;
    for (const HexId hex : plan.mGoals[plan.task(unit).goal].hexes)
        enemyToGoal = std::min(enemyToGoal, float(mToEnemy[hex]));
    // Far ahead of its goal a guard could be passed.
    const float radius = mWeights.guardRadius * stride;
    mPost = std::clamp(enemyToGoal - 2 * stride, radius, radius + mWeights.guardDepth * enemyToGoal);
    mWidth = enemyToGoal + mWeights.guardWidth * stride;
}

void Plan::measureTimes(const Situation &now)
{
    for (const UnitId unit : mField.units()) {
        const Profile &profile = mField.profile(unit);
        const Piece &piece = now.piece(unit);
        Journeys &journeys = mJourneys[unit];
        journeys.clear();
        if (profile.isLeader || !(piece.isPresent() || (piece.where == Where::Waiting && profile.entry)))
            continue;
        const int arrival = piece.isPresent() ? 0 : profile.turn.value_or(0);
        const auto wait = float(std::max(0, std::max(arrival, profile.released) - now.turn()));
        for (const auto &[goal, distance] : mGoals.goalsNear(unit, now.placeOf(unit))) {
            if (distance == 0 || mMovements[unit] > 0)
                journeys.append({goal, float(distance) / speedOf(unit) + wait});
        }
    }
}

float Plan::timeTo(GoalId goal, UnitId unit) const
{
    for (const Journey &journey : mJourneys[unit]) {
        if (journey.goal == goal)
            return journey.time;
    }
    return never;
}

float Plan::timeToNearest(UnitId unit) const
{
    return mJourneys[unit].isEmpty() ? never : mJourneys[unit].first().time;
}

/// The pace allows for an enemy in the way, and so does not hold for a goal that he has left alone.
bool Plan::isInReach(GoalId goal, float time) const
{
    const bool isOpen = mFronts[goal].isWanted && mFronts[goal].enemies < mWeights.emptyGoal;
    return time < never && time * (isOpen ? std::min(1.0F, mWeights.pace) : 1) <= mTurnsLeft + mWeights.slack;
}

bool Plan::counts(GoalId goal, UnitId unit) const
{
    const VictoryRules::Row *row = mGoals[goal].row;
    return row ? std::ranges::count(row->units, unit) > 0 : !mField.profile(unit).isLeader;
}

void Plan::findEnemy(const Situation &now)
{
    std::vector<HexId> hexes;
    const auto addThoseThatAre = [&](Where where) {
        for (const UnitId enemy : mField.unitsOf(enemyOf(mSide))) {
            if (now.piece(enemy).where == where && !now.isLeader(enemy) && now.placeOf(enemy))
                hexes.push_back(now.placeOf(enemy));
        }
    };
    addThoseThatAre(Where::Map);
    addThoseThatAre(Where::Due);
    // With nobody on the map, it looks to where they will come from.
    if (hexes.empty())
        addThoseThatAre(Where::Waiting);

    if (hexes == mEnemyHexes)
        return;
    mEnemyHexes = hexes;
    SmallList<CostClass, 8> measured;
    for (const UnitId unit : mField.unitsOf(mSide)) {
        if (const CostClass payer = mClasses[unit];
            payer == mGoals.routes().classOf(unit) && !measured.contains(payer)) {
            mGoals.routes().measure(unit, hexes, mToEnemy[payer]);
            measured.append(payer);
        }
    }
}

void Plan::readFronts(const Situation &now)
{
    for (const GoalId id : mFronts.ids()) {
        const Goal &goal = mGoals[id];
        const SideId holder = now.position().hexes[goal.hexes.front()].holder;
        mFronts[id] = {.isWanted = goal.row ? goal.row->side == mSide
                                            : holder == enemyOf(mSide) || (!holder && goal.worth[mSide] > 0)};
    }
    measureTimes(now);
    for (const UnitId enemy : mField.unitsOf(enemyOf(mSide))) {
        const float soonest = timeToNearest(enemy);
        for (const auto &[goal, time] : mJourneys[enemy]) {
            if (time > mTurnsLeft)
                break;
            Front &front = mFronts[goal];
            front.peril = std::max(front.peril, 1 / std::max(1.0F, time));
            front.enemies +=
                mTraits[enemy].in(now.piece(enemy).status).power() / ((1 + time) * (1 + time - soonest));
        }
    }
}

/// A place that the enemy can reach needs a garrison, and one that he has left needs only one taker.
int Plan::runnersWanted(const Situation &now, GoalId id, int freeUnits) const
{
    const Goal &goal = mGoals[id];
    const Front &front = mFronts[id];
    const bool isEmpty = front.enemies < mWeights.emptyGoal;
    if (goal.kind == Goal::Kind::Place)
        return 0;
    if (!goal.row && front.isWanted)
        return int(isEmpty);
    if (!goal.row)
        return int(goal.endsBattle ? front.peril > 0 : front.peril >= std::min(1.0F, mWeights.garrisonPeril));
    if (!front.isWanted || (goal.kind == Goal::Kind::Occupy && !isEmpty))
        return 0;
    // Troops that leave the map cannot help with the rest of the condition.
    if (goal.kind == Goal::Kind::Exit &&
        !allOf(goal.comesAfter, [&](const VictoryRules::Row *row) { return VictoryJudge(now).holds(*row); }))
        return 0;
    if (goal.row->scores)
        return freeUnits;
    const int gone = goal.kind == Goal::Kind::Exit ? VictoryJudge(now).count(*goal.row) : 0;
    return goal.row->needed + 1 - gone;
}

Task Plan::runningTo(GoalId goal, UnitId unit) const
{
    const float lateness = std::min(1.0F, timeTo(goal, unit) / mTurnsLeft);
    return {.role = Task::Role::Run,
            .goal = goal,
            .haste = mWeights.runnerHaste * (1 + mWeights.hurry * lateness),
            .leavesMap = mGoals[goal].kind == Goal::Kind::Exit};
}

void Plan::sendRunners(const Situation &now, std::vector<UnitId> &free)
{
    const auto mainBody = std::size_t(float(free.size()) * (1 - std::min(1.0F, mWeights.runners)));
    for (const GoalId id : mFronts.ids()) {
        const Goal &goal = mGoals[id];
        // Points for leaving the map can wait, while there is fighting to do.
        const bool canWait = goal.kind == Goal::Kind::Exit && goal.row->scores;
        const auto delay = [&](UnitId unit) {
            const float time = timeTo(id, unit);
            const bool isUnfit = !mTraits[unit].closesIn() || now.isFlipped(unit);
            if (time >= never || !counts(id, unit) ||
                (canWait && !isUnfit && time + mWeights.exitTime < mTurnsLeft))
                return never;
            return time + (isUnfit ? mWeights.unfitRunner : 0) + mWeights.dearRunner * mTraits[unit].worth;
        };
        const std::size_t toKeep = goal.row ? 0 : mainBody;
        for (int wanted = runnersWanted(now, id, int(free.size())); wanted > 0 && free.size() > toKeep; --wanted) {
            const auto nearest = std::ranges::min_element(free, {}, delay);
            if (!isInReach(id, delay(*nearest)))
                break;
            mTasks[*nearest] = runningTo(id, *nearest);
            mFronts[id].friends += mTraits[*nearest].power();
            free.erase(nearest);
        }
    }
}

/// The side that is ahead takes only what is at hand, and the other has little to gain by waiting.
Task Plan::taskFor(const Situation &now, UnitId unit)
{
    const float toBattle = float(toEnemy(unit)[now.placeOf(unit)]) / speedOf(unit);
    const auto urgencyOf = [&](const Front &front, float time) {
        if (!front.isWanted)
            return mIsAhead ? mWeights.guardAhead * front.peril : mWeights.guardBehind * front.peril * front.peril;
        if (!mIsAhead)
            return 1.0F;
        return time <= mWeights.takeAheadTime ? mWeights.takeAhead : 0;
    };
    GoalId &aim = mAims[mGoals.bodyIdOf(unit)];
    Task best{mIsAhead ? Task::Role::Stand : Task::Role::Seek};
    float bestAppeal = (mIsAhead ? mWeights.huntAhead : mWeights.hunt) *
                       std::min(mGoals.hunt(mSide), mWeights.largestHunt) / (1 + toBattle);
    for (const auto &[id, time] : mJourneys[unit]) {
        const Front &front = mFronts[id];
        const Goal &goal = mGoals[id];
        if (!isInReach(id, time) || (front.isWanted && goal.kind == Goal::Kind::Exit))
            continue;
        const float crowding = mTraits[unit].closesIn()
                                   ? front.friends / (mWeights.spareForce + mWeights.neededOdds * front.enemies)
                                   : 0;
        const float stake = goal.stake() * (goal.row ? float(goal.row->needed) : 1);
        const float appeal = stake * urgencyOf(front, time) * (id == aim ? 1 + mWeights.loyalty : 1) /
                             ((1 + time / mWeights.patience) * (1 + crowding * crowding));
        if (appeal > bestAppeal) {
            bestAppeal = appeal;
            best = {.role = front.isWanted ? Task::Role::Take : Task::Role::Guard,
                    .goal = id,
                    .haste = front.isWanted ? 1 + mWeights.hurry * std::min(1.0F, time / mTurnsLeft) : 1};
        }
    }
    mFronts[best.goal].friends += mTraits[unit].power();
    aim = best.goal;
    return best;
}

/// The side that is losing has less and less to keep its army for.
void Plan::setTemper(const Situation &now, float boldness)
{
    const SideId leading = VictoryJudge(now, VictoryJudge::Time::Final).verdict().value_or(Verdict()).winner;
    const float lateness = float(now.turn()) / float(mField.turns());
    BySide<float> power;
    for (const UnitId unit : mField.units()) {
        if (now.piece(unit).isPresent())
            power[now.sideOf(unit)] += mTraits[unit].in(now.piece(unit).status).power();
    }
    const float odds = std::clamp((1 + power[mSide]) / (1 + power[enemyOf(mSide)]), 0.5F, 2.0F);

    mIsAhead = leading == mSide;
    mTurnsLeft = float(mField.turns() - now.turn() + 1);
    if (mIsAhead) {
        mCare = mWeights.careAhead * (1 + mWeights.caution * lateness);
        mDrive = mWeights.driveAhead;
    } else {
        mCare = leading ? mWeights.careBehind / (1 + mWeights.desperation * lateness * lateness)
                        : mWeights.careLevel / (1 + mWeights.impatience * lateness);
        mDrive = (leading ? mWeights.driveBehind : mWeights.driveLevel) * (1 + mWeights.lateDrive * lateness);
        if (leading && mGoals.priceOfLoss(mSide) == 0)
            mDrive *= mWeights.freeDrive;
    }
    mCare /= boldness * std::pow(odds, mWeights.confidence);
    mDrive *= boldness * std::pow(odds, mWeights.strongDrive);
}

void Plan::draw(const Situation &now, float boldness)
{
    mIsDrawn = true;

    setTemper(now, boldness);
    for (const UnitId unit : mField.units()) {
        const int printed = mField.profile(unit).movement.in(faceUp);
        mMovements[unit] = now.may(unit, Deed::Move) ? now.valueOf(unit, CounterValue::Movement, printed) : 0;
    }
    if (std::exchange(mTurnMeasured, now.turn()) != now.turn())
        findEnemy(now);
    readFronts(now);

    std::vector<UnitId> free;
    for (const UnitId unit : mField.unitsOf(mSide)) {
        const FormationOrder order = mOrders[mGoals.bodyIdOf(unit)];
        mTasks[unit] = {};
        if (now.isLeader(unit) || !now.piece(unit).isPresent())
            continue;
        if (mCrude)
            mTasks[unit] = taskUnder(unit, *mCrude);
        else if (order.posture != Posture::Free)
            mTasks[unit] = taskUnder(now, unit, order);
        else
            free.push_back(unit);
    }
    sendRunners(now, free);

    // Those nearest to a goal choose first.
    std::ranges::sort(free, {}, [&](UnitId unit) { return std::pair(timeToNearest(unit), unit); });
    mAims.assign(mGoals.bodies().size(), none);
    for (const UnitId unit : free)
        mTasks[unit] = taskFor(now, unit);
    mDrawnTasks = mTasks;
}
} // namespace hexmuster
