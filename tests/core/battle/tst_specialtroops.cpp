#include "commands/tableedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/battles.h"
#include "support/runner.h"
#include "support/scenarios.h"

namespace hexmuster::test {
/// The jaegers, militia, cossacks and combined chit of Triumph & Glory.
class TestSpecialTroops : public QObject {
    Q_OBJECT

    static Board simple(const QString &units)
    {
        return skirmish(triumph, "id,side,type,hex,facing,strength,status,formation|" + units,
                        {"settings:id,value|simple-sequence,1"});
    }

    static Board corps(int uses)
    {
        return skirmish(triumph,
                        "id,side,type,hex,facing,formation|A,Red,infantry,0101,5,I|B,Red,infantry,0301,5,II|Z,"
                        "Blue,infantry,1212,11,",
                        {fill("settings:id,value|first-initiative,1|combined-chit,%1", uses),
                         "formations:name,side,combines_with|I,Red,II|II,Red,"});
    }

private slots:
    void jaegersRetreatOneHexBeforeInfantry()
    {
        Bout bout(simple("A,Red,infantry,0504,5|J,Blue,jaeger,0505,1"));
        QCOMPARE(bout.skipTo("attack").play("attack:A:0505").hexes(), "0405 0506 0605");
        for (const QString units : {"A,Red,infantry,0504,5|J,Blue,jaeger,0505,1,,disordered",
                                    "A,Red,light-cavalry,0504,5|J,Blue,jaeger,0505,1"})
            QCOMPARE(Bout(simple(units)).skipTo("attack").play("attack:A:0505").rollsFor(), "commitment");
    }

    void jaegersStepBackOnlyWhenAlone()
    {
        const QString units = "A,Red,infantry,0502,5|J,Blue,jaeger,0505,1";
        QCOMPARE(Bout(simple(units)).play("unit:A to:0504 face:5").question(), "retreat");
        QVERIFY(Bout(simple(units + "|Z,Blue,infantry,0505,1")).play("unit:A to:0504 face:5").question() !=
                "retreat");
    }

    void jaegersAreNoMassedTarget()
    {
        const QString units = "G,Red,artillery,0502,5|Z,Blue,infantry,0504,1|J,Blue,%1,0504,1";
        QCOMPARE(Bout(simple(units.arg("infantry"))).play("fire:G:0504 5").terms("artillery"), "+3 +1");
        QCOMPARE(Bout(simple(units.arg("jaeger"))).play("fire:G:0504 5").terms("artillery"), "+3");
    }

    void jaegersFollowTheInfantryIntoSquare()
    {
        const QString units = "A,Red,heavy-cavalry,0503,7|%1J,Blue,jaeger,0505,1";
        const auto charged = [&](const QString &infantry) {
            return Bout(simple(units.arg(infantry)))
                .skipTo("attack")
                .play("charge:A:0505")
                .skipTo("commitment")
                .play("0");
        };
        QCOMPARE(charged({}).rollsFor(), "shock");
        Bout bout = charged("Z,Blue,infantry,0505,1|");
        QCOMPARE(bout.battle().decision().unit, bout.battle().field().unitWithId("Z"));
        QCOMPARE(bout.play("yes 0").state("J"), "0505 square");
    }

    void militiaNeitherStackNorAttackNorStopAMove()
    {
        VERIFY_CONTAINS(brokenRules(simple("M,Red,militia,0202,5|A,Red,infantry,0202,5|Z,Blue,infantry,0909,1")),
                        "stacking");
        Bout bout(simple("A,Red,infantry,0503,5|M,Blue,militia,0604,9"));
        // Past 0504 and 0505, which are both beside it.
        QCOMPARE(bout.play("unit:A").costTo("0506"), 3);
        VERIFY_CONTAINS(
            errorOf(findChoice(Bout(simple("M,Red,militia,0504,5|A,Red,infantry,0604,7|Z,Blue,infantry,0505,1"))
                                   .skipTo("attack")
                                   .battle(),
                               "attack:M:0505")),
            "cannot");
    }

    void aDisorderRemovesMilitiaAndCollapsesNobody()
    {
        // The die of 9 with a strength of 3 and point blank is 13, a disorder.
        Bout bout(
            simple("G,Red,artillery,0504,5|M,Blue,militia,0505,1|N,Blue,militia,1010,1|Z,Blue,infantry,1212,1"));
        QVERIFY(bout.battle().rule({.unit = bout.battle().field().unitWithId("N"), .removes = true}));
        QCOMPARE(bout.play("fire:G:0505 9").state("M"), "eliminated");
        QCOMPARE(bout.skipTo("end").state("Z"), "1212 good");
    }

    void cossacksAreWithdrawnByTheirChargeAndRecoverOnTheirFront()
    {
        Bout bout(simple("C,Red,cossack,0503,7,20|A,Red,infantry,0101,5|B,Red,infantry,0102,5|Z,Blue,infantry,"
                         "0505,1,,disordered|Y,Blue,infantry,1212,1"));
        bout.skipTo("attack").play("charge:C:0505").skipTo("shock").play("9").skipTo("recovery", "Red");
        QCOMPARE(bout.state("C"), "withdrawn");
        QCOMPARE(Bout(bout).play("4").state("C"), "eliminated");
        QCOMPARE(bout.play("3 to:0201").state("C"), "0201 good");
    }

    void theCombinedChitReplacesOneChitOfEach()
    {
        Bout bout(corps(1));
        QCOMPARE(bout.skipTo("combine").choices().join(' '), "combine:A no");
        QCOMPARE(bout.play("combine:A").choices().join(' '), "chit:A chit:B combined:A");
        bout.play("combined:A").skipTo("combine");
        // It is used up, so nothing more was asked.
        QVERIFY(bout.battle().isOver());
        QStringList activations;
        for (const Event &event : bout.battle().events()) {
            if (event.kind == EventKind::Activate && event.side == sideOne && event.turn == 1)
                activations.append(asText(event.units.size()));
        }
        QCOMPARE(activations.join(' '), "2 1 1");
        QVERIFY(Bout(corps(0)).skipTo("combine").battle().isOver());
    }

    void aPartnerFollowsARenameAndMustExist()
    {
        Board board = corps(1);
        board.apply(setCell(*tableRows(board, "formations"), 1, 0, "Guard"));
        QCOMPARE(columnOf(board, "formations", "combines_with"), "Guard,");
        load(board, "formations", "name,side,combines_with|I,Red,III", ImportMode::Merge);
        VERIFY_CONTAINS(errorOf(prepareBattle(board)), "no other formation");
    }

    void aTypeOfTheUsersKeepsItsNameAndItsRules()
    {
        const Result<Board> board = fromBytes(
            R"({"format": "hexmuster-scenario", "version": 1, "game": "triumph-and-glory", "map": {"columns": 3, "rows": 3},
                "house_rules": {"unit-types": {"added": [{"code": "militia", "arm": "infantry", "strength": 7}]}}})",
            allGames());
        QCOMPARE(errorOf(board), "");
        const SourcedRow militia = board->rules().type("militia")->row;
        QCOMPARE(militia.text("strength") + militia.text("special"), "7");
        QVERIFY(board->rules().type("cossack"));
    }
};
HEXMUSTER_TEST(TestSpecialTroops)
} // namespace hexmuster::test

#include "tst_specialtroops.moc"
