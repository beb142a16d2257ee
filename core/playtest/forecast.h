#pragma once

#include "players/player.h"
#include "playtest/chance.h"
#include "playtest/recorder.h"

#include <map>

namespace hexmuster {

constexpr int mostGames = 999'999;

struct PlaytestSettings {
    int games = 400;
    quint64 seed = 1; ///< Of the first game; each further one adds 1.
    std::array<Skill, 2> players{Skill::Quick, Skill::Quick};
    int threads = 0; ///< 0 for one on each core. It never changes a result.

    bool operator==(const PlaytestSettings &) const = default;
};

/// A number for each side, and one for neither.
class BySide {
public:
    int &operator[](int side) { return mCounts.at(side + 1); }
    int operator[](int side) const { return mCounts.at(side + 1); }
    int total() const { return mCounts[0] + mCounts[1] + mCounts[2]; }
    /// Of the total, rounded so that the three add up.
    Share shareOf(int side) const;

private:
    std::array<int, 3> mCounts{};
};

/// The sums of the first so many games of a playtest. But for a byte a game, it does not grow with them.
class Forecast {
public:
    /// A game that has ended counts in later turns as it ended.
    struct Turn {
        std::array<qint64, 2> strength{};
        std::array<qint64, 2> score{};
        BySide ends;  ///< By the winner.
        BySide leads; ///< Who would win if the battle ended here.
        BySide leadsAndWins;
        int lastEventful = 0; ///< The games in which nothing happened after it.
    };
    struct Service {
        int fought = 0;
        int survived = 0;
        int mattered = 0; ///< It fought, or took a landmark.
        int keptOut = 0;  ///< The enemy held the hex by which it was to enter.
        qint64 harm = 0;
    };
    struct Fate {
        BySide holders;
        QMap<int, int> falls; ///< By turn.
    };
    struct Ground {
        int visits = 0; ///< Games.
        qint64 fights = 0;
    };
    /// A condition of the victory table, or one of these.
    enum Ending { OnPoints = -1, ByGameRule = -2 };
    enum class Example { Typical, Closest, Lopsided };

    Forecast(std::shared_ptr<const Aims> aims, const PlaytestSettings &settings);

    /// In the order of the games.
    void add(const GameRecord &record);

    const std::shared_ptr<const Aims> &aims() const { return mAims; }
    const Procedure &procedure() const { return *mAims->procedure(); }
    const Battlefield &field() const { return mAims->field(); }
    const PlaytestSettings &settings() const { return mSettings; }
    int games() const { return int(mWinners.size()); }
    /// `none` for the draws. The three are rounded so that they add up.
    Share wins(int side) const { return mWins.shareOf(side); }
    /// The first side's wins and half the draws.
    Share balance() const { return {2 * qint64(mWins[0]) + mWins[none], 2 * qint64(games())}; }
    const std::vector<qint8> &winners() const { return mWinners; }
    const std::vector<Turn> &turns() const { return mTurns; }
    const QMap<int, BySide> &endings() const { return mEndings; }
    const std::vector<Service> &units() const { return mUnits; }
    const std::vector<Landmark> &landmarks() const { return mLandmarks; }
    const std::vector<Fate> &fates() const { return mFates; }
    const std::vector<Ground> &ground() const { return mGround; }
    /// For each row of the victory table, in how many games it counted so much at the end.
    const std::vector<QMap<int, int>> &rowCounts() const { return mRowCounts; }

    /// A game's number. Typical is the commonest result with its middling losses; closest, the one in which the
    /// lead changed hands last; lopsided, the one with the most uneven losses. There must be a game.
    int example(Example kind) const;
    int winnerOf(int game) const { return mWinners.at(game - 1); }

private:
    struct Kind {
        int games = 0;
        int first = 0;
    };
    using Rank = std::tuple<int, int, int>; ///< The last is the game, negated.

    void addExample(const GameRecord &record);

    std::shared_ptr<const Aims> mAims;
    PlaytestSettings mSettings;
    BySide mWins;
    std::vector<qint8> mWinners;
    std::vector<Turn> mTurns;
    QMap<int, BySide> mEndings;
    std::vector<Service> mUnits;
    std::vector<Landmark> mLandmarks;
    std::vector<Fate> mFates;
    std::vector<Ground> mGround;
    std::vector<QMap<int, int>> mRowCounts;
    std::map<std::pair<int, int>, Kind> mKinds; ///< By the winner and the difference in losses.
    Rank mClosest{INT_MIN, 0, 0};
    Rank mLopsided{INT_MIN, 0, 0};
};

} // namespace hexmuster
