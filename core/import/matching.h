#pragma once

#include "import/sheet.h"
#include "query/tablerows.h"

namespace hexmuster {

/// A sheet that has been read, beside the table that it is for. Columns go by their places in the table.
class SheetRows {
public:
    SheetRows(const TableRows &view, const Sheet &sheet);

    const TableRows &view() const { return mView; }
    const TableSchema &schema() const { return mView.schema(); }
    int rowCount() const { return mSheet.table.rowCount(); }
    /// Those that the sheet has.
    const QList<int> &columns() const { return mColumns; }
    Cell cell(int row, int column) const { return mSheet.table.rows.at(row).value(mFields.at(column)); }
    /// With every column of the table.
    Row row(int row) const;

    /// A cell as an ancestor has it.
    QString textOf(const Cell &cell, int column) const;
    QString text(int row, int column) const { return textOf(cell(row, column), column); }
    QString textInTable(int row, int column) const { return textOf(mView.cell(row, column), column); }
    /// A name may be spelled in any way that finds what it names.
    bool isSame(const QString &one, const QString &other, int column) const;

private:
    const TableRows &mView;
    const Sheet &mSheet;
    QList<int> mColumns;
    QList<int> mFields; ///< The sheet's column for each of the table's, or -1.
};

/// The rows that a sheet's may continue.
struct OldRows {
    int count = 0;
    std::function<QString(int row, int column)> text;
    QList<int> withheld;
    QList<int> matchedAlready; ///< Of the sheet's rows. They come out as -1.
};

/// How little two rows need to share to be one.
enum class Likeness {
    Key,     ///< Their key or, without an id, side, type and name.
    Name,    ///< Also just side and name.
    Close,   ///< Also all but one cell. For a file that replaces the table.
    Most,    ///< Also most of their cells. For two versions of one sheet.
    Certain, ///< Their key, or all of their cells. For rows that were added on both sides.
};

/// For each row of the sheet, the old row that it continues, or -1. `matchBy` takes the place of the key.
QList<int> matchRows(const SheetRows &sheet, const OldRows &old, Likeness likeness,
                     const QStringList &matchBy = {});
/// What makes two rows of the ground or of its features one. Null in other tables.
QString placeKeyOf(const TableRows &view, const Row &row);

/// The rows of a table after an import.
struct RowsToBe {
    QList<NewRow> rows;
    QList<int> places;      ///< Among them, of each of the sheet's rows; -1 for one that the user has deleted.
    QHash<int, RowId> gone; ///< The ids that those had, by the sheet's row.
    QList<int> notInFile;   ///< The table's rows.
};

} // namespace hexmuster
