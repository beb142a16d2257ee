#include "file/scenariofile.h"
#include "games/games.h"
#include "user.h"

#include <QLabel>
#include <QTextBrowser>

namespace hexmuster::test {
/// Units and rules on the map, the problems dock, and the Scenario workspace.
class TestDeployment : public QObject {
    Q_OBJECT

    static void hover(User &user, Hex hex)
    {
        QMouseEvent move(QEvent::MouseMove, user.map().positionOf(hex),
                         user.map().mapToGlobal(user.map().positionOf(hex)), {}, {}, {});
        QCoreApplication::sendEvent(&user.map(), &move);
    }

private slots:
    void stampsALineOfUnits()
    {
        User user(emptyBoard(dawn));
        user.press(Qt::Key_U);
        user.clickItem("Palette", "Pikes");
        user.drag({3, 2}, {5, 2});
        user.choose("Side", "Blue");
        user.clickHex({4, 8});
        QCOMPARE(columnOf(user.board(), "units", "id"), "R01,R02,R03,B01");
        QCOMPARE(columnOf(user.board(), "units", "type"), "PK,PK,PK,PK");
        QCOMPARE(columnOf(user.board(), "units", "facing"), "6,6,6,12");
    }

    void placesUnitsFromTheTray()
    {
        User user(boardWith(dawn, "id,side,type|A,Rome,HI|B,Rome,LI|C,Rome,LC"));
        auto *tray = user.find<QAbstractItemView>("Unplaced units");
        User::drag(tray->viewport(),
                   {tray->visualRect(tray->model()->index(1, 0)).center(),
                    tray->viewport()->mapFromGlobal(user.map().mapToGlobal(user.map().positionOf({5, 5})))});
        QCOMPARE(columnOf(user.board(), "units", "hex"), ",0505,");
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.clickHex({9, 9});
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0909,0505,0910");
        user.press(Qt::Key_Backspace);
        QCOMPARE(tray->model()->rowCount(), 3);
    }

    void movesTurnsFlipsAndMirrorsAGroup()
    {
        User user(boardWith(dawn, "id,side,type,hex,facing|A,Rome,HI,0303,6|B,Rome,HI,0403,4|C,Gaul,MI,1010,12"));
        user.drag({2, 2}, {5, 5});
        user.drag({3, 3}, {4, 3});
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0403,0504,1010");
        user.press(Qt::Key_Up, Qt::ShiftModifier);
        user.press(Qt::Key_Q);
        user.press(Qt::Key_F);
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0402,0503,1010");
        QCOMPARE(columnOf(user.board(), "units", "facing"), "4,2,12");
        QCOMPARE(columnOf(user.board(), "units", "status"), "disrupted,disrupted,");
        user.press(Qt::Key_M, Qt::ControlModifier);
        // Row 2 from the top becomes row 2 from the bottom, and B is still half a hex further in.
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0402,0503,1010,0411,0511");
        QCOMPARE(columnOf(user.board(), "units", "side"), "Rome,Rome,Gaul,Gaul,Gaul");
        QCOMPARE(columnOf(user.board(), "units", "facing"), "4,2,12,2,4");
        user.press(Qt::Key_M);
        QCOMPARE(user.unit("G01").hex->column, 15);
        QCOMPARE(user.unit("G02").facing->hour(), 8);
    }

    void mirrorsALoneArmyIntoAnEnemy()
    {
        User user(boardWith(dawn, "id,side,type,hex|A,Rome,HI,0402"));
        user.clickHex({4, 2});
        user.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(columnOf(user.board(), "sides", "name"), "Rome,Enemy of Rome");
        QCOMPARE(columnOf(user.board(), "units", "side"), "Rome,Enemy of Rome");
    }

    void wheelsALineAboutItsMiddle()
    {
        // The hexes have flat tops, so a column of them is a line that faces 3 o'clock.
        User user(boardWith(triumph,
                            "id,side,formation,type,hex,facing|A,F,x,infantry,0504,3|B,F,x,infantry,0505,3|"
                            "C,F,x,infantry,0506,3"));
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_E, Qt::ShiftModifier);
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0604,0505,0405");
        QCOMPARE(columnOf(user.board(), "units", "facing"), "5,5,5");
        user.press(Qt::Key_Q, Qt::ShiftModifier);
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0504,0505,0506");
        QCOMPARE(columnOf(user.board(), "units", "facing"), "3,3,3");
    }

    void wheelsNobodyOffTheMap()
    {
        User user(boardWith(triumph,
                            "id,side,formation,type,hex,facing|A,F,x,infantry,0104,3|B,F,x,infantry,0105,3|"
                            "C,F,x,infantry,0106,3"));
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_E, Qt::ShiftModifier);
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0104,0105,0106");
    }

    void offersAScaleForImportedHeadCounts()
    {
        User user(emptyBoard(triumph));
        writeTo(user.path("men.csv"), "side,formation,type,id,men\nF,x,infantry,A,1400\n");
        user.click("Forces");
        user.pickFile(user.path("men.csv"));
        user.answer("Import");
        user.click("Import…");
        VERIFY_CONTAINS(user.labels(), "give no strength yet");
        user.click("Use the Series scale");
        QTRY_COMPARE(user.board().rules().countedStrength(user.unit("A")), 1400 / 200);
        QVERIFY(!user.labels().contains("give no strength yet"));
    }

    void picksAnyUnitOfAStack()
    {
        User user(boardWith(
            triumph, "id,side,formation,type,hex|A,F,x,infantry,0505|B,F,x,infantry,0505|C,F,x,artillery,0505"));
        QString picked;
        for (int click = 0; click < 4; ++click) {
            user.clickHex({5, 5});
            picked += user.document().selectedUnits().first()->id;
        }
        QCOMPARE(picked, "CBAC");
    }

    void pastesIntoAnotherScenario()
    {
        User user(boardWith(dawn, "id,side,formation,type,hex,Motto|A,Rome,I,HI,0303,Ave|B,Rome,I,HI,0403,"));
        const QColor color = user.board().formationColor(user.unit("A"));
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_C, Qt::ControlModifier);
        writeTo(user.path("b.muster"), toBytes(boardWith(dawn, "id,side,formation,type|A,Gaul,x,MI")));
        user.window().openFile(user.path("b.muster"));
        hover(user, {8, 8});
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(columnOf(user.board(), "units", "id"), "A,R01,B");
        QCOMPARE(columnOf(user.board(), "units", "hex"), ",0808,0909");
        QCOMPARE(columnOf(user.board(), "units", "Motto"), ",Ave,");
        QCOMPARE(user.board().formationColor(user.unit("B")), color);
    }

    void showsAnIllegalHexBeforeTheDrop()
    {
        Board board = boardWith(dawn, "id,side,type,hex|A,Rome,HC,0303");
        load(board, "hexes", "hex,terrain|0606,marsh");
        User user(board);
        const auto isCrossedOut = [&](Hex hex) {
            QTest::mouseMove(&user.map(), user.map().positionOf(hex));
            return user.map().grab().toImage().pixelColor(user.map().positionOf(hex)) == mapAlarm;
        };
        QTest::mousePress(&user.map(), Qt::LeftButton, {}, user.map().positionOf({3, 3}));
        QVERIFY(isCrossedOut({6, 6}));
        QVERIFY(!isCrossedOut({7, 7}));
        QTest::mouseRelease(&user.map(), Qt::LeftButton, {}, user.map().positionOf({7, 7}));
    }

    void showsEachOverlay()
    {
        Board board = boardWith(triumph, "side,type,hex,facing|F,infantry,0505,3|F,artillery,0808,3");
        load(board, "hexes", "hex,terrain|0604,woods");
        User user(board);
        for (const QString overlay : {"Facing", "ZOC", "Sight", "Move", "Fire"}) {
            user.clickHex(overlay == "Fire" ? Hex{8, 8} : Hex{5, 5});
            const QRect middle(user.map().positionOf({3, 2}), user.map().positionOf({12, 10}));
            const QImage plain = user.map().grab(middle).toImage();
            user.click(overlay);
            QVERIFY2(user.map().grab(middle).toImage() != plain, qPrintable(overlay));
            user.click(overlay);
            QCOMPARE(user.map().grab(middle).toImage(), plain);
        }
    }

    void pointsAtAnEnemyAndOpensTheAid()
    {
        User user(boardWith(dawn, "side,type,hex,facing|Rome,HI,0505,6|Gaul,LI,0506,12|Gaul,LI,0909,12"));
        user.clickHex({5, 5});
        hover(user, {9, 9});
        VERIFY_CONTAINS(user.labels(), "Distance 6  ·  0909 is not next to 0505.");
        hover(user, {5, 6});
        VERIFY_CONTAINS(user.labels(), "Shift +2 · read row +4");
        user.click("Open Melee (A)");
        QCOMPARE(user.find<QLabel>("Answer")->text(), "Shift +2 · read row +4");
    }

    void fixesWaivesAndExplainsAProblem()
    {
        User user(boardWith(dawn, "id,side,type,hex|A,Rome,HI,0505|B,Rome,HI,0505"));
        user.clickItem("Problems", "0505 holds");
        user.click("Move B to 0504");
        QVERIFY(user.document().problems().isEmpty());
        user.undo();
        user.clickItem("Problems", "0505 holds");
        user.inDialog([&] {
            user.fillIn("Reason", "Double depth");
            user.click("Waive");
        });
        user.click("Waive…");
        user.press(Qt::Key_S, Qt::ControlModifier);
        const Problem saved = Checker(*openScenario(user.path(), allGames())).problems().first();
        QVERIFY(saved.waived);
        QCOMPARE(saved.waiverReason, "Double depth");
        user.clickItem("Problems", "Waived (Double depth)");
        user.click("Rule");
        VERIFY_CONTAINS(user.find<QTextBrowser>()->toPlainText(), "leaders");
    }

    void findsAnUnreachableObjectiveInTheBackground()
    {
        Board board = boardWith(dawn, "side,type,hex|Rome,HI,0505");
        load(board, "objectives", "hex,side|0808,Rome");
        User user(board);
        user.press(Qt::Key_B);
        user.clickItem("Palette", "Water");
        user.clickHex({8, 8});
        QTRY_COMPARE(user.document().problems().size(), 1);
        user.undo();
        QTRY_VERIFY(user.document().problems().isEmpty());
    }

    void writesTheBriefingAndSchedulesArrivals()
    {
        User user(boardWith(dawn, "id,side,type,hex|A,Rome,HI,0505|B,<b>Gaul,LI,0808"));
        user.clickHex({8, 8});
        user.click("Scenario");
        user.fillIn("Title", "Telamon");
        user.fillIn("History", "Two consuls.");
        user.fillIn("Turns", "6");
        user.fillIn("Panic level", "4");
        user.choose("First player", "Rome");
        Briefing typed = user.board().scenario().briefing;
        typed.paragraphs = {};
        QCOMPARE(typed,
                 Briefing({.title = "Telamon", .firstPlayer = "Rome", .history = "Two consuls.", .turns = 6}));
        QCOMPARE(columnOf(user.board(), "sides", "panic_level"), ",4");
        user.clickItem("Turn track", "Turn 3");
        user.click("Selected Units Arrive Here");
        QCOMPARE(columnOf(user.board(), "units", "turn"), ",3");

        user.press(Qt::Key_P, Qt::AltModifier);
        const QString balance = user.find<QTextBrowser>("Forecast")->toPlainText().simplified();
        VERIFY_CONTAINS(balance, "Turn 3 1 3");
        VERIFY_CONTAINS(balance, "Rome attacking <b>Gaul Light Infantry Heavy Infantry +4");
    }
};
HEXMUSTER_TEST(TestDeployment)
} // namespace hexmuster::test

#include "tst_deployment.moc"
