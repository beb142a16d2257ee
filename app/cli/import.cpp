#include "import/import.h"
#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"

namespace hexmuster::cli {
namespace {
Outcome runImport(const QCommandLineParser &call)
{
    const QStringList arguments = call.positionalArguments();
    if (call.isSet("merge") && call.isSet("append"))
        return Error{Tr::tr("Give either --merge or --append, not both.")};
    const ImportMode mode = call.isSet("merge")    ? ImportMode::Merge
                            : call.isSet("append") ? ImportMode::Append
                                                   : ImportMode::Replace;

    Result<Board> board = openScenario(arguments.at(0), allGames());
    if (!board)
        return board.error();
    const Result<Imported> imported =
        importCsvFile(*board, arguments.at(1), arguments.at(2), {{}, mode, call.value("encoding")});
    if (!imported)
        return imported.error();
    board->apply(imported->edit);
    if (const Status saved = saveScenario(*board, arguments.at(0)); !saved)
        return saved.error();
    printWarnings(imported->losses + imported->warnings);
    printLine(Tr::tr("Imported %n rows.", nullptr, imported->rows));
    return Exit::Done;
}
} // namespace

Command importCommand()
{
    return {"import",
            "FILE NAME CSV [--merge | --append] [--encoding NAME]",
            Tr::tr("Replaces, updates or extends a table from a CSV file, and saves."),
            {3, 3},
            {{"merge", Tr::tr("Match rows by id, and change only the columns that the CSV has.")},
             {"append", Tr::tr("Add the rows to those that are there.")},
             {"encoding", Tr::tr("The CSV's encoding, such as windows-1252 (UTF-8)."), "NAME"}},
            runImport};
}
} // namespace hexmuster::cli
