#include "user.h"

namespace hexmuster::test {
class TestMap : public QObject {
    Q_OBJECT
private slots:
    void paintsTerrainWithoutGaps()
    {
        User user(emptyBoard(dawn));
        user.clickItem("Terrain", "Woods");
        user.drag({3, 2}, {3, 6});
        QCOMPARE(columnOf(user.board(), "hexes", "hex"), "0302,0303,0304,0305,0306");
        QCOMPARE(user.board().map().ground({3, 4}).terrain, "woods");
        user.undo();
        QCOMPARE(columnOf(user.board(), "hexes", "hex"), "");
    }

    void turnsToLegalFacings()
    {
        User user(caseBoard("maida"));
        user.clickHex({5, 9});
        user.press(Qt::Key_E);
        QCOMPARE(user.unit("B1").facing->hour(), 5);
        const QPointF centre = user.board().map().grid.centre({5, 9});
        const auto towards = [&](int hour, double distance) {
            return user.map().toScreen(centre + unitVector(Direction(hour)) * distance).toPoint();
        };
        User::drag(&user.map(), {towards(5, 0.62), towards(11, 2) + QPoint(6, 0)});
        QCOMPARE(user.unit("B1").facing->hour(), 11);
    }

    void movesAUnitWithTheKeys()
    {
        User user(caseBoard("cannae"));
        user.clickHex({4, 3});
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Left, Qt::Key_Space})
            user.press(key);
        QCOMPARE(user.unit("R01").hex, Hex(Hex{3, 4}));
    }

    void dropsADragOnEscapeOrUndo()
    {
        User user(caseBoard("cannae"));
        user.drag({4, 3}, {4, 4});
        for (const bool byUndo : {false, true}) {
            QTest::mousePress(&user.map(), Qt::LeftButton, {}, user.map().positionOf({4, 4}));
            QTest::mouseMove(&user.map(), user.map().positionOf({6, 6}));
            byUndo ? user.undo() : user.press(Qt::Key_Escape);
            QTest::mouseRelease(&user.map(), Qt::LeftButton, {}, user.map().positionOf({6, 6}));
            QCOMPARE(user.unit("R01").hex, Hex(Hex{4, byUndo ? 3 : 4}));
        }
    }

    void zoomsAboutThePointerAndPans()
    {
        User user(caseBoard("cannae"));
        MapView &map = user.map();
        const QPoint at = map.positionOf({4, 3});
        const double before = map.scale();
        QWheelEvent wheel(at, map.mapToGlobal(at), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&map, &wheel);
        QVERIFY(map.scale() > 1.5 * before);
        QVERIFY((map.positionOf({4, 3}) - at).manhattanLength() <= 3);

        const QPoint zoomed = map.positionOf({4, 3});
        QTest::mousePress(&map, Qt::MiddleButton, {}, at);
        QTest::mouseMove(&map, at + QPoint(40, 25));
        QTest::mouseRelease(&map, Qt::MiddleButton, {}, at + QPoint(40, 25));
        QCOMPARE(map.positionOf({4, 3}), zoomed + QPoint(40, 25));
    }
};
HEXMUSTER_TEST(TestMap)
} // namespace hexmuster::test

#include "tst_map.moc"
