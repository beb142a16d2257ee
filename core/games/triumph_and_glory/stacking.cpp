#include "games/triumph_and_glory/stacking.h"

namespace hexmuster::triumph {

BodyId Stackers::numberOf(const QString &name)
{
    if (name.isEmpty())
        return none;
    return *mNumbers.insert(folded(name), mNumbers.value(folded(name), BodyId(mNumbers.size())));
}

Stacker Stackers::of(const Ruleset &rules, const Unit &unit)
{
    // A unit without a brigade has its formation for one.
    const Cell brigade = unit.cells.value("brigade");
    return {armOf(rules, unit), numberOf(unit.formation),
            numberOf(brigade.isEmpty() ? unit.formation : brigade.text()),
            rules.value(unit, "strength").number().value_or(0), specialOf(rules.type(unit.type))};
}

std::optional<QString> stackingFault(const BoundCharts &charts, const Units &units, const QString &hexLabel)
{
    Stackers names;
    std::vector<Stacker> stack;
    for (const Unit *unit : units)
        stack.push_back(names.of(charts.rules, *unit));
    const Charts::Stacking &limits = charts.stacking;
    const StackCount hex(limits, stack);
    switch (hex.breach(limits)) {
    case Breach::None:
        break;
    case Breach::Units:
        return fill(Tr::tr("%1 holds %2 combat units; at most %3 may stack."), hexLabel, hex.units, limits.units);
    case Breach::Militia:
        return fill(Tr::tr("%1 holds militia with another unit; militia do not stack."), hexLabel);
    case Breach::Arms:
        return fill(Tr::tr("%1 holds infantry and cavalry; they never share a hex."), hexLabel);
    case Breach::Batteries:
        return fill(Tr::tr("%1 holds %2 batteries; at most %3 may stack."), hexLabel, hex.batteries,
                    limits.batteries);
    case Breach::MixedBatteries:
        return fill(
            Tr::tr(
                "%1 holds %2 batteries of different formations; batteries may stack only within one formation."),
            hexLabel, hex.batteries);
    case Breach::BatteryStrength:
        return fill(Tr::tr("%1 holds batteries of %2 strength in all; at most %3 may stack."), hexLabel,
                    hex.batteryStrength, limits.batteryStrength);
    case Breach::MixedTroops:
        if (limits.isByBrigade)
            return fill(Tr::tr("%1 holds %2 units of different brigades; at most %3 may stack."), hexLabel,
                        hex.troops, limits.mixedFormations);
        return fill(hex.cavalry == 0
                        ? Tr::tr("%1 holds %2 infantry units of different formations; at most %3 may stack.")
                        : Tr::tr("%1 holds %2 cavalry units of different formations; at most %3 may stack."),
                    hexLabel, hex.troops, limits.mixedFormations);
    case Breach::BatteriesWithTroops:
        return fill(Tr::tr("%1 holds %2 batteries with troops; at most %3 may stack with them."), hexLabel,
                    hex.batteries, limits.batteriesWithTroops);
    case Breach::MixedWithBattery:
        return fill(limits.isByBrigade ? Tr::tr("%1 holds a battery with %2 units of different brigades; they "
                                                "may stack with it only if they are of one brigade.")
                                       : Tr::tr("%1 holds a battery with %2 units of different formations; "
                                                "they may stack with it only if they are of one formation."),
                    hexLabel, hex.troops);
    }
    return std::nullopt;
}

} // namespace hexmuster::triumph
