// Compulsory combat: what a battle offers against every plan that the rule allows, and what the computer makes of
// it.
#include "battle/proposal.h"
#include "engine/players/player.h"
#include "query/attack.h"
#include "query/overlays.h"
#include "support/classics.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QRandomGenerator>

#include <set>

namespace hexmuster::test {
class TestDuties : public QObject {
    Q_OBJECT

    /// For each unit of either side, the number of the combat that it is in; 0 for none.
    using Grouping = QList<int>;

    static Grouping normalized(Grouping groups)
    {
        QList<int> seen{0};
        for (int &group : groups) {
            if (!seen.contains(group))
                seen.append(group);
            group = int(seen.indexOf(group));
        }
        return groups;
    }

    /// Tries every grouping against the rule as the manual has it.
    class Oracle {
    public:
        Oracle(const Board &board, bool severalHexes)
            : mBoard(board), mUnits(board.scenario().units), mSeveralHexes(severalHexes)
        {
            Grouping groups;
            extend(groups);
        }

        QSet<Grouping> plans;

    private:
        bool isRed(int unit) const { return mUnits.at(unit).side == "Red"; }
        int distance(int one, int other) const
        {
            return mBoard.map().grid.distance(*mUnits.at(one).hex, *mUnits.at(other).hex);
        }
        bool touchesEnemy(int unit) const
        {
            for (int other = 0; other < mUnits.size(); ++other) {
                if (isRed(other) != isRed(unit) && distance(unit, other) == 1)
                    return true;
            }
            return false;
        }

        bool isCombat(const Grouping &groups, int group) const
        {
            QList<int> attackers;
            QList<int> defenders;
            for (int unit = 0; unit < groups.size(); ++unit) {
                if (groups.at(unit) == group)
                    (isRed(unit) ? attackers : defenders).append(unit);
            }
            const auto touchesAll = [&](int unit) {
                return allOf(defenders, [&](int enemy) { return distance(unit, enemy) == 1; });
            };
            const auto bombards = [&](int unit) {
                return mUnits.at(unit).type == "guns" && !touchesEnemy(unit) &&
                       anyOf(defenders, [&](int enemy) { return distance(unit, enemy) == 2; });
            };
            return !attackers.isEmpty() && !defenders.isEmpty() &&
                   (defenders.size() == 1 || (mSeveralHexes && anyOf(attackers, touchesAll))) &&
                   allOf(attackers, [&](int unit) { return touchesAll(unit) || bombards(unit); });
        }

        void extend(Grouping &groups)
        {
            const int highest = groups.isEmpty() ? 0 : std::ranges::max(groups);
            if (groups.size() < mUnits.size()) {
                for (int group = 0; group <= highest + 1; ++group) {
                    groups.append(group);
                    extend(groups);
                    groups.removeLast();
                }
                return;
            }
            int met = 0;
            for (int unit = 0; unit < groups.size(); ++unit) {
                if (groups.at(unit) == 0 ? isRed(unit) && touchesEnemy(unit) : !isCombat(groups, groups.at(unit)))
                    return;
                met += int(!isRed(unit) && groups.at(unit) != 0 && touchesEnemy(unit));
            }
            if (met > mMostMet)
                plans.clear();
            if (met >= mMostMet)
                plans.insert(groups);
            mMostMet = qMax(mMostMet, met);
        }

        const Board &mBoard;
        const QList<Unit> &mUnits;
        bool mSeveralHexes;
        int mMostMet = 0;
    };

    /// Notes who fights whom.
    struct Grouper : BattleObserver {
        void fought(std::span<const UnitId> attackers, std::span<const UnitId> defenders, HexId) override
        {
            const int group = std::ranges::max(groups) + 1;
            for (const std::span<const UnitId> party : {attackers, defenders}) {
                for (const UnitId unit : party)
                    groups[unit.index()] = group;
            }
        }

        Grouping groups;
    };

    /// Follows every choice to the end of Red's attacks, in which nobody is harmed. A dead end would be a plan
    /// that the oracle lacks.
    static void collectPlans(const State &state, const Grouping &groups, QSet<Grouping> &plans,
                             std::set<std::pair<Grouping, Snapshot>> &seen)
    {
        if (state.position().phase > 1)
            plans.insert(normalized(groups));
        if (state.position().phase > 1 || !seen.emplace(normalized(groups), snapshotOf(state)).second)
            return;
        for (const Choice &choice : state.decision().choices) {
            if (choice.verb->isProse || (state.position().phase == 0 && choice.unit))
                continue;
            const std::unique_ptr<State> next = state.clone();
            Grouper grouper;
            grouper.groups = groups;
            next->cup().typed = std::vector<int>(10, 6);
            next->proceed(choice, {&grouper});
            collectPlans(*next, grouper.groups, plans, seen);
        }
    }

    static int playQuickly(Battle &battle, int untilTurn = INT_MAX)
    {
        Player player = battle.computer(Skill::Quick);
        int choices = 0;
        for (; !battle.isOver() && battle.position().turn < untilTurn && choices < 20'000; ++choices)
            battle.apply(player.choose(battle.state()));
        return choices;
    }

    static QStringList labelsOf(const QList<ProposedAttack> &plan)
    {
        QStringList labels;
        for (const ProposedAttack &attack : plan)
            labels.append(attack.odds + ' ' + attack.label);
        return labels;
    }

private slots:
    void offersExactlyTheLegalPlans()
    {
        int plansSeen = 0;
        for (quint32 seed = 0; seed < 120; ++seed) {
            QRandomGenerator random(seed);
            QStringList units;
            QSet<QString> taken;
            while (units.size() < 7) {
                const QString hex =
                    fill("0%1%2%3", 3 + random.bounded(4), 0, 3 + random.bounded(2 + int(seed % 3)));
                if (!taken.contains(hex))
                    units.append(fill("U%1,%2,3,%3,%4", units.size(), units.size() < 4 ? "Red" : "Blue", hex,
                                      units.size() < 2 ? "guns" : "infantry"));
                taken.insert(hex);
            }
            const bool severalHexes = seed % 2 == 0;
            const Board board =
                classic(units.join('|'), fill("must_attack=yes several_hexes=%1 declare_first=%2",
                                              severalHexes ? "yes" : "no", seed % 8 < 2 ? "yes" : "no"));
            const Battle battle(prepared(board), 1);
            QSet<Grouping> offered;
            std::set<std::pair<Grouping, Snapshot>> seen;
            collectPlans(battle.state(), Grouping(units.size()), offered, seen);
            QVERIFY2(offered == Oracle(board, severalHexes).plans, qPrintable(units.join(' ')));
            plansSeen += int(offered.size());
        }
        QVERIFY2(plansSeen > 240, qPrintable(asText(plansSeen)));
    }

    void saysWhoMustStillFight()
    {
        Bout bout =
            Bout(classic("A,Red,6,0505|B,Red,1,0606|C,Red,1,0101|X,Blue,2,0604|Y,Blue,4,0605|Z,Blue,4,1010",
                         "must_attack=yes"))
                .skipTo("attack");
        const Battlefield &field = bout.battle().field();
        QVERIFY(bout.battle().state().dutiesLeft() == (AttackGroup{{field.unitWithId("A"), field.unitWithId("B")},
                                                                   {field.idOf({6, 4}), field.idOf({6, 5})}}));
        VERIFY_CONTAINS(errorOf(findChoice(bout.battle(), "done")), "must still be made");
        VERIFY_CONTAINS(errorOf(findChoice(bout.battle(), "attack:A:0605")), "all the attacks that must be made");
    }

    void soaksOffWithTheWeakestUnit()
    {
        // Each of the three touches Y, and A and B touch X too. Evenly they would attack at 1-1 twice.
        Board board = classic("A,Red,6,0505|B,Red,6,0705|C,Red,1,0606|X,Blue,3,0604|Y,Blue,7,0605",
                              "must_attack=yes several_hexes=yes");
        load(board, "combat-results", "roll,1-6,1-1,2-1,4-1|1,AR,AR,DR,DE");
        QCOMPARE(labelsOf(proposeAttacks(Bout(board).skipTo("attack").battle())),
                 (QStringList{"4-1 A, B against 0604", "1-6 C against 0605"}));
    }

    void carriesOutAProposalForALongLine()
    {
        for (const QString game :
             {"must_attack=yes several_hexes=yes", "must_attack=yes", "must_attack=yes declare_first=yes"}) {
            Bout bout = Bout(linesInContact(40, game)).skipTo("attack");
            int attackers = 0;
            int hexes = 0;
            for (const ProposedAttack &each : proposeAttacks(bout.battle())) {
                attackers += each.attack.attackers.size();
                hexes += each.attack.hexes.size();
            }
            QCOMPARE(attackers, 40);
            QCOMPARE(hexes, 40);
            while (bout.battle().position().phase == 1) {
                const QList<ProposedAttack> plan = proposeAttacks(bout.battle());
                for (const Choice &choice : plan.value(plan.size() / 2).choices)
                    bout.battle().apply(choice);
                if (plan.isEmpty())
                    bout.play(bout.question() == "die" ? "6" : bout.choices().first());
            }
            int fought = 0;
            for (const Event &event : bout.battle().events())
                fought += event.kind == EventKind::Combat ? int(event.units.size() + event.defenders.size()) : 0;
            QCOMPARE(fought, 80);
        }
    }

    void makesNoAttackThatCannotHaveAnEffect()
    {
        for (const Skill skill : {Skill::Quick, Skill::Strong}) {
            Board board = linesInContact(6, "worse_odds=no-effect declare_first=yes");
            load(board, "combat-results", "roll,1-1,2-1,3-1|1,NE,DR,DR|2,NE,NE,DR");
            Battle battle(prepared(board), 3);
            for (Player player = battle.computer(skill); battle.position().turn < 3;)
                battle.apply(player.choose(battle.state()));
            int attacks = 0;
            for (const Event &event : battle.events()) {
                if (event.kind != EventKind::Combat)
                    continue;
                ++attacks;
                QVERIFY(event.inputs["attack"].toInt() >= 2 * event.inputs["defense"].toInt());
            }
            QVERIFY(attacks > 0);
        }
    }

    void surroundsAnEnemyThatWouldOnlyRetreat()
    {
        for (quint64 seed = 1; seed <= 5; ++seed) {
            Battle battle(
                prepared(classic("A,Red,6,0303,tank|B,Red,6,0304,tank|X,Blue,3,0605",
                                 "must_attack=yes zone_moves=locked", {"combat-results:roll,1-2,3-1|1,AR,DR"})),
                seed);
            playQuickly(battle, 2);
            QVERIFY(!battle.state().isOnMap(UnitId(2)));
        }
    }

    void staysInSupply()
    {
        // The prize is six hexes from the edge, and supply reaches four.
        const Board board = classic("A,Red,4,0305|X,Blue,1,1216", {},
                                    {"objectives:hex,side|0705,Red", "unit-types:code,movement|infantry,4"});
        const auto endOf = [](const Board &played) {
            Battle battle(prepared(played), 1);
            playQuickly(battle, 2);
            return battle.field().hexAt(battle.state().hexOf(UnitId(0))).column;
        };
        QCOMPARE(endOf(board), 7);
        QCOMPARE(
            endOf(withRules(
                board,
                {"Supply / when turn-end / side Red / if not traces to west edge within 4 / then eliminate"})),
            5);
    }

    /// ./dev fuzz sets BATTLES, for more.
    void reachesEveryValueOfEveryColumn()
    {
        Coverage coverage;
        for (int seed = 0; seed < qMax(120, qEnvironmentVariableIntValue("BATTLES") / 10); ++seed) {
            const Board board = withGeneratedProcedure(generatedScenario("custom", seed), seed, coverage);
            const SharedProcedure procedure = prepared(board);
            for (const int battle : {2 * seed, 2 * seed + 1}) {
                const QString fault = faultOfRandomPlay(procedure, battle, 499, coverage);
                QVERIFY2(fault.isEmpty(), qPrintable(fill("Battle %1: %2", battle, fault)));
            }
            Battle battle(procedure, seed);
            playQuickly(battle);
            QVERIFY2(battle.isOver(), qPrintable(asText(seed)));
        }
        QStringList missed{"join: also",
                           "join: forfeit",
                           "declared: fight",
                           "odds: lower",
                           "table: table",
                           "displace: unit",
                           "mover: attack",
                           "note displaced",
                           "note declared",
                           "note mark",
                           "status reduced-2",
                           "combat combat no-effect",
                           "zone_entry=stop",
                           "zone_entry=2",
                           "woods=stop",
                           "woods=road",
                           "road=1/2",
                           "attacker_losses=match",
                           "defender_losses=match",
                           "allows=set-up",
                           "allows=overrun",
                           "along=road",
                           "turns=1; 3+",
                           "units=armor; cavalry"};
        const Board empty = emptyBoard("custom");
        for (const Column &column : empty.rules().table("game").schema().columns) {
            for (const QString &word :
                 coverage.contains(column.key + '=' + column.words.value(0)) ? column.words : QStringList())
                missed.append(column.key + '=' + word);
        }
        missed.removeIf([&](const QString &rule) { return coverage.contains(rule); });
        QCOMPARE(missed.join('|'), "");
    }

    void theMapAgreesWithTheBattle()
    {
        int attacks = 0;
        int moves = 0;
        for (quint32 seed = 0; seed < 60; ++seed) {
            Coverage unused;
            Board board = withGeneratedProcedure(generatedScenario("custom", seed), seed, unused);
            load(board, "sequence-of-play", "step,side,allows|Go,both,move-attack");
            Battle played(prepared(board), seed);
            for (RandomPlayer player(seed); played.position().turn < 2;)
                played.apply(player.choose(played.decision()));
            board = Board(board.game(), scenarioAt(played.field(), played.position()));
            // Random play may have overstacked a hex.
            if (!obstaclesToPlay(board).isEmpty())
                continue;

            Bout bout(board);
            const Battlefield &field = bout.battle().field();
            for (const Choice &choice : bout.battle().decision().choices) {
                if (!choice.is(verbs::select) || bout.question() != "mover" ||
                    bout.battle().decision().side != field.firstSide())
                    continue;
                const Bout moving = Bout(bout).play(tokenOf(field, choice));
                QStringList marked;
                for (const HexMark &mark : overlayMarks(board, field.unit(choice.unit), Overlay::Move))
                    marked.append(board.label(mark.hex));
                marked.sort();
                QStringList offered = moving.choices().filter("to:").replaceInStrings("to:", "");
                offered.sort();
                QCOMPARE(marked, offered);
                ++moves;
            }
            if (bout.question() != "mover" || bout.play("done").question() != "attack")
                continue;
            const State &state = bout.battle().state();
            for (const UnitId unit : field.unitsOf(state.decision().side)) {
                for (const HexId hex : state.isLeader(unit)
                                           ? HexList()
                                           : state.targetsWithin(state.sideOf(unit), state.hexOf(unit), 3)) {
                    const Units stack = board.stackAt(field.hexAt(state.hexOf(unit)));
                    const auto isOffered = [&](const Unit *each) {
                        return bout.choices().contains(fill("attack:%1:%2", each->id, field.label(hex)));
                    };
                    const Result<AttackForm> form =
                        readHexes(board, board.rules().aid("combat"), {*stack.first()->hex}, field.hexAt(hex));
                    QVERIFY2(bool(form) == anyOf(stack, isOffered),
                             qPrintable(fill("Seed %1, %2: %3", seed, field.nameOf(unit), errorOf(form))));
                    attacks += int(bool(form));
                }
            }
        }
        QVERIFY2(attacks > 50 && moves > 200, qPrintable(fill("%1 and %2", attacks, moves)));
    }
};

HEXMUSTER_TEST(TestDuties)
} // namespace hexmuster::test

#include "tst_duties.moc"
