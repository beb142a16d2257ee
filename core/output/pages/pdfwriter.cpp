#include "output/pages/pdfwriter.h"

#include "file/exportfile.h"
#include "paint/art/stampingwriter.h"
#include "pdf/finishing.h"
#include "version.h"

#include <QColorSpace>
#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

namespace hexmuster {

namespace {
/// Qt holds a page in memory until it ends, so one that is too large for that is written as several.
Pages inStrips(const Pages &pages)
{
    const double height = pages.size.height() / pages.strips;
    return {pages.title, pages.size, pages.strips, [&pages, height](QPainter &painter, int strip, const QRectF &) {
                // Each runs on under the next, so that no seam shows.
                const QRectF area(0, strip * height, pages.size.width(), height * 1.01);
                painter.setClipRect(area);
                pages.paint(painter, 0, area);
            }};
}

/// Returns how many stamps follow the pages.
Result<int> writeDraft(const Pages &pages, QIODevice &file, const Progress &progress)
{
    StampingWriter writer(&file);
    writer.setTitle(pages.title);
    writer.setCreator("Hexmuster " HEXMUSTER_VERSION);
    // Pages of more than 200 inches need this version.
    writer.setPdfVersion(QPagedPaintDevice::PdfVersion_1_6);
    const bool isWide = pages.size.width() > pages.size.height();
    const QPageSize paper(isWide ? pages.size.transposed() : pages.size, QPageSize::Millimeter, {},
                          QPageSize::ExactMatch);
    writer.setPageLayout({paper, isWide ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
    const Status printed = printPages(pages, writer, progress);
    return printed ? Result<int>(writer.stampCount()) : printed.error();
}
} // namespace

Status writePdf(const Pages &pages, QIODevice &file, const Progress &progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotWrite(QDir::tempPath(), folder.errorString());
    const QString draftPath = folder.filePath("draft.pdf");
    Result<int> stamps = 0;
    Status drafted = writeTemporaryFile(draftPath, [&](QIODevice &draft) {
        stamps = writeDraft(pages.strips > 1 ? inStrips(pages) : pages, draft, progress);
        return stamps ? Status(Done{}) : stamps.error();
    });
    if (!drafted)
        return drafted;
    const QString fault = finishPdf(draftPath, file,
                                    {pages.size, pages.bleed, *stamps, pages.strips > 1, pages.isForPress,
                                     QColorSpace(QColorSpace::SRgb).iccProfile()});
    return fault.isEmpty()
               ? Status(Done{})
               : Error{fill(Tr::tr("The PDF could not be finished: %1"), fault), ErrorKind::FileAccess};
}

} // namespace hexmuster
