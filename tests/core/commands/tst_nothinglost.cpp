#include "check/checker.h"
#include "commands/deployment.h"
#include "commands/fixes.h"
#include "commands/rowedits.h"
#include "commands/tableedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/differences.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "table/csv.h"
#include "undo/mapshape.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestNothingLost : public QObject {
    Q_OBJECT

    static Board faultCase(const QString &name)
    {
        return *openScenario(sourcePath("tests/cases/faults/" + name + ".muster"), allGames());
    }
    static Board reopened(const Board &board) { return *fromBytes(toBytes(board), allGames()); }
    static void pasteAll(Board &into, const Board &from)
    {
        Units units;
        for (const Unit &unit : from.scenario().units)
            units.append(&unit);
        into.apply(pasteUnits(into, reopened(excerpt(from, units)), {2, 2})->edit);
    }
    static QString waivedMessages(const Board &board)
    {
        QStringList messages;
        for (const Problem &problem : Checker(board).problems())
            messages.append(problem.waived ? problem.message : QString());
        return messages.join("");
    }

private slots:
    void pastesAnOwnColumnBesideAValueOfItsName()
    {
        Board into = faultCase("paste-into");
        Board from = faultCase("paste-from");
        load(from, "units", "side,type,morale|Blue,cavalry,7", ImportMode::Append);
        pasteAll(into, from);
        pasteAll(into, from);
        QCOMPARE(errorOf(fromBytes(toBytes(into), allGames())), "");
        QCOMPARE(columnOf(reopened(into), "units", "morale"), ",7,,7");
        QCOMPARE(columnOf(reopened(into), "units", "morale (2)"), "high,,high,");
    }

    void pastesAValueThatTheRulesHereLack()
    {
        Board from = faultCase("paste-into");
        load(from, "units", "side,type,morale|Blue,cavalry,7");
        Board into = emptyBoard("custom");
        pasteAll(into, from);
        QCOMPARE(columnOf(reopened(into), "units", "morale"), "7");
    }

    void opensWhatAReleasePasted()
    {
        QCOMPARE(columnOf(reopened(faultCase("paste-result")), "units", "morale (2)"), "high");
    }

    void refusesAnEditPastALimit()
    {
        const Board board = emptyBoard(dawn, {40, 40});
        PatchHexes patch;
        HexRange{{1, 1}, {40, 26}}.forEach([&](Hex hex) { patch.hexes.append({hex, {board.label(hex)}}); });
        VERIFY_CONTAINS(errorOf(checkLimits(board, {patch})), "1000 terrains");
        Board past = board;
        past.apply({patch});
        VERIFY_CONTAINS(errorOf(saveScenario(past, QTemporaryDir().filePath("a.muster"))),
                        "could not be opened again");
        patch.hexes.resize(1000);
        QCOMPARE(errorOf(checkLimits(board, {patch})), "");
    }

    void opensUpToTheLimitOfColumns_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("table");
        QTest::newRow("units") << dawn << "units";
        QTest::newRow("formations") << triumph << "formations";
        QTest::newRow("units of an own game") << "custom"
                                              << "units";
    }
    void opensUpToTheLimitOfColumns()
    {
        QFETCH(QString, game);
        QFETCH(QString, table);
        Scenario scenario = emptyBoard(game).scenario();
        for (int column = 0; column < 250; ++column)
            scenario.userColumns[table].append(fill("own %1", column));
        const Game &rules = **findGame(allGames(), game);
        QCOMPARE(errorOf(fromBytes(toBytes({rules, scenario}), allGames())), "");
        scenario.userColumns[table].append("one more");
        VERIFY_CONTAINS(errorOf(fromBytes(toBytes({rules, scenario}), allGames())), "limit of 250");
    }

    void readsQuotesAsSpreadsheetsDo_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("cells");
        QTest::newRow("goes on") << "\"Black\" Watch,x" << QStringList{"\"Black\" Watch", "x"};
        QTest::newRow("before a quoted cell")
            << "\"Black\" Watch,\"a,b\"" << QStringList{"\"Black\" Watch", "a,b"};
        QTest::newRow("before a cell that ends in one")
            << "\"Black\" Watch,The \"Buffs\"" << QStringList{"\"Black\" Watch", "The \"Buffs\""};
        QTest::newRow("twice") << "\"Black\" and \"Tan\",x" << QStringList{"\"Black\" and \"Tan\"", "x"};
        QTest::newRow("not doubled") << "\"the \"Black\" Watch, 1st\",x"
                                     << QStringList{"the \"Black\" Watch, 1st", "x"};
        QTest::newRow("inches") << "\"5\" gun, heavy\",x" << QStringList{"5\" gun, heavy", "x"};
        QTest::newRow("doubled") << " \"\"\"A\"\" B\" ,\"\"" << QStringList{"\"A\" B", ""};
        QTest::newRow("two lines") << "\"a\nb\"," << QStringList{"a\nb", ""};
    }
    void readsQuotesAsSpreadsheetsDo()
    {
        QFETCH(QString, line);
        QFETCH(QStringList, cells);
        const QString text = line + "\nRifles\nThe \"Buffs\"\n";
        QCOMPARE(*splitCsv(text, u',', OpenQuote::Refused), CsvRows({cells, {"Rifles"}, {"The \"Buffs\""}}));
    }

    void neverLetsAnOpenQuoteSwallowRows()
    {
        const QString text = "\"Black Watch\nRifles\nThe \"Buffs\"\n";
        VERIFY_CONTAINS(errorOf(splitCsv(text, u',', OpenQuote::Refused)), "Row 1 opens a quote");
        QCOMPARE(*splitCsv(text, u'\t', OpenQuote::Text),
                 CsvRows({{"\"Black Watch"}, {"Rifles"}, {"The \"Buffs\""}}));
    }

    void readsUnicodeText()
    {
        const QString text = "side\ttype\tname\r\nA\tHI\tКутузов\r\n";
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(*decodeCsv(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text)), text);
    }

    void countsWhatAnImportTakesAway()
    {
        const Board board =
            boardWith(dawn, "side,type,name,hex|A,HI,First,0101|A,LI,Second,0202|B,EL,Third,0303|B,EL,Fourth,");
        QCOMPARE(
            importCsv(board, "units", "side,type,name\nA,HI,First\nA,LI,Second\n", ImportMode::Replace)->losses,
            QStringList({"This removes 2 units (1 on the map).", "This takes 2 units off the map."}));
        QCOMPARE(importCsv(board, "units", "side,type\nC,HI\n", ImportMode::Append)->losses, QStringList());
        QCOMPARE(importCsv(board, "sides", "name\nA\n", ImportMode::Replace)->losses,
                 QStringList{"This removes 1 row that the file lacks."});
    }

    void keepsTheSetUpOfEveryUnitThatItCanMatch()
    {
        Board board = boardWith(
            dawn,
            "side,type,name,hex,turn|A,HI,Same,0101,|A,LI,Retyped,0202,3|A,EL,Old name,0303,|A,KT,Gone,0404,");
        const auto view = *tableRows(board, "units");
        const RawSheet sheet =
            *splitSheet("side,type,name\nA,PK,New\nA,EL,New name\nA,MI,Retyped\nA,HI,Same", view.schema());
        const Imported imported = *importSheet(view, sheet, {.keepsSetUp = true});
        QCOMPARE(imported.losses, QStringList{"This removes 1 unit (1 on the map)."});
        board.apply(imported.edit);
        QCOMPARE(columnOf(board, "units", "hex"), ",0303,0202,0101");
        QCOMPARE(columnOf(board, "units", "turn"), ",,3,");
        QCOMPARE(columnOf(board, "units", "id").section(',', 1), "A03,A02,A01");
    }

    void keepsAWaiverWithItsRow()
    {
        Board board = faultCase("waiver");
        VERIFY_CONTAINS(waivedMessages(board), "(x1)");
        board.apply(removeRows(*tableRows(board, "unit-types"), {0}));
        VERIFY_CONTAINS(waivedMessages(reopened(board)), "(x1)");
        board.apply(setCell(*tableRows(board, "unit-types"), 5, 0, "renamed"));
        VERIFY_CONTAINS(waivedMessages(reopened(board)), "(renamed)");
        board.apply(removeRows(*tableRows(board, "unit-types"), {5}));
        QCOMPARE(waivedMessages(board), "");
    }

    void keepsAWaiverOfTheCounterMixWithItsRow()
    {
        Board board = boardWith(dawn, "side,type,hex|A,HI,0101|A,LI,0202");
        load(board, "counter-mix", "type,side,count|EL,A,1|HI,A,0|LI,A,0");
        board.apply(waive(board, {Checker(board).problems().first()}, "Borrowed"));
        board.apply(removeRows(*tableRows(board, "counter-mix"), {0}));
        board.apply(setCell(*tableRows(board, "sides"), 0, 0, "Rome"));
        VERIFY_CONTAINS(waivedMessages(reopened(board)), "(HI)");
    }

    void listsNoChangeForWhatMovedWithTheMap_data()
    {
        QTest::addColumn<QMargins>("growth");
        QTest::addColumn<int>("firstColumn");
        QTest::addColumn<int>("lines");
        QTest::newRow("left, numbers kept") << QMargins(1, 0, 0, 0) << 0 << 1;
        QTest::newRow("right") << QMargins(0, 0, 2, 1) << 1 << 1;
        QTest::newRow("all round, numbered anew") << QMargins(3, 2, 1, 1) << 1 << 2;
        QTest::newRow("only the numbers") << QMargins() << 11 << 1;
    }
    void listsNoChangeForWhatMovedWithTheMap()
    {
        QFETCH(QMargins, growth);
        QFETCH(int, firstColumn);
        QFETCH(int, lines);
        const Board old = *openSample("quatre-bras", allGames());
        MapShape shape{growth, old.map().grid, old.map().numbering};
        shape.numbering.first.column = firstColumn;
        Board now = old;
        now.apply(*reshapeMap(old.scenario(), shape));
        for (const QList<Differences> &parts : {differences(old, now), differences(now, old)}) {
            QVERIFY2(parts.size() == 1, qPrintable(asText(parts)));
            QCOMPARE(parts.first().lines.size(), lines);
        }
    }

    void saysWhatWasRemoved()
    {
        QCOMPARE(asText(differences(faultCase("grown-before"), faultCase("grown-after"))),
                 "Map\n  Size 3 x 2 → 4 x 2\n");
        VERIFY_CONTAINS(asText(differences(boardWith(dawn, "id,side,type,hex|R27,A,HI,0304"), emptyBoard(dawn))),
                        "Removed R27: Side A, Type HI, Hex 0304");
    }
};

HEXMUSTER_TEST(TestNothingLost)
} // namespace hexmuster::test

#include "tst_nothinglost.moc"
