#include "commands/bookletedits.h"
#include "commands/templateedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/exports.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace hexmuster::test {
/// The files as other programs read them.
class TestPrintShop : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;

    QString path(const QString &name) const { return mFolder.filePath(name); }

    void exportWith(const QString &arguments) const
    {
        const Run run = runCli(mFolder.path(), "export " + arguments);
        QVERIFY2(run.exit == 0, qPrintable(run.err));
    }

    /// In millimetres.
    QRectF boxOf(const QString &name, const QString &kind) const
    {
        const QString info = runProgram("pdfinfo", {"-box", path(name)}).out;
        const QStringList numbers = info.section(kind + "Box:", 1).section('\n', 0, 0).simplified().split(' ');
        const auto mm = [&](int index) { return numbers.value(index).toDouble() * mmPerPoint; };
        return {QPointF(mm(0), mm(1)), QPointF(mm(2), mm(3))};
    }

    static bool isNear(const QRectF &one, const QRectF &other)
    {
        return (one.topLeft() - other.topLeft()).manhattanLength() < 0.02 &&
               (one.bottomRight() - other.bottomRight()).manhattanLength() < 0.02;
    }

    QByteArray unpacked(const QString &name) const
    {
        runProgram("qpdf", {"--stream-data=uncompress", path(name), path("plain.pdf")});
        return contentOf(path("plain.pdf"));
    }

    static Board smallBattle()
    {
        Board board =
            boardWith(triumph, "id,side,name,type,hex|A,Red,Buffs,infantry,0303|B,Blue,Uhlans,lancers,0606");
        load(board, "sides", "name,color|Red,#a8322d|Blue,#2c5590");
        return board;
    }

private slots:
    void initTestCase() { writeTo(path("a.muster"), toBytes(smallBattle())); }

    void givesEveryPageItsBoxes_data()
    {
        QTest::addColumn<double>("bleed");
        QTest::newRow("kit a.muster") << 0.0;
        QTest::newRow("kit a.muster --print-shop 1/8in") << 3.175;
        QTest::newRow("counters a.muster --print-shop 2mm") << 2.0;
        QTest::newRow("card a.muster --print-shop 2mm") << 2.0;
    }

    void givesEveryPageItsBoxes()
    {
        QFETCH(double, bleed);
        exportWith(QString(QTest::currentDataTag()) + " --paper a4 -o a.pdf");
        QVERIFY(isNear(boxOf("a.pdf", "Trim"), {bleed, bleed, 210, 297}));
        QVERIFY(isNear(boxOf("a.pdf", "Bleed"), {0, 0, 210 + 2 * bleed, 297 + 2 * bleed}));
        QCOMPARE(runProgram("qpdf", {"--check", path("a.pdf")}).exit, 0);
        const QByteArray bytes = unpacked("a.pdf");
        QVERIFY(bytes.contains("/OutputIntents") && bytes.contains("acsp"));
        QCOMPARE(bytes.count("/TrimBox"), readPdf(path("a.pdf")).size());
    }

    void runsColoursOnPastTheCut()
    {
        exportWith("booklet a.muster --print-shop 1/8in -o a.pdf");
        QCOMPARE(renderPdf(path("a.pdf"), 1, 100).pixelColor(1, 1), HouseStyle().banner);

        exportWith("map a.muster -o cut.pdf");
        exportWith("map a.muster --bleed 4mm -o a.pdf");
        QVERIFY(isNear(boxOf("a.pdf", "Trim"), boxOf("cut.pdf", "Trim").translated(4, 4)));
        const QImage map = renderPdf(path("a.pdf"), 1, 50);
        QCOMPARE(map.pixelColor(1, 1), map.pixelColor(12, 12));
        QVERIFY(map.pixelColor(1, 1) != Qt::white);

        // At 254 dpi a millimetre is ten pixels.
        exportWith("images a.muster --size 20mm --bleed 2mm --dpi 254 -o single");
        const QImage counter(path("single/A-front.png"));
        QCOMPARE(counter.size(), QSize(240, 240));
        QCOMPARE(counter.pixelColor(0, 0), counter.pixelColor(21, 21));
    }

    void printsSmallTypeInBlack()
    {
        static const QRegularExpression fillBeforeText(
            R"(([\d.]+) ([\d.]+) ([\d.]+) scn\s+/\w+ gs\s+(?:[^BS]{0,80})BT)");
        exportWith("counters a.muster -o a.pdf");
        int texts = 0;
        for (const QRegularExpressionMatch &match :
             fillBeforeText.globalMatch(QString::fromLatin1(unpacked("a.pdf")))) {
            const double lightest = std::max(
                {match.captured(1).toDouble(), match.captured(2).toDouble(), match.captured(3).toDouble()});
            QVERIFY2(lightest == 0 || lightest > 0.5, qPrintable(match.captured()));
            ++texts;
        }
        QVERIFY(texts > 5);
        exportWith("counters a.muster --print-shop 2mm -o a.pdf");
        const QByteArray forPress = unpacked("a.pdf");
        QVERIFY(forPress.contains(" 0 g") && !forPress.contains("cs 0 0 0 scn"));
    }

    void drawsTheSameFiguresInPdfAsInPng()
    {
        exportWith("counters a.muster --layout fronts --no-markers --size 2in -o a.pdf");
        exportWith("counters a.muster --layout fronts --no-markers --size 2in --dpi 100 -o a.png");
        const QImage pdf = renderPdf(path("a.pdf"), 1, 100);
        const QImage png(path("a.png"));
        int dark = 0;
        int differing = 0;
        for (int y = 70; y < 250; ++y) {
            for (int x = 0; x < png.width(); ++x) {
                dark += int(qGray(png.pixel(x, y)) < 60);
                differing += int(qAbs(qGray(png.pixel(x, y)) - qGray(pdf.pixel(x, y))) > 150);
            }
        }
        QVERIFY2(dark > 2000 && 20 * differing < dark, qPrintable(fill("%1 of %2", differing, dark)));
    }

    void spendsNoSheetOnAFewCounters()
    {
        // A4 holds 9 by 13 with the usual gutter.
        const Board board = boardWith(dawn, "side,type,copies|Rome,HI,120");
        QCOMPARE(counterSheets(board, {.withMarkers = false})->count, 2);
        QCOMPARE(counterSheets(board, {.withMarkers = false, .keepsGutter = true})->count, 4);
        QCOMPARE(counterSheets(*openSample("quatre-bras", allGames()), {})->count, 2);
    }

    void listsWhatWouldPrintBadly()
    {
        Board board = smallBattle();
        QCOMPARE(messagesOf(preflight(**findExport("kit"), board, {})), QStringList());

        QImage picture(80, 60, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QBuffer png;
        picture.save(&png, "png");
        const Art art{"meadow.png", png.data()};
        BookletPlan plan = board.scenario().booklet;
        plan.sections.append({SectionKind::Own, "Notes", "![](picture:" + art.id() + ')'});
        plan.style.accent = Qt::yellow;
        board.apply(*storeBooklet(board, plan, art));
        load(board, "labels", "text,hex,kind,size|Tiny Copse,0909,road,0.3");
        const Element hairline{.kind = ElementKind::Box,
                               .box = {20, 20, 60, 60},
                               .outline = {InkRole::Fixed, Qt::black},
                               .outlineWidth = 0.2};
        board.apply(*storeTemplate(board, {TemplateScope::Unit, "B", {hairline}}));

        const QList<PreflightNote> notes = preflight(**findExport("kit"), board, {});
        const auto about = [&](const QString &words) {
            const auto note = std::ranges::find_if(
                notes, [&](const PreflightNote &each) { return each.message.contains(words); });
            return note == notes.end() ? PreflightNote() : *note;
        };
        QCOMPARE(about("thinner").counter.value_or(CounterWarning()).unit, unitWithId(board, "B").rowId);
        QVERIFY(about("headings have poor contrast").page);
        const Exported kit = *runExport(**findExport("kit"), board, {}, path("a.pdf"));
        const QList<PdfPage> pages = readPdf(kit.files.first());
        QVERIFY(!pages.value(about("meadow.png").page.value_or(-1)).boxesOf("Notes").isEmpty());
        QVERIFY2(!pages.value(about("Tiny Copse").page.value_or(-1)).boxesOf("Copse").isEmpty(),
                 qPrintable(messagesOf(notes).join('\n')));
    }
};
HEXMUSTER_TEST(TestPrintShop)
} // namespace hexmuster::test

#include "tst_printshop.moc"
