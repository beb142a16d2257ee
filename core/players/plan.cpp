#include "players/plan.h"

namespace hexmuster {

namespace {
constexpr float never = 1000;
/// A large army has more to kill, but that is no reason for each of its units to leave the goals alone.
constexpr float largestHunt = 12;
} // namespace

Plan::Plan(const Aims &aims, const std::vector<Traits> &traits, int side, int moves)
    : mAims(aims), mTraits(traits), mSide(side), mMoves(moves), mTasks(aims.field().unitCount()),
      mToEnemy(aims.field().costClassCount())
{
}

Plan::Course::Course(const Plan &plan, int unit)
    : mRole(plan.task(unit).role), mToEnemy(plan.toEnemy(unit)),
      mToGoal(plan.task(unit).goal == none ? mToEnemy : plan.mAims.toGoal(plan.task(unit).goal, unit))
{
    const auto stride = float(plan.mAims.routes().stride(unit));
    mPost = 5 * stride;
    if (mRole != Task::Role::Guard)
        return;
    float enemyToGoal = noWay;
    for (const int hex : plan.mAims.goals()[plan.task(unit).goal].hexes)
        enemyToGoal = qMin(enemyToGoal, float(mToEnemy[hex]));
    // Far ahead of its goal a guard could be passed.
    mPost = qBound(3 * stride, enemyToGoal - 2 * stride, 3 * stride + enemyToGoal / 3);
    mWidth = enemyToGoal + 4 * stride;
}

int Plan::hexOf(const Position &position, int unit) const
{
    return position.pieces[unit].isOnMap() ? position.pieces[unit].hex : mAims.field().profile(unit).entry;
}

void Plan::measureTimes(const Position &position)
{
    const Battlefield &field = mAims.field();
    const size_t goals = mFronts.size();
    mTimes.assign(goals * field.unitCount(), never);
    mToGoals.resize(goals * field.costClassCount());
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        const Profile &profile = field.profile(unit);
        const Piece &piece = position.pieces[unit];
        if (profile.isLeader || !(piece.isPresent() || (piece.where == Where::Waiting && profile.isPlaced)))
            continue;
        const int arrival = piece.isPresent() ? 0 : profile.unit->turn.value_or(0);
        const auto wait = float(qMax(0, qMax(arrival, profile.released) - position.turn));
        const auto speed = float(qMax(1, profile.movement[0]) * mMoves);
        const int hex = hexOf(position, unit);
        const float furthest = speed * float(field.turns() - position.turn + 2);
        for (size_t goal = 0; goal < goals; ++goal) {
            // A hex costs at least a point, which rules most goals of a large map out at a glance.
            if (const std::vector<int> &hexes = mAims.goals()[goal].hexes;
                hexes.size() == 1 && float(field.distance(hex, hexes.front())) > furthest)
                continue;
            const Distances *&way = mToGoals[field.costClass(unit) * goals + goal];
            if (!way)
                way = &mAims.toGoal(int(goal), unit);
            if (const int distance = (*way)[hex]; distance == 0 || (distance != noWay && profile.movement[0] > 0))
                mTimes[unit * goals + goal] = float(distance) / speed + wait;
        }
    }
}

float Plan::timeToNearest(int unit) const
{
    float soonest = never;
    for (int goal = 0; goal < int(mFronts.size()); ++goal)
        soonest = qMin(soonest, timeTo(goal, unit));
    return soonest;
}

bool Plan::counts(int goal, int unit) const
{
    const VictoryJudge::Test *test = mAims.goals()[goal].test;
    return test ? std::ranges::count(test->units, unit) > 0 : !mAims.field().profile(unit).isLeader;
}

void Plan::findEnemy(const Position &position)
{
    const Battlefield &field = mAims.field();
    std::vector<int> hexes;
    // With nobody on the map, it looks to where they will come from.
    for (const Where where : {Where::Map, Where::Due, Where::Waiting}) {
        const bool isNeeded = hexes.empty() || where == Where::Due;
        for (const int enemy : field.unitsOf(1 - mSide)) {
            if (isNeeded && position.pieces[enemy].where == where && !field.profile(enemy).isLeader &&
                (where == Where::Map || field.profile(enemy).isPlaced))
                hexes.push_back(hexOf(position, enemy));
        }
    }
    std::vector<bool> isMeasured(mToEnemy.size());
    for (const int unit : field.unitsOf(mSide)) {
        if (const int costClass = field.costClass(unit); !isMeasured[costClass]) {
            mAims.routes().measure(unit, hexes, mToEnemy[costClass]);
            isMeasured[costClass] = true;
        }
    }
}

void Plan::readFronts(const Position &position, float turnsLeft)
{
    const std::vector<Goal> &goals = mAims.goals();
    mFronts.assign(goals.size(), {});
    for (size_t goal = 0; goal < goals.size(); ++goal) {
        const auto holder = position.plots[goals[goal].hexes.front()].holder;
        mFronts[goal].isWanted = goals[goal].test
                                     ? goals[goal].test->side == mSide
                                     : holder == 1 - mSide || (holder == none && goals[goal].worth.at(mSide) > 0);
    }
    measureTimes(position);
    for (const int enemy : mAims.field().unitsOf(1 - mSide)) {
        const float soonest = timeToNearest(enemy);
        for (int goal = 0; goal < int(goals.size()); ++goal) {
            const float time = timeTo(goal, enemy);
            if (time > turnsLeft)
                continue;
            Front &front = mFronts[goal];
            front.peril = qMax(front.peril, 1 / qMax(1.0F, time));
            front.enemies += mTraits[enemy].power[0] / ((1 + time) * (1 + time - soonest));
        }
    }
}

void Plan::sendRunners(const Position &position, float turnsLeft, std::vector<int> &free)
{
    const std::vector<Goal> &goals = mAims.goals();
    const size_t mainBody = free.size() * 2 / 3;
    for (int goal = 0; goal < int(goals.size()); ++goal) {
        const Goal &place = goals[goal];
        Front &front = mFronts[goal];
        if (place.test && !front.isWanted)
            continue;
        // A place that the enemy can reach needs a garrison, and one that he has left needs only one taker.
        int wanted =
            front.isWanted ? int(front.enemies < 0.5F) : int(front.peril >= (place.endsBattle ? 0.3F : 0.55F));
        if (place.kind == Goal::Kind::Exit || (place.test && wanted > 0))
            wanted = place.test->row->result == VictoryResult::Points
                         ? int(free.size())
                         : place.test->row->countNeeded() + 1 -
                               (place.kind == Goal::Kind::Exit
                                    ? mAims.procedure()->judge().count(position, *place.test, false)
                                    : 0);
        const auto delay = [&](int unit) {
            const bool isUnfit = !mTraits[unit].closesIn || mAims.field().isFlipped(position.pieces[unit].status);
            return counts(goal, unit) ? timeTo(goal, unit) + (isUnfit ? 0.3F : 0) + 0.1F * mTraits[unit].worth
                                      : never;
        };
        for (; wanted > 0 && !free.empty() && (place.test || free.size() > mainBody); --wanted) {
            const auto nearest = std::ranges::min_element(free, {}, delay);
            if (delay(*nearest) > turnsLeft + 0.5F)
                break;
            mTasks[*nearest] = {Task::Role::Run, goal};
            front.friends += mTraits[*nearest].power[0];
            free.erase(nearest);
        }
    }
}

Task Plan::taskFor(const Position &position, int unit, float turnsLeft, bool isAhead)
{
    const Battlefield &field = mAims.field();
    const float toBattle =
        float(toEnemy(unit)[hexOf(position, unit)]) / float(qMax(1, field.profile(unit).movement[0]) * mMoves);
    Task best{isAhead ? Task::Role::Stand : Task::Role::Seek};
    float bestAppeal = isAhead ? 0 : 0.5F * qMin(mAims.hunt(mSide), largestHunt) / (1 + toBattle);
    for (int goal = 0; goal < int(mFronts.size()); ++goal) {
        const Front &front = mFronts[goal];
        const Goal &place = mAims.goals()[goal];
        const float time = timeTo(goal, unit);
        if (time > turnsLeft + 0.5F || (front.isWanted && place.kind == Goal::Kind::Exit))
            continue;
        // The side that is ahead takes only what is at hand, and the other has little to gain by waiting.
        const float urgency = front.isWanted ? (!isAhead    ? 1
                                                : time <= 1 ? 0.2F
                                                            : 0)
                              : isAhead      ? front.peril
                                             : 0.3F * front.peril * front.peril;
        const float crowding = mTraits[unit].closesIn ? front.friends / (0.5F + 3 * front.enemies) : 0;
        const float stake = place.stake() * (place.test ? float(place.test->row->countNeeded()) : 1);
        if (const float appeal = stake * urgency / (1 + time) / (1 + crowding * crowding); appeal > bestAppeal) {
            bestAppeal = appeal;
            best = {front.isWanted ? Task::Role::Take : Task::Role::Guard, goal};
        }
    }
    if (best.goal != none)
        mFronts[best.goal].friends += mTraits[unit].power[0];
    return best;
}

void Plan::draw(const Position &position, float boldness)
{
    const Battlefield &field = mAims.field();
    const int leader = mAims.procedure()->judge().verdict(position, true).value_or(Verdict()).winner;
    const auto turnsLeft = float(field.turns() - position.turn + 1);
    const float lateness = float(position.turn) / float(field.turns());
    const bool isAhead = leader == mSide;
    // The side that is losing has less and less to keep its army for.
    mCare = (isAhead          ? 1.05F
             : leader == none ? 0.95F - 0.25F * lateness
                              : 0.9F - 0.5F * lateness * lateness) /
            boldness;
    mDrive = (isAhead ? 0.4F : 0.45F + 0.3F * lateness) * boldness;

    findEnemy(position);
    readFronts(position, turnsLeft);
    std::vector<int> free;
    for (const int unit : field.unitsOf(mSide)) {
        mTasks[unit] = {};
        if (position.pieces[unit].isPresent() && !field.profile(unit).isLeader)
            free.push_back(unit);
    }
    sendRunners(position, turnsLeft, free);
    // Those nearest to a goal choose first.
    std::vector<std::pair<float, int>> queue;
    queue.reserve(free.size());
    for (const int unit : free)
        queue.emplace_back(timeToNearest(unit), unit);
    std::ranges::sort(queue);
    for (const auto &[time, unit] : queue)
        mTasks[unit] = taskFor(position, unit, turnsLeft, isAhead);
}

} // namespace hexmuster
