#pragma once
#include "model/art.h"

#include <QHash>
#include <QImage>
#include <QSvgRenderer>

#include <memory>

namespace hexmuster {
/// Draws users' pictures. Each is decoded once and then reused, which also keeps it in a PDF only once.
class ArtPainter {
public:
    /// A bitmap is first reduced to `mostPixels` on its longer side.
    explicit ArtPainter(int mostPixels) : mMostPixels(mostPixels) {}

    /// In pixels for a bitmap, as its file has it.
    QSizeF sizeOf(const Art &art) { return decoded(art).size; }
    /// Stretches the picture over the box.
    void paint(QPainter &painter, const QRectF &box, const Art &art);

private:
    struct Decoded {
        QByteArray bytes; ///< Held, so that its address stays the picture's own.
        QSizeF size;
        QImage bitmap;
        QImage thumbnail;
        std::shared_ptr<QSvgRenderer> drawing;
    };
    const Decoded &decoded(const Art &art);

    int mMostPixels;
    QHash<const char *, Decoded> mDecoded;
};
/// A document stores a photo as JPEG, since without loss it would be many times as large.
void drawBitmap(QPainter &painter, const QRectF &box, const QImage &bitmap, bool isPhoto);
} // namespace hexmuster
