#include "base/files.h"
#include "games/custom/charts.h"
#include "games/dawn_of_battle/charts.h"
#include "games/triumph_and_glory/charts.h"
#include "query/attack.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QTest>

namespace hexmuster::test {
class TestCombat : public QObject {
    Q_OBJECT

    using Order = hexmuster::triumph::Order;

    /// In the form "order retreats check", from the rules' words.
    static QString words(const hexmuster::triumph::Effect &effect)
    {
        return QStringList{"good", "disordered", "routed", "square"}.at(int(effect.order)) +
               (effect.retreats ? " retreats" : "") +
               (effect.check
                    ? QStringList{" or disorder", " or retreat", " or rout"}.at(int(effect.check->failure))
                    : "");
    }

private slots:
    void shock_data()
    {
        QTest::addColumn<int>("total");
        QTest::addColumn<Order>("order");
        QTest::addColumn<QString>("attacker");
        QTest::addColumn<QString>("defender");
        QTest::newRow("repulsed") << -1 << Order::Good << "disordered or retreat"
                                  << "good";
        QTest::newRow("4") << 4 << Order::Disordered << "disordered or retreat"
                           << "disordered";
        QTest::newRow("5") << 5 << Order::Good << "good"
                           << "disordered or retreat";
        QTest::newRow("a square breaks") << 9 << Order::Square << "good"
                                         << "disordered or retreat";
        QTest::newRow("10") << 10 << Order::Good << "good"
                            << "disordered retreats";
        QTest::newRow("a second disorder") << 5 << Order::Disordered << "good"
                                           << "routed";
        QTest::newRow("in place of the retreat") << 10 << Order::Disordered << "good"
                                                 << "routed";
    }

    void shock()
    {
        QFETCH(int, total);
        QFETCH(Order, order);
        const Board board = emptyBoard(triumph);
        const auto outcome = resolve(hexmuster::triumph::chartsOf(board.rules()),
                                     hexmuster::triumph::Shock{.order = order, .extra = total}, 0);
        QTEST(words(outcome.attacker), "attacker");
        QTEST(words(outcome.defender), "defender");
    }

    void fire_data()
    {
        QTest::addColumn<int>("total");
        QTest::addColumn<Order>("order");
        QTest::addColumn<QString>("target");
        QTest::newRow("8") << 8 << Order::Good << "good";
        QTest::newRow("9") << 9 << Order::Good << "good or disorder";
        QTest::newRow("12, disordered") << 12 << Order::Disordered << "disordered or rout";
        QTest::newRow("13") << 13 << Order::Good << "disordered";
        QTest::newRow("a second disorder") << 14 << Order::Disordered << "routed";
        QTest::newRow("15") << 15 << Order::Good << "routed";
    }

    void fire()
    {
        QFETCH(int, total);
        QFETCH(Order, order);
        const Board board = emptyBoard(triumph);
        const hexmuster::triumph::Fire fire{
            .strength = total, .range = 2, .effectiveRange = 3, .maxRange = 5, .order = order};
        QTEST(words(resolve(hexmuster::triumph::chartsOf(board.rules()), fire, 0).defender), "target");
    }

    void aSecondCapitalDEliminates()
    {
        using namespace hexmuster::dawn;
        const Board board = emptyBoard(test::dawn);
        const BoundCharts charts(board.rules());
        // Heavy against light infantry reads row +4, where the aid's card has D.
        Melee melee{hexmuster::dawn::idOf(*board.rules().type("HI")),
                    hexmuster::dawn::idOf(*board.rules().type("LI")), 5, 3};
        QCOMPARE(resolve(charts, melee, charts.cards.front().ladder).effect, Effect::Disrupted);
        melee.isDisrupted = true;
        QCOMPARE(resolve(charts, melee, charts.cards.front().ladder).effect, Effect::Eliminated);
    }

    void attackersInSeveralHexesAddUp_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("fact");
        QTest::addColumn<QString>("alone");
        QTest::newRow("shock") << triumph << "strength,x"
                               << "ratio"
                               << "1-4";
        QTest::newRow("own game") << "custom"
                                  << "attack,defense"
                                  << "column"
                                  << "1-3";
    }

    void attackersInSeveralHexesAddUp()
    {
        QFETCH(QString, game);
        QFETCH(QString, header);
        QFETCH(QString, fact);
        const Board board = boardWith(game, "id,side,type,hex,facing," + header +
                                                "|a,A,infantry,0605,9,1,1|b,A,infantry,0604,9,9,9"
                                                "|far,A,infantry,0909,9,9,9|d,B,infantry,0505,3,4,4");
        const auto odds = [&](const QStringList &ids) {
            Units units;
            for (const QString &id : ids)
                units.append(&unitWithId(board, id));
            return readAttack(board, units, {5, 5})->answer.facts.value(fact).toString();
        };
        QTEST(odds({"a"}), "alone");
        QCOMPARE(odds({"a", "b"}), "2-1");
        QCOMPARE(odds({"far", "b", "a"}), "2-1");
    }

    void errorsSayTheirKind()
    {
        Board board = emptyBoard(triumph);
        const auto kindOf = [&](const AidValues &more) {
            AidValues values{
                {"attack", "5"}, {"defense", "5"}, {"attack-cohesion", "5"}, {"defense-cohesion", "5"}};
            values.insert(more);
            return board.rules().aids().first().resolve(values).error().kind;
        };
        QCOMPARE(kindOf({{"attack", "many"}}), ErrorKind::BadInput);
        QCOMPARE(kindOf({{"terrain", "river"}}), ErrorKind::AgainstRules);
        load(board, "shock-results", "from,to,result|0,4,attacker-disordered");
        QCOMPARE(kindOf({}), ErrorKind::BrokenTable);
        QCOMPARE(checkMapSize({501, 1}).error().kind, ErrorKind::PastLimit);
        QCOMPARE(readFile(sourcePath("no such file"), 1).error().kind, ErrorKind::FileAccess);
    }
};

HEXMUSTER_TEST(TestCombat)
} // namespace hexmuster::test

#include "tst_combat.moc"
