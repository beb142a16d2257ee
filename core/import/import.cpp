#include "import/import.h"

#include "base/sizelimits.h"
#include "commands/rowedits.h"
#include "commands/ruleedits.h"
#include "commands/tableedits.h"
#include "import/merge.h"
#include "import/nesting.h"
#include "import/overlay.h"
#include "import/spellings.h"
#include "query/losses.h"

namespace hexmuster {
namespace {

Status expandCopies(Sheet &sheet)
{
    const int copiesColumn = sheet.table.schema.column("copies");
    const int idColumn = sheet.table.schema.column("id");
    QList<Row> rows;
    QList<int> rowNumbers;
    QStringList counted;
    for (int i = 0; i < sheet.table.rowCount(); ++i) {
        const Row &row = sheet.table.rows.at(i);
        const int copies = row.value(copiesColumn).number().value_or(1);
        if (copies < 1)
            return Error{cellFault(sheet.rowNumbers.at(i), "copies",
                                   fill(Tr::tr("%1 is too few; expected 1 or more"), copies))};
        if (rows.size() + copies > limits::units)
            return Error{cellFault(sheet.rowNumbers.at(i), copiesColumn < 0 ? "id" : "copies",
                                   fill(Tr::tr("this makes more than the limit of %1 units"), limits::units))};
        if (copies > 1 && !(sheet.table.cell(i, "men").isEmpty() && sheet.table.cell(i, "guns").isEmpty()))
            counted.append(asText(sheet.rowNumbers.at(i)));
        for (int copy = 1; copy <= copies; ++copy) {
            rows.append(row);
            rowNumbers.append(sheet.rowNumbers.at(i));
            if (copy > 1 && !row.value(idColumn).isEmpty())
                rows.last()[idColumn] = fill("%1-%2", row.at(idColumn).text(), copy);
        }
    }
    if (!counted.isEmpty())
        sheet.warnings.append(fill(Tr::tr("Each copy gets all the men and guns of its row. If they are the total "
                                          "for the copies, divide them in these rows: %1."),
                                   shortList(counted, 20)));
    sheet.table.rows = rows;
    sheet.rowNumbers = rowNumbers;
    return Done{};
}

Status checkRequiredCells(const TableSchema &schema, const RowsToBe &result, const QList<int> &rowNumbers)
{
    QStringList faults;
    for (qsizetype row = 0; row < result.places.size() && faults.size() < limits::faultsListed; ++row) {
        const int place = result.places.at(row);
        for (qsizetype index = 0; place >= 0 && index < schema.columns.size(); ++index) {
            if (const Column &column = schema.columns.at(index);
                column.required && result.rows.at(place).cells.at(index).isEmpty())
                faults.append(cellFault(rowNumbers.at(row), column.key, Tr::tr("the row needs a value here")));
        }
    }
    return faults.isEmpty() ? Status(Done{}) : Error{faults.join('\n')};
}

/// A hexside named from both of its hexes is one feature, and a hex has one ground.
Result<QList<NewRow>> withoutRepeats(const TableRows &view, const QList<NewRow> &rows)
{
    if (rows.isEmpty() || placeKeyOf(view, rows.first().cells).isNull())
        return rows;
    QList<NewRow> distinct;
    QHash<QString, Row> seen;
    for (const NewRow &row : rows) {
        const QString key = placeKeyOf(view, row.cells);
        if (!seen.contains(key))
            distinct.append(row);
        else if (view.schema().is(TableTrait::OfGround) && seen.value(key) != row.cells)
            return Error{fill(Tr::tr("The hex %1 is listed twice, with different values."),
                              view.board().label(*row.cells.first().hex()))};
        seen.insert(key, row.cells);
    }
    return distinct;
}

/// Gives the new rows their ids, and returns the sheet with the id of each of its rows.
Ancestor numberSheetRows(const SheetRows &sheet, const Sheet &whole, RowsToBe &result)
{
    const TableRows &view = sheet.view();
    RowId last = view.board().scenario().lastRowId;
    for (NewRow &row : result.rows) {
        if (view.schema().is(TableTrait::OfGround))
            row.id = groundRowId(*row.cells.first().hex());
        else
            row.id = row.continues >= 0 ? view.rowId(row.continues) : last = nextRowId(last);
    }
    Ancestor ancestor;
    for (const Column &column : whole.table.schema.columns) {
        if (column.kind != ColumnKind::Source && (column.key != "copies" || view.schema().column("copies") >= 0))
            ancestor.columns.append(column.key);
    }
    QList<int> columns;
    for (const QString &key : std::as_const(ancestor.columns))
        columns.append(view.schema().column(key));
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const int place = result.places.at(row);
        ancestor.rowIds.append(place < 0 ? result.gone.value(row) : result.rows.at(place).id);
        QStringList &texts = ancestor.rows.emplaceBack();
        for (const int column : std::as_const(columns))
            texts.append(column < 0 ? QString() : sheet.text(row, column));
    }
    return ancestor;
}

/// Gives the table the sheet's columns, but for those that the user has removed since the ancestor.
void takeColumns(const TableRows &view, const Sheet &sheet, bool replaces, const Ancestor *ancestor,
                 Imported &imported)
{
    const TableSchema &schema = view.schema();
    const auto wasKnown = [&](const QString &key) { return ancestor && ancestor->columns.contains(key); };
    QStringList added;
    for (const QString &name : sheet.addedColumns) {
        if (wasKnown(name))
            imported.warnings.append(fill(Tr::tr("The %1 table no longer has the column %2, so it is not read."),
                                          schema.name, inQuotes(name)));
        else
            added.append(name);
    }
    if (schema.hasFreeColumns() && replaces && sheet.table.schema.columns.size() > 1) {
        QStringList keys = schema.keyColumns + sheet.table.schema.columnKeys();
        if (ancestor && keys.mid(schema.keyColumns.size()) == ancestor->columns)
            return;
        keys.removeIf([&](const QString &key) { return wasKnown(key) && schema.column(key) < 0; });
        for (const QString &key : schema.columnKeys()) {
            if (ancestor && !wasKnown(key))
                keys.append(key);
        }
        keys.removeDuplicates();
        RuleTables tables = view.board().scenario().rules;
        tables[view.ruleTable() - view.board().rules().tables().constData()].setColumns(
            keys, view.ruleTable()->builtIn().schema);
        imported.edit = replaceRules(view.board(), tables);
    } else if (!added.isEmpty()) {
        imported.edit = addColumns(view, added);
        for (const QString &name : std::as_const(added))
            imported.warnings.append(
                fill(Tr::tr("The %1 table has no column %2; it is kept as a column of your own."), schema.name,
                     inQuotes(name)));
    }
}

/// Adds the edit of the rows. The table has the sheet's columns by now.
Status importRows(const TableRows &view, const Sheet &sheet, const ImportChoices &choices, const MergeBasis &basis,
                  Imported &imported)
{
    const TableSchema &schema = view.schema();
    const SheetRows rows(view, sheet);
    const auto ancestor = basis.ancestors.find(schema.name);
    // A rules table has columns of our own, such as a terrain's colour, that few files will give.
    const bool keepsOtherColumns = basis.keepsOtherColumns || view.ruleTable();
    RowsToBe result = ancestor == basis.ancestors.end()
                          ? overlaidRows(rows, choices, keepsOtherColumns)
                          : mergedRows(rows, *ancestor, choices, basis.settlements, imported.conflicts);
    if (Status whole = checkRequiredCells(schema, result, sheet.rowNumbers); !whole)
        return whole;
    imported.ancestors.insert(schema.name, numberSheetRows(rows, sheet, result));
    const Result<QList<NewRow>> distinct = withoutRepeats(view, result.rows);
    if (Status fits = distinct ? checkRowCount(view, distinct->size()) : distinct.error(); !fits)
        return fits;
    imported.edit += spliceRows(view, {0, view.rowCount()}, *distinct, NewFacing::FromEdge);
    // The ancestor has the ids of the repeats too, so no other row may get them.
    if (distinct->size() < result.rows.size() && !schema.is(TableTrait::OfGround))
        imported.edit.append(
            setValue(&Scenario::lastRowId, std::max(view.board().scenario().lastRowId,
                                                    std::ranges::max(result.rows, {}, &NewRow::id).id)));
    imported.places = result.places;

    if (result.notInFile.isEmpty() || schema.is(TableTrait::OneRow))
        return Done{};
    if (choices.mode != ImportMode::Replace) {
        QStringList names;
        for (const int row : std::as_const(result.notInFile))
            names.append(rows.textInTable(row, schema.column(schema.keyColumns.first())));
        imported.warnings.append(
            fill(Tr::tr("Not in the file, and kept as they were: %1."), shortList(names, 200)));
    } else if (!schema.is(TableTrait::OfCounters)) {
        imported.losses.append(
            Tr::tr("This removes %n rows that the file lacks.", nullptr, int(result.notInFile.size())));
    }
    return Done{};
}

Status checkTerrainCount(const Sheet &sheet, const QStringList &staying)
{
    QSet<QString> names(staying.begin(), staying.end());
    for (int row = 0; row < sheet.table.rowCount(); ++row)
        names.insert(sheet.table.cell(row, "terrain").text());
    if (names.size() > limits::terrainNames)
        return Error{fill(Tr::tr("The file names more than the limit of %1 terrains."), limits::terrainNames),
                     ErrorKind::PastLimit};
    return Done{};
}
} // namespace

TableSchema schemaForImport(const TableRows &view, ImportMode mode)
{
    TableSchema schema = view.schema();
    if (mode == ImportMode::Merge) {
        for (Column &column : schema.columns)
            column.required = column.required && schema.keyColumns.contains(column.key);
    }
    if (schema.is(TableTrait::TakesCopies))
        schema.columns.append({"copies", Tr::tr("Copies"), ColumnKind::Number, Range{1, limits::units}});
    return schema;
}

Result<Imported> importSheet(const TableRows &view, const RawSheet &raw, const ImportChoices &choices,
                             QList<CellFault> *faults, const MergeBasis &basis)
{
    const TableSchema &schema = view.schema();
    const bool replaces = choices.mode == ImportMode::Replace && !schema.is(TableTrait::OneRow);
    if (schema.is(TableTrait::OneRow) && raw.rows.size() - choices.skippedRows.size() > 1)
        return Error{fill(Tr::tr("The %1 table has one row, but the file has %2."), schema.name, raw.rows.size())};
    if (const Status fits = checkRowCount(view, raw.rows.size() - choices.skippedRows.size()); !fits)
        return fits.error();
    Result<Sheet> sheet = readSheet(raw, schemaForImport(view, choices.mode), view.board().map().numbering,
                                    choices, faults, view.board().clock());
    if (!sheet)
        return sheet.error();
    // A unit without an id is found by its side and its name, where the set-up is to be kept.
    const bool needsKey = choices.mode == ImportMode::Merge && !schema.is(TableTrait::OneRow) &&
                          !(choices.keepsSetUp && schema.is(TableTrait::MakesKeys));
    for (const QString &key :
         choices.matchBy.isEmpty() && needsKey ? schema.keyColumns.first(1) : choices.matchBy) {
        if (sheet->table.schema.column(key) < 0 || schema.column(key) < 0)
            return Error{
                fill(Tr::tr("Merging matches rows by the column %1, which the file lacks."), inQuotes(key))};
    }
    unifySpellings(*sheet, view.board());
    const RawSheet formations = nestFormations(*sheet);
    if (const Status ready =
            schema.is(TableTrait::TakesCopies)
                ? expandCopies(*sheet)
                : checkTerrainCount(*sheet, replaces ? QStringList() : view.board().map().terrainNames());
        !ready)
        return ready.error();

    Imported imported{.rows = sheet->table.rowCount(), .warnings = raw.notes + sheet->warnings};
    const auto ancestor = basis.ancestors.find(schema.name);
    takeColumns(view, *sheet, replaces, ancestor == basis.ancestors.end() ? nullptr : &*ancestor, imported);
    Board wider = view.board();
    wider.apply(imported.edit);
    if (!formations.rows.isEmpty()) {
        const Result<Imported> nested =
            importSheet(*tableRows(wider, "formations"), formations, {{}, ImportMode::Merge}, nullptr, basis);
        if (!nested)
            return nested.error();
        wider.apply(nested->edit);
        imported.append({.edit = nested->edit, .ancestors = nested->ancestors, .conflicts = nested->conflicts});
    }
    if (const Status done = importRows(*tableRows(wider, schema.name), *sheet, choices, basis, imported); !done)
        return done.error();
    imported.losses = lossesOf(view.board(), imported.edit).sentences() + imported.losses;
    return imported;
}

void Imported::append(const Imported &later)
{
    edit += later.edit;
    rows += later.rows;
    warnings += later.warnings;
    losses += later.losses;
    ancestors.insert(later.ancestors);
    conflicts += later.conflicts;
}

Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode)
{
    const auto view = tableRows(board, tableName);
    const Result<RawSheet> raw = view ? splitSheet(text, schemaForImport(*view, mode)) : view.error();
    return raw ? importSheet(*view, *raw, {{}, mode}) : raw.error();
}

} // namespace hexmuster
