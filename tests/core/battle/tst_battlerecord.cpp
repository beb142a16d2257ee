#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/battles.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster::test {
/// What a battle's file vouches for, and what it gives away.
class TestBattleRecord : public QObject {
    Q_OBJECT

    static Board duel()
    {
        return skirmish("custom",
                        "id,side,type,hex,todo,rank|A,Red,infantry,0503,SECRET,Major|D,Blue,infantry,0505,,");
    }

    /// A has moved, and attacked with a die that the program rolled.
    static Battle fought()
    {
        Battle battle(prepared(duel()), 3);
        for (const char *token : {"unit:A", "to:0504", "attack:A:0505", "done"})
            battle.apply(*findChoice(battle, token));
        return battle;
    }

    /// With the value at that path, such as "record/2/hex", and the checksum put right. -1 is an array's last.
    static QByteArray forged(const QByteArray &bytes, const QString &path, const QJsonValue &value)
    {
        const std::function<QJsonValue(const QJsonValue &, const QStringList &)> with =
            [&](const QJsonValue &json, const QStringList &keys) -> QJsonValue {
            if (keys.isEmpty())
                return value;
            if (QJsonArray array = json.toArray(); json.isArray()) {
                const qsizetype index = (keys.first().toInt() + array.size()) % array.size();
                array[index] = with(array[index], keys.mid(1));
                return array;
            }
            QJsonObject object = json.toObject();
            object[keys.first()] = with(object[keys.first()], keys.mid(1));
            return object;
        };
        QJsonObject json = with(QJsonDocument::fromJson(bytes).object(), path.split('/')).toObject();
        json.insert("checksum", checksumOfBattle(json));
        return QJsonDocument(json).toJson();
    }

private slots:
    void refusesAForgery_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a move too far")
            << "record/2/hex" << QJsonValue("1212") << "Entry 3 of the record is against the rules";
        QTest::newRow("another move") << "record/2/hex" << QJsonValue("0604") << "damaged";
        QTest::newRow("a unit that there is not") << "record/1/unit" << QJsonValue("X") << "\"X\"";
        QTest::newRow("a better die") << "record/-1/chance/0" << QJsonValue(7) << "not those that fell";
        QTest::newRow("the log") << "events/0/turn" << QJsonValue(2) << "Its log";
        QTest::newRow("the position") << "snapshot/pieces/0/status" << QJsonValue(7) << "Its position";
        QTest::newRow("the scenario") << "scenario/units/0/movement" << QJsonValue(0) << "against the rules";
        QTest::newRow("later rules") << "rules" << QJsonValue(rulesRevision + 1) << "newer Hexmuster";
    }

    void refusesAForgery()
    {
        QFETCH(QString, path);
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf(battleFromBytes(forged(toBytes(fought()), path, value), allGames())), cause);
    }

    void goesOnFromItsPositionOnceARuleIsCorrected()
    {
        const Battle battle = fought();
        // The record no longer replays, as if the rule that allowed its move had been wrong.
        const QByteArray bytes = forged(toBytes(battle), "record/2/hex", "1212");
        const Result<Battle> later = battleFromBytes(bytes, allGames(), {}, rulesRevision + 1);
        QCOMPARE(errorOf(later), "");
        QVERIFY(later->position() == battle.position() && later->events() == battle.events());
        QVERIFY(later->decision().choices == battle.decision().choices);
        QCOMPARE(errorOf(battleFromBytes(toBytes(*later), allGames())), "");
        VERIFY_CONTAINS(errorOf(battleFromBytes(forged(bytes, "snapshot/pieces/0/below", 900'000'000), allGames(),
                                                {}, rulesRevision + 1)),
                        "pieces[0].below");
    }

    /// If this fails, a rule has changed: raise rulesRevision, and freeze the battles anew beside the old ones.
    void replaysTheFrozenBattlesOfThisRevision()
    {
        int replayed = 0;
        for (const QFileInfo &file : QDir(sourcePath("tests/formats")).entryInfoList({"v2-*.battle"})) {
            const Result<Battle> battle = openBattle(file.filePath(), allGames());
            QCOMPARE(errorOf(battle), "");
            replayed += battle->record().start->snapshot ? 0 : 1;
        }
        QVERIFY(replayed >= allGames().size());
    }

    void refusesAnyWildNumberInTheLastStepOfVersion1()
    {
        for (const QFileInfo &file : QDir(sourcePath("tests/formats/v1-decisions")).entryInfoList({"*.battle"})) {
            const QByteArray bytes = contentOf(file.filePath());
            const QJsonArray agenda = QJsonDocument::fromJson(bytes)["position"]["agenda"].toArray();
            for (int place = 0; place < 4 && !agenda.isEmpty(); ++place) {
                QStringList numbers = agenda.last().toString().split(' ');
                numbers[place] = "900000000";
                QVERIFY2(!battleFromBytes(forged(bytes, "position/agenda/-1", numbers.join(' ')), allGames()),
                         qPrintable(file.fileName() + ' ' + numbers.join(' ')));
            }
        }
    }

    void turnsNoUnitInAGameWithoutFacing()
    {
        const QByteArray turned = forged(toBytes(Bout(duel()).battle()), "snapshot/pieces/0/facing", 4);
        Battle battle = *battleFromBytes(turned, allGames(), {}, rulesRevision + 1);
        QCOMPARE(battle.position().pieces[UnitId(0)].facing, Direction());
        QVERIFY(!battle.rule({.unit = UnitId(0), .facing = Direction(4)}));
    }

    void holdsNoneOfTheDesignersWorkingMaterial()
    {
        Board board = duel();
        load(board, "sides", "name,plan|Red,SECRET", ImportMode::Merge);
        load(board, "combat-effects", "code,doubt|DR,SECRET", ImportMode::Merge);
        load(board, "hexes", "hex,terrain,ambush|0101,woods,SECRET", ImportMode::Merge);
        load(board, "units", "id,uniform,corps,notes|A,Green,Guard,SECRET", ImportMode::Merge);
        load(board, "palette", "value,color,column|Green,#00aa00,|Guard,#aa0000,corps");
        Scenario scenario = board.scenario();
        scenario.waivers = {{.rule = "unplaced", .reason = "SECRET"}};
        scenario.booklet.sections.append({SectionKind::Own, "SECRET", "SECRET"});
        scenario.counters.templates.append({.front = {{.box = {0, 0, 50, 20}, .content = "{Rank}"}}});
        const QByteArray bytes = toBytes(Battle(prepared(Board(board.game(), scenario)), 1));
        for (const char *dropped : {"SECRET", "todo", "\"plan\"", "doubt", "ambush"})
            QCOMPARE(QString(bytes).split('\n').filter(dropped).join(' '), "");
        const Result<Battle> battle = battleFromBytes(bytes, allGames());
        QCOMPARE(errorOf(battle), "");
        QCOMPARE(battle->field().unit(UnitId(0)).cells,
                 (Cells{{"rank", "Major"}, {"uniform", "Green"}, {"corps", "Guard"}}));
    }

    void keepsTheColumnsThatAnOwnGamesRulesAdd()
    {
        Board board = emptyBoard("custom", {6, 6});
        load(board, "counter-values", "value,role,back_of|power,combat,|speed,movement,");
        load(board, "arms", "arm|boat", ImportMode::Merge);
        load(board, "terrain", "terrain,boat|clear,2", ImportMode::Merge);
        load(board, "unit-types", "code,arm,power,speed|galley,boat,6,3");
        load(board, "combat-results", "roll,-2,0,+3|1,AE,AR,EX|2,AR,EX,DR");
        load(board, "units", "id,side,type,hex,power|A,Red,galley,0101,9|D,Blue,galley,0505,");
        Scenario scenario = board.scenario();
        scenario.briefing.turns = 2;
        const Result<Battle> battle =
            battleFromBytes(toBytes(Battle(prepared(Board(board.game(), scenario)), 1)), allGames());
        QCOMPARE(errorOf(battle), "");
        for (const char *table : {"terrain", "unit-types", "combat-results"})
            QCOMPARE(battle->field().rules().table(table).table().rows, board.rules().table(table).table().rows);
        QCOMPARE(battle->field().unit(UnitId(0)).cells.value("power"), Cell(9));
    }

    void keepsAllThatAFileOfVersion1Holds()
    {
        const QByteArray old = forged(contentOf(sourcePath("tests/formats/v1-own.battle")), "scenario/waivers",
                                      QJsonArray{QJsonObject{{"rule", "unplaced"}, {"reason", "Kept for good"}}});
        const Result<Battle> battle = battleFromBytes(old, allGames());
        QCOMPARE(errorOf(battle), "");
        VERIFY_CONTAINS(QString(toBytes(*battleFromBytes(toBytes(*battle), allGames()))), "Kept for good");
    }

    void writesOneGameOfAPlaytest()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString &arguments) { return runCli(folder.path(), arguments); };
        run("new --sample two-bridges a.muster");
        QCOMPARE(run("playtest a.muster --games 4 --seed 20 --log all.jsonl").exit, 0);
        QCOMPARE(run("playtest a.muster --seed 20 --watch 3 -o three.battle").exit, 0);
        QStringList third = QString(contentOf(folder.filePath("all.jsonl"))).split('\n').filter("\"game\":3,");
        QVERIFY(third.size() > 50);
        QCOMPARE(run("battle log three.battle --json").out.trimmed(),
                 third.replaceInStrings("\"game\":3,", "").join('\n'));
        VERIFY_CONTAINS(run("playtest a.muster --watch 1 -o three.battle").err, "--force");
        VERIFY_CONTAINS(run("playtest a.muster --watch 1 -o a.pdf").err, "game.battle");
        QCOMPARE(run("playtest a.muster --games 2 --watch 3 -o b.battle").exit, 2);
    }

    void tellsHowFarItsStartIsAndCanBeCancelled()
    {
        Scenario scenario = duel().scenario();
        scenario.map = Map({200, 200}, "clear");
        const Board board(duel().game(), scenario);
        QList<double> shares;
        const Result<SharedProcedure> procedure =
            prepareBattle(board, Occasion::NewBattle, [&](qint64 done, qint64 total) {
                shares.append(double(done) / double(total));
                return shares.last() < 0.5;
            });
        QCOMPARE(procedure.error().kind, ErrorKind::Cancelled);
        QVERIFY(shares.size() > 2 && std::ranges::is_sorted(shares) && shares.last() < 1);
    }
};
HEXMUSTER_TEST(TestBattleRecord)
} // namespace hexmuster::test

#include "tst_battlerecord.moc"
