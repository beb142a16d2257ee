#include "print/printjob.h"

#include "file/exportfile.h"
#include "widgets/exporting.h"

#include <QPageRanges>
#include <QPrintEngine>
#include <QPrinter>

namespace hexmuster {
namespace {
/// A printer knows its paper in whole points.
constexpr double paperToleranceMm = 1;

QPrinter::DuplexMode modeOf(Duplex duplex)
{
    return duplex == Duplex::None       ? QPrinter::DuplexNone
           : duplex == Duplex::LongEdge ? QPrinter::DuplexLongSide
                                        : QPrinter::DuplexShortSide;
}

QSizeF sheetOf(const QPrinter &printer)
{
    return printer.pageLayout().fullRect(QPageLayout::Millimeter).size();
}

bool fitsOn(QSizeF page, QSizeF sheet)
{
    return page.width() <= sheet.width() + paperToleranceMm && page.height() <= sheet.height() + paperToleranceMm;
}

void turnToSuit(QPrinter &printer, QSizeF page)
{
    printer.setPageOrientation(QPageLayout::Portrait);
    const QSizeF upright = sheetOf(printer);
    if ((page.width() > page.height()) != (upright.width() > upright.height()))
        printer.setPageOrientation(QPageLayout::Landscape);
}

Result<Pages> layOutFor(const QPrinter &printer, const Export &kind, const Board &board, ExportSettings settings)
{
    const Result<Pages> planned = kind.layOut(board, settings);
    if (!planned)
        return planned.error();
    const QSizeF sheet = sheetOf(printer);
    PrintSettings &print = settings.counters.settings;
    if (!fitsOn(planned->size, sheet) || !fitsOn(sheet, planned->size)) {
        const auto [width, height] = std::minmax({sheet.width(), sheet.height()});
        print.paper = {Length::mm(width), Length::mm(height)};
        print.landscape = sheet.width() > sheet.height();
        // A map that is larger than the paper is tiled over it.
        if (settings.tiling || !(fitsOn(planned->size, sheet) || fitsOn(planned->size, sheet.transposed()))) {
            settings.tiling = settings.tiling.value_or(Tiling());
            settings.tiling->paper = print.paper;
        }
    }
    const QPrinter::DuplexMode mode = printer.duplex();
    if (print.layout <= SheetLayout::DuplexShort &&
        (mode == QPrinter::DuplexLongSide || mode == QPrinter::DuplexShortSide))
        print.layout = mode == QPrinter::DuplexLongSide ? SheetLayout::DuplexLong : SheetLayout::DuplexShort;
    return kind.layOut(board, settings);
}

/// Qt's dialog hands some choices of pages to CUPS, which would make them again among the pages that we chose.
QString takeCupsOption(QPrinter &printer, const QString &name)
{
    constexpr auto cupsOptions = QPrintEngine::PrintEnginePropertyKey(0xfe00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype at = options.indexOf(name);
    if (at < 0)
        return {};
    QString value = options.value(at + 1);
    options.remove(at, qMin<qsizetype>(2, options.size() - at));
    printer.printEngine()->setProperty(cupsOptions, options);
    return value;
}

QList<int> chosenPages(QPrinter &printer, int count)
{
    takeCupsOption(printer, "page-ranges");
    const QString parity = takeCupsOption(printer, "page-set");
    QList<int> chosen;
    for (int number = 1; number <= count; ++number) {
        if ((printer.printRange() != QPrinter::PageRange || printer.pageRanges().contains(number)) &&
            parity != (number % 2 == 0 ? "odd" : "even"))
            chosen.append(number - 1);
    }
    return chosen;
}

QList<int> inPrintersOrder(const QPrinter &printer, QList<int> pages)
{
    const int perSheet = printer.duplex() == QPrinter::DuplexNone ? 1 : 2;
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    const bool isReversed = printer.pageOrder() == QPrinter::LastPageFirst;
    // A blank back keeps each front with its own.
    if (pages.size() % perSheet != 0 && (isReversed || copies > 1))
        pages.append(-1);
    if (isReversed)
        std::ranges::reverse(pages);
    const qsizetype repeated = printer.collateCopies() ? pages.size() : perSheet;
    QList<int> order;
    for (qsizetype at = 0; at < pages.size(); at += repeated) {
        for (int copy = 0; copy < copies; ++copy)
            order += pages.mid(at, repeated);
    }
    return order;
}
} // namespace

bool suggest(QPrinter &printer, const Pages &pages)
{
    const bool isWide = pages.size.width() > pages.size.height();
    printer.setPageSize(QPageSize(isWide ? pages.size.transposed() : pages.size, QPageSize::Millimeter));
    turnToSuit(printer, pages.size);
    printer.setDuplex(modeOf(pages.duplex));
    return printer.duplex() == modeOf(pages.duplex);
}

Result<PrintJob> planPrint(QPrinter &printer, const Export &kind, const Board &board, ExportSettings settings,
                           bool isDuplexChosen)
{
    printer.setFullPage(true);
    const Result<Pages> pages = layOutFor(printer, kind, board, std::move(settings));
    if (!pages)
        return pages.error();
    turnToSuit(printer, pages->size);
    // The dialog could not start at two-sided if its first printer was not. Counters bear only their own flip
    // edge.
    const bool isTwoSided = printer.duplex() != QPrinter::DuplexNone;
    if (isTwoSided ? pages->finishedCounters && pages->duplex != Duplex::None : !isDuplexChosen)
        printer.setDuplex(modeOf(pages->duplex));

    const QList<int> chosen = chosenPages(printer, pages->count);
    if (chosen.isEmpty())
        return Error{fill(Tr::tr("None of the chosen pages exists; the last is page %1."), pages->count)};
    return PrintJob{arranged(*pages, inPrintersOrder(printer, chosen), sheetOf(printer)),
                    pages->finishedCounters ? pages->finishedCounters({chosen.begin(), chosen.end()})
                                            : QStringList()};
}

bool sendToPrinter(QWidget *parent, QPrinter &printer, const Pages &pages)
{
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        return runWithProgress(parent, Tr::tr("Printing…"), [&](const Progress &progress) {
            return writeExport(path, [&](QIODevice &file) {
                return writePage(pages, 0, Format::Pdf, defaultDpi, file, progress);
            });
        });
    }
    // Qt cannot take back what it has begun to send to CUPS, so the time to cancel is a run before that.
    return runWithProgress(parent, Tr::tr("Preparing…"),
                           [&](const Progress &progress) { return rehearse(pages, progress); }) &&
           runWithProgress(
               parent, Tr::tr("Printing…"),
               [&](const Progress &progress) { return printPages(pages, printer, progress); }, Cancel::NotOffered);
}
} // namespace hexmuster
