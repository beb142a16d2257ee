// Where a unit should stand, and which way it should face.
#include "arena/frozen/adviser.h"
#include "engine/field/sideset.h"

namespace hexmuster::frozen {
namespace {
constexpr float oneUnit = Influence::unitWeight * Influence::peak;
/// So many of a move's best hexes get a closer look, besides those next to the enemy.
constexpr std::size_t shortlisted = 4;
/// The most that a closer look is likely to add.
constexpr float largestSurprise = 0.5F;
} // namespace

Adviser::Mover Adviser::takeUp(UnitId unit, bool mayAttack)
{
    Mover mover{.unit = unit, .side = state().sideOf(unit), .mayAttack = mayAttack};
    mInfluence.follow(state().position(), unit);
    look(mover);

    const Plan &own = plan(mover.side);
    float haste = 1;
    float wariness = traits(unit).closesIn ? 0.7F : 1.3F;
    if (mStyle.rallies && state().isFlipped(unit)) {
        haste = 0.15F;
        wariness = 1.8F;
    }
    if (own.task(unit).role == Task::Role::Run)
        haste = 2;
    mover.lifelines = lifelinesOf(unit);
    mover.slope = own.drive() * haste / moveOf(unit);
    mover.caution = own.care() * lossIfRemoved(unit) * wariness;
    return mover;
}

void Adviser::look(Mover &mover)
{
    const HexId from = state().placeOf(mover.unit);
    const int sight = mInfluence.reachOf(mover.unit, false) + std::clamp(traits(mover.unit).range, 3, 20);
    mEnemiesNear.clear();
    mFriendsToCome.clear();
    mInfluence.forUnitsNear(enemyOf(mover.side), from, sight, [&](UnitId enemy) {
        const int distance = field.distance(from, state().hexOf(enemy));
        if (distance > sight || distance == 0)
            return;
        mEnemiesNear.push_back(enemy);
        const Point way = field.middleOf(state().hexOf(enemy)) - field.middleOf(from);
        mover.bearing = mover.bearing + way * ((0.3 + power(enemy)) / (distance * distance * distance));
    });
    if (mEnemiesNear.empty()) {
        const Distances &toEnemy = plan(mover.side).toEnemy(mover.unit);
        for (const Direction side : field.hexsides()) {
            if (const HexId next = field.next(from, side); next && toEnemy[next] < toEnemy[from])
                mover.bearing = mover.bearing + stepTowards(side);
        }
    }
    mover.threatSide = field.land().layout().hexsideNearest(mover.bearing);

    if (!mStyle.combines || !mover.mayAttack || mEnemiesNear.empty())
        return;
    mInfluence.forUnitsNear(mover.side, from, sight, [&](UnitId other) {
        if (field.distance(from, state().hexOf(other)) <= sight && hasYetToMove(other))
            mFriendsToCome.push_back(other);
    });
}

float Adviser::exposure(SideId side, HexId hex) const
{
    const auto threat = float(mInfluence.reach(enemyOf(side), hex));
    const float share = threat / (threat + 0.5F * float(mInfluence.reach(side, hex)) +
                                  float(mInfluence.close(side, hex)) + oneUnit);
    return share * share;
}

float Adviser::shelter(HexId hex, Direction side)
{
    std::optional<float> &known = mShelters[hex][side.hexsideIndex()];
    if (!known)
        known = (coverOf(hex, side.turned(-2)) + 2 * coverOf(hex, side) + coverOf(hex, side.turned(2))) / 4;
    return *known;
}

float Adviser::leaderScore(const Mover &mover, HexId hex) const
{
    const UnitId host = state().topCombatUnit(hex);
    const float followers = std::min(4.0F, float(mInfluence.close(mover.side, hex)) / oneUnit);
    const float danger = exposure(mover.side, hex) * lossIfRemoved(mover.unit);
    const auto toFront =
        float(std::min(plan(mover.side).toEnemy(mover.unit)[hex] / goals.routes().partsOfPoint(), 200));
    if (!mStyle.hasLeadersInFront)
        return 0.05F * std::sqrt(float(mInfluence.reach(mover.side, hex))) - 0.03F * toFront - 3 * danger;
    if (!host)
        return 0.05F * followers - 0.02F * toFront - 4 * danger -
               (mInfluence.reach(enemyOf(mover.side), hex) > 0 ? 1.0F : 0);

    float score = 0.6F + 0.15F * power(host) + 0.03F * followers - 0.04F * toFront - danger;
    if (state().isFlipped(host))
        score -= 0.6F;
    // A leader whose death loses the battle keeps out of the front line.
    if (state().isBesideEnemy(mover.side, hex))
        score -= 0.2F * goals.bounty(mover.unit) - 0.1F;
    if (const UnitId other = state().leaderIn(hex); other && other != mover.unit)
        score -= 0.4F;
    return score;
}

float Adviser::roughScore(const Mover &mover, const Plan::Course &course, HexId hex)
{
    const UnitId unit = mover.unit;
    float score = -mover.slope * course.from(hex) +
                  0.04F * std::min(2.5F, float(mInfluence.close(mover.side, hex)) / oneUnit);
    if (const int threat = mInfluence.reach(enemyOf(mover.side), hex); threat > 0) {
        score -= mover.caution * exposure(mover.side, hex);
        score += 0.25F * plan(mover.side).care() * shelter(hex, mover.threatSide) *
                 std::min(1.0F, 0.3F + float(threat) / oneUnit);
    } else {
        score += 0.07F * shelter(hex, mover.threatSide);
    }

    const auto isAnother = [&](UnitId other) { return other != unit && !state().isLeader(other); };
    if (state().hasFriend(mover.side, hex) && state().firstIn(hex, isAnother))
        score += mStyle.stacking;
    else if (goals.goalAt(hex))
        score += prizeAt(mover.side, hex);

    for (const Lifeline &line : mover.lifelines)
        score -= state().special().tracesFrom(*line.path, unit, hex) ? 0 : line.worth;

    // Those that fight from a distance come no nearer than they need to.
    if (!traits(unit).closesIn) {
        int nearest = traits(unit).range;
        for (const UnitId enemy : mEnemiesNear)
            nearest = std::min(nearest, field.distance(hex, state().hexOf(enemy)));
        score -= float(traits(unit).range - nearest) * mover.slope * float(goals.routes().stride(unit));
    }
    return score;
}

/// Troops want a friend on each hand and a clear way ahead; guns and the shaken want one in front.
float Adviser::lineScore(const Mover &mover, HexId hex) const
{
    // A bit for each side, clockwise from the one that is threatened.
    const std::array<HexId, 6> &around = field.around(hex);
    const HexId own = state().hexOf(mover.unit);
    const unsigned sides = sidesWhere([&](int side) { return around[side] != own; }).bits &
                           sidesWhere([&](int side) { return state().hasFriend(mover.side, around[side]); }).bits;
    const unsigned friends = (sides | sides << 6) >> mover.threatSide.hexsideIndex();
    constexpr unsigned ahead = 0b000001;
    constexpr unsigned right = 0b000110;
    constexpr unsigned left = 0b110000;
    const float score = 0.04F * float(int((friends & right) != 0) + int((friends & left) != 0));
    if ((friends & ahead) == 0)
        return score;
    const bool fights = traits(mover.unit).closesIn && !(mStyle.rallies && state().isFlipped(mover.unit));
    return score + (fights ? -0.07F : 0.02F);
}

float Adviser::attackScore(const Mover &mover, const Stance &stance, HexId target)
{
    ImaginedAttack attack{stance, state().stanceOf(state().topCombatUnit(target))};
    int room = -1;
    for (const HexId next : field.around(target)) {
        room += int(next && !state().isOccupied(next));
        if (!state().hasFriend(mover.side, next))
            continue;
        for (const UnitId other : state().combatUnitsIn(next)) {
            if (other == mover.unit || !isActive(other) || !canStrike(other, target))
                continue;
            // Where each enemy has to be attacked, a friend that touches several has no strength to spare for one.
            const int duties = !mStyle.mustAttack ? 1 : countOf(field.around(next), [&](HexId hex) {
                return state().hasEnemy(mover.side, hex);
            });
            attack.help += power(other) / float(std::max(1, duties));
        }
    }
    if (!mStyle.combines)
        return ratingOf(expectationOf(attack), target).score;

    const HexId behind = field.next(target, field.hexsideTowards(target, stance.hex).opposite());
    float coming = 0;
    for (const UnitId other : mFriendsToCome) {
        const int distance = field.distance(state().hexOf(other), target);
        const int reach = mInfluence.reachOf(other, state().isFlipped(other));
        if (distance <= 1 || distance >= reach || !canStrike(other, target))
            continue;
        coming += power(other);
        // The way to the far side leads round the enemy's zone.
        const int toBehind = field.distance(state().hexOf(other), behind);
        attack.mayBeClosed |=
            behind && !state().isOccupied(behind) && toBehind + (toBehind > distance ? 2 : 0) < reach;
    }
    // Not all that could come will, and there is only so much room.
    attack.help += std::min(0.5F * coming, 0.7F * float(std::clamp(room, 0, 2)));
    const float own = std::max(0.05F, power(mover.unit));
    return ratingOf(expectationOf(attack), target).score * std::min(1.0F, 1.4F * own / (own + attack.help));
}

float Adviser::contactScore(const Mover &mover, HexId hex, std::optional<Direction> facing)
{
    SmallList<Direction, 6> contacts;
    for (const Direction side : field.hexsides()) {
        if (state().hasEnemy(mover.side, field.next(hex, side)))
            contacts.append(side);
    }
    if (contacts.isEmpty())
        return 0;

    const auto ease = [&](Direction candidate) {
        int strain = 0;
        for (const Direction side : contacts)
            strain += candidate.hoursTo(side) * candidate.hoursTo(side);
        return -strain;
    };
    const Stance stance{mover.unit, hex, facing ? *facing : bestOf(field.facings(), ease)};

    std::optional<float> best;
    float burden = 0;
    float risk = 0;
    for (const Direction side : contacts) {
        const HexId next = field.next(hex, side);
        const bool isAhead = !field.hasFacing() || stance.facing.hoursTo(side) <= mStyle.frontHours;
        // An enemy that has others to fight gives this unit only part of its attention.
        const int rivals = countOf(field.around(next), [&](HexId other) {
            return other != hex && other != state().hexOf(mover.unit) && state().hasFriend(mover.side, other);
        });
        if (mover.mayAttack && isAhead && canStrike(mover.unit, next) &&
            !state().barToCombat(Deed::Attack, mover.unit, next)) {
            const float score = attackScore(mover, stance, next);
            // Each further enemy that nobody else touches draws off an attacker.
            if (best && rivals == 0)
                burden += 0.15F - std::min({0.0F, score, *best});
            best = std::max(best.value_or(score), score);
        }

        const UnitList enemies = state().combatUnitsIn(next);
        ImaginedAttack answer{state().stanceOf(enemies.first()), stance};
        for (int index = 1; index < enemies.size(); ++index)
            answer.help += power(enemies[index]);
        const Expectation expected = expectationOf(answer);
        risk += std::max(0.0F, expected.harm - expected.cost) / float(1 + rivals);
    }
    const float gain = mStyle.mustAttack ? best.value_or(0) - burden : std::max(0.0F, best.value_or(0));
    return gain - 0.6F * plan(mover.side).care() * risk - 0.04F * float(contacts.size() - 1);
}

float Adviser::scoreAt(UnitId unit, HexId hex, bool mayAttack)
{
    const Mover mover = takeUp(unit, mayAttack);
    return roughScore(mover, Plan::Course(plan(mover.side), unit), hex) + contactScore(mover, hex);
}

bool Adviser::isSentOffBy(UnitId unit, HexId hex) const
{
    const Task &task = plan(state().sideOf(unit)).task(unit);
    return task.role == Task::Role::Run && goals[task.goal].kind == Goal::Kind::Exit &&
           goals.toGoal(task.goal, unit)[hex] == 0;
}

void Adviser::rateWays(bool mayAttack, float bonus)
{
    const UnitId unit = decision().unit;
    const Mover mover = takeUp(unit, mayAttack);
    const Plan::Course course(plan(mover.side), unit);
    const std::vector<Choice> &choices = decision().choices;
    const auto endOf = [&](const Choice &choice) {
        return choice.is(verbs::stay) && state().isOnMap(unit) ? state().hexOf(unit) : choice.hex;
    };
    // Scores are counted from where it is, which keeps them small however far its goal.
    const float origin = mover.slope * course.from(state().placeOf(unit));

    mShortlist.clear();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Choice &choice = choices[i];
        const HexId hex = endOf(choice);
        float &score = mRatings[i].score;
        if (!hex) {
            score = ruledOut;
        } else if (choice.is(verbs::exit)) {
            score = isSentOffBy(unit, hex) ? -ruledOut : ruledOut;
        } else if (state().isLeader(unit)) {
            score = leaderScore(mover, hex);
        } else {
            score = origin + roughScore(mover, course, hex);
            if (choice.is(verbs::stay))
                score += bonus + 0.02F;
            else if (choice.route && decision().leg(choice.route).isHarmed)
                score -= 1.5F * lossIfFlipped(unit);
            mShortlist.emplace_back(score, int(i));
        }
    }
    if (mShortlist.empty() || mEnemiesNear.empty())
        return;

    const float floor = std::ranges::max(mShortlist).first - largestSurprise;
    std::erase_if(mShortlist, [&](const auto &entry) {
        return entry.first < floor && !choices[entry.second].is(verbs::stay);
    });
    const auto rest = mShortlist.begin() + std::ptrdiff_t(std::min(shortlisted, mShortlist.size()));
    std::ranges::partial_sort(mShortlist, rest, std::greater());
    for (auto entry = mShortlist.begin(); entry != mShortlist.end(); ++entry) {
        const Choice &choice = choices[entry->second];
        const HexId hex = endOf(choice);
        float &score = mRatings[entry->second].score;
        score += lineScore(mover, hex);
        if (mInfluence.close(enemyOf(mover.side), hex) > 0)
            score += contactScore(mover, hex);
        if (mayAttack && (entry < rest || choice.is(verbs::stay) || !traits(unit).closesIn))
            score += prospectsAt(unit, hex);
    }
}

void Adviser::rateFacings(bool mayAttack)
{
    Mover mover{.unit = decision().unit, .side = state().sideOf(decision().unit)};
    mInfluence.follow(state().position(), mover.unit);
    look(mover);
    mover.mayAttack = mayAttack;

    const double length = mover.bearing.length();
    rateEach([&](const Choice &choice) {
        const Direction facing = choice.facing();
        const double towards = length == 0 ? int(facing == state().facingOf(mover.unit))
                                           : mover.bearing.dot(stepTowards(facing)) / length;
        return 0.2F * float(towards) +
               (towards > -0.3 ? contactScore(mover, state().hexOf(mover.unit), facing) : -1);
    });
}

void Adviser::rateAdvances()
{
    rateEach([&](const Choice &choice) {
        return choice.unit ? scoreAt(choice.unit, choice.hex, false) -
                                 scoreAt(choice.unit, state().hexOf(choice.unit), false)
                           : 0;
    });
}

float Adviser::movesToTask(UnitId unit) const
{
    const float points = Plan::Course(plan(state().sideOf(unit)), unit).from(state().placeOf(unit));
    return points >= 0.1F * noWay ? 0 : points / moveOf(unit);
}

float Adviser::turnToMove(UnitId unit) const
{
    if (state().isLeader(unit))
        return 0.5F;
    return (traits(unit).closesIn ? 2.0F : 1.0F) + 4 / (4 + float(plan().toEnemy(unit)[state().placeOf(unit)]));
}
} // namespace hexmuster::frozen
