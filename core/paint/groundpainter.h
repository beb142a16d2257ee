#pragma once
#include "game/board.h"
#include "paint/terrainsymbol.h"

#include <QImage>

namespace hexmuster {
/// Draws terrain and relief, in map units. The ground runs on past the map's edge, so the caller clips or frames
/// it.
class GroundPainter {
public:
    explicit GroundPainter(const Board &board) : mBoard(board) {}

    void paintTerrain(QPainter &painter, HexRange range) const;
    void paintRelief(QPainter &painter, HexRange range, bool withHachures) const;
    void paintSymbols(QPainter &painter, HexRange range);

private:
    void paintSymbol(QPainter &painter, QPointF centre, TerrainSymbol symbol, const QColor &color, int variant);

    const Board &mBoard;
    /// Symbols at the scale last drawn: stamping one is far quicker than drawing its trees.
    QHash<std::pair<QRgb, int>, QImage> mStamps;
    double mStampScale = 0;
};

/// The colour of a terrain that the table lacks.
constexpr QColor unknownTerrainColor(0xe3, 0xb8, 0xd0);
} // namespace hexmuster
