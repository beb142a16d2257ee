#include "engine/play/victory.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QTest>

namespace hexmuster::test {
/// The kinds of special rule that published scenarios have, each on ground of our own.
class TestPublishedRules : public QObject {
    Q_OBJECT

    static inline const QString farFoe = "|Z,Blue,infantry,1212";
    static inline const QString noOrders = "unit-types:code,orders|commander,0";

    static Bout own(const QString &units, const QStringList &rules, const QStringList &tables = {})
    {
        return Bout(ownSkirmish(units, rules, tables));
    }
    static Bout series(const QString &units, const QStringList &rules, const QStringList &tables = {})
    {
        return Bout(seriesSkirmish(units, rules, tables));
    }
    static QString winnerOf(Bout &bout)
    {
        return bout.battle().field().sideName(bout.skipTo("end").battle().position().winner);
    }
    static int redScore(Bout &bout) { return VictoryJudge(bout.battle().state()).score(sideOne); }

private slots:
    void eachSideMovesAllThatIsActiveWithoutChits()
    {
        Bout bout = series("A,Red,infantry,0101,5,I|B,Red,infantry,0901,5,II|C,Red,infantry,0501,5,III|Z,Blue,"
                           "infantry,1212,11",
                           {"Reserve / units III / if turn 1 / then may not move"}, {simpleSequence});
        QCOMPARE(moversOf(bout), "A B");
        QCOMPARE(moversOf(bout.skipToTurn(2).skipTo("mover", "Red")), "A B C");
    }

    void oneMoreCommandWakesEachTurnButOneOfThemNotBeforeTheThird()
    {
        const QString wake = "Waking / when turn-start / scope formation / choice 1 / then mark awake / ";
        Bout bout =
            own("A,Red,infantry,0101,I|B,Red,infantry,0301,II|C,Red,infantry,0501,II|D,Red,infantry,0701,"
                "III|E,Red,infantry,0901,V" +
                    farFoe,
                {"Asleep / side Red / if not is awake / then may not move; may not attack",
                 "Van / when start / units I / then mark awake", wake + "units II; III / if turn 2+; not is awake",
                 wake + "units V / if turn 3+; not is awake"});
        QCOMPARE(moversOf(bout), "A");
        QCOMPARE(bout.skipToTurn(2).choices().join(' '), "unit:B unit:D done");
        QCOMPARE(moversOf(bout.play("unit:B")), "A B C");
        QCOMPARE(moversOf(bout.skipToTurn(3).play("done unit:E")), "A B C E");
    }

    void grenadiersWaitForTheSecondTurn()
    {
        Bout bout = own("A,Red,infantry,0101|G,Red,infantry,0301,Grenadiers" + farFoe,
                        {"Late / units Grenadiers / until turn 2 / then may not move"});
        QCOMPARE(moversOf(bout), "A");
        QCOMPARE(moversOf(bout.skipToTurn(2)), "A G");
    }

    void aSideKeepsToItsHalfAndIsLostIfPushedOut()
    {
        const QStringList rules{"Line / side Blue / then may not enter Beyond",
                                "Line / when at-once / side Blue / if in Beyond / then eliminate"};
        Bout bout =
            own("A,Red,infantry,0504|D,Blue,infantry,0505", rules, {"areas:name,hexes|Beyond,0406 0506 0606"});
        QCOMPARE(Bout(bout).skipTo("mover", "Blue").play("unit:D").costTo("0506"), -1);
        QCOMPARE(bout.skipTo("attack").play("attack:A:0505 done 6 to:0506").skipTo("mover").state("D"),
                 "eliminated");
    }

    void anEntryHexIsClosedUntilACorpsHasCome_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("until the corps has come") << "if not is waiting";
        QTest::newRow("until a flank march has returned") << "if in north edge";
    }
    void anEntryHexIsClosedUntilACorpsHasCome()
    {
        QFETCH(QString, rule);
        Bout bout = own("A,Red,infantry,0101|V,Red,infantry,0901,V|D,Blue,infantry,0503",
                        {"Closed / side Blue / if not after Come / then may not enter 0501",
                         "Come / when at-once / units V / " + rule + " / then mark arrived"},
                        {"formations:name,side,turn|V,Red,2"});
        QCOMPARE(bout.skipTo("mover", "Blue").play("unit:D").costTo("0501"), -1);
        bout.skipToTurn(2).play("unit:V to:0901").skipTo("mover", "Blue");
        QCOMPARE(bout.play("unit:D").costTo("0501"), 2);
    }

    void onlyOneBridgeOfTheMapCounts()
    {
        Bout bout = own("A,Red,infantry,0504|B,Red,infantry,0904" + farFoe,
                        {"One bridge / when start / then 0504/6 becomes river"},
                        {"hexsides:hex,direction,terrain|0504,6,bridge|0904,6,bridge"});
        QCOMPARE(Bout(bout).play("unit:A").costTo("0505"), 2);
        QCOMPARE(bout.play("unit:B").costTo("0905"), 1);
    }

    void theFirstInitiativeNeedsNoRoll()
    {
        Bout bout = series("A,Red,infantry,0101,5,I|B,Red,infantry,0102,5,II|Y,Blue,infantry,1211,11,I|Z,Blue,"
                           "infantry,1212,11,II",
                           {"Dawn attack / side Blue / if turn 1 / then has initiative"},
                           {"settings:id,value|first-initiative,0"});
        QCOMPARE(bout.skipTo("chit").battle().decision().side, sideTwo);
        QVERIFY(!bout.last("initiative").roll);
        QCOMPARE(bout.skipTo("initiative").battle().position().turn, 2);
    }

    void aGrandBatteryStaysOverstackedUntilItMoves()
    {
        Bout bout =
            own("F,Red,artillery,0505,Grand|G,Red,artillery,0505,Grand|H,Red,artillery,0505,Grand" + farFoe,
                {"Massed guns / units Grand / if not is loose / then stacking 3",
                 "Massed guns / when at-once / units Grand / if not in 0505 / then mark loose",
                 "Massed guns / when after-combat / units Grand / if attacking / then mark loose"});
        bout.play("unit:H to:0504").skipToTurn(2);
        QCOMPARE(bout.play("unit:H").costTo("0505"), -1);
    }

    void ordersGoToOneBodyATurn()
    {
        const QString body = "One body / when turn-start / scope together / choice 1 / then mark chosen / units ";
        const QString orders =
            "Orders / when step orders / if is chosen / scope formation / then has orders / units ";
        Bout bout = series("A,Red,infantry,0101,5,1st|B,Red,infantry,0401,5,2nd|C,Red,infantry,0701,5,3rd|D,Red,"
                           "infantry,1001,5,4th|Z,Blue,infantry,1212,11",
                           {"Forget / when turn-start / side Red / then unmark chosen", body + "1st; 2nd; 3rd",
                            body + "4th", orders + "1st; 2nd; 3rd / choice 2", orders + "4th / choice 1"},
                           {noOrders});
        QCOMPARE(moversOf(bout.play("unit:A")), "A B C");
        bout.play("unit:A unit:C");
        QStringList unordered;
        for (bout.skipTo("orders-roll", "Red"); bout.battle().position().turn == 1;
             bout.play("no").skipTo("orders-roll", "Red"))
            unordered.append(bout.battle().field().unit(bout.battle().decision().unit).id);
        unordered.removeDuplicates();
        unordered.sort();
        QCOMPARE(unordered.join(' '), "B D");
    }

    void theGuardCannotRollForOrders()
    {
        const QString units = "G,Red,infantry,0101,5,Guard|Z,Blue,infantry,1212,11";
        QCOMPARE(series(units, {}, {noOrders}).question(), "orders-roll");
        QCOMPARE(series(units, {"Held back / units Guard / then may not roll for orders"}, {noOrders}).question(),
                 "mover");
    }

    void oneOrderPointServesTwoCavalryCommands()
    {
        Bout bout = series("N,Red,commander,0101|A,Red,light-cavalry,0101,5,1st|B,Red,light-cavalry,0401,5,2nd|C,"
                           "Red,light-cavalry,"
                           "0701,5,3rd|Z,Blue,infantry,1212,11",
                           {"Horse / when turn-start / units N / choice yes / then orders -1; add 1 to given",
                            "Horse under orders / when turn-start / units cavalry / if given at least 1 / scope "
                            "formation / choice 2 "
                            "/ then has orders",
                            "Spent / when turn-end / if given at least 1 / then add -1 to given"},
                           {"unit-types:code,orders|commander,1"});
        QVERIFY(Bout(bout).play("no").choices().contains("order:A"));
        bout.play("yes unit:A unit:B");
        QVERIFY(bout.choices().filter("order:").isEmpty());
        QCOMPARE(bout.skipTo("orders-roll", "Red").battle().decision().unit,
                 bout.battle().field().unitWithId("C"));
    }

    void aVillageIsBurntAndLeavesRubble()
    {
        Bout bout = own(
            "A,Red,infantry,0505|B,Red,infantry,0503" + farFoe,
            {"Burn / when turn-start / side Red / units infantry / if in town; not enemy within 1 / choice "
             "yes / then here becomes blaze; retreat 1",
             "Burn / then may not enter blaze", "Burnt out / when turn-end / roll 1-2 / then blaze becomes rough"},
            {"terrain:terrain,kind,foot,mounted,tracked,staff|blaze,hex,1,1,1,1", "hexes:hex,terrain|0505,town"});
        QCOMPARE(bout.play("yes to:0504").state("A"), "0504 good");
        QCOMPARE(Bout(bout).play("unit:A").costTo("0505"), -1);
        QCOMPARE(Bout(bout.skipTo("rule").play("3")).play("unit:A").costTo("0505"), -1);
        QCOMPARE(bout.skipTo("rule").play("2 unit:A").costTo("0505"), 2);
    }

    void aBridgeIsBrokenOutOfTheEnemysReach()
    {
        const auto besieged = [](const QString &enemy) {
            return own(
                "A,Red,infantry,0504|" + enemy,
                {"Sappers / when turn-start / side Red / units infantry / if in bridge; not enemy within 1; not "
                 "within 3 of Blue artillery / choice yes / then bridge here becomes river"},
                {"hexsides:hex,direction,terrain|0504,6,bridge"});
        };
        QCOMPARE(besieged("G,Blue,artillery,0507").question(), "mover");
        QCOMPARE(besieged("D,Blue,infantry,0505").question(), "mover");
        QCOMPARE(besieged("G,Blue,artillery,0508").play("yes unit:A").costTo("0505"), 2);
    }

    void aGeneralRidesInACarriageOrRollsForHisPace()
    {
        const QString units = "H,Red,headquarters,0501|A,Red,infantry,0101" + farFoe;
        Bout carriage = own(units, {"Carriage / units H / then movement = 4"});
        QCOMPARE(carriage.play("unit:H").costTo("0505"), 4);
        QCOMPARE(carriage.costTo("0506"), -1);
        Bout unwell = own(units, {"Unwell / when turn-start / units H / then movement = roll"});
        QCOMPARE(Bout(unwell.play("2")).play("unit:H").costTo("0504"), -1);
        QCOMPARE(unwell.skipToTurn(2).play("6 unit:H").costTo("0507"), 6);
    }

    void anArmyHasNoExtendedMovement()
    {
        const QString units = "A,Red,infantry,0501,5|Z,Blue,infantry,0512,11";
        QVERIFY(series(units, {}, {simpleSequence}).play("unit:A").choices().contains("march"));
        QVERIFY(!series(units, {"Slow / side Red / then may not march"}, {simpleSequence})
                     .play("unit:A")
                     .choices()
                     .contains("march"));
    }

    void aRiverIsCrossedOnlyAtItsBridges()
    {
        Bout bout = own("A,Red,infantry,0504" + farFoe, {"Deep water / then may not enter stream"},
                        {"hexsides:hex,direction,terrain|0504,6,stream|0504,8,stream|0504,4,bridge"});
        QCOMPARE(bout.play("unit:A").costTo("0604"), 1);
        QCOMPARE(bout.costTo("0505"), 2);
    }

    void gunsByThemselvesStackHigher()
    {
        const auto costToJoin = [](const QStringList &rules) {
            return series("F,Red,artillery,0501,5,I|G,Red,artillery,0502,5,I|Z,Blue,infantry,1212,11", rules,
                          {simpleSequence, "unit-types:code,strength|artillery,4"})
                .play("unit:F")
                .costTo("0502");
        };
        QCOMPARE(costToJoin({}), -1);
        QCOMPARE(costToJoin({"Parks / units artillery / then stacking 8"}), 2);
    }

    void cossacksWithdrawAndMilitiaAreRemoved()
    {
        for (const auto &[type, after] : {std::pair("cossack", "withdrawn"), {"militia", "eliminated"}}) {
            Bout bout = series(fill("G,Red,artillery,0502,5|K,Blue,%1,0504,1|Z,Blue,infantry,1212,11", type), {},
                               {simpleSequence, "unit-types:code,strength|artillery,4"});
            QCOMPARE(bout.play("fire:G:0504 9").state("K"), after);
        }
    }

    void aBrokenGroupIsWorthPointsAndTheGuardMore()
    {
        const QString broken = "Prestige / when at-once / if units lost at least 1 / scope formation / units ";
        Bout bout = own("A,Red,infantry,0101|L,Blue,infantry,0909,Line|G,Blue,infantry,0911,Guard" + farFoe,
                        {broken + "Line / then add 3 to Red score", broken + "Guard / then add 10 to Red score"});
        for (const auto &[id, score] : {std::pair("L", 3), {"G", 13}}) {
            QVERIFY(bout.battle().rule({.unit = bout.battle().field().unitWithId(id), .removes = true}));
            QCOMPARE(redScore(bout), score);
        }
    }

    void aFormationHasOneChitAtNightAndThreeInAFury()
    {
        const auto activations = [](const QStringList &rules, const QString &tokens = {}) {
            Bout bout = series("A,Red,infantry,0101,5,I|Z,Blue,infantry,1212,11", rules);
            if (!tokens.isEmpty())
                bout.play(tokens);
            return std::ranges::count_if(bout.skipToTurn(2).battle().events(), [](const Event &event) {
                return event.kind == EventKind::Activate && event.turn == 1 && event.units.contains(UnitId(0));
            });
        };
        QCOMPARE(activations({}), 2);
        QCOMPARE(activations({"Night / if turn 1-2 / then chits 1"}), 1);
        QCOMPARE(
            activations({"Fury / when turn-start / units I / scope together / until turn 2 / choice yes / times 1 "
                         "/ then chits 3"},
                        "yes"),
            3);
    }

    void oneNationsHorseMustAdvance()
    {
        const auto afterDeclining = [](const QString &formation) {
            return own("A,Red,cavalry,0504," + formation + "|B,Red,infantry,0101,British|D,Blue,infantry,0505",
                       {"Tally-ho / units British / then must advance"})
                .skipTo("attack")
                .play("attack:A:0505 done 6 to:0506")
                .skipTo("mover")
                .state("A");
        };
        QCOMPARE(afterDeclining("Allied"), "0504 good");
        QCOMPARE(afterDeclining("British"), "0505 good");
    }

    void aSacredBandHitsHarderAndIgnoresOneRetreat()
    {
        Bout bout = own("A,Red,infantry,0504|D,Blue,infantry,0505",
                        {"Zeal / units A / if attacking / then die +1",
                         "Steadfast / units A / if attacking; not is shaken / then AR counts as EX",
                         "Steadfast / when after-combat / units A / then mark shaken"});
        // At 1-2 a 3 is AR, and so is a 4.
        QCOMPARE(bout.skipTo("attack").play("attack:A:0505 done 3").last("combat").result, "AR");
        QCOMPARE(bout.terms("combat"), "+1");
        QCOMPARE(bout.state("A") + ", " + bout.state("D"), "0504 reduced, 0505 reduced");
    }

    void unitsScoreByLeavingThroughTheMiddleOfAnEdge()
    {
        Bout bout = own("A,Red,infantry,0611|B,Red,infantry,0101|Z,Blue,infantry,1201", {},
                        {"areas:name,hexes|The gap,0612 0712",
                         "victory:side,test,hexes,result,points|Red,exits,The gap,points,2"});
        QCOMPARE(redScore(bout.play("unit:A exit:0612")), 2);
    }

    void anArmyWinsOnceAllOfItIsAcross()
    {
        Bout bout = own("A,Red,infantry,0503|B,Red,infantry,0603" + farFoe,
                        {"Across / when at-once / side Red / if in Far bank; not is over / times 99 / then mark "
                         "over; add 1 to across",
                         "Across / when at-once / side Red / if not in Far bank; is over / times 99 / then unmark "
                         "over; add -1 to across",
                         "Safe / when at-once / side Red / if across at least 2 / then win"},
                        {"areas:name,hexes|Far bank,0505 0605"});
        bout.play("unit:A to:0505").skipToTurn(2).play("unit:A to:0504 unit:B to:0605");
        QCOMPARE(bout.skipToTurn(3).play("unit:A to:0505").question(), "end");
        QCOMPARE(winnerOf(bout), "Red");
    }

    void forcesRetreatTheirOwnWays()
    {
        for (const auto &[place, hexes] :
             {std::pair("west edge", "0405"), {"east edge", "0605"}, {"river", "0506"}}) {
            Bout bout = own("A,Red,infantry,0504|D,Blue,infantry,0505",
                            {fill("Homeward / side Blue / then retreats toward %1", place)},
                            {"hexsides:hex,direction,terrain|0510,6,river"});
            bout.skipTo("attack").play("attack:A:0505 done 6");
            QCOMPARE(bout.question() == "retreat" ? bout.hexes() : bout.state("D").left(4), hexes);
        }
    }

    void aTribeWithLossesMayDesert()
    {
        Bout bout = own(
            "A,Red,infantry,0101|S,Blue,infantry,0909,Hill men|T,Blue,infantry,0911,Hill men|U,Blue,infantry,"
            "0912,Hill men" +
                farFoe,
            {"Desertion / when turn-end / units Hill men / if units lost at least 1 / scope formation / roll 7+ "
             "/ plus units lost / then remove"});
        bout.skipToTurn(2);
        QVERIFY(bout.battle().rule({.unit = UnitId(1), .removes = true}));
        QCOMPARE(bout.skipTo("rule").play("5").state("T"), "0911 good");
        bout.skipTo("rule").play("6");
        QCOMPARE(bout.state("T") + ' ' + bout.state("U"), "left left");
    }

    void aGeneralInHisCampIsBeatenOnlyByTakingIt()
    {
        const auto camped = [] {
            return own("H,Red,headquarters,0503|A,Red,infantry,0101|D,Blue,infantry,0907",
                       {"Refuge / when at-once / units H / if in 0505 / then mark encamped",
                        "Last stand / when turn-end / side Red / if turn 4; after Refuge; not Blue holds 0505 / "
                        "then win"},
                       {"victory:side,test|Blue,always"});
        };
        Bout open = camped();
        QCOMPARE(winnerOf(open), "Blue");
        QCOMPARE(winnerOf(camped().play("unit:H to:0505")), "Red");
    }

    void anElephantBreaksAGateMoreEasilyThanAWall()
    {
        const QString ram = "Ram / when turn-end / units EL / ";
        Bout bout(
            withRules(skirmish(dawn, "id,side,type,hex,facing|E,Red,EL,0504,6|F,Red,EL,0904,6|Z,Blue,LI,1212,12",
                               {"hexsides:hex,direction,terrain|0504,6,wall|0904,6,wall"}),
                      {ram + "if in 0504/6 / roll 1-3 / then 0504/6 becomes clear",
                       ram + "if in wall; not in 0504/6 / roll 1 / then wall here becomes clear"}));
        bout.play("6 1").skipTo("rule").play("3 3 6 1");
        QCOMPARE(Bout(bout).play("unit:E").costTo("0505"), 1);
        QVERIFY(bout.play("unit:F").costTo("0905") != 1);
    }

    void someUnitsHoldWhereTheyWouldRout()
    {
        const auto shelled = [](const QStringList &rules) {
            return series("G,Red,artillery,0502,5|D,Blue,infantry,0503,1|Z,Blue,infantry,1212,11", rules,
                          {simpleSequence, "unit-types:code,strength|artillery,6"})
                .play("fire:G:0503 9");
        };
        QCOMPARE(shelled({}).last("artillery").result, "rout");
        QCOMPARE(shelled({"To the last / units D / then rout counts as disorder"}).state("D"), "0503 disordered");
    }

    void whoseSideATribeJoinsIsDrawn()
    {
        const auto drawn = [](const QString &die) {
            Bout bout = own(
                "A,Red,infantry,0101|R,Red,infantry,0303,Tribe for|B,Blue,infantry,0909,Tribe against" + farFoe,
                {"Wooed / when start / units Tribe against / scope together / roll 1-3 / then remove",
                 "Spurned / when start / units Tribe for / if not after Wooed / scope together / then remove"});
            bout.play(die);
            return bout.state("R") + ", " + bout.state("B");
        };
        QCOMPARE(drawn("3"), "0303 good, left");
        QCOMPARE(drawn("4"), "left, 0909 good");
    }

    void aGreatCaptainSometimesLosesHisFirstMove()
    {
        Bout bout(
            withRules(skirmish(dawn, "id,side,type,hex,facing|K,Red,LD,0101|A,Red,HI,0101,6|Z,Blue,LI,1212,12"),
                      {"Genius / units K / if not is tired / then has initiative",
                       "Off day / when turn-start / units K / if turn 2+ / roll 5-6 / then mark tired"}));
        QCOMPARE(bout.question(), "mover");
        QCOMPARE(Bout(bout.skipToTurn(2)).play("4").question(), "mover");
        QCOMPARE(bout.play("5").rollsFor(), "initiative");
    }

    void aKingWhoFleesIsNotKilled()
    {
        for (const auto &[effect, score] : {std::pair("remove", 0), {"eliminate", 5}}) {
            Bout bout = own("A,Red,infantry,0501|K,Blue,infantry,0506" + farFoe,
                            {fill("Flight / when at-once / units K / if enemy within 2 / then %1", effect)},
                            {"victory:side,test,result,points|Red,eliminates,points,5"});
            QCOMPARE(redScore(bout.play("unit:A to:0504")), score);
        }
    }

    void aColumnNeedsNoOrdersUntilItNearsTheEnemy()
    {
        Bout bout = series(
            "A,Red,infantry,0501,5,Column|Z,Blue,infantry,0508,11",
            {"On the march / units Column / until enemy within 3 / scope together / then has orders"}, {noOrders});
        QCOMPARE(bout.question(), "mover");
        bout.play("unit:A to:0505 face:5").skipTo("orders-roll", "Red");
        QCOMPARE(bout.battle().position().turn, 1);
    }

    void impetuousUnitsAreWorseAgainstMissiles()
    {
        const auto needed = [](const QStringList &rules) {
            return Bout(withRules(skirmish(dawn, "id,side,type,hex,facing|A,Red,LA,0502,6|D,Blue,LI,0505,12"),
                                  rules))
                .play("6 1 fire:A:0505 1")
                .last("shot")
                .need.value_or(0);
        };
        QCOMPARE(needed({"Wild / units D / then missile_defense -1"}), needed({}) + 1);
    }

    void aDrawGoesToOneSideAndTheOtherBeginsAPointAhead()
    {
        const QString units = "A,Red,infantry,0101" + farFoe;
        const QString tie = "victory:side,test,count|Red,leads,1|Blue,always,";
        Bout level = own(units, {}, {tie});
        QCOMPARE(winnerOf(level), "Blue");
        Bout ahead = own(units, {"Head start / when start / side Red / then score 1"}, {tie});
        QCOMPARE(winnerOf(ahead), "Red");
    }

    void divisionsComeOnTheirTurnsByAnyOfThreeHexes()
    {
        Bout bout =
            own("A,Red,infantry,0909|P,Red,infantry,,Second|S,Red,infantry,,Third" + farFoe, {},
                {"formations:name,side,turn,enters|Second,Red,2,0101 0601 1201|Third,Red,3,0101 0601 1201"});
        QCOMPARE(moversOf(bout), "A");
        QCOMPARE(moversOf(bout.skipToTurn(2)), "A P");
        bout.play("unit:P");
        for (const QString hex : {"0101", "0601", "1201"})
            QCOMPARE(bout.costTo(hex), 1);
        QCOMPARE(moversOf(bout.play("to:1201").skipToTurn(3)), "A P S");
    }

    void anAmbushSpringsFromBehindAHill()
    {
        Bout bout =
            own("A,Red,infantry,0101|H,Red,cavalry,,Ambush" + farFoe,
                {"Ambush / when turn-start / units Ambush / if is waiting / choice yes / then arrive in Dell"},
                {"areas:name,hexes|Dell,0808 0809"});
        QCOMPARE(moversOf(bout.play("no")), "A");
        QCOMPARE(bout.skipToTurn(2).play("yes").hexes(), "0808 0809");
        QCOMPARE(moversOf(bout.play("to:0809")), "A H");
    }

    void aDitchCostsMoreAndHampersThoseInIt()
    {
        Bout bout = own(
            "A,Red,infantry,0503|D,Blue,infantry,0505", {"Ditch / if in ditch; attacking / then die -1"},
            {"terrain:terrain,kind,foot,mounted,tracked,staff|ditch,hex,2,2,2,2", "hexes:hex,terrain|0504,ditch"});
        QCOMPARE(bout.play("unit:A").costTo("0504"), 2);
        QCOMPARE(bout.play("to:0504").skipTo("attack").play("attack:A:0505 done 6").terms("combat"), "-1");
    }

    void horseStartsOnFootAndMayMount()
    {
        Bout bout = own("C,Red,cavalry,0501" + farFoe,
                        {"On foot / units C / if not is mounted / then movement = 3; strength +1",
                         "On foot / when turn-start / units C / choice yes / times 1 / then mark mounted"});
        QCOMPARE(Bout(bout).play("no unit:C").costTo("0505"), -1);
        QCOMPARE(bout.play("yes unit:C").costTo("0506"), 5);
    }

    void aSharedMapIsReadOtherwise()
    {
        Bout bout = own("A,Red,cavalry,0503" + farFoe,
                        {"This map / when start / then 0502 becomes clear; rough becomes town"},
                        {"hexes:hex,terrain|0502,woods|0504,rough"});
        QCOMPARE(bout.play("unit:A").costTo("0502"), 1);
        QCOMPARE(bout.costTo("0504"), 1);
    }
};
HEXMUSTER_TEST(TestPublishedRules)
} // namespace hexmuster::test

#include "tst_publishedrules.moc"
