#include "play/playworkspace.h"
#include "support/specialrules.h"
#include "user.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>

namespace hexmuster::test {
class TestSpecialRules : public QObject {
    Q_OBJECT

    static Board board(const QStringList &rules = {})
    {
        return ownSkirmish("A,Red,infantry,0504,Van|B,Red,infantry,0101,Main|D,Blue,infantry,0505,Rear", rules);
    }
    static void addRule(User &user, const QString &title)
    {
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_I, Qt::AltModifier);
        if (user.board().scenario().specialRules.isEmpty())
            return user.clickItem("Common rules", title);
        user.inDialog([&] {
            user.clickItem("Common rules", title);
            user.press(Qt::Key_Return);
        });
        user.press(Qt::Key_Return, Qt::ControlModifier);
    }
    static QString sentenceIn(User &user)
    {
        return user.find<QListWidget>("Special rules")->currentItem()->text();
    }

private slots:
    void writesARuleFromTheGalleryByKeys()
    {
        User user(board());
        addRule(user, "Released when");
        QTimer::singleShot(50, [] {
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
                QTest::keyClick(QApplication::activePopupWidget(), key);
        });
        user.press(Qt::Key_Space);
        QTRY_COMPARE(columnOf(user.board(), "special-rules", "units"), "Van");
        user.fillIn("Amount", "3");
        VERIFY_CONTAINS(sentenceIn(user),
                        "A unit of Van may not move until one of them is within 3 hexes of an enemy.");
        QCOMPARE(brokenRules(user.board()).contains("rule"), false);
        for (int edit = 0; edit < 3; ++edit)
            user.undo();
        QVERIFY(user.board().scenario().specialRules.isEmpty());
    }

    void takesABridgeFromADragOnTheMap()
    {
        User user(board());
        addRule(user, "A bridge to blow");
        auto *map = user.find<BoardView>();
        User::drag(map, {map->positionOf({7, 7}), map->positionOf({7, 8})});
        QCOMPARE(columnOf(user.board(), "special-rules", "if"), "in 0707/6");
        QCOMPARE(columnOf(user.board(), "special-rules", "then"), "0707/6 becomes river");
        addRule(user, "Night");
        VERIFY_CONTAINS(sentenceIn(user), "Night: From turn 4");
    }

    void paintsAndNamesAnArea()
    {
        User user(board());
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.map().setFocus();
        user.press(Qt::Key_W);
        user.inDialog([&] {
            user.type("The heath");
            user.press(Qt::Key_Return);
        });
        user.drag({8, 7}, {8, 9});
        QCOMPARE(columnOf(user.board(), "areas", "name") + ": " + columnOf(user.board(), "areas", "hexes"),
                 "The heath: 0807 0808 0809");
    }

    void namesTheRuleThatRefusesAMoveAndLetsTheUmpireEndIt()
    {
        User user(board({"Breakfast / units Main / then may not move"}));
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.startBattle();
        auto *map = user.find<BoardView>("Battlefield");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->positionOf({1, 1}));
        VERIFY_CONTAINS(user.labels(), "Breakfast");
        user.press(Qt::Key_U, Qt::ControlModifier);
        user.inDialog([&] { user.press(Qt::Key_Return); });
        user.press(Qt::Key_X);
        QCOMPARE(user.find<PlayWorkspace>()->session()->battle().decision().choices.size(), 3);
    }

    void countsARuleInThePlayWindow()
    {
        User user(board({"Zeal / units Van / if turn 1; attacking / then die +2"}));
        user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        user.clickItem("Counters of Red", "A");
        user.clickItem("Counters of Blue", "D");
        VERIFY_CONTAINS(user.labels(), "Zeal");
        user.click("Die: 4");
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("Log")->toPlainText(), "Zeal: +2");
    }
};
HEXMUSTER_TEST(TestSpecialRules)
} // namespace hexmuster::test

#include "tst_specialrules.moc"
