#include "ruleset/attack.h"

#include "ruleset/tactics.h"

namespace hexmuster {
namespace {
Result<Attack> attackWith(const Board &board, const Aid &aid, const Units &attackers, Hex target)
{
    const Unit &last = *attackers.last();
    if (!last.isDeployed() || !board.map().size().contains(*last.hex) || !board.map().size().contains(target))
        return againstRules(fill(Tr::tr("%1 does not start on the map."), describe(last)));
    const Result<AidValues> values = aid.readMap(board, attackers, target);
    const Result<AidAnswer> answer = values ? aid.resolve(*values) : values.error();
    if (!answer)
        return answer.error();
    return Attack{{aid.title, aid.id, *values}, *answer};
}
} // namespace

Result<Attack> readAttack(const Board &board, const Units &units, Hex target)
{
    const QList<Aid> aids = board.rules().aids();
    Units joined;
    std::optional<Result<Attack>> attack;
    for (const Unit *unit : units) {
        const Aid &aid = *std::ranges::find(aids, board.rules().attackAid(*unit), &Aid::id);
        if (!joined.isEmpty() && (aid.id != (*attack)->aid.aid || !sameName(unit->side, joined.first()->side) ||
                                  std::ranges::count(joined, unit->hex, &Unit::hex) > 0))
            continue;
        const Result<Attack> together = attackWith(board, aid, joined + Units{unit}, target);
        if (together)
            joined.append(unit);
        if (together || !attack)
            attack = together;
    }
    return *attack;
}

Result<AidValues> readHexes(const Board &board, const Aid &aid, const QList<Hex> &from, Hex to)
{
    if (!aid.readMap)
        return Error{fill(Tr::tr("%1 is not an attack, so it takes no from and to."), aid.id)};
    for (const Hex hex : from + QList{to}) {
        if (!board.map().size().contains(hex))
            return Error{fill(Tr::tr("%1 is off the map."), board.label(hex))};
    }
    Units attackers;
    for (const Hex hex : from) {
        Units units = combatUnitsAt(board, hex);
        if (units.isEmpty())
            return againstRules(fill(Tr::tr("%1 holds no combat unit."), board.label(hex)));
        if (from.count(hex) > 1)
            return Error{fill(Tr::tr("%1 is given twice."), board.label(hex))};
        // So that the reason for a refusal is that of a unit which the aid is for.
        std::ranges::stable_partition(units,
                                      [&](const Unit *unit) { return board.rules().attackAid(*unit) == aid.id; });
        const auto able =
            std::ranges::find_if(units, [&](const Unit *unit) { return bool(aid.readMap(board, {unit}, to)); });
        attackers.append(able == units.end() ? units.first() : *able);
        if (!sameName(attackers.last()->side, attackers.first()->side))
            return againstRules(Tr::tr("The attackers must be of one side."));
    }
    return aid.readMap(board, attackers, to);
}
} // namespace hexmuster
