#include "battle/post/byfile.h"
#include "file/battlefile.h"
#include "games/games.h"
#include "play/playworkspace.h"
#include "playtest/playtestpage.h"
#include "support/battles.h"
#include "support/programs.h"
#include "support/runner.h"
#include "user.h"

#include <QDir>
#include <QJsonDocument>
#include <QTextBrowser>

namespace hexmuster::test {
class TestPosting : public QObject {
    Q_OBJECT

    static Board duel()
    {
        return skirmish(triumph,
                        "id,side,type,hex,facing,cohesion|A,Red,infantry,0504,5,9|B,Red,infantry,0202,5,|Z,Blue,"
                        "infantry,0505,1,|Y,"
                        "Blue,infantry,1010,1,",
                        {"settings:id,value|simple-sequence,1"});
    }

    static const Battle &battleOf(User &user) { return user.find<PlayWorkspace>()->session()->battle(); }

    /// Returns the path of the file.
    static QString send(User &user, const QString &chat = {})
    {
        if (user.find<PlayWorkspace>()->session()->path().isEmpty())
            user.pickFile(user.path("mine.battle"));
        user.inDialog([&] {
            user.fillIn("A line of chat", chat);
            user.click("Write the File");
        });
        user.press(Qt::Key_S);
        return QDir(user.path("."))
            .entryInfoList({fill("* %1.turn", battleOf(user).post()->parties[battleOf(user).post()->own].files)})
            .first()
            .filePath();
    }

    static QJsonObject shown(const QString &folder)
    {
        return QJsonDocument::fromJson(runCli(folder, "battle show theirs.battle --json").out.toUtf8()).object();
    }

private slots:
    void playsAgainstTheCommandLine_data()
    {
        QTest::addColumn<QString>("dice");
        QTest::newRow("trusting") << "Trusting";
        QTest::newRow("sealed") << "Sealed";
    }

    void playsAgainstTheCommandLine()
    {
        QFETCH(QString, dice);
        User user(duel());
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.inDialog([&] {
            user.choose("Opponent", "A friend, by file");
            user.choose("Dice", dice);
            QTRY_VERIFY_WITH_TIMEOUT(user.labels().contains("A turn will take about"), 60'000);
            user.click("Start");
        });
        user.press(Qt::Key_B);

        const QTemporaryDir away;
        const Battle &battle = battleOf(user);
        RandomPlayer player(2);
        while (nextByFile(battle) != NextByFile::Nothing) {
            if (isToDecideHere(battle)) {
                user.find<PlayWorkspace>()->session()->apply({player.choose(battle.decision())});
                continue;
            }
            const QString sent = send(user, "En garde");
            QVERIFY(!user.find<PlayWorkspace>()->session()->history().canUndo());
            QFile::remove(away.filePath("in.turn"));
            QVERIFY(QFile::copy(sent, away.filePath("in.turn")));
            VERIFY_CONTAINS(runCli(away.path(), "battle receive theirs.battle in.turn").out, "En garde");
            QCOMPARE(runCli(away.path(), "battle receive theirs.battle in.turn").exit, 2);
            if (battle.isOver()) {
                QVERIFY(user.find<QAbstractButton>("Send Again…"));
                break;
            }
            QCOMPARE(runCli(away.path(), "battle auto theirs.battle").exit, 0);
            QCOMPARE(shown(away.path()).value("by_file")["next"], "send");
            QCOMPARE(runCli(away.path(), "battle send theirs.battle -o out.turn --say Touché").exit, 0);
            user.window().openFile(away.filePath("out.turn"));
            VERIFY_CONTAINS(user.labels(), "Touché");
            QVERIFY(!user.find<PlayWorkspace>()->session()->isModified());
        }
        QCOMPARE(openBattle(away.filePath("theirs.battle"), allGames())->events(), battle.events());

        user.answer("OK");
        user.window().openFile(away.filePath("out.turn"));
        VERIFY_CONTAINS(user.lastMessage(), "already");
    }

    void joinsByTheFirstFileAndFindsItsBattleAgain()
    {
        User user(duel());
        const QString folder = user.path(".");
        QCOMPARE(runCli(folder, "battle new battle.muster -o theirs.battle --by-file trusting --as Red").exit, 0);
        QCOMPARE(runCli(folder, "battle do theirs.battle done done").exit, 0);
        QCOMPARE(runCli(folder, "battle do theirs.battle done").exit, 2);
        QCOMPARE(runCli(folder, "battle send theirs.battle -o first.turn").exit, 0);
        user.press(Qt::Key_W, Qt::ControlModifier);

        user.window().openFile(user.path("first.turn"));
        VERIFY_CONTAINS(user.labels(), "You play Blue");
        user.press(Qt::Key_D);
        user.press(Qt::Key_D);
        QVERIFY(QFile::copy(send(user), user.path("reply.turn")));
        user.press(Qt::Key_W, Qt::ControlModifier);

        QCOMPARE(runCli(folder, "battle receive theirs.battle reply.turn").exit, 0);
        QCOMPARE(runCli(folder, "battle do theirs.battle done done").exit, 0);
        QCOMPARE(runCli(folder, "battle send theirs.battle -o first.turn").exit, 0);
        user.window().openFile(user.path("first.turn"));
        QCOMPARE(battleOf(user).position().turn, 2);
        QCOMPARE(nextByFile(battleOf(user)), NextByFile::Choose);
    }

    void setsAFinishedBattleBesideTheForecast()
    {
        User user(duel());
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.startBattle();
        user.inDialog([&] {
            user.type("Blue <b>cannot</b> get away");
            user.press(Qt::Key_Return);
        });
        user.press(Qt::Key_M);
        while (!battleOf(user).isOver())
            user.press(Qt::Key_D);
        user.pickFile(user.path("club night.battle"));
        user.press(Qt::Key_S, Qt::ControlModifier);

        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_P, Qt::AltModifier);
        user.pickFile(user.path("club night.battle"));
        user.click("Battles…");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<PlaytestPage>()->isBusy(), 120'000);
        const QString page = user.find<QTextBrowser>("Forecast")->toPlainText().simplified();
        VERIFY_CONTAINS(page, "club night – 2 0:0 0:0");
        VERIFY_CONTAINS(page, "Turn 1, Red in club night: Blue <b>cannot</b> get away");
    }
};

HEXMUSTER_TEST(TestPosting)
} // namespace hexmuster::test

#include "tst_posting.moc"
