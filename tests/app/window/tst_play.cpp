#include "rules/playwindow.h"
#include "user.h"

#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace hexmuster::test {
class TestPlay : public QObject {
    Q_OBJECT

    static QString answerIn(User &user) { return user.find<QLabel>("Answer")->text(); }
    static void search(User &user, const QString &query)
    {
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.type(query);
        user.press(Qt::Key_Return);
    }

private slots:
    void answersAMeleeFromAFewLetters()
    {
        User user;
        user.click("Dawn of Battle");
        search(user, "hi li");
        QCOMPARE(answerIn(user), "Shift +2 · read row +4");
        user.click("Defender is: Disrupted");
        user.click("Result: D");
        VERIFY_CONTAINS(user.labels(), "take it off the map");
        user.choose("Attacker", "Camp");
        VERIFY_CONTAINS(user.labels(), "Camp cannot attack");
        user.press(Qt::Key_Escape);
        QCOMPARE(answerIn(user), "Shift 0 · read row 0");
    }

    void leadsFromShockToItsCheckAndRemembers()
    {
        {
            User user;
            user.click("Triumph & Glory");
            user.click("From the: Rear");
            VERIFY_CONTAINS(user.find<QWidget>("Odds")->accessibleDescription(), "Defender retreats 40%");
            user.press(Qt::Key_4);
            QCOMPARE(answerIn(user), "6: Defender disordered");
            user.click("Next");
            user.press(Qt::Key_C);
            user.click("Die: 6");
            VERIFY_CONTAINS(user.labels(), "retreats one hex");
        }
        User again;
        again.click("Triumph & Glory");
        VERIFY_CONTAINS(again.labels(), "Turn 2");
        VERIFY_CONTAINS(again.find<QPlainTextEdit>("Log")->toPlainText(), "Turn 2: Cohesion check – 6: Fails");
    }

    void takesARollOfTwoDigits()
    {
        Board board = emptyBoard("custom");
        load(board, "game", "id,dice|game,2", ImportMode::Merge);
        User user(board);
        user.click("Rules");
        user.find<QToolButton>("Roll")->setFocus();
        user.press(Qt::Key_1);
        user.press(Qt::Key_2);
        QVERIFY(user.find<QToolButton>("12")->isChecked());
        user.press(Qt::Key_2);
        QVERIFY(user.find<QToolButton>("2")->isChecked());
    }

    void goesToTheRowThatWasFound()
    {
        User user;
        user.click("Triumph & Glory");
        search(user, "swamp");
        QVERIFY(
            user.find<QTextBrowser>("Page")->textCursor().selection().toPlainText().trimmed().startsWith("Swamp"));
    }

    void listsATypesOpponents()
    {
        User user;
        user.click("Dawn of Battle");
        user.click("Clash of Shields");
        user.clickCell(0, "LA");
        VERIFY_CONTAINS(user.labels(), "Light Archers attacking Light Infantry: -1");
        VERIFY_CONTAINS(user.labels(), "worst against Elephants -5");
    }

    void showsAHouseRuleAtOnceAndGoesBack()
    {
        User user(emptyBoard(dawn));
        search(user, "vector diagram");
        user.click("Tables");
        user.clickItem("Tables", "Vectors");
        user.clickCell(3, "Shift");
        user.type("7");
        user.press(Qt::Key_Return);
        user.click("Rules");
        VERIFY_CONTAINS(user.find<QTextBrowser>()->toPlainText(), "+7†");
        user.clickItem("Contents", "Glossary");
        user.click("Back");
        VERIFY_CONTAINS(user.find<QTextBrowser>()->toPlainText(), "Vector diagram");
        user.click("Forward");
        VERIFY_CONTAINS(user.find<QTextBrowser>()->toPlainText(), "Glossary");
    }

    void usesTheOwnersValues()
    {
        User user;
        user.click("Dawn of Battle");
        user.inDialog([&] {
            user.clickItem("Tables", "Vectors");
            user.clickCell(0, "Shift");
            user.type("3");
            user.press(Qt::Key_Return);
            user.click("Save");
        });
        user.click("My Values…");
        user.find<QLabel>("Answer")->window()->close();
        user.click("Dawn of Battle");
        QCOMPARE(answerIn(user), "Shift 0 · read row +3");
        user.find<QLabel>("Answer")->window()->close();
        user.answer("Create");
        user.click("New Scenario…");
        QCOMPARE(columnOf(user.board(), "vectors", "shift"), "3,0,1,2");
    }
};
HEXMUSTER_TEST(TestPlay)
} // namespace hexmuster::test

#include "tst_play.moc"
