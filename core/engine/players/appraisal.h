#pragma once
#include "engine/play/state.h"
#include "engine/players/influence.h"
#include "engine/players/plan.h"

namespace hexmuster {
/// What an attack is expected to do.
struct Expectation {
    float harm = 0;      ///< To the defenders.
    float cost = 0;      ///< To the attackers.
    float dislodges = 0; ///< The chance that it clears the hex.
    float fails = 0;     ///< The chance that the attackers are thrown back or shaken.

    float gain() const { return harm - cost; }
    /// As one of several things that may happen.
    void add(const Expectation &other, float chance)
    {
        harm += chance * other.harm;
        cost += chance * other.cost;
        dislodges += chance * other.dislodges;
        fails += chance * other.fails;
    }
};

/// Puts a price on units, places and combats, in average units. Each game derives from it for its own odds, which
/// it reads through its rules. It reads nothing that a player cannot see.
class Appraisal {
public:
    /// The powers among `traits` may be in the game's own measure.
    Appraisal(const ScenarioGoals &scenarioGoals, const WeightSource &source, ByUnit<UnitTraits> traits,
              const GameStyle &gameStyle);
    Appraisal(const Appraisal &) = delete;
    Appraisal &operator=(const Appraisal &) = delete;
    virtual ~Appraisal() = default;

    void lookAt(const State &now)
    {
        mState = &now;
        ++mLooks;
    }
    /// Counts those. The state does not change between two.
    std::int64_t looks() const { return mLooks; }
    /// At the start of each activation.
    void readClock();
    /// Counts those, so that what was worked out for one is not taken for another.
    int clock() const { return mClock; }
    const State &state() const { return *mState; }
    SideId decider() const { return mState->decision().side; }
    Plan &plan(SideId side) { return mPlans[std::max(0, side.index())]; }
    const Plan &plan(SideId side) const { return mPlans[std::max(0, side.index())]; }
    const Plan &planOf(UnitId unit) const { return plan(field.profile(unit).side); }

    Influence &influence() { return mInfluence; }
    const Influence &influence() const { return mInfluence; }

    // Units.
    const ByUnit<UnitTraits> &traits() const { return mTraits; }
    const UnitTraits &traits(UnitId unit) const { return mTraits[unit]; }
    const UnitTraits::Face &faceOf(UnitId unit) const { return mTraits[unit].in(state().piece(unit).status); }
    TroopKind kindOf(UnitId unit) const
    {
        return mTraits[unit].closesIn() && state().isFlipped(unit) ? TroopKind::Shaken : mTraits[unit].kind;
    }
    float power(UnitId unit) const { return faceOf(unit).power() * shareOfStrength(state(), unit); }
    float attackOf(UnitId unit) const { return faceOf(unit).attack * shareOfStrength(state(), unit); }
    /// A power of 1 in the game's own measure.
    float averagePower() const { return mAveragePower; }
    /// Between its front and its back.
    float worthOfStep(UnitId unit) const { return mTraits[unit].worth * mFlip; }
    /// What it would lose by being flipped; 0 if it is.
    float lossIfFlipped(UnitId unit) const { return state().isFlipped(unit) ? 0 : worthOfStep(unit); }
    float lossIfRemoved(UnitId unit) const
    {
        return mTraits[unit].worth - (state().isFlipped(unit) ? worthOfStep(unit) : 0) + bountyOn(unit);
    }
    float bountyOn(UnitId unit) const { return mTraits[unit].bounty; }
    /// In hexes, as of the plan.
    int hexesToEnemy(UnitId unit) const
    {
        return planOf(unit).toEnemy(unit)[state().placeOf(unit)] / goals.routes().stride(unit);
    }
    /// A whole move, in the measure of the distances.
    float moveOf(UnitId unit) const
    {
        return float(std::max(1, field.profile(unit).movement.in(faceUp)) * goals.routes().partsOfPoint());
    }
    /// How many moves the unit is from doing its task.
    float movesToTask(UnitId unit) const;

    // Places and positions.
    /// What it is worth to take the hex or, if the side has it, to have a unit there.
    float prizeAt(SideId side, HexId hex) const { return goals.goalAt(hex) ? prizeOfGoalAt(side, hex) : 0; }
    /// What it is worth that the unit keeps the enemy from a bridge or a defile at that hex.
    float gateAt(UnitId unit, HexId hex) const
    {
        return goals.routes().gatesOf(unit, hex).isEmpty() ? 0 : worthOfGate(unit, hex);
    }
    /// What it would gain by going to the best of those that is empty, and within about a move.
    float gateNear(UnitId unit) const;
    /// How far the enemy has to be reckoned with: about 1, but less if he is slow to answer, or has no time left
    /// to.
    float enemyAnswer() const { return mEnemyAnswer; }
    /// The worth of the unit as it is.
    float worthOf(const Piece &piece, UnitId unit) const;

    // Combats.
    /// What an attack on the hex is worth to the attackers' side.
    float scoreOf(const Expectation &expected, const Stances &attackers, HexId target) const;
    /// The attackers may be only thought of as in their hexes. The first of the targets is the one that they aim
    /// at.
    virtual Expectation expectationOf(const Stances &attackers, const HexList &targets) = 0;
    /// Of an attack on an average unit by others like it, as parts of one unit's stake.
    virtual Expectation expectationAt(float odds, const Terrains &terrain, bool isSurrounded) = 0;
    /// What the unit has to lose in one combat.
    virtual float stakeOf(UnitId unit) const { return lossIfRemoved(unit); }
    /// With all that could attack in this activation.
    virtual std::span<const UnitId> unitsActing() const { return field.unitsOf(decider()); }
    /// The movement points with which the unit could still close in for an attack of this activation; none if it
    /// cannot attack in it.
    virtual std::optional<int> pointsToClose(UnitId unit) const = 0;
    /// By its status alone.
    bool isFitToAttack(UnitId unit) const { return style.attacksWhenFlipped || !state().isFlipped(unit); }
    /// Whether it could attack from a hex in which friends stand.
    virtual bool mayJoin(UnitId unit, HexId post) const { return state().fits(unit, post); }
    /// Whether the unit, standing there, could join an attack on that hex from a distance.
    virtual bool bearsOn(UnitId, HexId) const { return false; }
    /// What else the unit could do from there, such as shoot, or has to fear. `enemies` are those near it.
    virtual float prospectsAt(UnitId unit, HexId hex, const UnitList &enemies) = 0;

    const ScenarioGoals &goals;
    const Field &field;
    const Weights weights;
    const GameStyle style;

protected:
    /// In the last turn.
    virtual float chanceOfAnswer() const = 0;
    /// From 1 if the side will act here again before the enemy does, to -1 if he will first.
    virtual float tempo() const { return 0; }

private:
    float prizeOfGoalAt(SideId side, HexId hex) const;
    float worthOfGate(UnitId unit, HexId hex) const;

    float mAveragePower;
    ByUnit<UnitTraits> mTraits;
    std::vector<Plan> mPlans;
    Influence mInfluence;
    const State *mState = nullptr;
    std::int64_t mLooks = 0;
    int mClock = 0;
    float mLateness = 0; ///< The square of the part of the battle that has passed.
    float mFlip = 0;
    float mEnemyAnswer = 1;
    float mTempo = 0;
};
} // namespace hexmuster
