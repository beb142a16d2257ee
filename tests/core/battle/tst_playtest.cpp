#include "output/reports/forecastreport.h"
#include "playtest/studytext.h"
#include "support/arenabattles.h"
#include "support/battles.h"
#include "support/mirrors.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QTemporaryDir>

namespace hexmuster::test {

class TestPlaytest : public QObject {
    Q_OBJECT

    static Board with(Board board, const QString &table, const QString &csv, ImportMode mode = ImportMode::Replace)
    {
        load(board, table, csv, mode);
        return board;
    }

    static Finding findingOf(const Forecast &forecast, const QString &rule)
    {
        const QList<Finding> findings = findingsOf(forecast);
        const auto found = std::ranges::find(findings, rule, &Finding::rule);
        return found == findings.end() ? Finding() : *found;
    }

private slots:
    void statesNoDigitThatTheGamesDoNotSupport_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("of");
        QTest::addColumn<QString>("text");
        // Wilson's intervals: 0.4512 to 0.5488; 0 to 0.0095; 0.00044 to 0.0140; 0.0179 to 0.4042; 0.4931 to
        // 0.5069.
        QTest::newRow("even") << 200 << 400 << "50% 45–55%";
        QTest::newRow("never") << 0 << 400 << "0% 0–1%";
        QTest::newRow("once") << 1 << 400 << "<1% 0–2%";
        QTest::newRow("all but once") << 399 << 400 << ">99% 98–100%";
        QTest::newRow("few games") << 1 << 10 << "10% 1–41%";
        QTest::newRow("many games") << 10000 << 20000 << "50.0% 49.3–50.7%";
    }
    void statesNoDigitThatTheGamesDoNotSupport()
    {
        QFETCH(int, count);
        QFETCH(int, of);
        QTEST(Share({count, of}).text() + ' ' + Share({count, of}).intervalText(), "text");
    }

    void tellsADifferenceFromChance()
    {
        // Twice (1 + 10) in 1,024, and twice (1 + 10 + 45).
        const auto pairing = [](int games, int forOne, int forTwo) {
            Pairing result{games};
            result.better[sideOne] = forOne;
            result.better[sideTwo] = forTwo;
            return result;
        };
        QCOMPARE(pairing(20, 9, 1).chance(), 22.0 / 1024);
        QVERIFY(pairing(20, 9, 1).isMoreThanChance());
        QVERIFY(!pairing(20, 2, 8).isMoreThanChance());
        QVERIFY(!pairing(20, 0, 0).isMoreThanChance());
        QVERIFY(!pairing(99999, 20000, 20100).isMoreThanChance());
        const std::vector<SideId> before{sideOne, sideTwo, none, none, sideTwo, sideOne};
        const std::vector<SideId> after{sideOne, sideOne, sideOne, sideTwo, none};
        QCOMPARE(Pairing::of(before, after).games, 5);
        QCOMPARE(Pairing::of(before, after).better, pairing(5, 3, 1).better);
    }

    void aGameDependsOnlyOnItsSeed()
    {
        for (const QString &game : {dawn, triumph, QString("custom")}) {
            const auto procedure = prepared(mirroredScenario(game, 1));
            const auto logsOf = [&](const PlaytestSettings &settings) {
                QList<std::pair<std::vector<HexId>, std::vector<HexId>>> logs;
                runPlaytest(procedure, settings, {[&](const GameRecord &record, const Forecast &) {
                                logs.append({record.visited, record.fights});
                            }});
                return logs;
            };
            const auto whole = logsOf({.games = 12, .seed = 5, .threads = 1});
            QCOMPARE(logsOf({.games = 12, .seed = 5, .threads = 3}), whole);
            QCOMPARE(logsOf({.games = 4, .seed = 13, .threads = 2}), whole.mid(8));
        }
    }

    void aPlayerBringsNothingFromItsLastGame()
    {
        for (const Family family : allFamilies) {
            for (const quint32 seed : {1, 2, 3, 4}) {
                const auto procedure = prepared(arenaBattle(family, seed, {12, 14}));
                const auto lastPaths = [&](int games) {
                    std::vector<HexId> visited;
                    runPlaytest(
                        procedure,
                        {games, quint64(5 - games), {seed == 1 ? Skill::Strong : Skill::Quick, Skill::Quick}, 1},
                        {[&](const GameRecord &record, const Forecast &) { visited = record.visited; }});
                    return visited;
                };
                QVERIFY(lastPaths(3) == lastPaths(1));
            }
        }
    }

    void figuresAgreeWithTheReplayedGames()
    {
        const Forecast forecast = runPlaytest(prepared(mirroredScenario(triumph, 1)), {10});
        ResultCounts wins;
        ResultCounts holders;
        ByUnit<int> fought(forecast.units().size());
        ByUnit<int> survived(fought.size());
        qint64 combats = 0;
        for (int game = 1; game <= 10; ++game) {
            const Battle battle = playGame(forecast.sharedProcedure(), forecast.settings(), game);
            ++wins[battle.position().winner];
            ++holders[battle.position().hexes[battle.field().idOf({10, 3})].holder];
            combats += std::ranges::count(battle.events(), EventKind::Combat, &Event::kind);
            for (const UnitId unit : fought.ids()) {
                fought[unit] += int(std::ranges::any_of(battle.events(), [&](const Event &event) {
                    return event.kind == EventKind::Combat && (event.units + event.defenders).contains(unit);
                }));
                survived[unit] += int(!battle.position().pieces[unit].isLost());
            }
        }
        for (const SideId side : allResults) {
            QCOMPARE(forecast.wins(side).count, wins[side]);
            QCOMPARE(forecast.possessions().front().holders[side], holders[side]);
        }
        for (const UnitId unit : fought.ids()) {
            QCOMPARE(forecast.units()[unit].fought, fought[unit]);
            QCOMPARE(forecast.units()[unit].survived, survived[unit]);
        }
        for (const Forecast::Ground &ground : forecast.ground())
            combats -= ground.fights;
        QCOMPARE(combats, 0);
    }

    void findsWhatIsWrong()
    {
        // Red overruns Z at once. I cannot move, L comes on the last turn, and nobody can enter the lake.
        Board board = skirmish("custom",
                               "id,side,type,hex,movement,turn,attack|A,Red,armor,0202,,,40|I,Red,infantry,0106,0,"
                               ",|L,Red,infantry,1212,,6,|Z,Blue,cavalry,0203,0,,",
                               {"hexes:hex,terrain|1101,lake", "objectives:hex,points|1101,1",
                                "victory:side,test,hexes|Blue,holds,1101|Red,eliminates,"});
        Briefing briefing = board.scenario().briefing;
        briefing.turns = 6;
        board.apply({setValue(&Scenario::briefing, briefing)});
        const Forecast forecast = runPlaytest(prepared(board), {40});
        const Battlefield &field = forecast.field();
        VERIFY_CONTAINS(findingOf(forecast, "one-sided").message, "nearly always wins: Red");
        VERIFY_CONTAINS(findingOf(forecast, "settled-early").message, "settled by turn");
        QCOMPARE(findingOf(forecast, "idle-units").units, QList{field.unitWithId("I")});
        QCOMPARE(findingOf(forecast, "late-reinforcement").units, QList{field.unitWithId("L")});
        QCOMPARE(findingOf(forecast, "unreached-objective").hexes, QList{field.idOf({11, 1})});
        QCOMPARE(findingOf(forecast, "idle-condition").cell.value_or(CellAddress()).row, 0);
        QVERIFY(findingOf(forecast, "unused-map").hexes.contains(field.idOf({7, 6})) ||
                findingOf(forecast, "unused-map").hexes.contains(field.idOf({2, 11})));
        // Z has two steps.
        QVERIFY(forecast.units()[UnitId(0)].harm >= 40 * qint64(GameRecord::partsOfHarm) &&
                forecast.units()[UnitId(0)].harm <= 80 * qint64(GameRecord::partsOfHarm));
        QVERIFY(findingsOf(runPlaytest(prepared(board), {5})).isEmpty());
    }

    void findsLittleInAFairFight()
    {
        for (const Finding &finding : findingsOf(runPlaytest(prepared(mirroredScenario(triumph, 1)), {100})))
            QCOMPARE(finding.rule, unusedMapRule);
    }

    void suggestsWhatBalances()
    {
        const Board board = with(mirroredScenario("custom", 1), "victory",
                                 "side,test,count|Red,leads,14|Blue,always,", ImportMode::Append);
        const Forecast forecast = runPlaytest(prepared(board), {100});
        QVERIFY(forecast.wins(sideOne).rate() < 0.15);
        const Suggestions found = suggestChanges(forecast, 0.5);
        QVERIFY(!found.best.isEmpty());
        Board changed = board;
        changed.apply(found.best.first().tweak.edit);
        // It was found on the first hundred seeds, picked on the second, and is measured on the third.
        const Forecast confirmed = runPlaytest(prepared(changed), {100, 201});
        QCOMPARE(confirmed.wins(sideOne).count, found.best.first().wins[0].count);
        QVERIFY(qAbs(confirmed.wins(sideOne).rate() - 0.5) < 0.2);
        QCOMPARE(suggestChanges(confirmed, confirmed.balance().rate()).tried, 0);
    }

    void triesEveryKindOfChange()
    {
        Board board = with(mirroredScenario(triumph, 0), "victory", "side,test,count|Red,leads,9|Blue,always,",
                           ImportMode::Append);
        load(board, "units", "id,turn|Red-0-0,3|Blue-0-0,3", ImportMode::Merge);
        QStringList changes;
        for (const Tweak &tweak :
             tweaksTowards(runPlaytest(prepared(board), {20}), 0.5, usualLevers + Levers{Lever::Forces})) {
            changes.append(tweak.description);
            Board changed = board;
            changed.apply(tweak.edit);
            QCOMPARE(errorOf(prepareBattle(changed)), "");
        }
        for (const char *part : {"Ask for 8 in place of 9", "of turn 3 on in turn 2", "of turn 3 on in turn 4",
                                 "Play 5 turns", "Play 7 turns", "Blue: leave out", "Red: add a unit"})
            VERIFY_CONTAINS(changes.join('\n'), part);
    }

    void stopsWhenAsked()
    {
        std::atomic<bool> stop = false;
        const PlaytestWatch watch{
            .gameEnded = [&](const GameRecord &record, const Forecast &) { stop = stop || record.game == 3; },
            .stop = &stop};
        const int games =
            runPlaytest(prepared(mirroredScenario(dawn, 0)), {.games = mostGames, .threads = 2}, watch).games();
        QVERIFY(games >= 3 && games < 40);
    }

    void theReportSaysWhatItRestsOn()
    {
        const Board board =
            with(mirroredScenario(dawn, 1), "units", "id,name|Red-0-0,<b>Hoplites", ImportMode::Merge);
        const QTemporaryDir folder;
        const Result<Pages> pages =
            forecastReport({runPlaytest(prepared(board), {30})}, board.scenario().print.paper);
        QCOMPARE(proofread(*pages), QStringList());
        QVERIFY(writePages(*pages, folder.filePath("a.pdf")));
        const QString text = pdfText(folder.filePath("a.pdf")).simplified();
        for (const char *part : {"STAND-IN RULES", "quick for Red", "not people", "not for the true odds",
                                 "Assumed rules", "Score, by turn", "<b>Hoplites"})
            VERIFY_CONTAINS(text, part);
    }
};
HEXMUSTER_TEST(TestPlaytest)

} // namespace hexmuster::test

#include "tst_playtest.moc"
