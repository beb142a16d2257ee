#include "games/custom/engine/advice/attackplan.h"

#include <numeric>

namespace hexmuster::custom {
namespace {
constexpr int mostRounds = 4;
/// Less is not worth a change of plan.
constexpr float leastGain = 0.005F;

float totalOf(const AttackPlan &plan)
{
    return std::accumulate(plan.begin(), plan.end(), 0.0F,
                           [](float sum, const PlannedAttack &each) { return sum + each.score; });
}

bool covers(const AttackPlan &plan, HexId hex)
{
    return anyOf(plan, [hex](const PlannedAttack &each) { return each.attack.hexes.contains(hex); });
}

bool employs(const AttackPlan &plan, UnitId unit)
{
    return anyOf(plan, [unit](const PlannedAttack &each) { return each.attack.attackers.contains(unit); });
}

class AttackPlanner {
public:
    AttackPlanner(const OwnState &state, const AttackDuties &duties,
                  const std::function<float(const AttackGroup &)> &scoreOf)
        : mState(state), mDuties(duties), mScoreOf(scoreOf), mBound(duties.left().attackers)
    {
        for (const AttackGroup &attack : duties.cover()) {
            mPlan.push_back({attack, scoreOf(attack)});
            mOwed.append(attack.hexes);
        }
        for (const HexId hex : duties.targets()) {
            for (const UnitId unit : duties.attackersOf(hex)) {
                if (mBound.contains(unit) && !employs(mPlan, unit))
                    send(mPlan, unit, hex);
            }
        }
    }

    AttackPlan plan()
    {
        // Where a unit that attacks has to take on all its neighbours, the first plan may still lack some.
        mend(mPlan, {});
        for (int round = 0; round < mostRounds && improve(); ++round) {
        }
        std::ranges::stable_sort(mPlan, std::greater(), &PlannedAttack::score);
        return mPlan;
    }

private:
    /// Rates it anew, less any guns that no longer reach it. It goes if it is no combat any more.
    void settle(AttackPlan &plan, AttackPlan::iterator planned) const
    {
        AttackGroup &attack = planned->attack;
        attack.attackers.removeIf([&](UnitId unit) {
            return !anyOf(attack.hexes, [&](HexId hex) { return mDuties.isOneCombat({{unit}, {hex}}); });
        });
        if (mDuties.isOneCombat(attack))
            planned->score = mScoreOf(attack);
        else
            plan.erase(planned);
    }

    void release(AttackPlan &plan, UnitId unit) const
    {
        const auto own = std::ranges::find_if(
            plan, [unit](const PlannedAttack &each) { return each.attack.attackers.contains(unit); });
        if (own == plan.end())
            return;
        own->attack.attackers.removeIf([unit](UnitId each) { return each == unit; });
        settle(plan, own);
    }

    /// It joins the attack on that hex or, if it cannot, takes the hex over.
    void send(AttackPlan &plan, UnitId unit, HexId hex) const
    {
        release(plan, unit);
        const auto there = std::ranges::find_if(
            plan, [hex](const PlannedAttack &each) { return each.attack.hexes.contains(hex); });
        if (there != plan.end()) {
            there->attack.attackers.append(unit);
            if (mDuties.isOneCombat(there->attack))
                return settle(plan, there);
            there->attack.attackers.takeLast();
            there->attack.hexes.removeIf([hex](HexId each) { return each == hex; });
            settle(plan, there);
        }
        const AttackGroup alone{{unit}, {hex}};
        plan.push_back({alone, mScoreOf(alone)});
    }

    /// The hexes that must be attacked, and that the plan leaves alone.
    HexList gapsIn(const AttackPlan &plan) const
    {
        HexList gaps = mOwed;
        for (const PlannedAttack &each : plan) {
            for (const HexId hex : mDuties.provokedBy(each.attack.attackers))
                gaps.appendIfNew(hex);
        }
        gaps.removeIf([&](HexId hex) { return covers(plan, hex); });
        return gaps;
    }

    /// Closes each gap in the way that costs least, without taking `fixed` off their attack. False if one stays.
    bool mend(AttackPlan &plan, const UnitList &fixed) const
    {
        for (const HexId gap : gapsIn(plan)) {
            std::optional<AttackPlan> best;
            const auto consider = [&](const AttackPlan &mended) {
                const bool opensAnother = anyOf(plan, [&](const PlannedAttack &each) {
                    return anyOf(each.attack.hexes, [&](HexId hex) { return !covers(mended, hex); });
                });
                if (!opensAnother && (!best || totalOf(mended) > totalOf(*best)))
                    best = mended;
            };
            for (std::size_t index = 0; index < plan.size(); ++index) {
                AttackGroup wider = plan[index].attack;
                wider.hexes.append(gap);
                if (!mDuties.isOneCombat(wider))
                    continue;
                AttackPlan mended = plan;
                mended[index] = {wider, mScoreOf(wider)};
                consider(mended);
            }
            for (const UnitId unit : mDuties.attackersOf(gap)) {
                if (fixed.contains(unit))
                    continue;
                AttackPlan mended = plan;
                send(mended, unit, gap);
                consider(mended);
            }
            if (!best)
                return false;
            plan = *best;
        }
        return gapsIn(plan).isEmpty();
    }

    /// With no hex, the units stay out of all attacks.
    bool tryOut(const UnitList &units, HexId hex)
    {
        AttackPlan trial = mPlan;
        for (const UnitId unit : units)
            hex ? send(trial, unit, hex) : release(trial, unit);
        if (!mend(trial, units.size() == 1 ? units : UnitList()) || totalOf(trial) < totalOf(mPlan) + leastGain ||
            !allOf(mBound, [&](UnitId unit) { return employs(trial, unit); }))
            return false;
        mPlan = trial;
        return true;
    }

    bool improve()
    {
        bool hasGained = false;
        for (const HexId hex : mDuties.targets()) {
            UnitList all = mDuties.attackersOf(hex);
            all.removeIf(
                [&](UnitId unit) { return mState.activity(unit).wasCalledOff && !mBound.contains(unit); });
            const auto isThere = [&](UnitId unit) {
                return anyOf(mPlan, [&](const PlannedAttack &each) {
                    return each.attack.attackers.contains(unit) && each.attack.hexes == HexList{hex};
                });
            };
            if (all.size() > 1 && !allOf(all, isThere))
                hasGained |= tryOut(all, hex);
            for (const UnitId unit : all) {
                if (!isThere(unit))
                    hasGained |= tryOut({unit}, hex);
            }
        }
        for (const PlannedAttack &each : AttackPlan(mPlan)) {
            if (each.score < 0 &&
                !anyOf(each.attack.attackers, [&](UnitId unit) { return mBound.contains(unit); }))
                hasGained |= tryOut(each.attack.attackers, none);
        }
        return hasGained;
    }

    const OwnState &mState;
    const AttackDuties &mDuties;
    const std::function<float(const AttackGroup &)> &mScoreOf;
    UnitList mBound;
    HexList mOwed;
    AttackPlan mPlan;
};
} // namespace

AttackPlan planAttacks(const OwnState &state, const AttackDuties &duties,
                       const std::function<float(const AttackGroup &)> &scoreOf)
{
    return AttackPlanner(state, duties, scoreOf).plan();
}
} // namespace hexmuster::custom
