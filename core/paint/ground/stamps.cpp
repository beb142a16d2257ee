#include "paint/ground/stamps.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace hexmuster {

void Stamps::stamp(QPainter &painter, QPointF centre, double reach, std::pair<QRgb, int> key,
                   const std::function<void(QPainter &)> &draw)
{
    const QTransform outer = painter.worldTransform();
    const double scale = outer.m11();
    const bool canStamp = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          outer.type() <= QTransform::TxScale && painter.device()->devicePixelRatio() == 1 &&
                          scale * reach < 340;
    if (!canStamp) {
        painter.translate(centre);
        draw(painter);
        painter.setWorldTransform(outer);
        return;
    }
    constexpr int mostStamps = 200;
    if (std::exchange(mStampScale, scale) != scale || mStamps.size() > mostStamps)
        mStamps.clear();
    const int half = qCeil(reach * scale);
    QImage &picture = mStamps[key];
    if (picture.isNull()) {
        picture = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter onStamp(&picture);
        onStamp.setRenderHint(QPainter::Antialiasing);
        onStamp.setWorldTransform({scale, 0, 0, scale, double(half), double(half)});
        draw(onStamp);
    }
    const QPointF at = outer.map(centre);
    painter.resetTransform();
    painter.drawImage(qFloor(at.x() + 0.501) - half, qFloor(at.y() + 0.501) - half, picture);
    painter.setWorldTransform(outer);
}

} // namespace hexmuster
