// The task that a unit has under an order or a crude plan. These numbers say what the words mean, and so are not
// tuned.
#include "engine/players/plan.h"

namespace hexmuster {
namespace {
constexpr float firmly = 3;
constexpr float boldly = 0.6F;
constexpr float warily = 2;
constexpr float blindly = 0.01F;
constexpr float headlong = 10;
/// In hexes.
constexpr int hasArrivedWithin = 1;
} // namespace

bool Plan::applies(const Situation &now, int row)
{
    const RuleRow &test = mField.plans()[row].test;
    const RuleReader reader = now.special();
    // A player who takes a battle over has not seen the turns before.
    const auto hasPassed = [&](const RuleClause &condition) {
        return condition.word == Word::Turn && !condition.isNegated && condition.turns.lowest <= now.turn();
    };
    if (!mHasEnded[row] && !test.until.empty())
        mHasEnded[row] = allOf(test.until, hasPassed) || reader.allHold(test, test.until, 0);
    return !mHasEnded[row] && reader.allHold(test, test.conditions, 0);
}

FormationOrder Plan::orderFor(const Situation &now, BodyId body)
{
    if (const auto assigned = mAssigned.find(body); assigned != mAssigned.end())
        return assigned->second;
    const std::vector<int> &plans = mGoals.bodies()[body].plans;
    const auto row = std::ranges::find_if(plans, [&](int each) { return mFollowsDesigner && applies(now, each); });
    return row == plans.end() ? FormationOrder()
                              : FormationOrder{mField.plans()[*row].posture, mGoals.placeOfPlan(*row)};
}

bool Plan::readOrders(const Situation &now)
{
    if (mAssigned.empty() && (!mFollowsDesigner || mField.plans().empty()))
        return false;
    bool anyIsNew = false;
    for (const BodyId id : mOrders.ids()) {
        const Body &body = mGoals.bodies()[id];
        if (body.side != mSide)
            continue;
        const FormationOrder order = orderFor(now, id);
        if (std::exchange(mOrders[id], order) == order)
            continue;
        anyIsNew = true;
        for (const UnitId unit : body.units)
            mStations[unit] = now.placeOf(unit);
    }
    return anyIsNew;
}

void Plan::tryPosture(const Situation &now, BodyId body, Posture posture)
{
    if (mGoals.bodies()[body].side != mSide)
        return;
    for (const UnitId unit : mGoals.bodies()[body].units) {
        Task &task = mTasks[unit] = mDrawnTasks[unit];
        if (!now.isOnMap(unit) || task.role == Task::Role::Run)
            continue;
        if (posture == Posture::Attack) {
            task.care *= boldly;
            task.haste *= firmly / 2;
            task.role = task.role == Task::Role::Take ? task.role : Task::Role::Seek;
        } else if (posture == Posture::Hold) {
            task = {.role = Task::Role::Hold, .station = now.hexOf(unit)};
        } else if (posture == Posture::Screen) {
            task.care *= warily;
        }
    }
}

Task Plan::taskUnder(const Situation &now, UnitId unit, FormationOrder order) const
{
    const GoalId place = order.place;
    const HexId station = place ? none : mStations[unit];
    switch (order.posture) {
    case Posture::Hold:
        return {Task::Role::Hold, place, station, firmly};
    case Posture::Attack: {
        const bool hasArrived = place && mGoals.toGoal(place, unit)[now.placeOf(unit)] <=
                                             hasArrivedWithin * mGoals.routes().stride(unit);
        const bool seeks = !place || (hasArrived && mGoals[place].kind == Goal::Kind::Place);
        if (seeks)
            return {.role = Task::Role::Seek, .haste = firmly / 2, .care = boldly};
        return {.role = Task::Role::Take, .goal = place, .haste = firmly, .care = boldly, .goesStraight = true};
    }
    case Posture::Screen:
        return {.role = place ? Task::Role::Guard : Task::Role::Stand, .goal = place, .care = warily};
    case Posture::Reserve:
        return {.role = Task::Role::Hold,
                .goal = place,
                .station = station,
                .haste = firmly,
                .care = warily,
                .avoidsBattle = true};
    case Posture::Withdraw:
        return {.role = place ? Task::Role::Run : Task::Role::Flee,
                .goal = place,
                .haste = firmly,
                .care = warily,
                .leavesMap = bool(place),
                .avoidsBattle = true};
    case Posture::Free:
        break;
    }
    return {};
}

Task Plan::taskUnder(UnitId unit, CrudePlan crude)
{
    if (crude == CrudePlan::Rush)
        return {.role = Task::Role::Seek, .haste = headlong, .care = blindly};
    if (crude == CrudePlan::Flee)
        return {.role = Task::Role::Flee, .haste = headlong};

    // Each takes the goal that is nearest, and has the fewest on their way to it.
    const auto delay = [&](const Journey &journey) {
        const Front &front = mFronts[journey.goal];
        return front.isWanted && counts(journey.goal, unit) ? journey.time + 0.2F * front.friends : float(noWay);
    };
    const Journey way = bestOf(mJourneys[unit], [&](const Journey &journey) { return -delay(journey); });
    const bool isTime = crude == CrudePlan::Raid || (crude == CrudePlan::Snatch && way.time + 1 >= mTurnsLeft);
    if (!way.goal || delay(way) >= noWay || !isTime ||
        (timeToNearest(unit) == 0 && !mFronts[mJourneys[unit].first().goal].isWanted))
        return {.role = Task::Role::Sit};
    ++mFronts[way.goal].friends;
    Task task = runningTo(way.goal, unit);
    task.haste = headlong;
    task.care = boldly;
    return task;
}
} // namespace hexmuster
