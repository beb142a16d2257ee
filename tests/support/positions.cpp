#include "support/positions.h"

#include "support/scenarios.h"
#include "support/specialrules.h"

namespace hexmuster::test {
namespace {
/// Every third has special rules.
Board scenarioFor(const QString &gameId, quint32 seed)
{
    const Board board = generatedScenario(gameId, seed);
    return seed % 3 == 2 ? withGeneratedRules(board, seed, 10, false) : board;
}

class CombatCatcher : public BattleObserver {
public:
    CombatCatcher(const Procedure &procedure, const State &state) : mProcedure(procedure), mState(state) {}

    void resolved(const Engagement &combat) override
    {
        const Battlefield &field = mProcedure.field();
        CombatForm form = mProcedure.formOf(combat);
        AidValues &values = form.link.values;
        const bool isCharge = values.value("charge", "none") != "none" ||
                              values.value("counter-charge", "none") != "none" ||
                              values.value("extra", "0") != "0" || values.value("pursuit", "0") != "0";
        const bool isOnFriend = mState.sideOf(combat.attackers.first()) == mState.sideOf(combat.defenders.first());
        // Troops that fire has disordered on the way in still fight (9.24), though they could not begin an attack.
        const bool wasShotAt = form.link.aid == "shock" &&
                               anyOf(combat.attackers, [&](UnitId unit) { return mState.isFlipped(unit); });
        if (isCharge || isOnFriend || wasShotAt)
            return;
        values.remove("card");
        values.remove("result");
        for (const ExtraTerm &extra : std::as_const(form.extras)) {
            if (extra.text == "Row of the melee")
                values.insert("shift", asText(values.value("shift").toInt() - extra.value));
        }
        FoughtCombat fought{.before = Board(field.board().game(), scenarioAt(field, mState.position())),
                            .to = field.hexAt(combat.hex),
                            .form = form.link,
                            .turn = mState.turn()};
        for (const UnitId unit : combat.attackers) {
            fought.attackers.append(field.unit(unit).rowId);
            if (const Hex hex = field.hexAt(mState.hexOf(unit)); !fought.from.contains(hex))
                fought.from.append(hex);
        }
        for (const UnitId unit : combat.defenders)
            fought.defenders.append(field.unit(unit).rowId);
        // Two batteries of one hex fire as one, unless it is by the barrage chit.
        if (values.value("barrage") != "2" || fought.from.size() > 1)
            combats.append(fought);
    }

    QList<FoughtCombat> combats;

private:
    const Procedure &mProcedure;
    const State &mState;
};
} // namespace

QList<FoughtCombat> combatsOf(const QString &gameId, quint32 seed)
{
    const SharedProcedure procedure = prepared(scenarioFor(gameId, seed));
    const std::unique_ptr<State> state = procedure->newState();
    CombatCatcher catcher(*procedure, *state);
    state->cup().stream = streamOf(seed);
    state->proceed();
    for (RandomPlayer player(seed); !state->isOver();)
        state->proceed(player.choose(state->decision()), {&catcher});
    return catcher.combats;
}

QList<Board> positionsOf(const QString &gameId, quint32 seed)
{
    Board board = scenarioFor(gameId, seed);
    // So that one side acts with all its units.
    if (gameId == triumph)
        load(board, "settings", "id,value|simple-sequence,1|first-initiative,1|keep-clear-of-entries,0",
             ImportMode::Merge);
    Battle battle(prepared(board), seed);
    QList<Board> positions;
    for (RandomPlayer player(seed); !battle.isOver(); battle.apply(player.choose(battle.decision()))) {
        if (!battle.decision().question->isOpen || battle.position().turn <= positions.size() + 1)
            continue;
        Scenario scenario = scenarioAt(battle.field(), battle.position());
        scenario.briefing.firstPlayer = positions.size() % 2 == 0 ? "Red" : "Blue";
        positions.append(Board(board.game(), scenario));
    }
    positions.removeIf([](const Board &position) { return !obstaclesToPlay(position).isEmpty(); });
    return positions;
}

QString oddsOf(const Board &board, const AidLink &form)
{
    const Result<AidAnswer> answer = board.rules().aid(form.aid).resolve(form.values);
    if (!answer)
        return answer.error().message;
    QStringList parts{form.aid, answer->headline, answer->working()};
    for (const Chance &chance : answer->odds)
        parts.append(chance.id + ' ' + chance.percent());
    return parts.join(", ");
}
} // namespace hexmuster::test
