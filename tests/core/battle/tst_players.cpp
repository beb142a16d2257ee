#include "support/arenabattles.h"
#include "support/battles.h"
#include "support/mirrors.h"
#include "support/scenarios.h"

namespace hexmuster::test {

class TestPlayers : public QObject {
    Q_OBJECT

    static Board lasting(int turns, Board board)
    {
        Briefing briefing = board.scenario().briefing;
        briefing.turns = turns;
        board.apply({setValue(&Scenario::briefing, briefing)});
        return board;
    }

    static Forecast played(const Board &board, int games = 20) { return runPlaytest(prepared(board), {games}); }

    static void addGames()
    {
        QTest::addColumn<QString>("game");
        for (const QString &game : {dawn, triumph, QString("custom")})
            QTest::newRow(qPrintable(game)) << game;
    }

    /// A river between columns 6 and 7, but for that crossing in row 11.
    static QString river(const QString &crossing)
    {
        QString sides = "hexsides:hex,direction,terrain";
        for (int row = 1; row <= 12; ++row) {
            for (const int hour : {2, 4})
                sides +=
                    QString::asprintf("|06%02d,%d,", row, hour) + (row == 11 && hour == 2 ? crossing : "river");
        }
        return sides;
    }

private slots:
    void quickBeatsRandom_data() { addGames(); }
    void quickBeatsRandom()
    {
        QFETCH(QString, game);
        QVERIFY(duel(game, Skill::Quick, Skill::Random, 8)[0].rate() >= 0.95);
    }

    void strongBeatsQuick()
    {
        // Each battle is played from both sides with the same dice, so a player scores a half against itself.
        int games = 0;
        double score = 0;
        for (const Family family : allFamilies) {
            for (quint32 seed = 1; seed <= 6; ++seed) {
                const auto procedure = prepared(arenaBattle(family, seed, {12, 14}));
                for (const SideId side : bothSides) {
                    PlaytestSettings settings{2};
                    settings.players.at(side.index()) = Skill::Strong;
                    const Forecast forecast = runPlaytest(procedure, settings);
                    games += forecast.games();
                    score += double(forecast.wins(side).count) + 0.5 * double(forecast.wins(none).count);
                }
            }
        }
        // Two standard deviations of a fair coin.
        QVERIFY2(score > 0.5 * games + std::sqrt(games), qPrintable(QString::number(score / games)));
    }

    void everyTunedWeightIsOneThatIsUsed()
    {
        for (const Family family : allFamilies) {
            const auto procedure = prepared(arenaBattle(family, 1, {12, 12}));
            const Tuning used = guessesFor(*procedure);
            QVERIFY(used.size() > 50);
            for (const auto &[name, value] : used)
                QVERIFY2(procedure->tuning().contains(name), name.c_str());
            QCOMPARE(procedure->tuning().size(), used.size());
        }
    }

    void likePlayersComeOutEven_data() { addGames(); }
    void likePlayersComeOutEven()
    {
        QFETCH(QString, game);
        const auto [red, blue] = duel(game, Skill::Quick, Skill::Quick, 30);
        // Three standard deviations of a fair coin.
        QVERIFY2(double(qAbs(red.count - blue.count)) < 3 * std::sqrt(red.count + blue.count),
                 qPrintable(red.text() + ' ' + blue.text()));
    }

    void makesOnlyLegalChoices_data() { addGames(); }
    void makesOnlyLegalChoices()
    {
        QFETCH(QString, game);
        for (quint32 seed = 1; seed <= qMax(40U, qEnvironmentVariable("BATTLES").toUInt() / 10); ++seed) {
            const auto procedure = prepared(generatedScenario(game, seed));
            Battle battle(procedure, seed, {.asksPlayers = seed % 5 == 0});
            for (Player player =
                     procedure->player(seed % 40 == 1 ? Skill::Strong : Skill::Quick, battle.state(), seed);
                 !battle.isOver();) {
                const Choice choice = player.choose(battle.state());
                QVERIFY(std::ranges::count(battle.decision().choices, choice) > 0 && !choice.verb->isProse);
                battle.apply(choice);
                QCOMPARE(QString(battle.state().fault()), "");
            }
        }
    }

    void readsNoHiddenOrderOrFutureDie()
    {
        const auto procedure = prepared(mirroredScenario(triumph, 1));
        for (const Skill skill : {Skill::Quick, Skill::Strong}) {
            Battle battle(procedure, 5);
            Player quick = procedure->player(Skill::Quick, battle.state(), 1);
            for (int choices = 0; choices < 400 && !battle.isOver();
                 ++choices, battle.apply(quick.choose(battle.state()))) {
                if (skill == Skill::Strong && choices % 20 != 0)
                    continue;
                Snapshot other = snapshotOf(battle.state());
                for (const UnitId unit : battle.field().unitsOf(enemyOf(battle.decision().side))) {
                    SnapshotRow &row = other.at("units").at(unit.index());
                    if (row.erase("ordered") == 0)
                        row["ordered"] = true;
                }
                Battle twin = *Battle::resume(procedure, {.snapshot = other}, false);
                twin.cup().stream += 12345;
                twin.cup().typed = {0, 9, 0, 9};
                QVERIFY(procedure->player(skill, battle.state(), 7).choose(twin.state()) ==
                        procedure->player(skill, battle.state(), 7).choose(battle.state()));
            }
        }
    }

    void variesItsPlayButRepeatsASeed()
    {
        // No die is rolled in the first turn, so only the player can make the difference.
        const auto procedure = prepared(mirroredScenario("custom", 0));
        const auto opening = [&](Skill skill, quint64 seed) {
            Battle battle(procedure, 1);
            for (Player player = procedure->player(skill, battle.state(), seed);
                 battle.decision().side == sideOne;)
                battle.apply(player.choose(battle.state()));
            return battle.position().pieces;
        };
        QVERIFY(opening(Skill::Quick, 1) != opening(Skill::Quick, 2));
        QVERIFY(opening(Skill::Quick, 1) == opening(Skill::Quick, 1));
        QVERIFY(opening(Skill::Strong, 1) == opening(Skill::Strong, 1));
    }

    void findsTheCrossing_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("crossing");
        QTest::newRow("a ford") << dawn << "LC"
                                << "ford";
        QTest::newRow("a bridge") << triumph << "infantry"
                                  << "bridge";
        QTest::newRow("one's own bridge") << "custom"
                                          << "infantry"
                                          << "bridge";
    }
    void findsTheCrossing()
    {
        QFETCH(QString, game);
        QFETCH(QString, type);
        QFETCH(QString, crossing);
        // The goal is two hexes away as the crow flies, and some twenty by the crossing.
        const QString units = fill("id,side,type,hex,movement|A,Red,%1,0602,|Z,Blue,%1,0101,0", type);
        const Board board = lasting(
            8, skirmish(game, units, {river(crossing), "victory:side,test,hexes,when|Red,holds,0802,any-turn"}));
        QCOMPARE(played(board).wins(sideOne).count, 20);
    }

    void barsTheBridge_data() { findsTheCrossing_data(); }
    void barsTheBridge()
    {
        QFETCH(QString, game);
        QFETCH(QString, type);
        QFETCH(QString, crossing);
        // Red is more than a move from the crossing, and Blue has one unit for the goal and one to spare.
        const QString units = fill("id,side,type,hex,movement|A,Red,%1,0108,3|B,Red,%1,0109,3|C,Red,%1,0110,3|Y,"
                                   "Blue,%1,0809,4|Z,Blue,%1,1108,4",
                                   game == dawn ? "MI" : type);
        Battle battle(prepared(lasting(
                          12, skirmish(game, units,
                                       {river(crossing), "victory:side,test,hexes|Red,holds,1108|Blue,always,"}))),
                      1);
        const HexId end = battle.field().next(battle.field().idOf({6, 11}), Direction(2));
        for (Player player = battle.computer(Skill::Quick);
             battle.state().turn() < 3 && !battle.state().isOccupied(end);)
            battle.apply(player.choose(battle.state()));
        QCOMPARE(battle.state().occupierOf(end), sideTwo);
    }

    void garrisonsAHexThatWouldLoseTheBattle()
    {
        // Red needs three turns to get there, and Blue's units would rather go for it.
        const QString units = "id,side,type,hex,movement|A,Red,infantry,0101,4|X,Blue,infantry,1008,4|"
                              "Y,Blue,infantry,1009,4|Z,Blue,infantry,1010,4";
        Battle battle(
            prepared(lasting(8, skirmish("custom", units,
                                         {"victory:side,test,hexes,when|Red,holds,1208,any-turn|Blue,always,,"}))),
            1);
        for (Player player = battle.computer(Skill::Quick); battle.state().turn() < 2;)
            battle.apply(player.choose(battle.state()));
        QCOMPARE(battle.state().occupierOf(battle.field().idOf({12, 8})), sideTwo);
    }

    void aCommanderFollowsHisArmyAwayFromTheEnemy()
    {
        const QString units = "id,side,type,hex,movement|K,Red,commander,0606,|A,Red,infantry,0105,0|"
                              "B,Red,infantry,0106,0|C,Red,infantry,0107,0|Z,Blue,infantry,1206,0";
        Battle battle(prepared(lasting(4, skirmish(triumph, units, {"victory:side,test|Red,always"}))), 1);
        for (Player player = battle.computer(Skill::Quick); battle.state().turn() < 3;)
            battle.apply(player.choose(battle.state()));
        QVERIFY(battle.field().distance(battle.state().hexOf(UnitId(0)), battle.state().hexOf(UnitId(2))) <= 2);
    }

    void goesForEachKindOfCondition_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("holds") << "holds,1102 1111,,";
        QTest::newRow("occupies") << "occupies,1102 1103 1202,,3";
        QTest::newRow("exits") << "exits,1206,,3";
        QTest::newRow("eliminates") << "eliminates,,Z,";
    }
    void goesForEachKindOfCondition()
    {
        QFETCH(QString, row);
        const Board board =
            lasting(6, skirmish("custom",
                                "id,side,type,hex,movement|A,Red,armor,0205,|B,Red,armor,0206,|C,Red,armor,0207,|"
                                "Z,Blue,cavalry,0612,0",
                                {"victory:side,test,hexes,units,count|Red," + row + "|Blue,always,,,"}));
        QCOMPARE(played(board).wins(sideOne).count, 20);
    }

    void defendsWhenAhead()
    {
        // Blue has what it needs, and Red cannot move.
        const QString units =
            "id,side,type,hex,movement|A,Red,infantry,0206,0|Y,Blue,infantry,1106,|Z,Blue,infantry,1107,";
        const auto fights = [&](const QString &victory) {
            return played(lasting(6, skirmish("custom", units, {"victory:side,test|" + victory})))
                .units()[UnitId(0)]
                .fought;
        };
        QCOMPARE(fights("Blue,always"), 0);
        QCOMPARE(fights("Blue,eliminates|Red,always"), 20);
    }

    void massesAndDeclinesBadOdds()
    {
        const auto attackers = [](const QString &units) {
            Bout bout(skirmish("custom", "id,side,type,hex,defense|Z,Blue,infantry,0505,6|" + units,
                               {"victory:side,test|Red,eliminates|Blue,always"}));
            Battle &battle = bout.battle();
            battle.setAsksForDice(false);
            for (Player player = battle.computer(Skill::Quick); battle.decision().side == sideOne;)
                battle.apply(player.choose(battle.state()));
            const auto first = std::ranges::find(battle.events(), EventKind::Combat, &Event::kind);
            return first == battle.events().end() ? 0 : first->units.size();
        };
        QCOMPARE(attackers("A,Red,cavalry,0504,"), 0);
        // Twelve to six is the first column that favours the attacker.
        QCOMPARE(attackers("A,Red,infantry,0502,|B,Red,infantry,0304,|C,Red,infantry,0704,|D,Red,infantry,0403,"),
                 4);
    }

    void ralliesAndFires()
    {
        const Board board = skirmish(triumph,
                                     "id,side,type,hex,facing,status,strength|A,Red,infantry,0202,5,disordered,|G,"
                                     "Red,artillery,0808,5,,6|Z,Blue,infantry,0810,11,,",
                                     {"settings:id,value|simple-sequence,1"});
        const Events events = playGame(prepared(board), {}, 1).events();
        const auto happens = [&](const QString &what) {
            return std::ranges::any_of(events, [&](const Event &event) {
                return event.turn == 1 && event.side == sideOne && event.what == what;
            });
        };
        QVERIFY(happens("rally"));
        QVERIFY(happens("artillery"));
    }

    void armiesThatCannotMeetFinish_data() { addGames(); }
    void armiesThatCannotMeetFinish()
    {
        QFETCH(QString, game);
        const Board board =
            skirmish(game, fill("id,side,type,hex|A,Red,%1,0202|Z,Blue,%1,1111", game == dawn ? "MI" : "infantry"),
                     {river("river")});
        QCOMPARE(played(lasting(30, board)).wins(none).count, 20);
    }
};
HEXMUSTER_TEST(TestPlayers)

} // namespace hexmuster::test

#include "tst_players.moc"
