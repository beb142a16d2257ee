#include "check/checker.h"
#include "commands/ruleedits.h"
#include "commands/unitedits.h"
#include "file/houserulesjson.h"
#include "file/scenariofile.h"
#include "file/templatejson.h"
#include "games/games.h"
#include "query/differences.h"
#include "query/unitfields.h"
#include "query/variants.h"
#include "support/scenarios.h"
#include "table/csv.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace hexmuster::test {
class TestFile : public QObject {
    Q_OBJECT
    /// Less the built-in rows that version 1 did not have.
    static Board withoutYoungerRows(Board board)
    {
        const QList<RowId> younger{builtInRowId("combined-chit"), builtInRowId("jaeger"), builtInRowId("militia"),
                                   builtInRowId("cossack")};
        RuleTables tables = board.scenario().rules;
        for (Table &table : tables) {
            for (const RowId id : younger) {
                if (const qsizetype row = table.rowIds.indexOf(id); row >= 0) {
                    table.rows.removeAt(row);
                    table.rowIds.removeAt(row);
                }
            }
        }
        board.apply({setValue(&Scenario::rules, tables)});
        return board;
    }

private slots:
    void opensEveryFrozenFileWhole()
    {
        const QFileInfoList files = QDir(sourcePath("tests/formats")).entryInfoList({"*.muster"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const Result<Board> board = openScenario(file.filePath(), allGames());
            QCOMPARE(errorOf(board), "");
            const Result<Board> again = fromBytes(toBytes(*board), allGames());
            QCOMPARE(errorOf(again), "");
            QCOMPARE(asText(differences(*board, *again)), "");
            QCOMPARE(toBytes(*again), toBytes(*board));
        }
    }

    /// The tables were printed by the release that wrote the files.
    void readsEveryFrozenTableAsItsReleaseDid()
    {
        const QJsonObject frozen =
            QJsonDocument::fromJson(contentOf(sourcePath("tests/formats/v1-tables.json"))).object();
        QVERIFY(frozen.size() > 10);
        for (const QString &scenario : frozen.keys()) {
            const Board base =
                *openScenario(sourcePath("tests/formats/" + scenario.section(':', 0, 0)), allGames());
            const Board board =
                withoutYoungerRows(*boardOf(*fromBytes(toBytes(base), allGames()), scenario.section(':', 1)));
            const QJsonObject tables = frozen[scenario].toObject();
            for (const QString &table : tables.keys()) {
                const QJsonObject columns = tables[table].toObject();
                const TableSchema schema = tableRows(board, table)->schema();
                for (const QString &column : columns.keys()) {
                    const QString now = schema.column(column + " (2)") < 0 ? column : column + " (2)";
                    const QString place = fill("%1 %2 %3: ", scenario, table, column);
                    QCOMPARE(place + columnOf(board, table, now), place + columns[column].toString());
                }
            }
        }
    }

    void opensFrozenHouseRulesAndTemplates()
    {
        for (const auto &[name, gameId] :
             {std::pair("own", QString("custom")), {"dawn", dawn}, {"triumph", triumph}}) {
            const Result<RuleTables> rules = openHouseRules(sourcePath(fill("tests/formats/v1-%1.rules", name)),
                                                            **findGame(allGames(), gameId));
            QCOMPARE(errorOf(rules), "");
            // They were saved from that scenario.
            const QString scenario = sourcePath(fill("tests/formats/v1-every-key-%1.muster", name));
            const Board board = *openScenario(scenario, allGames());
            QVERIFY2(replaceRules(board, *rules).isEmpty(), name);
        }
        const QString path = sourcePath("tests/formats/v1-template.counter");
        const Result<CounterSet> set = openTemplateFile(path);
        QCOMPARE(errorOf(set), "");
        const QTemporaryDir folder;
        QVERIFY(saveTemplateFile(*set, folder.filePath("a.counter")));
        QCOMPARE(QJsonDocument::fromJson(contentOf(folder.filePath("a.counter"))),
                 QJsonDocument::fromJson(contentOf(path)));
    }

    void readsVersionOne()
    {
        const Board board = *openScenario(sourcePath("tests/formats/v1-tables.muster"), allGames());
        QCOMPARE(board.map().ground({2, 1}), Ground(Ground{"woods", 2, "Il Bosco"}));
        QCOMPARE(board.map().ground({30, 30}).terrain, "village");
        QCOMPARE(unitWithId(board, "F1").name, "1er Léger");
        QCOMPARE(unitWithId(board, "F1").cells.value("Men (2)"), Cell("1600"));
        QCOMPARE(board.rules().table("shock-modifiers").modifier("rear").value, 4);
        QCOMPARE(board.rules().table("shock-modifiers").modifier("routed").source, Source::Printed);
        QCOMPARE(columnOf(board, "odds", "modifier"), "5,4,0,-4");
    }

    void readsVersionOneBeyondItsTables()
    {
        const Board board = *openScenario(sourcePath("tests/formats/v1-design.muster"), allGames());
        const Scenario &scenario = board.scenario();
        QCOMPARE(scenario.briefing.history, "One.\nTwo.");
        QCOMPARE(board.label({1, 3}), "A0");
        QCOMPARE(board.zonesAt({1, 1}), QStringList{"Rome"});
        QCOMPARE(scenario.waivers.first().reason, "In column");
        QCOMPARE(scenario.backdrop.opacity, 30);
        QCOMPARE(scenario.print.layout, SheetLayout::Fold);
        QCOMPARE(scenario.counters.templates.first().front.size(), 2);
        QCOMPARE(scenario.counters.art.first().name, "Eagle");
    }

    void readsVersionOneOfAnOwnGame()
    {
        const Board board = *openScenario(sourcePath("tests/formats/v1-own-game.muster"), allGames());
        QCOMPARE(board.gameName(), "Galleys");
        QCOMPARE(board.rules().table("combat-results").schema().columnKeys(), QStringList({"roll", "-1", "+2"}));
        QCOMPARE(columnOf(board, "combat-results", "+2"), "DR,DE");
        QCOMPARE(columnOf(board, "pages", "text"), "One.\n\nTwo.");
        QCOMPARE(board.rules().value(unitWithId(board, "A"), "power"), Cell(7));
        // What the file leaves to the built-in tables must stay as it was too.
        QCOMPARE(columnOf(board, "unit-types", "movement"), "4,7,8,8,3,8");
    }

    void movesAUsersColumnOutOfTheWayOfABuiltInOne()
    {
        Board board = *openScenario(sourcePath("tests/formats/v1-own-names.muster"), allGames());
        QCOMPARE(columnOf(board, "units", "Men (2)"), "1,600,about 500");
        QCOMPARE(columnOf(board, "units", "men"), "1600,");
        QCOMPARE(columnOf(board, "units", "leaves (2)") + columnOf(board, "units", "leaves"), "never,,");
        QCOMPARE(columnOf(board, "formations", "parent (2)"), "Reille");
        QCOMPARE(board.rules().table("terrain").find("woods")->text("disorders"), "");
        QCOMPARE(board.rules().table("terrain").find("swamp")->text("disorders (2)"), "sometimes");
        QCOMPARE(brokenRules(board), "");
        load(board, "unit-types", "code,men_per_point|infantry,200", ImportMode::Merge);
        QCOMPARE(columnOf(board, "units", "strength", true), "8,5");
    }

    void letsAllThatNamesSuchAColumnFollowIt()
    {
        const Result<Board> board =
            fromBytes(R"({"format": "hexmuster-scenario", "version": 1, "game": "triumph-and-glory",
"map": {"columns": 3, "rows": 3}, "own_columns": {"units": ["Rank"]}, "sides": [{"name": "A"}],
"units": [{"id": "1", "side": "A", "type": "commander", "Rank": "2", "guns": "a few"}],
"palette": [{"value": "2", "color": "red", "column": "Rank"}],
"counters": {"templates": [{"for": "units", "front": [{"kind": "text", "box": [0, 0, 50, 50], "content": "{rank}"}]}]},
"imports": [{"table": "units", "path": "a.csv", "mode": "replace"}]})",
                      allGames());
        QCOMPARE(errorOf(board), "");
        const Scenario &scenario = board->scenario();
        // That release did not play it.
        QCOMPARE(scenario.units.first().cells, (Cells{{"Rank (2)", "2"}, {"guns (2)", "a few"}}));
        QCOMPARE(scenario.palette.first().column, "Rank (2)");
        QCOMPARE(scenario.counters.templates.first().front.first().content, "{Rank (2)}");
        QCOMPARE(scenario.imports.first().choices.matches,
                 (QMap<QString, QString>{{"Rank", "Rank (2)"}, {"guns", "guns (2)"}}));
    }

    void keepsOldWaiversOnTheirRows()
    {
        const Board board = *openScenario(sourcePath("tests/formats/v1-waived-cell.muster"), allGames());
        QStringList waived;
        for (const Problem &problem : Checker(board).problems())
            waived.append(problem.waiverReason);
        QCOMPARE(waived, QStringList({"x1 is meant", ""}));
    }

    void givesNewIdsToRowsThatAMergeInGitLeftWithOne()
    {
        const QByteArray bytes = toBytes(boardWith(dawn, "id,side,type|A,Rome,HI|B,Rome,HI|C,Rome,HI"));
        const Board board = *fromBytes(
            QByteArray(bytes).replace("\"_\":2,\"id", "\"_\":1,\"id").replace("\"_\":3,\"id", "\"id"), allGames());
        const QList<Unit> &units = board.scenario().units;
        QCOMPARE(QSet({units.at(0).rowId, units.at(1).rowId, units.at(2).rowId, noRow}).size(), 4);
    }

    void neverGivesAnIdAgain()
    {
        Board board = boardWith(dawn, "id,side,type|A,Rome,HI|B,Rome,HI");
        const RowId gone = unitWithId(board, "B").rowId;
        load(board, "units", "id,side,type|A,Rome,HI");
        board = *fromBytes(toBytes(board), allGames());
        load(board, "units", "id,side,type|B,Rome,HI", ImportMode::Append);
        QVERIFY(unitWithId(board, "B").rowId > gone);
    }

    void readsVariantsVictoryAndScale()
    {
        const Board base = *openScenario(sourcePath("tests/formats/v1-variants.muster"), allGames());
        QCOMPARE(toCsv(tableRows(base, "scale")->toTable(), {}).simplified(),
                 "start,minutes,metres,turns,first_player,Weather 09:00,75,300,6,French,rain");
        QCOMPARE(columnOf(base, "victory", "hexes"), "0303 0304,");
        QCOMPARE(columnOf(base, "units", "arrives_on"), ",4,");
        const Board variant = *boardOf(base, "late");
        QCOMPARE(columnOf(variant, "units", "id"), "F3,F1,B1");
        QCOMPARE(columnOf(variant, "units", "turn"), ",4,");
        QCOMPARE(variant.scenario().briefing.turns, 8);
        QCOMPARE(variant.rules().table("shock-modifiers").modifier("rear").value, 4);
        QCOMPARE(columnOf(variant, "odds", "remark").left(5), "Rare,");
        QCOMPARE(variant.rules().table("odds").schema().column("aside"), -1);
    }

    void changesOneLineForAMove()
    {
        Board board = caseBoard("cannae");
        const QList<QByteArray> before = toBytes(board).split('\n');
        board.apply(changeUnits(board, {unitWithId(board, "R05").rowId}, [](Unit &unit) {
            unit.hex = Hex{1, 5};
        }));
        const QList<QByteArray> after = toBytes(board).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::ranges::count_if(after, [&](const QByteArray &line) { return !before.contains(line); }), 1);
    }

    void refusesBadFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const QByteArray good = toBytes(caseBoard("cannae"));
        const auto changed = [&](const char *from, const char *to) { return QByteArray(good).replace(from, to); };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut short") << good.left(good.size() / 2) << "cut short";
        QTest::newRow("CSV") << QByteArray("id,side\n") << "not a Hexmuster scenario";
        QTest::newRow("other JSON") << QByteArray("{\"version\": 1}") << "not a Hexmuster scenario";
        QTest::newRow("newer") << changed("\"version\": 2", "\"version\": 3, \"new\": 1") << "version 3";
        QTest::newRow("a missing comma") << changed("\"version\": 2,", "\"version\": 2") << "line 4";
        QTest::newRow("unknown game") << changed("dawn-of-battle", "chess") << "\"chess\"";
        QTest::newRow("unknown key") << changed("\"sides\"", "\"armies\"") << "\"armies\"";
        QTest::newRow("unknown unit key")
            << changed("\"strength\":3", "\"strenght\":3") << "units[0]: the key \"strenght\"";
        QTest::newRow("a key twice") << changed("\"strength\":3", "\"strength\":3,\"strength\":4") << "twice";
        QTest::newRow("a word for a number")
            << changed("\"strength\":3", "\"strength\":\"big\"") << "units[0].strength";
        QTest::newRow("a short row") << changed("\"..................\"", "\"...\"") << "map.terrain[0]";
        QTest::newRow("a huge map") << changed("\"columns\": 18", "\"columns\": 501") << "1 to 500";
        QTest::newRow("too many values")
            << QByteArray("{\"a\":[" + QByteArray("0,").repeated(3'000'001) + "0]}") << "limit";
    }

    void refusesBadFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(fromBytes(bytes, allGames())), message);
    }

    void savesThroughLinksAndKeepsPermissions()
    {
        SKIP_ON_WINDOWS("Only an administrator can make a symbolic link.");
        const QTemporaryDir folder;
        const QString real = folder.filePath("real.muster");
        QVERIFY(saveScenario(emptyBoard(dawn), real));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::link(real, folder.filePath("link.muster")));
        QVERIFY(saveScenario(caseBoard("cannae"), folder.filePath("link.muster")));
        QCOMPARE(contentOf(real), toBytes(caseBoard("cannae")));
        QVERIFY(!QFile::permissions(real).testFlag(QFile::ReadOther));
        VERIFY_CONTAINS(errorOf(saveScenario(emptyBoard(dawn), folder.filePath("no/such.muster"))),
                        "Cannot write");
    }

    void hasSamplesWithoutProblems()
    {
        QVERIFY(sampleNames().contains("cannae"));
        for (const QString &name : sampleNames())
            QCOMPARE(name + brokenRules(*openSample(name, allGames())), name);
    }
};
HEXMUSTER_TEST(TestFile)
} // namespace hexmuster::test

#include "tst_file.moc"
