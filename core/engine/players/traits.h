#pragma once
#include "engine/play/situation.h"

namespace hexmuster {
enum class TroopKind { Foot, Horse, Shooter, Shaken };

/// What the players need to know of a unit, whatever its game.
struct UnitTraits {
    /// In one status. A power of 1 is an average unit's.
    struct Face {
        float attack = 0;
        float defense = 0;
        // The movement points within which it surely could attack a hex at its next turn, and possibly.
        int sureReach = 0;
        int longReach = 0;

        float power() const { return (attack + defense) / 2; }
    };

    const Face &in(StatusId status) const { return faces[status.index()]; }
    float power() const { return in(faceUp).power(); }
    bool closesIn() const { return kind != TroopKind::Shooter; }

    std::array<Face, mostStatuses> faces{};
    TroopKind kind = TroopKind::Foot; ///< On its front.
    int range = 0;                    ///< At which it shoots well; 0 if it does not.
    float worth = 1;
    float bounty = 0; ///< What its loss means to the victory conditions.
};

/// The ways of a game.
struct GameStyle {
    int moves = 1;        ///< Of a unit in a turn.
    int stack = 1;        ///< How many attackers are sent to one hex.
    bool combines = true; ///< Attackers add their strengths, so attacks are planned before anyone moves.
    bool hasLeadersInFront = true;
    bool mustAttack = false; ///< Whoever ends a move next to the enemy.
    bool mustAdvance = false;
    bool attacksWhenFlipped = true;
    bool slipsAlongZones = true; ///< A unit may step from one hex of an enemy's zone into another.
    std::optional<int> zoneCost; ///< In points. Without one, a zone ends the move.
};

/// What the special rules leave of the unit's strength, or make of it.
inline float shareOfStrength(const Situation &now, UnitId unit)
{
    if (!now.isRuled(unit, bitOf(CounterValue::Strength)))
        return 1;
    const int printed = std::max(1, now.profile(unit).strength);
    return float(now.partsOf(unit, CounterValue::Strength, printed)) / float(printed * partsOfValue);
}
} // namespace hexmuster
