#include "commands/tableedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/documents/bookletforecast.h"
#include "output/exports.h"
#include "playtest/studytext.h"
#include "support/battles.h"
#include "support/mirrors.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace hexmuster::test {

/// What a forecast says of itself.
class TestForecastText : public QObject {
    Q_OBJECT

    static Board duel(const QStringList &tables = {})
    {
        return skirmish("custom", "id,side,type,hex|A,Red,infantry,0504|D,Blue,infantry,0505", tables);
    }

    static QString unplayedIn(const Board &board) { return unplayedOf(**prepareBattle(board)).join('\n'); }

    QString bookletOf(const Board &board) const
    {
        return pdfText(runExport(**findExport("booklet"), board, {}, mFolder.filePath("b.pdf"))->files.first())
            .simplified();
    }

    QTemporaryDir mFolder;

private slots:
    void leavesOutNothingThatIsBuiltIn()
    {
        for (const Game *game : allGames())
            QCOMPARE(unplayedIn(mirroredScenario(game->id(), 1)), "");
    }

    void namesWhatItLeavesOut_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("name");
        QTest::newRow("a modifier") << "combat-modifiers:name,shift|Surprise,2"
                                    << "Surprise";
        QTest::newRow("one for the aid alone") << "combat-modifiers:name,shift,when|Shaken,1,never"
                                               << "Shaken";
        QTest::newRow("a result") << "combat-effects:" + resultInProse("EX", "Both dig in.") << "Both dig in.";
        QTest::newRow("a step") << "sequence-of-play:step|Air strikes"
                                << "Air strikes";
        QTest::newRow("a page") << "pages:title,text|Supply,Trace five hexes."
                                << "Supply";
    }

    void namesWhatItLeavesOut()
    {
        QFETCH(QString, table);
        QFETCH(QString, name);
        VERIFY_CONTAINS(unplayedIn(duel({table})), name);
    }

    void namesItInEveryForm()
    {
        Board board = duel();
        Briefing briefing = board.scenario().briefing;
        briefing.specialRules = "Fog halves all ranges.";
        board.apply({setValue(&Scenario::briefing, briefing)});
        writeTo(mFolder.filePath("a.muster"), toBytes(board));
        const auto run = [&](const QString &more) {
            return runCli(mFolder.path(), "playtest a.muster --games 4 " + more).out;
        };
        QCOMPARE(QJsonDocument::fromJson(run("--json").toUtf8())["unplayed"].toArray(),
                 QJsonArray{briefing.specialRules});
        const QString text = run("-o report.pdf");
        board.apply(*storeForecast(board, runPlaytest(prepared(board), {.games = 4})));
        for (const QString &form : {text, pdfText(mFolder.filePath("report.pdf")), bookletOf(board)})
            VERIFY_CONTAINS(form.section("Not played in these games", 1), briefing.specialRules);
    }

    void assumesNoRuleThatIsSwitchedOff()
    {
        Board board = mirroredScenario(dawn, 0);
        const auto assumed = [&] { return assumptionsOf(**prepareBattle(board)).join(' '); };
        QVERIFY2(!assumed().contains("Ask "), qPrintable(assumed()));
        VERIFY_CONTAINS(assumed(), "Leader shift");
    }

    void printsAForecastOnlyForTheScenarioThatWasPlayed()
    {
        Board board = duel();
        board.apply(*storeForecast(board, runPlaytest(prepared(board), {.games = 7})));
        board = *fromBytes(toBytes(board), allGames());
        load(board, "units", "id,notes|A,Raised in 1790", ImportMode::Merge);
        VERIFY_CONTAINS(bookletOf(board), "7 games");
        load(board, "units", "id,attack|A,9", ImportMode::Merge);
        QVERIFY(!bookletOf(board).contains("7 games"));
        VERIFY_CONTAINS(exportWarnings(**findExport("booklet"), board, {}).join(' '), "out of date");
    }

    void roundsSharesSoThatTheyAddUp()
    {
        constexpr int games = 40;
        for (int first = 0; first <= games; ++first) {
            for (int second = 0; first + second <= games; ++second) {
                int sum = 0;
                for (const Share &part : partsOf({games, games}, {first, second, games - first - second})) {
                    const int shown = part.text().chopped(1).toInt();
                    QVERIFY(qAbs(shown - 100 * part.rate()) < 1);
                    sum += shown;
                }
                QCOMPARE(sum, 100);
            }
        }
    }

    void callsABlockedArrivalBlockedAndNotLate()
    {
        const Board board = skirmish(
            "custom",
            "id,side,type,hex,turn,movement|A,Red,infantry,1212,,|L,Red,infantry,0101,2,|D,Blue,infantry,0101,,0",
            {"game:id,minimum_move|game,no"});
        QStringList rules;
        for (const Finding &finding : findingsOf(runPlaytest(prepared(board), {.games = 40}))) {
            if (finding.units.contains(UnitId(1)))
                rules.append(finding.rule);
        }
        QCOMPARE(rules, QStringList{"blocked-entry"});
    }
};

HEXMUSTER_TEST(TestForecastText)

} // namespace hexmuster::test

#include "tst_forecasttext.moc"
