#include "game/problem.h"

namespace hexmuster {
Problem problemWith(const Units &units, Rule rule, const QString &message, const QString &column)
{
    Problem problem{rule, message};
    Units byId = units;
    std::ranges::sort(byId, {}, [](const Unit *unit) { return std::tie(unit->id, unit->key); });
    for (const Unit *unit : std::as_const(byId)) {
        problem.units.append(unit->key);
        problem.unitIds.append(unit->id);
        if (unit->hex)
            problem.hexes.append(*unit->hex);
    }
    std::ranges::sort(problem.hexes);
    problem.hexes.resize(std::unique(problem.hexes.begin(), problem.hexes.end()) - problem.hexes.begin());
    if (!column.isEmpty())
        problem.cell = CellAddress{"units", -1, column};
    return problem;
}

QString explain(Rule rule)
{
    return QStringList{Tr::tr("Every unit, objective and feature must lie on the map."),
                       Tr::tr("A hex holds no more units, and no other mix of them, than the game allows."),
                       Tr::tr("Two sides never share a hex."),
                       Tr::tr("A unit faces one of the ways that the game allows."),
                       Tr::tr("A unit cannot stand or enter where the terrain table has a P for it."),
                       Tr::tr("A unit's status must be one that its type can have."),
                       Tr::tr("A value must lie within its column's range."),
                       Tr::tr("Effective range is at most maximum range."),
                       Tr::tr("Every unit has an id of its own."),
                       Tr::tr("Every type, terrain and side that is named must be in its table."),
                       Tr::tr("A results table gives every total exactly one result."),
                       Tr::tr("The back of a counter should be no stronger than its front."),
                       Tr::tr("A scenario should need no more counters than the counter mix lists."),
                       Tr::tr("Every unit should have a hex to start or to enter in."),
                       Tr::tr("Some unit of a side should be able to walk to each of its objectives."),
                       Tr::tr("The results table should have a row for every roll of the dice.")}
        .at(int(rule));
}

Waiver waiverFor(const Problem &problem)
{
    Waiver waiver{nameOf(problem.rule)};
    // A waiver of a unit's value follows the unit; one of its place does not.
    const bool isOfPlace = !problem.cell || problem.cell->column == "hex" || problem.units.isEmpty();
    if (isOfPlace)
        waiver.hexes = problem.hexes.mid(0, 1);
    if (!problem.cell || problem.cell->table == "units")
        waiver.units = problem.unitIds;
    if (problem.cell)
        waiver.cell = problem.cell->table + '/' + problem.cell->column;
    waiver.row = problem.rowKey;
    return waiver;
}

QString describe(const Unit &unit)
{
    return unit.name.isEmpty() ? unit.id : fill("%1 (%2)", unit.id, unit.name.simplified());
}
} // namespace hexmuster
