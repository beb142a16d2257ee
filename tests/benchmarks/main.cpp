#include "benchmark.h"
#include "support/runner.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace hexmuster::test {
namespace {
bool anyMissed = false;

const char *verdict(bool holds)
{
    anyMissed |= !holds;
    return holds ? "ok" : "MISSED";
}
} // namespace

double timeOf(const std::function<void()> &work, int runs)
{
    qint64 best = std::numeric_limits<qint64>::max();
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer clock;
        clock.start();
        work();
        best = qMin(best, clock.nsecsElapsed());
    }
    return double(best) / 1e6;
}

void compare(const QString &what, double ms, double baselineMs, double mostRatio, const char *unit)
{
    std::printf("%-56s %9.3f %s / %9.3f %s = %6.3f (at most %.3g) %s\n", qPrintable(what), ms, unit, baselineMs,
                unit, ms / baselineMs, mostRatio, verdict(ms <= mostRatio * baselineMs));
}

void report(const QString &what, double figure, const QString &unit, double most)
{
    std::printf("%-56s %9.3f %s (at most %g) %s\n", qPrintable(what), figure, qPrintable(unit), most,
                verdict(figure <= most));
}
} // namespace hexmuster::test

int main(int argc, char *argv[])
{
    using namespace hexmuster::test;
    prepareEnvironment();
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const QApplication application(argc, argv);
    hexmuster::applyTheme(hexmuster::Theme::Light);
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const auto &[name, run] : {std::pair<QString, void (*)()>("counters", benchmarkCounters),
                                    {"combat", benchmarkCombat},
                                    {"battle", benchmarkBattle},
                                    {"playtest", benchmarkPlaytest},
                                    {"search", benchmarkSearch},
                                    {"map", benchmarkMap},
                                    {"tables", benchmarkTables},
                                    {"png", benchmarkPng},
                                    {"start", benchmarkStart}}) {
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    }
    // It takes a quarter of an hour.
    if (wanted.contains("players"))
        benchmarkPlayers();
    return anyMissed ? 1 : 0;
}
