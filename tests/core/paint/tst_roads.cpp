#include "paint/ground/roadcourse.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QTest>

namespace hexmuster::test {
class TestRoads : public QObject {
    Q_OBJECT

    /// Along row 5 of flat-topped hexes, which zigzags.
    static Board withRoadAlongARow()
    {
        Scenario scenario = emptyBoard(triumph).scenario();
        const Grid grid = scenario.map.grid;
        for (int column = 1; column < 10; ++column) {
            for (const Direction direction : grid.hexsides()) {
                if (grid.neighbour({column, 5}, direction) == Hex{column + 1, 5})
                    scenario.paths.append({{column, 5}, direction, "road"});
            }
        }
        return {emptyBoard(triumph).game(), scenario};
    }

private slots:
    void runsStraightThroughAZigzag()
    {
        const Board board = withRoadAlongARow();
        QPainterPath line;
        for (int column = 3; column < 9; ++column) {
            for (const Feature &exit : board.pathsAt({column, 5}))
                addRoadCourse(line, board, {{column, 5}, exit.direction});
        }
        QVERIFY(line.boundingRect().width() > 5);
        QVERIFY(line.boundingRect().height() < 1e-9);
    }

    void hasNoKinkAtAHexside()
    {
        const Board board = withRoadAlongARow();
        for (const Feature &road : board.scenario().paths) {
            const Hexside out = road.hexside();
            const Hexside in{board.map().grid.neighbour(out.hex, out.direction), out.direction.turned(6)};
            QVERIFY((roadHeading(board, out) + roadHeading(board, in)).manhattanLength() < 1e-9);
            QVERIFY(QPointF::dotProduct(roadHeading(board, out), unitVector(out.direction)) > 0.8);
        }
    }
};

HEXMUSTER_TEST(TestRoads)
} // namespace hexmuster::test

#include "tst_roads.moc"
