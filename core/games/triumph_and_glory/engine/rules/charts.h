#pragma once
#include "engine/base/modifiers.h"
#include "engine/field/terrainchart.h"

// A number in brackets, such as [9.51], is a rule of the series, version 2.2. "Assumed" marks our own reading.
namespace hexmuster::triumph {
enum class Arm { Infantry, Cavalry, Artillery, None, Unknown };
enum class Weight { None, Light, Heavy };
/// Troops with rules of their own, in the order of the words of unit-types' column `special`.
enum class Special { None, Jaeger, Militia, Cossack };
/// In the order of the game's statuses.
enum class Order { Good, Disordered, Routed, Square };

constexpr StatusId statusFor(Order order)
{
    return StatusId(int(order));
}
constexpr bool isDisorderedOrRouted(Order order)
{
    return order == Order::Disordered || order == Order::Routed;
}

/// The game's tables as plain values. A number that a designer can change is here, and comes from
/// resources/games/triumph-and-glory/tables/; every other is a constant beside the rule that uses it.
struct Charts {
    struct Ground {
        TerrainKind kind = TerrainKind::Hex;
        SourcedValue fire;
        SourcedValue shock;
        SourcedValue cover; ///< For a cohesion check.
        int chargeCost = 0;
        bool barsFire = false;
        bool barsShock = false;
        bool barsCharge = false;
        bool isAllFront = false;
        bool needsOpenFlank = false;
        bool holdsRetreat = false; ///< One that fire calls for.
        bool disordersInfantry = false;
        bool disordersCavalry = false;
    };

    struct Odds {
        int attack = 1;
        int defense = 1;
        SourcedValue modifier;

        bool isReached(std::int64_t attacking, std::int64_t defending) const
        {
            return attacking * defense >= defending * attack;
        }
    };

    /// The most that may share a hex.
    struct Stacking {
        bool isByBrigade = false;
        int units = 0;
        int mixedFormations = 0;
        int mixedWithBattery = 0;
        int batteries = 0;
        int batteryStrength = 0;
        int batteriesWithTroops = 0;
    };

    Range die;
    ByTerrain<Ground> ground;
    Stacking stacking;

    // The sequence of play.
    bool isSimple = false; ///< No chits and no orders: one side acts with all its units, and then the other.
    bool hasBarrage = false;
    int combinedChits = 0; ///< How often each side may use its combined chit in a battle.
    bool hasFirstInitiative = false;
    bool keepsClearOfEntries = false;

    // Fire.
    ResultBands fireResults;
    Modifier fireAtSquare;
    Modifier stacked;
    Modifier barrage;
    Modifier massedTarget;
    Modifier pointBlank;
    Modifier longRange;
    bool massCountsGuns = false;
    bool fireRetreats = false;
    int pointBlankRange = 0;

    // Shock.
    std::vector<Odds> odds; ///< From the best down.
    ResultBands shockResults;
    Modifier routed;
    Modifier rear;
    Modifier enveloped;
    Modifier heavyCharge;
    Modifier lightCharge;
    Modifier counterCharge;
    Modifier chargeAtSquare;
    Modifier pursuit;
    bool cancelsChargeBonus = false;
    int chargeCostLimit = 0;
};
} // namespace hexmuster::triumph
