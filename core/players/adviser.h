#pragma once

#include "battle/battle.h"
#include "players/influence.h"
#include "players/plan.h"

namespace hexmuster {

struct Rating {
    float score = 0;
    float gain = 0; ///< What the choice is expected to add to the balance of forces, if it is an attack.
};

inline size_t bestRated(const std::vector<Rating> &ratings)
{
    return size_t(std::ranges::max_element(ratings, {}, &Rating::score) - ratings.begin());
}

/// What an attack is expected to do.
struct Exchange {
    float harm = 0;      ///< To the defenders.
    float cost = 0;      ///< To the attackers.
    float dislodges = 0; ///< The chance that it clears the hex.
};

/// An attack between neighbours, either of whom may be only thought of as there.
struct Blow {
    int attacker = none;
    int defender = none;
    int target = none; ///< The defender's hex.
    int way = 0;       ///< Its side through which the attack comes.
    int hoursOff = 0;  ///< Between that and the defender's facing.
    float help = 0;    ///< The power of other attackers.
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
        // A unit has yet to move if, of the first flags, it has just the second.
        quint32 moveFlags = 0;
        quint32 unmovedFlags = 0;
    };

    /// The powers among `traits` may be in the game's own measure.
    Adviser(const Aims &aims, std::vector<Traits> traits, const Style &style);
    virtual ~Adviser() = default;
    Q_DISABLE_COPY_MOVE(Adviser)

    /// For a new battle. The seed gives its temper and its whims.
    void begin(quint64 seed);
    /// Renews the side's plan if it is due.
    void prepare(const Position &position, int side);
    /// One for each choice, by the plan as it is. They last until the next call.
    const std::vector<Rating> &rate(const Battle &battle);
    /// The worth of the side's units, less that of the enemy's.
    float balance(const Position &position, int side) const;
    /// The same for the goals.
    float ground(const Position &position, int side) const;

    /// Whether a look ahead could tell the decision's choices apart. `favourite` is the best rated.
    virtual bool isWorthTrying(const Battle &battle, const Choice &favourite) const;
    /// Whether a look ahead from `start` has seen a move's consequences and the enemy's answer.
    virtual bool hasSeenEnough(const Position &start, const Position &now) const = 0;
    /// Tells apart the times at which one phase comes in a turn.
    virtual int stageOf(const Position &) const { return 0; }
    /// Puts guesses in place of what the side may not know, other than the dice.
    virtual void disguise(Position & /*position*/, int /*side*/, quint64 & /*stream*/) const {}

protected:
    /// The score of a choice that is not to be taken.
    static constexpr float ruledOut = -100;

    /// Of the decision in hand.
    virtual void rateChoices() = 0;
    virtual Exchange exchangeOf(const Blow &blow) = 0;
    /// What the ground does for the defender against an attack through that side, from -1 to 1.
    virtual float coverOf(int hex, int way) = 0;
    /// Whether the unit could attack that hex after moving next to it.
    virtual bool canStrike(int unit, int /*target*/) const { return traits(unit).closesIn; }
    /// What else the unit could do from there, such as shoot.
    virtual float prospectsAt(int /*unit*/, int /*hex*/) { return 0; }
    /// A plan is renewed when this changes.
    virtual int epochOf(const Position &position) const { return position.turn; }

    // movement.cpp
    /// Rates the choices that name a hex for the decision's unit, and staying. `bonus` is for staying.
    void rateWays(bool mayAttack, float bonus = 0);
    void rateFacings(bool mayAttack);
    /// For one more hex than the rules have asked about.
    float scoreAt(int unit, int hex, bool mayAttack);
    /// Those nearest the enemy first, so that the others close up on them.
    float turnToMove(int unit) const;

    const Position &at() const { return mBattle->position(); }
    const Decision &decision() const { return mBattle->decision(); }
    /// The step that asks.
    const Frame &frame() const { return at().agenda.back(); }
    const Piece &piece(int unit) const { return at().pieces[unit]; }
    int sideOf(int unit) const { return field.profile(unit).side; }
    /// Its hex, or the one where it enters.
    int placeOf(int unit) const { return piece(unit).isOnMap() ? piece(unit).hex : field.profile(unit).entry; }
    bool isFlipped(int unit) const { return field.isFlipped(piece(unit).status); }
    bool hasEnemy(int side, int hex) const { return hex != none && at().plots[hex].occupier == 1 - side; }
    bool isBesideEnemy(int side, int hex) const
    {
        return std::ranges::any_of(field.around(hex), [&](int next) { return hasEnemy(side, next); });
    }
    template <class Visit>
    void forCombatUnits(int hex, Visit visit) const
    {
        for (int unit = at().plots[hex].top; unit != none; unit = piece(unit).below) {
            if (!field.profile(unit).isLeader)
                visit(unit);
        }
    }
    /// The first, or none.
    int leaderIn(int hex) const;
    const Traits &traits(int unit) const { return mTraits[unit]; }
    float power(int unit) const { return mTraits[unit].power[isFlipped(unit) ? 1 : 0]; }
    /// A power of 1 in the game's own measure.
    float averagePower() const { return mAveragePower; }
    /// What it would lose by being flipped; 0 if it is.
    float lossIfFlipped(int unit) const { return isFlipped(unit) ? 0 : traits(unit).worth * (1 - mStyle.flipped); }
    float lossIfRemoved(int unit) const
    {
        return traits(unit).worth - (isFlipped(unit) ? traits(unit).worth * (1 - mStyle.flipped) : 0) +
               aims.bounty(unit);
    }
    const Plan &plan(int side) const { return mPlans[side]; }
    const Plan &plan() const { return plan(decision().side); }
    /// In hexes, as of the plan.
    int hexesToEnemy(int unit) const
    {
        return plan(sideOf(unit)).toEnemy(unit)[placeOf(unit)] / aims.routes().stride(unit);
    }
    /// How many moves the unit is from doing its task.
    float movesToTask(int unit) const;
    /// The enemies near the unit whose ways are being rated.
    const std::vector<int> &enemiesNear() const { return mEnemiesNear; }
    /// What an attack on the hex is worth to the side that decides.
    Rating ratingOf(const Exchange &exchange, int target) const;
    /// Gives each choice the score that `scoreOf` returns for it, or the rating.
    template <class Score>
    void rateEach(Score scoreOf)
    {
        for (size_t i = 0; i < mRatings.size(); ++i)
            mRatings[i] = Rating{scoreOf(decision().choices[i])};
    }
    /// Yes, if the gain is positive.
    void rateYes(float gain)
    {
        rateEach([&](const Choice &choice) { return choice.is(verbs::yes) ? gain : 0; });
    }
    std::vector<Rating> &ratings() { return mRatings; }

    const Aims &aims;
    const Battlefield &field;

private:
    /// The unit whose hexes are being rated.
    struct Mover {
        int unit = none;
        int side = 0;
        int threatWay = 0; ///< The side of a hex from which the enemy is to be expected.
        QPointF bearing;   ///< The same, as a direction.
        float slope = 0;   ///< The worth of a movement point.
        float caution = 0;
        bool mayAttack = false;
    };

    float prizeAt(int side, int hex) const;
    // movement.cpp
    Mover takeUp(int unit, bool mayAttack);
    void look(Mover &mover);
    float roughScore(const Mover &mover, const Plan::Course &course, int hex);
    float leaderScore(const Mover &mover, int hex) const;
    float lineScore(const Mover &mover, int hex) const;
    float exposure(int side, int hex) const;
    float shelter(int hex, int way);
    /// Of the blows that it could give and take there. Without a facing, it takes the best.
    float contactScore(const Mover &mover, int hex, std::optional<int> facing = {});
    float attackScore(const Mover &mover, int target, int way);

    Style mStyle;
    float mAveragePower;
    std::vector<Traits> mTraits;
    Influence mInfluence;
    std::vector<Plan> mPlans;
    std::array<int, 2> mEpochs{};
    std::vector<std::optional<float>> mShelters; ///< By hex and side, each found when it is first asked for.
    quint64 mWhims = 0;
    float mBoldness = 1;

    const Battle *mBattle = nullptr;
    std::vector<Rating> mRatings;
    std::vector<int> mEnemiesNear;
    std::vector<int> mFriendsToCome; ///< Near the mover, and yet to move.
    std::vector<std::pair<float, int>> mShortlist;
};

} // namespace hexmuster
