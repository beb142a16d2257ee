#include "file/scenariofile.h"
#include "games/games.h"
#include "import/importfile.h"
#include "import/reload.h"
#include "output/exchange/workbookexport.h"
#include "query/differences.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <quazip/quazipfile.h>

namespace hexmuster::test {
class TestWorkbooks : public QObject {
    Q_OBJECT

    static QByteArray zipOf(const QMap<QString, QString> &parts)
    {
        QBuffer buffer;
        QuaZip zip(&buffer);
        zip.open(QuaZip::mdCreate);
        for (const auto &[name, text] : parts.asKeyValueRange()) {
            QuaZipFile file(&zip);
            file.open(QIODevice::WriteOnly, QuaZipNewInfo(name));
            file.write(text.toUtf8());
        }
        zip.close();
        return buffer.data();
    }

    /// A hidden sheet, and then the sheet Army with this content. Style 1 is a time of day, 2 three digits, 3 a
    /// date with its time, and 4 a day and its month.
    static QByteArray xlsxWith(const QString &sheet)
    {
        const auto link = [](const char *id, const char *kind, const char *target) {
            return fill("<Relationship Id='%1' Type='http://purl.oclc.org/ooxml/officeDocument/relationships/%2' "
                        "Target='%3'/>",
                        id, kind, target);
        };
        return zipOf(
            {{"_rels/.rels",
              "<Relationships>" + link("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
             {"xl/_rels/workbook.xml.rels", "<Relationships>" + link("a", "worksheet", "old.xml") +
                                                link("b", "worksheet", "/xl/army.xml") +
                                                link("c", "sharedStrings", "strings.xml") +
                                                link("d", "styles", "styles.xml") + "</Relationships>"},
             {"xl/workbook.xml", "<workbook><sheets><sheet name='Module1' state='veryHidden' r:id=''/><sheet "
                                 "name='Old' state='hidden' r:id='a'/><sheet name='Army' "
                                 "r:id='b'/></sheets></workbook>"},
             {"xl/strings.xml",
              "<sst><si><t>side</t></si><si><r><t>Old </t></r><r><t>Guard</t></r><rPh><t>x</t></rPh></si></sst>"},
             {"xl/styles.xml",
              "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/><numFmt numFmtId='165' "
              "formatCode='yyyy-mm-dd hh:mm'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/><xf "
              "numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='16'/></cellXfs></styleSheet>"},
             {"xl/old.xml",
              "<worksheet><row>" + cells("side,type") + "</row><row>" + cells("Nobody,HI") + "</row></worksheet>"},
             {"xl/army.xml", "<worksheet>" + sheet + "</worksheet>"}});
    }

    static QString cells(const QString &texts)
    {
        return "<c t='inlineStr'><is><t>" + QString(texts).replace(",", "</t></is></c><c t='inlineStr'><is><t>") +
               "</t></is></c>";
    }

    static QByteArray odsWith(const QString &rows)
    {
        return zipOf(
            {{"content.xml",
              "<office:document-content><office:body><office:spreadsheet><table:table table:name='Army'>" +
                  QString(rows).replace("ROW", "table:table-row").replace("CELL", "table:table-cell") +
                  "</table:table></office:spreadsheet></office:body></office:document-content>"}});
    }

    static Result<Board> guessed(Board board, const QByteArray &bytes)
    {
        const Result<SourceFile> source = sourceFrom(bytes, "army");
        const Result<FileImport> done =
            source ? importFile(board, "units", *source, {.guesses = true}) : source.error();
        if (!done)
            return done.error();
        board.apply(done->imported.edit);
        return board;
    }

private slots:
    void readsCells_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rows");
        QTest::newRow("at B2") << xlsxWith("<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>1</v></c></row>")
                               << "2:,side,Old Guard";
        QTest::newRow("formulas")
            << xlsxWith(
                   "<row><c><f>1+2</f><v>3.0000000000000004</v></c><c t='str'><f>A9</f><v>a_x000A_b</v></c></row>")
            << "1:3,a\nb";
        QTest::newRow("time") << xlsxWith("<row><c s='1'><v>0.64583333333333337</v></c></row>") << "1:15:30";
        QTest::newRow("as shown")
            << xlsxWith("<row><c s='2'><v>7</v></c><c s='3'><v>16229.25</v></c><c s='3'><v>-30876</v></c></row>")
            << "1:007,1944-06-06 06:00,1815-06-18 00:00";
        QTest::newRow("merged") << xlsxWith("<row>" + cells("Rome,a") + "</row><row><c/>" + cells("b") +
                                            "</row><row r='1048576'/><mergeCell ref='A1:A1048576'/>")
                                << "1:Rome,a|2:Rome,b";
        QTest::newRow("ods: paragraphs and repeats")
            << odsWith("<ROW table:number-rows-repeated='2'><CELL/></ROW><ROW><CELL "
                       "table:number-columns-repeated='2'><text:p>a<text:s "
                       "text:c='2'/><text:span>b</text:span></text:p><text:p>c</"
                       "text:p><office:annotation><text:p>no</text:p></office:annotation></CELL></ROW><ROW "
                       "table:number-rows-repeated='1048000'><CELL table:number-columns-repeated='16384'/></ROW>")
            << "3:a  b\nc,a  b\nc";
        QTest::newRow("ods: values")
            << odsWith("<ROW><CELL office:value-type='float' "
                       "office:value='1200'><text:p>1,200</text:p></CELL><CELL office:value-type='time' "
                       "office:time-value='PT15H30M00S'><text:p>3:30 PM</text:p></CELL></ROW>")
            << "1:1,200,3:30 PM";
        QTest::newRow("ods: merged")
            << odsWith("<ROW><CELL "
                       "table:number-rows-spanned='2'><text:p>Rome</text:p></CELL><CELL><text:p>a</text:p></"
                       "CELL></ROW><ROW><table:covered-table-cell/><CELL><text:p>b</text:p></CELL></ROW>")
            << "1:Rome,a|2:Rome,b";
    }
    void readsCells()
    {
        QFETCH(QByteArray, bytes);
        const Result<QList<Worksheet>> sheets = readWorkbook(bytes);
        QCOMPARE(errorOf(sheets), "");
        QStringList rows;
        for (qsizetype i = 0; const QStringList &row : sheets->last().rows)
            rows.append(asText(sheets->last().rowNumbers.at(i++)) + ':' + row.join(','));
        QTEST(rows.join('|'), "rows");
    }

    void readsTheNumberUnderWhatAColumnCannotRead()
    {
        const Result<Board> board = guessed(
            emptyBoard(dawn),
            odsWith("<ROW><CELL><text:p>side</text:p></CELL><CELL><text:p>type</text:p></"
                    "CELL><CELL><text:p>strength</text:p></CELL></ROW>"
                    "<ROW><CELL><text:p>Rome</text:p></CELL><CELL><text:p>HI</text:p></CELL>"
                    "<CELL office:value-type='float' office:value='7'><text:p>7 SP</text:p></CELL></ROW>"));
        QCOMPARE(errorOf(board), "");
        QCOMPARE(columnOf(*board, "units", "strength"), "7");
    }

    void pointsOutHiddenRowsAndNamesThatBecameDates()
    {
        const SourceFile source = *sourceFrom(
            xlsxWith("<row>" + cells("side,type,name") + "</row><row hidden='1'>" + cells("Rome,HI,Cut") +
                     "</row><row>" + cells("Rome,HI") + "<c s='4'><v>46029</v></c></row>"),
            "army");
        for (const bool takesOnlyVisibleRows : {false, true}) {
            Board board = emptyBoard(dawn);
            ImportChoices choices;
            choices.takesOnlyVisibleRows = takesOnlyVisibleRows;
            const Imported imported = importFile(board, "units", source, choices)->imported;
            board.apply(imported.edit);
            QCOMPARE(board.scenario().units.size(), takesOnlyVisibleRows ? 1 : 2);
            VERIFY_CONTAINS(imported.warnings.filter("hidden").join(' '), ": 2.");
            VERIFY_CONTAINS(imported.warnings.filter("Row 3").join(' '), "has made the date 7-Jan");
        }
    }

    void exportsNothingOverALinkedSpreadsheet()
    {
        const QTemporaryDir folder;
        const QByteArray workbook =
            xlsxWith("<row>" + cells("side,type") + "</row><row>" + cells("Rome,HI") + "</row>");
        writeTo(folder.filePath("army.xlsx"), workbook);
        writeTo(folder.filePath("a.muster"), toBytes(emptyBoard(dawn)));
        QCOMPARE(runCli(folder.path(), "import a.muster units army.xlsx --remember").exit, 0);
        QVERIFY(QFile::link(folder.filePath("army.xlsx"), folder.filePath("alias.xlsx")));
        for (const QString name : {"army.xlsx", isWindows ? "./ARMY.xlsx" : "./alias.xlsx"})
            QCOMPARE(runCli(folder.path(), "export workbook a.muster -o " + name).exit, 2);
        QCOMPARE(contentOf(folder.filePath("army.xlsx")), workbook);
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const QString start = "<row>" + cells("side,type,strength") + "</row><row>" + cells("Rome,HI");
        QTest::newRow("error") << xlsxWith(start + "<c t='e'><f>1/0</f><v>#DIV/0!</v></c></row>")
                               << "Sheet \"Army\", cell C2: its formula gives the error #DIV/0!";
        QTest::newRow("a date for a number")
            << xlsxWith(start + "<c s='4'><v>46029</v></c></row>") << "has made the date 7-Jan";
        QTest::newRow("no value") << xlsxWith(start + "<c><f>1+1</f></c></row>")
                                  << "cell C2: its formula has no stored value";
        QTest::newRow("cut short") << xlsxWith(start + "</row>").chopped(40) << "damaged";
        QTest::newRow("xls") << QByteArray("\xd0\xcf\x11\xe0 old") << "save it as .xlsx";
        QTest::newRow("locked") << zipOf({{"META-INF/manifest.xml", "<m><manifest:encryption-data/></m>"},
                                          {"content.xml", "x"}})
                                << "password";
        QTest::newRow("too many cells")
            << odsWith("<ROW table:number-rows-repeated='1000000'><CELL "
                       "table:number-columns-repeated='1000'><text:p>a</text:p></CELL></ROW>")
            << "limit";
    }
    void saysWhatIsWrong()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(guessed(emptyBoard(dawn), bytes)), message);
    }

    void guesses_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("cells");
        const auto add = [](const char *name, const QString &game, const char *csv, const char *column,
                            const char *cells) { QTest::newRow(name) << game << csv << column << cells; };
        add("types", triumph,
            "Nation,Unit,Arm|A,a,INF|A,b,Lancers|A,c,Foot Artillery|A,d,Cuirassiers|A,e,Horse guns", "type",
            "infantry,lancers,artillery,heavy-cavalry,horse-artillery");
        add("twice is the back", triumph, "Army,Arm,SP,Morale,SP,Morale|A,Line,5,6,3,4", "back_cohesion", "4");
        add("split", "custom", "Army,Type,Value|A,Tank,4-6-5", "defense", "6");
        add("copies and totals", dawn, "Nationality,Type,Qty,SP|Rome,Hoplites,2,4|Total,,2,8", "strength", "4,4");
        add("nesting", triumph, "Army,Corps,Brigade,Arm|A,I,Pack,Line|,,,Line|,II,,Line", "formation",
            "Pack,Pack,II");
        add("German", triumph, "Armee;Einheit;Gattung;Stärke|Preußen;a;Husaren;3", "type", "light-cavalry");
        add("French", triumph, "Armée;Unité;Arme;Moral|France;a;Ligne;7", "cohesion", "7");
    }
    void guesses()
    {
        QFETCH(QString, game);
        QFETCH(QString, csv);
        QFETCH(QString, column);
        const Result<Board> board = guessed(emptyBoard(game), csv.replace('|', '\n').toUtf8());
        QCOMPARE(errorOf(board), "");
        QTEST(columnOf(*board, "units", column), "cells");
    }

    void passesOverAHiddenSheet()
    {
        const Result<Board> board =
            guessed(emptyBoard(dawn),
                    xlsxWith("<row>" + cells("side,type") + "</row><row>" + cells("Rome,HI") + "</row>"));
        QCOMPARE(columnOf(*board, "units", "side"), "Rome");
    }

    void reloadsFromAFolderThatHasMoved()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("moved/lists"));
        writeTo(folder.filePath("moved/a.muster"), contentOf(sourcePath("tests/formats/v1-imports.muster")));
        writeTo(folder.filePath("moved/lists/army.csv"),
                "Army,Corps,Brigade,Unit,Arm,Punch\nFrench,I,Quiot,55e,Line,2\nFrench,I,Quiot,54e,Line,6\n");
        Board board = *openScenario(folder.filePath("moved/a.muster"), allGames());
        const Result<Imported> done = reloadImports(board, board.scenario().imports);
        QCOMPARE(errorOf(done), "");
        board.apply(done->edit);
        QCOMPARE(columnOf(board, "units", "strength"), "2,6");
        QCOMPARE(columnOf(board, "units", "hex"), ",0303");
    }

    void readsItsOwnWorkbookBack()
    {
        const QTemporaryDir folder;
        const Board board = boardWith(
            triumph,
            "id,side,name,type,hex,notes|A,Red,=1+1,infantry,0203,<r>_x0041_</r>|B,Blue,007,artillery,0909,");
        Board edited = board;
        load(edited, "units", "id,strength|B,9", ImportMode::Merge);
        QVERIFY(writeWorkbook(edited, folder.filePath("all.xlsx")));
        Board again = emptyBoard(triumph);
        const Result<WorkbookImport> done = importAllSheets(again, *readSource(folder.filePath("all.xlsx")));
        QCOMPARE(errorOf(done), "");
        again.apply(done->imported.edit);
        QCOMPARE(asText(differences(edited, again)), "");
    }
};

HEXMUSTER_TEST(TestWorkbooks)
} // namespace hexmuster::test

#include "tst_workbooks.moc"
