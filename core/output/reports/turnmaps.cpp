#include "output/reports/turnmaps.h"

#include "paint/map/battlemarks.h"

#include <QPainter>

namespace hexmuster {
namespace {
/// Enough to read a counter when the page is enlarged.
constexpr double counterPixelsPerMm = 14;

void paintWithoutUnits(QPainter &painter, const Board &board, const QRectF &area)
{
    MapPainter ground(board);
    ground.layers = printedLayers(board) & ~(Layer::Zones | Layer::Units);
    ground.paint(painter, area);
}
} // namespace

TurnMaps::TurnMaps(const Battlefield &field, QSizeF room)
    : mField(field), mBounds(field.board().map().grid.bounds(field.board().map().size())),
      mScale(qMin(room.width() / mBounds.width(), room.height() / mBounds.height())),
      mCounters{qBound(32, qRound(0.75 * mScale * counterPixelsPerMm), 200)}
{
    const Pages ground{.size = mBounds.size(),
                       .paint =
                           [&field, bounds = mBounds](QPainter &painter, int, const QRectF &) {
                               painter.save();
                               painter.translate(-bounds.topLeft());
                               paintWithoutUnits(painter, field.board(), bounds);
                               painter.restore();
                           },
                       .hasPhoto = true};
    mGround = flattened(ground, size());
}

void TurnMaps::paint(QPainter &painter, const QRectF &box, const Turn &turn)
{
    const Board board(mField.board().game(), turn.after);

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(box.center().x() - size().width() / 2, box.top());
    painter.scale(mScale, mScale);
    mGround.paint(painter, 0, {QPointF(), mBounds.size()});
    painter.translate(-mBounds.topLeft());
    painter.setClipRect(mBounds, Qt::IntersectClip);

    QSet<HexId> changed;
    for (const GroundChange &change : turn.ground) {
        if (changed.contains(change.hex))
            continue;
        changed.insert(change.hex);
        const QRectF patch(mField.centre(change.hex) - QPointF(0.9, 0.9), QSizeF(1.8, 1.8));
        painter.save();
        painter.setClipRect(patch, Qt::IntersectClip);
        paintWithoutUnits(painter, board, patch);
        painter.restore();
    }
    MapPainter units(board);
    units.pictures = &mCounters;
    units.paintUnits(painter, mBounds);
    paintEvents(painter, mField, turn.before, turn.events);
    painter.restore();
}
} // namespace hexmuster
