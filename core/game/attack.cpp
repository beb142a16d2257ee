#include "game/attack.h"

#include "game/tactics.h"

namespace hexmuster {
Result<Attack> readAttack(const Board &board, const Unit &attacker, Hex target)
{
    if (!attacker.isDeployed() || !board.map().size().contains(*attacker.hex) ||
        !board.map().size().contains(target))
        return Error{fill(Tr::tr("%1 does not start on the map."), describe(attacker))};
    const QList<Aid> aids = board.rules().aids();
    const Aid &aid = *std::ranges::find(aids, board.rules().attackAid(attacker), &Aid::id);
    const Result<AidValues> values = aid.readMap(board, attacker, target);
    const Result<AidAnswer> answer = values ? aid.resolve(*values) : values.error();
    if (!answer)
        return answer.error();
    return Attack{{aid.title, aid.id, *values}, *answer};
}

Result<AidValues> readHexes(const Board &board, const Aid &aid, Hex from, Hex to)
{
    if (!aid.readMap)
        return Error{fill(Tr::tr("%1 is not an attack, so it takes no from and to."), aid.id)};
    for (const Hex hex : {from, to}) {
        if (!board.map().size().contains(hex))
            return Error{fill(Tr::tr("%1 is off the map."), board.label(hex))};
    }
    Units units = combatUnitsAt(board, from);
    if (units.isEmpty())
        return Error{fill(Tr::tr("%1 holds no combat unit."), board.label(from))};
    // So that the reason for a refusal is that of a unit which the aid is for.
    std::ranges::stable_partition(units,
                                  [&](const Unit *unit) { return board.rules().attackAid(*unit) == aid.id; });
    for (const Unit *unit : std::as_const(units)) {
        if (Result<AidValues> values = aid.readMap(board, *unit, to))
            return values;
    }
    return aid.readMap(board, *units.first(), to);
}
} // namespace hexmuster
