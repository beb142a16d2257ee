#include "battle/routine.h"
#include "engine/players/randomplayer.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "play/battlemap.h"
#include "play/playworkspace.h"
#include "support/battles.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "user.h"
#include "widgets/banner.h"

#include <QComboBox>
#include <QListView>
#include <QPushButton>
#include <QSlider>

namespace hexmuster::test {

class TestBattle : public QObject {
    Q_OBJECT

    static Board series()
    {
        return skirmish(triumph,
                        "id,side,type,hex,facing,strength|A,Red,infantry,0504,5,20|B,Red,infantry,0202,5,|Z,Blue,"
                        "infantry,0505,1,|Y,Blue,infantry,1010,1,|S,Blue,infantry,,,",
                        {"settings:id,value|simple-sequence,1"});
    }

    static void start(User &user)
    {
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.startBattle();
    }

    static const Battle &battleOf(User &user) { return user.find<PlayWorkspace>()->session()->battle(); }

    static void clickAt(User &user, Hex hex, Qt::KeyboardModifiers modifiers = {})
    {
        auto *map = user.find<BoardView>("Battlefield");
        QTest::mouseClick(map, Qt::LeftButton, modifiers, map->positionOf(hex));
    }

    static std::optional<Hex> hexOf(User &user, const QString &id)
    {
        const Battle &battle = battleOf(user);
        const Piece &piece = battle.position().pieces[battle.field().unitWithId(id)];
        return piece.isOnMap() ? std::optional(battle.field().hexAt(piece.hex)) : std::nullopt;
    }

    /// Makes the choice as a player would: on the map where it can be, and else by its button.
    static void make(User &user, const Choice &choice, const Battle &battle, UnitId inHand)
    {
        const Battlefield &field = battle.field();
        const UnitId unit = inHand == none ? choice.unit : inHand;
        if (unit != none &&
            (inHand != none || choice.hex != none || battle.decision().question->is(questions::mover))) {
            const Piece &piece = battle.position().pieces[unit];
            for (int clicks = 0;
                 clicks < 30 && !user.labels().contains(field.nameOf(unit, Audience::Player) + " is in hand");
                 ++clicks)
                clickAt(user, field.hexAt(piece.isOnMap() ? piece.hex : field.profile(unit).entry));
        }
        if (choice.hex != none && !choice.is(verbs::exit))
            return clickAt(user, field.hexAt(choice.hex), Qt::ShiftModifier);
        const QString label =
            choice.is(verbs::face) ? asText(choice.number.value_or(0)) : labelOf(battle, choice, Audience::Player);
        for (QPushButton *button : user.find<DecisionPanel>()->findChildren<QPushButton *>()) {
            if (button->isVisible() &&
                (button->accessibleName() == label || button->accessibleName().startsWith(label + " · ")))
                return QTest::mouseClick(button, Qt::LeftButton);
        }
    }

private slots:
    void playsAWholeBattle_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    void playsAWholeBattle()
    {
        QFETCH(QString, game);
        User user(generatedScenario(game, 7));
        start(user);
        RandomPlayer player(1);
        while (!battleOf(user).isOver()) {
            Battle expected = battleOf(user);
            Choice choice = player.choose(expected.decision());
            UnitId inHand;
            if (choice.is(verbs::select) && expected.decision().question->is(questions::mover)) {
                inHand = choice.unit;
                expected.apply(choice);
                if (expected.isOver() || !expected.decision().question->is(questions::destination) ||
                    expected.decision().unit != inHand)
                    continue;
                choice = player.choose(expected.decision());
            }
            const QString token = tokenOf(expected.field(), choice);
            make(user, choice, expected, inHand);
            expected.apply(choice);
            while (const std::optional<Choice> needless = needlessChoice(expected))
                expected.apply(*needless);
            QVERIFY2(battleOf(user).position() == expected.position(), qPrintable(token + ' ' + user.labels()));
        }
        VERIFY_CONTAINS(user.labels(), "The battle is over.");
        QVERIFY(!user.document().isModified());
    }

    void shocksInTwoClicksAndMarksAnUndoPastTheDie()
    {
        User user(series());
        start(user);
        user.press(Qt::Key_D);
        clickAt(user, {5, 4});
        clickAt(user, {5, 5});
        const Events fought = battleOf(user).events();
        QVERIFY(std::ranges::count(fought, "commitment", &Event::what) == 1);
        user.undo();
        QVERIFY(battleOf(user).wasTakenBack());
        VERIFY_CONTAINS(user.labels(), "Declare every shock");
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(battleOf(user).events(), fought);
    }

    void movesByKeyboardAndUndoesFreely()
    {
        User user(series());
        start(user);
        const Events before = battleOf(user).events();
        for (const Qt::Key key : {Qt::Key_U, Qt::Key_U, Qt::Key_Down, Qt::Key_Return, Qt::Key_3})
            user.press(key);
        QCOMPARE(hexOf(user, "B"), (Hex{2, 3}));
        QCOMPARE(battleOf(user).events().last().facing, Direction(3));
        user.undo();
        QCOMPARE(battleOf(user).events().last().facing, Direction(5));
        user.undo();
        QCOMPARE(battleOf(user).events(), before);
    }

    void takesDiceFromTheTable()
    {
        User user(series());
        start(user);
        user.click("Own Dice");
        user.press(Qt::Key_D);
        clickAt(user, {5, 5});
        user.press(Qt::Key_0);
        user.press(Qt::Key_9);
        VERIFY_CONTAINS(user.labels(), "Where does Z retreat?");
        clickAt(user, {5, 6});
        QCOMPARE(hexOf(user, "A"), (Hex{5, 5}));
    }

    void saysWhyNotAndShowsTheRule()
    {
        User user(series());
        start(user);
        clickAt(user, {2, 2});
        clickAt(user, {12, 12});
        VERIFY_CONTAINS(user.labels(), "B cannot reach 1212");
        user.click("Show the Rule");
        QTRY_VERIFY(!user.window().findChild<PlayWorkspace *>()->isVisible());
    }

    void letsAnUmpireChangeAnything()
    {
        User user(series());
        start(user);
        user.click("Umpire");
        clickAt(user, {10, 10});
        user.press(Qt::Key_F);
        clickAt(user, {9, 9});
        QCOMPARE(hexOf(user, "Y"), (Hex{9, 9}));
        QVERIFY(battleOf(user).events().last().isUmpires);
        QCOMPARE(battleOf(user).position().pieces[UnitId(3)].status, faceDown);
        user.inDialog([&] { user.press(Qt::Key_Return); });
        user.press(Qt::Key_A);
        clickAt(user, {8, 2});
        QCOMPARE(hexOf(user, "S"), (Hex{8, 2}));
        clickAt(user, {5, 5});
        user.press(Qt::Key_Delete);
        QCOMPARE(hexOf(user, "Z"), std::nullopt);

        user.inDialog([&] { user.press(Qt::Key_Return); });
        user.click("Use as Set-up…");
        QCOMPARE(user.document().base().scenario().variants.size(), 1);
        QCOMPARE(user.unit("Z").hex, (Hex{5, 5}));
    }

    void looksBackWithoutChangingTheBattle()
    {
        User user(series());
        start(user);
        clickAt(user, {2, 2});
        clickAt(user, {2, 4});
        const Position position = battleOf(user).position();
        user.clickItem("Log", "Turn 1");
        VERIFY_CONTAINS(user.labels(), "Looking back");
        QCOMPARE(user.find<BoardView>("Battlefield")->board().stackAt({2, 2}).size(), 1);
        user.click("Back to the Battle");
        QCOMPARE(user.find<BoardView>("Battlefield")->board().stackAt({2, 4}).size(), 1);
        QVERIFY(battleOf(user).position() == position);
    }

    void savesKeepsACopyAndOpensElsewhere()
    {
        User user(series());
        start(user);
        clickAt(user, {2, 2});
        clickAt(user, {2, 4});
        const QDir copies(QFileInfo(Recovery{"x"}.copyPath()).path());
        QTRY_COMPARE(copies.entryList({"*.battle"}).size(), 1);
        writeTo(user.path("kept"), contentOf(copies.filePath(copies.entryList({"*.battle"}).first())));
        user.answer("Cancel");
        user.press(Qt::Key_W, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "Save the battle");
        user.pickFile(user.path("game.battle"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(copies.entryList({"*.battle"}).size(), 0);
        user.press(Qt::Key_W, Qt::ControlModifier);

        user.window().openFile(user.path("game.battle"));
        QCOMPARE(hexOf(user, "B"), (Hex{2, 4}));
        user.press(Qt::Key_W, Qt::ControlModifier);
        writeTo(copies.filePath("crashed.battle"), contentOf(user.path("kept")));
        user.answer("Recover");
        QVERIFY(user.window().offerRecovery());
        QCOMPARE(hexOf(user, "B"), (Hex{2, 4}));
    }

    void undoesAfterReopening()
    {
        User user(series());
        start(user);
        const Position atStart = battleOf(user).position();
        clickAt(user, {2, 2});
        clickAt(user, {2, 4});
        user.press(Qt::Key_3);
        user.press(Qt::Key_D);
        clickAt(user, {5, 4});
        clickAt(user, {5, 5});
        const Events fought = battleOf(user).events();
        user.pickFile(user.path("game.battle"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.press(Qt::Key_W, Qt::ControlModifier);

        user.window().openFile(user.path("game.battle"));
        QVERIFY(!user.find<PlayWorkspace>()->session()->isModified());
        user.undo();
        QVERIFY(battleOf(user).wasTakenBack());
        VERIFY_CONTAINS(user.labels(), "Declare every shock");
        // The end of the moves, the facing, and the move.
        for (int step = 0; step < 3; ++step)
            user.undo();
        QVERIFY(battleOf(user).position() == atStart);
        for (int step = 0; step < 4; ++step)
            user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(battleOf(user).events(), fought);
    }

    void keepsTheMarkOfAnUndoWhileTheDieIsUndone()
    {
        User user(series());
        start(user);
        user.press(Qt::Key_D);
        clickAt(user, {5, 5});
        user.undo();
        user.undo();
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(battleOf(user).wasTakenBack());
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(!battleOf(user).wasTakenBack());
    }

    void undoesOnlyTheLastStepAfterAnUndoAndAStandingAnswer()
    {
        User user(series());
        Battle battle(prepared(series()), 1);
        const auto done = [&](Action::Maker maker) { battle.apply(*findChoice(battle, "done"), maker); };
        done(Action::Maker::Player);
        battle.markTakenBack();
        done(Action::Maker::Helper);
        done(Action::Maker::Player);
        const Position before = battle.position();
        done(Action::Maker::Player);
        QVERIFY(saveBattle(battle, user.path("game.battle")));
        user.window().openFile(user.path("game.battle"));
        user.undo();
        QVERIFY(battleOf(user).position() == before);
    }

    void neverOverwritesABattleThatChangedOnDisk()
    {
        User user(series());
        start(user);
        user.pickFile(user.path("game.battle"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(runCli(user.path("."), "battle do game.battle unit:B to:0204").exit, 0);
        const QByteArray theirs = contentOf(user.path("game.battle"));
        clickAt(user, {2, 2});
        clickAt(user, {2, 3});
        user.answer("Cancel");
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "Another program has changed");
        QCOMPARE(contentOf(user.path("game.battle")), theirs);

        QTRY_VERIFY_WITH_TIMEOUT(user.labels().contains("has changed this battle"), 60'000);
        user.click("Load That Version");
        QCOMPARE(hexOf(user, "B"), (Hex{2, 4}));
        user.undo();
        QCOMPARE(hexOf(user, "B"), (Hex{2, 3}));
    }

    void guardsABattleThatIsOpenTwiceOrDeleted()
    {
        User user(series());
        start(user);
        user.pickFile(user.path("game.battle"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        {
            User second;
            second.window().openFile(user.path("game.battle"));
            VERIFY_CONTAINS(second.labels(), "battle is open in another");
        }
        QVERIFY(QFile::remove(user.path("game.battle")));
        user.answer("Save");
        user.press(Qt::Key_W, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "is gone");
        QCOMPARE(errorOf(openBattle(user.path("game.battle"), allGames())), "");
    }

    void seatsTheComputerAgain()
    {
        User user(series());
        start(user);
        user.find<QComboBox>("Player of the second side")->setCurrentIndex(int(Skill::Strong));
        user.pickFile(user.path("game.battle"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.window().openFile(user.path("game.battle"));
        QCOMPARE(user.find<QComboBox>("Player of the first side")->currentIndex(), 0);
        QCOMPARE(user.find<QComboBox>("Player of the second side")->currentIndex(), int(Skill::Strong));
    }

    void linksToWhatIsMissing()
    {
        User user(boardWith("custom", "side,type,hex|Red,infantry,0101|Blue,infantry,0505"));
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.click("The scenario needs a number of turns.");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Turns");
    }
};

HEXMUSTER_TEST(TestBattle)

} // namespace hexmuster::test

#include "tst_battle.moc"
