#pragma once
#include "engine/base/modifiers.h"
#include "engine/field/hex.h"

#include <optional>

// The tables of the game's player aid as plain values, and the melee as a pure function of them. The aid numbers
// no rule, so a comment names the table, or says "stand-in" for a rule that is ours.
namespace hexmuster::dawn {
using TypeId = Id<struct TypeTag>; ///< A row of unit-types.

constexpr int ladderEnd = 6;

/// A row of an action card.
struct Rung {
    char letter = 0; ///< m, d, D or E; 0 for a blank.
    std::optional<int> modifier;
};

/// From the lowest row up.
using Ladder = std::array<Rung, 2 * ladderEnd + 1>;

enum class Vector { Front, FrontFlank, RearFlank, Rear };

/// For an attack through that side of a unit's hex.
inline Vector vectorOf(Direction facing, Direction side)
{
    return Vector(facing.hoursTo(side) / 2);
}

enum class Size { Light, Medium, Heavy };
/// In the order of the pass-through table's words.
enum class Passing { Free, Pay, Disrupt };
/// The steps that an owner of the game can have asked, in the order of their settings.
enum class Asks { Leaders, ActionPoints, Initiative, Shooting, Rally, Melee, Morale, Elephants, TurnEnd };

struct Charts {
    /// Or the word that its column takes in place of a number: E in Clash of Shields, P for terrain.
    struct Shift : SourcedValue {
        bool isWord = false;
    };

    struct Type {
        std::optional<int> column; ///< Of Clash of Shields.
        std::optional<int> row;
        std::optional<Size> size;
        bool isMounted = false;
        bool isElephant = false;
    };

    struct Card {
        Ladder ladder;
        int commandValue = 0;
        int commandModifier = 0;
    };

    /// Null if the attacker has no column, or the defender no row.
    const Shift *clash(TypeId attacker, TypeId defender) const;
    bool asks(Asks step) const { return askedSteps.contains(step); }

    ById<TypeId, Type> types;
    std::vector<std::vector<Shift>> clashes;
    ByTerrain<Shift> terrain;
    std::array<Modifier, 4> vectors;
    std::vector<Card> cards;
    SourcedValue top;
    SourcedValue bottom;
    ResultBands elephants;
    std::array<std::array<Passing, 3>, 3> passing{}; ///< By the size of the mover and of the friend.
    int passingCost = 0;
    SourcedValue mostUnits;
    int arcOfFire = 0;

    // The stand-in rules.
    int leaderShift = 0;
    int rally = 0;
    int rallyWithLeader = 0;
    std::array<int, 6> rowShifts{}; ///< By the face of the die.
    SmallList<Asks, 9> askedSteps;
};

struct Melee {
    TypeId attacker;
    TypeId defender;
    int attack = 0;
    int defense = 0;
    bool isDisrupted = false; ///< The defender.
    Vector vector = Vector::Front;
    Terrains terrain;
    int shift = 0;
};

enum class Effect { None, MoraleCheck, Disrupted, Eliminated };
Effect effectOf(char letter, bool isDisrupted);

struct Outcome {
    const Charts::Shift *clash = nullptr;
    TerrainId barredBy;
    Modifiers modifiers; ///< They add up to the row. An E in Clash of Shields needs none.
    int sum = 0;         ///< Of the modifiers, before it is held to the rows that there are.
    Rung rung;
    Effect effect = Effect::None;

    bool isAllowed() const { return clash && !barredBy; }
};

/// The row of a card that is read for that sum.
int rowFor(const Charts &charts, int sum);
/// The first of them that allows no melee, or none.
TerrainId barOfGround(const Charts &charts, const Terrains &terrain);
Outcome resolve(const Charts &charts, const Melee &melee, const Ladder &card);

/// The rows of the aid's rule on withdrawal before combat.
enum class Withdrawal { NotLight, FromLight, FromInfantry, CavalryFromCavalry, InfantryFromCavalry };
Withdrawal withdrawalOf(const Charts::Type &unit, const Charts::Type &enemy);
inline bool isAllowed(Withdrawal withdrawal)
{
    return withdrawal == Withdrawal::FromInfantry || withdrawal == Withdrawal::CavalryFromCavalry;
}

/// In the order of its table's words.
enum class Temper { Steady, Balks, Frightened, Panics };
enum class Marker { None, Yellow, Red };

struct Elephant {
    Marker marker = Marker::None;
    bool isDisrupted = false;
};

Elephant after(Temper temper, Elephant elephant);
} // namespace hexmuster::dawn
