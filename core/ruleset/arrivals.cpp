// When and where a unit comes onto the map, by its own cells or by those of the formations above it.
#include "ruleset/board.h"

namespace hexmuster {
const Formation *Board::formationWith(const Unit &unit, const QString &column) const
{
    if (!mHasFormationOrders)
        return nullptr;
    for (const Formation *above : lineage(formation(unit.side, unit.formation))) {
        if (above->cells.contains(column))
            return above;
    }
    return nullptr;
}

QString Board::ownOrInherited(const Unit &unit, const QString &column) const
{
    if (unit.cells.contains(column) && indexOfColumn(rules().extraColumns(), column) >= 0)
        return unit.cells.value(column).text();
    const Formation *above = formationWith(unit, column);
    return above ? above->cells.value(column).text() : QString();
}

std::optional<int> Board::turnOf(const Unit &unit) const
{
    if (unit.turn || (unit.hex && !mHasFormationOrders))
        return unit.turn;
    if (const Formation *above = formationWith(unit, "turn"))
        return above->cells.value("turn").number();
    // One that is only told where to enter does so in the first turn.
    const bool onlyEnters =
        !unit.hex && !formationWith(unit, "sets_up") && !ownOrInherited(unit, "enters").isEmpty();
    return onlyEnters ? std::optional(1) : std::nullopt;
}

std::pair<std::optional<int>, const Formation *> Board::arrivalRollOf(const Unit &unit) const
{
    if (!turnOf(unit))
        return {};
    const Formation *above = formationWith(unit, "arrives_on");
    if (const std::optional<int> own = rules().extraValue(unit, "arrives_on"); own || !above)
        return {own, nullptr};
    return {above->cells.value("arrives_on").number(), above};
}

QString Board::entersOf(const Unit &unit) const
{
    return turnOf(unit) ? ownOrInherited(unit, "enters") : QString();
}

QString Board::setUpOf(const Unit &unit) const
{
    return unit.hex || turnOf(unit) ? QString() : ownOrInherited(unit, "sets_up");
}
} // namespace hexmuster
