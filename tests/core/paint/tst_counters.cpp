#include "commands/templateedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/sheets/countersheets.h"
#include "paint/counters/counterchecks.h"
#include "support/counterwarnings.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace hexmuster::test {
class TestCounters : public QObject {
    Q_OBJECT

    static Art bitmap(int side)
    {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(Qt::darkGreen);
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return {"green", buffer.data()};
    }

    static void addToFront(Board &board, const Element &element, const QMap<QString, Art> &art = {})
    {
        CounterTemplate design = *findTemplate(board, TemplateScope::Units, {});
        design.front.append(element);
        board.apply(*storeTemplate(board, design, art));
    }

private slots:
    void findsNothingWrongWithWhatShips()
    {
        for (const QString &name : sampleNames())
            QCOMPARE(counterWarnings(*openSample(name, allGames())), "");
        for (const Game *game : allGames()) {
            Board board = emptyBoard(game->id());
            QSet<QString> symbols;
            for (const UnitType &type : QList(board.rules().types())) {
                load(board, "units", "side,name,type|A,Guard," + type.code, ImportMode::Append);
                symbols.insert(type.row.text("symbol"));
            }
            QCOMPARE(counterWarnings(board), "");
            QCOMPARE(symbols.size(), game->id() == dawn ? 24 : game->id() == triumph ? 4 : 6);
            QCOMPARE(markerTemplates(board).size(), game->id() == "custom" ? 1 : 3);
        }
    }

    void warns_data()
    {
        QTest::addColumn<Element>("element");
        QTest::addColumn<QString>("warning");
        const Ink black{InkRole::Fixed, Qt::black};
        const QRectF box(10, 24, 80, 10);
        // 5 pt is 11.1 hundredths of a 5/8 in counter.
        QTest::newRow("small") << Element{.box = box, .content = "x", .color = black, .textSize = 11}
                               << "legible size of 5 pt";
        QTest::newRow("small on dark") << Element{.box = {10, 8, 30, 10},
                                                  .content = "x",
                                                  .color = {InkRole::OnSide},
                                                  .textSize = 13}
                                       << "legible size of 6 pt";
        QTest::newRow("long") << Element{.box = box, .content = QString(60, 'W'), .color = black} << "cut short";
        QTest::newRow("at the edge") << Element{.box = {1, 24, 20, 10},
                                                .content = "x",
                                                .color = black,
                                                .alignment = Alignment::Left}
                                     << "safe zone";
        QTest::newRow("pale") << Element{.box = box, .content = "x", .color = {InkRole::SideLight}}
                              << "poor contrast";
        QTest::newRow("no such letter")
            << Element{.box = box, .content = QChar(0x0378), .color = black} << "no font";
        QTest::newRow("coarse") << Element{.kind = ElementKind::Image,
                                           .box = {10, 10, 80, 80},
                                           .content = bitmap(50).id()}
                                << "100 dpi";
    }

    void warns()
    {
        QFETCH(Element, element);
        QFETCH(QString, warning);
        Board board = boardWith(dawn, "id,side,type|R1,A,HI");
        addToFront(board, element, {{bitmap(50).id(), bitmap(50)}});
        VERIFY_CONTAINS(counterWarnings(board), warning);
        VERIFY_CONTAINS(counterWarnings(board), "R1: ");
    }

    void fillsInColumnsOnce()
    {
        const Board board = boardWith(dawn, "id,side,type,name,Men|R07,A,LA,{strength},900");
        QCOMPARE(expand("{strength}-{movement} {+missile_defense} {serial} {name} {Men} {nope}", board,
                        &board.scenario().units.first()),
                 "3-3 +1 07 {strength} 900 {nope}");
    }

    void usesTheNarrowestTemplate()
    {
        Board board = caseBoard("cannae");
        board.apply(moveTemplate(board, unitWithId(board, "R02"), TemplateScope::Type));
        board.apply(moveTemplate(board, unitWithId(board, "R03"), TemplateScope::Unit));
        const auto scopeOf = [&](const QString &id) {
            return nameOf(templateFor(board, unitWithId(board, id)).scope);
        };
        QCOMPARE(QStringList({scopeOf("R01"), scopeOf("R04"), scopeOf("R03"), scopeOf("R14")}).join(' '),
                 "units type unit leaders");
        board.apply(moveTemplate(board, unitWithId(board, "R03"), TemplateScope::Units));
        QCOMPARE(toBytes(board), toBytes(caseBoard("cannae")));
    }

    void keepsAPictureOnce()
    {
        Board board = caseBoard("cannae");
        const Art art = bitmap(300);
        for (const double left : {10, 50})
            addToFront(board,
                       {.kind = ElementKind::Image, .box = {left, 30, left / 2 + 10, 30}, .content = art.id()},
                       {{art.id(), art}});
        QCOMPARE(toBytes(board).count(art.bytes.toBase64()), 1);
        QVERIFY(fromBytes(toBytes(board), allGames())->scenario().counters == board.scenario().counters);
        const QTemporaryDir folder;
        QVERIFY(writePages(*counterSheets(board, {}), folder.filePath("a.pdf")));
        QCOMPARE(contentOf(folder.filePath("a.pdf")).count("/Subtype /Image"), 1);
    }

    void refusesUnsoundArt()
    {
        const auto svg = [](const QByteArray &inside) {
            return Art{"a", "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                            "viewBox='0 0 9 9'>" +
                                inside + "</svg>"};
        };
        QCOMPARE(errorOf(checkArt(svg("<image width='9' height='9' xlink:href='data:image/png;base64," +
                                      bitmap(9).bytes.toBase64() + "'/>"))),
                 "");
        VERIFY_CONTAINS(errorOf(checkArt(svg("<image width='9' height='9' xlink:href='photo.png'/>"))),
                        "outside itself");
        VERIFY_CONTAINS(errorOf(checkArt({"a", "GIF89a"})), "not an SVG, PNG or JPEG");
        VERIFY_CONTAINS(errorOf(checkArt({"a", bitmap(200).bytes.left(120)})), "damaged");
    }
};
HEXMUSTER_TEST(TestCounters)
} // namespace hexmuster::test

#include "tst_counters.moc"
