#include "arena/frozen/plan.h"

#include "engine/play/victory.h"

namespace hexmuster::frozen {
namespace {
constexpr float never = 1000;
/// A large army has more to kill, but that is no reason for each of its units to leave the goals alone.
constexpr float largestHunt = 12;

/// The side that is ahead takes only what is at hand, and the other has little to gain by waiting.
float urgencyOf(bool isWanted, bool isAhead, float time, float peril)
{
    if (!isWanted)
        return isAhead ? peril : 0.3F * peril * peril;
    if (!isAhead)
        return 1;
    return time <= 1 ? 0.2F : 0;
}
} // namespace

Plan::Plan(const ScenarioGoals &goals, const ByUnit<UnitTraits> &traits, SideId side, int moves)
    : mGoals(goals), mField(goals.field()), mTraits(traits), mSide(side), mMoves(moves),
      mTasks(mField.unitCount()), mMovements(mField.unitCount()),
      mToGoals(mField.costClassCount(), ById<GoalId, const Distances *>(goals.all().size())),
      mToEnemy(mField.costClassCount())
{
}

Plan::Course::Course(const Plan &plan, UnitId unit)
    : mRole(plan.task(unit).role), mToEnemy(plan.toEnemy(unit)),
      mToGoal(plan.task(unit).goal ? plan.mGoals.toGoal(plan.task(unit).goal, unit) : mToEnemy)
{
    const auto stride = float(plan.mGoals.routes().stride(unit));
    mPost = 5 * stride;
    if (mRole != Task::Role::Guard)
        return;
    float enemyToGoal = noWay;
    for (const HexId hex : plan.mGoals[plan.task(unit).goal].hexes)
        enemyToGoal = std::min(enemyToGoal, float(mToEnemy[hex]));
    // Far ahead of its goal a guard could be passed.
    mPost = std::clamp(enemyToGoal - 2 * stride, 3 * stride, 3 * stride + enemyToGoal / 3);
    mWidth = enemyToGoal + 4 * stride;
}

void Plan::measureTimes(const Situation &now)
{
    mTimes.assign(std::size_t(mFronts.size()) * mField.unitCount(), never);
    for (const UnitId unit : mField.units()) {
        const Profile &profile = mField.profile(unit);
        const Piece &piece = now.piece(unit);
        if (profile.isLeader || !(piece.isPresent() || (piece.where == Where::Waiting && profile.entry)))
            continue;
        const int arrival = piece.isPresent() ? 0 : profile.turn.value_or(0);
        const auto wait = float(std::max(0, std::max(arrival, profile.released) - now.turn()));
        const HexId hex = now.placeOf(unit);
        const float furthest = speedOf(unit) * float(mField.turns() - now.turn() + 2);

        for (const GoalId goal : mFronts.ids()) {
            // A hex costs at least a point, which rules most goals of a large map out at a glance.
            if (const std::vector<HexId> &hexes = mGoals[goal].hexes;
                hexes.size() == 1 && float(mField.distance(hex, hexes.front())) > furthest)
                continue;
            const Distances *&way = mToGoals[profile.costClass][goal];
            if (!way)
                way = &mGoals.toGoal(goal, unit);
            if (const int distance = (*way)[hex]; distance == 0 || (distance != noWay && movementOf(unit) > 0))
                mTimes[std::size_t(unit.index()) * mFronts.size() + goal.index()] =
                    float(distance) / speedOf(unit) + wait;
        }
    }
}

float Plan::timeToNearest(UnitId unit) const
{
    float soonest = never;
    for (const GoalId goal : mFronts.ids())
        soonest = std::min(soonest, timeTo(goal, unit));
    return soonest;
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
        if (const CostClass payer = mGoals.routes().classOf(unit); !measured.contains(payer)) {
            mGoals.routes().measure(unit, hexes, mToEnemy[payer]);
            measured.append(payer);
        }
    }
}

void Plan::readFronts(const Situation &now, float turnsLeft)
{
    mFronts.assign(mGoals.all().size(), {});
    for (const GoalId id : mFronts.ids()) {
        const Goal &goal = mGoals[id];
        const SideId holder = now.position().hexes[goal.hexes.front()].holder;
        mFronts[id].isWanted =
            goal.row ? goal.row->side == mSide : holder == enemyOf(mSide) || (!holder && goal.worth[mSide] > 0);
    }
    measureTimes(now);
    for (const UnitId enemy : mField.unitsOf(enemyOf(mSide))) {
        const float soonest = timeToNearest(enemy);
        for (const GoalId goal : mFronts.ids()) {
            const float time = timeTo(goal, enemy);
            if (time > turnsLeft)
                continue;
            Front &front = mFronts[goal];
            front.peril = std::max(front.peril, 1 / std::max(1.0F, time));
            front.enemies += mTraits[enemy].power.front / ((1 + time) * (1 + time - soonest));
        }
    }
}

/// A place that the enemy can reach needs a garrison, and one that he has left needs only one taker.
int Plan::runnersWanted(const Situation &now, GoalId id, int freeUnits) const
{
    const Goal &goal = mGoals[id];
    const Front &front = mFronts[id];
    if (!goal.row)
        return front.isWanted ? int(front.enemies < 0.5F) : int(front.peril >= (goal.endsBattle ? 0.3F : 0.55F));
    if (!front.isWanted || (goal.kind == Goal::Kind::Occupy && front.enemies >= 0.5F))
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

void Plan::sendRunners(const Situation &now, float turnsLeft, std::vector<UnitId> &free)
{
    const std::size_t mainBody = free.size() * 2 / 3;
    for (const GoalId goal : mFronts.ids()) {
        const auto delay = [&](UnitId unit) {
            const bool isUnfit = !mTraits[unit].closesIn || now.isFlipped(unit);
            return counts(goal, unit) ? timeTo(goal, unit) + (isUnfit ? 0.3F : 0) + 0.1F * mTraits[unit].worth
                                      : never;
        };
        const std::size_t toKeep = mGoals[goal].row ? 0 : mainBody;
        for (int wanted = runnersWanted(now, goal, int(free.size())); wanted > 0 && free.size() > toKeep;
             --wanted) {
            const auto nearest = std::ranges::min_element(free, {}, delay);
            if (delay(*nearest) > turnsLeft + 0.5F)
                break;
            mTasks[*nearest] = {Task::Role::Run, goal};
            mFronts[goal].friends += mTraits[*nearest].power.front;
            free.erase(nearest);
        }
    }
}

Task Plan::taskFor(const Situation &now, UnitId unit, float turnsLeft, bool isAhead)
{
    const float toBattle = float(toEnemy(unit)[now.placeOf(unit)]) / speedOf(unit);
    Task best{isAhead ? Task::Role::Stand : Task::Role::Seek};
    float bestAppeal = isAhead ? 0 : 0.5F * std::min(mGoals.hunt(mSide), largestHunt) / (1 + toBattle);
    for (const GoalId id : mFronts.ids()) {
        const Front &front = mFronts[id];
        const Goal &goal = mGoals[id];
        const float time = timeTo(id, unit);
        if (time > turnsLeft + 0.5F || (front.isWanted && goal.kind == Goal::Kind::Exit))
            continue;
        const float crowding = mTraits[unit].closesIn ? front.friends / (0.5F + 3 * front.enemies) : 0;
        const float stake = goal.stake() * (goal.row ? float(goal.row->needed) : 1);
        const float appeal =
            stake * urgencyOf(front.isWanted, isAhead, time, front.peril) / (1 + time) / (1 + crowding * crowding);
        if (appeal > bestAppeal) {
            bestAppeal = appeal;
            best = {front.isWanted ? Task::Role::Take : Task::Role::Guard, id};
        }
    }
    mFronts[best.goal].friends += mTraits[unit].power.front;
    return best;
}

void Plan::draw(const Situation &now, float boldness)
{
    const SideId leading = VictoryJudge(now, VictoryJudge::Time::Final).verdict().value_or(Verdict()).winner;
    const auto turnsLeft = float(mField.turns() - now.turn() + 1);
    const float lateness = float(now.turn()) / float(mField.turns());
    const bool isAhead = leading == mSide;

    // The side that is losing has less and less to keep its army for.
    if (isAhead)
        mCare = 1.05F;
    else if (!leading)
        mCare = 0.95F - 0.25F * lateness;
    else
        mCare = 0.9F - 0.5F * lateness * lateness;
    mCare /= boldness;
    mDrive = (isAhead ? 0.4F : 0.45F + 0.3F * lateness) * boldness;

    for (const UnitId unit : mField.units())
        mMovements[unit] = now.may(unit, Deed::Move) ? now.valueOf(unit, CounterValue::Movement,
                                                                   mField.profile(unit).movement.in(faceUp))
                                                     : 0;
    findEnemy(now);
    readFronts(now, turnsLeft);
    std::vector<UnitId> free;
    for (const UnitId unit : mField.unitsOf(mSide)) {
        mTasks[unit] = {};
        if (now.piece(unit).isPresent() && !now.isLeader(unit))
            free.push_back(unit);
    }
    sendRunners(now, turnsLeft, free);

    // Those nearest to a goal choose first.
    std::vector<std::pair<float, UnitId>> queue;
    queue.reserve(free.size());
    for (const UnitId unit : free)
        queue.emplace_back(timeToNearest(unit), unit);
    std::ranges::sort(queue);
    for (const auto &[time, unit] : queue)
        mTasks[unit] = taskFor(now, unit, turnsLeft, isAhead);
}
} // namespace hexmuster::frozen
