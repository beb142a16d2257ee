#include "output/maps/poster.h"

#include "base/colors.h"
#include "hex/numbering.h"
#include "output/pages/sheetfooter.h"
#include "paint/counters/symbols.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace hexmuster {
namespace {
constexpr int mostTiles = 5000;

class Poster {
public:
    Poster(Pages poster, QSizeF page, const Tiling &tiling)
        : mPoster(std::move(poster)), mPage(page), mOverlap(tiling.overlap.toMm()),
          mRoom(QRectF({}, page) - (QMarginsF() + tiling.margin.toMm())), mWindow(mRoom)
    {
        mOverview = flattened(mPoster, mPoster.size.scaled(mRoom.size() * 0.6, Qt::KeepAspectRatio));
        // Spread evenly, so that no sheet is left with a sliver.
        if (!widestStep().isEmpty())
            mWindow.setSize({(mPoster.size.width() - mOverlap) / columns() + mOverlap,
                             (mPoster.size.height() - mOverlap) / rows() + mOverlap});
    }

    QSizeF page() const { return mPage; }
    QSizeF step() const { return mWindow.size() - QSizeF(mOverlap, mOverlap); }
    QSizeF widestStep() const { return mRoom.size() - QSizeF(mOverlap, mOverlap); }
    int columns() const { return qMax(1, qCeil((mPoster.size.width() - mOverlap) / widestStep().width() - 1e-9)); }
    int rows() const { return qMax(1, qCeil((mPoster.size.height() - mOverlap) / widestStep().height() - 1e-9)); }
    qint64 tiles() const { return qint64(columns()) * rows(); }

    void paint(QPainter &painter, int index, const QRectF &area) const
    {
        Typesetter type;
        if (index == tiles())
            return paintKey(painter, type);
        const QPoint tile(index % columns(), index / columns());
        const QPointF shift = mWindow.topLeft() - cornerOf(tile);
        painter.save();
        painter.setClipRect(mWindow, Qt::IntersectClip);
        painter.translate(shift);
        if (area.intersects(mWindow))
            mPoster.paint(painter, 0, (area & mWindow).translated(-shift));
        painter.restore();
        // SVG has no clipping.
        QPainterPath margins;
        margins.addRect({QPointF(), mPage});
        margins.addRect(mWindow);
        painter.fillPath(margins, Qt::white);

        paintJoins(painter, type, tile);
        type.draw(painter, mWindow.topLeft() - QPointF(0, 2.4), labelOf(tile), {4, printInk, true, Qt::AlignLeft});
        paintSheetFooter(painter, type, {mRoom.left(), mRoom.bottom() + 0.4, qMax(mRoom.width(), 115.0), 4.6},
                         fill(Tr::tr("%1 · Sheet %2"), mPoster.title, labelOf(tile)),
                         Tr::tr("Print at 100% (actual size)."));
    }

private:
    static QString labelOf(QPoint tile)
    {
        return Numbering{.usesLetters = true}.label({tile.x() + 1, tile.y() + 1});
    }
    QPointF cornerOf(QPoint tile) const { return {tile.x() * step().width(), tile.y() * step().height()}; }

    /// Both sheets of a join have crosses down the middle of their overlap, and the later one is cut there.
    void paintJoins(QPainter &painter, Typesetter &type, QPoint tile) const
    {
        const QRectF seams(mWindow.topLeft() + QPointF(mOverlap, mOverlap) / 2, step());
        const QPointF end =
            mWindow.topLeft() - cornerOf(tile) + QPointF(mPoster.size.width(), mPoster.size.height());
        for (const QPoint way : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}) {
            if (!QRect(0, 0, columns(), rows()).contains(tile + way))
                continue;
            const bool isUpright = way.x() != 0;
            const bool isCut = way.x() + way.y() < 0;
            const QPointF corner = isCut ? seams.topLeft() : seams.bottomRight();
            const QLineF seam =
                isUpright ? QLineF(corner.x(), mWindow.top(), corner.x(), qMin(end.y(), mWindow.bottom()))
                          : QLineF(mWindow.left(), corner.y(), qMin(end.x(), mWindow.right()), corner.y());
            if (isCut) {
                painter.setPen(QPen(printInk, 0.25 * mmPerPoint, Qt::DashLine));
                painter.drawLine(seam);
            }
            painter.setPen(QPen(Qt::black, 0.4 * mmPerPoint, Qt::SolidLine, Qt::FlatCap));
            for (const double share : {0.15, 0.85}) {
                for (const QPointF arm : {QPointF(2.5, 0), QPointF(0, 2.5)})
                    painter.drawLine(seam.pointAt(share) - arm, seam.pointAt(share) + arm);
            }
            // The footer fills the bottom margin, so the sheet below is named in the overlap.
            const QPointF at = seam.center() + QPointF(way) * (way.y() > 0 ? mOverlap / 4 : mOverlap / 2 + 2.6);
            type.draw(painter, at, labelOf(tile + way),
                      {.size = 2.8, .color = printInk, .bold = true, .outline = Qt::white, .outlineWidth = 0.4});
        }
    }

    void paintKey(QPainter &painter, Typesetter &type) const
    {
        QRectF line(mRoom.topLeft(), QSizeF(mRoom.width(), 9));
        type.draw(painter, line, fill(Tr::tr("%1: assembly key"), mPoster.title),
                  {7, printInk, true, Qt::AlignLeft});
        line.adjust(0, 10, 0, 6);
        for (const QString &advice :
             {Tr::tr("Cut each sheet along its dashed lines, at the left and at the top."),
              Tr::tr("Start at A1. Glue each sheet over its neighbours so that the crosses meet.")}) {
            type.draw(painter, line, advice, {3.8, printInk, false, Qt::AlignLeft});
            line.translate(0, 5);
        }
        QRectF picture = fitInside(mPoster.size, mRoom.adjusted(0, 24, 0, 0));
        picture.moveTop(mWindow.top() + 24);
        // The sheets themselves are proofread.
        if (!Proof::under(painter))
            paintReduced(painter, picture, mOverview);
        painter.fillRect(picture, QColor(255, 255, 255, 90));
        const double scale = picture.width() / mPoster.size.width();
        for (int index = 0; index < tiles(); ++index) {
            const QPoint tile(index % columns(), index / columns());
            const double half = mOverlap / 2;
            const QRectF part =
                QRectF(cornerOf(tile) + QPointF(half, half), step())
                    .adjusted(tile.x() == 0 ? -half : 0, tile.y() == 0 ? -half : 0,
                              tile.x() + 1 == columns() ? half : 0, tile.y() + 1 == rows() ? half : 0);
            const QRectF box = QRectF(picture.topLeft() + part.topLeft() * scale, part.size() * scale) & picture;
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(printInk, 0.35));
            painter.drawRect(box);
            const double size = qMin(12.0, step().width() * scale / 3.5);
            type.draw(
                painter, box.center(), labelOf(tile),
                {.size = size, .color = printInk, .bold = true, .outline = Qt::white, .outlineWidth = size / 12});
        }
    }

    Pages mPoster;
    Pages mOverview;
    QSizeF mPage;
    double mOverlap;
    QRectF mRoom;   ///< Inside the margins.
    QRectF mWindow; ///< The part of a sheet that shows the poster.
};
} // namespace

Result<Pages> tiled(const Pages &poster, const Tiling &tiling)
{
    const QSizeF paper(tiling.paper.width.toMm(), tiling.paper.height.toMm());
    if (qMin(tiling.margin, tiling.overlap) < Length())
        return Error{Tr::tr("The margin and the overlap cannot be negative.")};
    const Poster upright(poster, paper, tiling);
    const Poster sideways(poster, paper.transposed(), tiling);
    if (qMin(upright.widestStep().width(), upright.widestStep().height()) < 40)
        return Error{Tr::tr("The margin and the overlap leave too little of this paper. Make them smaller, or "
                            "choose larger paper.")};
    const Poster &best = sideways.tiles() < upright.tiles() ? sideways : upright;
    if (best.tiles() > mostTiles)
        return Error{
            fill(Tr::tr(
                     "The map would take more than the limit of %1 sheets. Choose smaller hexes or larger paper."),
                 mostTiles),
            ErrorKind::PastLimit};
    Pages pages{poster.title, best.page(), int(best.tiles()) + (best.tiles() > 1 ? 1 : 0),
                [best](QPainter &painter, int page, const QRectF &area) { best.paint(painter, page, area); },
                poster.warnings};
    if (tiling.margin < Length::mm(10))
        pages.warnings.append(Tr::tr("The sheets' labels and rulers are printed in the margin; below 10 mm a home "
                                     "printer may cut them off."));
    return pages;
}
} // namespace hexmuster
