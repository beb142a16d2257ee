#include "games/triumph_and_glory/engine/rules/stacking.h"

namespace hexmuster::triumph {
StackCount::StackCount(const Charts::Stacking &limits, std::span<const Stacker> stack) : units(int(stack.size()))
{
    BodyId lastOfBatteries;
    BodyId lastOfTroops;
    for (const Stacker &unit : stack) {
        hasMilitia = hasMilitia || unit.special == Special::Militia;
        if (unit.arm == Arm::Artillery) {
            if (batteries > 0 && (!unit.formation || unit.formation != lastOfBatteries))
                areBatteriesMixed = true;
            lastOfBatteries = unit.formation;
            ++batteries;
            batteryStrength += unit.strength;
        } else if (unit.arm == Arm::Infantry || unit.arm == Arm::Cavalry) {
            const BodyId body = limits.isByBrigade ? unit.brigade : unit.formation;
            if (troops > 0 && (!body || body != lastOfTroops))
                areTroopsMixed = true;
            lastOfTroops = body;
            ++troops;
            cavalry += unit.arm == Arm::Cavalry ? 1 : 0;
        }
    }
}

/// [6.21] The legal stacks.
Breach StackCount::breach(const Charts::Stacking &limits) const
{
    if (units > std::max(0, limits.units))
        return Breach::Units;
    // Borodino: militia do not stack.
    if (hasMilitia && units > 1)
        return Breach::Militia;
    if (cavalry > 0 && cavalry < troops)
        return Breach::Arms;

    if (troops == 0) {
        if (batteries > std::max(0, limits.batteries))
            return Breach::Batteries;
        if (areBatteriesMixed)
            return Breach::MixedBatteries;
        if (batteries > 1 && batteryStrength > limits.batteryStrength)
            return Breach::BatteryStrength;
        return Breach::None;
    }

    if (areTroopsMixed && troops > limits.mixedFormations)
        return Breach::MixedTroops;
    if (batteries > std::max(0, limits.batteriesWithTroops))
        return Breach::BatteriesWithTroops;
    if (areTroopsMixed && batteries > 0 && troops > limits.mixedWithBattery)
        return Breach::MixedWithBattery;
    return Breach::None;
}
} // namespace hexmuster::triumph
