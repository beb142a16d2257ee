#include "games/triumph_and_glory/engine/rules/seriesstate.h"

namespace hexmuster::triumph {
SeriesState::SeriesState(const Field &field, const Setup &setup)
    : State(field), mSetup(&setup), mStandings(field.unitCount()), mActivities(field.unitCount()),
      mGroups(setup.groups.size())
{
}

UnitId SeriesState::facedAmong(const UnitList &units) const
{
    return bestOf(units, [&](UnitId unit) { return std::pair(isTroops(unit), cohesion(unit)); });
}

UnitList SeriesState::membersOf(UnitId command) const
{
    return unitsAmong(groupOf(command).units,
                      [&](UnitId unit) { return standing(unit).command == command && piece(unit).isPresent(); });
}

/// Assumed: the highest in rank who is on the map commands.
const Setup::Commander &SeriesState::commander(SideId side) const
{
    static const Setup::Commander nobody;
    for (const Setup::Commander &each : mSetup->commanders[side]) {
        if (!each.unit || isOnMap(each.unit))
            return each;
    }
    return nobody;
}

/// [5.61] Nothing blocks a commander's range.
bool SeriesState::isInCommandRange(UnitId unit) const
{
    const Setup::Commander &chief = commander(sideOf(unit));
    return chief.unit && isOnMap(unit) && field().distance(hexOf(chief.unit), hexOf(unit)) <= chief.range;
}

bool SeriesState::isCommandInRange(UnitId command) const
{
    return anyOf(membersOf(command), [&](UnitId unit) { return isInCommandRange(unit); });
}

int SeriesState::commandModifier(UnitId command) const
{
    return isCommandInRange(command) ? commander(sideOf(command)).modifier : 0;
}

int SeriesState::commandRangeOf(UnitId unit) const
{
    for (const Setup::Commander &each : mSetup->commanders[sideOf(unit)]) {
        if (each.unit == unit)
            return each.range;
    }
    return 0;
}

/// [6.21] Commanders stack freely. StackCount::breach() has the limits.
bool SeriesState::fits(UnitId unit, HexId hex) const
{
    if (isLeader(unit))
        return true;
    SmallList<Stacker, 6> stack{counter(unit).stacker};
    for (const UnitId other : combatUnitsIn(hex)) {
        if (other != unit)
            stack.append(counter(other).stacker);
    }
    return stack.size() == 1 || StackCount(charts().stacking, stack).breach(charts().stacking) == Breach::None;
}

bool SeriesState::isInEnemyZone(SideId side, HexId hex) const
{
    return anyEnemyBeside(side, hex, [&](UnitId enemy, Direction towards) { return controls(enemy, towards); });
}
} // namespace hexmuster::triumph
