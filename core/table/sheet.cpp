#include "table/sheet.h"

#include "base/sizelimits.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace hexmuster {
namespace {
constexpr int rowsSearchedForHeader = 200;
constexpr int faultsListed = 50;

struct HeaderPlace {
    char separator = ',';
    int row = -1;
    qsizetype knownColumns = 0;
};

/// A column is found by its key, or by the title that the editor shows.
QHash<QString, int> columnsByHeader(const TableSchema &schema)
{
    QHash<QString, int> columns;
    for (const auto name : {&Column::title, &Column::key}) {
        for (int i = 0; i < schema.columns.size(); ++i)
            columns.insert(headerKey(schema.columns.at(i).*name), i);
    }
    return columns;
}

/// The header is the first row that names the most columns, under whichever separator shows them.
HeaderPlace findHeader(const QByteArray &utf8, const QByteArray &separators, const QHash<QString, int> &known)
{
    HeaderPlace best;
    for (const char separator : separators) {
        const Result<CsvRows> rows = splitCsv(utf8, separator, rowsSearchedForHeader);
        for (int row = 0; rows && row < rows->size(); ++row) {
            QSet<int> found;
            for (const QString &field : rows->at(row).mid(0, limits::columns))
                found.insert(known.value(headerKey(field), -1));
            found.remove(-1);
            if (found.size() > best.knownColumns)
                best = {separator, row, found.size()};
        }
    }
    return best;
}

QString keysOf(const TableSchema &schema, bool onlyRequired)
{
    QStringList keys;
    for (const Column &column : schema.columns) {
        if (column.required || !onlyRequired)
            keys.append(column.key);
    }
    return keys.join(", ");
}

bool isBlank(const QString &field)
{
    return QStringView(field).trimmed().isEmpty();
}

/// Fills in the sheet's columns. Returns each field's column, or -1 where it has no header.
Result<QList<int>> readHeader(const QStringList &header, const TableSchema &schema, Sheet &sheet)
{
    const QHash<QString, int> known = columnsByHeader(schema);
    QList<Column> &columns = sheet.table.schema.columns;
    QList<int> columnOfField;
    QSet<QString> seen;
    for (const QString &field : header) {
        columnOfField.append(isBlank(field) ? -1 : int(columns.size()));
        if (isBlank(field))
            continue;
        const int index = known.value(headerKey(field), -1);
        columns.append(index < 0 ? schema.addedColumn(field.simplified()) : schema.columns.at(index));
        if (index < 0)
            sheet.addedColumns.append(columns.last().key);
        if (seen.contains(headerKey(columns.last().key)))
            return Error{fill(Tr::tr("The header has the column %1 twice."), inQuotes(columns.last().key))};
        seen.insert(headerKey(columns.last().key));
        if (schema.columns.size() + sheet.addedColumns.size() > limits::columns)
            return Error{fill(Tr::tr("The table would have more than the limit of %1 columns."), limits::columns)};
    }
    for (const Column &column : schema.columns) {
        if (column.required && indexOfColumn(columns, column.key) < 0)
            return Error{fill(Tr::tr("The header has no column %1. The %2 table needs: %3."), inQuotes(column.key),
                              schema.name, keysOf(schema, true))};
    }
    return columnOfField;
}

Row readRow(const QStringList &fields, int rowNumber, const QList<int> &columnOfField,
            const QList<Column> &columns, const Numbering &numbering, QStringList &faults)
{
    Row row(columns.size());
    for (int i = 0; i < qMax(fields.size(), columnOfField.size()) && faults.size() <= faultsListed; ++i) {
        const QString field = fields.value(i);
        const int index = columnOfField.value(i, -1);
        if (index < 0) {
            if (!isBlank(field))
                faults.append(cellFault(rowNumber, asText(i + 1),
                                        fill(Tr::tr("%1 has no header above it"), inQuotes(field))));
            continue;
        }
        const Column &column = columns.at(index);
        const Result<Cell> cell = parseCell(field, column, numbering);
        if (!cell)
            faults.append(cellFault(rowNumber, column.key, cell.error().message));
        else if (cell->isEmpty() && column.required)
            faults.append(
                cellFault(rowNumber, column.key, Tr::tr("the cell is empty, but every row needs a value here")));
        else
            row[index] = *cell;
    }
    return row;
}
} // namespace

QString cellFault(int rowNumber, const QString &column, const QString &fault)
{
    return fill(Tr::tr("Row %1, column %2: %3."), rowNumber, column, fault);
}

Result<Sheet> readSheet(const QString &text, const TableSchema &schema, const Numbering &numbering)
{
    static const QRegularExpression separatorLine("^\"?sep=([\t -~])\"?\\R",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch declared = separatorLine.match(text.left(10));
    const QByteArray utf8 = QStringView(text).mid(declared.capturedLength()).toUtf8();
    const HeaderPlace header =
        findHeader(utf8, declared.hasMatch() ? declared.captured(1).toUtf8() : ",;\t", columnsByHeader(schema));

    const Result<CsvRows> rows = splitCsv(utf8, header.separator);
    if (!rows)
        return rows.error();
    if (header.row < 0)
        return Error{fill(Tr::tr("No header row was found. The %1 table has the columns: %2."), schema.name,
                          keysOf(schema, false))};

    Sheet sheet{.table = {.schema = schema}};
    sheet.table.schema.columns.clear();
    const Result<QList<int>> columnOfField = readHeader(rows->at(header.row), schema, sheet);
    if (!columnOfField)
        return columnOfField.error();

    QStringList faults;
    for (int i = header.row + 1; i < rows->size() && faults.size() <= faultsListed; ++i) {
        // Files that were joined, or printed in pages, repeat their header.
        if (std::ranges::all_of(rows->at(i), isBlank) || rows->at(i) == rows->at(header.row))
            continue;
        sheet.table.rows.append(
            readRow(rows->at(i), i + 1, *columnOfField, sheet.table.schema.columns, numbering, faults));
        sheet.rowNumbers.append(i + 1);
        if (sheet.table.rows.size() * sheet.table.schema.columns.size() > limits::csvCells)
            return Error{fill(Tr::tr("The file has more than the limit of %1 cells."), limits::csvCells)};
    }
    if (faults.size() > faultsListed)
        faults.last() = Tr::tr("More cells cannot be read; mend these first.");
    if (!faults.isEmpty())
        return Error{faults.join('\n')};
    return sheet;
}
} // namespace hexmuster
