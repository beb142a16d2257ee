#include "engine/players/randomplayer.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/variants.h"
#include "support/battles.h"
#include "support/classics.h"
#include "support/runner.h"
#include "support/scenarios.h"

namespace hexmuster::test {

class TestRandomPlay : public QObject {
    Q_OBJECT

    static Events eventsOf(const SharedProcedure &procedure, quint64 seed)
    {
        Battle battle(procedure, seed);
        for (RandomPlayer player(seed); !battle.isOver();)
            battle.apply(player.choose(battle.decision()));
        return battle.events();
    }

private slots:
    void playsEverySample_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : sampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void playsEverySample()
    {
        QFETCH(QString, name);
        const Board base = *openSample(name, allGames());
        QList<Board> boards{base};
        for (const Variant &variant : base.scenario().variants)
            boards.append(boardOf(base, variant));
        for (const Board &board : std::as_const(boards)) {
            const Result<SharedProcedure> procedure = prepareBattle(board);
            QCOMPARE(errorOf(procedure), "");
            Coverage coverage;
            for (quint64 seed = 1; seed <= 4; ++seed)
                QCOMPARE(faultOfRandomPlay(*procedure, seed, 700, coverage), "");
            QCOMPARE(eventsOf(*procedure, 7), eventsOf(*prepareBattle(board), 7));
            QVERIFY(eventsOf(*procedure, 7) != eventsOf(*procedure, 8));
        }
    }

    void goesOnWhateverAnUmpireDoes()
    {
        for (quint32 seed = 0; seed < 90; ++seed) {
            Board board = generatedScenario(allGames().at(seed % allGames().size())->id(), seed / 3);
            if (Coverage chosen; !board.rules().settings().isEmpty() && seed % 4 != 0)
                board = withGeneratedProcedure(board, seed, chosen);
            Battle battle(*prepareBattle(board), seed);
            const Battlefield &field = battle.field();
            RandomPlayer player(seed);
            std::uint64_t whim = seed;
            for (int count = 0; !battle.isOver(); ++count) {
                QVERIFY(count < 100'000);
                const int kind = drawBelow(whim, 20);
                Ruling ruling{.unit = UnitId(drawBelow(whim, field.unitCount())), .removes = kind == 0};
                if (kind == 1 || kind == 2)
                    ruling.hex = HexId(drawBelow(whim, field.hexCount()));
                if (kind == 3 && !field.profile(ruling.unit).isLeader)
                    ruling.status = StatusId(drawBelow(whim, field.statusCount()));
                if (kind > 3 || !battle.rule(ruling))
                    battle.apply(player.choose(battle.decision()));
            }
            QCOMPARE(errorOf(battleFromBytes(toBytes(battle), allGames())), "");
        }
    }

    void reachesEveryRule_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rules");
        const QString shared = "move enter|move move|move exit|move advance|move retreat|check arrival|status "
                               "left|status eliminated|facing: face|";
        QTest::newRow("own")
            << "custom"
            << shared + "join: all|join: join|join: no|loss: unit|retreat: to|advance: advance|effect: "
                        "done|status reduced|move place|combat combat AE|combat combat AL|combat combat AR|combat "
                        "combat EX|combat combat DR|combat combat DL|combat combat DE";
        QTest::newRow("dawn")
            << dawn
            << shared +
                   "check shot|check rally|check morale|check row|check direction|retreat: to|note steady|note "
                   "balks|note frightened|note panics|end panic|move place|combat melee none|combat melee "
                   "m|combat melee d|combat melee D|combat melee E|vector=rear|card: stand-in";
        QTest::newRow("triumph")
            << triumph
            << shared + "check delay|check initiative|check orders|check first|check fire|check "
                        "friendly-fire|check reserve|check evasion|check passed-through|check commitment|check "
                        "square|check counter-charge|check recall|check hold|check rally|check recovery|"
                        "combine: combine|chit: combined|note combined|orders: order|part: command|chit: "
                        "chit|reserve: command|mover: top|destination: "
                        "leave-square|counter-battery: yes|retreat: counter-charge|breakthrough: yes|pursuit: "
                        "yes|counter-shock: yes|return: to|"
                        "move extended|move charge|note barrage|note collapse|status square|status "
                        "withdrawn|combat artillery rout|combat shock attacker-repulsed|combat shock "
                        "defender-retreats|combat shock defender-eliminated|"
                        "direction=rear|direction=enveloped|charge=light|charge=heavy|counter-charge=heavy|"
                        "pursuit=1|stacked=yes|barrage=2";
    }

    /// ./dev fuzz sets BATTLES, for each game.
    void reachesEveryRule()
    {
        QFETCH(QString, game);
        QFETCH(QString, rules);
        const int wanted = qEnvironmentVariableIntValue("BATTLES");
        // Making a scenario, or saving it, takes longer than a battle.
        const int battlesOnEach = wanted > 0 ? 25 : 5;
        const int saveEvery = wanted > 0 ? 10'007 : 1'009;
        Coverage coverage;
        for (int seed = 0; seed < qMax(wanted, 400); seed += battlesOnEach) {
            const SharedProcedure procedure = *prepareBattle(generatedScenario(game, seed / battlesOnEach));
            for (int battle = seed; battle < seed + battlesOnEach; ++battle) {
                const QString fault = faultOfRandomPlay(procedure, battle, saveEvery, coverage);
                QVERIFY2(fault.isEmpty(), qPrintable(fill("Battle %1: %2", battle, fault)));
            }
        }
        for (const auto &[rule, count] : coverage.asKeyValueRange()) {
            if (wanted > 0)
                qInfo("%10lld %s", count, qPrintable(rule));
        }
        QStringList missed = rules.split('|');
        missed.removeIf([&](const QString &rule) { return coverage.contains(rule); });
        QCOMPARE(missed.join('|'), "");
    }
};

HEXMUSTER_TEST(TestRandomPlay)

} // namespace hexmuster::test

#include "tst_randomplay.moc"
