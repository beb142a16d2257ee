#include "commands/rowedits.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "import/reload.h"
#include "output/exchange/workbookexport.h"
#include "query/differences.h"
#include "query/variants.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QTemporaryDir>

namespace hexmuster::test {
/// A spreadsheet and its scenario, when both have changed.
class TestMerging : public QObject {
    Q_OBJECT

    static Board reopened(const Board &board) { return *fromBytes(toBytes(board), allGames()); }
    static QString army()
    {
        return "id,side,name,type,strength|A,Rome,Hastati,HI,3|B,Rome,Principes,HI,4|C,Rome,Triarii,HI,5";
    }
    static QString unitsOf(const Board &board)
    {
        return columnOf(board, "units", "name") + ' ' + columnOf(board, "units", "strength");
    }

    QString sheetWith(QString csv) const
    {
        writeTo(mFolder.filePath("army.csv"), csv.replace('|', '\n').toUtf8());
        return mFolder.filePath("army.csv");
    }

    Board linkedTo(const QString &csv) const
    {
        Board board = emptyBoard(dawn);
        const FileImport done = *importFile(board, "units", *readSource(sheetWith(csv)), {});
        board.apply(done.imported.edit);
        board.apply({storeImport(board.scenario(), done.record)});
        return board;
    }

    SourceFile workbookOf(const Board &board) const
    {
        return *readSource(writeWorkbook(board, mFolder.filePath("all.xlsx"))->first());
    }

    static CsvRows &rowsIn(SourceFile &workbook, const QString &sheet)
    {
        return std::ranges::find(workbook.sheets, sheet, &Worksheet::name)->rows;
    }

    static void type(SourceFile &workbook, const QString &sheet, int row, const QString &column,
                     const QString &text)
    {
        CsvRows &rows = rowsIn(workbook, sheet);
        rows[row].resize(rows.first().size());
        rows[row][rows.first().indexOf(column)] = text;
    }

    /// Returns how many conflicts are left.
    static qsizetype merge(Board &board, const SourceFile &workbook)
    {
        const WorkbookImport done = *importAllSheets(board, workbook);
        board.apply(done.imported.edit + storeWorkbook(board.scenario(), done, false));
        board = reopened(board);
        return done.imported.conflicts.size();
    }

    QTemporaryDir mFolder;

private slots:
    void keepsBothSidesChanges_data()
    {
        QTest::addColumn<QString>("inScenario");
        QTest::addColumn<QString>("inSheet");
        QTest::addColumn<QString>("byScenario");
        QTest::addColumn<QString>("bySheet"); // Empty where there is no conflict.
        const auto with = [](const char *from, const char *to) { return army().replace(from, to); };
        const QString names = "Hastati,Principes,Triarii ";
        const QString withoutB = with("|B,Rome,Principes,HI,4", "");
        const QString turned =
            "id,side,name,type,strength|C,Rome,Triarii,HI,5|B,Rome,Principes,HI,4|A,Rome,Hastati,HI,3";
        QTest::newRow("an untouched sheet") << with("HI,3", "HI,9") << army() << names + "9,4,5"
                                            << "";
        QTest::newRow("other rows") << with("HI,3", "HI,9") << with("HI,5", "HI,1") << names + "9,4,1"
                                    << "";
        QTest::newRow("other cells") << with("Hastati", "Velites") << with("HI,3", "HI,1")
                                     << "Velites,Principes,Triarii 1,4,5"
                                     << "";
        QTest::newRow("the same change") << with("HI,3", "HI,9") << with("HI,3", "HI,9") << names + "9,4,5"
                                         << "";
        QTest::newRow("one cell") << with("HI,3", "HI,9") << with("HI,3", "HI,1") << names + "9,4,5"
                                  << names + "1,4,5";
        QTest::newRow("an id changed here") << with("A,", "X,") << with("HI,3", "HI,1") << names + "1,4,5"
                                            << "";
        QTest::newRow("an id changed there") << with("HI,3", "HI,9") << with("A,", "X,") << names + "9,4,5"
                                             << "";
        QTest::newRow("deleted here") << withoutB << with("HI,5", "HI,1") << "Hastati,Triarii 3,1"
                                      << "";
        QTest::newRow("deleted there") << with("HI,5", "HI,1") << withoutB << "Hastati,Triarii 3,1"
                                       << "";
        QTest::newRow("deleted here, changed there")
            << withoutB << with("HI,4", "HI,8") << "Hastati,Triarii 3,5" << names + "3,8,5";
        QTest::newRow("changed here, deleted there") << with("HI,4", "HI,8") << withoutB << names + "3,8,5"
                                                     << "Hastati,Triarii 3,5";
        QTest::newRow("added on both sides")
            << army() + "|D,Rome,Velites,LI,1" << with("|B,", "|E,Rome,Equites,HC,2|B,")
            << "Hastati,Equites,Principes,Triarii,Velites 3,2,4,5,1"
            << "";
        QTest::newRow("one id added on both") << army() + "|D,Rome,Velites,LI,1" << army() + "|D,Rome,Velites,LI,2"
                                              << "Hastati,Principes,Triarii,Velites 3,4,5,1"
                                              << "Hastati,Principes,Triarii,Velites 3,4,5,2";
        QTest::newRow("sorted there") << with("HI,3", "HI,9") << turned << "Triarii,Principes,Hastati 5,4,9"
                                      << "";
        QTest::newRow("sorted here") << turned << with("HI,3", "HI,9") << "Triarii,Principes,Hastati 5,4,9"
                                     << "";
    }

    void keepsBothSidesChanges()
    {
        QFETCH(QString, inScenario);
        QFETCH(QString, inSheet);
        QFETCH(QString, byScenario);
        QFETCH(QString, bySheet);
        Board board = linkedTo(army());
        load(board, "units", inScenario);
        board = reopened(board);
        sheetWith(inSheet);
        QCOMPARE(reloadImports(board, board.scenario().imports)->conflicts.size(), bySheet.isEmpty() ? 0 : 1);
        for (const Prefer side : {Prefer::Scenario, Prefer::Sheet}) {
            Board merged = board;
            merged.apply(reloadImports(board, board.scenario().imports, {side})->edit);
            QCOMPARE(unitsOf(merged), side == Prefer::Sheet && !bySheet.isEmpty() ? bySheet : byScenario);
            // What is settled stays so.
            merged = reopened(merged);
            const Imported again = *reloadImports(merged, merged.scenario().imports);
            QCOMPARE(again.conflicts.size(), 0);
            const QByteArray before = toBytes(merged);
            merged.apply(again.edit);
            QCOMPARE(toBytes(merged), before);
        }
    }

    void tellsLikeUnitsWithoutIdsApartByTheirPlaces()
    {
        const QString list = "side,name,type,strength|Rome,Legion,HI,3|Rome,Legion,HI,%1|Rome,Legion,HI,3";
        Board board = linkedTo(fill(list, 3));
        load(board, "units", "id,hex,strength|R01,0101,3|R02,0202,3|R03,0303,7", ImportMode::Merge);
        sheetWith(fill(list, 5));
        board.apply(reloadImports(board, board.scenario().imports)->edit);
        QCOMPARE(columnOf(board, "units", "strength") + ' ' + columnOf(board, "units", "hex"),
                 "3,5,7 0101,0202,0303");
    }

    void takesNothingBackForAnUntouchedWorkbook()
    {
        for (const QString &sample : sampleNames()) {
            Board board = *openSample(sample, allGames());
            const SourceFile workbook = workbookOf(board);
            board.apply(removeRows(*tableRows(board, "units"), {0, 3}));
            board.apply(setCells(*tableRows(board, "sides"), {{0, {{0, "Renamed"}}}}));
            load(board, "hexes", "hex,elevation|0202,3", ImportMode::Merge);
            const QByteArray before = toBytes(board);
            QCOMPARE(merge(board, workbook), 0);
            QCOMPARE(toBytes(board), before);
        }
    }

    void mergesEverySheetOfAWorkbookAndRemembersThat()
    {
        Board board = boardWith(dawn, army());
        load(board, "hexes", "hex,terrain|0101,woods");
        SourceFile workbook = workbookOf(board);
        type(workbook, "units", 1, "strength", "1");
        type(workbook, "sides", 1, "name", "Roma");
        type(workbook, "hexes", 1, "elevation", "2");
        type(workbook, "unit-types", 1, "movement", "9");
        load(board, "units", "id,strength|C,8", ImportMode::Merge);
        load(board, "hexes", "hex,label|0101,Grove", ImportMode::Merge);
        QCOMPARE(merge(board, workbook), 0);
        QCOMPARE(columnOf(board, "units", "strength") + ' ' + columnOf(board, "units", "side"),
                 "1,4,8 Roma,Roma,Roma");
        QCOMPARE(board.map().ground({1, 1}), Ground(Ground{"woods", 2, "Grove"}));
        QVERIFY(columnOf(board, "unit-types", "movement").startsWith("9,"));

        load(board, "units", "id,strength|A,3", ImportMode::Merge);
        QCOMPARE(merge(board, workbook), 0);
        QCOMPARE(columnOf(board, "units", "strength"), "3,4,8");
    }

    void keepsAVariantThatIsRenamedInTheWorkbook()
    {
        for (const bool hasAncestor : {true, false}) {
            Board board = boardWith(dawn, army());
            for (const QString name : {"Early", "Late"})
                board.apply(*addVariant(board, name));
            const Board late = *boardOf(board, QString("Late"));
            board.apply(*editOfBase(board, late, removeRows(*tableRows(late, "units"), {0})));
            SourceFile workbook = workbookOf(board);
            if (!hasAncestor)
                workbook.sheets.removeLast();
            type(workbook, "variants", 2, "name", "Ambush");
            QCOMPARE(merge(board, workbook), 0);
            QCOMPARE(columnOf(*boardOf(board, QString("Ambush")), "units", "id"), "B,C");
        }
    }

    void keepsTheColumnsThatAWorkbookLacks()
    {
        Board board = boardWith(dawn, army());
        const SourceFile workbook{
            "old.xlsx", "1", {{"units", false, {{"id", "side", "type"}, {"A", "Rome", "LI"}}, {1, 2}}}};
        QCOMPARE(merge(board, workbook), 0);
        QCOMPARE(unitsOf(board) + ' ' + columnOf(board, "units", "type"), "Hastati 3 LI");
    }

    void takesASheetForEachArmy()
    {
        const auto sheet = [](const QString &name, const CsvRows &rows) {
            QList<int> numbers(rows.size());
            std::iota(numbers.begin(), numbers.end(), 1);
            return Worksheet{name, false, rows, numbers};
        };
        const SourceFile workbook{
            "armies.xlsx",
            "1",
            {sheet("Union", {{"Unit", "Arm", "Strength"}, {"Iron Brigade", "Infantry", "6"}}),
             sheet("Notes", {{"Name", "Remark"}, {"Gibbon", "wounded"}}),
             sheet("Rebels", {{"Unit", "Arm", "Strength"}, {"Stuart", "Cavalry", "3"}})}};
        Board board = emptyBoard("custom");
        const Result<WorkbookImport> done = importAllSheets(board, workbook, {.guesses = true});
        QCOMPARE(errorOf(done), "");
        board.apply(done->imported.edit + storeWorkbook(board.scenario(), *done, true));
        QCOMPARE(columnOf(board, "units", "side") + ' ' + columnOf(board, "units", "type"),
                 "Union,Rebels infantry,cavalry");
        QCOMPARE(board.scenario().imports.size(), 2);
        VERIFY_CONTAINS(done->imported.warnings.join(' '), "were not read: Notes");
    }

    void listsConflictsOnTheCommandLine()
    {
        Board board = linkedTo(army());
        load(board, "units", "id,strength|A,9", ImportMode::Merge);
        QVERIFY(saveScenario(board, mFolder.filePath("a.muster")));
        sheetWith(army().replace("HI,3", "HI,1").replace("HI,5", "HI,2"));
        const QByteArray before = contentOf(mFolder.filePath("a.muster"));
        const Run refused = runCli(mFolder.path(), "reload a.muster");
        QCOMPARE(refused.exit, 2);
        VERIFY_CONTAINS(refused.err, "A, Hastati › Strength: 9 in the scenario, and 1 in the spreadsheet.");
        QCOMPARE(contentOf(mFolder.filePath("a.muster")), before);
        QCOMPARE(runCli(mFolder.path(), "reload a.muster --prefer both").exit, 2);
        QCOMPARE(runCli(mFolder.path(), "reload a.muster --prefer scenario").exit, 0);
        QCOMPARE(columnOf(*openScenario(mFolder.filePath("a.muster"), allGames()), "units", "strength"), "9,4,2");
    }
};

HEXMUSTER_TEST(TestMerging)
} // namespace hexmuster::test

#include "tst_merging.moc"
