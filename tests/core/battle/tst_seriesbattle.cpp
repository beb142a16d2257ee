#include "support/battles.h"
#include "support/runner.h"
#include "support/scenarios.h"

namespace hexmuster::test {

class TestSeriesBattle : public QObject {
    Q_OBJECT

    /// Under Series rules 2.2. Red has the initiative, and each side's units form one group.
    static Board series(const QString &units, const QStringList &tables = {})
    {
        return skirmish(
            triumph,
            "id,side,type,hex,facing,strength,cohesion,back_cohesion,defensive_fire,status,formation,turn|" +
                units,
            QStringList{"settings:id,value|first-initiative,1|cancel-charge-bonus,1|massed-target-counts-"
                        "artillery,0|stack-by-brigade,1|fire-retreats,1"} +
                tables);
    }

    static Board simple(const QString &units, const QStringList &tables = {})
    {
        return series(units, tables + QStringList{"settings:id,value|simple-sequence,1"});
    }

    static QString noOrders() { return "unit-types:code,orders|commander,0"; }

    /// How many faces of the die that is asked for pass its check.
    static int passingFaces(const Bout &bout)
    {
        int faces = 0;
        for (int face = 0; face <= 9; ++face)
            faces += Bout(bout).play(asText(face)).last(bout.rollsFor()).passed ? 1 : 0;
        return faces;
    }

    /// The rulebook's charge: A and B on Y, and C on Z. Another enemy, X, faces the hex where B arrives.
    static Bout charged()
    {
        Bout bout(simple(
            "A,Red,heavy-cavalry,0503,7,8,3|B,Red,heavy-cavalry,0507,1,8,4|C,Red,heavy-cavalry,1003,7,3,4,4|"
            "Y,Blue,infantry,0505,1,4,6,5|Z,Blue,infantry,1005,1,4,5|X,Blue,artillery,0606,11"));
        bout.skipTo("attack")
            .play("charge:A:0505")
            .skipTo("attack")
            .play("charge:B:0505")
            .skipTo("attack")
            .play("charge:C:1005")
            .skipTo("commitment");
        return bout;
    }

private slots:
    void ordersAsManyCommandsAsTheRating()
    {
        Bout bout(series("A,Red,infantry,0101,5|B,Red,infantry,0103,5|C,Red,infantry,0106,5|D,Red,infantry,0109,5|"
                         "E,Red,infantry,0112,5|Z,Blue,infantry,1212,11",
                         {"unit-types:code,orders|commander,3"}));
        QCOMPARE(bout.choices().join(' '), "order:A order:C order:D order:E");
        bout.play("order:A order:C order:D");
        QCOMPARE(bout.question(), "orders-roll");
        QCOMPARE(bout.battle().decision().unit, UnitId(4));
    }

    void isCommandedByTheHighestRank_data()
    {
        QTest::addColumn<QString>("ranks");
        QTest::addColumn<int>("orders");
        QTest::addColumn<bool>("warns");
        QTest::newRow("by rank") << "id,rank|Second,2|Chief,1" << 3 << false;
        QTest::newRow("only one has a rank") << "id,rank|Chief,4" << 3 << false;
        QTest::newRow("by the table") << "id,rank|Chief," << 1 << true;
    }

    void isCommandedByTheHighestRank()
    {
        QFETCH(QString, ranks);
        Board board = series(
            "Second,Red,commander,0101|Chief,Red,commander,0101|A,Red,infantry,0101,5|B,Red,infantry,0105,5|"
            "C,Red,infantry,0109,5|D,Red,infantry,0601,5|E,Red,infantry,0606,5|Z,Blue,infantry,1212,11");
        load(board, "units", "id,orders|Second,1|Chief,3", ImportMode::Merge);
        load(board, "units", ranks, ImportMode::Merge);
        QTEST(brokenRules(board).contains("unranked"), "warns");
        Bout bout(board);
        int orders = 0;
        for (; bout.choices().first().startsWith("order:") && bout.battle().decision().side == sideOne; ++orders)
            bout.play(bout.choices().first());
        QTEST(orders, "orders");
    }

    void rollsForOrders()
    {
        const QStringList tables{"unit-types:code,orders,command_modifier|commander,0,-2",
                                 "formations:name,side,rating|I,Red,6"};
        for (const auto &[hex, faces] : {std::pair("0105", 7), {"0104", 9}}) {
            Bout bout(series(fill("A,Red,infantry,0101,5,,,,,,I|N,Red,commander,%1|Z,Blue,infantry,1212,11", hex),
                             tables));
            QCOMPARE(bout.battle().decision().chance, faces / 10.0);
            QCOMPARE(passingFaces(bout.play("yes")), faces);
            QVERIFY(bout.play("9").question() != "mover");
        }
    }

    void easesTheDelayRollAfterEachFailure()
    {
        Board board = series("A,Red,infantry,0101,5|Z,Blue,infantry,1212,11");
        Briefing briefing = board.scenario().briefing;
        briefing.turns = 5;
        board.apply({setValue(&Scenario::briefing, briefing)});
        Bout bout(board);
        for (const auto &[die, modifier] : {std::pair("9", 0), {"9", -1}, {"8", -2}, {"0", 0}}) {
            while (bout.rollsFor() != "delay" || bout.battle().decision().side != sideOne)
                bout.play(bout.choices().last() == "roll:9" ? asText(bout.battle().decision().side.index())
                                                            : bout.choices().last());
            QCOMPARE(bout.play(die).last("delay").modifier, modifier);
        }
    }

    void winsTheInitiativeAsOftenAsTheRatingsSay()
    {
        for (const auto &[lead, expected] : {std::pair(0, "45 10 45"), {1, "55 9 36"}}) {
            const Bout start(skirmish(
                triumph,
                fill("id,side,type,hex,facing,formation,orders|A,Red,infantry,0101,5,I|B,Red,infantry,0102,5,II|N,"
                     "Red,commander,0101,,,%1|Y,Blue,infantry,1211,11,I|Z,Blue,infantry,1212,11,II",
                     2 + lead)));
            BySide<int> holders;
            for (int dice = 0; dice < 100; ++dice) {
                Bout bout = start;
                bout.play(fill("%1 %2", dice / 10, dice % 10));
                ++holders[bout.question() == "chit" ? bout.battle().decision().side : none];
            }
            QCOMPARE(fill("%1 %2 %3", holders[sideOne], holders[none], holders[sideTwo]), expected);
        }
    }

    void movesAtHalfSpeedWithoutOrders()
    {
        for (const auto &[type, last, beyond] :
             {std::tuple("infantry", "0503", "0504"), {"light-cavalry", "0505", "0506"}}) {
            Bout bout(series(fill("A,Red,%1,0501,5|Z,Blue,infantry,1212,11", type), {noOrders()}));
            bout.play("no unit:A");
            QVERIFY(bout.costTo(last) > 0);
            QCOMPARE(bout.costTo(beyond), -1);
        }
    }

    void paysForGround_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QStringList>("ground");
        QTest::addColumn<int>("cost");
        QTest::addColumn<QString>("status");
        const auto row = [](const QString &type, const QString &hex, int cost, const QString &feature = {},
                            const QString &status = "good") {
            // Ponds leave only the straight way.
            const QStringList ground{"hexes:hex,terrain,elevation|0401,pond|0601,pond|0502," + hex,
                                     (feature.contains("slope") || feature == "stream" ? "hexsides" : "paths") +
                                         (":hex,direction,terrain|0501,6," + feature)};
            QTest::newRow(qPrintable(type + ' ' + hex + ' ' + feature))
                << type << ground.mid(0, feature.isEmpty() ? 1 : 2) << cost << status;
        };
        row("infantry", "cultivated", 1);
        row("infantry", "woods", 2);
        row("infantry", "village", 2);
        row("infantry", "clear", 2, "stream");
        row("light-cavalry", "clear", 1);
        row("light-cavalry", "cultivated", 2);
        row("light-cavalry", "woods", 3, {}, "disordered");
        row("light-cavalry", "woods", 2, "path");
        row("light-cavalry", "clear,1", 1);
        row("light-cavalry", "clear,1", 3, "sharp-slope", "disordered");
        row("artillery", "clear", 2);
        row("artillery", "cultivated", 3);
        row("artillery", "swamp", 1, "road");
    }

    void paysForGround()
    {
        QFETCH(QString, type);
        QFETCH(QStringList, ground);
        QFETCH(int, cost);
        QFETCH(QString, status);
        Bout bout(simple("A,Red," + type + ",0501,5|Z,Blue,infantry,1212,11", ground));
        QCOMPARE(bout.play("unit:A").costTo("0502"), cost);
        QCOMPARE(bout.play("to:0502").state("A"), "0502 " + status);
    }

    void alwaysMovesOneHexButNotIntoAZone()
    {
        const QStringList ground{"unit-types:code,movement|infantry,1",
                                 "hexes:hex,terrain|0504,village|0506,village|0404,pond"};
        Bout bout(simple("A,Red,infantry,0505,5|Z,Blue,infantry,0507,11", ground));
        bout.play("unit:A");
        QVERIFY(bout.choices().contains("to:0504"));
        QCOMPARE(bout.costTo("0506"), -1);
        QCOMPARE(bout.costTo("0404"), -1);
    }

    void marchesAWholeCommandFarFromTheEnemy()
    {
        Bout bout(simple("A,Red,infantry,0501,5|B,Red,infantry,0401,5|Z,Blue,infantry,0512,11"));
        bout.play("unit:A march");
        QCOMPARE(bout.costTo("0508"), 7);
        QCOMPARE(bout.costTo("0509"), -1);
        bout.play("to:0508 face:5 unit:B");
        QCOMPARE(bout.costTo("0407"), 6);
    }

    void entersAsAColumn()
    {
        Bout bout(simple("A,Red,infantry,0501,5,,,,,,I,1|B,Red,infantry,0501,5,,,,,,I,1|C,Red,infantry,0101,5|Z,"
                         "Blue,infantry,0512,11"));
        QCOMPARE(bout.play("unit:A").costTo("0502"), 2);
        QCOMPARE(bout.play("to:0504 face:5 unit:B").costTo("0502"), 3);
    }

    void firesByRange()
    {
        const QStringList terms{"+3 +1", "+3", "+3", "+3 -2", "+3 -4"};
        for (int range = 1; range <= 6; ++range) {
            const QString hex = fill("050%1", 1 + range);
            Bout bout(simple("G,Red,artillery,0501,5|Z,Blue,infantry," + hex + ",11"));
            QCOMPARE(bout.question() == "fire", range <= 5);
            if (range <= 5)
                QCOMPARE(bout.play("fire:G:" + hex + " 0").terms("artillery"), terms.at(range - 1));
        }
    }

    void firesAsOftenAsTheTableSays()
    {
        Bout start(simple("G,Red,artillery,0501,5,4|Z,Blue,infantry,0503,11"));
        start.play("fire:G:0503");
        QMap<QString, int> results;
        for (int die = 0; die <= 9; ++die)
            ++results[Bout(start).play(asText(die)).last("artillery").result];
        QCOMPARE(results, (QMap<QString, int>{{"none", 5}, {"check", 4}, {"disorder", 1}}));
    }

    void commitsAgainstTheTopUnitsFire()
    {
        Bout bout(simple("A,Red,infantry,0504,5,5,5|N,Red,commander,0503|Y,Blue,infantry,0505,1,2,5,,1,,I|Z,Blue,"
                         "infantry,0505,1,3,5,,2,,I",
                         {"unit-types:code,command_modifier|commander,-2"}));
        bout.skipTo("attack").play("attack:A:0505");
        // The counter that is drawn on top is the last in the table.
        QCOMPARE(passingFaces(bout), 6);
        Bout raised(simple("A,Red,infantry,0504,5,5,5|N,Red,commander,0503|Z,Blue,infantry,0505,1,3,5,,2,,I|Y,"
                           "Blue,infantry,0505,1,2,5,,1,,I",
                           {"unit-types:code,command_modifier|commander,-2"}));
        QCOMPARE(passingFaces(raised.skipTo("attack").play("attack:A:0505")), 7);
    }

    void roundsOddsForTheDefender()
    {
        Bout bout(
            simple("A,Red,infantry,0504,5,9|Z,Blue,infantry,0505,1,5", {"hexes:hex,terrain|0505,cultivated"}));
        QCOMPARE(bout.skipTo("attack").play("attack:A:0505 0 0").terms("shock"), "+1 +0");
    }

    void shocksAsOftenAsTheTableSays()
    {
        for (const auto &[cohesion, expected] : {std::pair(5, "0 5 5 0"), {8, "0 2 5 3"}, {2, "3 5 2 0"}}) {
            Bout start(simple(fill("A,Red,infantry,0504,5,5,%1|Z,Blue,infantry,0505,1,5,5", cohesion),
                              {"hexes:hex,terrain|0505,cultivated"}));
            start.skipTo("attack").play("attack:A:0505 0");
            QMap<QString, int> results;
            for (int die = 0; die <= 9; ++die)
                ++results[Bout(start).play(asText(die)).last("shock").result];
            QCOMPARE(fill("%1 %2 %3 %4", results["attacker-repulsed"], results["attacker-disordered"],
                          results["defender-disordered"], results["defender-retreats"]),
                     expected);
        }
    }

    void playsTheRulebooksShock()
    {
        Bout bout(series("F,Red,infantry,0605,11,5,5,,,,I|A,Red,infantry,0504,5,7,6,,,,I|B,Red,infantry,0504,5,7,"
                         "6,,,,I|Z,Blue,infantry,0505,1,5,6,4,1",
                         {noOrders()}));
        bout.skipTo("attack").play("attack:F:0505 attack:B:0505 5");
        QCOMPARE(bout.last("commitment").modifier, 1);
        QVERIFY(!bout.last("commitment").passed);
        QCOMPARE(bout.play("4").last("commitment").modifier, 2);
        QVERIFY(bout.last("commitment").passed);
        QCOMPARE(bout.play("5").terms("shock"), "+2 +0 +1");
        QCOMPARE(bout.last("shock").result, "defender-disordered");
        bout.play("5").skipTo("facing");
        QCOMPARE(bout.state("A") + ", " + bout.state("B") + ", " + bout.state("F"),
                 "0505 good, 0505 good, 0605 good");
    }

    void playsTheRulebooksCharge()
    {
        Bout bout = charged();
        for (const int faces : {4, 5, 5}) {
            QCOMPARE(passingFaces(bout), faces);
            bout.play("0");
        }
        QCOMPARE(bout.battle().decision().chance, 0.7);
        QCOMPARE(bout.play("yes 7").state("Y"), "0505 disordered");
        QCOMPARE(bout.battle().decision().chance, 0.6);
        QCOMPARE(bout.play("yes 5").state("Z"), "1005 square");
        QCOMPARE(bout.battle().decision().chance, 0.5);
        bout.play("yes 5").skipTo("resolve").play("resolve:0505 3");
        QCOMPARE(bout.terms("shock"), "+4 -1 +1 +3");
        QCOMPARE(bout.state("Y") + ", " + bout.state("B"), "withdrawn, 0505 good");
        bout.skipTo("shock").play("5");
        QCOMPARE(bout.terms("shock"), "-1 -1 +1 -2");
        QCOMPARE(passingFaces(bout), 5);
        bout.play("4");
        for (const QString id : {"A", "B", "C"})
            VERIFY_CONTAINS(bout.state(id), "disordered");
    }

    void pursuesADefenderThatRetreats()
    {
        Bout bout(simple("A,Red,heavy-cavalry,0503,7,9,6|Z,Blue,infantry,0505,1,3,5"));
        bout.skipTo("attack").play("charge:A:0505").skipTo("square").play("no 9 to:0506 9");
        QCOMPARE(bout.last("shock").inputs.value("pursuit"), "1");
        QCOMPARE(bout.skipTo("mover").state("A") + ", " + bout.state("Z"), "0506 disordered, withdrawn");
    }

    void disordersAChargerBeforeTheNextCombat()
    {
        Bout bout(simple("A,Red,heavy-cavalry,0503,7,9,6|B,Red,infantry,1004,5|Y,Blue,infantry,0505,1,3,5,,,"
                         "disordered|Z,Blue,infantry,1005,1"));
        bout.skipTo("attack")
            .play("charge:A:0505")
            .skipTo("attack")
            .play("attack:B:1005")
            .skipTo("resolve")
            .play("resolve:0505 5")
            .skipTo("shock");
        QCOMPARE(bout.state("A"), "0505 disordered");
    }

    void advancesWhereItBrokeThrough()
    {
        Bout bout(
            simple("A,Red,infantry,0505,3,20|Z,Blue,infantry,0604,9,,,,,disordered|G,Blue,artillery,0605,3"));
        bout.skipTo("attack").play("attack:A:0605 0 9");
        QCOMPARE(bout.state("A") + ", " + bout.state("G"), "0604 good, eliminated");
    }

    void letsAChargeRideThroughWhereAnotherEnds()
    {
        Bout bout(simple("A,Red,heavy-cavalry,0404,3|B,Red,heavy-cavalry,0503,7|Y,Blue,artillery,0603,3|Z,Blue,"
                         "artillery,0506,7"));
        bout.skipTo("attack").play("charge:A:0603");
        if (bout.question() == "charge-path")
            bout.play("to:0504");
        bout.play("charge:B:0506").skipTo("commitment");
        QCOMPARE(bout.battle().decision().unit, UnitId(1));
        QCOMPARE(bout.play("0 0").last("blocked").what, "");
    }

    void keepsTheSquaresPenaltyForChargersThatFireDisordered()
    {
        Bout bout(simple("A,Red,heavy-cavalry,0503,7|Z,Blue,infantry,0505,1,,,,,square|G,Blue,artillery,0505,1"));
        bout.skipTo("attack").play("charge:A:0505").skipTo("artillery").play("9").skipTo("shock").play("0");
        QCOMPARE(bout.last("shock").inputs.value("charge") + bout.last("shock").inputs.value("extra"), "none-2");
    }

    void pursuesWhicheverDefenderRetreated()
    {
        Bout bout(simple("A,Red,heavy-cavalry,0503,7,30,6|Y,Blue,infantry,0505,1,3,7,6,,disordered|Z,Blue,"
                         "infantry,0505,1,3,5"));
        bout.skipTo("attack").play("charge:A:0505").skipTo("shock").play("9 to:0506");
        QCOMPARE(bout.rollsFor(), "shock");
    }

    void warnsTheOtherHexInAChargersFront()
    {
        Bout bout(simple("A,Red,heavy-cavalry,0502,5|Y,Blue,infantry,0505,1|Z,Blue,light-cavalry,0604,5",
                         {"hexes:hex,terrain|0403,pond|0404,pond|0602,pond"}));
        bout.skipTo("attack").play("charge:A:0505").skipTo("commitment").play("0");
        VERIFY_CONTAINS(questionText(bout.battle()), "Does Z fall back?");
    }

    void fightsOnWhenOneOfTwoHexesFallsBack()
    {
        Bout bout(simple("A,Red,infantry,0505,3|Y,Blue,light-cavalry,0604,9|Z,Blue,infantry,0605,9"));
        bout.skipTo("attack").play("attack:A:0604 to:0803 stay 0 0");
        QCOMPARE(bout.last("shock").defenders, QList{UnitId(2)});
    }

    void ralliesEachUnitOfAStack()
    {
        Bout bout(simple(
            "A,Red,infantry,0101,5,,,,,disordered|B,Red,infantry,0101,5,,,,,disordered|Z,Blue,infantry,1212,11"));
        QCOMPARE(bout.skipTo("rally").play("0 face:3").rollsFor(), "rally");
    }

    void retreats_data()
    {
        QTest::addColumn<QString>("others");
        QTest::addColumn<QStringList>("ground");
        QTest::addColumn<QString>("after");
        const QString lane = "hexes:hex,terrain|0405,pond|0605,pond";
        QTest::newRow("into swamp") << "" << QStringList{lane + "|0506,swamp"} << "0506 disordered";
        QTest::newRow("into a river") << "" << QStringList{lane, "hexsides:hex,direction,terrain|0505,6,river"}
                                      << "eliminated";
        QTest::newRow("into an enemy's front") << "|X,Red,infantry,0507,1" << QStringList{lane} << "withdrawn";
        QTest::newRow("onto a friend") << "|X,Blue,infantry,0506,1" << QStringList{lane} << "0506 disordered";
        QTest::newRow("through a full stack") << "|X,Blue,infantry,0506,1|Y,Blue,infantry,0506,1"
                                              << QStringList{lane + "|0406,pond|0606,pond"} << "0507 disordered";
    }

    void retreats()
    {
        QFETCH(QString, others);
        QFETCH(QStringList, ground);
        QFETCH(QString, after);
        Bout bout(simple("A,Red,infantry,0504,5,20|Z,Blue,infantry,0505,1" + others, ground));
        bout.skipTo("attack").play("attack:A:0505").skipTo("shock").play("9");
        QCOMPARE(bout.state("Z"), after);
    }

    void losesWhatRetreatsOffTheMapAndGunsInSwamp()
    {
        Bout edge(simple("A,Red,infantry,0502,1,20|Z,Blue,infantry,0501,5"));
        QCOMPARE(edge.skipTo("attack").play("attack:A:0501 0 9").state("Z"), "eliminated");
        Bout guns(simple("A,Red,infantry,0504,5,20|Z,Blue,infantry,0505,1|G,Blue,artillery,0505,7",
                         {"hexes:hex,terrain|0405,pond|0605,pond|0506,swamp"}));
        guns.skipTo("attack").play("attack:A:0505 0 9");
        QCOMPARE(guns.state("Z") + ", " + guns.state("G"), "0506 disordered, eliminated");
    }

    void collapsesAtTwoThirds()
    {
        const QList<int> losses{1, 2, 2, 3, 4, 4, 5, 6, 6};
        for (int size = 1; size <= 9; ++size) {
            for (const int lost : {losses.at(size - 1) - 1, losses.at(size - 1)}) {
                QString units = "Z,Blue,infantry,1212,11|G,Red,artillery,0301,5";
                for (int unit = 1; unit <= size; ++unit)
                    units += fill("|A%1,Red,infantry,010%1,5,,,,,%2", unit, unit <= lost ? "routed" : "good");
                Bout bout(simple(units));
                bout.skipTo("end");
                QCOMPARE(bout.last("collapse").turn == 1, lost == losses.at(size - 1));
            }
        }
    }

    void recoversATurnAfterItIsLost()
    {
        Bout start(simple("A,Red,infantry,0101,5,,,,,routed|B,Red,infantry,0102,5|C,Red,infantry,0103,5|Z,Blue,"
                          "infantry,0107,11"));
        start.skipTo("recovery");
        QCOMPARE(start.battle().position().turn, 2);
        QCOMPARE(Bout(start).play("5").state("A"), "eliminated");
        start.play("4");
        QVERIFY(start.choices().contains("to:0104"));
        QVERIFY(!start.choices().contains("to:0105"));
        QCOMPARE(start.play("to:0104").state("A"), "0104 disordered");
    }

    void ralliesOnlyWhatStoodStill()
    {
        Bout start(simple("A,Red,infantry,0101,5,,,,,disordered|Z,Blue,infantry,1212,11"));
        QCOMPARE(Bout(start).play("done 4").state("A"), "0101 good");
        QVERIFY(start.play("unit:A to:0102 face:5").rollsFor() != "rally");
    }
};

HEXMUSTER_TEST(TestSeriesBattle)

} // namespace hexmuster::test

#include "tst_seriesbattle.moc"
