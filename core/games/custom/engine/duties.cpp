#include "games/custom/engine/duties.h"

#include <bit>

namespace hexmuster::custom {
class AttackDuties::Cover {
public:
    /// Of what is left after that attack.
    Cover(const AttackDuties &duties, const AttackGroup &attack)
        : mDuties(duties), mTakers(duties.mTargets.size()), mPledges(duties.mAttackers.size())
    {
        for (const UnitId unit : attack.attackers)
            mPledges[duties.mAttackersByUnit[unit]].isSpent = true;
        const HexList provoked = duties.provokedBy(attack.attackers);
        for (const TargetId id : duties.mTargets.ids()) {
            const Target &target = duties.mTargets[id];
            if (!target.isDue && !provoked.contains(target.hex))
                continue;
            ++mSearch;
            const bool isMet = attack.hexes.contains(target.hex) || share(id) || match(id);
            // A duty that the attack itself brings on has to be met on top of the others.
            mCount += int(isMet) - int(!target.isDue);
        }
    }

    int count() const { return mCount; }
    AttackerId takerOf(TargetId target) const { return mTakers[target]; }

private:
    struct Pledge {
        bool isSpent = false;
        TargetId target;
        int lastSearch = 0;
    };

    /// Finds a neighbour that can take the hex on besides any others.
    bool share(TargetId id)
    {
        for (const AttackerId attacker : mDuties.mTargets[id].attackers) {
            if (mDuties.mSharesAttackers && !mPledges[attacker].isSpent &&
                mDuties.mAttackers[attacker].adjacent.contains(id)) {
                mTakers[id] = attacker;
                return true;
            }
        }
        return false;
    }

    /// Finds a unit for this hex alone, if need be by finding another for the hex that it had.
    bool match(TargetId id)
    {
        const Target &target = mDuties.mTargets[id];
        for (const AttackerId each : target.attackers) {
            const Attacker &attacker = mDuties.mAttackers[each];
            Pledge &pledge = mPledges[each];
            if (pledge.isSpent || (mDuties.mSharesAttackers && !attacker.adjacent.isEmpty()) ||
                std::exchange(pledge.lastSearch, mSearch) == mSearch ||
                (!attacker.adjacent.contains(id) && mDuties.mState.isTooWeak({{attacker.unit}, {target.hex}})))
                continue;
            if (!pledge.target || match(pledge.target)) {
                pledge.target = id;
                mTakers[id] = each;
                return true;
            }
        }
        return false;
    }

    const AttackDuties &mDuties;
    ById<TargetId, AttackerId> mTakers;
    ById<AttackerId, Pledge> mPledges;
    int mSearch = 0;
    int mCount = 0;
};

AttackDuties::AttackDuties(const OwnState &state, SideId side, const AttackGroup &inHand)
    : mState(state), mSharesAttackers(state.charts().attacksSeveralHexes && !state.isOverrunStep()),
      mHasDuties(state.charts().mustAttack != MustAttack::No && !state.isOverrunStep()),
      mAttackersByUnit(state.field().unitCount()), mTargetsByTop(state.field().unitCount())
{
    UnitList atHand;
    if (const HexId focus = mHasDuties ? none : inHand.hexes.first()) {
        // A neighbour of a further hex is two hexes from that.
        const int further = mSharesAttackers ? 2 : 0;
        atHand = state.enemiesWithin(enemyOf(side), focus, further + state.longestRange());
        atHand.removeIf([&](UnitId unit) {
            return state.field().distance(state.hexOf(unit), focus) > further + std::max(1, state.rangeOf(unit));
        });
        for (const UnitId unit : inHand.attackers)
            atHand.appendIfNew(unit);
        std::sort(atHand.begin(), atHand.end());
    }
    for (const UnitId unit : atHand.isEmpty() ? std::span<const UnitId>(state.field().unitsOf(side)) : atHand) {
        if (state.isReady(unit) || inHand.attackers.contains(unit))
            addAttacker(unit);
    }
    if (mHasDuties)
        mCovered = Cover(*this, {}).count();
}

void AttackDuties::addAttacker(UnitId unit)
{
    const AttackerId id(mAttackers.size());
    Attacker attacker{unit};
    for (const HexId hex : mState.targetsOf(unit)) {
        TargetId &target = mTargetsByTop[mState.topCombatUnit(hex)];
        if (!target)
            target = mTargets.append({hex, bool(mState.firstIn(hex, [&](UnitId enemy) {
                                          return mState.activity(enemy).mustBeAttacked;
                                      }))});
        mTargets[target].attackers.append(id);
        (mState.isAfar(unit, hex) ? attacker.distant : attacker.adjacent).append(target);
    }
    if (!attacker.adjacent.isEmpty() || !attacker.distant.isEmpty())
        mAttackersByUnit[unit] = mAttackers.append(attacker);
}

AttackGroup AttackDuties::left() const
{
    AttackGroup duties;
    if (!mHasDuties)
        return duties;
    for (const Attacker &attacker : mAttackers) {
        if (mState.activity(attacker.unit).mustAttack)
            duties.attackers.append(attacker.unit);
    }
    // Where not all can be attacked, the attacker picks among them.
    for (const Target &target : mTargets) {
        if (target.isDue && mCovered > 0)
            duties.hexes.append(target.hex);
    }
    return duties;
}

/// Each attacker touches all the hexes. A distant gun needs only one of them in range, but cannot take on several
/// without a neighbour.
bool AttackDuties::isOneCombat(const AttackGroup &attack) const
{
    bool hasNeighbour = false;
    for (const UnitId unit : attack.attackers) {
        const Attacker &attacker = attackerOf(unit);
        const bool isNear =
            allOf(attack.hexes, [&](HexId hex) { return attacker.adjacent.contains(targetIn(hex)); });
        const bool isFar =
            anyOf(attack.hexes, [&](HexId hex) { return attacker.distant.contains(targetIn(hex)); }) &&
            allOf(attack.hexes, [&](HexId hex) { return mState.isAfar(unit, hex); });
        if (!isNear && !isFar)
            return false;
        hasNeighbour = hasNeighbour || isNear;
    }
    return !attack.attackers.isEmpty() &&
           (attack.hexes.size() == 1 || (attack.hexes.size() > 1 && mSharesAttackers && hasNeighbour));
}

HexList AttackDuties::hexesBeside(const AttackGroup &attack) const
{
    HexList hexes;
    const auto isNear = [&](UnitId unit) { return !mState.isAfar(unit, attack.hexes.first()); };
    if (!mSharesAttackers)
        return hexes;
    for (const TargetId id : attackerOf(unitsAmong(attack.attackers, isNear).first()).adjacent) {
        AttackGroup wider = attack;
        wider.hexes.append(mTargets[id].hex);
        if (!attack.hexes.contains(mTargets[id].hex) && isOneCombat(wider))
            hexes.append(mTargets[id].hex);
    }
    return hexes;
}

HexList AttackDuties::provokedBy(const UnitList &attackers) const
{
    HexList hexes;
    if (!mHasDuties || mState.charts().mustAttack != MustAttack::IfAttacking)
        return hexes;
    for (const UnitId unit : attackers) {
        for (const UnitId enemy : mState.enemiesControlling(mState.sideOf(unit), mState.hexOf(unit))) {
            if (const HexId hex = mState.hexOf(enemy);
                attackerOf(unit).adjacent.contains(targetIn(hex)) && !mState.wasAttacked(hex))
                hexes.appendIfNew(hex);
        }
    }
    return hexes;
}

UnitList AttackDuties::strandedBy(const AttackGroup &attack) const
{
    UnitList stranded;
    if (!mHasDuties || !mState.charts().defendsOnce)
        return stranded;
    for (const HexId hex : attack.hexes) {
        for (const AttackerId id : mTargets[targetIn(hex)].attackers) {
            const Attacker &attacker = mAttackers[id];
            if (mState.activity(attacker.unit).mustAttack && !attack.attackers.contains(attacker.unit) &&
                allOf(attacker.adjacent,
                      [&](TargetId target) { return attack.hexes.contains(mTargets[target].hex); }))
                stranded.appendIfNew(attacker.unit);
        }
    }
    return stranded;
}

bool AttackDuties::leavesCover(const AttackGroup &attack) const
{
    return !mHasDuties || Cover(*this, attack).count() >= mCovered;
}

bool AttackDuties::allows(const AttackGroup &attack) const
{
    return isOneCombat(attack) && strandedBy(attack).isEmpty() && leavesCover(attack);
}

std::optional<AttackGroup> AttackDuties::completed(const AttackGroup &attack) const
{
    if (!isOneCombat(attack))
        return std::nullopt;
    if (!mHasDuties)
        return attack;
    const HexList beside = hexesBeside(attack);
    for (int count = 0; count <= beside.size(); ++count) {
        for (unsigned added = 0; added < 1U << beside.size(); ++added) {
            if (std::popcount(added) != count)
                continue;
            AttackGroup whole = attack;
            for (int index = 0; index < beside.size(); ++index) {
                if ((added >> index & 1) != 0)
                    whole.hexes.append(beside[index]);
            }
            whole.attackers.append(strandedBy(whole));
            if (isOneCombat(whole) && leavesCover(whole))
                return whole;
        }
    }
    return std::nullopt;
}

std::vector<AttackGroup> AttackDuties::cover() const
{
    const Cover takers(*this, {});
    std::vector<AttackGroup> attacks;
    for (const TargetId id : mTargets.ids()) {
        const UnitId unit = mAttackers[takers.takerOf(id)].unit;
        if (!unit)
            continue;
        const auto own = std::ranges::find(attacks, UnitList{unit}, &AttackGroup::attackers);
        if (own == attacks.end())
            attacks.push_back({{unit}, {mTargets[id].hex}});
        else
            own->hexes.append(mTargets[id].hex);
    }
    return attacks;
}

HexList AttackDuties::targets() const
{
    HexList hexes;
    for (const Target &target : mTargets)
        hexes.append(target.hex);
    return hexes;
}

UnitList AttackDuties::attackersOf(HexId hex) const
{
    UnitList units;
    for (const AttackerId id : mTargets[targetIn(hex)].attackers)
        units.append(mAttackers[id].unit);
    return units;
}
} // namespace hexmuster::custom
