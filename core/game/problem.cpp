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

QString describe(const Unit &unit)
{
    return unit.name.isEmpty() ? unit.id : fill("%1 (%2)", unit.id, unit.name.simplified());
}
} // namespace hexmuster
