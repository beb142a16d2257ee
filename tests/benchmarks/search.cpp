#include "reference/search.h"
#include "benchmark.h"
#include "support/questions.h"
#include "support/scenarios.h"

namespace hexmuster::test {
void benchmarkSearch()
{
    double slowest = 0;
    for (const QString &game : {dawn, triumph}) {
        const SearchIndex index(emptyBoard(game));
        for (const AskedQuestion &question : questionsIn("practice"))
            slowest = qMax(slowest, timeOf([&] { index.find(question.text); }, 2));
    }
    report("The slowest search of the rules", slowest, "ms", 16);
    QString units = "id,side,name,type,formation";
    for (int unit = 0; unit < 50'000; ++unit)
        units += fill("|U%1,Red,%1th Foot,infantry,Guards", unit);
    const SearchIndex crowded(boardWith(triumph, units));
    report("A search with 50,000 units", timeOf([&] { crowded.find("when do the 7th foot gaurds arrive"); }), "ms",
           16);
    const SearchMarks marks = markSearch("unseen");
    report("Unseen questions whose page is not first", 100 - 100 * marks.first, "%", 15);
    report("Unseen questions whose page is not in the first three", 100 - 100 * marks.firstThree, "%", 5);
}
} // namespace hexmuster::test
