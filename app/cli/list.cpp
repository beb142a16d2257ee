#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/tablerows.h"

namespace hexmuster::cli {
namespace {
Outcome runList(const QCommandLineParser &call)
{
    const QStringList arguments = call.positionalArguments();
    if (arguments == QStringList{"games"}) {
        for (const Game *game : allGames())
            printLine(game->id() + '\t' + game->name());
    } else if (arguments == QStringList{"rule-sets"}) {
        for (const Game *game : allGames()) {
            for (const RuleSet &set : game->ruleSets())
                printLine(set.id + '\t' + set.name + '\t' + set.summary);
        }
    } else if (arguments == QStringList{"samples"}) {
        for (const QString &name : sampleNames())
            printLine(name + '\t' + openSample(name, allGames())->game().name());
    } else if ((arguments.first() == "tables" || arguments.first() == "variants") && arguments.size() == 2) {
        const Result<Board> board = openScenario(arguments.last(), allGames());
        if (!board)
            return board.error();
        if (arguments.first() == "tables") {
            for (const TableSchema &schema : tableSchemas(*board))
                printLine(schema.name + '\t' + schema.title);
        } else {
            for (const Variant &variant : board->scenario().variants)
                printLine(variant.name.simplified() + '\t' + variant.notes.simplified());
        }
    } else {
        return Error{Tr::tr(
            "Give one of: list games, list rule-sets, list samples, list tables FILE, list variants FILE.")};
    }
    return Exit::Done;
}
} // namespace

Command listCommand()
{
    return {"list",
            "(games | rule-sets | samples | tables FILE | variants FILE)",
            Tr::tr("Lists them one to a line, the id first."),
            {1, 2},
            {},
            runList};
}
} // namespace hexmuster::cli
