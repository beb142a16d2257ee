#include "battle/setupvariant.h"
#include "battle/summary.h"
#include "check/checker.h"
#include "engine/players/randomplayer.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/variants.h"
#include "support/battles.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster::test {

class TestBattleFile : public QObject {
    Q_OBJECT

    static Board duel()
    {
        return skirmish("custom",
                        "id,side,type,hex,turn|A,Red,infantry,0503,|D,Blue,infantry,0505,|L,Blue,cavalry,1212,2");
    }

private slots:
    void opensEveryFrozenBattleAndPlaysItOut()
    {
        const QFileInfoList files = QDir(sourcePath("tests/formats")).entryInfoList({"*.battle"});
        QCOMPARE(files.size(), battleFormatVersion * allGames().size());
        for (const QFileInfo &file : files) {
            Result<Battle> battle = openBattle(file.filePath(), allGames());
            QCOMPARE(errorOf(battle), "");
            QCOMPARE(battle->events().size(),
                     QJsonDocument::fromJson(contentOf(file.filePath()))["events"].toArray().size());
            QVERIFY(!battle->isOver());
            for (RandomPlayer player(1); !battle->isOver(); battle->apply(player.choose(battle->decision())))
                QCOMPARE(QString(battle->state().fault()), "");
        }
    }

    void refusesADamagedFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = toBytes(Bout(duel()).battle());
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut short") << whole.left(whole.size() / 2) << "cut short";
        QTest::newRow("a scenario") << toBytes(duel()) << "not a Hexmuster battle";
        QTest::newRow("edited") << QByteArray(whole).replace("cavalry", "armor") << "checksum";
        QTest::newRow("newer") << QByteArray(whole).replace("\"version\": 2,\n  \"rules",
                                                            "\"version\": 3,\n  \"rules")
                               << "newer Hexmuster";
    }

    void refusesADamagedFile()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf(battleFromBytes(bytes, allGames())), cause);
    }

    void saysWhatKeepsAScenarioFromPlay()
    {
        const QString error = errorOf(prepareBattle(boardWith("custom", "side,type,hex|Red,tank,0101")));
        for (const QString lack : {"number of turns", "two sides", "tank"})
            VERIFY_CONTAINS(error, lack);
    }

    void asksWhatTheReleaseAskedInEveryFrozenBattle()
    {
        const QDir folder(sourcePath("tests/formats/v1-decisions"));
        const QStringList lines =
            QString(contentOf(folder.filePath("decisions.tsv"))).split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(lines.size(), folder.entryList({"*.battle"}).size());
        for (const QString &line : lines) {
            const QStringList cells = line.split('\t');
            const QString &name = cells.first();
            Result<Battle> battle = openBattle(folder.filePath(name), allGames());
            QCOMPARE(name + errorOf(battle), name);
            QCOMPARE(name + (battle->isOver() ? "" : battle->decision().question->id), name + cells.at(2));
            QCOMPARE(name + (battle->isOver() ? "" : battle->field().sideName(battle->decision().side)),
                     name + cells.at(1));
            for (const QString &token : cells.at(3).split(' ', Qt::SkipEmptyParts))
                QCOMPARE(name + errorOf(findChoice(*battle, token)), name);
            for (RandomPlayer player(1); !battle->isOver(); battle->apply(player.choose(battle->decision())))
                QCOMPARE(name + QString(battle->state().fault()), name);
        }
    }

    void remembersWhoPlays()
    {
        Battle battle = Bout(duel()).battle();
        Seats seats;
        seats[sideTwo] = Skill::Strong;
        battle.setSeats(seats);
        QVERIFY(battleFromBytes(toBytes(battle), allGames())->seats() == seats);
    }

    void keepsWhoHoldsAnEmptyHexInASetUp()
    {
        Board board = skirmish("custom", "id,side,type,hex|A,Red,infantry,0503|D,Blue,infantry,1212",
                               {"objectives:hex,points|0504,3", "victory:side,test,hexes|Red,holds,0505"});
        Bout bout(board);
        bout.play("unit:A to:0507");
        board.apply(*addSetUp(board, {}, "Later", bout.battle().field(), bout.battle().position()));
        Bout later(*boardOf(*fromBytes(toBytes(board), allGames()), QString("Later")));
        const Battle &battle = later.battle();
        for (const Hex hex : {Hex{5, 4}, Hex{5, 5}})
            QCOMPARE(battle.position().hexes[battle.field().idOf(hex)].holder, sideOne);
        QCOMPARE(later.skipTo("end").battle().position().winner, sideOne);
    }

    void knowsItsUnitsByMoreThanTheirIds()
    {
        const QString header = "id,side,name,type,hex|";
        Bout bout(skirmish(
            "custom",
            header + "1,Red,Guards,infantry,0503|2,Red,Lancers,cavalry,0101|3,Blue,Militia,infantry,1212"));
        bout.play("unit:1 to:0506");
        Board board = skirmish(
            "custom",
            header + "1,Blue,Militia,infantry,1212|2,Red,Guards,infantry,0503|3,Red,Lancers,cavalry,0101");
        board.apply(*addSetUp(board, {}, "Later", bout.battle().field(), bout.battle().position()));
        const Board later = *boardOf(board, QString("Later"));
        QCOMPARE(columnOf(later, "units", "name") + ' ' + columnOf(later, "units", "hex"),
                 "Militia,Guards,Lancers 1212,0506,0101");
    }

    void startsNoBattleOverOneThatWasPlayed()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString &arguments) { return runCli(folder.path(), arguments); };
        writeTo(folder.filePath("a.muster"), toBytes(duel()));
        QCOMPARE(run("battle new a.muster -o a.battle").exit, 0);
        QCOMPARE(run("battle new a.muster -o a.battle").exit, 0);
        QCOMPARE(run("battle do a.battle unit:A to:0504").exit, 0);
        const QByteArray played = contentOf(folder.filePath("a.battle"));
        VERIFY_CONTAINS(run("battle new a.muster -o a.battle").err, "--force");
        QCOMPARE(contentOf(folder.filePath("a.battle")), played);
        QCOMPARE(run("battle new a.muster -o a.battle --force").exit, 0);
        QVERIFY(contentOf(folder.filePath("a.battle")) != played);
    }

    void turnsAPositionIntoAVariant()
    {
        Board board = duel();
        Bout bout(board);
        bout.play("unit:A to:0504 attack:A:0505 done 3 to:0503").skipTo("mover", "Red");
        QCOMPARE(bout.battle().position().turn, 2);
        const Scenario base = board.scenario();
        board.apply(*addSetUp(board, {}, "Later", bout.battle().field(), bout.battle().position()));
        QCOMPARE(board.scenario().units, base.units);
        const Board later = *boardOf(board, QString("Later"));
        QCOMPARE(later.scenario().briefing.turns, 1);
        QCOMPARE(unitWithId(later, "L").turn, 1);
        QCOMPARE(errorOf(prepareBattle(later)), "");
    }

    void playsFromTheCommandLine()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString &arguments) { return runCli(folder.path(), arguments); };
        writeTo(folder.filePath("a.muster"), toBytes(duel()));
        QCOMPARE(run("battle new a.muster -o a.muster").exit, 2);
        QCOMPARE(run("battle new a.muster -o a.battle --seed 5").exit, 0);
        const QByteArray fresh = contentOf(folder.filePath("a.battle"));
        const Run refused = run("battle do a.battle unit:A to:0505");
        QCOMPARE(refused.exit, 2);
        VERIFY_CONTAINS(refused.err, "held by the enemy");
        QCOMPARE(run("battle do a.battle unit:A to:0504 attack:A:0505 done --dice 7").exit, 2);
        QCOMPARE(run("export map a.muster -o a.battle").exit, 2);
        QCOMPARE(contentOf(folder.filePath("a.battle")), fresh);

        // 3 against 4 is 1-2, where a 1 is AE.
        VERIFY_CONTAINS(run("battle do a.battle unit:A to:0504 attack:A:0505 done --dice 1").out,
                        "Attacker eliminated");
        const QJsonObject state =
            QJsonDocument::fromJson(run("battle show a.battle --json").out.toUtf8()).object();
        QCOMPARE(state["side"].toString() + ' ' + state["units"][0]["status"].toString(), "Blue eliminated");
        QCOMPARE(run("battle auto a.battle").exit, 0);
        VERIFY_CONTAINS(run("battle log a.battle --json").out, R"("event":"end")");
        QCOMPARE(run("battle report a.battle -o a.pdf").exit, 0);
        VERIFY_CONTAINS(pdfText(folder.filePath("a.pdf")), "Losses of Red: A");

        QCOMPARE(run("playtest a.muster --games 3 --players random,random --log a.jsonl").exit, 0);
        QCOMPARE(contentOf(folder.filePath("a.jsonl")).count(R"("event":"end")"), 3);
    }
};

HEXMUSTER_TEST(TestBattleFile)

} // namespace hexmuster::test

#include "tst_battlefile.moc"
