#pragma once
#include "games/triumph_and_glory/engine/rules/charts.h"

namespace hexmuster::triumph {
/// Units with the same name for their formation, or their brigade, share one. Assumed: none matches nothing.
using BodyId = Id<struct BodyTag>;

/// What stacking needs to know of a combat unit.
struct Stacker {
    Arm arm = Arm::Unknown;
    BodyId formation;
    BodyId brigade;
    int strength = 0; ///< On its front.
    Special special = Special::None;
};

/// The rule of stacking that a hex breaks.
enum class Breach {
    None,
    Units,
    Militia,
    Arms,
    Batteries,
    MixedBatteries,
    BatteryStrength,
    MixedTroops,
    BatteriesWithTroops,
    MixedWithBattery
};

/// The combat units of one hex, counted.
struct StackCount {
    StackCount(const Charts::Stacking &limits, std::span<const Stacker> stack);

    Breach breach(const Charts::Stacking &limits) const;

    int units = 0;
    int troops = 0;
    int cavalry = 0;
    int batteries = 0;
    std::int64_t batteryStrength = 0;
    bool areTroopsMixed = false;
    bool areBatteriesMixed = false;
    bool hasMilitia = false;
};
} // namespace hexmuster::triumph
