#pragma once
#include "engine/players/appraisal.h"
#include "engine/players/flood.h"
#include "engine/players/rulechoices.h"
#include <functional>

namespace hexmuster {
/// Says where a unit should stand, and which way it should face, leaving aside the attacks that are planned.
class Placement {
public:
    /// The unit whose hexes are being rated.
    struct Mover {
        UnitId unit;
        SideId side;
        const Gait &gait;
        Plan::Course course;
        const Influence::Layers &own;
        const Influence::Layers &enemy;
        Direction threatSide; ///< The side of a hex from which the enemy is to be expected.
        float slope = 0;      ///< The worth of a movement point.
        float caution = 0;
        float stake = 0;
        float defense = 0;
        float restraint = 0;
        Lifelines lifelines;
        HexId troops; ///< Of a leader: those that he keeps to.
    };

    /// The appraisal must outlive it.
    explicit Placement(Appraisal &appraisal);

    /// Takes in all that has moved.
    void survey(SideId viewer) { mInfluence.follow(state(), viewer); }
    const Influence &influence() const { return mInfluence; }
    /// Finds how far the enemy could get towards those units, through the zones that their side has now.
    void findInroads(const UnitList &units);
    void forgetInroads() { mHasInroads = false; }
    /// Until the next one is taken up, it does not count among the friends of a hex.
    Mover takeUp(UnitId unit);
    /// The same, but it still counts.
    Mover glanceAt(UnitId unit) const;

    /// Towards its task.
    float progressAt(const Mover &mover, HexId hex) const
    {
        const float score = -mover.slope * mover.course.from(hex);
        return mJudge.goals.goalAt(hex) || !mJudge.goals.routes().gatesOf(mover.unit, hex).isEmpty() ||
                       !mover.lifelines.isEmpty()
                   ? score + extrasAt(mover, hex)
                   : score;
    }
    float safetyAt(const Mover &mover, HexId hex);
    /// What speaks against attacking from so deep among the enemy, where a success leads deeper still.
    float exposureAt(const Mover &mover, HexId post) const;
    /// What its neighbours, its line of fire and its prospects add. `enemies` are those near it.
    float closerLook(const Mover &mover, HexId hex, const UnitList &enemies);
    /// Those that it could shoot at or reach after a move.
    UnitList enemiesNear(const Mover &mover) const;
    /// All of these, for one more hex than the rules have asked about.
    float scoreAt(UnitId unit, HexId hex);
    float leaderScoreAt(const Mover &mover, HexId hex) const;
    /// What the ground does for the defender against an attack through that side, from -1 to 1.
    float coverOf(HexId hex, Direction side) { return shelterAt(hex, side).cover; }

    /// How strongly the enemy draws a unit's front to each side of the hex.
    using Pulls = std::array<float, 6>;
    Pulls pullsAt(UnitId unit, HexId hex) const;
    float facingScore(UnitId unit, const Pulls &pulls, Direction facing) const;

private:
    /// Of one kind of ground.
    struct Shelter {
        static constexpr int partsOfOdds = 4;
        static constexpr int steps = 6 * partsOfOdds;
        bool isKnown = false;
        float cover = 0;
        // The part of a defender's stake that an attack is worth to the enemy, by its odds.
        std::array<float, steps> open{};
        std::array<float, steps> surrounded{};

        static int stepOf(float odds) { return int(std::min(odds * partsOfOdds, float(steps - 1))); }
    };

    /// The mover's friends in a hex.
    struct Company {
        float stake = 0;
        float defense = 0;
    };

    const State &state() const { return mJudge.state(); }
    const Shelter &shelterAt(HexId hex, Direction side)
    {
        const Encounter met = mField.encounter(hex, side);
        return mShelters[met].isKnown ? mShelters[met] : learnShelter(met);
    }
    const Shelter &learnShelter(Encounter met);
    float extrasAt(const Mover &mover, HexId hex) const;
    Company companyAt(const Mover &mover, HexId hex) const;
    /// What the mover adds to the harm that the enemy can do in a hex. `harmAt` takes the odds.
    template <class Harm>
    float dangerAt(const Mover &mover, const Company &company, float force, Harm harmAt) const;
    float lineScore(const Mover &mover, HexId hex);
    /// Of the other troops of its formation; none if there are none.
    HexId nearestComrade(UnitId unit, HexId hex) const;
    /// Those of his formation that are nearest or, for one who commands all, those in the middle of the army.
    HexId middleOfTroops(UnitId leader) const;
    float strayingAt(HexId hex, HexId comrade) const;
    /// From 0 to 1.
    float opennessOf(HexId hex) const;
    Direction sideOfEnemy(UnitId unit, HexId hex) const;

    Appraisal &mJudge;
    const Field &mField;
    const PlaceWeights &mWeights;
    Influence &mInfluence;
    Flood mInroads;
    bool mHasInroads = false;
    ById<Encounter, Shelter> mShelters;
};
} // namespace hexmuster
