#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// Somewhere that victory depends on: an objective, or the hexes of a row of the victory table.
struct Landmark {
    std::vector<HexId> hexes;
    SideId side; ///< That has to get there; none for either.
};

/// Each once, with the objectives first.
std::vector<Landmark> landmarksOf(const Field &field);

/// 0 for a leader, and for a counter that never comes on.
inline int strengthAtStake(const Profile &profile)
{
    return profile.isLeader || !profile.entry ? 0 : qBound(0, profile.strength, 99'999);
}

/// What the statistics keep of one battle. Its size follows the units and the turns, and not the map.
struct GameRecord {
    /// Harm is shared among those that did it, in so many parts, so that sums are exact.
    static constexpr int partsOfHarm = 60;

    struct TurnEnd {
        BySide<int> strength;
        BySide<int> score;
        SideId leader; ///< Who would win if the battle ended here.
    };

    struct Service {
        bool fought = false;
        bool survived = false;
        bool reachedLandmark = false;
        bool wasKeptOut = false;
        int harm = 0;
        int strengthLost = 0; ///< For good: a disorder is no loss.
    };

    struct Possession {
        SideId holder;
        int fellOn = 0; ///< The turn on which a side that did not start there first entered; 0 if none did.
    };

    int game = 0;
    quint64 seed = 0;
    Verdict verdict;
    BySide<int> losses;
    int lastEventful = 0; ///< The last turn on which a unit was harmed or a landmark changed hands.
    std::vector<TurnEnd> turns;
    ByUnit<Service> units;
    std::vector<Possession> landmarks;
    std::vector<int> rowCounts; ///< What each row of the victory table counted at the end.
    std::vector<RuleId> rules;  ///< That mattered.
    std::vector<HexId> visited;
    std::vector<HexId> fights; ///< The hex of each.
    QByteArray log;
};

/// Watches the battles that are played in one state, one after another.
class Recorder : public BattleObserver {
public:
    /// Both must outlive it.
    Recorder(const Battlefield &field, const State &state);

    void begin(int game, quint64 seed);
    GameRecord take() { return std::move(mRecord); }

    void moved(UnitId unit, MoveKind kind, std::span<const HexId> path) override;
    void fought(std::span<const UnitId> attackers, std::span<const UnitId> defenders, HexId hex) override;
    void changed(UnitId unit, const Piece &before) override;
    void keptOut(UnitId unit) override { mRecord.units[unit].wasKeptOut = true; }
    void turnEnded() override;
    void finished(const Verdict &verdict) override;

private:
    struct Site {
        SmallList<int, 2> landmarks;
        int lastVisit = 0; ///< The battle in which a unit was last there.
    };

    int turn() const { return int(mRecord.turns.size()) + 1; }
    void visit(HexId hex);
    void reach(UnitId unit, HexId hex, int landmark);

    const Battlefield &mField;
    const State &mState;
    Position mStart;
    std::vector<Landmark> mLandmarks;
    ByHex<Site> mSites;
    ByUnit<StatusValues> mStrengths;
    int mBattles = 0;
    /// Those that each unit has last fought in this turn, who get the credit for what befalls it.
    ByUnit<SmallList<UnitId, 6>> mFoes;
    GameRecord mRecord;
};
} // namespace hexmuster
