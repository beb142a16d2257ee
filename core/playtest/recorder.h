#pragma once

#include "battle/battle.h"

namespace hexmuster {

/// Somewhere that victory depends on: an objective, or the hexes of a row of the victory table.
struct Landmark {
    std::vector<int> hexes;
    int side = none; ///< That has to get there; none for either.
};

/// Each once, with the objectives first.
std::vector<Landmark> landmarksOf(const Procedure &procedure);

/// What the statistics keep of one battle. Its size follows the units and the turns, and not the map.
struct GameRecord {
    /// Harm is shared among those that did it, in so many parts, so that sums are exact.
    static constexpr int partsOfHarm = 60;

    struct TurnEnd {
        std::array<int, 2> strength{};
        std::array<int, 2> score{};
        int leader = none; ///< Who would win if the battle ended here.
    };
    struct Service {
        bool fought = false;
        bool survived = false;
        bool reachedLandmark = false;
        bool wasKeptOut = false;
        int harm = 0;
    };
    struct Fate {
        int holder = none;
        int fellOn = 0; ///< The turn on which a side that did not start there first entered; 0 if none did.
    };

    int game = 0;
    quint64 seed = 0;
    Verdict verdict;
    std::array<int, 2> losses{};
    int lastEventful = 0; ///< The last turn on which a unit was harmed or a landmark changed hands.
    std::vector<TurnEnd> turns;
    std::vector<Service> units;
    std::vector<Fate> landmarks;
    std::vector<int> rowCounts; ///< What each row of the victory table counted at the end.
    std::vector<int> visited;
    std::vector<int> fights; ///< The hex of each.
    QByteArray log;
};

/// Watches battles on one field, one after another.
class Recorder : public Witness {
public:
    explicit Recorder(const Procedure &procedure);

    void begin(int game, quint64 seed);
    GameRecord take() { return std::move(mRecord); }

    void moved(int unit, std::span<const int> path) override;
    void fought(std::span<const int> attackers, std::span<const int> defenders, int hex) override;
    void harmed(int unit) override;
    void keptOut(int unit) override { mRecord.units[unit].wasKeptOut = true; }
    void turnEnded(const Position &position) override;
    void finished(const Position &position, const Verdict &verdict) override;

private:
    int turn() const { return int(mRecord.turns.size()) + 1; }
    void visit(int hex);

    const Procedure &mProcedure;
    const Battlefield &mField;
    Position mStart;
    std::vector<Landmark> mLandmarks;
    QMultiHash<int, int> mLandmarksByHex;
    std::vector<bool> mIsLandmark;
    std::vector<std::array<int, 2>> mStrengths;
    std::vector<int> mLastVisit; ///< By hex, the battle in which a unit was last there.
    int mBattles = 0;
    /// Those that each unit has last fought in this turn, who get the credit for what befalls it.
    std::vector<QVarLengthArray<int, 6>> mFoes;
    GameRecord mRecord;
};

} // namespace hexmuster
