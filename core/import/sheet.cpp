#include "import/sheet.h"

#include "base/sizelimits.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
constexpr int rowsSearchedForHeader = 200;

struct HeaderPlace {
    char separator = ',';
    int row = -1;
    std::pair<qsizetype, qsizetype> score; ///< The columns that it names, or else its width.
};

bool isBlank(const QString &field)
{
    return QStringView(field).trimmed().isEmpty();
}

/// The first row that names the most columns, under whichever separator shows them.
Result<HeaderPlace> findHeader(QStringView text, const QByteArray &separators, const QHash<QString, int> &known)
{
    HeaderPlace best;
    for (const char separator : separators) {
        const Result<CsvRows> rows = splitCsv(text, separator, OpenQuote::Text, rowsSearchedForHeader);
        if (!rows)
            return rows.error();
        for (int row = 0; row < rows->size(); ++row) {
            const QStringList fields = rows->at(row).mid(0, limits::columns);
            QSet<int> found;
            for (const QString &field : fields)
                found.insert(known.value(headerKey(field), -1));
            found.remove(-1);
            const qsizetype width = found.isEmpty() ? std::ranges::count_if(fields, std::not_fn(isBlank)) : 0;
            if (const std::pair score(found.size(), width); score > best.score)
                best = {separator, row, score};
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

Error noHeader(const TableSchema &schema)
{
    return {fill(Tr::tr("No header row was found. The %1 table has the columns: %2."), schema.name,
                 keysOf(schema, false))};
}

constexpr int headless = -1;
constexpr int leftOut = -2;

/// Fills in the sheet's columns, and returns each field's.
Result<QList<int>> readHeader(const RawSheet &raw, const TableSchema &schema, const SheetChoices &choices,
                              Sheet &sheet)
{
    const QHash<QString, int> known = columnsByHeader(schema);
    QList<Column> &columns = sheet.table.schema.columns;
    QList<int> columnOfField;
    QStringList seen;
    for (qsizetype field = 0; field < raw.names.size(); ++field) {
        const QString header = choices.matches.value(raw.names.at(field), raw.header.value(field)).simplified();
        columnOfField.append(choices.leftOut.contains(raw.names.at(field)) ? leftOut
                             : header.isEmpty()                            ? headless
                                                                           : int(columns.size()));
        if (columnOfField.last() < 0)
            continue;
        const int index = known.value(headerKey(header), -1);
        columns.append(index < 0 ? schema.addedColumn(header) : schema.columns.at(index));
        if (index < 0)
            sheet.addedColumns.append(header);
        seen.append(headerKey(columns.last().key));
    }
    if (columns.size() == sheet.addedColumns.size())
        return noHeader(schema);
    for (qsizetype i = 0; i < seen.size(); ++i) {
        if (seen.indexOf(seen.at(i)) < i)
            return Error{fill(Tr::tr("The header has the column %1 twice."), inQuotes(columns.at(i).key))};
    }
    if (schema.earlyColumnKeys().size() + sheet.addedColumns.size() > limits::columns)
        return tooManyColumns();
    for (const Column &column : schema.columns) {
        if (column.required && indexOfColumn(columns, column.key) < 0)
            return Error{fill(Tr::tr("The header has no column %1. The %2 table needs: %3."), inQuotes(column.key),
                              schema.name, keysOf(schema, true))};
    }
    return columnOfField;
}

Result<Cell> readField(const QString &text, const Column *column, const Numbering &numbering, const Clock &clock)
{
    if (!column)
        return isBlank(text) ? Result<Cell>(Cell())
                             : Error{fill(Tr::tr("%1 has no header above it"), inQuotes(text))};
    if (column->required && isBlank(text))
        return Error{Tr::tr("the cell is empty, but every row needs a value here")};
    return parseCell(text, *column, numbering, clock);
}
} // namespace

QStringList RawSheet::rowNames() const
{
    QStringList all;
    QHash<QString, int> seen;
    for (QStringList fields : rows) {
        fields.removeIf([](const QString &field) {
            return std::ranges::none_of(field, [](QChar c) { return c.isLetter(); });
        });
        const QString words = folded(fields.join('|'));
        all.append(words + '#' + asText(++seen[words]));
    }
    return all;
}

Result<RawSheet> splitSheet(const QString &text, const TableSchema &schema, const SheetChoices &choices)
{
    static const QRegularExpression separatorLine("^\"?sep=([\t -~])\"?\\R",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch declared = separatorLine.match(text.left(10));
    const QStringView body = QStringView(text).mid(declared.capturedLength());
    QHash<QString, int> known = columnsByHeader(schema);
    for (const auto &[name, key] : choices.matches.asKeyValueRange())
        known.insert(headerKey(name), schema.column(key));
    const Result<HeaderPlace> found =
        findHeader(body, declared.hasMatch() ? declared.captured(1).toUtf8() : ",;\t", known);
    if (!found)
        return found.error();
    const HeaderPlace place = *found;
    const Result<CsvRows> rows = splitCsv(body, place.separator, OpenQuote::Refused);
    if (!rows)
        return rows.error();
    if (place.row < 0)
        return noHeader(schema);

    RawSheet raw{.header = rows->at(place.row)};
    qsizetype width = 0;
    for (int i = place.row; i < rows->size(); ++i) {
        const QStringList &fields = rows->at(i);
        const qsizetype used = fields.rend() - std::find_if_not(fields.rbegin(), fields.rend(), isBlank);
        width = qMax(width, used);
        // Files that were joined, or printed in pages, repeat their header.
        if (used > 0 && fields != raw.header) {
            raw.rows.append(fields);
            raw.rowNumbers.append(i + 1);
        }
    }
    if (width > limits::columns + schema.columns.size() - schema.earlyColumnKeys().size())
        return tooManyColumns();
    if (width * raw.rows.size() > limits::csvCells)
        return Error{fill(Tr::tr("The file has more than the limit of %1 cells."), limits::csvCells),
                     ErrorKind::PastLimit};
    for (int field = 0; field < width; ++field) {
        const QString name = raw.header.value(field).simplified();
        raw.names.append(name.isEmpty() || raw.names.contains(name) ? '#' + asText(field + 1) : name);
    }
    return raw;
}

Result<Sheet> readSheet(const RawSheet &raw, const TableSchema &schema, const Numbering &numbering,
                        const SheetChoices &choices, QList<CellFault> *faults, const Clock &clock)
{
    Sheet sheet{.table = {.schema = schema}};
    sheet.table.schema.columns.clear();
    const Result<QList<int>> columnOfField = readHeader(raw, schema, choices, sheet);
    if (!columnOfField)
        return columnOfField.error();

    const QList<Column> &columns = sheet.table.schema.columns;
    const QStringList rowNames = choices.skippedRows.isEmpty() ? QStringList() : raw.rowNames();
    QStringList texts(raw.names.size());
    QStringList messages;
    for (int row = 0; row < raw.rows.size() && messages.size() < limits::faultsListed; ++row) {
        if (choices.skippedRows.contains(rowNames.value(row)))
            continue;
        Row &cells = sheet.table.rows.emplaceBack(columns.size());
        sheet.rowNumbers.append(raw.rowNumbers.at(row));
        for (int field = 0; field < texts.size(); ++field) {
            if (const QString own = raw.rows.at(row).value(field);
                !isBlank(own) || !choices.filledDown.contains(raw.names.at(field)))
                texts[field] = own;
            const int index = columnOfField->at(field);
            const Result<Cell> cell =
                index == leftOut
                    ? Cell()
                    : readField(texts.at(field), index < 0 ? nullptr : &columns.at(index), numbering, clock);
            if (cell && index >= 0)
                cells[index] = *cell;
            if (cell)
                continue;
            messages.append(cellFault(raw.rowNumbers.at(row),
                                      index < 0 ? asText(field + 1) : columns.at(index).key,
                                      cell.error().message));
            if (faults)
                faults->append({row, field, messages.last()});
        }
    }
    if (messages.size() >= limits::faultsListed)
        messages.append(Tr::tr("More cells may be unreadable; mend these first."));
    return messages.isEmpty() ? Result<Sheet>(sheet) : Error{messages.join('\n')};
}
} // namespace hexmuster
