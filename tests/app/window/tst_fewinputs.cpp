#include "file/scenariofile.h"
#include "games/games.h"
#include "play/battlemap.h"
#include "play/loupe.h"
#include "play/playworkspace.h"
#include "play/promptcard.h"
#include "support/battles.h"
#include "support/runner.h"
#include "user.h"

#include <QPushButton>
#include <QTabBar>
#include <QTextBrowser>

namespace hexmuster::test {
class TestFewInputs : public QObject {
    Q_OBJECT

    /// Red's brigade of three faces south, with a unit of no formation beside it.
    static Board brigade(const QString &more = "Z,Blue,,infantry,1212,1")
    {
        return skirmish(
            triumph,
            "id,side,formation,type,hex,facing|A,Red,First,infantry,0302,5|B,Red,First,infantry,0402,5|"
            "C,Red,First,infantry,0502,5|D,Red,,infantry,0802,5|" +
                more,
            {"formations:side,name|Red,First", "settings:id,value|simple-sequence,1"});
    }

    static void start(User &user, const QString &opponent = "A friend at this screen", const QString &side = {})
    {
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.startBattle(opponent, side);
    }

    static const Battle &battleOf(User &user) { return user.find<PlayWorkspace>()->session()->battle(); }
    static BattleMap &mapOf(User &user) { return *static_cast<BattleMap *>(user.find<BoardView>("Battlefield")); }

    static void clickAt(User &user, Hex hex, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&mapOf(user), Qt::LeftButton, modifiers, mapOf(user).positionOf(hex));
    }

    static void pointAt(User &user, Hex hex)
    {
        const QPoint position = mapOf(user).positionOf(hex);
        QMouseEvent move(QEvent::MouseMove, position, mapOf(user).mapToGlobal(position), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&mapOf(user), &move);
    }

    static void drag(User &user, Hex from, Hex to)
    {
        User::drag(&mapOf(user), {mapOf(user).positionOf(from), mapOf(user).positionOf(to)});
    }

    /// Of the units with those one-letter ids.
    static QString hexesOf(User &user, const QString &ids)
    {
        const Battle &battle = battleOf(user);
        QStringList labels;
        for (const QChar id : ids)
            labels.append(battle.field().label(battle.state().hexOf(battle.field().unitWithId(id))));
        return labels.join(' ');
    }

    static void waitForOwnDecision(User &user)
    {
        QTRY_VERIFY_WITH_TIMEOUT(!user.labels().contains("The computer is playing."), 60'000);
    }

private slots:
    void cleanup() { qunsetenv("HEXMUSTER_SEED"); }

    void playsTheFirstTurnOfMaidaInFewInputs_data()
    {
        QTest::addColumn<QString>("side");
        QTest::addColumn<int>("seed");
        for (const char *side : {"French", "British"}) {
            for (int seed = 1; seed <= 3; ++seed)
                QTest::addRow("%s %d", side, seed) << side << seed;
        }
    }

    /// Each group is moved on each of its chits, and every shot that can tell is fired. A click, a drag or a key
    /// is one input.
    void playsTheFirstTurnOfMaidaInFewInputs()
    {
        QFETCH(QString, side);
        QFETCH(int, seed);
        qputenv("HEXMUSTER_SEED", QByteArray::number(seed));
        User user(*openSample("maida", allGames()));
        start(user, "The computer, quick", side);
        const Battle &battle = battleOf(user);
        const Battlefield &field = battle.field();
        const SideId own = field.sideNamed(side);
        int inputs = 0;
        QStringList asked;
        qsizetype actions = 0;
        for (waitForOwnDecision(user); battle.position().turn == 1 && asked.size() < 100;
             waitForOwnDecision(user)) {
            const Decision &decision = battle.decision();
            QCOMPARE(decision.side, own);
            const Choice first = decision.choices.front();
            const Hex from = field.hexAt(battle.state().placeOf(first.unit ? first.unit : decision.unit));
            const Hex ahead{from.column + (side == "French" ? -1 : 1), from.row};
            // A person would see that the enemy is in the way, and give that move up without trying it.
            const bool wasBarred =
                std::exchange(actions, battle.record().actions.size()) == battle.record().actions.size();
            inputs += wasBarred ? 0 : 1;
            asked.append(decision.question->id);
            const bool hasGroup = user.labels().contains("units are in hand");
            const bool isMover = first.is(verbs::select) && decision.question->is(questions::mover);
            const bool hasNothingToDo =
                decision.question->isOpen && !hasGroup && !isMover && !first.is(verbs::fire);
            if (wasBarred || hasNothingToDo)
                user.press(Qt::Key_D);
            else if (hasGroup)
                clickAt(user, {ahead.column + (side == "French" ? -1 : 1), ahead.row});
            else if (isMover)
                battle.state().isOccupied(field.idOf(ahead)) ? user.press(Qt::Key_D) : drag(user, from, ahead);
            else if (first.is(verbs::fire))
                drag(user, from, field.hexAt(first.hex));
            else if (first.is(verbs::yes))
                user.press(Qt::Key_N);
            else
                QTest::mouseClick(user.find<DecisionPanel>()->findChildren<QPushButton *>().last(),
                                  Qt::LeftButton);
        }
        qInfo("%d inputs: %s", inputs, qPrintable(asked.join(' ')));
        QCOMPARE(battle.position().turn, 2);
        QVERIFY(inputs <= 25);
        // Four groups with two chits each.
        const auto isOwnMove = [&](const Event &event) {
            return event.kind == EventKind::Move && event.move == MoveKind::Move && event.side == own &&
                   !event.path.isEmpty();
        };
        QVERIFY(countOf(battle.events(), isOwnMove) >= 8);
    }

    void startsWithASideAnOpponentAndAVariant()
    {
        User user(*openSample("maida", allGames()));
        const QString variant = user.document().base().scenario().variants.first().name;
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.inDialog([&] {
            user.choose("Opponent", "The computer, strong");
            user.choose("Your side", "French");
            user.choose("Variant", variant);
            user.press(Qt::Key_Return);
        });
        user.press(Qt::Key_B);
        const Battle &battle = battleOf(user);
        QCOMPARE(battle.field().board().scenario().shownVariant, variant);
        QCOMPARE(battle.seats()[battle.field().sideNamed("British")], Skill::Strong);
        QCOMPARE(battle.seats()[battle.field().sideNamed("French")], std::nullopt);
        VERIFY_CONTAINS(user.labels(), "Which command gets orders?");
        QVERIFY(!user.labels().contains("look away"));
        user.press(Qt::Key_1, Qt::AltModifier);
        VERIFY_CONTAINS(user.labels(), "Your opponent should look away.");
    }

    void dragsACounter()
    {
        User user(brigade());
        start(user);
        drag(user, {8, 2}, {8, 4});
        QCOMPARE(hexesOf(user, "D"), "0804");
        // The next drag keeps its facing.
        drag(user, {3, 2}, {3, 12});
        VERIFY_CONTAINS(user.labels(), "A cannot reach 0312");
        drag(user, {3, 2}, {3, 3});
        QCOMPARE(hexesOf(user, "ABC"), "0303 0402 0502");
    }

    void movesAGroupAsItStands_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"box", "control", "name"})
            QTest::newRow(way) << way;
    }

    void movesAGroupAsItStands()
    {
        QFETCH(QString, way);
        User user(brigade());
        start(user);
        if (way == "box")
            drag(user, {2, 1}, {6, 3});
        else if (way == "name")
            user.click("All of First");
        for (int column = 3; way == "control" && column <= 5; ++column)
            clickAt(user, {column, 2}, Qt::ControlModifier);
        VERIFY_CONTAINS(user.labels(), "3 units are in hand");

        pointAt(user, {4, 4});
        QCOMPARE(mapOf(user).preview().size(), 3);
        clickAt(user, {4, 4});
        QCOMPARE(hexesOf(user, "ABCD"), "0304 0404 0504 0802");
        user.undo();
        QCOMPARE(hexesOf(user, "ABC"), "0302 0402 0502");
    }

    void formsAColumnByKeyboard()
    {
        User user(brigade());
        start(user);
        user.press(Qt::Key_F);
        user.press(Qt::Key_C);
        mapOf(user).showHex({4, 4});
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QStringList hexes = hexesOf(user, "ABC").split(' ');
        hexes.sort();
        QCOMPARE(hexes.join(' '), "0403 0404 0405");
    }

    void leavesAFormationToTheComputer()
    {
        User user(brigade());
        start(user);
        user.inDialog([&] {
            user.choose("The computer's plan", "Attack");
            user.fillIn("Hex, if any", "0411");
            user.click("OK");
        });
        user.press(Qt::Key_K);
        QCOMPARE(hexesOf(user, "ABC"), "0302 0402 0502");
        user.press(Qt::Key_D);
        waitForOwnDecision(user);
        const Battle &battle = battleOf(user);
        QCOMPARE(battle.decision().side, sideTwo);
        QCOMPARE(hexesOf(user, "D"), "0802");
        for (const char *id : {"A", "B", "C"})
            QVERIFY(battle.field().distance(battle.state().hexOf(battle.field().unitWithId(id)),
                                            battle.field().idOf({4, 11})) <= 6);
        user.undo();
        QCOMPARE(hexesOf(user, "ABC"), "0302 0402 0502");
        QVERIFY(battle.instructionsOf(sideOne).handovers.isEmpty());
    }

    void formsSquareByAStandingAnswer_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("rolls");
        QTest::newRow("always") << "Always" << true;
        QTest::newRow("never") << "Never" << false;
        QTest::newRow("ask") << "Ask" << false;
    }

    void formsSquareByAStandingAnswer()
    {
        QFETCH(QString, answer);
        QFETCH(bool, rolls);
        User user(skirmish(triumph,
                           "id,side,type,hex,facing,cohesion|A,Red,light-cavalry,0503,5,9|Z,Blue,infantry,0505,1,",
                           {"settings:id,value|simple-sequence,1"}));
        start(user);
        user.inDialog([&] {
            user.choose("Side", "Blue");
            user.choose("Form square", answer);
            user.click("OK");
        });
        user.press(Qt::Key_J);
        user.press(Qt::Key_D);
        drag(user, {5, 3}, {5, 5});
        if (user.labels().contains("From which hex"))
            clickAt(user, {5, 4});
        QCOMPARE(std::ranges::count(battleOf(user).events(), "square", &Event::what) > 0, rolls);
        QCOMPARE(user.labels().contains("try to form square"), answer == "Ask");
        if (answer == "Ask")
            QCOMPARE(countersUnder(mapOf(user), user.find<QPushButton>("Answer")->parentWidget()->geometry()), 0);
    }

    void showsWhatHappenedAndHowThingsStand()
    {
        qputenv("HEXMUSTER_SEED", "1");
        User user(*openSample("maida", allGames()));
        start(user, "The computer, quick", "British");
        const Battle &battle = battleOf(user);
        const auto frenchHaveMoved = [&] {
            return anyOf(battle.events(), [](const Event &event) {
                return event.kind == EventKind::Move && event.side == sideTwo;
            });
        };
        for (waitForOwnDecision(user); !frenchHaveMoved(); waitForOwnDecision(user))
            user.find<PlayWorkspace>()->session()->apply({battle.decision().choices.back()});

        const QRegularExpression frenchMove(R"(\w \(F\d\d\) (moves|marches) to)");
        for (int step = 0; step < 20 && !user.labels().contains(frenchMove); ++step)
            user.press(Qt::Key_Comma);
        QVERIFY2(user.labels().contains(frenchMove), qPrintable(user.labels()));
        user.press(Qt::Key_Escape);
        pointAt(user, {7, 7});
        QCOMPARE(countersUnder(mapOf(user), user.find<QFrame>("Counters under the pointer")->geometry()), 0);
        user.press(Qt::Key_T);
        QCOMPARE(mapOf(user).lie(), Lie::Upright);
        user.press(Qt::Key_T);

        QTest::keyClick(user.find<QTabBar>(), Qt::Key_Right);
        const QString standings = user.find<QTextBrowser>("Standings")->toPlainText().simplified();
        QVERIFY2(standings.contains(
                     QRegularExpression("Score \\d+ \\d+ .*Turn track .*Turn 2 .*Ross.*Chits in the cup .*Kempt")),
                 qPrintable(standings));
    }
};

HEXMUSTER_TEST(TestFewInputs)
} // namespace hexmuster::test

#include "tst_fewinputs.moc"
