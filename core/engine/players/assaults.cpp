#include "engine/players/assaults.h"

namespace hexmuster {
namespace {
constexpr int largestParty = 8;
/// A party that has got worse so many times in a row is not made any larger.
constexpr int patience = 2;
constexpr float hopeless = -100;

/// That side of a hex, and the two beside it.
unsigned fanOf(Direction side)
{
    return SideSet{1U << side.hexsideIndex()}.withNeighbours().bits;
}

bool includes(const Stances &party, UnitId unit)
{
    return anyOf(party, [unit](const Stance &each) { return each.unit == unit; });
}
} // namespace

AssaultPlanner::AssaultPlanner(Appraisal &appraisal, Placement &placement)
    : mJudge(appraisal), mPlacement(placement), mField(appraisal.field), mWeights(appraisal.weights.assault),
      mRoles(mField.unitCount()), mClaims(mField.hexCount()), mFlood(appraisal.goals.routes())
{
}

void AssaultPlanner::clear()
{
    for (const Approach &approach : mApproaches)
        mClaims[approach.post] = mClaims[approach.target] = 0;
    for (const UnitId unit : mCast)
        mRoles[unit] = {};
    mCast.clear();
    mApproaches.clear();
    mTargets.clear();
    mAssaults.clear();
}

/// By the costs of the ground and the enemy's zones, which is all that most moves depend on.
std::span<const HexId> AssaultPlanner::postsOf(UnitId unit, int points)
{
    const Routes &routes = mJudge.goals.routes();
    const Influence &influence = mPlacement.influence();
    const SideId enemySide = enemyOf(state().sideOf(unit));
    const int allowance = std::min(points * routes.partsOfPoint(), Flood::largestAllowance);
    const HexId start = state().hexOf(unit);
    const int range = allowance / routes.cheapestStep(unit) + 1;
    HexList hexes{start};
    UnitList enemies;
    const Surroundings &closing = routes.costsToClose(unit, start);
    const Field::Axial origin = mField.axial(start);
    influence.forUnitsNear(enemySide, start, range, [&](UnitId enemy) {
        const HexId hex = state().hexOf(enemy);
        const int distance = mField.distance(start, hex);
        // Further off, the cost is not known.
        const bool isKnown = distance > 1 && distance <= Surroundings::radius;
        if (distance <= range && (!isKnown || closing.at(mField.axial(hex).q - origin.q,
                                                         mField.axial(hex).r - origin.r) <= allowance)) {
            hexes.append(hex);
            enemies.append(enemy);
        }
    });
    mPosts.clear();
    if (enemies.isEmpty())
        return mPosts;

    const GameStyle &style = mJudge.style;
    const auto isInZone = [&](HexId hex) { return influence.of(enemySide).isInZone(influence.cellOf(hex)); };
    const int entering = style.zoneCost.value_or(0) * routes.partsOfPoint();
    const int leaving = std::max(0, mField.land().chart().rules.leaveZoneCost) * routes.partsOfPoint();
    const int passing = style.zoneCost && style.slipsAlongZones ? leaving : Flood::barred;
    mFlood.cover(hexes);
    for (const UnitId enemy : enemies) {
        mFlood.barEntry(state().hexOf(enemy));
        mFlood.chargeAround(state().hexOf(enemy), influence.zoneOf(enemy), {entering, passing});
    }
    mFlood.start(start, 0);
    for (const int way : SideSet{isInZone(start) ? SideSet::all : 0}) {
        const Direction side = mField.hexsides()[way];
        const HexId next = mField.next(start, side);
        const int spent = leaving + routes.costOfStep(unit, start, side) + (isInZone(next) ? entering : 0);
        if (spent <= allowance && !state().hasFriend(enemySide, next) &&
            (style.slipsAlongZones || !isInZone(next)))
            mFlood.start(next, spent);
    }
    mFlood.spread(unit, allowance);
    for (const UnitId enemy : enemies) {
        for (const int side : mFlood.claimAround(state().hexOf(enemy)))
            mPosts.push_back(mField.around(state().hexOf(enemy))[side]);
    }
    return mPosts;
}

void AssaultPlanner::addAttacker(UnitId unit)
{
    const Plan &plan = mJudge.planOf(unit);
    const std::optional<int> points = state().isOnMap(unit) ? mJudge.pointsToClose(unit) : std::nullopt;
    if (!points)
        return;
    mCast.push_back(unit);
    const HexId from = state().hexOf(unit);
    if (const UnitTraits &traits = mJudge.traits(unit); traits.range > 1) {
        mPlacement.influence().forUnitsNear(enemyOf(state().sideOf(unit)), from, traits.range, [&](UnitId enemy) {
            const HexId target = state().hexOf(enemy);
            if (state().topCombatUnit(target) == enemy && mField.distance(from, target) > 1 &&
                mJudge.bearsOn(unit, target))
                addApproach(unit, from, target, 0);
        });
    }
    if (*points == 0 || !mJudge.traits(unit).closesIn() || !plan.task(unit).maySally())
        return addApproaches(unit, from, 0);

    // The plan's distances may be half a turn old.
    const Routes &routes = mJudge.goals.routes();
    const Influence::Layers &enemy = mPlacement.influence().of(enemyOf(state().sideOf(unit)));
    if (enemy.presence(mPlacement.influence().cellOf(from)) == 0 &&
        plan.toEnemy(unit)[from] > *points * routes.partsOfPoint() + 3 * routes.stride(unit))
        return;
    const Placement::Mover mover = mPlacement.glanceAt(unit);
    const auto meritAt = [&](HexId hex) {
        return mWeights.progress * mPlacement.progressAt(mover, hex) +
               mWeights.safety * mPlacement.safetyAt(mover, hex) -
               (mJudge.style.mustAdvance ? mPlacement.exposureAt(mover, hex) : 0);
    };
    const float here = meritAt(from);
    for (const HexId post : postsOf(unit, *points)) {
        // A runner or a garrison does not go out of its way for a fight.
        if (plan.task(unit).role == Task::Role::Run && mover.course.from(post) > mover.course.from(from))
            continue;

        if (post == from || !state().isOccupied(post) || (mJudge.style.stack > 1 && mJudge.mayJoin(unit, post)))
            addApproaches(unit, post, meritAt(post) - here - mWeights.engaging - plan.restraint());
    }
}

void AssaultPlanner::addAttacker(UnitId unit, HexId target)
{
    mCast.push_back(unit);
    addApproach(unit, state().hexOf(unit), target, 0);
}

void AssaultPlanner::addApproaches(UnitId unit, HexId post, float merit)
{
    for (const int side : state().sidesWith(enemyOf(state().sideOf(unit)), post)) {
        if (const HexId target = mField.around(post)[side]; !state().barToCombat(Deed::Attack, unit, target))
            addApproach(unit, post, target, merit);
    }
}

void AssaultPlanner::addApproach(UnitId unit, HexId post, HexId target, float merit)
{
    Approach approach{target, unit, post, merit, merit + mWeights.power * mJudge.attackOf(unit)};
    approach.isMove = post != state().hexOf(unit);
    if (const std::optional<Direction> side = mField.hexsideBetween(target, post)) {
        approach.bars = std::uint8_t(fanOf(*side));
        approach.appeal -= mWeights.cover * mPlacement.coverOf(target, *side);
        if (mField.hasFacing() && state().aspect(state().topCombatUnit(target), *side) != Aspect::Front)
            approach.appeal += mWeights.flank;
    }
    if (const auto urged = mUrges.find(target); urged != mUrges.end() && urged->second.shuffle != 0) {
        auto stream = std::uint64_t(urged->second.shuffle) << 56 | std::uint64_t(unit.index()) << 32 |
                      std::uint64_t(post.index());
        approach.appeal += mWeights.power * float(drawBelow(stream, 3));
    }
    mApproaches.push_back(approach);
}

void AssaultPlanner::findTargets()
{
    std::ranges::stable_sort(mApproaches, {}, &Approach::target);
    for (int index = 0; index < int(mApproaches.size()); ++index) {
        if (mTargets.empty() || mTargets.back().hex != mApproaches[index].target)
            mTargets.push_back({mApproaches[index].target, index});
        mTargets.back().end = index + 1;
    }
}

AssaultPlanner::Target &AssaultPlanner::targetAt(HexId hex)
{
    return *std::ranges::lower_bound(mTargets, hex, {}, &Target::hex);
}

bool AssaultPlanner::isOpen(const Approach &approach, const Stances &party) const
{
    const Role &role = mRoles[approach.unit];
    if (role.assault >= 0 || role.isSpent || approach.isStruckOut || includes(party, approach.unit))
        return false;
    if (approach.post == state().hexOf(approach.unit))
        return state().isOnMap(approach.unit);
    if (role.hasMoved || !approach.isMove)
        return false;
    const int sent =
        mClaims[approach.post] + countOf(party, [&](const Stance &each) { return each.hex == approach.post; });
    return sent < mJudge.style.stack;
}

/// A bit for each side, as far as the ground and the units in its neighbours tell.
unsigned AssaultPlanner::waysOfRetreat(HexId target) const
{
    const UnitId defender = state().topCombatUnit(target);
    return mField.sidesToCross(defender, target).bits &
           ~state().sidesWith(enemyOf(state().sideOf(defender)), target).bits;
}

/// The other enemies that it would touch, and that nobody else takes on.
HexList AssaultPlanner::bystandersOf(const Approach &approach, const Stances &party) const
{
    const SideId side = state().sideOf(approach.unit);
    const Influence &influence = mPlacement.influence();
    HexList hexes;
    if (!approach.isMove || influence.of(enemyOf(side)).contacts(influence.cellOf(approach.post)) < 2)
        return hexes;
    for (const int across : state().sidesWith(enemyOf(side), approach.post)) {
        const HexId hex = mField.around(approach.post)[across];
        if (hex == approach.target || mClaims[hex] != 0 || anyOf(party, [&](const Stance &each) {
                return each.unit != approach.unit && mField.distance(each.hex, hex) == 1;
            }))
            continue;
        if (!mJudge.style.mustAttack || !state().isBesideEnemy(enemyOf(side), hex))
            hexes.append(hex);
    }
    return hexes;
}

float AssaultPlanner::burdenOf(const Approach &approach, const Stances &party) const
{
    float burden = 0;
    for (const HexId hex : bystandersOf(approach, party))
        burden += mWeights.bystander * mJudge.power(state().topCombatUnit(hex));
    return burden;
}

void AssaultPlanner::build(Target &target, Stances party, float thrift)
{
    const std::span<const Approach> approaches(mApproaches.data() + target.first, mApproaches.data() + target.end);
    target.isStale = false;
    target.best = {target.hex, {}, hopeless};
    target.rank = hopeless;
    const UnitList defenders = state().combatUnitsIn(target.hex);
    if (defenders.isEmpty() || state().sideOf(defenders.first()) == state().sideOf(approaches.front().unit))
        return;
    float defense = 0;
    for (const UnitId unit : defenders)
        defense += mJudge.faceOf(unit).defense;

    const auto urged = mUrges.find(target.hex);
    float extra = urged == mUrges.end() ? 0 : urged->second.bonus;
    const bool isOwed =
        mJudge.style.mustAttack && state().isBesideEnemy(state().sideOf(defenders.first()), target.hex);
    if (isOwed)
        extra += mWeights.relief * defense;

    unsigned ways = waysOfRetreat(target.hex);
    float attack = 0;
    int setbacks = 0;
    HexList hexes{target.hex};
    const auto join = [&](const Approach &approach) {
        if (mJudge.style.mustAttack)
            hexes.append(bystandersOf(approach, party));
        ways &= ~unsigned(approach.bars);
        attack += mJudge.attackOf(approach.unit);
    };
    const auto weigh = [&] {
        if (attack < mWeights.leastOdds * defense && !isOwed)
            return;
        Expectation expected = mJudge.expectationOf(party, {target.hex});
        if (hexes.size() > 1) {
            const Expectation alone = expected;
            const float together = std::min(1.0F, mWeights.together);
            expected.add(alone, -together);
            expected.add(mJudge.expectationOf(party, hexes), together);
        }
        const float score = extra + mJudge.scoreOf(expected, party, target.hex);
        const float rank = score - thrift * float(party.size());
        ++setbacks;
        if (expected.harm > 0 && rank > target.rank) {
            target.best = {target.hex, party, score, expected.gain()};
            target.rank = rank;
            target.wasEverFound = true;
            setbacks = 0;
        }
    };
    for (const Approach &approach : approaches) {
        if (anyOf(party,
                  [&](const Stance &each) { return each.unit == approach.unit && each.hex == approach.post; }))
            join(approach);
    }
    if (!party.isEmpty())
        weigh();

    // Two on opposite sides close the ring, so the first goes where another can stand across from it.

    std::array<UnitId, SideSet::all + 1> barrers;
    SmallList<const Approach *, 32> open;
    for (const Approach &approach : approaches) {
        if (isOpen(approach, party)) {
            open.append(&approach);
            barrers[approach.bars] = approach.unit;
        }
    }
    while (party.size() < largestParty && setbacks < patience) {
        const Approach *next = nullptr;
        float nextAppeal = hopeless;
        float nextBurden = 0;
        for (const Approach *each : open) {
            const Approach &approach = *each;
            const unsigned barred = ways & approach.bars;
            float appeal = approach.appeal + mWeights.closing * float(SideSet{barred}.size());
            if (barred != 0 && barred == ways)
                appeal += mWeights.ring;
            else if (const UnitId across = barrers.at(SideSet::all & ~approach.bars);
                     party.isEmpty() && across && across != approach.unit)
                appeal += mWeights.ring / 2;

            if (mJudge.style.stack > 1 &&
                anyOf(party, [&](const Stance &each) { return each.hex == approach.post; }))
                appeal += mWeights.stack;
            if (appeal <= nextAppeal)
                continue;
            if (const float burden = burdenOf(approach, party); appeal - burden > nextAppeal) {
                next = &approach;
                nextAppeal = appeal - burden;
                nextBurden = burden;
            }
        }
        if (!next)
            break;
        party.append({next->unit, next->post});
        join(*next);
        open.removeIf([&](const Approach *each) {
            return each->unit == next->unit || (each->post == next->post && !isOpen(*each, party));
        });
        extra += (mRoles[next->unit].hasMoved ? 0 : next->merit) - nextBurden;
        weigh();
    }
}

void AssaultPlanner::commit(Target &target)
{
    if (target.assault < 0) {
        target.assault = int(mAssaults.size());
        mAssaults.push_back(target.best);
    }
    mAssaults[target.assault].attackers = target.best.attackers;
    mAssaults[target.assault].gain = target.best.gain;
    mClaims[target.hex] = 1;
    for (const Stance &attacker : target.best.attackers) {
        Role &role = mRoles[attacker.unit];
        if (std::exchange(role.assault, target.assault) < 0)
            ++mClaims[attacker.hex];
        role.post = attacker.hex;
    }
}

void AssaultPlanner::release(Target &target)
{
    Assault &assault = mAssaults[std::exchange(target.assault, -1)];
    for (const Stance &attacker : assault.attackers) {
        mRoles[attacker.unit].assault = -1;
        mRoles[attacker.unit].post = none;
        --mClaims[attacker.hex];
    }
    mClaims[target.hex] = 0;
    assault.attackers.clear();
    target.isStale = true;
}

void AssaultPlanner::plan()
{
    if (mTargets.empty())
        findTargets();
    const std::size_t known = mAssaults.size();
    std::vector<std::pair<float, Target *>> queue;
    const auto enqueue = [&](Target &target) {
        if (target.isStale)
            build(target, {}, mWeights.thrift);
        if (target.best.score < mWeights.threshold)
            return;
        queue.emplace_back(target.rank, &target);
        std::ranges::push_heap(queue);
    };
    for (Target &target : mTargets) {
        if (target.assault < 0)
            enqueue(target);
    }
    // An assault that has lost a unit or a post to a better one is thought out again.
    while (!queue.empty()) {
        std::ranges::pop_heap(queue);
        Target &target = *queue.back().second;
        queue.pop_back();
        Stances party;
        for (const Stance &each : target.best.attackers) {
            target.isStale |= !isOpen({.unit = each.unit, .post = each.hex, .isMove = true}, party);
            party.append(each);
        }
        if (target.isStale)
            enqueue(target);
        else
            commit(target);
    }
    // Those that are left over join wherever they help at all.
    for (std::size_t index = known; index < mAssaults.size(); ++index) {
        Target &target = targetAt(mAssaults[index].target);
        const auto isSpare = [&](const Approach &approach) { return isOpen(approach, {}); };
        if (std::any_of(mApproaches.begin() + target.first, mApproaches.begin() + target.end, isSpare)) {
            build(target, mAssaults[index].attackers, 0);
            if (!target.best.attackers.isEmpty())
                commit(target);
        }
    }
}

void AssaultPlanner::rethink(UnitId unit, const std::function<bool(HexId)> &canReach)
{
    for (Approach &approach : mApproaches)
        approach.isStruckOut |= approach.unit == unit && !canReach(approach.post);
    release(targetAt(assaultOf(unit)->target));
    plan();
}

void AssaultPlanner::settle(UnitId unit)
{
    mCast.push_back(unit);
    mRoles[unit].hasMoved = true;
}

Assault AssaultPlanner::launch(int index)
{
    Target &target = targetAt(mAssaults[index].target);
    if (mAssaults[index].attackers.isEmpty())
        return {};
    release(target);
    build(target, {}, 0);
    if (target.best.score < mWeights.threshold)
        return {};
    for (const Stance &attacker : target.best.attackers)
        mRoles[attacker.unit].isSpent = true;
    return target.best;
}

HexList AssaultPlanner::targets() const
{
    HexList hexes;
    for (const Target &target : mTargets) {
        if (target.wasEverFound)
            hexes.append(target.hex);
    }
    return hexes;
}
} // namespace hexmuster
