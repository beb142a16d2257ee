#pragma once

#include "import/workbook.h"
#include "model/importchoices.h"
#include "table/csv.h"
#include "table/table.h"

#include <QSet>

namespace hexmuster {

/// A spreadsheet's text from its header on, without its empty rows.
struct RawSheet {
    QStringList names; ///< Of each field: its header or, if that is blank or repeated, "#3".
    QStringList header;
    CsvRows rows;
    QList<int> rowNumbers; ///< As a spreadsheet counts them.
    int headerNumber = 0;
    QString sheetName;                          ///< In a workbook.
    QHash<std::pair<int, int>, QString> faults; ///< Why a cell has no value, by its row's number and its field.
    StoredValues values;
    QStringList notes; ///< On rows that are passed over, or read though they are hidden.

    /// Without its format, where it has one.
    QString plainAt(int row, int field) const;
    /// Whether the spreadsheet has made a date of it, by its format or else by its looks.
    bool isDateAt(int row, int field) const;

    /// Made of a row's words, so that a subtotal keeps its name when its numbers change.
    QStringList rowNames() const;
    /// It holds the cell's text, so a correction lapses when the file has been mended.
    QString cellName(const QString &rowName, int row, int field) const;
};

/// A spreadsheet read against a table's columns.
struct Sheet {
    Table table; ///< Has only the columns that the file has, in the file's order.
    QList<int> rowNumbers;
    QStringList addedColumns;    ///< Headers that the schema did not know.
    QList<QStringList> lineages; ///< Where several fields are formations: each row's, from the highest down.
    QStringList warnings;
};

/// Its row and field are indexes into a RawSheet.
struct CellFault {
    int row = 0;
    int field = 0;
    QString message;
};

/// Whether a heading means a column, beyond the columns' own names and those that have been chosen.
using HeadingTest = std::function<bool(const QString &)>;

/// Finds the separator and the header.
Result<RawSheet> splitSheet(const QString &text, const TableSchema &schema, const SheetChoices &choices = {},
                            const HeadingTest &isHeading = {});
Result<RawSheet> splitSheet(const Worksheet &sheet, const TableSchema &schema, const SheetChoices &choices,
                            const HeadingTest &isHeading);
/// Refuses a header that lacks what the table needs.
Status checkHeader(const RawSheet &raw, const TableSchema &schema, const SheetChoices &choices);
/// The columns that a value of SheetChoices::matches names; -1 for one that the table lacks.
QList<int> columnsIn(const QString &match, const TableSchema &schema);
/// Their titles, such as "Attack, Defense-Movement".
QString titlesIn(const QString &match, const TableSchema &schema);
/// The numbers of a cell such as 4-6-5.
QStringList partsOf(const QString &text);
/// For cellFault().
QString madeDateFault(const QString &date);
/// Reads every cell. The error lists each unreadable one, and so does `faults`.
Result<Sheet> readSheet(const RawSheet &raw, const TableSchema &schema, const Numbering &numbering,
                        const SheetChoices &choices = {}, QList<CellFault> *faults = nullptr,
                        const Clock &clock = {});

inline bool isBlank(const QString &field)
{
    return QStringView(field).trimmed().isEmpty();
}

} // namespace hexmuster
