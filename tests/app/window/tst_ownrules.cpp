#include "boardview/boardview.h"
#include "play/playworkspace.h"
#include "support/classics.h"
#include "support/runner.h"
#include "user.h"

#include <QComboBox>
#include <QRadioButton>

namespace hexmuster::test {
class TestOwnRules : public QObject {
    Q_OBJECT

private slots:
    void startsFromARuleSetAndChangesItInTheForm()
    {
        User user;
        user.inDialog([&] {
            user.choose("Game", "Your own game");
            QCoreApplication::processEvents();
            QTest::keyClick(user.find<QRadioButton>("Horse and musket"), Qt::Key_Space);
            user.click("Create");
        });
        user.press(Qt::Key_N, Qt::ControlModifier);
        user.press(Qt::Key_5, Qt::ControlModifier);
        VERIFY_CONTAINS(user.labels(), "It leaves only by the result of a combat.");

        user.choose("Moving out of a zone", "Not straight into a zone");
        QCOMPARE(columnOf(user.board(), "game", "zone_moves"), "not-zone-to-zone");
        QVERIFY(!user.labels().contains("It leaves only by"));
        user.undo();
        VERIFY_CONTAINS(user.labels(), "It leaves only by the result of a combat.");
        auto *box = user.find<QComboBox>("Zones of control");
        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(box, &wheel);
        QCOMPARE(columnOf(user.board(), "game", "zones"), "all");
        user.click("As a Table");
        QVERIFY(!user.labels().contains("It leaves only by"));
    }

    void proposesAPlanAndCarriesItOut()
    {
        User user(linesInContact(3, "must_attack=yes several_hexes=yes"));
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.startBattle();
        user.press(Qt::Key_D);
        VERIFY_CONTAINS(user.labels(), "Units that must still attack: 3. Hexes that must be attacked: 3.");
        const Battle &battle = user.find<PlayWorkspace>()->session()->battle();
        user.press(Qt::Key_D);
        QCOMPARE(battle.position().phase, 1);

        user.press(Qt::Key_L);
        user.press(Qt::Key_A);
        QCOMPARE(std::ranges::count(battle.events(), EventKind::Combat, &Event::kind), 1);
        user.undo();
        VERIFY_CONTAINS(user.labels(), "Units that must still attack: 3.");
    }
};

HEXMUSTER_TEST(TestOwnRules)
} // namespace hexmuster::test

#include "tst_ownrules.moc"
