#include "import/importfile.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "changes/variantedits.h"
#include "import/sheetwords.h"

#include "query/variants.h"

#include <QDir>
#include <QFileInfo>

namespace hexmuster {

namespace {
Error inSheet(const SourceFile &source, const QString &sheet, const Error &error)
{
    return inFile(sheet.isEmpty() ? source.path : fill("%1 [%2]", source.path, sheet), error);
}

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

bool hasSameCells(const TableRows &view, const RawSheet &raw)
{
    if (raw.names != view.schema().columnKeys() || raw.rows.size() != view.rowCount() || !raw.faults.isEmpty())
        return false;
    for (int row = 0; row < view.rowCount(); ++row) {
        for (int column = 0; column < view.columnCount(); ++column) {
            const QString text = plainText(view.cell(row, column), view.board().map().numbering);
            if (raw.rows.at(row).value(column) != text && raw.plainAt(row, column) != text)
                return false;
        }
    }
    return true;
}

bool isOneSource(const StoredImport &one, const StoredImport &other)
{
    return one.table == other.table && one.variant == other.variant && one.path == other.path &&
           one.choices.sheet == other.choices.sheet;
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
                                  const ImportChoices &chosen, const Guesses &guesses, QList<CellFault> *faults)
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
    Result<Imported> imported = importSheet(*tableRows(board, view.schema().name), raw, choices, faults);
    if (!imported)
        return imported.error();
    imported->edit = timing + imported->edit;
    return FileImport{*imported,
                      {view.schema().name, QDir::cleanPath(QFileInfo(source.path).absoluteFilePath()), choices,
                       board.scenario().shownVariant, source.stamp},
                      guesses.notes};
}

Result<FileImport> importFile(const Board &board, const QString &table, const SourceFile &source,
                              ImportChoices choices)
{
    const Result<TableRows> view = tableRows(board, table);
    const Result<RawSheet> raw = view ? pickSheet(*view, source, choices) : view.error();
    if (!raw)
        return raw.error();
    // A heading that has gone from a revised file may be guessed anew.
    const QStringList lacking = spellAsIn(*raw, choices);
    if (!lacking.isEmpty() && !(choices.guesses && choices.keepsSetUp))
        return inSheet(source, raw->sheetName,
                       {fill(Tr::tr("There is no heading %1. The headings are: %2."), inQuotes(lacking.first()),
                             shortList(raw->names, 40))});
    choices.matches.removeIf([&](const auto &match) { return lacking.contains(match.key()); });
    Result<FileImport> done = importGuessing(*view, source, *raw, choices,
                                             choices.guesses ? guessChoices(*view, *raw, choices) : Guesses());
    return done ? done : inSheet(source, raw->sheetName, done.error());
}

Result<Imported> importAllTables(const Board &board, const SourceFile &source, const SheetChoices &choices)
{
    if (source.sheets.isEmpty())
        return inFile(source.path, {Tr::tr("Only a workbook has sheets.")});
    // What rows refer to comes before them.
    QList<TableSchema> schemas = tableSchemas(board);
    std::ranges::stable_sort(schemas, {}, [&](const TableSchema &schema) {
        if (board.rules().findTable(schema.name))
            return schema.columnsFrom.isEmpty() ? 0 : 1;
        return schema.name == "sides" || schema.is(TableTrait::OneRow) ? 2 : schema.name == "formations" ? 3 : 4;
    });
    Imported all;
    Board now = board;
    QStringList unused;
    for (const Worksheet &sheet : source.sheets)
        unused.append(sheet.name);
    for (const TableSchema &schema : std::as_const(schemas)) {
        const auto sheet = std::ranges::find(source.sheets, headerKey(schema.name),
                                             [](const Worksheet &each) { return headerKey(each.name); });
        if (sheet == source.sheets.end())
            continue;
        unused.removeOne(sheet->name);
        const Result<RawSheet> raw = splitSheet(*sheet, schema, choices, {});
        if (raw && hasSameCells(*tableRows(board, schema.name), *raw))
            continue;
        const Result<Imported> imported = raw ? importSheet(*tableRows(now, schema.name), *raw, {}) : raw.error();
        if (!imported)
            return inSheet(source, sheet->name, imported.error());
        now.apply(imported->edit);
        all.edit += imported->edit;
        all.rows += imported->rows;
        all.warnings += imported->warnings;
        all.losses += imported->losses;
    }
    if (unused.size() == source.sheets.size())
        return inFile(source.path, {fill(Tr::tr("No sheet is named like a table. The sheets are: %1."),
                                         shortList(unused, 40))});
    if (!unused.isEmpty())
        all.warnings.append(
            fill(Tr::tr("These sheets are named like no table, and were not read: %1."), shortList(unused, 40)));
    return all;
}

Step storeImport(const Scenario &scenario, const StoredImport &record)
{
    QList<StoredImport> imports = scenario.imports;
    const bool replacesAll = record.choices.mode == ImportMode::Replace;
    const qsizetype place =
        std::ranges::find_if(imports, [&](const StoredImport &each) { return isOneSource(each, record); }) -
        imports.begin();
    if (place < imports.size()) {
        imports[place] = record;
        return setValue(&Scenario::imports, imports);
    }
    imports.removeIf([&](const StoredImport &each) {
        const bool isOfOtherSide =
            record.choices.keepsSetUp && record.choices.constants.contains("side") &&
            !sameName(record.choices.constants.value("side"), each.choices.constants.value("side"));
        return replacesAll && !isOfOtherSide && each.table == record.table && each.variant == record.variant;
    });
    imports.append(record);
    return setValue(&Scenario::imports, imports.mid(qMax<qsizetype>(0, imports.size() - limits::storedImports)));
}

Result<FileImport> importAgain(const Board &board, const StoredImport &record)
{
    // Where a later file added to the table, this one is no longer all of it.
    const bool isShared = std::ranges::any_of(board.scenario().imports, [&](const StoredImport &each) {
        return each.table == record.table && each.variant == record.variant && !isOneSource(each, record);
    });
    ImportChoices choices = record.choices;
    choices.keepsSetUp = true;
    if (choices.mode == ImportMode::Append || (isShared && !choices.constants.contains("side")))
        choices.mode = ImportMode::Merge;
    const Result<SourceFile> source = readSource(record.path, choices.encoding);
    Result<FileImport> done = source ? importFile(board, record.table, *source, choices) : source.error();
    if (done) {
        done->record.choices.mode = record.choices.mode;
        done->record.variant = record.variant;
    }
    return done;
}

Result<Reloaded> reloadImports(const Board &base, const QList<StoredImport> &records)
{
    Reloaded all;
    Board now = base;
    for (const StoredImport &record : records) {
        const Result<Board> shown = boardOf(now, record.variant);
        const Result<FileImport> done = shown ? importAgain(*shown, record) : shown.error();
        const Result<Edit> edit = !done                      ? done.error()
                                  : record.variant.isEmpty() ? done->imported.edit
                                                             : editOfBase(now, *shown, done->imported.edit);
        if (!edit)
            return edit.error();
        now.apply(*edit);
        const Step stored = storeImport(now.scenario(), done->record);
        now.apply({stored});
        all.edit << *edit << stored;
        all.notes << done->guesses << done->imported.warnings;
        all.losses += done->imported.losses;
    }
    return all;
}

} // namespace hexmuster
