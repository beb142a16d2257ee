#include "engine/players/placement.h"

#include <climits>

namespace hexmuster {
namespace {
/// For each hex beyond the second from its nearest comrade. These costs are not tuned: formations that mingle may
/// win as often, but no designer would believe the battle.
constexpr float strayingCost = 0.06F;
/// Once it is out of touch with them.
constexpr float partingCost = 0.12F;
constexpr int touchWithin = 2;
/// For each unit by which the enemy is the stronger about the hex that it attacks from.
constexpr float outnumberedCost = 0.1F;
constexpr float leaderStraying = 3; ///< Times that of troops.
constexpr int longestStray = 4;
constexpr float leastDefense = 0.05F;
/// Of the hours between two directions.
constexpr std::array cosines{1.0F, 0.866F, 0.5F, 0.0F, -0.5F, -0.866F, -1.0F};
} // namespace

Placement::Placement(Appraisal &appraisal)
    : mJudge(appraisal), mField(appraisal.field), mWeights(appraisal.weights.place),
      mInfluence(appraisal.influence()), mInroads(appraisal.goals.routes()), mShelters(mField.encounters().size())
{
}

Placement::Mover Placement::takeUp(UnitId unit)
{
    mInfluence.leaveOut(state(), unit);
    return glanceAt(unit);
}

Placement::Mover Placement::glanceAt(UnitId unit) const
{
    const SideId side = state().sideOf(unit);
    const Plan &plan = mJudge.plan(side);
    const Gait &gait = mWeights.gaits[int(mJudge.kindOf(unit))];
    return {unit,
            side,
            gait,
            Plan::Course(plan, unit),
            mInfluence.of(side),
            mInfluence.of(enemyOf(side)),
            sideOfEnemy(unit, state().placeOf(unit)),
            plan.driveOf(unit) * gait.haste / mJudge.moveOf(unit),
            plan.careOf(unit) * mJudge.enemyAnswer(),
            mJudge.stakeOf(unit),
            std::max(leastDefense, mJudge.faceOf(unit).defense),
            mJudge.style.combines ? 0 : plan.restraint(),
            mField.specialRules().tracing.empty() ? Lifelines() : RuleWorth(mJudge).lifelinesOf(unit),
            state().isLeader(unit) ? middleOfTroops(unit) : none};
}

void Placement::findInroads(const UnitList &units)
{
    const Routes &routes = mJudge.goals.routes();
    const SideId side = state().sideOf(units.first());
    const auto pointsOf = [&](UnitId enemy) {
        return std::min(mJudge.faceOf(enemy).longReach * routes.partsOfPoint(), Flood::largestAllowance);
    };
    UnitList enemies;
    HexList hexes;
    for (const UnitId unit : units) {
        hexes.append(state().hexOf(unit));
        mInfluence.forUnitsNear(enemyOf(side), state().hexOf(unit), Surroundings::radius, [&](UnitId enemy) {
            if (mField.distance(state().hexOf(unit), state().hexOf(enemy)) <= Surroundings::radius + 2 &&
                mJudge.traits(enemy).closesIn() && mJudge.isFitToAttack(enemy)) {
                enemies.append(enemy);
                hexes.append(state().hexOf(enemy));
            }
        });
    }
    mHasInroads = !enemies.isEmpty();
    if (!mHasInroads)
        return;

    mInroads.cover(hexes);
    for (const UnitId unit : mField.unitsOf(side)) {
        const HexId hex = state().hexOf(unit);
        if (!mInroads.covers(hex) || !state().isOnMap(unit) || state().isLeader(unit))
            continue;
        mInroads.barEntry(hex);
        // One that begins in a zone may leave it.
        if (!mJudge.style.zoneCost && mJudge.isFitToAttack(unit))
            mInroads.chargeAround(hex, {SideSet::all & ~state().sidesWith(enemyOf(side), hex).bits},
                                  {.leaving = Flood::barred});
    }
    // The slower ones have spent the difference already.
    const UnitId fastest = bestOf(enemies, pointsOf);
    for (const UnitId enemy : enemies)
        mInroads.start(state().hexOf(enemy), pointsOf(fastest) - pointsOf(enemy));
    mInroads.spread(fastest, pointsOf(fastest));
}

float Placement::opennessOf(HexId hex) const
{
    int open = 0;
    for (const HexId next : mField.around(hex))
        open += int(mInroads.reaches(next));
    return open == 0 ? 0 : 0.5F + float(open) / 12;
}

Placement::Pulls Placement::pullsAt(UnitId unit, HexId hex) const
{
    Pulls pulls{};
    const Influence::Layers &enemy = mInfluence.of(enemyOf(state().sideOf(unit)));
    const Influence::Cell cell = mInfluence.cellOf(hex);
    if (enemy.presence(cell) > 0) {
        for (int side = 0; side < 6; ++side)
            pulls[side] = enemy.presence(cell + mInfluence.steps()[side]);
        return pulls;
    }
    const Distances &toEnemy = mJudge.planOf(unit).toEnemy(unit);
    for (int side = 0; side < 6; ++side)
        pulls[side] = toEnemy[mField.around(hex)[side]] < toEnemy[hex] ? 1 : 0;
    return pulls;
}

Direction Placement::sideOfEnemy(UnitId unit, HexId hex) const
{
    const Pulls pulls = pullsAt(unit, hex);
    const float first = pulls[0] - pulls[3];
    const float second = pulls[1] - pulls[4];
    const float third = pulls[2] - pulls[5];
    const std::array sums{2 * first + second - third, first + 2 * second + third, second - first + 2 * third};
    int best = 0;
    for (const int axis : {1, 2})
        best = std::abs(sums[axis]) > std::abs(sums[best]) ? axis : best;
    return mField.hexsides()[sums[best] < 0 ? best + 3 : best];
}

const Placement::Shelter &Placement::learnShelter(Encounter met)
{
    Shelter &shelter = mShelters[met];
    const Terrains &terrain = mField.encounters()[met];
    const auto harmAt = [&](float odds, bool isSurrounded) {
        const Expectation expected = mJudge.expectationAt(odds, terrain, isSurrounded);
        return std::max(0.0F, expected.harm - mJudge.weights.worth.enemyCare * expected.cost);
    };
    for (int step = 0; step < Shelter::steps; ++step) {
        const float odds = (float(step) + 0.5F) / Shelter::partsOfOdds;
        // The enemy need not bring all that he has.
        shelter.open[step] = std::max(step > 0 ? shelter.open[step - 1] : 0, harmAt(odds, false));
        shelter.surrounded[step] = std::max(step > 0 ? shelter.surrounded[step - 1] : 0, harmAt(odds, true));
    }
    constexpr float usualOdds = 2;
    shelter.cover = std::clamp(2 * (mJudge.expectationAt(usualOdds, {}, false).gain() -
                                    mJudge.expectationAt(usualOdds, terrain, false).gain()),
                               -1.0F, 1.0F);
    shelter.isKnown = true;
    return shelter;
}

float Placement::extrasAt(const Mover &mover, HexId hex) const
{
    const float prize =
        companyAt(mover, hex).stake > 0 ? 0 : mJudge.prizeAt(mover.side, hex) + mJudge.gateAt(mover.unit, hex);
    float loss = 0;
    for (const Lifeline &line : mover.lifelines)
        loss += state().special().tracesFrom(*line.path, mover.unit, hex) ? 0 : line.worth;
    if (loss <= 0)
        return prize - loss;
    // A unit that withers there keeps neither the prize nor the ground that it has gained.
    const float withering = std::min(1.0F, loss / mJudge.lossIfRemoved(mover.unit));
    const float gained = mover.slope * (mover.course.from(state().placeOf(mover.unit)) - mover.course.from(hex));
    return prize - loss - withering * (prize + std::max(0.0F, gained));
}

Placement::Company Placement::companyAt(const Mover &mover, HexId hex) const
{
    Company company;
    for (UnitId unit = state().position().hexes[hex].top; unit; unit = state().piece(unit).below) {
        if (unit == mover.unit || state().isLeader(unit) || state().sideOf(unit) != mover.side)
            continue;
        company.stake += mJudge.stakeOf(unit);
        company.defense += std::max(leastDefense, mJudge.faceOf(unit).defense);
    }
    return company;
}

template <class Harm>
float Placement::dangerAt(const Mover &mover, const Company &company, float force, Harm harmAt) const
{
    const float together = (mover.stake + company.stake) * harmAt(force / (mover.defense + company.defense));
    return company.stake > 0 ? together - company.stake * harmAt(force / company.defense) : together;
}

float Placement::safetyAt(const Mover &mover, HexId hex)
{
    const Gait &gait = mover.gait;
    const Influence::Cell cell = mInfluence.cellOf(hex);
    const float support = mover.own.presence(cell);
    const Shelter &shelter = shelterAt(hex, mover.threatSide);
    const Company company = state().isOccupied(hex) ? companyAt(mover, hex) : Company();
    float score =
        gait.support * std::min(support, mWeights.mostSupport) - (company.stake > 0 ? gait.stackAgainst : 0);
    if (!mover.enemy.isThreatened(cell) && mover.enemy.contacts(cell) == 0)
        return score + mWeights.farCover * shelter.cover;

    const float threat = mover.enemy.threat(cell);
    const float force = std::min(threat, mWeights.frontage) / (1 + mWeights.dilution * support);
    const float danger =
        dangerAt(mover, company, force, [&](float odds) { return shelter.open[Shelter::stepOf(odds)]; });
    const float share = threat / (threat + mWeights.backing * support + 1);
    float risk = gait.danger * danger + gait.exposure * mover.stake * share * share + gait.inReach -
                 gait.cover * shelter.cover - (company.stake > 0 ? gait.stackFor : 0);
    if (mHasInroads)
        risk += gait.unscreened * mover.stake * opennessOf(hex);
    if (const int contacts = mover.enemy.contacts(cell); contacts > 0)
        risk += gait.contact + mover.restraint + mWeights.crowd * float(contacts - 1);
    return score - mover.caution * risk;
}

/// Troops want a friend on each hand and a way back, and those that fight want a clear way ahead.
float Placement::lineScore(const Mover &mover, HexId hex)
{
    const Influence::Cell cell = mInfluence.cellOf(hex);
    const std::array<HexId, 6> &around = mField.around(hex);
    const HexId own = companyAt(mover, state().hexOf(mover.unit)).stake > 0 ? none : state().hexOf(mover.unit);
    const auto friendsIn = [&](HexId other) {
        return int(other != own) & int(state().hasFriend(mover.side, other));
    };
    const int front = sideOfEnemy(mover.unit, hex).hexsideIndex();
    // Each of these takes a side, counted clockwise from the one that is threatened.
    const auto sideAt = [&](int turns) { return mField.hexsides()[(front + turns) % 6]; };
    const auto hexAt = [&](int turns) { return around[(front + turns) % 6]; };
    const SideSet friends{state().sidesWith(mover.side, hex).bits & ~mField.sidesTowards(hex, own).bits};
    const SideSet closed =
        SideSet{(friends.bits | ~mField.sidesToCross(mover.unit, hex).bits) & SideSet::all}.from(front);
    const auto isClosed = [&](int turns) { return closed.contains(turns); };
    const auto coverOfFlank = [&](int forward, int back) {
        // In numbers, since none of this could be predicted.
        const int neighbours = friendsIn(mField.next(hexAt(forward), sideAt(back))) +
                               friendsIn(mField.next(hexAt(back), sideAt(back))) +
                               friendsIn(mField.next(hexAt(forward), sideAt(forward)));
        const std::array covers{0.0F, std::min(1.0F, mWeights.gap), 1.0F, 1.0F};
        return covers[2 * (int(isClosed(forward)) | int(isClosed(back))) + int(neighbours > 0)] *
               float(state().occupierOf(hexAt(back)) != enemyOf(mover.side));
    };
    const float right = coverOfFlank(1, 2);
    const float left = coverOfFlank(5, 4);
    const bool isThreatened = mover.enemy.isThreatened(cell);
    float score = mover.gait.flank * (left + right);
    if (friends.contains(front))
        score += (isThreatened ? mover.gait.screened : 0) - mover.gait.blocked;
    if (!isThreatened)
        return score;

    float openHexes = 2 - left - right;
    const Shelter *weakest = nullptr;
    constexpr unsigned ahead = 0b100011;
    for (const int turns : SideSet{ahead & ~closed.bits}) {
        ++openHexes;
        if (const Shelter &shelter = shelterAt(hex, sideAt(turns)); !weakest || shelter.cover < weakest->cover)
            weakest = &shelter;
    }
    if (!weakest)
        weakest = &shelterAt(hex, sideAt(2));

    const float threat = mover.enemy.threat(cell);
    const float force =
        std::min(threat, mWeights.perHex * openHexes) / (1 + mWeights.dilution * mover.own.presence(cell));
    float ring = (mWeights.openFlank * (2 - left - right) + mWeights.openFlanks * (1 - left) * (1 - right)) *
                 std::min(1.0F, threat / mWeights.ringForce);
    ring = state().hasEnemy(mover.side, hexAt(3)) ? 1 : std::min(1.0F, ring);
    const float danger = dangerAt(mover, companyAt(mover, hex), force, [&](float odds) {
        const int step = Shelter::stepOf(odds);
        return (1 - ring) * weakest->open[step] + ring * weakest->surrounded[step];
    });
    return score - mover.caution * mover.gait.closeDanger * danger;
}

HexId Placement::nearestComrade(UnitId unit, HexId hex) const
{
    HexId nearest;
    int least = INT_MAX;
    for (const UnitId other : mJudge.goals.bodyOf(unit).units) {
        const int distance =
            other != unit && state().isOnMap(other) ? mField.distance(hex, state().hexOf(other)) : INT_MAX;
        nearest = distance < least ? state().hexOf(other) : nearest;
        least = std::min(least, distance);
    }
    return nearest;
}

HexId Placement::middleOfTroops(UnitId leader) const
{
    if (const HexId comrade = nearestComrade(leader, state().placeOf(leader));
        comrade || mJudge.style.hasLeadersInFront)
        return comrade;
    const UnitList troops = state().unitsThat(
        state().sideOf(leader), [&](UnitId unit) { return state().isOnMap(unit) && !state().isLeader(unit); });
    Point middle;
    for (const UnitId unit : troops) {
        middle.x += mField.middleOf(state().hexOf(unit)).x / troops.size();
        middle.y += mField.middleOf(state().hexOf(unit)).y / troops.size();
    }
    return state().hexOf(bestOf(troops, [&](UnitId unit) {
        const Point off = mField.middleOf(state().hexOf(unit)) - middle;
        return -(off.x * off.x + off.y * off.y);
    }));
}

float Placement::strayingAt(HexId hex, HexId comrade) const
{
    const int distance = comrade ? mField.distance(hex, comrade) : 0;
    return strayingCost * std::clamp(float(distance) - 1.5F, 0.0F, float(longestStray)) +
           (distance > touchWithin ? partingCost : 0);
}

float Placement::exposureAt(const Mover &mover, HexId post) const
{
    const Influence::Cell cell = mInfluence.cellOf(post);
    return outnumberedCost * std::max(0.0F, mover.enemy.presence(cell) - mover.own.presence(cell));
}

UnitList Placement::enemiesNear(const Mover &mover) const
{
    UnitList enemies;
    const UnitTraits &traits = mJudge.traits(mover.unit);
    if (traits.kind == TroopKind::Foot && traits.range == 0)
        return enemies;
    const HexId from = state().placeOf(mover.unit);
    const int move = int(mJudge.moveOf(mover.unit)) / mJudge.goals.routes().stride(mover.unit);
    const int sight = std::min(move, Surroundings::radius) + std::clamp(traits.range, 3, 20);
    mInfluence.forUnitsNear(enemyOf(mover.side), from, sight, [&](UnitId enemy) {
        if (mField.distance(from, state().hexOf(enemy)) <= sight)
            enemies.append(enemy);
    });
    return enemies;
}

float Placement::closerLook(const Mover &mover, HexId hex, const UnitList &enemies)
{
    const UnitId unit = mover.unit;
    float score = lineScore(mover, hex) + mover.gait.prospects * mJudge.prospectsAt(unit, hex, enemies);
    if (mJudge.planOf(unit).task(unit).keepsWithComrades())
        score -= strayingAt(hex, nearestComrade(unit, hex));
    // Those that fight from a distance come no nearer than they need to.
    if (const UnitTraits &traits = mJudge.traits(unit); !traits.closesIn()) {
        int nearest = traits.range;
        for (const UnitId enemy : enemies)
            nearest = std::min(nearest, mField.distance(hex, state().hexOf(enemy)));
        score -= mWeights.tooNear * float(traits.range - nearest) * mover.slope *
                 float(mJudge.goals.routes().stride(unit));
    }
    return score;
}

float Placement::scoreAt(UnitId unit, HexId hex)
{
    const Mover mover = takeUp(unit);
    return progressAt(mover, hex) + safetyAt(mover, hex) + closerLook(mover, hex, enemiesNear(mover));
}

float Placement::leaderScoreAt(const Mover &mover, HexId hex) const
{
    const LeaderWeights &weights = mJudge.weights.leader;
    const Influence::Cell cell = mInfluence.cellOf(hex);
    const UnitId host = state().topCombatUnit(hex);
    const float followers = mover.own.presence(cell);
    const float threat = mover.enemy.threat(cell);
    const float share = threat / (threat + mWeights.backing * followers + 1);
    constexpr int furthestFront = 200;
    const auto toFront = float(std::min(
        mJudge.plan(mover.side).toEnemy(mover.unit)[hex] / mJudge.goals.routes().partsOfPoint(), furthestFront));
    float straying = leaderStraying * strayingAt(hex, mover.troops);
    if (mover.troops && !mJudge.goals.bodyIdOf(mover.unit))
        straying = weights.middle * float(mField.distance(hex, mover.troops));
    float score = weights.followers * std::min(followers, 2 * mWeights.mostSupport) - weights.front * toFront -
                  weights.danger * share * share * mJudge.lossIfRemoved(mover.unit) - straying;
    if (state().firstIn(hex, [&](UnitId other) { return other != mover.unit && state().isLeader(other); }))
        score -= weights.rival;
    if (!mJudge.style.hasLeadersInFront)
        return score;
    if (!host)
        return score - (threat > 0 ? weights.escort : 0);

    score += weights.escort + weights.hostPower * mJudge.power(host);
    if (state().isFlipped(host) && threat > 0)
        score -= weights.shakenHost;
    if (mover.enemy.contacts(cell) > 0)
        score += weights.contact - weights.king * mJudge.goals.bounty(mover.unit);
    return score;
}

float Placement::facingScore(UnitId unit, const Pulls &pulls, Direction facing) const
{
    const HexId hex = state().hexOf(unit);
    const bool isInContact = mInfluence.of(enemyOf(state().sideOf(unit))).contacts(mInfluence.cellOf(hex)) > 0;
    float towards = 0;
    float total = 0;
    float shown = 0;
    int ahead = 0;
    for (int side = 0; side < 6; ++side) {
        towards += pulls[side] * cosines[facing.hoursTo(mField.hexsides()[side])];
        total += pulls[side];
    }
    for (const int across : isInContact ? state().sidesWith(enemyOf(state().sideOf(unit)), hex) : SideSet()) {
        const Direction side = mField.hexsides()[across];
        const int hours = facing.hoursTo(side);
        const float force = mJudge.attackOf(state().topCombatUnit(mField.next(hex, side)));
        if (hours <= 2)
            ++ahead;
        else
            shown += (0.2F + force) * (hours <= 4 ? mWeights.flankShown : mWeights.rearShown);
    }
    if (total == 0)
        return facing == state().facingOf(unit) ? 1 : 0;
    return towards / total - shown - (ahead > 1 ? mWeights.twoAhead : 0);
}
} // namespace hexmuster
