#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/differences.h"

namespace hexmuster::cli {
namespace {
Outcome runDiff(const QCommandLineParser &call)
{
    const Result<Board> old = openScenario(call.positionalArguments().first(), allGames());
    const Result<Board> now = old ? openScenario(call.positionalArguments().last(), allGames()) : old;
    if (!now)
        return now.error();
    const QList<Differences> parts = differences(*old, *now);
    parts.isEmpty() ? printNote(Tr::tr("Nothing differs.")) : print(asText(parts));
    return Exit::Done;
}
} // namespace

Command diffCommand()
{
    return {"diff", "OLD NEW", Tr::tr("Lists what changed between two versions of a scenario."),
            {2, 2}, {},        runDiff};
}
} // namespace hexmuster::cli
