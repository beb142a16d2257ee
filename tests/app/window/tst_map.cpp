#include "user.h"

namespace hexmuster::test {
class TestMap : public QObject {
    Q_OBJECT
private slots:
    void paintsTerrainWithoutGaps()
    {
        User user(emptyBoard(dawn));
        user.press(Qt::Key_B);
        user.clickItem("Palette", "Woods");
        user.drag({3, 2}, {3, 6});
        QCOMPARE(columnOf(user.board(), "hexes", "hex"), "0302,0303,0304,0305,0306");
        QCOMPARE(user.board().map().ground({3, 4}).terrain, "woods");
        user.undo();
        QCOMPARE(columnOf(user.board(), "hexes", "hex"), "");
    }

    void paintsBySizeLineFillAndEyedropper()
    {
        User user(emptyBoard(dawn, {9, 7}));
        const auto count = [&](const QString &terrain) {
            return columnOf(user.board(), "hexes", "terrain").count(terrain);
        };
        user.click("Terrain");
        user.press(Qt::Key_BracketRight);
        user.clickHex({7, 4});
        QCOMPARE(count("woods"), 7);

        user.press(Qt::Key_BracketLeft);
        user.click("Line");
        user.clickItem("Palette", "Water");
        User::drag(&user.map(),
                   {user.map().positionOf({3, 1}), user.map().positionOf({1, 4}), user.map().positionOf({3, 7})});
        QCOMPARE(count("water"), 7);

        user.click("Fill");
        user.clickItem("Palette", "Marsh");
        user.clickHex({1, 1});
        QCOMPARE(count("marsh"), 14);

        user.click("Eyedropper");
        user.clickHex({7, 4});
        user.clickHex({9, 1});
        QCOMPARE(count("woods"), 8);
    }

    void raisesAHillOneLevelAStroke()
    {
        User user(emptyBoard(dawn));
        user.press(Qt::Key_H);
        User::drag(&user.map(),
                   {user.map().positionOf({3, 2}), user.map().positionOf({3, 4}), user.map().positionOf({3, 2})});
        user.clickHex({3, 3});
        QCOMPARE(columnOf(user.board(), "hexes", "elevation"), "1,2,1");
    }

    void drawsHexsidesAlongEdgesAndRoadsBetweenHexes()
    {
        User user(emptyBoard(dawn));
        const auto at = [&](Hex hex, int hour, double distance) {
            return user.map()
                .toScreen(user.board().map().grid.centre(hex) + unitVector(Direction(hour)) * distance)
                .toPoint();
        };
        const auto sidesOf = [&](Hex hex) {
            QStringList found;
            for (const Feature &feature : user.board().hexsidesAt(hex))
                found.append(fill("%1 %2", feature.direction.hour(), feature.terrain));
            return found.join(',');
        };
        user.press(Qt::Key_S);
        User::drag(&user.map(), {at({5, 5}, 1, Grid::radius), at({5, 5}, 5, Grid::radius)});
        QCOMPARE(sidesOf({5, 5}), "2 stream,4 stream");
        user.clickItem("Palette", "Ford");
        User::drag(&user.map(), {at({5, 5}, 2, 0.45)});
        user.clickItem("Palette", "River");
        User::drag(&user.map(), {at({5, 5}, 2, 0.55)});
        QCOMPARE(sidesOf({5, 5}), "2 ford,2 river,4 stream");
        user.clickItem("Palette", "Erase");
        user.clickHex({9, 9});
        user.map().showHex({5, 5});
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_PageUp, Qt::Key_Space})
            user.press(key);
        QCOMPARE(sidesOf({5, 5}), "4 stream");

        user.press(Qt::Key_R);
        user.drag({2, 2}, {2, 5});
        user.drag({2, 5}, {2, 4});
        QCOMPARE(columnOf(user.board(), "paths", "hex"), "0202,0203,0204");
    }

    void namesPlacesAndMarksObjectivesAndZones()
    {
        User user(caseBoard("cannae"));
        user.press(Qt::Key_N);
        user.clickHex({2, 7});
        user.type("Ford bend");
        user.press(Qt::Key_Return);
        QCOMPARE(user.board().map().ground({2, 7}).label, "Ford bend");

        user.press(Qt::Key_O);
        user.clickHex({3, 7});
        user.choose("Side", "Rome");
        user.fillIn("Points", "0");
        QCOMPARE(columnOf(user.board(), "objectives", "points"), "0");
        user.fillIn("Points", "4");
        user.clickHex({4, 7});
        QCOMPARE(columnOf(user.board(), "objectives", "points"), "4,4");
        user.click("Remove Objective");
        QCOMPARE(columnOf(user.board(), "objectives", "side"), "Rome");

        user.click("Set-up Zones");
        user.drag({1, 1}, {1, 3});
        user.clickItem("Palette", "Erase");
        user.clickHex({1, 2});
        QCOMPARE(columnOf(user.board(), "zones", "hex"), "0101,0103");

        user.press(Qt::Key_G, Qt::ControlModifier);
        user.type("bend");
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(user.labels(), "0207  ·  Clear  ·  Ford bend");
    }

    void fitsABackgroundByTwoPoints()
    {
        User user(emptyBoard(dawn));
        QImage picture(200, 100, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QVERIFY(picture.save(user.path("old.png")));
        user.press(Qt::Key_G);
        user.pickFile(user.path("old.png"));
        user.click("Choose Picture…");
        const auto onMap = [&](QPointF spot) { return user.board().scenario().backdrop.transform().map(spot); };
        const QList<std::pair<QPointF, Hex>> landmarks{{{0.2, 0.1}, {6, 9}}, {{0.6, 0.3}, {12, 4}}};
        for (const auto &[spot, hex] : landmarks)
            User::drag(&user.map(), {user.map().toScreen(onMap(spot)).toPoint(), user.map().positionOf(hex)});
        for (const auto &[spot, hex] : landmarks)
            QVERIFY(QLineF(onMap(spot), user.board().map().grid.centre(hex)).length() < 0.05);
        user.fillIn("Opacity", "100");
        QCOMPARE(user.map().grab().toImage().pixelColor(user.map().positionOf({10, 6})), QColor(Qt::blue));
    }

    void leavesALockedOrHiddenLayerAlone()
    {
        User user(caseBoard("cannae"));
        const auto toggle = [&](const QString &box) {
            user.click("Layers");
            user.click(box);
            user.press(Qt::Key_Escape);
        };
        toggle("Lock Units");
        user.drag({4, 3}, {4, 4});
        user.press(Qt::Key_Delete);
        const QImage shown = user.map().grab().toImage();
        toggle("Show Terrain");
        QVERIFY(user.map().grab().toImage() != shown);
        user.click("Terrain");
        user.clickHex({2, 2});
        QVERIFY(!user.document().isModified());
    }

    void addsATerrain()
    {
        User user(emptyBoard(dawn));
        user.press(Qt::Key_B);
        user.inDialog([&] {
            user.fillIn("Name", "woods");
            user.click("Add");
            VERIFY_CONTAINS(user.labels(), "already");
            user.fillIn("Name", "olives");
            user.choose("Symbol", "Orchard");
            user.click("Add");
        });
        user.click("New Terrain…");
        user.clickHex({2, 2});
        const Terrain *olives =
            user.board().rules().terrain(user.board().map().ground({2, 2}).terrain, TerrainKind::Hex);
        QCOMPARE(olives->name + ' ' + olives->symbol + ' ' + olives->row.text("mp_cavalry"), "olives orchard 3");
    }

    void resizesWithoutLosingAnything()
    {
        User user(boardWith(dawn, "id,side,type,hex|A,Rome,HI,0103|B,Rome,HI,0505"));
        const auto growLeft = [&](const QString &columns, const QString &style) {
            user.inDialog([=, &user] {
                user.fillIn("Left", columns);
                user.choose("Style", style);
                user.click("Apply");
            });
            user.click("Map Settings…");
        };
        growLeft("-2", "A1");
        QCOMPARE(brokenRules(user.board()), "off-map");
        QCOMPARE(user.board().label(*user.unit("B").hex), "C5");
        growLeft("2", "0101");
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0103,0505");
    }

    void goesWhereTheMinimapIsClicked()
    {
        User user(emptyBoard(dawn, {60, 60}));
        user.map().zoom(6);
        auto *minimap = user.find<QWidget>("Minimap");
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {1, 1});
        QVERIFY(user.map().visibleArea().contains(user.board().map().grid.centre({1, 1})));
        user.click("Fit");
        QVERIFY(user.map().visibleArea().contains(user.board().map().grid.centre({60, 60})));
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
