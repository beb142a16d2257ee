#include "output/pages/pages.h"

#include "base/interruption.h"
#include "file/exportfile.h"
#include "output/pages/filebatch.h"
#include "output/pages/pdfwriter.h"
#include "output/pages/pngwriter.h"
#include "output/pages/svgsheet.h"
#include "paint/art/artpainter.h"
#include "paint/art/stampingwriter.h"

#include <QDir>
#include <QPainter>

namespace hexmuster {
namespace {
constexpr double mmPerInch = 25.4;

Status writeSvg(const Pages &pages, int page, QIODevice &file)
{
    if (!pages.whyNoSvg.isEmpty())
        return Error{pages.whyNoSvg};
    const QRectF whole(QPointF(), pages.size);
    SvgSheet sheet(file, pages.size);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.fillRect(whole, Qt::white);
    pages.paint(painter, page, whole);
    return Done{};
}

QList<Proof::Note> notesOn(const Pages &pages, bool isForPrint)
{
    Proof proof;
    proof.isForPrint = isForPrint;
    for (; proof.page < pages.count; ++proof.page) {
        QPainter painter(&proof);
        pages.paint(painter, proof.page, {QPointF(), pages.size});
    }
    return proof.notes();
}

class Bin : public QIODevice {
protected:
    qint64 readData(char *, qint64) override { return -1; }
    qint64 writeData(const char *, qint64 size) override { return size; }
};
} // namespace

Pages flattened(const Pages &pages, QSizeF printedSize)
{
    const QSize pixels = (printedSize * 250 / mmPerInch).toSize().boundedTo({4000, 4000}).expandedTo({1, 1});
    return {pages.title, pages.size, 1,
            [pages, pixels, picture = std::make_shared<QImage>()](QPainter &painter, int, const QRectF &area) {
                if (Proof::under(painter))
                    return pages.paint(painter, 0, area);
                if (picture->isNull()) {
                    *picture = QImage(pixels, QImage::Format_RGB32);
                    picture->fill(Qt::white);
                    QPainter onPicture(picture.get());
                    onPicture.setRenderHint(QPainter::Antialiasing);
                    paintReduced(onPicture, picture->rect(), pages);
                }
                drawBitmap(painter, {QPointF(), pages.size}, *picture, pages.hasPhoto);
            }};
}

void paintReduced(QPainter &painter, const QRectF &box, const Pages &pages)
{
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.translate(box.topLeft());
    painter.scale(box.width() / pages.size.width(), box.height() / pages.size.height());
    QRectF area({}, pages.size);
    // A bitmap may be one tile of a page.
    if (const QPaintDevice *device = painter.device();
        device->devType() == QInternal::Image && !Proof::under(painter))
        area &= painter.worldTransform().inverted().mapRect(QRectF(0, 0, device->width(), device->height()));
    if (!area.isEmpty())
        pages.paint(painter, 0, area);
    painter.restore();
}

QStringList proofread(const Pages &pages)
{
    QStringList warnings;
    for (const Proof::Note &note : notesOn(pages, false))
        warnings.append(note.message);
    return warnings;
}

QList<Proof::Note> proofreadForPrint(const Pages &pages)
{
    return notesOn(pages, true);
}

Pages withBleed(const Pages &pages, double bleed)
{
    Pages larger = pages;
    larger.size += QSizeF(2 * bleed, 2 * bleed);
    larger.bleed += bleed;
    larger.paint = [paint = pages.paint, bleed](QPainter &painter, int page, const QRectF &area) {
        painter.save();
        painter.translate(bleed, bleed);
        paint(painter, page, area.translated(-bleed, -bleed));
        painter.restore();
    };
    return larger;
}

Pages arranged(const Pages &pages, const QList<int> &order, QSizeF sheet)
{
    const QPointF corner = QRectF({}, sheet).center() - QRectF({}, pages.size).center();
    return {pages.title, sheet, int(order.size()), [=](QPainter &painter, int page, const QRectF &area) {
                painter.translate(corner);
                if (order.at(page) >= 0)
                    pages.paint(painter, order.at(page), area.translated(-corner));
            }};
}

Status rehearse(const Pages &pages, const Progress &progress)
{
    Bin bin;
    bin.open(QIODevice::WriteOnly);
    return writePdf(pages, bin, progress);
}

Error cancelled()
{
    return {Tr::tr("Cancelled."), ErrorKind::Cancelled};
}

Result<Format> formatOf(const QString &path)
{
    if (const std::optional<Format> format = fromName<Format>(QFileInfo(path).suffix()))
        return *format;
    return Error{fill(Tr::tr("%1 must end in .pdf, .svg or .png."), QDir::toNativeSeparators(path))};
}

Status printPages(const Pages &pages, QPagedPaintDevice &device, const Progress &progress)
{
    QPainter painter;
    if (!painter.begin(&device))
        return Error{Tr::tr("The printer or the file could not be opened."), ErrorKind::FileAccess};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    // Qt rounds the page to whole points. Centring ours on that keeps backs behind their fronts.
    const QSizeF written = QSizeF(device.pageLayout().fullRectPoints().size()) * mmPerInch / 72;
    const QSizeF spare = (written - pages.size) / 2;
    for (int page = 0; page < pages.count; ++page) {
        if (progress && !progress(page, pages.count))
            return cancelled();
        if (page > 0)
            device.newPage();
        painter.save();
        painter.scale(device.logicalDpiX() / mmPerInch, device.logicalDpiY() / mmPerInch);
        painter.translate(spare.width(), spare.height());
        pages.paint(painter, page, {QPointF(), pages.size});
        painter.restore();
    }
    if (StampingWriter *writer = StampingWriter::under(painter))
        writer->addStampPages(painter);
    return Done{};
}

Status writePage(const Pages &pages, int page, Format format, int dpi, QIODevice &file, const Progress &progress)
{
    const auto pageProgress = [&](qint64 done, qint64 total) {
        return !DeferredInterruption::isPending() &&
               (!progress || progress(page * total + done, pages.count * total));
    };
    if (format == Format::Pdf)
        return writePdf(pages, file, progress);
    if (format == Format::Png)
        return writePng(pages, page, dpi, file, pageProgress);
    return pageProgress(0, 1) ? writeSvg(pages, page, file) : cancelled();
}

Result<QStringList> writePages(const Pages &pages, const QString &path, int dpi, const Progress &progress)
{
    const Result<Format> format = formatOf(path);
    if (!format)
        return format.error();
    const auto write = [&](int page, QIODevice &file) {
        return writePage(pages, page, *format, dpi, file, progress);
    };
    if (*format == Format::Pdf || pages.count == 1) {
        const Status written = writeExport(path, [&](QIODevice &file) { return write(0, file); });
        return written ? Result<QStringList>(QStringList{path}) : written.error();
    }

    const QFileInfo target(path);
    FileBatch batch(target.path());
    for (int page = 0; page < pages.count; ++page) {
        const QString name = fill("%1-%2.%3", target.completeBaseName(), page + 1, target.suffix());
        if (const Status written = batch.write(name, [&](QIODevice &file) { return write(page, file); }); !written)
            return written.error();
    }
    return batch.commit();
}
} // namespace hexmuster
