#include "commands/ruleedits.h"
#include "games/games.h"
#include "output/documents/booklet.h"
#include "output/documents/playeraid.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace hexmuster::test {
class TestReference : public QObject {
    Q_OBJECT

    static QString shownPage(const Board &board, const Topic &topic)
    {
        return buildPage(board, topic, {})->toPlainText();
    }

private slots:
    void hasNoDeadLinkOrUnfilledValue()
    {
        static const QRegularExpression link(R"(\]\(([^)]*)\))");
        for (const Game *game : allGames()) {
            const Board board = emptyBoard(game->id());
            QStringList targets;
            for (const Topic &topic : topicsOf(emptyBoard(game->id())))
                targets.append("topic:" + topic.id);
            QVERIFY(targets.contains("topic:glossary"));
            for (const Aid &aid : board.rules().aids()) {
                targets.append("aid:" + aid.id);
                QVERIFY(targets.contains("topic:" + aid.topic));
            }
            for (const Topic &topic : topicsOf(emptyBoard(game->id()))) {
                for (const QRegularExpressionMatch &match : link.globalMatch(topic.markdown))
                    QVERIFY2(targets.contains(match.captured(1)), qPrintable(match.captured(1)));
                const QString text = shownPage(board, topic) + pageText(board.rules(), topic);
                // A value that is not in its table would come out as edited.
                QVERIFY2(!text.contains("{{") && !text.contains("†") && !text.contains("**"), qPrintable(text));
                QCOMPARE(text.count(QChar::ObjectReplacementCharacter), topic.markdown.count("{{diagram"));
            }
        }
    }

    void showsHouseRulesOnPageAndPaper()
    {
        Board board = emptyBoard(triumph);
        load(board, "shock-modifiers", "id,value|rear,17", ImportMode::Merge);
        load(board, "terrain", "terrain,kind|<b>**x**</b>{{value odds 1}},hex", ImportMode::Append);
        QString pages;
        for (const Topic &topic : topicsOf(board))
            pages += shownPage(board, topic);
        VERIFY_CONTAINS(pages, "+17†");
        VERIFY_CONTAINS(pages, "<b>**x**</b>{{value odds 1}}");

        const QTemporaryDir folder;
        QCOMPARE(errorOf(writePages(*playerAid(board), folder.filePath("aid.pdf"))), "");
        VERIFY_CONTAINS(pdfText(folder.filePath("aid.pdf")), "+17†");
    }

    void printsEveryTopicOnFourPages()
    {
        const QTemporaryDir folder;
        for (const Game *game : allGames()) {
            for (const QString paper : {"a4", "letter"}) {
                const Result<Pages> pages = playerAid(emptyBoard(game->id()), *Paper::parse(paper));
                QCOMPARE(errorOf(pages), "");
                QVERIFY(writePages(*pages, folder.filePath("aid.pdf")));
                QVERIFY(readPdf(folder.filePath("aid.pdf")).size() <= 4);
                const QString text = pdfText(folder.filePath("aid.pdf"));
                for (const Topic &topic : topicsOf(emptyBoard(game->id())))
                    VERIFY_CONTAINS(text, topic.isPrinted ? topic.title : QString());
                QVERIFY(!text.contains("Stand-in rules"));
            }
        }
    }

    void printsACombatOnOneSheet()
    {
        const QTemporaryDir folder;
        const QMap<QString, QStringList> expected{
            {dawn, {"PX Phalanx", "Attacker", "Defender", "Panics", "Rear flank"}},
            {triumph, {"Defender retreats", "Point blank", "Redoubt", "Odds"}},
            {"custom", {"Exchange", "Encircled", "Marsh"}}};
        for (const auto &[game, words] : expected.asKeyValueRange()) {
            for (const QString options : {"--paper letter --language de", "--paper letter --language fr", ""}) {
                QCOMPARE(
                    runCli(folder.path(), fill("export card --game %1 -o card.pdf %2", game, options).trimmed())
                        .err,
                    "");
                const QList<PdfPage> pages = readPdf(folder.filePath("card.pdf"));
                QVERIFY(pages.size() <= 2);
                // A line of 7 pt Roboto is 2.9 mm high.
                for (const PdfPage &page : pages)
                    QVERIFY(std::ranges::all_of(page.words,
                                                [](const PdfWord &word) { return word.box.height() > 2.89; }));
            }
            for (const QString &word : words)
                VERIFY_CONTAINS(pdfText(folder.filePath("card.pdf")), word);
        }
    }

    void printsOnlyWhatTheScenarioHas()
    {
        Board board = boardWith(triumph, "side,type,hex|Red,infantry,0202|Blue,infantry,0505");
        load(board, "hexes", "hex,terrain|0303,woods");
        Briefing briefing = board.scenario().briefing;
        briefing.title = "Oakham Heath";
        briefing.specialRules = "Nobody may enter the brewery.";
        board.apply({setValue(&Scenario::briefing, briefing)});
        const QTemporaryDir folder;
        for (const auto layOut : {playerAid, combatCard}) {
            QVERIFY(writePages(*layOut(board, {}), folder.filePath("a.pdf")));
            const QString text = pdfText(folder.filePath("a.pdf")).simplified();
            for (const QString words : {"Oakham Heath", "the brewery", "Woods"})
                VERIFY_CONTAINS(text, words);
            for (const QString words :
                 {"Redoubt", "Up one level", "All front", "Point blank", "Lonato", "No source"})
                QVERIFY2(!text.contains(words), qPrintable(words));
        }
        QVERIFY(
            writePages(*combatCard(boardWith(dawn, "side,type|Red,HI|Blue,EL"), {}), folder.filePath("a.pdf")));
        VERIFY_CONTAINS(pdfText(folder.filePath("a.pdf")), "EL Elephants");
        QVERIFY(!pdfText(folder.filePath("a.pdf")).contains("Phalanx"));
    }

    void printsNoSettingOrAdvice()
    {
        static const QRegularExpression advice(
            R"([a-z]+-[a-z]+-(bonus|artillery|brigade|entries)|stack-units|[Ss]et to|setting|(shock|melee|artillery|elephant|combat) aid|action-cards|My Values)");
        const QTemporaryDir folder;
        for (const Game *game : allGames()) {
            Board board = emptyBoard(game->id());
            for (const Preset &preset : board.rules().presets())
                board.apply(applyPreset(board, preset));
            if (game->id() != "custom")
                load(board, "settings",
                     game->id() == dawn ? "id,value|stack-units,2"
                                        : "id,value|stack-units,2|keep-clear-of-entries,1|fire-retreats,0",
                     ImportMode::Merge);
            for (const auto layOut : {playerAid, combatCard, booklet}) {
                QVERIFY(writePages(*layOut(board, {}), folder.filePath("a.pdf")));
                QCOMPARE(advice.match(pdfText(folder.filePath("a.pdf"))).captured(), "");
            }
        }
    }

    void worksItsExamplesByTheHouseRules()
    {
        Board board = emptyBoard(triumph);
        const auto page = [&] {
            const QList<Topic> topics = topicsOf(board);
            return pageText(board.rules(), *std::ranges::find(topics, "charge", &Topic::id));
        };
        VERIFY_CONTAINS(page(), "4: Attacker disordered");
        load(board, "settings", "id,value|cancel-charge-bonus,1", ImportMode::Merge);
        VERIFY_CONTAINS(page(), "1: Attacker disordered");
    }
};
HEXMUSTER_TEST(TestReference)
} // namespace hexmuster::test

#include "tst_reference.moc"
