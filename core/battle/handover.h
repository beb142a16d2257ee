#pragma once
#include "battle/battle.h"

// The formations that a person has handed to the computer.
namespace hexmuster {
/// Those that have units in the battle, each before its parts.
QStringList formationsOf(const Battlefield &field, SideId side);
/// With those of its parts.
std::vector<UnitId> unitsOf(const Battlefield &field, SideId side, const QString &formation);
/// The handover that counts for the unit, which is that of the nearest formation above it; null if there is none.
const Handover *handoverOf(const Battle &battle, UnitId unit);

/// How much of a decision is about units that have been handed over.
enum class HandedShare { None, Some, All };
HandedShare handedShareOf(const Battle &battle);
/// What the player would do with those units alone. There must be some in the decision.
Choice chooseForHandedUnits(const Battle &battle, Player &player);
} // namespace hexmuster
