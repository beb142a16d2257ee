#include "reference/search.h"
#include "benchmark.h"
#include "support/scenarios.h"

namespace hexmuster::test {
void benchmarkSearch()
{
    double slowest = 0;
    for (const QString &game : {dawn, triumph}) {
        const SearchIndex index(emptyBoard(game));
        for (const QString query :
             {"e", "a", "elefant", "knights pikes", "cohesion check", "light heavy infantry"})
            slowest = qMax(slowest, timeOf([&] { index.find(query); }));
    }
    report("The slowest search of the rules", slowest, "ms", 16);
}
} // namespace hexmuster::test
