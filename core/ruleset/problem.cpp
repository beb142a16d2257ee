#include "ruleset/problem.h"

namespace hexmuster {
Problem problemWith(const Units &units, const Check *check, const QString &message, const QString &column,
                    const Cell &remedy)
{
    Problem problem{.check = check, .message = message, .remedy = remedy};
    Units byId = units;
    std::ranges::sort(byId, {}, [](const Unit *unit) { return std::tie(unit->id, unit->rowId); });
    for (const Unit *unit : std::as_const(byId)) {
        problem.units.append(unit->rowId);
        problem.unitIds.append(unit->id);
        if (unit->hex)
            problem.hexes.append(*unit->hex);
    }
    std::ranges::sort(problem.hexes);
    problem.hexes.resize(std::unique(problem.hexes.begin(), problem.hexes.end()) - problem.hexes.begin());
    if (!column.isEmpty())
        problem.cell = CellAddress{unitsTableName, -1, column};
    return problem;
}

Waiver waiverFor(const Problem &problem)
{
    Waiver waiver{QString(problem.check->id)};
    // A waiver of a unit's value follows the unit; one of its place does not.
    const bool isOfPlace = !problem.cell || problem.cell->column == "hex" || problem.units.isEmpty();
    if (isOfPlace)
        waiver.hexes = problem.hexes.mid(0, 1);
    if (!problem.cell || problem.cell->table == unitsTableName)
        waiver.units = problem.units;
    std::ranges::sort(waiver.units);
    if (problem.cell)
        waiver.cell = problem.cell->table + '/' + problem.cell->column;
    waiver.row = problem.row;
    return waiver;
}

QString describe(const Unit &unit)
{
    return unit.name.isEmpty() ? unit.id : fill("%1 (%2)", unit.id, unit.name.simplified());
}
} // namespace hexmuster
