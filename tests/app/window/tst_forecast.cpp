#include "play/playworkspace.h"
#include "playtest/marginchart.h"
#include "playtest/playtestpage.h"
#include "support/battles.h"
#include "support/mirrors.h"
#include "user.h"
#include "widgets/banner.h"

#include <QSlider>
#include <QTextBrowser>

namespace hexmuster::test {

class TestForecast : public QObject {
    Q_OBJECT

    static PlaytestPage &open(User &user, const QString &games)
    {
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_P, Qt::AltModifier);
        user.fillIn("Games", games);
        return *user.find<PlaytestPage>();
    }

    static QString page(User &user) { return user.find<QTextBrowser>("Forecast")->toPlainText(); }

    /// With the keyboard.
    static void follow(User &user, const QString &link)
    {
        auto *view = user.find<QTextBrowser>("Forecast");
        view->setFocus();
        for (int tabs = 0; tabs < 40 && !view->textCursor().selectedText().startsWith(link); ++tabs)
            QTest::keyClick(view, Qt::Key_Tab);
        QTest::keyClick(view, Qt::Key_Return);
    }

    static Board unfair()
    {
        Board board = mirroredScenario("custom", 1);
        load(board, "victory", "side,test,count|Red,leads,14|Blue,always,", ImportMode::Append);
        return board;
    }

private slots:
    void initTestCase() { qputenv("HEXMUSTER_SEED", "1"); }

    void forecastsSuggestsAndCompares()
    {
        User user(unfair());
        const PlaytestPage &playtest = open(user, "60");
        user.click("Run");
        QTRY_VERIFY_WITH_TIMEOUT(!playtest.isBusy(), 60'000);
        VERIFY_CONTAINS(page(user), "60 games from seed 1");
        VERIFY_CONTAINS(page(user), "One side");

        user.click("Suggest");
        QTRY_VERIFY_WITH_TIMEOUT(!playtest.isBusy(), 60'000);
        follow(user, "Make a Variant");
        QCOMPARE(user.document().base().scenario().variants.size(), 1);
        QVERIFY(!page(user).contains("out of date"));
        follow(user, "Apply");
        QVERIFY(user.board().scenario().victory != unfair().scenario().victory);
        VERIFY_CONTAINS(page(user), "out of date");
        user.undo();
        QVERIFY(!page(user).contains("out of date"));

        follow(user, "Apply");
        user.click("Run");
        QTRY_VERIFY_WITH_TIMEOUT(!playtest.isBusy(), 60'000);
        VERIFY_CONTAINS(page(user), "The last run");
        VERIFY_CONTAINS(page(user), "more than chance");

        const SideId winner =
            playtest.study()->forecast.winnerOf(playtest.study()->forecast.example(Forecast::Example::Typical));
        follow(user, "A typical game");
        QCOMPARE(user.find<PlayWorkspace>()->session()->battle().position().winner, winner);
        VERIFY_CONTAINS(user.labels(), "Looking back");
    }

    void setsAVictoryLevelOnTheHistogram()
    {
        User user(unfair());
        const PlaytestPage &playtest = open(user, "40");
        user.click("Run");
        QTRY_VERIFY_WITH_TIMEOUT(!playtest.isBusy(), 60'000);
        auto *chart = user.find<MarginChart>();
        const auto needed = [&](int fromLast) {
            const QList<VictoryRow> &rows = user.board().scenario().victory;
            return rows.at(rows.size() - fromLast).count.value_or(0);
        };
        User::drag(chart, {chart->pointOf(14), chart->pointOf(8), chart->pointOf(2)});
        QCOMPARE(needed(2), 2);
        VERIFY_CONTAINS(page(user), "out of date");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Return})
            user.press(key);
        QCOMPARE(needed(2), 1);

        user.inDialog([&] {
            user.fillIn("Margin", "6");
            user.click("Add");
        });
        user.press(Qt::Key_Insert);
        QCOMPARE(needed(3), 6);
        for (int edit = 0; edit < 3; ++edit)
            user.undo();
        QVERIFY(!page(user).contains("out of date"));
    }

    void drawsPlansAndReviewsThem()
    {
        User user(skirmish("custom", "id,side,type,hex,formation|A,Red,armor,0202,Van|Z,Blue,infantry,1010,Rear",
                           {"objectives:hex,points|0404,1"}));
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.map().setFocus();
        user.press(Qt::Key_J);
        user.choose("New plan", "Reserve");
        user.drag({2, 2}, {2, 8});
        user.clickHex({10, 10});
        user.choose("New plan", "Hold");
        user.drag({10, 4}, {10, 6});
        user.clickHex({10, 5}, Qt::ShiftModifier);
        QCOMPARE(columnOf(user.board(), plansTableName, "formation"), "Van,Rear");
        QCOMPARE(columnOf(user.board(), plansTableName, "plan"), "reserve,hold");
        QCOMPARE(columnOf(user.board(), plansTableName, "where"), "0208,1004 1006");

        const PlaytestPage &playtest = open(user, "20");
        user.press(Qt::Key_W, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(playtest.study() && !playtest.isBusy(), 10'000);
        VERIFY_CONTAINS(page(user), "A crude plan breaks the scenario for Red");
        follow(user, "Watch");
        QCOMPARE(user.find<PlayWorkspace>()->session()->battle().position().winner, sideOne);
    }

    void fillsInAndCanBeCancelledOrClosed()
    {
        User user(unfair());
        const PlaytestPage &playtest = open(user, "999999");
        user.press(Qt::Key_U, Qt::AltModifier);
        QTRY_VERIFY(page(user).contains("games from seed"));
        QVERIFY(playtest.isBusy());
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(!playtest.isBusy());
        QVERIFY(playtest.study()->forecast.games() < mostGames);
        follow(user, "Show");
        QVERIFY(!playtest.isVisible());
        // The window now goes while games are being played.
        open(user, "999999");
        user.click("Run");
        QVERIFY(playtest.isBusy());
    }

    void saysWhyItCannotPlay()
    {
        User user(boardWith(dawn, "id,side,type,hex|A,Red,MI,0101"));
        open(user, "10");
        user.click("Run");
        VERIFY_CONTAINS(user.labels(), "A battle needs two sides");
    }

    void playsSoloWithHints()
    {
        User user(skirmish("custom", "id,side,type,hex|A,Red,armor,0202|Y,Blue,infantry,1010|Z,Blue,infantry,1011",
                           {"objectives:hex,points|0606,1"}));
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.startBattle("The computer, quick");
        const Battle &battle = user.find<PlayWorkspace>()->session()->battle();
        const Position start = battle.position();
        user.press(Qt::Key_H);
        QTRY_VERIFY(user.labels().contains("Hint: A"));
        QCOMPARE(battle.position(), start);
        user.click("Do It");
        QVERIFY(battle.position().pieces[UnitId(0)].hex != start.pieces[UnitId(0)].hex);

        // Red has one unit, so its move has ended its turn.
        QTRY_COMPARE(battle.position().turn, 2);
        QCOMPARE(battle.decision().side, sideOne);
        const Position answered = battle.position();
        const Events events = battle.events();
        user.undo();
        QCOMPARE(battle.position(), start);
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(battle.position(), answered);
        QCOMPARE(battle.events(), events);

        user.press(Qt::Key_1, Qt::AltModifier);
        QTRY_VERIFY(battle.isOver());
        user.undo();
        VERIFY_CONTAINS(user.labels(), "The computer is waiting");
        user.press(Qt::Key_G);
        QTRY_VERIFY(battle.isOver());
        user.answer("Discard");
        QVERIFY(user.find<PlayWorkspace>()->mayClose());
    }
};
HEXMUSTER_TEST(TestForecast)

} // namespace hexmuster::test

#include "tst_forecast.moc"
