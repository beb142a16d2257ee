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

    void paintTerrain(QPainter &painter, HexRange range, bool withFields) const;
    void paintRelief(QPainter &painter, HexRange range, bool withShading) const;
    void paintSymbols(QPainter &painter, HexRange range);

private:
    void joinWoods(QPainter &painter, Hex hex, const QColor &color);
    /// `draw` stays within `reach` of the origin, and always draws the same for one key.
    void stamp(QPainter &painter, QPointF centre, double reach, std::pair<QRgb, int> key,
               const std::function<void(QPainter &)> &draw);

    const Board &mBoard;
    /// Symbols at the scale last drawn: stamping one is far quicker than drawing its trees.
    QHash<std::pair<QRgb, int>, QImage> mStamps;
    double mStampScale = 0;
};

/// Higher and lower levels look like these.
constexpr Range shadedLevels{-4, 12};
/// It is laid on once for each step from level 0.
constexpr QColor levelTint(int level)
{
    return level > 0 ? QColor(0xb0, 0x84, 0x38, 46) : QColor(0x50, 0x78, 0x60, 36);
}

/// Where a hex's number is, from its centre.
inline QPointF numberOffset(const Grid &grid)
{
    return {0, grid.tops == Tops::Flat ? -0.415 : -0.38};
}

/// The colour of a terrain that the table lacks.
constexpr QColor unknownTerrainColor(0xe3, 0xb8, 0xd0);
} // namespace hexmuster
