#include "base/markdown.h"
#include "commands/tableedits.h"
#include "games/games.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "support/scenarios.h"

namespace hexmuster::test {
class TestMarkdown : public QObject {
    Q_OBJECT

private slots:
    void losesNothingThatWasTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("shown");
        QTest::newRow("a date") << "18. Juni 1815" << QStringList{"18. Juni 1815"};
        QTest::newRow("a list that goes on")
            << "1. Rain\nIt is wet.\n2. Mud" << QStringList{"1. Rain", "It is wet.", "2. Mud"};
        QTest::newRow("a gap in a list") << "3. Rain\n7. Mud" << QStringList{"3. Rain", "7. Mud"};
        QTest::newRow("ones") << "1. Rain\n1. Mud" << QStringList{"1. Rain", "2. Mud"};
        QTest::newRow("brackets") << "2) Rain" << QStringList{"2) Rain"};
        QTest::newRow("an address") << "See [Oman](https://example.org/a_b_c)."
                                    << QStringList{"Oman", "https://example.org/a_b_c"};
        QTest::newRow("a source") << "[1]: Napier" << QStringList{"[1]: Napier"};
        QTest::newRow("a surplus cell") << "| a | b |\n|---|---|\n| 1 | 2 | surplus |" << QStringList{"surplus"};
        QTest::newRow("HTML") << "<script>x</script> a < b" << QStringList{"<script>x</script> a < b"};
    }

    void losesNothingThatWasTyped()
    {
        QFETCH(QString, typed);
        QFETCH(QStringList, shown);
        Board board = emptyBoard("custom");
        load(board, "pages", "title,text|Mine,x", ImportMode::Append);
        board.apply(setCell(*tableRows(board, "pages"), tableRows(board, "pages")->rowCount() - 1, 2, typed));
        const QList<Topic> topics = topicsOf(board);
        const QString page = pageText(board.rules(), *std::ranges::find(topics, "Mine", &Topic::title));
        for (const QString &part : std::as_const(shown)) {
            VERIFY_CONTAINS(linesOf(readMarkdown(typed)).join('\n'), part);
            VERIFY_CONTAINS(page, part);
        }
    }

    void readsStruckWordsAndAlignments()
    {
        QCOMPARE(readMarkdown("No ~~charges~~").first().spans,
                 Spans({{"No "}, {.text = "charges", .isStruck = true}}));
        QCOMPARE(readMarkdown("|a|b|c|\n|:--|:-:|--:|").first().alignments,
                 QList({Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight}));
    }
};

HEXMUSTER_TEST(TestMarkdown)
} // namespace hexmuster::test

#include "tst_markdown.moc"
