#include "query/balance.h"

#include "query/attack.h"

namespace hexmuster {
Muster musterOf(const Board &board, const QString &side)
{
    const Ruleset &rules = board.rules();
    const auto strengthOf = [&](const Unit *unit) {
        return rules.value(*unit, rules.strengthColumn().key).number().value_or(0);
    };
    Muster muster;
    QMap<const UnitType *, Units> fighting;
    for (const Unit &unit : board.scenario().units) {
        if (!sameName(unit.side, side))
            continue;
        for (Tally *tally :
             {&muster.total, &muster.byType[unit.type], &muster.byTurn[board.turnOf(unit).value_or(0)]}) {
            ++tally->counters;
            tally->strength += strengthOf(&unit);
        }
        if (const UnitType *type = rules.type(unit.type); type && !type->isLeader)
            fighting[type].append(&unit);
    }
    for (Units &units : fighting) {
        std::ranges::stable_sort(units, {}, strengthOf);
        muster.typical.append(*units.at(units.size() / 2));
    }
    return muster;
}

QList<QList<std::optional<Outlook>>> matchups(const Board &board, const QList<Unit> &attackers,
                                              const QList<Unit> &defenders)
{
    const Map open({5, 5}, board.map().openTerrain());
    Board field(board.game(), {board.scenario().gameId, board.scenario().rules, open});
    const Direction north = field.rules().nearestFacing(0, field.map().grid);
    const auto arrayed = [](const Unit &unit, const QString &side, Hex hex, Direction facing) {
        return Unit{.side = side, .type = unit.type, .hex = hex, .facing = facing, .cells = unit.cells};
    };
    QList<QList<std::optional<Outlook>>> rows;
    for (const Unit &attacker : attackers) {
        rows.emplaceBack();
        for (const Unit &defender : defenders) {
            field.apply(replaceRecords(
                field.scenario(), &Scenario::units,
                {arrayed(attacker, "a", {3, 4}, north), arrayed(defender, "b", {3, 3}, north.opposite())}));
            const Result<Attack> attack = readAttack(field, {&field.scenario().units.first()}, {3, 3});
            rows.last().append(attack ? attack->answer.outlook : std::nullopt);
        }
    }
    return rows;
}

QMap<int, Units> arrivals(const Board &board)
{
    QMap<int, Units> byTurn;
    for (const Unit &unit : board.scenario().units) {
        if (board.turnOf(unit))
            byTurn[*board.turnOf(unit)].append(&unit);
    }
    return byTurn;
}

int turnsOnTrack(const Board &board)
{
    const QMap<int, Units> byTurn = arrivals(board);
    return qBound(0, qMax(board.scenario().briefing.turns, byTurn.isEmpty() ? 0 : byTurn.lastKey()),
                  turnRange.highest);
}
} // namespace hexmuster
