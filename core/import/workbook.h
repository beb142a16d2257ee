#pragma once

#include "table/csv.h"

namespace hexmuster {

/// One sheet of a workbook as text, without its empty rows.
struct Worksheet {
    QString name;
    bool isHidden = false;
    CsvRows rows;
    QList<int> rowNumbers; ///< As a spreadsheet counts them.
    /// Why a cell has no value, by its row's number and its column from 0.
    QHash<std::pair<int, int>, QString> faults;
};

/// "B7", for a column that is counted from 0.
QString cellAddress(int row, int column);

/// Whether it is meant as one, by its content.
bool isWorkbook(const QByteArray &bytes);
/// Reads .xlsx and .ods. Formulas have their stored values, and a merged cell is repeated in each of its rows.
Result<QList<Worksheet>> readWorkbook(const QByteArray &bytes);

} // namespace hexmuster
