#include "file/scenariofile.h"
#include "games/games.h"
#include "query/attack.h"
#include "query/overlays.h"
#include "support/positions.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QJsonDocument>

namespace hexmuster::test {
/// Holds the map and the command line to the battle, on positions that random play leads to. ./dev fuzz sets
/// POSITIONS, for more.
class TestOneAnswer : public QObject {
    Q_OBJECT

    static void addGames()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    static quint32 seeds(quint32 usual) { return qMax(usual, qEnvironmentVariable("POSITIONS").toUInt()); }

    static bool areSame(const Units &units, const QList<RowId> &keys)
    {
        return units.size() == keys.size() &&
               std::ranges::all_of(units, [&](const Unit *unit) { return keys.contains(unit->rowId); });
    }

    static QString labelsOf(const Board &board, const QList<Hex> &hexes)
    {
        QStringList labels;
        for (const Hex hex : hexes)
            labels.append(board.label(hex));
        return labels.join(',');
    }

    /// The battle at the first player's first such question; none if it is not asked before something has changed.
    static std::optional<Bout> askedFirst(const Board &board, const QString &question)
    {
        Bout bout(board);
        const Position start = Situation(bout.battle().field()).position();
        if (bout.choices().contains("stand-in") && bout.question() == "initiative")
            bout.play("stand-in");
        while (bout.question() == "die" && bout.rollsFor() == "initiative")
            bout.play(bout.battle().decision().side == bout.battle().field().firstSide() ? "6" : "1");
        bout.skipTo(question, board.scenario().briefing.firstPlayer);
        const Position &now = bout.battle().position();
        return !now.isOver && now.turn == 1 && now.pieces == start.pieces ? std::optional(bout) : std::nullopt;
    }

    static bool offers(const Battle &battle, const QString &verb, UnitId unit, HexId hex)
    {
        return anyOf(battle.decision().choices, [&](const Choice &choice) {
            return choice.verb->id == verb && choice.hex == hex && battle.state().concerns(choice, unit);
        });
    }

    static QSet<Hex> markedFor(const Board &board, const Unit &unit, Overlay overlay)
    {
        QSet<Hex> hexes;
        for (const HexMark &mark : overlayMarks(board, unit, overlay)) {
            if ((mark.tone == MarkTone::Hidden) == (overlay == Overlay::Sight))
                hexes.insert(mark.hex);
        }
        return hexes;
    }

private slots:
    void theMapGivesTheOddsOfEveryCombatThatIsFought_data() { addGames(); }
    void theMapGivesTheOddsOfEveryCombatThatIsFought()
    {
        QFETCH(QString, game);
        const QTemporaryDir folder;
        int fought = 0;
        int compared = 0;
        for (quint32 seed = 1; seed <= seeds(30); ++seed) {
            for (const FoughtCombat &combat : combatsOf(game, seed)) {
                const Board &board = combat.before;
                const QString attack = fill("from=%1 to=%2 turn=%3", labelsOf(board, combat.from),
                                            board.label(combat.to), combat.turn);
                const QString where = fill("seed %1, %2: ", seed, attack);
                const Result<AttackForm> read =
                    readHexes(board, board.rules().aid(combat.form.aid), combat.from, combat.to, combat.turn);
                ++fought;
                QCOMPARE(where + errorOf(read), where);
                // In a battle, part of a stack may hold back, and a friend may take on the other hex in front.
                if (!areSame(read->lineup.first, combat.attackers) ||
                    (!read->note.isEmpty() && !areSame(read->lineup.second, combat.defenders)))
                    continue;
                QCOMPARE(where + oddsOf(board, read->link), where + oddsOf(board, combat.form));
                if (++compared % 15 != 0)
                    continue;
                writeTo(folder.filePath("a.muster"), toBytes(board));
                const Run run =
                    runCli(folder.path(), fill("resolve %1 --file a.muster %2 --json", combat.form.aid, attack));
                const QJsonObject printed = QJsonDocument::fromJson(run.out.toUtf8()).object();
                const QJsonObject facts = board.rules().aid(combat.form.aid).resolve(combat.form.values)->facts;
                for (const QString &key : facts.keys())
                    QCOMPARE(printed[key], facts[key]);
            }
        }
        QVERIFY2(compared > 60 && 2 * compared > fought, qPrintable(fill("%1 of %2", compared, fought)));
    }

    void theMapAllowsTheAttacksThatTheBattleOffers_data() { addGames(); }
    void theMapAllowsTheAttacksThatTheBattleOffers()
    {
        QFETCH(QString, game);
        int allowed = 0;
        for (quint32 seed = 1; seed <= seeds(16); ++seed) {
            for (const Board &board : positionsOf(game, seed)) {
                std::optional<Bout> shocks = askedFirst(board, "attack");
                std::optional<Bout> shots = game == triumph ? askedFirst(board, "fire") : std::nullopt;
                const SharedProcedure procedure = prepared(board);
                const Battlefield &field = procedure->field();
                for (const UnitId unit : field.unitsOf(field.firstSide())) {
                    for (const UnitId enemy : field.unitsOf(enemyOf(field.firstSide()))) {
                        const HexId hex = field.profile(enemy).entry;
                        if (field.distance(field.profile(unit).entry, hex) > 6)
                            continue;
                        // One choice may stand for a whole stack.
                        const auto isOfferedTo = [&](const Unit *member) {
                            const UnitId id = field.unitWithKey(member->rowId);
                            return (shocks && offers(shocks->battle(), "attack", id, hex)) ||
                                   (shots && offers(shots->battle(), "fire", id, hex));
                        };
                        const Units stack = board.stackAt(field.hexAt(field.profile(unit).entry));
                        const bool isOffered = anyOf(stack, isOfferedTo);
                        const Result<Attack> attack = readAttack(board, stack, field.hexAt(hex));
                        // A battle lets others join an attack that is too weak so far.
                        if (errorOf(attack).contains("worse than the first column") || (!isOffered && !shocks))
                            continue;
                        QVERIFY2(bool(attack) == isOffered,
                                 qPrintable(fill("seed %1, %2 on %3: %4", seed, field.nameOf(unit),
                                                 field.label(hex), errorOf(attack))));
                        QVERIFY(attack || attack.error().kind == ErrorKind::AgainstRules);
                        allowed += isOffered ? 1 : 0;
                    }
                }
            }
        }
        QVERIFY2(allowed > 30, qPrintable(asText(allowed)));
    }

    void theMoveAndZoneOverlaysAreTheLegalMoves_data() { addGames(); }
    void theMoveAndZoneOverlaysAreTheLegalMoves()
    {
        QFETCH(QString, game);
        int stopped = 0;
        for (quint32 seed = 1; seed <= seeds(8); ++seed) {
            for (const Board &board : positionsOf(game, seed)) {
                std::optional<Bout> start = askedFirst(board, "mover");
                if (!start)
                    continue;
                const Battlefield &field = start->battle().field();
                QSet<Hex> zones;
                for (const UnitId enemy : field.unitsOf(enemyOf(field.firstSide())))
                    zones += markedFor(board, field.unit(enemy), Overlay::Zone);
                for (const Choice &pick : start->battle().decision().choices) {
                    if (!pick.is(verbs::select))
                        continue;
                    Battle moving = start->battle();
                    moving.apply(pick);
                    const Decision &decision = moving.decision();
                    QStringList legal;
                    for (const Choice &choice : decision.choices) {
                        if (!choice.is(verbs::to) || decision.unit != pick.unit)
                            continue;
                        legal.append(field.label(choice.hex) + ':' + asText(decision.leg(choice.route).spent));
                        for (const HexId hex : decision.path(choice.route))
                            QVERIFY(hex == choice.hex || !zones.contains(field.hexAt(hex)));
                        stopped += zones.contains(field.hexAt(choice.hex)) ? 1 : 0;
                    }
                    QStringList marked;
                    for (const HexMark &mark : overlayMarks(board, field.unit(pick.unit), Overlay::Move))
                        marked.append(board.label(mark.hex) + ':' + mark.value);
                    legal.sort();
                    marked.sort();
                    const QString where = fill("seed %1, %2: ", seed, field.nameOf(pick.unit));
                    QCOMPARE(where + marked.join(' '), where + legal.join(' '));
                }
            }
        }
        QVERIFY(stopped > 100);
    }

    void theFireAndSightOverlaysAreTheLegalShots_data() { addGames(); }
    void theFireAndSightOverlaysAreTheLegalShots()
    {
        QFETCH(QString, game);
        const QString question = QMap<QString, QString>{{triumph, "fire"}, {dawn, "mover"}}.value(game, "attack");
        const QString verb = question == "attack" ? "attack" : "fire";
        int shots = 0;
        for (quint32 seed = 1; seed <= seeds(12); ++seed) {
            for (const Board &board : positionsOf(game, seed)) {
                std::optional<Bout> bout = askedFirst(board, question);
                if (!bout)
                    continue;
                const Battle &battle = bout->battle();
                const Battlefield &field = battle.field();
                for (const UnitId unit : field.unitsOf(field.firstSide())) {
                    const QSet<Hex> inFire = markedFor(board, field.unit(unit), Overlay::Fire);
                    const QSet<Hex> hidden = markedFor(board, field.unit(unit), Overlay::Sight);
                    const HexId from = battle.state().hexOf(unit);
                    field.forEachWithin(from, 8, [&](HexId hex) {
                        // In an own game, the neighbours are attacked at no range.
                        if (!battle.state().hasEnemy(field.firstSide(), hex) ||
                            (verb == "attack" && field.distance(from, hex) == 1))
                            return;
                        const bool isOffered = offers(battle, verb, unit, hex);
                        QVERIFY2(
                            inFire.contains(field.hexAt(hex)) == isOffered,
                            qPrintable(fill("seed %1, %2 on %3", seed, field.nameOf(unit), field.label(hex))));
                        QCOMPARE(hidden.contains(field.hexAt(hex)), !battle.state().sees(unit, from, hex));
                        shots += isOffered ? 1 : 0;
                    });
                }
            }
        }
        QVERIFY2(shots > 10, qPrintable(asText(shots)));
    }
};
HEXMUSTER_TEST(TestOneAnswer)
} // namespace hexmuster::test

#include "tst_oneanswer.moc"
