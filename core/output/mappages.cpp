#include "output/mappages.h"

#include "paint/colors.h"
#include "paint/mappainter.h"

#include <QPainter>
#include <QPainterPath>

namespace hexmuster {
namespace {
/// In hexes.
constexpr double frameWidth = 0.4;

class FramedMap {
public:
    FramedMap(Board board, const MapJob &job)
        : mBoard(std::move(board)), mPainter(mBoard), mBounds(mBoard.map().grid.bounds(mBoard.map().size()))
    {
        mPainter.layers = printedLayers(mBoard).setFlag(Layer::Units, job.withUnits);
    }

    QRectF outside() const { return mBounds.adjusted(-frameWidth, -frameWidth, frameWidth, frameWidth); }

    void paint(QPainter &painter, const QRectF &area)
    {
        mPainter.paint(painter, area & mBounds);
        // Painted over the ground's ragged rim, since SVG has no clipping.
        QPainterPath frame;
        frame.addRect(outside().adjusted(-0.1, -0.1, 0.1, 0.1));
        frame.addRect(mBounds);
        painter.fillPath(frame, paperWhite);
        painter.setBrush(Qt::NoBrush);
        for (const auto &[distance, width] : {std::pair(0.0, 0.015), {0.08, 0.045}}) {
            painter.setPen(
                QPen(mixed(printInk, paperWhite, 0.15), width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            painter.drawRect(mBounds.adjusted(-distance, -distance, distance, distance));
        }
    }

private:
    Board mBoard;
    MapPainter mPainter;
    QRectF mBounds;
};
} // namespace

Result<Pages> mapPage(const Board &board, const MapJob &job)
{
    if (job.hexSize < Length::mm(1) || job.hexSize > Length::mm(200))
        return Error{Tr::tr("The hex size must be from 1 to 200 mm.")};
    const auto map = std::make_shared<FramedMap>(board, job);
    const double scale = job.hexSize.toMm();
    const QTransform toPage = QTransform::fromScale(scale, scale).translate(frameWidth, frameWidth);
    return Pages{Tr::tr("Map"), map->outside().size() * scale, 1,
                 [map, toPage](QPainter &painter, int, const QRectF &area) {
                     painter.save();
                     painter.setWorldTransform(toPage, true);
                     map->paint(painter, toPage.inverted().mapRect(area));
                     painter.restore();
                 }};
}

int fittingDpi(const Pages &pages)
{
    constexpr double mostPixels = 120e6;
    const QSizeF inches = pages.size / 25.4;
    return qBound(10, int(std::sqrt(mostPixels / (inches.width() * inches.height()))), defaultDpi);
}
} // namespace hexmuster
