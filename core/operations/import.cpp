#include "operations/import.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "operations/rowedits.h"
#include "table/sheet.h"

namespace hexmuster {
namespace {
using NewRows = QList<TableView::NewRow>;

/// The table's schema as a file may fill it: a merge needs only the key, and units may come in copies.
TableSchema schemaForImport(TableSchema schema, ImportMode mode)
{
    if (mode == ImportMode::Merge) {
        for (Column &column : schema.columns)
            column.required = column.required && schema.keyColumns.contains(column.key);
    }
    if (schema.name == "units")
        schema.columns.append({"copies", Tr::tr("Copies"), ColumnKind::Number, Range{1, limits::units}});
    return schema;
}

Status expandCopies(Sheet &sheet)
{
    const int copiesColumn = sheet.table.schema.column("copies");
    const int idColumn = sheet.table.schema.column("id");
    QList<Row> rows;
    QList<int> rowNumbers;
    for (int i = 0; i < sheet.table.rowCount(); ++i) {
        const Row &row = sheet.table.rows.at(i);
        const int copies = row.value(copiesColumn).number().value_or(1);
        if (copies < 1)
            return Error{cellFault(sheet.rowNumbers.at(i), "copies",
                                   fill(Tr::tr("%1 is too few; expected 1 or more"), copies))};
        if (rows.size() + copies > limits::units)
            return Error{cellFault(sheet.rowNumbers.at(i), copiesColumn < 0 ? "id" : "copies",
                                   fill(Tr::tr("this makes more than the limit of %1 units"), limits::units))};
        for (int copy = 1; copy <= copies; ++copy) {
            rows.append(row);
            rowNumbers.append(sheet.rowNumbers.at(i));
            if (copy > 1 && !row.value(idColumn).isEmpty())
                rows.last()[idColumn] = fill("%1-%2", row.at(idColumn).text(), copy);
        }
    }
    sheet.table.rows = rows;
    sheet.rowNumbers = rowNumbers;
    return Done{};
}

/// Lays a sheet's rows over a table's.
class RowBuilder {
public:
    RowBuilder(const Board &board, const TableView &view, const Sheet &sheet)
        : mBoard(board), mView(view), mSchema(view.schema()), mSheet(sheet)
    {
        for (const Column &column : sheet.table.schema.columns)
            mTargets.append(column.kind == ColumnKind::Source ? -1 : mSchema.column(column.key));
        for (int row = 0; row < view.rowCount(); ++row) {
            mExisting.append({view.row(row), row});
            mUnmatched[keyOf(mExisting.last().cells)].append(row);
        }
    }

    Result<NewRows> build(ImportMode mode, QStringList &warnings)
    {
        NewRows rows = mode == ImportMode::Replace ? NewRows() : mExisting;
        for (int i = 0; i < mSheet.table.rowCount(); ++i) {
            const Row fresh = overlay(Row(mView.columnCount()), i, false);
            const int match = mode == ImportMode::Append ? -1 : takeMatch(fresh);
            if (match >= 0 && mode == ImportMode::Merge)
                rows[match].cells = overlay(rows.at(match).cells, i, true);
            else if (match >= 0 && mView.ruleTable()) // Keeps our own columns, such as a terrain's colour.
                rows.append({overlay(mExisting.at(match).cells, i, false), match});
            else
                rows.append({fresh, match});
            const Row &result = match >= 0 && mode == ImportMode::Merge ? rows.at(match).cells : rows.last().cells;
            if (const Status whole = checkRequired(result, i); !whole)
                return whole.error();
        }
        if (mode == ImportMode::Merge)
            listUnmatched(warnings);
        return withoutRepeats(rows);
    }

private:
    bool isFeatureTable() const
    {
        return mSchema.column("direction") >= 0 && mSchema.keyColumns.contains("direction");
    }

    QString keyOf(Row row) const
    {
        if (isFeatureTable()) {
            const Hexside side = mBoard.map().grid.canonical({*row.at(0).hex(), Direction(*row.at(1).number())});
            row = {side.hex, side.direction.hour(), headerKey(row.at(2).text())};
        }
        return mSchema.keyOf(row);
    }

    int takeMatch(const Row &row)
    {
        const auto found = mUnmatched.find(keyOf(row));
        return found == mUnmatched.end() || found->isEmpty() ? -1 : found->takeFirst();
    }

    Row overlay(Row row, int sheetRow, bool keepSetUp) const
    {
        for (qsizetype i = 0; i < mTargets.size(); ++i) {
            const Cell &cell = mSheet.table.rows.at(sheetRow).at(i);
            const ColumnKind kind = mSheet.table.schema.columns.at(i).kind;
            const bool wouldWipeSetUp =
                keepSetUp && cell.isEmpty() && (kind == ColumnKind::Hex || kind == ColumnKind::Direction);
            if (mTargets.at(i) >= 0 && !wouldWipeSetUp)
                row[mTargets.at(i)] = cell;
        }
        return row;
    }

    Status checkRequired(const Row &row, int sheetRow) const
    {
        for (int i = 0; i < mView.columnCount(); ++i) {
            if (mSchema.columns.at(i).required && row.at(i).isEmpty())
                return Error{cellFault(mSheet.rowNumbers.at(sheetRow), mSchema.columns.at(i).key,
                                       Tr::tr("the row needs a value here"))};
        }
        return Done{};
    }

    void listUnmatched(QStringList &warnings) const
    {
        QList<int> rows;
        for (const QList<int> &sharingKey : mUnmatched)
            rows += sharingKey;
        std::ranges::sort(rows);
        QStringList names;
        for (const int row : std::as_const(rows))
            names.append(
                plainText(mView.cell(row, mSchema.column(mSchema.keyColumns.first())), mBoard.map().numbering));
        if (!names.isEmpty())
            warnings.append(fill(Tr::tr("Not in the file, and kept as they were: %1."), shortList(names, 200)));
    }

    /// A hexside named from both of its hexes is one feature, and a hex has one ground.
    Result<NewRows> withoutRepeats(const NewRows &rows) const
    {
        if (!isFeatureTable() && mSchema.name != "hexes")
            return rows;
        NewRows distinct;
        QHash<QString, Row> seen;
        for (const TableView::NewRow &row : rows) {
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
    const TableView &mView;
    const TableSchema &mSchema;
    const Sheet &mSheet;
    QList<int> mTargets; ///< The table's column for each of the sheet's, or -1.
    NewRows mExisting;
    QHash<QString, QList<int>> mUnmatched;
};

Status checkTerrainCount(const Sheet &sheet)
{
    QSet<QString> names;
    for (int row = 0; row < sheet.table.rowCount(); ++row)
        names.insert(sheet.table.cell(row, "terrain").text());
    if (names.size() > limits::terrainNames)
        return Error{fill(Tr::tr("The file names more than the limit of %1 terrains."), limits::terrainNames)};
    return Done{};
}
} // namespace

Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode)
{
    Result<std::unique_ptr<TableView>> view = viewTable(board, tableName);
    if (!view)
        return view.error();
    const TableSchema schema = (*view)->schema();
    Result<Sheet> sheet = readSheet(text, schemaForImport(schema, mode), board.map().numbering);
    if (!sheet)
        return sheet.error();
    if (mode == ImportMode::Merge && sheet->table.schema.column(schema.keyColumns.first()) < 0)
        return Error{fill(Tr::tr("Merging matches rows by the column %1, which the file lacks."),
                          inQuotes(schema.keyColumns.first()))};
    if (const Status ready = schema.name == "units" ? expandCopies(*sheet) : checkTerrainCount(*sheet); !ready)
        return ready.error();

    Imported imported{.rows = sheet->table.rowCount()};
    Board wider = board;
    if (!sheet->addedColumns.isEmpty()) {
        imported.edit = (*view)->addColumns(sheet->addedColumns);
        wider.apply(imported.edit);
        view = viewTable(wider, tableName);
        for (const QString &name : std::as_const(sheet->addedColumns))
            imported.warnings.append(
                fill(Tr::tr("The %1 table has no column %2; it is kept as a column of your own."), schema.name,
                     inQuotes(name)));
    }

    const Result<NewRows> rows = RowBuilder(wider, **view, *sheet).build(mode, imported.warnings);
    if (!rows)
        return rows.error();
    if (const Status fits = checkRowCount(**view, rows->size()); !fits)
        return fits.error();
    imported.edit += (*view)->splice({0, (*view)->rowCount()}, *rows);
    return imported;
}

Result<Imported> importCsvFile(const Board &board, const QString &tableName, const QString &path, ImportMode mode,
                               const QString &encoding)
{
    if (const auto view = viewTable(board, tableName); !view)
        return view.error();
    const Result<QByteArray> bytes = readFile(path, limits::csvBytes);
    if (!bytes)
        return bytes.error();
    const Result<QString> text = decodeCsv(*bytes, encoding);
    Result<Imported> imported = text ? importCsv(board, tableName, *text, mode) : text.error();
    return imported ? imported : inFile(path, imported.error());
}
} // namespace hexmuster
