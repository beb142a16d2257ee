#include "file/scenariofile.h"
#include "games/games.h"
#include "output/reports/battlereport.h"
#include "playtest/playedgames.h"
#include "playtest/playtest.h"
#include "support/battles.h"
#include "support/penpals.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QFileInfo>

namespace hexmuster::test {
class TestPlayedGames : public QObject {
    Q_OBJECT

private slots:
    /// The forecast's own games, replayed as battles, must find their places in it.
    void placesAGameAmongTheForecast()
    {
        const SharedProcedure procedure = prepared(*openSample("two-bridges", allGames()));
        const PlaytestSettings settings{.games = 12};
        const Forecast forecast = runPlaytest(procedure, settings);
        QList<GameAmongForecast> games;
        for (int number = 1; number <= settings.games; ++number) {
            games.append(placeAmong(forecast, playGame(procedure, settings, number)));
            QCOMPARE(games.last().winner, forecast.winnerOf(number));
        }
        for (const GameAmongForecast &game : std::as_const(games)) {
            const auto leadOf = [&](const GameAmongForecast &each) {
                return each.score[game.winner] - each.score[enemyOf(game.winner)];
            };
            QCOMPARE(game.asGood.count, countOf(games, [&](const GameAmongForecast &other) {
                         return other.winner == game.winner && leadOf(other) >= leadOf(game);
                     }));
        }
    }

    void takesEachFinishedBattleOfTheScenarioOnce()
    {
        const Board board = *openSample("two-bridges", allGames());
        PenPals pals(board, Trust::Trusting);
        PlayedGames games;
        VERIFY_CONTAINS(errorOf(addPlayedGame(games, {"early", pals.of(sideOne)}, board)), "under way");
        for (RandomPlayer player(1); const SideId side = pals.exchange();)
            decide(pals.of(side), player.choose(pals.of(side).decision()));
        pals.of(sideOne).attachments().remarks = {{2, sideOne, "Too far to march"}};
        pals.of(sideTwo).attachments().remarks = {{1, sideTwo, "Nothing to do"}};

        VERIFY_CONTAINS(
            errorOf(addPlayedGame(games, {"mine", pals.of(sideOne)}, *openSample("maida", allGames()))),
            "another scenario");
        QVERIFY(addPlayedGame(games, {"mine", pals.of(sideOne)}, board) &&
                addPlayedGame(games, {"yours", pals.of(sideTwo)}, board));
        QCOMPARE(games.size(), 1);
        QVERIFY(remarksByTurn(games).join('|').contains(
            QRegularExpression("^Turn 1.*Nothing to do\\|Turn 2.*Too far to march$")));
        QCOMPARE(playedGamesTable(runPlaytest(prepared(board), {.games = 2}), games).rows.first().cells.first(),
                 "mine");
    }

    void followsAFormationFromTurnToTurn()
    {
        Bout bout(skirmish("custom", "id,side,type,hex|A,Red,infantry,0101|Z,Blue,infantry,1212"));
        bout.play("unit:A to:0103").skipToTurn(2).play("unit:A to:0105").skipTo("end");
        const Grid &grid = bout.battle().field().board().map().grid;
        QCOMPARE(pathsOf(bout.battle()).first().points,
                 QList({grid.centre({1, 1}), grid.centre({1, 3}), grid.centre({1, 5})}));
    }

    void reportsABattleInASmallFile()
    {
        const Battle battle = playGame(prepared(*openSample("quatre-bras", allGames())), {}, 1);
        const QTemporaryDir folder;
        QVERIFY(writePages(*battleReport(battle, battle.field().board().scenario().print.paper),
                           folder.filePath("report.pdf")));
        QVERIFY(QFileInfo(folder.filePath("report.pdf")).size() < 3'000'000);
    }
};

HEXMUSTER_TEST(TestPlayedGames)
} // namespace hexmuster::test

#include "tst_playedgames.moc"
