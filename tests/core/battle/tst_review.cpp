#include "commands/variantedits.h"
#include "engine/play/victory.h"
#include "playtest/margins.h"
#include "playtest/studytext.h"
#include "query/variants.h"
#include "support/mirrors.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

namespace hexmuster::test {
class TestReview : public QObject {
    Q_OBJECT

    static Forecast played(const Board &board, int games = 40) { return runPlaytest(prepared(board), {games}); }

    static Finding findingOf(const Study &study, const QString &rule)
    {
        const QList<Finding> findings = findingsOf(study);
        const auto found = std::ranges::find(findings, rule, &Finding::rule);
        return found == findings.end() ? Finding() : *found;
    }

    /// Nobody can move, so only the rules tell.
    static Board still(const QStringList &rules, const QStringList &tables = {})
    {
        Board board = ownSkirmish("A,Red,infantry,0202,Van,|B,Red,infantry,0204,Van,|C,Red,infantry,0206,Rear,|"
                                  "Z,Blue,infantry,1111,,",
                                  rules, tables);
        load(board, "units", "id,movement|A,0|B,0|C,0|Z,0", ImportMode::Merge);
        return board;
    }

    static int gamesFrom(const Forecast &forecast, int least)
    {
        int games = 0;
        for (const auto &[margin, counts] : forecast.margins(Measure::Lead).asKeyValueRange())
            games += margin >= least ? counts.total() : 0;
        return games;
    }

    static inline const QString luck = "Luck / side Red / when turn-start / roll 1-3 / then score 1";

private slots:
    void theMarginsAreThoseOfTheGames()
    {
        const Forecast forecast = played(mirroredScenario(dawn, 1), 12);
        QMap<int, int> margins;
        for (int game = 1; game <= 12; ++game) {
            const Battle battle = playGame(forecast.sharedProcedure(), forecast.settings(), game);
            const VictoryJudge judge(battle.state());
            ++margins[judge.score(sideOne) - judge.score(sideTwo)];
        }
        QCOMPARE(forecast.margins(Measure::Lead).keys(), margins.keys());
        for (const auto &[margin, games] : margins.asKeyValueRange())
            QCOMPARE(forecast.margins(Measure::Lead)[margin].total(), games);
    }

    void aLevelThatIsMovedDecidesAsTheHistogramSays()
    {
        Board board = still({luck});
        const Forecast before = played(board);
        QCOMPARE(before.wins(sideOne).count, gamesFrom(before, 1));
        for (const int margin : {3, 2, 4}) {
            const MarginScale scale(board);
            QCOMPARE(scale.levels().size(), 1);
            board.apply(scale.moving(scale.levels().first(), margin));
            QCOMPARE(MarginScale(board).levels().first().margin, margin);
            QCOMPARE(played(board).wins(sideOne).count, gamesFrom(before, margin));
        }
    }

    void aLevelCanBeOfLosses()
    {
        Board board = still({"Fever / side Red / when turn-start / roll 1 / then eliminate"},
                            {"victory:side,test,count|Blue,eliminates,3|Red,always,"});
        const MarginScale scale(board);
        QCOMPARE(scale.title(), "Units lost by Red");
        const QMap<int, ResultCounts> before = played(board).margins(scale.measure());
        board.apply(scale.moving(scale.levels().first(), 2));
        QVERIFY(before[2].total() > 0);
        QCOMPARE(played(board).wins(sideTwo).count, before[2].total() + before[3].total());
    }

    void oneRowOfAConditionHasItsLine()
    {
        Board board =
            still({luck}, {"victory:id,side,test,count|both,Red,always,|both,Red,leads,2|,Blue,always,"});
        const Forecast before = played(board);
        const MarginScale scale(board);
        QCOMPARE(scale.levels().size(), 1);
        QCOMPARE(scale.captionOf(scale.levels().first()), "Red (in part)");
        board.apply(scale.moving(scale.levels().first(), 3));
        QCOMPARE(played(board).wins(sideOne).count, gamesFrom(before, 3));
        board.apply(*MarginScale(board).adding(4, "Triumph"));
        QCOMPARE(columnOf(board, "victory", "level"), "Triumph,,,");
    }

    void aHigherLevelIsReadFirst()
    {
        Board board = still({luck}, {"victory:side,test,count|Red,leads,2|Blue,always,"});
        board.apply(*MarginScale(board).adding(4, "Triumph"));
        board.apply(*MarginScale(board).adding(0, "Rout"));
        QCOMPARE(columnOf(board, "victory", "side"), "Red,Red,Blue,Blue");
        QCOMPARE(columnOf(board, "victory", "level"), "Triumph,,Rout,");
        const Forecast forecast = played(board);
        QCOMPARE(forecast.endings()[0].total(), gamesFrom(forecast, 4));
        QCOMPARE(forecast.endings()[2].total(), 40 - gamesFrom(forecast, 1));
    }

    void countsLossesByFormationAndFindsAHollowWin()
    {
        const auto losing = [](const QString &ids) {
            return played(still({"Fever / units id=" + ids + " / when turn-start / then eliminate"},
                                {"victory:side,test|Red,always"}));
        };
        QStringList losses;
        for (const FormationLoss &loss : lossesByFormation(losing("A")))
            losses.append(loss.name + ' ' + loss.lost.text());
        QCOMPARE(losses.join('|'), " 33%|Van 50%|Rear 0%| 0%");
        QCOMPARE(findingOf({played(still({}, {"victory:side,test|Red,always"}))}, "hollow-win").message, "");
        const Forecast wrecked = played(still({"Fever / units formation=Van / when turn-start / then eliminate"},
                                              {"victory:side,test|Red,always"}));
        VERIFY_CONTAINS(findingOf({wrecked}, "hollow-win").message, "Red");
    }

    void saysWhatEachRuleIsWorth()
    {
        const Forecast forecast = played(still({"Gift / side Red / when start / then score 2",
                                                "Trifle / side Blue / when start / then score 1"}),
                                         20);
        const Review review = reviewScenario(forecast).value_or(Review{forecast, forecast});
        QCOMPARE(review.rules.size(), 2);
        // Red wins by 2 to 1, would lose without its gift, and wins all the more without Blue's.
        QCOMPARE(review.rules.first().effect, 1.0);
        QVERIFY(review.rules.first().isMoreThanChance);
        QCOMPARE(review.rules.last().effect, 0.0);
        QVERIFY(!review.skillDecides());
    }

    void findsACrudePlanAndAGameThatShowsIt()
    {
        // Blue wins unless it loses a unit, and is too fast to be caught.
        Board board = ownSkirmish("A,Red,infantry,0206,,|Z,Blue,cavalry,0806,,", {},
                                  {"victory:side,test|Red,eliminates|Blue,always"});
        load(board, "units", "id,movement,attack|A,2,30", ImportMode::Merge);
        Study study{played(board)};
        study.review = reviewScenario(study.forecast);
        const Finding finding = findingOf(study, "crude-plan");
        VERIFY_CONTAINS(finding.message, "for Blue");
        const Finding::Game game = finding.game.value_or(Finding::Game());
        QCOMPARE(game.settings.seed, 41);
        QVERIFY(game.settings.players[1] >= Skill::Sit);
        QCOMPARE(playGame(study.forecast.sharedProcedure(), game.settings, game.number).position().winner,
                 sideTwo);
    }

    void theHeadlineSaysWhenSkillDecides()
    {
        const Forecast red = played(still({}, {"victory:side,test|Red,always"}));
        const Forecast blue = played(still({}, {"victory:side,test|Blue,always"}));
        const Study agreed{.forecast = red, .review = Review{red, red}};
        QCOMPARE(headingOf(agreed), headingOf(red));
        const Study split{.forecast = red, .review = Review{red, blue}};
        VERIFY_CONTAINS(headingOf(split).toLower(), "skill");
        VERIFY_CONTAINS(findingOf(split, "skill-decides").message, "strong ones Blue (100%)");
    }

    void comparesEveryVariant()
    {
        Board base = still({luck});
        base.apply(*addVariant(base, "Same", {}, {}));
        base.apply(*addVariant(base, "Harder", {}, {}));
        const Board harder = *boardOf(base, "Harder");
        const MarginScale scale(harder);
        base.apply(*editOfBase(base, harder, scale.moving(scale.levels().first(), 4)));
        const Forecast forecast = played(base);
        const QList<VariantResult> results = compareVariants(base, forecast).value_or(QList<VariantResult>());
        QCOMPARE(results.size(), 3);
        QCOMPARE(results.at(1).wins[0].count, gamesFrom(forecast, 1));
        QVERIFY(!results.at(1).pairing.isMoreThanChance());
        QCOMPARE(results.at(2).wins[0].count, gamesFrom(forecast, 4));
        QVERIFY(results.at(2).pairing.isMoreThanChance());
    }

    void aSuggestionPullsOnlyItsLevers()
    {
        Board board = withRules(mirroredScenario("custom", 1), {luck});
        load(board, "victory", "side,test,count|Red,leads,14|Blue,always,", ImportMode::Append);
        load(board, "units", "id,turn|Red-0-0,3|Blue-0-0,3", ImportMode::Merge);
        const Forecast forecast = played(board, 20);
        const Scenario &before = board.scenario();
        for (const Lever lever : usualLevers + Levers{Lever::Forces}) {
            const QList<Tweak> tweaks = tweaksTowards(forecast, 0.5, {lever});
            QVERIFY2(!tweaks.isEmpty(), qPrintable(nameOf(lever)));
            for (const Tweak &tweak : tweaks) {
                Board changed = board;
                changed.apply(tweak.edit);
                const Scenario &after = changed.scenario();
                QVERIFY(lever == Lever::Victory ||
                        (after.victory == before.victory && after.objectives == before.objectives));
                QCOMPARE(after.briefing.turns != before.briefing.turns, lever == Lever::Length);
                QCOMPARE(after.specialRules != before.specialRules, lever == Lever::Rules);
                QCOMPARE(after.units.size() != before.units.size(), lever == Lever::Forces);
            }
        }
    }

    void aSuggestionChangesNothingTwice()
    {
        const Board board = still({luck}, {"victory:side,test,count|Red,leads,9|Blue,always,"});
        const Suggestions found = suggestChanges(played(board), 0.99, {Lever::Victory, Lever::Rules});
        QVERIFY(!found.best.isEmpty());
        for (const Suggestion &each : found.best) {
            QVERIFY(each.tweak.description.count("Ask for") <= 1);
            QVERIFY(each.tweak.description.count("Luck") <= 1);
        }
    }

    void noSuggestionBuysAHollowWin()
    {
        const Board board = still({luck, "Fever / units formation=Van / when turn-start / then eliminate"},
                                  {"victory:side,test,count|Red,leads,5|Blue,always,"});
        const Suggestions found = suggestChanges(played(board), 0.5, {Lever::Victory});
        QVERIFY(found.hollow > 0);
        for (const Suggestion &each : found.best)
            QVERIFY(each.wins[0].rate() < 0.1);
    }
};
HEXMUSTER_TEST(TestReview)
} // namespace hexmuster::test

#include "tst_review.moc"
