#include "output/pages/pngwriter.h"

#include "base/sizelimits.h"

#include <QIODevice>
#include <QImage>
#include <QPainter>

#include <future>
#include <png.h>

namespace hexmuster {
namespace {
constexpr qint64 bandBytes = 20 * limits::megabyte;

class PngStream {
public:
    explicit PngStream(QIODevice &file)
        : mPng(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
          mInfo(png_create_info_struct(mPng))
    {
        // A failed write is not reported here: the file remembers it, and refuses to commit.
        const auto write = [](png_structp png, png_bytep bytes, size_t size) {
            static_cast<QIODevice *>(png_get_io_ptr(png))
                ->write(reinterpret_cast<const char *>(bytes), qint64(size));
        };
        png_set_write_fn(mPng, &file, write, [](png_structp) {});
    }
    ~PngStream() { png_destroy_write_struct(&mPng, &mInfo); }
    Q_DISABLE_COPY_MOVE(PngStream)

    bool begin(QSize size, int dpi)
    {
        return guarded([&] {
            png_set_IHDR(mPng, mInfo, size.width(), size.height(), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            const int perMetre = qRound(dpi / 0.0254);
            png_set_pHYs(mPng, mInfo, perMetre, perMetre, PNG_RESOLUTION_METER);
            // On flat colour, filters and higher levels cost much time and save little space.
            png_set_filter(mPng, 0, PNG_FILTER_NONE);
            png_set_compression_level(mPng, 1);
            png_write_info(mPng, mInfo);
            // The layout in memory of QImage::Format_RGB32.
            constexpr bool littleEndian = QSysInfo::ByteOrder == QSysInfo::LittleEndian;
            png_set_filler(mPng, 0, littleEndian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
            if (littleEndian)
                png_set_bgr(mPng);
        });
    }

    bool addRows(const QImage &band, int rows)
    {
        return guarded([&] {
            for (int row = 0; row < rows; ++row)
                png_write_row(mPng, band.constScanLine(row));
        });
    }

    bool end()
    {
        return guarded([&] { png_write_end(mPng, mInfo); });
    }

private:
    /// libpng reports a fault by jumping back here, so `calls` must own nothing.
    template <class Calls>
    bool guarded(Calls calls)
    {
        if (!mInfo)
            return false;
        if (setjmp(png_jmpbuf(mPng)))
            return false;
        calls();
        return true;
    }

    png_structp mPng;
    png_infop mInfo;
};

/// In tiles, because the time that Qt takes to fill a path grows with the square of its width.
void paintBand(QImage &band, const Pages &pages, int page, const QTransform &toBand)
{
    constexpr int tileWidth = 448;
    for (int left = 0; left < band.width(); left += tileWidth) {
        QImage tile(band.bits() + left * sizeof(QRgb), qMin(tileWidth, band.width() - left), band.height(),
                    band.bytesPerLine(), band.format());
        tile.fill(Qt::white);
        QPainter painter(&tile);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setWorldTransform(toBand * QTransform::fromTranslate(-left, 0));
        pages.paint(painter, page, painter.worldTransform().inverted().mapRect(QRectF(tile.rect())));
    }
}
} // namespace

Status writePng(const Pages &pages, int page, int dpi, QIODevice &file, const Progress &progress)
{
    const double scale = dpi / 25.4;
    const QSizeF exact = pages.size * scale;
    if (qMax(exact.width(), exact.height()) > limits::exportedPixelsPerSide)
        return Error{
            fill(Tr::tr(
                     "The picture would be larger than the limit of %1 pixels a side. Lower the dpi or the size."),
                 limits::exportedPixelsPerSide),
            ErrorKind::PastLimit};
    const QSize size = exact.toSize().expandedTo({1, 1});
    const QSizeF spare = (size - exact) / 2;
    const Error failed{Tr::tr("There is not enough memory to write the picture.")};

    // One band is painted while the one before it is compressed.
    const QSize bandSize(size.width(), qBound(1, int(bandBytes / 4 / size.width()), size.height()));
    QImage painted(bandSize, QImage::Format_RGB32);
    QImage compressed(bandSize, QImage::Format_RGB32);
    PngStream png(file);
    if (painted.isNull() || compressed.isNull() || !png.begin(size, dpi))
        return failed;
    std::future<bool> compressing;
    for (int top = 0; top < size.height(); top += bandSize.height()) {
        if (progress && !progress(top, size.height()))
            return cancelled();
        paintBand(painted, pages, page, {scale, 0, 0, scale, spare.width(), spare.height() - top});
        if (compressing.valid() && !compressing.get())
            return failed;
        painted.swap(compressed);
        compressing = std::async(std::launch::async, &PngStream::addRows, &png, std::cref(compressed),
                                 qMin(bandSize.height(), size.height() - top));
    }
    return compressing.get() && png.end() ? Status(Done{}) : failed;
}
} // namespace hexmuster
