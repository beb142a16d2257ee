#pragma once

#include "games/custom/charts.h"

#include <span>

namespace hexmuster::custom {
struct Combat {
    int attack = 1;
    int defense = 1;
    Terrains terrain;
    QVarLengthArray<int, 16> ticks; ///< Rows of combat-modifiers.
    int shift = 0;
    int extra = 0;
};

constexpr int arcOfFire = 120;

/// For a side that is so many hours from the facing.
inline Aspect aspectAt(int hours)
{
    return hours <= 2 ? Aspect::Front : hours <= 4 ? Aspect::Flank : Aspect::Rear;
}

/// How one of the attacking hexes meets the defender.
struct Contact {
    Terrains terrain;
    std::optional<Direction> side; ///< Of the defender's hex; none from a distance.
    bool hasLeader = false;
};

struct Defenders {
    std::optional<Direction> facing;
    bool hasLeader = false;
};

/// A hexside counts if every attack crosses one like it, and the defender is taken from its worst side.
void readContacts(const Charts &charts, std::span<const Contact> contacts, const Defenders &defenders,
                  Combat &combat);
/// As the combat aid takes it.
AidValues valuesOf(const Charts &charts, const Combat &combat);

struct Outcome {
    const Terrain *barredBy = nullptr;
    bool isTooWeak = false; ///< Worse than the first column, where the game forbids that.
    int defenseFactor = 1;
    int shift = 0;
    int modifier = 0;
    int column = 0;
    int row = 0;    ///< The roll that names it.
    int effect = 0; ///< A row of combat-effects.
};
/// The row of the results that a modified roll reads.
inline int rowFor(const Charts &charts, int total)
{
    return qBound(charts.effects.firstKey(), total, charts.effects.lastKey());
}
/// `reached` is how many columns the strengths reach. It sets the column, and whether the attack is too weak.
void findColumn(const Charts &charts, int reached, Outcome &outcome);
/// The charts must have no faults.
Outcome resolve(const Charts &charts, const Combat &combat, int roll);
} // namespace hexmuster::custom
