#include "commands/bookletedits.h"
#include "commands/mapedits.h"
#include "commands/tableedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/exports.h"
#include "query/entries.h"
#include "query/prose.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QDomDocument>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>
#include <quazip/quazipfile.h>

namespace hexmuster::test {
class TestBooklet : public QObject {
    Q_OBJECT

    static void add(Board &board, const BookletSection &section)
    {
        BookletPlan plan = board.scenario().booklet;
        plan.sections.append(section);
        board.apply(*storeBooklet(board, plan));
    }

    static Board withNotes(const QString &text)
    {
        Board board = boardWith(triumph, "id,side,formation,name,type,hex,turn|F1,French,Foy,4e "
                                         "Léger,infantry,0303,|P1,Prussians,Bülow,Landwehr,infantry,1801,3");
        load(board, "hexes", "hex,label|0505,Plancenoit");
        add(board, {SectionKind::Own, "Notes", text});
        return board;
    }

    static Prose notesOf(const Board &board)
    {
        return markdownProse(board, board.scenario().booklet.sections.last().text);
    }

    /// Of its text, without the foot.
    static double bottomOf(const PdfPage &page)
    {
        double bottom = 0;
        for (const PdfWord &word : page.words)
            bottom = word.box.bottom() < 275 ? qMax(bottom, word.box.bottom()) : bottom;
        return bottom;
    }

    QString exported(const Board &board, const QString &name) const
    {
        return runExport(**findExport("booklet"), board, {}, mFolder.filePath(name))->files.first();
    }

    QTemporaryDir mFolder;
    const QString mSample =
        "# Weather\nIt **rained** all _night_.\nNext line <b>raw</b>.\n1. One\n    - Inner\n2. Two\n| Roll | "
        "Effect |\n|---|---|\n| 1 | *Mud* |\n![The village](map:0404..0707)";

private slots:
    void readsMarkdown()
    {
        using enum Paragraph::Kind;
        const Prose prose = notesOf(withNotes(mSample));
        QList<std::tuple<Paragraph::Kind, int, int>> shape;
        for (const Paragraph &paragraph : prose)
            shape.append({paragraph.kind, paragraph.level, paragraph.number});
        QCOMPARE(shape, decltype(shape)({{Heading, 1, 0},
                                         {Text, 0, 0},
                                         {Text, 0, 0},
                                         {Item, 1, 1},
                                         {Item, 2, 0},
                                         {Item, 1, 2},
                                         {Table, 0, 0},
                                         {Picture, 0, 0}}));
        QCOMPARE(prose.at(1).spans, Spans({{"It "}, {"rained", true}, {" all "}, {"night", false, true}, {"."}}));
        QCOMPARE(textOf(prose.at(2).spans), "Next line <b>raw</b>.");
        QCOMPARE(prose.at(6).rows.at(1).at(1), Spans({{"Mud", false, true}}));
    }

    void keepsPlainTextAsItWas_data()
    {
        QTest::addColumn<QString>("text");
        for (const QString text :
             {"2 * 3 * 4 and snake_case_", "# 1 battery", "1. First\n2) Second", "- 1 to the die\n+ 2",
              "[[F1]] ![a](b) [c](d)", "a | b\n---|---", "<i>x</i> &amp; `y` ~~z~~ \\n",
              "> quote\n===", "    indented", "1815. The end"})
            QTest::newRow(qPrintable(text)) << text;
    }
    void keepsPlainTextAsItWas()
    {
        QFETCH(QString, text);
        QStringList lines = text.split('\n');
        const QJsonObject file{{"format", "hexmuster-scenario"},
                               {"version", 1},
                               {"game", triumph},
                               {"map", QJsonObject{{"columns", 2}, {"rows", 2}}},
                               {"briefing", QJsonObject{{"history", QJsonArray::fromStringList(lines)}}}};
        const Board board = *fromBytes(QJsonDocument(file).toJson(), allGames());
        lines.first() = lines.first().trimmed();
        QCOMPARE(briefingProse(board, &Briefing::history), plainProse(lines));
    }

    void printsNumbersAsTheyWereTyped()
    {
        const Board board = withNotes("18. Juni 1815\n\nAt dawn:\n4. Guns\nThen:\n5) Horse\n[1]: Siborne, p. 4");
        const QString text = pdfText(exported(board, "a.pdf")).simplified();
        VERIFY_CONTAINS(text, "18. Juni 1815 At dawn: 4. Guns Then: 5) Horse [1]: Siborne, p. 4");
    }

    void strikesWhatIsStruck()
    {
        const QString live = exported(withNotes("Rain falls"), "live.pdf");
        const QString struck = exported(withNotes("~~Rain falls~~"), "struck.pdf");
        QCOMPARE(pdfText(struck), pdfText(live));
        const int last = int(readPdf(struck).size());
        QVERIFY(renderPdf(struck, last, 100) != renderPdf(live, last, 100));
    }

    void printsEveryRowOfALongTable()
    {
        QString table = "| Roll | Event |\n|--:|---|";
        for (int row = 1; row <= 600; ++row)
            table += fill("\n| %1 | Omen%1 |", row);
        QSet<QString> rows;
        for (const PdfPage &page : readPdf(exported(withNotes(table), "a.pdf"))) {
            const qsizetype before = rows.size();
            for (const PdfWord &word : page.words) {
                if (word.text.startsWith("Omen") && word.box.height() > 2.5)
                    rows.insert(word.text);
            }
            QCOMPARE(page.boxesOf("Event").isEmpty(), rows.size() == before);
        }
        QCOMPARE(rows.size(), 600);
    }

    void givesAnEntryTheSameLetterInEveryVariant()
    {
        const QString header = "id,side,type,hex,turn|";
        const Board base = boardWith(triumph, header + "A,Red,infantry,0101,2|B,Blue,infantry,1812,3");
        const Board variant =
            boardWith(triumph, header + "N,Red,infantry,0112,2|B,Blue,infantry,1812,3|A,Red,infantry,0101,5");
        const Entries entries(variant, Entries(base).areas());
        QString letters;
        for (const char *id : {"A", "B", "N"})
            letters += entries.letterOf(unitWithId(variant, id));
        QCOMPARE(letters, "ABC");
        QVERIFY(entries.hasNewAreas());
    }

    void followsRenamesAndRenumbering()
    {
        Board board = withNotes("[[f1]] holds [[0505]], not [[1111]] or [[X9]].\n![](map:1010..1212)");
        QCOMPARE(linesOf(notesOf(board)).first(), "4e Léger holds Plancenoit (0505), not 1111 or [[X9]].");
        VERIFY_CONTAINS(exportWarnings(**findExport("booklet"), board, {}).join(' '), "X9");
        load(board, "units", "id,name|F1,The *4th*", ImportMode::Merge);
        board.apply(setCell(*tableRows(board, "units"), 0, 0, "L4"));
        board.apply(reshapeScenario(board, {{2, 0, 0, 0}})->edit);
        QCOMPARE(linesOf(notesOf(board)).first(), "The *4th* holds Plancenoit (0705), not 1311 or [[X9]].");
        QCOMPARE(notesOf(board).last().source, "map:1210..1412");
    }

    void printsSectionsInTheirOrderAndWhole()
    {
        Board board = withNotes(mSample);
        load(board, "zones", "hex,side|0302,French|0303,French|0304,French|0606,French");
        BookletPlan plan = board.scenario().booklet;
        plan.sections.move(plan.sections.size() - 1, 0);
        plan.sections.append({SectionKind::Chart});
        board.apply(*storeBooklet(board, plan));
        const QString text = pdfText(exported(board, "a.pdf")).simplified();
        for (const QString part : {"rained", "The village", "Turn 3: Prussians · Bülow", "Enters at 1801 (A)",
                                   "Home edge: ", "0302–0304, 0606", "Order of battle: French"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(text.indexOf("Weather") < text.lastIndexOf("Set-up") && !text.contains("**"));
    }

    void leavesNoPageNearlyEmpty()
    {
        for (int units = 2; units <= 60; units += 3) {
            QString csv = "side,name,type,hex";
            for (int unit = 0; unit < units; ++unit)
                csv += fill("|A,Unit %1,infantry,0101", unit);
            const QList<PdfPage> pages = readPdf(exported(boardWith(triumph, csv), "a.pdf"));
            const double bottom = bottomOf(pages.last());
            QVERIFY2(bottom > 70, qPrintable(fill("%1 units: %2 mm", units, qRound(bottom))));
        }
    }

    void leavesNoShortTextAloneAfterAChart()
    {
        for (int units = 14; units <= 44; units += 3) {
            QString csv = "side,formation,type,hex";
            for (int unit = 0; unit < units; ++unit)
                csv += fill("|%1,Brigade %2,infantry,0101", unit % 2 == 0 ? "A" : "B", unit);
            Board board = boardWith(triumph, csv);
            add(board, {SectionKind::Chart});
            add(board, {SectionKind::Own, "Sources", QString("Siborne, and others. ").repeated(30)});
            const QList<PdfPage> pages = readPdf(exported(board, "a.pdf"));
            QVERIFY2(bottomOf(pages.last()) > 70, qPrintable(fill("%1 units", units)));
        }
    }

    void seversNoNameInAFigure()
    {
        Board board = withNotes("![Farms](map:0404..0707)");
        load(board, "labels", "text,hex,dx,dy|Papelotte,0705,0.7,0|Frischermont,0906,-1,0");
        const QString text = pdfText(exported(board, "a.pdf"));
        // Each is on the set-up map, and the figure's own is in the figure too.
        QCOMPARE(text.count("Papelotte"), 2);
        QCOMPARE(text.count("Frisch"), 1);
    }

    void leavesNoUnitAloneOverleaf()
    {
        QString csv = "side,name,type,hex";
        for (int units = 1; units <= 44; ++units) {
            csv += fill("|A,Regiment %1,infantry,0101", units);
            if (units < 2)
                continue;
            qsizetype listed = 0;
            for (const PdfPage &page : readPdf(exported(boardWith(triumph, csv), "a.pdf"))) {
                // The names on the counters are smaller.
                const qsizetype names = std::ranges::count_if(page.words, [](const PdfWord &word) {
                    return word.text == "Regiment" && word.box.height() > 3;
                });
                QVERIFY2(names != 1, qPrintable(fill("%1 units", units)));
                listed += names;
            }
            QCOMPARE(listed, units);
        }
    }

    void writesAnOpenDocumentText()
    {
        const QString path = exported(withNotes(mSample), "a.odt");
        QCOMPARE(contentOf(path).mid(30, 47), "mimetypeapplication/vnd.oasis.opendocument.text");
        const auto member = [&](const QString &name) {
            QuaZipFile file(path, name);
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        QDomDocument content;
        QVERIFY(content.setContent(member("content.xml")));
        const auto all = [&](const QString &tag) {
            QList<QDomElement> elements;
            for (int i = 0; i < content.elementsByTagName(tag).size(); ++i)
                elements.append(content.elementsByTagName(tag).at(i).toElement());
            return elements;
        };
        QCOMPARE(all("text:h").last().text(), "Weather");
        QCOMPARE(all("text:list").last().parentNode().firstChild().toElement().text(), "One");
        QCOMPARE(all("table:table-header-rows").last().text(), "RollEffect");
        const QByteArray styles = member("styles.xml");
        for (const QDomElement &styled : all("text:p") + all("text:h") + all("text:span") + all("text:list"))
            VERIFY_CONTAINS(styles, "style:name=\"" + styled.attribute("text:style-name") + '"');
        // The map, its legend, two sides of two counters, and the figure.
        QCOMPARE(all("draw:image").size(), 7);
        for (const QDomElement &image : all("draw:image"))
            QVERIFY(!QImage::fromData(member(image.attribute("xlink:href"))).isNull());
    }

    void endsWithTheForecastIfAsked()
    {
        const QString path = mFolder.filePath("a.pdf");
        QVERIFY(runExport(**findExport("booklet"), *openSample("two-bridges", allGames()), {.forecastGames = 12},
                          path));
        VERIFY_CONTAINS(pdfText(path).simplified(), "12 games from seed 1");
        QVERIFY(runExport(**findExport("booklet"), *openSample("maida", allGames()), {.forecastGames = 2}, path));
        VERIFY_CONTAINS(pdfText(path).simplified(), "Assumed rules");
    }
};

HEXMUSTER_TEST(TestBooklet)
} // namespace hexmuster::test

#include "tst_booklet.moc"
