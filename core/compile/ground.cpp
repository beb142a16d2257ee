#include "compile/ground.h"

#include "engine/field/sight.h"

namespace hexmuster {
HexRange wholeMap(const Board &board)
{
    return {{1, 1}, {board.map().size().columns, board.map().size().rows}};
}

Landscape compileGround(const Board &board, const HexRange &window)
{
    Landscape land(board.rules().terrainChart(), board.map().grid, window);
    std::vector<Landscape::Feature> features;
    window.forEach([&](Hex hex) {
        features.clear();
        for (const QList<SeenFeature> &kind : {board.hexsidesAt(hex), board.pathsAt(hex)}) {
            for (const SeenFeature &feature : kind) {
                if (feature.rules)
                    features.push_back({feature.direction, feature.rules->id()});
            }
        }
        const Terrain *terrain = board.terrainAt(hex);
        land.addHex(terrain ? terrain->id() : none, board.map().elevation(hex), features);
    });
    return land;
}

QList<SightObstacle> obstacles(const Board &board, Hex from, Hex to)
{
    const HexRange window = HexRange{from, from}.including(to).grownBy(1).clippedTo(wholeMap(board));
    QList<SightObstacle> found;
    for (const Obstacle &obstacle : obstaclesBetween(compileGround(board, window), from, to)) {
        if (!obstacle.terrain) {
            found.append({obstacle.hex, Tr::tr("higher ground")});
            continue;
        }
        const Terrain &terrain = board.rules().terrain(obstacle.terrain);
        found.append({obstacle.hex,
                      terrain.kind == TerrainKind::Hex ? terrain.row.label("terrain") : spoken(terrain.name)});
    }
    return found;
}
} // namespace hexmuster
