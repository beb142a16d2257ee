#include "paint/map/mappreflight.h"

#include "base/colors.h"
#include "paint/map/legend.h"

namespace hexmuster {

void preflightMap(const QPainter &painter, Proof &proof, const Board &board, double numberSize,
                  ArtPainter &backdrop)
{
    proof.checkType(painter, board.label({1, 1}), numberSize);
    const Backdrop &behind = board.scenario().backdrop;
    if (behind.isPrinted && behind.exists() && !behind.art.isSvg())
        proof.checkPicture(painter, behind.art.name, backdrop.sizeOf(behind.art).width() / behind.width);
    const MapLook look(board);
    for (const Terrain *terrain : terrainsOnMap(board)) {
        if (terrain->kind == TerrainKind::Hex && contrast(look.of(terrain).color, look.theme.grid) < leastContrast)
            proof.note(fill(Tr::tr("The hex numbers have poor contrast with the colour of %1."),
                            terrain->row.label("terrain")));
    }
}

} // namespace hexmuster
