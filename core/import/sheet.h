#pragma once

#include "table/csv.h"
#include "table/table.h"

#include <QSet>

namespace hexmuster {
/// How the user wants a spreadsheet read. Fields and rows go by name, so the choices still fit a revised file.
struct SheetChoices {
    QMap<QString, QString> matches; ///< The key of the column that a field is read as.
    QSet<QString> leftOut;
    QSet<QString> filledDown; ///< An empty cell repeats the one above, as under a merged cell.
    QSet<QString> skippedRows;
};

/// A spreadsheet's text from its header on, without its empty rows.
struct RawSheet {
    QStringList names; ///< Of each field: its header or, if that is blank or repeated, "#3".
    QStringList header;
    CsvRows rows;
    QList<int> rowNumbers; ///< As a spreadsheet counts them.

    /// Made of a row's words, so that a subtotal keeps its name when its numbers change.
    QStringList rowNames() const;
};

/// A spreadsheet read against a table's columns.
struct Sheet {
    Table table; ///< Has only the columns that the file has, in the file's order.
    QList<int> rowNumbers;
    QStringList addedColumns; ///< Headers that the schema did not know.
};

/// Its row and field are indexes into a RawSheet.
struct CellFault {
    int row = 0;
    int field = 0;
    QString message;
};

/// Finds the separator and the header.
Result<RawSheet> splitSheet(const QString &text, const TableSchema &schema, const SheetChoices &choices = {});
/// Reads every cell. The error lists each unreadable one, and so does `faults`.
Result<Sheet> readSheet(const RawSheet &raw, const TableSchema &schema, const Numbering &numbering,
                        const SheetChoices &choices = {}, QList<CellFault> *faults = nullptr,
                        const Clock &clock = {});

} // namespace hexmuster
