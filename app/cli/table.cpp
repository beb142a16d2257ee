#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/tablerows.h"
#include "table/csv.h"

namespace hexmuster::cli {
namespace {
Outcome runTable(const QCommandLineParser &call)
{
    const Result<Board> board = chosenVariant(openScenario(call.positionalArguments().first(), allGames()), call);
    if (!board)
        return board.error();
    const auto view = tableRows(*board, call.positionalArguments().last());
    if (!view)
        return view.error();
    print(toCsv(view->toTable(call.isSet("resolved")), board->map().numbering));
    return Exit::Done;
}
} // namespace

Command tableCommand()
{
    return {"table",
            "FILE NAME [--resolved] [--variant NAME]",
            Tr::tr("Prints a table as CSV."),
            {2, 2},
            {{"resolved", Tr::tr("Fill empty cells with their defaults.")}, variantOption()},
            runTable};
}
} // namespace hexmuster::cli
