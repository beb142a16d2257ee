#pragma once

#include "engine/players/player.h"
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
    Plans plans = Plans::Follow;

    Skill skillOf(SideId side) const { return players.at(side.index()); }

    bool operator==(const PlaytestSettings &) const = default;
};

/// The two sides, and then none for a draw.
inline constexpr std::array<SideId, 3> allResults{sideOne, sideTwo, none};

/// A number of games for each side, and one for neither.
struct ResultCounts : BySide<int> {
    int total() const { return (*this)[sideOne] + (*this)[sideTwo] + (*this)[none]; }
    /// Of the total, rounded so that the three add up.
    Share shareOf(SideId side) const;
};

/// What the margin of a game can be counted in. The first two are differences in the first side's favour.
enum class Measure { Lead, Losses, FirstScore, SecondScore, FirstKills, SecondKills };

/// The sums of the first so many games of a playtest. But for two bytes a game, it does not grow with them.
class Forecast {
public:
    /// A game that has ended counts in later turns as it ended.
    struct Turn {
        BySide<qint64> strength;
        BySide<qint64> score;
        ResultCounts ends;  ///< By the winner.
        ResultCounts leads; ///< Who would win if the battle ended here.
        ResultCounts leadsAndWins;
        int lastEventful = 0; ///< The games in which nothing happened after it.
    };
    struct Service {
        int fought = 0;
        int survived = 0;
        int mattered = 0; ///< It fought, or took a landmark.
        int keptOut = 0;  ///< The enemy held the hex by which it was to enter.
        qint64 harm = 0;
        qint64 strengthLost = 0;
    };
    struct Possession {
        ResultCounts holders;
        QMap<int, int> falls; ///< By turn.
    };
    struct Ground {
        int visits = 0; ///< Games.
        qint64 fights = 0;
    };
    /// A condition of the victory table, or one of these. Further special rules count down from the last.
    enum Ending { OnPoints = -1, ByGameRule = -2, ByFirstRule = -3 };
    enum class Example { Typical, Closest, Lopsided };

    Forecast(SharedProcedure procedure, const PlaytestSettings &settings);

    /// In the order of the games.
    void add(const GameRecord &record);

    const SharedProcedure &sharedProcedure() const { return mProcedure; }
    const Procedure &procedure() const { return *mProcedure; }
    const Battlefield &field() const { return mProcedure->field(); }
    const PlaytestSettings &settings() const { return mSettings; }
    int games() const { return int(mWinners.size()); }
    /// `none` for the draws. The three are rounded so that they add up.
    Share wins(SideId side) const { return mWins.shareOf(side); }
    /// The first side's wins and half the draws.
    Share balance() const { return {2 * qint64(mWins[sideOne]) + mWins[none], 2 * qint64(games())}; }
    const std::vector<SideId> &winners() const { return mWinners; }
    const std::vector<Turn> &turns() const { return mTurns; }
    const QMap<int, ResultCounts> &endings() const { return mEndings; }
    const ByUnit<Service> &units() const { return mUnits; }
    const std::vector<Landmark> &landmarks() const { return mLandmarks; }
    const std::vector<Possession> &possessions() const { return mPossessions; }
    const ByHex<Ground> &ground() const { return mGround; }
    /// For each rule of special-rules, in how many games it mattered.
    const std::vector<int> &rulesMattered() const { return mRulesMattered; }
    /// For each row of the victory table, in how many games it counted so much at the end.
    const std::vector<QMap<int, int>> &rowCounts() const { return mRowCounts; }

    /// The games that ended with each margin.
    const QMap<int, ResultCounts> &margins(Measure measure) const { return mMargins.at(size_t(measure)); }
    /// The games that a side has won with its army wrecked.
    struct HollowWins {
        int games = 0;
        int first = 0;
        BySide<qint64> losses; ///< In those games.
    };
    const HollowWins &hollowWins(SideId side) const { return mHollowWins[side]; }
    /// Whether the side wins often enough to tell, and mostly so.
    bool winsHollowly(SideId side) const;

    /// A game's number. Typical is the commonest result with its middling losses; closest, the one in which the
    /// lead changed hands last; lopsided, the one with the most uneven losses. There must be a game.
    int example(Example kind) const;
    SideId winnerOf(int game) const { return mWinners.at(game - 1); }

private:
    struct Kind {
        int games = 0;
        int first = 0;
    };
    using Rank = std::tuple<int, int, int>; ///< The last is the game, negated.

    void addExample(const GameRecord &record);
    void addLosses(const GameRecord &record);

    SharedProcedure mProcedure;
    PlaytestSettings mSettings;
    ResultCounts mWins;
    std::vector<SideId> mWinners;
    std::vector<Turn> mTurns;
    QMap<int, ResultCounts> mEndings;
    ByUnit<Service> mUnits;
    std::vector<Landmark> mLandmarks;
    std::vector<Possession> mPossessions;
    ByHex<Ground> mGround;
    std::vector<int> mRulesMattered;
    std::vector<QMap<int, int>> mRowCounts;
    std::array<QMap<int, ResultCounts>, 6> mMargins;
    BySide<HollowWins> mHollowWins;
    std::map<std::pair<SideId, int>, Kind> mKinds; ///< By the winner and the difference in losses.
    Rank mClosest{INT_MIN, 0, 0};
    Rank mLopsided{INT_MIN, 0, 0};
};

/// What a formation, with its parts, loses in an average game.
struct FormationLoss {
    QString name; ///< Empty for a whole side.
    SideId side;
    int depth = 0; ///< How many formations it is a part of.
    QList<UnitId> units;
    int strength = 0;
    Share lost;
};
/// Each side, and then its formations that take part, each before its parts.
QList<FormationLoss> lossesByFormation(const Forecast &forecast);

} // namespace hexmuster
