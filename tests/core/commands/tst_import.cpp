#include "file/scenariofile.h"
#include "query/tablerows.h"
#include "support/scenarios.h"
#include "table/csv.h"

namespace hexmuster::test {
class TestImport : public QObject {
    Q_OBJECT
private slots:
    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "id,side,type,hex,missile_defense,back_strength\nR1,Rome,HI,0101,-1,3\n";
        const auto changed = [&](const char *from, const char *to) { return QByteArray(clean).replace(from, to); };
        QTest::newRow("semicolons") << changed(",", ";");
        QTest::newRow("tabs") << changed(",", "\t");
        QTest::newRow("byte-order mark") << QByteArray("\xef\xbb\xbf" + clean);
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("sep line") << QByteArray("sep=;\r\n" + changed(",", ";"));
        QTest::newRow("title rows") << QByteArray("Cannae, draft 2\nSide notes\n\n" + clean);
        QTest::newRow("empty rows and columns") << changed("\n", ",,\n,,,\n\n");
        QTest::newRow("spelled headers")
            << changed("missile_defense,back_strength", " Missile\u00a0Defence ,Back Strength");
        QTest::newRow("type by name") << changed("HI", "heavy  infantry");
        QTest::newRow("type in lower case") << changed("HI", "hi\u00a0");
        QTest::newRow("numbers") << changed("0101,-1,3", "101,\u22121,\"+3,0\"");
        QTest::newRow("another order") << QByteArray(
            "TYPE,Back_Strength,missile defense,HEX,side,ID\nHI,3.0,-1,0101,Rome,R1");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(toBytes(boardWith(dawn, *decodeCsv(bytes))),
                 toBytes(boardWith(dawn, "id,side,type,hex,missile_defense,back_strength|R1,Rome,HI,0101,-1,3")));
    }

    void refusesWhatCannotBeRead_data()
    {
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("message");
        QTest::newRow("a word") << "side,type,strength\n\nA,HI,strong"
                                << "Row 3, column strength: cannot read \"strong\"";
        QTest::newRow("a fraction") << "side,type,strength\r\nA,HI,3\r\nA,HI,2.5"
                                    << "Row 3, column strength";
        QTest::newRow("perhaps a thousand") << "side;type;strength\nA;HI;1.000"
                                            << "Row 2, column strength";
        QTest::newRow("a status") << "side,type,status\nA,HI,square"
                                  << "good, disrupted";
        QTest::newRow("a facing") << "side,type,facing\nA,HI,13"
                                  << "1 to 12";
        QTest::newRow("every bad cell") << "side,type,turn\nA,HI,x\nA,HI,y"
                                        << "Row 3, column turn";
        QTest::newRow("no side") << "side,type\n,HI"
                                 << "Row 2, column side";
        QTest::newRow("no type column") << "side,name\nA,B"
                                        << "no column \"type\"";
        QTest::newRow("a column twice") << "side,type,Type\nA,HI,LI"
                                        << "twice";
        QTest::newRow("a cell too many") << "side,type\nA,HI,extra"
                                         << "no header above it";
        QTest::newRow("an open quote") << "side,type,name\nA,HI,\"Hast"
                                       << "never closed";
        QTest::newRow("absurd copies") << "side,type,copies\nA,HI,999999"
                                       << "50000";
        QTest::newRow("nothing") << ""
                                 << "No header";
    }

    void refusesWhatCannotBeRead()
    {
        QFETCH(QString, csv);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(importCsv(emptyBoard(dawn), "units", csv, ImportMode::Replace)), message);
    }

    void decodesOnlyWhatItIsTold()
    {
        VERIFY_CONTAINS(errorOf(decodeCsv("L\xe9ger")), "--encoding");
        VERIFY_CONTAINS(errorOf(decodeCsv("L\xc3")), "--encoding");

        QCOMPARE(*decodeCsv("L\xe9ger", "windows-1252"), "Léger");
        QCOMPARE(*decodeCsv("\x8cuvre \x96 5 \x80", "Windows-1252"), "Œuvre – 5 €");
        QCOMPARE(*decodeCsv("\xa3\xf3"
                            "d\x9f",
                            "windows-1250"),
                 "Łódź");
        QCOMPARE(*decodeCsv("\xef\xbb\xbf"
                            "L\xc3\xa9ger",
                            "windows-1252"),
                 "Léger");
    }

    void fillsInWhatIsLeftOut()
    {
        const Board board =
            boardWith(dawn, "id,side,type,hex,strength,copies|,Rome,HI,0101,2|R01,Gaul,LI,0505,,3|,ROME,LD");
        QCOMPARE(columnOf(board, "units", "id"), "R02,R01,R01-2,R01-3,R03");
        QCOMPARE(columnOf(board, "units", "facing"), "6,12,12,12,");
        QCOMPARE(columnOf(board, "units", "strength"), "2,,,,");
        QCOMPARE(columnOf(board, "units", "strength", true), "2,3,3,3,");
        QCOMPARE(columnOf(board, "units", "back_strength", true), "2,2,2,2,");
        QCOMPARE(columnOf(board, "sides", "name"), "Rome,Gaul");
        QCOMPARE(columnOf(board, "sides", "edge"), "north,south");
        QVERIFY(board.sideColor("Rome") != board.sideColor("Gaul"));
        QCOMPARE(brokenRules(boardWith(
                     triumph, "side,type,hex,facing|A,infantry,0101,|A,infantry,0101,5|B,infantry,0505,")),
                 "");
    }

    void keepsUnknownColumns()
    {
        Board board = emptyBoard(dawn);
        const Result<Imported> imported =
            importCsv(board, "units", "side,type,Ranks\nA,HI,4000", ImportMode::Replace);
        VERIFY_CONTAINS(imported->warnings.join(' '), "\"Ranks\"");
        board.apply(imported->edit);
        QCOMPARE(columnOf(*fromBytes(toBytes(board), {&board.game()}), "units", "Ranks"), "4000");
    }

    void mergesWithoutWipingTheSetUp()
    {
        Board board = boardWith(dawn, "id,side,type,hex,facing,strength|A,X,HI,0505,4,2|B,X,LI,0606,6,");
        const Result<Imported> imported =
            importCsv(board, "units", "id,side,type,hex,movement\nA,X,MI,,7\nC,X,LC,0707,", ImportMode::Merge);
        VERIFY_CONTAINS(imported->warnings.join(' '), ": B.");
        board.apply(imported->edit);
        QCOMPARE(columnOf(board, "units", "type"), "MI,LI,LC");
        QCOMPARE(columnOf(board, "units", "hex"), "0505,0606,0707");
        QCOMPARE(columnOf(board, "units", "facing"), "4,6,6");
        QCOMPARE(columnOf(board, "units", "strength"), "2,,");
        load(board, "units", "id,side,type|A,X,EL", ImportMode::Append);
        QCOMPARE(columnOf(board, "units", "id"), "A,B,C,A");
    }

    void takesAHexsideFromBothHexesAsOne()
    {
        Board board = emptyBoard(dawn);
        load(board, "hexsides", "hex,direction,terrain|0505,6,stream|0506,12,Stream|0505,6,wall");
        QCOMPARE(columnOf(board, "hexsides", "terrain"), "stream,wall");
    }

    void readsCompassPoints_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("isPointy");
        QTest::addColumn<QString>("facings");
        QTest::addColumn<QString>("road");
        // Dawn of Battle faces hexsides, and Triumph & Glory corners.
        QTest::newRow("flat hexsides") << dawn << false << "12,2,3,4,6,8,9,10"
                                       << "4";
        QTest::newRow("flat corners") << triumph << false << "12,1,3,5,6,7,9,11"
                                      << "4";
        QTest::newRow("pointy hexsides") << dawn << true << "12,1,3,5,6,7,9,11"
                                         << "5";
        QTest::newRow("pointy corners") << triumph << true << "12,2,3,4,6,8,9,10"
                                        << "5";
    }

    void readsCompassPoints()
    {
        QFETCH(QString, game);
        QFETCH(bool, isPointy);
        Scenario scenario = emptyBoard(game).scenario();
        scenario.map.grid.tops = isPointy ? Tops::Pointy : Tops::Flat;
        Board board(emptyBoard(game).game(), scenario);
        QString csv = "side,type,facing";
        for (const char *point : {"N", "ne", "East", "south-east", "S", "South West", "W", "NW"})
            csv += fill("|A,%1,%2", game == dawn ? "HI" : "infantry", point);
        load(board, "units", csv);
        QTEST(columnOf(board, "units", "facing"), "facings");
        load(board, "paths", "hex,direction,terrain|0303,SE,road");
        QTEST(columnOf(board, "paths", "direction"), "road");
    }

    void marksEditedRules()
    {
        Board board = emptyBoard(dawn);
        load(board, "vectors", "vector,shift,source|front,-,printed|rear,+3,printed", ImportMode::Merge);
        QCOMPARE(columnOf(board, "vectors", "shift"), "0,0,1,3");
        QCOMPARE(columnOf(board, "vectors", "source"), "assumed,assumed,assumed,edited");
        const SourcedTable &types = board.rules().table("unit-types");
        QCOMPARE(types.find("CH")->source("back_strength"), Source::Printed);
        QCOMPARE(types.find("LI")->source("back_strength"), Source::Assumed);
        QCOMPARE(types.find("LD")->source("name"), Source::Assumed);
    }

    void changesNothingWithItsOwnExport()
    {
        for (const QString name : {"cannae", "maida"}) {
            Board board = caseBoard(name);
            load(board, "units", "side,type,name,notes|=A,@x,'+1,\"-a, \"\"b\"\"\nc\"", ImportMode::Append);
            QCOMPARE(board.scenario().units.last().name, "+1");
            const QByteArray before = toBytes(board);
            for (const TableSchema &schema : tableSchemas(board))
                load(board, schema.name, toCsv(tableRows(board, schema.name)->toTable(), {}));
            QCOMPARE(toBytes(board), before);
            VERIFY_CONTAINS(toCsv(tableRows(board, "units")->toTable(), {}), "'=A,,'+1,'@x");
        }
    }
};
HEXMUSTER_TEST(TestImport)
} // namespace hexmuster::test

#include "tst_import.moc"
