#include "commands/planedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "playtest/playtest.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QTemporaryDir>

namespace hexmuster::test {
class TestPlans : public QObject {
    Q_OBJECT

    /// The Guard, of one unit, stands in 0506. Blue cannot move, and Red is paid for the hex 1102.
    static Board planned(const QString &game, const QString &plans)
    {
        const QString type = game == dawn ? "MI" : "infantry";
        Board board = skirmish(
            game, fill("id,side,type,hex,formation,movement|A,Red,%1,0506,Guard,4|Z,Blue,%1,1110,Wall,0", type),
            {"objectives:hex,points|1102,5", "areas:name,hexes|Mill,0210"});
        if (game == triumph)
            load(board, "settings", "id,value|simple-sequence,1", ImportMode::Merge);
        Briefing briefing = board.scenario().briefing;
        briefing.turns = 6;
        board.apply({setValue(&Scenario::briefing, briefing)});
        if (!plans.isEmpty())
            load(board, plansTableName, "formation,plan,where,if,until|" + plans);
        return board;
    }

    /// Where the Guard is at the end of each turn.
    static QList<Hex> pathOf(const Board &board, const PlaytestSettings &settings = {})
    {
        QList<Hex> path(1);
        const auto note = [&](const Battle &battle) {
            const Hex here = battle.field().hexAt(battle.state().placeOf(UnitId(0)));
            path.last() = here;
            path.resize(battle.position().turn, here);
            return true;
        };
        note(playGame(prepared(board), settings, 1, note));
        return path;
    }

    static void addGames()
    {
        QTest::addColumn<QString>("game");
        for (const QString &game : {dawn, triumph, QString("custom")})
            QTest::newRow(qPrintable(game)) << game;
    }

    static constexpr Hex start{5, 6};
    static constexpr Hex objective{11, 2};
    static constexpr Hex mill{2, 10};

private slots:
    void aFormationDoesAsItIsTold_data() { addGames(); }
    void aFormationDoesAsItIsTold()
    {
        QFETCH(QString, game);
        const Grid grid = planned(game, {}).map().grid;
        for (const Skill skill : {Skill::Quick, Skill::Strong}) {
            const auto endOf = [&](const QString &plans) {
                return pathOf(planned(game, plans), {.players = {skill, skill}}).last();
            };
            QVERIFY(endOf("Guard,hold,,,") == start);
            QVERIFY(endOf("Guard,reserve,,,") == start);
            for (const QString plan : {"hold", "reserve", "withdraw"})
                QVERIFY2(endOf(fill("Guard,%1,Mill,,", plan)) == mill, qPrintable(plan));
            const Hex post = endOf("Guard,screen,Mill,,");
            QVERIFY(grid.distance(mill, post) + grid.distance(post, {11, 10}) <=
                    grid.distance(mill, {11, 10}) + 2);
            QVERIFY(grid.distance(endOf("Guard,withdraw,,,"), {11, 10}) > grid.distance(start, {11, 10}));
            QVERIFY(pathOf(planned(game, "Guard,attack,0210,,"), {.players = {skill, skill}}).contains(mill));
            QVERIFY(endOf("Red,hold,0210,,") == mill);
        }
    }

    void theFirstRowThatAppliesCounts_data() { addGames(); }
    void theFirstRowThatAppliesCounts()
    {
        QFETCH(QString, game);
        for (const QString waits : {"Guard,hold,,,turn 3", "Guard,hold,,turn 1-2,"}) {
            const QList<Hex> path = pathOf(planned(game, waits + "|Guard,hold,Mill,,"));
            QVERIFY(path.at(1) == start);
            QVERIFY(path.at(2) != start);
            QVERIFY(path.last() == mill);
        }
        QVERIFY(pathOf(planned(game, "Guard,free,,,|Red,hold,,,")).contains(objective));
    }

    void freePlayAndPeopleAreNotBound_data() { addGames(); }
    void freePlayAndPeopleAreNotBound()
    {
        QFETCH(QString, game);
        const Board board = planned(game, "Guard,hold,,,");
        QCOMPARE(pathOf(board, {.plans = Plans::Free}), pathOf(planned(game, {})));
        QVERIFY(pathOf(board, {.plans = Plans::Free}).contains(objective));
        const PlaytestSettings random{.players = {Skill::Random, Skill::Random}};
        QCOMPARE(pathOf(board, random), pathOf(planned(game, {}), random));
    }

    void theCrudePlansAreCrude_data() { addGames(); }
    void theCrudePlansAreCrude()
    {
        QFETCH(QString, game);
        const Board board = planned(game, {});
        const auto path = [&](Skill plan) { return pathOf(board, {.players = {plan, Skill::Sit}}); };
        const auto toEnemy = [&](Hex hex) { return board.map().grid.distance(hex, {11, 10}); };
        QCOMPARE(path(Skill::Sit).count(start), 6);
        QVERIFY(runPlaytest(prepared(board), {5, 1, {Skill::Rush, Skill::Sit}}).units()[UnitId(0)].fought == 5);
        QVERIFY(toEnemy(path(Skill::Flee).last()) > toEnemy(start) + 3);
        // The objective is seven hexes away, which is two moves.
        QVERIFY(path(Skill::Raid).at(2) == objective);
        QVERIFY(path(Skill::Snatch).at(1) == start);
        QVERIFY(path(Skill::Snatch).last() == objective);
    }

    void isChecked_data()
    {
        QTest::addColumn<QString>("plans");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("message");
        const auto add = [](const QString &plans, const QString &rule, const QString &message) {
            QTest::newRow(qPrintable(plans)) << plans << rule << message;
        };
        add("Gaurd,hold,,,", "bad-plan", "Guard");
        add("Guard,hold,Mil,,", "bad-plan", "Mill");
        add("Guard,hold,,enemy nearby,", "bad-plan", "row 1 (Guard), if");
        add("Guard,hold,,turn 9,", "odd-plan", "never");
        add("Red,hold,,,|Guard,attack,,,", "odd-plan", "row 1 always applies");
    }
    void isChecked()
    {
        QFETCH(QString, plans);
        QFETCH(QString, rule);
        QFETCH(QString, message);
        const Board board = planned("custom", plans);
        VERIFY_CONTAINS(brokenRules(board), rule);
        VERIFY_CONTAINS(problemsOf(board), message);
        QCOMPARE(bool(prepareBattle(board)), rule == "odd-plan");
    }

    void aFurtherPlanEndsTheOneBefore()
    {
        Board board = planned("custom", "Guard,attack,0909,,|Wall,hold,,,");
        board.apply(*addPlan(board, {.formation = "guard", .posture = Posture::Hold}));
        board.apply(*addPlan(board, {.formation = "Guard", .posture = Posture::Withdraw}));
        QCOMPARE(columnOf(board, plansTableName, "plan"), "attack,hold,withdraw,hold");
        QCOMPARE(columnOf(board, plansTableName, "until"), "in 0909,enemy within 2,,");
        QVERIFY(!brokenRules(board).contains("plan"));
    }

    void opensAFrozenFile()
    {
        const Board board = *openScenario(sourcePath("tests/formats/v2-plans.muster"), allGames());
        QStringList cells;
        for (const QString column : {"formation", "plan", "where", "if", "until", "side", "notes"})
            cells.append(columnOf(board, plansTableName, column));
        QCOMPARE(cells.join('|'), "Van,Blue|attack,screen|0404 0405,Mill|turn 2+,|in Mill,|Red,|At dawn,");
    }

    void isSaved()
    {
        const Board board = planned(triumph, "Guard,attack,0909 0910,turn 2+,in Mill|Wall,screen,Mill,,");
        const QTemporaryDir folder;
        QVERIFY(saveScenario(board, folder.filePath("a.muster")));
        QVERIFY(openScenario(folder.filePath("a.muster"), allGames())->scenario().plans == board.scenario().plans);
    }
};
HEXMUSTER_TEST(TestPlans)
} // namespace hexmuster::test

#include "tst_plans.moc"
