#include "commands/rowedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "paint/counters/counter.h"
#include "query/differences.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QTest>

namespace hexmuster::test {
class TestRenames : public QObject {
    Q_OBJECT

    static void rename(Board &board, const QString &table, const QString &from, const QString &to)
    {
        const auto view = tableRows(board, table);
        const QString key = view->schema().keyColumns.first();
        const int row = int(columnOf(board, table, key).split(',').indexOf(from));
        board.apply(setCell(*view, row, view->schema().column(key), to));
    }
    static Board reopened(const Board &board) { return *fromBytes(toBytes(board), allGames()); }

private slots:
    void updatesWhatUsesAName()
    {
        Board board = boardWith(dawn, "id,side,formation,type,hex|A,Rome,I,KT,0505|B,Gaul,,PK,0909");
        load(board, "hexes", "hex,terrain|0101,woods");
        load(board, "objectives", "hex,side|0202,Rome");
        const Cell shift = board.rules().table("clash-of-shields").find("KT")->cell("PK");
        rename(board, "sides", "Rome", "Roma");
        rename(board, "terrain", "woods", "forest");
        rename(board, "unit-types", "PK", "PX");
        board = reopened(board);
        QCOMPARE(columnOf(board, "units", "side"), "Roma,Gaul");
        QCOMPARE(columnOf(board, "formations", "side"), "Roma");
        QCOMPARE(columnOf(board, "objectives", "side"), "Roma");
        QCOMPARE(columnOf(board, "hexes", "terrain"), "forest");
        QCOMPARE(columnOf(board, "units", "type"), "KT,PX");
        QCOMPARE(board.rules().table("clash-of-shields").find("KT")->cell("PX"), shift);
        QCOMPARE(brokenRules(board), "");
    }

    void givesANewTypeItsRowAndColumn()
    {
        Board board = emptyBoard(dawn);
        load(board, "unit-types", "code,name,arm|WG,War wagons,infantry", ImportMode::Merge);
        board = reopened(board);
        const SourcedTable &matrix = board.rules().table("clash-of-shields");
        QCOMPARE(matrix.find("WG")->cell("HI"), Cell(0));
        QCOMPARE(matrix.find("HI")->cell("WG"), Cell(0));
        VERIFY_CONTAINS(asText(houseRules(board)), "Added the column WG");
    }

    void showsAColumnOfOnesOwnOnCounters()
    {
        Board board = boardWith(dawn, "side,type,name,Ranks|A,HI,{strength} %1,4000");
        QCOMPARE(expand("{Ranks} {name}", board, &board.scenario().units.first()), "4000 {strength} %1");
        const auto view = tableRows(board, "units");
        board.apply(renameOwnColumn(*view, view->schema().column("Ranks"), "Heads"));
        QCOMPARE(columnOf(reopened(board), "units", "Heads"), "4000");
    }
};

HEXMUSTER_TEST(TestRenames)
} // namespace hexmuster::test

#include "tst_renames.moc"
