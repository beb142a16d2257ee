#pragma once
#include "battle/battle.h"
#include "playtest/forecasttext.h"

// People's finished battles, set beside a forecast of the same scenario.
namespace hexmuster {
struct PlayedGame {
    QString name;
    Battle battle;
};
using PlayedGames = QList<PlayedGame>;

/// Adds the game or, if it is the opponent's copy of one that is there, only its remarks. It refuses one that is
/// unfinished, or of another game, map or sides.
Status addPlayedGame(PlayedGames &games, const PlayedGame &game, const Board &board);

/// How a game stands among the forecast's. Its sides are the forecast's.
struct GameAmongForecast {
    SideId winner;
    BySide<int> score;
    BySide<int> losses;
    /// The forecast's games that went at least as well for the winner or, after a draw, were drawn too.
    Share asGood;
};
GameAmongForecast placeAmong(const Forecast &forecast, const Battle &battle);

TextTable playedGamesTable(const Forecast &forecast, const PlayedGames &games);
/// Each with its turn, game and side, by turn.
QStringList remarksByTurn(const PlayedGames &games);

/// Where the middle of a formation was at the start, and after each turn.
struct FormationPath {
    QString side;
    QList<QPointF> points; ///< In map units.
};
QList<FormationPath> pathsOf(const Battle &battle);
} // namespace hexmuster
