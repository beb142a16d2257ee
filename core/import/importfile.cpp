#include "import/importfile.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "commands/variantedits.h"
#include "import/sheetwords.h"

#include "query/variants.h"

#include <QDir>
#include <QFileInfo>

namespace hexmuster {

namespace {
/// Renames the headings among the choices as the sheet spells them. Returns those that it lacks.
QStringList spellAsIn(const RawSheet &raw, SheetChoices &choices)
{
    QStringList lacking;
    const auto spelled = [&](const QString &name) {
        const auto found = std::ranges::find(raw.names, headerKey(name), headerKey);
        return raw.names.contains(name) || found == raw.names.end() ? name : *found;
    };
    QMap<QString, QString> matches;
    for (const auto &[name, match] : choices.matches.asKeyValueRange()) {
        matches.insert(spelled(name), match);
        if (!raw.names.contains(spelled(name)))
            lacking.append(name);
    }
    choices.matches = matches;
    std::ranges::transform(choices.nesting, choices.nesting.begin(), spelled);
    return lacking;
}
} // namespace

Result<SourceFile> sourceFrom(const QByteArray &bytes, const QString &path, const QString &encoding)
{
    SourceFile source{path, stampOfContent(bytes)};
    if (isWorkbook(bytes)) {
        const Result<QList<Worksheet>> sheets = readWorkbook(bytes);
        if (!sheets)
            return inFile(path, sheets.error());
        source.sheets = *sheets;
        return source;
    }
    const Result<QString> text = decodeCsv(bytes, encoding);
    if (!text)
        return inFile(path, text.error());
    source.text = *text;
    return source;
}

Result<SourceFile> readSource(const QString &path, const QString &encoding)
{
    const Result<QByteArray> bytes = readFile(path, limits::csvBytes);
    return bytes ? sourceFrom(*bytes, path, encoding) : bytes.error();
}

Result<RawSheet> pickSheet(const TableRows &view, const SourceFile &source, const ImportChoices &choices)
{
    const TableSchema schema = schemaForImport(view, choices.mode);
    HeadingTest isHeading;
    if (choices.guesses && !schema.isMatrix)
        isHeading = [](const QString &text) { return SheetWords::all().heading(text).has_value(); };
    if (source.sheets.isEmpty()) {
        if (!choices.sheet.isEmpty())
            return inFile(source.path, {Tr::tr("Only a workbook has sheets.")});
        Result<RawSheet> raw = splitSheet(source.text, schema, choices, isHeading);
        return raw ? raw : inFile(source.path, raw.error());
    }
    const auto split = [&](const Worksheet &sheet) {
        Result<RawSheet> raw = splitSheet(sheet, schema, choices, isHeading);
        return raw ? raw : inSheet(source, sheet.name, raw.error());
    };
    QStringList names;
    for (const Worksheet &sheet : source.sheets) {
        if (!choices.sheet.isEmpty() && sameName(sheet.name, choices.sheet))
            return split(sheet);
        names.append(sheet.name);
    }
    if (!choices.sheet.isEmpty())
        return inFile(source.path, {fill(Tr::tr("There is no sheet %1. The sheets are: %2."),
                                         inQuotes(choices.sheet), shortList(names, 40))});
    QList<Worksheet> sheets = source.sheets;
    sheets.removeIf([](const Worksheet &sheet) { return sheet.isHidden || sheet.rows.isEmpty(); });
    std::ranges::stable_partition(sheets,
                                  [&](const Worksheet &sheet) { return sameName(sheet.name, schema.name); });
    // If none fits, the user is shown the one that comes nearest.
    Result<RawSheet> nearest =
        inFile(source.path,
               {fill(Tr::tr("No visible sheet has anything in it. The sheets are: %1."), shortList(names, 40))});
    qsizetype most = -2;
    for (const Worksheet &sheet : std::as_const(sheets)) {
        Result<RawSheet> raw = split(sheet);
        qsizetype known = -1;
        if (raw) {
            ImportChoices tried = choices;
            spellAsIn(*raw, tried);
            RawSheet top = *raw;
            top.rows = top.rows.mid(0, 100);
            if (checkHeader(top, schema,
                            tried.guesses ? withGuesses(tried, guessChoices(view, top, tried)) : tried) &&
                (choices.mode != ImportMode::Merge || !schema.is(TableTrait::MakesKeys) || top.names.size() > 1))
                return raw;
            known = std::ranges::count_if(raw->names, [&](const QString &name) {
                return columnNamed(schema, name) >= 0 || SheetWords::all().heading(name);
            });
        }
        if (std::exchange(most, qMax(most, known)) < known)
            nearest = raw;
    }
    return nearest;
}

Result<FileImport> importGuessing(const TableRows &view, const SourceFile &source, const RawSheet &raw,
                                  const ImportChoices &chosen, const Guesses &guesses, QList<CellFault> *faults,
                                  const MergeBasis &basis)
{
    Board board = view.board();
    Edit timing;
    if (const std::optional<Clock> &clock = guesses.clock) {
        Briefing briefing = board.scenario().briefing;
        briefing.clock = *clock;
        timing = {setValue(&Scenario::briefing, briefing)};
        board.apply(timing);
    }
    ImportChoices choices = withGuesses(chosen, guesses);
    choices.sheet = raw.sheetName;
    Result<Imported> imported = importSheet(*tableRows(board, view.schema().name), raw, choices, faults, basis);
    if (!imported)
        return imported.error();
    imported->edit = timing + imported->edit;
    return FileImport{*imported,
                      {view.schema().name, source.absolutePath(), choices, board.scenario().shownVariant,
                       source.stamp, imported->ancestors},
                      guesses.notes};
}

Result<FileImport> importFile(const Board &board, const QString &table, const SourceFile &source,
                              ImportChoices choices, const MergeBasis &basis)
{
    const Result<TableRows> view = tableRows(board, table);
    const Result<RawSheet> raw = view ? pickSheet(*view, source, choices) : view.error();
    if (!raw)
        return raw.error();
    // A heading that has gone from a revised file may be guessed anew, and one that is a column's name can be
    // spared.
    const QStringList lacking = spellAsIn(*raw, choices);
    const auto isColumn = [&](const QString &heading) { return columnNamed(view->schema(), heading) >= 0; };
    if (!lacking.isEmpty() && !(choices.keepsSetUp && (choices.guesses || std::ranges::all_of(lacking, isColumn))))
        return inSheet(source, raw->sheetName,
                       {fill(Tr::tr("There is no heading %1. The headings are: %2."), inQuotes(lacking.first()),
                             shortList(raw->names, 40))});
    choices.matches.removeIf([&](const auto &match) { return lacking.contains(match.key()); });
    Result<FileImport> done =
        importGuessing(*view, source, *raw, choices,
                       choices.guesses ? guessChoices(*view, *raw, choices) : Guesses(), nullptr, basis);
    return done ? done : inSheet(source, raw->sheetName, done.error());
}

Error inSheet(const SourceFile &source, const QString &sheet, const Error &error)
{
    return inFile(sheet.isEmpty() ? source.path : fill("%1 [%2]", source.path, sheet), error);
}

QString SourceFile::absolutePath() const
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace hexmuster
