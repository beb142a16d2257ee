#include "commands/mapedits.h"
#include "commands/rowedits.h"
#include "commands/unitedits.h"
#include "commands/variantedits.h"
#include "commands/victoryedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/sheets/countersheets.h"
#include "query/differences.h"
#include "query/losses.h"
#include "support/scenarios.h"

namespace hexmuster::test {
namespace {
Board ligny()
{
    Board base =
        boardWith(triumph, "id,side,formation,name,type,hex,strength|P1,Prussia,Zieten,Steinmetz,infantry,0303,5|"
                           "P2,Prussia,Zieten,Pirch,infantry,0403,4|F1,France,,Girard,infantry,0308,6");
    base.apply(*addVariant(base, "Wet"));
    return base;
}

Board wet(const Board &base)
{
    return *boardOf(base, "Wet");
}

void vary(Board &base, const QString &table, QString csv, ImportMode mode = ImportMode::Merge,
          const QString &variant = "Wet")
{
    const Board shown = *boardOf(base, variant);
    base.apply(*editOfBase(base, shown, importCsv(shown, table, csv.replace('|', '\n'), mode)->edit));
}
} // namespace

class TestVariants : public QObject {
    Q_OBJECT
private slots:
    void keepsOnlyWhatDiffers()
    {
        Board base = ligny();
        vary(base, "units", "id,strength|P1,9");
        QCOMPARE(columnOf(base, "units", "strength"), "5,4,6");
        QCOMPARE(columnOf(wet(base), "units", "strength"), "9,4,6");
        load(base, "units", "id,strength,cohesion,hex|P1,2,3,0909|P2,7,,0404", ImportMode::Merge);
        load(base, "units", "id,side,type,strength|F2,France,artillery,1", ImportMode::Append);
        for (const Board &shown : {wet(base), wet(*fromBytes(toBytes(base), allGames()))}) {
            QCOMPARE(columnOf(shown, "units", "strength"), "9,7,6,1");
            QCOMPARE(columnOf(shown, "units", "cohesion"), "3,,,");
            QCOMPARE(columnOf(shown, "units", "hex"), "0909,0404,0308,");
        }
    }

    void variesEachPart_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("expected");
        QTest::newRow("units in another order, one twice")
            << "units"
            << "id,side,type|F1,France,infantry|P1,Prussia,infantry|P1,Prussia,artillery"
            << "type"
            << "infantry,infantry,artillery";
        QTest::newRow("an emptied cell") << "units"
                                         << "id,side,type|P1,Prussia,infantry"
                                         << "strength"
                                         << "";
        QTest::newRow("turns") << "scale"
                               << "turns|3"
                               << "turns"
                               << "3";
        QTest::newRow("victory") << "victory"
                                 << "side,test|France,always"
                                 << "test"
                                 << "always";
        QTest::newRow("objectives") << "objectives"
                                    << "hex,points|0101,7"
                                    << "points"
                                    << "7";
        QTest::newRow("zones") << "zones"
                               << "hex,side|0202,France"
                               << "hex"
                               << "0202";
        QTest::newRow("house rules") << "odds"
                                     << "attack,defense,modifier,mine|1,1,3,x"
                                     << "mine"
                                     << "x";
    }

    void variesEachPart()
    {
        QFETCH(QString, table);
        QFETCH(QString, csv);
        QFETCH(QString, column);
        QFETCH(QString, expected);
        Board base = ligny();
        const Table before = tableRows(base, table)->toTable();
        vary(base, table, csv, ImportMode::Replace);
        const Board reopened = *fromBytes(toBytes(base), allGames());
        QCOMPARE(tableRows(reopened, table)->toTable(), before);
        QCOMPARE(columnOf(wet(reopened), table, column), expected);
        VERIFY_CONTAINS(asText(differences(ligny(), base)), "Variant Wet");
        base.apply(resetDifferences(base, "Wet", differencesOf(base, base.scenario().variants.first())));
        QVERIFY(base.scenario().variants.first().patches.isEmpty());
    }

    void letsParagraphsFlowThrough()
    {
        Board base = ligny();
        const auto withRules = [](const Board &board, const QString &text) {
            Briefing briefing = board.scenario().briefing;
            briefing.specialRules = text;
            return Edit{setValue(&Scenario::briefing, briefing)};
        };
        base.apply(withRules(base, "One.\nTwo."));
        base.apply(*editOfBase(base, wet(base), withRules(wet(base), "Mud.\nOne.")));
        base.apply(withRules(base, "One.\nOne and a half.\nTwo."));
        QCOMPARE(wet(base).scenario().briefing.specialRules, "Mud.\nOne.\nOne and a half.");
    }

    void followsRenamesAndAGrowingMap()
    {
        Board base = ligny();
        vary(base, "units",
             "id,side,formation,type,hex,strength,notes|P1,Prussia,Zieten,infantry,0505,8,|P9,Prussia,Zieten,"
             "infantry,0606,1,Holds 0707");
        vary(base, "objectives", "hex,side|0202,Prussia");
        base.apply(setCells(*tableRows(base, "sides"), {{0, {{0, "Preußen"}}}}));
        base.apply(setCells(*tableRows(base, "formations"), {{0, {{0, "I Corps"}}}}));
        base.apply(setCells(*tableRows(base, "unit-types"), {{0, {{0, "foot"}}}}));
        base.apply(changeUnits(base, {unitWithId(base, "P1").rowId}, [](Unit &unit) { unit.id = "Z1"; }));
        base.apply(reshapeScenario(base, {{2, 1, 0, 0}, base.map().grid, base.map().numbering})->edit);
        const Board shown = wet(base);
        QCOMPARE(columnOf(shown, "units", "id"), "Z1,P2,F1,P9");
        QCOMPARE(columnOf(shown, "units", "side"), "Preußen,Preußen,France,Preußen");
        QCOMPARE(columnOf(shown, "units", "formation"), "I Corps,I Corps,,I Corps");
        QCOMPARE(columnOf(shown, "units", "type"), "foot,foot,foot,foot");
        QCOMPARE(columnOf(shown, "units", "hex"), "0706,0604,0509,0807");
        QCOMPARE(columnOf(shown, "units", "notes"), ",,,Holds 0908");
        QCOMPARE(columnOf(shown, "objectives", "hex") + columnOf(shown, "objectives", "side"), "0403Preußen");
    }

    void keepsItsPointsOnAConditionThatMoves()
    {
        Board base = ligny();
        load(base, "victory",
             "side,test,hexes,result,points|France,holds,0101,points,1|France,holds,0202,points,2");
        vary(base, "victory",
             "side,test,hexes,result,points|France,holds,0101,points,1|France,holds,0202,points,20|France,holds,"
             "0303,points,3",
             ImportMode::Replace);
        base.apply(moveCondition(base, 0, 1));
        base.apply(setCells(*tableRows(base, "victory"), {{1, {{8, 7}}}}));
        const Board shown = wet(*fromBytes(toBytes(base), allGames()));
        QCOMPARE(columnOf(shown, "victory", "hexes") + ' ' + columnOf(shown, "victory", "points"),
                 "0202,0101,0303 20,7,3");
    }

    void keepsItsPointsOnAnObjectiveThatMoves()
    {
        Board base = ligny();
        load(base, "objectives", "hex,points,notes|0101,1,Mill|0202,2,Bridge");
        vary(base, "objectives", "hex,points|0202,9");
        base.apply(setCells(*tableRows(base, "objectives"), {{1, {{0, Hex{5, 5}}}}}));
        load(base, "objectives", "hex,points,notes|0606,2,Bridge|0101,1,Mill");
        QCOMPARE(columnOf(wet(base), "objectives", "hex") + ' ' + columnOf(wet(base), "objectives", "points"),
                 "0606,0101 9,1");
    }

    void showsAUnitOfTheBaseBesideItsOwnWithThatId()
    {
        Board base = ligny();
        vary(base, "units", "id,side,type,name|N1,France,infantry,Own", ImportMode::Append);
        load(base, "units", "id,side,type,name|N1,France,infantry,Shared", ImportMode::Append);
        QCOMPARE(columnOf(wet(base), "units", "name"), "Steinmetz,Pirch,Girard,Shared,Own");
        VERIFY_CONTAINS(brokenRules(wet(base)), "duplicate-id");
    }

    void hasOneFormationWhereBothHaveAddedIt()
    {
        Board base = ligny();
        vary(base, "units", "side,type,formation|France,infantry,Guard", ImportMode::Append);
        load(base, "units", "side,type,formation|France,artillery,Guard", ImportMode::Append);
        QCOMPARE(columnOf(wet(base), "formations", "name"), "Zieten,Guard");
    }

    void keepsItsOwnWordingOfAParagraph()
    {
        Board base = ligny();
        const auto withRules = [](const Board &board, const QString &text) {
            Briefing briefing = board.scenario().briefing;
            briefing.specialRules = text;
            return Edit{setValue(&Scenario::briefing, briefing)};
        };
        base.apply(withRules(base, "The brook is fordable.\nNight falls at nine."));
        base.apply(*editOfBase(base, wet(base),
                               withRules(wet(base), "Nobody crosses in this flood.\nNight falls at nine.")));
        base.apply(withRules(base, "Night falls at ten.\nThe brook is fordable everywhere."));
        base = *fromBytes(toBytes(base), allGames());
        QCOMPARE(wet(base).scenario().briefing.specialRules, "Night falls at ten.\nNobody crosses in this flood.");
        base.apply(withRules(base, "Night falls at ten."));
        QCOMPARE(wet(base).scenario().briefing.specialRules, "Night falls at ten.\nNobody crosses in this flood.");
    }

    void saysWhichVariantLosesAChangeWithARow()
    {
        Board base = ligny();
        vary(base, "units", "id,strength|P2,9");
        const auto lost = [&](int row) {
            return lossesOf(base, removeRows(*tableRows(base, "units"), {row})).variantChanges;
        };
        QCOMPARE(lost(0), QStringList());
        VERIFY_CONTAINS(lost(1).join(' '), "Pirch\", and with it what the variant \"Wet\"");
    }

    void givesNoIdTwice()
    {
        Board base = ligny();
        vary(base, "units", "side,type|France,artillery", ImportMode::Append);
        load(base, "units", "side,type|France,commander", ImportMode::Append);
        QCOMPARE(columnOf(wet(base), "units", "id"), "P1,P2,F1,F02,F01");
    }

    void sharesTheMap()
    {
        Board base = ligny();
        vary(base, "hexes", "hex,terrain|0101,woods");
        QCOMPARE(base.map().ground({1, 1}).terrain, "woods");
        const Board shown = wet(base);
        const int woods = shown.rules().table("terrain").find("woods")->index();
        VERIFY_CONTAINS(
            errorOf(editOfBase(base, shown, setCells(*tableRows(shown, "terrain"), {{woods, {{0, "forest"}}}}))),
            "base scenario");
    }

    void marksAndResetsCells()
    {
        Board base = ligny();
        vary(base, "units", "id,side,type,strength,cohesion|P2,Prussia,infantry,1,2|N1,France,infantry,,");
        const Board shown = wet(base);
        const TableRows units = *tableRows(shown, "units");
        const VariantMarks marks(units);
        QVERIFY(marks.differs(1, "strength") && !marks.differs(1, "hex") && !marks.differs(0) && marks.isAdded(3));
        base.apply(resetCells(base, units, {{1, {units.schema().column("strength")}}}));
        QCOMPARE(columnOf(wet(base), "units", "strength") + columnOf(wet(base), "units", "cohesion"),
                 "5,4,6,,2,,");
    }

    void boxesEachCounterOnce()
    {
        Board base = ligny();
        const auto printed = [&] {
            QStringList names;
            for (const Counter &counter : QList(*chooseCounters(base, {.withMarkers = false})))
                names.append(counter.unit->name);
            return names.join(' ');
        };
        vary(base, "units", "id,hex|P1,0101");
        QCOMPARE(printed(), "Steinmetz Pirch Girard");
        vary(base, "units", "id,side,type,name,strength|G1,France,infantry,Guard,8|P2,Prussia,infantry,Pirch,2");
        QCOMPARE(printed(), "Steinmetz Pirch Girard Pirch Guard");
        base.apply(*addVariant(base, "Dry"));
        vary(base, "units", "id,side,type,name,strength,copies|G7,France,infantry,Guard,8,2", ImportMode::Append,
             "Dry");
        QCOMPARE(printed(), "Steinmetz Pirch Girard Pirch Guard Guard");
    }

    void refusesDamagedDifferences_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("a word for a number")
            << QByteArray("{\"strength\":9}") << QByteArray("{\"strength\":\"big\"}") << "P1, Steinmetz.strength";
        QTest::newRow("an unknown column")
            << QByteArray("{\"strength\":9}") << QByteArray("{\"might\":9}") << "might";
        QTest::newRow("an emptied side")
            << QByteArray("{\"strength\":9}") << QByteArray("{\"side\":null}") << "side";
        QTest::newRow("an unknown variant") << QByteArray("\"Wet\": {") << QByteArray("\"Dry\": {") << "Dry";
        QTest::newRow("a shared table") << QByteArray("\"units\": {") << QByteArray("\"paths\": {") << "paths";
    }

    void refusesDamagedDifferences()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        Board base = ligny();
        vary(base, "units", "id,strength|P1,9");
        VERIFY_CONTAINS(errorOf(fromBytes(toBytes(base).replace(from, to), allGames())), message);
    }
};
HEXMUSTER_TEST(TestVariants)
} // namespace hexmuster::test

#include "tst_variants.moc"
