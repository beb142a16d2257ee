#pragma once
#include "table/csv.h"

namespace hexmuster {
/// A spreadsheet read against a table's columns.
struct Sheet {
    Table table;              ///< Has only the columns that the file has, in the file's order.
    QList<int> rowNumbers;    ///< Of each row in the file, as a spreadsheet counts them.
    QStringList addedColumns; ///< Headers that the schema did not know.
};

/// Finds the separator and the header, and reads every cell. The error lists each unreadable one.
Result<Sheet> readSheet(const QString &text, const TableSchema &schema, const Numbering &numbering);

/// "Row 4, column strength: " and the fault.
QString cellFault(int rowNumber, const QString &column, const QString &fault);
} // namespace hexmuster
