#include "benchmark.h"
#include "games/custom/charts.h"
#include "games/dawn_of_battle/charts.h"
#include "games/triumph_and_glory/charts.h"
#include "support/scenarios.h"

#include <atomic>

namespace {
std::atomic<qint64> allocations = 0;
}

// Qt's containers and operator new both end in malloc, so counting there sees all.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are the C library's.
extern "C" void *__libc_malloc(size_t size);
extern "C" void *malloc(size_t size)
{
    allocations.fetch_add(1, std::memory_order_relaxed);
    return __libc_malloc(size);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace hexmuster::test {
namespace {
/// `fight` takes a roll, and returns a number that depends on the outcome.
template <class Fight>
void measureCombat(const QString &what, Fight fight)
{
    constexpr int combats = 1'000'000;
    qint64 allocated = 0;
    const double ms = timeOf([&] {
        const qint64 before = allocations;
        for (int i = 0; i < combats; ++i) {
            [[maybe_unused]] const volatile int kept = fight(i % 10);
        }
        allocated += allocations - before;
    });
    report(what, ms * 1e6 / combats, "ns", 200);
    report("Its allocations", double(allocated), "in all", 0);
}

Terrains woodsAndStream(const Ruleset &rules)
{
    return {rules.terrain("woods", TerrainKind::Hex)->id(), rules.terrain("stream", TerrainKind::Hexside)->id()};
}
} // namespace

void benchmarkCombat()
{
    const Board napoleonic = emptyBoard(triumph);
    const hexmuster::triumph::Charts &charts = hexmuster::triumph::chartsOf(napoleonic.rules());
    const hexmuster::triumph::Shock shock{.attack = 9,
                                          .defense = 4,
                                          .attackCohesion = 6,
                                          .defenseCohesion = 5,
                                          .from = hexmuster::triumph::From::Rear,
                                          .terrain = woodsAndStream(napoleonic.rules())};
    measureCombat("One shock", [&](int roll) { return resolve(charts, shock, roll).band->row; });
    const hexmuster::triumph::Fire fire{
        .strength = 4, .range = 4, .effectiveRange = 3, .maxRange = 5, .targets = 2, .terrain = shock.terrain};
    measureCombat("One fire", [&](int roll) { return resolve(charts, fire, roll).band->row; });

    const Board ancient = emptyBoard(dawn);
    const hexmuster::dawn::BoundCharts clash(ancient.rules());
    const hexmuster::dawn::Melee melee{hexmuster::dawn::idOf(*ancient.rules().type("HI")),
                                       hexmuster::dawn::idOf(*ancient.rules().type("LI")),
                                       5,
                                       3,
                                       false,
                                       hexmuster::dawn::Vector::Rear,
                                       woodsAndStream(ancient.rules())};
    measureCombat("One melee", [&](int) { return int(resolve(clash, melee, clash.cards.front().ladder).effect); });

    const Board own = emptyBoard("custom");
    const custom::BoundCharts odds(own.rules());
    const custom::Combat combat{9, 2, woodsAndStream(own.rules()), {custom::ModifierId(0)}};
    measureCombat("One combat of an own game",
                  [&](int roll) { return resolve(odds, combat, roll).effect.index(); });
}
} // namespace hexmuster::test
