#include "commands/mapedits.h"
#include "commands/rowedits.h"
#include "commands/specialedits.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/differences.h"
#include "query/markers.h"
#include "query/ruletext.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QTest>

namespace hexmuster::test {
/// Special rules as they are entered, checked, edited and printed.
class TestWrittenRules : public QObject {
    Q_OBJECT

    static Board ruled(const QStringList &rules)
    {
        return ownSkirmish(
            "A,Red,infantry,0504,Van|B,Red,cavalry,0101,Van|Ney,Red,headquarters,0101|D,Blue,infantry,0505,Rear",
            rules, {"areas:name,hexes|Heath,0707 0708", "objectives:hex|0909"});
    }
    static void rename(Board &board, const QString &table, const QString &column, const QString &from,
                       const QString &to)
    {
        const auto view = tableRows(board, table);
        board.apply(setCell(*view, int(columnOf(board, table, column).split(',').indexOf(from)),
                            view->schema().column(column), to));
    }

private slots:
    void namesTheWordAndTheNearestRightOne_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        const auto row = [](const char *cells, const char *wrong, const char *right) {
            QTest::newRow(cells) << cells << wrong << right;
        };
        row("then may not mvoe", "mvoe", "move");
        row("then movment +1", "movment", "movement");
        row("when at-once / then elimnate", "elimnate", "eliminate");
        row("if enemy withn 3 / then no zone", "withn", "within");
        row("if in Haeth / then no zone", "Haeth", "Heath");
        row("if is reducd / then no zone", "reducd", "reduced");
        row("when turn-strat / then remove", "turn-strat", "turn-start");
        row("units cavalary / then no zone", "cavalary", "cavalry");
        row("if after Slipp / then no zone", "Slipp", "Slip");
        row("when start / then 0101 becomes wods", "wods", "woods");
        row("side Rde / then no zone", "Rde", "Red");
    }
    void namesTheWordAndTheNearestRightOne()
    {
        QFETCH(QString, row);
        QFETCH(QString, wrong);
        QFETCH(QString, right);
        const Board board = *fromBytes(toBytes(ruled({"Fine / then no zone", "Slip / " + row})), allGames());
        QCOMPARE(brokenRules(board), "bad-rule");
        for (const QString &part : {QString("row 2"), inQuotes(wrong), inQuotes(right)})
            VERIFY_CONTAINS(problemsOf(board), part);
        VERIFY_CONTAINS(errorOf(prepareBattle(board)), wrong);
    }

    void namesAWholeDeedThatTheGameLacks()
    {
        Board board = boardWith(triumph, "side,formation,type,hex|A,x,infantry,0101");
        load(board, "special-rules", "rule,then|Shy,may not enter enemy zones");
        VERIFY_CONTAINS(problemsOf(board), inQuotes("enter enemy zones") + " is nothing");
    }

    void warnsOfARuleThatCannotWork_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("warning");
        const auto row = [](const QStringList &rows, const char *warning) {
            QTest::newRow(qPrintable(rows.join('|'))) << rows << warning;
        };
        row({"R / units armor / then no zone"}, "names nobody");
        row({"R / if turn 9 / then no zone"}, "no such turn");
        row({"R / if is reduced; not is reduced / then no zone"}, "rule each other out");
        row({"R / if in 0101; in Heath / then no zone"}, "rule each other out");
        row({"R / when start / roll 8-9 / then remove"}, "The dice show 1 to 6");
        row({"R / if in woods / then no zone"}, "nowhere on the map");
        row({"R / when start / if after S / then remove", "S / when start / if after R / then restore"},
            "never happens");
        row({"R / then must advance", "S / units cavalry / then may not advance"}, "contradicts row 1");
        row({"R / if turn 1-2 / then movement = 1", "S / if turn 2+ / then movement = 2"}, "contradicts row 1");
        row({"R / if turn 1 / then movement = 1", "S / if turn 2+ / then movement = 2"}, "");
        row({"R / side Red / then must advance", "S / side Blue / then may not advance"}, "");
    }
    void warnsOfARuleThatCannotWork()
    {
        QFETCH(QStringList, rows);
        QFETCH(QString, warning);
        const Board board = ruled(rows);
        QCOMPARE(brokenRules(board).contains("odd-rule"), !warning.isEmpty());
        VERIFY_CONTAINS(problemsOf(board), warning);
        QCOMPARE(errorOf(prepareBattle(board)), "");
    }

    void refusesANameWithTwoMeanings()
    {
        Board board = ruled({"R / units Ney / then no zone"});
        load(board, "units", "id,formation|B,Ney", ImportMode::Merge);
        VERIFY_CONTAINS(problemsOf(board), "could mean two things");
        QCOMPARE(brokenRules(withRules(board, {"R / units formation=Ney / then no zone"})), "");
    }

    void readsAnyLetterCaseAndQuotedNames()
    {
        Board board = ruled({"R / when TURN-START / side red / units VAN / if Turn 2+; NOT In \"Left; or empty\" "
                             "/ then Movement X 1/2"});
        load(board, "areas", "name,hexes|Left; or empty,0101");
        QCOMPARE(problemsOf(board), "");
    }

    void takesAtMostFiveHundredRows()
    {
        const auto table = [](int rows) { return "rule,then\n" + QString("R,no zone\n").repeated(rows); };
        QCOMPARE(errorOf(importCsv(ruled({}), "special-rules", table(500), ImportMode::Replace)), "");
        VERIFY_CONTAINS(errorOf(importCsv(ruled({}), "special-rules", table(501), ImportMode::Replace)), "500");
    }

    void followsRenames()
    {
        Board board = ruled({"Hold / side Red / units Van; Ney; type=cavalry / if in Heath; not in town; Blue "
                             "score at least 1 / then no zone",
                             "Next / when start / if not after Hold / then Heath becomes town"});
        rename(board, "sides", "name", "Blue", "Azure");
        rename(board, "sides", "name", "Red", "Rose");
        rename(board, "formations", "name", "Van", "Left; in front");
        rename(board, "units", "id", "Ney", "Soult");
        rename(board, "unit-types", "code", "cavalry", "horse");
        rename(board, "areas", "name", "Heath", "Moor");
        rename(board, "terrain", "terrain", "town", "city");
        SpecialRow first = board.scenario().specialRules.first();
        first.rule = "Stand";
        board.apply(changeSentence(board, 0, first));
        const QList<SpecialRow> &rows = board.scenario().specialRules;
        QCOMPARE(rows.first().side, "Rose");
        QCOMPARE(rows.first().units, "\"Left; in front\"; Soult; type=horse");
        QCOMPARE(rows.first().conditions, "in Moor; not in city; Azure score at least 1");
        QCOMPARE(rows.last().conditions + ": " + rows.last().effects, "not after Stand: Moor becomes city");
    }

    void followsTheMapWhenItGrows()
    {
        Board board = ruled({"Ford / when start / if in 0505 0506 / then 0505/4 becomes bridge"});
        load(board, "formations", "name,side,turn,enters|Late,Red,2,0101 0102", ImportMode::Merge);
        board.apply(
            reshapeScenario(board,
                            {.growth = {2, 1, 0, 0}, .grid = board.map().grid, .numbering = board.map().numbering})
                ->edit);
        QCOMPARE(columnOf(board, "areas", "hexes"), "0908 0909");
        QCOMPARE(columnOf(board, "special-rules", "if"), "in 0706 0707");
        QCOMPARE(columnOf(board, "special-rules", "then"), "0706/4 becomes bridge");
        VERIFY_CONTAINS(columnOf(board, "formations", "enters"), "0302 0303");
    }

    void belongsToVariantsAndShowsInADiff()
    {
        Board base = ruled({"Rain / if turn 2 / then movement -1", "Rain / if turn 3 / then movement -1"});
        base.apply(*addVariant(base, "Wet"));
        const Board shown = *boardOf(base, "Wet");
        SpecialRow longer = shown.scenario().specialRules.last();
        longer.conditions = "turn 3+";
        base.apply(*editOfBase(base, shown, changeSentence(shown, 1, longer)));
        base = *fromBytes(toBytes(base), allGames());
        QCOMPARE(columnOf(base, "special-rules", "if"), "turn 2,turn 3");
        QCOMPARE(columnOf(*boardOf(base, "Wet"), "special-rules", "if"), "turn 2,turn 3+");
        VERIFY_CONTAINS(asText(differences(base, *boardOf(base, "Wet"))), "turn 3+");
    }

    void mergesItsOwnTableWithoutChange()
    {
        Board board = ruled({"Rain / if turn 2 / then movement -1", "Rain / if turn 3 / then movement -1"});
        load(board, "special-rules", "rule,if,then|Rain,turn 2,movement -1|Rain,turn 3,movement -1",
             ImportMode::Merge);
        QCOMPARE(columnOf(board, "special-rules", "if"), "turn 2,turn 3");
    }

    void wordsARowAsARulebookWould_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char *cells, const char *sentence) {
            QTest::newRow(cells) << cells << sentence;
        };
        row("units Van / until enemy within 4 / scope together / then may not move",
            "A unit of Van may not move until one of them is within 4 hexes of an enemy.");
        row("when turn-start / units Ney / if turn 2+ / roll 1-2 / times 1 / then remove",
            "From turn 2, at the start of each turn, roll a die. On 1–2, Ney leaves the battle without counting "
            "as lost. This happens at most once.");
        row("if turn 3-4; attacking / then strength x 1/2",
            "In turns 3–4, a unit has Strength ×1/2 if it attacks.");
    }
    void wordsARowAsARulebookWould()
    {
        QFETCH(QString, row);
        const Board board = ruled({"R / " + row});
        QTEST(sentencesOf(board, RuleBook(board), RuleId(0)), "sentence");
    }

    void remindsOfEachRuleInItsTurn()
    {
        const Board board = ruled({"Fog / if turn 2-3 / then sight 1", "Steady / units Van / then no zone"});
        QCOMPARE(remindersOf(board, 1), {"Special rules to keep in mind: Steady."});
        QCOMPARE(remindersOf(board, 3), {"Fog: In turns 2–3, a unit sees no further than 1 hex."});
        QVERIFY(remindersOf(board, 4).isEmpty());
    }

    void givesEachMarkACounter()
    {
        const Board board = ruled({"Loot / when at-once / units Van / if in Heath / then mark looting"});
        QCOMPARE(markerTemplates(board).size(), markerTemplates(ruled({})).size() + 1);
    }

    void offersAGalleryThatPlaysOnceItIsFilledIn_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }
    void offersAGalleryThatPlaysOnceItIsFilledIn()
    {
        QFETCH(QString, game);
        Board board = generatedScenario(game, 1);
        QCOMPARE(ruleGallery(board).size(), 11);
        for (RuleSample sample : ruleGallery(board)) {
            for (SpecialRow &row : sample.rows) {
                row.units.replace("?", "Red");
                row.conditions.replace("?", "0303");
                row.effects.replace("? becomes", fill("0303/%1 becomes", board.map().grid.hexsides().at(0).hour()))
                    .replace("?", "0101");
            }
            board.apply(*addRule(board, sample));
        }
        Coverage coverage;
        QCOMPARE(faultOfRandomPlay(prepared(board), 1, 100, coverage), "");
    }

    void printsTheSameSentenceEverywhere()
    {
        const QTemporaryDir folder;
        writeTo(folder.filePath("a.muster"),
                toBytes(ruled({"Quagmire <b> / if in Heath; turn 2 / then die -2 / notes It had rained all week.",
                               "Zeal / units A / if turn 2 / then die +1"})));
        for (const QString kind : {"booklet", "rules"}) {
            QCOMPARE(runCli(folder.path(), fill("export %1 a.muster -o out.pdf", kind)).err, "");
            VERIFY_CONTAINS(pdfText(folder.filePath("out.pdf")).simplified(), "Quagmire <b>");
        }
        VERIFY_CONTAINS(runCli(folder.path(), "rules quagmire --file a.muster").out, "Heath");
        const QString attack = "resolve combat --file a.muster from=0504 to=0505 turn=";
        VERIFY_CONTAINS(runCli(folder.path(), attack + '2').out, "Zeal");
        QVERIFY(!runCli(folder.path(), attack + '1').out.contains("Zeal"));
    }
};
HEXMUSTER_TEST(TestWrittenRules)
} // namespace hexmuster::test

#include "tst_writtenrules.moc"
