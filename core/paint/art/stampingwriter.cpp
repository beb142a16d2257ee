#include "paint/art/stampingwriter.h"

#include "pdf/finishing.h"

#include <QPainter>

namespace hexmuster {

StampingWriter *StampingWriter::under(const QPainter &painter)
{
    return dynamic_cast<StampingWriter *>(painter.device());
}

void StampingWriter::stamp(QPainter &painter, const QRectF &square, const QString &key,
                           const std::function<Drawing()> &make)
{
    QImage &standIn = mStandIns[key];
    if (standIn.isNull()) {
        standIn = QImage(2, 1, QImage::Format_RGB32);
        standIn.setPixel(0, 0, stampSign);
        standIn.setPixel(1, 0, QRgb(mDrawings.size()));
        mDrawings.append(make());
    }
    painter.drawImage(square, standIn);
}

void StampingWriter::addStampPages(QPainter &painter)
{
    const QSizeF page = QSizeF(pageLayout().fullRectPoints().size()) * logicalDpiX() / 72;
    const double scale = stampShare * qMin(page.width(), page.height()) / side;
    for (const Drawing &draw : std::as_const(mDrawings)) {
        newPage();
        painter.setWorldTransform(
            QTransform(scale, 0, 0, scale, page.width() / 2, page.height() / 2).translate(-side / 2, -side / 2));
        draw(painter);
    }
}

} // namespace hexmuster
