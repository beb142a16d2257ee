#include "paint/artpainter.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>

namespace hexmuster {
namespace {
constexpr int thumbnailSide = 128;

QImage reduced(const QImage &image, int side)
{
    return qMax(image.width(), image.height()) > side
               ? image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}
} // namespace

const ArtPainter::Decoded &ArtPainter::decoded(const Art &art)
{
    Decoded &known = mDecoded[art.bytes.constData()];
    if (!known.bytes.isEmpty())
        return known;
    known.bytes = art.bytes;
    if (art.isSvg()) {
        known.drawing = std::make_shared<QSvgRenderer>(art.bytes);
        known.size = known.drawing->viewBoxF().size();
        return known;
    }
    QBuffer buffer;
    buffer.setData(art.bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QImage whole = reader.read();
    known.size = whole.size();
    known.bitmap = reduced(whole, mMostPixels);
    known.thumbnail = reduced(known.bitmap, thumbnailSide);
    return known;
}

void ArtPainter::paint(QPainter &painter, const QRectF &box, const Art &art)
{
    const Decoded &picture = decoded(art);
    if (picture.drawing)
        return picture.drawing->render(&painter, box);
    // Qt's own scaling is rough when it shrinks by much.
    const QRectF onDevice = painter.deviceTransform().mapRect(box);
    const bool isTiny = painter.paintEngine()->type() == QPaintEngine::Raster &&
                        qMax(onDevice.width(), onDevice.height()) < thumbnailSide;
    painter.drawImage(box, isTiny ? picture.thumbnail : picture.bitmap);
}
} // namespace hexmuster
