#include "output/pages/pngwriter.h"

#include "base/sizelimits.h"

#include <QIODevice>
#include <QImage>
#include <QPainter>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <png.h>
#include <span>

namespace hexmuster {
namespace {
constexpr qint64 bandBytes = 8 * limits::megabyte;
constexpr qsizetype pixelBytes = 3;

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

/// libpng could drop the fourth byte too, but on only one core.
void copyPacked(const QImage &tile, QImage &band, int left)
{
    const int width = qMin(tile.width(), band.width() - left);
    for (int row = 0; row < band.height(); ++row) {
        uchar *out = band.scanLine(row) + pixelBytes * left;
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb *>(tile.constScanLine(row)), width)) {
            *out++ = uchar(qRed(pixel));
            *out++ = uchar(qGreen(pixel));
            *out++ = uchar(qBlue(pixel));
        }
    }
}

/// In tiles, because the time that Qt takes to fill a path grows with the square of its width.
void paintBand(QImage &band, const Pages &pages, int page, const QTransform &toBand)
{
    constexpr int tileWidth = 448;
    QImage tile(qMin(tileWidth, band.width()), band.height(), QImage::Format_RGB32);
    for (int left = 0; left < band.width(); left += tileWidth) {
        tile.fill(Qt::white);
        QPainter painter(&tile);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setWorldTransform(toBand * QTransform::fromTranslate(-left, 0));
        pages.paint(painter, page, painter.worldTransform().inverted().mapRect(QRectF(tile.rect())));
        copyPacked(tile, band, left);
    }
}

/// Each thread takes the next band and paints it. Whichever has the topmost one compresses it, and any that wait.
class BandWriter {
public:
    BandWriter(PngStream &png, int page, QSize size, const QTransform &toPixels)
        : mPng(png), mPage(page), mSize(size), mToPixels(toPixels),
          mBandHeight(qBound(1, int(bandBytes / pixelBytes / size.width()), size.height()))
    {
    }

    bool hasManyBands() const { return mSize.height() > 2 * mBandHeight; }
    bool isWhole() const { return mRowsWritten == mSize.height(); }
    bool isCancelled() const { return mIsCancelled; }

    void work(const Pages &pages, const Progress &progress)
    {
        while (!mHasFailed && !mIsCancelled) {
            if (progress && !progress(mRowsWritten, mSize.height())) {
                mIsCancelled = true;
                return;
            }
            const int top = mNextTop.fetch_add(mBandHeight);
            if (top >= mSize.height())
                return;
            QImage band = spareBand();
            if (!band.isNull())
                paintBand(band, pages, mPage, mToPixels * QTransform::fromTranslate(0, -top));
            handIn(std::move(band), top);
        }
    }

private:
    /// Bands are used again, since freed ones would stay with each thread's heap.
    QImage spareBand()
    {
        const std::lock_guard lock(mMutex);
        return mSpare.isEmpty() ? QImage(mSize.width(), mBandHeight, QImage::Format_RGB888) : mSpare.takeLast();
    }

    /// One band may wait for its turn without holding up its painter.
    void handIn(QImage band, int top)
    {
        std::unique_lock lock(mMutex);
        mProgressed.wait(lock, [&] { return mHasFailed || mRowsWritten == top || mWaiting.empty(); });
        mWaiting.emplace(top, std::move(band));
        while (auto next = mWaiting.extract(mRowsWritten)) {
            lock.unlock();
            const int rows = qMin(mBandHeight, mSize.height() - next.key());
            const bool isWritten = !next.mapped().isNull() && mPng.addRows(next.mapped(), rows);
            lock.lock();
            mSpare.append(std::move(next.mapped()));
            if (isWritten)
                mRowsWritten += rows;
            else
                mHasFailed = true;
            mProgressed.notify_all();
        }
    }

    PngStream &mPng;
    int mPage;
    QSize mSize;
    QTransform mToPixels;
    int mBandHeight;
    std::atomic<int> mNextTop = 0;
    std::atomic<int> mRowsWritten = 0;
    std::atomic<bool> mHasFailed = false;
    std::atomic<bool> mIsCancelled = false;
    std::mutex mMutex;
    std::condition_variable mProgressed;
    std::map<int, QImage> mWaiting; ///< By their tops.
    QList<QImage> mSpare;
};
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

    PngStream png(file);
    if (!png.begin(size, dpi))
        return failed;
    BandWriter bands(png, page, size, {scale, 0, 0, scale, spare.width(), spare.height()});
    // From the pool, since Qt shares any other thread's fills out among the pool, which costs more than it saves.
    QSemaphore helped;
    const bool hasHelp = pages.twin && bands.hasManyBands() && QThreadPool::globalInstance()->tryStart([&] {
        bands.work(pages.twin(), {});
        helped.release();
    });
    bands.work(pages, progress);
    if (hasHelp)
        helped.acquire();
    if (bands.isCancelled())
        return cancelled();
    return bands.isWhole() && png.end() ? Status(Done{}) : failed;
}
} // namespace hexmuster
