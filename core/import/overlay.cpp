#include "import/overlay.h"

namespace hexmuster {

namespace {
enum class SetUp { Replaced, NotWiped, Kept };

Row overlaid(Row row, const SheetRows &sheet, int sheetRow, SetUp setUp)
{
    const TableSchema &schema = sheet.schema();
    const bool isPlaced = schema.is(TableTrait::HasSetUp) && !row.at(schema.column("hex")).isEmpty();
    for (const int column : sheet.columns()) {
        const Cell cell = sheet.cell(sheetRow, column);
        const Column &about = schema.columns.at(column);
        const bool isSetUp = about.kind == ColumnKind::Hex || about.kind == ColumnKind::Direction;
        const bool wouldWipe = setUp != SetUp::Replaced && cell.isEmpty() && (isSetUp || about.key == "id");
        if (!wouldWipe && !(setUp == SetUp::Kept && isSetUp && isPlaced))
            row[column] = cell;
    }
    return row;
}

/// One side's list stands for that side only.
QList<int> rowsOfOtherSides(const TableRows &view, const ImportChoices &choices)
{
    QList<int> rows;
    if (!choices.keepsSetUp || !choices.constants.contains("side") || !view.schema().is(TableTrait::HasSetUp))
        return rows;
    for (int row = 0; row < view.rowCount(); ++row) {
        if (!sameName(view.cell(row, view.schema().column("side")).text(), choices.constants.value("side")))
            rows.append(row);
    }
    return rows;
}
} // namespace

RowsToBe overlaidRows(const SheetRows &sheet, const ImportChoices &choices, bool keepsOtherColumns)
{
    const TableRows &view = sheet.view();
    const ImportMode mode = view.schema().is(TableTrait::OneRow) ? ImportMode::Merge : choices.mode;
    const bool replaces = mode == ImportMode::Replace;
    const bool keepsSetUp = choices.keepsSetUp && view.schema().is(TableTrait::HasSetUp);
    OldRows old{mode == ImportMode::Append ? 0 : view.rowCount(),
                [&](int row, int column) { return sheet.textInTable(row, column); }};
    if (replaces)
        old.withheld = rowsOfOtherSides(view, choices);
    const Likeness likeness = replaces ? Likeness::Close : choices.keepsSetUp ? Likeness::Name : Likeness::Key;

    RowsToBe result;
    QList<bool> isInFile(old.count, false);
    for (const int row : std::as_const(old.withheld)) {
        result.rows.append({view.row(row), row});
        isInFile[row] = true;
    }
    for (int row = 0; !replaces && row < view.rowCount(); ++row)
        result.rows.append({view.row(row), row});
    const QList<int> matches = matchRows(sheet, old, likeness, choices.matchBy);
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const int match = matches.at(row);
        result.places.append(match >= 0 && !replaces ? match : int(result.rows.size()));
        if (match >= 0)
            isInFile[match] = true;
        if (match >= 0 && !replaces)
            result.rows[match].cells =
                overlaid(view.row(match), sheet, row, choices.keepsSetUp ? SetUp::Kept : SetUp::NotWiped);
        else if (match >= 0 && keepsSetUp)
            result.rows.append({overlaid(view.row(match), sheet, row, SetUp::Kept), match});
        else if (match >= 0 && keepsOtherColumns)
            result.rows.append({overlaid(view.row(match), sheet, row, SetUp::Replaced), match});
        else
            result.rows.append({sheet.row(row), match});
    }
    for (int row = 0; row < old.count; ++row) {
        if (!isInFile.at(row))
            result.notInFile.append(row);
    }
    return result;
}

} // namespace hexmuster
