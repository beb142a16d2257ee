#include "commands/templateedits.h"
#include "commands/unitedits.h"
#include "games/games.h"
#include "output/maps/mappages.h"
#include "output/pages/calibration.h"
#include "output/sheets/counterimages.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QDir>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace hexmuster::test {
class TestSheets : public QObject {
    Q_OBJECT

    /// Black counters with their id in the middle of each side, so that poppler can measure them.
    static Board plainCounters(int count)
    {
        Board board = boardWith(dawn, fill("id,side,type,copies|N,A,HI,%1", count));
        const Element ground{
            .kind = ElementKind::Box, .box = {0, 0, 100, 100}, .color = {InkRole::Fixed, Qt::black}};
        const auto label = [](const QString &text) {
            return Element{
                .box = {10, 30, 80, 40}, .content = text, .color = {InkRole::Fixed, Qt::black}, .textSize = 16};
        };
        board.apply(
            *storeTemplate(board, {TemplateScope::Units, {}, {ground, label("F{id}")}, {ground, label("B{id}")}}));
        return board;
    }

    QString write(const Result<Pages> &pages, const QString &name = "out.pdf", int dpi = defaultDpi) const
    {
        const Result<QStringList> files = pages ? writePages(*pages, mFolder.filePath(name), dpi) : pages.error();
        if (!files)
            qFatal("%s", qPrintable(files.error().message));
        return files->first();
    }

    /// The black square round a point of the PDF, in millimetres.
    static QRectF squareAround(const QString &pdf, int page, QPointF point, double side)
    {
        constexpr double dots = 100; // To the millimetre.
        const auto extent = [&](QPointF along) {
            const QPoint start = ((point - along * side) * dots).toPoint();
            const QImage strip = renderPdf(
                pdf, page, 2540, {start, QSize(1, 1) + (QSizeF(along.x(), along.y()) * 2 * side * dots).toSize()});
            const auto isBlack = [&](int at) { return qGray(strip.pixel((along * at).toPoint())) < 128; };
            int low = int(side * dots);
            int high = low;
            while (low > 0 && isBlack(low - 1))
                --low;
            while (high < 2 * side * dots && isBlack(high))
                ++high;
            return std::pair((QPointF(start) + along * low) / dots, (QPointF(start) + along * high) / dots);
        };
        const auto [left, right] = extent({1, 0});
        const auto [top, bottom] = extent({0, 1});
        return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
    }

    QTemporaryDir mFolder;

private slots:
    void putsEachBackBehindItsFront_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("paper");
        QTest::addColumn<bool>("landscape");
        for (const QString &layout : namesOf<SheetLayout>()) {
            for (const QString paper : {"a5", "a4", "a3", "letter", "legal", "tabloid"}) {
                for (const bool landscape : {false, true}) {
                    if (layout != "die-cut" || (landscape && paper != "a5"))
                        QTest::addRow("%s %s %s", qPrintable(layout), qPrintable(paper),
                                      landscape ? "landscape" : "portrait")
                            << layout << paper << landscape;
                }
            }
        }
    }

    void putsEachBackBehindItsFront()
    {
        QFETCH(QString, layout);
        QFETCH(QString, paper);
        QFETCH(bool, landscape);
        constexpr int count = 131; // A prime, so that the last row and page are part-filled.
        constexpr double side = 19.05;
        const Board board = plainCounters(count);
        const CounterJob job{.settings = {.paper = *Paper::parse(paper),
                                          .landscape = landscape,
                                          .layout = *fromName<SheetLayout>(layout),
                                          .counterSize = Length::mm(side),
                                          .bleed = {}},
                             .withMarkers = false};
        const QString pdf = write(counterSheets(board, job));
        const QList<PdfPage> pages = readPdf(pdf);
        const bool isDuplex = layout.startsWith("duplex") || layout == "die-cut";
        const bool isHeadOverHeels = layout == (landscape ? "duplex-long" : "duplex-short");
        const QSizeF size = pages.first().size;
        const auto behind = [&](QPointF point) {
            return isHeadOverHeels ? QPointF(point.x(), size.height() - point.y())
                                   : QPointF(size.width() - point.x(), point.y());
        };

        int found = 0;
        for (int page = 0; page < pages.size(); page += isDuplex ? 2 : 1) {
            const int backPage = isDuplex ? page + 1 : page;
            for (const PdfWord &word : pages.at(page).words) {
                if (!word.text.startsWith("FN"))
                    continue;
                const QList<QRectF> backs = pages.at(backPage).boxesOf('B' + word.text.mid(1));
                QCOMPARE(backs.size(), layout == "fronts" ? 0 : 1);
                QVERIFY2(backs.isEmpty() ||
                             QLineF(behind(word.box.center()), backs.first().center()).length() < 0.05,
                         qPrintable(word.text));
                // The die-cut sheet has no gaps by which to see one counter.
                if (++found != count || layout == "die-cut")
                    continue;
                const QRectF front = squareAround(pdf, page + 1, word.box.center(), side);
                QVERIFY2(qAbs(front.width() - side) < 0.03 && qAbs(front.height() - side) < 0.03,
                         qPrintable(QString::number(front.width())));
                QVERIFY(backs.isEmpty() ||
                        QLineF(behind(front.center()),
                               squareAround(pdf, backPage + 1, backs.first().center(), side).center())
                                .length() < 0.05);
            }
        }
        QCOMPARE(found, count);
        VERIFY_CONTAINS(pdfText(pdf), "Print at 100% (actual size)");
        if (layout.startsWith("duplex"))
            VERIFY_CONTAINS(pdfText(pdf), "flip on the " + layout.section('-', 1) + " edge");
    }

    void holds280OnTheDieCutSheet()
    {
        const CounterJob job{.settings = onDieCutSheet({}), .withMarkers = false};
        QCOMPARE(counterSheets(plainCounters(281), job)->count, 4);
        const QList<PdfPage> pages = readPdf(write(counterSheets(plainCounters(280), job)));
        QCOMPARE(pages.size(), 2);
        // The die is 10.25 by 7.75 inches, and a counter half an inch.
        const QPointF span =
            pages.first().boxesOf("FN-280").first().center() - pages.first().boxesOf("FN").first().center();
        QVERIFY(QLineF(span, QPointF(9.75, 7.25) * 25.4).length() < 0.05);
    }

    void movesOnlyTheBacksByTheOffset()
    {
        const Board board = plainCounters(1);
        const QList<PdfPage> plain = readPdf(write(counterSheets(board, {})));
        const QList<PdfPage> moved =
            readPdf(write(counterSheets(board, {.backOffset = *BackOffset::parse("0.5mm,-1mm")})));
        QCOMPARE(moved.first().boxesOf("FN"), plain.first().boxesOf("FN"));
        QVERIFY(QLineF(moved.last().boxesOf("BN").first().center() - plain.last().boxesOf("BN").first().center(),
                       {0.5, -1})
                    .length() < 0.01);
    }

    void labelsTheCalibrationScalesWithTheOffsetToType()
    {
        const PdfPage back = readPdf(write(calibrationSheet({}))).last();
        // A cross that lies 4 mm right of the scale's middle needs the backs moved 4 mm right; likewise down.
        const QPointF middle(back.size.width() / 2, back.size.height() / 2);
        const auto has = [&](const QString &label, QPointF at) {
            return std::ranges::any_of(back.boxesOf(label),
                                       [&](const QRectF &box) { return QLineF(box.center(), at).length() < 0.3; });
        };
        QVERIFY(has("4", middle + QPointF(4, 17.5)));
        QVERIFY(has("-6", middle + QPointF(17.5, -6)));
    }

    void printsEveryAlphabetAsTextInAnEmbeddedFont()
    {
        const QString pdf = write(counterSheets(
            boardWith(dawn, "side,type,name|A,HI,Légion|A,HI,Ἀλέξανδρος|A,HI,Кутузов|A,HI,Rifles"), {}));
        for (const QString name : {"Légion", "Ἀλέξανδρος", "Кутузов", "Rifles", "TURN"})
            VERIFY_CONTAINS(pdfText(pdf), name);
        for (const QString &font : runProgram("pdffonts", {pdf}).out.trimmed().split('\n').mid(2))
            QVERIFY2(font.contains("Roboto") && font.contains(" yes "), qPrintable(font));
    }

    void writesSvgAndPngAtTrueSize()
    {
        const Result<Pages> pages = counterSheets(boardWith(dawn, "side,type,name|A,HI,<b>a&b</b>"), {});
        const QString svg = write(pages, "out.svg");
        QVERIFY(svg.endsWith("out-1.svg") && QSvgRenderer(svg).isValid());
        VERIFY_CONTAINS(contentOf(svg), "width=\"210mm\" height=\"297mm\"");
        VERIFY_CONTAINS(contentOf(svg), "&lt;b&gt;a&amp;b");
        const QImage png(write(pages, "out.png", 127));
        QCOMPARE(png.size(), QSize(1050, 1485));
        QCOMPARE(png.dotsPerMeterY(), 5000);
    }

    void showsNoSeamsInALargePng()
    {
        constexpr int dpi = 130;
        const Result<Pages> pages = mapPage(*openSample("maida", allGames()), {.hexSize = Length::mm(25.4)});
        const QImage tiled(write(pages, "map.png", dpi));
        const double scale = dpi / 25.4;
        const QSizeF spare = (tiled.size() - pages->size * scale) / 2;
        QImage whole(tiled.size(), QImage::Format_RGB32);
        whole.fill(Qt::white);
        QPainter painter(&whole);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setWorldTransform({scale, 0, 0, scale, spare.width(), spare.height()});
        pages->paint(painter, 0, {QPointF(), pages->size});
        painter.end();
        // Thin lines and letters may round to the next pixel; a missing piece would be a patch.
        const auto blurred = [](const QImage &image) {
            return image.scaled(image.size() / 6, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage actual = blurred(tiled);
        const QImage expected = blurred(whole);
        int worst = 0;
        for (int y = 0; y < actual.height(); ++y) {
            for (int x = 0; x < actual.width(); ++x)
                worst = qMax(worst, qAbs(qGray(actual.pixel(x, y)) - qGray(expected.pixel(x, y))));
        }
        QCOMPARE_LT(worst, 12);
    }

    void writesAnImageForEachSideUnderSafeNames()
    {
        const Board board = boardWith(dawn, "id,side,type|../x,A,HI|L,A,LD|l,A,LD");
        const QString folder = mFolder.filePath("images");
        QCOMPARE(errorOf(writeCounterImages(board, {.withMarkers = false}, folder, Format::Png, 320, {})), "");
        QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden, QDir::Name),
                 QStringList({"L-front.png", "___x-back.png", "___x-front.png", "l_3-front.png"}));
        QCOMPARE(QImage(folder + "/L-front.png").size(), QSize(200, 200));
    }

    void leavesNothingWhenCancelled()
    {
        const QTemporaryDir folder;
        for (const QString name : {"a.pdf", "a.svg", "a.png"})
            QVERIFY(!writePages(*counterSheets(plainCounters(3), {}), folder.filePath(name), 50,
                                [](qint64 done, qint64) { return done == 0; }));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void choosesWhatChanged()
    {
        Board board = caseBoard("cannae");
        const CounterJob job{.alreadyPrinted = fingerprints(board, allCounters(board))};
        board.apply(changeUnits(board, {unitWithId(board, "R02").rowId}, [](Unit &unit) {
            unit.hex = Hex{1, 1};
        }));
        VERIFY_CONTAINS(errorOf(chooseCounters(board, job)), "No counter has changed");
        load(board, "units", "id,back_strength|C04,1", ImportMode::Merge);
        QCOMPARE(chooseCounters(board, job)->size(), 1);
        QCOMPARE(idOf(chooseCounters(board, job)->first()), "C04");
    }
};
HEXMUSTER_TEST(TestSheets)
} // namespace hexmuster::test

#include "tst_sheets.moc"
