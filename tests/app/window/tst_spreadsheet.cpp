#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "output/exchange/workbookexport.h"
#include "query/variants.h"
#include "support/runner.h"
#include "user.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

namespace hexmuster::test {
class TestSpreadsheet : public QObject {
    Q_OBJECT

    static Board army()
    {
        return boardWith(dawn, "id,side,formation,name,type,hex,strength|A,Rome,I,Hastati,HI,0303,5|"
                               "B,Rome,II,Principes,HI,0404,2|C,Gaul,,Boii,LI,0909,10");
    }
    static QString units(User &user, const QString &column) { return columnOf(user.board(), "units", column); }
    static void clickPreview(User &user, int row, int column)
    {
        auto *view = user.find<QTableView>("The file");
        const QRect cell = view->visualRect(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {cell.left() + 9, cell.center().y()});
    }

private slots:
    void movesOnWithEnterAndTab()
    {
        User user(army());
        user.click("Forces");
        user.clickCell(0, "Strength");
        user.type("7");
        user.press(Qt::Key_Return);
        user.type("8");
        user.press(Qt::Key_Tab);
        user.type("9");
        user.press(Qt::Key_Return);
        QCOMPARE(units(user, "strength"), "7,8,10");
        QCOMPARE(units(user, "movement"), ",9,");
    }

    void copiesAndPastesRangesInOneStep()
    {
        User user(army());
        user.click("Forces");
        user.clickCell(0, "Name");
        user.clickCell(1, "Type", Qt::ShiftModifier);
        user.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().remove('\r').trimmed(), "Hastati\tHI\nPrincipes\tHI");

        QApplication::clipboard()->setText("\"Two\nlines\"\tlight cavalry\r\nThird\tEL\r\n");
        user.clickCell(1, "Name");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.unit("B").name, "Two\nlines");
        QCOMPARE(units(user, "type"), "HI,LC,EL");
        user.undo();
        QVERIFY(!user.document().isModified());

        QApplication::clipboard()->setText("3\nmany\n");
        user.clickCell(0, "Strength");
        user.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(user.labels(), "\"many\"");
        QCOMPARE(units(user, "strength"), "5,2,10");
    }

    void fillsDownAndReplaces()
    {
        User user(army());
        user.click("Forces");
        user.clickCell(0, "Strength");
        user.clickCell(2, "Strength", Qt::ShiftModifier);
        user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(units(user, "strength"), "5,5,5");
        user.press(Qt::Key_H, Qt::ControlModifier);
        user.fillIn("Find", "princ");
        user.fillIn("Replace with", "Munic");
        user.click("Replace All");
        QCOMPARE(units(user, "name"), "Hastati,Municipes,Boii");
    }

    void addsDuplicatesMovesAndDeletesRows()
    {
        User user(army());
        user.click("Forces");
        user.clickCell(0, "Name");
        user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(units(user, "name"), "Hastati,Hastati,Principes,Boii");
        QCOMPARE(brokenRules(user.board()), "unplaced");
        user.press(Qt::Key_Down, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(units(user, "name"), "Hastati,Principes,Hastati,Boii");
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(units(user, "id"), "A,B,C");
        user.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(units(user, "side"), "Rome,Rome,Gaul,Gaul");
    }

    void editsTheRightRowWhenSortedOrFiltered()
    {
        User user(army());
        user.click("Forces");
        user.clickCell(0, "Strength");
        auto *table = user.find<QTableView>();
        QHeaderView *header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(table->currentIndex().column()) + 15, 8});
        user.clickCell(0, "Name");
        user.type("Weakest");
        user.press(Qt::Key_Return);
        QCOMPARE(units(user, "name"), "Hastati,Weakest,Boii");
        user.fillIn("Filter rows", "boii");
        QCOMPARE(table->model()->rowCount(), 1);
        user.fillIn("Filter rows", "");
        user.clickItem("Sides and formations", "Rome");
        QCOMPARE(table->model()->rowCount(), 2);
    }

    void importsAMessyFileAndReloadsIt()
    {
        User user(army());
        const QByteArray file = "Order of battle\n\nid;side;type;Kampfkraft\nA;Rome;HI;6\nB;;HI;3\nSum;;;9\n";
        writeTo(user.path("oob.csv"), file);
        user.click("Forces");
        user.pickFile(user.path("oob.csv"));
        user.inDialog([&] {
            user.choose("Read Kampfkraft as", "Strength");
            const QString outcome = user.find<QTextBrowser>("Outcome")->toPlainText();
            user.click(user.find<QAbstractButton>("Import")->isEnabled() ? "Import" : "Cancel");
            VERIFY_CONTAINS(outcome, "Strength 5 → 6");
        });
        user.click("Import…");
        QCOMPARE(units(user, "strength"), "6,3,10");
        QCOMPARE(units(user, "hex"), "0303,0404,0909");

        writeTo(user.path("oob.csv"), QByteArray(file).replace("HI;3", "HI;4").replace(";9", ";10"));
        user.press(Qt::Key_F5);
        QCOMPARE(units(user, "strength"), "6,4,10");
    }

    void settlesConflictsOneByOneOrAllAtOnce()
    {
        User user(emptyBoard(dawn));
        const QString list =
            "id,side,name,type,strength\nA,Rome,Hastati,HI,%1\nB,Rome,Triarii,HI,%1\nC,Rome,Velites,LI,%1\n";
        writeTo(user.path("army.csv"), fill(list, 3).toUtf8());
        user.click("Forces");
        user.pickFile(user.path("army.csv"));
        user.answer("Import");
        user.click("Import…");
        user.document().apply("Edit",
                              importCsv(user.board(), "units", "id,strength\nA,9\nB,9", ImportMode::Merge)->edit);
        writeTo(user.path("army.csv"), fill(list, 5).toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(user.labels().contains("C (Velites): Strength 3 → 5"), 60'000);
        user.inDialog([&] {
            user.press(Qt::Key_Space);
            QVERIFY(!user.find<QAbstractButton>("Merge")->isEnabled());
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_Return})
                user.press(key);
        });
        user.click("Apply Changes");
        QCOMPARE(units(user, "strength"), "9,5,5");
        user.undo();
        user.inDialog([&] {
            user.click("All from the Spreadsheet");
            user.click("Merge");
        });
        user.click("Reload");
        QCOMPARE(units(user, "strength"), "5,5,5");
    }

    void importsEverySheetOfAWorkbookAtOnce()
    {
        User user(emptyBoard(dawn));
        Board other = boardWith(dawn, "side,type|Rome,HI");
        load(other, "objectives", "hex,points|0303,4");
        QVERIFY(writeWorkbook(other, user.path("all.xlsx")));
        user.click("Forces");
        user.pickFile(user.path("all.xlsx"));
        user.answer("Import All Sheets");
        user.click("Import…");
        QCOMPARE(units(user, "type") + columnOf(user.board(), "objectives", "points"), "HI4");
        user.undo();
        QVERIFY(!user.document().isModified());
    }

    void asksBeforeDeletingWhatAVariantHasChanged()
    {
        Board board = boardWith(dawn, "id,side,type,hex|A,Rome,HI,0505");
        board.apply(*addVariant(board, "Stronger"));
        const Board shown = *boardOf(board, QString("Stronger"));
        board.apply(
            *editOfBase(board, shown, importCsv(shown, "units", "id,strength\nA,9", ImportMode::Merge)->edit));
        User user(board);
        user.clickHex({5, 5});
        for (const QString answer : {"Cancel", "Delete"}) {
            QCOMPARE(units(user, "id"), "A");
            user.answer(answer);
            user.press(Qt::Key_Delete);
            VERIFY_CONTAINS(user.lastMessage(), "Stronger");
        }
        QCOMPARE(units(user, "id"), "");
    }

    void letsTheUserPickTheHeader()
    {
        User user(emptyBoard(dawn));
        writeTo(user.path("army.csv"), "side,type,name\nOld,HI,Draft\nside,type\nRome,LI\n");
        user.click("Forces");
        user.pickFile(user.path("army.csv"));
        user.inDialog([&] {
            user.fillIn("Header row", "3");
            user.click("Import");
        });
        user.click("Import…");
        QCOMPARE(units(user, "side"), "Rome");
        QCOMPARE(user.board().scenario().imports.first().choices.headerRow, 3);
    }

    void keepsTheChoicesOfAnImportThatIsMended()
    {
        User user(emptyBoard(triumph));
        const QByteArray file =
            "Regiment,Arm,SP,Morale\n1st Foot,Line,4,6\nPioneers,Diggers,two,5\nTotal,,6,\nGreys,Dragoons,3,?\n";
        writeTo(user.path("British.csv"), file);
        user.click("Forces");
        user.pickFile(user.path("British.csv"));
        user.inDialog([&] {
            const auto close = qScopeGuard([&] { user.click("Cancel"); });
            VERIFY_CONTAINS(user.find<QTextBrowser>("Outcome")->toPlainText(),
                            "Row 3, column SP (read as strength)");
            user.choose("Read Diggers as", "Infantry");
            clickPreview(user, 3, 3);
            user.type("2");
            user.press(Qt::Key_Return);
        });
        user.click("Import…");
        QVERIFY(!user.document().isModified());

        user.pickFile(user.path("British.csv"));
        user.inDialog([&] {
            const auto close = qScopeGuard(
                [&] { user.click(user.find<QAbstractButton>("Import")->isEnabled() ? "Import" : "Cancel"); });
            writeTo(user.path("British.csv"), QByteArray(file).replace("Line,4", "Line,5").replace('?', "high"));
            user.click("Read the File Again");
            user.click("Leave the Bad Cells Empty");
            QCOMPARE(user.find<QListView>("The counters that will result")->model()->rowCount(), 3);
        });
        user.click("Import…");
        QCOMPARE(units(user, "side"), "British,British,British");
        QCOMPARE(units(user, "type"), "infantry,infantry,heavy-cavalry");
        QCOMPARE(units(user, "strength"), "5,2,3");
        QCOMPARE(units(user, "cohesion"), "6,5,");
        user.undo();
        QVERIFY(user.board().scenario().imports.isEmpty() && user.board().scenario().units.isEmpty());
    }

    void offersTheChangesOfASpreadsheet()
    {
        User user(army());
        const QByteArray file = "Army,Unit,Arm,SP,Hex\nRome,Hastati,Legion,5,0101\nRome,Principes,Legion,2,\nGaul,"
                                "Boii,Skirmishers,10,\n";
        writeTo(user.path("oob.csv"), file);
        user.click("Forces");
        user.pickFile(user.path("oob.csv"));
        user.answer("Import");
        user.click("Import…");
        writeTo(user.path("oob.csv"), QByteArray(file).replace("Legion,5", "Legion,7"));
        QTRY_VERIFY(user.labels().contains("oob.csv has changed"));
        user.click("Apply Changes");
        QTRY_COMPARE(units(user, "strength"), "7,2,10");
        QCOMPARE(units(user, "hex"), "0303,0404,0909");
        QVERIFY(!user.labels().contains("oob.csv has changed"));
    }

    void readsNothingForAStrangersScenario()
    {
        const QTemporaryDir folder;
        writeTo(folder.filePath("oob.csv"), "id,strength\nA,8\n");
        Board board = army();
        board.apply(
            {setValue(&Scenario::imports,
                      QList<StoredImport>{{"units", folder.filePath("oob.csv"), {{}, ImportMode::Merge}}})});
        User user(board);
        VERIFY_CONTAINS(user.labels(), "Nothing is read from there until you ask");
        user.click("Watch for Changes");
        QTRY_VERIFY(user.labels().contains("oob.csv has changed"));
        QCOMPARE(units(user, "strength"), "5,2,10");
    }

    void exportsForExcel()
    {
        User user(boardWith(dawn, "side,type,name|Rome,HI,=Léger"));
        user.click("Forces");
        user.pickFile(user.path("out.csv"));
        user.click("Export CSV…");
        QVERIFY(contentOf(user.path("out.csv")).startsWith("\xef\xbb\xbfid,"));
        VERIFY_CONTAINS(contentOf(user.path("out.csv")), "'=Léger");
    }

    void keepsHouseRules()
    {
        User user(army());
        user.click("Tables");
        user.clickItem("Tables", "Settings");
        user.clickCell(1, "Value");
        user.type("2");
        user.press(Qt::Key_Return);
        user.clickCell(1, "Value");
        VERIFY_CONTAINS(user.find<QTableView>()->currentIndex().data(Qt::ToolTipRole).toString(), "1");
        user.pickFile(user.path("mine.rules"));
        user.press(Qt::Key_S, Qt::AltModifier | Qt::ShiftModifier);
        user.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(toBytes(user.board()), toBytes(army()));
        user.pickFile(user.path("mine.rules"));
        user.press(Qt::Key_O, Qt::AltModifier | Qt::ShiftModifier);
        VERIFY_CONTAINS(columnOf(user.board(), "settings", "source"), "edited");
        user.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(toBytes(user.board()), toBytes(army()));
    }

    void asksBeforeDeletingWhatIsInUse()
    {
        User user(army());
        user.click("Tables");
        user.clickItem("Tables", "Sides");
        user.clickCell(0, "Name");
        user.answer("Cancel");
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "Units: 2");
        QVERIFY(!user.document().isModified());
    }
};

HEXMUSTER_TEST(TestSpreadsheet)
} // namespace hexmuster::test

#include "tst_spreadsheet.moc"
