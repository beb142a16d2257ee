#include "games/triumph_and_glory/engine/rules/seriesstate.h"
#include <climits>

namespace hexmuster::triumph {
SeriesState::SeriesState(const Field &field, const Setup &setup)
    : State(field), mSetup(&setup), mStandings(field.unitCount()), mActivities(field.unitCount()),
      mGroups(setup.groups.size())
{
}

void SeriesState::findInvolved()
{
    mInvolved = unitsAmong(field().units(),
                           [&](UnitId unit) { return activity(unit).isActive || activity(unit).hasDeclared; });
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
Setup::Commander SeriesState::commander(SideId side) const
{
    for (const Setup::Commander &each : mSetup->commanders[side]) {
        if (!each.unit)
            return each;
        if (const UnitId unit = each.unit; isOnMap(unit) && may(unit, Deed::Command))
            return {unit, valueOf(unit, CounterValue::Orders, each.orders),
                    valueOf(unit, CounterValue::Delay, each.delay),
                    valueOf(unit, CounterValue::CommandRange, each.range),
                    valueOf(unit, CounterValue::CommandModifier, each.modifier)};
    }
    return {};
}

/// [5.61] Nothing blocks a commander's range.
bool SeriesState::isInRangeOf(const Setup::Commander &chief, UnitId unit) const
{
    return chief.unit && isOnMap(unit) && field().distance(hexOf(chief.unit), hexOf(unit)) <= chief.range;
}

bool SeriesState::isCommandInRange(UnitId command) const
{
    const Setup::Commander chief = commander(sideOf(command));
    return anyOf(groupOf(command).units,
                 [&](UnitId unit) { return standing(unit).command == command && isInRangeOf(chief, unit); });
}

int SeriesState::commandModifier(UnitId command) const
{
    return isCommandInRange(command) ? commander(sideOf(command)).modifier : 0;
}

int SeriesState::commandRangeOf(UnitId unit) const
{
    for (const Setup::Commander &each : mSetup->commanders[sideOf(unit)]) {
        if (each.unit == unit)
            return may(unit, Deed::Command) ? valueOf(unit, CounterValue::CommandRange, each.range) : 0;
    }
    return 0;
}

/// [6.21] Commanders stack freely. StackCount::breach() has the limits.
bool SeriesState::fits(UnitId unit, HexId hex) const
{
    if (isLeader(unit))
        return true;
    UnitList units = combatUnitsIn(hex, [&](UnitId other) { return other != unit; });
    if (units.isEmpty())
        return true;
    units.append(unit);
    SmallList<Stacker, 6> stack;
    // A special rule's limit counts if all of them have one, or if it is lower.
    int ruled = 0;
    int limit = INT_MAX;
    for (const UnitId each : units) {
        if (!may(each, Deed::Stack))
            return false;
        stack.append(counter(each).stacker);
        if (const std::optional<int> own = numberOn(each, Word::Stacking)) {
            ++ruled;
            limit = std::min(limit, *own);
        }
    }
    const StackCount count(charts().stacking, stack);
    // Guns by themselves are counted in strength points.
    if (ruled > 0 && (count.troops == 0 ? count.batteryStrength : count.units) > limit)
        return false;
    Charts::Stacking limits = charts().stacking;
    if (ruled == units.size())
        limits.units = limits.mixedFormations = limits.batteries = limits.batteryStrength = INT_MAX;
    return count.breach(limits) == Breach::None;
}

bool SeriesState::isInEnemyZone(SideId side, HexId hex) const
{
    return anyEnemyBeside(side, hex, [&](UnitId enemy, Direction towards) { return controls(enemy, towards); });
}
} // namespace hexmuster::triumph
