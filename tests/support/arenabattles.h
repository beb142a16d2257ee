#pragma once
#include "compile/procedure.h"

namespace hexmuster::test {
/// Battles that one table of weights is tuned for. The own game has two, by whether attacks are compulsory.
enum class Family { Triumph, Dawn, Voluntary, Compulsory };
inline constexpr std::array allFamilies{Family::Triumph, Family::Dawn, Family::Voluntary, Family::Compulsory};
QString nameOf(Family family);

/// Blue in the west against Red in the east: a meeting, an attack on a position or a retreat, with ground,
/// formations, arrivals and victory conditions that the seed picks. `units` is what a side may have.
Board arenaBattle(Family family, quint32 seed, Range units);

/// Every weight that the quick player asks for in that battle, with its first guess.
Tuning guessesFor(const Procedure &procedure);
} // namespace hexmuster::test
