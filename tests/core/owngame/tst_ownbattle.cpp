#include "commands/tableedits.h"
#include "engine/players/randomplayer.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/battles.h"
#include "support/runner.h"
#include "support/scenarios.h"

namespace hexmuster::test {

class TestOwnBattle : public QObject {
    Q_OBJECT

    static Board own(const QString &units, const QStringList &tables = {})
    {
        return skirmish("custom", "id,side,type,hex,status|" + units, tables);
    }

    /// 3 against 4 is 1-2, where a 6 is DR.
    static Bout drivenBack(const QString &defender, const QStringList &tables, const QString &others = {},
                           const QString &attacker = "0504")
    {
        Bout bout(own("A,Red,infantry," + attacker + ",|D,Blue,infantry," + defender + "," + others, tables));
        bout.skipTo("attack").play("attack:A:" + defender + " done 6");
        return bout;
    }

private slots:
    void paysForGroundAndStopsInZones()
    {
        Bout bout(own("A,Red,infantry,0501,|D,Blue,infantry,0505,", {"hexes:hex,terrain|0502,woods|0401,lake"}));
        bout.play("unit:A");
        QCOMPARE(bout.costTo("0502"), 2);
        QCOMPARE(bout.costTo("0401"), -1);
        QCOMPARE(bout.costTo("0504"), 4);
        QCOMPARE(bout.costTo("0505"), -1);
    }

    void alwaysMovesOneHex_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<bool>("moves");
        QTest::newRow("by default") << "yes" << true;
        QTest::newRow("switched off") << "no" << false;
    }

    void alwaysMovesOneHex()
    {
        QFETCH(QString, setting);
        QFETCH(bool, moves);
        Bout bout(own("A,Red,infantry,0505,|D,Blue,infantry,1212,",
                      {"unit-types:code,movement|infantry,1", "hexes:hex,terrain|0504,marsh|0506,lake",
                       "game:id,minimum_move|game," + setting}));
        bout.play("unit:A");
        QCOMPARE(bout.choices().contains("to:0504"), moves);
        QVERIFY(!bout.choices().contains("to:0506"));
    }

    void addsUpAttackersAndSparesGunsAtRange()
    {
        Bout bout(own("A,Red,infantry,0504,|G,Red,artillery,0502,|D,Blue,infantry,0505,"));
        bout.skipTo("attack").play("attack:A:0505 all 3");
        QCOMPARE(bout.last("combat").inputs.value("attack"), "6");
        QCOMPARE(bout.last("combat").result, "EX");
        QCOMPARE(bout.state("A") + ", " + bout.state("G") + ", " + bout.state("D"),
                 "0504 reduced, 0502 good, 0505 reduced");
    }

    void retreatsAwayAndLetsTheAttackerAdvance()
    {
        Bout bout = drivenBack("0505", {});
        QCOMPARE(bout.hexes(), "0405 0506 0605");
        bout.play("to:0506 advance:A:0505");
        QCOMPARE(bout.state("A"), "0505 good");
    }

    void retreatsOnlyWhereItCouldMove()
    {
        QCOMPARE(drivenBack("0505", {"hexes:hex,terrain|0405,lake"}).hexes(), "0506 0605");
        QCOMPARE(drivenBack("0505", {"hexsides:hex,direction,terrain|0505,6,river"}).hexes(), "0405 0605");
        QCOMPARE(drivenBack("0505", {}, "|E,Blue,infantry,0506,|F,Blue,infantry,0506,").hexes(), "0405 0605");
        QCOMPARE(drivenBack("0505", {"game:id,overstack|game,yes"}, "|E,Blue,infantry,0506,|F,Blue,infantry,0506,")
                     .hexes(),
                 "0405 0506 0605");
        QCOMPARE(drivenBack("0505", {}, "|B,Red,infantry,0507,").hexes(), "0405 0605");
        QCOMPARE(drivenBack("0101", {}, {}, "0102").state("D"), "eliminated");
    }

    void losesALeaderLeftAlone()
    {
        Bout bout(own("A,Red,infantry,0503,|H,Blue,headquarters,0504,|D,Blue,infantry,1212,"));
        QCOMPARE(bout.play("unit:A to:0505").state("H"), "eliminated");
    }

    void asksWhatIsLeftInProse()
    {
        const Board board = own("A,Red,infantry,0504,|D,Blue,infantry,0505,",
                                {"combat-effects:" + resultInProse("DR", "The defenders are pinned.")});
        QCOMPARE(columnOf(board, "combat-effects", "defender_retreat"), "0,0,0,0,,1,0");
        QCOMPARE(fromBytes(toBytes(board), allGames())->scenario().rules, board.scenario().rules);
        Bout bout(board);
        bout.skipTo("attack").play("attack:A:0505 done 6");
        VERIFY_CONTAINS(questionText(bout.battle()), "The defenders are pinned.");
        QCOMPARE(QString(RandomPlayer(1).choose(bout.battle().decision()).verb->id), "done");
        QCOMPARE(bout.play("defender-loss done").state("D"), "0505 reduced");
    }

    void readsARewordedRowOfAReleasedFileAsProse()
    {
        const Result<Board> board = fromBytes(
            R"({"format": "hexmuster-scenario", "version": 1, "game": "custom", "map": {"columns": 3, "rows": 3},
"house_rules": {"combat-effects": {"changed": {"de": {"meaning": "Take them prisoner."}}}}})",
            allGames());
        QCOMPARE(errorOf(board), "");
        QCOMPARE(columnOf(*board, "combat-effects", "defender_losses"), "0,0,0,1,0,1,");
    }

    void asksOnceWhatAStepAllows()
    {
        Board board = own("A,Red,infantry,0504,|D,Blue,infantry,0909,");
        load(board, "sequence-of-play", "step|Second player moves|Manoeuvre");
        Bout bout(board);
        QCOMPARE(bout.battle().decision().side, sideTwo);
        QCOMPARE(bout.play("done").question(), "allows");
        QCOMPARE(bout.play("move first done done").question(), "mover");
        QCOMPARE(bout.battle().position().turn, 2);
    }

    void changesNoRuleForOtherWords_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("csv");
        QTest::newRow("a meaning") << "combat-effects"
                                   << "code,meaning|DR,They give ground.";
        QTest::newRow("with its rule") << "combat-effects"
                                       << "code,meaning,defender_retreat|DR,They give ground.,1";
        QTest::newRow("a name") << "combat-effects"
                                << "code,name|DR,Pushed";
    }

    void changesNoRuleForOtherWords()
    {
        QFETCH(QString, table);
        QFETCH(QString, csv);
        const Board reworded = own("A,Red,infantry,0504,|D,Blue,infantry,0505,", {table + ':' + csv});
        for (const Board &board : {reworded, *fromBytes(toBytes(reworded), allGames())}) {
            Bout bout(board);
            QCOMPARE(bout.skipTo("attack").play("attack:A:0505 done 6").hexes(), "0405 0506 0605");
            QCOMPARE(bout.play("to:0506").question(), "advance");
        }
    }

    void keepsTheRuleOfAStepThatIsRenamed()
    {
        Board board = own("A,Red,infantry,0504,|D,Blue,infantry,0909,");
        board.apply(setCell(*tableRows(board, "sequence-of-play"), 0, 0, "Attacker manoeuvres"));
        QCOMPARE(Bout(board).question(), "mover");
        QCOMPARE(columnOf(*fromBytes(toBytes(board), allGames()), "sequence-of-play", "allows"),
                 "move,attack,move,attack");
    }

    void playsTheBuiltInModifiers_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("shift");
        QTest::addColumn<QString>("result");
        // 6 against 4 is 3-2. A 1 is AR there and at 2-1, EX at 3-1, and DR at 5-1.
        QTest::newRow("side by side") << "0604" << 4 << "AR";
        QTest::newRow("opposite") << "0506" << 2 << "EX";
        QTest::newRow("opposite, and raised") << "0506" << 4 << "DR";
    }

    void playsTheBuiltInModifiers()
    {
        QFETCH(QString, second);
        QFETCH(int, shift);
        Bout bout(own("A,Red,infantry,0504,|B,Red,infantry," + second + ",|D,Blue,infantry,0505,",
                      {fill("combat-modifiers:name,shift|Encircled,%1", shift)}));
        bout.skipTo("attack").play("attack:A:0505 all 1");
        QTEST(bout.last("combat").result, "result");
    }

    void ticksAModifierByHand()
    {
        Bout bout(own("A,Red,infantry,0504,|B,Red,infantry,0506,|D,Blue,infantry,0505,",
                      {"combat-modifiers:name,shift|Surprise,1"}));
        bout.skipTo("attack").play("attack:A:0505 tick:3 all 1");
        const AidValues inputs = bout.last("combat").inputs;
        QCOMPARE(inputs.value("surprise") + inputs.value("encircled") + inputs.value("leader"), "yesyes");
        // 3-2, shifted twice.
        QCOMPARE(bout.last("combat").result, "EX");
    }

    void spendsNobodyOnAnAttackThatIsCalledOff()
    {
        // 3 against 20 is below the table, and 3 against 4 is not.
        Bout bout(
            skirmish("custom",
                     "id,side,type,hex,defense|A,Red,infantry,0504,|D,Blue,infantry,0505,20|E,Blue,infantry,0503,",
                     {"game:id,worse_odds|game,forbidden"}));
        bout.skipTo("attack").play("attack:A:0505 attack:A:0503 no attack:A:0503 done 6");
        VERIFY_CONTAINS(bout.log(), "The attack on 0505 is called off.");
        QCOMPARE(bout.last("combat").result, "DR");
    }

    void rollsOneDieForAnArrival()
    {
        Bout bout(skirmish("custom",
                           "id,side,type,hex,turn,arrives_on|A,Red,infantry,0101,2,1|B,Red,infantry,0303,,|D,Blue,"
                           "infantry,1212,,",
                           {"game:id,dice|game,2"}));
        QCOMPARE(bout.skipTo("arrival").choices().join(' '), "roll:1 roll:2 roll:3 roll:4 roll:5 roll:6");
        QVERIFY(bout.play("1").last("arrival").passed);
    }

    void refusesWhatItCannotPlay_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("cause");
        const QString values =
            "value,role,back_of|attack,attack,|defense,defense,|movement,movement,|back_attack,,attack|";
        QTest::newRow("two backs") << "counter-values" << values + "cadre,,attack"
                                   << "second back";
        QTest::newRow("two attacks") << "counter-values" << values + "fire,attack,"
                                     << "already has";
        QTest::newRow("a die from 6 to 1") << "game"
                                           << "id,die_low,die_high|game,6,1"
                                           << "from 6 to 1";
        QTest::newRow("no sequence") << "sequence-of-play"
                                     << "step,side,allows"
                                     << "no step";
        QTest::newRow("an idle sequence") << "sequence-of-play"
                                          << "step,side,allows|Tea,both,nothing"
                                          << "no step";
    }

    void refusesWhatItCannotPlay()
    {
        QFETCH(QString, table);
        QFETCH(QString, csv);
        QFETCH(QString, cause);
        Board board = own("A,Red,infantry,0504,|D,Blue,infantry,0909,");
        load(board, table, csv);
        VERIFY_CONTAINS(brokenRules(board), "unplayable");
        VERIFY_CONTAINS(errorOf(prepareBattle(board)), cause);
    }

    void endsByTheVictoryTable()
    {
        Bout bout(own("A,Red,infantry,0504,|D,Blue,infantry,1212,",
                      {"victory:side,test,hexes,when|Red,holds,0505,any-turn"}));
        bout.play("unit:A to:0506").skipTo("end");
        QCOMPARE(bout.battle().position().winner, sideOne);
        QCOMPARE(bout.battle().position().turn, 1);
    }
};

HEXMUSTER_TEST(TestOwnBattle)

} // namespace hexmuster::test

#include "tst_ownbattle.moc"
