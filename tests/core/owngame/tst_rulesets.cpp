// What an own game starts from, and what is written and printed from its settings.
#include "commands/tableedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "paint/counters/counter.h"
#include "support/classics.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster::test {
class TestRuleSets : public QObject {
    Q_OBJECT

    static const Game &own() { return **findGame(allGames(), "custom"); }
    static QString pageOf(const Board &board, const QString &id)
    {
        const QList<Topic> topics = topicsOf(board);
        return std::ranges::find(topics, id, &Topic::id)->markdown;
    }

private slots:
    void startsCleanAndPlays_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString id : {"classic", "horse-and-musket", "operational", "modern"})
            QTest::newRow(qPrintable(id)) << id;
    }
    void startsCleanAndPlays()
    {
        QFETCH(QString, id);
        Board board(own(), own().newScenario({10, 9}, id));
        QCOMPARE(problemsOf(board), "");
        QCOMPARE(columnOf(board, "game", "defends"), "once");
        QVERIFY(fromBytes(toBytes(board), allGames())->scenario().rules == board.scenario().rules);

        QString units = "side,type,hex";
        for (int row = 1; const UnitType &type : board.rules().types()) {
            units += fill("|Blue,%1,%2|Red,%1,%3", type.code, board.label({3, row}), board.label({7, row}));
            ++row;
        }
        load(board, "units", units);
        load(board, "scale", "turns|4", ImportMode::Merge);
        load(board, "objectives", "hex|0505");
        QCOMPARE(problemsOf(board), "");
        Coverage coverage;
        for (quint64 seed = 1; seed <= 6; ++seed)
            QCOMPARE(faultOfRandomPlay(prepared(board), seed, 97, coverage), "");
        QVERIFY(coverage.contains("join: done"));
    }

    void isChosenOnTheCommandLine()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(runCli(folder.path(), "list rule-sets").out, "operational\tOperational\t");
        QCOMPARE(runCli(folder.path(), "new --game custom --rule-set Modern a.muster").exit, 0);
        VERIFY_CONTAINS(
            runCli(folder.path(), "resolve combat --file a.muster attack=7 defense=3 table=assault roll=6").out,
            "Defender loses a step");
        QCOMPARE(runCli(folder.path(), "new --game custom --rule-set ancient b.muster").exit, 2);
    }

    void hasWordsAndAPictureForEveryValueOfEverySetting()
    {
        const Board board = emptyBoard("custom");
        QList<Column> left = board.rules().table("game").schema().columns.mid(1);
        for (const SettingGroup &group : board.rules().settings()) {
            for (const GameSetting &setting : group.settings) {
                const Column column = left.takeAt(indexOfColumn(left, setting.column));
                for (const QString &word : column.words)
                    QVERIFY2(std::ranges::count(setting.options, word, &GameSetting::Option::value) == 1,
                             qPrintable(word));
                for (const GameSetting::Option &option :
                     group.topic.isEmpty() ? QList<GameSetting::Option>() : setting.options)
                    QVERIFY2(!option.sentence.isEmpty() && !option.sketch.isEmpty(), qPrintable(column.key));
            }
        }
        QVERIFY(left.isEmpty());
    }

    void writesThePagesFromTheSettings()
    {
        Board board = emptyBoard("custom");
        VERIFY_CONTAINS(pageOf(board, "movement"), "stops when it enters an enemy zone");
        load(board, "game", "id,zone_entry,must_attack|game,2,yes", ImportMode::Merge);
        load(board, "pages", "title,text|Movement,Wagons keep to the roads.");
        VERIFY_CONTAINS(pageOf(board, "movement"), "costs 2 more, and does not end the move");
        QVERIFY(!pageOf(board, "movement").contains("stops when"));
        QVERIFY(pageOf(board, "movement").endsWith("Wagons keep to the roads."));
        VERIFY_CONTAINS(pageOf(board, "attacks-and-retreats"), "Every unit in an enemy zone must attack");
        load(board, "game", "id,zones|game,none", ImportMode::Merge);
        QVERIFY(!pageOf(board, "attacks-and-retreats").contains("must attack"));

        load(board, "combat-effects", "code,defender_retreat|DR,2", ImportMode::Merge);
        QCOMPARE(board.rules().term("combat-effects", "DR").meaning,
                 "The defenders retreat 2 hexes. The attackers may advance.");
    }

    void printsACounterForEachLaterStep()
    {
        Board board(own(), own().newScenario({5, 5}, "operational"));
        load(board, "units", "id,side,type,status|A,Blue,armor,reduced-2|R,Blue,reconnaissance,");
        QList<Counter> counters = allCounters(board);
        counters.removeIf([](const Counter &counter) { return !counter.unit; });
        QCOMPARE(counters.size(), 3);
        QCOMPARE(expand("{values} {back_values}", board, counters.first().unit), "9-6-7 6-4-7");
        QCOMPARE(expand("{back_values}", board, counters.last().unit), "3-2-7");
        QVERIFY(counters.last().design->front == counters.first().design->back && !counters.last().hasBack());
    }

    void followsRenamesInTheSequence()
    {
        Board board = classic("T,Red,9,0501,tank|X,Blue,4,1216", {},
                              {"sequence-of-play:step,side,allows,units,along|Drive,both,move,tank; X,road"});
        const auto rename = [&](const QString &table, int row, const QString &name) {
            board.apply(setCell(*tableRows(board, table), row, 0, name));
        };
        rename("unit-types", 1, "panzer");
        rename("units", 1, "Y");
        rename("terrain", board.rules().terrain("road", TerrainKind::Path)->row.index(), "highway");
        QCOMPARE(columnOf(board, "sequence-of-play", "units"), "panzer; Y");
        QCOMPARE(columnOf(board, "sequence-of-play", "along"), "highway");
    }

    void refusesWhatItCannotPlay_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("reason");
        const QString steps = "sequence-of-play:step,side,allows,units,turns,along|Go,both,move,,,|Odd,both,";
        QTest::newRow("a slip in the units") << steps + "move,tnak,,"
                                             << "tnak";
        QTest::newRow("no turn") << steps + "move,,soon,"
                                 << "soon";
        QTest::newRow("no path") << steps + "move,,,woods"
                                 << "is no path";
        QTest::newRow("an attack along a path") << steps + "attack,,,road"
                                                << "Only a move";
        QTest::newRow("nowhere to set up") << steps + "set-up,,,"
                                           << "needs set-up zones";
        QTest::newRow("a ring of backs") << "counter-values:value,back_of|back,last"
                                         << "leads to no front";
        QTest::newRow("a table without a name") << "combat-results:roll,table,1-1|1,,NE|1,B,NE"
                                                << "name of its table";
        QTest::newRow("a mark that is a status") << "combat-effects:code,defender_mark|NE,Reduced"
                                                 << "another name";
    }
    void refusesWhatItCannotPlay()
    {
        QFETCH(QString, table);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorOf(prepareBattle(classic("T,Red,9,0501,tank|X,Blue,4,1216", {}, {table}))), reason);
    }

    void readsCostsAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("kept");
        for (const auto &[typed, kept] : QList<std::pair<QString, QString>>{{"1/2", "1/2"},
                                                                            {"½", "1/2"},
                                                                            {"1½", "3/2"},
                                                                            {"1 1/2", "3/2"},
                                                                            {"0,5", "1/2"},
                                                                            {".25", "1/4"},
                                                                            {"0.333333333333333", "1/3"},
                                                                            {"4/2", "2"},
                                                                            {"Stop", "stop"},
                                                                            {"1/7", ""},
                                                                            {"1/0", ""},
                                                                            {"-1/2", ""},
                                                                            {"41/2", ""}})
            QTest::newRow(qPrintable(typed)) << typed << kept;
    }
    void readsCostsAsPeopleWriteThem()
    {
        QFETCH(QString, typed);
        const TableSchema schema = tableNamed(own().builtInTables(), "terrain").schema;
        const Result<Cell> cell = parseCell(typed, schema.addedColumn("boats"), {});
        QTEST(cell ? cell->text() : QString(), "kept");
    }

    void keepsEachTableApartInAMerge()
    {
        Board board(own(), own().newScenario({5, 5}, "modern"));
        load(board, "combat-results", "roll,table,0|1,assault,DE", ImportMode::Merge);
        QCOMPARE(columnOf(board, "combat-results", "0"), "AR,NE,NE,DR,DR,DD,DE,AL,AR,EX,EX,DR");
    }

    void keepsTheRulesAndTheColumnsOfAnEarlierRelease()
    {
        const QJsonObject file{
            {"format", "hexmuster-scenario"},
            {"version", 1},
            {"game", "custom"},
            {"map", QJsonDocument::fromJson(toBytes(emptyBoard("custom")))["map"]},
            {"house_rules",
             QJsonDocument::fromJson(
                 R"({"sequence-of-play": {"columns": ["Units"], "changed": {"first player moves": {"Units": "all but the guard"}}}})")
                 .object()}};
        const Result<Board> board = fromBytes(QJsonDocument(file).toJson(), allGames());
        QCOMPARE(errorOf(board), "");
        QCOMPARE(columnOf(*board, "game", "defends"), "repeatedly");
        QCOMPARE(columnOf(*board, "sequence-of-play", "units"), ",,,");
        QCOMPARE(columnOf(*board, "sequence-of-play", "Units (2)"), "all but the guard,,,");
    }
};

HEXMUSTER_TEST(TestRuleSets)
} // namespace hexmuster::test

#include "tst_rulesets.moc"
