#include "import/reload.h"

#include "base/sizelimits.h"
#include "commands/variantedits.h"
#include "model/rowids.h"
#include "query/variants.h"

namespace hexmuster {

namespace {
bool isOneSource(const StoredImport &one, const StoredImport &other)
{
    return one.table == other.table && one.variant == other.variant && one.path == other.path &&
           one.choices.sheet == other.choices.sheet;
}

/// In the place of an earlier one of the same source, or else last.
QList<StoredImport> withRecord(QList<StoredImport> records, const StoredImport &record)
{
    const auto same =
        std::ranges::find_if(records, [&](const StoredImport &each) { return isOneSource(each, record); });
    if (same == records.end())
        records.append(record);
    else
        *same = record;
    return records.mid(qMax<qsizetype>(0, records.size() - limits::storedImports));
}

/// The ids of rows that the user has deleted are given to no others.
RowId lastRowIdIn(const Ancestors &ancestors, const Board &board)
{
    RowId last = board.scenario().lastRowId;
    for (const auto &[table, ancestor] : ancestors.asKeyValueRange()) {
        if (table == hexesTable().schema.name)
            continue;
        for (const RowId id : ancestor.rowIds)
            noteRowId(id, last);
    }
    return last;
}

/// Without an ancestor, nothing tells who changed a cell.
ImportChoices choicesWithoutAncestor(const Board &board, const StoredImport &record, ImportChoices choices)
{
    // Where a later file added to the table, this one is no longer all of it.
    const bool isShared = std::ranges::any_of(board.scenario().imports, [&](const StoredImport &each) {
        return each.table == record.table && each.variant == record.variant && !isOneSource(each, record);
    });
    if (isShared && !choices.constants.contains("side"))
        choices.mode = ImportMode::Merge;
    return choices;
}
} // namespace

Step storeImport(const Scenario &scenario, const StoredImport &record)
{
    QList<StoredImport> imports = scenario.imports;
    const auto isSame = [&](const StoredImport &each) { return isOneSource(each, record); };
    if (record.choices.mode == ImportMode::Replace && std::ranges::none_of(imports, isSame)) {
        imports.removeIf([&](const StoredImport &each) {
            const bool isOfOtherSide =
                record.choices.keepsSetUp && record.choices.constants.contains("side") &&
                !sameName(record.choices.constants.value("side"), each.choices.constants.value("side"));
            return !isOfOtherSide && each.table == record.table && each.variant == record.variant;
        });
    }
    return setValue(&Scenario::imports, withRecord(imports, record));
}

Edit storeWorkbook(Scenario scenario, const WorkbookImport &import, bool isLinked)
{
    for (const Step &step : import.imported.edit)
        applyStep(scenario, step);
    const StoredImport &record = import.record;
    const auto isSame = [&](const StoredImport &each) { return isOneSource(each, record); };
    Scenario after = scenario;
    if (isLinked || std::ranges::any_of(scenario.imports, isSame)) {
        after.mergedWorkbooks.removeIf(isSame);
        if (!record.origin.isEmpty() || !record.ancestors.isEmpty())
            after.imports = withRecord(after.imports, record);
        for (const StoredImport &army : import.armies)
            after.imports = withRecord(after.imports, army);
    } else if (!record.origin.isEmpty() && !record.ancestors.isEmpty() && !import.isForeign) {
        after.mergedWorkbooks = withRecord(after.mergedWorkbooks, record);
    }
    return editBetween(scenario, after);
}

Result<FileImport> importAgain(const Board &board, const StoredImport &record, const Settlements &settlements)
{
    const Result<SourceFile> source = readSource(record.path, record.choices.encoding);
    if (!source)
        return source.error();
    if (record.table == allTables) {
        const Result<WorkbookImport> done =
            importAllSheets(board, *source, record.choices, settlements, ArmySheets::Left);
        return done ? Result<FileImport>({done->imported, done->record, done->guesses}) : done.error();
    }
    ImportChoices choices = record.choices;
    choices.keepsSetUp = true;
    if (choices.mode == ImportMode::Append)
        choices.mode = ImportMode::Merge;
    if (record.ancestors.isEmpty())
        choices = choicesWithoutAncestor(board, record, choices);
    Result<FileImport> done = importFile(board, record.table, *source, choices, {record.ancestors, settlements});
    // A file that has not changed is its own ancestor.
    if (done && record.ancestors.isEmpty() && record.stamp == source->stamp) {
        done->imported.edit = {setValue(&Scenario::lastRowId, lastRowIdIn(done->record.ancestors, board))};
        done->imported.losses.clear();
    }
    if (done) {
        done->record.choices.mode = record.choices.mode;
        done->record.variant = record.variant;
    }
    return done;
}

Result<Imported> reloadImports(const Board &base, const QList<StoredImport> &records,
                               const Settlements &settlements)
{
    Imported all;
    Board now = base;
    for (const StoredImport &record : records) {
        const Result<Board> shown = boardOf(now, record.variant);
        Result<FileImport> done = shown ? importAgain(*shown, record, settlements) : shown.error();
        if (!done)
            return done.error();
        const Result<Edit> edit =
            record.variant.isEmpty() ? done->imported.edit : editOfBase(now, *shown, done->imported.edit);
        if (!edit)
            return edit.error();
        now.apply(*edit);
        const Step stored = storeImport(now.scenario(), done->record);
        now.apply({stored});
        done->imported.edit = Edit(*edit) << stored;
        done->imported.warnings = done->guesses + done->imported.warnings;
        all.append(done->imported);
    }
    return all;
}

} // namespace hexmuster
