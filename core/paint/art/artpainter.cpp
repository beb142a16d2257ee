#include "paint/art/artpainter.h"

#include <QColorSpace>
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
    const QImage whole = decodeBitmap(art.bytes);
    known.size = whole.size();
    known.bitmap = reduced(whole, mMostPixels);
    if (whole.colorSpace().isValid()) {
        known.bitmap.setColorSpace(whole.colorSpace());
        known.bitmap.convertToColorSpace(QColorSpace::SRgb);
        known.bitmap.setColorSpace({});
    }
    if (known.bitmap.depth() > 32)
        known.bitmap.convertTo(whole.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    known.thumbnail = reduced(known.bitmap, thumbnailSide);
    return known;
}

void ArtPainter::paint(QPainter &painter, const QRectF &box, const Art &art)
{
    const Decoded &picture = decoded(art);
    if (picture.drawing) {
        // Qt paints what lies outside the drawing's viewBox too.
        painter.save();
        painter.setClipRect(box, Qt::IntersectClip);
        picture.drawing->render(&painter, box);
        return painter.restore();
    }
    // Qt's own scaling is rough when it shrinks by much.
    const QRectF onDevice = painter.deviceTransform().mapRect(box);
    const bool isTiny = painter.paintEngine()->type() == QPaintEngine::Raster &&
                        qMax(onDevice.width(), onDevice.height()) < thumbnailSide;
    drawBitmap(painter, box, isTiny ? picture.thumbnail : picture.bitmap, art.isJpeg());
}

void drawBitmap(QPainter &painter, const QRectF &box, const QImage &bitmap, bool isPhoto)
{
    const bool wasLossless = painter.testRenderHint(QPainter::LosslessImageRendering);
    painter.setRenderHint(QPainter::LosslessImageRendering, wasLossless && !isPhoto);
    painter.drawImage(box, bitmap);
    painter.setRenderHint(QPainter::LosslessImageRendering, wasLossless);
}
} // namespace hexmuster
