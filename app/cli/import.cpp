#include "import/import.h"
#include "changes/variantedits.h"
#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"

namespace hexmuster::cli {
namespace {
Status prepareVariant(Board &base, const QString &name, const QString &tableName)
{
    if (const Result<TableRows> table = tableRows(base, tableName);
        table && table->schema().is(TableTrait::Shared))
        return Error{
            fill(Tr::tr("All variants share the %1 table. Import it without --variant."), table->schema().name)};
    const Result<Edit> added = findVariant(base.scenario(), name) ? Edit() : addVariant(base, name);
    if (!added)
        return added.error();
    base.apply(*added);
    return Done{};
}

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
    const QString variant = call.value("variant");
    if (call.isSet("variant")) {
        if (const Status ready = prepareVariant(*board, variant, arguments.at(1)); !ready)
            return ready.error();
    }
    const Board shown = *boardOf(*board, variant);
    const Result<Imported> imported =
        importCsvFile(shown, arguments.at(1), arguments.at(2), {{}, mode, call.value("encoding")});
    const Result<Edit> edit = !imported           ? imported.error()
                              : variant.isEmpty() ? imported->edit
                                                  : editOfBase(*board, shown, imported->edit);
    if (!edit)
        return edit.error();
    board->apply(*edit);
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
            "FILE NAME CSV [--merge | --append] [--encoding NAME] [--variant NAME]",
            Tr::tr("Replaces, updates or extends a table from a CSV file, and saves."),
            {3, 3},
            {{"merge", Tr::tr("Match rows by id, and change only the columns that the CSV has.")},
             {"append", Tr::tr("Add the rows to those that are there.")},
             {"encoding", Tr::tr("The CSV's encoding, such as windows-1252 (UTF-8)."), "NAME"},
             {"variant", Tr::tr("Change only this variant, and create it if need be."), "NAME"}},
            runImport};
}
} // namespace hexmuster::cli
