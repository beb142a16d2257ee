#pragma once
#include "engine/players/placement.h"

namespace hexmuster {
/// Units that are to attack a hex together, each from its post.
struct Assault {
    HexId target;
    Stances attackers;
    float score = 0;
    float gain = 0; ///< What it is expected to add to the balance of forces.
};

/// Finds, for each enemy in reach, the best set of attackers on their best hexes, and shares the units out among
/// those that are worth attacking. It guesses where a unit can go; the rules have the last word when it moves.
class AssaultPlanner {
public:
    /// Both must outlive it.
    AssaultPlanner(Appraisal &appraisal, Placement &placement);

    /// The hexes beside the enemy that the unit seems able to reach. They last until the next call.
    std::span<const HexId> postsOf(UnitId unit, int points);

    /// Forgets all attackers and assaults.
    void clear();
    /// With all the posts that it could reach.
    void addAttacker(UnitId unit);
    /// For an attack that the rules offer, from where it stands.
    void addAttacker(UnitId unit, HexId target);
    /// Adds assaults, for the attackers that have none.
    void plan();

    /// The best first. One that was given up has no attackers.
    const std::vector<Assault> &assaults() const { return mAssaults; }
    /// Null if it takes part in none.
    const Assault *assaultOf(UnitId unit) const
    {
        return mRoles[unit].assault < 0 ? nullptr : &mAssaults[mRoles[unit].assault];
    }
    HexId postOf(UnitId unit) const { return mRoles[unit].post; }
    /// Whether an attacker is to stand there.
    bool isClaimed(HexId hex) const { return mClaims[hex] != 0 && !state().isOccupied(hex); }
    bool isTargeted(HexId hex) const { return mClaims[hex] != 0; }
    /// The rules do not let the unit reach its post, so its assault is thought out again. `canReach` says where
    /// they do let it go.
    void rethink(UnitId unit, const std::function<bool(HexId)> &canReach);
    /// It has moved, and attacks from there or not at all.
    void settle(UnitId unit);
    /// The same assault as things stand now, with any attackers that are free. Its units are then spent.
    Assault launch(int index);

    /// How a search has the assault on a hex differ from the planner's own.
    struct Urge {
        float bonus = 0;
        int shuffle = 0; ///< Each number but 0 gives other likings for units and posts.
    };
    void urge(HexId target, Urge urge) { mUrges[target] = urge; }
    void forgetUrges() { mUrges.clear(); }
    /// The hexes for which some assault was found, whether it was planned or not.
    HexList targets() const;

private:
    /// A hex from which a unit could attack a target.
    struct Approach {
        HexId target;
        UnitId unit;
        HexId post;
        float merit = 0;       ///< Of standing there.
        float appeal = 0;      ///< For being the next to go in.
        std::uint8_t bars = 0; ///< A bit for each side of the target that it closes to a retreat.
        bool isMove = false;
        bool isStruckOut = false;
    };

    struct Target {
        HexId hex;
        int first = 0; ///< Of its approaches.
        int end = 0;
        Assault best;
        float rank = 0;
        int assault = -1;
        bool isStale = true;
        bool wasEverFound = false;
    };

    struct Role {
        int assault = -1;
        HexId post;
        bool hasMoved = false;
        bool isSpent = false;
    };

    void addApproaches(UnitId unit, HexId post, float merit);
    void addApproach(UnitId unit, HexId post, HexId target, float merit);
    void findTargets();
    bool isOpen(const Approach &approach, const Stances &party) const;
    unsigned waysOfRetreat(HexId target) const;
    HexList bystandersOf(const Approach &approach, const Stances &party) const;
    float burdenOf(const Approach &approach, const Stances &party) const;
    /// Finds the best assault on the target that begins with that party.
    void build(Target &target, Stances party, float thrift);
    void commit(Target &target);
    void release(Target &target);
    Target &targetAt(HexId hex);
    const State &state() const { return mJudge.state(); }

    Appraisal &mJudge;
    Placement &mPlacement;
    const Field &mField;
    const AssaultWeights &mWeights;
    std::vector<Approach> mApproaches;
    std::vector<Target> mTargets;
    std::vector<Assault> mAssaults;
    ByUnit<Role> mRoles;
    std::vector<UnitId> mCast; ///< Those that may have a role.
    /// Of a hex: how many are sent to it, or for an enemy's whether it is to be attacked.
    ByHex<std::uint8_t> mClaims;
    std::map<HexId, Urge> mUrges;
    Flood mFlood;
    std::vector<HexId> mPosts;
};
} // namespace hexmuster
