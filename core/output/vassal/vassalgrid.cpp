#include "output/vassal/vassalgrid.h"

#include "output/maps/mappages.h"

#include <QPolygon>
#include <QtMath>

namespace hexmuster {
namespace {
const QString gridPackage = "VASSAL.build.module.map.boardPicker.board.";

/// After Z, VASSAL counts AA, BB, CC; and it has no way to spell a hex that our digits cannot, or to slant.
bool canNumber(const Map &map)
{
    const Numbering &numbering = map.numbering;
    if (numbering.slant != Slant::None)
        return false;
    const int lastColumn = numbering.first.column + map.size().columns - 1;
    const int lastRow = numbering.first.row + map.size().rows - 1;
    if (numbering.usesLetters)
        return numbering.first.column >= 1 && lastColumn <= 26 && lastRow < 1000;
    return qMax(lastColumn, lastRow) < (numbering.digits == 2 ? 100 : 1000);
}

QString boolText(bool value)
{
    return value ? "true" : "false";
}

void addZone(Xml &xml, const QString &name, const QPolygon &corners, bool usesGrid)
{
    QStringList path;
    for (const QPoint corner : corners)
        path.append(fill("%1,%2", corner.x(), corner.y()));
    xml.add(gridPackage + "mapgrid.Zone", {{"name", name},
                                           {"locationFormat", "$name$"},
                                           {"useParentGrid", boolText(usesGrid)},
                                           {"path", path.join(';')}});
}

void addHexZones(Xml &xml, const Map &map, const BoardImage &image)
{
    HexRange{{1, 1}, {map.size().columns, map.size().rows}}.forEach([&](Hex hex) {
        QPolygon corners;
        for (const QPointF corner : map.grid.outline(hex))
            corners.append(image.centreOf(map, hex) +
                           ((corner - map.grid.centre(hex)) * image.hexPixels).toPoint());
        addZone(xml, map.numbering.label(hex), corners, true);
    });
}

} // namespace

QPoint BoardImage::centreOf(const Map &map, Hex hex) const
{
    // Pieces stack only on the very pixel that VASSAL snaps them to, so this is its arithmetic, which truncates.
    const bool isSideways = map.grid.tops == Tops::Pointy;
    const auto upright = [&](QPoint point) { return isSideways ? point.transposed() : point; };
    const QPoint first =
        upright(((map.grid.centre({1, 1}) + QPointF(mapFrameWidth, mapFrameWidth)) * hexPixels).toPoint());
    const QPoint steps = upright({hex.column - 1, hex.row - 1});
    const int shift = steps.x() % 2 == 0 ? 0 : hexPixels / 2 - (map.grid.stagger == Stagger::Odd ? hexPixels : 0);
    return upright({int(lineSpacing() * steps.x() + first.x()), first.y() + hexPixels * steps.y() + shift});
}

double BoardImage::lineSpacing() const
{
    // As the XML has it, so that VASSAL reckons with the same number.
    return Xml::Attribute({}, hexPixels * 1.5 * Grid::radius).value.toDouble();
}

namespace {
void addNumbering(Xml &xml, const Map &map, const BoardImage &image)
{
    const Numbering &numbering = map.numbering;
    const bool isSideways = map.grid.tops == Tops::Pointy;
    const double dy = image.hexPixels;
    const double dx = image.lineSpacing();

    struct Axis {
        QString type;
        int offset = 0;
    };
    // Falling numbers count back from what VASSAL reckons the picture's size to be in hexes.
    const Axis columns{
        numbering.usesLetters ? "A" : "N",
        numbering.first.column - (numbering.usesLetters ? 1 : 0) +
            (numbering.runsLeft() ? map.size().columns - 1 - qFloor(image.size.width() / dy + 0.5) : 0)};
    const Axis rows{"N",
                    numbering.first.row +
                        (numbering.runsUp() ? map.size().rows - 1 - qFloor(image.size.height() / dx + 0.5) : 0)};
    const Axis &h = isSideways ? rows : columns;
    const Axis &v = isSideways ? columns : rows;
    const int leading = numbering.usesLetters ? 0 : numbering.digits - 1;
    xml.add(gridPackage + "mapgrid.HexGridNumbering", {{"stagger", boolText(map.grid.stagger == Stagger::Odd)},
                                                       {"first", isSideways ? "V" : "H"},
                                                       {"sep", ""},
                                                       {"hType", h.type},
                                                       {"vType", v.type},
                                                       {"hLeading", leading},
                                                       {"vLeading", leading},
                                                       {"hOff", h.offset},
                                                       {"vOff", v.offset},
                                                       {"hDescend", boolText(numbering.runsLeft())},
                                                       {"vDescend", boolText(numbering.runsUp())},
                                                       {"visible", "false"}});
}

void addHexGrid(Xml &xml, const Map &map, const BoardImage &image)
{
    const bool isSideways = map.grid.tops == Tops::Pointy;
    const QPoint first = image.centreOf(map, {1, 1});
    xml.add(gridPackage + "HexGrid",
            {{"dx", image.lineSpacing()},
             {"dy", double(image.hexPixels)},
             {"x0", isSideways ? first.y() : first.x()},
             {"y0", isSideways ? first.x() : first.y()},
             {"sideways", boolText(isSideways)},
             {"snapTo", "true"},
             {"edgesLegal", "false"},
             {"cornersLegal", "false"},
             {"visible", "false"}},
            [&] {
                if (canNumber(map))
                    addNumbering(xml, map, image);
            });
}
} // namespace

void addVassalGrid(Xml &xml, const Map &map, const BoardImage &image)
{
    if (canNumber(map))
        return addHexGrid(xml, map, image);
    // The grid under them snaps and counts ranges in hexes, and the zones only name them.
    xml.add(gridPackage + "ZonedGrid", {}, [&] {
        addHexGrid(xml, map, image);
        addHexZones(xml, map, image);
    });
}

BoardImage boardImageFor(const Map &map)
{
    // VASSAL fails to load much larger boards.
    constexpr double mostPixels = 150e6;
    constexpr double longestSide = 30'000;
    const QSizeF hexes = map.grid.bounds(map.size()).size() + QSizeF(2, 2) * mapFrameWidth;
    const int pixels = int(std::min({120.0, std::sqrt(mostPixels / (hexes.width() * hexes.height())),
                                     longestSide / qMax(hexes.width(), hexes.height())}));
    return {pixels, (hexes * pixels).toSize()};
}

int pieceSideOn(const BoardImage &image)
{
    return qRound(image.hexPixels * 0.35) * 2;
}

void addVassalZones(Xml &xml, const QList<std::pair<QString, QRect>> &zones)
{
    xml.add(gridPackage + "ZonedGrid", {}, [&] {
        for (const auto &[name, box] : zones)
            addZone(xml, name, {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}, false);
    });
}

} // namespace hexmuster
