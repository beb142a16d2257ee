#include "output/maps/mappages.h"

#include "base/colors.h"
#include "base/sizelimits.h"
#include "output/maps/mappanel.h"
#include "paint/art/proof.h"
#include "paint/map/mappainter.h"

#include <QPainterPath>
#include <QtMath>

namespace hexmuster {
namespace {
class FramedMap {
public:
    FramedMap(Board board, const MapJob &job, double hexSize)
        : mBoard(std::move(board)), mPainter(mBoard), mBounds(mBoard.map().grid.bounds(mBoard.map().size())),
          mOutside(mBounds)
    {
        mPainter.layers = printedLayers(mBoard).setFlag(Layer::Units, job.withUnits);
        mPainter.lettersEntries = true;
        mPainter.entriesOfBase = job.entriesOfBase;
        const double hexesAPoint = mmPerPoint / (job.printedHexSize > 0 ? job.printedHexSize : hexSize);
        // On a map that is itself tiny, such numbers would hide the ground.
        mPainter.numberSize =
            qBound(usualNumberSize, leastTypePoints * hexesAPoint, job.printedHexSize > 0 ? 99 : 0.2);
        mPainter.leastLineWidth = qMin(0.04, leastLinePoints * hexesAPoint);
        if (!job.isBare && job.panelBeside > 0) {
            mPanel.emplace(mBoard, job.panelBeside);
            mPanelCorner = {mBounds.right() + mapFrameWidth, 0};
            mOutside |= QRectF(mPanelCorner, mPanel->size());
        } else if (!job.isBare) {
            const double spare = qMax(0.0, MapPanel::leastWidth - mBounds.width()) / 2;
            mPanel.emplace(mBoard, mBounds.width() + 2 * spare);
            mPanelCorner = {-spare, mBounds.bottom() + mapFrameWidth};
            mOutside.adjust(-spare, 0, spare, mapFrameWidth + mPanel->size().height());
        }
        mOutside += QMarginsF() + mapFrameWidth;
    }

    QRectF outside() const { return mOutside; }

    void paint(QPainter &painter, const QRectF &area)
    {
        if (area.intersects(mBounds))
            mPainter.paint(painter, area & mBounds);
        // Painted over the ground's ragged rim, since SVG has no clipping.
        QPainterPath frame;
        frame.addRect(mOutside | area);
        frame.addRect(mBounds);
        const MapInks &theme = themeOf(mBoard.scenario().print.theme);
        painter.fillPath(frame, theme.paper);
        painter.setBrush(Qt::NoBrush);
        for (const auto &[distance, width] : {std::pair(0.0, 0.015), {0.08, 0.045}}) {
            painter.setPen(
                QPen(mixed(theme.ink, theme.paper, 0.1), width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            painter.drawRect(mBounds.adjusted(-distance, -distance, distance, distance));
        }
        if (mPanel) {
            painter.translate(mPanelCorner);
            mPanel->paint(painter, area.translated(-mPanelCorner));
        }
    }

private:
    Board mBoard;
    MapPainter mPainter;
    QRectF mBounds;
    QRectF mOutside;
    std::optional<MapPanel> mPanel;
    QPointF mPanelCorner;
};
} // namespace

Length fittingHexSize(Length counterSize)
{
    return Length::mm(qBound(1, qCeil(counterSize.toMm() * 1.366), 200));
}

Result<Pages> mapPage(const Board &board, const MapJob &job)
{
    const Length counter = job.counterSize.value_or(board.scenario().print.counterSize);
    const double scale = job.hexSize.value_or(fittingHexSize(counter)).toMm();
    if (scale < 1 || scale > 200)
        return Error{Tr::tr("The hex size must be from 1 to 200 mm.")};
    const auto map = std::make_shared<FramedMap>(board, job, scale);
    const QTransform toPage = QTransform::fromScale(scale, scale).translate(-map->outside().left(), mapFrameWidth);
    Pages pages{titleOf(board), map->outside().size() * scale, 1,
                [map, toPage](QPainter &painter, int, const QRectF &area) {
                    painter.save();
                    painter.setWorldTransform(toPage, true);
                    map->paint(painter, toPage.inverted().mapRect(area));
                    painter.restore();
                }};
    const Backdrop &backdrop = board.scenario().backdrop;
    pages.hasPhoto = backdrop.isPrinted && !backdrop.art.isSvg();
    const int hexes = board.map().size().columns * board.map().size().rows;
    // A wooded hex takes 16 kB of a PDF's page before that is compressed.
    pages.strips = (hexes + 9'999) / 10'000;
    if (hexes > limits::hexesInOneSvg)
        pages.whyNoSvg = fill(Tr::tr("One SVG holds a map of at most the limit of %1 hexes. Export it as PDF or "
                                     "PNG, or tile it over sheets."),
                              limits::hexesInOneSvg);
    if (scale < leastHexForCounter * counter.toMm())
        pages.warnings.append(fill(Tr::tr("Counters of %1 would overlap in hexes this small; %2 holds them."),
                                   counter.toText(), fittingHexSize(counter).toText()));
    return pages;
}

std::optional<Pages> panelPage(const Board &board, Length hexSize, QSizeF page, Length margin)
{
    const double scale = hexSize.toMm();
    const QRectF room = QRectF({}, page) - (QMarginsF() + margin.toMm());
    if (room.width() / scale < MapPanel::leastWidth)
        return std::nullopt;
    const auto own = std::make_shared<const Board>(board);
    const auto panel = std::make_shared<MapPanel>(*own, room.width() / scale);
    if (panel->size().height() * scale > room.height())
        return std::nullopt;
    return Pages{titleOf(board), page, 1, [own, panel, room, scale](QPainter &painter, int, const QRectF &) {
                     painter.save();
                     painter.setWorldTransform({scale, 0, 0, scale, room.left(), room.top()}, true);
                     panel->paint(painter, {QPointF(), panel->size()});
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
