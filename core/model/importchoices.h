#pragma once

#include "base/clock.h"
#include "base/names.h"
#include "table/rowid.h"

#include <QMap>
#include <QSet>

namespace hexmuster {

/// How the user wants a spreadsheet read. Fields and rows go by name, so the choices still fit a revised file.
struct SheetChoices {
    /// The key of the column that a field is read as. Keys with - between them split a cell such as 4-6-5, and
    /// keys with + between them take the same: attack+defense-movement reads 6-4.
    QMap<QString, QString> matches;
    QStringList nesting; ///< The fields that are read as formations, from the highest down.
    QSet<QString> leftOut;
    QSet<QString> filledDown; ///< An empty cell repeats the one above, as under a merged cell.
    QSet<QString> skippedRows;
    QSet<QString>
        asTheyAre; ///< Rows that are not skipped, and fields that are not filled down, whatever is guessed.
    QMap<QString, QMap<QString, QString>> values; ///< By column: what each folded() text stands for.
    QMap<QString, QString> constants;             ///< By column: its text in every row.
    QMap<QString, QString> corrections;           ///< By RawSheet::cellName().
    int headerRow = 0;                            ///< Its number; 0 to have it found.
    bool takesOnlyVisibleRows = false;

    bool operator==(const SheetChoices &) const = default;
};

enum class ImportMode {
    Replace,
    Merge, ///< Matches rows by their key, changes only the columns that the file has, and adds new rows.
    Append,
};
template <>
inline QStringList namesOf<ImportMode>()
{
    return {"replace", "merge", "append"};
}

struct ImportChoices : SheetChoices {
    ImportMode mode = ImportMode::Replace;
    QString encoding;
    /// Placed units that the file has stay where they are, whatever hexes it gives, and keep what it has no column
    /// for.
    bool keepsSetUp = false;
    QString sheet;        ///< Of a workbook; empty for the first that fits.
    QStringList matchBy;  ///< The columns by which a merge finds a row, if not by its key.
    bool guesses = false; ///< At whatever has not been chosen.

    bool operator==(const ImportChoices &) const = default;
};

/// What a spreadsheet said when it was last imported or exported. A merge tells by it which side changed a cell.
struct Ancestor {
    QStringList columns; ///< Their keys.
    QList<RowId> rowIds;
    QList<QStringList> rows;

    bool operator==(const Ancestor &) const = default;
};
/// By table.
using Ancestors = QMap<QString, Ancestor>;

/// In place of a table's name, for a workbook with a sheet for each.
constexpr QLatin1String allTables("all");

/// An import that a scenario remembers, so that it can be run again.
struct StoredImport {
    QString table;
    QString path; ///< Absolute. A file has it relative to itself.
    ImportChoices choices;
    QString variant;
    QString stamp; ///< Of the spreadsheet's content when it was read.
    Ancestors ancestors;
    QString origin; ///< Of a workbook that we wrote: a stamp that tells it from another export.

    bool operator==(const StoredImport &) const = default;
};

} // namespace hexmuster
