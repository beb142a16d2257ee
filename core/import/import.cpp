#include "import/import.h"

#include "base/sizelimits.h"
#include "changes/rowedits.h"
#include "changes/ruleedits.h"
#include "changes/tableedits.h"
#include "import/nesting.h"
#include "import/spellings.h"
#include "query/losses.h"

namespace hexmuster {
namespace {
using NewRows = QList<NewRow>;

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

/// Lays a sheet's rows over a table's.
class RowBuilder {
public:
    RowBuilder(const TableRows &view, const Sheet &sheet, QStringList matchBy)
        : mBoard(view.board()), mView(view), mSchema(view.schema()), mSheet(sheet), mMatchBy(std::move(matchBy))
    {
        for (const Column &column : sheet.table.schema.columns)
            mTargets.append(column.kind == ColumnKind::Source ? -1 : mSchema.column(column.key));
        for (int row = 0; row < view.rowCount(); ++row)
            mExisting.append({view.row(row), row});
        mIsMatched.resize(mExisting.size());
    }

    /// After build(): how many of the table's rows the sheet lacks.
    qsizetype unmatchedRows() const { return mIsMatched.count(false); }

    Result<NewRows> build(const ImportChoices &choices, Imported &imported)
    {
        const ImportMode mode = mSchema.is(TableTrait::OneRow) ? ImportMode::Merge : choices.mode;
        NewRows rows = mode == ImportMode::Replace ? NewRows() : mExisting;
        // One side's list stands for that side only.
        if (mode == ImportMode::Replace && choices.keepsSetUp && choices.constants.contains("side") &&
            mSchema.is(TableTrait::HasSetUp))
            rows = takeOtherSides(choices.constants.value("side"));
        QStringList missing;
        const QList<int> matches = mode == ImportMode::Append ? QList<int>() : matchRows(mode, choices.keepsSetUp);
        for (int i = 0; i < mSheet.table.rowCount(); ++i) {

            const int match = matches.value(i, -1);
            const bool keepsSetUp = choices.keepsSetUp && mSchema.is(TableTrait::HasSetUp);
            if (match >= 0 && mode == ImportMode::Merge)
                rows[match].cells =
                    overlay(rows.at(match).cells, i, choices.keepsSetUp ? SetUp::Kept : SetUp::NotWiped);
            else if (match >= 0 && keepsSetUp)
                rows.append({overlay(mExisting.at(match).cells, i, SetUp::Kept), match});
            else if (match >= 0 && mView.ruleTable()) // Keeps our own columns, such as a terrain's colour.
                rows.append({overlay(mExisting.at(match).cells, i), match});
            else
                rows.append({overlay(Row(mView.columnCount()), i), match});
            imported.places.append(match >= 0 && mode == ImportMode::Merge ? match : int(rows.size()) - 1);
            listMissing(rows.at(imported.places.last()).cells, i, missing);
        }
        if (!missing.isEmpty())
            return Error{missing.join('\n')};
        if (mode == ImportMode::Merge && !mSchema.is(TableTrait::OneRow))
            listUnmatched(imported.warnings);
        return withoutRepeats(rows);
    }

private:
    enum class SetUp { Replaced, NotWiped, Kept };

    bool isFeatureTable() const
    {
        return mSchema.column("direction") >= 0 && mSchema.keyColumns.contains("direction");
    }

    QString keyOf(Row row) const
    {
        if (!mMatchBy.isEmpty())
            return likenessOf(row, mMatchBy);
        if (isFeatureTable()) {
            const Hexside side = mBoard.map().grid.canonical({*row.at(0).hex(), Direction(*row.at(1).number())});
            row = {side.hex, side.direction.hour(), headerKey(row.at(2).text())};
        }
        return mSchema.keyOf(row);
    }

    QString likenessOf(const Row &row, const QStringList &columns) const
    {
        QString likeness;
        for (const QString &key : columns) {
            const QString text = plainText(row.at(mSchema.column(key)), mBoard.map().numbering);
            const UnitType *type = key == "type" ? mBoard.rules().type(text) : nullptr;
            likeness += '\n' + folded(type ? type->code : text);
        }
        return likeness;
    }

    /// For each row of the sheet, the table's row that it continues, or -1.
    QList<int> matchRows(ImportMode mode, bool keepsSetUp)
    {
        QHash<QString, QList<int>> byKey;
        for (int row = 0; row < mExisting.size(); ++row) {
            if (!mIsMatched.at(row))
                byKey[keyOf(mExisting.at(row).cells)].append(row);
        }
        QList<int> matches;
        QMap<int, Row> unnamed;
        for (int i = 0; i < mSheet.table.rowCount(); ++i) {
            const Row row = overlay(Row(mView.columnCount()), i);
            const QString key = keyOf(row);
            if (key.isEmpty() && mSchema.is(TableTrait::MakesKeys))
                unnamed.insert(i, row);
            matches.append(unnamed.contains(i) ? -1 : take(byKey[key]));
        }
        // A row without an id got one at the last import, and finds its unit again by what the two share. Where
        // the file replaces the table, that holds after a change of type or name too.
        using Columns = QStringList;
        const QList<Columns> likenesses =
            mode == ImportMode::Merge
                ? QList<Columns>{{"side", "type", "name"}, {"side", "name"}}.first(keepsSetUp ? 2 : 1)
                : QList<Columns>{{"side", "formation", "type", "name"},
                                 {"side", "type", "name"},
                                 {"side", "name"},
                                 {"side", "formation", "type"}};
        for (const Columns &columns : unnamed.isEmpty() ? QList<Columns>() : likenesses) {
            QHash<QString, QList<int>> alike;
            for (int row = 0; row < mExisting.size(); ++row) {
                if (!mIsMatched.at(row))
                    alike[likenessOf(mExisting.at(row).cells, columns)].append(row);
            }
            for (const auto &[i, row] : unnamed.asKeyValueRange()) {
                const bool tells = columns.contains("type") || !row.at(mSchema.column("name")).isEmpty();
                if (matches.at(i) < 0 && tells)
                    matches[i] = take(alike[likenessOf(row, columns)]);
            }
        }
        return matches;
    }

    int take(QList<int> &candidates)
    {
        if (candidates.isEmpty())
            return -1;
        mIsMatched[candidates.first()] = true;
        return candidates.takeFirst();
    }

    NewRows takeOtherSides(const QString &side)
    {
        NewRows others;
        for (int row = 0; row < mExisting.size(); ++row) {
            mIsMatched[row] = !sameName(mExisting.at(row).cells.at(mSchema.column("side")).text(), side);
            if (mIsMatched.at(row))
                others.append(mExisting.at(row));
        }
        return others;
    }

    Row overlay(Row row, int sheetRow, SetUp setUp = SetUp::Replaced) const
    {
        const bool isPlaced = mSchema.is(TableTrait::HasSetUp) && !row.at(mSchema.column("hex")).isEmpty();
        for (qsizetype i = 0; i < mTargets.size(); ++i) {
            const Cell &cell = mSheet.table.rows.at(sheetRow).at(i);
            const ColumnKind kind = mSheet.table.schema.columns.at(i).kind;
            const bool isSetUp = kind == ColumnKind::Hex || kind == ColumnKind::Direction;
            const bool wouldWipe = setUp != SetUp::Replaced && cell.isEmpty() &&
                                   (isSetUp || mSheet.table.schema.columns.at(i).key == "id");
            if (mTargets.at(i) >= 0 && !wouldWipe && !(setUp == SetUp::Kept && isSetUp && isPlaced))
                row[mTargets.at(i)] = cell;
        }
        return row;
    }

    void listMissing(const Row &row, int sheetRow, QStringList &faults) const
    {
        for (int i = 0; i < mView.columnCount() && faults.size() < limits::faultsListed; ++i) {
            if (mSchema.columns.at(i).required && row.at(i).isEmpty())
                faults.append(cellFault(mSheet.rowNumbers.at(sheetRow), mSchema.columns.at(i).key,
                                        Tr::tr("the row needs a value here")));
        }
    }

    void listUnmatched(QStringList &warnings) const
    {
        QStringList names;
        for (int row = 0; row < mExisting.size(); ++row) {
            if (!mIsMatched.at(row))
                names.append(plainText(mView.cell(row, mSchema.column(mSchema.keyColumns.first())),
                                       mBoard.map().numbering));
        }
        if (!names.isEmpty())
            warnings.append(fill(Tr::tr("Not in the file, and kept as they were: %1."), shortList(names, 200)));
    }

    /// A hexside named from both of its hexes is one feature, and a hex has one ground.
    Result<NewRows> withoutRepeats(const NewRows &rows) const
    {
        if (!isFeatureTable() && !mSchema.is(TableTrait::OfGround))
            return rows;
        NewRows distinct;
        QHash<QString, Row> seen;
        for (const NewRow &row : rows) {
            const QString key = keyOf(row.cells);
            if (!seen.contains(key))
                distinct.append(row);
            else if (!isFeatureTable() && seen.value(key) != row.cells)
                return Error{fill(Tr::tr("The hex %1 is listed twice, with different values."),
                                  mBoard.label(*row.cells.first().hex()))};
            seen.insert(key, row.cells);
        }
        return distinct;
    }

    const Board &mBoard;
    const TableRows &mView;
    const TableSchema &mSchema;
    const Sheet &mSheet;
    QStringList mMatchBy;
    QList<int> mTargets; ///< The table's column for each of the sheet's, or -1.
    NewRows mExisting;
    QList<bool> mIsMatched;
};

QStringList unreadCells(const Sheet &sheet, const Clock &clock)
{
    QStringList warnings;
    for (qsizetype index = 0; index < sheet.table.schema.columns.size(); ++index) {
        const Column &column = sheet.table.schema.columns.at(index);
        const auto isKept = [&](const Row &row) { return isUnread(row.at(index), column); };
        const QList<Row> &rows = sheet.table.rows;
        if (const auto first = std::ranges::find_if(rows, isKept); first != rows.end())
            warnings.append(
                cellFault(sheet.rowNumbers.at(first - rows.begin()), column.key,
                          parseStrictly(first->at(index).text(), column, {}, clock).error().message) +
                ' ' +
                Tr::tr("%n such cells are kept as text.", nullptr, int(std::ranges::count_if(rows, isKept))));
    }
    return warnings;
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
                             QList<CellFault> *faults)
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

    Imported imported{.rows = sheet->table.rowCount(),
                      .warnings = raw.notes + sheet->warnings + unreadCells(*sheet, view.board().clock())};
    if (schema.hasFreeColumns() && replaces && sheet->table.schema.columns.size() > 1) {
        QStringList keys = schema.keyColumns + sheet->table.schema.columnKeys();
        keys.removeDuplicates();
        RuleTables tables = view.board().scenario().rules;
        tables[view.ruleTable() - view.board().rules().tables().constData()].setColumns(
            keys, view.ruleTable()->builtIn().schema);
        imported.edit = replaceRules(view.board(), tables);
    } else if (!sheet->addedColumns.isEmpty()) {
        imported.edit = addColumns(view, sheet->addedColumns);
        for (const QString &name : std::as_const(sheet->addedColumns))
            imported.warnings.append(
                fill(Tr::tr("The %1 table has no column %2; it is kept as a column of your own."), schema.name,
                     inQuotes(name)));
    }
    Board wider = view.board();
    wider.apply(imported.edit);
    if (!formations.rows.isEmpty()) {
        const Result<Imported> nested =
            importSheet(*tableRows(wider, "formations"), formations, {{}, ImportMode::Merge});
        if (!nested)
            return nested.error();
        wider.apply(nested->edit);
        imported.edit += nested->edit;
    }
    const TableRows target = *tableRows(wider, schema.name);
    RowBuilder builder(target, *sheet, choices.matchBy);
    const Result<NewRows> rows = builder.build(choices, imported);
    if (!rows)
        return rows.error();
    if (const Status fits = checkRowCount(target, rows->size()); !fits)
        return fits.error();
    imported.edit += spliceRows(target, {0, target.rowCount()}, *rows, NewFacing::FromEdge);
    imported.losses = lossesOf(view.board(), imported.edit).sentences();
    if (replaces && !schema.is(TableTrait::OfCounters) && builder.unmatchedRows() > 0)
        imported.losses.append(
            Tr::tr("This removes %n rows that the file lacks.", nullptr, int(builder.unmatchedRows())));
    return imported;
}

Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode)
{
    const auto view = tableRows(board, tableName);
    const Result<RawSheet> raw = view ? splitSheet(text, schemaForImport(*view, mode)) : view.error();
    return raw ? importSheet(*view, *raw, {{}, mode}) : raw.error();
}

} // namespace hexmuster
