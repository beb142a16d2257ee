#include "commands/backs.h"
#include "commands/celledits.h"
#include "commands/deployment.h"
#include "commands/formationedits.h"
#include "commands/rowedits.h"
#include "commands/ruleedits.h"
#include "commands/series.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "paint/counters/counter.h"
#include "query/overlays.h"
#include "support/scenarios.h"

namespace hexmuster::test {
class TestScale : public QObject {
    Q_OBJECT
private slots:
    void readsArrivalsByTheClock_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("turn");
        QTest::newRow("the start") << "14:00"
                                   << "14:00"
                                   << "1";
        QTest::newRow("the last minute of a turn") << "14:00"
                                                   << "15:14"
                                                   << "1";
        QTest::newRow("the first of the next") << "14:00"
                                               << "15:15"
                                               << "2";
        QTest::newRow("with seconds") << "1400"
                                      << "16:30:00"
                                      << "3";
        QTest::newRow("half a day") << "2 pm"
                                    << "5:45 P.M."
                                    << "4";
        QTest::newRow("French") << "14"
                                << "19h"
                                << "5";
        QTest::newRow("past midnight") << "23:00"
                                       << "00:20"
                                       << "2";
        QTest::newRow("a number is a turn") << "14:00"
                                            << "15"
                                            << "15";
        QTest::newRow("before the start") << "14:00"
                                          << "13:00"
                                          << "from the start at 14:00";
        QTest::newRow("no such time") << "14:00"
                                      << "15:75"
                                      << "whole number";
        QTest::newRow("no clock") << ""
                                  << "15:00"
                                  << "scale table";
    }

    void readsArrivalsByTheClock()
    {
        QFETCH(QString, start);
        QFETCH(QString, typed);
        QFETCH(QString, turn);
        Board board = emptyBoard(triumph);
        load(board, "scale", "start,minutes|" + start + ",75");
        const Result<Imported> imported =
            importCsv(board, "units", "side,type,turn\nA,infantry," + typed, ImportMode::Replace);
        if (turn.toInt() == 0) {
            VERIFY_CONTAINS(errorOf(imported), turn);
            return;
        }
        board.apply(imported->edit);
        QCOMPARE(columnOf(board, "units", "turn"), turn);
    }

    void changesOnlyTheScaleThatItIsGiven()
    {
        Board board = boardWith(dawn, "side,type|Rome,HI");
        load(board, "scale", "turns,metres|8,100");
        load(board, "scale", "Start;First player|9:30;rome");
        QCOMPARE(tableRows(board, "scale")->row(0), Row({"09:30", {}, 100, 8, "Rome"}));
        QCOMPARE(board.scenario().briefing.turns, 8);
        VERIFY_CONTAINS(errorOf(importCsv(board, "scale", "turns\n100", ImportMode::Replace)), "0 to 99");
        VERIFY_CONTAINS(errorOf(importCsv(board, "scale", "turns\n1\n2", ImportMode::Append)), "one row");
    }

    void takesStrengthsFromHeadCounts()
    {
        Board board =
            boardWith(triumph, "side;type;men;guns;strength|A;infantry;1.700;;|A;infantry;1699;;|A;infantry;20;;|"
                               "A;light-cavalry;675;;|A;artillery;120;6;|A;infantry;4000;;3|A;infantry;;;");
        QCOMPARE(columnOf(board, "units", "strength", true), "5,5,5,3,3,3,5");
        QVERIFY(!hasPreset(board, board.rules().presets().first()));
        board.apply(applyPreset(board, board.rules().presets().first()));
        QVERIFY(hasPreset(board, board.rules().presets().first()));
        QCOMPARE(columnOf(board, "units", "strength", true), "9,8,1,5,2,3,5");
        QCOMPARE(columnOf(board, "units", "back_strength", true), "4,4,1,2,1,3,4");
        QCOMPARE(columnOf(board, "scale", "minutes") + ' ' + columnOf(board, "scale", "metres"), "75 300");
    }

    void refusesWordsForAHeadCountAndWarnsOfAnOddRating()
    {
        VERIFY_CONTAINS(errorOf(importCsv(emptyBoard(triumph), "units", "side,type,men\nA,infantry,c. 800",
                                          ImportMode::Replace)),
                        "Row 2, column men");
        QCOMPARE(brokenRules(boardWith(triumph, "side,type,hex,delay|A,infantry,0101,40")), "odd-value");
    }

    void letsAnOwnGamesValueWin()
    {
        Board board = boardWith("custom", "side,type,hex,guns|A,artillery,0101,12|A,artillery,0202,");
        load(board, "counter-values", "value|guns|leaves", ImportMode::Append);
        load(board, "units", "id,leaves|A01,3", ImportMode::Merge);
        const Board reopened = *fromBytes(toBytes(board), allGames());
        QCOMPARE(tableRows(reopened, "units")->schema().columnKeys().count("guns"), 1);
        QCOMPARE(columnOf(reopened, "units", "guns"), "12,");
        QCOMPARE(reopened.rules().value(unitWithId(reopened, "A01"), "leaves"), Cell(3));
        QVERIFY(!reopened.rules().extraValue(unitWithId(reopened, "A01"), "leaves"));
    }

    void derivesBacks()
    {
        Board board = boardWith(
            triumph, "side,type,strength,cohesion|A,infantry,9,8|A,infantry,1,3|A,commander,,|A,infantry,,");
        const QList<RowId> lacking = unitsWithoutBacks(board);
        QCOMPARE(lacking.size(), 2);
        board.apply(deriveBacks(board, lacking,
                                {{"back_strength", {BackRule::Kind::Percent, 50}}, {"back_cohesion", {}}}));
        QCOMPARE(columnOf(board, "units", "back_strength"), "5,1,,");
        QCOMPARE(columnOf(board, "units", "back_cohesion"), "7,2,,");
    }

    void nestsFormations()
    {
        Board board = boardWith(
            triumph,
            "side,formation,type,hex|A,Corps,commander,0101|A,Division,infantry,0202|A,Brigade,infantry,0303");
        const auto formation = [&](const QString &name) { return board.formation("A", name); };
        board.apply(*nestFormation(board, *formation("Division"), formation("Corps")));
        board.apply(*nestFormation(board, *formation("Brigade"), formation("Division")));
        QCOMPARE(board.lineage(formation("Brigade")).size(), 3);
        QVERIFY(!nestFormation(board, *formation("Corps"), formation("Brigade")));
        board.apply(setCells(*tableRows(board, "formations"), {{1, {{0, "1st Division"}}}}));
        QCOMPARE(columnOf(board, "formations", "name") + columnOf(board, "formations", "parent"),
                 "Corps,1st Division,Brigade,Corps,1st Division");
        QCOMPARE(columnOf(board, "formations", "rating", true), "5,5,5");
        load(board, "formations", "name,side,parent|Corps,A,Brigade", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "odd-value odd-value odd-value");
    }

    void showsACommandersRatings()
    {
        const Board board = boardWith(
            triumph, "id,side,type,hex,orders_range|1,A,commander,0606,|2,A,commander,0909,1|3,A,infantry,0303,");
        QCOMPARE(expand("{orders} {delay} {orders_range} {+command_modifier}", board, &unitWithId(board, "1")),
                 "2 6 3 -1");
        QCOMPARE(overlayMarks(board, unitWithId(board, "1"), Overlay::Command).size(), 6 + 12 + 18);
        QCOMPARE(overlayMarks(board, unitWithId(board, "2"), Overlay::Command).size(), 6);
        QCOMPARE(overlayMarks(board, unitWithId(board, "3"), Overlay::Command).size(), 0);
    }

    void switchesToTheSeriesRules()
    {
        Board board =
            boardWith(triumph, "side,formation,brigade,type,hex|A,I,x,infantry,0101|A,I,x,infantry,0101|A,I,y,"
                               "infantry,0101|A,I,,infantry,0202|A,I,,infantry,0202|A,I,,infantry,0202");
        const auto fire = [&](const QString &terrain) {
            const QList<Aid> aids = board.rules().aids();
            return *std::ranges::find(aids, "artillery", &Aid::id)
                        ->resolve({{"strength", "9"},
                                   {"range", "2"},
                                   {"effective-range", "3"},
                                   {"max-range", "5"},
                                   {"roll", "9"},
                                   {"terrain", terrain}});
        };
        QCOMPARE(brokenRules(board), "");
        VERIFY_CONTAINS(fire("clear").instruction, "routs");
        board.apply(applyPreset(board, board.rules().presets().last()));
        QCOMPARE(brokenRules(board), "stacking");
        VERIFY_CONTAINS(fire("clear").instruction, "retreats a hex");
        VERIFY_CONTAINS(fire("village").instruction, "do not retreat");
    }

    void continuesASeries_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("next");
        for (const auto &[text, next] : {std::pair("Bruttii 1", "Bruttii 2"),
                                         {"R09", "R10"},
                                         {"2nd Foot", "3rd Foot"},
                                         {"10th Hussars", "11th Hussars"},
                                         {"20th Foot", "21st Foot"},
                                         {"1/95th", "2/95th"},
                                         {"1er Léger", "2e Léger"},
                                         {"5. Regiment", "6. Regiment"},
                                         {"3rd Corps 9", "3rd Corps 10"},
                                         {"Legio VIII Augusta", "Legio IX Augusta"},
                                         {"L'Estocq", ""},
                                         {"Velites", ""}})
            QTest::newRow(text) << text << next;
    }

    void continuesASeries()
    {
        QFETCH(QString, text);
        QFETCH(QString, next);
        QCOMPARE(nextInSeries(text).value_or(""), next);
    }

    void fillsNamesOnAndTheRestDown()
    {
        Board board = boardWith(dawn, "side,formation,name,type,strength|A,Wing 1,Lucani 1,MI,4|A,,,MI,|A,,,MI,");
        const TableRows view = *tableRows(board, "units");
        const QList<int> columns{view.schema().column("formation"), view.schema().column("name"),
                                 view.schema().column("strength")};
        board.apply(fillDown(view, {{0, columns}, {1, columns}, {2, columns}}));
        QCOMPARE(columnOf(board, "units", "name"), "Lucani 1,Lucani 2,Lucani 3");
        QCOMPARE(columnOf(board, "units", "formation") + columnOf(board, "units", "strength"),
                 "Wing 1,Wing 1,Wing 14,4,4");
    }

    void placesNewUnitsInALineThatFacesTheEnemy()
    {
        Board board = boardWith(dawn, "side,type,hex,copies|Gaul,MI,0502,1|Rome,HI,,4");
        Units tray;
        for (const Unit &unit : board.scenario().units) {
            if (!unit.hex)
                tray.append(&unit);
        }
        board.apply(*putUnits(board, placedInLine(board, tray, {5, 10})));
        QCOMPARE(columnOf(board, "units", "hex"), "0502,0510,0610,0710,0810");
        QCOMPARE(columnOf(board, "units", "facing"), "6,12,12,12,12");
        // The first side's home edge is the north.
        Board alone = emptyBoard(dawn);
        alone.apply(*putUnits(alone, {{.side = "Rome", .type = "HI", .hex = Hex{9, 12}}}));
        QCOMPARE(columnOf(alone, "units", "facing"), "12");
    }
};
HEXMUSTER_TEST(TestScale)
} // namespace hexmuster::test

#include "tst_scale.moc"
