#pragma once
#include "arena/frozen/influence.h"
#include "arena/frozen/plan.h"
#include "engine/play/state.h"

#include <cmath>

namespace hexmuster::frozen {
struct Rating {
    float score = 0;
    float gain = 0; ///< What the choice is expected to add to the balance of forces, if it is an attack.
};

inline std::size_t bestRated(const std::vector<Rating> &ratings)
{
    return std::size_t(std::ranges::max_element(ratings, {}, &Rating::score) - ratings.begin());
}

/// What an attack is expected to do.
struct Expectation {
    float harm = 0;      ///< To the defenders.
    float cost = 0;      ///< To the attackers.
    float dislodges = 0; ///< The chance that it clears the hex.
};

/// An attack between neighbours, either of whom may be only thought of as there.
struct ImaginedAttack {
    Stance attacker;
    Stance defender;
    float help = 0;           ///< The power of other attackers.
    bool mayBeClosed = false; ///< A friend that has yet to move could stand opposite the attacker.
};

/// Judges choices without search. This class knows what all hex battles share, such as where a unit should stand;
/// each game derives from it, for its own odds and its own questions. It reads nothing that a player cannot see.
class Adviser {
public:
    /// The ways of a game.
    struct Style {
        int moves = 1;        ///< Of a unit in a turn.
        int frontHours = 6;   ///< How far from its facing a unit can attack.
        float flipped = 0.5F; ///< What is left of a unit's worth on its back.
        float stacking = 0;   ///< What it is worth to join a friend.
        bool combines = true; ///< Whether attackers add their strengths.
        bool rallies = false;
        bool hasLeadersInFront = true;
        bool mustAttack = false; ///< Whoever ends a move next to the enemy.
    };

    /// The powers among `traits` may be in the game's own measure.
    Adviser(const ScenarioGoals &scenarioGoals, ByUnit<UnitTraits> traits, const Style &style);
    Adviser(const Adviser &) = delete;
    Adviser &operator=(const Adviser &) = delete;
    virtual ~Adviser() = default;

    /// For a new battle. The seed gives its temper and its whims.
    void begin(std::uint64_t seed);
    /// Renews the side's plan if it is due.
    void prepare(const State &now, SideId side);
    /// One for each choice, by the plan as it is. They last until the next call.
    const std::vector<Rating> &rate(const State &now);

    /// Attacks that meet all the duties of the side that decides, the best first; none in a game without duties.
    virtual std::vector<AttackGroup> proposeAttacks(const State &) { return {}; }

    /// The worth of the side's units, less that of the enemy's.
    float balance(const Position &position, SideId side) const;
    /// The same for the goals.
    float ground(const Position &position, SideId side) const;

    /// Whether a look ahead could tell the decision's choices apart. `favourite` is the best rated.
    virtual bool isWorthTrying(const State &now, const Choice &favourite) const;
    /// Whether a look ahead from `start` has seen a move's consequences and the enemy's answer.
    virtual bool hasSeenEnough(const State &start, const State &now) const = 0;
    /// Tells apart the times at which one phase comes in a turn.
    virtual int stageOf(const State &) const { return 0; }

protected:
    /// The score of a choice that is not to be taken.
    static constexpr float ruledOut = -100;

    /// Of the decision in hand.
    virtual void rateChoices() = 0;
    virtual Expectation expectationOf(const ImaginedAttack &attack) = 0;
    /// What the ground does for the defender against an attack through that side, from -1 to 1.
    virtual float coverOf(HexId hex, Direction side) = 0;
    /// Whether the unit could attack that hex after moving next to it.
    virtual bool canStrike(UnitId unit, HexId target) const = 0;
    /// What else the unit could do from there, such as shoot.
    virtual float prospectsAt(UnitId unit, HexId hex) = 0;
    /// Whether it may act at all just now.
    virtual bool isActive(UnitId) const { return true; }
    virtual bool hasYetToMove(UnitId) const { return false; }
    virtual void forgetBattle() {}
    void lookAt(const State &now) { mState = &now; }
    /// A plan is renewed when this changes.
    virtual int epochOf(const State &now) const { return now.turn(); }

    // movement.cpp
    /// Rates the choices that name a hex for the decision's unit, and staying. `bonus` is for staying.
    void rateWays(bool mayAttack, float bonus = 0);
    void rateFacings(bool mayAttack);
    /// Of choices that each name a unit and the hex that it would enter.
    void rateAdvances();
    /// For one more hex than the rules have asked about.
    float scoreAt(UnitId unit, HexId hex, bool mayAttack);
    /// Those nearest the enemy first, so that the others close up on them.
    float turnToMove(UnitId unit) const;
    /// How many moves the unit is from doing its task.
    float movesToTask(UnitId unit) const;

    const State &state() const { return *mState; }
    const Decision &decision() const { return mState->decision(); }
    /// That unit, and then the others of its hex.
    Stances stackWith(const Stance &stance) const;

    const UnitTraits &traits(UnitId unit) const { return mTraits[unit]; }
    float power(UnitId unit) const
    {
        const float printed = state().isFlipped(unit) ? mTraits[unit].power.back : mTraits[unit].power.front;
        return state().isRuled(unit, bitOf(CounterValue::Strength)) ? printed * shareOfStrength(state(), unit)
                                                                    : printed;
    }
    /// A power of 1 in the game's own measure.
    float averagePower() const { return mAveragePower; }
    /// What it would lose by being flipped; 0 if it is.
    float lossIfFlipped(UnitId unit) const
    {
        return state().isFlipped(unit) ? 0 : traits(unit).worth * (1 - mStyle.flipped);
    }
    float lossIfRemoved(UnitId unit) const
    {
        return traits(unit).worth - (state().isFlipped(unit) ? traits(unit).worth * (1 - mStyle.flipped) : 0) +
               goals.bounty(unit);
    }

    const Plan &plan(SideId side) const { return mPlans[std::max(0, side.index())]; }
    const Plan &plan() const { return plan(decision().side); }
    /// In hexes, as of the plan.
    int hexesToEnemy(UnitId unit) const
    {
        return plan(state().sideOf(unit)).toEnemy(unit)[state().placeOf(unit)] / goals.routes().stride(unit);
    }
    /// The enemies near the unit whose ways are being rated.
    const std::vector<UnitId> &enemiesNear() const { return mEnemiesNear; }
    /// What an attack on the hex is worth to the side that decides.
    Rating ratingOf(const Expectation &expected, HexId target) const;

    /// Gives each choice the score that `scoreOf` returns for it, or the rating.
    template <class Score>
    void rateEach(Score scoreOf)
    {
        for (std::size_t i = 0; i < mRatings.size(); ++i)
            mRatings[i] = Rating{scoreOf(decision().choices[i])};
    }
    /// Yes, if the gain is positive.
    void rateYes(float gain)
    {
        rateEach([&](const Choice &choice) { return choice.is(verbs::yes) ? gain : 0; });
    }
    std::vector<Rating> &ratings() { return mRatings; }

    const ScenarioGoals &goals;
    const Field &field;

private:
    /// A path that a special rule asks of a unit, such as a line of supply.
    struct Lifeline {
        const RuleClause *path = nullptr;
        float worth = 0;
    };
    using Lifelines = SmallList<Lifeline, 4>;

    /// The unit whose hexes are being rated.
    struct Mover {
        UnitId unit;
        SideId side;
        Direction threatSide; ///< The side of a hex from which the enemy is to be expected.
        Point bearing;        ///< The same, more exactly.
        float slope = 0;      ///< The worth of a movement point.
        float caution = 0;
        bool mayAttack = false;
        Lifelines lifelines;
    };

    /// A whole move, in the measure of the distances.
    float moveOf(UnitId unit) const
    {
        return float(std::max(1, field.profile(unit).movement.in(faceUp)) * goals.routes().partsOfPoint());
    }

    float prizeAt(SideId side, HexId hex) const;

    // rulechoices.cpp
    /// False if the decision is the game's own.
    bool rateSpecialChoices();
    Lifelines lifelinesOf(UnitId unit) const;
    /// To the side that decides. `links` is how many rules that it sets off in a row are counted.
    float worthOfRow(const RuleRow &row, int group, int links) const;
    float worthToUnit(const RuleRow &row, const RuleClause &effect, UnitId unit, int links) const;
    float worthToBattle(const RuleRow &row, const RuleClause &effect, int group, int links) const;
    float worthOfGround(const RuleClause &effect, UnitId witness) const;
    template <class Test>
    float worthOfSequels(UnitId unit, int links, Test test) const;

    // movement.cpp
    Mover takeUp(UnitId unit, bool mayAttack);
    void look(Mover &mover);
    float roughScore(const Mover &mover, const Plan::Course &course, HexId hex);
    float leaderScore(const Mover &mover, HexId hex) const;
    float lineScore(const Mover &mover, HexId hex) const;
    float exposure(SideId side, HexId hex) const;
    float shelter(HexId hex, Direction side);
    /// Of the blows that it could give and take there. Without a facing, it takes the best.
    float contactScore(const Mover &mover, HexId hex, std::optional<Direction> facing = {});
    float attackScore(const Mover &mover, const Stance &stance, HexId target);
    /// Whether its task is to leave the map by that hex.
    bool isSentOffBy(UnitId unit, HexId hex) const;

    Style mStyle;
    float mAveragePower;
    ByUnit<UnitTraits> mTraits;
    Influence mInfluence;
    std::vector<Plan> mPlans;
    struct PlanAge {
        bool isDrawn = false;
        std::optional<int> epoch; ///< None for one that was drawn only to guess at the enemy.
    };
    BySide<PlanAge> mAges;
    ByHex<std::array<std::optional<float>, 6>> mShelters; ///< Each found when it is first asked for.
    std::uint64_t mWhims = 0;
    float mBoldness = 1;

    const State *mState = nullptr;
    std::vector<Rating> mRatings;
    std::vector<UnitId> mEnemiesNear;
    std::vector<UnitId> mFriendsToCome; ///< Near the mover, and yet to move.
    std::vector<std::pair<float, int>> mShortlist;
};
} // namespace hexmuster::frozen
