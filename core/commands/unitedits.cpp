#include "commands/unitedits.h"

#include "commands/completion.h"
#include "commands/references.h"

namespace hexmuster {
Edit changeUnits(const Board &board, const QList<RowId> &keys, const std::function<void(Unit &)> &change)
{
    QList<Unit> units;
    for (const RowId key : keys) {
        Unit unit = *board.unit(key);
        change(unit);
        if (unit != *board.unit(key))
            units.append(unit);
    }
    Edit edit = complete(board, units, {});
    for (const Unit &unit : std::as_const(units))
        edit.append(replaceRecord(&Scenario::units, board.rowOf(unit.rowId), unit));

    Renames renames;
    for (const Unit &unit : std::as_const(units)) {
        if (const QString &old = board.unit(unit.rowId)->id; old != unit.id)
            renames.insert(folded(old), unit.id);
    }
    // An id that several bore stays with whatever names it.
    QSet<QString> seen;
    for (const Unit &unit : renames.isEmpty() ? QList<Unit>() : board.scenario().units) {
        if (seen.contains(folded(unit.id)))
            renames.remove(folded(unit.id));
        seen.insert(folded(unit.id));
    }
    return withRenames(board, edit, unitsTableName, renames);
}

void turnUnit(const Board &board, Unit &unit, int steps)
{
    if (!unit.facing || board.rules().isLeader(unit))
        return;
    unit.facing = unit.facing->turned(steps);
    if (!board.rules().allowsFacing(*unit.facing, board.map().grid))
        unit.facing = unit.facing->turned(steps);
}

void flipUnit(const Board &board, Unit &unit)
{
    const QList<UnitStatus> &statuses = board.rules().statuses();
    const auto back = std::ranges::find(statuses, true, &UnitStatus::flipped);
    if (board.rules().status(unit).flipped)
        unit.status = statuses.first().id;
    else if (back != statuses.end() && !board.rules().isLeader(unit))
        unit.status = back->id;
}

Hex carried(const Grid &grid, Hex hex, Hex from, Hex to)
{
    return grid.hexAt(grid.centre(hex) + grid.centre(to) - grid.centre(from));
}
} // namespace hexmuster
