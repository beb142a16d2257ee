#include "check/checker.h"
#include "commands/fixes.h"
#include "commands/tableedits.h"
#include "commands/templateedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/documents/playeraid.h"
#include "output/exports.h"
#include "paint/counters/counter.h"
#include "query/attack.h"
#include "query/overlays.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "reference/search.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QTest>

namespace hexmuster::test {
class TestOwnGame : public QObject {
    Q_OBJECT

    static Result<AidAnswer> combat(const Board &board, const QString &pairs)
    {
        AidValues values;
        for (const QString &pair : pairs.split(' '))
            values.insert(pair.section('=', 0, 0), pair.section('=', 1));
        return board.rules().aids().first().resolve(values);
    }
    static QString waysText(const AidAnswer &answer)
    {
        QStringList parts;
        for (const Chance &chance : answer.odds) {
            if (chance.ways > 0)
                parts.append(fill("%1 %2/%3", chance.id, chance.ways, chance.outOf));
        }
        return parts.join(' ');
    }
    static void change(Board &board, const QString &table, const QString &csv)
    {
        load(board, table, csv, ImportMode::Merge);
    }

private slots:
    void findsTheColumn_data()
    {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("column");
        QTest::newRow("rounded down") << "attack=11 defense=4"
                                      << "2-1";
        QTest::newRow("three to two") << "attack=6 defense=4"
                                      << "3-2";
        QTest::newRow("for the defender") << "attack=4 defense=5"
                                          << "1-2";
        QTest::newRow("past the last") << "attack=40 defense=1"
                                       << "5-1";
        QTest::newRow("no defense") << "attack=1 defense=0"
                                    << "5-1";
        QTest::newRow("before the first") << "attack=1 defense=9"
                                          << "1-3";
        QTest::newRow("a town doubles") << "attack=8 defense=2 terrain=town"
                                        << "2-1";
        QTest::newRow("shifts add up") << "attack=8 defense=2 terrain=woods,bridge encircled=yes"
                                       << "3-1";
        QTest::newRow("shifted from the last") << "attack=40 defense=1 shift=-2"
                                               << "3-1";
    }
    void findsTheColumn()
    {
        QFETCH(QString, values);
        QFETCH(QString, column);
        QCOMPARE(combat(emptyBoard("custom"), values)->facts.value("column").toString(), column);
    }

    void countsTheOddsOfAnyDice()
    {
        Board board = emptyBoard("custom");
        change(board, "game", "id,dice|game,2");
        load(board, "combat-results", "roll,-2,0,+3|6,AE,AR,EX|7,AR,EX,DR|8,EX,DR,DE");
        board = *fromBytes(toBytes(board), allGames());
        // Of 36 rolls of two dice, 15 are below 7, 6 are 7, and 15 are above.
        QCOMPARE(waysText(*combat(board, "attack=5 defense=3")), "AR 15/36 EX 6/36 DR 15/36");
        QCOMPARE(waysText(*combat(board, "attack=6 defense=3 extra=1")), "EX 10/36 DR 5/36 DE 21/36");
        QCOMPARE(combat(board, "attack=1 defense=3 roll=12")->facts.value("result").toString(), "EX");
        VERIFY_CONTAINS(errorOf(combat(board, "attack=1 defense=3 roll=1")), "2 to 12");
        change(board, "game", "id,worse_odds|game,forbidden");
        VERIFY_CONTAINS(errorOf(combat(board, "attack=1 defense=4")), "not allowed");
    }

    void reportsABrokenTable()
    {
        Board board = emptyBoard("custom");
        QCOMPARE(brokenRules(board), "");
        load(board, "combat-results", "roll,1-1,good|1,AE,AE|3,XX,AE");
        QCOMPARE(brokenRules(board), "table-gap table-gap unknown-reference");
        VERIFY_CONTAINS(errorOf(combat(board, "attack=1 defense=1")), "\"good\"");
    }

    void takesNewValuesArmsAndTypes()
    {
        Board board = emptyBoard("custom", {5, 5});
        load(board, "counter-values", "value,role,back_of|power,combat,|speed,movement,|morale,,|worn,,power");
        change(board, "arms", "arm|boat");
        change(board, "terrain", "terrain,boat|clear,P|lake,1");
        load(board, "unit-types", "code,arm,power,speed,morale,worn|galley,boat,6,1,3,2");
        load(board, "hexes", "hex,terrain|0303,lake|0304,lake");
        load(board, "units", "id,side,type,hex,morale,status|A,X,galley,0303,5,|B,Y,galley,0101,,reduced");
        board = *fromBytes(toBytes(board), allGames());
        QCOMPARE(expand("{power}-{Morale}", board, &unitWithId(board, "A")), "6-5");
        QCOMPARE(expand("{values} {back_values} {movement}{range}", board, &unitWithId(board, "A")), "6-1 2-1 1");
        QCOMPARE(board.rules().currentValue(unitWithId(board, "B"), "power"), 2);
        const QList<HexMark> moves = overlayMarks(board, unitWithId(board, "A"), Overlay::Move);
        QVERIFY(moves.size() == 1 && moves.first().hex == Hex({3, 4}));
        QCOMPARE(brokenRules(board), "prohibited-terrain");
    }

    void followsItsStackingAndFacing()
    {
        Board board = boardWith("custom", "id,side,type,hex,copies|A,X,infantry,0505,3|H,X,headquarters,0505,1");
        QCOMPARE(brokenRules(board), "stacking");
        QCOMPARE(overlayMarks(board, unitWithId(board, "A"), Overlay::Zone).size(), 6);
        change(board, "game", "id,stacking,facing,zones|game,3,corner,front");
        QCOMPARE(brokenRules(board), "");
        QCOMPARE(unitWithId(board, "A").facing->hour() % 2, 1);
        QCOMPARE(overlayMarks(board, unitWithId(board, "A"), Overlay::Zone).size(), 2);
    }

    void readsAnAttackOffTheMap()
    {
        Board board =
            boardWith("custom", "id,side,type,hex|A,X,armor,0505|B,X,infantry,0505|H,X,headquarters,0505|"
                                "G,X,artillery,0503|D,Y,infantry,0506");
        const Result<Attack> attack = readAttack(board, {&unitWithId(board, "A")}, {5, 6});
        QCOMPARE(attack->aid.values,
                 AidValues({{"attack", "9"}, {"defense", "4"}, {"leader", "yes"}, {"terrain", "clear"}}));
        QCOMPARE(readAttack(board, {&unitWithId(board, "G")}, {5, 6})->aid.values.value("attack"), "3");
        load(board, "hexes", "hex,terrain|0504,woods");
        VERIFY_CONTAINS(errorOf(readAttack(board, {&unitWithId(board, "G")}, {5, 6})), "blocked by woods at 0504");
    }

    void addsTheTypesOfASpreadsheet()
    {
        Board board = boardWith("custom", "id,side,type,attack|A,X,Hussars,3|B,X,hussars,4|C,X,Sappers,1");
        const qsizetype before = board.rules().types().size();
        board.apply(fixFor(board, Checker(board).problems().first())->edit);
        QCOMPARE(board.rules().types().size(), before + 2);
        QVERIFY(!brokenRules(board).contains("unknown-reference"));
        QCOMPARE(expand("{name} {values}", board, &unitWithId(board, "B")), "Hussars 4-0-0");
    }

    void hasPagesOfItsOwn()
    {
        Board board = emptyBoard("custom");
        load(board, "pages",
             "title,keywords,text|Supply <b>,LOC,\"**Trace** {{Value Game game Stacking}} hexes. {{table "
             "nothing}} {{value}} "
             "![x](/etc/passwd) <img src=x>\n\n" +
                 QString("A long rule goes on and on.\n\n").repeated(600) + '"');
        const Topic page = topicsOf(board).first();
        VERIFY_CONTAINS(pageText(board.rules(), page), "Trace 2 hexes. {{table nothing}} {{value}}");
        const auto document = buildPage(board, page, {});
        QVERIFY(document->toPlainText().startsWith("Supply <b>") && !document->toHtml().contains("<img"));
        QCOMPARE(SearchIndex(board).find("loc").first().topic, page.id);
        QVERIFY(playerAid(board)->count > 4);
    }

    void readsATerrainWithACommaAsOne()
    {
        Board board = boardWith("custom", "side,type,hex,attack,defense|A,infantry,0101,8,1|B,infantry,0102,1,1");
        load(board, "terrain", "terrain,kind,defense_factor|\"woods, town\",hex,4|\"woods,stream\",hex,8",
             ImportMode::Append);
        const Aid aid = board.rules().aids().first();
        const auto columnIn = [&](const QString &terrain) {
            return aid.resolve({{"attack", "8"}, {"defense", "1"}, {"terrain", terrain}})
                ->facts["column"]
                .toString();
        };
        QCOMPARE(columnIn("woods, town"), "2-1");
        QCOMPARE(columnIn("clear,Woods, Town"), "2-1");
        load(board, "hexes", "hex,terrain|0102,\"woods, town\"");
        QCOMPARE(readAttack(board, {&board.scenario().units.first()}, {1, 2})->answer.facts["column"].toString(),
                 "2-1");
        load(board, "hexes", "hex,terrain|0102,woods");
        load(board, "hexsides", "hex,direction,terrain|0101,6,stream");
        QVERIFY(readAttack(board, {&board.scenario().units.first()}, {1, 2})->answer.facts["column"].toString() !=
                "1-1");
    }

    void addsTypesThatPrint()
    {
        Board board = boardWith(
            "custom", "side,type,hex,attack,defense,movement|A,Armoured cars,0101,6,3,9|A,Militia,0202,1,2,3");
        board.apply(fixFor(board, Checker(board).problems().first())->edit);
        QCOMPARE(expand("{back_values} {symbol}", board, &board.scenario().units.first()), "3-2-9 nato-armor");
        QCOMPARE(expand("{back_values} {symbol}", board, &board.scenario().units.last()), "1-1-3 nato-infantry");
        QVERIFY(checkCounters(board, allCounters(board), Length::inches(5.0 / 8)).isEmpty());
    }

    void warnsOfATypeWithoutBackOrSymbol()
    {
        Board board = boardWith("custom", "side,type,hex,attack|A,bare,0101,4");
        load(board, "unit-types", "code|bare", ImportMode::Append);
        QCOMPARE(expand("{values}/{back_values}", board, &board.scenario().units.first()), "4-0-0/");
        const QString warnings = allExportWarnings(board).join('\n');
        VERIFY_CONTAINS(warnings, "type has no symbol");
        VERIFY_CONTAINS(warnings, "on the back is blank, since neither");
    }

    void warnsOfDiceThatOverrunTheTable()
    {
        Board board = emptyBoard("custom");
        load(board, "game", "id,dice|game,2", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "dice-range");
        VERIFY_CONTAINS(Checker(board).problems().first().message, "2 to 12");
        load(board, "game", "id,die_high|game,3", ImportMode::Merge);
        QCOMPARE(brokenRules(board), "");
    }

    void renamesAValueHoweverATemplateSpellsIt()
    {
        Board board = emptyBoard("custom");
        board.apply(*storeTemplate(board, {.front = {{.content = "{Back Attack} {+back_attack} {attack}",
                                                      .condition = "!BACK-ATTACK"}}}));
        board.apply(setCell(*tableRows(board, "counter-values"), 4, 0, "weak"));
        const Element element = board.scenario().counters.templates.first().front.first();
        QCOMPARE(element.content + element.condition, "{weak} {+weak} {attack}!weak");
    }
};

HEXMUSTER_TEST(TestOwnGame)
} // namespace hexmuster::test

#include "tst_owngame.moc"
