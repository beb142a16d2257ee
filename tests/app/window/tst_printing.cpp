#include "output/sheets/sheetgeometry.h"
#include "print/printjob.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QPageRanges>
#include <QPrintEngine>
#include <QPrinter>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
namespace {
/// Prints to a file, and keeps its duplex mode as a real printer does.
class DuplexPrinter : public QPrinter, private QPrintEngine {
public:
    explicit DuplexPrinter(const QString &path)
    {
        mFile.setOutputFileName(path);
        setEngines(this, mFile.paintEngine());
    }

private:
    void setProperty(PrintEnginePropertyKey key, const QVariant &value) override
    {
        if (key == PPK_Duplex)
            mDuplex = value.toInt();
        mFile.printEngine()->setProperty(key, value);
    }
    QVariant property(PrintEnginePropertyKey key) const override
    {
        return key == PPK_Duplex ? mDuplex : mFile.printEngine()->property(key);
    }
    bool newPage() override { return mFile.newPage(); }
    bool abort() override { return false; }
    int metric(PaintDeviceMetric which) const override { return mFile.printEngine()->metric(which); }
    PrinterState printerState() const override { return Idle; }

    QPrinter mFile;
    int mDuplex = DuplexNone;
};
} // namespace

class TestPrinting : public QObject {
    Q_OBJECT

    /// Three sheets of A4.
    Board mBoard = boardWith(dawn, "side,type,copies|A,HI,300");
    QTemporaryDir mFolder;
    QString mPath = mFolder.filePath("printed.pdf");

    /// `dialog` does to the printer what its dialog would.
    Result<PrintJob> print(const QString &id, const std::function<void(QPrinter &)> &dialog) const
    {
        const Export &kind = **findExport(id);
        const ExportSettings settings{{.withMarkers = false}};
        DuplexPrinter printer(mPath);
        const bool isDuplexChosen = suggest(printer, *kind.layOut(mBoard, settings));
        dialog(printer);
        Result<PrintJob> job = planPrint(printer, kind, mBoard, settings, isDuplexChosen);
        return !job || sendToPrinter(nullptr, printer, job->pages) ? job : Error{"Not sent"};
    }

    /// "1f 1b" for the fronts and backs of sheet 1.
    QString printedPages() const
    {
        static const QRegularExpression footer("Sheet ([0-9]) of [0-9], (.)");
        QStringList pages;
        for (const QRegularExpressionMatch &match : footer.globalMatch(pdfText(mPath)))
            pages.append(match.captured(1) + match.captured(2));
        return pages.join(' ');
    }

private slots:
    void honoursRangeCopiesAndOrder_data()
    {
        QTest::addColumn<QString>("range");
        QTest::addColumn<int>("copies");
        QTest::addColumn<bool>("collates");
        QTest::addColumn<bool>("isReversed");
        QTest::addColumn<QString>("pages");
        QTest::addColumn<int>("sheetsFinished");
        QTest::newRow("a range") << "3-4" << 1 << true << false << "2f 2b" << 1;
        QTest::newRow("fronts only") << "1,3" << 1 << true << false << "1f 2f" << 0;
        QTest::newRow("collated") << "1-4" << 2 << true << false << "1f 1b 2f 2b 1f 1b 2f 2b" << 2;
        QTest::newRow("sheet by sheet") << "1-4" << 2 << false << false << "1f 1b 1f 1b 2f 2b 2f 2b" << 2;
        QTest::newRow("reversed") << "1-4" << 1 << true << true << "2b 2f 1b 1f" << 2;
    }
    void honoursRangeCopiesAndOrder()
    {
        QFETCH(QString, range);
        QFETCH(int, copies);
        QFETCH(bool, collates);
        QFETCH(bool, isReversed);
        QFETCH(QString, pages);
        QFETCH(int, sheetsFinished);
        const Result<PrintJob> job = print("counters", [&](QPrinter &printer) {
            printer.setPrintRange(QPrinter::PageRange);
            printer.setPageRanges(QPageRanges::fromString(range));
            printer.setCopyCount(copies);
            printer.setCollateCopies(collates);
            printer.setPageOrder(isReversed ? QPrinter::LastPageFirst : QPrinter::FirstPageFirst);
        });
        QCOMPARE(errorOf(job), "");
        QCOMPARE(printedPages(), pages);
        QCOMPARE(job->finishedCounters.size(), sheetsFinished * SheetGeometry::plan({})->capacity());
    }

    void laysOutAnewForAnotherPaper()
    {
        const Result<PrintJob> job = print("counters", [](QPrinter &printer) {
            printer.setPageSize(QPageSize(QPageSize::A5));
            printer.setPageOrientation(QPageLayout::Landscape);
        });
        QCOMPARE(job->finishedCounters.size(), 300);
        qsizetype names = 0;
        for (const PdfPage &page : readPdf(mPath)) {
            QCOMPARE(page.size.toSize(), QSize(210, 148));
            names += std::ranges::count_if(page.boxesOf("Heavy"),
                                           [&](const QRectF &box) { return QRectF({}, page.size).contains(box); });
        }
        QCOMPARE(names, 600);
    }

    void tilesAMapThatIsLargerThanThePaper()
    {
        QVERIFY(print("map", [](QPrinter &printer) { printer.setPageSize(QPageSize(QPageSize::A4)); }));
        VERIFY_CONTAINS(pdfText(mPath), "assembly key");
    }

    void turnsTheBacksForTheChosenEdge()
    {
        QVERIFY(print("counters", [](QPrinter &printer) { printer.setDuplex(QPrinter::DuplexShortSide); }));
        VERIFY_CONTAINS(pdfText(mPath), "flip on the short edge");
    }

    void asksForDuplexAgainIfTheFirstPrinterLackedIt()
    {
        DuplexPrinter printer(mPath);
        QVERIFY(planPrint(printer, **findExport("counters"), mBoard, {}, false));
        QCOMPARE(printer.duplex(), QPrinter::DuplexLongSide);
    }

    void refusesARangePastTheEnd()
    {
        VERIFY_CONTAINS(errorOf(print("counters",
                                      [](QPrinter &printer) {
                                          printer.setPrintRange(QPrinter::PageRange);
                                          printer.setFromTo(8, 9);
                                      })),
                        "the last is page 6");
    }
};

HEXMUSTER_TEST(TestPrinting)
} // namespace hexmuster::test

#include "tst_printing.moc"
