
#include "cli/command.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "import/importfile.h"
#include "import/reload.h"
#include "query/differences.h"

#include <QDir>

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

/// The two sides of COLUMN=TEXT.
Result<std::pair<QString, QString>> readAssignment(const QString &option, const QString &text, const QString &form)
{
    if (!text.contains('=') || text.section('=', 0, 0).trimmed().isEmpty())
        return Error{fill(Tr::tr("--%1: %2 is not %3."), option, inQuotes(text), form)};
    return std::pair(text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed());
}

Status readMapping(const QCommandLineParser &call, const TableSchema &schema, ImportChoices &choices)
{
    const auto unknown = [&](const QString &option, const QString &column) {
        return Error{fill(Tr::tr("--%1: the %2 table has no column %3. It has: %4."), option, schema.name,
                          inQuotes(column), schema.columnKeys().join(", "))};
    };
    const auto keyOf = [&](const QString &name) { return schema.columns.value(columnNamed(schema, name)).key; };
    for (const auto &[option, form] :
         {std::pair(QString("map"), "COLUMN=HEADING"), {"value", "COLUMN:FROM=TO"}, {"set", "COLUMN=VALUE"}}) {
        for (const QString &text : call.values(option)) {
            const auto pair = readAssignment(option, text, form);
            if (!pair)
                return pair.error();
            const auto &[left, right] = *pair;
            const QString column = option == "value" ? left.section(':', 0, 0) : left;
            if (option == "value" && !left.contains(':'))
                return Error{fill(Tr::tr("--%1: %2 is not %3."), option, inQuotes(text), form)};
            if (option == "map" ? columnsIn(column, schema).contains(-1) : keyOf(column).isEmpty())
                return unknown(option, column);
            if (option == "value")
                choices.values[keyOf(column)].insert(folded(left.section(':', 1)), right);
            else if (option == "set")
                choices.constants.insert(keyOf(column), right);
            else
                choices.matches.insert(right, choices.matches.contains(right)
                                                  ? choices.matches.value(right) + '+' + column
                                              : keyOf(column).isEmpty() ? column
                                                                        : keyOf(column));
            if (option == "map" && keyOf(column) == "formation")
                choices.nesting.append(right);
        }
    }
    for (const QString &name : call.value("match").split(',', Qt::SkipEmptyParts)) {
        if (keyOf(name).isEmpty())
            return unknown("match", name);
        choices.matchBy.append(keyOf(name));
    }
    return Done{};
}

Result<FileImport> importTable(const QCommandLineParser &call, const Board &board, const QString &table,
                               const SourceFile &source)
{
    if (call.isSet("prefer"))
        return Error{Tr::tr("--prefer is for all, and for reload. One table is simply replaced or updated.")};
    const bool merges = call.isSet("merge") || call.isSet("match");
    ImportChoices choices{{},
                          merges                 ? ImportMode::Merge
                          : call.isSet("append") ? ImportMode::Append
                                                 : ImportMode::Replace,
                          call.value("encoding"),
                          false,
                          call.value("sheet"),
                          {},
                          call.isSet("guess")};
    choices.takesOnlyVisibleRows = call.isSet("visible-rows");
    if (const Status read = readOption(call, "header-row", choices.headerRow, numberWithin(1, 999'999)); !read)
        return read.error();
    const Result<TableRows> view = tableRows(board, table);
    if (const Status read = view ? readMapping(call, schemaForImport(*view, choices.mode), choices) : view.error();
        !read)
        return read.error();
    Result<FileImport> done = importFile(board, table, source, choices);
    if (!done && done.error().kind == ErrorKind::UnclearHeader)
        return Error{done.error().message + '\n' + Tr::tr("--header-row N says which it is.")};
    if (done || done.error().kind != ErrorKind::BadInput)
        return done;
    QString advice;
    choices.guesses = true;
    if (const Result<RawSheet> raw = pickSheet(*view, source, choices)) {
        const Guesses guesses = guessChoices(*view, *raw, choices);
        if (!call.isSet("guess") && (!guesses.notes.isEmpty() || !checkHeader(*raw, view->schema(), choices)))
            advice = '\n' + Tr::tr("With --guess, headings and type words are matched for you. --map, --value and "
                                   "--set say it exactly.");
        else if (view->schema().is(TableTrait::OfCounters) &&
                 !checkHeader(*raw, view->schema(), withGuesses(choices, guesses)))
            advice = '\n' + (guesses.notes + QStringList(1)).join('\n') +
                     Tr::tr("--map COLUMN=HEADING names a column's heading, and --set COLUMN=VALUE fills "
                            "it for all rows.");
    }
    return Error{done.error().message + advice};
}

Result<Settlements> readPreference(const QCommandLineParser &call)
{
    if (!call.isSet("prefer"))
        return Settlements();
    if (const std::optional<Prefer> side = fromName<Prefer>(call.value("prefer")))
        return Settlements{side};
    return Error{fill(Tr::tr("--%1: %2 is not %3."), "prefer", inQuotes(call.value("prefer")), "scenario|sheet")};
}

Status checkSettled(const QList<Conflict> &conflicts)
{
    if (conflicts.isEmpty())
        return Done{};
    QStringList lines;
    for (const Conflict &conflict : conflicts.mid(0, limits::faultsListed))
        lines.append(fill(Tr::tr("Conflict: %1"), conflict.sentence()));
    lines.append(Tr::tr("Nothing was changed. --prefer scenario or --prefer sheet settles every conflict."));
    return Error{lines.join('\n')};
}

/// The edit also stores what a later merge needs.
Result<FileImport> importAll(const QCommandLineParser &call, const Board &board, const SourceFile &source)
{
    for (const QString option : {"merge", "append", "sheet", "map", "value", "set", "match", "header-row"}) {
        if (call.isSet(option))
            return Error{fill(Tr::tr("--%1 is for one table, and not for all."), option)};
    }
    ImportChoices choices{{.takesOnlyVisibleRows = call.isSet("visible-rows")}};
    choices.guesses = call.isSet("guess");
    const Result<Settlements> settlements = readPreference(call);
    Result<WorkbookImport> done =
        settlements ? importAllSheets(board, source, choices, *settlements) : settlements.error();
    if (const Status settled = done ? checkSettled(done->imported.conflicts) : done.error(); !settled)
        return settled.error();
    done->imported.edit += storeWorkbook(board.scenario(), *done, call.isSet("remember"));
    return FileImport{done->imported, done->record, done->guesses};
}

/// Saves the scenario with the edit or, in a dry run, says what that would change.
Status finishImport(const QCommandLineParser &call, const Board &before, const Edit &edit)
{
    Board after = before;
    after.apply(edit);
    if (!call.isSet("dry-run"))
        return saveScenario(after, call.positionalArguments().first());
    if (Status savable = checkSavable(before, edit); !savable)
        return savable;
    const QList<Differences> changes = differences(before, after);
    printLine(changes.isEmpty() ? Tr::tr("Nothing would change.") : asText(changes).trimmed());
    return Done{};
}

Outcome runImport(const QCommandLineParser &call)
{
    const QStringList arguments = call.positionalArguments();
    if ((call.isSet("merge") || call.isSet("match")) && call.isSet("append"))
        return Error{Tr::tr("Give either --merge or --append, not both.")};
    Result<Board> board = openScenario(arguments.at(0), allGames());
    if (!board)
        return board.error();
    const QString variant = call.value("variant");
    if (call.isSet("variant")) {
        if (const Status ready = prepareVariant(*board, variant, arguments.at(1)); !ready)
            return ready.error();
    }
    const Board shown = *boardOf(*board, variant);
    const bool isAll = sameName(arguments.at(1), "all");
    if (const Result<TableRows> view = tableRows(shown, arguments.at(1)); !view && !isAll)
        return view.error();
    const Result<SourceFile> source = readSource(arguments.at(2), call.value("encoding"));
    const Result<FileImport> done = !source ? source.error()
                                    : isAll ? importAll(call, shown, *source)
                                            : importTable(call, shown, arguments.at(1), *source);
    Result<Edit> edit = !done               ? done.error()
                        : variant.isEmpty() ? done->imported.edit
                                            : editOfBase(*board, shown, done->imported.edit);
    if (!edit)
        return edit.error();
    if (call.isSet("remember") && !isAll)
        edit->append(storeImport(board->scenario(), done->record));
    if (const Status finished = finishImport(call, *board, *edit); !finished)
        return finished.error();
    for (const QString &guess : done->guesses)
        printNote(fill(Tr::tr("Guessed. %1"), guess));
    printWarnings(done->imported.losses + done->imported.warnings);
    if (!call.isSet("dry-run"))
        printLine(Tr::tr("Imported %n rows.", nullptr, done->imported.rows));
    return Exit::Done;
}

Outcome runReload(const QCommandLineParser &call)
{
    const Result<Board> board = openScenario(call.positionalArguments().first(), allGames());
    if (board && board->scenario().imports.isEmpty())
        return Error{Tr::tr("The scenario has no stored import. Import with --remember first.")};
    const Result<Settlements> settlements = board ? readPreference(call) : board.error();
    const Result<Imported> done =
        settlements ? reloadImports(*board, board->scenario().imports, *settlements) : settlements.error();
    const Status settled = done ? checkSettled(done->conflicts) : done.error();
    if (const Status finished = settled ? finishImport(call, *board, done->edit) : settled; !finished)
        return finished.error();
    printWarnings(done->losses + done->warnings);
    for (const StoredImport &record : call.isSet("dry-run") ? QList<StoredImport>() : board->scenario().imports)
        printLine(record.table + '\t' + QDir::toNativeSeparators(record.path));
    return Exit::Done;
}

QCommandLineOption preferOption()
{
    return {"prefer", Tr::tr("Whose version holds where both have changed: scenario or sheet."), "SIDE"};
}

QCommandLineOption dryRunOption()
{
    return {"dry-run", Tr::tr("Say what would change, and save nothing.")};
}
} // namespace

Command importCommand()
{
    return {"import",
            "FILE (NAME | all) SOURCE [--guess] [--merge | --append] [--remember]",
            Tr::tr("Replaces, updates or extends a table from CSV, .xlsx or .ods, and saves."),
            {3, 3},
            {{"merge", Tr::tr("Match rows by id, and change only the columns that the CSV has.")},
             {"append", Tr::tr("Add the rows to those that are there.")},
             {"encoding", Tr::tr("The CSV's encoding, such as windows-1252 (UTF-8)."), "NAME"},
             {"variant", Tr::tr("Change only this variant, and create it if need be."), "NAME"},
             {"sheet", Tr::tr("The workbook's sheet (the first visible one whose header fits)."), "NAME"},
             {"header-row", Tr::tr("The number of the header's row (it is looked for)."), "N"},
             {"visible-rows", Tr::tr("Leave out the rows that the workbook hides.")},
             {"guess", Tr::tr("Match headings and type words as a wargamer would, and say how.")},
             {"map", Tr::tr("Read a heading as a column; attack-defense-movement=HEADING splits 4-6-5."),
              "COLUMN=HEADING"},
             {"value", Tr::tr("Read a word as another, as in type:Line=infantry."), "COLUMN:FROM=TO"},
             {"set", Tr::tr("Give every row this value."), "COLUMN=VALUE"},
             {"match", Tr::tr("Merge by these columns, in place of id."), "COLUMN,..."},
             {"remember", Tr::tr("Store the import in the scenario, for reload.")},
             preferOption(),
             dryRunOption()},
            runImport};
}

Command reloadCommand()
{
    return {"reload",
            "FILE [--prefer scenario|sheet] [--dry-run]",
            Tr::tr("Runs a scenario's stored imports again, and saves."),
            {1, 1},
            {preferOption(), dryRunOption()},
            runReload};
}
} // namespace hexmuster::cli
