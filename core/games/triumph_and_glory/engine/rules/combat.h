#pragma once
#include "engine/base/phrase.h"
#include "games/triumph_and_glory/engine/rules/charts.h"

// Fire and shock as pure functions: a situation and a roll give an outcome.
namespace hexmuster::triumph {
// In the order of their tables' words.
enum class ShockResult { AttackerRepulsed, AttackerDisordered, DefenderDisordered, DefenderRetreats };
enum class FireResult { None, Check, Disorder, Rout };

/// Special rules count the results of shock first, and those of fire from here on.
inline constexpr int firstFireResult = 4;

enum class Failure { Disorder, Retreat, Rout };

struct CohesionCheck {
    int modifier = 0;
    Failure failure = Failure::Disorder;

    bool fails(int cohesion, int roll) const { return roll + modifier > cohesion; }
};

/// What becomes of a unit.
struct Effect {
    Order order = Order::Good;
    bool isDisordered = false; ///< By this combat; a second disorder has made it a rout.
    bool retreats = false;
    bool isEliminated = false;
    std::optional<CohesionCheck> check; ///< On the face that is up by then.
};

inline constexpr const char *militiaCannotAttack = translatable("Tr", "Militia cannot attack.");

/// What keeps a combat from being fought.
enum class Bar {
    None,
    CannotAttack,
    CannotDefend,
    CannotCharge,
    CannotCounterCharge,
    CannotFormSquare,
    TerrainBarsShock,
    TerrainBarsCharge,
    ChargeCostsTooMuch,
    NoOdds,
    RangesOutOfOrder,
    OutOfRange
};

struct Outcome {
    Bar bar = Bar::None; ///< With one, only the terrain that causes it is set.
    TerrainId barredBy;
    const Charts::Odds *odds = nullptr;
    bool isAllFront = false;
    Modifiers modifiers;
    const ResultBand *band = nullptr;                   ///< Null if no die is needed, or the table has a gap.
    ShockResult result = ShockResult::AttackerRepulsed; ///< Of a shock with a band.
    Effect attacker;
    Effect defender;
};

enum class From { Front, Rear, Enveloped };

/// Strengths are those of all the hexes that take part, and the rest is that of each side's steadiest unit.
struct Shock {
    int attack = 1;
    int defense = 1;

    int attackCohesion = 0;
    int defenseCohesion = 0;
    Arm attacker = Arm::Unknown;
    Arm defender = Arm::Unknown;
    Weight weight = Weight::None; ///< The attacker's, whether it charges or not.
    Weight charge = Weight::None;
    Weight counterCharge = Weight::None;
    Order order = Order::Good; ///< The defender's.
    From from = From::Front;
    bool hasOpenFlank = false;
    Terrains terrain;
    int extra = 0;
    int pursuits = 0; ///< So far, with this one.
    int multiple = 1; ///< See WholeStrengths.
};

/// Whether the ground alone forbids a shock, or a charge.
Bar barOfGround(const Charts &charts, const Terrains &terrain, bool charges, TerrainId &barredBy);
Outcome resolve(const Charts &charts, const Shock &shock, int roll);
/// Gives the outcome the effects of that result.
void applyResult(const Charts &charts, const Shock &shock, ShockResult result, Outcome &outcome);
/// What the result does to one of the defenders, whose order may differ from the steadiest's.
Effect effectOn(const Charts &charts, ShockResult result, Order order, const Terrains &terrain);

struct Fire {
    int strength = 0;
    int range = 1;
    int effectiveRange = 0;
    int maxRange = 0;
    int barrage = 1;
    bool isStacked = false;
    int targets = 1;
    int targetGuns = 0;
    bool isAtGuns = false;
    Order order = Order::Good; ///< The target's.
    Terrains terrain;
    int extra = 0;
};

Outcome resolve(const Charts &charts, const Fire &fire, int roll);
Effect effectOn(const Charts &charts, FireResult result, Order order, const Terrains &terrain);
} // namespace hexmuster::triumph
