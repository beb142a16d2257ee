#pragma once
#include "table/table.h"

namespace hexmuster {
/// The fields of each line. Empty lines are kept, so that rows have the numbers a spreadsheet shows.
using CsvRows = QList<QStringList>;

/// Turns a CSV file's bytes into text. `encoding` is a name such as windows-1252; UTF-8 if empty.
/// A byte-order mark overrides it.
Result<QString> decodeCsv(const QByteArray &bytes, const QString &encoding = {});

/// What to make of a cell that opens a quote and never closes it.
enum class OpenQuote { Refused, Text };
/// Splits text into fields, and takes off the ' that guards a formula.
Result<CsvRows> splitCsv(QStringView text, QChar separator, OpenQuote openQuote, std::optional<int> mostRows = {});

/// The table with its header. Text that a spreadsheet would run as a formula gets a leading '.
QString toCsv(const Table &table, const Numbering &numbering);
/// One line of it, without a header. With a tab, it is what spreadsheets put on the clipboard.
QString csvLine(const Row &row, const Numbering &numbering, QChar separator);
} // namespace hexmuster
