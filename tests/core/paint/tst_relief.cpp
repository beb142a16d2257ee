#include "paint/ground/levelline.h"
#include "paint/map/mappainter.h"
#include "support/scenarios.h"

#include <QPainter>
#include <QRandomGenerator>

namespace hexmuster::test {
class TestRelief : public QObject {
    Q_OBJECT

    static constexpr int scale = 100;

    static QImage pictureOf(const Board &board, Layers layers = allLayers)
    {
        const QRectF area = board.map().grid.bounds(board.map().size());
        QImage picture((area.size() * scale).toSize(), QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.scale(scale, scale);
        MapPainter map(board);
        map.layers = layers;
        map.paint(painter, area);
        return picture;
    }

    static QPainterPath regionOf(const Grid &grid, HexRange range, const std::function<bool(Hex)> &isHigh)
    {
        QPainterPath region;
        for (const QList<Hexside> &loop : traceLoops(grid, range, isHigh)) {
            QList<LevelLine::Side> sides;
            for (const Hexside &side : loop)
                sides.append({side});
            LevelLine(grid, sides).addTo(region);
        }
        return QTransform::fromScale(scale, scale).map(region);
    }

private slots:
    void keepsEveryCentreOnItsOwnLevel()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 40; ++round) {
            const Grid grid{Tops(round % 2), Stagger(round / 2 % 2)};
            const HexRange range{{1, 1}, {12, 12}};
            QSet<Hex> high;
            range.forEach([&](Hex hex) {
                if (random.bounded(10) < 1 + round % 9)
                    high.insert(hex);
            });
            const QPainterPath region = regionOf(grid, range, [&](Hex hex) { return high.contains(hex); });
            range.forEach(
                [&](Hex hex) { QCOMPARE(region.contains(grid.centre(hex) * scale), high.contains(hex)); });
        }
    }

    void hasNoScallopsAlongARow()
    {
        // The hexsides themselves rise and fall by half a hex from one column to the next.
        const Grid grid;
        const QPainterPath region = regionOf(grid, {{1, 1}, {30, 9}}, [](Hex hex) { return hex.row >= 5; });
        const auto rimAt = [&](int column) {
            QPointF point = grid.centre({column, 5}) * scale;
            while (region.contains(point))
                point.ry() -= 1;
            return point.y() / scale;
        };
        double zigzag = 0;
        for (int column = 6; column < 26; ++column)
            zigzag += rimAt(column) * (column % 2 == 0 ? 1 : -1) / 10;
        QVERIFY2(qAbs(zigzag) < 0.1, qPrintable(QString::number(zigzag)));
    }

    void tellsLevelsApartInGreys()
    {
        int lighter = 255;
        for (int level = 0; level <= 3; ++level) {
            Board board = emptyBoard(triumph, {1, 1});
            load(board, "hexes", fill("hex,elevation|0101,%1", level));
            const int grey =
                qGray(pictureOf(board).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
            QVERIFY2(lighter - grey >= 10, qPrintable(asText(level)));
            lighter = grey;
        }
    }

    void strikesNoNumberThrough()
    {
        Board board = emptyBoard(triumph, {7, 7});
        load(board, "areas", "name,hexes|Park,0404 0405");
        load(board, "victory", "side,test,hexes|Red,holds,0404 0405");
        const QImage lined = pictureOf(board);
        const QImage plain = pictureOf(board, allLayers & ~Layers(Layer::Objectives));
        QVERIFY(lined != plain);
        for (const Hex hex : {Hex{4, 4}, Hex{4, 5}, Hex{4, 6}}) {
            const QPoint middle =
                ((board.map().grid.centre(hex) + numberOffset(board.map().grid)) * scale).toPoint();
            for (int y = middle.y() - 4; y <= middle.y() + 4; ++y) {
                for (int x = middle.x() - 10; x <= middle.x() + 10; ++x)
                    QVERIFY(qAbs(qGray(lined.pixel(x, y)) - qGray(plain.pixel(x, y))) < 30);
            }
        }
    }

    void runsARoadOffTheEdge()
    {
        Board board = emptyBoard(triumph, {5, 5});
        const QImage empty = pictureOf(board);
        load(board, "paths", "hex,direction,terrain|0201,6,road|0202,6,road");
        const QImage road = pictureOf(board);
        const int x = qRound(board.map().grid.centre({2, 1}).x() * scale);
        QVERIFY(road.pixel(x, 1) != empty.pixel(x, 1));
        // Its other end lies inland.
        QCOMPARE(road.pixel(x, road.height() - 2), empty.pixel(x, road.height() - 2));
    }
};
HEXMUSTER_TEST(TestRelief)
} // namespace hexmuster::test

#include "tst_relief.moc"
