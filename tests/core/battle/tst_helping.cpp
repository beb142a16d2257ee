#include "battle/groupmove.h"
#include "battle/handover.h"
#include "battle/routine.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/battles.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QRandomGenerator>

namespace hexmuster::test {
/// What the program does for a person: group moves, questions that it spares him, and formations that it takes
/// over.
class TestHelping : public QObject {
    Q_OBJECT

    static Board simple(const QString &units, const QStringList &tables = {})
    {
        return skirmish(triumph, units, tables + QStringList{"settings:id,value|simple-sequence,1"});
    }

    static QList<UnitId> unitsNamed(const Battle &battle, const QString &ids)
    {
        QList<UnitId> units;
        for (const QChar id : ids)
            units.append(battle.field().unitWithId(id));
        return units;
    }

    /// Returns where they then stand, sorted.
    static QString marched(Battle &battle, const GroupOrder &order)
    {
        March march(battle.state(), planGroupMove(battle, order), order.isExtended);
        while (const std::optional<Choice> choice = march.next(battle.state()))
            battle.apply(*choice);
        QStringList hexes;
        for (const UnitId unit : order.units)
            hexes.append(battle.field().label(battle.state().hexOf(unit)));
        hexes.sort();
        return hexes.join(' ');
    }

private slots:
    void arrangesAGroup_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<Arrangement>("arrangement");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("hexes");
        const QString row = "A,Red,infantry,0303,3,4|B,Red,infantry,0403,3,4|C,Red,infantry,0503,3,4";
        QTest::newRow("as they stand") << row << Arrangement::AsTheyStand << "0405"
                                       << "0305 0405 0505";
        QTest::newRow("in line, facing east") << row << Arrangement::Line << "0604"
                                              << "0603 0604 0605";
        QTest::newRow("at the pace of the slowest")
            << "A,Red,infantry,0303,3,6|B,Red,infantry,0503,3,2|C,Red,infantry,0703,3,6"
            << Arrangement::AsTheyStand << "0512"
            << "0305 0505 0705";
        QTest::newRow("a stack keeps together")
            << "A,Red,infantry,0303,3,4|B,Red,artillery,0303,3,4|C,Red,infantry,0304,3,4" << Arrangement::Line
            << "0504"
            << "0504 0504 0505";
        QTest::newRow("a column follows its head")
            << "A,Red,infantry,0303,3,4|B,Red,infantry,0304,3,4|C,Red,infantry,0305,3,4" << Arrangement::Column
            << "0308"
            << "0306 0307 0308";
    }

    void arrangesAGroup()
    {
        QFETCH(QString, units);
        QFETCH(Arrangement, arrangement);
        QFETCH(QString, target);
        Bout bout(simple("id,side,type,hex,facing,movement|" + units + "|Z,Blue,infantry,1212,9,"));
        Battle &battle = bout.battle();
        const HexId hex =
            battle.field().idOf(battle.field().board().map().numbering.parse(target).value_or(Hex()));
        QTEST(marched(battle, {.units = unitsNamed(battle, "ABC"), .arrangement = arrangement, .target = hex}),
              "hexes");
    }

    /// Unless the enemy or a die has come between, each unit ends where the preview had it.
    void doesWhatThePreviewShows()
    {
        int compared = 0;
        for (const Game *game : allGames()) {
            for (int seed = 1; seed <= 12; ++seed) {
                Battle battle(prepared(generatedScenario(game->id(), seed)), seed);
                QRandomGenerator random(seed);
                for (RandomPlayer player(seed); !battle.isOver(); battle.apply(player.choose(battle.decision()))) {
                    const GroupOrder order{moversOf(battle),
                                           Arrangement(random.bounded(3)),
                                           random.bounded(-1, 2),
                                           random.bounded(2) == 0,
                                           none,
                                           HexId(random.bounded(battle.field().hexCount()))};
                    if (order.units.size() < 2 || random.bounded(4) > 0)
                        continue;
                    Battle ahead = battle;
                    const QList<PlannedMove> plan = planGroupMove(battle, order);
                    marched(ahead, order);
                    const auto isUndisturbed = [&](const Event &event) {
                        return event.side == battle.decision().side &&
                               (event.kind == EventKind::Move || event.kind == EventKind::Status);
                    };
                    if (ahead.isOver() || !ahead.decision().question->isOpen ||
                        !allOf(ahead.events().mid(battle.events().size()), isUndisturbed))
                        continue;
                    for (const PlannedMove &move : plan) {
                        if (move.path.isEmpty() || !ahead.state().isOnMap(move.unit) ||
                            battle.state().isLeader(move.unit))
                            continue;
                        QCOMPARE(ahead.state().hexOf(move.unit), move.path.last());
                        ++compared;
                    }
                }
            }
        }
        QVERIFY(compared > 100);
    }

    /// [8.5] A weak battery at long range cannot reach the lowest result with any die.
    void sparesOnlyAShotThatCannotHit_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("isSpared");
        QTest::newRow("far off") << "0507" << true;
        QTest::newRow("at point blank") << "0503" << false;
    }

    void sparesOnlyAShotThatCannotHit()
    {
        QFETCH(QString, target);
        const Board board = simple("id,side,type,hex,facing,strength,effective_range,max_range,cohesion|G,Red,"
                                   "artillery,0502,5,1,1,5,|Z,Blue,infantry," +
                                   target + ",1,,,,5");
        Bout bout(board);
        QCOMPARE(bout.question(), "fire");
        QTEST(needlessChoice(bout.battle()).has_value(), "isSpared");

        // The battle itself agrees: whether any die calls for a check, or does harm.
        bool canTell = false;
        for (int die = 0; die <= 9; ++die) {
            Bout shot(board);
            shot.play(fill("fire:G:%1 %2", target, die));
            canTell = canTell || shot.rollsFor() == "fire" || !shot.state("Z").endsWith("good");
        }
        QTEST(!canTell, "isSpared");
    }

    void theComputerMovesOnlyWhatItIsHanded()
    {
        for (const char *sample : {"maida", "marathon", "blenheim"}) {
            Battle battle(prepared(*openSample(sample, allGames())), 1);
            const QString formation = formationsOf(battle.field(), sideOne).last();
            battle.attachments().instructions[sideOne].handovers = {{formation, Posture::Attack}};
            const Result<Battle> saved = battleFromBytes(toBytes(battle), allGames());
            QVERIFY(saved->attachments() == battle.attachments());

            Player deputy = battle.computer(Skill::Quick);
            Player other = battle.computer(Skill::Quick);
            int chosen = 0;
            while (!battle.isOver()) {
                if (handedShareOf(battle) == HandedShare::None) {
                    battle.apply(other.choose(battle.state()));
                    continue;
                }
                const Choice choice = chooseForHandedUnits(battle, deputy);
                QVERIFY2(!choice.unit || handoverOf(battle, choice.unit), sample);
                chosen += choice.unit ? 1 : 0;
                battle.apply(choice);
            }
            QVERIFY2(chosen > 0, sample);
        }
    }
};

HEXMUSTER_TEST(TestHelping)
} // namespace hexmuster::test

#include "tst_helping.moc"
