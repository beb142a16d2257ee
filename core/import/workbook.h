#pragma once

#include "table/csv.h"

#include <QSet>

namespace hexmuster {

/// What lies under a cell that its format shows otherwise.
struct StoredValue {
    QString plain;       ///< "0.75" under "75%"; "1944-06-06 16:30" under a date.
    bool isDate = false; ///< A day without a time, as spreadsheets make of 1/7 or 4-6-5.
};
/// By a row's number and a column from 0.
using StoredValues = QHash<std::pair<int, int>, StoredValue>;

/// One sheet of a workbook as it shows, without its empty rows.
struct Worksheet {
    QString name;
    bool isHidden = false;
    CsvRows rows;
    QList<int> rowNumbers; ///< As a spreadsheet counts them.
    /// Why a cell has no value, by its row's number and its column from 0.
    QHash<std::pair<int, int>, QString> faults;
    StoredValues values;
    QSet<int> hiddenRows; ///< By their numbers.
};

/// "B7", for a column that is counted from 0.
QString cellAddress(int row, int column);

/// Whether it is meant as one, by its content.
bool isWorkbook(const QByteArray &bytes);
/// Reads .xlsx and .ods. Formulas have their stored values, and a merged cell is repeated in each of its rows.
Result<QList<Worksheet>> readWorkbook(const QByteArray &bytes);

} // namespace hexmuster
