#pragma once
#include <QString>

#include <functional>

namespace hexmuster::test {
/// The fastest of several runs, in milliseconds.
double timeOf(const std::function<void()> &work, int runs = 5);
/// Prints a figure beside its baseline, and notes whether the ratio is within the target.
void compare(const QString &what, double ms, double baselineMs, double mostRatio);
void report(const QString &what, double figure, const QString &unit, double most);

void benchmarkCounters();
void benchmarkSearch();
} // namespace hexmuster::test
