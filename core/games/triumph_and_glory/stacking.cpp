#include "games/triumph_and_glory/stacking.h"

namespace hexmuster::triumph {

namespace {
enum class Breach {
    None,
    Units,
    Arms,
    Batteries,
    MixedBatteries,
    BatteryStrength,
    MixedTroops,
    BatteriesWithTroops,
    MixedWithBattery
};

struct Census {
    Census(const Charts &charts, std::span<const Stacker> stack) : units(int(stack.size()))
    {
        std::optional<int> battery;
        std::optional<int> troop;
        for (const Stacker &unit : stack) {
            if (unit.arm == Arm::Artillery) {
                ++batteries;
                batteryStrength += unit.strength;
                areBatteriesMixed =
                    areBatteriesMixed || (battery && (battery != unit.formation || unit.formation < 0));
                battery = unit.formation;
            } else if (unit.arm == Arm::Infantry || unit.arm == Arm::Cavalry) {
                ++troops;
                cavalry += unit.arm == Arm::Cavalry ? 1 : 0;
                const int body = charts.stacksByBrigade ? unit.brigade : unit.formation;
                areTroopsMixed = areTroopsMixed || (troop && (troop != body || body < 0));
                troop = body;
            }
        }
    }

    int units = 0;
    int troops = 0;
    int cavalry = 0;
    int batteries = 0;
    qint64 batteryStrength = 0;
    bool areTroopsMixed = false;
    bool areBatteriesMixed = false;
};

Breach breachOf(const Charts &charts, const Census &hex)
{
    if (hex.units > qMax(0, charts.units))
        return Breach::Units;
    if (hex.cavalry > 0 && hex.cavalry < hex.troops)
        return Breach::Arms;
    if (hex.troops == 0)
        return hex.batteries > qMax(0, charts.batteries)                           ? Breach::Batteries
               : hex.areBatteriesMixed                                             ? Breach::MixedBatteries
               : hex.batteries > 1 && hex.batteryStrength > charts.batteryStrength ? Breach::BatteryStrength
                                                                                   : Breach::None;
    if (hex.areTroopsMixed && hex.troops > charts.mixedFormations)
        return Breach::MixedTroops;
    if (hex.batteries > qMax(0, charts.batteriesWithTroops))
        return Breach::BatteriesWithTroops;
    return hex.areTroopsMixed && hex.batteries > 0 && hex.troops > charts.mixedWithBattery
               ? Breach::MixedWithBattery
               : Breach::None;
}
} // namespace

int Stackers::numberOf(const QString &name)
{
    return name.isEmpty() ? -1
                          : *mNumbers.insert(folded(name), mNumbers.value(folded(name), int(mNumbers.size())));
}

Stacker Stackers::of(const Ruleset &rules, const Unit &unit)
{
    // A unit without a brigade has its formation for one.
    const Cell brigade = unit.cells.value("brigade");
    return {armOf(rules, unit), numberOf(unit.formation),
            numberOf(brigade.isEmpty() ? unit.formation : brigade.text()), rules.currentValue(unit, "strength")};
}

bool mayStack(const Charts &charts, std::span<const Stacker> units)
{
    return breachOf(charts, {charts, units}) == Breach::None;
}

std::optional<QString> stackingFault(const Charts &charts, const Units &units, const QString &hexLabel)
{
    Stackers names;
    std::vector<Stacker> stack;
    for (const Unit *unit : units)
        stack.push_back(names.of(charts.rules, *unit));
    const Census hex(charts, stack);
    switch (breachOf(charts, hex)) {
    case Breach::None:
        break;
    case Breach::Units:
        return fill(Tr::tr("%1 holds %2 combat units; at most %3 may stack."), hexLabel, hex.units, charts.units);
    case Breach::Arms:
        return fill(Tr::tr("%1 holds infantry and cavalry; they never share a hex."), hexLabel);
    case Breach::Batteries:
        return fill(Tr::tr("%1 holds %2 batteries; at most %3 may stack."), hexLabel, hex.batteries,
                    charts.batteries);
    case Breach::MixedBatteries:
        return fill(
            Tr::tr(
                "%1 holds %2 batteries of different formations; batteries may stack only within one formation."),
            hexLabel, hex.batteries);
    case Breach::BatteryStrength:
        return fill(Tr::tr("%1 holds batteries of %2 strength in all; at most %3 may stack."), hexLabel,
                    hex.batteryStrength, charts.batteryStrength);
    case Breach::MixedTroops:
        return fill(charts.stacksByBrigade
                        ? Tr::tr("%1 holds %2 units of different brigades; at most %3 may stack.")
                    : hex.cavalry == 0
                        ? Tr::tr("%1 holds %2 infantry units of different formations; at most %3 may stack.")
                        : Tr::tr("%1 holds %2 cavalry units of different formations; at most %3 may stack."),
                    hexLabel, hex.troops, charts.mixedFormations);
    case Breach::BatteriesWithTroops:
        return fill(Tr::tr("%1 holds %2 batteries with troops; at most %3 may stack with them."), hexLabel,
                    hex.batteries, charts.batteriesWithTroops);
    case Breach::MixedWithBattery:
        return fill(charts.stacksByBrigade ? Tr::tr("%1 holds a battery with %2 units of different brigades; they "
                                                    "may stack with it only if they are of one brigade.")
                                           : Tr::tr("%1 holds a battery with %2 units of different formations; "
                                                    "they may stack with it only if they are of one formation."),
                    hexLabel, hex.troops);
    }
    return std::nullopt;
}

} // namespace hexmuster::triumph
