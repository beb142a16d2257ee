#pragma once
#include "games/custom/engine/ownstate.h"

namespace hexmuster::custom {
/// must_attack and several_hexes: which attacks a side may still make in this step, so that all that have to be
/// made remain possible.
///
/// It needs no search through plans. If one unit may attack several hexes, a plan exists as long as each unit that
/// must attack touches a hex that is still open, and each hex that must be attacked touches a unit that is still
/// free. Where a unit can take on only one hex, as a distant gun can, the hexes are matched to units. A duty that
/// cannot be met lapses, but no attack may make one so.
class AttackDuties {
public:
    /// The units of `inHand` have begun that attack, and count as free. Without duties it then knows only the
    /// surroundings of that. The state must outlive it, and stay as it is.
    AttackDuties(const OwnState &state, SideId side, const AttackGroup &inHand = {});

    /// Those that must attack and the hexes that must be attacked, as far as that is possible.
    AttackGroup left() const;
    /// Whether the units can make one combat against those hexes, whatever the duties.
    bool isOneCombat(const AttackGroup &attack) const;
    /// Whether it may be made as it stands.
    bool allows(const AttackGroup &attack) const;
    /// With as few further hexes as it takes to be allowed, and the units that then have to join; none if nothing
    /// makes it so.
    std::optional<AttackGroup> completed(const AttackGroup &attack) const;
    /// The hexes that could be added to it, whatever the duties.
    HexList hexesBeside(const AttackGroup &attack) const;
    /// if-attacking: the hexes that have to be attacked once these units attack.
    HexList provokedBy(const UnitList &attackers) const;

    // For those who plan.
    /// Attacks on as many of the hexes that must be attacked as can be. Some who must attack may be left over.
    std::vector<AttackGroup> cover() const;
    HexList targets() const;
    /// The free units that reach it.
    UnitList attackersOf(HexId hex) const;
    bool isDue(HexId hex) const { return mTargets[targetIn(hex)].isDue; }

private:
    using AttackerId = Id<struct AttackerTag>;
    using TargetId = Id<struct TargetTag>;

    struct Attacker {
        UnitId unit;
        SmallList<TargetId, 6> adjacent;
        SmallList<TargetId, 6> distant;
    };
    struct Target {
        HexId hex;
        bool isDue = false;
        SmallList<AttackerId, 8> attackers;
    };
    /// Who would take on each of the hexes that must be attacked.
    class Cover;

    TargetId targetIn(HexId hex) const { return mTargetsByTop[mState.topCombatUnit(hex)]; }
    const Attacker &attackerOf(UnitId unit) const { return mAttackers[mAttackersByUnit[unit]]; }
    void addAttacker(UnitId unit);
    /// Those that must attack, and would have no hex left after that attack without them.
    UnitList strandedBy(const AttackGroup &attack) const;
    bool leavesCover(const AttackGroup &attack) const;

    const OwnState &mState;
    bool mSharesAttackers; ///< A unit may attack several hexes.
    bool mHasDuties;
    ById<AttackerId, Attacker> mAttackers;
    ById<TargetId, Target> mTargets;
    ByUnit<AttackerId> mAttackersByUnit;
    ByUnit<TargetId> mTargetsByTop;
    int mCovered = 0; ///< How many of the hexes that must be attacked can be.
};
} // namespace hexmuster::custom
