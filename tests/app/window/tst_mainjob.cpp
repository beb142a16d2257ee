#include "file/scenariofile.h"
#include "games/games.h"
#include "problems/problemsdock.h"
#include "support/programs.h"
#include "user.h"

#include <QListView>
#include <QMenuBar>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeView>

namespace hexmuster::test {
class TestMainJob : public QObject {
    Q_OBJECT

    static QString listedProblems(User &user)
    {
        const QAbstractItemModel *list =
            user.window().findChild<ProblemsDock *>()->findChild<QTreeView *>()->model();
        return list->rowCount() == 0 ? QString() : list->index(0, 0).data().toString();
    }

private slots:
    void goesFromOrderOfBattleToPrint_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Hex>("first");
        QTest::addColumn<Hex>("enemy");
        QTest::addColumn<QString>("values");
        QTest::newRow("cannae") << "Dawn of Battle" << Hex{4, 3} << Hex{4, 9} << "17-4";
        QTest::newRow("maida") << "Triumph & Glory" << Hex{5, 9} << Hex{12, 9} << "17-7-4";
    }

    void goesFromOrderOfBattleToPrint()
    {
        QFETCH(QString, game);
        QFETCH(Hex, first);
        QFETCH(Hex, enemy);
        QFETCH(QString, values);
        User user;
        user.inDialog([&] {
            user.choose("Game", game);
            user.click("Create");
        });
        user.press(Qt::Key_N, Qt::ControlModifier);
        user.click("Forces");
        user.pickFile(sourcePath(fill("tests/cases/%1-units.csv", QTest::currentDataTag())));
        user.answer("Import");
        user.click("Import…");
        Scenario imported = user.board().scenario();
        QCOMPARE(std::exchange(imported.imports, {}).size(), 1);
        // A new scenario has more switched on than a plain one.
        QVERIFY(std::exchange(imported.counters, {}).hasTrackMarkers);
        QCOMPARE(imported.booklet.sections.takeLast().kind, SectionKind::Chart);
        QCOMPARE(toBytes(Board(user.board().game(), imported)), toBytes(caseBoard(QTest::currentDataTag())));

        user.click("Map");
        user.drag(first, enemy);
        VERIFY_CONTAINS(listedProblems(user), user.board().label(enemy) + " holds units of different sides");
        user.undo();
        QCOMPARE(listedProblems(user), "");
        QCOMPARE(user.board().scenario().units.first().hex, first);

        const QImage mapBefore = user.map().grab().toImage();
        user.click("Counters");
        const QImage counterBefore = user.find<QWidget>("Front")->grab().toImage();
        user.click("Forces");
        user.clickCell(0, "Strength");
        user.type("17");
        user.press(Qt::Key_Return);
        user.click("Counters");
        QVERIFY(user.find<QWidget>("Front")->grab().toImage() != counterBefore);
        user.click("Map");
        QVERIFY(user.map().grab().toImage() != mapBefore);

        user.pickFile(user.path("counters.pdf"));
        user.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(pdfText(user.path("counters.pdf")), values);
        user.pickFile(user.path("map.pdf"));
        user.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_CONTAINS(pdfText(user.path("map.pdf")), values);

        user.pickFile(user.path("saved"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(toBytes(*openScenario(user.path("saved.muster"), allGames())), toBytes(user.board()));
        QVERIFY(!user.window().isWindowModified());
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.click("saved.muster");
        QCOMPARE(user.document().path(), user.path("saved.muster"));
    }

    void exportsEverythingFromTheWindow()
    {
        User user(*openSample("two-bridges", allGames()));
        for (const auto &[key, name] :
             {std::pair(Qt::Key_B, "booklet.pdf"), {Qt::Key_V, "a.vmod"}, {Qt::Key_T, "a.tmx"}}) {
            user.pickFile(user.path(name));
            user.press(key, Qt::ControlModifier | Qt::ShiftModifier);
        }
        VERIFY_CONTAINS(pdfText(user.path("booklet.pdf")), "Victory conditions");
        QVERIFY(contentOf(user.path("a.vmod")).startsWith("PK"));
        VERIFY_CONTAINS(contentOf(user.path("a.tmx")), "a-terrain.png");
        user.choose("Printout", "Playing map");
        VERIFY_CONTAINS(user.labels(), "Page 1 of 1");
        user.click("Tile over sheets");
        VERIFY_CONTAINS(user.labels(), "Pages 1 and 2 of 4");
        user.choose("Printout", "Kit");
        user.pickFile(user.path("kit.pdf"));
        user.click("Export…");
        VERIFY_CONTAINS(pdfText(user.path("kit.pdf")), "assembly key");
    }

    void takesYouToAProblem()
    {
        User user(boardWith(dawn, "id,side,type,hex,strength|A,X,HI,0505|B,X,HI,0606,99|C,Y,HI,0505"));
        user.clickItem("Problems", "strength 99");
        const QModelIndex cell = user.find<QTableView>()->currentIndex();
        QCOMPARE(cell.row(), 1);
        QCOMPARE(cell.data().toString(), "99");
        user.clickItem("Problems", "0505");
        QCOMPARE(user.map().pointer()->hex, Hex(Hex{5, 5}));
        QCOMPARE(user.document().selection().size(), 2);
    }

    void editsARulesTable()
    {
        User user(boardWith(dawn, "side,type,hex|X,HI,0505|X,HI,0505"));
        user.click("Tables");
        user.clickItem("Tables", "Settings");
        user.clickCell(1, "Value");
        user.type("two");
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(user.labels(), "cannot read \"two\"");
        QVERIFY(!user.document().isModified());
        user.type("2");
        user.press(Qt::Key_Return);
        QCOMPARE(columnOf(user.board(), "settings", "source"), "printed,edited,assumed");
        QCOMPARE(listedProblems(user), "");
    }

    void asksBeforeLosingChanges()
    {
        User user(caseBoard("cannae"));
        user.drag({4, 3}, {4, 4});
        user.answer("Cancel");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(user.window().document());
        user.answer("Save");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!user.window().document());
        QCOMPARE(unitWithId(*openScenario(user.path(), allGames()), "R01").hex, Hex(Hex{4, 4}));
    }

    void keepsTheScenarioWhenInputIsBad()
    {
        User user(caseBoard("cannae"));
        const QByteArray before = toBytes(user.board());
        writeTo(user.path("cut.muster"), before.left(500));
        user.pickFile(user.path("cut.muster"));
        user.answer("OK");
        user.press(Qt::Key_O, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "cut short");

        writeTo(user.path("bad.csv"), "side,type,strength\nA,HI,2\nA,HI,lots");
        user.click("Forces");
        user.pickFile(user.path("bad.csv"));
        user.inDialog([&] {
            const auto close = qScopeGuard([&] { user.click("Cancel"); });
            VERIFY_CONTAINS(user.find<QTextBrowser>("Outcome")->toPlainText(), "Row 3, column strength");
            QVERIFY(!user.find<QAbstractButton>("Import")->isEnabled());
        });
        user.click("Import…");
        QCOMPARE(toBytes(user.board()), before);
    }
};
HEXMUSTER_TEST(TestMainJob)
} // namespace hexmuster::test

#include "tst_mainjob.moc"
