#include "check/checker.h"
#include "commands/fixes.h"
#include "commands/mapedits.h"
#include "commands/rowedits.h"
#include "commands/unitedits.h"
#include "query/victorytext.h"
#include "support/scenarios.h"

namespace hexmuster::test {
namespace {
Board telamon()
{
    Board board = emptyBoard(dawn, {60, 12});
    load(board, "units",
         "id,side,formation,name,type,hex|R1,Rome,Legio,,HI,0303|R2,Rome,Hastati,,HI,0403|R3,Rome,Hastati,,HI,"
         "0503|G1,Gauls,,,MI,0309|G2,Gauls,,,MI,0409|G3,Gauls,,Concolitanus,LD,0409");
    load(board, "formations", "name,side,parent|Hastati,Rome,Legio", ImportMode::Merge);
    load(board, "scale", "turns|8");
    load(board, "victory", "side,test|Rome,always");
    return board;
}
} // namespace

class TestSlips : public QObject {
    Q_OBJECT
private slots:
    void findsAndFixes_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("rules");
        QTest::newRow("on the last turn") << "units"
                                          << "id,turn|R1,8"
                                          << "";
        QTest::newRow("after it") << "units"
                                  << "id,turn|R1,9"
                                  << "late-arrival";
        QTest::newRow("outside its zone") << "zones"
                                          << "hex,side|0303,Rome|0403,Rome|0101,Rome"
                                          << "outside-zone";
        QTest::newRow("one of three turned away") << "units"
                                                  << "id,facing|R1,12"
                                                  << "";
        QTest::newRow("two of three") << "units"
                                      << "id,facing|R1,12|R2,12"
                                      << "faces-away";
        QTest::newRow("back to back") << "units"
                                      << "id,facing|R1,12|R2,12|R3,12|G1,6|G2,6"
                                      << "faces-away faces-away";
        QTest::newRow("an unknown type") << "units"
                                         << "id,type|R1,Hastati|R2,hastati"
                                         << "unknown-reference unknown-reference";
        QTest::newRow("an unknown parent") << "formations"
                                           << "name,side,parent|Legio,Rome,Army"
                                           << "odd-value";
    }

    void findsAndFixes()
    {
        QFETCH(QString, table);
        QFETCH(QString, csv);
        QFETCH(QString, rules);
        Board board = telamon();
        Checker checker(board);
        checker.update(
            board, board.apply(importCsv(board, table, csv.replace('|', '\n'), ImportMode::Merge)->edit).change);
        QCOMPARE(brokenRules(board), rules);
        QCOMPARE(checker.problems(), Checker(board).problems());
        board.apply(rules.isEmpty() ? Edit() : fixFor(board, checker.problems().first())->edit);
        for (const Problem &problem : Checker(board).problems())
            board.apply(fixFor(board, problem)->edit);
        QCOMPARE(brokenRules(board), "");
    }

    void findsAFormationsTurnThatCountsForNobody()
    {
        Board board = telamon();
        load(board, "formations", "name,side,turn|Hastati,Rome,3", ImportMode::Merge);
        load(board, "units", "id,turn|R2,2", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "");
        Checker checker(board);
        checker.update(board,
                       board.apply(importCsv(board, "units", "id,turn\nR3,2", ImportMode::Merge)->edit).change);
        QCOMPARE(brokenRules(board), "odd-value");
        QCOMPARE(checker.problems(), Checker(board).problems());
        load(board, "formations", "name,side,turn|Hastati,Rome,2", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "");
    }

    void findsAHomeEdgeThatIsNotBehindItsArmy()
    {
        Board board = emptyBoard(dawn, {12, 12});
        QString csv = "side,type,hex,facing";
        for (int row = 1; row <= 8; ++row)
            csv += fill("|Rome,HI,020%1,2|Gauls,MI,090%1,8", row);
        load(board, "units", csv);
        load(board, "sides", "name,edge|Rome,north|Gauls,east", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "odd-value");
        QCOMPARE(Checker(board).problems().first().message,
                 "The home edge of Rome is North, but the edge behind its army is West.");
        load(board, "sides", "name,edge|Rome,west", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "");
    }

    void mapsAnUnknownTypeToAKnownOne()
    {
        Board board = boardWith(triumph, "side,type,hex|A,Heavy horse,0101|A,heavy horse,0202|A,Line,0303");
        const Problem problem = Checker(board).problems().first();
        board.apply(retype(board, problem, *typesFor(board, problem).first()).edit);
        QCOMPARE(columnOf(board, "units", "type"), "heavy-cavalry,heavy-cavalry,Line");
    }

    void findsConditionsThatCannotBeMet_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("message");
        QTest::newRow("no way to win") << "Rome,always,,,,draw,"
                                       << "Nobody can win";
        QTest::newRow("all the enemy") << "Rome,eliminates,,,2,,"
                                       << "";
        QTest::newRow("its leader does not count") << "Rome,eliminates,,,3,,"
                                                   << "at most 2";
        QTest::newRow("unless he is named") << "Rome,eliminates,,MI; G3,3,,"
                                            << "";
        QTest::newRow("a formation's parts") << "Rome,occupies,0505,Legio,3,,"
                                             << "";
        QTest::newRow("one's own unit") << "Rome,eliminates,,R1,,,"
                                        << "no unit, type or formation";
        QTest::newRow("no hexes") << "Rome,holds,,,,,"
                                  << "needs hexes";
        QTest::newRow("off the map") << "Rome,exits,7001,,,,"
                                     << "off the map";
        QTest::newRow("too far") << "Rome,holds,6012,,,,"
                                 << "by turn 8";
        QTest::newRow("no points to have") << "Rome,scores,,,1,,"
                                           << "at most 0";
        QTest::newRow("points for points") << "Rome,leads,,,,points,2"
                                           << "cannot depend";
        QTest::newRow("no such side") << "Samnium,always,,,,,"
                                      << "no such side";
    }

    void findsConditionsThatCannotBeMet()
    {
        QFETCH(QString, row);
        QFETCH(QString, message);
        Board board = telamon();
        load(board, "victory", "side,test,hexes,units,count,result,points|" + row);
        QCOMPARE(brokenRules(board), message.isEmpty() ? "" : "no-victory");
        VERIFY_CONTAINS(Checker(board).problems().value(0).message, message);
    }

    void writesConditionsOut()
    {
        Board board = telamon();
        load(board, "hexes", "hex,label|0505,Telamon");
        load(board, "victory",
             "id,side,test,hexes,units,count,when,result,points,level|"
             ",Gauls,exits,0101 0201,,,,points,3,|a,Rome,occupies,0505 0605,HI,3,any-turn,,,decisive|"
             ",Gauls,holds,0101 0201 0301,,2,,,,|a,Rome,eliminates,,G3,,,,,|,Rome,loses-fewer,,,,,draw,,");
        const QString decisive = "Rome wins (decisive) at once if it has 3 units (Heavy Infantry) in Telamon "
                                 "(0505) or 0605 and it has eliminated Concolitanus.";
        const QString holding = "A side holds a hex that one of its combat units is in, or was the last to enter. "
                                "Until then, nobody does.";
        QCOMPARE(victoryText(board),
                 QStringList({"Gauls score 3 points for each unit that leaves the map at 0101 or 0201.", decisive,
                              "Gauls win after turn 8 if they hold 2 of 0101, 0201 and 0301.",
                              "It is a draw after turn 8 if Rome has lost fewer units than the enemy.",
                              "Otherwise the higher score wins, and equal scores are a draw.", holding}));
    }

    void keepsConditionsTrueToTheirNames()
    {
        Board board = telamon();
        load(board, "victory", "side,test,hexes,units|Gauls,eliminates,,R1;Legio|Rome,holds,0505,");
        board.apply(changeUnits(board, {unitWithId(board, "R1").rowId}, [](Unit &unit) { unit.id = "X1"; }));
        board.apply(setCells(*tableRows(board, "formations"), {{0, {{0, "Legio I"}}}}));
        board.apply(setCells(*tableRows(board, "sides"), {{1, {{0, "Celts"}}}}));
        board.apply(reshapeScenario(board, {{2, 0, 0, 0}, board.map().grid, board.map().numbering})->edit);
        QCOMPARE(columnOf(board, "victory", "side") + columnOf(board, "victory", "units") +
                     columnOf(board, "victory", "hexes"),
                 "Celts,RomeX1; Legio I,,0705");
    }

    void renumbersOnlyHexes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("after");
        const auto same = [](const char *text) { QTest::newRow(text) << text << text; };
        QTest::newRow("one") << "Enters at 0102."
                             << "Enters at 0303.";
        QTest::newRow("a list") << "Hexes 1101, 1102 and 1201-1204"
                                << "Hexes 1302, 1303 and 1402-1405";
        QTest::newRow("a chain") << "From 0101 to 0302, (0503)"
                                 << "From 0302 to 0503, (0704)";
        same("On 18 June 1812, 1210 men left at 0900.");
        same("16.06.1812 or 16/06/1812, at 1405 hours");
        same("11012 or 1010.5 or A1010");
    }

    void renumbersOnlyHexes()
    {
        QFETCH(QString, text);
        QFETCH(QString, after);
        Board board = emptyBoard(dawn);
        board.apply({setValue(&Scenario::briefing, {.history = "In 1811 he fell.", .specialRules = text})});
        const Reshaped reshaped = *reshapeScenario(board, {{2, 1, 0, 0}, board.map().grid, board.map().numbering});
        board.apply(reshaped.edit);
        QCOMPARE(board.scenario().briefing.specialRules, after);
        QCOMPARE(board.scenario().briefing.history, "In 1811 he fell.");
        QCOMPARE(reshaped.renumbered.isEmpty(), text == after);
    }

    void findsHexesThatAreNotOnTheMap_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rules");
        QTest::newRow("on it") << "Enters at 1812."
                               << "";
        QTest::newRow("off it") << "Enters at 1913 or 0113."
                                << "stale-hex stale-hex";
        QTest::newRow("without a word before it") << "2530 is a ford."
                                                  << "stale-hex";
        QTest::newRow("years") << "The 1914 pattern, issued in 1915 to 2500 men."
                               << "";
    }

    void findsHexesThatAreNotOnTheMap()
    {
        QFETCH(QString, text);
        QFETCH(QString, rules);
        QCOMPARE(brokenRules(boardWith(dawn, "side;type;hex;notes|A;HI;0101;" + text)), rules);
        Board board = emptyBoard(dawn);
        board.apply({setValue(&Scenario::briefing, {.victory = text})});
        QCOMPARE(brokenRules(board), rules);
    }
};
HEXMUSTER_TEST(TestSlips)
} // namespace hexmuster::test

#include "tst_slips.moc"
