#pragma once
#include "table/table.h"

namespace hexmuster {
/// The fields of each line. Empty lines are kept, so that rows have the numbers a spreadsheet shows.
using CsvRows = QList<QStringList>;

/// Turns a CSV file's bytes into text. `encoding` is a name such as windows-1252; UTF-8 if empty.
Result<QString> decodeCsv(const QByteArray &bytes, const QString &encoding = {});

/// Splits text into fields, and takes off the ' that guards a formula.
/// With `mostRows`, it stops once it has that many and ignores faults in what follows.
Result<CsvRows> splitCsv(const QByteArray &utf8, char separator, std::optional<int> mostRows = {});

/// The table with its header. Text that a spreadsheet would run as a formula gets a leading '.
QString toCsv(const Table &table, const Numbering &numbering);
/// One line of it, without a header. With a tab, it is what spreadsheets put on the clipboard.
QString csvLine(const Row &row, const Numbering &numbering, QChar separator);
} // namespace hexmuster
