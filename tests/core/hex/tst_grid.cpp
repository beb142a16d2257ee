#include "base/length.h"
#include "hex/grid.h"
#include "support/scenarios.h"

namespace hexmuster::test {
class TestGrid : public QObject {
    Q_OBJECT
private slots:
    void findsNeighbours_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("clockwise");
        QTest::newRow("flat, a high column") << Grid{} << "0505"
                                             << "0504 0604 0605 0506 0405 0404";
        QTest::newRow("flat, a low column") << Grid{} << "0605"
                                            << "0604 0705 0706 0606 0506 0505";
        QTest::newRow("flat, odd columns low") << Grid{Tops::Flat, Stagger::Odd} << "0505"
                                               << "0504 0605 0606 0506 0406 0405";
        QTest::newRow("pointy, a left row") << Grid{Tops::Pointy} << "0505"
                                            << "0504 0605 0506 0406 0405 0404";
        QTest::newRow("pointy, odd rows right") << Grid{Tops::Pointy, Stagger::Odd} << "0505"
                                                << "0604 0605 0606 0506 0405 0504";
    }

    void findsNeighbours()
    {
        QFETCH(Grid, grid);
        QFETCH(QString, from);
        QStringList found;
        for (const Direction direction : grid.hexsides())
            found.append(Numbering().label(grid.neighbour(*Numbering().parse(from), direction)));
        QTEST(found.join(' '), "clockwise");
    }

    void agreesWithItself_data() { findsNeighbours_data(); }

    void agreesWithItself()
    {
        QFETCH(Grid, grid);
        HexRange{{-3, -3}, {4, 4}}.forEach([&](Hex hex) {
            QCOMPARE(grid.within(hex, 2).size(), 1 + 6 + 12);
            for (const QPointF corner : grid.outline(hex))
                QCOMPARE(grid.hexAt(corner * 0.98 + grid.centre(hex) * 0.02), hex);
            for (const Direction direction : grid.hexsides()) {
                const Hex next = grid.neighbour(hex, direction);
                QCOMPARE(QLineF(grid.centre(hex), grid.centre(next)).length(), 1.0);
                QCOMPARE(grid.canonical({hex, direction}), grid.canonical({next, direction.opposite()}));
            }
            const std::vector<Hex> hexes = grid.line(hex, {7, 2});
            const QList<Hex> line(hexes.begin(), hexes.end());
            QCOMPARE(line.last(), Hex(Hex{7, 2}));
            for (qsizetype i = 1; i < line.size(); ++i)
                QCOMPARE(grid.distance(line.at(i - 1), line.at(i)), 1);
        });
    }

    void readsLabels_data()
    {
        QTest::addColumn<int>("digits");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("label");
        QTest::newRow("plain") << 2 << "1812"
                               << "1812";
        QTest::newRow("zero dropped") << 2 << "101"
                                      << "0101";
        QTest::newRow("as a decimal") << 2 << "403.0"
                                      << "0403";
        QTest::newRow("three digits") << 3 << "1001"
                                      << "001001";
        QTest::newRow("far off the map") << 2 << "c-1r120"
                                         << "c-1r120";
        QTest::newRow("too short") << 2 << "12"
                                   << "";
        QTest::newRow("too long") << 2 << "10101"
                                  << "";
        QTest::newRow("a word") << 2 << "north"
                                << "";
    }

    void readsLabels()
    {
        QFETCH(int, digits);
        QFETCH(QString, typed);
        const Numbering numbering{digits};
        const std::optional<Hex> hex = numbering.parse(typed);
        QTEST(hex ? numbering.label(*hex) : QString(), "label");
    }

    void widensLabelsPast99()
    {
        QCOMPARE(Map({99, 99}).numbering.label({1, 1}), "0101");
        QCOMPARE(Map({5, 100}).numbering.label({1, 1}), "001001");
    }

    void readsLengths()
    {
        QCOMPARE(Length::parse("5/8in")->micrometres, 15'875);
        QCOMPARE(Length::parse("-1,5 mm")->micrometres, -1'500);
        QCOMPARE(Length::parse("72pt")->micrometres, 25'400);
        QCOMPARE(Length::parse("0")->micrometres, 0);
        QVERIFY(!Length::parse("15"));
        QVERIFY(!Length::parse("5/0in"));
    }
};
HEXMUSTER_TEST(TestGrid)
} // namespace hexmuster::test

#include "tst_grid.moc"
