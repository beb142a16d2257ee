#include "battle/summary.h"
#include "file/battlefile.h"
#include "file/eventjson.h"
#include "output/reports/battlereport.h"
#include "support/battles.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QTemporaryDir>

namespace hexmuster::test {

/// What a battle says has happened.
class TestLog : public QObject {
    Q_OBJECT

    static Board series(const QString &units)
    {
        return skirmish(triumph, "id,side,type,hex,facing,strength|" + units,
                        {"settings:id,value|simple-sequence,1|first-initiative,1"});
    }

private slots:
    void eliminatesNoBatteryThatFiredFromAfar()
    {
        // 3 against 9 is 1-3, where a 1 is AE.
        Bout bout(skirmish("custom", "id,side,type,hex,defense|G,Red,artillery,0502,|D,Blue,infantry,0505,9"));
        bout.skipTo("attack").play("attack:G:0505 done 1");
        QCOMPARE(bout.state("G"), "0502 good");
        VERIFY_CONTAINS(bout.log(), "AE, which does nothing to attackers at a distance");
        QVERIFY(!bout.log().contains("eliminated"));
    }

    void givesNoOddsForGunsThatAreOverrun()
    {
        Bout bout(series("A,Red,infantry,0504,5,2|G,Blue,artillery,0505,7,3|Z,Blue,infantry,1212,1,"));
        bout.skipTo("attack", "Red").play("attack:A:0505").skipTo("end");
        QCOMPARE(bout.last("shock").result, "defender-eliminated");
        QVERIFY2(!bout.log().contains("2 to 3"), qPrintable(bout.log()));
    }

    void namesTheAttackBeforeWhichAUnitFallsBack()
    {
        Bout bout(series("A,Red,infantry,0505,3,|Y,Blue,light-cavalry,0604,9,|Z,Blue,infantry,0605,9,"));
        VERIFY_CONTAINS(bout.skipTo("attack", "Red").play("attack:A:0604 to:0803").log(),
                        "Y falls back before A.");
    }

    void namesTheShiftOfALeader()
    {
        Bout bout(skirmish(dawn, "id,side,type,hex,facing|A,Red,HI,0504,6|L,Red,LD,0504,|D,Blue,HI,0505,12"));
        bout.play("6 1").skipTo("attack", "Red").play("attack:A:0505").skipTo("end");
        VERIFY_CONTAINS(bout.log(), "Leader +1");
        QVERIFY2(!bout.log().contains("Other"), qPrintable(bout.log()));
    }

    void saysWhyAnArrivalWaits_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("type");
        QTest::newRow("own") << "custom"
                             << "infantry";
        QTest::newRow("ancient") << dawn << "HI";
        QTest::newRow("series") << triumph << "infantry";
    }

    void saysWhyAnArrivalWaits()
    {
        QFETCH(QString, game);
        QFETCH(QString, type);
        Bout bout(
            skirmish(game, fill("id,side,type,hex,turn|A,Red,%1,1212,|L,Red,%1,0101,2|D,Blue,%1,0101,", type),
                     game == triumph ? QStringList{"settings:id,value|simple-sequence,1|keep-clear-of-entries,0"}
                                     : QStringList()));
        if (game == dawn)
            bout.play("6 1").skipTo("initiative").play("6 1");
        VERIFY_CONTAINS(bout.skipTo("end").log(), "L cannot enter: the enemy holds 0101.");
    }

    void saysThatNobodyCanAct()
    {
        Bout bout(skirmish("custom", "id,side,type,hex,turn|A,Red,infantry,1212,|L,Blue,infantry,0101,2"));
        QVERIFY2(!bout.skipTo("end").log().contains("with ."), qPrintable(bout.log()));
    }

    void marksADieThatWasTyped()
    {
        const Board board = skirmish("custom", "id,side,type,hex|A,Red,infantry,0504|D,Blue,infantry,0505");
        Bout typed(board);
        VERIFY_CONTAINS(typed.skipTo("attack").play("attack:A:0505 done 2").log(), "die 2 (typed)");
        QVERIFY(toJson(typed.battle().field(), typed.last("combat"))["typed"].toBool());

        Bout rolled(board);
        rolled.skipTo("attack").battle().setAsksForDice(false);
        QVERIFY(rolled.play("attack:A:0505 done").last("combat").roll && !rolled.log().contains("typed"));
    }

    void reportsEachLossOnceAndNoneThatReturned()
    {
        Bout bout(series("A,Red,infantry,0101,5,|Back,Blue,infantry,1010,1,|Gone,Blue,infantry,1111,1,|Z,Blue,"
                         "infantry,1212,1,"));
        Battle &battle = bout.battle();
        const auto remove = [&](const QString &id) {
            QVERIFY(battle.rule({.unit = battle.field().unitWithId(id), .removes = true}));
        };
        const auto place = [&](const QString &id, Hex hex) {
            QVERIFY(battle.rule({.unit = battle.field().unitWithId(id), .hex = battle.field().idOf(hex)}));
        };
        remove("Back");
        remove("Gone");
        bout.skipTo("mover", "Red").play("done").skipTo("mover", "Red");
        place("Back", {10, 10});
        place("Gone", {11, 11});
        remove("Gone");
        const QTemporaryDir folder;
        QVERIFY(writePages(*battleReport(battle, {}), folder.filePath("a.pdf")));
        const QString report = pdfText(folder.filePath("a.pdf"));
        QCOMPARE(report.count("Losses of Blue"), 1);
        VERIFY_CONTAINS(report, "Losses of Blue: Gone.");
    }
};

HEXMUSTER_TEST(TestLog)

} // namespace hexmuster::test

#include "tst_log.moc"
