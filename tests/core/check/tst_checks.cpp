#include "check/checker.h"
#include "support/scenarios.h"

namespace hexmuster::test {
class TestChecks : public QObject {
    Q_OBJECT
private slots:
    void acceptsTheCases()
    {
        QCOMPARE(brokenRules(caseBoard("cannae")), "");
        QCOMPARE(brokenRules(caseBoard("maida")), "");
    }

    void checksUnits_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char *name, const QString &game, const QString &units, const QString &rules) {
            QTest::newRow(name) << game << "side,type,hex," + units << rules;
        };
        row("last hex", dawn, "id|A,HI,1812", "");
        row("past the last column", dawn, "id|A,HI,1912", "off-map");
        row("past the last row", dawn, "turn|A,HI,1813,2", "off-map");
        row("no hex", dawn, "id|A,HI", "unplaced");
        row("two in a hex", dawn, "id|A,HI,0505|A,LI,0505", "stacking");
        row("leaders are free", dawn, "id|A,HI,0505|A,LD,0505|A,LD,0505", "");
        row("reinforcements do not stack", dawn, "turn|A,HI,0505|A,HI,0505,2|B,HI,0505,2", "");
        row("two sides", dawn, "id|A,HI,0505|B,HI,0505", "enemy-stack");
        row("an enemy leader", dawn, "id|A,HI,0505|B,LD,0505", "enemy-stack");
        row("both sides overstacked", dawn, "id|A,HI,0505|A,HI,0505|B,HI,0505|B,HI,0505", "enemy-stack stacking");
        row("facing a corner", dawn, "facing|A,HI,0505,3", "facing");
        row("a leader's facing", dawn, "facing|A,LD,0505,3", "");
        row("strength 30", dawn, "strength|A,HI,0505,30", "");
        row("strength 31", dawn, "strength|A,HI,0505,31", "value-range");
        row("missile defense -10", dawn, "missile_defense|A,HI,0505,-10", "value-range");
        row("turn 0", dawn, "turn|A,HI,0505,0", "value-range");
        row("one id twice", dawn, "id|A,HI,0505,X|A,HI,0506,X", "duplicate-id");
        row("unknown type", dawn, "id|A,Dragons,0505", "unknown-reference");
        row("back as strong", dawn, "back_strength|A,HI,0505,5", "");
        row("back stronger", dawn, "back_strength|A,HI,0505,6", "back-stronger");
        row("a default back follows the front", dawn, "strength|A,HI,0505,1", "");
        row("facing a hexside", triumph, "facing|A,infantry,0505,2", "facing");
        row("a stack disagrees", triumph, "facing|A,infantry,0505,3|A,infantry,0505,5", "facing");
        row("guns face their own way", triumph, "facing|A,infantry,0505,3|A,artillery,0505,5|A,commander,0505,6",
            "");
        row("infantry in square", triumph, "status|A,infantry,0505,square", "");
        row("cavalry in square", triumph, "status|A,light-cavalry,0505,square", "status");
        row("a disordered commander", triumph, "status|A,commander,0505,disordered", "status");
        row("cohesion 10", triumph, "cohesion|A,infantry,0505,10", "value-range");
        row("ranges equal", triumph, "effective_range|A,artillery,0505,5", "");
        row("effective above maximum", triumph, "effective_range|A,artillery,0505,6", "range-order");
    }

    void checksUnits()
    {
        QFETCH(QString, game);
        QFETCH(QString, units);
        QTEST(brokenRules(boardWith(game, units)), "rules");
    }

    void stacksNapoleonicUnits_data()
    {
        // A unit is its arm, its formation (- for none) and, for a battery, its strength.
        QTest::addColumn<bool>("legal");
        for (const char *stack :
             {"iX iY", "iX iX iX", "cX cY", "cX cX cX", "iX aY3", "iX iX aY3", "aX3 aX3", "aX8", "iX iX iX gX g-"})
            QTest::newRow(stack) << true;
        for (const char *stack :
             {"iX iX iY", "i- i- i-", "cX cY cX", "iX cX", "iX iX iX iX", "iX iX iX aX1", "iX iY aX1", "i- i- aX1",
              "iX aX1 aX1", "aX3 aX4", "aX1 aY1", "a-1 a-1", "aX1 aX1 aX1"})
            QTest::newRow(stack) << false;
    }

    void stacksNapoleonicUnits()
    {
        QFETCH(bool, legal);
        const QMap<QChar, QString> types{
            {'i', "infantry"}, {'c', "light-cavalry"}, {'a', "artillery"}, {'g', "commander"}};
        QString csv = "side,hex,type,formation,strength";
        for (const QString &unit : QString(QTest::currentDataTag()).split(' '))
            csv += fill("|A,0505,%1,%2,%3", types.value(unit.front()), unit.mid(1, 1).remove('-'), unit.mid(2));
        QCOMPARE(brokenRules(boardWith(triumph, csv)).remove("unranked"), legal ? "" : "stacking");
    }

    void saysWhatWhereAndWhatIsAllowed()
    {
        const Board board = boardWith(
            triumph, "id,side,formation,type,hex|R2,A,X,infantry,0505|R1,A,Y,infantry,0505|R3,A,Y,infantry,0505");
        const Problem problem = Checker(board).problems().first();
        QCOMPARE(problem.message, "0505 holds 3 infantry units of different formations; at most 2 may stack.");
        QCOMPARE(problem.unitIds, QStringList({"R1", "R2", "R3"}));
        QCOMPARE(problem.hexes, QList<Hex>({{5, 5}}));
    }

    void checksTables_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("rules");
        QTest::newRow("horse in a marsh") << dawn << "hexes"
                                          << "hex,terrain|0403,marsh"
                                          << "prohibited-terrain";
        QTest::newRow("foot in a marsh") << dawn << "hexes"
                                         << "hex,terrain|0704,marsh"
                                         << "";
        QTest::newRow("entering in water") << dawn << "hexes"
                                           << "hex,terrain|1812,water"
                                           << "prohibited-terrain";
        QTest::newRow("guns in a swamp") << triumph << "hexes"
                                         << "hex,terrain|1404,swamp"
                                         << "prohibited-terrain";
        QTest::newRow("unknown terrain") << dawn << "hexes"
                                         << "hex,terrain|0101,lava"
                                         << "unknown-reference";
        QTest::newRow("ground off the map") << dawn << "hexes"
                                            << "hex,terrain|3030,woods"
                                            << "off-map";
        QTest::newRow("a slope") << triumph << "hexsides"
                                 << "hex,direction,terrain|0505,2,sharp-slope"
                                 << "";
        QTest::newRow("a stream off the map") << dawn << "hexsides"
                                              << "hex,direction,terrain|3030,2,stream"
                                              << "off-map";
        QTest::newRow("a stream on a corner") << dawn << "hexsides"
                                              << "hex,direction,terrain|0505,3,stream"
                                              << "value-range";
        QTest::newRow("woods as a road") << dawn << "paths"
                                         << "hex,direction,terrain|0505,2,woods"
                                         << "unknown-reference";
        QTest::newRow("an objective off the map") << dawn << "objectives"
                                                  << "hex|1913"
                                                  << "off-map";
        QTest::newRow("an objective of no side") << dawn << "objectives"
                                                 << "hex,side|0505,Gaul"
                                                 << "unknown-reference";
        QTest::newRow("enough counters") << dawn << "counter-mix"
                                         << "type,count|HI,6"
                                         << "";
        QTest::newRow("one counter short") << dawn << "counter-mix"
                                           << "type,count|HI,5"
                                           << "counter-mix";
        QTest::newRow("one side short") << dawn << "counter-mix"
                                        << "type,count,side|HI,3,Rome|HI,9,Carthage"
                                        << "counter-mix";
        QTest::newRow("own and shared counters") << dawn << "counter-mix"
                                                 << "type,count,side|HI,3,Rome|HI,3,"
                                                 << "";
        QTest::newRow("a roll without a result") << dawn << "elephant-effects"
                                                 << "from,to,result|1,3,none|5,6,panics"
                                                 << "table-gap";
        QTest::newRow("a total with two") << triumph << "shock-results"
                                          << "from,to,result|,5,attacker-disordered|5,,defender-disordered"
                                          << "table-gap";
        QTest::newRow("no result for high totals") << triumph << "artillery-results"
                                                   << "from,to,result|,8,none|9,30,rout"
                                                   << "table-gap";
        QTest::newRow("no odds") << triumph << "odds"
                                 << "attack,defense,modifier"
                                 << "table-gap";
        QTest::newRow("a tighter house rule") << triumph << "settings"
                                              << "id,value|stack-units,1"
                                              << "stacking stacking";
    }

    void checksTables()
    {
        QFETCH(QString, game);
        QFETCH(QString, table);
        QFETCH(QString, csv);
        Board board = caseBoard(game == dawn ? "cannae" : "maida");
        load(board, table, csv);
        QTEST(brokenRules(board), "rules");
    }

    void letsARoadThroughAMarsh()
    {
        Board board = boardWith(dawn, "side,type,hex|A,HC,0505");
        load(board, "hexes", "hex,terrain|0505,marsh");
        load(board, "paths", "hex,direction,terrain|0504,6,road");
        QCOMPARE(brokenRules(board), "");
    }
};
HEXMUSTER_TEST(TestChecks)
} // namespace hexmuster::test

#include "tst_checks.moc"
