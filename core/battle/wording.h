#pragma once
#include "battle/battle.h"

namespace hexmuster {
// A battle in words, for players and for scripts.

/// As the command line takes it: "done", "unit:F01", "attack:F01:0505".
QString tokenOf(const Battlefield &field, const Choice &choice);
QString labelOf(const Battle &battle, const Choice &choice, Audience audience = Audience::CommandLine);
QString questionText(const Battle &battle, Audience audience = Audience::CommandLine);
/// The error says why it cannot be chosen now.
Result<Choice> findChoice(const Battle &battle, const QString &token);
/// Why no choice has that unit, or that hex for it. Either may be none.
QString whyNot(const Battle &battle, UnitId unit, HexId hex, Audience audience = Audience::CommandLine);
/// How a choice that attacks would go; none for any other.
std::optional<AidAnswer> outlookOf(const Battle &battle, const Choice &choice);
std::optional<AidAnswer> outlookOf(const Battlefield &field, const CombatForm &form);
/// Of a combat, in a few words.
QString resultText(const Battlefield &field, const Event &combat);
/// A line of the log, with the dice and each term of a combat.
QString eventText(const Battlefield &field, const Event &event, Audience audience = Audience::CommandLine);
} // namespace hexmuster
