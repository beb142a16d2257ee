#include "players/adviser.h"

#include <cmath>

namespace hexmuster {

namespace {
constexpr float oneUnit = Influence::unitWeight * Influence::peak;
/// So many of a move's best hexes get a closer look, besides those next to the enemy.
constexpr size_t shortlisted = 4;
/// The most that a closer look is likely to add.
constexpr float largestSurprise = 0.5F;
} // namespace

Adviser::Mover Adviser::takeUp(int unit, bool mayAttack)
{
    Mover mover{.unit = unit, .side = sideOf(unit), .mayAttack = mayAttack};
    mInfluence.follow(at(), unit);
    look(mover);
    const Plan &own = plan(mover.side);
    const bool isHurt = mStyle.rallies && isFlipped(unit);
    const bool runs = own.task(unit).role == Task::Role::Run;
    mover.slope = own.drive() *
                  (runs     ? 2.0F
                   : isHurt ? 0.15F
                            : 1) /
                  float(qMax(1, field.profile(unit).movement[0]));
    mover.caution = own.care() * lossIfRemoved(unit) * (isHurt ? 1.8F : traits(unit).closesIn ? 0.7F : 1.3F);
    return mover;
}

void Adviser::look(Mover &mover)
{
    const int from = placeOf(mover.unit);
    const int sight = mInfluence.reachOf(mover.unit, false) + qBound(3, traits(mover.unit).range, 20);
    mEnemiesNear.clear();
    mFriendsToCome.clear();
    mInfluence.forUnitsNear(1 - mover.side, from, sight, [&](int enemy) {
        const int distance = field.distance(from, piece(enemy).hex);
        if (distance > sight || distance == 0)
            return;
        mEnemiesNear.push_back(enemy);
        mover.bearing += (field.centre(piece(enemy).hex) - field.centre(from)) *
                         ((0.3 + power(enemy)) / (distance * distance * distance));
    });
    const Distances &toEnemy = plan(mover.side).toEnemy(mover.unit);
    for (int way = 0; way < 6 && mEnemiesNear.empty(); ++way) {
        if (const int next = field.next(from, way); next != none && toEnemy[next] < toEnemy[from])
            mover.bearing += unitVector(field.direction(way));
    }
    mover.threatWay = field.sideNearest(mover.bearing);
    if (!mStyle.combines || !mover.mayAttack || mEnemiesNear.empty())
        return;
    mInfluence.forUnitsNear(mover.side, from, sight, [&](int other) {
        if ((piece(other).flags & mStyle.moveFlags) == mStyle.unmovedFlags &&
            field.distance(from, piece(other).hex) <= sight)
            mFriendsToCome.push_back(other);
    });
}

float Adviser::exposure(int side, int hex) const
{
    const auto threat = float(mInfluence.reach(1 - side, hex));
    const float share = threat / (threat + 0.5F * float(mInfluence.reach(side, hex)) +
                                  float(mInfluence.close(side, hex)) + oneUnit);
    return share * share;
}

float Adviser::shelter(int hex, int way)
{
    std::optional<float> &known = mShelters[size_t(hex) * 6 + way];
    if (!known)
        known = (coverOf(hex, (way + 5) % 6) + 2 * coverOf(hex, way) + coverOf(hex, (way + 1) % 6)) / 4;
    return *known;
}

float Adviser::leaderScore(const Mover &mover, int hex) const
{
    const int host = topCombatUnit(field, at(), hex);
    const float followers = qMin(4.0F, float(mInfluence.close(mover.side, hex)) / oneUnit);
    const float danger = exposure(mover.side, hex) * lossIfRemoved(mover.unit);
    const float toFront = float(qMin(int(plan(mover.side).toEnemy(mover.unit)[hex]), 200));
    if (!mStyle.hasLeadersInFront)
        return 0.05F * std::sqrt(float(mInfluence.reach(mover.side, hex))) - 0.03F * toFront - 3 * danger;
    if (host == none)
        return 0.05F * followers - 0.02F * toFront - 4 * danger -
               (mInfluence.reach(1 - mover.side, hex) > 0 ? 1.0F : 0);
    // A leader whose death loses the battle keeps out of the front line.
    const float stake = aims.bounty(mover.unit);
    const int other = leaderIn(hex);
    return 0.6F + 0.15F * power(host) + 0.03F * followers - 0.04F * toFront - danger -
           (isFlipped(host) ? 0.6F : 0) - (isBesideEnemy(mover.side, hex) ? 0.2F * stake - 0.1F : 0) -
           (other != none && other != mover.unit ? 0.4F : 0);
}

float Adviser::roughScore(const Mover &mover, const Plan::Course &course, int hex)
{
    const int unit = mover.unit;
    const Plot &plot = at().plots[hex];
    const bool joins =
        plot.occupier == mover.side && (plot.top != unit || piece(unit).below != none) &&
        (topCombatUnit(field, at(), hex) != unit ||
         std::ranges::count_if(Stack(at(), hex), [&](int each) { return !field.profile(each).isLeader; }) > 1);
    float score =
        -mover.slope * course.from(hex) + 0.04F * qMin(2.5F, float(mInfluence.close(mover.side, hex)) / oneUnit);
    if (const int threat = mInfluence.reach(1 - mover.side, hex); threat > 0) {
        score -= mover.caution * exposure(mover.side, hex);
        score += 0.25F * plan(mover.side).care() * shelter(hex, mover.threatWay) *
                 qMin(1.0F, 0.3F + float(threat) / oneUnit);
    } else {
        score += 0.07F * shelter(hex, mover.threatWay);
    }
    if (joins)
        score += mStyle.stacking;
    else if (aims.goalAt(hex) != none)
        score += prizeAt(mover.side, hex);
    // Those that fight from a distance come no nearer than they need to.
    if (!traits(unit).closesIn) {
        int nearest = traits(unit).range;
        for (const int enemy : mEnemiesNear)
            nearest = qMin(nearest, field.distance(hex, piece(enemy).hex));
        score -= float(traits(unit).range - nearest) * mover.slope * float(aims.routes().stride(unit));
    }
    return score;
}

float Adviser::lineScore(const Mover &mover, int hex) const
{
    const auto hasFriend = [&](int turns) {
        const int next = field.next(hex, (mover.threatWay + turns) % 6);
        return next != none && at().plots[next].occupier == mover.side && next != piece(mover.unit).hex;
    };
    // Troops want a friend on each hand and a clear way ahead; guns and the shaken want one in front.
    const bool fights = traits(mover.unit).closesIn && !(mStyle.rallies && isFlipped(mover.unit));
    return 0.04F * float(int(hasFriend(1) || hasFriend(2)) + int(hasFriend(4) || hasFriend(5))) +
           (!hasFriend(0) ? 0
            : fights      ? -0.07F
                          : 0.02F);
}

float Adviser::attackScore(const Mover &mover, int target, int way)
{
    const int defender = topCombatUnit(field, at(), target);
    Blow blow{mover.unit, defender, target, way, field.hoursOff(piece(defender).facing, way)};
    int room = -1;
    for (const int next : field.around(target)) {
        if (next == none || at().plots[next].occupier != mover.side) {
            room += int(next != none && at().plots[next].occupier == none);
            continue;
        }
        forCombatUnits(next, [&](int other) {
            // Of the flags, those that let it act at all must match.
            if (other != mover.unit && (piece(other).flags & mStyle.unmovedFlags) == mStyle.unmovedFlags &&
                canStrike(other, target))
                blow.help += power(other);
        });
    }
    if (!mStyle.combines)
        return ratingOf(exchangeOf(blow), target).score;
    float coming = 0;
    for (const int other : mFriendsToCome) {
        const int distance = field.distance(piece(other).hex, target);
        if (distance > 1 && distance < mInfluence.reachOf(other, isFlipped(other)) && canStrike(other, target))
            coming += power(other);
    }
    // Not all that could come will, and there is only so much room.
    blow.help += qMin(0.5F * coming, 0.7F * float(qBound(0, room, 2)));
    const float own = qMax(0.05F, power(mover.unit));
    return ratingOf(exchangeOf(blow), target).score * qMin(1.0F, 1.4F * own / (own + blow.help));
}

float Adviser::contactScore(const Mover &mover, int hex, std::optional<int> facing)
{
    QVarLengthArray<int, 6> ways;
    for (int way = 0; way < 6; ++way) {
        if (hasEnemy(mover.side, field.next(hex, way)))
            ways.append(way);
    }
    if (ways.isEmpty())
        return 0;
    if (!facing) {
        const auto strain = [&](int hour) {
            return std::accumulate(ways.begin(), ways.end(), 0, [&](int sum, int way) {
                return sum + field.hoursOff(hour, way) * field.hoursOff(hour, way);
            });
        };
        facing = field.facings().isEmpty() ? 12 : std::ranges::min(field.facings(), {}, strain);
    }
    float best = 0;
    float risk = 0;
    for (const int way : ways) {
        const int next = field.next(hex, way);
        const int hours = field.facings().isEmpty() ? 0 : field.hoursOff(*facing, way);
        if (mover.mayAttack && hours <= mStyle.frontHours && canStrike(mover.unit, next))
            best = qMax(best, attackScore(mover, next, Battlefield::opposite(way)));
        Blow answer{topCombatUnit(field, at(), next), mover.unit, hex, way, hours};
        forCombatUnits(next, [&](int enemy) { answer.help += enemy == answer.attacker ? 0 : power(enemy); });
        const Exchange exchange = exchangeOf(answer);
        // An enemy that has others to fight gives this unit only part of its attention.
        const auto rivals = std::ranges::count_if(field.around(next), [&](int other) {
            return other != hex && other != piece(mover.unit).hex && hasEnemy(1 - mover.side, other);
        });
        risk += qMax(0.0F, exchange.harm - exchange.cost) / float(1 + rivals);
    }
    return best - 0.6F * plan(mover.side).care() * risk - 0.04F * float(ways.size() - 1);
}

float Adviser::scoreAt(int unit, int hex, bool mayAttack)
{
    const Mover mover = takeUp(unit, mayAttack);
    return roughScore(mover, Plan::Course(plan(mover.side), unit), hex) + contactScore(mover, hex);
}

void Adviser::rateWays(bool mayAttack, float bonus)
{
    const int unit = decision().unit;
    const Mover mover = takeUp(unit, mayAttack);
    const Plan::Course course(plan(mover.side), unit);
    const Task &task = plan(mover.side).task(unit);
    const bool isLeader = field.profile(unit).isLeader;
    const std::vector<Choice> &choices = decision().choices;
    const auto hexOf = [&](const Choice &choice) {
        return choice.is(verbs::stay) && piece(unit).isOnMap() ? piece(unit).hex : choice.hex;
    };
    // Scores are counted from where it is, which keeps them small however far its goal.
    const float origin = mover.slope * course.from(placeOf(unit));
    mShortlist.clear();
    for (size_t i = 0; i < choices.size(); ++i) {
        const Choice &choice = choices[i];
        const int hex = hexOf(choice);
        float &score = mRatings[i].score;
        if (hex == none || choice.is(verbs::exit)) {
            const bool isSent = hex != none && task.goal != none &&
                                aims.goals()[task.goal].kind == Goal::Kind::Exit && task.role == Task::Role::Run &&
                                aims.toGoal(task.goal, unit)[hex] == 0;
            score = isSent ? -ruledOut : ruledOut;
        } else if (isLeader) {
            score = leaderScore(mover, hex);
        } else {
            score = origin + roughScore(mover, course, hex);
            if (choice.is(verbs::stay))
                score += bonus + 0.02F;
            else if (choice.route != none && decision().legs[choice.route].isHarmed)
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
    const auto rest = mShortlist.begin() + qsizetype(qMin(shortlisted, mShortlist.size()));
    std::ranges::partial_sort(mShortlist, rest, std::greater());
    for (auto entry = mShortlist.begin(); entry != mShortlist.end(); ++entry) {
        const Choice &choice = choices[entry->second];
        const int hex = hexOf(choice);
        float &score = mRatings[entry->second].score;
        score += lineScore(mover, hex);
        if (mInfluence.close(1 - mover.side, hex) > 0)
            score += contactScore(mover, hex);
        if (mayAttack && (entry < rest || choice.is(verbs::stay) || !traits(unit).closesIn))
            score += prospectsAt(unit, hex);
    }
}

void Adviser::rateFacings(bool mayAttack)
{
    Mover mover{.unit = decision().unit, .side = sideOf(decision().unit)};
    mInfluence.follow(at(), mover.unit);
    look(mover);
    mover.mayAttack = mayAttack;
    const int hex = piece(mover.unit).hex;
    const double length = std::hypot(mover.bearing.x(), mover.bearing.y());
    rateEach([&](const Choice &choice) {
        const int facing = choice.number.value_or(12);
        const double towards = length == 0
                                   ? int(facing == piece(mover.unit).facing)
                                   : QPointF::dotProduct(mover.bearing, unitVector(Direction(facing))) / length;
        return 0.2F * float(towards) + (towards > -0.3 ? contactScore(mover, hex, facing) : -1);
    });
}

float Adviser::movesToTask(int unit) const
{
    const float points = Plan::Course(plan(sideOf(unit)), unit).from(placeOf(unit));
    return points >= 0.1F * noWay ? 0 : points / float(qMax(1, field.profile(unit).movement[0]));
}

float Adviser::turnToMove(int unit) const
{
    return field.profile(unit).isLeader
               ? 0.5F
               : (traits(unit).closesIn ? 2.0F : 1.0F) + 4 / (4 + float(plan().toEnemy(unit)[placeOf(unit)]));
}

} // namespace hexmuster
