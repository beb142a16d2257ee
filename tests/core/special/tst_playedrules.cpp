#include "engine/play/victory.h"
#include "engine/players/randomplayer.h"
#include "file/battlefile.h"
#include "file/eventjson.h"
#include "games/games.h"
#include "playtest/findings.h"
#include "playtest/playtest.h"
#include "query/attack.h"
#include "query/overlays.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QTest>

namespace hexmuster::test {
/// What the words of special rules do in a battle, to the computer, to the map and to a forecast.
class TestPlayedRules : public QObject {
    Q_OBJECT

    static inline const QString duel = "A,Red,infantry,0504|D,Blue,infantry,0505";
    static inline const QString apart = "A,Red,infantry,0501|Z,Blue,infantry,1212";

    static Bout own(const QString &units, const QStringList &rules, const QStringList &tables = {})
    {
        return Bout(ownSkirmish(units, rules, tables));
    }
    static QString choiceOfComputer(Bout &bout)
    {
        return tokenOf(bout.battle().field(), bout.battle().computer(Skill::Quick).choose(bout.battle().state()));
    }
    static Status umpire(Bout &bout, const QString &rule, bool ends)
    {
        return bout.battle().rule({.rule = bout.battle().field().ruleNamed(rule), .endsRule = ends});
    }

private slots:
    void rollsOnceForAllOrOnceForEach_data()
    {
        QTest::addColumn<QString>("scope");
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("after");
        QTest::newRow("each") << "each"
                              << "6 1"
                              << "reduced good good good";
        QTest::newRow("formation") << "formation"
                                   << "1 6"
                                   << "good good reduced good";
        QTest::newRow("together") << "together"
                                  << "6"
                                  << "reduced reduced reduced reduced";
    }
    void rollsOnceForAllOrOnceForEach()
    {
        QFETCH(QString, scope);
        QFETCH(QString, dice);
        Bout bout =
            own("A,Red,infantry,0503,I|B,Red,infantry,0101,I|C,Red,infantry,0507,II|D,Red,infantry,1201,III|Z,"
                "Blue,infantry,0505",
                {"Dread / when start / side Red / if enemy within 2 / roll 5+ / then becomes reduced / scope " +
                 scope});
        QCOMPARE(bout.play(dice).question(), "mover");
        QStringList statuses;
        for (const QString id : {"A", "B", "C", "D"})
            statuses.append(bout.state(id).mid(5));
        QTEST(statuses.join(' '), "after");
    }

    void widensARollAfterEachFailureAndLogsIt()
    {
        Bout bout = own(apart, {"Storm / when turn-start / roll 1 / rise 2 / times 1 / then add 1 to rain"});
        QVERIFY(!bout.play("2").last("Storm").passed);
        QVERIFY(!bout.skipToTurn(2).play("4").last("Storm").passed);
        const QJsonObject event = toJson(bout.battle().field(), bout.skipToTurn(3).play("5").last("Storm"));
        QCOMPARE(event["event"], "rule");
        QCOMPARE(event["rule"], "Storm");
        QCOMPARE(event["roll"], 5);
        QCOMPARE(event["happened"], true);
        QCOMPARE(bout.skipToTurn(4).question(), "mover");
    }

    void spendsAnAtOnceRuleOnAFailedRoll()
    {
        Bout bout = own("A,Red,infantry,0501|D,Blue,infantry,0506",
                        {"Panic / when at-once / units D / if enemy within 2 / roll 4-6 / then eliminate"});
        QCOMPARE(Bout(bout).play("unit:A to:0504 4").state("D"), "eliminated");
        QCOMPARE(bout.play("unit:A to:0504 3").skipToTurn(2).play("unit:A to:0505").question(), "attack");
    }

    void endsARuleForGoodAfterAMoveAndNamesItInARefusal()
    {
        Bout bout =
            own("A,Red,infantry,0501|F,Blue,infantry,0508,Rear|G,Blue,infantry,1212,Rear|H,Blue,infantry,0112",
                {"The rear waits / units Rear / until enemy within 4 / scope together / then may not move"});
        VERIFY_CONTAINS(errorOf(findChoice(Bout(bout).skipTo("mover", "Blue").battle(), "unit:G")),
                        "The rear waits");
        QCOMPARE(moversOf(bout.play("unit:A to:0504").skipTo("mover", "Blue")), "F G H");
        QCOMPARE(moversOf(bout.skipToTurn(2).play("unit:A to:0501").skipTo("mover", "Blue")), "F G H");
        VERIFY_CONTAINS(bout.log(), "The rear waits");
    }

    void keepsFractionsInASumAndCountsADieTermOnce()
    {
        // 3/2 + 3/2 against 2 is 3-2. With each half rounded down first, it would be 1-1.
        const Board board = ownSkirmish(
            "A,Red,infantry,0504|B,Red,infantry,0405|D,Blue,infantry,0505",
            {"Mud / side Red / if attacking / then strength x 1/2; die +1", "Weak / units D / then defense = 2"});
        Bout bout(board);
        QCOMPARE(bout.skipTo("attack").play("attack:A:0505 all 2").last("combat").result, "EX");
        QCOMPARE(bout.terms("combat"), "+1");
        const Result<Attack> attack =
            readAttack(board, {&unitWithId(board, "A"), &unitWithId(board, "B")}, {5, 5});
        VERIFY_CONTAINS(attack->answer.headline, "3-2");
        VERIFY_CONTAINS(attack->answer.working(), "Mud");
    }

    void showsTheRulesOfATurnOnTheMap()
    {
        const Board board = ownSkirmish(apart, {"Snow / if turn 2 / then movement = 1"});
        QVERIFY(overlayMarks(board, unitWithId(board, "A"), Overlay::Move, 1).size() > 20);
        QCOMPARE(overlayMarks(board, unitWithId(board, "A"), Overlay::Move, 2).size(), 3);
    }

    void tracesAPathRoundEnemiesAndTheirZones_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("others");
        QTest::addColumn<bool>("isSupplied");
        // The corner 0101 has two neighbours, and an enemy in 0202 is next to 0102 and 0201.
        QTest::newRow("open") << ""
                              << "Z,Blue,infantry,0909" << true;
        QTest::newRow("too long") << " within 10"
                                  << "Z,Blue,infantry,0909" << false;
        QTest::newRow("just long enough") << " within 11"
                                          << "Z,Blue,infantry,0909" << true;
        QTest::newRow("cut") << ""
                             << "Z,Blue,infantry,0201" << false;
        QTest::newRow("through zones") << " through zones"
                                       << "Z,Blue,infantry,0201" << true;
        QTest::newRow("no friend") << " through friends"
                                   << "Z,Blue,infantry,0201" << false;
        QTest::newRow("a friend") << " through friends"
                                  << "Z,Blue,infantry,0201|B,Red,infantry,0102" << true;
    }
    void tracesAPathRoundEnemiesAndTheirZones()
    {
        QFETCH(QString, path);
        QFETCH(QString, others);
        const Bout bout =
            own("A,Red,infantry,0101,,reduced|" + others,
                {"Drafts / when start / units A / if traces to south edge" + path + " / then restore"});
        QTEST(bout.state("A") == "0101 good", "isSupplied");
    }

    void bringsALostUnitBackOnItsLastStep()
    {
        Bout bout = own(apart + "|B,Red,infantry,0909",
                        {"Cadres / when turn-start / side Red / if is lost / choice 1 / then arrive in 0101"});
        QVERIFY(bout.battle().rule({.unit = UnitId(2), .removes = true}));
        QCOMPARE(bout.skipToTurn(2).play("unit:B").skipTo("mover").state("B"), "0101 reduced");
    }

    void stopsRulesThatSetEachOtherOff()
    {
        Bout bout = own(apart, {"On / when at-once / units A / if not is lit / times 9999 / then mark lit",
                                "Off / when at-once / units A / if is lit / times 9999 / then unmark lit"});
        bout.skipTo("mover").play("unit:A to:0502");
        VERIFY_CONTAINS(bout.log(), "“Off” has reached the limit of 20 rounds");
        QCOMPARE(bout.skipTo("end").question(), "end");
    }

    void letsTheUmpireSetOffAndEndRules()
    {
        Bout bout = own(apart, {"Fog / if turn 4 / then movement = 1",
                                "Fever / when umpire / units Z / then becomes reduced"});
        QVERIFY(umpire(bout, "Fog", false));
        QCOMPARE(Bout(bout).play("unit:A").costTo("0503"), -1);
        QVERIFY(umpire(bout, "Fog", true));
        QCOMPARE(Bout(bout).skipToTurn(4).play("unit:A").costTo("0503"), 2);
        QCOMPARE(bout.state("Z"), "1212 good");
        QVERIFY(umpire(bout, "Fever", false));
        QCOMPARE(bout.state("Z"), "1212 reduced");
        QCOMPARE(battleFromBytes(toBytes(bout.battle()), allGames())->position(), bout.battle().position());
    }

    void bringsAFormationOnWithOneRoll()
    {
        Bout bout = own(apart + "|P,Red,infantry,,Late|Q,Red,infantry,,Late", {},
                        {"areas:name,hexes|Road head,0101 0102",
                         "formations:name,side,turn,arrives_on,enters|Late,Red,2,3,Road head"});
        QCOMPARE(moversOf(bout.skipToTurn(2).play("4")), "A");
        QCOMPARE(moversOf(bout.skipToTurn(3).play("3")), "A P Q");
    }

    void setsAFormationUpWithinItsArea()
    {
        Bout bout = own(apart + "|P,Red,infantry,,Free|Q,Red,infantry,,Free", {},
                        {"game:id,stacking|game,1", "hexes:hex,terrain|0304,lake",
                         "formations:name,side,sets_up|Free,Red,0301 0302 0303 0304"});
        QCOMPARE(bout.hexes(), "0301 0302 0303");
        QCOMPARE(bout.play("to:0302").hexes(), "0301 0303");
        QCOMPARE(moversOf(bout.play("to:0303")), "A P Q");
    }

    void playsAWoundedCommandersSuccessor()
    {
        const auto ordersIn = [](Bout bout) {
            // Both sides first roll for their commanders' delay.
            while (bout.rollsFor() == "delay")
                bout.play("0");
            return bout.choices().filter("order:").size();
        };
        Board board(seriesSkirmish(
            "Chief,Red,commander,0101|Second,Red,commander,0101|A,Red,infantry,0101,5,I|B,Red,infantry,0601,5,II|"
            "C,Red,"
            "infantry,0606,5,III|Z,Blue,infantry,1212,11",
            {"Wound / when turn-start / units Chief / if turn 2+ / roll 0-5 / times 1 / then remove",
             "Confusion / when turn-start / units Second / if after Wound; not is told / then may not command; "
             "mark told"},
            {"unit-types:code,orders|commander,0"}));
        load(board, "units", "id,orders|Chief,2|Second,1", ImportMode::Merge);
        Bout bout(board);
        QCOMPARE(ordersIn(Bout(bout.skipToTurn(2)).play("6")), 3);
        QCOMPARE(ordersIn(bout.play("5")), 0);
        QCOMPARE(bout.state("Chief"), "left");
        QCOMPARE(ordersIn(bout.skipToTurn(3)), 3);
    }

    void forbidsASquareAgainstOneFirstCharge()
    {
        const auto charged = [](const QString &horse) {
            Bout bout(seriesSkirmish(
                "A,Red,heavy-cavalry,0503,7|B,Red,heavy-cavalry,0101,7|Z,Blue,infantry,0505,1",
                {"Surprise / side Blue / if against " + horse + "; not after Seen / then may not form square",
                 "Seen / when after-combat / units " + horse + " / if attacking / times 1 / then mark blown"},
                {simpleSequence}));
            return bout.skipTo("attack").play("charge:A:0505").skipTo("commitment").play("0").rollsFor();
        };
        QCOMPARE(charged("B"), "square");
        QCOMPARE(charged("A"), "shock");
    }

    void barsFireByNightAndBehindACrest()
    {
        const auto targets = [](const QString &rule) {
            return Bout(seriesSkirmish("G,Red,artillery,0502,5|Y,Blue,infantry,0504,1|Z,Blue,infantry,0704,1",
                                       {rule}, {simpleSequence, "areas:name,hexes|Crest,0504"}))
                .choices()
                .filter("fire:")
                .join(' ');
        };
        QCOMPARE(targets("Day / if turn 2 / then sight 1"), "fire:G:0504 fire:G:0704");
        QCOMPARE(targets("Night / if turn 1 / then sight 1"), "");
        QCOMPARE(targets("Slope / side Blue / if in Crest; not enemy within 1 / then may not be fired at"),
                 "fire:G:0704");
    }

    void spendsChariotsInOneAttack()
    {
        const auto melee = [](const QStringList &rules) {
            Bout bout(withRules(
                skirmish(dawn, "id,side,type,hex,facing|C,Red,BC,0504,6|A,Red,HI,0101,6|D,Blue,HI,0505,12"),
                rules));
            bout.play("6 1").skipTo("attack").play("attack:C:0505").skipToTurn(2);
            return fill("%1 %2", bout.last("melee").inputs.value("attacker-strength").toInt(),
                        bout.state("C") == "left" ? "left" : "stays");
        };
        QCOMPARE(melee({"Scythes / units BC / then strength = 3",
                        "Scythes / units BC / if attacking / then strength +2",
                        "Scythes / when after-combat / units BC / if attacking / then remove"}),
                 "5 left");
    }

    void bringsAnArmysPanicNearer()
    {
        Bout bout(
            withRules(skirmish(dawn, "id,side,type,hex,facing|A,Red,HI,0502,6|K,Blue,LD,0506|D,Blue,HI,0506,12",
                               {"sides:name,panic_level|Blue,2"}),
                      {"Flight / when at-once / units K / if enemy within 2 / roll 1-3 / then remove; add 2 to "
                       "Blue units lost"}));
        bout.play("6 1 unit:A to:0504").skipTo("rule");
        QCOMPARE(Bout(bout).play("4").skipTo("end").battle().position().turn, 2);
        const Position end = bout.play("3").skipTo("end").battle().position();
        QCOMPARE(std::pair(end.winner, end.turn), std::pair(sideOne, 1));
    }

    void theComputerTakesWhatHelpsIt_data()
    {
        QTest::addColumn<QString>("effect");
        QTest::addColumn<QString>("answer");
        QTest::newRow("points") << "score 3"
                                << "yes";
        QTest::newRow("a penalty") << "score -3"
                                   << "no";
        QTest::newRow("strength") << "strength +2"
                                  << "yes";
        QTest::newRow("a loss") << "eliminate"
                                << "no";
        QTest::newRow("a mark that another rule punishes") << "mark drunk"
                                                           << "no";
        QTest::newRow("the enemy's bridge") << "0506/6 becomes river"
                                            << "yes";
    }
    void theComputerTakesWhatHelpsIt()
    {
        QFETCH(QString, effect);
        Bout bout = own(
            "A,Red,infantry,0503|Z,Blue,infantry,0510",
            {"Option / when start / units A / choice yes / then " + effect, "Wine / when umpire / then mark drunk",
             "Wine / if is drunk / then may not attack"},
            {"objectives:hex,points|0503,5",
             "hexsides:hex,direction,terrain|0506,6,bridge|0506,4,river|0506,8,river|0406,6,river|0606,6,river"});
        QTEST(choiceOfComputer(bout), "answer");
    }

    void theComputerPlansByTheGroundAsItNowIs()
    {
        QString lake = "hexes:hex,terrain";
        for (int column = 1; column <= 11; ++column)
            lake += fill("|%1%2,lake", QString::asprintf("%02d", column), "04");
        const Forecast forecast =
            runPlaytest(prepared(ownSkirmish("A,Red,infantry,0101|Z,Blue,infantry,1212",
                                             {"Ebb / when turn-start / if turn 2 / then 0104 becomes clear",
                                              "Still / side Blue / then may not move"},
                                             {lake, "objectives:hex,points|0105,5"})),
                        {5});
        QCOMPARE(forecast.wins(sideOne).count, 5);
    }

    void forecastsHowOftenARuleMatters()
    {
        const Forecast forecast =
            runPlaytest(prepared(ownSkirmish(duel, {"Sure / when start / then add 1 to count",
                                                    "Even / when start / roll 1-3 / then add 1 to count",
                                                    "Idle / units D / if in 0101; is reduced / then die +1"})),
                        {200});
        QCOMPARE(forecast.rulesMattered().front(), 200);
        QVERIFY(qAbs(forecast.rulesMattered().at(1) - 100) < 25);
        QList<Finding> idle = findingsOf(forecast);
        idle.removeIf([](const Finding &finding) { return finding.rule != "idle-rule"; });
        QCOMPARE(idle.size(), 1);
        VERIFY_CONTAINS(idle.first().message, "Idle");
    }

    void playsAnyRulesToTheEnd_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }
    /// ./dev fuzz sets BATTLES, for more.
    void playsAnyRulesToTheEnd()
    {
        QFETCH(QString, game);
        Coverage coverage;
        for (int seed = 0; seed < qMax(40, qEnvironmentVariableIntValue("BATTLES") / 25); ++seed) {
            const Result<SharedProcedure> procedure =
                prepareBattle(withGeneratedRules(generatedScenario(game, seed), seed, 20));
            const QString where = fill("seed %1: ", seed);
            QCOMPARE(where + errorOf(procedure), where);
            for (const quint64 battle : {1, 2})
                QCOMPARE(where + faultOfRandomPlay(*procedure, battle, 211, coverage), where);
            QVERIFY(playGame(*procedure, {}, 1).isOver());
        }
        for (const QString reached : {"rule: yes", "rule-pick: unit", "arrive: to", "note mark", "note rule-ends"})
            QVERIFY2(coverage.contains(reached), qPrintable(reached));
    }
};
HEXMUSTER_TEST(TestPlayedRules)
} // namespace hexmuster::test

#include "tst_playedrules.moc"
