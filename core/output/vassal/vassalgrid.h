#pragma once
#include "model/map.h"
#include "output/exchange/xml.h"

#include <QSize>

namespace hexmuster {
/// Where the hexes lie on the picture of a bare map page.
struct BoardImage {
    int hexPixels = 0; ///< Across the flats.
    QSize size;

    QPoint centreOf(const Map &map, Hex hex) const;
    double lineSpacing() const;
};

/// The grid of a VASSAL board, which names each hex as the map does.
void addVassalGrid(Xml &xml, const Map &map, const BoardImage &image);

BoardImage boardImageFor(const Map &map);
int pieceSideOn(const BoardImage &image);
/// Their names are what the chat calls those parts of a board. The first that holds a point counts.
void addVassalZones(Xml &xml, const QList<std::pair<QString, QRect>> &zones);

} // namespace hexmuster
