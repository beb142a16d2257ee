#include "file/scenariofile.h"
#include "games/games.h"
#include "output/documents/booklet.h"
#include "output/documents/playeraid.h"
#include "output/exchange/tiledmap.h"
#include "output/kit.h"
#include "output/maps/mappages.h"
#include "output/maps/poster.h"
#include "output/pages/filebatch.h"
#include "output/vassal/vassalmodule.h"
#include "paint/art/typesetter.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestExports : public QObject {
    Q_OBJECT

    using Writer = std::function<Result<QStringList>(const Board &, const QString &, const Progress &)>;

    static QMap<QString, Writer> writers()
    {
        QMap<QString, Writer> all;
        for (const Export &kind : allExports()) {
            // Every format is tried on the quickest of the exports that have several.
            for (const FileType &type : kind.fileTypes.mid(0, kind.id == "map" ? -1 : 1)) {
                // The kit holds its parts.
                if (kind.placeInKit > 0 && kind.id != "map")
                    continue;
                all.insert(kind.id + '.' + type.suffix, [&kind](const Board &board, const QString &path,
                                                                const Progress &progress) {
                    const Result<Exported> exported = runExport(kind, board, {.dpi = 40}, path, progress);
                    return exported ? Result<QStringList>(exported->files) : exported.error();
                });
            }
        }
        return all;
    }

    static QByteArray withoutDates(const QStringList &files)
    {
        QByteArray all;
        for (const QString &file : files)
            all += contentOf(file);
        // Later versions of Qt also give each PDF a random id.
        static const QRegularExpression dates("\\(D:[^)]*\\)|Date=\"[^\"]*\"|uuid:[-0-9a-f]+|/ID \\[[^\\]]*\\]");
        return QString::fromLatin1(all).remove(dates).toLatin1();
    }

    QList<PdfPage> asPdf(const Result<Pages> &pages)
    {
        if (!pages || !writePages(*pages, pdfPath()))
            qFatal("%s", qPrintable(errorOf(pages)));
        return readPdf(pdfPath());
    }
    QString pdfPath() const { return mFolder.filePath("out.pdf"); }
    static QString textOf(const PdfPage &page)
    {
        QStringList words;
        for (const PdfWord &word : page.words)
            words.append(word.text);
        return words.join(' ');
    }

    QTemporaryDir mFolder;

private slots:
    void givesTheSameBytesTwice_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<bool>("triesAll");
        // The kit and the web page take seconds each, so they are tried on one sample of each game.
        QSet<const Game *> games;
        for (const QString &name : sampleNames()) {
            const Game *game = &openSample(name, allGames())->game();
            QTest::newRow(qPrintable(name)) << name << !games.contains(game);
            games.insert(game);
        }
    }
    void givesTheSameBytesTwice()
    {
        QFETCH(QString, sample);
        QFETCH(bool, triesAll);
        for (const auto &[name, write] : writers().toStdMap()) {
            if (!triesAll && (name == "kit.pdf" || name == "web.html"))
                continue;
            const Result<QStringList> files = write(*openSample(sample, allGames()), mFolder.filePath(name), {});
            QCOMPARE(errorOf(files), "");
            const QByteArray first = withoutDates(*files);
            QVERIFY(first.size() > 10'000);
            QVERIFY2(withoutDates(*write(*openSample(sample, allGames()), mFolder.filePath(name), {})) == first,
                     qPrintable(name));
        }
    }

    void leavesNothingWhenCancelled()
    {
        const QTemporaryDir folder;
        for (const auto &[name, write] : writers().toStdMap()) {
            QVERIFY(!write(caseBoard("maida"), folder.filePath(name), [](qint64, qint64) { return false; }));
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList());
        }
    }

    void replacesAllOfABatchOrNone()
    {
        const QTemporaryDir folder;
        writeTo(folder.filePath("1.png"), "old");
        {
            FileBatch batch(folder.path());
            for (const QString name : {"1.png", "2.png", "3.png"})
                QVERIFY(batch.write(name, [](QIODevice &file) -> Status {
                    file.write("new");
                    return Done{};
                }));
#ifdef Q_OS_WIN
            QFile inAViewer(folder.filePath("3.png"));
            QVERIFY(inAViewer.open(QIODevice::WriteOnly));
#else
            QVERIFY(QDir(folder.path()).mkdir("3.png"));
#endif
            VERIFY_CONTAINS(errorOf(batch.commit()), "3.png");
        }
        QCOMPARE(contentOf(folder.filePath("1.png")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"1.png", "3.png"}));
    }

    void putsTheWholeScenarioInTheBooklet()
    {
        Board board = withRules(*openSample("marengo", allGames()), {"Dusk / if turn 10 / then sight 2"});
        load(board, "shock-modifiers", "id,value|rear,5", ImportMode::Merge);
        const QList<PdfPage> pages = asPdf(booklet(board));
        QString all;
        // The cover has no foot, and runs to the edge.
        for (int page = 1; page < pages.size(); ++page) {
            VERIFY_CONTAINS(textOf(pages.at(page)), fill("Revision 1 · Page %1 of %2", page + 1, pages.size()));
            for (const PdfWord &word : pages.at(page).words)
                QVERIFY2(QRectF(14, 14, 182, 274).contains(word.box), qPrintable(word.text));
            all += textOf(pages.at(page));
        }
        for (const Unit &unit : board.scenario().units) {
            VERIFY_CONTAINS(all, unit.name);
            VERIFY_CONTAINS(all, unit.turn ? fill("Turn %1 (%2): %3", *unit.turn,
                                                  timeText(8 * 60 + 75 * (*unit.turn - 1)), unit.side)
                                           : board.label(*unit.hex));
        }
        for (const QString part : {"Set-up", "Special rules", "Dusk", "Victory conditions", "House rules", "+5"})
            VERIFY_CONTAINS(all, part);
    }

    void keepsEachRowOnOnePage()
    {
        QString csv = "side,type,name,notes";
        for (int i = 0; i < 90; ++i)
            csv += fill("|A,HI,Name%1x,%2 Last%1x", i, QString("word ").repeated(qsizetype(i % 7) * 9));
        int found = 0;
        Board board = boardWith(dawn, csv);
        BookletPlan plan = board.scenario().booklet;
        plan.printsNotes = true;
        board.apply({setValue(&Scenario::booklet, plan)});
        for (const PdfPage &page : asPdf(booklet(board))) {
            for (int i = 0; i < 90; ++i) {
                QCOMPARE(page.boxesOf(fill("Name%1x", i)).isEmpty(), page.boxesOf(fill("Last%1x", i)).isEmpty());
                found += int(page.boxesOf(fill("Last%1x", i)).size());
            }
        }
        QCOMPARE(found, 90);
    }

    void printsTheMapAtTrueSize()
    {
        Board board = emptyBoard(dawn, {9, 6});
        load(board, "hexes", "hex,terrain|0202,woods");
        const PdfPage page = asPdf(mapPage(board, {.counterSize = Length::inches(1)})).first();
        // A counter of one inch needs a hex of 1.366 inches, which is rounded up to 35 mm.
        QVERIFY(qAbs(page.boxesOf("0104").first().y() - page.boxesOf("0101").first().y() - 105) < 0.05);
        for (const QString word : {"Woods", "Clear", "N", "10"})
            QVERIFY2(!page.boxesOf(word).isEmpty(), qPrintable(word));
        QVERIFY(page.boxesOf("Village").isEmpty());
        QCOMPARE(mapPage(board, {Length::mm(18)})->warnings.size(), 1);
        QCOMPARE(mapPage(board, {Length::mm(19)})->warnings.size(), 0);
    }

    void tilesOverTheFewestSheets()
    {
        // 22 by 34 inches take 4 by 4 upright sheets of A4, and 3 by 5 on their side.
        const Pages poster{"Poster", QSizeF(22, 34) * 25.4, 1, [](QPainter &, int, const QRectF &) {}};
        const QList<PdfPage> sheets = asPdf(tiled(poster, {}));
        QCOMPARE(sheets.size(), 15 + 1);
        QVERIFY(sheets.first().size.width() > sheets.first().size.height());
        for (const QString label : {"B2", "A2", "C2", "B1", "B3"})
            QVERIFY2(!sheets.at(4).boxesOf(label).isEmpty(), qPrintable(label));
        QVERIFY(!sheets.last().boxesOf("C5").isEmpty());
    }

    void overlapsTheTiles()
    {
        const Pages poster{"Poster", {350, 270}, 1, [](QPainter &painter, int, const QRectF &) {
                               Typesetter().draw(painter, QPointF(175, 30), "X", {4});
                           }};
        // Spread evenly, each of two sheets shows 180 mm, and the second starts 170 mm on.
        const QList<PdfPage> sheets = asPdf(tiled(poster, {}));
        QVERIFY(qAbs(sheets.at(0).boxesOf("X").first().center().x() - 185) < 0.1);
        QVERIFY(qAbs(sheets.at(1).boxesOf("X").first().center().x() - 15) < 0.1);
    }

    void putsTheLegendWhereThereIsRoom()
    {
        // With its frame, this map is 132 by 263 mm. Inside the margins, the panel has 78 mm beside it, and 7 mm
        // below.
        const Board board = emptyBoard(dawn, {14, 25});
        const auto map = std::ranges::find(allExports(), "map", &Export::id);
        ExportSettings settings;
        settings.map.hexSize = Length::mm(10);
        settings.tiling = Tiling{{.width = Length::mm(230), .height = Length::mm(290)}};
        QCOMPARE(map->layOut(board, settings)->count, 1);
    }

    void makesAKitThatIsSafeToPrintTwoSided()
    {
        const QList<PdfPage> pages =
            asPdf(playingKit(*openSample("maida", allGames()), {{.settings = onDieCutSheet({})}}));
        QCOMPARE(pages.size() % 2, 0);
        int parts = 0;
        for (int page = 0; page < pages.size(); ++page) {
            const QString text = textOf(pages.at(page));
            QCOMPARE(pages.at(page).size, pages.first().size);
            const bool isMapSheet = text.contains("Maida · Sheet");
            if (isMapSheet || text.contains("Page 1 of") || text.contains("Player aid · 1 of") ||
                text.contains(", fronts")) {
                QCOMPARE(page % 2, 0);
                ++parts;
            }
            if (isMapSheet)
                QVERIFY(pages.at(page + 1).words.isEmpty());
            if (text.contains(", fronts"))
                VERIFY_CONTAINS(textOf(pages.at(page + 1)), ", backs");
        }
        QVERIFY(parts > 4);
    }

    void rendersInTiled_data()
    {
        QTest::addColumn<bool>("isFlat");
        QTest::addColumn<bool>("shiftsEven");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPoint>("pond");
        QTest::addColumn<QPoint>("unit");
        // Hexes of 120 by 104 pixels stand in lines that are 90 apart. The pond is 0202, and the unit is in 0303.
        QTest::newRow("flat, even") << true << true << QSize(390, 364) << QPoint(150, 208) << QPoint(240, 260);
        QTest::newRow("flat, odd") << true << false << QSize(390, 364) << QPoint(150, 156) << QPoint(240, 312);
        QTest::newRow("pointy, even") << false << true << QSize(468, 300) << QPoint(208, 150) << QPoint(260, 240);
        QTest::newRow("pointy, odd") << false << false << QSize(468, 300) << QPoint(156, 150) << QPoint(312, 240);
    }
    void rendersInTiled()
    {
        SKIP_ON_WINDOWS("It has a colon in a file's name");
        QFETCH(bool, isFlat);
        QFETCH(bool, shiftsEven);
        QFETCH(QSize, size);
        QFETCH(QPoint, pond);
        QFETCH(QPoint, unit);
        Scenario scenario = emptyBoard(triumph, {4, 3}).scenario();
        scenario.map.grid = {isFlat ? Tops::Flat : Tops::Pointy, shiftsEven ? Stagger::Even : Stagger::Odd};
        Board board(**findGame(allGames(), triumph), scenario);
        load(board, "terrain", "terrain,color,symbol|pond,#0000ff,|clear,#00ff00,", ImportMode::Merge);
        load(board, "hexes", "hex,terrain|0202,pond");
        load(board, "sides", "name,color|A,#ff0000");
        load(board, "units", "side,type,name,hex,facing|A,infantry,<a&b>,0303,3");
        QVERIFY(writeTiledMap(board, mFolder.filePath("Maida: 1806.tmx")));
        QCOMPARE(runProgram("tmxrasterizer", {"Maida: 1806.tmx", "seen.png"}, mFolder.path()).exit, 0);
        const QImage seen(mFolder.filePath("seen.png"));
        QCOMPARE(seen.size(), size);
        QCOMPARE(seen.pixelColor(pond), QColor(Qt::blue));
        QCOMPARE(seen.pixelColor(pond - (isFlat ? QPoint(0, 104) : QPoint(104, 0))), QColor(Qt::green));
        // Facing 3, the side's bar at the foot of the counter is on the left.
        QCOMPARE(seen.pixelColor(unit + QPoint(-26, 31)), QColor(Qt::red));
        VERIFY_CONTAINS(contentOf(mFolder.filePath("Maida: 1806.tmx")),
                        "name=\"cohesion\" type=\"int\" value=\"5\"");
    }
};

HEXMUSTER_TEST(TestExports)
} // namespace hexmuster::test

#include "tst_exports.moc"
