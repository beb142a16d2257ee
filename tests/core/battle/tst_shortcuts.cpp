// The players guess and remember in order to be quick. Here each such shortcut is held against the long way.
#include "support/arenabattles.h"
#include "support/battles.h"
#include "support/mirrors.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

// After Qt's headers, without which moc cannot read the standard ones.
#include "engine/players/adviser.h"

namespace hexmuster::test {

class TestShortcuts : public QObject {
    Q_OBJECT

    /// Calls `look` before each choice of a quick game.
    static void watch(const Procedure &procedure, const std::function<void(const State &)> &look)
    {
        const std::unique_ptr<State> state = procedure.newState();
        Player player = procedure.player(Skill::Quick, *state, 1);
        for (state->proceed(); !state->isOver() && !QTest::currentTestFailed();
             state->proceed(player.choose(*state)))
            look(*state);
    }

    static std::unique_ptr<Adviser> adviserFor(const Procedure &procedure)
    {
        std::unique_ptr<Adviser> adviser =
            procedure.newState()->adviser(procedure.goals(), WeightSource(procedure.tuning()));
        adviser->begin(1);
        return adviser;
    }

    static void addFamilies()
    {
        QTest::addColumn<Family>("family");
        for (const Family family : allFamilies)
            QTest::newRow(qPrintable(nameOf(family))) << family;
    }

private slots:
    void guessedPostsAreThoseThatTheRulesOffer_data() { addFamilies(); }
    void guessedPostsAreThoseThatTheRulesOffer()
    {
        QFETCH(Family, family);
        int offered = 0;
        int guessed = 0;
        int both = 0;
        for (quint32 seed = 1; seed <= 6; ++seed) {
            const auto procedure = prepared(arenaBattle(family, seed, {12, 30}));
            const std::unique_ptr<Adviser> adviser = adviserFor(*procedure);
            watch(*procedure, [&](const State &now) {
                const UnitId unit = now.decision().unit;
                if (!now.decision().question->is(questions::destination) || !now.isOnMap(unit) ||
                    now.isLeader(unit))
                    return;
                adviser->restart();
                adviser->advise(now);
                const int points = adviser->appraisal().pointsToClose(unit).value_or(0);
                if (points == 0)
                    return;
                HexList posts(adviser->assaultPlanner().postsOf(unit, points));
                posts.removeIf([&](HexId hex) { return now.isOccupied(hex); });
                guessed += posts.size();
                for (const Choice &choice : now.decision().choices) {
                    if (choice.is(verbs::to) && !now.isOccupied(choice.hex) &&
                        now.isBesideEnemy(now.sideOf(unit), choice.hex)) {
                        ++offered;
                        both += int(posts.contains(choice.hex));
                    }
                }
            });
        }
        // The guess knows nothing of what it costs to pass friends, or of a minimum move.
        const QString figures = fill("%1 offered, %2 guessed, %3 both", offered, guessed, both);
        QVERIFY2(offered > 500 && both > 0.95 * offered && both > 0.7 * guessed, qPrintable(figures));
    }

    void influenceDependsOnThePositionAlone_data() { addFamilies(); }
    void influenceDependsOnThePositionAlone()
    {
        QFETCH(Family, family);
        const auto procedure =
            prepared(withRules(arenaBattle(family, 2, {12, 16}), {"Lull / side Red / if turn 2 / then no zone"}));
        const std::unique_ptr<Adviser> kept = adviserFor(*procedure);
        int looks = 0;
        watch(*procedure, [&](const State &now) {
            kept->advise(now);
            if (++looks % 20 != 0)
                return;
            const std::unique_ptr<Adviser> fresh = adviserFor(*procedure);
            const SideId side = now.decision().side;
            const auto readAt = [&](Adviser &adviser, HexId hex) {
                const Influence &influence = adviser.appraisal().influence();
                const Influence::Layers &enemy = influence.of(enemyOf(side));
                const Influence::Cell cell = influence.cellOf(hex);
                return std::tuple(enemy.threat(cell), enemy.contacts(cell), enemy.isInZone(cell),
                                  enemy.presence(cell), influence.of(side).presence(cell));
            };
            kept->appraisal().influence().follow(now, side);
            fresh->appraisal().influence().follow(now, side);
            for (const HexId hex : now.field().hexes())
                QVERIFY(readAt(*kept, hex) == readAt(*fresh, hex));
        });
        QVERIFY(looks > 100);
    }

    void rememberedMeleesFollowTheSpecialRules()
    {
        const Board plain = mirroredScenario(dawn, 1);
        QList<Board> boards{
            withRules(plain, {"Zeal / side Red / if turn 3; attacking / then die +2",
                              "Blooded / side Blue / when after-combat / if defending / then mark blooded",
                              "Grim / side Blue / if is blooded; defending / then strength +2",
                              "Grudge / side Red / if against id=Blue-0-2 / then strength +3",
                              "Home / side Blue / if turn 4; within 2 of 0806 / then shift -1",
                              "Fresh / side Red / until turn 5 / then strength +1"})};
        QCOMPARE(problemsOf(boards.first()), problemsOf(plain));
        for (quint32 seed = 1; seed <= 8; ++seed)
            boards.append(withGeneratedRules(plain, seed, 20));
        int melees = 0;
        for (const Board &board : boards) {
            const auto procedure = prepared(board);
            const std::unique_ptr<Adviser> kept = adviserFor(*procedure);
            watch(*procedure, [&](const State &now) {
                for (const Choice &choice : now.decision().choices) {
                    if (!choice.is(verbs::attack))
                        continue;
                    const auto harmBy = [&](Adviser &adviser) {
                        adviser.appraisal().lookAt(now);
                        adviser.appraisal().readClock();
                        return adviser.appraisal().expectationOf({now.stanceOf(choice.unit)}, {choice.hex}).harm;
                    };
                    QCOMPARE(harmBy(*kept), harmBy(*adviserFor(*procedure)));
                    ++melees;
                }
            });
        }
        QVERIFY(melees > 500);
    }

    void aLargeArmyIsSearchedWhole()
    {
        const auto procedure = prepared(mirroredScenario(triumph, 1, "Red", 6));
        const std::unique_ptr<State> state = procedure->newState();
        const Field &field = state->field();
        for (const int range : {1, 2, 3, 5, 8, 40, 100}) {
            for (const HexId hex : field.hexes()) {
                UnitList found = state->enemiesWithin(sideOne, hex, range);
                std::ranges::sort(found);
                QVERIFY(found == state->unitsThat(sideTwo, [&](UnitId unit) {
                    return !state->isLeader(unit) && field.distance(hex, state->hexOf(unit)) <= range;
                }));
                QCOMPARE(state->hasEnemyWithin(sideOne, hex, range), !found.isEmpty());
            }
        }
    }
};
HEXMUSTER_TEST(TestShortcuts)

} // namespace hexmuster::test

#include "tst_shortcuts.moc"
