// The choices that all games share: who moves next, where to, and which way it faces.
#include "engine/base/shortlist.h"
#include "engine/players/adviser.h"

namespace hexmuster {
namespace {
/// So many of a move's best hexes get a closer look.
constexpr int shortlisted = 5;
/// The most that a closer look is likely to add.
constexpr float largestSurprise = 0.5F;
constexpr float clearlyBetter = 0.005F;
/// Those that attack move before all others.
constexpr float attackersFirst = 100;
constexpr float goalAtHand = 1.5F; ///< In moves.
constexpr int chargeAtHand = 3;    ///< In hexes.
} // namespace

/// It looks no further than the next hex, which saves most of the time that a unit at rest would take.
bool Adviser::isContent(UnitId unit)
{
    if (!state().isOnMap(unit) || plan().task(unit).role == Task::Role::Sit)
        return state().isOnMap(unit);
    if (state().isLeader(unit) || mAppraisal->plan(decision().side).task(unit).leavesMap)
        return false;
    const HexId here = state().hexOf(unit);
    const Placement::Mover mover = placement.takeUp(unit);
    // Its way may lead through friends.
    if (plan().task(unit).role == Task::Role::Run && mover.course.from(here) > 0)
        return false;
    if (mAppraisal->gateNear(unit) > clearlyBetter)
        return false;
    const Influence::Cell cell = placement.influence().cellOf(here);
    const float bonus = worthOfStaying(unit);
    if (mover.enemy.contacts(cell) > 0 ||
        (bonus == 0 && (mover.enemy.isThreatened(cell) ||
                        (field.hasFacing() && state().facingOf(unit).hoursTo(mover.threatSide) > 2))))
        return false;
    const auto scoreAt = [&](HexId hex) {
        return placement.progressAt(mover, hex) + placement.safetyAt(mover, hex);
    };
    const float staying = scoreAt(here) + clearlyBetter + bonus / 2;
    return !anyOf(field.hexsides(), [&](Direction side) {
        return field.canCross(unit, here, side) && scoreAt(field.next(here, side)) > staying;
    });
}

bool Adviser::isAmongMovers(UnitId unit) const
{
    if (mMoving == Movers::All || assaults.postOf(unit))
        return true;
    if (!state().isOnMap(unit) || state().isLeader(unit))
        return false;
    const Task &task = plan().task(unit);
    const bool hasOpenGoal =
        task.goal && (task.role == Task::Role::Run ||
                      (task.role == Task::Role::Take && !state().isOccupied(goals[task.goal].hexes.front())));
    if (const float moves = hasOpenGoal ? mAppraisal->movesToTask(unit) : 0;
        task.leavesMap || (moves > 0 && moves < goalAtHand))
        return true;
    const HexId hex = state().hexOf(unit);
    const TroopKind kind = mAppraisal->kindOf(unit);
    if (kind == TroopKind::Horse)
        return state().hasEnemyWithin(decision().side, hex, chargeAtHand);
    const Influence::Layers &enemy = placement.influence().of(enemyOf(decision().side));
    const Influence::Cell cell = placement.influence().cellOf(hex);
    return mMoving == Movers::Threatened &&
           (kind == TroopKind::Shaken ? enemy.isThreatened(cell) : enemy.contacts(cell) > 0);
}

void Adviser::planMoves()
{
    const Appraisal &judge = *mAppraisal;
    const SideId side = decision().side;
    placement.survey(side);
    assaults.clear();
    if (judge.style.combines) {
        for (const UnitId unit : judge.unitsActing())
            assaults.addAttacker(unit);
        assaults.plan();
    }

    // Those nearest the enemy go first, so that the others close up on them. Of attackers it is those with the
    // longest way, which are the likeliest to be held up.
    mMovers.clear();
    mHasFoundInroads = false;
    for (const Choice &choice : decision().choices) {
        if (!choice.is(verbs::select) || !isAmongMovers(choice.unit))
            continue;
        const UnitId unit = choice.unit;
        float turn = judge.weights.leader.turn;
        if (const HexId post = assaults.postOf(unit))
            turn = attackersFirst +
                   judge.weights.assault.farFirst * float(field.distance(post, state().hexOf(unit))) +
                   judge.attackOf(unit);
        else if (!state().isLeader(unit))
            turn = judge.weights.place.gaits[int(judge.kindOf(unit))].turn +
                   4 / (4 + float(plan().toEnemy(unit)[state().placeOf(unit)]));
        mMovers.emplace_back(turn, unit);
    }
    std::ranges::sort(mMovers);
}

bool Adviser::rateMovers()
{
    if (!std::exchange(mHasPlannedMoves, true))
        planMoves();
    // Guns and the shaken move late, when it is known what screens them.
    const auto isWeak = [&](UnitId unit) {
        const Influence &influence = placement.influence();
        return state().isOnMap(unit) && !state().isLeader(unit) &&
               mAppraisal->kindOf(unit) >= TroopKind::Shooter &&
               influence.of(enemyOf(decision().side)).isThreatened(influence.cellOf(state().hexOf(unit)));
    };
    while (!mMovers.empty()) {
        const UnitId unit = mMovers.back().second;
        mMovers.pop_back();
        const HexId post = assaults.postOf(unit);
        if (!post && !mHasFoundInroads && mMoving == Movers::All && isWeak(unit)) {
            UnitList weak{unit};
            for (const auto &[turn, other] : mMovers) {
                if (isWeak(other))
                    weak.append(other);
            }
            placement.findInroads(weak);
            mHasFoundInroads = true;
        }
        const bool stays = post ? post == state().hexOf(unit) && !field.hasFacing() : isContent(unit);
        if (!stays && take([&](const Choice &choice) { return choice.unit == unit && choice.is(verbs::select); }))
            return true;
        assaults.settle(unit);
    }
    return false;
}

void Adviser::rateMove()
{
    const UnitId unit = decision().unit;
    if (!mHasPlannedMoves)
        return rateWays(worthOfStaying(unit));
    const auto leadsTo = [&](const Choice &choice, HexId hex) {
        if (choice.is(verbs::stay))
            return hex == state().hexOf(unit);
        return choice.hex == hex && choice.is(verbs::to) && !decision().leg(choice.route).isHarmed;
    };
    const auto goesToPost = [&] {
        const HexId post = assaults.postOf(unit);
        return post && take([&](const Choice &choice) { return leadsTo(choice, post); });
    };
    if (!goesToPost() && assaults.postOf(unit)) {
        assaults.rethink(unit, [&](HexId hex) {
            return anyOf(decision().choices, [&](const Choice &choice) { return leadsTo(choice, hex); });
        });
        goesToPost();
    }
    if (mOptions.empty())
        rateHexes(worthOfStaying(unit));
    assaults.settle(unit);
}

void Adviser::rateWays(float bonus)
{
    const SideId side = state().sideOf(decision().unit);
    // One who chooses the enemy's retreats needs some idea of his plan.
    if (side != decision().side && !mAppraisal->plan(side).isDrawn())
        mAppraisal->plan(side).draw(state(), 1);
    placement.survey(side);
    rateHexes(bonus);
}

bool Adviser::isSentOffBy(UnitId unit, HexId hex) const
{
    const Task &task = mAppraisal->planOf(unit).task(unit);
    return task.leavesMap && goals.toGoal(task.goal, unit)[hex] == 0;
}

void Adviser::rateHexes(float bonus)
{
    const UnitId unit = decision().unit;
    const Appraisal &judge = *mAppraisal;
    const Placement::Mover mover = placement.takeUp(unit);
    const std::vector<Choice> &choices = decision().choices;
    const HexId here = state().isOnMap(unit) ? state().hexOf(unit) : none;
    const auto endOf = [&](const Choice &choice) { return choice.is(verbs::stay) ? here : choice.hex; };
    // Scores are counted from where it is, which keeps them small however far its goal.
    const float origin = mover.slope * mover.course.from(state().placeOf(unit));

    float best = ruledOut;
    Shortlist<Option, shortlisted> likeliest;
    for (int index = 0; index < int(choices.size()); ++index) {
        const Choice &choice = choices[index];
        const HexId hex = endOf(choice);
        if (choice.is(verbs::exit) && isSentOffBy(unit, hex))
            return mOptions.assign(1, {index});
        if (!hex || choice.is(verbs::exit) || (hex != here && assaults.isClaimed(hex)))
            continue;
        if (state().isLeader(unit)) {
            add(index, placement.leaderScoreAt(mover, hex) + whimFor(unit, hex));
            continue;
        }
        float score = origin + placement.progressAt(mover, hex) + placement.safetyAt(mover, hex);
        if (choice.is(verbs::stay))
            score += bonus + judge.weights.place.standingStill;
        else if (choice.route && decision().leg(choice.route).isHarmed)
            score -= judge.weights.place.harmfulWay * judge.lossIfFlipped(unit);
        best = std::max(best, score);
        if (score <= best - largestSurprise && !choice.is(verbs::stay))
            continue;
        // Where attacks are not planned, each hex beside the enemy is looked at for its own.
        if (choice.is(verbs::stay) || (!judge.style.combines && state().isBesideEnemy(mover.side, hex)))
            add(index, score);
        else
            likeliest.consider({index, score});
    }
    // Those that are looked at in any case take their places on the list.
    const auto betterThan = [&](const Option &than) {
        return countOf(mOptions, [&](const Option &option) { return option.score > than.score; });
    };
    for (const Option &option : likeliest) {
        if (betterThan(option) < shortlisted)
            add(option);
    }
    if (mOptions.empty()) {
        take([](const Choice &choice) { return choice.is(verbs::stay); });
        return;
    }
    if (state().isLeader(unit))
        return;

    const UnitList enemies = placement.enemiesNear(mover);
    for (Option &option : mOptions) {
        const HexId hex = endOf(choices[option.choice]);
        option.score += placement.closerLook(mover, hex, enemies) + whimFor(unit, hex);
    }
}

void Adviser::rateFacings(int frontHours, HexId quarry)
{
    const UnitId unit = decision().unit;
    const HexId hex = state().hexOf(unit);
    const Placement::Pulls pulls = placement.pullsAt(unit, hex);
    // A stack turns together.
    const UnitId attacker = state().firstIn(hex, [&](UnitId each) { return assaults.postOf(each) == hex; });
    quarry = attacker ? assaults.assaultOf(attacker)->target : quarry;
    const std::optional<Direction> target =
        quarry ? std::optional(field.hexsideTowards(hex, quarry)) : std::nullopt;
    rateEach([&](const Choice &choice) {
        const Direction facing = choice.facing();
        if (!target)
            return placement.facingScore(unit, pulls, facing);
        // In some games it would have to attack all that it faces.
        const int others = countOf(field.hexsides(), [&](Direction side) {
            const HexId next = field.next(hex, side);
            return facing.hoursTo(side) <= frontHours && state().hasEnemy(decision().side, next) &&
                   next != quarry && !assaults.isTargeted(next);
        });
        return facing.hoursTo(*target) > frontHours ? ruledOut
                                                    : placement.facingScore(unit, pulls, facing) -
                                                          mAppraisal->weights.assault.divided * float(others);
    });
}

void Adviser::rateAdvances()
{
    placement.survey(decision().side);
    rateEach([&](const Choice &choice) {
        return choice.unit ? placement.scoreAt(choice.unit, choice.hex) + mAppraisal->weights.place.advance -
                                 placement.scoreAt(choice.unit, state().hexOf(choice.unit))
                           : 0;
    });
}
} // namespace hexmuster
