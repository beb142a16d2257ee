#pragma once

#include "ruleset/combat.h"

#include <array>

namespace hexmuster::dawn {
constexpr int ladderEnd = 6;

/// A row of an action card.
struct Rung {
    char letter = 0; ///< m, d, D or E; 0 for a blank.
    std::optional<int> modifier;
};
/// `text` is empty, or comes from readLadderResult().
Rung rungOf(const QString &text);
/// From the lowest row up.
using Ladder = std::array<Rung, 2 * ladderEnd + 1>;

enum class Vector { Front, FrontFlank, RearFlank, Rear };
inline constexpr std::array vectorIds{"front", "front-flank", "rear-flank", "rear"};
/// For an attack through a side that is so many hours from the facing.
inline Vector vectorAt(int hours)
{
    return Vector(hours / 2);
}

/// For an attack through that side of the unit.
inline Vector vectorOf(const Unit &defender, Direction side)
{
    return vectorAt(defender.facing.value_or(side).hoursTo(side));
}

/// The tables as plain values.
struct Charts {
    /// Or the word that its column takes in place of a number: E in Clash of Shields, P for terrain.
    struct Shift : SourcedValue {
        bool isWord = false;
    };

    explicit Charts(const Ruleset &bound);
    /// Null if the attacker has no column, or the defender no row. Both are among the ruleset's types.
    const Shift *clash(const UnitType &attacker, const UnitType &defender) const;

    const Ruleset &rules;
    QList<int> columns; ///< Of Clash of Shields by type, or -1.
    QList<int> rows;
    QList<QList<Shift>> clashes;
    QList<Shift> terrain;
    QList<Modifier> vectors;
    QList<Ladder> cards;
    SourcedValue top = rules.table("limits").setting("ladder-top");
    SourcedValue bottom = rules.table("limits").setting("ladder-bottom");
    ResultBands elephants{rules.table("elephant-effects")};
};

struct Melee {
    const UnitType &attacker;
    const UnitType &defender;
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
    const Charts::Shift *clash = nullptr; ///< Without one, or with terrain that bars it, there is no melee.
    const Terrain *barredBy = nullptr;
    Modifiers modifiers; ///< They add up to the row. An E in Clash of Shields needs none.
    int sum = 0;         ///< Of the modifiers, before it is held to the rows that there are.
    Rung rung;
    Effect effect = Effect::None;
};
/// The row of a card that is read for that sum.
int rowFor(const Charts &charts, int sum);
Outcome resolve(const Charts &charts, const Melee &melee, const Ladder &card);
/// As the melee aid takes it, without the card and the other shift.
AidValues valuesOf(const Melee &melee);
/// `rules` must be this game's.
const Charts &chartsOf(const Ruleset &rules);

/// The rows of the aid's rule on withdrawal before combat.
enum class Withdrawal { NotLight, FromLight, FromInfantry, CavalryFromCavalry, InfantryFromCavalry };

Withdrawal withdrawalOf(const UnitType &unit, const UnitType &enemy);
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
