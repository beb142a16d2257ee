#include "import/allsheets.h"

#include "base/files.h"
#include "import/ancestor.h"

namespace hexmuster {

namespace {
/// By the table's name, or else by its title.
const Worksheet *sheetFor(const TableSchema &schema, const SourceFile &source)
{
    for (const QString &name : {schema.name, schema.title}) {
        const auto sheet = std::ranges::find(source.sheets, headerKey(name),
                                             [](const Worksheet &each) { return headerKey(each.name); });
        if (sheet != source.sheets.end())
            return &*sheet;
    }
    return nullptr;
}

/// What rows refer to comes before them.
QList<TableSchema> tablesInOrder(const Board &board)
{
    QList<TableSchema> schemas = tableSchemas(board);
    std::ranges::stable_sort(schemas, {}, [&](const TableSchema &schema) {
        if (board.rules().findTable(schema.name))
            return schema.columnsFrom.isEmpty() ? 0 : 1;
        if (schema.name == "sides" || schema.is(TableTrait::OneRow))
            return 2;
        return schema.name == "formations" ? 3 : 4;
    });
    return schemas;
}

bool saysTheSame(const RawSheet &raw, const Ancestor &ancestor, const TableSchema &schema)
{
    QStringList names = raw.names;
    names.removeIf(
        [&](const QString &name) { return schema.columns.value(schema.column(name)).kind == ColumnKind::Source; });
    // A sheet has no empty rows, but the scale does.
    QList<QStringList> rows = ancestor.rows;
    rows.removeIf([](const QStringList &row) { return std::ranges::all_of(row, &QString::isEmpty); });
    if (names != ancestor.columns || raw.rows.size() != rows.size() || !raw.faults.isEmpty())
        return false;
    for (qsizetype column = 0; column < names.size(); ++column) {
        const int field = int(raw.names.indexOf(names.at(column)));
        for (int row = 0; row < rows.size(); ++row) {
            if (const QString &text = rows.at(row).at(column);
                raw.rows.at(row).value(field).trimmed() != text && raw.plainAt(row, field) != text)
                return false;
        }
    }
    return true;
}

class WorkbookImporter {
public:
    WorkbookImporter(const Board &board, const SourceFile &source, const ImportChoices &choices,
                     const Settlements &settlements)
        : mOriginal(board), mNow(board), mSource(source), mBasis{{}, settlements, true}
    {
        mResult.record = {allTables, source.absolutePath(), choices, board.scenario().shownVariant, source.stamp};
        // It stands beside other imports, and not in their place.
        mResult.record.choices.mode = ImportMode::Merge;
        for (const Worksheet &sheet : source.sheets)
            mUnused.append(sheet.name);
        mUnused.removeAll(ancestorSheetName);
    }

    Result<WorkbookImport> run(ArmySheets armies)
    {
        findAncestors();
        const qsizetype sheets = mUnused.size();
        for (const TableSchema &schema : tablesInOrder(mOriginal)) {
            const Worksheet *sheet = sheetFor(schema, mSource);
            if (const Status done = sheet && mUnused.removeOne(sheet->name) ? importTable(schema, *sheet) : Done{};
                !done)
                return inSheet(mSource, sheet->name, done.error());
        }
        for (const Worksheet &sheet : mSource.sheets) {
            if (armies == ArmySheets::Left && lastImport(unitsTableName, sheet.name))
                mUnused.removeOne(sheet.name);
            const bool mayBeArmy = armies == ArmySheets::Read && mResult.record.choices.guesses &&
                                   !sheet.isHidden && mUnused.contains(sheet.name);
            if (const Status done = mayBeArmy ? importArmy(sheet) : Done{}; !done)
                return done.error();
        }
        if (mUnused.size() == sheets)
            return inFile(mSource.path, {fill(Tr::tr("No sheet is named like a table. The sheets are: %1."),
                                              shortList(mUnused, 40))});
        if (!mUnused.isEmpty())
            mResult.imported.warnings.append(fill(
                Tr::tr("These sheets are named like no table, and were not read: %1."), shortList(mUnused, 40)));
        return mResult;
    }

private:
    const StoredImport *lastImport(const QString &table, const QString &sheet) const
    {
        const Scenario &scenario = mOriginal.scenario();
        for (const QList<StoredImport> *records : {&scenario.imports, &scenario.mergedWorkbooks}) {
            for (const StoredImport &each : *records) {
                if (each.table == table && each.choices.sheet == sheet && each.path == mResult.record.path &&
                    each.variant == scenario.shownVariant)
                    return &each;
            }
        }
        return nullptr;
    }

    /// The workbook's own, and over them those of the sheets that an earlier import has merged.
    void findAncestors()
    {
        StoredImport &record = mResult.record;
        if (const std::optional<CarriedAncestors> carried = carriedAncestors(mSource.sheets, mOriginal)) {
            record.origin = carried->stamp;
            mResult.isForeign = !carried->isOfThisScenario;
            if (!mResult.isForeign)
                mBasis.ancestors = carried->ancestors;
        }
        if (const StoredImport *last = lastImport(allTables, {}); last && last->origin == record.origin) {
            record.ancestors = last->ancestors;
            mBasis.ancestors.insert(last->ancestors);
        } else if (mResult.isForeign) {
            mResult.imported.warnings.append(
                Tr::tr("The workbook was exported from another scenario, so its sheets replace the tables."));
        }
    }

    void take(const Imported &imported)
    {
        mNow.apply(imported.edit);
        mResult.imported.append(imported);
    }

    /// The table as it was before this import, in those of its columns that the sheet has.
    Ancestor originalIn(const RawSheet &raw, const QString &table) const
    {
        const TableRows view = *tableRows(mOriginal, table);
        QStringList columns = view.schema().hasFreeColumns() ? view.schema().columnKeys() : raw.names;
        columns.removeIf([&](const QString &key) {
            const int column = view.schema().column(key);
            return column < 0 || view.schema().columns.at(column).kind == ColumnKind::Source;
        });
        return ancestorOf(view, columns);
    }

    Status importTable(const TableSchema &schema, const Worksheet &sheet)
    {
        const bool guesses = mResult.record.choices.guesses && mResult.record.origin.isEmpty();
        ImportChoices choices{{.takesOnlyVisibleRows = mResult.record.choices.takesOnlyVisibleRows}};
        const TableRows view = *tableRows(mNow, schema.name);
        const Result<RawSheet> raw = splitSheet(sheet, view.schema(), choices, {});
        if (!raw)
            return raw.error();
        const bool hasAncestor = mBasis.ancestors.contains(schema.name);
        const Ancestor ancestor =
            hasAncestor ? mBasis.ancestors.value(schema.name) : originalIn(*raw, schema.name);
        if (saysTheSame(*raw, ancestor, schema)) {
            if (!hasAncestor)
                mResult.record.ancestors.insert(schema.name, ancestor);
            return Done{};
        }
        const Result<FileImport> done =
            importGuessing(view, mSource, *raw, choices, guesses ? guessChoices(view, *raw, choices) : Guesses(),
                           nullptr, mBasis);
        if (!done)
            return done.error();
        take(done->imported);
        mResult.guesses += done->guesses;
        mResult.record.ancestors.insert(schema.name, done->imported.ancestors.value(schema.name));
        return Done{};
    }

    /// A sheet that is no list of units stays unused. One without sides is the army that it is named after.
    Status importArmy(const Worksheet &sheet)
    {
        const TableRows view = *tableRows(mNow, unitsTableName);
        const StoredImport *last = lastImport(unitsTableName, sheet.name);
        ImportChoices choices =
            last ? last->choices : ImportChoices{.keepsSetUp = true, .sheet = sheet.name, .guesses = true};
        const Result<RawSheet> raw = pickSheet(view, mSource, choices);
        if (!raw)
            return Done{};
        const ImportChoices guessed = withGuesses(choices, guessChoices(view, *raw, choices));
        const auto fieldOf = [&](const QString &key) { return fieldFor(key, *raw, view.schema(), guessed); };
        const bool hasValues = fieldOf(view.board().rules().strengthColumn().key) >= 0;
        if (fieldOf("type") < 0 || (fieldOf("type") == fieldOf("name") && !hasValues))
            return Done{};
        if (fieldOf("side") < 0 && !choices.constants.contains("side"))
            choices.constants.insert("side", sheet.name);
        // With an empty ancestor its rows are added, and the other armies stay.
        const Ancestors ancestors = last ? last->ancestors : Ancestors{{unitsTableName, {}}};
        const Result<FileImport> done =
            importFile(mNow, unitsTableName, mSource, choices, {ancestors, mBasis.settlements});
        if (!done)
            return done.error();
        take(done->imported);
        mUnused.removeOne(sheet.name);
        mResult.guesses += done->guesses;
        mResult.armies.append(done->record);
        return Done{};
    }

    const Board &mOriginal;
    Board mNow;
    const SourceFile &mSource;
    MergeBasis mBasis;

    QStringList mUnused;
    WorkbookImport mResult;
};
} // namespace

Result<WorkbookImport> importAllSheets(const Board &board, const SourceFile &source, const ImportChoices &choices,
                                       const Settlements &settlements, ArmySheets armies)
{
    if (source.sheets.isEmpty())
        return inFile(source.path, {Tr::tr("Only a workbook has sheets.")});
    return WorkbookImporter(board, source, choices, settlements).run(armies);
}

int sheetsNamedLikeTables(const Board &board, const SourceFile &source)
{
    return int(std::ranges::count_if(tableSchemas(board),
                                     [&](const TableSchema &schema) { return sheetFor(schema, source); }));
}

} // namespace hexmuster
