#include "import/sheet.h"

#include "base/sizelimits.h"
#include "import/header.h"

#include <QRegularExpression>

namespace hexmuster {

namespace {
QString numbersText(const QList<int> &numbers)
{
    QStringList texts;
    for (const int number : numbers)
        texts.append(asText(number));
    return shortList(texts, 20);
}

QString beginningOf(QStringList fields)
{
    fields.removeIf(isBlank);
    return inQuotes(fields.join(", "));
}

/// `numbers` may be empty, where no row is left out.
Result<RawSheet> fromHeaderOn(const CsvRows &rows, const QList<int> &numbers, const HeaderPlace &place,
                              const TableSchema &schema)
{
    const int header = place.row;
    const auto numberOf = [&](int row) { return numbers.value(row, row + 1); };
    if (header < 0)
        return Error{fill(Tr::tr("No header row was found. The %1 table has the columns: %2."), schema.name,
                          schema.columnKeys().join(", "))};
    if (place.firstRival >= 0)
        return Error{fill(Tr::tr("It is not clear which row is the header. Row %1 (%2) looks most like one, but "
                                 "the table seems to begin in row %3 (%4)."),
                          numberOf(header), beginningOf(rows.at(header)), numberOf(place.firstRival),
                          beginningOf(rows.at(place.firstRival))),
                     ErrorKind::UnclearHeader};
    RawSheet raw{.header = rows.at(header), .headerNumber = numberOf(header)};
    QList<int> titles;
    for (int row = 0; row < header; ++row) {
        if (!std::ranges::all_of(rows.at(row), isBlank))
            titles.append(numberOf(row));
    }
    if (!titles.isEmpty())
        raw.notes.append(fill(Tr::tr("The header is in row %1. These rows above it are passed over: %2."),
                              raw.headerNumber, numbersText(titles)));
    QList<int> repeats;
    qsizetype width = 0;
    for (int i = header; i < rows.size(); ++i) {
        const QStringList &fields = rows.at(i);
        const qsizetype used = fields.rend() - std::find_if_not(fields.rbegin(), fields.rend(), isBlank);
        width = qMax(width, used);
        // Files that were joined, or printed in pages, repeat their header.
        if (used > 0 && fields != raw.header) {
            raw.rows.append(fields);
            raw.rowNumbers.append(numberOf(i));
        } else if (used > 0 && i > header) {
            repeats.append(numberOf(i));
        }
    }
    if (!repeats.isEmpty())
        raw.notes.append(
            fill(Tr::tr("These rows repeat the header, and are passed over: %1."), numbersText(repeats)));
    if (width > limits::columns + schema.columns.size() - schema.usersColumnCount())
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

Error noHeaderIn(int row)
{
    return {fill(Tr::tr("Row %1 is empty, so it cannot be the header."), row)};
}

Worksheet withoutHiddenRows(const Worksheet &sheet)
{
    Worksheet visible = sheet;
    visible.rows.clear();
    visible.rowNumbers.clear();
    for (qsizetype row = 0; row < sheet.rows.size(); ++row) {
        if (!sheet.hiddenRows.contains(sheet.rowNumbers.at(row))) {
            visible.rows.append(sheet.rows.at(row));
            visible.rowNumbers.append(sheet.rowNumbers.at(row));
        }
    }
    return visible;
}

QStringList notesOnWorksheet(const Worksheet &sheet, const RawSheet &raw, const SheetChoices &choices)
{
    QStringList notes;
    QList<int> hidden = sheet.hiddenRows.values();
    hidden.removeIf([&](int number) { return number <= raw.headerNumber; });
    std::ranges::sort(hidden);
    if (!hidden.isEmpty())
        notes.append(fill(choices.takesOnlyVisibleRows
                              ? Tr::tr("These rows are hidden in the spreadsheet, and are left out: %1.")
                              : Tr::tr("These rows are hidden in the spreadsheet, and are read all the same: %1."),
                          numbersText(hidden)));
    for (int field = 0; field < raw.header.size(); ++field) {
        if (sheet.values.value({raw.headerNumber, field}).isDate)
            notes.append(cellFault(raw.headerNumber, asText(field + 1), madeDateFault(raw.header.at(field))));
    }
    return notes;
}
} // namespace

QString madeDateFault(const QString &date)
{
    return fill(Tr::tr("the spreadsheet has made the date %1 of it. Format the column as text, and type it again"),
                date);
}

QString RawSheet::plainAt(int row, int field) const
{
    const auto stored = values.constFind({rowNumbers.at(row), field});
    return stored == values.cend() ? rows.at(row).value(field) : stored->plain;
}

bool RawSheet::isDateAt(int row, int field) const
{
    // As they come out in CSV.
    static const QString month = "(Jan|Feb|Mar|Mrz|Mär|Apr|May|Mai|Jun|Jul|Aug|Sep|Oct|Okt|Nov|Dec|Dez)";
    static const QRegularExpression date(
        fill(R"(^(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?(-|\. )%1|%1-\d\d)$)", month));
    constexpr Range lengths{5, 10};
    const QString text = rows.at(row).value(field);
    return values.value({rowNumbers.at(row), field}).isDate ||
           (lengths.contains(int(text.size())) && text.contains(date));
}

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

QString RawSheet::cellName(const QString &rowName, int row, int field) const
{
    return rowName + '\n' + names.at(field) + '\n' + rows.at(row).value(field);
}

Result<RawSheet> splitSheet(const QString &text, const TableSchema &schema, const SheetChoices &choices,
                            const HeadingTest &isHeading)
{
    static const QRegularExpression separatorLine("^\"?sep=([\t -~])\"?\\R",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch declared = separatorLine.match(text.left(10));
    const QStringView body = QStringView(text).mid(declared.capturedLength());
    const std::optional<int> only = choices.headerRow > 0 ? std::optional(choices.headerRow - 1) : std::nullopt;
    // The separator is the one that shows the best header.
    HeaderPlace best;
    char chosen = ',';
    for (const char separator : declared.hasMatch() ? declared.captured(1).toUtf8() : QByteArray(",;\t")) {
        const Result<CsvRows> rows =
            splitCsv(body, separator, OpenQuote::Text, qMax(rowsSearchedForHeader, choices.headerRow));
        if (!rows)
            return rows.error();
        if (const HeaderPlace place = findHeader(*rows, schema, choices, isHeading, only);
            place.score > best.score) {
            best = place;
            chosen = separator;
        }
    }
    if (only && best.row < 0)
        return noHeaderIn(choices.headerRow);
    const Result<CsvRows> rows = splitCsv(body, chosen, OpenQuote::Refused);
    return rows ? fromHeaderOn(*rows, {}, best, schema) : rows.error();
}

Result<RawSheet> splitSheet(const Worksheet &whole, const TableSchema &schema, const SheetChoices &choices,
                            const HeadingTest &isHeading)
{
    const Worksheet sheet = choices.takesOnlyVisibleRows ? withoutHiddenRows(whole) : whole;
    const std::optional<int> only =
        choices.headerRow > 0 ? std::optional(int(sheet.rowNumbers.indexOf(choices.headerRow))) : std::nullopt;
    if (only == -1)
        return noHeaderIn(choices.headerRow);
    Result<RawSheet> raw = fromHeaderOn(sheet.rows, sheet.rowNumbers,
                                        findHeader(sheet.rows, schema, choices, isHeading, only), schema);
    if (raw) {
        raw->sheetName = sheet.name;
        raw->faults = sheet.faults;
        raw->values = sheet.values;
        raw->notes += notesOnWorksheet(sheet, *raw, choices);
    }
    return raw;
}

} // namespace hexmuster
