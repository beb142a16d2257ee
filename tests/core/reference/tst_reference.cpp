#include "games/games.h"
#include "output/playeraid.h"
#include "reference/page.h"
#include "reference/search.h"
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

    void finds_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("first");
        QTest::newRow("KT vs PK") << dawn << "Knights attacking Pikes: -2";
        QTest::newRow("knights pikes") << dawn << "Knights attacking Pikes: -2";
        QTest::newRow("heavy inf v light infantry") << dawn << "Heavy Infantry attacking Light Infantry: +2";
        QTest::newRow("elefant") << dawn << "Elephant";
        QTest::newRow("missile defence") << dawn << "Counter anatomy";
        QTest::newRow("PHÁLANX") << dawn << "PX Phalanx";
        QTest::newRow("morale") << dawn << "Morale check";
        QTest::newRow("CDR") << triumph << "Cohesion check";
        QTest::newRow("DRM") << triumph << "Shock";
        QTest::newRow("zoc") << triumph << "Zones of control";
        QTest::newRow("orch") << triumph << "Orchard";
        QTest::newRow("rally") << triumph << "Rally";
    }

    void finds()
    {
        QFETCH(QString, game);
        QTEST(SearchIndex(emptyBoard(game)).find(QTest::currentDataTag()).value(0).title, "first");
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
};
HEXMUSTER_TEST(TestReference)
} // namespace hexmuster::test

#include "reference/blocks.h"
#include "tst_reference.moc"
