#include "map/groundtools.h"

#include "base/colors.h"
#include "commands/groundedits.h"
#include "map/palette.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace hexmuster {
QList<QWidget *> TerrainTool::setUp(Palette *palette)
{
    follow(Part::Rules | Part::WholeMap, palette,
           [=, this] { palette->setEntries(terrainEntries(board(), TerrainKind::Hex), 2); });
    return {newTerrainButton(document(), palette, TerrainKind::Hex)};
}

QColor TerrainTool::colorOf(const QString &ink) const
{
    const Terrain *terrain = board().rules().terrain(ink, TerrainKind::Hex);
    return terrain ? terrain->color : paperWhite;
}

void TerrainTool::apply(const QSet<Hex> &hexes, const QString &ink)
{
    submit(Tr::tr("Paint Terrain"), changeGround(board(), hexes, [&](Ground &ground) { ground.terrain = ink; }));
}

QList<QWidget *> ElevationTool::setUp(Palette *palette)
{
    QList<Palette::Entry> entries{{"up", Tr::tr("Raise by one level"), icon("up")},
                                  {"down", Tr::tr("Lower by one level"), icon("down")}};
    for (int level = 0; level <= 9; ++level)
        entries.append({asText(level), fill(Tr::tr("Level %1"), level), swatch(colorOf(asText(level)))});
    palette->setEntries(entries);
    return {};
}

QColor ElevationTool::colorOf(const QString &ink) const
{
    const int level = ink == "up" ? 4 : ink.toInt();
    return mixed(QColor(0xe9, 0xe2, 0xc2), QColor(0xb0, 0x84, 0x38), 1 - std::pow(0.82, level));
}

void ElevationTool::apply(const QSet<Hex> &hexes, const QString &ink)
{
    submit(Tr::tr("Change Elevation"), changeGround(board(), hexes, [&](Ground &ground) {
               const int level = ink == "up"     ? ground.elevation + 1
                                 : ink == "down" ? ground.elevation - 1
                                                 : ink.toInt();
               ground.elevation = qBound(-999'999, level, 999'999);
           }));
}

QList<QWidget *> ZoneTool::setUp(Palette *palette)
{

    follow(Part::Sides, palette, [=, this] {
        QList<Palette::Entry> entries;
        for (const Side &side : board().scenario().sides)
            entries.append({side.name, side.name, swatch(side.color)});

        palette->setEntries(entries << eraser());
    });
    return {};
}

void ZoneTool::apply(const QSet<Hex> &hexes, const QString &ink)
{
    submit(Tr::tr("Paint Set-up Zone"), drawZone(board(), hexes, ink));
}
} // namespace hexmuster
