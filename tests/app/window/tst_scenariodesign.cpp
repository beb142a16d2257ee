#include "app/window/user.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/variants.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

namespace hexmuster::test {
namespace {
Board trebia()
{
    return boardWith(dawn, "id,side,formation,name,type,hex,strength|R1,Rome,Legio,Principes,HI,0403,5|R2,Rome,"
                           "Socii,Allies,MI,0503,4|C1,Carthage,,Libyans,HI,0409,5");
}
} // namespace

class TestScenarioDesign : public QObject {
    Q_OBJECT
private slots:
    void writesAVictoryConditionWithPickers()
    {
        User user(trebia());
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_C, Qt::AltModifier);
        user.click("Add Condition");
        user.choose("Side", "Carthage");
        user.choose("When", "at once");
        auto *map = user.find<BoardView>();
        User::drag(map, {map->positionOf({4, 2}), map->positionOf({5, 2})});
        User::drag(map, {map->positionOf({4, 2})});
        QCOMPARE(user.find<QListWidget>("Victory conditions")->item(0)->text(),
                 "Carthage wins at once if it holds 0502.");
        user.click("And Also");
        user.click("Add Condition");
        user.choose("Result", "scores");
        user.choose("Test", "it has eliminated");
        user.fillIn("Points", "2");
        user.click("Move Up");
        QCOMPARE(columnOf(user.board(), "victory", "id") + columnOf(user.board(), "victory", "points"), ",1,12,,");
        QCOMPARE(user.find<QListWidget>("Victory conditions")->item(0)->text(),
                 "Carthage scores 2 points for each enemy unit eliminated.");
    }

    void editsAVariantAndUndoesAcrossIt()
    {
        User user(trebia());
        user.inDialog([&] {
            user.type("Ambush");
            user.press(Qt::Key_Return);
        });
        user.press(Qt::Key_N, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(user.document().shownVariant(), "Ambush");
        user.drag({4, 9}, {8, 8});
        user.choose("Variant", "Base scenario");
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0403,0503,0409");
        user.drag({4, 3}, {2, 2});
        user.choose("Variant", "Ambush");
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0202,0503,0808");
        user.press(Qt::Key_S, Qt::ControlModifier);
        const Board saved = *openScenario(user.path(), allGames());
        QCOMPARE(columnOf(saved, "units", "hex"), "0202,0503,0409");
        QCOMPARE(columnOf(*boardOf(saved, "Ambush"), "units", "hex"), "0202,0503,0808");

        user.inDialog([&] {
            user.click("Reset to the Base");
            user.press(Qt::Key_Escape);
        });
        user.click("Differences");
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0202,0503,0409");
        user.undo();
        user.undo();
        QCOMPARE(user.document().shownVariant(), "");
        user.undo();
        QCOMPARE(user.document().shownVariant(), "Ambush");
        user.undo();
        QCOMPARE(toBytes(user.document().base()), toBytes(trebia()));
    }

    void nestsAFormationByDragging()
    {
        User user(trebia());
        user.press(Qt::Key_3, Qt::ControlModifier);
        auto *tree = user.find<QTreeWidget>("Sides and formations");
        const auto item = [&](const QString &name) { return tree->findItems(name, Qt::MatchRecursive).first(); };
        User::drag(tree->viewport(),
                   {tree->visualItemRect(item("Socii")).center(), tree->visualItemRect(item("Legio")).center()});
        QCOMPARE(columnOf(user.board(), "formations", "parent"), ",Legio");
        QCOMPARE(item("Legio")->text(1) + ' ' + item("Legio")->text(2), "2 9");
        QCOMPARE(item("Socii")->parent(), item("Legio"));
    }

    void showsWhatSeveralUnitsShare()
    {
        User user(trebia());
        user.clickHex({4, 3});
        user.clickHex({5, 3}, Qt::ShiftModifier);
        VERIFY_CONTAINS(user.labels(), "2 units · Strength\u00a09");
        VERIFY_CONTAINS(user.labels(), "Side");
        QVERIFY(!user.labels().contains("Name"));
        user.inDialog([&] { user.press(Qt::Key_Return); });
        user.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(columnOf(user.board(), "units", "back_strength"), "4,3,");
    }

    void offersToTurnASide()
    {
        User user(trebia());
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.choose("Home edge", "South");
        user.click("Turn Them Away From It");
        QTRY_COMPARE(columnOf(user.board(), "units", "facing"), "12,12,12");
    }

    void groupsProblemsAndHidesWithoutThem()
    {
        User user(boardWith(triumph, "side,type,hex,copies|A,Line,0101,1|A,Line,0202,1|A,Line,0303,1"));
        QCOMPARE(user.find<QTreeView>("Problems")->model()->rowCount(), 1);
        const auto *dock = user.find<QDockWidget>();
        user.clickItem("Problems", "3 like this");
        user.press(Qt::Key_T, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(columnOf(user.board(), "units", "type"), "infantry,infantry,infantry");
        QVERIFY(!dock->isVisible());
        user.undo();
        QVERIFY(dock->isVisible());
    }

    void keepsCountersUpright()
    {
        User user(trebia());
        const QImage turned = user.map().grab().toImage();
        user.press(Qt::Key_T);
        QVERIFY(user.map().grab().toImage() != turned);
        QCOMPARE(placementsAt(user.board(), {4, 3}, user.map().lie()).first().degrees, 0);
        user.press(Qt::Key_T);
        QCOMPARE(placementsAt(user.board(), {4, 3}, user.map().lie()).first().degrees, 180);
    }
};
HEXMUSTER_TEST(TestScenarioDesign)
} // namespace hexmuster::test

#include "tst_scenariodesign.moc"
