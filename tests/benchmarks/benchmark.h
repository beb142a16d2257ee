#pragma once
#include "ruleset/board.h"

#include <functional>

namespace hexmuster::test {
/// The fastest of several runs, in milliseconds.
double timeOf(const std::function<void()> &work, int runs = 5);
/// Prints a figure beside its baseline, and notes whether the ratio is within the target.
void compare(const QString &what, double ms, double baselineMs, double mostRatio, const char *unit = "ms");
void report(const QString &what, double figure, const QString &unit, double most);

struct Cost {
    double ms = 0;
    double megabytes = 0; ///< At its peak.
};
/// Of a whole program, from its start to its end.
Cost costOf(const QString &folder, const QStringList &command, int runs);

/// A square map with woods, hills, streams and roads, and units spread evenly over it.
Board landscape(int side, int units);

void benchmarkBattle();
void benchmarkCombat();
void benchmarkCounters();
void benchmarkMap();
void benchmarkPlayers();
void benchmarkPlaytest();
void benchmarkPng();
void benchmarkSearch();
void benchmarkStart();
void benchmarkTables();
} // namespace hexmuster::test
