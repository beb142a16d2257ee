#include "base/sizelimits.h"
#include "commands/templateedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "model/artfaults.h"
#include "output/exports.h"
#include "paint/counters/counterpainter.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDomDocument>
#include <QPainter>
#include <QRandomGenerator>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestPictures : public QObject {
    Q_OBJECT

    static Art drawing(const QByteArray &body, const QByteArray &header = {})
    {
        return {"art",
                header + "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 10 10\">" + body + "</svg>"};
    }
    static Art bitmap(const QImage &image, const char *format)
    {
        QBuffer bytes;
        image.save(&bytes, format);
        return {"art", bytes.data()};
    }
    static Art photo()
    {
        QImage grain(150, 100, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(grain.bits()), qsizetype(150) * 100);
        return bitmap(grain.scaled(1500, 1000, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), "jpeg");
    }
    static Board showing(const Art &art, const QRectF &box, int units = 1)
    {
        Board board = boardWith(dawn, fill("side,type,copies|A,HI,%1", units));
        const QList<Element> face{{.kind = ElementKind::Image, .box = box, .content = art.id()}};
        board.apply(*storeTemplate(board, {.front = face, .back = face}, {{art.id(), art}}));
        return board;
    }
    QString exported(const QString &id, const Board &board, const QString &name) const
    {
        return runExport(**findExport(id), board, {{.withMarkers = false}}, mFolder.filePath(name))->files.first();
    }

    QTemporaryDir mFolder;

private slots:
    void keepsADrawingInItsBox()
    {
        const Board board = showing(
            drawing("<rect x=\"-50\" y=\"-50\" width=\"110\" height=\"110\" fill=\"#f00\"/>"), {25, 25, 50, 50});
        const QImage face = CounterPainter(board).picture(allCounters(board).first(), Face::Front, 100);
        QCOMPARE(face.pixelColor(50, 50), QColor(Qt::red));
        QCOMPARE(face.pixelColor(15, 50), QColor(Qt::white));

        // Half of 15.875 mm at 254 dpi is 79 dots.
        const QImage page = renderPdf(exported("counters", board, "a.pdf"), 1, 254, {0, 0, 600, 600});
        int red = 0;
        for (int dot = 0; dot < 600 * 600; ++dot)
            red += page.pixelColor(dot % 600, dot / 600) == Qt::red ? 1 : 0;
        QVERIFY2(red > 76 * 76 && red < 82 * 82, qPrintable(asText(red)));

        QDomDocument svg;
        QVERIFY(svg.setContent(contentOf(exported("counters", board, "a.svg"))));
        QCOMPARE(svg.elementsByTagName("clipPath").size(), 1);
    }

    void namesWhatIsNotDrawn_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("named");
        QTest::newRow("nested") << QByteArray("<svg/>") << "nested SVG";
        QTest::newRow("pattern") << QByteArray("<defs><pattern/></defs>") << "patterns";
        QTest::newRow("mask") << QByteArray("<mask/>") << "masks";
        QTest::newRow("clip") << QByteArray("<clipPath/>") << "clipping";
        QTest::newRow("href") << QByteArray("<image href=\"data:\"/>") << "xlink:href";
        QTest::newRow("rgba") << QByteArray("<g fill=\"rgba(1,2,3,0.5)\"/>") << "rgba()";
        QTest::newRow("hsl") << QByteArray("<style>.a{fill:hsl(1,2%,3%)}</style>") << "hsl()";
        QTest::newRow("eight digits") << QByteArray("<g style=\"stroke:#11223344\"/>") << "#rrggbbaa";
        QTest::newRow("nothing")
            << QByteArray("<style>#face{fill:#123456}</style><g id=\"clipPath\" fill=\"url(#beef)\"/>") << "";
    }
    void namesWhatIsNotDrawn()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, named);
        QCOMPARE(faultsOf(drawing(body)).isEmpty(), named.isEmpty());
        VERIFY_CONTAINS(
            exportWarnings(**findExport("tiled"), showing(drawing(body), {25, 25, 50, 50}), {}).join(' '), named);
    }

    void takesAnIllustratorHeader()
    {
        const auto declaring = [](const QByteArray &entity) {
            return drawing("<rect xmlns:i=\"&ns_ai;\" width=\"9\" height=\"9\"/>",
                           "<!DOCTYPE svg PUBLIC \"-//W3C//DTD SVG 1.1//EN\" "
                           "\"http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd\" [<!ENTITY ns_ai " +
                               entity + ">]>");
        };
        QCOMPARE(errorOf(checkArt(declaring("\"http://ns.adobe.com/AdobeIllustrator/10.0/\""))), "");
        VERIFY_CONTAINS(errorOf(checkArt(declaring("SYSTEM \"other.txt\""))), "outside itself");
    }

    void appliesAColourProfile()
    {
        QImage linear(8, 8, QImage::Format_RGB32);
        linear.fill(QColor(55, 55, 55));
        linear.setColorSpace(QColorSpace::SRgbLinear);
        const Board board = showing(bitmap(linear, "png"), {0, 0, 100, 100});
        // Linear 55/255 is sRGB 128.
        QVERIFY(qAbs(CounterPainter(board)
                         .picture(allCounters(board).first(), Face::Front, 20)
                         .pixelColor(10, 10)
                         .red() -
                     128) <= 1);
    }

    void takesSixteenBitsUpToTheLimit()
    {
        QImage deep(6000, 5200, QImage::Format_RGBX64);
        deep.fill(Qt::blue);
        QCOMPARE(errorOf(checkArt(bitmap(deep, "png"))), "");
    }

    void refusesACutOffPhotoButOpensAScenarioWithOne()
    {
        Art art = photo();
        QVERIFY(!isCutOff(art));
        art.bytes.chop(art.bytes.size() / 3);
        writeTo(mFolder.filePath("cut.jpg"), art.bytes);
        VERIFY_CONTAINS(errorOf(readArt(mFolder.filePath("cut.jpg"))), "cut off");
        const Result<Board> board = fromBytes(toBytes(showing(art, {0, 0, 100, 100})), allGames());
        QCOMPARE(errorOf(board), "");
        VERIFY_CONTAINS(exportWarnings(**findExport("images"), *board, {}).join(' '), "cut off");
    }

    void refusesPicturesPastTheirLimitOnOpening()
    {
        Scenario scenario = emptyBoard(dawn).scenario();
        for (const QString id : {"a", "b"})
            scenario.counters.art.insert(id, {id, photo().bytes + QByteArray(25 * limits::megabyte, ' ')});
        VERIFY_CONTAINS(errorOf(fromBytes(toBytes({emptyBoard(dawn).game(), scenario}), allGames())),
                        "limit of 48 MB");
    }

    void embedsAPictureOnceInAnSvg()
    {
        QImage green(30, 30, QImage::Format_RGB32);
        green.fill(Qt::green);
        const QByteArray svg =
            contentOf(exported("counters", showing(bitmap(green, "png"), {0, 0, 100, 100}, 40), "b.svg"));
        QCOMPARE(svg.count("<image"), 1);
        QImage page(210, 297, QImage::Format_RGB32);
        QPainter painter(&page);
        QSvgRenderer(svg).render(&painter);
        QCOMPARE(page.pixelColor(30, 22), QColor(Qt::green));
    }

    void keepsAPhotoSmallInAKit()
    {
        Board board = boardWith(dawn, "side,type,hex|A,HI,0101");
        const qint64 plain = QFileInfo(exported("kit", board, "plain.pdf")).size();
        const Art art = photo();
        board.apply({setValue(&Scenario::backdrop, {.art = art, .width = 16, .isPrinted = true})});
        QVERIFY(QFileInfo(exported("kit", board, "photo.pdf")).size() < plain + 10 * art.bytes.size());
    }

    void refusesAHugeSvgWithAdvice()
    {
        VERIFY_CONTAINS(errorOf(runExport(**findExport("map"), emptyBoard(dawn, {500, 500}), {},
                                          mFolder.filePath("huge.svg"))),
                        "as PDF or PNG");
    }

    void warnsOfTextInEveryExportThatDrawsIt_data()
    {
        QTest::addColumn<QString>("where");
        QTest::addColumn<QString>("exports");
        QTest::newRow("a unit's name") << "name"
                                       << "counters images map booklet kit vassal tiled";
        QTest::newRow("a place") << "place"
                                 << "map booklet kit vassal";
        QTest::newRow("the title") << "title"
                                   << "counters map booklet rules card kit";
        QTest::newRow("a page of rules") << "page"
                                         << "rules kit";
    }
    void warnsOfTextInEveryExportThatDrawsIt()
    {
        QFETCH(QString, where);
        QFETCH(QString, exports);
        // No font has a code point that Unicode has not assigned.
        for (const auto &[text, warning] :
             {std::pair<QString, QString>("Odd \u0378", "no font"),
              {QString("Long ").repeated(where == "title" ? 41 : 39), "cut short"}}) {
            if (where == "page" && warning == "cut short")
                continue;
            const auto at = [&, &put = text](const QString &place) {
                return where == place ? put : QString("Plain");
            };
            Board board = boardWith("custom", "side,type,hex,name|A,infantry,0101," + at("name"));
            load(board, "hexes", "hex,label|0505," + at("place"));
            load(board, "pages", "title,text|Own," + at("page"));
            board.apply({setValue(&Scenario::briefing, {at("title")})});
            QStringList warned;
            for (const Export &kind : allExports()) {
                if (!exportWarnings(kind, board, {}).filter(warning).isEmpty())
                    warned.append(kind.id);
            }
            QCOMPARE(warned.join(' '), exports);
        }
    }

    void warnsOfNothingInTheSamples()
    {
        for (const QString &name : sampleNames())
            QCOMPARE(name + exportWarnings(**findExport("kit"), *openSample(name, allGames()), {}).join('\n'),
                     name);
    }

    void joinsTheStripsOfALargePdf()
    {
        Pages map = *mapPage(*openSample("maida", allGames()), {});
        QVERIFY(writePages(map, mFolder.filePath("whole.pdf")));
        map.strips = 5;
        QVERIFY(writePages(map, mFolder.filePath("strips.pdf")));
        QCOMPARE(readPdf(mFolder.filePath("strips.pdf")).size(), 1);
        QCOMPARE(runProgram("pdfinfo", {mFolder.filePath("strips.pdf")}).err, "");
        const QImage whole = renderPdf(mFolder.filePath("whole.pdf"), 1, 40);
        const QImage joined = renderPdf(mFolder.filePath("strips.pdf"), 1, 40);
        int differing = 0;
        for (int dot = 0; dot < whole.width() * whole.height(); ++dot) {
            const QPoint at(dot % whole.width(), dot / whole.width());
            differing += qAbs(qGray(whole.pixel(at)) - qGray(joined.pixel(at))) > 24 ? 1 : 0;
        }
        QVERIFY2(differing < 100, qPrintable(asText(differing)));
    }
};

HEXMUSTER_TEST(TestPictures)
} // namespace hexmuster::test

#include "tst_pictures.moc"
