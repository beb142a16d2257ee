#include "benchmark.h"
#include "commands/groundedits.h"
#include "commands/unitedits.h"
#include "map/mapview.h"
#include "map/mapworkspace.h"
#include "map/unitpreview.h"
#include "paint/ground/contour.h"
#include "support/scenarios.h"

namespace hexmuster::test {
Board landscape(int side, int units)
{
    Board board = emptyBoard(dawn, {side, side});
    Scenario scenario = board.scenario();
    scenario.sides = {{"Rome", Qt::darkRed}, {"Gaul", Qt::darkBlue}};
    HexRange{{1, 1}, {side, side}}.forEach([&](Hex hex) {
        const quint32 patch = scramble({hex.column / 3, hex.row / 3});
        scenario.map.setGround(
            hex, {QStringList{"woods", "rough", "village"}.value(patch % 8), patch % 5 == 0 ? 1 : 0});
        if (hex.row % 20 == 7)
            scenario.hexsides.append({hex, Direction(6), "stream"});
        if (hex.column % 20 == 9 && hex.row < side)
            scenario.paths.append({hex, Direction(6), "road"});
    });
    const qint64 hexes = qint64(side) * side;
    for (int i = 0; i < units; ++i) {
        const int place = int(i * hexes / units);
        scenario.units.append({.id = asText(i),
                               .side = i % 2 == 0 ? "Rome" : "Gaul",
                               .name = fill("Cohort %1", i),
                               .type = board.rules().types().at(i % 23).code,
                               .hex = Hex{1 + place % side, 1 + place / side},
                               .facing = Direction(6)});
    }
    return {board.game(), scenario};
}

namespace {
struct MapTimes {
    double frame = 0;
    QList<double> edits;
    double pan = 0;
};

MapTimes timeMap(int side)
{
    Document document(landscape(side, side * side / 8));
    MapView view(document);
    view.resize(1000, 620);
    QImage screen(view.size(), QImage::Format_RGB32);
    view.render(&screen);
    MapTimes times;
    // The first frame, which paints every tile, is included.
    constexpr int panFrames = 60;
    times.pan = timeOf([&] {
                    view.setLayerShown(Layer::Units, true);
                    for (int frame = 0; frame < panFrames; ++frame) {
                        view.centreOn(QPointF(side, side) * (0.3 + 0.005 * frame));
                        view.render(&screen);
                    }
                }) /
                panFrames;

    view.zoom(60 / view.scale());
    view.centreOn({8.7, 10});
    times.frame = timeOf(
        [&] {
            view.setLayerShown(Layer::Units, true); // Drops the tiles, so that all is painted anew.
            view.render(&screen);
        },
        15);

    const Board &board = document.board();
    const RowId key = board.scenario().units.first().rowId;
    const QList<std::function<Edit()>> edits{
        [&] { return changeUnits(board, {key}, [](Unit &unit) {
                  unit.hex = Hex{2, 1};
              }); },
        [&] {
            return changeGround(board, {{4, 4}}, [](Ground &ground) { ground.terrain = "marsh"; });
        },
        [&] {
            return drawFeatures(board, TerrainKind::Hexside, {{{4, 4}, Direction(2)}}, "wall");
        }};
    for (const auto &edit : edits) {
        times.edits.append(timeOf([&] {
                               for (int i = 0; i < 100; ++i) {
                                   document.apply({}, edit());
                                   document.history().undo();
                               }
                           }) /
                           200);
    }
    return times;
}
} // namespace

void benchmarkMap()
{
    const MapTimes smaller = timeMap(20);
    const MapTimes large = timeMap(200);
    compare("A frame painted anew, 200 x 200 / 20 x 20", large.frame, smaller.frame, 1.5);
    for (int i = 0; const QString what : {"Moving a unit", "Painting a hex", "Drawing a wall"}) {
        compare(what + ", re-checked, 200 x 200 / 20 x 20", large.edits.at(i), smaller.edits.at(i), 3);
        ++i;
    }
    report("A frame of panning the whole 200 x 200 map", large.pan, "ms", 1000.0 / 30);

    Document pile(boardWith(dawn, "side,type,hex,copies|Rome,HI,0505,5000"));
    MapWorkspace workspace(pile);
    workspace.resize(1200, 620);
    pile.select(keysOf(pile.scenario().units));
    QImage screen(workspace.size(), QImage::Format_RGB32);
    report("A cursor move with 5,000 selected units in one hex", timeOf([&] {
               workspace.reveal({.hex = Hex{5, 5}});
               workspace.render(&screen);
           }),
           "ms", 1000.0 / 30);
}
} // namespace hexmuster::test
