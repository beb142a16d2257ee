#include "paint/map/maplook.h"

#include "base/colors.h"

namespace hexmuster {

MapLook::MapLook(const Board &board)
    : board(board), theme(themeOf(board.scenario().print.theme)),
      isFine(board.map().size().columns * board.map().size().rows <= 10'000)
{
    static const QStringList symbols = namesOf<TerrainSymbol>();
    const Terrain *open = board.rules().terrain(board.map().openTerrain(), TerrainKind::Hex);
    QHash<QString, int> uses;
    for (const Terrain &terrain : board.rules().allTerrains()) {
        const qsizetype symbol = symbols.indexOf(terrain.symbol);
        const QString key = symbol >= 0 ? terrain.symbol : &terrain == open ? "open" : "plain";
        const bool needsHatching = theme.fillShare == 1 && terrain.kind == TerrainKind::Hex;
        const bool takesFill = symbol >= 0 || terrain.kind == TerrainKind::Hex;
        mTerrains.append({symbol >= 0 ? std::optional(TerrainSymbol(symbol)) : std::nullopt,
                          takesFill ? mixed(terrain.color, theme.fills.value(key, terrain.color), theme.fillShare)
                                    : terrain.color,
                          needsHatching ? uses[key]++ + int(key == "plain") : 0});
    }
    for (const QString &name : board.map().terrainNames())
        mGround.append(of(board.rules().terrain(name, TerrainKind::Hex)));
}

const TerrainLook &MapLook::of(const Terrain *terrain) const
{
    static const TerrainLook unknown{.color = QColor(0xe3, 0xb8, 0xd0)};
    return terrain ? mTerrains.at(terrain->row.index()) : unknown;
}

} // namespace hexmuster
