#include "support/battles.h"
#include "support/runner.h"
#include "support/scenarios.h"

namespace hexmuster::test {

class TestDawnBattle : public QObject {
    Q_OBJECT

    /// Red has the initiative.
    static Bout field(const QString &units, const QStringList &tables = {})
    {
        Bout bout(skirmish(dawn, "id,side,type,hex,facing,status|" + units, tables));
        bout.play("6 1");
        return bout;
    }

private slots:
    void saysThatItsRulesAreStandIns()
    {
        Bout bout = field("A,Red,HI,0504,6,|L,Red,LD,0504,,|D,Blue,LI,0909,12,");
        VERIFY_CONTAINS(bout.battle().procedure().caveat(), "not the publisher's");
        // The sample card's 7, and 3 for the leader.
        VERIFY_CONTAINS(questionText(bout.battle()), "10 action points");
    }

    void passesThroughFriendsAsPrinted()
    {
        const QStringList lane{"hexes:hex,terrain|0404,water|0604,water|0405,water|0605,water"};
        Bout pays = field("A,Red,MI,0504,6,|B,Red,MI,0505,6,|D,Blue,LI,1212,12,",
                          lane + QStringList{"unit-types:code,movement|MI,3"});
        QCOMPARE(pays.play("unit:A").costTo("0506"), 3);
        QCOMPARE(pays.play("to:0506").state("B"), "0505 good");
        Bout heavy = field("A,Red,HI,0504,6,|B,Red,MI,0505,6,|D,Blue,LI,1212,12,", lane);
        heavy.play("unit:A to:0506");
        QCOMPARE(heavy.state("A") + ", " + heavy.state("B"), "0506 disrupted, 0505 disrupted");
    }

    void shootsAndRallies()
    {
        Bout bout = field("A,Red,LA,0502,6,|D,Blue,LI,0505,12,");
        // An attack of 2, less a defense of 1.
        QCOMPARE(bout.play("fire:A:0505 1").last("shot").need, 1);
        QCOMPARE(bout.state("D"), "0505 disrupted");
        QCOMPARE(bout.play("rally:D 3").state("D"), "0505 good");
    }

    void fightsByTheCard_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("die");
        QTest::addColumn<QString>("after");
        // HI 5 against LI 3, with a shift of 2, is row +4.
        QTest::newRow("D") << "good"
                           << "3"
                           << "0505 disrupted";
        QTest::newRow("E") << "good"
                           << "6"
                           << "eliminated";
        QTest::newRow("D again") << "disrupted"
                                 << "3"
                                 << "eliminated";
    }

    void fightsByTheCard()
    {
        QFETCH(QString, status);
        QFETCH(QString, die);
        QFETCH(QString, after);
        Bout bout = field("A,Red,HI,0504,6,|D,Blue,LI,0505,12," + status);
        bout.skipTo("attack").play("attack:A:0505");
        QCOMPARE(bout.hexes(), "0405 0506 0605");
        QCOMPARE(bout.play("stay " + die).state("D"), after);
    }

    void takesTheResultFromAnOwner()
    {
        Bout bout =
            field("A,Red,MI,0504,6,|D,Blue,MI,0505,12,", {"stand-in-rules:id,value|ask-melee,1|ask-morale,1"});
        bout.skipTo("attack").play("attack:A:0505");
        VERIFY_CONTAINS(questionText(bout.battle()), "row 0");
        QCOMPARE(bout.play("result:1").question(), "morale");
        QCOMPARE(bout.play("no").state("D"), "0505 disrupted");
    }

    void panicsBesideOtherVictoryConditions()
    {
        Bout bout = field("A,Red,HI,0101,6,|D,Blue,LI,0909,12,|E,Blue,LI,1212,12,",
                          {"sides:name,panic_level|Blue,1", "victory:side,test|Blue,always"});
        QVERIFY(bout.battle().rule({.unit = UnitId(1), .removes = true}));
        const Position &end = bout.skipTo("end").battle().position();
        QCOMPARE(std::pair(end.winner, end.turn), std::pair(sideOne, 1));
    }

    void letsAnElephantPanic()
    {
        const auto panicking = [](const QString &hex, const QString &from, const QString &others) {
            Bout bout = field("A,Red,LA," + from + ",6,|E,Blue,EL," + hex + ",12," + others);
            bout.play("fire:A:" + hex + " 1 6 4");
            return bout;
        };
        QCOMPARE(panicking("0505", "0503", {}).state("E"), "0506 disrupted");
        QCOMPARE(panicking("0512", "0510", {}).state("E"), "eliminated");
        Bout trampling = panicking("0505", "0503", "|F,Blue,AY,0506,12,");
        QCOMPARE(trampling.state("F") + ", " + trampling.state("E"), "eliminated, 0506 disrupted");
    }
};

HEXMUSTER_TEST(TestDawnBattle)

} // namespace hexmuster::test

#include "tst_dawnbattle.moc"
