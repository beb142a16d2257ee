#pragma once
#include "battle/battle.h"

// Several units that move together. Each still makes its own move, among the engine's choices.
namespace hexmuster {
enum class Arrangement { AsTheyStand, Line, Column };

struct GroupOrder {
    QList<UnitId> units;
    Arrangement arrangement = Arrangement::AsTheyStand;
    int turns = 0; ///< Clockwise, by one facing each.
    bool isExtended = false;
    UnitId lead; ///< As they stand, the one that goes to the target; none for the middle one.
    HexId target;
};

struct PlannedMove {
    UnitId unit;
    QList<HexId> path; ///< Empty if it stays.
    Direction facing;
    bool isHarmful = false;
};

/// Those that the decision lets move next.
QList<UnitId> moversOf(const Battle &battle);
/// Whether any of them could use extended movement.
bool mayMoveExtended(const Battle &battle, const QList<UnitId> &units);
/// In the order in which they go. They keep to the pace of the slowest, and one that cannot reach its place goes
/// as near as it can.
QList<PlannedMove> planGroupMove(const Battle &battle, const GroupOrder &order);

/// Carries planned moves out. The enemy's decisions or dice may come between them.
class March {
public:
    March(const State &state, QList<PlannedMove> moves, bool isExtended);

    /// None if the decision is not about its next move.
    std::optional<Choice> next(const State &state);
    bool isOver(const State &state) const;

private:
    QList<PlannedMove> mMoves;
    std::optional<PlannedMove> mUnderWay;
    bool mIsExtended = false;
    SideId mSide;
    int mTurn = 0;
    int mPhase = 0;
};
} // namespace hexmuster
