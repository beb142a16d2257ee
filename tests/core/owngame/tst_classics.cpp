// The mechanisms of classic games, each on the numbers that such a game gives.
#include "query/attack.h"
#include "query/overlays.h"
#include "support/classics.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

namespace hexmuster::test {
class TestClassics : public QObject {
    Q_OBJECT

    static QString columnOfAttack(const Board &board, const QString &attackers, Hex target, int turn = 1)
    {
        Units units;
        for (const QString &id : attackers.split(' '))
            units.append(&unitWithId(board, id));
        const Result<Attack> attack = readAttack(board, units, target, turn);
        return attack ? attack->answer.facts.value("column").toString(attack->answer.headline) : errorOf(attack);
    }
    static Bout attacking(const Board &board, const QString &tokens)
    {
        return Bout(board).skipTo("attack").play(tokens);
    }
    static QString states(const Bout &bout, const QString &ids)
    {
        QStringList all;
        for (const QString &id : ids.split(' '))
            all.append(bout.state(id).remove(" good"));
        return all.join(' ');
    }
    static QString fromOneToOne() { return "combat-results:roll,1-1,2-1,3-1,4-1,5-1,6-1|1,DR,DR,DR,DR,DR,DR"; }

private slots:
    void leavesAZone_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("toNextHex");
        QTest::addColumn<int>("toOtherZone");
        // An enemy is in 0505 and another in 0703, whose zone takes in 0603. The unit is in 0504.
        QTest::newRow("freely") << "zone_moves=free" << 1 << 1;
        QTest::newRow("for 2 more") << "leave_zone_cost=2" << 3 << 3;
        QTest::newRow("not round the same enemy") << "zone_moves=not-same-enemy zone_entry=0" << 2 << 1;
        QTest::newRow("never into a zone") << "zone_moves=not-zone-to-zone" << -1 << 2;
        QTest::newRow("entering costs 2") << "zone_entry=2" << 3 << 3;
    }
    void leavesAZone()
    {
        QFETCH(QString, game);
        const Bout bout = Bout(classic("A,Red,4,0504|X,Blue,4,0505|Y,Blue,4,0703", game)).play("unit:A");
        QTEST(bout.costTo("0604"), "toNextHex");
        QTEST(bout.costTo("0603"), "toOtherZone");
    }

    void goesRoundByAFreeHex()
    {
        Bout bout(classic("A,Red,4,0504|X,Blue,4,0505", "zone_moves=not-same-enemy"));
        QCOMPARE(bout.play("unit:A").costTo("0604"), 2);
        QCOMPARE(bout.costTo("0603"), 1);
    }

    void passesThroughZonesThatOnlyCost()
    {
        const QString units = "A,Red,4,0503,tank|X,Blue,4,0505";
        const QStringList walls{"hexes:hex,terrain|0704,lake|0705,lake|0603,lake"};
        QCOMPARE(Bout(classic(units, "zone_entry=2", walls)).play("unit:A").costTo("0604"), 6);
        QCOMPARE(Bout(classic(units, {}, walls)).play("unit:A").costTo("0604"), -1);
    }

    void locksAUnitInAZone()
    {
        const Board board = classic("A,Red,4,0504|B,Red,4,0101|X,Blue,4,0505", "zone_moves=locked");
        Bout bout(board);
        QCOMPARE(moversOf(bout), "B");
        VERIFY_CONTAINS(errorOf(findChoice(bout.battle(), "unit:A")), "leaves only by combat");
        QVERIFY(overlayMarks(board, unitWithId(board, "A"), Overlay::Move).isEmpty());
    }

    void keepsOutOfZonesAtNightAndOnArrival()
    {
        const Board night =
            withRules(classic("A,Red,4,0502|X,Blue,4,0505"), {"Night / then may not enter enemy zones"});
        QCOMPARE(Bout(night).play("unit:A").costTo("0503"), 1);
        QCOMPARE(Bout(night).play("unit:A").costTo("0504"), -1);

        Board board = classic("A,Red,4,0501|B,Red,4,1010|X,Blue,4,0502", "arrive_in_zones=no");
        load(board, "units", "id,turn,enters|A,1,0301 0501", ImportMode::Merge);
        // By way of 0301 and 0401, where it stops.
        QCOMPARE(Bout(board).play("unit:A").costTo("0401"), 2);
        QCOMPARE(Bout(board).play("unit:A").costTo("0501"), -1);
    }

    void paysFractionsAndStops()
    {
        const QStringList ground{
            "terrain:terrain,foot|road,0.5|rough,stop|woods,road",
            "paths:hex,direction,terrain|0501,6,road|0502,6,road|0503,6,road|0504,6,road",
            "hexes:hex,terrain|0503,woods|0504,rough|0301,rough|0302,rough|0303,rough|0304,rough|0701,woods"};
        const Board board = classic("A,Red,4,0501|B,Red,4,1010|X,Blue,4,1216", {}, ground);
        QCOMPARE(columnOf(board, "terrain", "foot").split(',').last(), "1/2");
        const Bout bout = Bout(board).play("unit:A");
        // Costs are in halves: four of road, and then two clear hexes.
        QCOMPARE(bout.costTo("0505"), 4);
        QCOMPARE(bout.costTo("0507"), 8);
        QCOMPARE(bout.costTo("0508"), -1);
        QCOMPARE(bout.costTo("0301"), 4);
        QCOMPARE(bout.costTo("0201"), -1);
        QCOMPARE(bout.costTo("0701"), -1);
        const QList<HexMark> marks = overlayMarks(board, unitWithId(board, "A"), Overlay::Move);
        QCOMPARE(std::ranges::find(marks, Hex{5, 4}, &HexMark::hex)->value, "1½");
        // Out of the woods, too, it goes only by the road.
        QCOMPARE(
            Bout(classic("A,Red,4,0503|B,Red,4,1010|X,Blue,4,1216", {}, ground)).play("unit:A").costTo("0603"), 3);
    }

    void movesSomeUnitsTwiceAndOthersByRail()
    {
        const QStringList tables{
            "sequence-of-play:step,side,allows,units,turns,along|Tanks,first,move,tank,,|Rail,first,move,,1-2,"
            "rail|All,first,move,,,",
            "terrain:terrain,kind|rail,path", "hexes:hex,terrain|0102,woods|0103,woods",
            "paths:hex,direction,terrain|0101,6,rail|0102,6,rail|0103,6,rail|0104,6,rail|0105,6,rail"};
        const Board board =
            withRules(classic("T,Red,9,0501,tank|I,Red,4,0101|J,Red,4,0301|X,Blue,4,1216", {}, tables),
                      {"Mud / if turn 2; not step Rail / then movement = 1"});
        Bout bout(board);
        QCOMPARE(moversOf(bout), "T");
        QCOMPARE(moversOf(bout.play("unit:T to:0507")), "I");
        QCOMPARE(bout.play("unit:I").hexes(), "0102 0103 0104 0105");
        QCOMPARE(states(bout.play("to:0105 unit:T to:0513 unit:I to:0109"), "T I"), "0513 0109");
        QCOMPARE(bout.skipToTurn(2).play("unit:T").hexes(), "0412 0413 0512 0514 0612 0613");
        // There is no rail step in turn 3.
        QCOMPARE(moversOf(Bout(board).skipToTurn(3).play("done")), "T I J");
    }

    void overrunsAndMovesOn()
    {
        const QStringList tables{"sequence-of-play:step,side,allows|Drive,first,overrun",
                                 "combat-modifiers:name,shift,modifier,when|Overrun,1,-2,overrun"};
        const Board board =
            classic("T,Red,24,0503,tank|I,Red,4,1010|X,Blue,8,0505|Y,Blue,8,0507", "overrun_cost=1", tables);
        Bout bout(board);
        bout.play("unit:T to:0504 attack:T:0505 done");
        // 24 against 8 is 4-1, and a roll of 3 counts as 1.
        Bout repulsed = Bout(bout).play("3");
        VERIFY_CONTAINS(repulsed.log(), "4-1");
        QCOMPARE(repulsed.last("combat").result, "AR");
        QCOMPARE(moversOf(repulsed.play("to:0503")), "I");
        // Of its 6 points it has spent 1 and 2, and then 1 more. That leaves enough for a second overrun.
        bout.play("6 advance:T:0505 unit:T");
        QCOMPARE(bout.costTo("0502"), 3);
        QCOMPARE(bout.costTo("0501"), -1);
        QVERIFY(bout.play("to:0506").choices().contains("attack:T:0507"));
    }

    void setsUpFreelyInTheOrderOfTheSteps()
    {
        Board board = classic(
            "A,Red,4,0101|B,Red,2,0102|X,Blue,4,0909", {},
            {"sequence-of-play:step,side,allows|Blue sets up,second,set-up|Red sets up,first,set-up|Go,both,move",
             "zones:hex,side|0101,Red|0102,Red|0103,Red"});
        load(board, "units", "id,side,type,formation|Y,Blue,infantry,Screen", ImportMode::Merge);
        load(board, "formations", "name,side,sets_up|Screen,Blue,0707 0708", ImportMode::Merge);
        Bout bout(board);
        QCOMPARE(bout.hexes(), "0707 0708");
        QCOMPARE(bout.play("to:0708 unit:A").hexes(), "0102 0103");
        QCOMPARE(states(bout.play("to:0102"), "A B"), "0102 0101");
        QCOMPARE(bout.play("unit:B").hexes(), "0103");
        QCOMPARE(bout.skipToTurn(2).battle().position().phase, 2);
    }

    void takesOnSeveralHexes()
    {
        const QString game = "must_attack=yes several_hexes=yes";
        const QString enemies = "|X,Blue,2,0604|Y,Blue,4,0605";
        Bout bout = Bout(classic("A,Red,6,0505|B,Red,1,0606" + enemies, game)).skipTo("attack");
        QCOMPARE(bout.choices(), (QStringList{"attack:A:0604", "attack:B:0605"}));
        VERIFY_CONTAINS(bout.play("attack:A:0604 done 6 done 6").log(), "3-1");
        VERIFY_CONTAINS(bout.log(), "1-4");

        const Board alone = classic("A,Red,6,0505" + enemies, game);
        QCOMPARE(attacking(alone, "attack:A:0604").choices(), (QStringList{"also:0605", "no"}));
        QCOMPARE(columnOfAttack(alone, "A", {6, 4}), "1-1");
        const Board town = classic("A,Red,6,0505" + enemies, game, {"hexes:hex,terrain|0604,town"});
        QCOMPARE(columnOfAttack(town, "A", {6, 5}), "1-2");
        VERIFY_CONTAINS(attacking(town, "attack:A:0604 also:0605 done 6").log(), "6 to 8");
        // Of the shifts, the defender's best counts.
        QCOMPARE(
            columnOfAttack(classic("A,Red,6,0505" + enemies, game, {"hexes:hex,terrain|0605,woods"}), "A", {6, 4}),
            "1-2");
    }

    void attacksAllNeighboursOrNone()
    {
        Bout bout =
            Bout(classic("A,Red,6,0505|B,Red,1,0606|X,Blue,2,0604|Y,Blue,4,0605", "must_attack=if-attacking"))
                .skipTo("attack");
        QVERIFY(bout.choices().contains("done"));
        QCOMPARE(bout.play("attack:A:0604 done 6").question(), "join");
        QCOMPARE(bout.battle().field().label(bout.battle().decision().hex), "0605");
    }

    void losesAUnitThatCannotReachTheLowestOdds()
    {
        Bout bout =
            Bout(classic("A,Red,1,0504|B,Red,1,0101|X,Blue,7,0505", "must_attack=yes worse_odds=forbidden"))
                .skipTo("join");
        QCOMPARE(bout.choices(), (QStringList{"forfeit", "no"}));
        QCOMPARE(bout.play("forfeit").state("A"), "eliminated");
    }

    void meetsADutyByAForfeitInEitherOrder_data()
    {
        QTest::addColumn<QString>("duty");
        QTest::addColumn<QString>("tokens");
        QTest::newRow("last") << "yes"
                              << "attack:A:0604 done 6 forfeit";
        QTest::newRow("first") << "yes"
                               << "attack:B:0605 forfeit attack:A:0604 done 6";
        QTest::newRow("brought on by a friend") << "if-attacking"
                                                << "attack:A:0604 done 6 forfeit";
    }
    void meetsADutyByAForfeitInEitherOrder()
    {
        QFETCH(QString, duty);
        QFETCH(QString, tokens);
        const Bout bout = attacking(classic("A,Red,6,0505|B,Red,1,0606|X,Blue,2,0604|Y,Blue,7,0605",
                                            "several_hexes=yes worse_odds=forbidden must_attack=" + duty),
                                    tokens);
        QCOMPARE(states(bout, "A B"), "0505 eliminated");
        QCOMPARE(bout.last("combat").inputs["defense"], "2");
    }

    void countsOnTheMapThoseWhoMustJoin()
    {
        const Board board = classic("A,Red,6,0504|B,Red,2,0604|X,Blue,2,0505", "must_attack=yes");
        const Result<Attack> attack = readAttack(board, {&unitWithId(board, "A")}, {5, 5});
        QCOMPARE(attack->answer.facts.value("column").toString(), "4-1");
        VERIFY_CONTAINS(attack->answer.aside, "must join");
    }

    void logsWhatChangesTheColumn()
    {
        const Board board =
            classic("A,Red,20,0504|X,Blue,5,0505", "lower_odds=yes", {"hexes:hex,terrain|0505,town"});
        VERIFY_CONTAINS(attacking(board, "attack:A:0505 done lower:6 6").log(),
                        "20 to 5, defense ×2, odds lowered");
    }

    void logsAFractionAsItIs()
    {
        const Board board =
            withRules(classic("A,Red,9,0504|X,Blue,6,0505"), {"Mud / if attacking / then strength x 1/2"});
        VERIFY_CONTAINS(attacking(board, "attack:A:0505 done 6").log(), "4.5 to 6");
        VERIFY_CONTAINS(readAttack(board, {&unitWithId(board, "A")}, {5, 5})->answer.aside, "multiplied by 2");
    }

    void saysThatADeclaredAttackLapses()
    {
        // The first attack empties the hex.
        const Board board =
            classic("A,Red,4,0504|B,Red,4,0604|X,Blue,3,0505", "declare_first=yes defends=repeatedly");
        VERIFY_CONTAINS(attacking(board, "attack:A:0505 done attack:B:0505 done fight:A:0505 4 done").log(),
                        "The attack on 0505 lapses");
    }

    void defendsOnceAndThenSharesTheResult()
    {
        const QString units = "A,Red,4,0504|B,Red,4,0604|C,Red,4,0708|X,Blue,3,0505|Y,Blue,2,0607";
        QVERIFY(attacking(classic(units, "defends=repeatedly"), "attack:A:0505 done 6")
                    .choices()
                    .contains("attack:B:0505"));
        QCOMPARE(attacking(classic(units), "attack:A:0505 done 6").choices(),
                 (QStringList{"attack:C:0607", "done"}));
        Bout bout =
            attacking(classic("A,Red,4,0504|C,Red,4,0507|X,Blue,3,0505|Y,Blue,2,0506", "stacking=2 zones=none"),
                      "attack:A:0505 done 2 to:0506 done attack:C:0506 done 4");
        QCOMPARE(bout.last("combat").inputs["defense"], "2");
        QCOMPARE(states(bout, "X Y"), "eliminated eliminated");
    }

    void declaresAllAttacksFirst()
    {
        Bout bout =
            attacking(classic("A,Red,4,0504|B,Red,4,0804|X,Blue,3,0505|Y,Blue,2,0805", "declare_first=yes"),
                      "attack:A:0505 done attack:B:0805 done");
        QCOMPARE(bout.choices(), (QStringList{"fight:A:0505", "fight:B:0805"}));
        QCOMPARE(states(bout.play("fight:B:0805 4 done 6"), "X Y"), "0505 eliminated");
    }

    void shiftsOffTheTable_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("terrain");
        QTest::addColumn<QString>("column");
        QTest::newRow("capped, and then shifted") << "A,Red,40,0504|X,Blue,4,0505"
                                                  << "woods"
                                                  << "5-1";
        QTest::newRow("shifted off") << "A,Red,4,0504|X,Blue,4,0505"
                                     << "woods"
                                     << "No effect";
        QTest::newRow("never on") << "A,Red,3,0504|X,Blue,4,0505"
                                  << "clear"
                                  << "No effect";
        QTest::newRow("its own fort") << "A,Red,13,0504|X,Blue,4,0505"
                                      << "fields"
                                      << "2-1";
        QTest::newRow("the enemy's fort") << "A,Blue,13,0504|X,Red,4,0505"
                                          << "fields"
                                          << "3-1";
    }
    void shiftsOffTheTable()
    {
        QFETCH(QString, units);
        QFETCH(QString, terrain);
        const Board board = withRules(
            classic(units, "worse_odds=no-effect", {fromOneToOne(), "hexes:hex,terrain|0505," + terrain}),
            {"Forts / side Blue / if defending; in fields / then shift -1"});
        QTEST(columnOfAttack(board, "A", {5, 5}), "column");
    }

    void rollsNoDieOffTheTable()
    {
        const Bout bout = attacking(
            classic("A,Red,3,0504|X,Blue,4,0505", "worse_odds=no-effect", {fromOneToOne()}), "attack:A:0505 done");
        QCOMPARE(bout.question(), "mover");
        VERIFY_CONTAINS(bout.log(), "3 to 4 → No effect");
    }

    void lowersTheOdds()
    {
        const QStringList table{"combat-results:roll,1-1,2-1,3-1|1,AR,DR,EX"};
        Bout bout =
            attacking(classic("A,Red,9,0504|X,Blue,3,0505", "lower_odds=yes", table), "attack:A:0505 done");
        QCOMPARE(bout.choices(), (QStringList{"done", "lower:2", "lower:1"}));
        QCOMPARE(bout.play("lower:2 1").last("combat").result, "DR");
    }

    void readsOneOfSeveralTables()
    {
        const QStringList table{"combat-results:roll,1-1,2-1,3-1,Table|1,NE,DR,DR,Mobile|1,,EX,DE,Bloody"};
        const QString units = "A,Red,9,0504|X,Blue,3,0505";
        QCOMPARE(attacking(classic(units, {}, table), "attack:A:0505 done 1").last("combat").result, "DR");
        QCOMPARE(attacking(classic(units, "choose_table=yes", table), "attack:A:0505 done table:2 1")
                     .last("combat")
                     .result,
                 "DE");
        const Board ruled = withRules(classic(units, "choose_table=yes", table),
                                      {"No quarter / side Red / if attacking / then table bloody"});
        const Bout bout = attacking(ruled, "attack:A:0505 done 1");
        QCOMPARE(bout.last("combat").result, "DE");
        VERIFY_CONTAINS(bout.log(), "table by No quarter");
        // The bloody table begins at 2-1.
        QCOMPARE(ruled.rules()
                     .aid("combat")
                     .resolve({{"attack", "3"}, {"defense", "3"}, {"table", "Bloody"}})
                     ->facts["column"],
                 "2-1");
        VERIFY_CONTAINS(problemsOf(withRules(classic(units, {}, table), {"Slip / then table blody"})),
                        "Did you mean \"Bloody\"");
    }

    void exchangesByStrength()
    {
        const QString units = "A,Red,7,0504|B,Red,6,0604|C,Red,4,0605|D,Red,3,0404|X,Blue,5,0505";
        const QString town = "hexes:hex,terrain|0505,town";
        const Bout bout = attacking(classic(units, {}, {town}), "attack:A:0505 all 3");
        QCOMPARE(Bout(bout).play("unit:B").question(), "advance");
        QCOMPARE(Bout(bout).play("unit:C").question(), "loss");
        // Where both match, the doubling counts: they owe 10.
        Bout both = attacking(classic(units, {}, {town, "combat-effects:code,defender_losses|EX,match"}),
                              "attack:A:0505 all 3");
        VERIFY_CONTAINS(questionText(both.battle()), "10");
        QCOMPARE(both.play("unit:A").question(), "loss");
        QCOMPARE(states(both.play("unit:D"), "A B C D X"), "eliminated 0604 0605 eliminated eliminated");
    }

    void exchangesStepsByTheirWorth()
    {
        const Bout bout =
            attacking(classic("A,Red,9,0504,infantry,4|B,Red,6,0604,infantry,3|X,Blue,8,0505,infantry,4", {},
                              {"combat-effects:code,defender_losses,defender_retreat|EX,1,2"}),
                      "attack:A:0505 all 3");
        QCOMPARE(Bout(bout).play("unit:A").question(), "retreat");
        QCOMPARE(Bout(bout).play("unit:B").question(), "loss");
    }

    void sparesGunsInAnExchange()
    {
        const Board board = classic("G,Red,3,0503,guns|A,Red,4,0604|X,Blue,3,0505", "must_attack=yes");
        QCOMPARE(columnOfAttack(board, "A G", {5, 5}), "2-1");
        QCOMPARE(states(attacking(board, "attack:A:0505 all 3"), "G A X"), "0503 eliminated eliminated");
        VERIFY_CONTAINS(columnOfAttack(classic("G,Red,3,0503,guns|X,Blue,3,0505|Y,Blue,3,0502", "must_attack=yes"),
                                       "G", {5, 5}),
                        "only its neighbours");
        // Where both match, guns alone stake nothing, and so take nothing.
        const Board both =
            classic("G,Red,3,0503,guns|X,Blue,5,0505", {}, {"combat-effects:code,defender_losses|EX,match"});
        QCOMPARE(states(attacking(both, "attack:G:0505 done 3"), "G X"), "0503 0505");
    }

    void losesAndRegainsThreeSteps()
    {
        const Board board = withRules(
            classic("A,Red,9,0504|X,Blue,9,0505,infantry,6,,3", {}, {"combat-effects:code,defender_losses|NE,1"}),
            {"Rest / when turn-start / if turn 3; is reduced / then restore"});
        Bout bout = attacking(board, "attack:A:0505 done 6");
        QCOMPARE(bout.state("X"), "0505 reduced");
        QCOMPARE(bout.skipToTurn(2).skipTo("attack").play("attack:A:0505 done 6").state("X"), "0505 reduced-2");
        QCOMPARE(bout.last("combat").inputs["defense"], "6");
        QCOMPARE(bout.skipToTurn(3).state("X"), "0505 reduced");
        QCOMPARE(attacking(classic("A,Red,9,0504|X,Blue,9,0505,infantry,6,reduced-2,3", {},
                                   {"combat-effects:code,defender_losses|NE,1"}),
                           "attack:A:0505 done 6")
                     .state("X"),
                 "eliminated");
    }

    void marksUnitsForASpecialRule()
    {
        const Board board = classic("A,Red,9,0504|X,Blue,3,0505|Y,Blue,3,1010", {},
                                    {"combat-effects:code,defender_mark|NE,disrupted"});
        VERIFY_CONTAINS(attacking(board, "attack:A:0505 done 6").log(), "is marked “disrupted”");
        QCOMPARE(moversOf(attacking(withRules(board, {"Disruption / if is disrupted / then may not move"}),
                                    "attack:A:0505 done 6")),
                 "Y");
    }

    void displacesAFriend()
    {
        const QString units = "A,Red,9,0504|R,Blue,3,0505|F,Blue,3,0506";
        const QString walls = "hexes:hex,terrain|0405,lake|0605,lake|0406,lake|0606,lake";
        const auto after = [&](const QString &game, const QString &more, const QString &ground = {}) {
            return attacking(classic(units + more, game, {walls + ground}), "attack:A:0505 done 2");
        };
        QCOMPARE(states(after("overstack=displace", {}), "R F"), "0506 0507");
        QCOMPARE(states(after("overstack=displace", {}, "|0507,lake"), "R F"), "eliminated 0506");
        QCOMPARE(states(after("overstack=displace", "|G,Blue,3,0507", "|0407,lake|0607,lake"), "R F G"),
                 "0506 0507 0508");
        QCOMPARE(states(after("overstack=further", {}), "R F"), "0507 0506");
        QCOMPARE(states(after("overstack=no", {}), "R F"), "eliminated 0506");
        // Only when no other hex is open.
        QCOMPARE(states(attacking(classic(units, "overstack=displace", {"hexes:hex,terrain|0405,lake"}),
                                  "attack:A:0505 done 2"),
                        "R F"),
                 "0605 0506");
    }

    void retreatsThroughZones_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("state");
        QTest::newRow("closed") << "retreat_zones=closed"
                                << "eliminated";
        QTest::newRow("opened by a friend") << "retreat_zones=friends"
                                            << "0405 good";
        QTest::newRow("for a step") << "retreat_zones=step"
                                    << "0405 reduced";
    }
    void retreatsThroughZones()
    {
        QFETCH(QString, game);
        const Board board = classic("A,Red,9,0504|B,Red,9,0506|X,Blue,4,0505,infantry,2|F,Blue,3,0405",
                                    "stacking=2 " + game, {"hexes:hex,terrain|0605,lake"});
        QTEST(attacking(board, "attack:A:0505 done 2").state("X"), "state");
    }

    void letsTheOpponentPickOnlyASafeWay()
    {
        const QString units = "A,Red,9,0504|B,Red,9,0306|X,Blue,4,0505,infantry,2";
        Bout bout =
            attacking(classic(units, "retreat_zones=step retreat_chooser=opponent"), "attack:A:0505 done 2");
        QCOMPARE(bout.battle().field().sideName(bout.battle().decision().side), "Red");
        QCOMPARE(bout.hexes(), "0506 0605");
        QCOMPARE(attacking(classic(units, "retreat_zones=step chooser=opponent retreat_chooser=owner"),
                           "attack:A:0505 done 2")
                     .hexes(),
                 "0405 0506 0605");
    }

    void limitsTheAdvance()
    {
        const QString units = "A,Red,9,0504|B,Red,9,0604|X,Blue,4,0505";
        const auto after = [&](const QString &game) {
            return attacking(classic(units, "stacking=2 " + game), "attack:A:0505 all 5 to:0507");
        };
        QCOMPARE(after("advance=any").play("advance:A:0505").question(), "advance");
        QCOMPARE(after("advance=one").play("advance:A:0505").question(), "mover");
        QCOMPARE(after("advance=any").hexes(), "0505 0505");
        QCOMPARE(after("advance=path").play("advance:A:0506").state("A"), "0506 good");
    }

    void demoralizesAtOnce()
    {
        const Board board = withRules(
            classic("A,Red,8,0504|B,Red,8,0804|W,Blue,37,0205|C,Red,40,0204|X,Blue,4,0505|Y,Blue,4,0805"),
            {"Broken / when at-once / if Blue strength lost at least 40 / then add 1 to despair",
             "Despair / side Red / if after Broken; attacking / then shift +1"});
        Bout bout = attacking(board, "attack:C:0205 done 4 done attack:A:0505 done 4 done");
        QVERIFY(!bout.log().contains("3-1"));
        VERIFY_CONTAINS(bout.play("attack:B:0805 done 6").log(), "8 to 4, Despair shift +1, die 6 (typed) → 3-1");
    }

    void spendsReplacementsOnSuppliedAndLostUnits()
    {
        const QString units =
            "A,Red,8,0101,infantry,4,reduced|B,Red,8,0103,infantry,4,reduced|C,Red,8,0808,infantry,4,reduced|D,"
            "Red,8,0301,infantry,4|E,Red,8,0303,infantry,4|X,Blue,4,0807|Y,Blue,4,0809";
        Bout bout(withRules(
            classic(units),
            {"Losses / when start / units D; E / then eliminate",
             "Drafts / when turn-start / side Red / if is reduced; traces to west edge / choice 5 / then restore",
             "Drafts / when turn-start / side Red / if is lost / choice 5 / then arrive in west edge empty"}));
        QCOMPARE(bout.choices(), (QStringList{"unit:A", "unit:B", "done"}));
        bout.play("unit:A unit:B unit:D to:0105 unit:E to:0107");
        QCOMPARE(bout.question(), "mover");
        QCOMPARE(states(bout, "A C D"), "0101 0808 reduced 0105 reduced");
    }
};

HEXMUSTER_TEST(TestClassics)
} // namespace hexmuster::test

#include "tst_classics.moc"
