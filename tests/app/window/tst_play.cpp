#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "rules/aidform.h"
#include "rules/playwindow.h"
#include "support/battles.h"
#include "support/positions.h"
#include "user.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>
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

    static QString logIn(User &user) { return user.find<QPlainTextEdit>("Log")->toPlainText(); }
    static void pick(User &user, const QString &side, const QString &id)
    {
        user.clickItem("Counters of " + side, id);
    }

private slots:
    void fightsAShockByItsCountersInSixClicks()
    {
        const Board board = skirmish(
            triumph,
            "id,side,name,type,hex,turn,strength,cohesion,back_cohesion|R1,Red,Guards,infantry,0202,,9,6,5|"
            "R2,Red,Guns,artillery,0203,,3,5,4|B1,Blue,Militia,infantry,0909,,5,5,2|B2,Blue,Uhlans,light-cavalry,"
            "1212,2,3,5,4",
            {"victory:side,test,result,points|Red,eliminates,points,2", "objectives:hex,points|0505,3"});
        User user(board);
        user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        pick(user, "Red", "R1");
        pick(user, "Blue", "B1");
        QCOMPARE(answerIn(user), "3-2 · die +2");
        user.click("Die: 0");
        // A slip of the finger is put right by the next click.
        user.click("Die: 4");
        user.click("Check Cohesion: Militia (C)");
        user.click("Die: 3");
        QCOMPARE(answerIn(user), "3: Fails");
        QCOMPARE(logIn(user).count('\n'), 1);
        VERIFY_CONTAINS(logIn(user), "R1 (Guards) against B1 (Militia) – 6: Defender disordered (Odds 3-2: +1; "
                                     "Cohesion difference: +1; Die: 4)");

        pick(user, "Red", "R2");
        pick(user, "Blue", "B1");
        QCOMPARE(user.find<QSpinBox>("Target's cohesion")->value(), 2);
        QVERIFY(user.find<QToolButton>("Target is: Disordered")->isChecked());
        user.press(Qt::Key_Escape);
        pick(user, "Blue", "B1");
        VERIFY_CONTAINS(user.labels(), "Disordered units and squares cannot attack");
        user.press(Qt::Key_U, Qt::ControlModifier);
        if (!user.find<QListView>("Counters of Blue")->hasFocus())
            user.press(Qt::Key_U, Qt::ControlModifier);
        user.press(Qt::Key_Delete);
        VERIFY_CONTAINS(user.labels(), "Losses: 1");
        QCOMPARE(user.find<QSpinBox>("Red: Score")->value(), 2);
        user.undo();
        QCOMPARE(user.find<QSpinBox>("Red: Score")->value(), 0);

        user.choose("Step", "6");
        user.click("Next");
        VERIFY_CONTAINS(user.labels(), "Arriving (Blue): Uhlans at 1212. This is the last turn.");
        user.choose("Rules of", "Triumph & Glory");
        QCOMPARE(logIn(user), "");
        user.pickFile(user.path());
        user.choose("Rules of", "A scenario");
        VERIFY_CONTAINS(logIn(user), "Militia");
        user.press(Qt::Key_F3);
        QVERIFY(user.find<QToolButton>("Artillery fire")->isChecked());
    }

    void correctsACombatAtAnyPoint()
    {
        User user(skirmish(triumph,
                           "id,side,type,hex,turn,strength,cohesion|R1,Red,infantry,0202,,5,5|R2,Red,heavy-"
                           "cavalry,0203,,5,5|R3,Red,infantry,0204,2,5,5|"
                           "B1,Blue,infantry,0909,,5,5|B2,Blue,infantry,0910,,5,5",
                           {"victory:side,test,result,points|Red,eliminates,points,2"}));
        user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        pick(user, "Red", "R3");
        VERIFY_CONTAINS(user.labels(), "R3 cannot take part");
        pick(user, "Red", "R1");
        pick(user, "Red", "R2");
        VERIFY_CONTAINS(user.labels(), "never add up");
        search(user, "do zones reach across a bridge?");
        pick(user, "Blue", "B1");
        user.click("Die: 3");
        VERIFY_CONTAINS(logIn(user), "R1: Disordered");
        // From the rear, +2 makes the same die a 5.
        user.click("From the: Rear");
        VERIFY_CONTAINS(logIn(user), "B1: Disordered");
        QCOMPARE(logIn(user).count("Shock"), 1);

        user.press(Qt::Key_PageDown, Qt::ControlModifier);
        user.press(Qt::Key_C);
        user.click("Die: 0");
        user.press(Qt::Key_Left, Qt::AltModifier);
        user.click("Die: 4");
        VERIFY_CONTAINS(logIn(user), "R1 against B1 – 6");
        QCOMPARE(logIn(user).count("B1: Disordered"), 1);
        QVERIFY(!logIn(user).contains("Routed") && !logIn(user).contains("Passes"));

        user.press(Qt::Key_F3);
        pick(user, "Red", "R2");
        pick(user, "Blue", "B1");
        QVERIFY(user.find<QToolButton>("From the: Front")->isChecked());
        user.click("Charge: Heavy");
        user.click("Die: 4");
        VERIFY_CONTAINS(logIn(user), "R2: Disordered. B1: Routed");
        VERIFY_CONTAINS(user.labels(), "Losses: 1");
        user.choose("Step", "6");
        user.click("Next");
        QCOMPARE(user.find<QSpinBox>("Red: Score")->value(), 2);

        QVERIFY(user.document().saveAs(user.path("other.muster")));
        user.pickFile(user.path("other.muster"));
        user.choose("Rules of", "A scenario");
        VERIFY_CONTAINS(logIn(user), "B1: Routed");
    }

    void keepsAnElephantsMarker()
    {
        User user(skirmish(dawn, "id,side,type,hex|R1,Red,EL,0202|B1,Blue,LI,0909"));
        user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        user.click("Elephant");
        pick(user, "Red", "R1");
        user.click("Die: 4");
        pick(user, "Red", "R1");
        user.click("Die: 4");
        VERIFY_CONTAINS(logIn(user), "Turn its yellow activation marker to red");
    }

    void letsAnElephantRunIntoAFriend()
    {
        User user(skirmish(dawn, "id,side,type,hex|R1,Red,EL,0202|R2,Red,LI,0203|B1,Blue,CP,0909",
                           {"sides:name,panic_level|Red,1"}));
        user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        pick(user, "Blue", "B1");
        VERIFY_CONTAINS(user.labels(), "Camp cannot take part");
        user.click("Elephant");
        pick(user, "Red", "R1");
        user.click("Die: 6");
        user.press(Qt::Key_C);
        user.click("Die: 3");
        QCOMPARE(answerIn(user), "3: 4 o'clock");
        user.press(Qt::Key_C);
        pick(user, "Red", "R2");
        QCOMPARE(answerIn(user), "Shift -1 · read row +1");
        user.click("Result: E");
        VERIFY_CONTAINS(user.labels(), "Losses: 1, at the panic level");
        user.fillIn("Red: Action points", "7");
        QCOMPARE(user.find<QSpinBox>("Red: Action points")->value(), 7);
    }

    void followsABattleWithItsGround()
    {
        User user;
        Bout bout(skirmish(triumph, "id,side,type,hex,facing|R1,Red,infantry,0504,5|B1,Blue,infantry,0505,5",
                           {"hexes:hex,terrain|0505,woods"}));

        QVERIFY(saveBattle(bout.battle(), user.path("a.battle")));
        user.click("Dawn of Battle");
        user.pickFile(user.path("a.battle"));
        user.choose("Rules of", "A scenario");
        pick(user, "Red", "R1");
        pick(user, "Blue", "B1");
        // From the rear, into woods.
        QCOMPARE(answerIn(user), "1-1 · die +1");
    }

    void givesTheOddsOfTheBattleThatItFollows_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    void givesTheOddsOfTheBattleThatItFollows()
    {
        QFETCH(QString, game);
        User user;
        user.click("Dawn of Battle");
        int compared = 0;
        for (quint32 seed = 1; compared < 12; ++seed) {
            for (const FoughtCombat &combat : combatsOf(game, seed).mid(0, 3)) {
                const Board &board = combat.before;
                if (!obstaclesToPlay(board).isEmpty())
                    continue;
                // As before the first turn, so that nothing has moved.
                const Battle battle(prepared(board), 1, {.asksPlayers = true});
                if (battle.position().pieces != Situation(battle.field()).position().pieces)
                    continue;
                const QString path = user.path(fill("%1.battle", compared++));
                QVERIFY(saveBattle(battle, path));
                user.pickFile(path);
                user.choose("Rules of", "A scenario");
                for (const RowId key : combat.attackers + combat.defenders.first(1))
                    pick(user, board.unit(key)->side, board.unit(key)->id);
                const auto *form = user.find<AidForm>();
                QCOMPARE(oddsOf(board, {{}, form->aid().id, form->values()}), oddsOf(board, combat.form));
            }
        }
    }

    void refusesWhatTheBattleForbidsAndSparesGunsAfar()
    {
        User user;
        Bout bout(skirmish(
            "custom",
            "id,side,type,hex,defense|G,Red,artillery,0502,|A,Red,infantry,0101,|D,Blue,infantry,0505,9"));
        QVERIFY(saveBattle(bout.battle(), user.path("a.battle")));
        user.click("Dawn of Battle");
        user.pickFile(user.path("a.battle"));
        user.choose("Rules of", "A scenario");
        pick(user, "Red", "A");
        pick(user, "Blue", "D");
        VERIFY_CONTAINS(user.labels(), "0505 is not next to 0101");
        user.press(Qt::Key_Escape);
        pick(user, "Red", "G");
        pick(user, "Blue", "D");
        user.click("Die: 1");
        VERIFY_CONTAINS(logIn(user), "AE, which does nothing");
        QVERIFY(!logIn(user).contains("Eliminated"));
    }

    void takesTwoBatteriesByTheirHexes()
    {
        User user(skirmish(triumph, "id,side,type,hex,formation|G,Red,artillery,0202,I|H,Red,artillery,0202,I|K,"
                                    "Red,artillery,0203,I|Z,Blue,infantry,0909,"));
        user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        for (const auto &[second, term] : {std::pair("H", "Stacked batteries"), {"K", "Barrage"}}) {
            pick(user, "Red", "G");
            pick(user, "Red", second);
            const auto *form = user.find<AidForm>();
            QCOMPARE(form->aid().resolve(form->values())->steps.value(1).label, term);
            user.press(Qt::Key_Escape);
        }
    }

    void opensAPageAtTheSentence()
    {
        User user;
        user.click("Triumph & Glory");
        search(user, "do zones reach across a bridge?");
        VERIFY_CONTAINS(user.find<QTextBrowser>("Page")->textCursor().selectedText(),
                        "Zones reach across streams and fords");
    }

    void answersAMeleeFromAFewLetters()
    {
        User user;
        user.click("Dawn of Battle");
        search(user, "hi li");
        QCOMPARE(answerIn(user), "Shift +2 · read row +4");
        user.click("Defender is: Disrupted");
        user.click("Result: D");
        VERIFY_CONTAINS(user.labels(), "take it off the map");
        const auto *attackers = user.find<QComboBox>("Attacker");
        QVERIFY(attackers->findData("CP") < 0 && attackers->findData("LD") < 0 && attackers->findData("EL") >= 0);
        user.click("Attacker's strength: more");
        QCOMPARE(user.find<QSpinBox>("Attacker's strength")->value(), 6);
        user.press(Qt::Key_Escape);
        user.type("hc");
        QCOMPARE(attackers->currentData(), "HC");
        user.press(Qt::Key_Escape);
        QCOMPARE(answerIn(user), "Shift 0 · read row 0");
    }

    void leadsFromShockToItsCheckAndRemembers()
    {
        {
            User user;
            user.click("Triumph & Glory");
            user.click("From the: Rear");
            VERIFY_CONTAINS(user.find<QWidget>("Odds")->accessibleDescription(), "Defender retreats 45%");
            user.press(Qt::Key_Return);
            user.press(Qt::Key_4);
            QCOMPARE(answerIn(user), "6: Defender disordered");
            for (int step = 0; step < 6; ++step)
                user.click("Next");
            user.press(Qt::Key_C);
            // Infantry of cohesion 5 has 4 on its back.
            user.click("Die: 5");
            VERIFY_CONTAINS(user.labels(), "retreats one hex");
            user.click("Next Combat (Esc)");
            const QString log = user.find<QPlainTextEdit>("Log")->toPlainText();
            user.press(Qt::Key_8);
            QCOMPARE(answerIn(user), "3-2 · die +1");
            QCOMPARE(user.find<QPlainTextEdit>("Log")->toPlainText(), log);
            user.click("Defender is: Disordered");
            user.click("Die: 5");
            QCOMPARE(answerIn(user), "6: Defender routs");
        }
        User again;
        again.click("Triumph & Glory");
        VERIFY_CONTAINS(again.labels(), "Turn 2");
        VERIFY_CONTAINS(again.find<QPlainTextEdit>("Log")->toPlainText(), "Turn 2: Cohesion check – 5: Fails");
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
