#include "commands/bookletedits.h"
#include "commands/tableedits.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/documents/variantchapter.h"
#include "output/exports.h"
#include "query/houserules.h"
#include "query/variants.h"
#include "query/victorytext.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QTemporaryDir>

namespace hexmuster::test {
/// What a booklet says, and how it is numbered.
class TestBookletWords : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;

    static Board battle()
    {
        Board board =
            boardWith(triumph, "id,side,formation,name,type,hex,turn,notes|"
                               "A,Red,Vane,Buffs,infantry,0303,,check this|B,Red,Vane,Guns,artillery,0304,,|"
                               "C,Blue,Roth,Jäger,infantry,1801,3,|D,Blue,Roth,Uhlans,lancers,1801,3,");
        load(board, "hexes", "hex,terrain,label|0505,village,Oakham|0506,village,");
        return board;
    }

    static void write(Board &board, QString Briefing::*text, const QString &markdown)
    {
        Briefing briefing = board.scenario().briefing;
        briefing.*text = markdown;
        board.apply({setValue(&Scenario::briefing, briefing)});
    }

    QString printed(const Board &board, const ExportSettings &settings = {}) const
    {
        return pdfText(
                   runExport(**findExport("booklet"), board, settings, mFolder.filePath("a.pdf"))->files.first())
            .simplified();
    }

    static QString textOfPart(const Board &board, const QString &title)
    {
        const QList<BookletPart> parts = Outline(board).parts();
        const auto part = std::ranges::find(parts, title, &BookletPart::title);
        return part == parts.end() ? QString() : linesOf(part->prose).join('\n');
    }

private slots:
    void wordsHouseRules_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("terrain:terrain,mp_infantry,shock_drm|woods,3,-2")
            << triumph << "Terrain. For Woods, Infantry MP is 3 in place of 2 and Shock DRM is -2 in place of -1.";
        QTest::newRow("settings:id,value|stack-by-brigade,1") << triumph << "Troops stack by brigade.";
        QTest::newRow("settings:id,value|massed-target-counts-artillery,0")
            << triumph << "The rule “Guns count towards a massed target” is not used.";
        QTest::newRow("unit-types:code,men_per_point|infantry,200") << triumph << "";
        QTest::newRow("terrain:terrain,color|woods,#123456") << triumph << "";
        QTest::newRow("clash-of-shields:defender,KT|PK,1")
            << dawn << "Clash of Shields. The shift for Knights attacking Pikes is +1 in place of -2.";
    }

    void wordsHouseRules()
    {
        QFETCH(QString, game);
        Board board = emptyBoard(game);
        const QString change = QTest::currentDataTag();
        load(board, change.section(':', 0, 0), change.section(':', 1), ImportMode::Merge);
        QTEST(linesOf(houseRulesProse(board)).join('\n'), "sentence");
    }

    void groupsVictoryAndKeepsItsOrder()
    {
        Board board = battle();
        load(board, "victory",
             "side,test,hexes,count,level|Red,holds,0506,,decisive|Blue,eliminates,,2,decisive|"
             "Red,eliminates,,1,marginal");
        const QStringList lines = linesOf(victoryProse(board));
        QCOMPARE(lines.mid(0, 6),
                 QStringList({"Red", "Decisive. Red wins after the last turn if it holds Oakham (0506).",
                              "Marginal. Red wins after the last turn if it has eliminated 1 enemy unit.", "Blue",
                              "Decisive. Blue wins after the last turn if it has eliminated 2 enemy units.",
                              "Both sides"}));
        VERIFY_CONTAINS(lines.at(6), "Red (decisive), Blue (decisive), Red (marginal)");
    }

    void namesObjectives()
    {
        Board board = battle();
        load(board, "objectives", "hex,points,notes|0506,3,too many?|0707,1,");
        QCOMPARE(textOfPart(board, "Objectives"),
                 "Hex · Place · Points\n0506 · Oakham · 3\n0707 · Near Oakham · 1");
    }

    void numbersCasesAndFollowsThem()
    {
        Board board = battle();
        load(board, "special-rules", "rule,units,then|Old sweats,A,die +1");
        write(board, &Briefing::specialRules, "Rain. Guns do not fire.\nMud. It follows [[Rain]].");
        write(board, &Briefing::history, "See [[Mud]], [[Old sweats]] and [[Reinforcements]].");
        // History, set-up, two sides and the reinforcements come first.
        QCOMPARE(textOfPart(board, "History"), "See Mud (6.3), Old sweats (6.1) and Reinforcements (5).");
        VERIFY_CONTAINS(printed(board), "6.3 Mud. It follows Rain (6.2).");
        QCOMPARE(referenceWarnings(board), QStringList());

        const TableRows rules = *tableRows(board, "special-rules");
        board.apply(setCell(rules, 0, rules.schema().column("rule"), "Veterans"));
        BookletPlan plan = board.scenario().booklet;
        plan.sections.move(4, 1);
        board.apply(*storeBooklet(board, plan));
        QCOMPARE(textOfPart(board, "History"), "See Mud (2.3), Veterans (2.1) and Reinforcements (6).");
    }

    void wordsAVariant()
    {
        Board base = battle();
        write(base, &Briefing::specialRules, "Rain. Guns do not fire.\nMud. Nobody charges.");
        load(base, "formations", "name,side,released|Vane,Red,2", ImportMode::Merge);
        Board shown = base;
        load(shown, "units", "id,turn|C,5|D,5", ImportMode::Merge);
        load(shown, "formations", "name,side,released|Vane,Red,1", ImportMode::Merge);
        write(shown, &Briefing::specialRules, "Mud. Nobody runs.");
        base.apply({appendRecords(base.scenario(), &Scenario::variants,
                                  QList{withDifferences({.name = "Late"}, base, shown)})});

        const Outline outline(base);
        const VariantChapter chapter = variantChapter(base, shown, outline, outline.parts().last());
        QCOMPARE(
            linesOf(chapter.introduction).mid(1),
            QStringList({"6.1 Vane may move from the first turn.", "6.2 Bring on all units of Roth in Turn 5.",
                         "6.3 Do not use rule 5.1.", "6.4 In place of rule 5.2: Mud. Nobody runs."}));
        QVERIFY(chapter.forces.isEmpty() && !chapter.needsMap);
    }

    void saysOnceWhatAFormationShares()
    {
        Board board = battle();
        load(board, "formations", "name,side,arrives_on|Roth,Blue,4", ImportMode::Merge);
        const QString text = printed(board);
        QCOMPARE(text.count("Enters at 1801 (A)"), 1);
        QCOMPARE(text.count("roll of 4"), 1);
        QVERIFY(!text.contains("check this"));
        BookletPlan plan = board.scenario().booklet;
        plan.printsNotes = true;
        VERIFY_CONTAINS(printed(board, {.booklet = plan}), "check this");
    }

    void findsEachSectionOnThePageThatTheContentsGive()
    {
        QString csv = "side,formation,name,type,hex";
        for (int unit = 0; unit < 70; ++unit)
            csv += fill("|%1,Vane,Unit %2,infantry,0101", unit < 60 ? "Saxony" : "Bavaria", unit);
        Board board = boardWith(triumph, csv);
        const QString text = printed(board);
        VERIFY_CONTAINS(text, "2. Saxony (continued)");
        VERIFY_CONTAINS(text, "Vane (continued)");
        const QList<PdfPage> pages = readPdf(mFolder.filePath("a.pdf"));
        for (const QString side : {"Saxony", "Bavaria"}) {
            const QRectF entry = pages.first().boxesOf(side).value(0);
            int listed = 0;
            for (const PdfWord &word : pages.first().words) {
                if (qAbs(word.box.center().y() - entry.center().y()) < 1 && word.box.left() > entry.right() &&
                    word.box.left() < 105)
                    listed = word.text.toInt();
            }
            const auto first = std::ranges::find_if(pages.begin() + 1, pages.end(), [&](const PdfPage &page) {
                return !page.boxesOf(side).isEmpty();
            });
            QCOMPARE(listed, first - pages.begin() + 1);
        }
    }

    void carriesAHouseStyleToAnotherScenario()
    {
        Board board = battle();
        const Art logo{"logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'><rect width='2' "
                                   "height='1' fill='#00ff00'/></svg>"};
        BookletPlan plan = board.scenario().booklet;
        plan.style = {"Caladea", "Caladea", Qt::darkBlue, Qt::darkGreen, Qt::white, "Oak Games", logo.id()};
        plan.credits = "Map: the club";
        board.apply(*storeBooklet(board, plan, logo));
        QCOMPARE(fromBytes(toBytes(board), allGames())->scenario().booklet, board.scenario().booklet);
        writeTo(mFolder.filePath("house.muster"), toBytes(board));
        writeTo(mFolder.filePath("next.muster"), toBytes(battle()));
        QCOMPARE(runCli(mFolder.path(), "export booklet next.muster --house-style house.muster -o a.pdf").err, "");
        const QString pdf = mFolder.filePath("a.pdf");
        QVERIFY(pdfText(pdf).contains("Oak Games") && !pdfText(pdf).contains("the club"));
        const QImage cover = renderPdf(pdf, 1, 50);
        QCOMPARE(cover.pixelColor(5, 5), QColor(Qt::darkGreen));
        QCOMPARE(cover.pixelColor(cover.width() - 40, cover.height() - 35), QColor(Qt::green));
    }
};
HEXMUSTER_TEST(TestBookletWords)
} // namespace hexmuster::test

#include "tst_bookletwords.moc"
