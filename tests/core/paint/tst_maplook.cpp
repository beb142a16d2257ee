
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/exports.h"
#include "paint/map/legend.h"
#include "paint/map/mappainter.h"
#include "query/tracks.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "undo/mapshape.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestMapLook : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Board &board, const QRectF &area, int scale = 60)
    {
        QImage picture((area.size() * scale).toSize(), QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.scale(scale, scale);
        painter.translate(-area.topLeft());
        MapPainter(board).paint(painter, area);
        return picture;
    }

    static int differingDots(const QImage &one, const QImage &other)
    {
        int count = 0;
        for (int dot = 0; dot < one.width() * one.height(); ++dot) {
            const QPoint at(dot % one.width(), dot / one.width());
            count += int(qAbs(qGray(one.pixel(at)) - qGray(other.pixel(at))) > 40);
        }
        return count;
    }

    QTemporaryDir mFolder;

private slots:
    void numbersAlongTheSlant()
    {
        // 0201 lies half a hex below 0101, so the line that rises through it starts at 0102.
        Numbering numbering{.slant = Slant::Rising};
        numbering.fitTo({5, 4}, {});
        QCOMPARE(numbering.label({2, 1}), "0202");
        QCOMPARE(numbering.label({3, 1}), "0302");
        QCOMPARE(numbering.label({5, 4}), "0506");
        for (int form = 0; form < 32; ++form) {
            const Grid grid{Tops(form % 2), Stagger(form / 2 % 2)};
            numbering = {.origin = Corner(form / 4 % 4), .slant = Slant(1 + form / 16)};
            numbering.fitTo({7, 6}, grid);
            HexRange{{1, 1}, {7, 6}}.forEach([&](Hex hex) {
                QCOMPARE(numbering.parse(numbering.label(hex)), hex);
                // Along a straight line of hexes, the numbers take equal steps.
                for (const Direction way : grid.hexsides()) {
                    const Hex next = grid.neighbour(hex, way);
                    const std::array numbers{numbering.numbersOf(hex), numbering.numbersOf(next),
                                             numbering.numbersOf(grid.neighbour(next, way))};
                    QCOMPARE(numbers[0].row + numbers[2].row, 2 * numbers[1].row);
                    QCOMPARE(numbers[0].column + numbers[2].column, 2 * numbers[1].column);
                }
            });
        }
    }

    void keepsNamesClearOfNumbersCountersAndEachOther()
    {
        Board board = boardWith(triumph, "side,type,hex|A,infantry,0505|A,infantry,0605|A,infantry,0506");
        load(board, "labels", "text,hex,kind|Plancenoit,0505,|Papelotte,0605,place|Paris wood,0506,area");
        load(board, "hexes", "hex,label|0505,La Haie");
        Typesetter type;
        const QList<PlacedLabel> placed = placeLabels(board, type);
        QCOMPARE(placed.size(), 4);
        const Grid &grid = board.map().grid;
        for (const PlacedLabel &name : placed) {
            const QRectF box = name.transform().mapRect(name.box());
            QVERIFY(QLineF(name.centre, grid.centre(name.label.hex)).length() < 2.5);
            for (const PlacedLabel &other : placed)
                QVERIFY(&other == &name || !box.intersects(other.transform().mapRect(other.box())));
            for (const Hex hex : grid.within({5, 5}, 4)) {
                QVERIFY(!box.contains(grid.centre(hex) + numberOffset(grid)));
                QVERIFY(board.unitsAt(hex).isEmpty() ||
                        !box.intersects({grid.centre(hex) - QPointF(0.35, 0.35), QSizeF(0.7, 0.7)}));
            }
        }
    }

    void putsANameWhereItsRowSays()
    {
        Board board = emptyBoard(dawn);
        load(board, "labels", "Text;Hex;DX;DY;Angle|Lasne;303;0,5;-1,25;30");
        board.apply(*reshapeMap(board.scenario(), {{2, 0, 0, 0}}));
        Typesetter type;
        const PlacedLabel placed = placeLabels(*fromBytes(toBytes(board), allGames()), type).first();
        QCOMPARE(placed.centre, board.map().grid.centre({5, 3}) + QPointF(0.5, -1.25));
        QCOMPARE(placed.degrees, 30.0);
        QCOMPARE(placeName(board, {5, 3}), "Lasne");
    }

    void turnsANameAlongItsRoad()
    {
        Board board = emptyBoard(dawn);
        load(board, "paths", "hex,direction,terrain|0303,4,road|0403,4,road|0504,4,road|0604,4,road");
        load(board, "labels", "text,hex,kind|To Wavre,0504,road");
        Typesetter type;
        QCOMPARE(qRound(placeLabels(board, type).first().degrees), 30);
    }

    void drawsATileAsPartOfTheWhole()
    {
        const Board board = *openSample("quatre-bras", allGames());
        const QImage whole = pictureOf(board, {6, 4, 12, 9});
        QVERIFY(differingDots(whole.copy(240, 180, 240, 240), pictureOf(board, {10, 7, 4, 4})) < 30);
    }

    void tellsEveryTerrainAndLevelInGreys()
    {
        Board board = emptyBoard(triumph, {3, 3});
        load(board, "terrain",
             "terrain,kind,symbol,color|forest,hex,trees,#204020|sand,hex,,#ffee99|ice,hex,,#ddeeff",
             ImportMode::Append);
        board.apply({setValue(&Scenario::print, {.theme = MapTheme::InkSaving})});
        QList<Ground> grounds{{{}, -1}, {{}, 1}, {{}, 2}};
        for (const Terrain *terrain : board.rules().terrains(TerrainKind::Hex))
            grounds.append({terrain->name});
        QList<QImage> pictures;
        for (const Ground &ground : std::as_const(grounds)) {
            board.apply({PatchHexes{{{{2, 2}, ground}}}});
            const QImage picture =
                pictureOf(board, {board.map().grid.centre({2, 2}) - QPointF(0.45, 0.45), QSizeF(0.9, 0.9)}, 120);
            QVERIFY2(picture.allGray(), qPrintable(ground.terrain));
            for (const QImage &other : std::as_const(pictures))
                QVERIFY2(differingDots(picture, other) > 25,
                         qPrintable(ground.terrain + asText(ground.elevation)));
            pictures.append(picture);
        }
    }

    void widensAStreamFromItsSpring()
    {
        Board board = emptyBoard(dawn, {4, 14});
        QString rows = "hex,direction,terrain";
        for (int row = 3; row <= 14; ++row)
            rows += fill("|%1,2,stream|%1,4,stream", board.label({2, row}));
        load(board, "hexsides", rows);
        const auto water = [&](double top) {
            const QImage picture = pictureOf(board, {0, top, 3.5, 1}, 100);
            int count = 0;
            for (int dot = 0; dot < 350 * 100; ++dot)
                count += int(qBlue(picture.pixel(dot % 350, dot / 350)) >
                             qRed(picture.pixel(dot % 350, dot / 350)) + 30);
            return count;
        };
        QVERIFY(water(3) > 0);
        QVERIFY(water(10) > 1.5 * water(3));
    }

    void endsAStreamAtTheShore()
    {
        Board board = emptyBoard(dawn, {5, 6});
        load(board, "hexes", "hex,terrain|0204,water|0205,water|0304,water|0305,water|0404,water|0405,water");
        const QRectF lake(board.map().grid.centre({3, 4}) - QPointF(0.7, 0.1), QSizeF(1.4, 1.5));
        const QRectF land = lake.translated(0, -1.5);
        const QList<QImage> before{pictureOf(board, lake), pictureOf(board, land)};
        load(board, "hexsides", "hex,direction,terrain|0303,2,stream|0303,4,stream|0304,2,stream|0304,4,stream");
        QCOMPARE(differingDots(pictureOf(board, lake), before.first()), 0);
        QVERIFY(differingDots(pictureOf(board, land), before.last()) > 50);
    }

    void givesCostsAndEffectsInTheLegend()
    {
        const Board board = emptyBoard(triumph);
        const Ruleset &rules = board.rules();
        QCOMPARE(costsOf(rules, *rules.terrain("swamp", TerrainKind::Hex)), "2 / 3 / P");
        QCOMPARE(costsOf(rules, *rules.terrain("stream", TerrainKind::Hexside)), "+1 / +1 / +1");
        QCOMPARE(
            effectsOf(rules, *rules.terrain("woods", TerrainKind::Hex)),
            QStringList({"Artillery DRM +1", "Shock DRM -1", "Charge: no", "Blocks sight", "Disorders cavalry"}));
        QCOMPARE(costsOf(rules, *rules.terrain("farm", TerrainKind::Hex)), "2* / 3* / 3*");
        QVERIFY(effectsOf(rules, *rules.terrain("farm", TerrainKind::Hex)).contains("Shock DRM -2*"));
        for (const QString name : {"farm", "hedge", "sunken-road", "wall"})
            QCOMPARE(rules.table("terrain").find(name)->source("shock_drm"), Source::Assumed);
    }

    void letsAUsersTerrainWinOverALaterOne()
    {
        Board board = *openScenario(sourcePath("tests/formats/v1-own-farm.muster"), allGames());
        const auto farms = [](const Board &each) {
            return std::ranges::count(each.rules().allTerrains(), "farm",
                                      [](const Terrain &terrain) { return folded(terrain.name); });
        };
        for (const Board &each : {board, *fromBytes(toBytes(board), allGames())}) {
            QCOMPARE(farms(each), 1);
            QCOMPARE(each.terrainAt({1, 1})->row.value("shock_drm").value, -5);
            QVERIFY(each.terrainAt({1, 1})->row.cell("artillery_drm").isEmpty());
        }
        load(board, "terrain", "terrain,kind|wall,hex", ImportMode::Append);
        QCOMPARE(columnOf(*fromBytes(toBytes(board), allGames()), "terrain", "terrain"),
                 columnOf(board, "terrain", "terrain"));
    }

    void lettersEntriesAndCountsTracks()
    {
        Board board =
            boardWith(dawn, "id,side,type,hex,turn|1,A,HI,0901,3|2,A,HI,0101,2|3,A,HI,0201,4|4,B,HI,0301,4");
        const Entries entries(board);
        QString letters;
        for (const Unit &unit : board.scenario().units)
            letters += entries.letterOf(unit);
        QCOMPARE(letters, "BAAC");
        QVERIFY(tracksOf(board).isEmpty());
        load(board, "objectives", "hex,side,points|0505,A,4|0606,B,3|0707,,2");
        load(board, "sides", "name,panic_level|A,5|B,7", ImportMode::Merge);
        QCOMPARE(tracksOf(board).first().highest, 6);
        QCOMPARE(tracksOf(board).last().limits.keys(), QList({5, 7}));
    }

    void fitsOnSoManySheets()
    {
        const Board board = emptyBoard(dawn, {18, 12});
        const auto onSheets = [&](int most) {
            return (*findExport("map"))
                ->layOut(board, {.map = {.isBare = true}, .tiling = Tiling{.mostSheets = most}});
        };
        // 13.3 hexes of 22 mm are higher than the 277 mm inside A4's margins, and those of 20.8 mm are not.
        QCOMPARE(onSheets(0)->count, 4 + 1);
        QCOMPARE(onSheets(2)->count, 2 + 1);
        QCOMPARE(onSheets(2)->warnings, QStringList());
        VERIFY_CONTAINS(errorOf(onSheets(1)), "needs 2 sheets");
    }

    void padsAKitOnlyForDuplex()
    {
        const Board board = boardWith(dawn, "side,type,hex|A,HI,0101");
        ExportSettings settings{{{.layout = SheetLayout::Fold}}};
        int parts = 0;
        for (const QString id : {"booklet", "rules", "counters", "map"}) {
            ExportSettings tiled = settings;
            tiled.tiling.emplace();
            parts += (*findExport(id))->layOut(board, tiled)->count;
        }
        QVERIFY((*findExport("kit"))->layOut(board, settings)->count > parts);
        settings.keepsLayout = true;
        const Pages kit = *(*findExport("kit"))->layOut(board, settings);
        QCOMPARE(kit.count, parts);
        QCOMPARE(kit.duplex, Duplex::None);
    }

    void numbersTheBookletsMapLegibly()
    {
        const QString path = mFolder.filePath("a.pdf");
        QVERIFY(runExport(**findExport("booklet"), emptyBoard(triumph, {30, 20}), {}, path));
        const QList<QRectF> boxes = readPdf(path).value(1).boxesOf("1510");
        QCOMPARE(boxes.size(), 1);
        // A digit of Roboto Condensed is 0.49 em wide.
        QVERIFY(boxes.first().width() / 4 / 0.5 >= 3.9 * mmPerPoint);
    }
};

HEXMUSTER_TEST(TestMapLook)
} // namespace hexmuster::test

#include "tst_maplook.moc"
